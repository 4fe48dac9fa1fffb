"""Fuzzy SVMs for class imbalance learning, FSVM-CIL (Batuwita and Palade 2010)."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import NonNegativeFloat
from scipy import sparse

from smolab.pipeline.core.params import Change, Settings
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.learners.svm.kernel_methods import KernelMethod
from smolab.pipeline.methods.samplers import TwoClasses

if TYPE_CHECKING:
    from smolab.pipeline.learners.svm.problem import Problem, Procedure, Solved

LEAST = 1e-6
"""No row's membership is less."""


class Fuzzy(KernelMethod):
    """Balance the costs, and lower those of rows that may be noise (Batuwita and Palade 2010)."""

    alters = Change.COSTS
    adds_rows = False
    instead = "npRatio=balanced"

    distance: Literal["boundary", "centre"] = "boundary"
    decay: Literal["exponential", "linear"] = "exponential"
    beta: NonNegativeFloat = 0.5

    def params(self) -> Settings:
        unused = "beta" if self.decay == "linear" else None
        return {key: value for key, value in super().params().items() if key != unused}

    def change(self, problem: "Problem", rows: TwoClasses) -> "Problem | Procedure":
        if self.distance == "centre":
            return self._weighted(problem, rows, _from_centre(rows, problem.row_weights))

        def solve(C: float, np_ratio: float | str, progress: Progress) -> "Solved":
            first = problem.solve(C, 1.0, progress)
            distances = np.abs(first.solutions[-1].scores[problem.seen])
            weighted = self._weighted(problem, rows, distances)
            return weighted.solve(C, np_ratio, progress).after([first])

        return problem.solved_by(solve)

    def _weighted(self, problem: "Problem", rows: TwoClasses, distances: np.ndarray) -> "Problem":
        weights, is_minority = problem.row_weights, rows.is_minority
        if self.decay == "linear":
            farthest = np.where(
                is_minority, distances[is_minority].max(), distances[~is_minority].max()
            )
            memberships = 1 - distances / (farthest + LEAST)
        else:
            memberships = 1 - np.tanh(self.beta * distances / 2)  # 2 / (1 + exp(beta d))
        ratio = weights[is_minority].sum() / weights[~is_minority].sum()
        weights = weights * memberships.clip(LEAST) * np.where(is_minority, 1, ratio)
        return replace(problem, row_weights=weights).of_rows(np.arange(len(weights)))


def _from_centre(rows: TwoClasses, weights: np.ndarray) -> np.ndarray:
    """Return each row's Euclidean distance from the mean of its class."""
    squares = np.empty(len(weights))
    for members in (rows.minority, rows.majority):
        X = rows.X[members]
        centre = X.T @ weights[members] / weights[members].sum()
        if sparse.issparse(X):
            squares[members] = (X * X).sum(axis=1) - 2 * (X @ centre) + centre @ centre
        else:
            squares[members] = np.square(X - centre).sum(axis=1)
    return np.sqrt(squares.clip(0))
