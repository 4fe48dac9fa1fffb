"""The metrics of binary and multiclass classification, and of regression."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import (
    check_class_indices,
    check_finite,
    check_labels_and_scores,
    check_same_length,
)
from smolab.metrics.curves import SortedScores, positives_in_top

COUNTS = ("tp", "fp", "fn", "tn")


class MetricOptions(NamedTuple):
    """The parameters that some metrics need. A metric is left out if its parameter is None."""

    budget: float | None = None
    """The fraction of the rows that can be flagged."""
    max_fpr: float | None = None


NO_OPTIONS = MetricOptions()


def optional_metrics(ranking: SortedScores, options: MetricOptions) -> dict[str, float]:
    """Return the metrics that the options enable."""
    values: dict[str, float] = {}
    if options.budget is not None:
        flagged = options.budget * (len(ranking.positives) + len(ranking.negatives))
        values["precision_at_budget"] = float(positives_in_top(ranking, flagged)) / flagged
    if options.max_fpr is not None:
        has_both = len(ranking.positives) and len(ranking.negatives)
        bounded = {"recall_at_max_fpr": _recall_at_max_fpr, "partial_auc": _partial_auc}
        for name, function in bounded.items():
            values[name] = function(ranking, options.max_fpr) if has_both else math.nan
    return values


def _recall_at_max_fpr(ranking: SortedScores, max_fpr: float) -> float:
    fpr = ranking.outranked_by[1] / len(ranking.negatives)
    return np.count_nonzero(fpr <= max_fpr) / len(fpr)


def _partial_auc(ranking: SortedScores, max_fpr: float) -> float:
    """Return the ROC AUC up to `max_fpr`, standardised so that chance is 0.5 (McClish 1989).

    Each positive raises the curve at the FPR where it is reached, along a slope if it ties with
    negatives.
    """
    start, end = (negatives / len(ranking.negatives) for negatives in ranking.outranked_by)
    run = np.maximum(np.minimum(end, max_fpr) - start, 0)
    sloped = np.divide(run**2 / 2, end - start, out=np.zeros(len(run)), where=end > start)
    area, chance = (sloped + np.maximum(max_fpr - end, 0)).sum() / len(run), max_fpr**2 / 2
    return float((1 + (area - chance) / (max_fpr - chance)) / 2)


def evaluate(y_true: ArrayLike, scores: ArrayLike, threshold: float = 0) -> dict[str, float]:
    """Return every binary classification metric, by name.

    Parameters
    ----------
    y_true
        Labels of shape (n,), from {0, 1}, {-1, 1} or bool.
    scores
        Scores of shape (n,). Higher means more likely positive.
    threshold
        A row is predicted positive if its score is strictly above this.

    Examples
    --------
    >>> from smolab.metrics import evaluate
    >>> values = evaluate([0, 0, 1, 1], [-2.0, 0.5, 0.3, 1.5])
    >>> values["recall"], values["specificity"], values["roc_auc"]
    (1.0, 0.5, 0.75)
    """
    positive, scores = check_labels_and_scores(y_true, scores)
    if math.isnan(threshold):
        raise ValueError("threshold is NaN")
    return binary_metrics(positive, scores > threshold, scores)


def evaluate_classes(y_true: ArrayLike, scores: ArrayLike) -> dict[str, float]:
    """Return the multiclass metrics, by name.

    The class with the highest score is predicted, and the first one in a tie.
    `class_<index>/<name>` is the metric of one class against the rest. Among the plain names,
    `accuracy` and `error_rate` are overall, the four counts are sums over the classes,
    `balanced_accuracy` is the mean recall, and the others are macro averages. An average skips a
    class whose value is undefined, or that is neither among the labels nor predicted.

    Parameters
    ----------
    y_true
        Class indices of shape (n,), from 0 to k - 1.
    scores
        Scores of shape (n, k).

    Examples
    --------
    >>> from smolab.metrics import evaluate_classes
    >>> values = evaluate_classes([0, 1, 2, 2], [[5, 1, 0], [0, 3, 1], [0, 1, 4], [1, 2, 0]])
    >>> values["accuracy"], values["class_2/recall"]
    (0.75, 0.5)
    """
    scores = check_finite(scores, "scores", ndim=2)
    n_classes = scores.shape[1]
    if n_classes < 2:
        raise ValueError("scores needs a column for each of at least two classes")
    true = check_class_indices(y_true, "y_true", n_classes)
    check_same_length(y_true=true, scores=scores)
    return multiclass_metrics(true, scores.argmax(axis=1), scores, n_classes)


def binary_metrics(
    positive: np.ndarray,
    predicted: np.ndarray,
    scores: np.ndarray | None,
    options: MetricOptions = NO_OPTIONS,
) -> dict[str, float]:
    """Like `evaluate`, for validated arrays of shape (n,) and given predictions.

    Without scores, only the metrics of the confusion matrix are returned.
    """
    values = count_metrics(positive, predicted)
    if scores is not None:
        ranking = SortedScores.of(positive, scores)
        values |= ranking.areas()
        values |= error_metrics(scores - (2.0 * positive - 1.0))
        values |= optional_metrics(ranking, options)
    return values


def multiclass_metrics(
    true: np.ndarray, predicted: np.ndarray, scores: np.ndarray | None, n_classes: int
) -> dict[str, float]:
    """Like `evaluate_classes`, for validated labels and predictions (n,) and scores (n, k)."""
    classes = [
        binary_metrics(true == c, predicted == c, None if scores is None else scores[:, c].copy())
        for c in range(n_classes)
    ]
    present = [values for values in classes if values["tn"] < len(true)]
    summary = {name: macro_average([values[name] for values in present]) for name in classes[0]}
    summary |= {name: sum(values[name] for values in classes) for name in COUNTS}
    summary |= {"accuracy": summary["tp"] / len(true), "error_rate": summary["fn"] / len(true)}
    summary["balanced_accuracy"] = summary["recall"]
    for index, values in enumerate(classes):
        del values["balanced_accuracy"]  # For one class against the rest, that is `aucb`.
        summary |= {f"class_{index}/{name}": value for name, value in values.items()}
    return summary


def macro_average(values: list[float]) -> float:
    """Return the mean over the classes whose value is defined."""
    defined = [value for value in values if not math.isnan(value)]
    return sum(defined) / len(defined) if defined else math.nan


def evaluate_regression(y_true: ArrayLike, y_pred: ArrayLike) -> dict[str, float]:
    """Return `mse` and `rmse`, for targets and predictions of shape (n,).

    Examples
    --------
    >>> from smolab.metrics import evaluate_regression
    >>> evaluate_regression([1.0, 5.0], [3.0, 3.0])
    {'mse': 4.0, 'rmse': 2.0}
    """
    true, predicted = check_finite(y_true, "y_true"), check_finite(y_pred, "y_pred")
    check_same_length(y_true=true, y_pred=predicted)
    return error_metrics(predicted - true)


def error_metrics(errors: np.ndarray) -> dict[str, float]:
    """Return `mse` and `rmse` of residuals of shape (n,)."""
    # Not a BLAS dot product, whose last digits depend on the number of threads.
    mse = float(np.einsum("i,i", errors, errors)) / len(errors)
    return {"mse": mse, "rmse": math.sqrt(mse)}


def confusion_matrix(y_true: ArrayLike, y_pred: ArrayLike, n_classes: int) -> np.ndarray:
    """Return the counts of each true class (rows) by each predicted class (columns).

    `y_true` and `y_pred` are class indices of shape (n,). The result has the shape (n_classes,
    n_classes).

    Examples
    --------
    >>> from smolab.metrics import confusion_matrix
    >>> confusion_matrix([0, 0, 1, 1], [0, 1, 1, 1], n_classes=2)
    array([[1, 1],
           [0, 2]])
    """
    true = check_class_indices(y_true, "y_true", n_classes)
    predicted = check_class_indices(y_pred, "y_pred", n_classes)
    check_same_length(y_true=true, y_pred=predicted)
    cells = np.bincount(true * n_classes + predicted, minlength=n_classes**2)
    return cells.reshape(n_classes, n_classes)


def count_metrics(positive: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Return the metrics of the confusion matrix, from two bool arrays of shape (n,)."""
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
