"""Which rows belong together: those of one group, and those that are equal."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from smolab.pipeline.core.dataset import Dataset, Rows

_BLOCK = 2**18
"""The values that are hashed at once."""


@dataclass(frozen=True, eq=False)
class Units:
    """The sets of rows that a split moves as one. The arrays cover the training and test rows."""

    codes: np.ndarray
    noun: str
    """What a message calls one."""
    apart: tuple[np.ndarray, ...] = ()
    """Codes of which none may be on both sides of a split."""


def units_of(dataset: Dataset, duplicates: str) -> Units:
    """Return the groups, the sets of equal rows, both joined, or else the single rows."""
    parts = dataset.parts
    groups = copies = None
    if dataset.train.groups is not None:
        groups = _codes(np.concatenate([np.asarray(part.groups) for part in parts]))
    if duplicates == "together":
        copies = equal_rows(dataset)
        if copies.max() + 1 == len(copies):
            copies = None
    if copies is None:
        if groups is None:
            return Units(np.arange(sum(len(part.y) for part in parts)), "row")
        return Units(groups, "group", (groups,))
    if groups is None:
        return Units(copies, "distinct row", (copies,))
    joined = _joined(groups, copies)
    # Rows that many groups share by chance chain them into one, which no split could balance.
    # The groups then stay the units, and a training row that equals a test row is left out.
    is_chained = np.bincount(joined).max() > max(np.bincount(groups).max(), len(groups) / 10)
    return Units(groups if is_chained else joined, "group", (groups, copies))


def equal_rows(dataset: Dataset) -> np.ndarray:
    """Return a code for each training and test row, the same where the features are equal.

    The codes count from 0, in the order in which the rows first appear.
    """
    if dataset.train.X.dtype == object:
        seen: dict[str, int] = {}
        texts = (text for part in dataset.parts for text in part.X)
        return np.array([seen.setdefault(text, len(seen)) for text in texts])
    return _codes(np.concatenate([_hashes(part.X) for part in dataset.parts]))


def _codes(values: np.ndarray) -> np.ndarray:
    _, first, codes = np.unique(values, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[codes]


def _joined(groups: np.ndarray, copies: np.ndarray) -> np.ndarray:
    """Return codes in which groups that have an equal row are one."""
    start = groups.max() + 1
    size = start + copies.max() + 1
    links = sparse.coo_array((np.ones(len(groups)), (groups, start + copies)), (size, size))
    return connected_components(links, directed=False)[1][groups]


def _hashes(X: Rows) -> np.ndarray:
    """Return 64 bits for each row: the sum of its cells' hashes, to which a 0 adds nothing."""
    if sparse.issparse(X):
        sums = np.zeros(X.nnz + 1, np.uint64)
        np.cumsum(_cell_hashes(X.data, X.indices), out=sums[1:])
        return np.diff(sums[X.indptr])
    step, columns = max(1, _BLOCK // max(X.shape[1], 1)), np.arange(X.shape[1])
    blocks = (X[start : start + step] for start in range(0, len(X), step))
    return np.concatenate([_cell_hashes(block, columns).sum(axis=1) for block in blocks])


def _cell_hashes(values: np.ndarray, columns: np.ndarray) -> np.ndarray:
    # NaN has many bit patterns, and adding 0.0 turns -0.0 into 0.0.
    bits = np.where(np.isnan(values), np.nan, values.astype(float) + 0.0).view(np.uint64)
    return _mixed(_mixed(bits) * (2 * columns.astype(np.uint64) + 1))


def _mixed(bits: np.ndarray) -> np.ndarray:
    """Return the last step of SplitMix64 (Steele, Lea and Flood 2014), which keeps 0 at 0."""
    bits = (bits ^ (bits >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> 27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> 31)
