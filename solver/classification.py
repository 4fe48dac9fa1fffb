"""Classification as a dual (C-SVC), solved at many costs and kernels with their work shared."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from smolab.solver.checks import check_weights
from smolab.solver.descent import Settings, solve
from smolab.solver.dual import Dual, Solution
from smolab.solver.examples import Examples
from smolab.solver.gram import SPARE, Gram
from smolab.solver.kernels import Kernel
from smolab.solver.threads import Threads
from smolab.solver.vectors import Matrix

MEMORY = 8
"""How many earlier solutions are candidates for a warm start."""

MakeGram = Callable[[Examples, Kernel, float, Threads], Gram]
"""Called with a budget in bytes, as `KernelGram` is."""


def costs(positive: np.ndarray, weights: np.ndarray, C: float, np_ratio: float | str) -> np.ndarray:
    """Return each example's bound: its weight times C, over `np_ratio` for the negatives."""
    ratio = balanced_ratio(positive, weights) if isinstance(np_ratio, str) else np_ratio
    with np.errstate(all="ignore"):
        bounds = weights * np.where(positive, C, C / ratio)
    if not (np.isfinite(bounds).all() and bounds[positive].any() and bounds[~positive].any()):
        raise ValueError(f"C={C:g} with a ratio of {ratio:g} gives costs beyond float64's range.")
    return bounds


def balanced_ratio(positive: np.ndarray, weights: np.ndarray) -> float:
    """Return the negatives' total weight over the positives'."""
    return float(weights[~positive].sum() / weights[positive].sum())


class Path:
    """One two-class problem under changing bounds. It is fastest when they grow."""

    def __init__(self, gram: Gram, positive: np.ndarray, settings: Settings) -> None:
        self.gram, self.settings = gram, settings
        self._positive = positive
        self._linear_term, self._start = np.where(positive, -1.0, 1.0), np.zeros(len(positive))
        self._earlier: deque[Solution] = deque(maxlen=MEMORY)

    def solve(
        self, bounds: np.ndarray, progress: Callable[[float], None] = lambda share: None
    ) -> Solution:
        """Return the solution with 0 <= alpha <= `bounds`. Its beta is -alpha for a negative."""
        for solution in self._earlier:
            if np.array_equal(solution.bounds, bounds):
                return solution
        lower, upper = np.where(self._positive, 0.0, -bounds), np.where(self._positive, bounds, 0.0)
        dual = Dual(self._linear_term, lower, upper, self._start)
        self._earlier.append(solve(self.gram, dual, self.settings, self._earlier, progress))
        return self._earlier[-1]


@dataclass(frozen=True)
class Point:
    kernel: Kernel
    C: float
    np_ratio: float | str


class Problem:
    """The `rows` of X that have weight, with their `labels` as indices into `classes`."""

    def __init__(self, X: Matrix, y: np.ndarray, sample_weight: Any, class_weight: Any) -> None:
        from sklearn.utils.class_weight import compute_class_weight
        from sklearn.utils.multiclass import check_classification_targets

        check_classification_targets(y)
        self._X = X
        self._counts = weights = check_weights(sample_weight, len(y), "sample_weight")
        if class_weight is not None:
            classes, present = np.unique(y[weights > 0]), weights > 0
            by_class = compute_class_weight(
                class_weight, classes=classes, y=y[present], sample_weight=weights[present]
            )
            by_class = check_weights(by_class, len(classes), "class_weight")
            weights = weights.copy()
            weights[present] *= by_class[np.searchsorted(classes, y[present])]
        self.rows = np.flatnonzero(weights)
        self.weights = weights[self.rows]
        self.classes, self.labels = np.unique(y[self.rows], return_inverse=True)
        if len(self.classes) < 2:
            raise ValueError(
                f"Only one class has any weight in y ({self.classes[0]}); at least two are needed."
            )
        self.examples = Examples(X if len(self.rows) == len(y) else X[self.rows], self.labels)
        self.compressed = sparse.issparse(self.examples.X) and not sparse.issparse(X)
        self._pooled = self.examples.pool(self.weights)

    def gamma(self, setting: float | str) -> float:
        """Return gamma as a number, with "scale" and "auto" as in scikit-learn."""
        if not isinstance(setting, str):
            return float(setting)
        if self._X.ndim == 1:
            return 1.0
        spread = self._X.shape[1] * (self._variance if setting == "scale" else 1)
        return 1 / spread if 0 < spread < np.inf else 1.0

    def solve(
        self,
        points: Sequence[Point],
        settings: Settings,
        budget: float,
        threads: Threads,
        make_gram: MakeGram,
    ) -> list[list[Solution]]:
        """Return each point's solutions: for the second class or, with more than two, for each."""
        examples = self.examples
        kernels = list(dict.fromkeys(point.kernel for point in points))
        if len(kernels) > 1:
            budget -= examples.keep_products(kernels[0], budget / 3, threads)
        # Kernels run side by side as far as their whole matrices fit: one fit is mostly serial.
        whole = len(examples) ** 2 * np.dtype(examples.dtype).itemsize / (1 - SPARE)
        abreast = int(max(1, min(threads.size, len(kernels), budget // whole)))
        if abreast > 1:  # or each thread would make bases of its own
            for dtype in {examples.dtype, np.float64}:
                examples.basis(kernels[0], dtype)
        solved: dict[Point, list[Solution]] = {point: [] for point in points}

        def solve_kernel(kernel: Kernel) -> None:
            gram = make_gram(
                examples, kernel, budget / abreast, threads.at_most(threads.size // abreast)
            )
            own = [point for point in solved if point.kernel == kernel]
            for label in range(len(self.classes)) if len(self.classes) > 2 else [1]:
                positive = examples.labels == label
                path = Path(gram, positive, settings)
                bounds = {p: costs(positive, self._pooled, p.C, p.np_ratio) for p in own}
                for point in sorted(own, key=lambda p: (p.C, bounds[p].sum())):
                    solved[point].append(path.solve(bounds[point]))

        threads.at_most(abreast).map(solve_kernel, kernels)
        return [solved[point] for point in points]

    def spread(self, solutions: list[Solution]) -> tuple[np.ndarray, np.ndarray]:
        """Return the supporting places in `rows`, by class, and their beta: (solutions, places).

        Equal rows share their example's beta by weight.
        """
        index = self.examples.index
        beta = np.array([solution.beta for solution in solutions])
        places = np.flatnonzero(np.count_nonzero(beta, axis=0)[index])
        places = places[np.argsort(self.labels[places], kind="stable")]
        return places, beta[:, index[places]] * (self.weights[places] / self._pooled[index[places]])

    @cached_property
    def _variance(self) -> float:
        """The variance of all cells of X, each row counted by its sample weight."""
        X, shares = self._X, self._counts / self._counts.sum() / self._X.shape[1]
        with np.errstate(all="ignore"):
            mean = shares @ X.sum(axis=1)
            if sparse.issparse(X):
                filled = np.repeat(shares, np.diff(X.indptr))
                return float(filled @ (X.data - mean) ** 2 + (1 - filled.sum()) * mean**2)
            centred = X - mean
            return float(shares @ np.einsum("ij,ij->i", centred, centred))
