"""Checks of the estimators' arguments, data and memory, and kernels that the caller supplies."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np
import proclimits
import psutil
from scipy import sparse
from sklearn.utils import _safe_indexing
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets

from smolab.solver.kernels import KERNELS, Kernel, Matrix

SELECTIONS = ("second_order", "max_violating_pair")
NEGLIGIBLE = 2**26
"""A fit that needs fewer bytes than this skips the memory check."""
SAMPLE = 100
"""A kernel counts as positive semi-definite if it is on this many rows."""


def _finite(value: Any) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _positive(value: Any) -> bool:
    return _finite(value) and value > 0


def _count(value: Any) -> bool:
    return isinstance(value, Integral) and _positive(value)


def _flag(value: Any) -> bool:
    return isinstance(value, Integral | np.bool_) and value in (0, 1)


def _among(value: Any, *words: str) -> bool:
    return isinstance(value, str) and value in words


_RULES = {
    "kernel": (
        lambda v: _among(v, *KERNELS, "precomputed") or callable(v) or isinstance(v, Kernel),
        f"one of {', '.join(KERNELS)}, precomputed, or a function",
    ),
    "C": (lambda v: _positive(v) or (isinstance(v, Real) and v == math.inf), "a number above 0"),
    "nu": (lambda v: _positive(v) and v <= 1, "above 0 and at most 1"),
    "epsilon": (lambda v: _finite(v) and v >= 0, "a number, and not negative"),
    "gamma": (lambda v: _positive(v) or _among(v, "scale", "auto"), "above 0, 'scale' or 'auto'"),
    "np_ratio": (lambda v: _positive(v) or _among(v, "balanced"), "above 0, or 'balanced'"),
    "degree": (_count, "a whole number above 0"),
    "coef0": (_finite, "a finite number"),
    "string_length": (_count, "a whole number above 0"),
    "string_decay": (lambda v: _positive(v) and v <= 1, "above 0 and at most 1"),
    "tol": (_positive, "a number above 0"),
    "selection": (lambda v: _among(v, *SELECTIONS), " or ".join(SELECTIONS)),
    "cache_size": (_positive, "a number of megabytes above 0"),
    "max_iter": (
        lambda v: v is None or _count(v) or (isinstance(v, Integral) and v == -1),
        "a whole number above 0, -1 or None",
    ),
    "rank": (
        lambda v: v is None or (_count(v) and v is not True),
        "a whole number above 0, or None",
    ),
    "ridge": (
        lambda v: _among(v, "auto") or (np.size(v) and all(map(_positive, np.ravel(v)))),
        "a number above 0, several of those, or 'auto'",
    ),
    "column_weights": (lambda v: _among(v, "equal", "learned"), "'equal' or 'learned'"),
    "class_weight": (
        lambda v: v is None or _among(v, "balanced") or isinstance(v, dict),
        "a dict, 'balanced' or None",
    ),
    "n_jobs": (lambda v: v is None or (isinstance(v, Integral) and v != 0), "None, or not 0"),
    "multiclass": (lambda v: _among(v, "ovr", "ovo"), "'ovr' or 'ovo'"),
    "decision_function_shape": (lambda v: _among(v, "ovr", "ovo"), "'ovr' or 'ovo'"),
    "probability": (_flag, "True or False"),
    "shrinking": (_flag, "True or False"),
    "break_ties": (_flag, "True or False"),
    "verbose": (lambda v: _flag(v) or _count(v), "True, False or a whole number"),
    "random_state": (
        lambda v: (
            v is None
            or isinstance(v, np.random.RandomState)
            or (isinstance(v, Integral) and 0 <= int(v) < 2**32)
        ),
        "None, a seed from 0 to 2**32 - 1, or a RandomState",
    ),
}


def check_params(params: Mapping[str, Any]) -> None:
    """Raise ValueError for the first argument that is invalid."""
    for name, (holds, expected) in _RULES.items():
        if name in params and not holds(params[name]):
            raise ValueError(f"{name} must be {expected}; got {params[name]!r}.")
    if params.get("rank") and params.get("C") == math.inf:
        raise ValueError("rank needs a finite C: a kernel of low rank may have no hard margin.")


def check_weights(weights: Any, n: int, name: str) -> np.ndarray:
    weights = np.asarray(1.0 if weights is None else weights, np.float64)
    if weights.shape not in ((), (n,)):
        raise ValueError(f"{name} must have the shape ({n},); got {weights.shape}.")
    if not (np.isfinite(weights) & (weights >= 0)).all():
        raise ValueError(f"{name} must be finite and not negative.")
    if not weights.any():
        raise ValueError(f"{name} must not be all zero.")
    return np.broadcast_to(weights, n)


def weigh_classes(
    class_weight: Any, y: np.ndarray, counts: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the classes that have weight, their weights, and the rows' counts times those."""
    check_classification_targets(y)
    present = counts > 0
    classes, labels = np.unique(y[present], return_inverse=True)
    by_class = compute_class_weight(
        class_weight, classes=classes, y=y[present], sample_weight=counts[present]
    )
    by_class = check_weights(by_class, len(classes), "class_weight")
    if np.count_nonzero(by_class) < 2:
        raise ValueError(
            f"Only one class has any weight in y ({classes[by_class.argmax()]}); at least two "
            "are needed."
        )
    weights = counts.copy()
    weights[present] *= by_class[labels]
    return classes[by_class > 0], by_class[by_class > 0], weights


