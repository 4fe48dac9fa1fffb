"""Class probabilities: Platt scaling for each pair of classes, and pairwise coupling."""

from typing import Any

import numpy as np
from scipy.special import expit, logit
from sklearn.utils import check_random_state

from smolab.solver.estimators.training import SolvedDual, TrainingSet
from smolab.solver.kernels.expansion import pairs_of
from smolab.solver.threads import spans

STEPS = 100
FOLDS = 5
MIN_PROBABILITY = 1e-7
"""A pair's probabilities are clipped to this, as in LIBSVM, so that no class gets 0."""


def fit_sigmoid(
    positive: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None
) -> tuple[float, float]:
    """Return the maximum-likelihood slope and intercept of p = expit(slope * score + intercept).

    The targets are Platt's (1999): slightly inside 0 and 1, so that the slope is finite even if the
    scores separate the classes. A weight of 3 acts as three rows. Constant scores give slope 0.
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
    """Return the line of least cross-entropy, by Newton steps with backtracking."""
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


class Folds:
    """Stratified folds of the rows, as weights of the examples: (folds, examples).

    `seen` is what each fold's model is fitted on. `held_out` counts the other rows, without class
    weights and at a mean of 1, since Platt's targets depend on the number of rows.
    """

    def __init__(self, training: TrainingSet, random_state: Any) -> None:
        labels, pool = training.labels, training.examples.pool
        shuffled = check_random_state(random_state or 0).permutation(len(labels))
        fold = np.empty(len(labels), int)
        fold[np.lexsort((shuffled, labels))] = np.arange(len(labels)) % FOLDS
        alone = np.bincount(labels)[labels] == 1  # A class's only row stays in every fold.
        counts = training.counts / training.counts.mean()
        self.seen = [pool(training.weights * ((fold != k) | alone)) for k in range(FOLDS)]
        self.held_out = np.array([pool(counts * (fold == k)) for k in range(FOLDS)])
        self._labels = training.examples.labels

    def sigmoids(self, fits: list[SolvedDual]) -> np.ndarray:
        """Return the slopes and intercepts that give each pair's first class its probability."""
        sigmoids = []
        for fit in fits:
            labels, scores = self._labels[fit.examples], np.concatenate(fit.held_out)
            first = np.tile(labels == labels.min(), FOLDS)
            scores *= orientation(len(fits))
            weights = self.held_out[:, fit.examples].ravel()
            sigmoid = fit_sigmoid(first, scores, weights)
            if sigmoid[0] < 0:  # On noise, holding out a row makes its class rarer.
                sigmoid = fit_sigmoid(first, np.zeros(len(first)), weights)
            sigmoids.append(sigmoid)
        return np.array(sigmoids).T


def orientation(pairs: int) -> int:
    """Return the sign of the scores that favour a pair's first class."""
    return -1 if pairs == 1 else 1


def couple(logits: np.ndarray) -> np.ndarray:
    """Return the classes' probabilities, from the log odds of each pair's first class.

    With r_ij the probability of i within its pair with j, they add up to 1 and minimise the sum of
    (r_ji p_i - r_ij p_j)^2: the second method of Wu, Lin and Weng (2004), solved exactly.
    """
    first, second = pairs_of(logits.shape[1])
    k = second[-1] + 1
    probabilities = np.empty((len(logits), k))
    for span in spans(len(logits), 1 + 2**20 // k**2):
        wins = np.clip(expit(logits[span]), MIN_PROBABILITY, 1 - MIN_PROBABILITY)
        r = np.zeros((len(wins), k, k))
        r[:, first, second], r[:, second, first] = wins, 1 - wins
        system = np.ones((len(wins), k + 1, k + 1))  # bordered by the constraint
        system[:, :k, :k], system[:, k, k] = -r * r.transpose(0, 2, 1), 0
        system[:, range(k), range(k)] = np.square(r).sum(axis=1)
        probabilities[span] = np.linalg.solve(system, np.eye(k + 1)[k])[:, :k]
    return np.clip(probabilities, MIN_PROBABILITY**2, 1)
