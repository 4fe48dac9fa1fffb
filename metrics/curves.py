"""ROC, precision-recall, reliability, cost and budget curves, and the comparison of ROC curves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import check_finite, check_labels_and_scores, check_same_length

_TOLERANCE = 1e-13


@dataclass(frozen=True)
class SortedScores:
    """The scores of the positives and of the negatives, each sorted in ascending order.

    Sorting each class is several times as fast as an argsort of all scores, and the counts at any
    threshold then take one binary search.
    """

    positives: np.ndarray
    negatives: np.ndarray

    @classmethod
    def of(cls, positive: np.ndarray, scores: np.ndarray) -> "SortedScores":
        """Sort scores of shape (n,) by class. `positive` is a bool array of the same shape."""
        return cls(np.sort(scores.compress(positive)), np.sort(scores.compress(~positive)))

    def distinct_scores(self) -> np.ndarray:
        return np.union1d(self.positives, self.negatives)

    def above(
        self, thresholds: np.ndarray, inclusive: bool = False
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return tp and fp at each threshold. With `inclusive`, an equal score counts as above."""
        tp, fp = (
            len(scores) - scores.searchsorted(thresholds, "left" if inclusive else "right")
            for scores in (self.positives, self.negatives)
        )
        return tp, fp

    @cached_property
    def outranked_by(self) -> tuple[np.ndarray, np.ndarray]:
        """For each positive, the number of negatives that score higher, and higher or equal."""
        size, search = len(self.negatives), self.negatives.searchsorted
        return size - search(self.positives, "right"), size - search(self.positives, "left")

    def areas(self) -> dict[str, float]:
        """Return `roc_auc` and `average_precision`."""
        if not len(self.positives):
            return {"roc_auc": math.nan, "average_precision": math.nan}
        # Both areas are means over the positives: of the fraction of negatives that score lower, a
        # tie counting half, and of the precision at that positive's score.
        higher, fp = self.outranked_by
        tp = len(self.positives) - self.positives.searchsorted(self.positives)
        pairs = len(self.positives) * len(self.negatives)
        won, not_lost = pairs - int(fp.sum()), pairs - int(higher.sum())
        return {
            "roc_auc": (won + not_lost) / (2 * pairs) if pairs else math.nan,
            "average_precision": float((tp / (tp + fp)).sum()) / len(tp),
        }


class RocCurve(NamedTuple):
    fpr: np.ndarray
    tpr: np.ndarray
    thresholds: np.ndarray


class PrCurve(NamedTuple):
    recall: np.ndarray
    precision: np.ndarray
    thresholds: np.ndarray


def roc_curve(y_true: ArrayLike, scores: ArrayLike) -> RocCurve:
    """Return the ROC curve from (0, 0) to (1, 1), with one step for each distinct score.

    `y_true` and `scores` have the shape (n,). Point i is reached by predicting positive strictly
    above `thresholds[i]`; the last threshold is -inf. The rate of a class that is absent from
    `y_true` is NaN.

    Examples
    --------
    >>> from smolab.metrics import roc_curve
    >>> fpr, tpr, thresholds = roc_curve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8])
    >>> fpr.tolist(), tpr.tolist()
    ([0.0, 0.0, 0.5, 0.5, 1.0], [0.0, 0.5, 0.5, 1.0, 1.0])
    """
    tp, fp, thresholds = _counts_by_threshold(y_true, scores)
    return RocCurve(_rate(fp), _rate(tp), thresholds)


def pr_curve(y_true: ArrayLike, scores: ArrayLike) -> PrCurve:
    """Return the precision-recall curve, with one point for each distinct score.

    `y_true` and `scores` have the shape (n,). The thresholds are those of `roc_curve` without the
    first, at which nothing is predicted positive. `precision[i]` holds from `recall[i - 1]` to
    `recall[i]`, so draw the curve as steps.

    Examples
    --------
    >>> from smolab.metrics import pr_curve
    >>> recall, precision, thresholds = pr_curve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8])
    >>> recall.tolist(), precision.round(2).tolist()
    ([0.5, 0.5, 1.0, 1.0], [1.0, 0.5, 0.67, 0.5])
    """
    tp, fp, thresholds = (values[1:] for values in _counts_by_threshold(y_true, scores))
    return PrCurve(_rate(tp), tp / (tp + fp), thresholds)


