"""The kernel among some variables, in a form that Newton's method can solve with.

The sum of a step is 0, so the examples may be centred. That keeps digits, and drops any offset.
"""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from smolab.solver.compiled import compiled
from smolab.solver.threads import spans
from smolab.solver.vectors import FREQUENT, Compressed, Matrix

Solver = Callable[[np.ndarray], np.ndarray]


class Hessian(Protocol):
    diagonal: np.ndarray
    rank: float
    """Infinite where it is not low."""

    def times(self, step: np.ndarray) -> np.ndarray:
        """Return K @ step."""

    def solver(self, ridge: np.ndarray) -> Solver:
        """Return a function that solves (K + diag(ridge)) x = b, or raise LinAlgError."""


class Dense:
    """K itself, at m^3 / 3 operations for each Newton step."""

    rank = np.inf

    def __init__(self, K: np.ndarray) -> None:
        self._K, self.diagonal = K, np.abs(K.diagonal())

    def times(self, step: np.ndarray) -> np.ndarray:
        return self._K @ step

    def solver(self, ridge: np.ndarray) -> Solver:
        return _cholesky(self._K.copy(), ridge)


class LowRank:
    """K = G G' for a G of r columns, at m r^2 operations for each step (Woodbury's identity)."""

    def __init__(self, G: Matrix) -> None:
        if sparse.issparse(G):
            G = G[:, np.flatnonzero(np.bincount(G.indices))]
            G = G.toarray() if G.nnz > FREQUENT * G.shape[0] * G.shape[1] else G.sorted_indices()
        if sparse.issparse(G):
            self.diagonal, self._rows = (G * G).sum(axis=1), Compressed.of(G)
        else:
            G = np.subtract(G, G.mean(axis=0), order="F")
            self.diagonal = np.einsum("ij,ij->i", G, G)
        self._G, self._transposed = G, G.T
        self.rank: float = G.shape[1]

    def times(self, step: np.ndarray) -> np.ndarray:
        return self._G @ (self._transposed @ step)

    def solver(self, ridge: np.ndarray) -> Solver:
        G, weights = self._G, 1 / ridge
        moments = np.zeros((G.shape[1], G.shape[1]))
        if sparse.issparse(G):
            _add_moments(self._rows, weights, moments)
        else:
            for span in spans(len(G), 2048):
                scaled = G[span] * np.sqrt(weights[span, None])
                moments += scaled.T @ scaled
        inner = _cholesky(moments, 1.0)
        return lambda b: weights * (b - G @ inner(self._transposed @ (weights * b)))


class Repeated:
    """Variable k is example `index[k]` of another form, which alone is factored."""

    def __init__(self, base: Hessian, index: np.ndarray) -> None:
        self._base, self._index = base, index
        self.diagonal, self.rank = base.diagonal[index], base.rank

    def times(self, step: np.ndarray) -> np.ndarray:
        return self._base.times(np.bincount(self._index, step))[self._index]

    def solver(self, ridge: np.ndarray) -> Solver:
        index = self._index
        pooled = 1 / np.bincount(index, 1 / ridge)
        shares, inner = pooled[index] / ridge, self._base.solver(pooled)

        def solve(b: np.ndarray) -> np.ndarray:
            mean = np.bincount(index, shares * b)
            apart = (b - mean[index]) / ridge  # Its sums are 0, but for rounding.
            return apart + shares * (inner(mean) - np.bincount(index, apart))[index]

        return solve


def from_values(K: np.ndarray, error: float) -> Hessian:
    """Return a low-rank form of K if one is within `error` of each value, else K. It changes K."""
    K -= K.mean(axis=0)
    K -= K.mean(axis=1)[:, None]
    factor, order, rank, _ = lapack.dpstrf(K.T, max(error, 1e-14 * K.max()), lower=True)
    if 2 * rank > len(K):
        return Dense(K)
    return LowRank(np.tril(factor[:, : max(rank, 1)])[np.argsort(order)])


def _cholesky(matrix: np.ndarray, ridge: np.ndarray | float) -> Solver:
    """Return a solver for `matrix` + diag(ridge). It reads the upper half, and overwrites it."""
    matrix.flat[:: len(matrix) + 1] += ridge
    factor, failed = lapack.dpotrf(matrix.T, lower=True, clean=False, overwrite_a=True)
    if failed:
        raise np.linalg.LinAlgError
    return lambda b: lapack.dpotrs(factor, b, lower=True)[0]


@compiled(fastmath={"contract"})
def _add_moments(rows: Compressed, weights: np.ndarray, moments: np.ndarray) -> None:
    """Add the upper half of G' diag(weights) G to `moments`."""
    for row in range(len(weights)):
        end = rows.starts[row + 1]
        for entry in range(rows.starts[row], end):
            column, value = rows.indices[entry], weights[row] * rows.values[entry]
            for other in range(entry, end):
                moments[column, rows.indices[other]] += value * rows.values[other]
