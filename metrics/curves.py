"""ROC and precision-recall curves, and the areas under them."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import labels_and_scores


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
