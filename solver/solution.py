"""A solution of the dual, and how it starts another fit."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from smolab.solver.smo import State, extremes


@dataclass(frozen=True, eq=False)
class Solution:
    beta: np.ndarray
    """y * alpha, for each example."""
    bounds: np.ndarray
    outputs: np.ndarray
    """K @ beta: each example's score, less the bias."""
    bias: float
    objective: float
    kkt_gap: float
    n_iter: int
    converged: bool
    dtype: type
    """The precision that the kernel needed."""
    seconds: float

    @classmethod
    def of(
        cls, state: State, y: np.ndarray, n_iter: int, tol: float, dtype: type, seconds: float
    ) -> "Solution":
        beta, gradient, lower, upper = state
        # Rounding can leave an example a hair from its bound, where it alone would set the bias.
        hair = np.minimum(1e-13 * np.abs(beta).sum(), 1e-6 * (upper - lower))
        for bound in (lower, upper):
            np.copyto(beta, bound, where=np.abs(beta - bound) < hair)
        top, bottom = extremes(state)
        free = (lower < beta) & (beta < upper)
        return cls(
            beta=beta,
            bounds=upper - lower,
            outputs=y - gradient,
            bias=float(gradient[free].mean()) if free.any() else (top + bottom) / 2,
            objective=float(-beta @ (y + gradient) / 2),
            kkt_gap=max(top - bottom, 0.0),
            n_iter=n_iter,
            converged=top - bottom < tol,
            dtype=dtype,
            seconds=seconds,
        )

    @property
    def scores(self) -> np.ndarray:
        return self.outputs + self.bias


def warm_start(
    y: np.ndarray, bounds: np.ndarray, earlier: Sequence[Solution]
) -> tuple[np.ndarray, np.ndarray, type | None]:
    """The best start that needs no kernel value: beta, its gradient, and that one's precision.

    A multiple r beta of a solution still sums to 0, its outputs are r times the old ones, and its
    objective is a parabola in r. With many examples at their bounds, the best r is the largest
    that fits, which keeps them there; with none, it is 1.
    """
    best, choice = 0.0, None
    for solution in earlier:
        quadratic, linear = solution.beta @ solution.outputs, solution.beta @ y
        if linear > 0:
            support = solution.beta.nonzero()[0]
            r = (bounds[support] / solution.bounds[support]).min()
            if r * quadratic > linear:
                r = min(r, max(1, linear / quadratic))
            if (objective := r * r * quadratic / 2 - r * linear) < best:
                best, choice = objective, (r, solution)
    if choice is None:
        return np.zeros(len(y)), y.copy(), None
    r, solution = choice
    beta = r * solution.beta
    full = np.abs(beta) > bounds * (1 - 1e-13)
    beta[full] = (y * bounds)[full]
    return beta, y - r * solution.outputs, solution.dtype
