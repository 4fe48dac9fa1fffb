"""The tables of the methods' results: on one data set, and side by side for many."""

import math
from collections.abc import Sequence
from dataclasses import replace

from smolab.pipeline.core.words import capital, count, listing
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.choice import LOWER_IS_BETTER, Case
from smolab.pipeline.report.table import Cell, Table
from smolab.pipeline.report.within import Comparison, Contrast
from smolab.pipeline.report.words import METRICS, chance, number, span

AREAS = ("roc_auc", "average_precision")
_BESIDE = (*AREAS, "recall", "precision", "fpr")
_HEADS = {"fpr": "FPR"}


def head(metric: str) -> str:
    return capital(_HEADS.get(metric, METRICS[metric]))


def rows_tested(comparison: Comparison) -> str:
    """Such as `300 test rows, 20 of them positive (label “yes”)`; nothing without scores."""
    sizes, positive = comparison.class_sizes, comparison.case.setting.get("dataset.positive")
    if not sizes:
        return ""
    rows = count(sum(sizes), "test row")
    if positive is None:
        return f"{rows} in {sum(map(bool, sizes))} classes"
    return f"{rows}, {sum(sizes[1:]):,} of them positive (label “{positive}”)"


def traced(analysis: Analysis, case: Case, method: str, text: str, *notes: str) -> Cell:
    """A cell that leads to the method's chosen runs."""
    ids = dict.fromkeys(run.run_id for run in case.entries[method].chosen.values())
    link = analysis.anchor(case, method)
    return Cell(text, tuple(filter(None, notes)), link=link, run_ids=tuple(ids))


def one_set(analysis: Analysis, comparison: Comparison) -> Table:
    case, metric, contrasts = comparison.case, comparison.metric, comparison.contrasts
    beside = [name for name in _BESIDE if name != metric]
    rows = []
    for method, estimate in comparison.estimates.items():
        row = [Cell(method, kind="method")]
        row.append(traced(analysis, case, method, number(estimate.value), span(estimate)))
        if each := contrasts.get(method):
            cell = traced(analysis, case, method, _difference(each), span(each.difference, True))
            row.append(replace(cell, kind=each.verdict))
        elif contrasts:
            row.append(Cell("baseline" * (method == analysis.baseline), kind="aside"))
        if comparison.is_tested:
            row.append(Cell(chance(each.p_holm) if each else ""))
        means = (case.entries[method].mean(f"test/{name}") for name in beside)
        rows.append(row + [traced(analysis, case, method, number(mean)) for mean in means])
    where = ": ".join(filter(None, [case.label, rows_tested(comparison)]))
    caption = f"Results on {where}. {_how(analysis, [comparison])}"
    if contrasts:
        caption += f" Differences are from {analysis.baseline}.{_stars(analysis, [comparison])}"
    heads = [head(metric), *["Difference"] * bool(contrasts), *["p (Holm)"] * comparison.is_tested]
    heads += map(head, beside)
    return Table(caption, ["Method"], heads, rows)


def many_sets(analysis: Analysis) -> Table:
    comparisons = analysis.free
    methods = _methods(analysis, comparisons)
    rows = []
    for comparison in comparisons:
        row = [_name(analysis, comparison.case)]
        for method in methods:
            estimate, contrast = comparison.estimates.get(method), comparison.contrasts.get(method)
            if not estimate:
                row.append(Cell("no result", kind="aside"))
                continue
            notes = span(estimate), _difference(contrast) if contrast else ""
            cell = traced(analysis, comparison.case, method, number(estimate.value), *notes)
            row.append(replace(cell, kind=contrast.verdict if contrast else ""))
        rows.append(row)
    caption = f"Test {METRICS[analysis.metric]}. {_how(analysis, comparisons)}"
    if any(each.contrasts for each in comparisons):
        caption += f" Under it is the difference from {analysis.baseline}."
    return Table(caption + _stars(analysis, comparisons), ["Data set"], methods, rows)


def many_sets_in_brief(analysis: Analysis) -> Table:
    """One line for each data set."""
    table = many_sets(analysis)
    rows = [
        [replace(c, text=c.text + "*" * (c.kind in ("better", "worse")), notes=()) for c in row]
        for row in table.rows
    ]
    caption = f"Test {METRICS[analysis.metric]}. {_how(analysis, analysis.free, '')}"
    return replace(table, caption=caption + _stars(analysis, analysis.free), rows=rows)


