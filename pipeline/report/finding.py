"""The finding, in two or three plain sentences."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from smolab.pipeline.core.words import listing
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.published import DIGITS
from smolab.pipeline.report.winners import against_baseline
from smolab.pipeline.report.within import Comparison
from smolab.pipeline.report.words import METRICS, number, span


def finding(analysis: Analysis) -> list[str]:
    repeats = [run for _, runs in analysis.published for run in runs]
    if not repeats:
        return _of_methods(analysis)
    sentences = _published(analysis)
    if len(repeats) < len(analysis.logged.finished):
        return sentences[:1] + _of_methods(analysis)[:2]
    return sentences


def _of_methods(analysis: Analysis) -> list[str]:
    free = [each for each in analysis.free if each.estimates]
    bounded = [each for each in analysis.bounded if each.estimates]
    if not free and not bounded:
        what = "converged" if analysis.logged.finished else "finished"
        return [f"No run {what}, so there is nothing to compare.", "The warnings give the reasons."]
    if not free:
        return _bounded(bounded)
    compared = [each for each in free if each.contrasts]
    sentences = against_baseline(analysis, compared) if compared else _uncompared(analysis, free)
    return (sentences[: 2 if compared else 1] + _bounded(bounded))[:3] if bounded else sentences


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
    return [
        f"On {where}, the test {name} of {methods[0]} {result}{_optimism(free)}.",
        "No other method has a result, so there is nothing to compare it with.",
    ]


def _bounded(comparisons: Sequence[Comparison]) -> list[str]:
    kept: dict[str, list[bool]] = defaultdict(list)
    for each in comparisons:
        for method in each.estimates:
            kept[method] += [run.keeps_bound for run in each.case.entries[method].chosen.values()]
    held = listing(f"{sum(each)} of {len(each)} with {method}" for method, each in kept.items())
    sentences = [
        f"Of the chosen runs, {held} keep their test FPR within the bound{_optimism(comparisons)}."
    ]
    if len(comparisons) == 1:
        recalls = comparisons[0].estimates.items()
        sentences.append(
            f"Test recall is {listing(f'{number(each.value)} for {m}' for m, each in recalls)}."
        )
    elif leads := Counter(method for each in comparisons for method in _leaders(each)):
        tally = listing(f"{method} in {times}" for method, times in leads.most_common())
        sentences.append(
            f"Of {len(comparisons)} comparisons, the highest recall with a mean FPR within the "
            f"bound goes, alone or tied, to {tally}."
        )
    return [*sentences, "No winner is named, because recall can be bought by exceeding the bound."]


def _leaders(comparison: Comparison) -> list[str]:
    """Recalls on other data, or under another bound, are never averaged; leads can be counted."""
    recalls = {m: e.value for m, e in comparison.estimates.items() if comparison.keeps_bound(m)}
    return [m for m, recall in recalls.items() if math.isclose(recall, max(recalls.values()))]


def _optimism(comparisons: Sequence[Comparison]) -> str:
    is_optimistic = any(each.case.is_optimistic for each in comparisons)
    return ", which is optimistic: without folds, runs were chosen on the test set" * is_optimistic


def _published(analysis: Analysis) -> list[str]:
    rows = analysis.published
    met = {row.label: all(row.is_met_by(r.metrics) for r in runs) for row, runs in rows if runs}
    same = [label for label, is_same in met.items() if is_same]
    sentences = [
        f"Of the {len(rows)} results in Leo Zhang's 2011 article on SMO, this repeats {len(met)}, "
        f"and {len(same) or 'none'} came out the same in all {DIGITS} printed digits"
        + (f": {listing(same)}." if same else ".")
    ]
    if len(same) < len(met):
        sentences.append("What is known of each difference is given beside the article's figures.")
    return [*sentences, "These are the article's fixed settings, so no winner is named."]