def check_strings(X: Any) -> np.ndarray:
    """Return a list, Series or single column of strings, as a 1-D object array."""
    texts = np.asarray(X, dtype=object)
    if texts.ndim == 2 and texts.shape[1] == 1:
        texts = texts[:, 0]
    if texts.ndim != 1 or not len(texts) or not all(isinstance(text, str) for text in texts):
        raise ValueError("The string kernel needs X to be a sequence of strings, one for each row.")
    return texts


def canonical(X: Matrix) -> Matrix:
    """Return a validated matrix as an array or a canonical CSR array, without changing X."""
    if not sparse.issparse(X):
        return X
    X = sparse.csr_array(X)
    if not X.has_canonical_format:
        X = X.copy()
        X.sum_duplicates()
    return X


def spare_bytes() -> float:
    """Return the container's or else the machine's memory, minus what this process uses."""
    budget = proclimits.get_memory_budget()
    limit = budget.limit if budget else psutil.virtual_memory().total
    return limit - psutil.Process().memory_info().rss


def check_memory(argument: str, value: float, need: Callable[[float], float]) -> None:
    """Raise MemoryError if `need(value)` bytes are not available, naming a value that fits."""
    if need(value) < NEGLIGIBLE or need(value) <= (spare := spare_bytes()):
        return
    smaller = (2**power for power in range(40, -1, -1) if need(2**power) <= spare)
    fitting = next(smaller, None)
    raise MemoryError(
        f"With {argument}={value:.0f} this fit needs up to {need(value) / 2**30:,.2f} GB of "
        f"memory, and there are {spare / 2**30:,.2f} GB. "
        + (f"It fits with {argument}={fitting}." if fitting else "Fit on fewer rows.")
    )


@dataclass(frozen=True)
class GivenKernel(Kernel):
    """A precomputed matrix or a kernel function. Its rows are the numbers of the training rows.

    The fitted model is linear in a new row's kernel values, so this kernel is needed only to fit.
    """

    name = "given"
    thread_safe = False  # A user's function may not be.
    lookup: Callable[[np.ndarray, np.ndarray], np.ndarray]

    def evaluate(self, X: np.ndarray, Z: np.ndarray) -> np.ndarray:
        return self.lookup(X, Z)

    def is_convex_on(self, X: Matrix) -> bool:
        sample = X[:: 1 + len(X) // SAMPLE]
        K = self.lookup(sample, sample)  # It is centred, since a constant cancels in every step.
        eigenvalues = np.linalg.eigvalsh(K - K.mean(0) - K.mean(1)[:, None] + K.mean())
        return bool(eigenvalues[0] >= -1e-6 * eigenvalues[-1])


def given_kernel(kernel: Any, X: Any, budget: float) -> tuple[GivenKernel, float]:
    """Return the kernel among the rows of X, and the bytes that are left of the budget.

    A function is called once if the matrix takes at most half of the budget, and else as needed.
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
        return GivenKernel(lambda i, j: call(kernel, take(X, i), take(X, j))), budget
    return GivenKernel(lambda i, j: matrix[np.ix_(i, j)]), budget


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
