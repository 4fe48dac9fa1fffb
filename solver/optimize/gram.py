"""Gram (kernel) matrices: what SMO needs of one, and those held in this process."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Protocol

import numpy as np
from scipy import sparse

from smolab.solver.kernels import Kernel, Matrix
from smolab.solver.kernels.examples import SMALL, Examples
from smolab.solver.kernels.matrices import write_rows
from smolab.solver.optimize.dual import Dual
from smolab.solver.optimize.smo import Block, State, gather_rows, subtract_rows
from smolab.solver.threads import Threads, spans

Fill = Callable[[np.ndarray, np.ndarray, np.ndarray], None]
"""`fill(indices, store, slots)` writes row `indices[k]` of the matrix to `store[slots[k]]`."""

BATCH = 512
"""The most rows computed in one call, so that a fit often returns to Python and sees Ctrl-C."""
WORKING_SET = 256
IN_PLACE_SET = 768
"""Where rows are short and all fit in the cache, a larger set saves rounds."""
SHORT_ROWS = 4096
"""Up to this row length, updating whole rows for each pair is cheaper than a working set."""
PROBES = 12
"""Rounding error is measured on this many of the longest rows, and as many evenly spaced ones."""
SPARE = 0.25
"""The share of the cache budget that is reserved for shrunk problems."""
COLUMNS, NONZEROS = 512, 128
"""Up to this many columns, and non-zeros per row, X itself is faster than cached kernel rows."""
EXAMPLES_PER_COLUMN = 16
"""With fewer, the products within a working set cost more than its whole rows would."""


class RowCache:
    """A least-recently-used cache of matrix rows, within `budget` bytes but of at least 4 rows."""

    def __init__(self, n: int, dtype: type, budget: float, width: int | None = None) -> None:
        """Make room for rows of `width` columns, or of all n."""
        width = width or n
        self.capacity = int(min(n, max(4, budget // (width * np.dtype(dtype).itemsize))))
        # The operating system allocates the pages only as they are written.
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

    def holds(self, indices: np.ndarray) -> bool:
        return self.slot_of[indices].min(initial=0) >= 0

    def fetch(self, indices: np.ndarray, fill: Fill) -> np.ndarray:
        """Return the slots of up to `capacity` distinct rows, valid until the next fetch."""
        slots = self.slot_of[indices]
        if self.capacity == len(self.slot_of) and slots.min(initial=0) >= 0:  # None is evicted.
            return slots
        self._clock += 1
        absent = slots < 0
        self._last_used[slots[~absent]] = self._clock
        if absent.any():
            missing = indices[absent]
            slots[absent] = vacant = self._free_slots(len(missing))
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
        if threads.size == 1:  # In a small fit, sharing the work out would take longer than it.
            subtract(slice(0, len(gradient)))
        else:
            threads.map(subtract, spans(len(gradient), len(gradient), threads.size))

    def _free_slots(self, count: int) -> np.ndarray:
        if self._filled + count <= self.capacity:
            self._filled += count
            return np.arange(self._filled - count, self._filled)
        self._filled = self.capacity
        slots = np.argpartition(self._last_used, count - 1)[:count]
        evicted = self._row_in[slots]
        self.slot_of[evicted[evicted >= 0]] = -1
        self._row_in[slots] = -1
        return slots


class ShardLost(RuntimeError):
    """A part of a Gram matrix was lost, with its gradient. `begin` recreates it."""


class Gram(Protocol):
    """A kernel matrix that keeps the gradient of one fit at a time up to date with its beta."""

    dtype: type
    """The precision of the kernel values."""
    convex: bool
    working_set_size: int
    pairs_in_a_round: int
    known: np.ndarray
    """The sorted variables whose gradient is current: the worst violators and last working set."""
    index: np.ndarray
    """The example of each variable. They differ only in regression."""
    features: Matrix | None
    """X, if the kernel of the examples is X X'."""

    def begin(self, dual: Dual, state: State, stale: bool) -> None:
        """Start a descent from `state`. If its gradient is `stale`, compute that from beta."""

    def block(self, members: np.ndarray) -> Block:
        """Return the kernel among a working set, which it may extend by other variables.

        It may raise FloatingPointError on overflow.
        """

    def update(self, state: State, block: Block, change: np.ndarray) -> None:
        """Bring the gradient at `known` up to date with a change in the latest block's beta."""

    def values(self, examples: np.ndarray) -> np.ndarray:
        """Return the kernel among any examples, up to a constant, in a new array."""

    def apply(self, state: State, indices: np.ndarray, change: np.ndarray) -> None:
        """Bring the whole gradient up to date with a change in the beta of any variables."""

    def collect(self, state: State) -> None:
        """Bring the whole gradient up to date."""

    def error(self, beta: np.ndarray) -> float:
        """Estimate the largest error that rounding has put into the gradient."""

    def refine(self) -> None:
        """Switch to float64 permanently."""


