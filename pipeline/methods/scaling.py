"""Scalers: each column has an offset subtracted, and is divided by its spread."""

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES, Rows
from smolab.pipeline.core.errors import NotApplicable

WIDE = 300
"""With more columns than this, data that is mostly zero is better left sparse."""


def choose_scale(scale: str, X: Rows, all_rows: int) -> str:
    """Return the scaler that `scale` means for X, which is among `all_rows` rows to transform."""
    rows, width = X.shape
    too_large = sparse.issparse(X) and all_rows * width > MAX_VALUES
    if scale == "auto":
        mostly_zero = width > WIDE and 2 * _nonzeros(X) < rows * width
        return "maxabs" if mostly_zero or too_large else "standard"
    if too_large and scale in ("standard", "minmax"):
        raise NotApplicable(
            f"scale={scale} would fill in the zeros of {all_rows:,} x {width:,} sparse values, "
            f"and the limit is {MAX_VALUES:,}. Use scale=maxabs, which keeps them sparse."
        )
    return scale


def _nonzeros(X: Rows) -> int:
    return int(np.count_nonzero(X.data if sparse.issparse(X) else X))


def fit_scale(scale: str, X: Rows) -> tuple[np.ndarray | None, np.ndarray | None]:
    """Return each column's offset and spread. A column whose spread is 0 is not divided."""
    if scale == "none":
        return None, None
    if scale == "maxabs" and sparse.issparse(X):
        peak = np.zeros(X.shape[1])
        np.maximum.at(peak, X.indices, np.abs(X.data))
        return None, peak
    X = X.toarray() if sparse.issparse(X) else X
    low, high = X.min(axis=0), X.max(axis=0)
    if scale == "maxabs":
        return None, np.maximum(-low, high)
    if scale == "minmax":
        return low, high - low
    # Rounding leaves a constant column with a tiny deviation, which must not be magnified.
    return X.mean(axis=0), np.where(high > low, X.std(axis=0), 0.0)


def apply_scale(X: Rows, offset: np.ndarray | None, spread: np.ndarray | None) -> Rows:
    """Return X scaled, leaving X as it is. Sparse rows stay sparse unless there is an offset."""
    if spread is None:
        return X
    if sparse.issparse(X) and offset is None:
        values = spread[X.indices]
        values[values == 0] = 1
        np.divide(X.data, values, out=values)
        return sparse.csr_array((values, X.indices, X.indptr), shape=X.shape)
    scaled = X.toarray() if sparse.issparse(X) else np.array(X, dtype=float, order="C")
    if offset is not None:
        scaled -= offset
    scaled /= np.where(spread == 0, 1, spread)
    return scaled
