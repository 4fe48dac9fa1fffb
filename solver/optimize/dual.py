"""The quadratic problem that SMO solves, its solution, and warm starts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.optimize.smo import State, extremes, levels


@dataclass(frozen=True, eq=False)
class Dual:
    """Minimise 1/2 beta'K beta + linear_term'beta over lower <= beta <= upper.

    `start` is within the bounds, and sum(beta) stays at sum(start). An example whose bounds are
    both 0 does not affect the fit, but is still scored.
    """

    linear_term: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    start: np.ndarray
    group: np.ndarray | None = None
    """For the nu formulations: 0 or 1 for each variable. Each group keeps its own sum."""

    def state(self, beta: np.ndarray, gradient: np.ndarray) -> State:
        group = np.zeros(len(beta)) if self.group is None else self.group
        return State(beta, gradient, self.lower, self.upper, group.astype(np.uint8))


@dataclass(frozen=True, eq=False)
class Solution:
    dual: Dual
    beta: np.ndarray
    outputs: np.ndarray
    """K @ beta: each example's score without the bias."""
    levels: tuple[float, ...]
    """For each group, the gradient that its free variables share."""
    objective: float
    kkt_gap: float
    n_iter: int
    converged: bool
    dtype: type
    """The precision that the kernel needed."""
    seconds: float

    @classmethod
    def of(
        cls,
        dual: Dual,
        state: State,
        n_iter: int,
        tol: float,
        least_gap: float,
        dtype: type,
        seconds: float,
    ) -> "Solution":
        """Return the solution for a final state. The reported gap is at least `least_gap`."""
        beta, gradient = state.beta, state.gradient
        gap = max(extremes(state)[0], least_gap)
        return cls(
            dual=dual,
            beta=beta,
            outputs=-dual.linear_term - gradient,
            levels=tuple(levels(state).tolist()),
            objective=float(beta @ (dual.linear_term - gradient) / 2),
            kkt_gap=gap,
            n_iter=n_iter,
            converged=gap < tol,
            dtype=dtype,
            seconds=seconds,
        )

    @property
    def coef(self) -> np.ndarray:
        """The coefficients of the model."""
        return self.beta

    @property
    def bias(self) -> float:
        """The level or, with two groups, their mean. Half their difference is then the margin."""
        return sum(self.levels) / len(self.levels)

    @property
    def bounds(self) -> np.ndarray:
        """The width of each example's box: its cost, in classification."""
        return self.dual.upper - self.dual.lower

    @property
    def scores(self) -> np.ndarray:
        return self.outputs + self.bias


def initial_state(dual: Dual, earlier: Sequence[Solution]) -> tuple[State, type | None]:
    """Return the best start that needs no kernel value, and the precision of its gradient.

    The precision is None for `dual.start`, whose gradient holds only the linear term.

    A multiple r beta of an earlier solution has r times its outputs, and an objective that is
    quadratic in r. If many variables are at their bounds, the best r is the largest feasible one,
    which keeps them there. If none is, it is 1. Scaling preserves only a sum of 0.
    """
    best, choice = 0.0, None
    for solution in () if dual.start.any() else earlier:
        old, new = (solution.dual.lower, solution.dual.upper), (dual.lower, dual.upper)
        objective, r = _best_multiple(solution.beta, solution.outputs, dual.linear_term, *old, *new)
        if objective < best and not solution.dual.start.any():
            best, choice = objective, (r, solution)
    if choice is None:
        return dual.state(dual.start.copy(), -dual.linear_term), None
    r, solution = choice
    beta = r * solution.beta
    bounds = np.where(beta > 0, dual.upper, dual.lower)
    np.copyto(beta, bounds, where=np.abs(beta) > np.abs(bounds) * (1 - 1e-13))
    gradient = -dual.linear_term - r * solution.outputs
    return dual.state(beta, gradient), solution.dtype


@compiled(error_model="numpy")
def _best_multiple(
    beta: np.ndarray, outputs: np.ndarray, linear_term: np.ndarray, *bounds: np.ndarray
) -> tuple[float, float]:
    """Return the objective and r. No bound of a non-zero variable has grown by less than r."""
    old_lower, old_upper, lower, upper = bounds
    r, quadratic, linear = np.inf, 0.0, 0.0
    for k in range(len(beta)):
        if beta[k] != 0:
            old, new = (old_upper[k], upper[k]) if beta[k] > 0 else (old_lower[k], lower[k])
            if new == 0:
                return 0.0, 0.0
            r = min(r, new / (old if np.isfinite(old) else beta[k]))
            quadratic, linear = quadratic + beta[k] * outputs[k], linear - beta[k] * linear_term[k]
    if linear <= 0:
        return 0.0, 0.0
    if r * quadratic > linear:
        r = min(r, max(1, linear / quadratic))
    return r * r * quadratic / 2 - r * linear, r
