"""Choose a decision threshold from held-out labels, scores and any row weights, of shape (n,)."""

import math
from bisect import bisect_left

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import check_finite, check_labels_and_scores

Weights = np.ndarray | None

_OBJECTIVES = {
    "f1": lambda tp, fp, positives, negatives: tp / (tp + fp + positives),
    "f2": lambda tp, fp, positives, negatives: tp / (tp + fp + 4 * positives),
    "aucb": lambda tp, fp, positives, negatives: tp * negatives - fp * positives,
    "gmean": lambda tp, fp, positives, negatives: tp * (negatives - fp),
    "mcc": lambda tp, fp, positives, negatives: (
        (tp * negatives - fp * positives) / np.sqrt((tp + fp) * (positives + negatives - tp - fp))
    ),
    "accuracy": lambda tp, fp, positives, negatives: tp - fp,
}
"""For each metric, a function that increases with it. Little rounding keeps ties exact."""


def best_threshold(
    y_true: ArrayLike, scores: ArrayLike, metric: str, weights: Weights = None
) -> float:
    """Return the threshold that maximises the metric, midway between two adjacent scores.

    A tie goes to the threshold nearest to 0. If all scores are equal, it is 0.
    """
    if metric not in _OBJECTIVES:
        raise ValueError(f"metric must be one of {', '.join(_OBJECTIVES)}, not {metric!r}")
    thresholds, tp, fp = _candidates(y_true, scores, weights)
    if len(thresholds) == 2:
        return 0.0
    objective = _OBJECTIVES[metric](tp[1:-1], fp[1:-1], tp[0], fp[0])
    return _best_nearest_zero(thresholds[1:-1], objective)


def cheapest_threshold(
    y_true: ArrayLike, scores: ArrayLike, cost_fn: float, cost_fp: float, weights: Weights = None
) -> float:
    """Return the threshold with the lowest total cost. It may flag all rows, or none."""
    thresholds, tp, fp = _candidates(y_true, scores, weights)
    return _best_nearest_zero(thresholds, cost_fn * tp - cost_fp * fp)


def budget_threshold(
    y_true: ArrayLike, scores: ArrayLike, budget: float, weights: Weights = None
) -> float:
    """Return the lowest threshold that flags at most the fraction `budget` of the rows."""
    thresholds, tp, fp = _candidates(y_true, scores, weights)
    return float(thresholds[(tp + fp) / (tp[0] + fp[0]) <= budget].min())


def recall_threshold(
    y_true: ArrayLike, scores: ArrayLike, min_recall: float, weights: Weights = None
) -> float:
    """Return the highest threshold whose recall is at least `min_recall`."""
    thresholds, tp, _ = _candidates(y_true, scores, weights)
    return float(thresholds[tp / tp[0] >= min_recall].max())


def matching_threshold(y_true: ArrayLike, scores: ArrayLike, recall: float, fpr: float) -> float:
    """Return the threshold that flags about as many rows as this recall and FPR would."""
    thresholds, tp, fp = _candidates(y_true, scores)
    return _best_nearest_zero(thresholds, -np.abs(tp + fp - recall * tp[0] - fpr * fp[0]))


def _candidates(
    y_true: ArrayLike, scores: ArrayLike, weights: Weights = None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the candidate thresholds in ascending order, with tp and fp at each.

    The first flags all rows and the last none. The others lie midway between adjacent distinct
    scores.
    """
    positive, scores = check_labels_and_scores(y_true, scores)
    weights = np.ones(len(scores)) if weights is None else weights
    distinct, places = np.unique(scores[weights > 0], return_inverse=True)
    at_each = (np.bincount(places, (weights * own)[weights > 0]) for own in (positive, ~positive))
    tp, fp = (np.append(counts[::-1].cumsum()[::-1], 0) for counts in at_each)
    low, high = distinct[:-1], distinct[1:]
    middle = low / 2 + high / 2
    # Between adjacent floats the middle may round up, which would lose the higher score.
    between = np.where(middle < high, middle, low)
    # The outer two lie well beyond the scores, so that they flag all or none of new rows too.
    margin = max(np.abs(distinct[[0, -1]]).max(), 1)
    thresholds = np.concatenate([[distinct[0] - margin], between, [distinct[-1] + margin]])
    return thresholds, tp, fp


def _best_nearest_zero(thresholds: np.ndarray, objective: np.ndarray) -> float:
    best = thresholds[objective == objective.max()]
    return float(best[np.abs(best).argmin()])


def negatives_needed(max_fpr: float, delta: float) -> int:
    """Return the fewest held-out negatives for which `neyman_pearson_threshold` exists."""
    for name, value in (("max_fpr", max_fpr), ("delta", delta)):
        if not 0 < value < 1:
            raise ValueError(f"{name} must lie strictly between 0 and 1, not {value}")
    # The highest of n scores breaks the bound with probability (1 - max_fpr) ** n.
    return math.ceil(math.log(delta) / math.log1p(-max_fpr))


def neyman_pearson_threshold(negative_scores: ArrayLike, max_fpr: float, delta: float) -> float:
    """Return the lowest threshold whose true FPR exceeds `max_fpr` with probability <= `delta`.

    `negative_scores`, of shape (n,), are the scores of negatives that the model was not trained on.
    The result is one of their order statistics (Tong, Feng and Li 2018).

    Examples
    --------
    >>> from smolab.metrics import neyman_pearson_threshold
    >>> neyman_pearson_threshold(range(1, 101), max_fpr=0.1, delta=0.05)
    96.0
    """
    from scipy.special import betaincc

    needed = negatives_needed(max_fpr, delta)
    scores = check_finite(negative_scores, "negative_scores")
    n = len(scores)
    if n < needed:
        raise ValueError(
            f"max_fpr={max_fpr} with delta={delta} needs at least {needed} negative scores, "
            f"but there are {n}"
        )

    def meets_bound(rank: int) -> bool:
        """Return whether P(Binomial(n, 1 - max_fpr) >= rank) is within delta."""
        return betaincc(n - rank + 1, rank, max_fpr) <= delta

    index = bisect_left(range(1, n), True, key=meets_bound)
    return float(np.partition(scores, index)[index])
