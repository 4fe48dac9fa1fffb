"""The metrics under many weightings of the rows at once, which is what a bootstrap asks for."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

Measure = Callable[[np.ndarray], np.ndarray]
"""From weights of shape (rows, draws) to values of shape (draws,). 0/0 is NaN."""

OF_SCORES = ("roc_auc", "average_precision", "mse", "rmse")


def weighted_metric(
    name: str, y_true: np.ndarray, score: np.ndarray, y_pred: np.ndarray
) -> Measure:
    """Return the metric as it is when each row stands as often as its weight."""
    if name in ("accuracy", "error_rate"):
        return _mean((y_true == y_pred) == (name == "accuracy"))
    if score.ndim == 1:
        return _binary(name, y_true == 1, score, y_pred == 1)
    present = np.union1d(y_true, y_pred)
    classes = [_binary(name, y_true == c, score[:, c], y_pred == c) for c in present]
    return lambda weights: mean_of_defined(np.array([each(weights) for each in classes]))


def mean_of_defined(values: np.ndarray) -> np.ndarray:
    """Return the mean over the first axis; NaN, with no warning, where nothing is defined."""
    counts = (~np.isnan(values)).sum(axis=0)
    return np.nansum(values, axis=0) / np.where(counts, counts, np.nan)


def _mean(values: np.ndarray) -> Measure:
    return lambda weights: values @ weights / weights.sum(axis=0)


def _binary(name: str, positive: np.ndarray, score: np.ndarray, predicted: np.ndarray) -> Measure:
    if name in ("mse", "rmse"):
        mse = _mean((score - (2.0 * positive - 1.0)) ** 2)
        return mse if name == "mse" else lambda weights: np.sqrt(mse(weights))
    if name in OF_SCORES:
        return _area(name, positive, score)
    kinds = np.array(
        [truth & call for call in (predicted, ~predicted) for truth in (positive, ~positive)], float
    )
    return lambda weights: _of_counts(*(kinds @ weights))[name]


def _of_counts(
    tp: np.ndarray, fp: np.ndarray, fn: np.ndarray, tn: np.ndarray
) -> dict[str, np.ndarray]:
    recall, specificity = tp / (tp + fn), tn / (tn + fp)
    margins = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
    return {
        "precision": tp / (tp + fp),
        "recall": recall,
        "specificity": specificity,
        "fpr": fp / (tn + fp),
        "f1": 2 * tp / (2 * tp + fn + fp),
        "f2": 5 * tp / (5 * tp + 4 * fn + fp),
        "aucb": (recall + specificity) / 2,
        "gmean": np.sqrt(recall * specificity),
        "mcc": np.where(margins == 0, 0.0, (tp * tn - fp * fn) / np.sqrt(margins)),
    }


def _area(name: str, positive: np.ndarray, score: np.ndarray) -> Measure:
    """Return either area. Both are means over the positives, so only their scores are steps."""
    steps = np.unique(-score[positive])

    def binned(rows: np.ndarray, bins: np.ndarray) -> sparse.csr_array:
        """Sum weights by the first step that retrieves the row; the last bin is for none."""
        entries = (np.ones(rows.sum()), (bins[rows], np.flatnonzero(rows)))
        return sparse.csr_array(entries, shape=(len(steps) + 1, len(score)))

    reached, passed = steps.searchsorted(-score, "left"), steps.searchsorted(-score, "right")
    hits, alarms = binned(positive, reached), binned(~positive, reached)
    if name == "roc_auc":
        alarms = (alarms + binned(~positive, passed)) / 2  # A tie counts half.

    def area(weights: np.ndarray) -> np.ndarray:
        found, fp = hits @ weights, (alarms @ weights).cumsum(axis=0)
        if name == "roc_auc":
            return 1 - np.einsum("ij,ij->j", found, fp) / (found.sum(axis=0) * fp[-1])
        tp = found.cumsum(axis=0)
        fp += tp
        precision = np.divide(tp, fp, out=fp, where=fp != 0)
        return np.einsum("ij,ij->j", found, precision) / tp[-1]

    return area
