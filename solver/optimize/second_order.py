"""Detects when SMO stalls, and gives it a better start by a second-order method.

If the kernel has nearly low rank and C is large, the objective has a long, flat valley, which SMO
crosses in tiny steps. An interior-point method then solves for the variables that matter, in a few
rounds. It only proposes a beta, and SMO continues from there.

SMO counts as stalled when its remaining work would cost more than such a start. Costs are
nanoseconds on a typical core, estimated from counts rather than a clock, so fits are reproducible.
"""

import math
from bisect import bisect
from typing import NamedTuple

import numpy as np
from scipy import sparse

from smolab.solver.kernels import Matrix
from smolab.solver.optimize import interior_point, smo
from smolab.solver.optimize.gram import Gram
from smolab.solver.optimize.smo import State

LARGEST = 5000
"""The most rows of a square matrix here. It and its factor then take 400 MB."""
ROUNDS = 30
MISSES = 2
"""After this many rounds that fail to solve their subproblem, float64 counts as too coarse."""
OVERRUN = 100
"""Later rounds of full rank may together cost this many times as much as the first."""
PROBE = 160
"""The rank of a kernel is judged on up to this many variables."""
FIRST_PAIRS = 2500
"""No second-order start is made before this many pairs."""
MAX_EXTRAPOLATION = 8
"""The estimate of SMO's remaining cost is at most this many times its cost so far."""
PREDICTABLE, SAFETY_FACTOR = 600, 3
"""Beyond so many variables, the cost of a start from kernel values is ever less certain, and its
estimate is multiplied by up to this factor."""


class StartPlan(NamedTuple):
    """Whether the rounds use X or kernel values, and how many examples the first one takes."""

    from_features: bool
    size: int


def improve(gram: Gram, state: State, plan: StartPlan, tol: float) -> None:
    """Move `state.beta` toward a KKT gap of `tol`, as long as the rounds make progress.

    The whole gradient must be current and in float64, and it stays so.
    """
    size, kept, effort, misses = plan.size, np.arange(0), 0, 0
    for done in range(1, ROUNDS + 1):
        members = _members(gram, state, kept, size)
        gained, low_rank = _round(gram, state, members, plan, tol)
        misses += not gained
        if smo.extremes(state)[0] < tol or misses == MISSES:
            return
        # Rounds can undo each other. So they grow and, where that is cheap, keep their members.
        if plan.from_features:
            size, kept = _size_by_features(state, 2 * size), members
            continue
        free = _count_examples(gram, state.free)
        if low_rank:
            size, kept = min(2 * size, LARGEST), members if 2 * size <= LARGEST else np.arange(0)
        else:
            size, kept = min(int(_size_by_values(free) * 1.2**done), LARGEST), np.arange(0)
            effort += min(size, gram.index.max() + 1) ** 3
        if size <= free or effort > OVERRUN * plan.size**3:
            return


def _round(
    gram: Gram, state: State, members: np.ndarray, plan: StartPlan, tol: float
) -> tuple[bool, bool]:
    """Solve among the members. Return whether their gap has halved, and whether rank was low."""
    part = _with_finite_bounds(state, members)
    matrix = _hessian(gram, members, part, plan, tol)
    beta = interior_point.minimise(matrix, part, tol / 2)
    change, state.beta[members] = beta - part.beta, beta
    gram.apply(state, members, change)
    after = part._replace(beta=beta, gradient=state.gradient[members])
    halved = smo.extremes(after)[0] < smo.extremes(part)[0] / 2
    slope = part.gradient + after.gradient
    if not (halved or change @ (slope - np.median(slope)) > 0):  # Rounding has made it worse.
        state.beta[members] = part.beta
        gram.apply(state, members, -change)
    return halved, 5 * matrix.rank < len(members)


def _size_by_features(state: State, least: int = 0) -> int:
    """Return a round's size: 3 times the support vectors, or all variables if that is near."""
    size = max(least, 2000, 3 * int(np.count_nonzero(state.beta)))
    return size if 3 * size < np.count_nonzero(state.lower < state.upper) else len(state.beta) + 1


