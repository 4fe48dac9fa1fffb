"""The kernels, each a function of a tile of dot products.

Values may be less a constant, the offset. A step of SMO keeps sum(beta), so it never sees that.
Whoever computes K @ beta from nothing adds offset * sum(beta).
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.kernels import distances as gaussian
from smolab.solver.kernels.strings import StringBasis
from smolab.solver.kernels.vectors import Matrix, VectorBasis
from smolab.solver.threads import Threads, spans

Basis = VectorBasis | StringBasis


@dataclass
class Tile:
    """The rows `queries[indices]` against every row of a basis."""

    basis: Basis
    queries: Any
    indices: np.ndarray
    kept: np.ndarray | None = None
    """The products of all the queries, where those are at hand."""
    _dots: np.ndarray | None = None

    @property
    def dots(self) -> np.ndarray:
        """The centred products, computed when first needed."""
        if self.kept is not None:
            return self.kept[self.indices]
        if self._dots is None:
            with np.errstate(all="ignore"):
                self._dots = self.basis.dots(self.queries, self.indices)
        return self._dots

    def dots_in_place(self) -> tuple[np.ndarray, np.ndarray]:
        """Return a matrix and the places of `dots` among its rows, which saves a copy."""
        if self.kept is not None:
            return self.kept, self.indices
        return self.dots, np.arange(len(self.indices))

    @property
    def norms(self) -> tuple[np.ndarray, np.ndarray]:
        """The centred squares of the tile's rows, and of its columns."""
        return self.queries.norms[self.indices], self.basis.rows.norms

    def products(self) -> np.ndarray:
        """Return the uncentred products x.z, in a new array."""
        dots = self.dots
        products = dots + self.queries.shifts[self.indices, None].astype(dots.dtype)
        products += self.basis.rows.shifts.astype(dots.dtype)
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

    def write(self, tile: Tile, store: np.ndarray, slots: np.ndarray) -> None:
        """Write the values to `store[slots]`: the usual kind straight there, with no copy."""
        if self.name == "rbf" and store.dtype == np.float32:
            _rbf32(self, tile, store, slots)
        else:
            store[slots] = self.values(tile, store.dtype.type)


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
        kernel.write(tile_of(indices[span]), store, slots[span])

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
    if dtype is np.float32:
        values = np.empty((len(tile.indices), len(tile.basis.rows.norms)), dtype)
        _rbf32(kernel, tile, values, np.arange(len(values)))
        return values
    exponents = _exponents(tile.dots, *tile.norms, kernel.gamma)
    return (np.expm1 if kernel.offset(tile.basis) else np.exp)(exponents, out=exponents)


def _rbf32(kernel: Kernel, tile: Tile, store: np.ndarray, slots: np.ndarray) -> None:
    basis: Any = tile.basis
    gamma, rest = kernel.gamma, (kernel.offset(basis), store, slots)
    with np.errstate(over="ignore"):
        if basis.has_coordinates:
            left = basis.coordinates(tile.queries.panel[tile.indices])
            gaussian.from_coordinates(left, basis.own_coordinates, gamma, *rest)
        else:
            dots, places = tile.dots_in_place()
            norms = [each.astype(dots.dtype) for each in tile.norms]
            gaussian.from_products(dots, places, *norms, gamma, *rest)


KERNELS: dict[str, Callable[[Kernel, Tile, type], np.ndarray]] = {
    "rbf": _rbf,
    "linear": _linear,
    "poly": _poly,
    "sigmoid": _sigmoid,
    "string": _linear,
}


@compiled()
def _exponents(dots: np.ndarray, left: np.ndarray, right: np.ndarray, gamma: float) -> np.ndarray:
    """Return -gamma |x - z|^2, held within [-60, 0]: less would make slow subnormal numbers."""
    exponents = np.empty(dots.shape)
    for i in range(dots.shape[0]):
        for j in range(dots.shape[1]):
            distance = left[i] - 2 * dots[i, j] + right[j]
            # A distance within the rounding of the norms is 0, so that K(x, x) is 1 for any x.
            exponent = 0 if distance < 4e-15 * (left[i] + right[j]) else -gamma * distance
            exponents[i, j] = exponent if exponent > -60 else -60
    return exponents
