"""The boundary around one class, for `OneClassSVM` and for the pipeline's learner alike."""

from dataclasses import replace

import numpy as np

from smolab.solver import formulations
from smolab.solver.descent import ROUNDING, Settings
from smolab.solver.dual import Solution
from smolab.solver.factor import Factor
from smolab.solver.gram import Gram
from smolab.solver.newton import solve


def enclose(gram: Gram | Factor, weights: np.ndarray, nu: float, settings: Settings) -> Solution:
    """Return the solution that scores below 0 on at most the share `nu` of the weight."""
    dual = formulations.one_class(weights, nu)
    tol = settings.tol * min(1, dual.start.sum())  # The scores scale with that sum.
    solution = solve(gram, dual, replace(settings, tol=tol))
    # Rows on the boundary score 0 only up to the gap and the rounding. They belong inside.
    bias = solution.bias + min(solution.kkt_gap, tol) + ROUNDING * tol
    return replace(solution, levels=(bias,))
