"""The Gram matrix A K A^T, whose examples are mixtures of another's in the kernel's own space."""

import numpy as np
from scipy import sparse

from smolab.solver.cache import RowCache
from smolab.solver.compiled import compiled
from smolab.solver.gram import SPARE, KernelGram
from smolab.solver.threads import spans
from smolab.solver.vectors import Compressed


class MixedGram:
    """Row r of the sparse matrix `mixing`, A, holds one or two weights of examples of `base`."""

    def __init__(self, base: KernelGram, mixing: sparse.csr_array, budget: float) -> None:
        self._base, self._mixing, self.budget = base, mixing, budget
        self.convex, self.team = base.convex, base.team
        self._start()

    def error(self, beta: np.ndarray) -> float:
        if self.dtype is not self._base.dtype:  # another fit on the base found it too coarse
            return np.inf
        return self._base.error(self._mixing.T @ beta) * self._mixing.data.max()

    def refine(self) -> None:
        if self._base.dtype is np.float32:
            self._base.refine()
        self._start()

    def _start(self) -> None:
        self.dtype = self._base.dtype
        rows, offset, A = self._base.rows, self._base.offset, Compressed.of(self._mixing)

        def fill(indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
            slot_of = np.empty(rows.store.shape[1], np.int64)
            for span in spans(len(indices), rows.capacity // 2):
                needed = _parents(A, indices[span], len(slot_of))
                slot_of[needed] = rows.fetch(needed)
                _mix(A, indices[span], rows.store, slot_of, offset, store, slots[span])

        # The offset is back in these values, so float32 would lose the digits that it saved.
        self.rows = RowCache(self._mixing.shape[0], np.float64, (1 - SPARE) * self.budget, fill)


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
