"""LIBSVM's five formulations (Chang and Lin 2011), each as a dual in signed variables.

A variable that pulls the score down is negative, so the labels are in the box, not in the matrix.
"""

from dataclasses import replace

import numpy as np

from smolab.solver.optimize.descent import ROUNDING, Settings
from smolab.solver.optimize.dual import Dual, Solution
from smolab.solver.optimize.gram import Gram
from smolab.solver.optimize.low_rank import Factor, solve


def classification(positive: np.ndarray, bounds: np.ndarray) -> Dual:
    return Dual(np.where(positive, -1.0, 1.0), *_box(positive, bounds), np.zeros(len(bounds)))


def nu_classification(positive: np.ndarray, weights: np.ndarray, nu: float) -> Dual:
    """Each class carries nu / 2 of all the weight, or its own if that is less."""
    positives, negatives = weights * positive, weights * ~positive
    total = min(nu * weights.sum() / 2, positives.sum(), negatives.sum())
    start = _filled(positives, total) - _filled(negatives, total)
    return Dual(np.zeros(len(weights)), *_box(positive, weights), start, positive)


def regression(y: np.ndarray, bounds: np.ndarray, epsilon: float) -> Dual:
    """Of the 2n variables, the first n pull up toward y - epsilon and the others down."""
    box = _box(np.repeat([True, False], len(y)), np.tile(bounds, 2))
    return Dual(np.append(epsilon - y, -epsilon - y), *box, np.zeros(2 * len(y)))


def nu_regression(y: np.ndarray, bounds: np.ndarray, nu: float) -> Dual:
    """Each side of the tube carries nu / 2 of all the bounds, and its width follows."""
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


def enclose(gram: Gram | Factor, weights: np.ndarray, nu: float, settings: Settings) -> Solution:
    """Return the solution that scores below 0 on at most the share `nu` of the weight."""
    dual = one_class(weights, nu)
    tol = settings.tol * min(1, dual.start.sum())  # The scores scale with that sum.
    solution = solve(gram, dual, replace(settings, tol=tol))
    # Rows on the boundary score 0 only up to the gap and the rounding. They belong inside.
    bias = solution.bias + min(solution.kkt_gap, tol) + ROUNDING * tol
    return replace(solution, levels=(bias,))
