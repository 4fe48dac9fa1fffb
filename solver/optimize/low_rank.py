"""A low-rank kernel matrix F F' (the Nystroem method), and a solver for it that is linear in n.

F comes from the kernel with a few examples, the landmarks. They are drawn uniformly and without
labels, so one factor serves every cost, class and fold. A model is a sum over the landmarks only.

Each round of the solver takes a proximal step on the dual, from beta to clip(beta + gradient * box
/ smoothing), with the gradient at the new point. That step minimises a smoothed hinge loss in w =
F' beta and the bias, which Newton's method does (Rockafellar 1976; Li, Sun and Toh 2018). The
rounds converge to the optimum of the exact hinge loss, by the same KKT gap as SMO.
"""

import math
import time
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import linalg, sparse

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Basis, Kernel, Matrix, Tile
from smolab.solver.kernels.examples import Examples
from smolab.solver.optimize import descent
from smolab.solver.optimize.descent import Settings
from smolab.solver.optimize.dual import Dual, Solution
from smolab.solver.optimize.gram import Gram
from smolab.solver.optimize.smo import extremes
from smolab.solver.threads import SERIAL, Threads, check_stopped, heartbeat, spans

DEPENDENT = 1e-12
"""A landmark is dropped if the others leave no more than this share of the kernel unexplained."""
MAX_DROPPED = 1e-3
"""The largest kernel value that may be dropped, or a column of ordinary size could be lost."""
TILE = 2**17
"""The kernel values computed at a time."""
BLOCK = 8192
"""The rows that a thread takes at a time. It is fixed, so that no sum depends on the threads."""

STEPS = 2000
"""The most Newton steps of a fit, unless `max_iter` says otherwise."""
STEPS_IN_A_ROUND = 50
FIRST_SMOOTHING = 0.5
"""The smoothing of the first round, as a share of the typical gradient at the start."""
SMOOTHING_DECAY = 4
"""The smoothing falls by this factor in each round."""
MIN_SMOOTHING = 1e-6
NEAR = 2
"""A round updates the variables whose gradient is within this many times the last smoothing."""
ROUGH = 0.05
"""An early round ends at a step that moves the scores by this share of its smoothing."""
SAMPLE = 16
"""A warm-up fit takes this many rows per column of F, if that is a small part of all rows."""


