"""Which methods beat the baseline, in words. A winner is named only where a test names it."""

import math
from collections.abc import Collection, Mapping

from smolab.metrics.weighted import OF_SCORES
from smolab.pipeline.core.words import capital, count, listing
from smolab.pipeline.report.across import Duel, Suite, mean_lead
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.choice import Case, merit
from smolab.pipeline.report.tuning import grids_differ
from smolab.pipeline.report.within import Comparison, Contrast
from smolab.pipeline.report.words import METRICS, number, span

_OPTIMISTIC = (
    "No winner is named: without folds the runs were chosen on the test set, which is optimistic, "
    "and most so for the method with the largest grid."
)
_ADD_FOLDS = "Sweep again with cv=5 for a fair comparison."


def against_baseline(analysis: Analysis, free: list[Comparison]) -> list[str]:
    """Two or three sentences on comparisons in which some method meets the baseline.

    The third may be dropped, so whatever qualifies a claim stands in the claim's own sentence.
    """
    # A sweep that was run again with folds speaks for the earlier one without.
    fair = {each.case.setting["dataset"] for each in free if each.case.has_folds}
    free = [c for c in free if c.case.has_folds or c.case.setting["dataset"] not in fair]
    cases = {each.case for each in free}
    if len(free) == 1:
        return _on_one_set(free[0], analysis.baseline)
    suites = [suite for suite in analysis.suites if suite.sets > 1 and cases & set(suite.cases)]
    if len(suites) == 1:
        return _on_many_sets(suites[0], analysis, free)
    if suites:
        parts = (f"with {suite.label}, {_in_short(suite, analysis.baseline)}" for suite in suites)
        return [
            f"The settings are tested apart, on test {METRICS[analysis.metric]} over the data sets "
            "(Wilcoxon signed-rank tests, with Holm's correction over all of them).",
            f"{capital('; '.join(parts))}.",
        ]
    return [
        f"No overall winner is named: no two different data sets compare a method with "
        f"{analysis.baseline} under one setting, and results on different data are never pooled.",
        _one_at_a_time(free, analysis.baseline),
    ]


def _on_one_set(comparison: Comparison, baseline: str) -> list[str]:
    case, metric, contrasts = comparison.case, comparison.metric, comparison.contrasts
    if case.is_optimistic:
        return [_OPTIMISTIC, _ADD_FOLDS]
    if comparison.has_few_rows:
        rows = count(comparison.rarest, "test row")
        return [
            f"No winner is named: the rarest class of {case.label} has only {rows}.",
            "With so few, the intervals are too narrow to tell methods apart.",
        ]
    tested = [method for method, each in contrasts.items() if not math.isnan(each.p)]
    if not tested:
        cause = "the scores of some runs are lost" if comparison.unread else "it is undefined"
        return [
            f"No winner is named on {case.label}.",
            f"No difference in {METRICS[metric]} from {baseline} can be tested, because {cause}.",
        ]
    test = "paired bootstrap" + " with Holm's correction" * (len(tested) > 1)
    head = f"On {case.label}, {_verdicts(contrasts, baseline)} in test {METRICS[metric]} ({test})"
    head += _unless_tuning(contrasts, [case], baseline)
    if untested := listing(method for method in contrasts if method not in tested):
        head += f"; {untested} cannot be tested"
    head += "."
    better = [method for method in tested if contrasts[method].verdict == "better"]
    top = max(better or tested, key=lambda m: merit(metric, contrasts[m].difference.value))
    difference = contrasts[top].difference
    size = f"{number(difference.value, signed=True)} (95% interval {span(difference, True)})"
    if not better:
        level = number(comparison.estimates[baseline].value)
        return [head, f"Against {baseline}'s {level}, the most favourable difference is {size}."]
    return [head, _gain(top, size, better), *_threshold([case], top, baseline, metric)]


