"""The comparison of the methods on one data set, by a bootstrap over its test rows."""

import math
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal

import numpy as np

from smolab.metrics.bootstrap import Scored, interval, leverage, p_value, pooled_rows, resample
from smolab.metrics.statistics import DIGITS, LEVEL, holm
from smolab.metrics.weighted import mean_of_defined
from smolab.pipeline.report.choice import Case, Entry, Run, merit

FEW_ROWS = 10
"""With no more test rows than this in some class, a bootstrap's interval is too narrow."""

Verdict = Literal["better", "worse", ""]


@dataclass(frozen=True)
class Estimate:
    """A mean over seeds, with its 95% interval. Whatever cannot be had is NaN."""

    value: float
    low: float = math.nan
    high: float = math.nan


@dataclass(frozen=True)
class Contrast:
    """A method less the baseline, on the seeds that both have."""

    difference: Estimate
    p: float
    """NaN where there is no test, or where it would mislead."""
    p_holm: float = math.nan
    verdict: Verdict = ""


@dataclass(frozen=True, eq=False)
class Comparison:
    case: Case
    metric: str
    estimates: dict[str, Estimate]
    """For each method that has a chosen run."""
    class_sizes: list[int]
    """The distinct test rows of each class, over all seeds."""
    unread: list[Run]
    """The chosen runs whose scores are lost."""
    contrasts: dict[str, Contrast] = field(default_factory=dict)
    fprs: dict[str, Estimate] = field(default_factory=dict)
    """Only under a bound."""

    @property
    def rarest(self) -> int:
        return min(filter(None, self.class_sizes), default=0)

    @property
    def has_few_rows(self) -> bool:
        return 0 < self.rarest <= FEW_ROWS

    @property
    def is_tested(self) -> bool:
        return any(not math.isnan(each.p) for each in self.contrasts.values())

    def keeps_bound(self, method: str) -> bool:
        """By its mean test FPR."""
        return round(self.fprs[method].value, DIGITS) <= float(self.case.setting["max_fpr"])


def compare(case: Case, scores: dict[Run, Scored], metric: str, baseline: str) -> Comparison:
    """Neyman-Pearson runs are measured by recall and FPR, and have no baseline."""
    entries = {method: entry for method, entry in case.entries.items() if entry.chosen}
    metric = metric if case.bound is None else "recall"
    draws = _draws(metric, scores)
    comparison = Comparison(
        case,
        metric,
        {method: _estimate(entry, metric, draws) for method, entry in entries.items()},
        np.bincount(pooled_rows(list(scores.values()))[1]).tolist() if scores else [],
        [run for run in case.chosen if run not in scores],
    )
    if case.bound is not None:
        draws = _draws("fpr", scores)
        fprs = {method: _estimate(entry, "fpr", draws) for method, entry in entries.items()}
        return replace(comparison, fprs=fprs)
    if baseline not in entries:
        return comparison
    base, widening = entries.pop(baseline), _widening(scores)
    unseen = _unseen(comparison, scores)
    contrasts = {
        method: _contrast(entry, base, metric, draws, widening, unseen)
        for method, entry in entries.items()
        if entry.seeds_with(base)
    }
    return replace(comparison, contrasts=_judged(contrasts, comparison))


def verdict(gain: float, p_holm: float) -> Verdict:
    if not p_holm < LEVEL:
        return ""
    return "better" if gain > 0 else "worse"


def _draws(metric: str, scores: dict[Run, Scored]) -> dict[Run, np.ndarray]:
    return dict(zip(scores, resample(metric, list(scores.values())), strict=True)) if scores else {}


def _estimate(entry: Entry, metric: str, draws: dict[Run, np.ndarray]) -> Estimate:
    value, runs = entry.mean(f"test/{metric}"), entry.chosen.values()
    if math.isnan(value) or not all(run in draws for run in runs):
        return Estimate(value)
    return Estimate(value, *interval(mean_of_defined(np.array([draws[run] for run in runs]))))


def _contrast(
    entry: Entry,
    base: Entry,
    metric: str,
    draws: dict[Run, np.ndarray],
    widening: float,
    unseen: dict[Run, float],
) -> Contrast:
    value = entry.lead(base, metric)
    pairs = [(entry.chosen[seed], base.chosen[seed]) for seed in entry.seeds_with(base)]
    if math.isnan(value) or not all(run in draws for pair in pairs for run in pair):
        return Contrast(Estimate(value), math.nan)
    drawn = mean_of_defined(np.array([draws[ours] - draws[theirs] for ours, theirs in pairs]))
    p = p_value(
        value + widening * (drawn - value), fmean(unseen[run] for pair in pairs for run in pair)
    )
    return Contrast(Estimate(value, *interval(drawn)), p)


def _widening(scores: dict[Run, Scored]) -> float:
    """By how much a test must stretch the bootstrap's spread.

    Where seeds split the rows differently, each tests on rows that another trained on. A chance
    likeness of two rows then pays twice, once in each direction, which can double the variance of
    the mean over seeds. Resampling test rows does not see that, and would name winners on noise.
    `skew` thins positives only, so class 0 tells whether the split moved.
    """
    splits = {each.row[each.y_true == 0].astype(int).tobytes() for each in scores.values()}
    return math.sqrt(2) if len(splits) > 1 else 1.0


def _unseen(comparison: Comparison, scores: dict[Run, Scored]) -> dict[Run, float]:
    """The spread that a test adds for rows of the rarest class on which models might disagree.

    Two models often agree on all of twenty positives. Every resample then agrees too, and a few
    negatives would decide what one more positive could overturn. So a test allows for one more
    disagreement each way.
    """
    if not scores:
        return {}
    rows = comparison.rarest
    label = comparison.class_sizes.index(rows)
    return {
        run: math.sqrt(2) * leverage(comparison.metric, each, label) / rows
        for run, each in scores.items()
    }


def _judged(contrasts: dict[str, Contrast], comparison: Comparison) -> dict[str, Contrast]:
    if comparison.case.is_optimistic or comparison.has_few_rows:
        return {method: replace(each, p=math.nan) for method, each in contrasts.items()}
    tested = {method: each for method, each in contrasts.items() if not math.isnan(each.p)}
    adjusted = holm([each.p for each in tested.values()])
    judged = dict(contrasts)
    for (method, each), p in zip(tested.items(), adjusted, strict=True):
        gain = merit(comparison.metric, each.difference.value)
        judged[method] = replace(each, p_holm=p, verdict=verdict(gain, p))
    return judged
