"""The distinct training rows, with the bases and products that kernels on them can share."""

from copy import copy

import numpy as np
from scipy import sparse

from smolab.solver.kernels import Basis, Kernel, Matrix, Tile
from smolab.solver.kernels.vectors import cheapest_form
from smolab.solver.threads import Threads, spans

SMALL = 400
"""Up to this many examples, float32 saves too little time to be worth its rounding error."""


class Examples:
    """The distinct (row, class) pairs of a training set.

    Equal rows of one class act as one example whose bound is the sum of theirs. Row r of the
    input is example `index[r]`.
    """

    def __init__(self, X: Matrix, labels: np.ndarray) -> None:
        X = X if X.ndim == 1 else cheapest_form(X)
        first, self.index = np.unique(_first_copies(X, labels), return_inverse=True)
        self._set_rows(X if len(first) == len(labels) else X[first], labels[first])

    def _set_rows(self, X: Matrix, labels: np.ndarray) -> None:
        self.X, self.labels = X, labels
        self.dtype: type = np.float32 if X.ndim == 2 and len(labels) > SMALL else np.float64
        """The precision to try first."""
        self._bases: dict[object, Basis] = {}
        self._cached: dict[Basis, np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def footprint(self) -> int:
        """The approximate bytes of the rows and their bases."""
        return 3 * (self.X.data.nbytes if sparse.issparse(self.X) else self.X.nbytes)

    def subset(self, members: np.ndarray) -> "Examples":
        """Return only these examples, each standing for one row."""
        subset = copy(self)
        subset.index = np.arange(len(members))
        subset._set_rows(self.X[members], self.labels[members])
        return subset

    def pool(self, weights: np.ndarray) -> np.ndarray:
        """Sum the weights of the input rows into a weight for each example."""
        return np.bincount(self.index, weights, len(self))

    def basis(self, kernel: Kernel, dtype: type) -> Basis:
        key = dtype, kernel.basis_key
        if key not in self._bases:
            self._bases[key] = kernel.basis(self.X, dtype)
        return self._bases[key]

    def tile(self, basis: Basis, indices: np.ndarray) -> Tile:
        return Tile(basis, basis.rows, indices, self._cached.get(basis))

    def keep_products(self, kernel: Kernel, budget: float, threads: Threads) -> int:
        """Cache all dot products or distances for several kernels, and return the bytes used.

        Nothing is cached if it would exceed `budget` bytes, or is as fast to compute as to read.
        """
        basis, n = self.basis(kernel, self.dtype), len(self)
        if basis not in self._cached and basis.cost > 1:
            dtype = self.tile(basis, np.arange(1)).pairwise.dtype
            if n * n * dtype.itemsize <= budget:
                pairwise = np.empty((n, n), dtype)

                def fill(span: slice) -> None:
                    pairwise[span] = self.tile(basis, np.arange(span.start, span.stop)).pairwise

                threads.map(fill, spans(n, basis.tile_height, threads.size))
                self._cached[basis] = pairwise
        return sum(pairwise.nbytes for pairwise in self._cached.values())


def _first_copies(X: Matrix, labels: np.ndarray) -> np.ndarray:
    """Return, for each row, the index of the first row with the same values and class."""
    if X.ndim == 1:
        seen: dict[tuple[str, int], int] = {}
        pairs = zip(X, labels, strict=True)
        return np.array([seen.setdefault(pair, row) for row, pair in enumerate(pairs)])
    # A random projection proposes the pairs, and an exact comparison confirms them.
    direction = np.random.default_rng(0).random(X.shape[1] + 1)
    with np.errstate(all="ignore"):
        projections = X @ direction[1:] + direction[0] * labels
    _, first, group = np.unique(projections, return_index=True, return_inverse=True)
    copies = first[group]
    later = np.flatnonzero(copies != np.arange(len(labels)))
    unequal = X[later] != X[copies[later]]
    differs = np.diff(unequal.indptr) > 0 if sparse.issparse(X) else unequal.any(axis=1)
    mistaken = later[differs | (labels[later] != labels[copies[later]])]
    copies[mistaken] = mistaken
    return copies
