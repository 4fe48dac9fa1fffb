"""Corrections for many claims, and tests over several data sets (Demšar 2006)."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

LEVEL = 0.05
DIGITS = 12
"""Values that agree to this many places are tied: what is left is the rounding of sums."""


class SignedRanks(NamedTuple):
    above: float
    """The sum of the ranks of the differences above 0."""
    below: float
    p: float


def wilcoxon(differences: ArrayLike) -> SignedRanks:
    """Run the two-sided signed-rank test, without zeros. An infinite difference ranks highest.

    The p-value is exact with ties too, where SciPy's is either slow or a normal approximation.
    """
    values = np.round(np.asarray(differences, float), DIGITS)
    values = values[values != 0]
    ranks = stats.rankdata(np.abs(values))
    above, below = float(ranks[values > 0].sum()), float(ranks[values < 0].sum())
    # The chance of each sum, in half ranks, up to the one seen, when every sign is a coin's toss.
    chances = np.zeros(round(2 * min(above, below)) + 1)
    chances[0] = 1
    for step in (2 * ranks).round().astype(int):
        chances[step:] += chances[:-step]
        chances /= 2
    return SignedRanks(above, below, min(1.0, 2 * float(chances.sum())))


def quantile(claims: int) -> float:
    """Return how many standard errors make so many one-sided claims hold together (Bonferroni)."""
    return -NormalDist().inv_cdf(LEVEL / max(claims, 1))


def holm(p_values: Sequence[float]) -> list[float]:
    """Return Holm's adjusted p-values, in the order given."""
    order = np.argsort(p_values, kind="stable")
    rising = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return np.minimum(rising, 1.0)[np.argsort(order)].tolist()


def sets_needed(comparisons: int) -> int:
    """Return the fewest data sets on which winning them all passes `wilcoxon` and then `holm`."""
    return math.floor(math.log2(2 * comparisons / LEVEL)) + 1


def ranks(merits: ArrayLike) -> np.ndarray:
    """Rank each row of shape (sets, methods): 1 is the highest, NaN is last, and ties share."""
    values = np.round(np.asarray(merits, float), DIGITS)
    return stats.rankdata(np.where(np.isnan(values), np.inf, -values), axis=1)


def friedman(table: np.ndarray) -> tuple[float, float]:
    """Return Friedman's chi-square, corrected for ties, and its p-value, from `ranks`."""
    methods = table.shape[1]
    centred = table - (methods + 1) / 2
    spread = float((centred**2).sum())
    statistic = (methods - 1) * float((centred.sum(axis=0) ** 2).sum()) / spread if spread else 0.0
    return statistic, float(stats.chi2.sf(statistic, methods - 1))


def critical_difference(sets: int, methods: int) -> float:
    """Return how far apart two mean ranks must be for Nemenyi's test of all pairs."""
    q = float(stats.studentized_range.ppf(1 - LEVEL, methods, np.inf))
    return q * math.sqrt(methods * (methods + 1) / (12 * sets))
