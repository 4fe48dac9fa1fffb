"""What an experiment shows: one value, which the terminal, the page and Python all present."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from smolab.metrics.bootstrap import THRESHOLD_FREE_METRICS
from smolab.metrics.probabilities import PROBABILITY_METRICS
from smolab.metrics.statistics import DIGITS, quantile
from smolab.pipeline.analysis.benchmark import (
    Benchmark,
    PairedTest,
    Survey,
    benchmarks_of,
    mean_difference,
    surveys_of,
)
from smolab.pipeline.analysis.comparison import (
    WITHOUT_CHANCE,
    Chance,
    Comparison,
    Difference,
    Estimate,
    ReadScores,
    compare,
)
from smolab.pipeline.analysis.glossary import describe
from smolab.pipeline.analysis.metrics import (
    AREAS,
    IDEALS,
    METRICS,
    NEEDS,
    check_metric,
    gain,
    merit,
    number,
    with_balanced_accuracy,
)
from smolab.pipeline.analysis.published import (
    PRINTED_DIGITS,
    Replication,
    find_repeats,
    published_rows,
)
from smolab.pipeline.analysis.recommendation import Recommendation, recommend, resolution
from smolab.pipeline.analysis.selection import (
    DATA_TAGS,
    MethodRuns,
    Scenario,
    full_params,
    keeps_bound,
    naturally,
    scenarios_of,
)
from smolab.pipeline.core.dataset import Risk
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.runs import FINAL_OF, Run, newest_finished
from smolab.pipeline.core.words import capital, count, hint, listing
from smolab.pipeline.model.registry import SAMPLERS
from smolab.pipeline.model.spec import unweighted_equivalent

MOST_RISKS = 12
"""More than this, over several data sets, are shown as a line for each kind."""


@dataclass(frozen=True)
class Caveat:
    """A warning: something that should make a reader trust a number less."""

    title: str
    advice: str
    items: list[tuple[str, str]]
    """What it concerns, each with a run id or with an empty text."""


@dataclass(frozen=True)
class Importance:
    """By how much the metric gets worse on held-out rows when a column is shuffled."""

    column: str
    importance: float
    low: float
    high: float


@dataclass(frozen=True)
class Final:
    """A recommendation, refitted on all rows."""

    run_id: str
    """Empty where there is no store."""
    method: str
    run_ids: list[str]
    """Those of the recommendation."""
    importance: list[Importance]
    """The largest first."""
    notes: list[str]
    flag_rate: float | None = None
    """The share of rows that it flags, by cross-validation. None without a positive class."""
    tested_flag_rate: float | None = None
    """The share of their test rows that the tested runs flagged."""


@dataclass(frozen=True, repr=False)
class Finding:
    name: str
    metric: str
    baseline: str
    runs: list[Run]
    """The newest finished run of each point."""
    unfinished: list[Run]
    """The last attempt at each point that never finished."""
    methods: list[str]
    comparisons: list[Comparison]
    benchmarks: list[Benchmark]
    published: list[Replication]
    """The runs that repeat the 2011 article; none in another experiment."""
    recommendations: list[Recommendation] = field(default_factory=list)
    """One for each of the `unbounded` comparisons, in their order."""
    sentences: list[str] = field(default_factory=list)
    warnings: list[Caveat] = field(default_factory=list)
    description: str = ""
    """What the study is for, in its author's words."""
    finals: list[Final] = field(default_factory=list)
    surveys: dict[Benchmark, Survey] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Finding of {self.name}: {' '.join(self.sentences)}>"

    @property
    def unbounded(self) -> list[Comparison]:
        """The comparisons without a bound on the FPR."""
        return [each for each in self.comparisons if each.scenario.bound is None]

    @property
    def bounded(self) -> list[Comparison]:
        return [each for each in self.comparisons if each.scenario.bound is not None]

    def recommendation_for(self, comparison: Comparison) -> Recommendation:
        """Return a comparison's recommendation. One under a bound names no method."""
        own = (each for each in self.recommendations if each.scenario is comparison.scenario)
        return next(own, Recommendation(comparison.scenario))

    def final_for(self, comparison: Comparison) -> Final | None:
        """Return the model that `compare` made of a comparison's recommendation, if it made one."""
        run_ids = self.recommendation_for(comparison).run_ids
        return next((each for each in reversed(self.finals) if each.run_ids == run_ids), None)

    def without_result(self, comparison: Comparison) -> dict[str, str]:
        """Return the methods that were tried there and have no result, each with the cause."""
        methods = comparison.scenario.methods
        causes = {method: "did not converge" for method, own in methods.items() if not own.chosen}
        finished = {run.params["method"] for run in comparison.scenario.runs}
        for run in self.unfinished_in(comparison):
            if (method := run.params.get("method")) and method not in finished:
                causes[method] = "failed" if run.status == "FAILED" else "did not finish"
        return causes

    def unfinished_in(self, comparison: Comparison) -> list[Run]:
        """Return the unfinished runs that would have taken part, as far as their params tell."""
        setting = comparison.scenario.setting
        return [
            run
            for run in self.unfinished
            if all(run.params.get(key, value) == value for key, value in setting.items())
            and ("max_fpr" in run.params) == ("max_fpr" in setting)
        ]

    @property
    def risks(self) -> list[tuple[str, Risk]]:
        """What could make the results wrong, each with the label of the data that it is in."""
        scenarios = (each.scenario for each in self.comparisons)
        return list(dict.fromkeys((each.label, risk) for each in scenarios for risk in each.risks))

    @property
    def risk_lines(self) -> list[str]:
        """The risks as they are shown beside the sentences. One in many places is shown once."""
        places = defaultdict(list)
        for label, risk in self.risks:
            places[risk].append(label)
        if len(places) > MOST_RISKS and len(self.comparisons) > 1:
            codes = defaultdict(list)
            for label, risk in self.risks:
                codes[risk.code].append(label)
            return [
                f"Risk {code} in {listing(labels, 4)}: finding.json has each one's message."
                for code, labels in codes.items()
            ]
        return [
            f"Risk {risk.code} in {listing(labels, 4)}: {risk.message}"
            for risk, labels in places.items()
        ]

    @property
    def chosen(self) -> set[Run]:
        return {run for each in self.comparisons for run in each.scenario.chosen}

    @property
    def is_svm_only(self) -> bool:
        return all(full_params(run)["learner"] == "svm" for run in self.runs)


