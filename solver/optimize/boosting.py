"""Gradient boosting of oblivious trees for the logistic loss.

All nodes at one depth of an oblivious tree make the same test (Prokhorenkova et al. 2018). Each
tree chooses its tests on a share of the features, and on rows that are drawn in proportion to their
gradients (Ibragimov and Gusev 2019), which passes over most of the common class.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Matrix, dense
from smolab.solver.kernels.distances import TIE
from smolab.solver.threads import SERIAL, Threads, check_stopped, spans

BINS = 64
LEARNING_RATE, PENALTY = 0.08, 3.0
"""A leaf's value is a Newton step times the first, with the second added to its Hessian."""
FEATURE_SHARE, MOST_FEATURES = 0.3, 100
ROW_SHARE, MOST_ROWS = 0.4, 20_000
MARGIN = 1 + 1e-5
"""A test must beat the best by this factor, or each processor's rounding would settle the ties."""


@dataclass(frozen=True, eq=False)
class ObliviousTrees:
    features: np.ndarray
    """Of shape (trees, depth)."""
    thresholds: np.ndarray
    """Of the same shape. The tests `feature > threshold` are the binary digits of a row's leaf."""
    values: np.ndarray
    """Of shape (trees, leaves). Their sum over the trees is a row's log odds."""

    def __post_init__(self) -> None:
        """The compiled code checks no bounds, and the arrays may come from a damaged file."""
        count, depth = self.features.shape
        shapes = self.thresholds.shape, self.values.shape
        if shapes != ((count, depth), (count, 2**depth)) or self.features.min() < 0:
            raise ValueError("the arrays of the trees do not match")

    @classmethod
    def joined(cls, parts: Sequence["ObliviousTrees"]) -> "ObliviousTrees":
        return cls(*map(np.concatenate, zip(*(vars(each).values() for each in parts), strict=True)))

    def scores(self, X: Matrix, threads: Threads = SERIAL) -> np.ndarray:
        if X.shape[1] <= self.features.max():
            raise ValueError("the trees test a feature that the rows lack")
        scores = np.zeros(X.shape[0])

        def add(span: slice) -> None:
            columns = np.ascontiguousarray(dense(X[span]).T, float)
            _add_scores(columns, self.features, self.thresholds, self.values, scores[span])

        threads.for_work(len(scores) * self.features.size).map(add, spans(len(scores), 1024))
        return scores


