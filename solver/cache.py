"""Rows of a square matrix, computed when first needed and kept within a memory budget."""

from collections.abc import Callable, Iterator

import numpy as np

from smolab.solver.smo import subtract_rows
from smolab.solver.threads import Threads, spans

Fill = Callable[[np.ndarray, np.ndarray, np.ndarray], None]
"""`fill(indices, store, slots)` writes row `indices[k]` of the matrix to `store[slots[k]]`."""

BATCH = 512
"""The most rows computed in one go, so that a fit returns to Python, and sees Ctrl-C, often."""


class RowCache:
    """Evicts the rows that have gone unused for longest. It holds four rows at the least."""

    def __init__(self, n: int, dtype: type, budget: float, width: int | None = None) -> None:
        """Make room for rows of `width` columns, or of all n."""
        width = width or n
        self.capacity = int(min(n, max(4, budget // (width * np.dtype(dtype).itemsize))))
        # It takes memory only as it fills.
        self.store: np.ndarray = np.empty((self.capacity, width), dtype)
        self.slot_of = np.full(n, -1)
        """Each row's place in the store, or -1."""
        self._row_in = np.full(self.capacity, -1)
        self._last_used = np.zeros(self.capacity, np.int64)
        self._clock = self._filled = 0

    @property
    def held(self) -> np.ndarray:
        """A mask of the rows that are in the cache."""
        return self.slot_of >= 0

    def fetch(self, indices: np.ndarray, fill: Fill) -> np.ndarray:
        """Return the slots of up to `capacity` distinct rows, valid until the next fetch."""
        self._clock += 1
        slots = self.slot_of[indices]
        absent = slots < 0
        self._last_used[slots[~absent]] = self._clock
        if absent.any():
            missing = indices[absent]
            slots[absent] = vacant = self._vacate(len(missing))
            fill(missing, self.store, vacant)
            self.slot_of[missing], self._row_in[vacant] = vacant, missing
            self._last_used[vacant] = self._clock
        return slots

    def batches(self, indices: np.ndarray, fill: Fill) -> Iterator[tuple[slice, np.ndarray]]:
        """Fetch any number of distinct rows, and yield spans of `indices`, each with its slots."""
        for span in spans(len(indices), min(self.capacity, BATCH)):
            yield span, self.fetch(indices[span], fill)

    def subtract(
        self, gradient: np.ndarray, slots: np.ndarray, change: np.ndarray, threads: Threads
    ) -> None:
        """Subtract `change @ store[slots]` from the gradient."""

        def subtract(span: slice) -> None:
            subtract_rows(gradient, self.store, slots, change, span.start, span.stop)

        threads = threads.for_work(0.2 * len(gradient) * len(slots))
        threads.map(subtract, spans(len(gradient), len(gradient), threads.size))

    def _vacate(self, count: int) -> np.ndarray:
        if self._filled + count <= self.capacity:
            self._filled += count
            return np.arange(self._filled - count, self._filled)
        self._filled = self.capacity
        slots = np.argpartition(self._last_used, count - 1)[:count]
        evicted = self._row_in[slots]
        self.slot_of[evicted[evicted >= 0]] = -1
        self._row_in[slots] = -1
        return slots
