"""The kernel among some variables, in a form that Newton's method can solve with.

The sum of a step is 0, so the examples may be centred. That keeps digits, and drops any offset.
"""

from collections.abc import Callable
from functools import reduce
from typing import Protocol

import numpy as np
from scipy import sparse
from scipy.linalg import blas, lapack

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
        G = G.toarray() if sparse.issparse(G) else G
        self._G = np.subtract(G, G.mean(axis=0), order="F")
        self.diagonal = np.einsum("ij,ij->i", self._G, self._G)
        self.rank: float = G.shape[1]

    def times(self, step: np.ndarray) -> np.ndarray:
        return self._expand(self._project(step))

    def solver(self, ridge: np.ndarray) -> Solver:
        weights = 1 / ridge
        inner = _cholesky(self._moments(weights), 1.0)
        return lambda b: weights * (b - self._expand(inner(self._project(weights * b))))

    def _project(self, x: np.ndarray) -> np.ndarray:
        return x @ self._G

    def _expand(self, w: np.ndarray) -> np.ndarray:
        return self._G @ w

    def _moments(self, weights: np.ndarray) -> np.ndarray:
        """Return G' diag(weights) G, or its upper half."""
        parts = (self._G[at] * np.sqrt(weights[at, None]) for at in spans(len(weights), 2048))
        return reduce(np.add, (part.T @ part for part in parts))


class SparseLowRank(LowRank):
    """The same for a sparse G, which is not centred. A row of k values costs k^2 operations."""

    def __init__(self, G: Matrix) -> None:
        self._rows, self.diagonal = Compressed.of(G.sorted_indices()), (G * G).sum(axis=1)
        self.rank = G.shape[1]

    def _project(self, x: np.ndarray) -> np.ndarray:
        return _sparse_project(self._rows, x, self.rank)

    def _expand(self, w: np.ndarray) -> np.ndarray:
        return _sparse_expand(self._rows, w)

    def _moments(self, weights: np.ndarray) -> np.ndarray:
        return _sparse_moments(self._rows, weights, self.rank)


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


def from_features(X: Matrix) -> Hessian:
    """Return the linear kernel of these rows."""
    if sparse.issparse(X) and X.nnz:
        X = X[:, np.flatnonzero(np.bincount(X.indices))]
        if X.nnz < FREQUENT * X.shape[0] * X.shape[1]:
            return SparseLowRank(X)
    return LowRank(X)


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
    # For one right-hand side, these are quicker than LAPACK's own.
    return lambda b: blas.dtrsv(factor, blas.dtrsv(factor, b, lower=1), lower=1, trans=1)


@compiled(fastmath={"contract"})
def _sparse_project(rows: Compressed, x: np.ndarray, columns: int) -> np.ndarray:
    w = np.zeros(columns)
    for row in range(len(x)):
        for entry in range(rows.starts[row], rows.starts[row + 1]):
            w[rows.indices[entry]] += x[row] * rows.values[entry]
    return w


@compiled(fastmath={"contract"})
def _sparse_expand(rows: Compressed, w: np.ndarray) -> np.ndarray:
    x = np.empty(len(rows.starts) - 1)
    for row in range(len(x)):
        total = 0.0
        for entry in range(rows.starts[row], rows.starts[row + 1]):
            total += rows.values[entry] * w[rows.indices[entry]]
        x[row] = total
    return x


@compiled(fastmath={"contract"})
def _sparse_moments(rows: Compressed, weights: np.ndarray, columns: int) -> np.ndarray:
    moments = np.zeros((columns, columns))
    for row in range(len(weights)):
        end = rows.starts[row + 1]
        for entry in range(rows.starts[row], end):
            column, value = rows.indices[entry], weights[row] * rows.values[entry]
            for other in range(entry, end):
                moments[column, rows.indices[other]] += value * rows.values[other]
    return moments
