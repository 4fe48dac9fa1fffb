"""The tables of the methods: their results, their tests over data sets, and their times."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from statistics import geometric_mean, median

from smolab.metrics.evaluation import MetricOptions
from smolab.metrics.probabilities import PROBABILITY_METRICS
from smolab.pipeline.analysis.comparison import Comparison, Difference, Estimate
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import AREAS, IDEALS, LOWER_IS_BETTER, METRICS, number, p_text
from smolab.pipeline.analysis.selection import MethodRuns, keeps_bound
from smolab.pipeline.core.words import capital, count, listing
from smolab.pipeline.report.blocks import FEWER_SEEDS, Cell, Table, slug

_STAKES = ("expected_cost", "precision_at_budget")
_BESIDE = (*_STAKES, *AREAS, "recall", "precision", "fpr")
BASELINE = Cell("baseline", kind="aside")
_SECONDS = "solver/fit_seconds"


def heading(metric: str) -> str:
    return "FPR" if metric == "fpr" else capital(METRICS[metric])


def anchor(finding: Finding, comparison: Comparison, method: str | None = None) -> str:
    """Return the id in the page of a data set's section, or of a method's runs in it."""
    section = f"set{finding.comparisons.index(comparison) + 1}"
    return f"{section}-{finding.methods.index(method) + 1}" if method else section


def figure_name(finding: Finding, comparison: Comparison) -> str:
    """Return the start of the names of a data set's figures, such as `set1-digits`."""
    return f"{anchor(finding, comparison)}-{slug(comparison.scenario.label)}".rstrip("-")


def dataset_cell(finding: Finding, comparison: Comparison) -> Cell:
    return Cell(comparison.scenario.label, link=f"#{anchor(finding, comparison)}")


def rows_tested(comparison: Comparison) -> str:
    """Return text such as `300 test rows, 20 of them positive (label “yes”)`, if it is known."""
    scenario, sizes = comparison.scenario, comparison.class_sizes
    if not sizes:
        return ""
    rows, positive = count(sum(sizes), "test row"), scenario.setting.get("dataset.positive")
    if "dataset.time" in scenario.setting:
        rows += " from the latest period"
    if comparison.unit == "group":
        rows += " in whole groups"
    if len(scenario.seeds) > 1:
        rows += f" over all {len(scenario.seeds)} seeds"
    if positive is None:
        return f"{rows}, in {sum(map(bool, sizes))} classes"
    return f"{rows}, {sum(sizes[1:]):,} of them positive (label “{positive}”)"


def prices(metric_options: MetricOptions) -> str:
    miss, false_alarm = metric_options.cost_fn, metric_options.cost_fp
    return f"a miss at {miss:,.12g} and a false alarm at {false_alarm:,.12g}"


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
    return tables


def _one_set(finding: Finding, comparison: Comparison) -> Table:
    advice, methods = finding.recommendation_for(comparison), _methods(finding, comparison)
    columns: dict[str, Callable[[_MethodCells], Cell]] = {
        heading(comparison.metric): lambda own: own.with_interval(own.estimate, own.mark)
    }
    where = ": ".join(filter(None, [comparison.scenario.label, rows_tested(comparison)]))
    caption = f"Results on {where}. {_explanation(finding, [comparison])}"
    if comparison.differences:
        columns["Difference"] = _MethodCells.against_baseline
        caption += f" Differences are from {finding.baseline}.{_stars(finding, [comparison])}"
    if comparison.tested:
        columns["p (adjusted)"] = lambda own: Cell(p_text(own.difference.p_holm))
    if advice.method and advice.expected.value != comparison.estimates[advice.method].value:
        caption += " The figure to expect is worse than here, since a pick owes something to luck."
    if len(advice.max_loss) > 1:
        columns["Max loss"] = lambda own: Cell(number(advice.max_loss.get(own.method, math.nan)))
    for metric in _logged([comparison], _BESIDE):
        columns.setdefault(heading(metric), partial(_MethodCells.mean, metric=metric))
    rows = [[own.name(), *own.row(list(columns.values()))] for own in methods]
    marked = next((n for n, own in enumerate(methods) if own.method == advice.method), None)
    return Table(caption, ["Method"], list(columns), rows, marked=marked)


