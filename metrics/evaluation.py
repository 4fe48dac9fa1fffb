"""The metrics that need a figure from the user: the price of errors, a budget, a bound."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import class_indices, finite, labels_and_scores, same_length
from smolab.metrics.curves import Ranking, found_among_top


class MetricOptions(NamedTuple):
    """What is None was not given, and its metrics are left out."""

    cost_fn: float | None = None
    cost_fp: float | None = None
    budget: float | None = None
    """The share of the rows that can be acted on."""
    max_fpr: float | None = None


NO_OPTIONS = MetricOptions()


def optional_metrics(
    positive: np.ndarray, predicted: np.ndarray, ranking: Ranking, metric_options: MetricOptions
) -> dict[str, float]:
    """Return the metrics that the metric_options define, for checked arrays of shape (n,)."""
    values: dict[str, float] = {}
    if metric_options.cost_fn is not None and metric_options.cost_fp is not None:
        fn, fp = np.count_nonzero(positive & ~predicted), np.count_nonzero(predicted & ~positive)
        values["expected_cost"] = (metric_options.cost_fn * fn + metric_options.cost_fp * fp) / len(
            positive
        )
    if metric_options.budget is not None:
        flagged = metric_options.budget * len(positive)
        values["precision_at_budget"] = float(found_among_top(ranking, flagged)) / flagged
    if metric_options.max_fpr is not None:
        has_both = len(ranking.positives) and len(ranking.negatives)
        for name, measure in (("recall_at_max_fpr", _recall_within), ("partial_auc", _area_within)):
            values[name] = measure(ranking, metric_options.max_fpr) if has_both else math.nan
    return values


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


def evaluate(y_true: ArrayLike, scores: ArrayLike, threshold: float = 0) -> dict[str, float]:
    """Return every binary metric by name. A score strictly above `threshold` predicts positive.

    `y_true` is in {-1, 1}, {0, 1} or bool; both arrays have shape (n,).
    """
    return evaluate_with_options(y_true, scores, threshold, NO_OPTIONS)


def evaluate_with_options(
    y_true: ArrayLike, scores: ArrayLike, threshold: float, metric_options: MetricOptions
) -> dict[str, float]:
    """Return `evaluate`, and the metrics that the metric_options define."""
    positive, scores = labels_and_scores(y_true, scores)
    if math.isnan(threshold):
        raise ValueError("threshold is NaN")
    return binary_metrics(positive, scores > threshold, scores, metric_options)


def evaluate_classes(y_true: ArrayLike, scores: ArrayLike) -> dict[str, float]:
    """Return the metrics of k classes, from class indices (n,) and scores (n, k).

    The highest score wins, and the first class among equals. `class_<index>/<name>` is one class
    against the rest. Of the plain names, `accuracy` and `error_rate` are overall, the four counts
    are sums over the classes, `balanced_accuracy` is the mean recall, and the others are macro
    averages. An average leaves out a class whose value is undefined, and one that is neither among
    the labels nor predicted.
    """
    scores = finite(scores, "scores", ndim=2)
    n_classes = scores.shape[1]
    if n_classes < 2:
        raise ValueError("scores needs a column for each of at least two classes")
    true = class_indices(y_true, "y_true", n_classes)
    same_length(y_true=true, scores=scores)
    return multiclass_metrics(true, scores.argmax(axis=1), scores, n_classes)


def binary_metrics(
    positive: np.ndarray,
    predicted: np.ndarray,
    scores: np.ndarray | None,
    metric_options: MetricOptions = NO_OPTIONS,
) -> dict[str, float]:
    """Return `evaluate` for checked arrays and given predictions; without scores, the counts."""
    values = count_metrics(positive, predicted)
    if scores is not None:
        ranking = Ranking.of(positive, scores)
        values |= ranking.areas()
        values |= error_metrics(scores - (2.0 * positive - 1.0))
        values |= optional_metrics(positive, predicted, ranking, metric_options)
    return values


def multiclass_metrics(
    true: np.ndarray, predicted: np.ndarray, scores: np.ndarray | None, n_classes: int
) -> dict[str, float]:
    """Return `evaluate_classes` for checked arrays and given predictions."""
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
    """Return `mse` and `rmse` of predictions against targets, both of shape (n,)."""
    true, predicted = finite(y_true, "y_true"), finite(y_pred, "y_pred")
    same_length(y_true=true, y_pred=predicted)
    return error_metrics(predicted - true)


def error_metrics(errors: np.ndarray) -> dict[str, float]:
    # Not a BLAS dot product, whose last digits depend on the number of threads.
    mse = float(np.einsum("i,i", errors, errors)) / len(errors)
    return {"mse": mse, "rmse": math.sqrt(mse)}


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
