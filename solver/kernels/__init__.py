"""The kernels. To add one, subclass `Kernel` and list the class in `KERNELS`.

A kernel matrix is computed in two steps. A `Basis` lays out a fixed set of rows and compares other
rows with them, giving dot products or distances. The kernel turns a `Tile` of those into its
values. Kernels that differ only in the second step, such as in gamma, share the first.

The process that plans a study reads the declarations here and must not load numba, so methods
import the compiled modules when they are called.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, TypeAlias

import numpy as np

from smolab.solver.kernels import widths

if TYPE_CHECKING:
    from smolab.solver.kernels.examples import Examples

Matrix: TypeAlias = Any
"""A 2-D float64 array, or a CSR array with no repeated entry."""

MAX_ROUNDING = 1e-4
"""A fit starts in float64 if rounding the rows to float32 could change a kernel value this much."""


class Basis(Protocol):
    """A fixed set of rows, laid out for fast comparison with other rows."""

    rows: Any
    """The basis's own rows, as `embed` returns them."""
    cost: float
    """The approximate nanoseconds for one pair of rows."""
    tile_height: int
    """How many rows to compare with the basis at a time."""

    def embed(self, X: Matrix) -> Any:
        """Return the rows of X in the layout that `pairwise` reads."""

    def pairwise(self, queries: Any, indices: np.ndarray) -> np.ndarray:
        """Compare `queries[indices]` with each row of the basis: (len(indices), rows)."""


@dataclass
class Tile:
    """The rows `queries[indices]` against every row of a basis."""

    basis: Any
    queries: Any
    indices: np.ndarray
    cached: np.ndarray | None = None
    """`basis.pairwise` of all the queries, if that has been computed already."""
    _computed: np.ndarray | None = None

    @property
    def pairwise(self) -> np.ndarray:
        """The tile's dot products or distances, computed on first use. Do not write to them."""
        if self.cached is not None:
            return self.cached[self.indices]
        if self._computed is None:
            with np.errstate(all="ignore"):
                self._computed = self.basis.pairwise(self.queries, self.indices)
        return self._computed

    def pairwise_in_place(self) -> tuple[np.ndarray, np.ndarray]:
        """Return a matrix and the indices of its rows that make up `pairwise`, without a copy."""
        if self.cached is not None:
            return self.cached, self.indices
        return self.pairwise, np.arange(len(self.indices))


class FunctionBasis:
    """Dense rows that are compared by a function of two arrays."""

    cost, tile_height = 1.0, 512

    def __init__(self, X: Matrix, function: Callable[[Any, Any], np.ndarray]) -> None:
        self.rows, self._function = self.embed(X), function

    def embed(self, X: Matrix) -> np.ndarray:
        return dense(X)

    def pairwise(self, queries: np.ndarray, indices: np.ndarray) -> np.ndarray:
        return self._function(queries[indices], self.rows)


