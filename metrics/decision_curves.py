"""The curves that a decision is read from. Each takes checked arrays of shape (n,)."""

import numpy as np

from smolab.metrics.curves import Ranking
from smolab.metrics.stakes import found_among_top


def reliability_curve(
    positive: np.ndarray, p: np.ndarray, bins: int = 10
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each bin's mean probability, its share of positives, and its rows.

    The bins hold about equal sums of `p`, so each expects as many positives. Bins of equal width
    or of equal rows would leave rare positives in one or two. Equal probabilities share a bin.
    """
    values, places, counts = np.unique(p, return_inverse=True, return_counts=True)
    mass = values * counts
    middle = (mass.cumsum() - mass / 2) / (mass.sum() or 1)
    own = np.unique((middle * bins).astype(int).clip(0, bins - 1), return_inverse=True)[1][places]
    rows = np.bincount(own)
    return np.bincount(own, p) / rows, np.bincount(own, positive) / rows, rows


def cost_curve(
    positive: np.ndarray, scores: np.ndarray, cost_fn: float, cost_fp: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return rising thresholds, from -inf, and the cost for each row from each up to the next."""
    ranking = Ranking.of(positive, scores)
    thresholds = np.append(-np.inf, ranking.distinct_scores())
    tp, fp = ranking.above(thresholds)
    return thresholds, (cost_fn * (len(ranking.positives) - tp) + cost_fp * fp) / len(scores)


def budget_curve(
    positive: np.ndarray, scores: np.ndarray, budgets: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the precision and the recall of acting on each of these top shares of the rows."""
    flagged = budgets * len(scores)
    found = found_among_top(Ranking.of(positive, scores), flagged)
    return found / flagged, found / (np.count_nonzero(positive) or np.nan)


def net_benefit(positive: np.ndarray, p: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    """Return tp/n - fp/n t/(1 - t) of acting where `p` is at least t (Vickers and Elkin 2006).

    Acting on none gives 0, and acting on all is what a `p` of ones gives.
    """
    tp, fp = Ranking.of(positive, p).above(thresholds, inclusive=True)
    return (tp - fp * thresholds / (1 - thresholds)) / len(p)
