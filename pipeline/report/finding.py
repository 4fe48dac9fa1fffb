"""The finding, in two or three plain sentences. It names a winner only where a test does."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from smolab.metrics.weighted import OF_SCORES
from smolab.pipeline.report.across import Duel, Suite
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.choice import Case, merit
from smolab.pipeline.report.published import DIGITS
from smolab.pipeline.report.within import Comparison, Contrast
from smolab.pipeline.report.words import METRICS, count, listing, number, span

_OPTIMISTIC = (
    "No winner is named: without folds the runs were chosen on the test set, which is optimistic, "
    "and most so for the method with the largest grid."
)
_ADD_FOLDS = "Sweep again with cv=5 for a fair comparison."


def finding(analysis: Analysis) -> list[str]:
    if analysis.published:
        return _published(analysis)
    free = [each for each in analysis.free if each.estimates]
    bounded = [each for each in analysis.bounded if each.estimates]
    if not free and not bounded:
        what = "converged" if analysis.logged.finished else "finished"
        return [f"No run {what}, so there is nothing to compare.", "The warnings give the reasons."]
    if not free:
        return _bounded(bounded)
    sentences = _free(analysis, free)
    return sentences[:2] + _bounded(bounded)[:1] if bounded else sentences


def _free(analysis: Analysis, free: list[Comparison]) -> list[str]:
    if not any(each.contrasts for each in free):
        return _uncompared(analysis, free)
    if len(free) == 1:
        return _on_one_set(free[0], analysis.baseline)
    suites = [suite for suite in analysis.suites if suite.duels]
    if len(suites) == 1:
        return _on_many_sets(suites[0], analysis, free)
    if suites:
        parts = (f"with {suite.label}, {_in_short(suite, analysis.baseline)}" for suite in suites)
        return [
            f"The settings are tested apart, on test {METRICS[analysis.metric]} over the data sets "
            "(Wilcoxon signed-rank tests, with Holm's correction over all of them).",
            f"W{'; '.join(parts)[1:]}.",
        ]
    return [
        f"No overall winner is named: no two different data sets compare a method with "
        f"{analysis.baseline} under one setting, and results on different data are never pooled.",
        _one_at_a_time(free, analysis.baseline),
    ]


def _uncompared(analysis: Analysis, free: list[Comparison]) -> list[str]:
    name = METRICS[analysis.metric]
    methods = list(dict.fromkeys(method for each in free for method in each.estimates))
    if len(methods) > 1:
        return [
            f"No winner is named: no method has a result beside the baseline, {analysis.baseline}, "
            "on the same data, settings and seed.",
            f"Sweep it too, or set --baseline to one of {listing(methods)}.",
        ]
    estimates = [each.estimates[methods[0]] for each in free]
    values = [estimate.value for estimate in estimates if not math.isnan(estimate.value)]
    if len(free) > 1 and values:
        result = f"runs from {number(min(values))} to {number(max(values))}"
    else:
        interval = span(estimates[0])
        result = f"is {number(estimates[0].value)}" + (interval and f" (95% interval {interval})")
    where = listing((each.case.label for each in free), 3)
    sentences = [
        f"On {where}, the test {name} of {methods[0]} {result}.",
        "No other method has a result, so there is nothing to compare it with.",
    ]
    if any(each.case.is_optimistic for each in free):
        sentences.append("Without folds, runs were chosen on the test set, so this is optimistic.")
    return sentences


def _on_one_set(comparison: Comparison, baseline: str) -> list[str]:
    case, metric, contrasts = comparison.case, comparison.metric, comparison.contrasts
    if case.is_optimistic:
        return [_OPTIMISTIC, _ADD_FOLDS]
    if comparison.has_few_rows:
        rows = count(min(filter(None, comparison.class_sizes)), "test row")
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
    head = f"On {case.label}, {_verdicts(contrasts, baseline)} in test {METRICS[metric]} ({test})."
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
    sets = count(suite.sets, "data set") + (suite.label and f" with {suite.label}")
    if suite.sets < suite.sets_needed:
        return [
            f"No winner is named: {sets} are too few to reach significance.",
            f"With {count(len(duels), 'method')} against {baseline}, the signed-rank test needs at "
            f"least {suite.sets_needed}, even for a method that wins on every one.",
            _one_at_a_time(free, baseline),
        ]
    test = "Wilcoxon signed-rank test" + " with Holm's correction" * (len(duels) > 1)
    head = f"Over {sets}, {_verdicts(duels, baseline)} in test {METRICS[metric]} ({test})."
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
    return _verdicts(suite.duels, baseline)


def _verdicts(results: Mapping[str, Contrast | Duel], baseline: str) -> str:
    better, worse = (
        [method for method, each in results.items() if each.verdict == verdict]
        for verdict in ("better", "worse")
    )
    if not better and not worse:
        return f"no method is distinguishable from {baseline}"
    verb = "beat" if len(better) > 1 else "beats"
    clause = f"{listing(better) or 'no method'} {verb} {baseline}"
    if worse:
        clause += f", and {listing(worse)} {'are' if len(worse) > 1 else 'is'} worse than it,"
    return clause


def _gain(top: str, size: str, better: list[str]) -> str:
    if len(better) == 1:
        return f"The difference is {size}."
    return f"The largest difference is {top}'s, {size}, but the test does not rank the winners."


def _threshold(cases: Iterable[Case], method: str, baseline: str, metric: str) -> list[str]:
    """Whether the ranking of the rows improved, or just the place where it is cut."""
    if metric in OF_SCORES:
        return []
    changes = defaultdict(list)
    for case in cases:
        ours, theirs = case.entries[method], case.entries[baseline]
        seeds = [seed for seed in ours.chosen if seed in theirs.chosen]
        for name in (metric, "roc_auc", "average_precision"):
            changes[name].append(
                ours.mean(f"test/{name}", seeds) - theirs.mean(f"test/{name}", seeds)
            )
    gain, auc, precision = map(fmean, changes.values())
    if math.isnan(auc):
        return []
    sentence = (
        f"Its ROC AUC differs by {number(auc, signed=True)} and its average precision by "
        f"{number(precision, signed=True)}"
    )
    if max(auc, precision) < abs(gain) / 2:
        sentence += ", which suggests that the gain comes mostly from where the threshold falls"
    return [f"{sentence}."]


def _one_at_a_time(free: list[Comparison], baseline: str) -> str:
    compared = [each for each in free if each.contrasts]
    won = sum(any(c.verdict == "better" for c in each.contrasts.values()) for each in compared)
    return (
        f"Taken one at a time, {won or 'none'} of the {len(compared)} comparisons below "
        f"{'show' if won > 1 else 'shows'} some method ahead of {baseline}."
    )


def _bounded(comparisons: Sequence[Comparison]) -> list[str]:
    kept: dict[str, list[bool]] = defaultdict(list)
    recalls = defaultdict(list)
    everywhere = set.intersection(*(set(each.estimates) for each in comparisons))
    for each in comparisons:
        for method, estimate in each.estimates.items():
            runs = each.case.entries[method].chosen.values()
            kept[method] += [
                run.metrics["test/fpr"] <= float(run.params["max_fpr"]) for run in runs
            ]
            if method in everywhere:
                recalls[method].append(estimate.value)
    held = listing(f"{sum(each)} of {len(each)} for {method}" for method, each in kept.items())
    sentences = [f"Of the chosen runs, those within their bound on the test FPR are {held}."]
    if recalls:
        means = listing(f"{number(fmean(each))} for {method}" for method, each in recalls.items())
        sentences.append(f"Mean test recall is {means}.")
    if any(each.case.is_optimistic for each in comparisons):
        return [
            *sentences,
            "Without folds, they were chosen on the test set, so this is optimistic.",
        ]
    return [*sentences, "No winner is named, because recall can be bought by passing the bound."]


def _published(analysis: Analysis) -> list[str]:
    rows = analysis.published
    met = {row.label: all(row.is_met_by(r.metrics) for r in runs) for row, runs in rows if runs}
    same = [label for label, is_same in met.items() if is_same]
    sentences = [
        f"Of the article's {len(rows)} results, {len(met)} {'were' if len(met) > 1 else 'was'} run "
        f"again, and {len(same) or 'none'} came out the same in all {DIGITS} printed digits"
        + (f": {listing(same)}." if same else ".")
    ]
    if len(same) < len(met):
        sentences.append("What is known of each difference is given beside the article's figures.")
    return [*sentences, "These are the article's fixed settings, so no winner is named."]