@dataclass(frozen=True)
class Kernel:
    """A kernel function. Its parameters are the fields of the dataclass.

    A subclass needs only `name` and `evaluate`. The built-in kernels override `basis` and
    `from_tile` instead, for compiled loops, sparse rows and float32.

    Examples
    --------
    >>> from dataclasses import dataclass
    >>> from scipy.spatial.distance import cdist
    >>> from smolab.solver import SVC
    >>> @dataclass(frozen=True)
    ... class Cauchy(Kernel):
    ...     name = "cauchy"
    ...     gamma: float = 1.0
    ...
    ...     def evaluate(self, X, Z):
    ...         return 1 / (1 + self.gamma * cdist(X, Z, "sqeuclidean"))
    >>> SVC(kernel=Cauchy(gamma=0.5)).fit([[0], [1], [4], [5]], [0, 0, 1, 1]).predict([[6]])
    array([1])
    """

    name: ClassVar[str]
    reads_strings: ClassVar[bool] = False
    """Whether X is a sequence of strings, rather than a matrix."""
    is_linear: ClassVar[bool] = False
    """Whether the kernel matrix is X X', which the solvers can use without forming it."""
    has_float32: ClassVar[bool] = False
    """Whether it computes in float32 too. Its basis must then have `lengths` and `spread`."""
    thread_safe: ClassVar[bool] = True

    @classmethod
    def parameters(cls) -> tuple[str, ...]:
        """Return the names of the kernel's parameters."""
        return tuple(field.name for field in fields(cls))

    @classmethod
    def from_values(cls, **values: Any) -> Self:
        """Return the kernel with those of `values` that are its parameters."""
        own: dict[str, Any] = {each.name: each.type for each in fields(cls) if each.name in values}
        cast = {name: kind(values[name]) for name, kind in own.items() if kind in (int, float)}
        return cls(**{name: values[name] for name in own} | cast)

    def description(self) -> dict[str, Any]:
        """Return the arguments from which `make_kernel` makes this kernel again."""
        return {"name": self.name, **vars(self)}

    @classmethod
    def unit_gamma(cls, X: Matrix, weights: np.ndarray) -> float:
        """Return the gamma that suits these weighted rows: the pipeline's `gamma=1x`."""
        return widths.inverse(widths.total_variance(X, weights))

    @classmethod
    def scale_gamma(cls, X: Matrix, weights: np.ndarray) -> float:
        """Return the estimators' `gamma="scale"`."""
        return cls.unit_gamma(X, weights)

    @property
    def convex(self) -> bool:
        """Whether the kernel is positive semi-definite, so that the dual has one optimum."""
        return True

    def is_convex_on(self, X: Matrix) -> bool:
        """Return `convex`, unless the kernel has to test the rows to know."""
        return self.convex

    def neighbour_kernel(self) -> "Kernel":
        """Return a kernel with the same nearest neighbours that keeps far rows distinct."""
        return self

    def evaluate(self, X: np.ndarray, Z: np.ndarray) -> np.ndarray:
        """Return the kernel matrix of two dense arrays of rows: (len(X), len(Z))."""
        raise NotImplementedError

    def gradient(self, X: Matrix, Z: Matrix, coef: np.ndarray) -> np.ndarray:
        """Return the gradient of sum_j coef[j] K(x, Z[j]) at each row x of X: shaped like X.

        Terms in which Z[j] equals x are left out.
        """
        raise NotImplementedError(f"The {self.name} kernel has no gradient.")

    @property
    def basis_key(self) -> Hashable:
        """A value that is equal for kernels that can share a basis."""
        return self

    def basis(self, X: Matrix, dtype: type) -> Basis:
        return FunctionBasis(X, self.evaluate)

    def initial_dtype(self, examples: "Examples") -> type:
        """Return the precision in which a fit on these examples starts."""
        return examples.dtype if self.has_float32 else np.float64

    def offset(self, basis: Any) -> float:
        """Return a constant that `values` subtracts, so that values near 1 keep more digits.

        An SMO step keeps sum(beta), so the constant cancels. Code that computes K @ beta from
        scratch must add offset * sum(beta).
        """
        return 0.0

    def from_tile(self, tile: Tile, dtype: type) -> np.ndarray:
        """Compute `values`, in at least the precision `dtype`."""
        return tile.pairwise

    def values(self, tile: Tile, dtype: type) -> np.ndarray:
        """Return the tile's kernel values minus the offset. The caller checks for overflow."""
        with np.errstate(all="ignore"):
            return self.from_tile(tile, dtype).astype(dtype, copy=False)

    def write(self, tile: Tile, store: np.ndarray, slots: np.ndarray) -> None:
        """Write `values` to `store[slots]`."""
        store[slots] = self.values(tile, store.dtype.type)

    def overflow_error(self) -> ValueError:
        return ValueError(
            f"The {self.name} kernel overflows on this data. Scale the features, or lower gamma or "
            "the degree."
        )


@dataclass(frozen=True)
class ProductKernel(Kernel):
    """A kernel that is computed from dot products. By default it is `transform(x.z)`."""

    has_float32 = True

    def transform(self, products: np.ndarray) -> np.ndarray:
        """Return the kernel as a function of x.z. It may overwrite `products`."""
        raise NotImplementedError

    def derivative(self, products: np.ndarray) -> np.ndarray:
        """Return the derivative of `transform`. It may overwrite `products`."""
        raise NotImplementedError

    @classmethod
    def scale_gamma(cls, X: Matrix, weights: np.ndarray) -> float:
        """Return 1 / (columns * variance of all cells), as scikit-learn does."""
        return widths.inverse(X.shape[1] * widths.cell_variance(X, weights))

    def gradient(self, X: Matrix, Z: Matrix, coef: np.ndarray) -> np.ndarray:
        from smolab.solver.kernels.distances import distances

        return (coef * (distances(X, Z, 1) > 0) * self.derivative(dense(X @ Z.T))) @ Z

    @property
    def basis_key(self) -> Hashable:
        return "products"

    def basis(self, X: Matrix, dtype: type) -> Basis:
        from smolab.solver.kernels.vectors import VectorBasis

        return VectorBasis(X, dtype)

    def from_tile(self, tile: Tile, dtype: type) -> np.ndarray:
        return self.transform(tile.basis.uncentred(tile.pairwise, tile.queries, tile.indices))


