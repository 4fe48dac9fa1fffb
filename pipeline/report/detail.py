"""The page's section on one data set."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from smolab.metrics import roc_dominance
from smolab.metrics.bootstrap import Scored
from smolab.pipeline.report import results
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.cautions import edges
from smolab.pipeline.report.choice import TUNED, Run, spelled
from smolab.pipeline.report.figures import grids, overview
from smolab.pipeline.report.figures.curves import Curves, curves_of, overlay
from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.figures.ratios import ratio_series, ratios
from smolab.pipeline.report.figures.sheet import Sheet
from smolab.pipeline.report.folder import slug
from smolab.pipeline.report.parts import Block, Figure, Section
from smolab.pipeline.report.table import Cell, Table
from smolab.pipeline.report.within import Comparison
from smolab.pipeline.report.words import METRICS, count, listing, number

MOST_OPEN = 3
MOST_LISTED = 3000
"""With more runs than this, only runs.csv lists those that were not chosen."""


def detail(
    analysis: Analysis, comparison: Comparison, scores: dict[Run, Scored], inks: dict[str, Ink]
) -> Section:
    case = comparison.case
    anchor = analysis.anchor(case)
    blocks: list[Block] = []
    if len(analysis.comparisons) > 1 and comparison.estimates:
        is_free = case.bound is None
        blocks.append(
            results.one_set(analysis, comparison)
            if is_free
            else results.under_bound(analysis, [comparison])
        )
    for block in _drawn(analysis, comparison, scores, inks):
        if isinstance(block, tuple):
            kind, caption, sheet = block
            name = "-".join(filter(None, [anchor, slug(case.label), kind]))
            blocks.append(Figure(name, caption, sheet.picture()))
        else:
            blocks.append(block)
    if comparison.estimates:
        blocks.append(_chosen(analysis, comparison))
    runs = [(method, run) for method, entry in case.entries.items() for run in entry.runs]
    picked = sum(len(set(entry.chosen.values())) for entry in case.entries.values())
    if len(runs) > picked and len(analysis.logged.finished) <= MOST_LISTED:
        table = _every_run(comparison, runs)
        blocks.append(Section(f"The whole grid: {count(len(runs), 'run')}", [table], is_open=False))
    is_open = len(analysis.comparisons) <= MOST_OPEN
    return Section(case.label, blocks, anchor, is_open, _test_rows(comparison))


def _test_rows(comparison: Comparison) -> str:
    sizes = comparison.class_sizes
    if len(sizes) != 2:
        return f"{count(sum(sizes), 'test row')} in {len(sizes)} classes" * (len(sizes) > 2)
    positive = comparison.case.setting.get("dataset.positive")
    return f"{count(sum(sizes), 'test row')}, {sizes[1]:,} of them positive (label “{positive}”)"


def _drawn(
    analysis: Analysis, comparison: Comparison, scores: dict[Run, Scored], inks: dict[str, Ink]
) -> Iterator[tuple[str, str, Sheet] | Table]:
    """Scores of different seeds are not on one scale, so curves and counts show a single seed."""
    case, metric = comparison.case, comparison.metric
    seeds = Counter(s for e in case.entries.values() for s, r in e.chosen.items() if r in scores)
    seed = min(seeds, key=lambda seed: (-seeds[seed], seed), default=0)
    where = case.label + f", seed {seed}" * (len(seeds) > 1)
    runs = {
        m: run for m, e in case.entries.items() if (run := e.chosen.get(seed)) in scores and run
    }

    if curves := {m: c for m, run in runs.items() if (c := curves_of(run, scores[run]))}:
        caption = (
            "Each method's chosen run; equal curves cover each other. Marks are the operating "
            "points, and grey dashes are chance."
        )
        if len(comparison.class_sizes) > 2:
            caption += " Curves and marks are means over each class against the rest."
        yield "curves", caption, overlay(f"{where}: ROC and precision-recall curves", curves, inks)
        if len(curves) > 1:
            yield _dominance(curves, analysis.baseline)
    if series := ratio_series(case, seed):
        held = (f"{_model(runs[0][1], 'npRatio')} for {m}" for m, runs in series.items())
        caption = f"All else is as in the chosen run: {listing(held)}."
        yield "npratio", caption, ratios(f"{where}: test results against npRatio", series, inks)
    part = "cross-validated" if case.has_folds else "test"
    if sheet := grids.heat_maps(f"{case.label}: {part} {METRICS[metric]}", case, metric, inks):
        caption = (
            "The best run at each C and gamma, averaged over the seeds. Darker is better, on one "
            "scale; a frame marks a seed's choice; n/a is undefined or not converged."
        )
        yield "grid", caption, sheet
    scored = {method: (run, scores[run]) for method, run in runs.items()}
    if scored and (sheet := grids.confusions(f"{where}: confusion matrices", scored, inks)):
        yield (
            "confusion",
            "Test rows of the chosen runs, shaded by their share of the true class.",
            sheet,
        )
    if comparison.fprs:
        caption = "What the chosen runs reached. The small ticks are the single seeds."
        yield "bound", caption, overview.intervals(comparison, analysis.baseline, inks)


def _dominance(curves: dict[str, Curves], baseline: str) -> Table:
    reference = baseline if baseline in curves else next(iter(curves))
    order = [reference, *(method for method in curves if method != reference)]
    beaten: dict[str, list[str]] = {method: [] for method in order}
    against = {reference: ""}
    for first, second in combinations(order, 2):
        verdict, crossings = roc_dominance(curves[first].roc, curves[second].roc)
        if verdict in ("first", "second"):
            winner, loser = (first, second) if verdict == "first" else (second, first)
            beaten[winner].append(loser)
        if first == reference:
            places = listing((number(fpr) for fpr, _ in crossings), 4)
            words = {"first": "is dominated", "second": "dominates", "equal": "is the same curve"}
            against[second] = words.get(verdict, f"crosses at FPR {places}")
    rows = [
        [
            Cell(method, kind="method"),
            Cell(against[method]),
            Cell(listing(beaten[method]) or "none"),
            Cell(curves[method].run.run_id, kind="id"),
        ]
        for method in order
    ]
    caption = (
        "ROC dominance of the curves above: one dominates another if it is nowhere below it and "
        "somewhere above. It describes these test rows, and is not a test."
    )
    return Table(caption, ["Method", f"Against {reference}, it", "Dominates", "Run id"], [], rows)


def _chosen(analysis: Analysis, comparison: Comparison) -> Table:
    case, keys = comparison.case, _keys(comparison)
    rows = []
    for method, entry in case.entries.items():
        for index, (seed, run) in enumerate(entry.chosen.items()):
            anchor = "" if index else analysis.anchor(case, method)
            name = Cell("" if index else method, kind="method" * (not index), anchor=anchor)
            model = _model(run, marked=list(edges(entry, seed)))
            rows.append([name, *_described(run, model, keys)])
    caption = "The chosen runs. A dagger marks a value on the edge of its grid."
    return Table(caption, ["Method", "Seed", "Model", "Run id"], keys, rows)


def _every_run(comparison: Comparison, runs: list[tuple[str, Run]]) -> Table:
    keys = _keys(comparison)
    keys += [key for key in ("test/precision", "test/recall", "test/fpr") if key not in keys]
    rows = [
        [
            Cell(method),
            *_described(run, _model(run) + " (did not converge)" * (not run.converged), keys),
        ]
        for method, run in runs
    ]
    return Table("The runs behind the figures.", ["Method", "Seed", "Model", "Run id"], keys, rows)


def _keys(comparison: Comparison) -> list[str]:
    case = comparison.case
    names = [comparison.metric] + ["fpr"] * (case.bound is not None)
    return [f"{part}/{name}" for part in ["cv"] * case.has_folds + ["test"] for name in names]


def _described(run: Run, model: str, keys: list[str]) -> list[Cell]:
    labels = [Cell(run.params.get("seed", "any")), Cell(model), Cell(run.run_id, kind="id")]
    return labels + [Cell(number(run.metrics[key])) for key in keys]


def _model(run: Run, without: str = "", marked: list[str] | None = None) -> str:
    params = run.params
    keys = [
        k for k in TUNED[1:] if k in params and k != without and (k, params[k]) != ("npRatio", "1")
    ]
    shown = (spelled(params, [key]) + "†" * (key in (marked or ())) for key in keys)
    return " ".join([params["kernel"], *shown])
