"""ROC and precision-recall curves, and the areas under them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import finite, labels_and_scores, same_length


@dataclass(frozen=True)
class Ranking:
    """The scores of each class in rising order.

    Sorting the values of each class is several times as fast as an argsort of them all, and the
    counts at any threshold are then a binary search away.
    """

    positives: np.ndarray
    negatives: np.ndarray

    @classmethod
    def of(cls, positive: np.ndarray, scores: np.ndarray) -> "Ranking":
        return cls(np.sort(scores.compress(positive)), np.sort(scores.compress(~positive)))

    def distinct_scores(self) -> np.ndarray:
        return np.union1d(self.positives, self.negatives)

    def above(
        self, thresholds: np.ndarray, inclusive: bool = False
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return tp and fp at each threshold. `inclusive` counts the scores that equal it too."""
        tp, fp = (
            len(scores) - scores.searchsorted(thresholds, "left" if inclusive else "right")
            for scores in (self.positives, self.negatives)
        )
        return tp, fp

    @cached_property
    def outranked_by(self) -> tuple[np.ndarray, np.ndarray]:
        """For each positive, the negatives that score higher, and those that score no lower."""
        size, places = len(self.negatives), self.negatives.searchsorted
        return size - places(self.positives, "right"), size - places(self.positives, "left")

    def areas(self) -> dict[str, float]:
        if not len(self.positives):
            return {"roc_auc": math.nan, "average_precision": math.nan}
        # Both areas are means over the positives: of the share of negatives that each outranks,
        # a tie counting half, and of the precision where each is first retrieved.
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

    Point i is reached by predicting positive strictly above `thresholds[i]`; the last threshold
    is -inf. The rate of a class that `y_true` lacks is NaN.
    """
    tp, fp, thresholds = _steps(y_true, scores)
    return RocCurve(_share(fp), _share(tp), thresholds)


def pr_curve(y_true: ArrayLike, scores: ArrayLike) -> PrCurve:
    """Return the points of `roc_curve` but the first, where nothing is predicted positive.

    `precision[i]` holds from `recall[i - 1]` to `recall[i]`: draw it as steps, not as slopes.
    """
    tp, fp, thresholds = (values[1:] for values in _steps(y_true, scores))
    return PrCurve(_share(tp), tp / (tp + fp), thresholds)


def _steps(y_true: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    ranking = Ranking.of(*labels_and_scores(y_true, scores))
    thresholds = np.append(ranking.distinct_scores()[::-1], -np.inf)
    return *ranking.above(thresholds), thresholds


def _share(counts: np.ndarray) -> np.ndarray:
    return counts / (counts[-1] or math.nan)


_ROUNDING = 1e-13


class Dominance(NamedTuple):
    verdict: Literal["first", "second", "equal", "crossing"]
    """The curve that is nowhere below the other and somewhere above it, if there is one."""
    crossings: tuple[tuple[float, float], ...]
    """(fpr, tpr) wherever the lead changes. Of a shared stretch, its start is given."""


def roc_dominance(first: Sequence[ArrayLike], second: Sequence[ArrayLike]) -> Dominance:
    """Compare two curves, each from `roc_curve` or a pair (fpr, tpr)."""
    curves = _turned(first, "first"), _turned(second, "second")
    along = np.union1d(curves[0][0], curves[1][0])
    gap = np.interp(along, *curves[0]) - np.interp(along, *curves[1])
    gap[np.abs(gap) < _ROUNDING] = 0
    apart = np.flatnonzero(gap)
    if not len(apart):
        return Dominance("equal", ())
    leads = gap[apart] > 0
    last = apart[:-1][leads[:-1] != leads[1:]]
    if not len(last):
        return Dominance("first" if leads[0] else "second", ())
    met = along[last] + np.diff(along)[last] * gap[last] / (gap[last] - gap[last + 1])
    tpr = np.interp(met, *curves[0])
    return Dominance("crossing", tuple(zip((met - tpr).tolist(), tpr.tolist(), strict=True)))


def _turned(curve: Sequence[ArrayLike], name: str) -> tuple[np.ndarray, np.ndarray]:
    """Return tpr against fpr + tpr, which is a function even where the curve rises vertically."""
    fpr, tpr = finite(curve[0], f"the {name} fpr"), finite(curve[1], f"the {name} tpr")
    same_length(fpr=fpr, tpr=tpr)
    if any(rate[0] != 0 or rate[-1] != 1 or (np.diff(rate) < 0).any() for rate in (fpr, tpr)):
        raise ValueError(f"the {name} curve must rise from (0, 0) to (1, 1)")
    return fpr + tpr, tpr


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


def found_among_top(ranking: Ranking, flagged: np.ndarray | float) -> np.ndarray:
    """Return the positives among so many of the highest scores.

    Rows that tie at the cut, or a row that it goes through, count by the part that is inside.
    """
    tp, fp = ranking.above(ranking.distinct_scores()[::-1], inclusive=True)
    return np.asarray(np.interp(flagged, np.append(0, tp + fp), np.append(0, tp)))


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
