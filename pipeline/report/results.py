"""The tables of the methods: their results, their tests over data sets, and their times."""

import math
from collections.abc import Callable
from dataclasses import replace
from statistics import geometric_mean, median

from smolab.pipeline.analysis.benchmark import Benchmark, mean_difference
from smolab.pipeline.analysis.comparison import Comparison, Difference, Estimate
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import AREAS, LOWER_IS_BETTER, METRICS, number, p_text
from smolab.pipeline.analysis.selection import keeps_bound
from smolab.pipeline.core.words import capital, count, listing
from smolab.pipeline.report.blocks import Cell, Table

_NO_RESULT = Cell("no result", kind="aside")
_BASELINE = Cell("baseline", kind="aside")
_SECONDS = "solver/fit_seconds"


def heading(metric: str) -> str:
    return "FPR" if metric == "fpr" else capital(METRICS[metric])


def anchor(finding: Finding, comparison: Comparison, method: str | None = None) -> str:
    """Return the id in the page of a data set's section, or of a method's runs in it."""
    section = f"set{finding.comparisons.index(comparison) + 1}"
    return f"{section}-{finding.methods.index(method) + 1}" if method else section


def dataset_cell(finding: Finding, comparison: Comparison) -> Cell:
    return Cell(comparison.scenario.label, link=anchor(finding, comparison))


def rows_tested(comparison: Comparison) -> str:
    """Return text such as `300 test rows, 20 of them positive (label “yes”)`, if it is known."""
    sizes, positive = comparison.class_sizes, comparison.scenario.setting.get("dataset.positive")
    if not sizes:
        return ""
    rows = count(sum(sizes), "test row")
    if "dataset.time" in comparison.scenario.setting:
        rows += " from the latest period"
    if comparison.unit == "group":
        rows += " in whole groups"
    if positive is None:
        return f"{rows} in {sum(map(bool, sizes))} classes"
    return f"{rows}, {sum(sizes[1:]):,} of them positive (label “{positive}”)"


def main_tables(finding: Finding, shown: list[Comparison], brief: bool = False) -> list[Table]:
    """Return the methods' results, and those of the Neyman-Pearson runs."""
    bounded = [each for each in shown if each.scenario.bound is not None]
    unbounded = [each for each in shown if each not in bounded]
    if len(unbounded) > 1:
        tables = [_many_sets(finding, brief)]
    else:
        tables = [_one_set(finding, each) for each in unbounded]
    if bounded:
        tables.append(_under_bound(finding, bounded))
    return [table for table in tables if table.rows]


def _one_set(finding: Finding, comparison: Comparison) -> Table:
    beside = [m for m in (*AREAS, "recall", "precision", "fpr") if m != comparison.metric]
    rows = []
    for method in comparison.estimates:
        own = _MethodCells(finding, comparison, method)
        row = [Cell(method, kind="method"), own.with_interval(own.estimate)]
        if each := comparison.differences.get(method):
            interval = each.interval_text(signed=True)
            row.append(own.cell(own.difference_text(), interval, kind=each.verdict))
        elif comparison.differences:
            row.append(_BASELINE if method == finding.baseline else Cell("", kind="aside"))
        if comparison.tested:
            row.append(Cell(p_text(each.p_holm) if each else ""))
        rows.append(row + [own.mean(metric) for metric in beside])
    where = ": ".join(filter(None, [comparison.scenario.label, rows_tested(comparison)]))
    caption = f"Results on {where}. {_explanation(finding, [comparison])}"
    heads = [heading(comparison.metric)]
    if comparison.differences:
        caption += f" Differences are from {finding.baseline}.{_stars(finding, [comparison])}"
        heads += ["Difference", "p (Holm)"] if comparison.tested else ["Difference"]
    return Table(caption, ["Method"], [*heads, *map(heading, beside)], rows)


def _many_sets(finding: Finding, brief: bool) -> Table:
    """Return a row for each data set; if `brief`, without intervals and differences."""
    caption = f"Test {METRICS[finding.metric]}. {_explanation(finding, finding.unbounded, brief)}"
    if not brief and any(each.differences for each in finding.unbounded):
        caption += f" Under it is the difference from {finding.baseline}."
    caption += _stars(finding, finding.unbounded)
    return _sets_by_methods(finding, caption, lambda own: own.result(brief))


