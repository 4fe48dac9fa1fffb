"""Dot products with a fixed set of rows, dense or sparse.

BLAS multiplies about 40 times as fast as a sparse loop, but cannot skip zeros, so the columns are
split. Those that are often non-zero form a dense panel, which is centred so that distances keep
their digits. The others are stored and multiplied as sparse columns.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Matrix, dense
from smolab.solver.kernels.blocks import PRODUCT, SQUARE, Packed

FREQUENT = 0.15
"""A column goes into the panel if more than this share of its values are non-zero."""
NARROW = 24
"""Up to this many columns, products are so cheap that they are always dense and float64."""
SMALL_SHAPE = 800, 128
"""Up to this shape, splitting the columns takes longer than it saves."""
FEW = 4
"""Up to this many columns, float64 products take no longer than float32 differences."""
MAX_EXPONENT = 1e4
"""While gamma |x|^2 is under this, rounding x to float32 moves an RBF value by under 5e-6."""
SHORT = 64
"""Up to this many columns in the panel, our own blocks are faster than BLAS."""


class Compressed(NamedTuple):
    """The arrays of a CSR or CSC matrix, in fixed types so that each loop is compiled only once."""

    starts: np.ndarray
    indices: np.ndarray
    values: np.ndarray

    @classmethod
    def of(cls, X: Matrix, dtype: type = np.float64) -> "Compressed":
        return cls(X.indptr.astype(np.uint64), X.indices.astype(np.uint32), X.data.astype(dtype))


@dataclass(frozen=True)
class Embedded:
    """Rows in the layout of a basis. With c its centre, x.z = (x-c).(z-c) + shift(x) + shift(z)."""

    panel: np.ndarray
    entries: Compressed | None
    norms: np.ndarray
    """|x - c|^2"""
    shifts: np.ndarray


class VectorBasis:
    """The rows X, laid out for dot products with other rows in at least the precision `dtype`."""

    def __init__(self, X: Matrix, dtype: type) -> None:
        frequent = frequent_columns(X)
        self._dtype = np.float64 if X.shape[1] <= NARROW else dtype
        self._place = np.where(frequent, np.cumsum(frequent) - 1, -1).astype(np.int32)
        self._centre = median_row(X, np.flatnonzero(frequent))
        self._columns = None
        self.cost = frequent.sum() / 40
        """Of one product, in sparse multiplications, which take about a nanosecond each."""
        if not frequent.all():
            X = to_csr(X)
            rare = X.tocsc()
            rare.data[np.repeat(frequent, np.diff(rare.indptr))] = 0
            rare.eliminate_zeros()
            self._columns = Compressed.of(rare, self._dtype)
            self.cost += np.square(np.diff(rare.indptr) / X.shape[0]).sum()
        self.rows = self.embed(X)
        self._packed = Packed(self.rows.panel, PRODUCT) if len(self._centre) <= SHORT else None
        self.spread, self._reach = float(self.rows.norms.mean()), float(self.rows.norms.max())
        # A tile should stay in the CPU cache, yet be tall enough to repay BLAS's copy of the panel.
        self.tile_height = max(2**17 // X.shape[0], min(max(len(self._centre), 16), 256))

    def embed(self, X: Matrix) -> Embedded:
        panel = np.empty((X.shape[0], len(self._centre)), self._dtype)
        norms = np.zeros(X.shape[0])
        entries = None
        if self._columns is None and not sparse.issparse(X):
            with np.errstate(over="ignore"):
                np.subtract(X, self._centre, out=panel, casting="same_kind")
        else:
            entries = Compressed.of(to_csr(X))
            _fill_panel(entries, self._place, self._centre, panel, norms)
        return Embedded(panel, entries, norms, _add_moments(panel, self._centre, norms))

    def pairwise(self, queries: Embedded, indices: np.ndarray) -> np.ndarray:
        """Return the centred products of `queries[indices]` with each row of the basis."""
        panel = queries.panel[indices]
        dots = self._packed.sums(panel) if self._packed else panel @ self.rows.panel.T
        if self._columns is not None:
            _add_sparse_products(queries.entries, indices, self._columns, dots)
        return dots

    def uncentred(self, dots: np.ndarray, queries: Embedded, indices: np.ndarray) -> np.ndarray:
        """Return the products x.z in a new array, given the centred ones."""
        products = dots + queries.shifts[indices, None].astype(dots.dtype)
        products += self.rows.shifts.astype(dots.dtype)
        return products

    @property
    def lengths(self) -> np.ndarray:
        """Each row's squared norm, before centring."""
        return self.rows.norms + 2 * self.rows.shifts

    def prefers_differences(self, gamma: float) -> bool:
        """Return whether `squares` is the faster way to an RBF kernel, and exact enough."""
        in_range = 1e-12 < gamma < 1e12 and gamma * self._reach < MAX_EXPONENT
        return in_range and FEW < len(self._place) <= NARROW

    def squares(self, queries: Embedded, indices: np.ndarray) -> np.ndarray:
        """Return the squared distances of narrow rows, from their differences in float32."""
        return self._rounded.sums(queries.panel[indices].astype(np.float32))

    @cached_property
    def _rounded(self) -> Packed:
        return Packed(self.rows.panel.astype(np.float32), SQUARE)


