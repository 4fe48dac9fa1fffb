"""Measures of how spread out weighted rows are, from which a kernel takes its default gamma.

X is a dense or a CSR array. A weight of 3 counts exactly as three copies of the row.
"""

from typing import Any

import numpy as np

ROUNDING = 1e-12
"""A spread under this share of the mean's length is rounding in constant columns, and so 0."""


def inverse(spread: float) -> float:
    """Return the gamma for a spread: its inverse, or 1 if the spread is 0 or has overflowed."""
    return 1 / spread if 0 < spread < np.inf else 1.0


@np.errstate(all="ignore")
def cell_variance(X: Any, weights: np.ndarray) -> float:
    """Return the variance of all cells of X together."""
    shares = weights / weights.sum() / X.shape[1]
    mean = shares @ X.sum(axis=1)
    if isinstance(X, np.ndarray):
        centred = X - mean
        return float(shares @ np.einsum("ij,ij->i", centred, centred))
    filled = np.repeat(shares, np.diff(X.indptr))
    return float(filled @ (X.data - mean) ** 2 + (1 - filled.sum()) * mean**2)


@np.errstate(all="ignore")
def total_variance(X: Any, weights: np.ndarray) -> float:
    """Return the sum of the columns' variances."""
    shares = weights / weights.sum()
    mean = X.T @ shares
    if isinstance(X, np.ndarray):
        total = shares @ np.square(X - mean).sum(axis=1)
    else:
        filled, zeros = _shares_of_entries(X, shares)
        total = filled @ (X.data - mean[X.indices]) ** 2 + zeros @ mean**2
    return float(total) if total > ROUNDING**2 * (mean @ mean) else 0.0


@np.errstate(all="ignore")
def mean_euclidean_distance(X: Any, weights: np.ndarray) -> float:
    """Estimate the mean distance between two rows, as sqrt(2) times that to the mean row.

    This takes one pass, and is exact for any normal distribution.
    """
    X, shares = _weighted_rows(X, weights)
    mean = X.T @ shares
    if isinstance(X, np.ndarray):
        squares = np.square(X - mean).sum(axis=1)
    else:
        at_zero = np.where(_shares_of_entries(X, shares)[1] > 0, mean**2, 0)
        terms = (X.data - mean[X.indices]) ** 2 - at_zero[X.indices]
        rows = np.repeat(np.arange(len(shares)), np.diff(X.indptr))
        squares = np.maximum(at_zero.sum() + np.bincount(rows, terms, len(shares)), 0)
    distance = shares @ np.sqrt(2 * squares)
    return float(distance) if distance > ROUNDING * np.linalg.norm(mean) else 0.0


@np.errstate(all="ignore")
def mean_manhattan_distance(X: Any, weights: np.ndarray) -> float:
    """Return the mean L1 distance between two rows drawn with replacement, exactly.

    In a sorted column, a gap with a share p of the rows below it separates 2 p (1 - p) of pairs.
    """
    X, shares = _weighted_rows(X, weights)
    if isinstance(X, np.ndarray):
        total = 0.0
        for block in np.array_split(X.T, min(X.shape[1], 1 + X.size // 2**18)):
            below = np.cumsum(shares[np.argsort(block)], axis=1)[:, :-1]
            total += (np.diff(np.sort(block)) * below * (1 - below)).sum()
        return 2 * float(total)
    # One more entry stands for each column's zeros, so that a column's shares add up to 1.
    columns, values = np.append(X.indices, np.arange(X.shape[1])), np.pad(X.data, (0, X.shape[1]))
    order = np.lexsort((values, columns))
    columns, values = columns[order], values[order]
    running = np.cumsum(np.concatenate(_shares_of_entries(X, shares))[order])
    below = (running - np.append(0, running)[np.searchsorted(columns, columns)])[:-1]
    return 2 * float((np.diff(values) * below * (1 - below))[np.diff(columns) == 0].sum())


def _weighted_rows(X: Any, weights: np.ndarray) -> tuple[Any, np.ndarray]:
    """Return the rows that have weight, and their shares of it."""
    rows = np.flatnonzero(weights)
    return X if len(rows) == len(weights) else X[rows], weights[rows] / weights.sum()


def _shares_of_entries(X: Any, shares: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the share of each stored entry of a CSR array, and of each column's other cells."""
    filled = np.repeat(shares, np.diff(X.indptr))
    return filled, (1 - np.bincount(X.indices, filled, X.shape[1])).round(12)
