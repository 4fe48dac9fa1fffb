"""From raw rows to numbers: missing values filled in, categories and words selected."""

import math

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Rows, Schema
from smolab.pipeline.methods.scaling import WIDE


def fit_medians(X: np.ndarray) -> np.ndarray:
    """Each column's median, or 0 where it has no value."""
    medians = np.median(X, axis=0)
    for column in np.flatnonzero(np.isnan(medians)):
        present = X[~np.isnan(X[:, column]), column]
        medians[column] = np.median(present) if len(present) else 0
    return medians


def fit_categories(X: np.ndarray, schema: Schema) -> np.ndarray:
    """The indicator columns of the categories that occur in X."""
    return np.unique(_indicators(X, schema).indices)


def encode_table(
    X: np.ndarray, schema: Schema, medians: np.ndarray, kept: np.ndarray | None
) -> Rows:
    """The number columns with their gaps filled, then a 0/1 column for each kept category."""
    missing = np.isnan(X)
    filled = np.where(missing, medians, X) if missing.any() else X
    if kept is None:
        return filled
    numbers = np.delete(filled, list(schema.categories), axis=1)
    indicators = _indicators(X, schema)[:, kept]
    if len(kept) > WIDE:
        return sparse.hstack([sparse.csr_array(numbers), indicators], format="csr")
    return np.hstack([numbers, indicators.toarray()])


def _indicators(X: np.ndarray, schema: Schema) -> sparse.csr_array:
    """Each column of categories becomes one for each of them, one for unknown, one for missing."""
    sizes = np.array([len(names) + 2 for names in schema.categories.values()])
    codes = X[:, list(schema.categories)]
    slots = np.where(np.isnan(codes), sizes - 1, codes) + np.cumsum(sizes) - sizes
    starts = np.arange(0, slots.size + 1, len(sizes), dtype=np.int32)
    arrays = np.ones(slots.size), slots.ravel().astype(np.int32), starts
    return sparse.csr_array(arrays, shape=(len(X), sizes.sum()))


def fit_vocabulary(counts: sparse.csr_array, y: np.ndarray, share: float | None) -> np.ndarray:
    """The columns of the words that occur; or that share of them which depends most on `y`."""
    present = np.unique(counts.indices)
    if share is None or not len(present):
        return present
    from sklearn.feature_selection import chi2

    statistic, _ = chi2(counts[:, present], y)
    best = np.argsort(-statistic, kind="stable")[: math.ceil(round(share * len(present), 6))]
    return present[np.sort(best)]
