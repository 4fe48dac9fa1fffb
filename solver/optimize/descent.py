"""The outer loop of SMO: working sets, shrinking, polishing, precision, restarts and stopping."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from smolab.solver.optimize import second_order, smo
from smolab.solver.optimize.dual import Dual, Solution, initial_state
from smolab.solver.optimize.gram import Gram, LocalGram, ShardLost
from smolab.solver.optimize.second_order import StallDetector
from smolab.solver.optimize.smo import State
from smolab.solver.threads import check_stopped, heartbeat, spans

ROUND_TARGET = 0.2
"""A round ends when the working set's own gap has fallen to this share of the whole gap."""
WIDE_TARGET = 0.01
"""The same for a round among all cached rows, when those include the worst violators."""
SHRUNK_TARGET = 0.1
"""The same for a shrunk problem, after which the examples left out are checked again."""
ROUNDING = 0.1
"""The share of `tol` allowed for float32 error at the probes. Other rows see a few times more."""
HALF_ULP: dict[type, float] = {np.float32: 2.0**-25, np.float64: 0.0}
"""The rounding of one kernel value near 1, where a higher precision is left to switch to."""
POLISH = 0.25
"""A converged fit continues to this share of `tol`, if that is cheap."""
ROUNDS_BETWEEN_CHECKS, READS_BETWEEN_CHECKS = 10, 2500
"""Shrinking and the rounding error are checked after this many rounds, or kernel rows read."""
OVERSHOOT = 0.6
"""The most by which a step passes its pair's optimum, as a share of the exact step."""
FORCE_START = 0.9
"""At this share of the default `max_iter`, a second-order start is tried whatever it costs."""
KEEP_START = 1000
"""A second-order start within this many times `tol` is saved, in case SMO ends at a wider gap."""
RECOVERIES = 3
"""How many times one fit replaces lost shards."""


@dataclass(frozen=True)
class Settings:
    selection: str = "second_order"
    tol: float = 1e-3
    max_iter: int | None = None
    """In pairs. None means max(1e6, 100 n), for n examples with non-zero bounds."""
    shrinking: bool = True


def solve(
    gram: Gram,
    dual: Dual,
    settings: Settings,
    earlier: Sequence[Solution] = (),
    progress: Callable[[float], None] = lambda share: None,
) -> Solution:
    """Solve `dual`, with a warm start from the `earlier` solutions on `gram` if that helps.

    `progress` gets a non-decreasing fraction, at least a few times a second.
    """
    started = time.perf_counter()
    state, dtype = initial_state(dual, earlier if gram.convex else ())
    default_max_iter = max(10**6, 100 * int(np.count_nonzero(dual.lower < dual.upper)))
    stalls = StallDetector(gram, state, POLISH * settings.tol, FORCE_START * default_max_iter)
    descent = _Descent(settings, settings.max_iter or default_max_iter, stalls, progress)
    with heartbeat(lambda: progress(descent.share)):
        descent.run(gram, dual, state, stale=bool(state.beta.any()) and dtype is not gram.dtype)
    _snap_to_bounds(gram, state, settings.tol)
    least_gap = _smallest_gap(gram, state.beta, settings.tol)
    seconds = time.perf_counter() - started
    return Solution.of(dual, state, descent.n_iter, settings.tol, least_gap, gram.dtype, seconds)


