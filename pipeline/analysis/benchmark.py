"""The comparison of the methods over several data sets. Those of one source count once."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

import numpy as np
from scipy import stats

from smolab.metrics import statistics
from smolab.pipeline.analysis.comparison import Comparison, Difference, Verdict
from smolab.pipeline.analysis.metrics import difference_of, gain, merit
from smolab.pipeline.analysis.selection import OF_LEARNER, OF_SAMPLER, Scenario, spelled
from smolab.pipeline.core.words import count

_UNDEFINED_LOSS = 1e100
"""More than any difference, and finite, so that within a source a win can make up for it."""


@dataclass(frozen=True)
class PairedTest:
    """One method against the baseline, on the data sets and seeds that both have."""

    differences: dict[Scenario, float]
    """NaN where either is undefined."""
    record: tuple[int, int, int]
    """The sources that it wins, ties and loses."""
    wilcoxon: statistics.SignedRanks
    mean: Difference
    """Over the sources. It has an interval only where they are enough, and the choice was fair."""
    p_holm: float = math.nan
    """Wilcoxon's."""

    @property
    def verdict(self) -> Verdict:
        return self.mean.verdict


@dataclass(frozen=True)
class MeanRanks:
    """Friedman's test, on the methods and data sets that make a table without gaps."""

    scenarios: list[Scenario]
    mean_ranks: dict[str, float]
    chi_square: float
    p: float
    critical_difference: float


@dataclass(frozen=True, eq=False)
class Benchmark:
    """Different data sets under one setting."""

    label: str
    """What tells it from the other benchmarks, such as `skew=10`."""
    scenarios: list[Scenario]
    duplicates: list[Scenario]
    """Left out, because their rows are those of a scenario that counts."""
    tests: dict[str, PairedTest]
    ranking: MeanRanks | None
    family_size: int = 1
    """How many tests the corrections span, with those of other benchmarks."""

    @property
    def sources_needed(self) -> int:
        return statistics.sets_needed(self.family_size)

    @property
    def sets(self) -> int:
        return max((len(test.differences) for test in self.tests.values()), default=0)

    @property
    def sources(self) -> int:
        return max((sum(test.record) for test in self.tests.values()), default=0)

    @property
    def has_intervals(self) -> bool:
        return any(not math.isnan(test.mean.low) for test in self.tests.values())

    @property
    def extent(self) -> str:
        """Text such as `7 data sets with skew=10`."""
        sets = max(self.tests.values(), key=lambda test: len(test.differences)).differences
        is_ragged = any(len(test.differences) < len(sets) for test in self.tests.values())
        text = f"up to {sets_text(sets)}" if is_ragged else sets_text(sets)
        return f"{text} with {self.label}" if self.label else text

    @property
    def is_optimistic(self) -> bool:
        return any(each.is_optimistic for each in self.scenarios)


def benchmarks_of(scenarios: Sequence[Scenario], metric: str, baseline: str) -> list[Benchmark]:
    """Return the benchmarks that have something to compare on two data sets or more."""
    found = []
    for label, members in _by_setting([s for s in scenarios if len(s.methods) > 1]).items():
        counted = _without_duplicates(members)
        duplicates = [each for each in members if each not in counted]
        tests = _paired_tests(counted, metric, baseline)
        benchmark = Benchmark(label, counted, duplicates, tests, _ranking(counted, metric))
        if benchmark.sets > 1 or benchmark.ranking:
            found.append(benchmark)
    # One that can name no winner is no chance of a false one, so it costs the others nothing.
    fair = [each for each in found if not each.is_optimistic]
    optimistic = [each for each in found if each.is_optimistic]
    return _corrected(fair, metric) + _corrected(optimistic, metric)


def sets_text(scenarios: Collection[Scenario]) -> str:
    """Return text such as `7 data sets`, or `7 data sets from 3 sources`."""
    sets, sources = count(len(scenarios), "data set"), len({each.source for each in scenarios})
    return f"{sets} from {count(sources, 'source')}" if sources < len(scenarios) else sets


def by_source(values: Mapping[Scenario, float]) -> list[float]:
    """Return each source's mean."""
    groups = defaultdict(list)
    for scenario, value in values.items():
        groups[scenario.source].append(value)
    return [fmean(own) for own in groups.values()]


def defined(values: Mapping[Scenario, float]) -> dict[Scenario, float]:
    return {scenario: value for scenario, value in values.items() if math.isfinite(value)}


def mean_difference(scenarios: Iterable[Scenario], method: str, other: str, metric: str) -> float:
    """Return the mean over sources of a method's test metric less the other's."""
    return _mean({s: s.methods[method].difference(s.methods[other], metric) for s in scenarios})


