"""Many fits on one Gram matrix, each started from those before it."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from smolab.solver.solution import Solution
from smolab.solver.solve import Settings, solve

MEMORY = 8
"""How many earlier solutions are candidates for a warm start."""


def costs(positive: np.ndarray, weights: np.ndarray, C: float, np_ratio: float | str) -> np.ndarray:
    """Each example's bound: its weight times C, over `np_ratio` for the negatives."""
    ratio = balanced_ratio(positive, weights) if isinstance(np_ratio, str) else np_ratio
    with np.errstate(all="ignore"):
        bounds = weights * np.where(positive, C, C / ratio)
    if not (np.isfinite(bounds).all() and bounds[positive].any() and bounds[~positive].any()):
        raise ValueError(f"C={C:g} with a ratio of {ratio:g} gives costs beyond float64's range.")
    return bounds


def balanced_ratio(positive: np.ndarray, weights: np.ndarray) -> float:
    return float(weights[~positive].sum() / weights[positive].sum())


class Path:
    """One two-class problem under changing bounds. It is fastest when they grow."""

    def __init__(self, gram: Any, positive: np.ndarray, settings: Settings) -> None:
        self.gram, self.settings = gram, settings
        self._y = np.where(positive, 1.0, -1.0)
        self._earlier: deque[Solution] = deque(maxlen=MEMORY)

    def solve(
        self, bounds: np.ndarray, progress: Callable[[float], None] = lambda share: None
    ) -> Solution:
        for solution in self._earlier:
            if np.array_equal(solution.bounds, bounds):
                return solution
        self._earlier.append(self._fit(bounds, progress))
        return self._earlier[-1]

    def _fit(self, bounds: np.ndarray, progress: Callable[[float], None]) -> Solution:
        return solve(self.gram, self._y, bounds, self.settings, self._earlier, progress)
