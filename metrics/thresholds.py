"""Choose an operating point from held-out scores."""

import math
from bisect import bisect_left
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import finite, labels_and_scores
from smolab.metrics.curves import Ranking


def best_threshold(y_true: ArrayLike, scores: ArrayLike, metric: Literal["f1", "aucb"]) -> float:
    """Return the best of the thresholds midway between neighbouring distinct scores.

    Among equally good ones it is the nearest to 0. Where all scores are the same it is 0.
    """
    if metric not in ("f1", "aucb"):
        raise ValueError(f"metric must be 'f1' or 'aucb', not {metric!r}")
    ranking = Ranking.of(*labels_and_scores(y_true, scores))
    distinct = ranking.distinct_scores()
    if len(distinct) == 1:
        return 0.0
    low, high = distinct[:-1], distinct[1:]
    tp, fp = ranking.above(low)
    positives, negatives = len(ranking.positives), len(ranking.negatives)
    # Each rises with its metric and is rounded once at most, so that equal values tie exactly.
    merit = tp / (tp + fp + positives) if metric == "f1" else tp * negatives - fp * positives
    middle = low / 2 + high / 2
    # Between adjacent floats the middle may round up, which would lose the higher score.
    best = np.where(middle < high, middle, low)[merit == merit.max()]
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