def _on_many_sets(suite: Suite, analysis: Analysis, free: list[Comparison]) -> list[str]:
    metric, baseline, duels = analysis.metric, analysis.baseline, suite.duels
    if suite.is_optimistic:
        return [_OPTIMISTIC, _ADD_FOLDS]
    if suite.sets < suite.sets_needed:
        return [
            f"No winner is named: {suite.extent} are too few to reach significance.",
            f"With {count(suite.tests, 'comparison')} against {baseline}, the signed-rank test "
            f"needs at least {suite.sets_needed}, even for a method that wins on every one.",
            _one_at_a_time(free, baseline),
        ]
    test = "Wilcoxon signed-rank test" + " with Holm's correction" * (suite.tests > 1)
    head = f"Over {suite.extent}, {_verdicts(duels, baseline)} in test {METRICS[metric]} ({test})"
    head += f"{_unless_tuning(duels, suite.cases, baseline)}."
    better = [method for method, duel in duels.items() if duel.verdict == "better"]
    sized = [method for method in better if not math.isnan(duels[method].mean)]
    if not sized:
        return [head, _one_at_a_time(free, baseline)]
    top = max(sized, key=lambda method: merit(metric, duels[method].mean))
    wins, ties, losses = duels[top].record
    size = (
        f"{number(duels[top].mean, signed=True)} on average "
        f"(better on {wins}, level on {ties} and worse on {losses})"
    )
    return [
        head,
        _gain(top, size, better),
        *_threshold(duels[top].differences, top, baseline, metric),
    ]


def _in_short(suite: Suite, baseline: str) -> str:
    if suite.is_optimistic:
        return "runs were chosen on the test set, so no winner is named"
    if suite.sets < suite.sets_needed:
        return f"too few data sets ({suite.sets} of {suite.sets_needed} needed) to name a winner"
    return _verdicts(suite.duels, baseline) + _unless_tuning(suite.duels, suite.cases, baseline)


def _verdicts(results: Mapping[str, Contrast | Duel], baseline: str) -> str:
    better, worse = (
        listing(method for method, each in results.items() if each.verdict == verdict)
        for verdict in ("better", "worse")
    )
    if not better and not worse:
        return f"no method is distinguishable from {baseline}"
    if not better:
        return f"{baseline} is beaten by no method, and itself beats {worse}"
    return f"{baseline} is beaten by {better}" + (worse and f", and itself beats {worse}")


def _unless_tuning(results: Mapping[str, Contrast | Duel], cases: list[Case], baseline: str) -> str:
    """A clause for the verdicts that an unequal grid could explain."""
    unequal = listing(
        method
        for method, each in results.items()
        for entries in (case.entries for case in cases)
        if each.verdict
        and {method, baseline} <= entries.keys()
        and grids_differ(entries[method], entries[baseline])
    )
    return unequal and f", though {baseline} was not tuned on the same grid as {unequal}"


def _gain(top: str, size: str, better: list[str]) -> str:
    if len(better) == 1:
        return f"The difference is {size} for {top}."
    return f"The largest gain is {top}'s, {size}; the winners are not tested against each other."


def _threshold(cases: Collection[Case], method: str, baseline: str, metric: str) -> list[str]:
    """Whether the ranking of the rows improved, or just the place where it is cut."""
    if metric in OF_SCORES:
        return []
    gain, auc, precision = (
        mean_lead(cases, method, baseline, name)
        for name in (metric, "roc_auc", "average_precision")
    )
    if math.isnan(auc):
        return []
    sentence = (
        f"Its ROC AUC differs by {number(auc, signed=True)} and its average precision by "
        f"{number(precision, signed=True)}"
    )
    if auc == precision == 0:
        return ["That gain is the threshold's alone: ROC AUC and average precision do not move."]
    if max(auc, precision) < abs(gain) / 2:
        sentence += ", which suggests that the gain comes mostly from where the threshold falls"
    return [f"{sentence}."]


def _one_at_a_time(free: list[Comparison], baseline: str) -> str:
    tested = [each for each in free if each.is_tested]
    won = sum(any(c.verdict == "better" for c in each.contrasts.values()) for each in tested)
    if not tested:
        return "The results on each data set are below."
    if not won:
        which = " that can be tested" * (len(tested) < len(free))
        return f"No data set{which} shows, on its own, a method clearly ahead of {baseline}."
    return (
        f"Tested one by one, with no correction for their number, {won} of "
        f"{count(len(tested), 'comparison')} put some method ahead of {baseline}."
    )
