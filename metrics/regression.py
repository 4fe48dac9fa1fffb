"""Squared error."""

import math

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import finite, same_length


def evaluate_regression(y_true: ArrayLike, y_pred: ArrayLike) -> dict[str, float]:
    """Return `mse` and `rmse` of predictions against targets, both of shape (n,)."""
    true, predicted = finite(y_true, "y_true"), finite(y_pred, "y_pred")
    same_length(y_true=true, y_pred=predicted)
    return error_metrics(predicted - true)


def error_metrics(errors: np.ndarray) -> dict[str, float]:
    # Not a BLAS dot product, whose last digits depend on the number of threads.
    mse = float(np.einsum("i,i", errors, errors)) / len(errors)
    return {"mse": mse, "rmse": math.sqrt(mse)}