def _many_sets(finding: Finding, brief: bool) -> Table:
    """Return a row for each data set; if `brief`, without intervals and differences."""
    caption = f"Test {METRICS[finding.metric]}. {_explanation(finding, finding.unbounded, brief)}"
    if not brief and any(each.differences for each in finding.unbounded):
        caption += f" Under it is the difference from {finding.baseline}."
    caption += _stars(finding, finding.unbounded)
    table = _sets_by_methods(finding, caption, lambda own: own.result(brief))
    return replace(table, title=heading(finding.metric))


def other_metrics(finding: Finding) -> dict[str, Table]:
    """Return, by its title, a table over the data sets for each further metric of note."""
    tables = {}
    for metric in _logged(finding.unbounded, (*_STAKES, *AREAS, *PROBABILITY_METRICS)):
        if metric != finding.metric:
            caption = f"Test {METRICS[metric]} of the same chosen runs."
            caption += _fewer_seeds(finding.unbounded)
            show = partial(_MethodCells.mean, metric=metric, is_marked=True)
            tables[heading(metric)] = _sets_by_methods(finding, caption, show)
    return tables


def probabilities(finding: Finding, comparison: Comparison) -> Table:
    """Return the probabilities' metrics. It has a row for each method that gives probabilities."""
    rows = [
        [
            Cell(own.method, kind="method"),
            *(own.mean(m, is_marked=True) for m in PROBABILITY_METRICS),
        ]
        for own in _methods(finding, comparison)
        if own.has("brier")
    ]
    caption = "On the test rows, for the methods that give probabilities."
    if finding.final_for(comparison):
        caption += " They are the compared runs'; the final model calibrates its own."
    caption += _fewer_seeds([comparison])
    heads = [heading(metric) for metric in PROBABILITY_METRICS]
    return Table(caption, ["Method"], heads, rows, "How good the probabilities are")


def every_metric(finding: Finding, comparison: Comparison) -> Table:
    methods = [own for own in _methods(finding, comparison) if own.method in comparison.estimates]
    rows = [
        [Cell(heading(metric)), *(own.mean(metric, is_marked=True) for own in methods)]
        for metric in _logged([comparison], METRICS)
        if metric != "aucb" or metric == comparison.metric
    ]
    caption = f"The chosen runs' means on the test rows.{_fewer_seeds([comparison])}"
    return Table(caption, ["Metric"], [own.method for own in methods], rows)