def area(analysis: Analysis, metric: str) -> Table:
    methods = _methods(analysis, analysis.free)
    rows = [
        [_name(analysis, each.case)]
        + [
            traced(analysis, each.case, m, number(each.case.entries[m].mean(f"test/{metric}")))
            if m in each.estimates
            else Cell("no result", kind="aside")
            for m in methods
        ]
        for each in analysis.free
    ]
    caption = f"Test {METRICS[metric]} of the same chosen runs. No threshold affects it."
    return Table(caption, ["Data set"], methods, rows)


def under_bound(analysis: Analysis, comparisons: Sequence[Comparison]) -> Table:
    """On each data set, those within the bound come first, and then the higher recall."""
    rows = []
    for comparison in comparisons:
        case, recalls, fprs = comparison.case, comparison.estimates, comparison.fprs
        standing = {m: (not comparison.keeps_bound(m), -recalls[m].value) for m in recalls}
        for index, method in enumerate(sorted(recalls, key=standing.__getitem__)):
            entry, recall, fpr = case.entries[method], recalls[method], fprs[method]
            kept = sum(run.keeps_bound for run in entry.chosen.values())
            over = " (over)" * (not math.isnan(fpr.value) and not comparison.keeps_bound(method))
            cells = [
                traced(analysis, case, method, number(recall.value), span(recall)),
                replace(
                    traced(analysis, case, method, number(fpr.value) + over, span(fpr)),
                    kind="worse" * bool(over),
                ),
                traced(analysis, case, method, f"{kept} of {len(entry.chosen)}"),
                *(traced(analysis, case, method, number(entry.mean(f"test/{m}"))) for m in AREAS),
            ]
            name = Cell("") if index else _name(analysis, case)
            rows.append([name, Cell(method, kind="method"), *cells])
    caption = f"Test recall under a bound on the false positive rate. {_how(analysis, comparisons)}"
    caption += " A test FPR is itself a sample, and can exceed a bound that the true one keeps."
    heads = ["Recall", "FPR", "Seeds within the bound", *map(head, AREAS)]
    return Table(caption, ["Data set", "Method"], heads, rows)


def _how(
    analysis: Analysis,
    comparisons: Sequence[Comparison],
    beside: str = ", with its 95% bootstrap interval",
) -> str:
    cases = [each.case for each in comparisons]
    by = METRICS[analysis.metric] if cases[0].bound is None else "recall within the bound"
    sentences = ["Lower is better."] * (comparisons[0].metric in LOWER_IS_BETTER)
    if any("dataset.positive" not in case.setting for case in cases):
        sentences.append(
            "With more than two classes, all but accuracy and error rate are means over each class "
            "against the rest."
        )
    if any(case.has_folds for case in cases):
        sentences.append(f"Runs were chosen by cross-validated {by}.")
    if any(case.is_optimistic for case in cases):
        sentences.append("Without folds, runs were chosen on the test set, which is optimistic.")
    seeds = {len(entry.chosen) for case in cases for entry in case.entries.values()} - {0}
    most = max(seeds, default=1)
    what = (
        f"the mean over {'up to ' * (len(seeds) > 1)}{most} seeds" if most > 1 else "from one run"
    )
    return " ".join([*sentences, f"Each value is {what}{beside}."])


def _stars(analysis: Analysis, comparisons: Sequence[Comparison]) -> str:
    """What a star means, and where the lack of one means nothing."""
    if not any(each.is_tested for each in comparisons):
        return ""
    untested = listing(e.case.label for e in comparisons if e.contrasts and not e.is_tested)
    return (
        f" A star marks a difference from {analysis.baseline} with p < 0.05 in a paired bootstrap "
        "test, with Holm's correction within the data set."
    ) + (untested and f" No test can be made on {untested}.")


def _methods(analysis: Analysis, comparisons: Sequence[Comparison]) -> list[str]:
    return [m for m in analysis.methods if any(m in each.case.entries for each in comparisons)]


def _name(analysis: Analysis, case: Case) -> Cell:
    return Cell(case.label, link=analysis.anchor(case))


def _difference(contrast: Contrast) -> str:
    value = contrast.difference.value
    return "" if math.isnan(value) else number(value, signed=True) + "*" * bool(contrast.verdict)
