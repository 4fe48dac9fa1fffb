"""The linear kernel on many short rows, which is cheaper to apply than to cache."""

import numpy as np
from scipy import sparse

from smolab.solver.examples import SMALL, Examples
from smolab.solver.gram import WORKING_SET, KernelGram, LocalGram
from smolab.solver.kernels import Kernel
from smolab.solver.smo import Block, State
from smolab.solver.threads import Threads
from smolab.solver.vectors import Matrix

COLUMNS, FILLED = 512, 128
"""The most columns, and values in an average row, at which a round beats one on cached rows."""
EXAMPLES_PER_COLUMN = 16
"""With fewer, the products within a working set cost more than its whole rows would."""


def kernel_gram(examples: Examples, kernel: Kernel, budget: float, threads: Threads) -> LocalGram:
    """Return the cheaper form of this kernel's matrix."""
    if kernel.name == "linear" and is_short(examples):
        return LinearGram(examples.X, budget, threads)
    return KernelGram(examples, kernel, budget, threads)


def is_short(examples: Examples) -> bool:
    """Tell whether the rows are so many and so short that their linear kernel is not cached."""
    X, n = examples.X, len(examples)
    is_narrow = X.shape[-1] <= min(COLUMNS, n / EXAMPLES_PER_COLUMN)
    return is_narrow and X.size <= FILLED * n and n > SMALL


class LinearGram(LocalGram):
    """X X' in float64, with no whole row computed: a gradient follows from X (X' change)."""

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