def _under_bound(finding: Finding, comparisons: list[Comparison]) -> Table:
    """Return the Neyman-Pearson results: those within the bound first, then the higher recall."""
    columns: list[Callable[[_MethodCells], Cell]] = [
        lambda own: own.with_interval(own.estimate, own.mark),
        _MethodCells.fpr,
        _MethodCells.within_bound,
        *(partial(_MethodCells.mean, metric=metric) for metric in AREAS),
    ]
    rows = []
    for each in comparisons:
        order = {m: (not each.keeps_bound(m), -e.value) for m, e in each.estimates.items()}
        methods = sorted(_methods(finding, each), key=lambda own: order.get(own.method, (2, 0)))
        for index, own in enumerate(methods):
            name = Cell("") if index else dataset_cell(finding, each)
            rows.append([name, own.name(), *own.row(columns)])
    how = _explanation(finding, comparisons)
    caption = (
        f"Test recall under a bound on the false positive rate. {how} A test FPR is itself a "
        "sample, and can exceed a bound that the true one keeps."
    )
    heads = ["Recall", "FPR", "Seeds within the bound", *map(heading, AREAS)]
    return Table(caption, ["Data set", "Method"], heads, rows, "Under a bound on false alarms")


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
            duration(median(chosen)) if chosen else "",
            f"{_two_digits(geometric_mean(ratios))}\N{MULTIPLICATION SIGN}" if ratios else "",
            f"{len(every):,}",
            duration(math.fsum(every.values())),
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
        self.finding, self.comparison, self.method = finding, comparison, method
        self.runs = comparison.scenario.methods.get(method, MethodRuns({}, {}))
        self.estimate = comparison.estimates.get(method, Estimate(math.nan))
        self.difference = comparison.differences.get(method, Difference(math.nan))
        self.seeds = len(comparison.scenario.seeds)
        self.mark = FEWER_SEEDS if len(self.runs.chosen) < self.seeds else ""

    def has(self, metric: str) -> bool:
        return any(f"test/{metric}" in run.metrics for run in self.runs.chosen.values())

    def name(self) -> Cell:
        """Return the method's name, over its standing and what its result lacks."""
        advice, notes = self.finding.recommendation_for(self.comparison), []
        if self.method == advice.method:
            notes.append("recommended")
        elif self.method in advice.best_set:
            notes.append("in the best set")
        if self.runs.chosen and self.mark:
            notes.append(f"{len(self.runs.chosen)} of {self.seeds} seeds")
        if lost := sum(not run.converged for run in self.runs.runs):
            notes.append(f"{lost} of {count(len(self.runs.runs), 'run')} unconverged")
        return Cell(self.method, tuple(notes), "method")

    def row(self, columns: Sequence[Callable[["_MethodCells"], Cell]]) -> list[Cell]:
        """Return a cell for each column; without a result, the cause and then empty ones."""
        if self.runs.chosen:
            return [show(self) for show in columns]
        cause = self.finding.without_result(self.comparison).get(self.method, "not run")
        return [Cell("no result", (cause,), "aside"), *[Cell("")] * (len(columns) - 1)]

    def cell(self, text: str, *notes: str, kind: str = "") -> Cell:
        ids = dict.fromkeys(run.run_id for run in self.runs.chosen.values())
        link = f"#{anchor(self.finding, self.comparison, self.method)}"
        return Cell(text, tuple(filter(None, notes)), kind, link, tuple(ids))

    def with_interval(self, estimate: Estimate, mark: str = "") -> Cell:
        return self.cell(number(estimate.value) + mark, estimate.interval_text())

    def mean(self, metric: str, is_marked: bool = False) -> Cell:
        if not self.has(metric):
            return Cell("none", kind="aside")
        places = 4 if metric in ("brier", "log_loss") else 3  # Rare positives make these tiny.
        text = number(self.runs.mean(f"test/{metric}"), places)
        return self.cell(text + self.mark if is_marked else text)

    def result(self, brief: bool) -> Cell:
        value, verdict = number(self.estimate.value) + self.mark, self.difference.verdict
        if brief:
            return self.cell(starred(value, verdict), kind=verdict)
        return self.cell(value, self.estimate.interval_text(), self._difference(), kind=verdict)

    def against_baseline(self) -> Cell:
        if self.method not in self.comparison.differences:
            return BASELINE if self.method == self.finding.baseline else Cell("", kind="aside")
        interval = self.difference.interval_text(signed=True)
        return self.cell(self._difference(), interval, kind=self.difference.verdict)

    def fpr(self) -> Cell:
        fpr = self.comparison.fprs[self.method]
        cell = self.with_interval(fpr)
        if math.isnan(fpr.value) or self.comparison.keeps_bound(self.method):
            return cell
        return replace(cell, text=f"{cell.text} (over)", kind="worse")

    def within_bound(self) -> Cell:
        runs = self.runs.chosen.values()
        return self.cell(f"{sum(map(keeps_bound, runs))} of {len(runs)}")

    def _difference(self) -> str:
        if math.isnan(self.difference.value):
            return ""
        shared = self.runs.shared_seeds(self.comparison.scenario.methods[self.finding.baseline])
        text = starred(number(self.difference.value, signed=True), self.difference.verdict)
        return text + FEWER_SEEDS if len(shared) < self.seeds else text