def _counts_by_threshold(
    y_true: ArrayLike, scores: ArrayLike
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    ranking = SortedScores.of(*check_labels_and_scores(y_true, scores))
    thresholds = np.append(ranking.distinct_scores()[::-1], -np.inf)
    return *ranking.above(thresholds), thresholds


def _rate(counts: np.ndarray) -> np.ndarray:
    return counts / (counts[-1] or math.nan)


class Dominance(NamedTuple):
    verdict: Literal["first", "second", "equal", "crossing"]
    """The curve that is nowhere below the other and somewhere above it, if there is one."""
    crossings: tuple[tuple[float, float], ...]
    """The (fpr, tpr) of each crossing. Where the curves coincide for a stretch, its start."""


def roc_dominance(first: Sequence[ArrayLike], second: Sequence[ArrayLike]) -> Dominance:
    """Tell whether one ROC curve dominates the other, or where they cross.

    Each curve is a result of `roc_curve`, or a pair (fpr, tpr) of arrays of equal length. The
    verdict is "first", "second", "equal" or "crossing".

    Examples
    --------
    >>> from smolab.metrics import roc_curve, roc_dominance
    >>> y = [0, 0, 1, 1]
    >>> roc_dominance(roc_curve(y, [1, 2, 3, 4]), roc_curve(y, [1, 3, 2, 4]))
    Dominance(verdict='first', crossings=())
    """
    curves = _rotated(first, "first"), _rotated(second, "second")
    grid = np.union1d(curves[0][0], curves[1][0])
    gap = np.interp(grid, *curves[0]) - np.interp(grid, *curves[1])
    gap[np.abs(gap) < _TOLERANCE] = 0
    unequal = np.flatnonzero(gap)
    if not len(unequal):
        return Dominance("equal", ())
    leads = gap[unequal] > 0
    last = unequal[:-1][leads[:-1] != leads[1:]]
    if not len(last):
        return Dominance("first" if leads[0] else "second", ())
    crossed = grid[last] + np.diff(grid)[last] * gap[last] / (gap[last] - gap[last + 1])
    tpr = np.interp(crossed, *curves[0])
    return Dominance("crossing", tuple(zip((crossed - tpr).tolist(), tpr.tolist(), strict=True)))


def _rotated(curve: Sequence[ArrayLike], name: str) -> tuple[np.ndarray, np.ndarray]:
    """Return fpr + tpr and tpr. Against that sum, tpr is a function even on vertical steps."""
    fpr, tpr = check_finite(curve[0], f"the {name} fpr"), check_finite(curve[1], f"the {name} tpr")
    check_same_length(fpr=fpr, tpr=tpr)
    if any(rate[0] != 0 or rate[-1] != 1 or (np.diff(rate) < 0).any() for rate in (fpr, tpr)):
        raise ValueError(f"the {name} curve must rise from (0, 0) to (1, 1)")
    return fpr + tpr, tpr


def reliability_curve(
    positive: np.ndarray, p: np.ndarray, bins: int = 10
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the mean probability, the fraction of positives and the size of each bin.

    `positive` and `p` have the shape (n,). The bins hold about equal sums of `p`, so each expects
    the same number of positives. Bins of equal width or equal size would put rare positives into
    one or two of them. Equal probabilities share a bin.
    """
    values, inverse, counts = np.unique(p, return_inverse=True, return_counts=True)
    mass = values * counts
    middle = (mass.cumsum() - mass / 2) / (mass.sum() or 1)
    bin_of_value = (middle * bins).astype(int).clip(0, bins - 1)
    bin_of = np.unique(bin_of_value, return_inverse=True)[1][inverse]
    rows = np.bincount(bin_of)
    return np.bincount(bin_of, p) / rows, np.bincount(bin_of, positive) / rows, rows


def cost_curve(scores: np.ndarray, prices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return ascending thresholds, from -inf, and the mean cost per row at each.

    `prices`, of shape (n, 2), are those of passing and of flagging each row. A cost holds up to the
    next threshold.
    """
    distinct, places = np.unique(scores, return_inverse=True)
    changes = np.append(prices[:, 1].sum(), np.bincount(places, prices[:, 0] - prices[:, 1]))
    return np.append(-np.inf, distinct), changes.cumsum() / len(scores)


def positives_in_top(ranking: SortedScores, flagged: np.ndarray | float) -> np.ndarray:
    """Return the number of positives among the `flagged` highest scores.

    Rows that tie at the cut-off, or a row that it divides, count in proportion.
    """
    tp, fp = ranking.above(ranking.distinct_scores()[::-1], inclusive=True)
    return np.asarray(np.interp(flagged, np.append(0, tp + fp), np.append(0, tp)))


def budget_curve(
    positive: np.ndarray, scores: np.ndarray, budgets: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the precision and recall of flagging each top fraction of the rows in `budgets`.

    `positive` and `scores` have the shape (n,), and the results that of `budgets`.
    """
    flagged = budgets * len(scores)
    found = positives_in_top(SortedScores.of(positive, scores), flagged)
    return found / flagged, found / (np.count_nonzero(positive) or np.nan)


def net_benefit(positive: np.ndarray, p: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    """Return the net benefit of flagging the rows with `p` >= t, for each threshold t.

    It is tp/n - fp/n * t/(1 - t) (Vickers and Elkin 2006), for `positive` and `p` of shape (n,).
    Flagging no row gives 0, and a `p` of ones gives the benefit of flagging all.
    """
    tp, fp = SortedScores.of(positive, p).above(thresholds, inclusive=True)
    return (tp - fp * thresholds / (1 - thresholds)) / len(p)
