"""The outer loop of SMO: working sets, shrinking, precision and stopping."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from smolab.solver import smo
from smolab.solver.cache import RowCache
from smolab.solver.gram import SPARE, Gram
from smolab.solver.smo import State
from smolab.solver.solution import Solution, warm_start
from smolab.solver.threads import Team, check_stopped, spans

WORKING_SET = 256
PAIRS_IN_A_ROUND = 10 * WORKING_SET
ROUND_TARGET = 0.2
"""A round ends when the working set's own gap has fallen to this share of the whole gap."""
SHRUNK_TARGET = 0.1
"""The same for a shrunk problem, after which the examples left out are checked again."""
ROUNDING = 0.1
"""The share of `tol` that float32 may cost at the probes. Other rows see a few times as much."""
POLISH = 0.25
"""The share of `tol` that a fit goes on to where it can."""
ROUNDS_BETWEEN_REVIEWS = 10
"""How often shrinking and the rounding error are looked at."""


@dataclass(frozen=True)
class Settings:
    selection: str = "second_order"
    tol: float = 1e-3
    max_iter: int | None = None
    """In pairs. None stands for max(1e6, 100 n)."""

    def pairs(self, bounds: np.ndarray) -> int:
        """The most pairs that a fit with these bounds may optimise."""
        return self.max_iter or max(10**6, 100 * int(np.count_nonzero(bounds)))


def solve(
    gram: Gram,
    y: np.ndarray,
    bounds: np.ndarray,
    settings: Settings,
    earlier: Sequence[Solution] = (),
    progress: Callable[[float], None] = lambda share: None,
) -> Solution:
    """Solve the dual for labels `y` of -1.0 or 1.0, with 0 <= alpha <= `bounds`.

    An example whose bound is 0 takes no part, and is scored all the same. `earlier` holds
    solutions for the same `gram` and `y` to start from.
    """
    start = time.perf_counter()
    beta, gradient, dtype = warm_start(y, bounds, earlier if gram.convex else ())
    state = State(beta, gradient, np.minimum(y * bounds, 0), np.maximum(y * bounds, 0))
    descent = _Descent(gram.team, settings.selection == "second_order", settings.pairs(bounds))

    def too_coarse() -> bool:
        return gram.error(beta) > ROUNDING * settings.tol

    def review(gap: float) -> bool:
        progress(share_done(gap, settings.tol))
        return not too_coarse()

    while True:
        if dtype not in (None, gram.dtype):
            gradient[:] = y
            descent.apply(gram.rows, state, np.arange(len(y)), beta)
        dtype = gram.dtype
        descent.finish(gram.rows, SPARE * gram.budget, state, settings.tol, review)
        if not too_coarse():
            break
        gram.refine()
    if not np.isfinite(gradient).all():
        raise ValueError("The kernel overflows on this data. Scale the features, or lower C.")
    return Solution.of(state, y, descent.n_iter, settings.tol, dtype, time.perf_counter() - start)


def share_done(gap: float, tol: float) -> float:
    """How far the gap has come on its way from 2 to `tol`, on a log scale."""
    return min(1, max(0, math.log(2 / gap) / math.log1p(2 / tol)))


@dataclass
class _Descent:
    """Counts the pairs of one fit, through all of its shrunk problems."""

    team: Team
    second_order: bool
    max_iter: int
    n_iter: int = 0

    def finish(
        self,
        rows: RowCache,
        spare: float,
        state: State,
        tol: float,
        review: Callable[[float], bool],
    ) -> None:
        """Reach `tol`, and go on to a fraction of it for as long as that is cheap.

        Fits that stop right at `tol` from different starts can be too far apart to agree.
        """
        self.run(rows, spare, state, tol, review)
        most = self.max_iter
        self.max_iter = min(2 * self.n_iter + len(state.beta), (self.n_iter + most) // 2)
        self.run(rows, spare, state, POLISH * tol, review)
        self.max_iter = most
        self.run(rows, spare, state, tol, review)  # the gap does not fall steadily

    def run(
        self,
        rows: RowCache,
        spare: float,
        state: State,
        tol: float,
        review: Callable[[float], bool] = lambda gap: True,
    ) -> None:
        """Descend until the gap is under `tol`, the pairs run out, or `review(gap)` says stop."""
        n = len(state.beta)
        size = min(WORKING_SET, rows.capacity)
        members = np.arange(n if n <= size else 0)
        rounds = updates = 0
        while self.n_iter < self.max_iter:
            check_stopped()
            top, bottom = smo.extremes(state)
            gap = top - bottom
            if not tol <= gap < math.inf:
                return
            rounds += 1
            if rounds % ROUNDS_BETWEEN_REVIEWS == 0:
                if not review(gap):
                    return
                active = _unsettled(state, top, bottom)
                # Copying short rows pays only once the same rows are being used again and again.
                if n > size and len(active) < min(n / 2, updates / 3):
                    self._run_shrunk(rows, spare, state, active, max(tol, SHRUNK_TARGET * gap))
                    continue
            if n > size:
                members = smo.choose_working_set(state, top, bottom, members, size)
            moved = self._optimise(rows, state, members, max(tol, ROUND_TARGET * gap))
            if not moved:
                return
            updates += moved

    def apply(self, rows: RowCache, state: State, members: np.ndarray, change: np.ndarray) -> None:
        """Bring the gradient up to date with a change in the members' beta."""
        moved = change.nonzero()[0]
        for span, slots in rows.batches(members[moved]):
            self._subtract(rows, state, slots, change[moved[span]])

    def _optimise(self, rows: RowCache, state: State, members: np.ndarray, target: float) -> int:
        """One round on a working set. Returns how many moved: none, if `tol` is out of reach."""
        slots = rows.fetch(members)
        pairs = min(PAIRS_IN_A_ROUND, self.max_iter - self.n_iter)
        pairs, change = smo.optimise_pairs(
            state, members, rows.store, slots, self.second_order, target, pairs
        )
        self.n_iter += pairs
        moved = change.nonzero()[0]
        self._subtract(rows, state, slots[moved], change[moved])
        return len(moved)

    def _subtract(
        self, rows: RowCache, state: State, slots: np.ndarray, change: np.ndarray
    ) -> None:
        def subtract(span: slice) -> None:
            smo.subtract_rows(state.gradient, rows.store, slots, change, span.start, span.stop)

        n = len(state.beta)
        team = self.team.for_work(0.2 * n * len(slots))
        team.map(subtract, spans(n, n, team.size))

    def _run_shrunk(
        self, rows: RowCache, spare: float, state: State, active: np.ndarray, tol: float
    ) -> None:
        """Descend on the active examples alone, with short rows, and then update all the others."""

        def fill(indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
            for span, sources in rows.batches(active[indices]):
                smo.gather_rows(rows.store, sources, active, store, slots[span])

        shrunk = State(*(values[active] for values in state))
        short_rows = RowCache(len(active), rows.store.dtype.type, (1 - SPARE) * spare, fill)
        self.run(short_rows, SPARE * spare, shrunk, tol)
        change = shrunk.beta - state.beta[active]
        state.beta[active] = shrunk.beta
        self.apply(rows, state, active, change)


def _unsettled(state: State, top: float, bottom: float) -> np.ndarray:
    """The examples that are free, or that could be part of a violating pair."""
    beta, gradient, lower, upper = state
    return np.flatnonzero(
        (beta < upper) & (gradient >= bottom) | (beta > lower) & (gradient <= top)
    )
