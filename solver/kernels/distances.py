"""Manhattan and Euclidean distances to a fixed set of rows, dense or sparse.

As in `vectors`, columns that are often non-zero form a dense panel, and the others stay sparse.
Equal rows are at a distance of exactly 0. In float64, nearly equal rows lose no digits to
cancellation.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Matrix, dense
from smolab.solver.kernels.blocks import ABSOLUTE, MAXIMUM, SQUARE, Packed
from smolab.solver.kernels.vectors import Compressed, frequent_columns, median_row, to_csr
from smolab.solver.threads import spans

STRIP = 512
"""A gradient reads this many rows at a time, which stay in the CPU cache."""
CANCELLATION = 1e-3
"""A sparse distance under this share of the two rows' norms is recomputed entry by entry."""
TIE = 1e-12
"""Values within this share of each other are equal but for rounding, whose sign means nothing."""
FEW_ENTRIES = 0.02
"""Under this share of non-zero cells, a gradient is cheaper entry by entry than on dense rows."""


class SplitRows(NamedTuple):
    """Rows in the layout of a `DistanceBasis`."""

    panel: np.ndarray
    """The dense columns."""
    entries: Compressed | None
    """The sparse columns, by row."""
    norms: np.ndarray
    """Each row's sum of |x|^norm over the sparse columns."""


