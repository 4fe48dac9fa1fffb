"""Validate the arguments of the metrics and convert them to arrays."""

import numpy as np
from numpy.typing import ArrayLike


def check_finite(values: ArrayLike, name: str, ndim: int = 1) -> np.ndarray:
    """Return finite values as float64, so that a threshold is never rounded to their dtype."""
    array = _numeric_array(values, name, ndim).astype(np.float64, copy=False)
    if not np.isfinite(array).all():
        row = np.argwhere(~np.isfinite(array))[0, 0]
        problem = "NaN" if np.isnan(array[row]).any() else "infinity"
        raise ValueError(f"{name} holds {problem} at index {row}")
    return array


def check_probabilities(values: ArrayLike, name: str) -> np.ndarray:
    """Return a float64 array of shape (n,) with values from 0 to 1."""
    array = check_finite(values, name)
    if (outside := (array < 0) | (array > 1)).any():
        raise ValueError(f"{name} must lie between 0 and 1, but has {_examples(array[outside])}")
    return array


def check_binary_labels(values: ArrayLike, name: str) -> np.ndarray:
    """Return a bool array of shape (n,) that is True for the positive rows."""
    array = _numeric_array(values, name, 1)
    if array.dtype == bool:
        return array
    positive = array == 1
    negatives = len(array) - np.count_nonzero(positive)
    if np.count_nonzero(array == 0) != negatives and np.count_nonzero(array == -1) != negatives:
        raise ValueError(
            f"{name} must hold labels from {{-1, 1}}, {{0, 1}} or bool, but has {_examples(array)}"
        )
    return positive


def check_class_indices(values: ArrayLike, name: str, n_classes: int) -> np.ndarray:
    """Return an integer array of shape (n,) with values from 0 to `n_classes` - 1."""
    array = _numeric_array(values, name, 1)
    valid = (array >= 0) & (array < n_classes) & (array == np.floor(array))
    if not valid.all():
        raise ValueError(
            f"{name} must hold class indices from 0 to {n_classes - 1}, "
            f"but has {_examples(array[~valid])}"
        )
    return array.astype(np.intp, copy=False)


def check_same_length(**arrays: np.ndarray) -> None:
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = " and ".join(f"{name} has {len(array)}" for name, array in arrays.items())
        raise ValueError(f"the lengths differ: {lengths}")


def check_labels_and_scores(y_true: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Return the arguments of a binary metric, as bool and float64 arrays of shape (n,)."""
    positive, scores = check_binary_labels(y_true, "y_true"), check_finite(scores, "scores")
    check_same_length(y_true=positive, scores=scores)
    return positive, scores


def _numeric_array(values: ArrayLike, name: str, ndim: int) -> np.ndarray:
    array = np.asarray(values)
    if array.dtype == object:  # Often plain numbers, from a table with mixed columns.
        array = np.array(array.tolist())
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    if array.ndim != ndim:
        raise ValueError(f"{name} must be {ndim}-dimensional, but has shape {array.shape}")
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} must hold numbers, but has type {array.dtype}")
    return array


def _examples(array: np.ndarray) -> str:
    distinct = np.unique(array)
    return ", ".join(map(str, distinct[:5])) + (", ..." if len(distinct) > 5 else "")