@dataclass
class _Descent:
    """The state of one fit across its restarts and shrunk problems."""

    settings: Settings
    max_iter: int
    stalls: StallDetector
    progress: Callable[[float], None]
    n_iter: int = 0
    share: float = 0.0

    def run(self, gram: Gram, dual: Dual, state: State, stale: bool) -> None:
        """Run to the end, restarting in float64 or on new shards when needed.

        Beta is kept in this process and determines the gradient, so a restart loses no progress.
        """
        losses = 0
        while True:
            try:
                if self._attempt(gram, dual, state, stale):
                    return
                if gram.dtype is np.float64:
                    raise ValueError(
                        "The kernel overflows on this data. Scale the features, or lower C, gamma "
                        "or the degree."
                    )
                gram.refine()
            except ShardLost as loss:
                losses += 1
                if losses > RECOVERIES:
                    raise ShardLost(
                        f"The fit lost a shard {losses} times. {loss}\n"
                        "If memory ran out, make the kernel cache smaller, or add workers."
                    ) from None
            stale = True

    def _attempt(self, gram: Gram, dual: Dual, state: State, stale: bool) -> bool:
        """Descend in the matrix's current precision, and return whether that was accurate enough.

        It continues to a fraction of `tol` while that is cheap, because fits that stop right at
        `tol` from different starts can differ noticeably.
        """
        tol, max_iter = self.settings.tol, self.max_iter
        gram.begin(dual, state, stale)
        try:
            self._converge(gram, dual, state, tol, max_iter)
            cheap = min(2 * self.n_iter + len(state.beta), (self.n_iter + max_iter) // 2)
            self._converge(gram, dual, state, POLISH * tol, cheap)
            self._converge(gram, dual, state, tol, max_iter)  # Polishing can widen the gap again.
        except FloatingPointError:
            return False
        gram.collect(state)
        return bool(np.isfinite(state.gradient).all()) and self._is_precise(gram, state)

    def _converge(self, gram: Gram, dual: Dual, state: State, tol: float, max_iter: int) -> None:
        """Descend, and continue from a second-order start whenever SMO stalls."""
        self._descend(gram, state, tol, max_iter)
        least, nearest = KEEP_START * self.settings.tol, None
        while (plan := self.stalls.plan) and self.n_iter < max_iter:
            if gram.dtype is np.float32:
                gram.refine()
                gram.begin(dual, state, stale=True)
            gram.collect(state)
            second_order.improve(gram, state, plan, POLISH * self.settings.tol)
            self.stalls.plan = None
            gram.begin(dual, state, stale=True)  # Recompute the gradient from scratch.
            if (gap := _gap(gram, state)) < least:
                least, nearest = gap, state.beta.copy()
            self._descend(gram, state, tol, max_iter)
        self.stalls.plan = None
        # Where rounding keeps a start just short of `tol`, pairs can wander far from it.
        if nearest is not None and _gap(gram, state) > max(least, tol):
            state.beta[:] = nearest
            gram.begin(dual, state, stale=True)

    def _descend(self, gram: Gram, state: State, tol: float, max_iter: int) -> None:
        """Run rounds until the gap is under `tol`, pairs or precision run out, or SMO stalls."""
        members = np.arange(0)
        rounds = reads = checked_at = 0
        while self.n_iter < max_iter and not self.stalls.plan:
            check_stopped()
            gap, tops, bottoms = smo.extremes(state.take(gram.known))
            if not tol <= gap < math.inf:
                return
            rounds += 1
            check_due = rounds == ROUNDS_BETWEEN_CHECKS or reads - checked_at > READS_BETWEEN_CHECKS
            if check_due:
                rounds, checked_at = 0, reads
            if not isinstance(gram, LocalGram):  # Round trips are slow, so report after each.
                self._report(gap)
                if check_due and not self._is_precise(gram, state):
                    raise FloatingPointError
            elif check_due:
                if gram.whole:
                    self._report(gap)
                if not self._is_precise(gram, state):
                    return
                active, n = smo.active_set(state), len(state.beta)
                # Copying short rows pays only once the same rows are used again and again.
                pays = n > gram.working_set_size and len(active) < min(n / 2, reads / 3)
                if pays and self.settings.shrinking:
                    self._shrink(gram, state, active, max(tol, SHRUNK_TARGET * gap), max_iter)
                    continue
            members = _working_set(gram, state, tops, bottoms, members)
            read = self._optimise(gram, state, members, gap, tol, max_iter)
            if not read:  # `tol` is out of reach.
                return
            reads += read

    def _optimise(
        self, gram: Gram, state: State, members: np.ndarray, gap: float, tol: float, max_iter: int
    ) -> int:
        """Optimise pairs for one round. Return how many whole rows that read: 0 if none moved."""
        in_place = isinstance(gram, LocalGram) and gram.in_place
        is_wide = isinstance(gram, LocalGram) and (
            len(members) == len(state.beta) or (in_place and gram.rows.holds(members))
        )
        # Slightly under `tol`, or rounding could end the round before its first pair.
        target = max(0.9 * tol, (WIDE_TARGET if is_wide else ROUND_TARGET) * gap)
        block = gram.block(np.sort(members))
        if isinstance(gram, LocalGram) and in_place and self.settings.shrinking:
            # Where few of the cached variables can move, short copies of their rows are faster.
            active = smo.active_set(state)
            active = active[gram.rows.slot_of[active] >= 0]
            block = gram.among(active) if len(active) < len(state.beta) / 2 else block
        by_gain = self.settings.selection == "second_order"
        most = min(gram.pairs_in_a_round, max_iter - self.n_iter)
        relaxation = _relaxation(state, self.n_iter)
        pairs, change = smo.optimise_pairs(state, *block, by_gain, relaxation, target, most)
        self.n_iter += pairs
        gram.update(state, block, change)
        moved = int(np.count_nonzero(change))
        self.stalls.record(state, gap, self.n_iter, pairs, len(block.members), moved)
        return moved + 2 * pairs if in_place and moved else moved

    def _shrink(
        self, gram: LocalGram, state: State, active: np.ndarray, tol: float, max_iter: int
    ) -> None:
        """Descend on the active examples alone, with short rows, and then update all the others."""
        shrunk = state.take(active)
        self._descend(gram.shrunk(active), shrunk, tol, max_iter)
        change = shrunk.beta - state.beta[active]
        state.beta[active] = shrunk.beta
        gram.apply(state, active, change)

    def _report(self, gap: float) -> None:
        self.share = max(self.share, _fraction_done(gap, self.settings.tol))
        self.progress(self.share)

    def _is_precise(self, gram: Gram, state: State) -> bool:
        """A narrow kernel keeps its error near the largest multiplier, where no probe need lie."""
        local = HALF_ULP[gram.dtype] * np.abs(state.beta).max()
        return max(gram.error(state.beta), local) <= ROUNDING * self.settings.tol


def _relaxation(state: State, n_iter: int) -> float:
    """Return the factor for a round's steps, as in successive over-relaxation (Young 1954).

    Any factor under 2 descends. One above 1 helps when free variables need many updates each, and
    hurts when they need only one or two.
    """
    free = smo.count_free(state)
    return 1 + OVERSHOOT * min(1, (n_iter + 1000) / (6 * free)) if free else 1.0


def _gap(gram: Gram, state: State) -> float:
    return smo.extremes(state.take(gram.known))[0]


def _working_set(
    gram: Gram, state: State, tops: np.ndarray, bottoms: np.ndarray, previous: np.ndarray
) -> np.ndarray:
    """Return the next round's examples, out of those whose gradient is known."""
    known, size = gram.known, gram.working_set_size
    if len(known) <= size:
        return known
    fresh = size // 2 if len(previous) else size
    if len(known) == len(state.beta):
        return smo.choose_working_set(state, tops, bottoms, previous, size, fresh, True)
    places = np.searchsorted(known, previous)
    chosen = smo.choose_working_set(state.take(known), tops, bottoms, places, size, fresh, True)
    return known[chosen]


def _snap_to_bounds(gram: Gram, state: State, tol: float) -> None:
    """Move variables within rounding error of a bound onto it, where no score is affected.

    Otherwise one of them would count as free, and could determine the bias alone.
    """
    beta, _, lower, upper, _ = state
    distance, rounding = np.minimum(beta - lower, upper - beta), 1e-13 * np.abs(beta).sum()
    if not len(near := np.flatnonzero((distance != 0) & (distance < rounding))):
        return
    bound, distance = np.where(beta - lower < upper - beta, lower, upper), np.abs(distance)
    near = near[distance[near] < np.minimum(rounding, 1e-6 * (upper - lower)[near])]
    for span in spans(len(near), gram.working_set_size):
        examples, index = np.unique(gram.index[near[span]], return_inverse=True)
        size = 1 + np.abs(gram.values(examples).diagonal()[index])  # 1 for any offset
        harmless = near[span][distance[near[span]] * size < 1e-3 * tol]
        beta[harmless] = bound[harmless]


def _smallest_gap(gram: Gram, beta: np.ndarray, tol: float) -> float:
    """Estimate the smallest gap that float64 can resolve, or return 0 if beta is small.

    Huge multipliers that cancel, as for one row with both labels, hide the others in rounding.
    """
    rounding = np.finfo(float).eps * np.abs(beta)
    if rounding.max() < 1e-6 * tol:
        return 0.0
    some = np.union1d(np.argsort(rounding)[-8:], np.arange(0, len(beta), 1 + len(beta) // 16))
    examples, index = np.unique(gram.index[some], return_inverse=True)
    return float(np.median(np.abs(gram.values(examples)) @ np.bincount(index, rounding[some])))


def _fraction_done(gap: float, tol: float) -> float:
    """Return how far the gap has fallen from 2 toward `tol`, on a log scale."""
    return min(1, max(0, math.log(2 / gap) / math.log1p(2 / tol)))
