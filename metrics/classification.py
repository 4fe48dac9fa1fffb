"""The whole set of metrics, for two classes or more."""

import math

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import class_indices, finite, labels_and_scores, same_length
from smolab.metrics.counts import COUNTS, count_metrics
from smolab.metrics.curves import Ranking
from smolab.metrics.regression import error_metrics
from smolab.metrics.stakes import NO_STAKES, Stakes, stake_metrics


def evaluate(y_true: ArrayLike, scores: ArrayLike, threshold: float = 0) -> dict[str, float]:
    """Return every binary metric by name. A score strictly above `threshold` predicts positive.

    `y_true` is in {-1, 1}, {0, 1} or bool; both arrays have shape (n,).
    """
    return evaluate_at_stakes(y_true, scores, threshold, NO_STAKES)


def evaluate_at_stakes(
    y_true: ArrayLike, scores: ArrayLike, threshold: float, stakes: Stakes
) -> dict[str, float]:
    """Return `evaluate`, and the metrics that the stakes define."""
    positive, scores = labels_and_scores(y_true, scores)
    if math.isnan(threshold):
        raise ValueError("threshold is NaN")
    return binary_metrics(positive, scores > threshold, scores, stakes)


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
    stakes: Stakes = NO_STAKES,
) -> dict[str, float]:
    """Return `evaluate` for checked arrays and given predictions; without scores, the counts."""
    values = count_metrics(positive, predicted)
    if scores is not None:
        ranking = Ranking.of(positive, scores)
        values |= ranking.areas()
        values |= error_metrics(scores - (2.0 * positive - 1.0))
        values |= stake_metrics(positive, predicted, ranking, stakes)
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
