"""Gram matrices as the solver sees them: cached rows, and a measure of their rounding error."""

from typing import Protocol

import numpy as np

from smolab.solver.cache import RowCache
from smolab.solver.examples import Examples
from smolab.solver.kernels import Kernel
from smolab.solver.threads import Team, spans

PROBES = 12
"""Rounding is measured on this many of the longest rows, and as many spread over the rest."""
SPARE = 0.25
"""The share of a budget that is left for the rows of shrunk problems."""


class Gram(Protocol):
    rows: RowCache
    budget: float
    """In bytes."""
    dtype: type
    """The precision of the kernel values."""
    convex: bool
    team: Team

    def error(self, beta: np.ndarray) -> float:
        """An estimate of the largest error that rounding puts into `K @ beta`."""

    def refine(self) -> None:
        """Go over to float64, for good."""


class KernelGram:
    """A kernel on the examples, in float32 for as long as that is exact enough."""

    def __init__(self, examples: Examples, kernel: Kernel, budget: float, team: Team) -> None:
        self.examples, self.kernel, self.budget, self.team = examples, kernel, budget, team
        self.convex = kernel.convex
        self._start(examples.dtype_for(kernel))
        self.offset = kernel.offset(examples.basis(kernel, np.float64))
        self._errors: np.ndarray | None = None
        if kernel.name != "string":  # whose values are dear, and float64 from the start
            self._probe()

    def error(self, beta: np.ndarray) -> float:
        return 0.0 if self._errors is None else float(np.abs(self._errors @ beta).max())

    def refine(self) -> None:
        self._errors = None
        self._start(np.float64)

    def _start(self, dtype: type) -> None:
        self.dtype = dtype
        fill = _KernelRows(self.examples, self.kernel, dtype, self.team)
        self.rows = RowCache(len(self.examples), dtype, (1 - SPARE) * self.budget, fill)

    def _probe(self) -> None:
        examples, kernel = self.examples, self.kernel
        exact = examples.basis(kernel, np.float64)
        if not np.isfinite(exact.spread):
            raise overflow(kernel)
        lengths = exact.rows.norms + 2 * exact.rows.shifts
        spread = np.linspace(0, len(examples) - 1, PROBES).astype(np.int64)
        probes = np.union1d(np.argsort(lengths)[-PROBES:], spread)
        values = self._compute(probes, np.float64)
        if not np.isfinite(values).all():
            raise overflow(kernel)
        if self.dtype is np.float32:
            self._errors = self._compute(probes, np.float32) - values
            if not np.isfinite(self._errors).all():
                self.refine()

    def _compute(self, indices: np.ndarray, dtype: type) -> np.ndarray:
        return _KernelRows(self.examples, self.kernel, dtype, self.team).compute(indices)


class _KernelRows:
    """Fills a cache. It stands apart from its Gram so that no cycle keeps a large cache alive."""

    def __init__(self, examples: Examples, kernel: Kernel, dtype: type, team: Team) -> None:
        self._examples, self._kernel, self._dtype, self._team = examples, kernel, dtype, team
        self._basis = examples.basis(kernel, dtype)

    def compute(self, indices: np.ndarray) -> np.ndarray:
        return self._kernel.values(self._examples.tile(self._basis, indices), self._dtype)

    def __call__(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        def fill(span: slice) -> None:
            store[slots[span]] = self.compute(indices[span])

        nanoseconds = len(indices) * store.shape[1] * (1 + self._basis.cost)
        team = self._team.for_work(nanoseconds)
        team.map(fill, spans(len(indices), self._basis.tile_height, team.size))


def overflow(kernel: Kernel) -> ValueError:
    return ValueError(
        f"The {kernel.name} kernel overflows on this data. Scale the features, or lower gamma or "
        "the degree."
    )
