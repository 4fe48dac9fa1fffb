"""The comparison of the methods over several data sets, each of which counts once."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from smolab.metrics import statistics
from smolab.pipeline.analysis.comparison import Verdict, verdict
from smolab.pipeline.analysis.metrics import difference_of, merit
from smolab.pipeline.analysis.selection import Scenario, spelled


@dataclass(frozen=True)
class PairedTest:
    """One method against the baseline, on the data sets and seeds that both have."""

    differences: dict[Scenario, float]
    """NaN where either is undefined."""
    record: tuple[int, int, int]
    """Wins, ties and losses."""
    wilcoxon: statistics.SignedRanks
    p_holm: float = math.nan
    verdict: Verdict = ""

    @property
    def mean(self) -> float:
        defined = [value for value in self.differences.values() if not math.isnan(value)]
        return sum(defined) / len(defined) if defined else math.nan


@dataclass(frozen=True)
class Ranking:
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
    ranking: Ranking | None
    family_size: int = 1
    """How many tests Holm's correction spans, with those of other benchmarks."""

    @property
    def sets_needed(self) -> int:
        return statistics.sets_needed(self.family_size)

    @property
    def sets(self) -> int:
        return max((len(test.differences) for test in self.tests.values()), default=0)

    @property
    def extent(self) -> str:
        """Text such as `7 data sets with skew=10`."""
        is_ragged = any(len(test.differences) < self.sets for test in self.tests.values())
        sets = f"up to {self.sets} data sets" if is_ragged else f"{self.sets} data sets"
        return f"{sets} with {self.label}" if self.label else sets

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
    return _corrected(fair) + _corrected([each for each in found if each.is_optimistic])


def mean_difference(scenarios: Iterable[Scenario], method: str, other: str, metric: str) -> float:
    """Return the mean over scenarios of a method's test metric less the other's."""
    return fmean(s.methods[method].difference(s.methods[other], metric) for s in scenarios)


def _corrected(benchmarks: list[Benchmark]) -> list[Benchmark]:
    """Add the verdicts, after one Holm's correction over all the benchmarks' tests."""
    p_values = [test.wilcoxon.p for each in benchmarks for test in each.tests.values()]
    adjusted, corrected = iter(statistics.holm(p_values)), []
    for each in benchmarks:
        tests = {}
        for method, test in each.tests.items():
            p, gain = next(adjusted), test.wilcoxon.above - test.wilcoxon.below
            said = "" if each.is_optimistic else verdict(gain, p)
            tests[method] = replace(test, p_holm=p, verdict=said)
        corrected.append(replace(each, tests=tests, family_size=max(len(p_values), 1)))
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
            gains = np.round([_gain(metric, *pair) for pair in pairs.values()], statistics.DIGITS)
            record = int((gains > 0).sum()), int((gains == 0).sum()), int((gains < 0).sum())
            differences = {each: difference_of(metric, *pair) for each, pair in pairs.items()}
            tests[method] = PairedTest(differences, record, statistics.wilcoxon(gains))
    return tests


def _gain(metric: str, ours: float, theirs: float) -> float:
    """Return by how much ours is better. An undefined value loses by more than any difference."""
    if math.isnan(ours):
        return 0.0 if math.isnan(theirs) else -math.inf
    return math.inf if math.isnan(theirs) else merit(metric, ours) - merit(metric, theirs)


def _ranking(scenarios: list[Scenario], metric: str) -> Ranking | None:
    """Rank the methods, without the rarest ones where that gives a larger table."""
    counts = Counter(m for each in scenarios for m, own in each.methods.items() if own.chosen)
    common = [method for method, _ in counts.most_common()]
    subsets = (common[:size] for size in range(len(common), 1, -1))
    tables = [(some, rows) for some in subsets if len(rows := _means(scenarios, some, metric)) > 1]
    if not tables:
        return None
    methods, rows = max(tables, key=lambda table: len(table[0]) * len(table[1]))
    ranks = statistics.ranks([[merit(metric, value) for value in row] for row in rows.values()])
    mean_ranks = dict(zip(methods, ranks.mean(axis=0).tolist(), strict=True))
    reach = statistics.critical_difference(*ranks.shape)
    return Ranking(list(rows), mean_ranks, *statistics.friedman(ranks), reach)
