"""Mehrotra's (1992) predictor-corrector method, for the problem that a `State` describes.

Each variable has a slack to each of its two bounds, and each bound pushes back with a force. At the
optimum the forces balance the gradient, and every product of a slack and its force is 0. Newton's
steps bring those products down together, in a number of steps that hardly depends on C or scale.
"""

from operator import itemgetter

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.hessian import Hessian
from smolab.solver.smo import State, extremes
from smolab.solver.threads import check_stopped

STEPS = 300
PATIENCE = 40
"""The products must halve within this many steps."""
RIDGES = (1e-12, 1e-14, 1e-15)
"""Times the diagonal, one is added to each Newton system, which float64 could else not solve.

The first is the safest. But where one column dwarfs the others, it hides their curvature.
"""
SPARE_STEPS = 5
"""How long to go on once only rounding can keep the gap above `tol`."""


def minimise(hessian: Hessian, state: State, tol: float) -> np.ndarray:
    """Return a beta with a KKT gap under `tol`, or the best found, or else `state.beta`.

    The bounds must be finite and apart.
    """
    best_gap, best = np.inf, state.beta
    for ridge in RIDGES:
        with np.errstate(all="ignore"):
            gap, beta = _follow(_Point(hessian, state, ridge), tol)
        if gap < best_gap:
            best_gap, best = gap, beta
        if best_gap < 2 * tol:
            break
    return best


def _follow(point: "_Point", tol: float) -> tuple[float, np.ndarray]:
    """Step until the gap is under `tol` or stalls. Return the least gap seen, and its beta."""
    found: list[tuple[float, np.ndarray]] = []
    totals, spare = [], SPARE_STEPS
    for step in range(STEPS):
        check_stopped()
        if step % 8 == 0:  # It changes slowly.
            target = max(tol, point.noise())
        try:
            point.step()
        except np.linalg.LinAlgError:
            break
        totals.append(np.vdot(point.slack, point.force))
        if len(totals) > PATIENCE and not totals[-1] < totals[-PATIENCE] / 2:
            break
        doubt = point.doubt()
        if doubt > 10 * target:
            continue
        found.append(point.rounded())
        spare -= not doubt > target / 100
        if found[-1][0] < tol or not spare:
            break
        found = [min(found, key=itemgetter(0))]
    return min(found or [point.rounded()], key=itemgetter(0))


class _Point:
    """A point inside the box. Row 0 of `slack` and `force` is for the lower bounds."""

    def __init__(self, hessian: Hessian, state: State, ridge: float) -> None:
        """Start halfway between the state and a point of the same sums, far from all bounds."""
        beta, gradient, lower, upper, group = self._state = state
        self._hessian, width = hessian, upper - lower
        self._ridge = ridge * hessian.diagonal
        self._stiffness = hessian.diagonal + 1 / width
        # A wide box stands for many equal rows, so its products are as many times as large.
        self._shares = width / width.sum() / 2
        self._groups = A = (group == np.unique(group)[:, None]).astype(float)
        filled = np.clip((A @ (beta - lower)) / (A @ width), 1e-6, 1 - 1e-6) @ A
        self.slack = (
            np.array([beta - lower + filled * width, upper - beta + (1 - filled) * width]) / 2
        )
        self.levels = A @ gradient / A.sum(axis=1)
        typical = np.abs(gradient - self.levels @ A).mean()
        self.force = 2 * typical * self.slack.min(axis=0).sum() * self._shares / self.slack

    @property
    def beta(self) -> np.ndarray:
        """Measured from the nearer bound, which keeps more digits."""
        below, above = self.slack
        return np.where(below < above, self._state.lower + below, self._state.upper - above)

    def step(self) -> None:
        A, slack, force, beta = self._groups, self.slack, self.force, self.beta
        residual, missing = self._gradient(beta) - self.levels @ A, A @ (self._state.beta - beta)
        ratios = force / slack
        solve = self._hessian.solver(ratios[0] + ratios[1] + self._ridge)
        normals = np.array([solve(row) for row in A])
        inverse = np.linalg.inv(normals @ A.T)

        def toward(aim: np.ndarray) -> tuple[np.ndarray, np.ndarray, float, np.ndarray]:
            """Return Newton's direction toward products of `aim` times the slacks."""
            change = solve(residual + aim[0] - aim[1])
            shift = inverse @ (A @ change - missing)
            return *_direction(slack, force, ratios, aim, change - shift @ normals), shift

        # How far a step toward products of 0 would get tells how much to aim for.
        d_slack, d_force, reach, _ = toward(np.zeros_like(slack))
        reach, total = min(reach, 1), np.vdot(slack, force)
        left = min(1, 1 - reach + reach**2 * np.vdot(d_slack, d_force) / total) ** 3
        products = left * total * self._shares - d_slack * d_force
        d_slack, d_force, reach, shift = toward(products / slack)
        length = min(1, reach * min(max(0.95, 1 - 10 * left), 0.999))
        slack += length * d_slack
        force += length * d_force
        self.levels += length * shift

    def doubt(self) -> float:
        """Return about how far `rounded` can move a gradient by one variable."""
        return np.minimum(self.force, self.slack * self._stiffness).max()

    def noise(self) -> float:
        """Return about the least gap that float64 can show."""
        return 1e-16 * np.sqrt(self._stiffness.mean() * (self._stiffness @ self.beta**2))

    def rounded(self) -> tuple[float, np.ndarray]:
        """Return a gap and its beta, in which the variables that a bound holds are right at it."""
        start, _, lower, upper, _ = self._state
        held, A = self.force > self.slack * self._stiffness, self._groups
        beta = np.select(list(held), [lower, upper], self.beta)
        room = np.minimum(beta - lower, upper - beta)
        beta += room * (np.nan_to_num(A @ (start - beta) / (A @ room), posinf=0, neginf=0) @ A)
        beta = np.clip(beta, lower, upper)
        return self._gap(beta), beta

    def _gap(self, beta: np.ndarray) -> float:
        """Return the KKT gap at `beta`: infinite if a sum is off."""
        start = self._state.beta
        if not np.abs(self._groups @ (beta - start)).max() <= 1e-14 * np.abs([beta, start]).sum():
            return np.inf
        return extremes(self._state._replace(beta=beta, gradient=self._gradient(beta)))[0]

    def _gradient(self, beta: np.ndarray) -> np.ndarray:
        return self._state.gradient - self._hessian.times(beta - self._state.beta)


@compiled(error_model="numpy")
def _direction(
    slack: np.ndarray, force: np.ndarray, ratios: np.ndarray, aim: np.ndarray, change: np.ndarray
) -> tuple[np.ndarray, np.ndarray, float]:
    """Return how slacks and forces follow a change in beta, and the multiple that makes one 0."""
    d_slack, d_force, reach = np.empty_like(slack), np.empty_like(force), 1e9
    for side, sign in enumerate((1.0, -1.0)):
        for k in range(len(change)):
            d_slack[side, k] = ds = sign * change[k]
            d_force[side, k] = df = aim[side, k] - force[side, k] - ratios[side, k] * ds
            if slack[side, k] + reach * ds < 0:
                reach = -slack[side, k] / ds
            if force[side, k] + reach * df < 0:
                reach = -force[side, k] / df
    return d_slack, d_force, reach
