"""The confusion matrix, and the metrics that follow from its counts."""

import math

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import class_indices, same_length

COUNTS = ("tp", "fp", "fn", "tn")


def confusion_matrix(y_true: ArrayLike, y_pred: ArrayLike, n_classes: int) -> np.ndarray:
    """Return counts of shape (n_classes, n_classes): a row for each true class, a column for each
    predicted one. Both arguments hold class indices."""
    true = class_indices(y_true, "y_true", n_classes)
    predicted = class_indices(y_pred, "y_pred", n_classes)
    same_length(y_true=true, y_pred=predicted)
    cells = np.bincount(true * n_classes + predicted, minlength=n_classes**2)
    return cells.reshape(n_classes, n_classes)


def count_metrics(positive: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Return the metrics that need no scores, from two bool arrays of shape (n,)."""
    # Python floats: the product of the four margins overflows int64 from about 110,000 rows.
    tp = float(np.count_nonzero(positive & predicted))
    fp = float(np.count_nonzero(predicted)) - tp
    fn = float(np.count_nonzero(positive)) - tp
    n = len(positive)
    tn = n - tp - fp - fn
    recall, specificity = _ratio(tp, tp + fn), _ratio(tn, tn + fp)
    margins = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
    return {
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "accuracy": (tp + tn) / n,
        "error_rate": (fp + fn) / n,
        "precision": _ratio(tp, tp + fp),
        "recall": recall,
        "specificity": specificity,
        "fpr": _ratio(fp, tn + fp),
        "f1": _ratio(2 * tp, 2 * tp + fn + fp),
        "f2": _ratio(5 * tp, 5 * tp + 4 * fn + fp),
        "balanced_accuracy": (recall + specificity) / 2,
        "aucb": (recall + specificity) / 2,
        "gmean": math.sqrt(recall * specificity),
        "mcc": (tp * tn - fp * fn) / math.sqrt(margins) if margins else 0.0,
    }


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan
