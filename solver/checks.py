"""Checks on what callers hand to the estimators and `fit_grid`."""

import math
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np
from scipy import sparse

from smolab.solver.kernels import KERNELS
from smolab.solver.vectors import Matrix

SELECTIONS = ("second_order", "max_violating_pair")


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
        lambda v: _among(v, *KERNELS, "precomputed") or callable(v),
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
    for name, (holds, expected) in _RULES.items():
        if name in params and not holds(params[name]):
            raise ValueError(f"{name} must be {expected}; got {params[name]!r}.")
    if params.get("rank") and params["C"] == math.inf:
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


def check_strings(X: Any) -> np.ndarray:
    """Return a list, Series or single column of strings, as a 1-D object array."""
    texts = np.asarray(X, dtype=object)
    if texts.ndim == 2 and texts.shape[1] == 1:
        texts = texts[:, 0]
    if texts.ndim != 1 or not len(texts) or not all(isinstance(text, str) for text in texts):
        raise ValueError("The string kernel needs X to be a sequence of strings, one for each row.")
    return texts


def canonical(X: Matrix) -> Matrix:
    """Return a checked matrix in the solver's form. The caller's is never changed."""
    if not sparse.issparse(X):
        return X
    X = sparse.csr_array(X)
    if not X.has_canonical_format:
        X = X.copy()
        X.sum_duplicates()
    return X
