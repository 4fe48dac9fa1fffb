"""The kernels, each a function of a tile of dot products.

Values may be less a constant, the offset. A step of SMO keeps sum(beta), so it never sees that.
Whoever computes K @ beta from nothing adds offset * sum(beta).
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.strings import StringBasis
from smolab.solver.threads import Threads, spans
from smolab.solver.vectors import Matrix, VectorBasis

Basis = VectorBasis | StringBasis


@dataclass(frozen=True)
class Tile:
    """The centred products of `queries[indices]` with every row of a basis."""

    dots: np.ndarray
    queries: Any
    indices: np.ndarray
    basis: Basis

    @classmethod
    def of(cls, basis: Basis, queries: Any, indices: np.ndarray) -> "Tile":
        with np.errstate(all="ignore"):
            return cls(basis.dots(queries, indices), queries, indices, basis)

    def products(self) -> np.ndarray:
        """Return the uncentred products x.z, in a new array."""
        dtype = self.dots.dtype
        products = self.dots + self.queries.shifts[self.indices, None].astype(dtype)
        products += self.basis.rows.shifts.astype(dtype)
        return products


@dataclass(frozen=True)
class Kernel:
    name: str
    gamma: float = 1.0
    degree: int = 3
    coef0: float = 0.0
    string_length: int = 3
    string_decay: float = 0.5

    @property
    def convex(self) -> bool:
        """Whether the dual has one optimum, whatever the solver starts from."""
        return self.name != "sigmoid" and not (self.name == "poly" and self.coef0 < 0)

    def basis(self, X: Matrix, dtype: type) -> Basis:
        if self.name == "string":
            return StringBasis(X, self.string_length, self.string_decay)
        return VectorBasis(X, dtype)

    def offset(self, basis: Basis) -> float:
        """Return the constant that `values` subtracts: values near 1 keep more digits that way."""
        return float(self.name == "rbf" and 2 * self.gamma * basis.spread < 1)

    def values(self, tile: Tile, dtype: type) -> np.ndarray:
        with np.errstate(all="ignore"):  # callers check what comes out
            return KERNELS[self.name](self, tile, dtype).astype(dtype, copy=False)


def write_rows(
    kernel: Kernel,
    basis: Basis,
    tile_of: Callable[[np.ndarray], Tile],
    indices: np.ndarray,
    store: np.ndarray,
    slots: np.ndarray,
    threads: Threads,
) -> None:
    """Write the kernel of query `indices[k]` with the basis to `store[slots[k]]`, tile by tile."""

    def write(span: slice) -> None:
        store[slots[span]] = kernel.values(tile_of(indices[span]), store.dtype.type)

    threads = threads.for_work(len(slots) * store.shape[1] * (1 + basis.cost))
    threads.map(write, spans(len(slots), basis.tile_height, threads.size))


def overflow(kernel: Kernel) -> ValueError:
    return ValueError(
        f"The {kernel.name} kernel overflows on this data. Scale the features, or lower gamma or "
        "the degree."
    )


def _linear(kernel: Kernel, tile: Tile, dtype: type) -> np.ndarray:
    return tile.products()


def _affine(kernel: Kernel, tile: Tile) -> np.ndarray:
    values = tile.products()
    values *= kernel.gamma
    values += kernel.coef0
    return values


def _poly(kernel: Kernel, tile: Tile, dtype: type) -> np.ndarray:
    base = _affine(kernel, tile)
    values = np.ones_like(base)
    for _ in range(kernel.degree):  # np.power is many times slower on negative numbers
        values *= base
    return values


def _sigmoid(kernel: Kernel, tile: Tile, dtype: type) -> np.ndarray:
    values = _affine(kernel, tile)
    return np.tanh(values, out=values)


def _rbf(kernel: Kernel, tile: Tile, dtype: type) -> np.ndarray:
    offset = kernel.offset(tile.basis)
    real = tile.dots.dtype.type
    left, right = tile.queries.norms[tile.indices].astype(real), tile.basis.rows.norms.astype(real)
    if dtype is np.float32:
        return _gaussian32(tile.dots, left, right, real(kernel.gamma), np.float32(offset))
    exponents = _exponents(tile.dots, left, right, kernel.gamma)
    return (np.expm1 if offset else np.exp)(exponents, out=exponents)


KERNELS: dict[str, Callable[[Kernel, Tile, type], np.ndarray]] = {
    "rbf": _rbf,
    "linear": _linear,
    "poly": _poly,
    "sigmoid": _sigmoid,
    "string": _linear,
}


@compiled(fastmath={"contract"})
def _exponent(dot: Any, left: Any, right: Any, gamma: Any) -> Any:
    """Return -gamma |x - z|^2, held within [-60, 0]: less would make slow subnormal numbers."""
    lowest, highest = np.float32(-60), np.float32(0)
    exponent = gamma * (dot + dot - left - right)
    exponent = exponent if exponent > lowest else lowest
    return exponent if exponent < highest else highest


@compiled()
def _exponents(dots: np.ndarray, left: np.ndarray, right: np.ndarray, gamma: float) -> np.ndarray:
    exponents = np.empty(dots.shape)
    for i in range(dots.shape[0]):
        for j in range(dots.shape[1]):
            # A distance within the rounding of the norms is 0, so that K(x, x) is 1 for any x.
            same = left[i] + right[j] - 2 * dots[i, j] < 4e-15 * (left[i] + right[j])
            exponents[i, j] = 0 if same else _exponent(dots[i, j], left[i], right[j], gamma)
    return exponents


@compiled(fastmath={"contract"})
def _gaussian32(
    dots: np.ndarray, left: np.ndarray, right: np.ndarray, gamma: Any, offset: Any
) -> np.ndarray:
    """Return exp(-gamma |x - z|^2) - offset in one vectorised pass, which np.exp would prevent.

    With the exponent as k ln 2 + r, that is 2^k expm1(r) + (2^k - offset), and |r| < 0.35 leaves
    a short Taylor series.
    """
    f = np.float32
    values = np.empty(dots.shape, f)
    for i in range(dots.shape[0]):
        norm = left[i]
        for j in range(dots.shape[1]):
            x = f(_exponent(dots[i, j], norm, right[j], gamma))
            k = np.rint(x * f(1.4426950408889634))
            r = x - k * f(0.693359375) + k * f(2.1219444005469057e-4)  # ln 2, in two parts
            tail = f(1 / 24) + r * (f(1 / 120) + r * (f(1 / 720) + r * f(1 / 5040)))
            expm1 = r + r * r * (f(1 / 2) + r * (f(1 / 6) + r * tail))
            power = np.int32(np.int32(k + f(127)) << 23).view(f)
            values[i, j] = power * expm1 + (power - offset)
    return values
