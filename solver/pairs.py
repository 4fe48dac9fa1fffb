"""One-vs-one: from the scores of pairs of classes to those of the classes.

The pairs are in LIBSVM's order: (0, 1), (0, 2), ..., (1, 2), ... A score above 0 is for the first.
"""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from smolab.solver.expansion import Expansion


def pairs_of(columns: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the first and the second class of each of this many pairs."""
    first, second = np.triu_indices(math.isqrt(2 * columns) + 1, 1)
    return first, second


def votes(scores: np.ndarray) -> np.ndarray:
    """Return how many of its pairs each class wins: (rows, classes)."""
    return _by_class(scores > 0, scores <= 0)


def class_scores(scores: np.ndarray) -> np.ndarray:
    """Return the votes, moved by less than a third toward the class's summed scores.

    That breaks ties and changes no other order. As in scikit-learn, 0 is here the first class's.
    """
    sums = _by_class(scores, -scores)
    return _by_class(scores >= 0, scores < 0) + sums / (3 * (np.abs(sums) + 1))


def summed(
    apply: Callable[[Expansion], np.ndarray], expansion: Expansion, labels: np.ndarray
) -> np.ndarray:
    """Return a linear function of each pair's model, as the sum of its two classes' parts.

    The expansion is in LIBSVM's layout, whose size grows with the classes and not with the pairs:
    a vector has a coefficient against each other class, and each pair has a bias.
    """
    first, second = pairs_of(len(expansion.bias))
    for label in range(second[-1] + 1):
        own = np.flatnonzero(labels == label)
        pairs = np.flatnonzero((first == label) | (second == label))
        vectors, coef, bias = expansion.vectors[own], expansion.coef[own], expansion.bias[pairs]
        part = apply(replace(expansion, vectors=vectors, coef=coef, bias=bias / 2))
        if label == 0:
            sums = np.zeros((len(part), len(first)))
        sums[:, pairs] += part
    return sums


def _by_class(of_first: np.ndarray, of_second: np.ndarray) -> np.ndarray:
    first, second = pairs_of(of_first.shape[1])
    sums = np.zeros((second[-1] + 1, len(of_first)))
    for pair in range(len(first)):
        sums[first[pair]] += of_first[:, pair]
        sums[second[pair]] += of_second[:, pair]
    return sums.T
