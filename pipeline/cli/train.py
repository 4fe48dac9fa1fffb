"""`smolab run` and `smolab sweep`."""

import sys
from contextlib import chdir
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console

from smolab.pipeline.analysis.metrics import with_balanced_accuracy
from smolab.pipeline.analysis.question import Question
from smolab.pipeline.api.risks import load_checked
from smolab.pipeline.api.runner import Summary, Sweep, dataset_notes, with_datasets
from smolab.pipeline.api.search import run_search
from smolab.pipeline.cli.outcome import print_run, print_sweep
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.config.command import (
    SweepConfig,
    TrainingFlags,
    config_text,
    configure,
    parse_command,
    print_info,
)
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.process import limited_threads
from smolab.pipeline.core.progress import progress_bar, showing_progress
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import shell_command
from smolab.pipeline.data.load import load
from smolab.pipeline.report.text import number
from smolab.pipeline.track.connection import current_address
from smolab.pipeline.track.database import preparing_store


def run(
    overrides: list[str],
    multirun: bool,
    config_dir: Path | None,
    cfg: str | None,
    config_name: str | None = None,
    metric: str | None = None,
    resolve: bool = False,
    package: str | None = None,
    info: str | None = None,
    once: bool = False,
    overwrite: bool = False,
) -> int:
    """Train the runs that the overrides describe, or print their config. Return the exit status."""
    flags = TrainingFlags(config_name, metric)
    overrides = [*overrides, "hydra.mode=RUN"] if once else overrides
    if (resolve or package) and not cfg:
        raise UserError(f"{'--resolve' if resolve else '--package'} goes with --cfg.")
    if cfg or info:
        request = parse_command(overrides, config_dir, multirun, flags)
        for note in request.files.notes:
            print(note, file=sys.stderr)
        if info:
            print_info(request, info)
        if cfg:
            print(config_text(request, cfg, resolve, package), end="")
        return 0
    with showing_progress(make_console(stderr=True)), progress_bar("Reading the config"):
        config = configure(overrides, config_dir, multirun, flags)
    with preparing_store(current_address()):
        summary = _execute(config, overwrite)
    if config.search:
        _print_best(make_console(), config.search.metric, summary.best)
    if config.sweeping:
        print_sweep(make_console(), config, summary)
        if not summary.finished and not summary.failures:
            raise UserError("Nothing could run: every point was skipped.")
    elif summary.skips:
        raise UserError(summary.skips[0].reason)
    elif summary.failures:
        print(f"smolab: The run failed: {summary.failures[0].reason}", file=sys.stderr)
    else:
        print_run(make_console(), config, summary)
    return 1 if summary.failures else 0


def sweep(**arguments: Any) -> int:
    arguments["multirun"] = True
    return run(**arguments)


def _execute(config: SweepConfig, overwrite: bool) -> Summary:
    """Print the notes and train, inside a Hydra job if the config asks for one."""
    console = make_console(stderr=True)
    if config.options.description:
        console.print(config.options.description)
    for note in config.notes:
        console.print(note)
    train = partial(_train, config, console, Path.cwd())
    try:
        with showing_progress(console), limited_threads(config.options.workers):
            if not config.job:
                return train()
            console.print(f"Hydra's folder: {config.job.folder}", soft_wrap=True)
            return config.job.run(
                train, lambda summary: summary.finished + summary.failed, overwrite
            )
    except KeyboardInterrupt as interrupt:
        interrupt.add_note("The runs that were logged are kept, and are not trained again.")
        raise


def _train(config: SweepConfig, console: Console, start: Path) -> Summary:
    with chdir(start):  # hydra.job.chdir moves neither the data nor the store.
        runs, address = with_datasets(config.runs, partial(load_checked, load)), current_address()
    for note in dataset_notes(runs):
        console.print(note)
    command, warn = shell_command(["smolab", *sys.argv[1:]]), partial(console.print, style="yellow")
    question = Question(config.search.metric if config.search else None)
    trials = Sweep(config.options, config.launcher, address, command, warn, question)
    if not config.search:
        return trials.run(runs)
    corners = [(*run, dataset) for run, (_, dataset) in zip(config.runs, runs, strict=True)]
    with trials:
        trials.summary.best = run_search(config.search, corners, trials, warn)
    return trials.summary


def _print_best(console: Console, metric: str, best: list[Run]) -> None:
    if not best:
        console.print(f"No trial has a value of cv/{metric}.\n")
        return
    console.print(f"Best trials by cv/{metric}:", style="bold")
    for each in map(with_balanced_accuracy, best):
        console.print(f"  {number(each.metrics[f'cv/{metric}'])}  {each.name}", soft_wrap=True)
    console.print()