class LocalGram:
    """A matrix whose rows are cached within `budget` bytes. The whole gradient is current."""

    offset = 0.0
    """The constant that has been subtracted from the cached values."""
    pairs_in_a_round = 10 * WORKING_SET
    features: Matrix | None = None
    whole = True
    """False for a shrunk problem."""
    in_place = False
    """Whether a block includes every cached row, which SMO then reads without copying."""

    def __init__(self, n: int, dtype: type, budget: float, threads: Threads, convex: bool) -> None:
        self.budget, self.threads, self.convex = budget, threads, convex
        self.known = self.index = np.arange(n)
        self._clear(dtype)

    def fill(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        """Write row `indices[k]` of the matrix to `store[slots[k]]`."""
        raise NotImplementedError

    def begin(self, dual: Dual, state: State, stale: bool) -> None:
        if stale:
            state.gradient[:] = -dual.linear_term - self.offset * dual.start.sum()
            self.apply(state, self.known, state.beta)

    def block(self, members: np.ndarray) -> Block:
        block = self.among(members)
        if self.in_place:
            return Block(self.known, block.store, self.rows.slot_of, np.arange(0))
        return block

    def among(self, members: np.ndarray) -> Block:
        """Return the kernel among exactly these variables."""
        return Block(members, self.rows.store, self.rows.fetch(members, self.fill), members)

    def update(self, state: State, block: Block, change: np.ndarray) -> None:
        moved = change.nonzero()[0]
        self.rows.subtract(state.gradient, block.slots[moved], change[moved], self.threads)

    def values(self, examples: np.ndarray) -> np.ndarray:
        values = np.empty((len(examples), len(examples)))
        self.copy_rows(examples, examples, values, np.arange(len(examples)))
        return values

    def copy_rows(
        self, indices: np.ndarray, columns: np.ndarray, store: np.ndarray, slots: np.ndarray
    ) -> None:
        """Write these `columns` of row `indices[k]` to `store[slots[k]]`."""
        for span, sources in self.rows.batches(indices, self.fill):
            gather_rows(self.rows.store, sources, columns, store, slots[span])

    def apply(self, state: State, indices: np.ndarray, change: np.ndarray) -> None:
        moved = change.nonzero()[0]
        for span, slots in self.rows.batches(indices[moved], self.fill):
            self.rows.subtract(state.gradient, slots, change[moved[span]], self.threads)

    def shrunk(self, active: np.ndarray) -> "LocalGram":
        """Return the submatrix of these variables."""
        return ShrunkGram(self, active)

    def collect(self, state: State) -> None:
        pass

    def error(self, beta: np.ndarray) -> float:
        return 0.0

    def refine(self) -> None:
        self._clear(np.float64)

    def _clear(self, dtype: type) -> None:
        self.dtype = dtype
        self.rows = RowCache(len(self.known), dtype, (1 - SPARE) * self.budget)
        is_short = WORKING_SET < len(self.known) <= min(SHORT_ROWS, self.rows.capacity)
        # With several local optima, the result must not depend on what an earlier fit has cached.
        self.in_place = is_short and self.convex
        size = IN_PLACE_SET if self.in_place else WORKING_SET
        self.working_set_size = min(size, self.rows.capacity)


class ShrunkGram(LocalGram):
    """The rows and columns `active` of another matrix, in the spare part of its budget."""

    whole = False

    def __init__(self, whole: LocalGram, active: np.ndarray) -> None:
        dtype = whole.rows.store.dtype.type
        super().__init__(len(active), dtype, SPARE * whole.budget, whole.threads, whole.convex)
        self._whole, self._active = whole, active

    def fill(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        self._whole.copy_rows(self._active[indices], self._active, store, slots)


class RepeatedGram(LocalGram):
    """A matrix in which variable k is example `index[k]` of `base`, whose cache it uses.

    Regression has two variables for each example.
    """

    def __init__(self, base: LocalGram, index: np.ndarray) -> None:
        self._base, self.index, self.known = base, index, np.arange(len(index))
        self.budget, self.threads, self.convex = base.budget, base.threads, base.convex
        self.whole, self.features = base.whole, base.features
        self._sync_with_base()

    def among(self, members: np.ndarray) -> Block:
        examples, back = np.unique(self.index[members], return_inverse=True)
        _, store, slots, columns = self._base.among(examples)
        return Block(members, store, slots[back], columns[back])

    def update(self, state: State, block: Block, change: np.ndarray) -> None:
        self.apply(state, block.members, change)

    def values(self, examples: np.ndarray) -> np.ndarray:
        return self._base.values(examples)

    def apply(self, state: State, indices: np.ndarray, change: np.ndarray) -> None:
        examples, back = np.unique(self.index[indices], return_inverse=True)
        shift = np.zeros(len(self._base.known))
        self._base.apply(state._replace(gradient=shift), examples, np.bincount(back, change))
        state.gradient[:] += shift[self.index]

    def shrunk(self, active: np.ndarray) -> LocalGram:
        examples, back = np.unique(self.index[active], return_inverse=True)
        return RepeatedGram(self._base.shrunk(examples), back)

    def error(self, beta: np.ndarray) -> float:
        if self.dtype is not self._base.dtype:  # another fit has switched the base to float64
            return np.inf
        return self._base.error(np.bincount(self.index, beta, len(self._base.known)))

    def refine(self) -> None:
        if self._base.dtype is np.float32:
            self._base.refine()
        self._sync_with_base()

    def _sync_with_base(self) -> None:
        base = self._base
        self.dtype, self.offset = base.dtype, base.offset
        self.working_set_size = base.working_set_size


class KernelGram(LocalGram):
    """A kernel on the examples, in float32 as long as that is accurate enough."""

    def __init__(self, examples: Examples, kernel: Kernel, budget: float, threads: Threads) -> None:
        self.examples, self.kernel = examples, kernel
        self.features = examples.X if kernel.is_linear else None
        dtype, convex = kernel.initial_dtype(examples), kernel.is_convex_on(examples.X)
        super().__init__(len(examples), dtype, budget, threads, convex)
        if kernel.has_float32:
            self._probe()

    def fill(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        tile_of = partial(self.examples.tile, self._basis)
        write_rows(self.kernel, self._basis, tile_of, indices, store, slots, self.threads)

    def apply(self, state: State, indices: np.ndarray, change: np.ndarray) -> None:
        X, n = self.features, len(self.known)
        if X is None or X.size > np.count_nonzero(change) * n:
            super().apply(state, indices, change)
            return
        with np.errstate(all="ignore"):  # Two passes over X read less than these rows would.
            state.gradient[:] -= X @ (X.T @ np.bincount(indices, change, n))

    def error(self, beta: np.ndarray) -> float:
        return 0.0 if self._errors is None else float(np.abs(self._errors @ beta).max())

    def _clear(self, dtype: type) -> None:
        super()._clear(dtype)
        self._basis = self.examples.basis(self.kernel, dtype)
        self.offset = self.kernel.offset(self._basis)
        self._errors: np.ndarray | None = None

    def _probe(self) -> None:
        """Record float32's error on a few rows. Raise ValueError if even float64 overflows."""
        kernel = self.kernel
        exact: Any = self.examples.basis(kernel, np.float64)
        if not np.isfinite(exact.spread):
            raise kernel.overflow_error()
        probes = choose_probes(exact.lengths, PROBES)
        values = kernel.values(self.examples.tile(exact, probes), np.float64)
        if not np.isfinite(values).all():
            raise kernel.overflow_error()
        if self.dtype is np.float32:
            tile = self.examples.tile(self._basis, probes)
            self._errors = kernel.values(tile, np.float32) - values
            if not np.isfinite(self._errors).all():
                self.refine()


def choose_probes(lengths: np.ndarray, spread: int) -> np.ndarray:
    """Return the longest rows, and `spread` others at even steps."""
    steps = np.linspace(0, len(lengths) - 1, spread).astype(np.int64)
    return np.union1d(np.argsort(lengths)[-PROBES:], steps)


def kernel_gram(examples: Examples, kernel: Kernel, budget: float, threads: Threads) -> LocalGram:
    """Return the faster form of this kernel's matrix."""
    if kernel.is_linear and is_short(examples):
        return LinearGram(examples.X, budget, threads)
    return KernelGram(examples, kernel, budget, threads)


def is_short(examples: Examples) -> bool:
    """Return whether the rows are so many and so short that the linear kernel needs no cache."""
    X, n = examples.X, len(examples)
    is_narrow = X.shape[-1] <= min(COLUMNS, n / EXAMPLES_PER_COLUMN)
    return is_narrow and X.size <= NONZEROS * n and n > SMALL


class LinearGram(LocalGram):
    """X X' in float64. No row is computed: the gradient is updated through X (X' change)."""

    features: Matrix

    def __init__(self, X: Matrix, budget: float, threads: Threads) -> None:
        super().__init__(X.shape[0], np.float64, budget, threads, convex=True)
        self.features, self.working_set_size, self.in_place = X, WORKING_SET, False

    def among(self, members: np.ndarray) -> Block:
        places = np.arange(len(members))
        return Block(members, self.values(members), places, places)

    def update(self, state: State, block: Block, change: np.ndarray) -> None:
        self.apply(state, block.members, change)

    def apply(self, state: State, indices: np.ndarray, change: np.ndarray) -> None:
        with np.errstate(all="ignore"):
            state.gradient[:] -= self.features @ (self.features[indices].T @ change)

    def values(self, examples: np.ndarray) -> np.ndarray:
        rows = self.features[examples]
        rows = rows.toarray() if sparse.issparse(rows) else rows
        with np.errstate(all="ignore"):
            return rows @ rows.T

    def shrunk(self, active: np.ndarray) -> LocalGram:
        part = LinearGram(self.features[active], self.budget, self.threads)
        part.whole = False
        return part