def _size_by_values(free: int, least: int = 0) -> int:
    """Return a round's size: the free variables and about half as many more, up to a limit."""
    return min(LARGEST, max(least, free + max(free // 2, 128)))


def rank(gram: Gram, state: State, tol: float) -> float:
    """Return the kernel's rank among some support vectors: infinite if it is not low."""
    support = np.flatnonzero(state.beta)
    members = support[:: 1 + len(support) // PROBE]
    return _hessian(
        gram, members, _with_finite_bounds(state, members), StartPlan(False, PROBE), tol
    ).rank


def _hessian(
    gram: Gram, members: np.ndarray, part: State, plan: StartPlan, tol: float
) -> interior_point.Hessian:
    examples, index = np.unique(gram.index[members], return_inverse=True)
    matrix: interior_point.Hessian
    if plan.from_features and gram.features is not None:
        matrix = interior_point.from_features(gram.features[examples])
    else:
        harmless = 0.01 * tol / (part.upper - part.lower).max()  # for any move within the box
        matrix = interior_point.from_values(gram.values(examples), harmless)
    if np.array_equal(examples, members):
        return matrix
    return interior_point.RepeatedHessian(matrix, index)


def _count_examples(gram: Gram, variables: np.ndarray) -> int:
    return len(np.unique(gram.index[variables]))


def _members(gram: Gram, state: State, kept: np.ndarray, size: int) -> np.ndarray:
    """Return the free variables, those `kept`, and those nearest to leaving their bounds."""
    taking_part = np.flatnonzero(state.lower < state.upper)
    if size >= _count_examples(gram, taking_part):
        return taking_part
    chosen = state.free
    chosen[kept] = True
    chosen, rest = np.flatnonzero(chosen), np.flatnonzero(~chosen)
    nearest = smo.worst_of_each_side(state.take(rest), (size - _count_examples(gram, chosen)) // 2)
    return np.union1d(chosen, rest[nearest])


def _with_finite_bounds(state: State, members: np.ndarray) -> State:
    """Return a copy of the members' state, with large bounds in place of infinite ones."""
    beta, gradient, lower, upper, group = (values[members] for values in state)
    far = 1e3 * np.abs(state.beta).max()
    lower, upper = np.nan_to_num([lower, upper], posinf=far, neginf=-far)
    return State(beta, gradient, lower, upper, group)


class StallDetector:
    """Tracks a descent toward `tol`. At `force_at` pairs, it asks for a start at any cost."""

    def __init__(self, gram: Gram, state: State, tol: float, force_at: float) -> None:
        self._gram, self._state, self._tol, self._force_at = gram, state, tol, force_at
        self._spent, self._gaps = [0.0], [math.inf]
        self._next_check = 0.0
        self._rank: float | None = None
        self.plan: StartPlan | None = None
        """Set when SMO has stalled."""

    def record(
        self, part: State, gap: float, n_iter: int, pairs: int, members: int, moved: int
    ) -> None:
        """Count a round on `part`, which is the whole problem or a shrunk one."""
        row = 500 + len(part.beta) * (0.3 if self._gram.dtype is np.float32 else 0.6)
        pair = max(400, 0.7 * members)
        self._spent.append(spent := self._spent[-1] + 1e5 + pairs * pair + moved * row)
        self._gaps.append(gap)
        if not self._gram.convex or n_iter < FIRST_PAIRS:
            return
        if n_iter >= self._force_at:
            self._force_at = remaining = math.inf
        elif spent >= self._next_check:
            remaining = self._remaining_cost()
        else:
            return
        cost, plan = self._cheapest(int(np.count_nonzero(part.free)), remaining)
        self._next_check = 1.25 * spent
        if cost < remaining:  # If this start fails, SMO runs for long before the next.
            self.plan, self._next_check = plan, MAX_EXTRAPOLATION * (spent + cost)

    def _remaining_cost(self) -> float:
        """Estimate SMO's remaining cost, if the gap keeps falling as in its latest half."""
        spent = self._spent[-1]
        half = bisect(self._spent, spent / 2) + 1
        then, now = min(self._gaps[:half][-8:]), min(self._gaps[-8:])  # The gap is noisy.
        halves = math.log(now / self._tol) / math.log(then / now) if now < then else math.inf
        return spent * min(halves / 2, MAX_EXTRAPOLATION)

    def _cheapest(self, free: int, remaining: float) -> tuple[float, StartPlan]:
        gram, state = self._gram, self._state
        options = [_cost_by_values(state, free, math.inf)]
        if gram.features is not None:
            options.append(_cost_by_features(state, gram.features))
        elif _cost_by_values(state, free, 0)[0] < remaining:
            if self._rank is None:
                self._rank = rank(gram, state, self._tol)
            options.append(_cost_by_values(state, free, self._rank))
        return min(options)


def _cost_by_features(state: State, X: Matrix) -> tuple[float, StartPlan]:
    plan, columns = StartPlan(True, _size_by_features(state)), X.shape[1]
    if columns > LARGEST:
        return math.inf, plan
    row = _low_rank_row(columns)
    if sparse.issparse(X):
        row = min(row, 60 + X.nnz / X.shape[0] * (X.nnz / X.shape[0] + 10))
    taking_part = np.count_nonzero(state.lower < state.upper)
    rounds, size = (3, plan.size) if plan.size < taking_part else (1, taking_part)
    return rounds * 25 * (1.5e5 + size * row + columns**3 / 75), plan


def _cost_by_values(state: State, free: int, rank: float) -> tuple[float, StartPlan]:
    support = int(np.count_nonzero(state.beta))
    size = _size_by_values(free, min(2 * support, 1000) if rank < math.inf else 0)
    if size <= free:
        return math.inf, StartPlan(False, size)
    step = 1.5e5 + size * min(_low_rank_row(rank), size * (size / 75 + 4))
    setup = size**2 * (10 + min(rank, size) / 50)
    rounds = 1.5 + support / size
    cost = rounds * (setup + 14 * step) + 3 * support * len(state.beta)
    return min(SAFETY_FACTOR, max(1, len(state.beta) / PREDICTABLE)) * float(cost), StartPlan(
        False, size
    )


def _low_rank_row(rank: float) -> float:
    """Return the cost of one variable in one Newton step."""
    return 60 + rank * (rank / 25 + 4)
