"""Mehrotra's (1992) predictor-corrector interior-point method, and the Hessians that it solves.

Each variable has a slack and a Lagrange multiplier for each of its two bounds. At the optimum the
multipliers balance the gradient, and each product of a slack and its multiplier is 0. Newton steps
reduce those products together, in a number of steps that hardly depends on C or scale.

A step sums to 0, so the Hessians may centre the examples. That keeps digits and drops any offset.
"""

from collections.abc import Callable
from functools import reduce
from operator import itemgetter
from typing import Protocol

import numpy as np
from scipy import sparse
from scipy.linalg import blas, lapack

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Matrix
from smolab.solver.kernels.vectors import FREQUENT, Compressed
from smolab.solver.optimize.smo import State, extremes
from smolab.solver.threads import check_stopped, spans

Solver = Callable[[np.ndarray], np.ndarray]
STEPS = 300
PATIENCE = 40
"""The products must halve within this many steps."""
RIDGES = (1e-12, 1e-14, 1e-15)
"""One of these times the diagonal is added to each Newton system, to keep it solvable.

The first is the safest. But if one column is far larger than the others, it hides their curvature.
"""
SPARE_STEPS = 5
"""The steps still taken once only rounding can keep the gap above `tol`."""


class Hessian(Protocol):
    """The kernel among some variables, in a form that can solve Newton systems."""

    diagonal: np.ndarray
    rank: float
    """Infinite unless it is low."""

    def times(self, step: np.ndarray) -> np.ndarray:
        """Return K @ step."""

    def solver(self, ridge: np.ndarray) -> Solver:
        """Return a function that solves (K + diag(ridge)) x = b, or raise LinAlgError."""


class DenseHessian:
    """K itself, at m^3 / 3 operations for each Newton step."""

    rank = np.inf

    def __init__(self, K: np.ndarray) -> None:
        self._K, self.diagonal = K, np.abs(K.diagonal())

    def times(self, step: np.ndarray) -> np.ndarray:
        return self._K @ step

    def solver(self, ridge: np.ndarray) -> Solver:
        return _cholesky(self._K.copy(), ridge)


class LowRankHessian:
    """K = G G' for a G of r columns, at m r^2 operations for each step (Woodbury's identity)."""

    def __init__(self, G: Matrix) -> None:
        G = G.toarray() if sparse.issparse(G) else G
        self._G = np.subtract(G, G.mean(axis=0), order="F")
        self.diagonal = np.einsum("ij,ij->i", self._G, self._G)
        self.rank: float = G.shape[1]

    def times(self, step: np.ndarray) -> np.ndarray:
        return self._expand(self._project(step))

    def solver(self, ridge: np.ndarray) -> Solver:
        weights = 1 / ridge
        inner = _cholesky(self._moments(weights), 1.0)
        return lambda b: weights * (b - self._expand(inner(self._project(weights * b))))

    def _project(self, x: np.ndarray) -> np.ndarray:
        return x @ self._G

    def _expand(self, w: np.ndarray) -> np.ndarray:
        return self._G @ w

    def _moments(self, weights: np.ndarray) -> np.ndarray:
        """Return G' diag(weights) G, or its upper half."""
        parts = (self._G[at] * np.sqrt(weights[at, None]) for at in spans(len(weights), 2048))
        return reduce(np.add, (part.T @ part for part in parts))


class SparseLowRankHessian(LowRankHessian):
    """The same for a sparse G, which is not centred. A row of k values costs k^2 operations."""

    def __init__(self, G: Matrix) -> None:
        self._rows, self.diagonal = Compressed.of(G.sorted_indices()), (G * G).sum(axis=1)
        self.rank = G.shape[1]

    def _project(self, x: np.ndarray) -> np.ndarray:
        return _sparse_project(self._rows, x, self.rank)

    def _expand(self, w: np.ndarray) -> np.ndarray:
        return _sparse_expand(self._rows, w)

    def _moments(self, weights: np.ndarray) -> np.ndarray:
        return _sparse_moments(self._rows, weights, self.rank)


class RepeatedHessian:
    """Variable k is example `index[k]` of another Hessian, and only that one is factorised."""

    def __init__(self, base: Hessian, index: np.ndarray) -> None:
        self._base, self._index = base, index
        self.diagonal, self.rank = base.diagonal[index], base.rank

    def times(self, step: np.ndarray) -> np.ndarray:
        return self._base.times(np.bincount(self._index, step))[self._index]

    def solver(self, ridge: np.ndarray) -> Solver:
        index = self._index
        pooled = 1 / np.bincount(index, 1 / ridge)
        shares, inner = pooled[index] / ridge, self._base.solver(pooled)

        def solve(b: np.ndarray) -> np.ndarray:
            mean = np.bincount(index, shares * b)
            apart = (b - mean[index]) / ridge  # Its sums are 0, but for rounding.
            return apart + shares * (inner(mean) - np.bincount(index, apart))[index]

        return solve