def student(metric: str, value: float, error: float, freedom: int, family: int) -> Difference:
    """Return one of a family of estimates, with Student's interval after Bonferroni's rule."""
    reach = float(stats.t.isf(statistics.LEVEL / 2 / family, freedom)) * error
    low, high = (round(end, statistics.DIGITS) for end in (value - reach, value + reach))
    if low <= 0 <= high:
        return Difference(value, low, high)
    return Difference(value, low, high, verdict="better" if gain(metric, value) > 0 else "worse")


def _mean(values: Mapping[Scenario, float]) -> float:
    return fmean(by_source(defined(values)) or [math.nan])


def _corrected(benchmarks: list[Benchmark], metric: str) -> list[Benchmark]:
    """Add the intervals and Holm's p-values, each corrected over all the benchmarks' tests."""
    p_values = [test.wilcoxon.p for each in benchmarks for test in each.tests.values()]
    adjusted, family, corrected = iter(statistics.holm(p_values)), max(len(p_values), 1), []
    for each in benchmarks:
        tests, is_fair = {}, not each.is_optimistic
        for method, test in each.tests.items():
            mean, values = test.mean, by_source(defined(test.differences))
            if is_fair and len(values) >= statistics.sets_needed(family):
                error = float(np.std(values, ddof=1)) / math.sqrt(len(values))
                mean = student(metric, mean.value, error, len(values) - 1, family)
            tests[method] = replace(test, mean=mean, p_holm=next(adjusted))
        corrected.append(replace(each, tests=tests, family_size=family))
    return corrected


def _by_setting(scenarios: Sequence[Scenario]) -> dict[str, list[Scenario]]:
    """Group scenarios by the keys that were varied on some data set, but for a data set's own.

    Choices made on the test set are kept from spoiling those made by folds, and a skew that all
    share is named.
    """
    keys = {key for each in scenarios for key in each.setting if not key.startswith("data")}
    values = defaultdict(set)
    for each in scenarios:
        for key in keys:
            values[each.dataset, key].add(each.setting.get(key))
    named = {key for (_, key), seen in values.items() if len(seen) > 1}
    if any(each.is_optimistic for each in scenarios) and any(each.has_folds for each in scenarios):
        named.add("cv")
    if "skew" in keys and len({each.setting.get("skew") for each in scenarios}) == 1:
        named.add("skew")
    groups = defaultdict(list)
    for each in scenarios:
        groups[spelled(dict.fromkeys(named, "null") | each.setting, sorted(named))].append(each)
    return groups


def _without_duplicates(scenarios: list[Scenario]) -> list[Scenario]:
    """Drop another positive class, or an older copy of a file, which is no further evidence."""
    latest: dict[str | None, int] = defaultdict(int)
    for each in scenarios:
        digest = each.setting.get("data_digest")
        latest[digest] = max(latest[digest], *(run.start_time for run in each.runs))
    seen: set[tuple[str, str]] = set()
    counted = set()
    for each in sorted(scenarios, key=lambda each: -latest[each.setting.get("data_digest")]):
        marks = {item for item in each.setting.items() if item[0] in ("dataset", "data_digest")}
        if not marks & seen:
            counted.add(each)
            seen |= marks
    return [each for each in scenarios if each in counted]


def _means(scenarios: list[Scenario], methods: list[str], metric: str) -> dict[Scenario, list]:
    """Return the methods' test metric in each scenario where they all share a seed."""
    table = {}
    for each in scenarios:
        if each.methods.keys() >= set(methods):
            first, *others = (each.methods[method] for method in methods)
            if seeds := first.shared_seeds(*others):
                table[each] = [own.mean(f"test/{metric}", seeds) for own in (first, *others)]
    return table


def _paired_tests(scenarios: list[Scenario], metric: str, baseline: str) -> dict[str, PairedTest]:
    tests = {}
    for method in dict.fromkeys(method for each in scenarios for method in each.methods):
        if method != baseline and (pairs := _means(scenarios, [method, baseline], metric)):
            by_set = {each: _gain(metric, *pair) for each, pair in pairs.items()}
            gains = np.round(by_source(by_set), statistics.DIGITS)
            record = int((gains > 0).sum()), int((gains == 0).sum()), int((gains < 0).sum())
            differences = {each: difference_of(metric, *pair) for each, pair in pairs.items()}
            mean = Difference(_mean(differences))
            tests[method] = PairedTest(differences, record, statistics.wilcoxon(gains), mean)
    return tests


def _gain(metric: str, ours: float, theirs: float) -> float:
    """Return by how much ours is better. An undefined value loses by more than any difference."""
    if math.isnan(ours):
        return 0.0 if math.isnan(theirs) else -_UNDEFINED_LOSS
    return _UNDEFINED_LOSS if math.isnan(theirs) else merit(metric, ours) - merit(metric, theirs)


