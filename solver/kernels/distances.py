"""RBF values in float32, written straight to their rows by loops that vectorise.

Each loop first leaves a row's exponents, to base 2, and `_raise_two` then makes values of them.
Two short loops overlap their steps better than one long one, and np.exp would not vectorise.
"""

from typing import Any

import numpy as np

from smolab.solver.compiled import compiled

LOG2_E = 1.4426950408889634
LOWEST = np.float32(-86)
"""The least exponent. Less would make slow subnormal numbers."""
ROUNDER = 1.5 * 2**23 + 127
"""Adding this rounds a float32, and leaves the whole number in its last bits as an exponent."""
SERIES = (0.693147188, 0.240226496, 0.0555035752, 0.00961826322, 0.00133907002, 0.000153952528)
"""(2^r - 1) / r for |r| <= 1/2, by least squares at Chebyshev's points: right to 2e-8."""
STRIP = 512
"""The coordinates of this many points stay in the CPU cache."""


@compiled(fastmath={"contract"})
def from_products(
    dots: np.ndarray,
    places: np.ndarray,
    left: np.ndarray,
    right: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    """Write exp(-gamma |x - z|^2) - offset to `store[slots]`, from `dots[places]` and norms."""
    real = dots.dtype.type
    scale = real(gamma * LOG2_E)
    for i in range(len(slots)):
        norm, products, row = left[i], dots[places[i]], store[slots[i]]
        for j in range(len(row)):
            row[j] = scale * (products[j] + products[j] - norm - right[j])
        _raise_two(row, offset)


@compiled(fastmath={"contract"})
def from_coordinates(
    left: np.ndarray,
    right: np.ndarray,
    gamma: float,
    offset: float,
    store: np.ndarray,
    slots: np.ndarray,
) -> None:
    """Write the same values from the points, each a column whose height is a multiple of three.

    BLAS would spend longer on moving so short a product through memory than this takes in all.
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
