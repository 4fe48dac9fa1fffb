"""Tells when SMO crawls: when what it still needs would cost more than a second-order start.

Costs are nanoseconds of a typical core, reckoned from counts. No clock is read, so a fit takes the
same course every time.
"""

import math
from bisect import bisect

import numpy as np
from scipy import sparse

from smolab.solver import second_order
from smolab.solver.gram import Gram
from smolab.solver.second_order import LARGEST, Plan
from smolab.solver.smo import State
from smolab.solver.vectors import Matrix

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
                self._rank = second_order.rank(gram, state, self._tol)
            options.append(_by_values(state, free, self._rank))
        return min(options)


def _by_features(state: State, X: Matrix) -> tuple[float, Plan]:
    plan, columns = Plan(True, second_order.size_by_features(state)), X.shape[1]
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
    size = second_order.size_by_values(free, min(2 * support, 1000) if rank < math.inf else 0)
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
