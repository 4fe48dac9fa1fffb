"""A kernel that the caller gives: a matrix, or a function of two sets of rows.

The solver's rows are then row numbers, and a model is linear in a row's kernel values.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.utils import _safe_indexing

from smolab.solver.examples import Examples
from smolab.solver.factor import Values
from smolab.solver.gram import LocalGram
from smolab.solver.kernels import Kernel
from smolab.solver.threads import Threads

SAMPLE = 100
"""A kernel counts as positive semi-definite if it is on this many rows."""


class GivenGram(LocalGram):
    def __init__(
        self, values: Values, examples: Examples, kernel: Kernel, budget: float, threads: Threads
    ) -> None:
        self._values, self._numbers = values, examples.X
        sample = self._numbers[:: 1 + len(examples) // SAMPLE]
        K = values(sample, sample)  # Centred, since no step sees a constant.
        eigenvalues = np.linalg.eigvalsh(K - K.mean(0) - K.mean(1)[:, None] + K.mean())
        convex = bool(eigenvalues[0] >= -1e-6 * eigenvalues[-1])
        super().__init__(len(examples), np.float64, budget, threads, convex)

    def fill(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        store[slots] = self._values(self._numbers[indices], self._numbers)


def training_values(kernel: Any, X: Any, budget: float) -> tuple[Values, float]:
    """Return the kernel among the rows of X, and the bytes that are left of the budget.

    A function is called once if the matrix takes half of the budget or less, and else as needed.
    """
    size = 8 * count_rows(X) ** 2
    if not callable(kernel):
        if X.shape[0] != X.shape[1]:
            raise ValueError(
                "With kernel='precomputed', X must be the square kernel matrix of the training "
                f"rows; got the shape {X.shape}."
            )
        matrix = X
    elif size <= budget / 2:
        matrix, budget = call(kernel, X, X), budget - size
    else:
        return lambda rows, columns: call(kernel, take(X, rows), take(X, columns)), budget
    return lambda rows, columns: matrix[np.ix_(rows, columns)], budget


def support(kernel: Any, X: Any, numbers: np.ndarray) -> tuple[sparse.csr_array, Any]:
    """Return vectors that pick these rows' kernel values, and the rows that a function needs."""
    if callable(kernel):
        return sparse.eye_array(len(numbers), format="csr"), take(X, numbers)
    return sparse.eye_array(len(X), format="csr")[numbers], None


def call(function: Callable[[Any, Any], Any], X: Any, Z: Any) -> np.ndarray:
    """Return the function's matrix for the rows of X and Z, checked."""
    values, shape = function(X, Z), (count_rows(X), count_rows(Z))
    values = np.asarray(values.toarray() if sparse.issparse(values) else values, np.float64)
    if values.shape != shape:
        raise ValueError(
            f"The kernel function must return a matrix of the shape {shape}, with a value for each "
            f"row of its first argument and each of its second; got {values.shape}."
        )
    if not np.isfinite(values).all():
        raise ValueError("The kernel function returned NaN or infinity.")
    return values


def count_rows(X: Any) -> int:
    return X.shape[0] if hasattr(X, "shape") else len(X)


def take(X: Any, rows: np.ndarray) -> Any:
    """Return these rows of an array, a table or a list, in the same kind of container."""
    return _safe_indexing(X, rows)