@dataclass(frozen=True)
class Linear(ProductKernel):
    """x.z"""

    name = "linear"
    is_linear = True

    def transform(self, products: np.ndarray) -> np.ndarray:
        return products

    def derivative(self, products: np.ndarray) -> np.ndarray:
        return np.ones_like(products)


@dataclass(frozen=True)
class Polynomial(ProductKernel):
    """(gamma x.z + coef0)^degree"""

    name = "poly"
    gamma: float = 1.0
    degree: int = 3
    coef0: float = 0.0

    @property
    def convex(self) -> bool:
        return self.coef0 >= 0

    def transform(self, products: np.ndarray) -> np.ndarray:
        products *= self.gamma
        products += self.coef0
        values = np.ones_like(products)
        for _ in range(self.degree):  # np.power is many times slower on negative numbers
            values *= products
        return values

    def derivative(self, products: np.ndarray) -> np.ndarray:
        return self.gamma * self.degree * replace(self, degree=self.degree - 1).transform(products)


@dataclass(frozen=True)
class HyperbolicTangent(ProductKernel):
    """tanh(gamma x.z + coef0)"""

    name = "sigmoid"
    gamma: float = 1.0
    coef0: float = 0.0

    @property
    def convex(self) -> bool:
        return False

    def transform(self, products: np.ndarray) -> np.ndarray:
        products *= self.gamma
        products += self.coef0
        return np.tanh(products, out=products)

    def derivative(self, products: np.ndarray) -> np.ndarray:
        return self.gamma * (1 - self.transform(products) ** 2)


@dataclass(frozen=True)
class RBF(ProductKernel):
    """exp(-gamma |x - z|^2), with the distances computed from dot products and norms."""

    name = "rbf"
    gamma: float = 1.0

    def neighbour_kernel(self) -> Kernel:
        return Linear()

    def gradient(self, X: Matrix, Z: Matrix, coef: np.ndarray) -> np.ndarray:
        from smolab.solver.kernels.distances import distances, sum_differences

        values = np.exp(-self.gamma * distances(X, Z, 2) ** 2)
        return sum_differences(X, Z, -2 * self.gamma * coef * values, signs=False)

    def initial_dtype(self, examples: "Examples") -> type:
        """Return float64 if distances would be lost in the rounding of the norms.

        That error hits only a few rows, so measuring it on a sample can miss it.
        """
        if examples.dtype is np.float64:
            return np.float64
        rows = examples.basis(self, np.float32).rows
        rounding = self.gamma * rows.norms.max() * float(np.finfo(rows.panel.dtype).eps)
        return np.float32 if rounding < MAX_ROUNDING else np.float64

    def offset(self, basis: Any) -> float:
        return float(2 * self.gamma * basis.spread < 1)

    def from_tile(self, tile: Tile, dtype: type) -> np.ndarray:
        values: np.ndarray = np.empty((len(tile.indices), len(tile.basis.rows.norms)), dtype)
        self.write(tile, values, np.arange(len(values)))
        return values

    def write(self, tile: Tile, store: np.ndarray, slots: np.ndarray) -> None:
        from smolab.solver.kernels.exponentials import write_rbf

        write_rbf(tile, self.gamma, self.offset(tile.basis), store, slots)


