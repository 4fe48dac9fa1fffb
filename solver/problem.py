"""A weighted classification problem, solved at many points with as much as possible shared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets

from smolab.solver.checks import check_weights
from smolab.solver.examples import Examples
from smolab.solver.gram import SPARE, KernelGram
from smolab.solver.kernels import Kernel
from smolab.solver.path import Path, costs
from smolab.solver.solution import Solution
from smolab.solver.solve import Settings
from smolab.solver.threads import Team
from smolab.solver.vectors import Matrix


@dataclass(frozen=True)
class Point:
    kernel: Kernel
    C: float
    np_ratio: float | str


class Problem:
    """The `rows` of X that have weight, with their `labels` as indices into `classes`."""

    def __init__(self, X: Matrix, y: np.ndarray, sample_weight: Any, class_weight: Any) -> None:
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
        if not isinstance(setting, str):
            return float(setting)
        if self._X.ndim == 1:
            return 1.0
        spread = self._X.shape[1] * (self._variance if setting == "scale" else 1)
        return 1 / spread if 0 < spread < np.inf else 1.0

    def solve(
        self, points: Sequence[Point], settings: Settings, budget: float, team: Team
    ) -> list[list[Solution]]:
        """For each point, a solution for the second class or, with more than two, for each."""
        examples = self.examples
        kernels = list(dict.fromkeys(point.kernel for point in points))
        if len(kernels) > 1:
            budget -= examples.keep_products(kernels[0], budget / 3, team)
        # Kernels run side by side as far as their whole matrices fit: one fit is mostly serial.
        whole = len(examples) ** 2 * np.dtype(examples.dtype).itemsize / (1 - SPARE)
        abreast = int(max(1, min(team.size, len(kernels), budget // whole)))
        for dtype in {examples.dtype, np.float64}:
            examples.basis(kernels[0], dtype)
        solved: dict[Point, list[Solution]] = {point: [] for point in points}

        def solve_kernel(kernel: Kernel) -> None:
            gram = KernelGram(examples, kernel, budget / abreast, team.share(abreast))
            own = [point for point in solved if point.kernel == kernel]
            for label in range(len(self.classes)) if len(self.classes) > 2 else [1]:
                positive = examples.labels == label
                path = Path(gram, positive, settings)
                bounds = {p: costs(positive, self._pooled, p.C, p.np_ratio) for p in own}
                for point in sorted(own, key=lambda p: (p.C, bounds[p].sum())):
                    solved[point].append(path.solve(bounds[point]))

        Team(abreast, team.pool, team.stopped).map(solve_kernel, kernels)
        return [solved[point] for point in points]

    def spread(self, solutions: list[Solution]) -> tuple[np.ndarray, np.ndarray]:
        """The supporting places in `rows`, class by class, and their beta: (solutions, places).

        Equal rows share their example's beta by weight.
        """
        index = self.examples.index
        beta = np.array([solution.beta for solution in solutions])
        places = np.flatnonzero(np.count_nonzero(beta, axis=0)[index])
        places = places[np.argsort(self.labels[places], kind="stable")]
        return places, beta[:, index[places]] * (self.weights[places] / self._pooled[index[places]])

    @cached_property
    def _variance(self) -> float:
        """Of all cells of X, each row counted by its sample weight."""
        X, shares = self._X, self._counts / self._counts.sum() / self._X.shape[1]
        with np.errstate(all="ignore"):
            mean = shares @ X.sum(axis=1)
            if sparse.issparse(X):
                filled = np.repeat(shares, np.diff(X.indptr))
                return float(filled @ (X.data - mean) ** 2 + (1 - filled.sum()) * mean**2)
            centred = X - mean
            return float(shares @ np.einsum("ij,ij->i", centred, centred))
