"""How good probabilities are: two scoring rules, and the line that would recalibrate them."""

import math

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import binary_labels, same_length, shares
from smolab.metrics.evaluation import macro_average

PROBABILITY_METRICS = ("brier", "log_loss", "calibration_slope", "calibration_intercept")
EDGE = float(np.finfo(float).eps)
"""Logarithms take a probability to be at least so far from 0 and 1, as scikit-learn's do."""
_NEWTON_STEPS = 200


def evaluate_probabilities(y_true: ArrayLike, p: ArrayLike) -> dict[str, float]:
    """Return `brier`, `log_loss`, `calibration_slope` and `calibration_intercept`.

    `p` is each row's probability of being positive. The slope is the coefficient of logit(p) in a
    logistic regression of the labels, and the intercept is that regression's with the slope held
    at 1. Both are NaN with one class; the slope also where `p` is constant or parts the classes.
    """
    positive, p = binary_labels(y_true, "y_true"), shares(p, "p")
    same_length(y_true=positive, p=p)
    logits = logit(p)
    has_both = positive.any() and not positive.all()
    ones, zeros = logits[positive], logits[~positive]
    overlap = has_both and ones.min() < zeros.max() and zeros.min() < ones.max()
    return {
        "brier": float(np.mean((p - positive) ** 2)),
        "log_loss": _surprise(np.where(positive, p, 1 - p)),
        "calibration_slope": logistic_line(logits, positive)[0] if overlap else math.nan,
        "calibration_intercept": logistic_offset(logits, len(ones)) if has_both else math.nan,
    }


def class_probability_metrics(true: np.ndarray, p: np.ndarray) -> dict[str, float]:
    """Return the same for class indices and `p` of shape (n, k), and each class against the rest.

    `log_loss` is that of the true class's probability. The others are macro averages.
    """
    classes = [evaluate_probabilities(true == c, p[:, c]) for c in range(p.shape[1])]
    summary = {name: macro_average([own[name] for own in classes]) for name in PROBABILITY_METRICS}
    summary["log_loss"] = _surprise(p[np.arange(len(true)), true])
    for index, values in enumerate(classes):
        summary |= {f"class_{index}/{name}": value for name, value in values.items()}
    return summary


def logit(p: np.ndarray) -> np.ndarray:
    p = p.clip(EDGE, 1 - EDGE)
    return np.log(p) - np.log1p(-p)


def expit(logits: np.ndarray) -> np.ndarray:
    """Return the inverse of `logit`. SciPy's would cost each worker a tenth of a second to load."""
    return np.exp(-np.logaddexp(0, -logits))


def logistic_line(x: np.ndarray, targets: np.ndarray) -> tuple[float, float]:
    """Return the slope and intercept under which expit(slope x + intercept) fits the targets best.

    The targets lie between 0 and 1. It is Newton's method, with a step halved until it gains.
    """
    centre, spread = float(np.median(x)), float(np.ptp(x)) or 1.0
    design = np.array([(x - centre) / spread, np.ones(len(x))])

    def loss(line: np.ndarray) -> float:
        logits = line @ design
        return float(np.mean(np.logaddexp(0, logits) - targets * logits))

    line = np.array([0.0, logit(targets.mean(keepdims=True)).item()])
    lowest = loss(line)
    for _ in range(_NEWTON_STEPS):
        p = expit(line @ design)
        gradient, hessian = design @ (p - targets), (design * (p * (1 - p))) @ design.T
        step = np.linalg.pinv(hessian, 1e-30) @ gradient
        if step @ gradient < 1e-14 * len(x):  # The loss cannot show a gain that small.
            line -= step
            break
        while (reached := loss(line - step)) > lowest:
            step /= 2
        line, lowest = line - step, reached
    slope = float(line[0]) / spread
    return slope, float(line[1]) - slope * centre


def logistic_offset(logits: np.ndarray, positives: int) -> float:
    """Return what to add to the logits for the probabilities to sum to the count of positives."""
    from scipy.optimize import brentq

    reach = 2 * -math.log(EDGE)
    return float(brentq(lambda offset: expit(logits + offset).sum() - positives, -reach, reach))


def _surprise(of_truth: np.ndarray) -> float:
    return float(-np.mean(np.log(of_truth.clip(EDGE, 1 - EDGE))))
