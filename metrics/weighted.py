"""The metrics under many weightings of the rows at once, which is what a bootstrap asks for."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from smolab.metrics.probabilities import (
    EDGE,
    OF_PROBABILITIES,
    expit,
    logistic_line,
    logistic_offset,
    logit,
)
from smolab.metrics.stakes import Stakes

Measure = Callable[[np.ndarray], np.ndarray]
"""From weights of shape (rows, draws) to values of shape (draws,). 0/0 is NaN."""

_OF_RANKS = (
    *("roc_auc", "average_precision"),
    *("precision_at_budget", "recall_at_max_fpr", "partial_auc"),
)
OF_SCORES = (*_OF_RANKS, "mse", "rmse", *OF_PROBABILITIES)
"""The metrics that no threshold affects."""


def weighted_metric(
    name: str, y_true: np.ndarray, score: np.ndarray, y_pred: np.ndarray, stakes: Stakes
) -> Measure:
    """Return the metric as it is when each row stands as often as its weight.

    For a metric of probabilities, `score` holds those.
    """
    if name == "balanced_accuracy":
        name = "aucb" if score.ndim == 1 else "recall"
    if name in ("accuracy", "error_rate"):
        return _mean((y_true == y_pred) == (name == "accuracy"))
    if name == "log_loss":
        table = np.column_stack([1 - score, score]) if score.ndim == 1 else score
        return _mean(-np.log(table[np.arange(len(y_true)), y_true].clip(EDGE, 1 - EDGE)))
    if score.ndim == 1:
        return _binary(name, y_true == 1, score, y_pred == 1, stakes)
    present = range(score.shape[1]) if name in OF_PROBABILITIES else np.union1d(y_true, y_pred)
    classes = [_binary(name, y_true == c, score[:, c], y_pred == c, stakes) for c in present]
    return lambda weights: mean_of_defined(np.array([each(weights) for each in classes]))


def mean_of_defined(values: np.ndarray) -> np.ndarray:
    """Return the mean over the first axis; NaN, with no warning, where nothing is defined."""
    counts = (~np.isnan(values)).sum(axis=0)
    return np.nansum(values, axis=0) / np.where(counts, counts, np.nan)


def _mean(values: np.ndarray) -> Measure:
    return lambda weights: values @ weights / weights.sum(axis=0)


def _binary(
    name: str, positive: np.ndarray, score: np.ndarray, predicted: np.ndarray, stakes: Stakes
) -> Measure:
    if name in ("mse", "rmse"):
        mse = _mean((score - (2.0 * positive - 1.0)) ** 2)
        return mse if name == "mse" else lambda weights: np.sqrt(mse(weights))
    if name == "brier":
        return _mean((score - positive) ** 2)
    if name == "expected_cost":
        prices = np.where(positive, np.array(stakes.cost_fn), np.array(stakes.cost_fp))
        return _mean(prices * (positive != predicted))
    if name in OF_PROBABILITIES:
        return _calibration(name, positive, logit(score))
    if name in _OF_RANKS:
        return _of_ranks(name, positive, score, stakes)
    kinds = np.array(
        [truth & call for call in (predicted, ~predicted) for truth in (positive, ~positive)], float
    )
    return lambda weights: _OF_COUNTS[name](*(kinds @ weights))


def _mcc(tp: np.ndarray, fp: np.ndarray, fn: np.ndarray, tn: np.ndarray) -> np.ndarray:
    return _share(tp * tn - fp * fn, np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))


_OF_COUNTS: dict[str, Callable[..., np.ndarray]] = {
    "precision": lambda tp, fp, fn, tn: tp / (tp + fp),
    "recall": lambda tp, fp, fn, tn: tp / (tp + fn),
    "specificity": lambda tp, fp, fn, tn: tn / (tn + fp),
    "fpr": lambda tp, fp, fn, tn: fp / (tn + fp),
    "f1": lambda tp, fp, fn, tn: 2 * tp / (2 * tp + fn + fp),
    "f2": lambda tp, fp, fn, tn: 5 * tp / (5 * tp + 4 * fn + fp),
    "aucb": lambda tp, fp, fn, tn: (tp / (tp + fn) + tn / (tn + fp)) / 2,
    "gmean": lambda tp, fp, fn, tn: np.sqrt(tp / (tp + fn) * tn / (tn + fp)),
    "mcc": _mcc,
}


def _calibration(name: str, positive: np.ndarray, logits: np.ndarray) -> Measure:
    """Return the slope or the intercept, one Newton step away from the fit to equal weights.

    That is right to the first order, and finite also where the weights part the classes.
    """
    if name == "calibration_slope":
        value, intercept = logistic_line(logits, positive)
        design, p = np.array([logits, np.ones(len(logits))]), expit(value * logits + intercept)
    else:
        value = logistic_offset(logits, int(positive.sum())) if positive.any() else np.nan
        design, p = np.ones((1, len(logits))), expit(np.nan_to_num(value) + logits)
    influence = np.linalg.pinv((design * p * (1 - p)) @ design.T)[0] @ design * (positive - p)
    return lambda weights: value + influence @ weights


def _of_ranks(name: str, positive: np.ndarray, score: np.ndarray, stakes: Stakes) -> Measure:
    """Return a metric of the ranking. Each is a sum over the positives, whose scores are steps."""
    steps = np.unique(-score[positive])
    reached, passed = steps.searchsorted(-score, "left"), steps.searchsorted(-score, "right")
    # A row's bin is the first step that reaches it, or the last for none. There are bins for the
    # positives, for the negatives that tie with their step, and for the other negatives.
    kinds, size = np.where(positive, 0, 1 + (reached == passed)), len(steps) + 1
    entries = np.ones(len(score)), kinds * size + reached, np.arange(len(score) + 1)
    bins = sparse.csc_array(entries, (3 * size, len(score)))

    def measure(weights: np.ndarray) -> np.ndarray:
        found, tied, others = (bins @ weights).reshape(3, size, -1)
        fp = (tied + others).cumsum(axis=0)
        return np.einsum("ij,ij->j", found, _worth(name, found, fp - tied, fp, stakes))

    return measure


def _worth(
    name: str, found: np.ndarray, above: np.ndarray, fp: np.ndarray, stakes: Stakes
) -> np.ndarray:
    """Return what a positive at each step adds. `above` is `fp` without the negatives that tie."""
    tp = found.cumsum(axis=0)
    positives, negatives = tp[-1], fp[-1]
    if name == "roc_auc":
        return (1 - (above + fp) / (2 * negatives)) / positives
    if name == "average_precision":
        return _share(tp, tp + fp) / positives
    if name == "precision_at_budget":
        flagged = np.array(stakes.budget) * (positives + negatives)
        return _share(flagged - (tp - found + above), found + fp - above).clip(0, 1) / flagged
    bound, start, end = np.array(stakes.max_fpr), above / negatives, fp / negatives
    if name == "recall_at_max_fpr":
        return (end <= bound) / positives
    run, chance = (np.minimum(end, bound) - start).clip(0), bound**2 / 2
    area = _share(run**2 / 2, end - start) + (bound - end).clip(0)
    return (1 + (area - chance) / (bound - chance)) / 2 / positives


def _share(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.divide(part, whole, out=np.zeros(whole.shape), where=whole > 0)
