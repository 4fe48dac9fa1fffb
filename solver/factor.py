"""A kernel matrix of low rank, F F', from the kernel with a few of the examples (Nystrom's method).

Those examples are the landmarks. They are drawn evenly, and with no look at a label, so one factor
serves every cost, class and fold. A model on it is a sum over the landmarks alone.
"""

from collections.abc import Callable
from copy import copy
from functools import cached_property, partial
from typing import Any

import numpy as np
from scipy import linalg, sparse

from smolab.solver.compiled import compiled
from smolab.solver.examples import Examples
from smolab.solver.kernels import Kernel, Tile, overflow
from smolab.solver.threads import Threads, spans
from smolab.solver.vectors import Matrix

Values = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""The kernel of the training rows with these numbers, and those."""
DEPENDENT = 1e-12
"""A landmark is dropped if the others leave no more than this share of the kernel unexplained."""
HARMLESS = 1e-3
"""What is dropped must be no larger than this, or a column of ordinary size could go with it."""
TILE = 2**17
"""The values that are worked on at a time."""
BLOCK = 8192
"""The rows that a thread takes at a time. It is fixed, so that no sum depends on the threads."""

Against = Callable[[Matrix], np.ndarray]
"""The kernel of some rows with the landmarks."""


class Factor:
    """The kernel of the examples, through up to `rank` landmarks that `seed` draws.

    `given` stands in for the kernel where the caller has one of their own.
    """

    def __init__(
        self,
        examples: Examples,
        kernel: Kernel,
        budget: float,
        threads: Threads,
        rank: int,
        seed: int = 0,
        given: Values | None = None,
    ) -> None:
        self.examples, self.kernel, self.budget, self.threads = examples, kernel, budget, threads
        X, self._given = examples.X, given
        drawn = np.sort(np.random.RandomState(seed).permutation(len(examples))[:rank])
        order, self._whitening = _whitening(_against(X[drawn], kernel, given)(X[drawn]), kernel)
        self.landmarks = drawn[order]

    @cached_property
    def rows(self) -> np.ndarray:
        """F: each example's place in the span of the landmarks."""
        X, W, rank = self.examples.X, self._whitening, len(self.landmarks)
        F = np.empty((X.shape[0], rank), np.float32)
        against = _against(X[self.landmarks], self.kernel, self._given)

        def fill(span: slice) -> None:
            values = against(X[span])
            with np.errstate(all="ignore"):
                for part in spans(rank, max(64, rank // 8)):  # W is triangular.
                    F[span, part] = values[:, : part.stop] @ W[: part.stop, part]
            if not np.isfinite(F[span]).all():
                raise overflow(self.kernel)

        threads = Threads() if self._given else self.threads  # A user's function may not bear them.
        threads.map(fill, spans(len(F), max(256, TILE // rank)))
        return F

    def mixed(self, mixing: sparse.csr_array) -> "Factor":
        """Return the factor whose rows are these weighted sums of its own."""
        mixed = copy(self)
        mixed.rows = mixing.astype(np.float32) @ self.rows
        return mixed

    def coefficients(self, w: np.ndarray) -> np.ndarray:
        """Return each example's coefficient in the model that scores F w: 0 but for landmarks."""
        return np.bincount(self.landmarks, self._whitening @ w, len(self.examples))

    # In these three, F has one more column, of ones.

    def times(self, members: np.ndarray, w: np.ndarray) -> np.ndarray:
        """Return F[members] w."""
        F, parts = self.rows, spans(len(members), BLOCK)
        return np.concatenate(self.threads.map(lambda at: _times(F, members[at], w), parts))

    def summed(self, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Return F[members]' weights."""
        F, parts = self.rows, spans(len(members), BLOCK)
        sums = self.threads.map(lambda at: _summed(F, members[at], weights[at]), parts)
        return np.sum(sums, axis=0)

    def squared(self, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Return F[members]' diag(weights[members]) F[members]."""

        def square(span: slice) -> np.ndarray:
            rows = _scaled(self.rows, members[span], weights)
            return rows.T @ rows

        total, parts = np.zeros((self.rows.shape[1] + 1,) * 2), spans(len(members), BLOCK // 8)
        for some in spans(len(parts), 4 * self.threads.size):  # A few at a time, for their memory.
            for part in self.threads.map(square, parts[some]):
                total += part
        return total


def factor_bytes(examples: int, classes: int, rank: float) -> float:
    """Return about what a fit on a factor takes: F, some vectors, and a dozen square matrices."""
    rank = min(rank, examples)
    return examples * (4 * rank + 60 + 70 * classes) + 12 * 8 * rank**2


def _against(landmarks: Matrix, kernel: Kernel, given: Values | None) -> Against:
    if given:
        return lambda rows: given(rows, landmarks)
    return partial(_values, kernel, kernel.basis(landmarks, np.float64))


def _values(kernel: Kernel, basis: Any, rows: Matrix) -> np.ndarray:
    tile = Tile(basis, basis.embed(rows), np.arange(rows.shape[0]))
    values = kernel.values(tile, np.float64)
    return values + offset if (offset := kernel.offset(basis)) else values


def _whitening(K: np.ndarray, kernel: Kernel) -> tuple[np.ndarray, np.ndarray]:
    """Return independent rows of K, and the upper triangular W with W' K W = I among them."""
    if not np.isfinite(K).all():
        raise overflow(kernel)
    largest = np.abs(K).max()
    if largest == 0:
        return np.zeros(1, int), np.zeros((1, 1))
    U, pivots, rank, _ = linalg.lapack.dpstrf(K, tol=DEPENDENT * largest)
    if rank < len(K) and DEPENDENT * largest > HARMLESS:
        raise ValueError(
            f"The kernel reaches {largest:.0e}, and at a low rank that can drown the smaller "
            "columns. Scale the features."
        )
    order, U = pivots - 1, np.triu(U[:rank])
    rest, explained = order[rank:], U[:, rank:]
    left = np.abs(K[np.ix_(rest, rest)] - explained.T @ explained).max(initial=0)
    if not kernel.convex or left > 1e-4 * largest:
        raise ValueError("rank needs a kernel that is positive semi-definite, and this is not.")
    return order[:rank], linalg.solve_triangular(U[:, :rank], np.eye(rank))


@compiled(fastmath={"reassoc", "contract"})
def _times(F: np.ndarray, members: np.ndarray, w: np.ndarray) -> np.ndarray:
    products = np.empty(len(members))
    for k in range(len(members)):
        row, total = F[members[k]], w[-1]
        for j in range(len(row)):
            total += row[j] * w[j]
        products[k] = total
    return products


@compiled(fastmath={"contract"})
def _summed(F: np.ndarray, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
    total = np.zeros(F.shape[1] + 1)
    for k in weights.nonzero()[0]:
        row, weight = F[members[k]], weights[k]
        for j in range(len(row)):
            total[j] += weight * row[j]
        total[-1] += weight
    return total


@compiled()
def _scaled(F: np.ndarray, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
    rows = np.empty((len(members), F.shape[1] + 1))
    for k in range(len(members)):
        row, scale, out = F[members[k]], np.sqrt(weights[members[k]]), rows[k]
        for j in range(len(row)):
            out[j] = scale * row[j]
        out[-1] = scale
    return rows
