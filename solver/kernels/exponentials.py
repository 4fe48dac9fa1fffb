"""The exponentials of the RBF and distance kernels, written straight into the rows of a cache.

In float32, one loop writes a row's exponents to base 2 and `_raise_two` turns them into values.
Two short loops pipeline better than one long one, and np.exp would not vectorise inside numba.
"""

from typing import Any

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Tile

LOG2_E = 1.4426950408889634
LOWEST = np.float32(-86)
"""The lowest exponent to base 2. Lower ones would lead to slow subnormal numbers."""
LOWEST_NATURAL = -60
"""The same to base e, for float64."""
ROUNDER = 1.5 * 2**23 + 127
"""Adding this rounds a float32, and leaves the whole number in its last bits as an exponent."""
SERIES = (0.693147188, 0.240226496, 0.0555035752, 0.00961826322, 0.00133907002, 0.000153952528)
"""(2^r - 1) / r for |r| <= 1/2, fitted by least squares at Chebyshev nodes: accurate to 2e-8."""
STRIP = 512
"""The coordinates of this many points stay in the CPU cache."""


def write_rbf(
    tile: Tile, gamma: float, offset: float, store: np.ndarray, slots: np.ndarray
) -> None:
    """Write exp(-gamma |x - z|^2) - offset to `store[slots]`, for a tile of a `VectorBasis`."""
    basis = tile.basis
    norms = tile.queries.norms[tile.indices], basis.rows.norms
    with np.errstate(all="ignore"):
        if store.dtype == np.float64:
            _write_exp(_rbf_exponents(tile.pairwise, *norms, gamma), offset, store, slots)
        elif basis.has_coordinates:
            left = basis.coordinates(tile.queries.panel[tile.indices])
            _rbf_from_coordinates(left, basis.own_coordinates, gamma, offset, store, slots)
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
    if store.dtype == np.float32:
        _decay(distances, rows, gamma, offset, store, slots)
        return
    exponents = distances[rows].astype(np.float64, copy=False)
    with np.errstate(over="ignore"):
        exponents *= -gamma
    _write_exp(np.maximum(exponents, LOWEST_NATURAL, out=exponents), offset, store, slots)


def _write_exp(exponents: np.ndarray, offset: float, store: np.ndarray, slots: np.ndarray) -> None:
    store[slots] = (np.expm1 if offset else np.exp)(exponents, out=exponents)


@compiled()
def _rbf_exponents(
    dots: np.ndarray, left: np.ndarray, right: np.ndarray, gamma: float
) -> np.ndarray:
    """Return -gamma |x - z|^2 in float64, from dot products and squared norms."""
    exponents = np.empty(dots.shape)
    for i in range(dots.shape[0]):
        for j in range(dots.shape[1]):
            distance = left[i] - 2 * dots[i, j] + right[j]
            # A distance within the rounding of the norms is 0, so that K(x, x) is 1 for any x.
            exponent = 0 if distance < 4e-15 * (left[i] + right[j]) else -gamma * distance
            exponents[i, j] = exponent if exponent > LOWEST_NATURAL else LOWEST_NATURAL
    return exponents


@compiled(fastmath={"contract"})
def _decay(
    distances: np.ndarray,
    rows: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    scale = -gamma * LOG2_E
    for i in range(len(slots)):
        lengths, row = distances[rows[i]], store[slots[i]]
        for j in range(len(row)):
            row[j] = scale * lengths[j]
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
def _rbf_from_coordinates(
    left: np.ndarray,
    right: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    """Write the same values from coordinates: a column for each point, padded to 3, 6, ... rows.

    For so few coordinates, BLAS would spend longer on memory traffic than this loop takes in all.
    """
    scale = gamma * LOG2_E
    for start in range(0, right.shape[1], STRIP):
        for i in range(len(slots)):
            row = store[slots[i], start : start + STRIP]
            for k in range(0, len(right), 3):
                a, b, c = right[k, start:], right[k + 1, start:], right[k + 2, start:]
                p, q, r = left[k, i], left[k + 1, i], left[k + 2, i]
                for j in range(len(row)):
                    x, y, z = a[j] - p, b[j] - q, c[j] - r
                    so_far = row[j] if k else np.float32(0)
                    row[j] = so_far - np.float32(scale * (x * x + y * y + z * z))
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
