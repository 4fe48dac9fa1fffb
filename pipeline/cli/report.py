"""`smolab report`."""

from pathlib import Path

from smolab.pipeline.analysis.analyse import analyse
from smolab.pipeline.analysis.metrics import check_metric
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import showing_progress
from smolab.pipeline.core.runs import Run
from smolab.pipeline.report.build import write_report
from smolab.pipeline.track.address import current_address, store_exists
from smolab.pipeline.track.store import MissingArtifact, open_store

_WAY_OUT = "Run a sweep first, go to the folder where you ran one, or set MLFLOW_TRACKING_URI."


def report(name: str | None, out: Path | None, metric: str, baseline: str | None) -> int:
    check_metric(metric)
    if not store_exists():
        raise UserError(f"There is no store at {current_address().database}.\n{_WAY_OUT}")
    store = open_store()
    name = name or store.latest_experiment()
    if name is None:
        raise UserError(f"There are no runs in {store.uri}.\n{_WAY_OUT}")
    runs = store.runs(name)
    if not any("identity" in run.tags for run in runs):
        latest = store.latest_experiment()
        advice = f"The latest experiment is {latest!r}." if latest else "Run a sweep first."
        raise UserError(f"The experiment {name!r} has no runs in {store.uri}.\n{advice}")

    def scores(run: Run) -> bytes | None:
        try:
            return store.read(run, "scores.npz")
        except MissingArtifact:
            return None

    with showing_progress(make_console(stderr=True)):
        finding = analyse(name, runs, scores, metric, baseline)
        page = write_report(finding, scores, out)
    console = make_console()
    console.print(" ".join(finding.sentences))
    console.print(f"\nReport: {page.absolute()}", soft_wrap=True)
    return 0