class Factor:
    """The kernel of the examples, through up to `rank` landmarks that `seed` draws."""

    def __init__(
        self,
        examples: Examples,
        kernel: Kernel,
        budget: float,
        threads: Threads,
        rank: int,
        seed: int = 0,
    ) -> None:
        self.examples, self.kernel, self.budget, self.threads = examples, kernel, budget, threads
        drawn = np.sort(np.random.RandomState(seed).permutation(len(examples))[:rank])
        rows = examples.X[drawn]
        among = _values(kernel, kernel.basis(rows, np.float64), rows)
        order, self._whitening = _whitening(among, kernel)
        self.landmarks = drawn[order]

    @cached_property
    def rows(self) -> np.ndarray:
        """F: each example's coordinates in the span of the landmarks."""
        X, W, rank = self.examples.X, self._whitening, len(self.landmarks)
        F = np.empty((X.shape[0], rank), np.float32)
        basis = self.kernel.basis(X[self.landmarks], np.float64)

        def fill(span: slice) -> None:
            values = _values(self.kernel, basis, X[span])
            with np.errstate(all="ignore"):
                for part in spans(rank, max(64, rank // 8)):  # W is triangular.
                    F[span, part] = values[:, : part.stop] @ W[: part.stop, part]
            if not np.isfinite(F[span]).all():
                raise self.kernel.overflow_error()

        threads = self.threads if self.kernel.thread_safe else SERIAL
        threads.map(fill, spans(len(F), max(256, TILE // rank)))
        return F

    def mixed(self, mixing: sparse.csr_array) -> "Factor":
        """Return the factor whose rows are these weighted sums of its own."""
        mixed = copy(self)
        mixed.rows = mixing.astype(np.float32) @ self.rows
        return mixed

    def coefficients(self, w: np.ndarray) -> np.ndarray:
        """Return the examples' coefficients in the model F w. Only landmarks' are non-zero."""
        return np.bincount(self.landmarks, self._whitening @ w, len(self.examples))

    # In these three, F has one more column, of ones.

    def times(self, members: np.ndarray, w: np.ndarray) -> np.ndarray:
        """Return F[members] w."""
        F, parts = self.rows, spans(len(members), BLOCK)
        return np.concatenate(self.threads.map(lambda at: _times(F, members[at], w), parts))

    def summed(self, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Return F[members]' weights."""
        F, parts = self.rows, spans(len(members), BLOCK)
        sums = self.threads.map(lambda at: _summed(F, members[at], weights[at]), parts)
        return np.sum(sums, axis=0)

    def squared(self, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Return F[members]' diag(weights[members]) F[members]."""

        def square(span: slice) -> np.ndarray:
            rows = _scaled(self.rows, members[span], weights)
            return rows.T @ rows

        total, parts = np.zeros((self.rows.shape[1] + 1,) * 2), spans(len(members), BLOCK // 8)
        for some in spans(len(parts), 4 * self.threads.size):  # A few at a time, for their memory.
            for part in self.threads.map(square, parts[some]):
                total += part
        return total


def factor_bytes(examples: int, classes: int, rank: float) -> float:
    """Estimate the memory of a fit on a factor: F, some vectors, and a dozen square matrices."""
    rank = min(rank, examples)
    return examples * (4 * rank + 60 + 70 * classes) + 12 * 8 * rank**2


def _values(kernel: Kernel, basis: Basis, rows: Matrix) -> np.ndarray:
    """Return the kernel of some rows with the basis, offset included."""
    tile = Tile(basis, basis.embed(rows), np.arange(rows.shape[0]))
    values = kernel.values(tile, np.float64)
    return values + offset if (offset := kernel.offset(basis)) else values


def _whitening(K: np.ndarray, kernel: Kernel) -> tuple[np.ndarray, np.ndarray]:
    """Return independent rows of K, and the upper triangular W with W' K W = I among them."""
    if not np.isfinite(K).all():
        raise kernel.overflow_error()
    largest = np.abs(K).max()
    if largest == 0:
        return np.zeros(1, int), np.zeros((1, 1))
    U, pivots, rank, _ = linalg.lapack.dpstrf(K, tol=DEPENDENT * largest)
    if rank < len(K) and DEPENDENT * largest > MAX_DROPPED:
        raise ValueError(
            f"The kernel reaches {largest:.0e}, and at a low rank that can hide the smaller "
            "columns. Scale the features."
        )
    order, U = pivots - 1, np.triu(U[:rank])
    rest, explained = order[rank:], U[:, rank:]
    left = np.abs(K[np.ix_(rest, rest)] - explained.T @ explained).max(initial=0)
    if not kernel.convex or left > 1e-4 * largest:
        raise ValueError("rank needs a kernel that is positive semi-definite, and this is not.")
    return order[:rank], linalg.solve_triangular(U[:, :rank], np.eye(rank))


@compiled(fastmath={"reassoc", "contract"})
def _times(F: np.ndarray, members: np.ndarray, w: np.ndarray) -> np.ndarray:
    products = np.empty(len(members))
    for k in range(len(members)):
        row, total = F[members[k]], w[-1]
        for j in range(len(row)):
            total += row[j] * w[j]
        products[k] = total
    return products


@compiled(fastmath={"contract"})
def _summed(F: np.ndarray, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
    total = np.zeros(F.shape[1] + 1)
    for k in weights.nonzero()[0]:
        row, weight = F[members[k]], weights[k]
        for j in range(len(row)):
            total[j] += weight * row[j]
        total[-1] += weight
    return total


@compiled()
def _scaled(F: np.ndarray, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
    rows = np.empty((len(members), F.shape[1] + 1))
    for k in range(len(members)):
        row, scale, out = F[members[k]], np.sqrt(weights[members[k]]), rows[k]
        for j in range(len(row)):
            out[j] = scale * row[j]
        out[-1] = scale
    return rows


@dataclass(frozen=True, eq=False)
class FactorSolution(Solution):
    w: np.ndarray
    """The outputs are F w. At the optimum w is F' beta, and before that it is a better model."""
    of_landmarks: np.ndarray
    """The examples' coefficients in that model. Only landmarks' are non-zero."""

    @property
    def coef(self) -> np.ndarray:
        return self.of_landmarks


def solve(
    gram: Gram | Factor,
    dual: Dual,
    settings: Settings,
    earlier: Sequence[Solution] = (),
    progress: Callable[[float], None] = lambda share: None,
) -> Solution:
    """Return the solution of `dual`: by Newton's method on a factor, and else by SMO.

    On a factor, the dual must have one sum and finite bounds.
    """
    if not isinstance(gram, Factor):
        return descent.solve(gram, dual, settings, earlier, progress)
    started, tol, share = time.perf_counter(), settings.tol, 0.0
    with heartbeat(lambda: progress(share)):
        fit = _ProximalNewton(gram, dual, tol, settings.max_iter or STEPS)
        first = smoothing = fit.start(earlier)
        active = np.flatnonzero(fit.box)
        while (gap := fit.round(active, smoothing)) >= tol and fit.steps < fit.max_steps:
            active = fit.near(NEAR * smoothing)
            smoothing = max(smoothing / SMOOTHING_DECAY, tol, MIN_SMOOTHING)
            share = max(0, math.log(first / smoothing) / math.log(SMOOTHING_DECAY * first / tol))
    state, seconds = dual.state(fit.beta, fit.gradient + fit.w[-1]), time.perf_counter() - started
    solution = Solution.of(dual, state, fit.steps, tol, gap, np.float64, seconds)
    if not solution.converged:
        solution = replace(solution, levels=(fit.w[-1],))
    w = fit.w[:-1]
    return FactorSolution(**vars(solution), w=w, of_landmarks=gram.coefficients(w))


class _ProximalNewton:
    """The state of one fit. The last entry of `w` is the bias, which `gradient` includes."""

    def __init__(self, factor: Factor, dual: Dual, tol: float, max_steps: int) -> None:
        self.factor, self.dual, self.tol, self.max_steps = factor, dual, tol, max_steps
        self.box, self.beta, self.steps = dual.upper - dual.lower, dual.start.copy(), 0
        self._all, self._total = np.arange(len(self.beta)), dual.start.sum()
        self._projection = factor.summed(self._all, self.beta)
        """F' beta, and the sum of beta."""
        self.w = np.append(self._projection[:-1], 0)
        self.gradient = -dual.linear_term
        self._free, self._curvature = np.zeros(len(self.beta), bool), np.zeros((len(self.w),) * 2)

    def start(self, earlier: Sequence[Solution]) -> float:
        """Start from an earlier solution, or that of a sample, and return the first smoothing.

        A solution that saw other rows, such as that of another fold, would leak their labels.
        """
        if self.w.any():
            self._score()
        typical = max(float(np.average(np.abs(self.gradient), weights=self.box)), self.tol)
        within = (each for each in reversed(earlier) if not each.bounds[self.box == 0].any())
        if isinstance(last := next(within, None), FactorSolution):
            used = np.flatnonzero(last.beta)
            self.beta[used] = last.beta[used] / last.bounds[used] * self.box[used]
            self._projection = self.factor.summed(self._all, self.beta)
            self.w, self.gradient = np.append(last.w, last.bias), self.gradient - last.scores
        elif np.count_nonzero(self.box) > 2 * SAMPLE * len(self.w):
            sample = _ProximalNewton(self.factor, self._sample(), self.tol, STEPS_IN_A_ROUND)
            sample.w, sample.gradient = self.w, self.gradient
            sample.round(np.flatnonzero(sample.box), 2 * typical)
            self.w, self.gradient = sample.w, sample.gradient
        else:
            return 2 * typical
        return FIRST_SMOOTHING * typical

    def round(self, active: np.ndarray, smoothing: float) -> float:
        """Take a proximal step in the active variables, and return the KKT gap of all."""
        lower, upper = self.dual.lower[active], self.dual.upper[active]
        rate, beta = self.box[active] / smoothing, self.beta[active]
        unclipped = beta + rate * self.gradient[active]
        is_early, last = (
            smoothing > 10 * max(self.tol, MIN_SMOOTHING),
            self.steps + STEPS_IN_A_ROUND,
        )
        sides, length, moved = None, 0.0, np.inf
        while True:
            check_stopped()
            beta, before = np.clip(unclipped, lower, upper), beta
            self._projection += self.factor.summed(active, beta - before)
            residual = self._projection - np.append(self.w[:-1], self._total)
            sides, sides_before = (
                np.subtract(unclipped > upper, unclipped < lower, dtype=np.int8),
                sides,
            )
            # Within one piece the loss is quadratic, and a whole step lands on its minimum.
            is_exact = length == 1 and np.array_equal(sides, sides_before)
            # Where all of a class lies on the margin, rounding keeps changing the piece.
            is_exact |= moved < 1e-6 * self.tol and linalg.norm(residual) < 1e-3 * self.tol
            is_near = is_early and moved < ROUGH * smoothing
            if is_exact or is_near or self.steps >= min(last, self.max_steps):
                break
            direction = self._direction(active[sides == 0], smoothing, residual)
            change = self.factor.times(active, direction)
            descent_rate, norm_curvature = residual @ direction, direction[:-1] @ direction[:-1]
            length = _line_search(
                unclipped, rate, change, lower, upper, beta, descent_rate, norm_curvature
            )
            self.w = self.w + length * direction
            unclipped -= length * rate * change
            moved, self.steps = np.abs(change).mean() * max(length, 1), self.steps + 1
        self.beta[active] = beta
        self._score()
        gap = extremes(self.dual.state(self.beta, self.gradient))[0]
        return gap if is_exact else max(gap, self.tol, float(np.linalg.norm(residual)))

    def near(self, distance: float) -> np.ndarray:
        """Return the variables that are free, or held to their bound by less than `distance`."""
        beta, gradient, dual = self.beta, self.gradient, self.dual
        near = (beta < dual.upper) & (gradient > -distance)
        near |= (beta > dual.lower) & (gradient < distance)
        needed = self._total - beta[~near].sum()
        can_keep_the_sum = dual.lower[near].sum() < needed < dual.upper[near].sum()
        return np.flatnonzero(near if can_keep_the_sum else self.box)

    def _score(self) -> None:
        self.gradient = -self.dual.linear_term - self.factor.times(self._all, self.w)

    def _sample(self) -> Dual:
        """Return the dual of a sample, drawn in proportion to the bounds and weighted up."""
        chance = np.minimum(1, self.box * (SAMPLE * len(self.w) / self.box.sum()))
        drawn = np.diff(np.floor(np.cumsum(chance)), prepend=0) > 0
        scale, dual = drawn / np.where(drawn, chance, 1), self.dual
        return Dual(dual.linear_term, dual.lower * scale, dual.upper * scale, dual.start * scale)

    def _direction(self, members: np.ndarray, smoothing: float, residual: np.ndarray) -> np.ndarray:
        """Return Newton's direction where these variables are free. Few change between steps."""
        free = np.zeros_like(self._free)
        free[members] = True
        come, gone = np.flatnonzero(free & ~self._free), np.flatnonzero(self._free & ~free)
        if len(come) + len(gone) >= len(members):
            self._curvature[:], come, gone = 0, members, gone[:0]
        self._curvature += self.factor.squared(come, self.box)
        self._curvature -= self.factor.squared(gone, self.box)
        self._free = free
        hessian = self._curvature / smoothing
        # The bias has no curvature where nothing is free, and a huge C hides that of the norm.
        ridge = np.append(np.ones(len(hessian) - 1), 0 if len(members) else 1e-6 * self.box.max())
        hessian[np.diag_indices_from(hessian)] += np.maximum(ridge, 1e-13 * hessian.diagonal())
        try:
            root = linalg.cho_factor(hessian.T, lower=True, check_finite=False)
        except linalg.LinAlgError:  # Rounding, from the rows that were taken out.
            self._free[:], self._curvature[:] = False, 0
            return linalg.pinvh(hessian) @ residual
        return linalg.cho_solve(root, residual, check_finite=False)


@compiled(fastmath={"reassoc", "contract"}, error_model="numpy")
def _line_search(
    unclipped: np.ndarray,
    rate: np.ndarray,
    change: np.ndarray,
    lower: np.ndarray,
    upper: np.ndarray,
    beta: np.ndarray,
    descent_rate: float,
    norm_curvature: float,
) -> float:
    """Return the step length at which the slope of the loss, at first -descent_rate, is near 0."""
    low, high, length = 0.0, np.inf, 1.0
    for _ in range(60):
        slope, curvature = length * norm_curvature - descent_rate, norm_curvature
        for k in range(len(unclipped)):
            moved = unclipped[k] - length * rate[k] * change[k]
            clipped = min(max(moved, lower[k]), upper[k])
            slope += (beta[k] - clipped) * change[k]
            curvature += (clipped == moved) * rate[k] * change[k] * change[k]
        if abs(slope) <= descent_rate / 100:
            return length
        low, high = (length, high) if slope < 0 else (low, length)
        length -= slope / curvature
        if not low < length < high:
            length = 2 * low if high == np.inf else max((low + high) / 2 * (low > 0), high / 8)
    return 1.0 if high < 1e-12 or low > 1e12 else length  # Only rounding is left to remove.
