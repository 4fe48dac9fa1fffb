"""The outer loop of SMO: working sets, shrinking, polishing, precision, restarts and stopping."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from smolab.solver.optimize import second_order, smo
from smolab.solver.optimize.dual import Dual, Solution, initial_state
from smolab.solver.optimize.gram import Gram, LocalGram, ShardLost
from smolab.solver.optimize.second_order import Pace
from smolab.solver.optimize.smo import State
from smolab.solver.threads import check_stopped, heartbeat, spans

ROUND_TARGET = 0.2
"""A round ends when the working set's own gap has fallen to this share of the whole gap."""
WIDE_TARGET = 0.01
"""The same for a round among all cached rows, when those include the worst violators."""
SHRUNK_TARGET = 0.1
"""The same for a shrunk problem, after which the examples left out are checked again."""
ROUNDING = 0.1
"""The share of `tol` that float32 may cost at the probes. Other rows see a few times as much."""
POLISH = 0.25
"""The share of `tol` that a fit goes on to where it can."""
ROUNDS_BETWEEN_REVIEWS, READS_BETWEEN_REVIEWS = 10, 2500
"""Shrinking and the rounding error are looked at after this many rounds, or kernel rows read."""
OVERSHOOT = 0.6
"""The most by which a step goes past its pair's optimum, as a share of the way there."""
LAST_CALL = 0.9
"""At this share of the default `max_iter`, a second-order start is tried whatever it costs."""
NEAR = 1000
"""A start within this many times `tol` is kept, in case the pairs end at a wider gap."""
RECOVERIES = 3
"""How often one fit makes new shards in place of lost ones."""


@dataclass(frozen=True)
class Settings:
    selection: str = "second_order"
    tol: float = 1e-3
    max_iter: int | None = None
    """In pairs. None stands for max(1e6, 100 n), where n examples take part."""
    shrinking: bool = True


def solve(
    gram: Gram,
    dual: Dual,
    settings: Settings,
    earlier: Sequence[Solution] = (),
    progress: Callable[[float], None] = lambda share: None,
) -> Solution:
    """Return the solution of `dual`, started from the `earlier` ones on `gram` if that helps.

    `progress` is told a share that never falls, a few times a second or more often.
    """
    started = time.perf_counter()
    state, dtype = initial_state(dual, earlier if gram.convex else ())
    usual = max(10**6, 100 * int(np.count_nonzero(dual.lower < dual.upper)))
    pace = Pace(gram, state, POLISH * settings.tol, LAST_CALL * usual)
    descent = _Descent(settings, settings.max_iter or usual, pace, progress)
    with heartbeat(lambda: progress(descent.share)):
        descent.run(gram, dual, state, stale=bool(state.beta.any()) and dtype is not gram.dtype)
    _snap(gram, state, settings.tol)
    least_gap = _resolution(gram, state.beta, settings.tol)
    seconds = time.perf_counter() - started
    return Solution.of(dual, state, descent.n_iter, settings.tol, least_gap, gram.dtype, seconds)


