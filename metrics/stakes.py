"""The metrics that need a figure from the user: the price of errors, a budget, a bound."""

import math
from typing import NamedTuple

import numpy as np

from smolab.metrics.curves import Ranking


class Stakes(NamedTuple):
    """What is None was not given, and its metrics are left out."""

    cost_fn: float | None = None
    cost_fp: float | None = None
    budget: float | None = None
    """The share of the rows that can be acted on."""
    max_fpr: float | None = None


NO_STAKES = Stakes()


def stake_metrics(
    positive: np.ndarray, predicted: np.ndarray, ranking: Ranking, stakes: Stakes
) -> dict[str, float]:
    """Return the metrics that the stakes define, for checked arrays of shape (n,)."""
    values: dict[str, float] = {}
    if stakes.cost_fn is not None and stakes.cost_fp is not None:
        fn, fp = np.count_nonzero(positive & ~predicted), np.count_nonzero(predicted & ~positive)
        values["expected_cost"] = (stakes.cost_fn * fn + stakes.cost_fp * fp) / len(positive)
    if stakes.budget is not None:
        flagged = stakes.budget * len(positive)
        values["precision_at_budget"] = float(found_among_top(ranking, flagged)) / flagged
    if stakes.max_fpr is not None:
        has_both = len(ranking.positives) and len(ranking.negatives)
        for name, measure in (("recall_at_max_fpr", _recall_within), ("partial_auc", _area_within)):
            values[name] = measure(ranking, stakes.max_fpr) if has_both else math.nan
    return values


def found_among_top(ranking: Ranking, flagged: np.ndarray | float) -> np.ndarray:
    """Return the positives among so many of the highest scores.

    Rows that tie at the cut, or a row that it goes through, count by the part that is inside.
    """
    tp, fp = ranking.above(ranking.distinct_scores()[::-1], inclusive=True)
    return np.asarray(np.interp(flagged, np.append(0, tp + fp), np.append(0, tp)))


def _recall_within(ranking: Ranking, max_fpr: float) -> float:
    fpr = ranking.outranked_by[1] / len(ranking.negatives)
    return np.count_nonzero(fpr <= max_fpr) / len(fpr)


def _area_within(ranking: Ranking, max_fpr: float) -> float:
    """Return the ROC area left of `max_fpr`, scaled so that chance is 0.5 (McClish 1989).

    Each positive lifts the curve from the FPR at which it is reached, along a slope if it ties.
    """
    start, end = (negatives / len(ranking.negatives) for negatives in ranking.outranked_by)
    run = np.maximum(np.minimum(end, max_fpr) - start, 0)
    sloped = np.divide(run**2 / 2, end - start, out=np.zeros(len(run)), where=end > start)
    area, chance = (sloped + np.maximum(max_fpr - end, 0)).sum() / len(run), max_fpr**2 / 2
    return float((1 + (area - chance) / (max_fpr - chance)) / 2)
