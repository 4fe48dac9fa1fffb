"""`smolab report`."""

from pathlib import Path

from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import showing_progress
from smolab.pipeline.core.words import hint
from smolab.pipeline.report.build import PAGE, analyse, build_report
from smolab.pipeline.report.folder import default_folder, write_report
from smolab.pipeline.report.logged import read_experiment
from smolab.pipeline.report.words import METRICS
from smolab.pipeline.track.address import current_address, store_exists
from smolab.pipeline.track.store import open_store

_WAY_OUT = "Run a sweep first, go to the folder where you ran one, or set MLFLOW_TRACKING_URI."


def report(name: str | None, out: Path | None, metric: str, baseline: str | None) -> int:
    if metric not in METRICS:
        advice = hint(metric.rpartition("/")[2], METRICS, f"The choices are {', '.join(METRICS)}.")
        raise UserError(f"Methods cannot be compared by {metric!r}. {advice}")
    if not store_exists():
        raise UserError(f"There is no store at {current_address().database}.\n{_WAY_OUT}")
    store = open_store()
    name = name or store.latest_experiment()
    if name is None:
        raise UserError(f"There are no runs in {store.uri}.\n{_WAY_OUT}")
    with showing_progress(make_console(stderr=True)):
        analysis = analyse(store, read_experiment(store, name), metric, baseline)
        made = build_report(store, analysis)
    folder = out or default_folder(name)
    write_report(folder, made.files)
    console = make_console()
    console.print(" ".join(made.finding))
    console.print(f"\nReport: {(folder / PAGE).absolute()}", soft_wrap=True)
    return 0
