"""A recommendation in plain sentences: what to use, what it gains, how surely, at what price."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from smolab.metrics.bootstrap import THRESHOLD_FREE_METRICS
from smolab.metrics.probabilities import PROBABILITY_METRICS
from smolab.metrics.statistics import DIGITS, quantile
from smolab.pipeline.analysis.benchmark import PairedTest
from smolab.pipeline.analysis.comparison import (
    WITHOUT_CHANCE,
    Chance,
    Comparison,
    Difference,
    Estimate,
)
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.glossary import describe
from smolab.pipeline.analysis.metrics import AREAS, IDEALS, METRICS, gain, merit, number
from smolab.pipeline.analysis.recommendation import Recommendation, resolution
from smolab.pipeline.analysis.selection import MethodRuns, Scenario
from smolab.pipeline.core.words import count, listing

OPTIMISTIC = (
    "No winner is named: without folds the runs were chosen on the test set, which is optimistic, "
    "and most so for the method with the largest grid.",
    "Sweep again with cv=5 for a fair comparison.",
)
HEAVY_ROW = 0.1
"""The share of its class from which a repeated row is pointed out."""
MOST_CLASSES = 12


def advise(pick: Recommendation, comparison: Comparison, finding: Finding) -> list[str]:
    """Return the claim, then what was left out of it, and then the evidence."""
    if pick.method:
        claim, *evidence = _for_method(pick, pick.method, comparison, finding)
    elif comparison.chance:
        claim, *evidence = _for_none(pick, comparison, comparison.chance)
    elif comparison.scenario.is_optimistic and len(comparison.estimates) > 1:
        claim, *evidence = OPTIMISTIC
    elif comparison.scenario.is_optimistic and comparison.estimates:
        ((method, own),) = comparison.estimates.items()
        evidence = [OPTIMISTIC[1]]
        claim = (
            f"On {pick.scenario.label}, the test {METRICS[finding.metric]} of {method} is "
            f"{_figure(finding.metric, own)}, which is optimistic: without folds, runs were chosen "
            "on the test set."
        )
    else:
        claim, evidence = f"On {pick.scenario.label}, no method can be tested.", []
    doubts = [*left_out(finding, [comparison]), *_gaps(comparison, finding)]
    return [claim, *doubts, *evidence, *_low_rank(comparison.scenario)]


def left_out(finding: Finding, comparisons: list[Comparison]) -> list[str]:
    """Return a sentence that counts the runs which gave no result, if there are any."""
    finished = {run for each in comparisons for run in each.scenario.runs}
    unfinished = {run for each in comparisons for run in finding.unfinished_in(each)}
    causes = Counter("did not converge" for run in finished if not run.converged)
    causes.update(
        sorted("failed" if r.status == "FAILED" else "did not finish" for r in unfinished)
    )
    if not causes:
        return []
    tally = listing(f"{times:,} {cause}" for cause, times in causes.items())
    total = count(len(finished) + len(unfinished), "run")
    return [f"Of {total}, {tally}; with all of them the finding might be another."]


def absent_baseline(finding: Finding, comparisons: list[Comparison]) -> str:
    """Say why no method is compared with the baseline."""
    opening = f"Nothing is compared with the baseline, {finding.baseline}"
    advice = f"set --baseline to one of {listing(m for c in comparisons for m in c.estimates)}"
    causes = (finding.without_result(each).get(finding.baseline) for each in comparisons)
    if cause := next(filter(None, causes), None):
        return f"{opening}, whose runs {cause}: mend that, or {advice}."
    lack = "which was not run on the same data, settings and seeds"
    return f"{opening}, {lack}: sweep it too, or {advice}."


def verdicts(
    results: Mapping[str, Difference | PairedTest],
    scenarios: list[Scenario],
    baseline: str,
    test: str = "",
) -> str:
    """Say who beats whom, and where an unequal grid could explain it."""
    better = listing(method for method, each in results.items() if each.verdict == "better")
    worse = listing(method for method, each in results.items() if each.verdict == "worse")
    if not better and not worse:
        return f"no method is distinguishable from {baseline}{test}"
    text = f"{baseline} is beaten by {better or 'no method'}"
    text += f", and itself beats {worse}{test}" if worse else test
    unequal = listing(
        method
        for method, result in results.items()
        for methods in (each.methods for each in scenarios)
        if result.verdict
        and {method, baseline} <= methods.keys()
        and methods[method].has_other_grid(methods[baseline])
    )
    if unequal:
        text += f", though {baseline} was not tuned on the same grid as {unequal}"
    return text


def _low_rank(scenario: Scenario) -> Iterator[str]:
    if rank := scenario.setting.get("solver.rank"):
        yield (
            f"The SVM's kernel is approximated at rank {rank}. A higher solver.rank, or null for "
            "the exact kernel, is slower and may score higher."
        )


def _gaps(comparison: Comparison, finding: Finding) -> list[str]:
    """Return a sentence on the methods that have no result, or not a whole one."""
    scenario, metric = comparison.scenario, comparison.metric
    gaps = dict.fromkeys(finding.without_result(comparison), "no result")
    for method, estimate in comparison.estimates.items():
        chosen = scenario.methods[method].chosen
        if metric in PROBABILITY_METRICS and any(
            "test/brier" not in r.metrics for r in chosen.values()
        ):
            gaps[method] = "no probabilities"
        elif not math.isfinite(estimate.value):
            gaps[method] = f"an undefined {METRICS[metric]}"
        elif any(run in comparison.lost for run in chosen.values()):
            gaps[method] = "no interval, as the scores are lost"
        elif len(chosen) < len(scenario.seeds):
            gaps[method] = f"a result on only {len(chosen)} of {len(scenario.seeds)} seeds"
    parts = []
    for gap in dict.fromkeys(gaps.values()):
        methods = [method for method in gaps if gaps[method] == gap]
        parts.append(f"{listing(methods)} {'has' if len(methods) == 1 else 'have'} {gap}")
    return [f"Among the methods, {'; '.join(parts)}."] if parts else []


def _for_none(pick: Recommendation, comparison: Comparison, chance: Chance) -> Iterator[str]:
    scenario, metric = pick.scenario, chance.metric
    yield f"On {scenario.label}, no method beats chance clearly, so none is recommended."
    values = {method: scenario.methods[method].mean(f"test/{metric}") for method in chance.leads}
    top = max(values, key=lambda method: merit(metric, values[method]))
    is_ahead = gain(metric, values[top] - chance.value) > 0
    yield (
        f"The best {METRICS[metric]} is {_size(metric, values[top])}, with {top}, "
        f"{_chance(comparison, chance)}{'; that lead may be luck' if is_ahead else ''}."
    )
    is_large = max(chance.leads.values()).gap > resolution(chance)
    lead = "such a lead" if is_large else f"a lead of {_size(metric, resolution(chance))}"
    yield from _too_few(pick, comparison, f"confirm {lead}")


def _for_method(
    pick: Recommendation, method: str, comparison: Comparison, finding: Finding
) -> Iterator[str]:
    scenario, metric, chance = pick.scenario, comparison.metric, comparison.chance
    assert pick.run
    assert chance
    own = scenario.methods[method]
    chosen = (
        f"{k}={v}" for k, v in pick.params.items() if any(r.params.get(k, v) != v for r in own.runs)
    )
    settings = f" ({listed})" if (listed := " ".join(chosen)) else ""
    yield f"On {scenario.label}, use {method}: {describe(pick.run.params)}{settings}."
    against = f", {_chance(comparison, chance)}" if chance.metric == metric else ""
    name = "cost" if metric == "expected_cost" else METRICS[metric]
    figure = _figure(metric, pick.expected)
    yield f"On {_new_rows(scenario.setting)}, expect its {name} to be about {figure}{against}."
    if chance.metric != metric and metric not in WITHOUT_CHANCE:
        floor = number(chance.floor)
        yield f"Chance is beaten clearly in ROC AUC, but not in {name}, where it gives {floor}."
    if "dataset.positive" not in scenario.setting:
        yield _recalls(own)
    if len(comparison.estimates) == 1:
        yield "No other method has a result, so there is nothing to compare it with."
        return
    if comparison.differences:
        yield from _against_baseline(pick, method, comparison, finding.baseline)
    else:
        yield absent_baseline(finding, [comparison])
    yield from _against_svm(pick, comparison)
    if rivals := [each for each in pick.best_set if each != method]:
        loss = _size(metric, pick.max_loss[method])
        opening, whichever = ("This", "It") if len(rivals) == 1 else ("These", "The best of them")
        yield f"{opening} may be as good: {listing(rivals)}."
        if loss != _size(metric, 0):
            yield f"{whichever} could be ahead by {loss} at most."
    elif len(comparison.leads) > 1:
        yield "None of the other methods that were tested is likely to be the best."
    within = _size(metric, resolution(chance))
    yield from _too_few(pick, comparison, f"tell these methods apart to within {within}")


def _recalls(own: MethodRuns) -> str:
    """Name the classes that are found least first, since a mean hides them."""
    found = sorted((value, label) for label, value in own.recalls.items() if not math.isnan(value))
    parts = (f"{number(value)} for {label!r}" for value, label in found)
    return f"Its recall on the test rows is {listing(parts, MOST_CLASSES)}."


def _against_baseline(
    pick: Recommendation, method: str, comparison: Comparison, baseline: str
) -> Iterator[str]:
    scenario, metric, difference = pick.scenario, comparison.metric, pick.gain
    results = comparison.differences
    if any(each.verdict for each in results.values()):
        yield f"The baseline {verdicts(results, [scenario], baseline)}."
    elif method == baseline and comparison.tested:
        yield "It is the baseline, and no method is distinguishable from it."
    if difference is None or math.isnan(difference.p):
        return
    whom = baseline if difference.verdict else f"the baseline {baseline}"
    if not round(gained := gain(metric, difference.value), DIGITS):
        yield f"It does just as well as {whom}."
        return
    sign = math.copysign(1, difference.value)
    size = _figure(
        metric, Estimate(abs(gained), *sorted([sign * difference.low, sign * difference.high]))
    )
    verb = "loses" if gained < 0 else "saves" if metric == "expected_cost" else "gains"
    ideal = f" in nearness to {IDEALS[metric]:g}" if metric in IDEALS else ""
    doubt = "" if difference.verdict else ", which may be luck"
    yield f"Against {whom}, {method} {verb} {size}{ideal}{doubt}."
    if pick.prices:
        changes = (
            f"{METRICS[each.metric]} goes from {number(each.baseline)} to {number(each.value)}"
            for each in pick.prices
        )
        yield f"The price is that {listing(changes)}."
    if difference.verdict == "better" and metric not in THRESHOLD_FREE_METRICS:
        own, base = scenario.methods[method], scenario.methods[baseline]
        if all(own.difference(base, area) == 0 for area in AREAS):
            yield "That gain is the threshold's alone: ROC AUC and average precision do not move."


def _against_svm(pick: Recommendation, comparison: Comparison) -> Iterator[str]:
    """Say how the SVM fares, where another learner is recommended."""
    leads = comparison.leads[str(pick.method)]
    svms = {m for m in comparison.leads if pick.scenario.methods[m].learner[0] == "svm"}
    if not svms or not leads.keys() >= svms:
        return
    nearest = min(sorted(svms), key=leads.__getitem__)
    size = _size(comparison.metric, leads[nearest].gap)
    z = quantile(2 * (len(comparison.leads) - 1))  # as for a verdict
    if all(leads[each].gap > z * leads[each].error for each in svms):
        yield f"Another learner beats the SVM here: its best method, {nearest}, is {size} behind."
    elif leads[nearest].gap > 0:
        yield f"It is not an SVM: the best SVM, {nearest}, is {size} behind, which may be luck."


def _new_rows(setting: dict[str, str]) -> str:
    """Return the rows that the test rows stand for."""
    keys = {"dataset.group": "new", "dataset.time": "later"}
    kinds = [f"{kind} values of {setting[key]!r}" for key, kind in keys.items() if key in setting]
    return " and ".join(kinds) or "new rows"


def _too_few(pick: Recommendation, comparison: Comparison, aim: str) -> Iterator[str]:
    if needed := pick.positives_needed:
        rows = "test positives" if len(comparison.class_sizes) == 2 else "rows of the rarest class"
        yield f"To {aim} would take about {needed:,} {rows}, in place of {comparison.positives:,}."
    if comparison.unit == "distinct row" and comparison.largest_unit >= HEAVY_ROW:
        yield (
            f"The copies of one row are {comparison.largest_unit:.0%} of their class. They count "
            "as one case, which widens the intervals. If they are separate cases, add "
            "duplicates=keep."
        )


def _chance(comparison: Comparison, chance: Chance) -> str:
    if chance.metric != "expected_cost":
        return f"where chance gives {number(chance.value)}"
    metric_options, (negatives, positives) = (
        comparison.scenario.metric_options,
        [*comparison.class_sizes, 0][:2],
    )
    none, every = (
        amount(chance.metric, (price or 0) * rows / (negatives + positives))
        for price, rows in (
            (metric_options.cost_fn, positives),
            (metric_options.cost_fp, negatives),
        )
    )
    return f"where flagging no row costs {none} and flagging all {every}"


def _figure(metric: str, estimate: Estimate) -> str:
    """Return text such as `957 per 1,000 rows (95% interval 702 to 1,212)`."""
    ends = f"{amount(metric, estimate.low)} to {amount(metric, estimate.high)}"
    interval = "" if math.isnan(estimate.low) else f" (95% interval {ends})"
    return _size(metric, estimate.value) + interval


def _size(metric: str, value: float) -> str:
    return amount(metric, value) + (" per 1,000 rows" if metric == "expected_cost" else "")


def amount(metric: str, value: float) -> str:
    """Return a value as text. A cost is that of 1,000 rows."""
    if metric != "expected_cost" or math.isnan(value):
        return number(value)
    cost = 1000 * value
    text = (
        f"{cost:,.0f}"
        if abs(cost) >= 100
        else np.format_float_positional(cost, 3, fractional=False, trim="-")
    )
    return text.replace("-", "\N{MINUS SIGN}")
