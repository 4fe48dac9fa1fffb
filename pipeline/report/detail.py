"""The page's section on one data set."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from smolab.metrics import roc_dominance
from smolab.metrics.bootstrap import Scored
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.report import listings, results
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.choice import Run
from smolab.pipeline.report.figures import grids, overview
from smolab.pipeline.report.figures.curves import Curves, curves_of, overlay
from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.figures.ratios import ratio_series, ratios
from smolab.pipeline.report.figures.sheet import Sheet
from smolab.pipeline.report.folder import slug
from smolab.pipeline.report.parts import Block, Figure, Section
from smolab.pipeline.report.table import Cell, Table
from smolab.pipeline.report.within import Comparison
from smolab.pipeline.report.words import METRICS, number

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
        blocks.append(listings.chosen_runs(analysis, comparison))
    runs = len(case.runs)
    if runs > len(case.chosen) and len(analysis.logged.finished) <= MOST_LISTED:
        table = listings.every_run(comparison)
        blocks.append(Section(f"The whole grid: {count(runs, 'run')}", [table], is_open=False))
    is_open = len(analysis.comparisons) <= MOST_OPEN
    return Section(case.label, blocks, anchor, is_open, results.rows_tested(comparison))


def _drawn(
    analysis: Analysis, comparison: Comparison, scores: dict[Run, Scored], inks: dict[str, Ink]
) -> Iterator[tuple[str, str, Sheet] | Table]:
    """Scores of different seeds are not on one scale, so curves and counts show a single seed."""
    case, metric = comparison.case, comparison.metric
    seeds = Counter(s for e in case.entries.values() for s, r in e.chosen.items() if r in scores)
    seed = min(seeds, key=lambda seed: (-seeds[seed], seed), default=0)
    where = case.label + f", seed {seed}" * (len(seeds) > 1)
    on_seed = {m: entry.chosen[seed] for m, entry in case.entries.items() if seed in entry.chosen}
    scored = {method: (run, scores[run]) for method, run in on_seed.items() if run in scores}

    if curves := {method: each for method, pair in scored.items() if (each := curves_of(*pair))}:
        caption = (
            "Each method's chosen run; equal curves cover each other. Marks are the operating "
            "points, and grey dashes are chance."
        )
        if "dataset.positive" not in case.setting:
            caption += " Curves and marks are means over each class against the rest."
        yield "curves", caption, overlay(f"{where}: ROC and precision-recall curves", curves, inks)
        if len(curves) > 1:
            yield _dominance(curves, analysis.baseline)
    if series := ratio_series(case, seed):
        held = (f"{listings.model(on_seed[m], 'npRatio')} for {m}" for m in series)
        caption = f"All else is as in the chosen run: {listing(held)}."
        yield "npratio", caption, ratios(f"{where}: test results against npRatio", series, inks)
    part = "cross-validated" if case.has_folds else "test"
    if sheet := grids.heat_maps(f"{case.label}: {part} {METRICS[metric]}", case, metric, inks):
        caption = (
            "The best run at each C and gamma, averaged over the seeds. Darker is better, on one "
            "scale; a frame marks a seed's choice; n/a is undefined or not converged."
        )
        if case.bound is not None:
            caption += " A cell may owe its recall to an FPR over the bound, and then loses."
        yield "grid", caption, sheet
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
            # The first crossings of a large test set lie far below 0.001.
            places = listing((number(x, 5 if 1e-9 < x < 1e-3 else 3) for x, _ in crossings), 4)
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