@dataclass
class _Descent:
    """Counts the pairs of one fit, through all of its attempts and shrunk problems."""

    settings: Settings
    max_iter: int
    pace: Pace
    progress: Callable[[float], None]
    n_iter: int = 0
    share: float = 0.0

    def run(self, gram: Gram, dual: Dual, state: State, stale: bool) -> None:
        """Make attempts until one is enough.

        Beta is kept here, and the gradient follows from it. So the descent goes on from where it
        was when the precision changes or a shard is lost.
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
        """Descend in the gram's present precision, and return whether that was enough.

        It goes on to a fraction of `tol` for as long as that is cheap: fits that stop right at
        `tol` from different starts can be too far apart to agree.
        """
        tol, max_iter = self.settings.tol, self.max_iter
        gram.begin(dual, state, stale)
        try:
            self._reach(gram, dual, state, tol, max_iter)
            cheap = min(2 * self.n_iter + len(state.beta), (self.n_iter + max_iter) // 2)
            self._reach(gram, dual, state, POLISH * tol, cheap)
            self._reach(gram, dual, state, tol, max_iter)  # The gap does not fall steadily.
        except FloatingPointError:
            return False
        gram.collect(state)
        return bool(np.isfinite(state.gradient).all()) and self._is_precise(gram, state)

    def _reach(self, gram: Gram, dual: Dual, state: State, tol: float, max_iter: int) -> None:
        """Descend, and go on from a second-order start each time that the descent crawls."""
        self._descend(gram, state, tol, max_iter)
        least, nearest = NEAR * self.settings.tol, None
        while (plan := self.pace.plan) and self.n_iter < max_iter:
            if gram.dtype is np.float32:
                gram.refine()
                gram.begin(dual, state, stale=True)
            gram.collect(state)
            second_order.improve(gram, state, plan, POLISH * self.settings.tol)
            self.pace.plan = None
            gram.begin(dual, state, stale=True)  # The KKT check then owes nothing to the start.
            if (gap := _gap(gram, state)) < least:
                least, nearest = gap, state.beta.copy()
            self._descend(gram, state, tol, max_iter)
        self.pace.plan = None
        # Where rounding keeps a start just short of `tol`, pairs can wander far from it.
        if nearest is not None and _gap(gram, state) > max(least, tol):
            state.beta[:] = nearest
            gram.begin(dual, state, stale=True)

    def _descend(self, gram: Gram, state: State, tol: float, max_iter: int) -> None:
        """Run rounds until the gap is under `tol`, or pairs, precision or pace fall short."""
        members = np.arange(0)
        rounds = reads = reviewed = 0
        while self.n_iter < max_iter and not self.pace.plan:
            check_stopped()
            gap, tops, bottoms = smo.extremes(state.take(gram.known))
            if not tol <= gap < math.inf:
                return
            rounds += 1
            review = rounds == ROUNDS_BETWEEN_REVIEWS or reads - reviewed > READS_BETWEEN_REVIEWS
            if review:
                rounds, reviewed = 0, reads
            if not isinstance(gram, LocalGram):  # A round is a trip: long, and not to be wasted.
                self._report(gap)
                if review and not self._is_precise(gram, state):
                    raise FloatingPointError
            elif review:
                if gram.whole:
                    self._report(gap)
                if not self._is_precise(gram, state):
                    return
                active, n = _unsettled(state, tops, bottoms), len(state.beta)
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
        is_wide = isinstance(gram, LocalGram) and in_place and gram.rows.held[members].all()
        # A little under `tol`, lest rounding end the round before its first pair.
        target = max(0.9 * tol, (WIDE_TARGET if is_wide else ROUND_TARGET) * gap)
        block = gram.block(np.sort(members))
        by_gain = self.settings.selection == "second_order"
        most = min(gram.pairs_in_a_round, max_iter - self.n_iter)
        stride = _stride(state, self.n_iter)
        pairs, change = smo.optimise_pairs(state, *block, by_gain, stride, target, most)
        self.n_iter += pairs
        gram.update(state, block, change)
        moved = int(np.count_nonzero(change))
        self.pace.note(state, gap, self.n_iter, pairs, len(block.members), moved)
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
        self.share = max(self.share, _share_done(gap, self.settings.tol))
        self.progress(self.share)

    def _is_precise(self, gram: Gram, state: State) -> bool:
        return gram.error(state.beta) <= ROUNDING * self.settings.tol


def _stride(state: State, n_iter: int) -> float:
    """Return the factor for a round's steps, as in successive over-relaxation (Young 1954).

    Any factor under 2 descends. The more often the free variables need a turn, the more one above
    1 saves; where a turn or two settles them, it costs.
    """
    free = np.count_nonzero(state.free)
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


def _unsettled(state: State, tops: np.ndarray, bottoms: np.ndarray) -> np.ndarray:
    """Return the examples that are free, or that could be part of a violating pair."""
    beta, gradient, lower, upper, group = state
    return np.flatnonzero(
        (beta < upper) & (gradient >= bottoms[group]) | (beta > lower) & (gradient <= tops[group])
    )


def _snap(gram: Gram, state: State, tol: float) -> None:
    """Put variables that rounding has left a hair from a bound right at it, where no score minds.

    One of them could else set the bias alone.
    """
    beta, _, lower, upper, _ = state
    bound = np.where(beta - lower < upper - beta, lower, upper)
    distance = np.abs(beta - bound)
    hair = np.minimum(1e-13 * np.abs(beta).sum(), 1e-6 * (upper - lower))
    near = np.flatnonzero((distance > 0) & (distance < hair))
    for span in spans(len(near), gram.working_set_size):
        examples, index = np.unique(gram.index[near[span]], return_inverse=True)
        size = 1 + np.abs(gram.values(examples).diagonal()[index])  # 1 for any offset
        harmless = near[span][distance[near[span]] * size < 1e-3 * tol]
        beta[harmless] = bound[harmless]


def _resolution(gram: Gram, beta: np.ndarray, tol: float) -> float:
    """Return about the least gap that float64 can show, where beta is large enough to matter.

    Huge multipliers that cancel, as on one row with two labels, drown the others in rounding.
    """
    rounding = np.finfo(float).eps * np.abs(beta)
    if rounding.max() < 1e-6 * tol:
        return 0.0
    some = np.union1d(np.argsort(rounding)[-8:], np.arange(0, len(beta), 1 + len(beta) // 16))
    examples, index = np.unique(gram.index[some], return_inverse=True)
    return float(np.median(np.abs(gram.values(examples)) @ np.bincount(index, rounding[some])))


def _share_done(gap: float, tol: float) -> float:
    """Return how far the gap has come on its way from 2 to `tol`, on a log scale."""
    return min(1, max(0, math.log(2 / gap) / math.log1p(2 / tol)))
