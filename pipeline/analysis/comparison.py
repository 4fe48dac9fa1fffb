"""The comparison of the methods on one data set, by a bootstrap over its test rows."""

import io
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import permutations
from statistics import fmean
from typing import Literal
from zipfile import BadZipFile

import numpy as np

from smolab.metrics.bootstrap import (
    Scored,
    class_groups,
    few_groups_factor,
    interval,
    leverage,
    p_value,
    resample,
)
from smolab.metrics.statistics import DIGITS, LEVEL, holm
from smolab.metrics.weighted import mean_of_defined
from smolab.pipeline.analysis.metrics import RANGES, merit, number
from smolab.pipeline.analysis.selection import MethodRuns, Scenario
from smolab.pipeline.core.runs import Run

FEW_ROWS = 10
"""With no more test rows than this in some class, a bootstrap's interval is too narrow."""

Verdict = Literal["better", "worse", ""]
ReadScores = Callable[[Run], bytes | None]
"""Returns the content of a run's scores.npz, or None if it is lost."""


@dataclass(frozen=True)
class Estimate:
    """A mean over seeds, with its 95% interval. Whatever cannot be had is NaN."""

    value: float
    low: float = math.nan
    high: float = math.nan

    def interval_text(self, signed: bool = False) -> str:
        if math.isnan(self.low):
            return ""
        return f"[{number(self.low, 3, signed)}, {number(self.high, 3, signed)}]"


@dataclass(frozen=True)
class Difference(Estimate):
    """A method less the baseline, on the seeds that both have."""

    p: float = math.nan
    """NaN where there is no test, or where it would mislead."""
    p_holm: float = math.nan
    verdict: Verdict = ""


@dataclass(frozen=True, eq=False)
class Comparison:
    scenario: Scenario
    metric: str
    estimates: dict[str, Estimate]
    """For each method that has a chosen run."""
    class_sizes: list[int]
    """The distinct test rows of each class, over all seeds."""
    class_groups: list[int] | None
    """The groups that those rows are in, where rows have groups or equal rows stay together."""
    lost: list[Run]
    """The chosen runs whose scores cannot be read."""
    differences: dict[str, Difference] = field(default_factory=dict)
    fprs: dict[str, Estimate] = field(default_factory=dict)
    """Only under a bound."""
    leads: dict[str, dict[str, tuple[float, float]]] = field(default_factory=dict)
    """By how much each method is better than each other one, with the standard error."""

    @property
    def rarest(self) -> int:
        """The fewest units that a class has."""
        return min(filter(None, self.class_groups or self.class_sizes), default=0)

    @property
    def unit(self) -> str:
        """What is resampled."""
        if self.class_groups is None:
            return "row"
        return "group" if "dataset.group" in self.scenario.setting else "distinct row"

    @property
    def has_few_rows(self) -> bool:
        return 0 < self.rarest <= FEW_ROWS

    @property
    def tested(self) -> list[str]:
        """The methods whose difference from the baseline has a p-value."""
        return [method for method, each in self.differences.items() if not math.isnan(each.p)]

    def keeps_bound(self, method: str) -> bool:
        """Tell whether a method's mean test FPR is within the bound."""
        return round(self.fprs[method].value, DIGITS) <= float(self.scenario.setting["max_fpr"])


def load_scores(scenario: Scenario, read: ReadScores) -> dict[Run, Scored]:
    """Return the scores of the chosen runs, apart from those whose file is lost or damaged."""
    scores = {}
    for run in scenario.chosen:
        content = io.BytesIO(read(run) or b"")
        with suppress(BadZipFile, EOFError, KeyError, ValueError), np.load(content) as file:
            y_true = file["y_true"]
            rows = file["row"] if "row" in file else np.arange(len(y_true))
            optional = file.get("group"), file.get("probability")
            scores[run] = Scored(rows, y_true, file["score"], file["y_pred"], *optional)
    return scores