ENOUGH_SEEDS = 3
ENOUGH_ROWS = 6
EARLIER = "Earlier studies"
ADVICE = {
    "Failed": "These runs are in no table. The same sweep tries them again.",
    "Not finished": "These runs were cut short, or are still being logged.",
    "Missing results": "A difference or a rank uses only the data sets and seeds that its methods "
    "share.",
    "Unequal grids": "A difference may come from {tuned}, and not from the method. Sweep every "
    "method over the same values.",
    "Best on the edge of the grid": "A wider grid may do better. Ties also end here, as they go to "
    "the smaller C and gamma.",
    "No folds": "Where a method has several runs, the best was chosen on the test set, which is "
    "optimistic and names no winner. Add cv=5.",
    "Few test rows": f"The intervals were checked from {ENOUGH_ROWS} test rows or groups in a "
    "class up. With fewer they are wide, but may still miss more often than they should.",
    "Few seeds": "One split is a noisy ground for ranking methods. Add seed=0,1,2.",
    "Counted once": "These share their rows with another entry, and are left out of the tests over "
    "data sets.",
    "Scores lost": "scores.npz is missing or damaged, so these runs have no interval and no curve. "
    "If the store was moved, its mlruns folder must lie beside the database. Otherwise the "
    "same sweep trains them again (on a server, with force=true).",
}
"""By title, in the order in which they are shown."""

Item = tuple[str, str, str]
"""A title, what it concerns, and a run id or an empty text."""


def caveats(finding: Finding) -> list[Caveat]:
    """Return the warnings: on unfinished runs, then the runs' own, then on the comparisons."""
    items = defaultdict(list)
    for check in (_missing_results, _grids, _weak_evidence):
        for title, text, run_id in dict.fromkeys(check(finding)):
            items[title].append((text, run_id))
    tuned = "the kernel, gamma or C" if finding.is_svm_only else "the learner's parameters"
    found = [Caveat(title, ADVICE[title].format(tuned=tuned), items[title]) for title in ADVICE]
    return [each for each in (*found[:2], *_logged_warnings(finding), *found[2:]) if each.items]


def on_earlier_studies(runs: Sequence[Run]) -> Caveat:
    """Return the warning that these runs are left out, with the commands that made them."""
    commands = defaultdict(list)
    for run in runs:
        commands[run.tags.get("command", "")].append(run)
    advice = (
        f"This is the latest study. It leaves out {count(len(runs), 'run')} of earlier ones, which "
        "had other data, splits, prices, methods or code. `smolab report --all` shows those too."
    )
    items = [(f"{count(len(own), 'run')} of {by}", own[0].run_id) for by, own in commands.items()]
    return Caveat(EARLIER, advice, items)


