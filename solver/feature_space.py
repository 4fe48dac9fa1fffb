"""Mixtures and nearest neighbours of examples, in the kernel's own space."""

import numpy as np
from scipy import sparse

from smolab.solver.compiled import compiled
from smolab.solver.gram import KernelGram, LocalGram
from smolab.solver.kernels import Kernel, Tile
from smolab.solver.threads import spans
from smolab.solver.vectors import Compressed


class MixedGram(LocalGram):
    """The matrix A K A'. A row of `mixing`, A, holds one or two weights of examples of `base`."""

    def __init__(self, base: KernelGram, mixing: sparse.csr_array, budget: float) -> None:
        # The offset is back in these values, so float32 would lose the digits that it saved.
        super().__init__(mixing.shape[0], np.float64, budget, base.threads, base.convex)
        self.dtype = base.dtype
        self._base, self._mixing, self._A = base, mixing, Compressed.of(mixing)

    def fill(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        base, A = self._base, self._A
        slot_of = np.empty(len(base.examples), np.int64)
        for span in spans(len(indices), base.rows.capacity // 2):
            needed = _parents(A, indices[span], len(slot_of))
            slot_of[needed] = base.rows.fetch(needed, base.fill)
            _mix(A, indices[span], base.rows.store, slot_of, base.offset, store, slots[span])

    def error(self, beta: np.ndarray) -> float:
        if self.dtype is not self._base.dtype:  # another fit on the base found it too coarse
            return np.inf
        return self._base.error(self._mixing.T @ beta) * self._mixing.data.max()

    def refine(self) -> None:
        if self._base.dtype is np.float32:
            self._base.refine()
        super().refine()


def nearest_neighbours(
    gram: KernelGram, members: np.ndarray, kernel: Kernel, count: int
) -> np.ndarray:
    """Return for each member the places in `members` of its `count` nearest, ascending."""
    if kernel.name == "string":  # these values are dear, and the cache has them in float64
        distinct, back = np.unique(members, return_inverse=True)
        batches = gram.rows.batches(distinct, gram.fill)
        K = np.vstack([gram.rows.store[np.ix_(slots, members)] for _, slots in batches])[back]
        return _nearest(K, K.diagonal(), np.arange(len(members)), count)

    basis = kernel.basis(gram.examples.X[members], np.float64)
    tiles = [np.arange(span.start, span.stop) for span in spans(len(members), basis.tile_height)]

    def values(places: np.ndarray) -> np.ndarray:
        return kernel.values(Tile.of(basis, basis.rows, places), np.float64)

    diagonal = np.concatenate(gram.threads.map(lambda at: values(at)[:, at].diagonal(), tiles))
    return np.vstack(gram.threads.map(lambda at: _nearest(values(at), diagonal, at, count), tiles))


def _nearest(rows: np.ndarray, diagonal: np.ndarray, places: np.ndarray, count: int) -> np.ndarray:
    distances = diagonal - 2 * rows  # less K_ii, which is the same for all of i's neighbours
    distances[np.arange(len(places)), places] = np.inf
    return np.sort(np.argpartition(distances, count - 1)[:, :count])


@compiled()
def _parents(A: Compressed, indices: np.ndarray, n: int) -> np.ndarray:
    needed = np.zeros(n, np.bool_)
    for row in indices:
        for entry in range(A.starts[row], A.starts[row + 1]):
            needed[A.indices[entry]] = True
    return needed.nonzero()[0]


@compiled(fastmath={"contract"})
def _mix(
    A: Compressed,
    indices: np.ndarray,
    K: np.ndarray,
    slot_of: np.ndarray,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    mixed = np.empty(K.shape[1])
    for k, row in enumerate(indices):
        mixed[:] = 0.0
        for entry in range(A.starts[row], A.starts[row + 1]):
            weight, parent = A.values[entry], K[slot_of[A.indices[entry]]]
            for column in range(len(mixed)):
                mixed[column] += weight * (parent[column] + offset)
        out = store[slots[k]]
        for other in range(len(out)):
            total = 0.0
            for entry in range(A.starts[other], A.starts[other + 1]):
                total += A.values[entry] * mixed[A.indices[entry]]
            out[other] = total
