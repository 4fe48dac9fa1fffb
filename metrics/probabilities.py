"""Metrics of predicted probabilities: the Brier score, log loss and calibration."""

import math

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import check_binary_labels, check_probabilities, check_same_length
from smolab.metrics.evaluation import macro_average

PROBABILITY_METRICS = ("brier", "log_loss", "calibration_slope", "calibration_intercept")
EPSILON = float(np.finfo(float).eps)
"""Probabilities are clipped to [eps, 1 - eps] before a logarithm, as in scikit-learn."""
_MAX_NEWTON_STEPS = 200


def evaluate_probabilities(y_true: ArrayLike, p: ArrayLike) -> dict[str, float]:
    """Return `brier`, `log_loss`, `calibration_slope` and `calibration_intercept`.

    `y_true` holds binary labels and `p` the probability of the positive class, both of shape (n,).
    The slope is the coefficient of logit(p) in a logistic regression of the labels. The intercept
    is that of the same regression with the slope fixed at 1. Both are NaN if there is only one
    class. The slope is also NaN if `p` is constant or separates the classes.

    Examples
    --------
    >>> from smolab.metrics import evaluate_probabilities
    >>> values = evaluate_probabilities([0, 0, 1, 1], [0.1, 0.6, 0.4, 0.9])
    >>> round(values["brier"], 3), round(values["log_loss"], 3)
    (0.185, 0.511)
    """
    positive, p = check_binary_labels(y_true, "y_true"), check_probabilities(p, "p")
    check_same_length(y_true=positive, p=p)
    logits = logit(p)
    has_both = positive.any() and not positive.all()
    ones, zeros = logits[positive], logits[~positive]
    overlap = has_both and ones.min() < zeros.max() and zeros.min() < ones.max()
    return {
        "brier": float(np.mean((p - positive) ** 2)),
        "log_loss": _log_loss(np.where(positive, p, 1 - p)),
        "calibration_slope": logistic_line(logits, positive)[0] if overlap else math.nan,
        "calibration_intercept": logistic_offset(logits, len(ones)) if has_both else math.nan,
    }


def class_probability_metrics(true: np.ndarray, p: np.ndarray) -> dict[str, float]:
    """Like `evaluate_probabilities`, for class indices (n,) and probabilities (n, k).

    `log_loss` is the multiclass log loss, and the others are macro averages. `class_<index>/<name>`
    is the metric of one class against the rest.
    """
    classes = [evaluate_probabilities(true == c, p[:, c]) for c in range(p.shape[1])]
    summary = {
        name: macro_average([values[name] for values in classes]) for name in PROBABILITY_METRICS
    }
    summary["log_loss"] = _log_loss(p[np.arange(len(true)), true])
    for index, values in enumerate(classes):
        summary |= {f"class_{index}/{name}": value for name, value in values.items()}
    return summary


def logit(p: np.ndarray) -> np.ndarray:
    p = p.clip(EPSILON, 1 - EPSILON)
    return np.log(p) - np.log1p(-p)


def expit(logits: np.ndarray) -> np.ndarray:
    """Return the inverse of `logit`. Importing SciPy's would cost each worker 0.1 s."""
    return np.exp(-np.logaddexp(0, -logits))


def logistic_line(
    x: np.ndarray, targets: np.ndarray, weights: np.ndarray | None = None
) -> tuple[float, float]:
    """Fit expit(slope * x + intercept) to the targets, and return the slope and intercept.

    The arrays have the shape (n,), and the targets lie from 0 to 1. It uses Newton's method with
    step halving.
    """
    centre, spread = float(np.median(x)), float(np.ptp(x)) or 1.0
    design = np.array([(x - centre) / spread, np.ones(len(x))])
    weighted = design if weights is None else design * weights / weights.mean()

    def loss(coef: np.ndarray) -> float:
        logits = coef @ design
        return float(np.average(np.logaddexp(0, logits) - targets * logits, weights=weights))

    coef = np.array([0.0, logit(np.average(targets, weights=weights, keepdims=True)).item()])
    lowest = loss(coef)
    for _ in range(_MAX_NEWTON_STEPS):
        p = expit(coef @ design)
        gradient, hessian = weighted @ (p - targets), (weighted * (p * (1 - p))) @ design.T
        step = np.linalg.pinv(hessian, 1e-30) @ gradient
        if step @ gradient < 1e-14 * len(x):  # Below the precision of the loss.
            coef -= step
            break
        while (new_loss := loss(coef - step)) > lowest:
            step /= 2
        coef, lowest = coef - step, new_loss
    slope = float(coef[0]) / spread
    return slope, float(coef[1]) - slope * centre


def logistic_offset(logits: np.ndarray, positives: float, weights: ArrayLike = 1.0) -> float:
    """Return the intercept with which the probabilities sum to the number of positives."""
    from scipy.optimize import brentq

    def excess(offset: float) -> float:
        return np.sum(expit(logits + offset) * np.asarray(weights)) - positives

    bound = 2 * -math.log(EPSILON)
    return float(brentq(excess, -bound, bound))


def _log_loss(p_of_true_class: np.ndarray) -> float:
    return float(-np.mean(np.log(p_of_true_class.clip(EPSILON, 1 - EPSILON))))