def _methods(finding: Finding, comparison: Comparison) -> list[_MethodCells]:
    """Return every method that was tried on a data set, with a result or without."""
    names = dict.fromkeys([*comparison.scenario.methods, *finding.without_result(comparison)])
    return [_MethodCells(finding, comparison, method) for method in names]


def _logged(comparisons: list[Comparison], metrics: Iterable[str]) -> list[str]:
    """Return those of the metrics that some chosen run has."""
    keys = {key for each in comparisons for run in each.scenario.chosen for key in run.metrics}
    return [metric for metric in metrics if f"test/{metric}" in keys]


def _sets_by_methods(finding: Finding, caption: str, show: Callable[[_MethodCells], Cell]) -> Table:
    tried = [own.method for each in finding.unbounded for own in _methods(finding, each)]
    methods, rows = list(dict.fromkeys([*(m for m in finding.methods if m in tried), *tried])), []
    for each in finding.unbounded:
        cells = (_MethodCells(finding, each, method).row([show])[0] for method in methods)
        rows.append([dataset_cell(finding, each), *cells])
    return Table(caption, ["Data set"], methods, rows)


def _explanation(finding: Finding, comparisons: list[Comparison], brief: bool = False) -> str:
    """Say how a table's runs were chosen, and what its values are."""
    scenarios = [each.scenario for each in comparisons]
    by = METRICS[finding.metric] if scenarios[0].bound is None else "recall within the bound"
    sentences = ["Lower is better."] if comparisons[0].metric in LOWER_IS_BETTER else []
    if (ideal := IDEALS.get(comparisons[0].metric)) is not None:
        sentences.append(
            f"The best value is {ideal:g}. A difference is one of distances from that, so lower is "
            "better."
        )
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
    sentences.append(f"Each value is {what}{'' if brief else ', with its 95% interval'}.")
    metric_options, *others = {each.metric_options for each in scenarios}
    if metric_options.cost_fn and not others:
        sentences.append(f"The expected cost is for each row, with {prices(metric_options)}.")
    if metric_options.budget and not others:
        sentences.append(f"The budget is {100 * metric_options.budget:g}% of the rows.")
    return " ".join(sentences) + _fewer_seeds(comparisons)


def _fewer_seeds(comparisons: list[Comparison]) -> str:
    scenarios = (each.scenario for each in comparisons)
    if not any(0 < len(own.chosen) < len(s.seeds) for s in scenarios for own in s.methods.values()):
        return ""
    return (
        f" {FEWER_SEEDS} marks a figure from fewer seeds, since runs are missing or unconverged. "
        "Such a difference uses only the seeds that both methods have, so it is not one value "
        "minus the other."
    )


def _stars(finding: Finding, comparisons: list[Comparison]) -> str:
    """Say what a star means, and where the lack of one means nothing."""
    if not any(each.tested for each in comparisons):
        return ""
    text = (
        f" A star marks a difference from {finding.baseline} whose interval excludes 0: the method "
        "is better, or worse. These intervals allow for the number of methods."
    )
    untested = listing(c.scenario.label for c in comparisons if c.differences and not c.tested)
    return f"{text} No test can be made on {untested}." if untested else text


def starred(text: str, verdict: str) -> str:
    return f"{text}*" if verdict else text


def duration(seconds: float) -> str:
    return f"{_two_digits(1000 * seconds)} ms" if seconds < 1 else f"{_two_digits(seconds)} s"


def _two_digits(value: float) -> str:
    return f"{float(f'{value:.2g}'):,g}"
