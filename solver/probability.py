"""A classifier's probabilities: a sigmoid for each pair of classes, and their coupling."""

from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.utils import check_random_state

from smolab.solver.pairs import pairs_of
from smolab.solver.platt import fit_sigmoid
from smolab.solver.threads import spans
from smolab.solver.training import Fit, TrainingSet

FOLDS = 5
LEAST = 1e-7
"""No pair is surer than this, as in LIBSVM, so that no class's probability is 0."""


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
        alone = np.bincount(labels)[labels] == 1  # No model can do without its class's only row.
        counts = training.counts / training.counts.mean()
        self.seen = [pool(training.weights * ((fold != k) | alone)) for k in range(FOLDS)]
        self.held_out = np.array([pool(counts * (fold == k)) for k in range(FOLDS)])
        self._labels = training.examples.labels

    def sigmoids(self, fits: list[Fit]) -> np.ndarray:
        """Return the slopes and intercepts that give each pair's first class its probability."""
        sigmoids = []
        for fit in fits:
            labels, scores = self._labels[fit.examples], np.concatenate(fit.held_out)
            first = np.tile(labels == labels.min(), FOLDS)
            scores *= orientation(len(fits))
            weights = self.held_out[:, fit.examples].ravel()
            sigmoid = fit_sigmoid(first, scores, weights)
            if sigmoid[0] < 0:  # Folds do that to noise: a row's class is the rarer without it.
                sigmoid = fit_sigmoid(first, np.zeros(len(first)), weights)
            sigmoids.append(sigmoid)
        return np.array(sigmoids).T


def orientation(pairs: int) -> int:
    """Return the sign of the scores that speak for a pair's first class."""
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
        wins = np.clip(expit(logits[span]), LEAST, 1 - LEAST)
        r = np.zeros((len(wins), k, k))
        r[:, first, second], r[:, second, first] = wins, 1 - wins
        system = np.ones((len(wins), k + 1, k + 1))  # bordered by the constraint
        system[:, :k, :k], system[:, k, k] = -r * r.transpose(0, 2, 1), 0
        system[:, range(k), range(k)] = np.square(r).sum(axis=1)
        probabilities[span] = np.linalg.solve(system, np.eye(k + 1)[k])[:, :k]
    return np.clip(probabilities, LEAST**2, 1)
