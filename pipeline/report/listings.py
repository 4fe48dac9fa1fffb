"""The tables that list single runs, with their ids."""

import math
from collections.abc import Container
from itertools import combinations
from typing import TYPE_CHECKING

from smolab.metrics import roc_dominance
from smolab.pipeline.analysis import published
from smolab.pipeline.analysis.comparison import Comparison
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import number
from smolab.pipeline.analysis.selection import full_params, tuned
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import listing
from smolab.pipeline.report.blocks import Cell, Table
from smolab.pipeline.report.results import anchor, heading

if TYPE_CHECKING:  # A notebook's view needs no matplotlib.
    from smolab.pipeline.report.figures.curves import Curves

_LABELS = ["Method", "Seed", "Model", "Run id"]


def learner_name(run: Run) -> str:
    return full_params(run)["learner"].rpartition(".")[2]


def model_text(run: Run, without: str = "", marked: Container[str] = ()) -> str:
    """Return text such as `rbf gamma=1x C=10†` or `forest learner_args.max_depth=3`."""
    words = [run.params.get("kernel") or learner_name(run)]
    for key, value in tuned(run.params).items():
        if key not in ("kernel", without) and (key, value) != ("npRatio", "1"):
            words.append(f"{key}={value}†" if key in marked else f"{key}={value}")
    return " ".join(words)


def chosen_runs(finding: Finding, comparison: Comparison) -> Table:
    keys, rows = _metric_keys(comparison), []
    for method, own in comparison.scenario.methods.items():
        target = anchor(finding, comparison, method)
        for index, (seed, run) in enumerate(own.chosen.items()):
            cells = _run_cells(run, model_text(run, marked=own.edges(seed)), keys)
            rows.append([Cell(method, kind="method", anchor="" if index else target), *cells])
    caption = "These stand for their methods. † marks a value on the edge of those that were tried."
    return Table(caption, _LABELS, keys, rows, "The chosen runs")


def every_run(comparison: Comparison) -> Table:
    keys, rows = _metric_keys(comparison), []
    keys += [key for key in ("test/precision", "test/recall", "test/fpr") if key not in keys]
    for method, own in comparison.scenario.methods.items():
        for run in own.runs:
            model = model_text(run) if run.converged else f"{model_text(run)} (did not converge)"
            rows.append([Cell(method, kind="method"), *_run_cells(run, model, keys)])
    return Table("The runs behind the figures.", _LABELS, keys, rows)


def dominance(curves: dict[str, "Curves"], baseline: str) -> Table:
    order = sorted(curves, key=lambda method: method != baseline)
    beaten: dict[str, list[str]] = {method: [] for method in order}
    against = {order[0]: ""}
    for first, second in combinations(order, 2):
        verdict, crossings = roc_dominance(curves[first].roc, curves[second].roc)
        if verdict in ("first", "second"):
            winner, loser = (first, second) if verdict == "first" else (second, first)
            beaten[winner].append(loser)
        if first == order[0]:
            # The first crossings of a large test set lie far below 0.001.
            places = listing((number(x, 5 if 1e-9 < x < 1e-3 else 3) for x, _ in crossings), 4)
            words = {"first": "is dominated", "second": "dominates", "equal": "is the same curve"}
            against[second] = words.get(verdict, f"crosses at FPR {places}")
    rows = []
    for method in order:
        row = [Cell(method, kind="method"), Cell(against[method])]
        row += [Cell(listing(beaten[method]) or "none"), Cell(curves[method].run.run_id, kind="id")]
        rows.append(row)
    caption = (
        "One ROC curve dominates another if it is nowhere below it and somewhere above. This "
        "describes the curves' test rows, and is not a test."
    )
    return Table(caption, ["Method", f"Against {order[0]}, it", "Dominates", "Run id"], [], rows)


def beside_article(repeats: list[published.Replication]) -> tuple[Table, list[str]]:
    """Return our figures beside the article's, and the notes that the table points to."""
    rows = []
    for each in repeats:
        verdict = Cell(each.verdict, kind="" if each.note else "better")
        cells = [Cell(each.row.label), verdict, Cell(each.run.run_id, kind="id")]
        for name in published.METRICS:
            ours, theirs = each.run.metrics[f"test/{name}"], each.row.metrics[name]
            cells.append(Cell(number(ours, 4), (number(theirs, 4),), run_ids=(each.run.run_id,)))
        rows.append(cells)
    notes, repeated = published.numbered_notes(repeats), [each.row for each in repeats]
    if absent := [row.label for row in published.published_rows() if row not in repeated]:
        notes.append(f"Not in this experiment: {listing(absent, 20)}.")
    caption = (
        "Ours above, and under it the article's. “The same” holds for all "
        f"{published.PRINTED_DIGITS} digits that it prints. {published.F_SCORES}"
    )
    heads = [heading(name.replace("aucb", "balanced_accuracy")) for name in published.METRICS]
    return Table(caption, ["Data set", "Result", "Run id"], heads, rows), notes


def _metric_keys(comparison: Comparison) -> list[str]:
    parts = ["cv", "test"] if comparison.scenario.has_folds else ["test"]
    names = [comparison.metric] if comparison.scenario.bound is None else ["recall", "fpr"]
    return [f"{part}/{name}" for part in parts for name in names]


def _run_cells(run: Run, model: str, keys: list[str]) -> list[Cell]:
    labels = [Cell(run.params.get("seed", "any")), Cell(model), Cell(run.run_id, kind="id")]
    return labels + [Cell(number(run.metrics.get(key, math.nan))) for key in keys]
