"""The finding in a few plain sentences. A winner is named only where a test names it."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection

from smolab.metrics.bootstrap import THRESHOLD_FREE_METRICS
from smolab.pipeline.analysis.advice import OPTIMISTIC, absent_baseline, left_out, verdicts
from smolab.pipeline.analysis.benchmark import Benchmark, mean_difference
from smolab.pipeline.analysis.comparison import Comparison
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import AREAS, METRICS, gain, number
from smolab.pipeline.analysis.published import DIGITS, Repeat, published_rows
from smolab.pipeline.analysis.selection import Scenario, keeps_bound
from smolab.pipeline.analysis.survey import Survey
from smolab.pipeline.core.words import capital, count, listing


def summarise(finding: Finding) -> list[str]:
    if not finding.published:
        return _on_methods(finding)
    if len(finding.published) < len(finding.runs):
        return _on_article(finding.published)[:1] + _on_methods(finding)
    return _on_article(finding.published)


def _on_article(repeats: list[Repeat]) -> list[str]:
    labels = dict.fromkeys(each.row.label for each in repeats)
    differing = {each.row.label for each in repeats if each.note}
    same = [label for label in labels if label not in differing]
    ending = f": {listing(same)}." if same else "."
    sentences = [
        f"Of the {len(published_rows())} results in Leo Zhang's 2011 article on SMO, this repeats "
        f"{len(labels)}, and {len(same) or 'none'} came out the same in all {DIGITS} printed "
        f"digits{ending}"
    ]
    if differing:
        sentences.append("What is known of each difference is given beside the article's figures.")
    return [*sentences, "These are the article's fixed settings, so no winner is named."]


def _on_methods(finding: Finding) -> list[str]:
    unbounded = [each for each in finding.unbounded if each.estimates]
    bounded = [each for each in finding.bounded if each.estimates]
    if not unbounded and not bounded:
        what = "converged" if finding.runs else "finished"
        return [f"No run {what}, so there is nothing to compare.", "The warnings give the reasons."]
    if not unbounded:
        return _with_left_out(_under_bounds(bounded), finding, bounded)
    compared = [each for each in unbounded if each.differences]
    # A sweep that was run again with folds speaks for the earlier one without.
    fair = {each.scenario.dataset for each in compared if each.scenario.has_folds}
    compared = [c for c in compared if c.scenario.has_folds or c.scenario.dataset not in fair]
    if len(compared or unbounded) == 1:
        sentences = finding.recommendation_for((compared or unbounded)[0]).sentences
    elif compared:
        sentences = _with_left_out(_against_baseline(finding, compared), finding, finding.unbounded)
    else:
        sentences = _with_left_out(
            _without_baseline(finding, unbounded), finding, finding.unbounded
        )
    return sentences + _under_bounds(bounded)[:1] if bounded else sentences


def _with_left_out(sentences: list[str], finding: Finding, where: list[Comparison]) -> list[str]:
    return [sentences[0], *left_out(finding, where), *sentences[1:]]


def _without_baseline(finding: Finding, comparisons: list[Comparison]) -> list[str]:
    methods = list(dict.fromkeys(method for each in comparisons for method in each.estimates))
    if len(methods) > 1:
        return ["No overall winner is named.", absent_baseline(finding, comparisons)]
    estimates = [each.estimates[methods[0]] for each in comparisons]
    values = [estimate.value for estimate in estimates if not math.isnan(estimate.value)]
    result = (
        f"runs from {number(min(values))} to {number(max(values))}" if values else "is undefined"
    )
    where, name = listing((c.scenario.label for c in comparisons), 3), METRICS[finding.metric]
    return [
        f"On {where}, the test {name} of {methods[0]} {result}{_if_optimistic(comparisons)}.",
        "No other method has a result, so there is nothing to compare it with.",
    ]


def _under_bounds(comparisons: list[Comparison]) -> list[str]:
    kept: dict[str, list[bool]] = defaultdict(list)
    leads: Counter[str] = Counter()
    for each in comparisons:
        for method in each.estimates:
            kept[method] += map(keeps_bound, each.scenario.methods[method].chosen.values())
        # Recalls on other data, or under another bound, are never averaged; leads can be counted.
        within = {m: recall.value for m, recall in each.estimates.items() if each.keeps_bound(m)}
        leads.update(m for m in within if math.isclose(within[m], max(within.values())))
    held = listing(f"{sum(each)} of {len(each)} with {method}" for method, each in kept.items())
    caveat = _if_optimistic(comparisons)
    sentences = [f"Of the chosen runs, {held} keep their test FPR within the bound{caveat}."]
    if len(comparisons) == 1:
        recalls = (f"{number(e.value)} for {m}" for m, e in comparisons[0].estimates.items())
        sentences.append(f"Test recall is {listing(recalls)}.")
    elif leads:
        tally = listing(f"{method} in {times}" for method, times in leads.most_common())
        sentences.append(
            f"Of {len(comparisons)} comparisons, the highest recall with a mean FPR within the "
            f"bound goes, alone or tied, to {tally}."
        )
    return [*sentences, "No winner is named, because recall can be bought by exceeding the bound."]


def _if_optimistic(comparisons: list[Comparison]) -> str:
    if any(each.scenario.is_optimistic for each in comparisons):
        return ", which is optimistic: without folds, runs were chosen on the test set"
    return ""


def _against_baseline(finding: Finding, compared: list[Comparison]) -> list[str]:
    scenarios = {each.scenario for each in compared}
    benchmarks = [b for b in finding.benchmarks if b.sets > 1 and scenarios & set(b.scenarios)]
    if len(benchmarks) == 1:
        return _on_many_sets(benchmarks[0], finding, compared)
    if benchmarks:
        parts = (f"with {each.label}, {_in_short(each, finding.baseline)}" for each in benchmarks)
        return [
            f"The settings are tested apart, on test {METRICS[finding.metric]} over the data sets "
            "(with 95% intervals that hold together over all of them).",
            f"{capital('; '.join(parts))}.",
        ]
    return [
        f"No overall winner is named: no two different data sets compare a method with "
        f"{finding.baseline} under one setting, and results on different data are never pooled.",
        _one_at_a_time(compared, finding.baseline),
    ]


def _on_many_sets(benchmark: Benchmark, finding: Finding, compared: list[Comparison]) -> list[str]:
    metric, baseline, tests = finding.metric, finding.baseline, benchmark.tests
    if benchmark.is_optimistic:
        return list(OPTIMISTIC)
    if benchmark.sources < benchmark.sources_needed:
        return [
            f"No winner is named: {benchmark.extent} are too few to reach significance.",
            f"With {count(benchmark.family_size, 'comparison')} against {baseline}, it takes at "
            f"least {benchmark.sources_needed} unrelated ones, even for a method that wins on "
            "every one.",
            _one_at_a_time(compared, baseline),
        ]
    if not benchmark.has_intervals:
        return [
            f"No winner is named: the test {METRICS[metric]} is undefined on too many data sets.",
            _one_at_a_time(compared, baseline),
        ]
    claim = _verdicts(benchmark, baseline, f" in test {METRICS[metric]}")
    sentences = [f"Over {benchmark.extent}, {claim}."]
    if better := [method for method, each in tests.items() if each.verdict == "better"]:
        top = max(better, key=lambda method: gain(metric, tests[method].mean.value))
        mean = tests[top].mean
        record = "better on {}, level on {} and worse on {}".format(*tests[top].record)
        if benchmark.sources < benchmark.sets:
            record += " of the sources"
        size = f"{number(mean.value, signed=True)} {mean.interval_text(signed=True)} on average"
        sentences.append(_gain(top, f"{size} ({record})", better))
        sentences += _cause(tests[top].differences, top, baseline, metric)
    else:
        sentences.append(_one_at_a_time(compared, baseline))
    return sentences + _on_survey(finding.surveys[benchmark], baseline)


def _verdicts(benchmark: Benchmark, baseline: str, ending: str = "") -> str:
    tests = {m: test for m, test in benchmark.tests.items() if not math.isnan(test.mean.low)}
    text = verdicts(tests, benchmark.scenarios, baseline, ending) if tests else ""
    untested = listing(method for method in benchmark.tests if method not in tests)
    return "; ".join(filter(None, [text, untested and f"{untested} cannot be tested"]))


def _on_survey(survey: Survey, baseline: str) -> list[str]:
    _, *others = survey.by_metric.items()
    sentences = [f"Tuned for {METRICS[m]}, {_verdicts(own, baseline)}." for m, own in others]
    clear = [
        f"the {trait} for {methods} in {METRICS[metric]}"
        for (metric, trait), slopes in survey.trends.items()
        if (methods := listing((m for m, slope in slopes.items() if slope.verdict), 4))
    ]
    if clear:
        sentences.append(f"The difference depends on {'; and on '.join(clear)}.")
    elif traits := dict.fromkeys(f"the {trait}" for _, trait in survey.trends):
        sentences.append(f"No difference clearly depends on {' or '.join(traits)}.")
    return sentences


def _in_short(benchmark: Benchmark, baseline: str) -> str:
    if benchmark.is_optimistic:
        return "runs were chosen on the test set, so no winner is named"
    if (sources := benchmark.sources) < (needed := benchmark.sources_needed):
        return f"too few data sets ({sources} of {needed} unrelated ones needed) to name a winner"
    return _verdicts(benchmark, baseline)


def _gain(top: str, size: str, better: list[str]) -> str:
    if len(better) == 1:
        return f"The difference is {size} for {top}."
    return f"The largest gain is {top}'s, {size}; the winners are not tested against each other."


def _cause(scenarios: Collection[Scenario], method: str, baseline: str, metric: str) -> list[str]:
    """Say whether the ranking of the rows improved, or just the place where it is cut."""
    auc, precision = (mean_difference(scenarios, method, baseline, area) for area in AREAS)
    if metric in THRESHOLD_FREE_METRICS or math.isnan(auc):
        return []
    if auc == precision == 0:
        return ["That gain is the threshold's alone: ROC AUC and average precision do not move."]
    sentence = (
        f"Its ROC AUC differs by {number(auc, signed=True)} and its average precision by "
        f"{number(precision, signed=True)}"
    )
    if max(auc, precision) < abs(mean_difference(scenarios, method, baseline, metric)) / 2:
        sentence += ", which suggests that the gain comes mostly from where the threshold falls"
    return [f"{sentence}."]


def _one_at_a_time(compared: list[Comparison], baseline: str) -> str:
    tested = [each for each in compared if each.tested]
    won = sum(any(d.verdict == "better" for d in each.differences.values()) for each in tested)
    if not tested:
        return "The results on each data set are below."
    if not won:
        which = "data set that can be tested" if len(tested) < len(compared) else "data set"
        return f"No {which} shows, on its own, a method clearly ahead of {baseline}."
    return (
        f"Tested one by one, with no correction for their number, {won} of "
        f"{count(len(tested), 'comparison')} put some method ahead of {baseline}."
    )
