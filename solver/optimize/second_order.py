"""A second-order start for SMO, when it crawls.

Where the kernel is of nearly low rank and the box is wide, the way to the optimum is a long, flat
valley, which pairs cross in tiny steps. An interior-point method then solves the problem among the
variables that matter, in a few rounds. It only proposes a beta, and SMO goes on from there.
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
"""After this many rounds that fail to solve their own part, float64 is taken to fall short."""
OVERRUN = 100
"""Later rounds of full rank may together cost this many times as much as the first."""
PROBE = 160
"""The rank of a kernel is judged on up to this many variables."""


class Plan(NamedTuple):
    """Where the rounds get the kernel from, and how many examples the first takes."""

    from_features: bool
    size: int


def improve(gram: Gram, state: State, plan: Plan, tol: float) -> None:
    """Bring `state.beta` toward a KKT gap of `tol`, for as long as rounds gain anything.

    The whole gradient must be known, in float64, and is kept so.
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
            size, kept = size_by_features(state, 2 * size), members
            continue
        free = _count_examples(gram, state.free)
        if low_rank:
            size, kept = min(2 * size, LARGEST), members if 2 * size <= LARGEST else np.arange(0)
        else:
            size, kept = min(int(size_by_values(free) * 1.2**done), LARGEST), np.arange(0)
            effort += min(size, gram.index.max() + 1) ** 3
        if size <= free or effort > OVERRUN * plan.size**3:
            return


def _round(
    gram: Gram, state: State, members: np.ndarray, plan: Plan, tol: float
) -> tuple[bool, bool]:
    """Solve among the members. Return whether their gap has halved, and whether rank was low."""
    part = _boxed(state, members)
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


def size_by_features(state: State, least: int = 0) -> int:
    """Return room for thrice the support vectors, or for everything if that is not much more."""
    size = max(least, 2000, 3 * int(np.count_nonzero(state.beta)))
    return size if 3 * size < np.count_nonzero(state.lower < state.upper) else len(state.beta) + 1


def size_by_values(free: int, least: int = 0) -> int:
    """Return room for the free variables and a good part more, within the limit."""
    return min(LARGEST, max(least, free + max(free // 2, 128)))


def rank(gram: Gram, state: State, tol: float) -> float:
    """Return the kernel's rank among some support vectors: infinite if it is not low."""
    support = np.flatnonzero(state.beta)
    members = support[:: 1 + len(support) // PROBE]
    return _hessian(gram, members, _boxed(state, members), Plan(False, PROBE), tol).rank


def _hessian(
    gram: Gram, members: np.ndarray, part: State, plan: Plan, tol: float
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
    return interior_point.Repeated(matrix, index)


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


def _boxed(state: State, members: np.ndarray) -> State:
    """Return a copy of the members' state, with far bounds in place of infinite ones."""
    beta, gradient, lower, upper, group = (values[members] for values in state)
    far = 1e3 * np.abs(state.beta).max()
    lower, upper = np.nan_to_num([lower, upper], posinf=far, neginf=-far)
    return State(beta, gradient, lower, upper, group)


FIRST_PAIRS = 2500
"""The pairs that SMO always has to itself."""
AHEAD = 8
"""What SMO still needs is put at no more than this many times what it has spent."""
CAUTION = 3
"""A start from kernel values must seem this many times as cheap: its rounds are hard to foresee."""


class Pace:
    """Follows a descent toward `tol`. From `last_call` pairs on, a start is worth any cost."""

    def __init__(self, gram: Gram, state: State, tol: float, last_call: float) -> None:
        self._gram, self._state, self._tol, self._last_call = gram, state, tol, last_call
        self._spent, self._gaps = [0.0], [math.inf]
        self._next_look = 0.0
        self._rank: float | None = None
        self.plan: Plan | None = None
        """Set when SMO crawls."""

    def note(
        self, part: State, gap: float, n_iter: int, pairs: int, members: int, moved: int
    ) -> None:
        """Count a round on `part`, which is the whole problem or a shrunk one."""
        row = 500 + len(part.beta) * (0.3 if self._gram.dtype is np.float32 else 0.6)
        pair = max(400, 0.7 * members)
        self._spent.append(spent := self._spent[-1] + 1e5 + pairs * pair + moved * row)
        self._gaps.append(gap)
        if not self._gram.convex or n_iter < FIRST_PAIRS:
            return
        if n_iter >= self._last_call:
            self._last_call = left = math.inf
        elif spent >= self._next_look:
            left = self._left()
        else:
            return
        cost, plan = self._cheapest(int(np.count_nonzero(part.free)), left)
        self._next_look = 1.25 * spent
        if cost < left:  # Should this start fail, SMO has a long turn before the next.
            self.plan, self._next_look = plan, AHEAD * (spent + cost)

    def _left(self) -> float:
        """Return what SMO still needs, if the gap falls as in the last half of what it spent."""
        spent = self._spent[-1]
        half = bisect(self._spent, spent / 2) + 1
        then, now = min(self._gaps[:half][-8:]), min(self._gaps[-8:])  # It falls by fits.
        halves = math.log(now / self._tol) / math.log(then / now) if now < then else math.inf
        return spent * min(halves / 2, AHEAD)

    def _cheapest(self, free: int, left: float) -> tuple[float, Plan]:
        gram, state = self._gram, self._state
        options = [_by_values(state, free, math.inf)]
        if gram.features is not None:
            options.append(_by_features(state, gram.features))
        elif _by_values(state, free, 0)[0] < left:
            if self._rank is None:
                self._rank = rank(gram, state, self._tol)
            options.append(_by_values(state, free, self._rank))
        return min(options)


def _by_features(state: State, X: Matrix) -> tuple[float, Plan]:
    plan, columns = Plan(True, size_by_features(state)), X.shape[1]
    if columns > LARGEST:
        return math.inf, plan
    row = _low_rank_row(columns)
    if sparse.issparse(X):
        row = min(row, 60 + X.nnz / X.shape[0] * (X.nnz / X.shape[0] + 10))
    taking_part = np.count_nonzero(state.lower < state.upper)
    rounds, size = (3, plan.size) if plan.size < taking_part else (1, taking_part)
    return rounds * 25 * (1.5e5 + size * row + columns**3 / 75), plan


def _by_values(state: State, free: int, rank: float) -> tuple[float, Plan]:
    support = int(np.count_nonzero(state.beta))
    size = size_by_values(free, min(2 * support, 1000) if rank < math.inf else 0)
    if size <= free:
        return math.inf, Plan(False, size)
    step = 1.5e5 + size * min(_low_rank_row(rank), size * (size / 75 + 4))
    setup = size**2 * (10 + min(rank, size) / 50)
    rounds = 1.5 + support / size
    cost = rounds * (setup + 14 * step) + 3 * support * len(state.beta)
    return CAUTION * float(cost), Plan(False, size)


def _low_rank_row(rank: float) -> float:
    """Return the cost of one variable in one Newton step."""
    return 60 + rank * (rank / 25 + 4)
