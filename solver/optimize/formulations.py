"""LIBSVM's five formulations (Chang and Lin 2011) as duals, and a warm-started path of costs.

The variables are signed: one that pulls the score down is negative. So the labels are in the
bounds, and not in the matrix.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from smolab.solver.optimize.descent import ROUNDING, Settings
from smolab.solver.optimize.dual import Dual, Solution
from smolab.solver.optimize.gram import Gram
from smolab.solver.optimize.low_rank import Factor, solve

WARM_STARTS = 8
"""How many earlier solutions are candidates for a warm start."""


def classification(positive: np.ndarray, bounds: np.ndarray) -> Dual:
    return Dual(np.where(positive, -1.0, 1.0), *_box(positive, bounds), np.zeros(len(bounds)))


def nu_classification(positive: np.ndarray, weights: np.ndarray, nu: float) -> Dual:
    """Each class's multipliers add up to nu / 2 of the total weight, or to its own if less."""
    positives, negatives = weights * positive, weights * ~positive
    total = min(nu * weights.sum() / 2, positives.sum(), negatives.sum())
    start = _filled(positives, total) - _filled(negatives, total)
    return Dual(np.zeros(len(weights)), *_box(positive, weights), start, positive)


def regression(y: np.ndarray, bounds: np.ndarray, epsilon: float) -> Dual:
    """Of the 2n variables, the first n pull up toward y - epsilon and the others down."""
    box = _box(np.repeat([True, False], len(y)), np.tile(bounds, 2))
    return Dual(np.append(epsilon - y, -epsilon - y), *box, np.zeros(2 * len(y)))


def nu_regression(y: np.ndarray, bounds: np.ndarray, nu: float) -> Dual:
    """Each side's multipliers add up to nu / 2 of all bounds, which sets the tube's width."""
    free, half = regression(y, bounds, 0.0), _filled(bounds, nu * bounds.sum() / 2)
    up = np.repeat([True, False], len(y))
    return Dual(free.linear_term, free.lower, free.upper, np.append(half, -half), up)


def one_class(weights: np.ndarray, nu: float) -> Dual:
    zeros = np.zeros(len(weights))
    return Dual(zeros, zeros, weights, _filled(weights, nu * weights.sum()))


def _box(positive: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return np.where(positive, 0.0, -bounds), np.where(positive, bounds, 0.0)


def _filled(bounds: np.ndarray, total: float) -> np.ndarray:
    """Return values within the bounds that add up to `total`: the first ones full, the last 0."""
    return np.clip(total - (np.cumsum(bounds) - bounds), 0, bounds)


def solve_one_class(
    gram: Gram | Factor, weights: np.ndarray, nu: float, settings: Settings
) -> Solution:
    """Solve the one-class problem, so that at most the share `nu` of the weight scores below 0."""
    dual = one_class(weights, nu)
    tol = settings.tol * min(1, dual.start.sum())  # The scores scale with that sum.
    solution = solve(gram, dual, replace(settings, tol=tol))
    # Rows on the boundary score 0 only up to the gap and the rounding. They belong inside.
    bias = solution.bias + min(solution.kkt_gap, tol) + ROUNDING * tol
    return replace(solution, levels=(bias,))


def costs(positive: np.ndarray, weights: np.ndarray, C: float, np_ratio: float | str) -> np.ndarray:
    """Return each example's bound: its weight times C, over `np_ratio` for the negatives."""
    if np.isinf(C):
        return np.where(weights > 0, np.inf, 0.0)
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
    """One two-class problem, solved for several bounds with warm starts. Best if they grow."""

    def __init__(self, gram: Gram | Factor, positive: np.ndarray, settings: Settings) -> None:
        self.gram, self.positive, self.settings = gram, positive, settings
        self._earlier: deque[Solution] = deque(maxlen=WARM_STARTS)

    def solve(
        self, bounds: np.ndarray, progress: Callable[[float], None] = lambda share: None
    ) -> Solution:
        """Return the solution with 0 <= alpha <= `bounds`. Its beta is -alpha for a negative."""
        for solution in self._earlier:
            if np.array_equal(solution.bounds, bounds):
                return solution
        dual = classification(self.positive, bounds)
        self._earlier.append(solve(self.gram, dual, self.settings, self._earlier, progress))
        return self._earlier[-1]