def _logged_warnings(finding: Finding) -> Iterator[Caveat]:
    """Yield one caveat for warnings that differ only in their numbers, named by the first."""
    chosen, alike = finding.chosen, defaultdict(list)
    for run in sorted(finding.runs, key=lambda run: run not in chosen):
        for warning in run.warnings:
            alike[re.sub(r"\d+", "", warning)].append((run, warning))
    for _, group in sorted(alike.items()):
        first, items = group[0][1], []
        for run, warning in group:
            name = f"{run.name} (chosen)" if run in chosen else run.name
            items.append((name if warning == first else f"{name}: {warning}", run.run_id))
        title, _, detail = first.partition(": ")
        among = sum(run in chosen for run, _ in group)
        tally = f"{among or 'None'} of these {'are' if among > 1 else 'is'} chosen."
        yield Caveat(capital(title), f"{capital(detail)}. {tally}" if detail else tally, items)


def _missing_results(finding: Finding) -> Iterator[Item]:
    for run in finding.unfinished:
        if run.status == "FAILED":
            yield "Failed", f"{run.name}: {run.tags.get('error', '')}", run.run_id
        else:
            yield "Not finished", run.name, run.run_id
    for scenario in (each.scenario for each in finding.comparisons):
        peers = finding.unbounded if scenario.bound is None else finding.bounded
        elsewhere = {m for peer in peers for m in peer.scenario.methods} - scenario.methods.keys()
        if absent := listing(method for method in finding.methods if method in elsewhere):
            yield "Missing results", f"{scenario.label}: no run of {absent}", ""
        seeds = {seed for own in scenario.methods.values() for seed in own.candidates}
        for method, own in scenario.methods.items():
            if lacking := sorted(seeds - own.chosen.keys()):
                on = f"{'seeds' if len(lacking) > 1 else 'seed'} {listing(map(str, lacking))}"
                text = f"{scenario.label}: no converged run of {method} on {on}"
                yield "Missing results", text, ""


def _grids(finding: Finding) -> Iterator[Item]:
    for scenario in (each.scenario for each in finding.comparisons):
        label, methods = scenario.label, scenario.methods
        # A learner's methods are held to the baseline if it is one of them, or else to the first.
        references: dict[tuple, str] = {}
        for method in sorted(methods, key=lambda method: method != finding.baseline):
            references.setdefault(methods[method].learner, method)
        for first in references.values():
            if odd := [m for m, own in methods.items() if own.has_other_grid(methods[first])]:
                yield "Unequal grids", f"{label}: {listing(odd)} against {first}", ""
        for method, own in methods.items():
            for seed, run in own.chosen.items():
                params, edges = full_params(run), own.edges(seed).items()
                if ends := listing(f"{key}={params[key]} is the {end}" for key, end in edges):
                    who = f"{method}, seed {seed}" if "seed" in params else method
                    yield "Best on the edge of the grid", f"{label}, {who}: {ends}", run.run_id


def _weak_evidence(finding: Finding) -> Iterator[Item]:
    for each in finding.comparisons:
        label = each.scenario.label
        if not each.scenario.has_folds:
            yield "No folds", label, ""
        if 0 < each.rarest < ENOUGH_ROWS:
            yield "Few test rows", f"{label}: {count(each.rarest, each.unit)}", ""
        # Where no run has a seed, chance plays no part, and more seeds would add nothing.
        seeds = {run.params["seed"] for run in each.scenario.runs if "seed" in run.params}
        has_one_split = "dataset.time" in each.scenario.setting  # whatever the seed
        if len(each.estimates) > 1 and 0 < len(seeds) < ENOUGH_SEEDS and not has_one_split:
            yield "Few seeds", f"{label}: {count(len(seeds), 'seed')}", ""
        yield from (("Scores lost", run.name, run.run_id) for run in each.lost)
    for benchmark in finding.benchmarks:
        yield from (("Counted once", scenario.label, "") for scenario in benchmark.duplicates)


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
        yield from _gain_on_baseline(pick, method, comparison, finding.baseline)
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


