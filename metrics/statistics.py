"""Multiple-comparison corrections, and tests across several data sets (Demšar 2006)."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtrc

LEVEL = 0.05
"""The significance level."""
DIGITS = 12
"""Values that agree to this many decimals are tied, since the rest is rounding error."""


class SignedRanks(NamedTuple):
    above: float
    """The sum of the ranks of the positive differences."""
    below: float
    p: float


def average_ranks(values: np.ndarray) -> np.ndarray:
    """Rank along the first axis, from 1 for the lowest. Ties get their average rank."""
    if values.ndim > 1:
        return np.array([average_ranks(each) for each in values.T]).T.reshape(values.shape)
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - (counts - 1) / 2)[which]


def wilcoxon(differences: ArrayLike) -> SignedRanks:
    """Run the two-sided signed-rank test on differences of shape (n,).

    Zeros are dropped, and an infinite difference ranks highest. The p-value is exact even with
    ties, where SciPy's is either slow or a normal approximation.
    """
    values = np.round(np.asarray(differences, float), DIGITS)
    values = values[values != 0]
    ranks = average_ranks(np.abs(values))
    above, below = float(ranks[values > 0].sum()), float(ranks[values < 0].sum())
    # The null distribution of the rank sum, in half ranks, up to the observed value.
    pmf = np.zeros(round(2 * min(above, below)) + 1)
    pmf[0] = 1
    for step in (2 * ranks).round().astype(int):
        pmf[step:] += pmf[:-step]
        pmf /= 2
    return SignedRanks(above, below, min(1.0, 2 * float(pmf.sum())))


def bonferroni_z(claims: int) -> float:
    """Return the normal quantile for `claims` simultaneous one-sided tests (Bonferroni)."""
    return -NormalDist().inv_cdf(LEVEL / max(claims, 1))


def holm(p_values: Sequence[float]) -> list[float]:
    """Return Holm's adjusted p-values, in the order given."""
    order = np.argsort(p_values, kind="stable")
    adjusted = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1.0)[np.argsort(order)].tolist()


def sets_needed(comparisons: int) -> int:
    """Return the fewest data sets on which winning all is significant after Holm's correction."""
    return math.floor(math.log2(2 * comparisons / LEVEL)) + 1


def ranks(scores: ArrayLike) -> np.ndarray:
    """Rank each row of an array of shape (sets, methods). 1 is the highest, and NaN is last.

    Ties get their average rank.
    """
    values = np.round(np.asarray(scores, float), DIGITS)
    return average_ranks(np.where(np.isnan(values), np.inf, -values).T).T


def friedman(table: np.ndarray) -> tuple[float, float]:
    """Return Friedman's chi-square, corrected for ties, and its p-value.

    `table` is a result of `ranks`. Unlike SciPy's test, it takes two methods, and all ties.
    """
    methods = table.shape[1]
    centred = table - (methods + 1) / 2
    spread = float((centred**2).sum())
    statistic = (methods - 1) * float((centred.sum(axis=0) ** 2).sum()) / spread if spread else 0.0
    return statistic, float(chdtrc(methods - 1, statistic))


def critical_difference(sets: int, methods: int) -> float:
    """Return the difference in mean rank that is significant in Nemenyi's test."""
    from scipy.stats import studentized_range  # It takes half a second to import.

    q = float(studentized_range.ppf(1 - LEVEL, methods, np.inf))
    return q * math.sqrt(methods * (methods + 1) / (12 * sets))