class DistanceBasis:
    """The rows X, laid out for their distances to other rows in the L1 or the L2 `norm`."""

    def __init__(self, X: Matrix, dtype: type, norm: int) -> None:
        frequent = frequent_columns(X)
        self._dense, self._sparse = np.flatnonzero(frequent), np.flatnonzero(~frequent)
        self._dtype, self._norm, self._centre = dtype, norm, median_row(X, self._dense)
        self.rows = self.embed(X)
        term = SQUARE if norm == 2 else MAXIMUM if dtype is np.float32 else ABSOLUTE
        self._packed = Packed(self.rows.panel, term)
        self.cost = len(self._dense) / 30
        self.tile_height = max(2**17 // X.shape[0], 32)
        if len(self._sparse):
            columns = to_csr(X)[:, self._sparse].tocsc()
            self._columns = Compressed.of(columns)
            self.cost += 1 + np.square(np.diff(columns.indptr) / X.shape[0]).sum()

    @cached_property
    def lengths(self) -> np.ndarray:
        """Each row's distance from a central point."""
        centre = np.zeros((1, len(self._dense) + len(self._sparse)))
        centre[0, self._dense] = self._centre
        return self.pairwise(self.embed(centre), np.arange(1))[0]

    @cached_property
    def spread(self) -> float:
        return float(self.lengths.mean(dtype=np.float64))

    def embed(self, X: Matrix) -> SplitRows:
        # Centring keeps digits when rounding to float32. In float64 it could only lose some.
        centre = self._centre if self._dtype is np.float32 else 0
        columns = dense(X[:, self._dense] if len(self._sparse) else X)
        panel: np.ndarray = np.empty(columns.shape, self._dtype)
        with np.errstate(over="ignore"):
            np.subtract(columns, centre, out=panel, casting="same_kind")
            if not len(self._sparse):
                return SplitRows(panel, None, np.zeros(0))
            rest = to_csr(X)[:, self._sparse].sorted_indices()
            return SplitRows(panel, Compressed.of(rest), (abs(rest) ** self._norm).sum(axis=1))

    def pairwise(self, queries: SplitRows, indices: np.ndarray) -> np.ndarray:
        """Return the distances from `queries[indices]` to each row of the basis."""
        rows, squared = self.rows, self._norm == 2
        if not len(self._sparse):
            return self._packed.sums(queries.panel[indices], root=squared)
        out = self._packed.sums(queries.panel[indices])
        sides = queries.entries, queries.norms, indices, rows.entries, rows.norms
        _add_sparse_distances(*sides, self._columns, squared, out)
        return np.sqrt(out, out=out) if squared else out


def distances(X: Matrix, Z: Matrix, norm: int) -> np.ndarray:
    """Return the distances between the rows of X and of Z, in float64 and on one thread."""
    basis = DistanceBasis(Z, np.float64, norm)
    return basis.pairwise(basis.embed(X), np.arange(X.shape[0]))


def sum_differences(X: Matrix, Z: Matrix, weights: np.ndarray, signs: bool) -> np.ndarray:
    """Return sum_j weights[i, j] (X[i] - Z[j]) for each i, or the same sum of their signs."""
    if sparse.issparse(X) and sparse.issparse(Z) and X.nnz < FEW_ENTRIES * np.prod(X.shape):
        return _sum_sparse_differences(X.tocoo(), Z.tocsc(), weights, signs)
    sums = np.empty(X.shape)
    for span in spans(X.shape[1], 1 + 2**22 // Z.shape[0]):  # A sparse Z is never dense as a whole.
        left, right = (np.array(dense(rows[:, span]).T, order="C") for rows in (X, Z))
        sums[:, span] = _sum_differences(left, right, weights, signs)
    return sums


def _sum_sparse_differences(X: Matrix, Z: Matrix, weights: np.ndarray, signs: bool) -> np.ndarray:
    """Where X is 0 the sums are one sparse product, so only its entries meet every row of Z."""
    sums = -weights @ (Z.sign() if signs else Z)
    for span in spans(X.nnz, 1 + 2**18 // Z.shape[0]):
        rows, columns = X.row[span], X.col[span]
        differences = X.data[span, None] - Z[:, columns].T.toarray()
        is_apart = np.abs(differences) > TIE * np.abs(X.data[span, None])
        terms = np.sign(differences) * is_apart if signs else differences
        sums[rows, columns] = np.einsum("ij,ij->i", weights[rows], terms)
    return sums


@compiled()
def _add_sparse_distances(
    left: Compressed,
    left_norms: np.ndarray,
    indices: np.ndarray,
    right: Compressed,
    right_norms: np.ndarray,
    columns: Compressed,
    squared: bool,
    out: np.ndarray,
) -> None:
    """Add the sparse columns' part: both rows' norms, corrected in the columns that they share."""
    shared = np.empty(len(right.starts) - 1)
    for i, n in enumerate(indices):
        shared[:] = 0
        for entry in range(left.starts[n], left.starts[n + 1]):
            column, x = left.indices[entry], left.values[entry]
            for other in range(columns.starts[column], columns.starts[column + 1]):
                z = columns.values[other]
                correction = -2 * x * z if squared else abs(x - z) - abs(x) - abs(z)
                shared[columns.indices[other]] += correction
        for j in range(len(right_norms)):
            norms = left_norms[n] + right_norms[j]
            distance = norms + shared[j]
            if not distance >= CANCELLATION * norms:
                distance = _merged_distance(left, n, right, j, squared)
            out[i, j] += distance


@compiled()
def _merged_distance(left: Compressed, i: int, right: Compressed, j: int, squared: bool) -> float:
    """Return the L1 or squared L2 distance of two sparse rows, by merging their sorted entries."""
    a, a_end = np.int64(left.starts[i]), np.int64(left.starts[i + 1])
    b, b_end = np.int64(right.starts[j]), np.int64(right.starts[j + 1])
    total = 0.0
    while a < a_end or b < b_end:
        in_left = b == b_end or (a < a_end and left.indices[a] <= right.indices[b])
        in_right = a == a_end or (b < b_end and right.indices[b] <= left.indices[a])
        difference = (left.values[a] if in_left else 0.0) - (right.values[b] if in_right else 0.0)
        total += difference * difference if squared else abs(difference)
        a, b = a + in_left, b + in_right
    return total


@compiled(fastmath={"reassoc", "contract"})
def _sum_differences(
    left: np.ndarray, right: np.ndarray, weights: np.ndarray, signs: bool
) -> np.ndarray:
    sums = np.zeros(left.shape[::-1])
    for start in range(0, right.shape[1], STRIP):
        for i in range(len(sums)):
            row = weights[i, start : start + STRIP]
            for k in range(len(right)):
                x, z, total = left[k, i], right[k, start:], 0.0
                if signs:
                    low, high = x - TIE * abs(x), x + TIE * abs(x)
                    for j in range(len(row)):
                        total += (row[j] if low > z[j] else 0.0) - (row[j] if high < z[j] else 0.0)
                else:
                    for j in range(len(row)):
                        total += row[j] * (x - z[j])
                sums[i, k] += total
    return sums