@dataclass(frozen=True)
class DistanceKernel(Kernel):
    """exp(-gamma |x - z|), with the distances computed from the differences of the rows.

    Dot products would not do: the square root magnifies their rounding where rows nearly coincide.
    """

    norm: ClassVar[int]
    """1 for the Manhattan distance, or 2 for the Euclidean."""
    has_float32 = True
    gamma: float = 1.0

    @property
    def basis_key(self) -> Hashable:
        return "distances", self.norm

    def basis(self, X: Matrix, dtype: type) -> Basis:
        from smolab.solver.kernels.distances import DistanceBasis

        return DistanceBasis(X, dtype, self.norm)

    def initial_dtype(self, examples: "Examples") -> type:
        """Return float64 if float32 is too coarse for the rows, or too narrow for their squares."""
        if examples.dtype is np.float64 or not 1e-12 < self.gamma < 1e12:
            return np.float64
        basis: Any = examples.basis(self, np.float32)
        rounding = self.gamma * float(basis.lengths.max()) * float(np.finfo(np.float32).eps)
        return np.float32 if rounding < MAX_ROUNDING else np.float64

    def offset(self, basis: Any) -> float:
        return float(2 * self.gamma * basis.spread < 1)

    def from_tile(self, tile: Tile, dtype: type) -> np.ndarray:
        values: np.ndarray = np.empty((len(tile.indices), len(tile.basis.lengths)), dtype)
        self.write(tile, values, np.arange(len(values)))
        return values

    def write(self, tile: Tile, store: np.ndarray, slots: np.ndarray) -> None:
        from smolab.solver.kernels.exponentials import write_decay

        write_decay(*tile.pairwise_in_place(), self.gamma, self.offset(tile.basis), store, slots)


@dataclass(frozen=True)
class Laplacian(DistanceKernel):
    """exp(-gamma |x - z|_1)"""

    name = "laplacian"
    norm = 1

    @classmethod
    def unit_gamma(cls, X: Matrix, weights: np.ndarray) -> float:
        return widths.inverse(widths.mean_manhattan_distance(X, weights))

    def neighbour_kernel(self) -> Kernel:
        return replace(self, gamma=self.gamma / 1e4)  # so wide that far rows do not round to 0

    def gradient(self, X: Matrix, Z: Matrix, coef: np.ndarray) -> np.ndarray:
        """Return the gradient. In a column where x equals Z[j], that term's slope counts as 0."""
        from smolab.solver.kernels.distances import distances, sum_differences

        values = np.exp(-self.gamma * distances(X, Z, 1))
        return sum_differences(X, Z, -self.gamma * coef * values, signs=True)


@dataclass(frozen=True)
class Exponential(DistanceKernel):
    """exp(-gamma |x - z|_2)"""

    name = "exponential"
    norm = 2

    @classmethod
    def unit_gamma(cls, X: Matrix, weights: np.ndarray) -> float:
        return widths.inverse(widths.mean_euclidean_distance(X, weights))

    def neighbour_kernel(self) -> Kernel:
        return Linear()

    def gradient(self, X: Matrix, Z: Matrix, coef: np.ndarray) -> np.ndarray:
        from smolab.solver.kernels.distances import distances, sum_differences

        lengths = distances(X, Z, 2)
        slopes = np.exp(-self.gamma * lengths) / np.where(lengths > 0, lengths, np.inf)
        return sum_differences(X, Z, -self.gamma * coef * slopes, signs=False)


@dataclass(frozen=True)
class Subsequence(Kernel):
    """The normalised gap-weighted subsequence kernel of Lodhi et al. (2002)."""

    name = "string"
    reads_strings = True
    string_length: int = 3
    string_decay: float = 0.5

    def basis(self, X: Matrix, dtype: type) -> Basis:
        from smolab.solver.kernels.strings import StringBasis

        return StringBasis(X, self.string_length, self.string_decay)


KERNELS: dict[str, type[Kernel]] = {
    kernel.name: kernel
    for kernel in (
        RBF,
        Linear,
        Polynomial,
        HyperbolicTangent,
        Laplacian,
        Exponential,
        Subsequence,
    )
}
"""The kernels that the estimators and the pipeline accept by name."""


def make_kernel(name: str, **values: Any) -> Kernel:
    """Return the kernel of this name. Values that are not among its parameters are ignored.

    Examples
    --------
    >>> make_kernel("laplacian", gamma=0.5, degree=3)
    Laplacian(gamma=0.5)
    """
    if name not in KERNELS:
        raise ValueError(f"kernel must be one of {', '.join(KERNELS)}; got {name!r}.")
    return KERNELS[name].from_values(**values)


def dense(X: Matrix) -> np.ndarray:
    return X if isinstance(X, np.ndarray) else X.toarray()