def _ranking(scenarios: list[Scenario], metric: str) -> MeanRanks | None:
    """Rank the methods, without the rarest ones where that gives a larger table."""
    counts = Counter(m for each in scenarios for m, own in each.methods.items() if own.chosen)
    common = [method for method, _ in counts.most_common()]
    subsets = (common[:size] for size in range(len(common), 1, -1))
    tables = [(some, _means(scenarios, some, metric)) for some in subsets]
    tables = [(some, rows) for some, rows in tables if len({each.source for each in rows}) > 1]
    if not tables:
        return None
    methods, rows = max(tables, key=lambda table: len(table[0]) * len(table[1]))
    merits = ({s: merit(metric, row[n]) for s, row in rows.items()} for n in range(len(methods)))
    ranks = statistics.ranks(np.transpose([by_source(column) for column in merits]))
    mean_ranks = dict(zip(methods, ranks.mean(axis=0).tolist(), strict=True))
    reach = statistics.critical_difference(*ranks.shape)
    return MeanRanks(list(rows), mean_ranks, *statistics.friedman(ranks), reach)


KINDS = ("balanced_accuracy", "roc_auc", "brier")
"""A metric of the threshold, one of the ranking, and one of the probabilities."""
TRAITS = ("skew", "number of positives")
_SECONDS = "solver/cpu_seconds"
_OF_FIT = (*OF_LEARNER, *OF_SAMPLER, "npRatio")

Sizes = Mapping[str, dict[str, float]]
"""By a scenario's label: the logarithm of each trait."""


@dataclass(frozen=True)
class Survey:
    by_metric: dict[str, Benchmark]
    """The study's own metric first. Each has the runs that this metric's folds choose."""
    trends: dict[tuple[str, str], dict[str, Difference]]
    """By metric and trait: how each method's difference changes where the trait is tenfold."""
    seconds: dict[str, float]
    """The CPU time for all of a method's settings on one seed, as the median over sources."""


def surveys_of(
    benchmarks: Sequence[Benchmark], comparisons: Sequence[Comparison], metric: str, baseline: str
) -> dict[Benchmark, Survey]:
    """Return a survey for each benchmark that has enough sources for intervals."""
    found = {each: {metric: each} for each in benchmarks if each.has_intervals}
    same = "balanced_accuracy" if metric == "aucb" else metric
    for kind in (each for each in KINDS if found and each != same):
        chosen = [each.scenario.chosen_by(kind) for each in comparisons]
        others = {b.label: b for b in benchmarks_of(chosen, kind, baseline) if b.has_intervals}
        for benchmark, by_metric in found.items():
            if benchmark.label in others:
                by_metric[kind] = others[benchmark.label]
    sizes = {
        each.scenario.label: dict(zip(TRAITS, np.log10([n[0] / n[1], n[1]]), strict=True))
        for each in comparisons
        if len(n := each.class_sizes) == 2 and all(n)
    }
    return {b: Survey(own, _trends(own, sizes), _seconds(b.scenarios)) for b, own in found.items()}


def _trends(by_metric: dict[str, Benchmark], sizes: Sizes) -> dict:
    trends: dict[tuple[str, str], dict[str, Difference]] = {}
    for metric, benchmark in by_metric.items():
        family = len(TRAITS) * benchmark.family_size
        for method, test in benchmark.tests.items():
            known = {s: value for s, value in defined(test.differences).items() if s.label in sizes}
            y = np.array(by_source(known))
            for trait in TRAITS:
                x = np.array(by_source({each: sizes[each.label][trait] for each in known}))
                if len(x) >= benchmark.sources_needed and _varies(x):
                    slope = student(metric, *_slope(x, y), len(x) - 2, family)
                    trends.setdefault((metric, trait), {})[method] = slope
    return trends


def _varies(logarithms: np.ndarray) -> bool:
    """Tell whether a trait at least doubles, also without its smallest and its largest value."""
    return bool(np.ptp(np.sort(logarithms)[1:-1]) >= math.log10(2))


def _slope(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """Return the least-squares slope, and its HC3 error (MacKinnon and White 1985).

    That error allows for unequal noise: sets with few positives have far more.
    """
    x, y = x - x.mean(), y - y.mean()
    weights = x / (x @ x)
    slope, leverage = float(weights @ y), 1 / len(x) + weights * x
    return slope, float(np.linalg.norm(weights * (y - slope * x) / (1 - leverage)))


def _seconds(scenarios: list[Scenario]) -> dict[str, float]:
    """Give methods that share their fits the time of the one that paid for those.

    The runs of older versions logged no such time, and are left out.
    """
    times: dict[str, dict[Scenario, float]] = defaultdict(dict)
    for scenario in scenarios:
        fits, paid = {}, defaultdict[tuple, float](float)
        for method, own in scenario.methods.items():
            if all(_SECONDS in run.metrics for run in own.runs):
                fit = fits[method] = tuple(map(own.runs[0].params.get, _OF_FIT))
                seeds = (sum(r.metrics[_SECONDS] for r in runs) for runs in own.candidates.values())
                paid[fit] = max(paid[fit], fmean(seeds))
        for method, fit in fits.items():
            times[method][scenario] = paid[fit]
    return {method: median(by_source(own)) for method, own in times.items()}