def compare(scenario: Scenario, read: ReadScores, metric: str, baseline: str) -> Comparison:
    """Compare the methods. Neyman-Pearson runs go by recall and FPR, and have no baseline."""
    scores = load_scores(scenario, read)
    methods = {method: own for method, own in scenario.methods.items() if own.chosen}
    metric = metric if scenario.bound is None else "recall"
    draws = _Bootstrap(metric, scores)
    estimates = {method: draws.estimate(own) for method, own in methods.items()}
    lost = [run for run in scenario.chosen if run not in scores]
    units = draws.class_units if draws.has_groups else None
    comparison = Comparison(scenario, metric, estimates, draws.class_sizes, units, lost)
    if scenario.bound is not None:
        of_fpr = _Bootstrap("fpr", scores)
        return replace(comparison, fprs={m: of_fpr.estimate(own) for m, own in methods.items()})
    usable = {m: own for m, own in methods.items() if not math.isnan(estimates[m].low)}
    leads: dict[str, dict[str, tuple[float, float]]] = {method: {} for method in usable}
    for (method, own), (rival, other) in permutations(usable.items(), 2):
        if own.shared_seeds(other):
            gap = draws.compare(own, other)
            leads[method][rival] = merit(metric, gap.value), (gap.high - gap.low) / 3.92
    comparison = replace(comparison, leads=leads)
    if baseline not in methods:
        return comparison

    base = methods.pop(baseline)
    found = {m: draws.compare(own, base) for m, own in methods.items() if own.shared_seeds(base)}
    if scenario.is_optimistic or comparison.has_few_rows:
        found = {method: replace(each, p=math.nan) for method, each in found.items()}
    tested = replace(comparison, differences=found).tested
    for method, p in zip(tested, holm([found[method].p for method in tested]), strict=True):
        gain = merit(metric, found[method].value)
        found[method] = replace(found[method], p_holm=p, verdict=verdict(gain, p))
    return replace(comparison, differences=found)


def verdict(gain: float, p_holm: float) -> Verdict:
    if p_holm < LEVEL:
        return "better" if gain > 0 else "worse"
    return ""


class _Bootstrap:
    """One metric of each run, on resamples of the test rows that all runs share."""

    def __init__(self, metric: str, scores: dict[Run, Scored]) -> None:
        every = list(scores.values())
        self.metric, self.scores = metric, scores
        self.draws = dict(zip(scores, resample(metric, every), strict=True)) if every else {}
        groups = class_groups(every) if every else []
        self.class_sizes = [int(sizes.sum()) for sizes in groups]
        self.class_units = [len(sizes) for sizes in groups]
        self.has_groups = any(each.group is not None for each in every)
        # Where seeds split the rows differently, each tests on rows that another trained on. A
        # chance likeness of two rows then pays twice, which can double the variance of the mean
        # over seeds. Resampling test rows does not see that, and would name winners on noise.
        # `skew` thins positives only, so class 0 tells whether the split moved.
        splits = {each.row[each.y_true == 0].astype(int).tobytes() for each in every}
        self.widening = math.sqrt(2) if len(splits) > 1 else 1.0
        if self.has_groups:  # Their intervals allow for that too, and not the test alone.
            few = max(few_groups_factor(sizes) for sizes in groups if len(sizes))
            self._factor, self.widening = few * self.widening, 1.0

    def estimate(self, own: MethodRuns) -> Estimate:
        value, runs = own.mean(f"test/{self.metric}"), own.chosen.values()
        if math.isnan(value) or not all(run in self.draws for run in runs):
            return Estimate(value)
        drawn = self._mean([self.draws[run] for run in runs], value)
        if self.has_groups:  # Widened, they may pass what the metric can reach.
            drawn = drawn.clip(*RANGES.get(self.metric, (0, 1)))
        return Estimate(value, *interval(drawn))

    def compare(self, own: MethodRuns, base: MethodRuns) -> Difference:
        value = own.difference(base, self.metric)
        pairs = [(own.chosen[seed], base.chosen[seed]) for seed in own.shared_seeds(base)]
        if math.isnan(value) or not all(run in self.draws for pair in pairs for run in pair):
            return Difference(value)
        drawn = self._mean([self.draws[a] - self.draws[b] for a, b in pairs], value)
        unseen = fmean(self._unseen(run) for pair in pairs for run in pair)
        p = p_value(value + self.widening * (drawn - value), unseen)
        return Difference(value, *interval(drawn), p)

    def _mean(self, draws: list[np.ndarray], value: float) -> np.ndarray:
        """Return the resamples of a mean over seeds, whose own value is `value`."""
        drawn = mean_of_defined(np.array(draws))
        return value + self._factor * (drawn - value) if self.has_groups else drawn

    def _unseen(self, run: Run) -> float:
        """Return the spread of one more disagreement each way in the rarest class.

        Two models often agree on all of twenty positives. Every resample then agrees too, and a
        few negatives would decide what one more positive could overturn.
        """
        units = min(filter(None, self.class_units))
        label = self.class_units.index(units)
        return math.sqrt(2) * leverage(self.metric, self.scores[run], label) / units