def from_features(X: Matrix) -> Hessian:
    """Return the linear kernel of these rows."""
    if sparse.issparse(X) and X.nnz:
        X = X[:, np.flatnonzero(np.bincount(X.indices))]
        if X.nnz < FREQUENT * X.shape[0] * X.shape[1]:
            return SparseLowRankHessian(X)
    return LowRankHessian(X)


def from_values(K: np.ndarray, error: float) -> Hessian:
    """Return a low-rank form of K if one is within `error` of each value, else K. It changes K."""
    K -= K.mean(axis=0)
    K -= K.mean(axis=1)[:, None]
    factor, order, rank, _ = lapack.dpstrf(K.T, max(error, 1e-14 * K.max()), lower=True)
    if 2 * rank > len(K):
        return DenseHessian(K)
    return LowRankHessian(np.tril(factor[:, : max(rank, 1)])[np.argsort(order)])


def _cholesky(matrix: np.ndarray, ridge: np.ndarray | float) -> Solver:
    """Return a solver for `matrix` + diag(ridge). It reads the upper half, and overwrites it."""
    matrix.flat[:: len(matrix) + 1] += ridge
    factor, failed = lapack.dpotrf(matrix.T, lower=True, clean=False, overwrite_a=True)
    if failed:
        raise np.linalg.LinAlgError
    # For one right-hand side, these are quicker than LAPACK's own.
    return lambda b: blas.dtrsv(factor, blas.dtrsv(factor, b, lower=1), lower=1, trans=1)


@compiled(fastmath={"contract"})
def _sparse_project(rows: Compressed, x: np.ndarray, columns: int) -> np.ndarray:
    w = np.zeros(columns)
    for row in range(len(x)):
        for entry in range(rows.starts[row], rows.starts[row + 1]):
            w[rows.indices[entry]] += x[row] * rows.values[entry]
    return w


@compiled(fastmath={"contract"})
def _sparse_expand(rows: Compressed, w: np.ndarray) -> np.ndarray:
    x = np.empty(len(rows.starts) - 1)
    for row in range(len(x)):
        total = 0.0
        for entry in range(rows.starts[row], rows.starts[row + 1]):
            total += rows.values[entry] * w[rows.indices[entry]]
        x[row] = total
    return x


@compiled(fastmath={"contract"})
def _sparse_moments(rows: Compressed, weights: np.ndarray, columns: int) -> np.ndarray:
    moments = np.zeros((columns, columns))
    for row in range(len(weights)):
        end = rows.starts[row + 1]
        for entry in range(rows.starts[row], end):
            column, value = rows.indices[entry], weights[row] * rows.values[entry]
            for other in range(entry, end):
                moments[column, rows.indices[other]] += value * rows.values[other]
    return moments


def minimise(hessian: Hessian, state: State, tol: float) -> np.ndarray:
    """Return a beta with a KKT gap under `tol`, or the best one found, or else `state.beta`.

    The bounds must be finite, with lower < upper.
    """
    best_gap, best = np.inf, state.beta
    for ridge in RIDGES:
        with np.errstate(all="ignore"):
            gap, beta = _follow_path(_Iterate(hessian, state, ridge), tol)
        if gap < best_gap:
            best_gap, best = gap, beta
        if best_gap < 2 * tol:
            break
    return best


def _follow_path(point: "_Iterate", tol: float) -> tuple[float, np.ndarray]:
    """Step until the gap is under `tol` or stalls. Return the least gap seen, and its beta."""
    found: list[tuple[float, np.ndarray]] = []
    totals, spare = [], SPARE_STEPS
    for step in range(STEPS):
        check_stopped()
        if step % 8 == 0:  # It changes slowly.
            target = max(tol, point.smallest_gap())
        try:
            point.step()
        except np.linalg.LinAlgError:
            break
        totals.append(np.vdot(point.slack, point.multiplier))
        if len(totals) > PATIENCE and not totals[-1] < totals[-PATIENCE] / 2:
            break
        rounding_error = point.rounding_error()
        if rounding_error > 10 * target:
            continue
        found.append(point.rounded())
        spare -= not rounding_error > target / 100
        if found[-1][0] < tol or not spare:
            break
        found = [min(found, key=itemgetter(0))]
    return min(found or [point.rounded()], key=itemgetter(0))


