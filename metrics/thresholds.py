"""Choose an operating point from held-out scores."""

import math
from bisect import bisect_left

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import finite, labels_and_scores
from smolab.metrics.curves import Ranking

_MERITS = {
    "f1": lambda tp, fp, ones, zeros: tp / (tp + fp + ones),
    "f2": lambda tp, fp, ones, zeros: tp / (tp + fp + 4 * ones),
    "aucb": lambda tp, fp, ones, zeros: tp * zeros - fp * ones,
    "gmean": lambda tp, fp, ones, zeros: tp * (zeros - fp),
    "mcc": lambda tp, fp, ones, zeros: (
        (tp * zeros - fp * ones) / np.sqrt((tp + fp) * (ones + zeros - tp - fp))
    ),
    "accuracy": lambda tp, fp, ones, zeros: tp - fp,
}
"""Each rises with its metric, and is rounded as little as can be, so that equal values tie."""


def best_threshold(y_true: ArrayLike, scores: ArrayLike, metric: str) -> float:
    """Return the best of the thresholds midway between neighbouring distinct scores.

    Among equally good ones it is the nearest to 0. Where all scores are the same it is 0.
    """
    if metric not in _MERITS:
        raise ValueError(f"metric must be one of {', '.join(_MERITS)}, not {metric!r}")
    cuts, tp, fp = _cuts(y_true, scores)
    if len(cuts) == 2:
        return 0.0
    return _nearest_best(cuts[1:-1], _MERITS[metric](tp[1:-1], fp[1:-1], tp[0], fp[0]))


def cheapest_threshold(
    y_true: ArrayLike, scores: ArrayLike, cost_fn: float, cost_fp: float
) -> float:
    """Return the threshold at which misses and false alarms cost least. It may flag all or none."""
    cuts, tp, fp = _cuts(y_true, scores)
    return _nearest_best(cuts, cost_fn * tp - cost_fp * fp)


def budget_threshold(y_true: ArrayLike, scores: ArrayLike, budget: float) -> float:
    """Return the lowest threshold that flags no more than this share of the rows."""
    cuts, tp, fp = _cuts(y_true, scores)
    return float(cuts[(tp + fp) / (tp[0] + fp[0]) <= budget].min())


def recall_threshold(y_true: ArrayLike, scores: ArrayLike, min_recall: float) -> float:
    """Return the highest threshold that keeps this recall."""
    cuts, tp, _ = _cuts(y_true, scores)
    return float(cuts[tp / tp[0] >= min_recall].max())


def matching_threshold(y_true: ArrayLike, scores: ArrayLike, recall: float, fpr: float) -> float:
    """Return the threshold that flags about as many rows as this recall and FPR would."""
    cuts, tp, fp = _cuts(y_true, scores)
    return _nearest_best(cuts, -np.abs(tp + fp - recall * tp[0] - fpr * fp[0]))


def _cuts(y_true: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return rising thresholds, from one that flags all to one that flags none, with tp and fp.

    The others lie midway between neighbouring distinct scores.
    """
    ranking = Ranking.of(*labels_and_scores(y_true, scores))
    distinct = ranking.distinct_scores()
    low, high = distinct[:-1], distinct[1:]
    middle = low / 2 + high / 2
    # Between adjacent floats the middle may round up, which would lose the higher score.
    between = np.where(middle < high, middle, low)
    # The outer two keep clear of the scores, so that they mean all and none for new rows too.
    room = max(np.abs(distinct[[0, -1]]).max(), 1)
    cuts = np.concatenate([[distinct[0] - room], between, [distinct[-1] + room]])
    return cuts, *ranking.above(cuts)


def _nearest_best(cuts: np.ndarray, merit: np.ndarray) -> float:
    best = cuts[merit == merit.max()]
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

    `negative_scores`, of shape (n,), are those of negatives that the model never saw. The result
    is one of them, chosen by its rank (Tong, Feng and Li 2018).
    """
    from scipy.special import betaincc

    needed = negatives_needed(max_fpr, delta)
    scores = finite(negative_scores, "negative_scores")
    n = len(scores)
    if n < needed:
        raise ValueError(
            f"max_fpr={max_fpr} with delta={delta} needs at least {needed} negative scores, "
            f"but there are {n}"
        )

    def safe(rank: int) -> bool:
        """Return whether P(Binomial(n, 1 - max_fpr) >= rank) is within delta."""
        return betaincc(n - rank + 1, rank, max_fpr) <= delta

    index = bisect_left(range(1, n), True, key=safe)
    return float(np.partition(scores, index)[index])