def cheapest_form(X: Matrix) -> Matrix:
    """Return X, converted to CSR if it is a dense array of mostly zeros."""
    return X if frequent_columns(X).all() else to_csr(X)


def stack(blocks: Sequence[Matrix]) -> Matrix:
    """Stack the blocks vertically. The result is sparse if any block is."""
    if len(blocks) == 1:
        return blocks[0]
    if any(sparse.issparse(block) for block in blocks):
        return sparse.vstack([to_csr(block) for block in blocks], format="csr")
    return np.concatenate(blocks)


def median_row(X: Matrix, columns: np.ndarray) -> np.ndarray:
    """Return these columns' medians in a sample. An outlier would pull a mean far from the rest."""
    few = dense(_sample(X, 32)[:, columns])
    # The copy is contiguous for dense and sparse rows alike, so one compiled loop rounds for both.
    return np.sort(few, axis=0)[len(few) // 2].copy()


def _sample(X: Matrix, most: int) -> Matrix:
    return X[:: 1 + X.shape[0] // most]


def frequent_columns(X: Matrix) -> np.ndarray:
    """Return a mask of the panel's columns: all of them, unless a split saves much work."""
    if X.shape[1] <= NARROW or np.less_equal(X.shape, SMALL_SHAPE).all():
        return np.ones(X.shape[1], bool)
    sample = _sample(X, 512)
    if sparse.issparse(X):
        filled = np.bincount(sample.indices, minlength=X.shape[1])
    else:
        filled = np.count_nonzero(sample, axis=0)
    frequent = filled > FREQUENT * sample.shape[0]
    return frequent | (frequent.mean() > 0.75)


def to_csr(X: Matrix) -> Matrix:
    if sparse.issparse(X):
        return X
    X = np.ascontiguousarray(X).view()
    X.flags.writeable = False  # one compiled version then serves every array
    return sparse.csr_array(_compress(X), shape=X.shape)


@compiled()
def _compress(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    starts = np.zeros(X.shape[0] + 1, np.int64)
    for row in range(X.shape[0]):
        filled = 0
        for column in range(X.shape[1]):
            filled += X[row, column] != 0
        starts[row + 1] = starts[row] + filled
    indices = np.empty(starts[-1] + 1, np.int64)
    values = np.empty(starts[-1] + 1)
    end = np.uint64(0)
    for row in range(X.shape[0]):
        for column in range(X.shape[1]):  # no branch: a zero is overwritten by the next cell
            indices[end] = column
            values[end] = X[row, column]
            end += np.uint64(X[row, column] != 0)
    return values[:-1], indices[:-1], starts


@compiled()
def _fill_panel(
    rows: Compressed, place: np.ndarray, centre: np.ndarray, panel: np.ndarray, norms: np.ndarray
) -> None:
    """Copy each entry to the panel or, if its column is sparse, add its square to `norms`."""
    for row in range(len(panel)):
        for column in range(len(centre)):
            panel[row, column] = -centre[column]
        for entry in range(rows.starts[row], rows.starts[row + 1]):
            column, value = place[rows.indices[entry]], rows.values[entry]
            if column >= 0:
                panel[row, column] = value - centre[column]
            else:
                norms[row] += value * value


@compiled(fastmath={"reassoc", "contract"})
def _add_moments(panel: np.ndarray, centre: np.ndarray, norms: np.ndarray) -> np.ndarray:
    """Add the panel's part to `norms`, and return the shifts."""
    shifts = np.empty(len(panel))
    for row in range(len(panel)):
        norm = shift = 0.0
        for column in range(len(centre)):
            value = np.float64(panel[row, column])
            norm += value * value
            shift += centre[column] * (value + 0.5 * centre[column])
        norms[row] += norm
        shifts[row] = shift
    return shifts


@compiled(fastmath={"contract"})
def _add_sparse_products(
    rows: Compressed, indices: np.ndarray, columns: Compressed, dots: np.ndarray
) -> None:
    for k in range(len(indices)):
        sums = dots[k]
        for entry in range(rows.starts[indices[k]], rows.starts[indices[k] + 1]):
            column, value = rows.indices[entry], dots.dtype.type(rows.values[entry])
            for other in range(columns.starts[column], columns.starts[column + 1]):
                sums[columns.indices[other]] += value * columns.values[other]