def _gain_on_baseline(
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


def summarise(finding: Finding) -> list[str]:
    if not finding.published:
        return _on_methods(finding)
    if len(finding.published) < len(finding.runs):
        return _on_article(finding.published)[:1] + _on_methods(finding)
    return _on_article(finding.published)


def _on_article(repeats: list[Replication]) -> list[str]:
    labels = dict.fromkeys(each.row.label for each in repeats)
    differing = {each.row.label for each in repeats if each.note}
    same = [label for label in labels if label not in differing]
    ending = f": {listing(same)}." if same else "."
    sentences = [
        f"Of the {len(published_rows())} results in Leo Zhang's 2011 article on SMO, this repeats "
        f"{len(labels)}, and {len(same) or 'none'} came out the same in all {PRINTED_DIGITS} "
        f"printed digits{ending}"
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


def analyse(
    name: str,
    runs: Sequence[Run],
    scores: ReadScores,
    metric: str = "balanced_accuracy",
    baseline: str | None = None,
    description: str = "",
) -> Finding:
    """Return what an experiment shows. `runs` are all attempts at its points, oldest first.

    The tag `identity` tells a run's point, and a run without it is left out. The default baseline
    is plain, which need not have been run.
    """
    check_metric(metric)
    finished, unfinished = _latest(runs)
    _check_logged(metric, finished, name)
    scenarios = scenarios_of(_distinct_fits(finished), metric)
    scenarios.sort(key=lambda each: naturally(each.label))
    unbounded = [each for each in scenarios if each.bound is None]
    if baseline is not None:
        _check_baseline(baseline, unbounded, name)
    baseline = baseline or "plain"

    comparisons = []
    with progress_bar("Computing the intervals") as set_share:
        for scenario in scenarios:
            comparisons.append(compare(scenario, scores, metric, baseline))
            set_share(len(comparisons) / len(scenarios))
    benchmarks = benchmarks_of(unbounded, metric, baseline)

    examples = {m: own.runs[0] for each in scenarios for m, own in each.methods.items()}
    methods = sorted(examples, key=lambda method: _method_order(examples[method]))
    is_asked = any("experiment=published" in run.tags.get("command", "") for run in finished)
    repeats = find_repeats(finished) if is_asked or name == "published" else []
    facts = Finding(
        name, metric, baseline, finished, unfinished, methods, comparisons, benchmarks, repeats
    )
    picks = {each: recommend(each, baseline) for each in facts.unbounded}
    worded = [replace(pick, sentences=advise(pick, each, facts)) for each, pick in picks.items()]
    surveys = surveys_of(benchmarks, facts.unbounded, metric, baseline)
    facts = replace(facts, recommendations=worded, description=description, surveys=surveys)
    return replace(facts, sentences=summarise(facts), warnings=caveats(facts))


def _latest(runs: Sequence[Run]) -> tuple[list[Run], list[Run]]:
    """Return each point's run, finished or not, in an order that owes nothing to their times."""
    runs = [with_balanced_accuracy(run) for run in runs if FINAL_OF not in run.tags]
    newest = newest_finished(runs)
    attempts = {run.tags["identity"]: run for run in runs if "identity" in run.tags}
    # A run that was cut short on its way to a server may have a name and no params.
    latest = [run for _, run in sorted((attempts | newest).items())]
    latest.sort(key=lambda run: naturally(run.name))
    finished = [run for run in latest if run.status == "FINISHED"]
    finished.sort(key=lambda run: (run.params["dataset"], _method_order(run)))
    return finished, [run for run in latest if run.status != "FINISHED"]


def _distinct_fits(runs: list[Run]) -> list[Run]:
    """Leave out a `smote+cost` that is the same fit as a `smote`, which another command logged.

    The runs of smolab 0.1, which name no learner, report as they did.
    """

    def fit_of(run: Run, params: dict[str, str]) -> tuple:
        return frozenset(params.items()), *map(run.tags.get, DATA_TAGS)

    fits = {fit_of(run, run.params) for run in runs if "learner" in run.params}
    same = {run: unweighted_equivalent(run.params) for run in runs}
    return [run for run, params in same.items() if not params or fit_of(run, params) not in fits]


def _method_order(run: Run) -> tuple:
    """Return a sort key: the SVM first, and in each learner plain, costs, samplers, decisions."""
    params, known = full_params(run), list(SAMPLERS)
    learner, imbalance, decision = params["learner"], params["imbalance"], params["decision"]
    place = known.index(imbalance) if imbalance in known else len(known)
    return (
        (learner != "svm", "." in learner, learner, params.get("learner.source", "")),
        (decision != "sign", decision),
        (place, imbalance, params.get("imbalance.source", "")),
        "cost" in params["method"].split("+"),
        [float(params.get(key, 0)) for key in ("sampling_ratio", "delta", "min_recall")],
        (params["calibration"] != "none", params["calibration"]),
    )


def _check_logged(metric: str, runs: list[Run], name: str) -> None:
    if runs and not any(f"test/{metric}" in run.metrics for run in runs):
        keys = NEEDS.get(metric, "force=true")
        if metric not in PROBABILITY_METRICS and "dataset.positive" not in runs[0].params:
            keys = "one positive class, set by dataset.positive"
        raise UserError(f"No run of {name!r} has the metric {metric}. Sweep again with {keys}.")


def _check_baseline(baseline: str, scenarios: list[Scenario], name: str) -> None:
    methods = list(dict.fromkeys(method for each in scenarios for method in each.methods))
    if baseline in methods:
        return
    if "neyman" in baseline or not methods:
        advice = "Neyman-Pearson runs are held to their bound instead. Leave --baseline out."
    else:
        advice = hint(baseline, methods, "summary.csv of a report without --baseline names them.")
    raise UserError(
        f"The experiment {name!r} has no method {baseline!r} to be the baseline.\n{advice}"
    )
