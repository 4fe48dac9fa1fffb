"""The exponentials of the RBF and distance kernels, written straight into the rows of a cache.

In float32, one loop writes a row's exponents to base 2 and `_raise_two` turns them into values.
Two short loops pipeline better than one long one, and np.exp would not vectorise inside numba.
"""

import math
from typing import Any

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Tile

LOG2_E = 1.4426950408889634
LOWEST = np.float32(-86)
"""The lowest exponent to base 2. Lower ones would lead to slow subnormal numbers."""
LOWEST_NATURAL = -60.0
"""The same to base e, for float64."""
ROUNDER = 1.5 * 2**23 + 127
"""Adding this rounds a float32, and leaves the whole number in its last bits as an exponent."""
SERIES = (0.693147188, 0.240226496, 0.0555035752, 0.00961826322, 0.00133907002, 0.000153952528)
"""(2^r - 1) / r for |r| <= 1/2, fitted by least squares at Chebyshev nodes: accurate to 2e-8."""
WIDE_ROUNDER = 1.5 * 2**52 + 1023
TAYLOR = np.array([1 / math.factorial(k + 1) for k in range(12)])
"""The same for float64, with (e^r - 1) / r for |r| <= ln(2) / 2: accurate to 6e-16."""


def write_rbf(
    tile: Tile, gamma: float, offset: float, store: np.ndarray, slots: np.ndarray
) -> None:
    """Write exp(-gamma |x - z|^2) - offset to `store[slots]`, for a tile of a `VectorBasis`."""
    basis = tile.basis
    norms = tile.queries.norms[tile.indices], basis.rows.norms
    with np.errstate(all="ignore"):
        if store.dtype == np.float64:
            squares = _squared_distances(tile.pairwise, *norms)
            _decay_in_float64(squares, np.arange(len(slots)), gamma, offset, store, slots)
        elif basis.prefers_differences(gamma):
            squares = basis.squares(tile.queries, tile.indices)
            _decay(squares, np.arange(len(slots)), gamma, offset, store, slots)
        else:
            dots, rows = tile.pairwise_in_place()
            left, right = (each.astype(dots.dtype) for each in norms)
            _rbf_from_products(dots, rows, left, right, gamma, offset, store, slots)


def write_decay(
    distances: np.ndarray,
    rows: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    """Write exp(-gamma * distances[rows]) - offset to `store[slots]`."""
    decay = _decay if store.dtype == np.float32 else _decay_in_float64
    decay(distances, rows, gamma, offset, store, slots)


@compiled()
def _squared_distances(dots: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Return |x - z|^2 in float64, from dot products and squared norms."""
    squares = np.empty(dots.shape)
    for i in range(dots.shape[0]):
        for j in range(dots.shape[1]):
            square = left[i] - 2 * dots[i, j] + right[j]
            # A distance within the rounding of the norms is 0, so that K(x, x) is 1 for any x.
            squares[i, j] = 0 if square < 4e-15 * (left[i] + right[j]) else square
    return squares


@compiled(fastmath={"contract"})
def _decay_in_float64(
    distances: np.ndarray,
    rows: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    """As `_decay` with `_raise_two`, to base e: the exponent is k ln 2 + r."""
    for i in range(len(slots)):
        lengths, row = distances[rows[i]], store[slots[i]]
        for j in range(len(row)):
            x = -gamma * lengths[j]
            x = x if x > LOWEST_NATURAL else LOWEST_NATURAL  # for a NaN too
            rounded = np.float64(x * LOG2_E + WIDE_ROUNDER)
            r = x - (rounded - WIDE_ROUNDER) * math.log(2)
            power, square = np.int64(rounded.view(np.int64) << 52).view(np.float64), r * r
            even = odd = 0.0
            for k in range(len(TAYLOR) - 2, -1, -2):
                even, odd = even * square + TAYLOR[k], odd * square + TAYLOR[k + 1]
            row[j] = (power * r) * (even + r * odd) + (power - offset)


@compiled(fastmath={"contract"})
def _decay(
    distances: np.ndarray,
    rows: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    scale = distances.dtype.type(-gamma * LOG2_E)
    rest = distances.dtype.type(-gamma * LOG2_E - scale)  # With it, a fused product rounds once.
    for i in range(len(slots)):
        lengths, row = distances[rows[i]], store[slots[i]]
        for j in range(len(row)):
            row[j] = scale * lengths[j] + rest * lengths[j]
        _raise_two(row, offset)


@compiled(fastmath={"contract"})
def _rbf_from_products(
    dots: np.ndarray,
    rows: np.ndarray,
    left: np.ndarray,
    right: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    """Write exp(-gamma |x - z|^2) - offset to `store[slots]`, from `dots[rows]` and norms."""
    real = dots.dtype.type
    scale = real(gamma * LOG2_E)
    for i in range(len(slots)):
        norm, products, row = left[i], dots[rows[i]], store[slots[i]]
        for j in range(len(row)):
            row[j] = scale * (products[j] + products[j] - norm - right[j])
        _raise_two(row, offset)


@compiled(fastmath={"contract"})
def _raise_two(row: np.ndarray, offset: float) -> None:
    """Replace each x = k + r by 2^x - offset, as 2^k (2^r - 1) + (2^k - offset)."""
    f: Any = np.float32
    c0, c1, c2, c3, c4, c5 = SERIES
    for j in range(len(row)):
        x = f(row[j] if row[j] > LOWEST else LOWEST)  # for a NaN too
        x = np.uint32(max(x.view(np.uint32), np.uint32(2**31))).view(f)  # min(x, 0), in one step
        rounded = f(x + f(ROUNDER))
        r = x - (rounded - f(ROUNDER))
        power, square = np.int32(rounded.view(np.int32) << 23).view(f), r * r
        series = (f(c0) + r * f(c1)) + square * ((f(c2) + r * f(c3)) + square * (f(c4) + r * f(c5)))
        row[j] = (power * r) * series + (power - f(offset))
