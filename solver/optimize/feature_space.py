"""Weighted sums and nearest neighbours of examples, in the kernel's feature space."""

import numpy as np
from scipy import sparse

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Basis, Kernel, Matrix, Tile
from smolab.solver.optimize.gram import KernelGram, LocalGram
from smolab.solver.threads import spans

BLOCK = 2048
"""The diagonal is computed for this many rows at a time, at the cost of all their pairs."""


class MixedGram(LocalGram):
    """The matrix A K A'. A row of `mixing`, A, holds one or two weights of examples of `base`."""

    def __init__(self, base: KernelGram, mixing: sparse.csr_array, budget: float) -> None:
        # Only means share the base's offset. Without it, float32 would lose the digits it keeps.
        are_means = np.abs(mixing.sum(axis=1) - 1).max() < 1e-15
        stored = base.dtype if are_means else np.float64
        super().__init__(mixing.shape[0], stored, budget, base.threads, base.convex)
        self.dtype, self.offset = base.dtype, base.offset if are_means else 0.0
        self._base, self._transposed = base, mixing.T
        ends = np.clip([mixing.indptr[:-1], mixing.indptr[1:] - 1], 0, mixing.nnz - 1)
        self._parents = mixing.indices[ends].astype(np.uint32)
        self._weights = np.where(np.diff(mixing.indptr) > [[0], [1]], mixing.data[ends], 0.0)
        """Of each row's first and last example; 0 where it has fewer than two."""

    def fill(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        base, A = self._base, (self._parents, self._weights)
        slot_of, offset = np.empty(len(base.examples), np.int64), base.offset - self.offset
        for span in spans(len(indices), base.rows.capacity // 2):
            needed = np.flatnonzero(np.bincount(self._parents[:, indices[span]].ravel()))
            slot_of[needed] = base.rows.fetch(needed, base.fill)
            _mix(*A, indices[span], base.rows.store, slot_of, offset, store, slots[span])

    def error(self, beta: np.ndarray) -> float:
        if self.dtype is not self._base.dtype:  # another fit has switched the base to float64
            return np.inf
        return self._base.error(self._transposed @ beta) * self._transposed.data.max()

    def refine(self) -> None:
        if self._base.dtype is np.float32:
            self._base.refine()
        super().refine()


def nearest_neighbours(
    gram: KernelGram, members: np.ndarray, kernel: Kernel, count: int
) -> np.ndarray:
    """Return each member's `count` nearest neighbours, as sorted indices into `members`."""
    if kernel.reads_strings:  # these values are expensive, and the cache has them in float64
        distinct, back = np.unique(members, return_inverse=True)
        batches = gram.rows.batches(distinct, gram.fill)
        K = np.vstack([gram.rows.store[np.ix_(slots, members)] for _, slots in batches])[back]
        return _nearest(K, K.diagonal(), np.arange(len(members)), count)

    X, threads = gram.examples.X[members], gram.threads
    diagonal = np.concatenate([_diagonal(X[span], kernel) for span in spans(len(members), BLOCK)])
    basis = kernel.basis(X, np.float64)

    def nearest(places: np.ndarray) -> np.ndarray:
        return _nearest(_rows(kernel, basis, places), diagonal, places, count)

    return np.vstack(threads.map(nearest, _tiles(basis, len(members))))


def _diagonal(X: Matrix, kernel: Kernel) -> np.ndarray:
    """Return K_ii, with the same rounding as the values that it is compared with."""
    basis = kernel.basis(X, np.float64)
    parts = [_rows(kernel, basis, at)[:, at].diagonal() for at in _tiles(basis, X.shape[0])]
    return np.concatenate(parts) + kernel.offset(basis)


def _tiles(basis: Basis, size: int) -> list[np.ndarray]:
    return [np.arange(span.start, span.stop) for span in spans(size, basis.tile_height)]


def _rows(kernel: Kernel, basis: Basis, places: np.ndarray) -> np.ndarray:
    return kernel.values(Tile(basis, basis.rows, places), np.float64)


def _nearest(rows: np.ndarray, diagonal: np.ndarray, places: np.ndarray, count: int) -> np.ndarray:
    nearest, is_clear = _scan(rows, diagonal, places, count)
    # Stored runs were made with argpartition's choice among equal distances.
    tied = np.flatnonzero(~is_clear)
    distances = diagonal - 2 * rows[tied]
    distances[np.arange(len(tied)), places[tied]] = np.inf
    nearest[tied] = np.argpartition(distances, count - 1)[:, :count]
    return np.sort(nearest)


@compiled()
def _scan(
    rows: np.ndarray, diagonal: np.ndarray, places: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return each row's `count` nearest, and whether all others are strictly further away."""
    nearest, is_clear = np.zeros((len(rows), count + 1), np.int64), np.empty(len(rows), np.bool_)
    least = np.empty(count + 1)
    for i in range(len(rows)):
        least[:] = np.inf
        for j in range(len(diagonal)):
            distance = diagonal[j] - 2 * rows[i, j]  # minus K_ii, which is the same for every j
            if distance < least[count] and j != places[i]:
                k = count
                while k and distance < least[k - 1]:
                    least[k], nearest[i, k] = least[k - 1], nearest[i, k - 1]
                    k -= 1
                least[k], nearest[i, k] = distance, j
        is_clear[i] = least[count - 1] < least[count]
    return nearest[:, :count], is_clear


@compiled(fastmath={"contract"})
def _mix(
    parents: np.ndarray,
    weights: np.ndarray,
    indices: np.ndarray,
    K: np.ndarray,
    slot_of: np.ndarray,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    mixed, own = np.empty(K.shape[1]), 0
    while own < store.shape[1] and parents[0, own] == own and weights[1, own] == 0:
        own += 1  # The first variables are usually the examples themselves, and need no lookups.
    first, second, u, v = parents[0, own:], parents[1, own:], weights[0, own:], weights[1, own:]
    for k, row in enumerate(indices):
        a, b = K[slot_of[parents[0, row]]], K[slot_of[parents[1, row]]]
        p, q, out = weights[0, row], weights[1, row], store[slots[k]]
        for j in range(len(mixed)):
            mixed[j] = p * (a[j] + offset) + q * (b[j] + offset)
        for j in range(own):
            out[j] = weights[0, j] * mixed[j]
        rest = out[own:]
        for j in range(len(rest)):
            rest[j] = u[j] * mixed[first[j]] + v[j] * mixed[second[j]]
