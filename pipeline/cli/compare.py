"""`smolab compare`."""

import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from smolab.pipeline.api.compare import Request, run_comparison
from smolab.pipeline.cli.outcome import print_reasons
from smolab.pipeline.cli.report import print_finding
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.config.command import dataset_overrides, parse_command
from smolab.pipeline.config.keys import checked, price_keys
from smolab.pipeline.config.plugins import make_launcher
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.process import limited_threads
from smolab.pipeline.core.progress import showing_progress
from smolab.pipeline.core.words import shell_command
from smolab.pipeline.data.load import load
from smolab.pipeline.report.build import checked_folder, default_folder
from smolab.pipeline.report.exports import finding_json
from smolab.pipeline.track.connection import current_address
from smolab.pipeline.track.database import preparing_store


def compare(
    file: str,
    overrides: list[str],
    metric: str | None,
    cost: str | None,
    methods: str | None,
    out: Path | None,
    overwrite: bool,
    as_json: bool,
    config_dir: Path | None,
    **columns: str | None,
) -> int:
    asked = parse_command(
        [*dataset_overrides(file, config_dir), *overrides], config_dir, sweeping=True
    )
    if asked.experiment:
        raise UserError("compare designs its own study. `smolab sweep` runs an experiment.")
    given = {key: list(values) for key, values in asked.grid.axes.items()}
    flags = {f"dataset.{key}": value for key, value in columns.items() if value is not None}
    given |= {key: [checked(key, value)] for key, value in (flags | price_keys(cost)).items()}
    console, notes = make_console(stderr=True), asked.files.notes

    def dataset_file(name: str) -> Settings:
        """Read a data set's config, and say all that reading the configs has shown so far."""
        settings = asked.files.dataset(name)
        while notes:
            console.print(notes.pop(0))
        return settings

    request = Request(
        given,
        dataset_file,
        load,
        metric,
        None if methods is None else [name.strip() for name in methods.split(",")],
        asked.options,
        make_launcher(asked.files.loader, asked.config),
        current_address(),
        shell_command(["smolab", *sys.argv[1:]]),
    )

    def report_folder(name: str, metric: str) -> Path:
        return checked_folder(out or default_folder(f"{name}-{metric}"), overwrite).folder

    store, threads = preparing_store(current_address()), limited_threads(asked.options.workers)
    try:
        # A user's learner may print.
        with store, redirect_stdout(sys.stderr), showing_progress(console), threads:
            warn = partial(console.print, style="yellow")
            study, summary = run_comparison(request, console.print, warn, report_folder)
            page = study.report(report_folder(study.name, study.metric), overwrite=overwrite)
    except KeyboardInterrupt as interrupt:
        interrupt.add_note("The runs that were logged are kept, and the same command goes on.")
        raise
    print_reasons(console, "Skipped", [(each.point, each.reason) for each in summary.skips])
    print_reasons(console, "Failed", [(each.point, each.reason) for each in summary.failures])
    if as_json:
        print(finding_json(study.finding), end="")
    else:
        print()
        print_finding(make_console(), study.finding, page)
    return 1 if summary.failures else 0
