"""`smolab run` and `smolab sweep`."""

import shlex
import sys
from functools import partial
from pathlib import Path

from smolab.pipeline.api import runner as flow
from smolab.pipeline.cli.outcome import print_run, print_sweep
from smolab.pipeline.cli.terminal import make_console, watch
from smolab.pipeline.config.show import config_text
from smolab.pipeline.config.study import Study, configure, read_request
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import showing_progress


def run(overrides: list[str], multirun: bool, config_dir: Path | None, cfg: str | None) -> int:
    if cfg:
        print(config_text(read_request(overrides, config_dir, multirun), cfg), end="")
        return 0
    study = configure(overrides, config_dir, sweeping=multirun)
    summary = _carry_out(study)
    if multirun:
        print_sweep(make_console(), study, summary)
        if not summary.finished and not summary.failures:
            raise UserError("Nothing could run: every point was skipped.")
    elif summary.skips:
        raise UserError(summary.skips[0].reason)
    elif summary.failures:
        print(f"smolab: The run failed: {summary.failures[0].reason}", file=sys.stderr)
    else:
        print_run(make_console(), study, summary)
    return 1 if summary.failures else 0


def sweep(overrides: list[str], multirun: bool, config_dir: Path | None, cfg: str | None) -> int:
    return run(overrides, True, config_dir, cfg)


def _carry_out(study: Study) -> flow.Summary:
    console = make_console(stderr=True)
    if study.options.description:
        console.print(study.options.description)
    for note in study.notes:
        console.print(note)
    command = shlex.join(["smolab", *sys.argv[1:]])
    try:
        with showing_progress(console):
            return flow.sweep(study, command, console.print, partial(watch, console))
    except KeyboardInterrupt as interrupt:
        interrupt.add_note("The runs that were logged are kept, and are not trained again.")
        raise