def area(finding: Finding, metric: str) -> Table:
    caption = f"Test {METRICS[metric]} of the same chosen runs. No threshold affects it."
    return _sets_by_methods(finding, caption, lambda own: own.mean(metric))


def _under_bound(finding: Finding, comparisons: list[Comparison]) -> Table:
    """Return the Neyman-Pearson results: those within the bound first, then the higher recall."""
    rows = []
    for each in comparisons:
        order = {m: (not each.keeps_bound(m), -e.value) for m, e in each.estimates.items()}
        for index, method in enumerate(sorted(order, key=order.__getitem__)):
            own = _MethodCells(finding, each, method)
            fpr, runs = own.with_interval(each.fprs[method]), own.runs.chosen.values()
            if not math.isnan(each.fprs[method].value) and not each.keeps_bound(method):
                fpr = replace(fpr, text=f"{fpr.text} (over)", kind="worse")
            row = [Cell("") if index else dataset_cell(finding, each), Cell(method, kind="method")]
            row += [own.with_interval(own.estimate), fpr]
            row.append(own.cell(f"{sum(map(keeps_bound, runs))} of {len(runs)}"))
            rows.append(row + [own.mean(metric) for metric in AREAS])
    how = _explanation(finding, comparisons)
    caption = (
        f"Test recall under a bound on the false positive rate. {how} A test FPR is itself a "
        "sample, and can exceed a bound that the true one keeps."
    )
    heads = ["Recall", "FPR", "Seeds within the bound", *map(heading, AREAS)]
    return Table(caption, ["Data set", "Method"], heads, rows)


def paired_tests(finding: Finding, benchmark: Benchmark) -> Table:
    baseline, ranking = finding.baseline, benchmark.ranking
    ranks = {m: number(rank, 2) for m, rank in ranking.mean_ranks.items()} if ranking else {}
    first = [Cell(baseline, kind="method"), Cell(ranks.get(baseline, "")), _BASELINE]
    rows = [first + [Cell("")] * 5]
    for method, test in benchmark.tests.items():
        mean = Cell(_starred(number(test.mean, signed=True), test.verdict), kind=test.verdict)
        texts = [" / ".join(map(str, test.record)), p_text(test.wilcoxon.p), p_text(test.p_holm)]
        for name in AREAS:
            texts.append(number(mean_difference(test.differences, method, baseline, name), 3, True))
        rank = Cell(ranks.get(method, ""))
        rows.append([Cell(method, kind="method"), rank, mean, *map(Cell, texts)])
    caption = (
        f"Each method against {baseline} in test {METRICS[finding.metric]}, over {benchmark.extent}"
        ". This is the primary test: Wilcoxon's signed ranks of the means over seeds, two-sided."
    )
    if benchmark.is_optimistic:
        caption += " Runs were chosen on the test set, so it is optimistic and names no winner."
    else:
        caption += " A star marks p < 0.05 after Holm's correction."
    heads = ["Mean rank", "Mean difference", "Wins / ties / losses", "p", "p (Holm)"]
    return Table(caption, ["Method"], heads + [f"{heading(m)}, difference" for m in AREAS], rows)


def times(finding: Finding) -> Table:
    baseline, rows = finding.baseline, []
    for method in finding.methods:
        own = [c.scenario.methods for c in finding.comparisons if method in c.scenario.methods]
        every = {run: run.metrics[_SECONDS] for each in own for run in each[method].runs}
        chosen = [every[run] for each in own for run in each[method].chosen.values()]
        means = [{m: runs.mean(_SECONDS) for m, runs in each.items()} for each in own]
        pairs = [(each[method], each.get(baseline, 0)) for each in means]
        ratios = [ours / theirs for ours, theirs in pairs if ours > 0 and theirs > 0]
        texts = [
            _duration(median(chosen)) if chosen else "",
            f"{_two_digits(geometric_mean(ratios))}\N{MULTIPLICATION SIGN}" if ratios else "",
            f"{len(every):,}",
            _duration(math.fsum(every.values())),
        ]
        rows.append([Cell(method, kind="method"), *map(Cell, texts)])
    heads = ["Median chosen run", f"Against {baseline}", "Runs", "All runs together"]
    whose, which = ("solver", "runs") if finding.is_svm_only else ("learner", "the SVM's runs")
    caption = (
        f"The {whose}'s time for each run's final fit, without resampling, or the folds that a "
        f"tuned threshold needs. It is a rough guide: {which} share kernels and warm starts, so "
        "one that follows another is quicker than it would be alone. runs.csv has each run's time."
    )
    if any(row[2].text for row in rows):
        caption += " A ratio is the geometric mean over the data sets."
    else:
        heads, rows = heads[:1] + heads[2:], [row[:2] + row[3:] for row in rows]
    return Table(caption, ["Method"], heads, rows)


