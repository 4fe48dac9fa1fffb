"""The comparison of the methods over several data sets, each of which counts once."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from smolab.metrics import statistics
from smolab.pipeline.report.choice import Case, merit, spelled
from smolab.pipeline.report.within import Verdict, verdict


@dataclass(frozen=True)
class Duel:
    """One method against the baseline, on the data sets and seeds that both have."""

    differences: dict[Case, float]
    """NaN where either is undefined."""
    record: tuple[int, int, int]
    """Wins, ties and losses."""
    test: statistics.SignedRanks
    p_holm: float = math.nan
    verdict: Verdict = ""

    @property
    def mean(self) -> float:
        defined = [value for value in self.differences.values() if not math.isnan(value)]
        return sum(defined) / len(defined) if defined else math.nan


@dataclass(frozen=True)
class Ranking:
    """Of the methods and data sets that make a table without gaps."""

    cases: list[Case]
    mean_ranks: dict[str, float]
    chi_square: float
    p: float
    critical_difference: float


@dataclass(frozen=True, eq=False)
class Suite:
    """Different data sets under one setting."""

    label: str
    """What tells it from the other suites, such as `skew=10`."""
    cases: list[Case]
    repeats: list[Case]
    """Left out, because their rows are those of a case that counts."""
    duels: dict[str, Duel]
    ranking: Ranking | None
    tests: int = 1
    """How many Holm's correction spans, with those of other suites."""

    @property
    def sets_needed(self) -> int:
        return statistics.sets_needed(self.tests)

    @property
    def sets(self) -> int:
        return max((len(duel.differences) for duel in self.duels.values()), default=0)

    @property
    def extent(self) -> str:
        """Such as `7 data sets with skew=10`."""
        is_ragged = any(len(duel.differences) < self.sets for duel in self.duels.values())
        return f"{'up to ' * is_ragged}{self.sets} data sets{self.label and f' with {self.label}'}"

    @property
    def is_optimistic(self) -> bool:
        return any(case.is_optimistic for case in self.cases)


def suites_of(cases: Sequence[Case], metric: str, baseline: str) -> list[Suite]:
    """Those with something to compare on two data sets or more."""
    suites = []
    for label, members in _by_setting([case for case in cases if len(case.entries) > 1]).items():
        counted = _one_of_each(members)
        repeats = [case for case in members if case not in counted]
        duels = _duels(counted, metric, baseline)
        suite = Suite(label, counted, repeats, duels, _ranking(counted, metric))
        if suite.sets > 1 or suite.ranking:
            suites.append(suite)
    # A suite that can name no winner is no chance of a false one, so it costs the others nothing.
    fair = [suite for suite in suites if not suite.is_optimistic]
    return _judged(fair) + _judged([suite for suite in suites if suite.is_optimistic])


def _judged(suites: list[Suite]) -> list[Suite]:
    """With one correction over all their tests."""
    p_values = [duel.test.p for suite in suites for duel in suite.duels.values()]
    adjusted, tests = iter(statistics.holm(p_values)), max(len(p_values), 1)

    def judged(duel: Duel, suite: Suite) -> Duel:
        p, gain = next(adjusted), duel.test.above - duel.test.below
        return replace(duel, p_holm=p, verdict="" if suite.is_optimistic else verdict(gain, p))

    return [
        replace(s, duels={m: judged(duel, s) for m, duel in s.duels.items()}, tests=tests)
        for s in suites
    ]


def _by_setting(cases: Sequence[Case]) -> dict[str, list[Case]]:
    """Split by the keys that were varied on some data set, unless they are a data set's own.

    Choices made on the test set are kept from spoiling those made by folds, and a skew that all
    share is named.
    """
    keys = {key for case in cases for key in case.setting if not key.startswith("data")}
    values = defaultdict(set)
    for case in cases:
        for key in keys:
            values[case.setting["dataset"], key].add(case.setting.get(key))
    named = {key for (_, key), seen in values.items() if len(seen) > 1}
    if any(case.is_optimistic for case in cases) and any(case.has_folds for case in cases):
        named.add("cv")
    if "skew" in keys and len({case.setting.get("skew") for case in cases}) == 1:
        named.add("skew")
    groups = defaultdict(list)
    for case in cases:
        groups[spelled(dict.fromkeys(named, "null") | case.setting, sorted(named))].append(case)
    return groups


def _one_of_each(cases: list[Case]) -> list[Case]:
    """Another positive class, or an older copy of a file, is no further evidence."""
    latest: dict[str | None, int] = defaultdict(int)
    for case in cases:
        digest = case.setting.get("data_digest")
        latest[digest] = max(latest[digest], *(run.start_time for run in case.runs))
    seen: set[tuple[str, str]] = set()
    counted = set()
    for case in sorted(cases, key=lambda case: -latest[case.setting.get("data_digest")]):
        marks = {item for item in case.setting.items() if item[0] in ("dataset", "data_digest")}
        if not marks & seen:
            counted.add(case)
            seen |= marks
    return [case for case in cases if case in counted]


def _means(case: Case, methods: Sequence[str], metric: str) -> list[float] | None:
    """Over the seeds that all these methods have, if there is one."""
    if not case.entries.keys() >= set(methods):
        return None
    entries = [case.entries[method] for method in methods]
    seeds = entries[0].seeds_with(*entries[1:])
    return [entry.mean(f"test/{metric}", seeds) for entry in entries] if seeds else None


def _duels(cases: list[Case], metric: str, baseline: str) -> dict[str, Duel]:
    duels = {}
    for method in dict.fromkeys(method for case in cases for method in case.entries):
        pairs = {case: pair for case in cases if (pair := _means(case, [method, baseline], metric))}
        if method == baseline or not pairs:
            continue
        gains = np.round([_gain(metric, *pair) for pair in pairs.values()], statistics.DIGITS)
        record = int((gains > 0).sum()), int((gains == 0).sum()), int((gains < 0).sum())
        differences = {case: ours - theirs for case, (ours, theirs) in pairs.items()}
        duels[method] = Duel(differences, record, statistics.wilcoxon(gains))
    return duels


def mean_lead(cases: Iterable[Case], method: str, baseline: str, metric: str) -> float:
    """The mean over the cases of a method's test metric less the baseline's."""
    return fmean(case.entries[method].lead(case.entries[baseline], metric) for case in cases)


def _gain(metric: str, ours: float, theirs: float) -> float:
    """An undefined value loses to any other by more than any difference."""
    if math.isnan(ours):
        return 0.0 if math.isnan(theirs) else -math.inf
    return math.inf if math.isnan(theirs) else merit(metric, ours - theirs)


def _ranking(cases: list[Case], metric: str) -> Ranking | None:
    """Leaves out the rarest methods where that gives a larger table."""
    counts = Counter(m for case in cases for m, entry in case.entries.items() if entry.chosen)
    common = [method for method, _ in counts.most_common()]
    tables = []
    for size in range(len(common), 1, -1):
        rows = {case: row for case in cases if (row := _means(case, common[:size], metric))}
        if len(rows) > 1:
            tables.append((common[:size], rows))
    if not tables:
        return None
    methods, rows = max(tables, key=lambda table: len(table[0]) * len(table[1]))
    ranks = statistics.ranks([[merit(metric, value) for value in row] for row in rows.values()])
    return Ranking(
        list(rows),
        dict(zip(methods, ranks.mean(axis=0).tolist(), strict=True)),
        *statistics.friedman(ranks),
        statistics.critical_difference(*ranks.shape),
    )