class _Iterate:
    """A point inside the box. Row 0 of `slack` and `multiplier` is for the lower bounds."""

    def __init__(self, hessian: Hessian, state: State, ridge: float) -> None:
        """Start halfway between the state and a point of the same sums, far from all bounds."""
        beta, gradient, lower, upper, group = self._state = state
        self._hessian, width = hessian, upper - lower
        self._ridge = ridge * hessian.diagonal
        self._curvature = hessian.diagonal + 1 / width
        # A wide box stands for many equal rows, so its products are as many times as large.
        self._shares = width / width.sum() / 2
        self._groups = A = (group == np.unique(group)[:, None]).astype(float)
        filled = np.clip((A @ (beta - lower)) / (A @ width), 1e-6, 1 - 1e-6) @ A
        self.slack = (
            np.array([beta - lower + filled * width, upper - beta + (1 - filled) * width]) / 2
        )
        self.levels = A @ gradient / A.sum(axis=1)
        typical = np.abs(gradient - self.levels @ A).mean()
        self.multiplier = 2 * typical * self.slack.min(axis=0).sum() * self._shares / self.slack

    @property
    def beta(self) -> np.ndarray:
        """Measured from the nearer bound, which keeps more digits."""
        below, above = self.slack
        return np.where(below < above, self._state.lower + below, self._state.upper - above)

    def step(self) -> None:
        A, slack, multiplier, beta = self._groups, self.slack, self.multiplier, self.beta
        residual, missing = self._gradient(beta) - self.levels @ A, A @ (self._state.beta - beta)
        ratios = multiplier / slack
        solve = self._hessian.solver(ratios[0] + ratios[1] + self._ridge)
        normals = np.array([solve(row) for row in A])
        inverse = np.linalg.inv(normals @ A.T)

        def toward(aim: np.ndarray) -> tuple[np.ndarray, np.ndarray, float, np.ndarray]:
            """Return Newton's direction toward products of `aim` times the slacks."""
            change = solve(residual + aim[0] - aim[1])
            shift = inverse @ (A @ change - missing)
            return *_direction(slack, multiplier, ratios, aim, change - shift @ normals), shift

        # How far a step toward products of 0 would get tells how much to aim for.
        d_slack, d_multiplier, max_length, _ = toward(np.zeros_like(slack))
        max_length, total = min(max_length, 1), np.vdot(slack, multiplier)
        left = min(1, 1 - max_length + max_length**2 * np.vdot(d_slack, d_multiplier) / total) ** 3
        products = left * total * self._shares - d_slack * d_multiplier
        d_slack, d_multiplier, max_length, shift = toward(products / slack)
        length = min(1, max_length * min(max(0.95, 1 - 10 * left), 0.999))
        slack += length * d_slack
        multiplier += length * d_multiplier
        self.levels += length * shift

    def rounding_error(self) -> float:
        """Estimate how far `rounded` can move a gradient by moving one variable."""
        return np.minimum(self.multiplier, self.slack * self._curvature).max()

    def smallest_gap(self) -> float:
        """Estimate the smallest gap that float64 can resolve."""
        return 1e-16 * np.sqrt(self._curvature.mean() * (self._curvature @ self.beta**2))

    def rounded(self) -> tuple[float, np.ndarray]:
        """Return a gap and its beta, with the variables of active bounds moved onto them."""
        start, _, lower, upper, _ = self._state
        held, A = self.multiplier > self.slack * self._curvature, self._groups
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
    slack: np.ndarray,
    multiplier: np.ndarray,
    ratios: np.ndarray,
    aim: np.ndarray,
    change: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, float]:
    """Return the steps of slacks and multipliers, and the step length at which one reaches 0."""
    d_slack, d_multiplier, max_length = np.empty_like(slack), np.empty_like(multiplier), 1e9
    for side, sign in enumerate((1.0, -1.0)):
        for k in range(len(change)):
            d_slack[side, k] = ds = sign * change[k]
            d_multiplier[side, k] = dm = aim[side, k] - multiplier[side, k] - ratios[side, k] * ds
            if slack[side, k] + max_length * ds < 0:
                max_length = -slack[side, k] / ds
            if multiplier[side, k] + max_length * dm < 0:
                max_length = -multiplier[side, k] / dm
    return d_slack, d_multiplier, max_length