class _MethodCells:
    """Makes the cells of one method on one data set, each of which links to the chosen runs."""

    def __init__(self, finding: Finding, comparison: Comparison, method: str) -> None:
        self.link = anchor(finding, comparison, method)
        self.runs, self.estimate = comparison.scenario.methods[method], comparison.estimates[method]
        self.difference = comparison.differences.get(method, Difference(math.nan))

    def cell(self, text: str, *notes: str, kind: str = "") -> Cell:
        ids = dict.fromkeys(run.run_id for run in self.runs.chosen.values())
        return Cell(text, tuple(filter(None, notes)), kind, self.link, tuple(ids))

    def with_interval(self, estimate: Estimate) -> Cell:
        return self.cell(number(estimate.value), estimate.interval_text())

    def mean(self, metric: str) -> Cell:
        return self.cell(number(self.runs.mean(f"test/{metric}")))

    def result(self, brief: bool) -> Cell:
        value, verdict = number(self.estimate.value), self.difference.verdict
        if brief:
            return self.cell(_starred(value, verdict), kind=verdict)
        return self.cell(value, self.estimate.interval_text(), self.difference_text(), kind=verdict)

    def difference_text(self) -> str:
        value, verdict = self.difference.value, self.difference.verdict
        return "" if math.isnan(value) else _starred(number(value, signed=True), verdict)


def _sets_by_methods(finding: Finding, caption: str, show: Callable[[_MethodCells], Cell]) -> Table:
    present = {method for each in finding.unbounded for method in each.scenario.methods}
    methods, rows = [method for method in finding.methods if method in present], []
    for each in finding.unbounded:
        cells = {method: show(_MethodCells(finding, each, method)) for method in each.estimates}
        rows.append([dataset_cell(finding, each), *(cells.get(m, _NO_RESULT) for m in methods)])
    return Table(caption, ["Data set"], methods, rows)


def _explanation(finding: Finding, comparisons: list[Comparison], brief: bool = False) -> str:
    """Say how a table's runs were chosen, and what its values are."""
    scenarios = [each.scenario for each in comparisons]
    by = METRICS[finding.metric] if scenarios[0].bound is None else "recall within the bound"
    sentences = ["Lower is better."] if comparisons[0].metric in LOWER_IS_BETTER else []
    if any("dataset.positive" not in each.setting for each in scenarios):
        sentences.append(
            "With more than two classes, all but accuracy and error rate are means over each class "
            "against the rest."
        )
    if any(each.has_folds for each in scenarios):
        sentences.append(f"Runs were chosen by cross-validated {by}.")
    if any(each.is_optimistic for each in scenarios):
        sentences.append("Without folds, runs were chosen on the test set, which is optimistic.")
    seeds = {len(own.chosen) for each in scenarios for own in each.methods.values()} - {0}
    what = "from one run"
    if (most := max(seeds, default=1)) > 1:
        what = f"the mean over {f'up to {most}' if len(seeds) > 1 else most} seeds"
    ending = "." if brief else ", with its 95% bootstrap interval."
    return " ".join([*sentences, f"Each value is {what}{ending}"])


def _stars(finding: Finding, comparisons: list[Comparison]) -> str:
    """Say what a star means, and where the lack of one means nothing."""
    if not any(each.tested for each in comparisons):
        return ""
    text = (
        f" A star marks a difference from {finding.baseline} with p < 0.05 in a paired bootstrap "
        "test, with Holm's correction within the data set."
    )
    untested = listing(c.scenario.label for c in comparisons if c.differences and not c.tested)
    return f"{text} No test can be made on {untested}." if untested else text


def _starred(text: str, verdict: str) -> str:
    return f"{text}*" if verdict else text


def _duration(seconds: float) -> str:
    return f"{_two_digits(1000 * seconds)} ms" if seconds < 1 else f"{_two_digits(seconds)} s"


def _two_digits(value: float) -> str:
    return f"{float(f'{value:.2g}'):,g}"