class Booster:
    """Grows trees on dense or CSR rows, some at a time. Both classes must have weight."""

    def __init__(self, X: Matrix, positive: np.ndarray, weights: np.ndarray, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        totals, counts = np.bincount(positive, weights), np.bincount(positive, weights > 0)
        self._depth = int(np.clip(round(np.log2(counts.min()) / 2), 3, 8))
        # Half of the cuts fall among each class, so that the rare one's tails are resolved.
        shares = weights / totals[1 * positive]
        self._cuts = np.full((X.shape[1], BINS), np.inf)
        self._bins = np.empty(X.shape[::-1], np.uint8)
        columns = X.T if isinstance(X, np.ndarray) else map(dense, X.T.tocsr())
        for cuts, bins, column in zip(self._cuts, self._bins, columns, strict=True):
            own = _cuts(column, shares)
            cuts[: len(own)], bins[:] = own, np.searchsorted(own, column)
        self._positive = positive.astype(np.float32)
        self._weights = (weights / (totals / counts).max()).astype(np.float32)
        self._odds = np.full(len(weights), totals[1] / totals[0])
        self._intercept = np.log(self._odds[0])
        self._uniform = self._random.random(2 * len(weights), np.float32)

    def grow(self, count: int) -> ObliviousTrees:
        """Return the next trees. The very first holds the intercept too."""
        check_stopped()
        width, rows = len(self._bins), len(self._odds)
        tried = min(int(np.ceil(FEATURE_SHARE * width)), MOST_FEATURES)
        candidates = self._random.random((count, self._depth, width)).argsort()[..., :tried].copy()
        features, bins = (np.zeros((count, self._depth), np.int64) for _ in range(2))
        values, sizes = np.empty((count, 2**self._depth)), np.isfinite(self._cuts).sum(axis=1) + 1
        for tree, start in enumerate(self._random.integers(rows, size=count)):
            draws = self._uniform[start : start + rows]
            state = self._bins, sizes, self._positive, self._weights, self._odds
            _grow(*state, draws, candidates[tree], features[tree], bins[tree], values[tree])
        values[0] += self._intercept
        self._intercept = 0.0
        return ObliviousTrees(features, self._cuts[features, bins], values)


def _cuts(column: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return fewer than BINS thresholds, each midway between neighbours that are not tied.

    They are raised by a hair, so that a new value at the middle goes one way however it is rounded.
    """
    halves = np.unique(column) / 2
    gaps = np.diff(halves)
    is_apart = gaps > TIE * np.abs(halves[1:])
    cuts = (halves[:-1] + halves[1:] + 1e-6 * gaps)[is_apart]
    if len(cuts) < BINS:
        return cuts
    below = np.bincount(np.unique(column, return_inverse=True)[1], weights).cumsum()[:-1][is_apart]
    return np.unique(cuts.take(below.searchsorted(np.arange(1, BINS) / BINS * 2), mode="clip"))


@compiled(fastmath=True, error_model="numpy")
def _grow(
    bins: np.ndarray,
    sizes: np.ndarray,
    positive: np.ndarray,
    weights: np.ndarray,
    odds: np.ndarray,
    draws: np.ndarray,
    candidates: np.ndarray,
    features: np.ndarray,
    cuts: np.ndarray,
    values: np.ndarray,
) -> None:
    """Write one tree into the last three arrays, and update the rows' odds."""
    n = len(odds)
    gradients, hessians, total = np.empty(n, np.float32), np.empty(n, np.float32), 0.0
    for i in range(n):
        p = odds[i] / (1 + odds[i])
        gradients[i], hessians[i] = weights[i] * (p - positive[i]), weights[i] * p * (1 - p)
        total += abs(gradients[i])

    # A drawn row counts for the inverse of its chance. A complex number holds its two derivatives.
    drawn, derivatives, count = np.empty(n, np.uint32), np.empty(n, np.complex64), 0
    scale = min(ROW_SHARE * n, MOST_ROWS) / (total + 1e-30)
    for i in range(n):
        drawn[count] = i
        count += draws[i] < abs(gradients[i]) * scale
    for k in range(count):
        row = drawn[k]
        chance = min(1.0, abs(gradients[row]) * scale)
        derivatives[k] = complex(gradients[row] / chance, hessians[row] / chance)

    leaves, offsets = np.zeros(n, np.uint8), np.zeros(count, np.uint32)
    histogram, gains = np.empty(len(values) // 2 * BINS, np.complex64), np.empty(BINS, np.float32)
    best = _gain(derivatives[:count].sum())  # That of the tree so far.
    for level in range(len(features)):
        nodes = 1 << level
        cuts[level] = BINS - 1  # No row is above it.
        for feature in candidates[level]:
            column, size = bins[feature], sizes[feature]
            for node in range(nodes):
                for b in range(size):
                    histogram[node * BINS + b] = 0
            for k in range(count):
                histogram[offsets[k] + column[drawn[k]]] += derivatives[k]
            for b in range(size):
                gains[b] = 0
            for node in range(nodes):
                below = histogram[node * BINS : node * BINS + size]
                for b in range(1, size):
                    below[b] += below[b - 1]
                whole = below[size - 1]
                for b in range(size - 1):
                    gains[b] += _gain(below[b]) + _gain(whole - below[b])
            for b in range(size - 1):
                if gains[b] > best * MARGIN:
                    best, features[level], cuts[level] = gains[b], feature, b
        column, cut = bins[features[level]], cuts[level]
        for i in range(n):
            leaves[i] = 2 * leaves[i] + (column[i] > cut)
        for k in range(count):
            offsets[k] = leaves[drawn[k]] * BINS

    sums, factors = np.zeros(len(values), np.complex128), np.empty(len(values))
    for i in range(n):
        sums[leaves[i]] += complex(gradients[i], hessians[i])
    for leaf in range(len(values)):
        step = -sums[leaf].real / (sums[leaf].imag + PENALTY)
        values[leaf] = LEARNING_RATE * min(max(step, -10.0), 10.0)
        factors[leaf] = np.exp(values[leaf])
    for i in range(n):
        odds[i] *= factors[leaves[i]]


@compiled(fastmath=True, error_model="numpy")
def _gain(sums: np.complex64) -> np.float32:
    return sums.real * sums.real / (sums.imag + np.float32(PENALTY))


@compiled()
def _add_scores(
    columns: np.ndarray,
    features: np.ndarray,
    thresholds: np.ndarray,
    values: np.ndarray,
    scores: np.ndarray,
) -> None:
    for tree in range(len(values)):
        leaves = np.zeros(len(scores), np.uint64)
        for level in range(features.shape[1]):
            column, threshold = columns[features[tree, level]], thresholds[tree, level]
            for i in range(len(scores)):
                leaves[i] = 2 * leaves[i] + (column[i] > threshold)
        for i in range(len(scores)):
            scores[i] += values[tree, leaves[i]]
