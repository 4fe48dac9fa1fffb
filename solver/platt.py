"""Platt's scaling: the sigmoid that turns scores into probabilities."""

import numpy as np
from scipy.special import expit, logit

STEPS = 100


def fit_sigmoid(
    positive: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None
) -> tuple[float, float]:
    """Return the slope and intercept of the likeliest p = expit(slope * score + intercept).

    The targets are Platt's (1999): a little inside 0 and 1, so that the slope is finite even where
    the scores separate the classes. A weight of 3 acts as three rows. Equal scores give slope 0.
    """
    weights = np.ones(len(scores)) if weights is None else np.asarray(weights, float)
    present = weights > 0
    positive, scores = np.asarray(positive, bool)[present], np.asarray(scores, float)[present]
    if not (len(scores) and np.isfinite(scores).all()):
        raise ValueError("A sigmoid needs at least one score, and all of them finite.")
    weights = weights[present]
    positives, negatives = weights[positive].sum(), weights[~positive].sum()
    targets = np.where(positive, (positives + 1) / (positives + 2), 1 / (negatives + 2))

    size = np.abs(scores).max() or 1.0
    x = scores / size  # first, so that no difference overflows
    centre, spread = np.median(x), np.ptp(x) or 1.0
    slope, intercept = _newton((x - centre) / spread, targets, weights / weights.sum())
    return float(slope / spread / size), float(intercept - slope * centre / spread)


def _newton(x: np.ndarray, targets: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """Return the line of least cross-entropy, by Newton steps that are halved until they gain."""
    design = np.column_stack([x, np.ones(len(x))])

    def loss(line: np.ndarray) -> float:
        logits = design @ line
        return shares @ (np.logaddexp(0, logits) - targets * logits)

    line = np.array([0.0, logit(shares @ targets)])
    for _ in range(STEPS):
        p = expit(design @ line)
        gradient = design.T @ (shares * (p - targets))
        hessian = design.T @ (design * (shares * p * (1 - p))[:, None])
        step = np.linalg.lstsq(hessian, gradient)[0]
        before = loss(line)
        while loss(line - step) > before:
            step /= 2
        line = line - step
        if gradient @ step <= 1e-14 * before:
            break
    return line
