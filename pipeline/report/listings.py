"""The tables that list runs with their ids: a data set's chosen ones, and its whole grid."""

from collections.abc import Container

from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.choice import TUNED, Run, spelled
from smolab.pipeline.report.table import Cell, Table
from smolab.pipeline.report.tuning import edges
from smolab.pipeline.report.within import Comparison
from smolab.pipeline.report.words import number

_LABELS = ["Method", "Seed", "Model", "Run id"]


def chosen_runs(analysis: Analysis, comparison: Comparison) -> Table:
    case, keys = comparison.case, _keys(comparison)
    rows = []
    for method, entry in case.entries.items():
        for index, (seed, run) in enumerate(entry.chosen.items()):
            name = Cell(method, kind="method", anchor=analysis.anchor(case, method))
            described = _described(run, model(run, marked=edges(entry, seed)), keys)
            rows.append([Cell("") if index else name, *described])
    caption = "The chosen runs. A dagger marks a value on the edge of its grid."
    return Table(caption, _LABELS, keys, rows)


def every_run(comparison: Comparison) -> Table:
    keys = _keys(comparison)
    keys += [key for key in ("test/precision", "test/recall", "test/fpr") if key not in keys]
    rows = [
        [
            Cell(method),
            *_described(run, model(run) + " (did not converge)" * (not run.converged), keys),
        ]
        for method, entry in comparison.case.entries.items()
        for run in entry.runs
    ]
    return Table("The runs behind the figures.", _LABELS, keys, rows)


def model(run: Run, without: str = "", marked: Container[str] = ()) -> str:
    """Such as `rbf gamma=1x C=10†`."""
    params = run.params
    keys = [
        k for k in TUNED[1:] if k in params and k != without and (k, params[k]) != ("npRatio", "1")
    ]
    shown = (spelled(params, [key]) + "†" * (key in marked) for key in keys)
    return " ".join([params["kernel"], *shown])


def _keys(comparison: Comparison) -> list[str]:
    case = comparison.case
    names = [comparison.metric] + ["fpr"] * (case.bound is not None)
    return [f"{part}/{name}" for part in ["cv"] * case.has_folds + ["test"] for name in names]


def _described(run: Run, text: str, keys: list[str]) -> list[Cell]:
    labels = [Cell(run.params.get("seed", "any")), Cell(text), Cell(run.run_id, kind="id")]
    return labels + [Cell(number(run.metrics[key])) for key in keys]
