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


def smooth_threshold(y_true: ArrayLike, scores: ArrayLike) -> float:
    """Return the threshold with the best balanced accuracy once each class's scores are smoothed.

    Each score becomes a Gaussian, of the width that Silverman's rule gives its class.
    """
    from scipy.special import ndtr

    positive, scores = labels_and_scores(y_true, scores)
    if np.ptp(scores) == 0:
        return 0.0
    ones, zeros = (_smoothed(scores[rows], np.ptp(scores)) for rows in (positive, ~positive))
    low, high = scores.min(), scores.max()
    for points in (129, 33):
        cuts = np.linspace(low, high, points)
        misses = ndtr((cuts[:, None] - ones[0]) / ones[1]).mean(axis=1)
        errors = misses + ndtr((zeros[0] - cuts[:, None]) / zeros[1]).mean(axis=1)
        best = np.flatnonzero(errors == errors.min())
        low, high = cuts[max(best[0] - 1, 0)], cuts[min(best[-1] + 1, points - 1)]
    return float(cuts[best[len(best) // 2]])


def _smoothed(scores: np.ndarray, extent: float) -> tuple[np.ndarray, float]:
    """Return the centres of a class's Gaussians, thinned evenly if they are many, and the width."""
    deviation = scores.std(ddof=1) if len(scores) > 1 else 0
    spread = min(deviation, np.ptp(np.quantile(scores, [0.25, 0.75])) / 1.34) or deviation
    step = len(scores) // 1000 + 1
    width = max(0.9 * spread * len(scores) ** -0.2, 1e-9 * extent)
    return np.sort(scores)[step // 2 :: step], width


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
