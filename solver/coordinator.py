"""The outer loop of SMO over shards: one round trip for each working set."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

import numpy as np

from smolab.solver import smo
from smolab.solver.gram import overflow
from smolab.solver.path import Path
from smolab.solver.sharded_gram import ShardedGram, ShardLost
from smolab.solver.smo import State
from smolab.solver.solution import Solution, warm_start
from smolab.solver.solve import (
    POLISH,
    ROUND_TARGET,
    ROUNDING,
    ROUNDS_BETWEEN_REVIEWS,
    Settings,
    share_done,
)
from smolab.solver.threads import spans

WORKING_SET = 1024
"""The most that `smo` takes, since it is the number of rounds that costs."""
PAIRS_IN_A_ROUND = 10 * WORKING_SET
PROPOSED = WORKING_SET // 4
"""From each side, by each shard: all the new members of a working set may be in one shard."""
RECOVERIES = 3
"""How often one fit makes new shards in place of lost ones."""


class ShardedPath(Path):
    """A path whose `gram` is a `ShardedGram`."""

    def _fit(self, bounds: np.ndarray, progress: Callable[[float], None]) -> Solution:
        gram, y, start = self.gram, self._y, time.perf_counter()
        beta, gradient, dtype = warm_start(y, bounds, self._earlier if gram.kernel.convex else ())
        state = State(beta, gradient, np.minimum(y * bounds, 0), np.maximum(y * bounds, 0))
        descent = _Descent(gram, y, state, self.settings, self.settings.pairs(bounds), progress)
        descent.finish(stale=dtype not in (None, gram.dtype))
        seconds = time.perf_counter() - start
        return Solution.of(state, y, descent.n_iter, self.settings.tol, gram.dtype, seconds)


@dataclass
class _Descent:
    """Beta is kept here, and all that a shard holds follows from it. So no loss is final."""

    gram: ShardedGram
    y: np.ndarray
    state: State
    settings: Settings
    max_iter: int
    progress: Callable[[float], None]
    n_iter: int = 0
    polish_until: int | None = None

    def finish(self, stale: bool) -> None:
        """`stale` says that the gradient must be computed anew from beta."""
        losses = 0
        while True:
            try:
                if self._attempt(stale):
                    return
                if self.gram.dtype is np.float64:
                    raise overflow(self.gram.kernel)
                self.gram.refine()
            except ShardLost as loss:
                self.gram.dismiss()
                if (losses := losses + 1) > RECOVERIES:
                    raise ShardLost(
                        f"The fit lost a shard {losses} times. {loss}\n"
                        "If memory ran out, make the kernel cache smaller, or add workers."
                    ) from None
            stale = True

    def _attempt(self, stale: bool) -> bool:
        """Descend on one set of shards. False if their precision is not enough."""
        gram, state = self.gram, self.state
        if stale:
            state.gradient[:] = self.y
        gram.begin(state)
        if stale:
            support = state.beta.nonzero()[0]
            for span in spans(len(support), WORKING_SET):
                gram.exchange(state, support[span], state.beta[support[span]], 1)
        if not self._rounds():
            return False
        gram.collect(state)
        return bool(np.isfinite(state.gradient).all()) and self._exact_enough()

    def _rounds(self) -> bool:
        gram, state = self.gram, self.state
        members, change = np.arange(0), np.zeros(0)
        for rounds in count(1):
            known = gram.exchange(state, members, change, PROPOSED)
            candidates = State(*(values[known] for values in state))
            top, bottom = smo.extremes(candidates)
            gap = top - bottom
            aim, most = self._aim(gap)
            if not aim <= gap < math.inf or self.n_iter >= most:
                break
            self.progress(share_done(gap, self.settings.tol))
            if rounds % ROUNDS_BETWEEN_REVIEWS == 0 and not self._exact_enough():
                return False
            previous = np.searchsorted(known, members)
            members = known[smo.choose_working_set(candidates, top, bottom, previous, WORKING_SET)]
            if not np.isfinite(block := gram.block(members)).all():
                return False
            change = self._optimise(members, block, max(aim, ROUND_TARGET * gap), most)
            if not change.any():
                break
        return True

    def _aim(self, gap: float) -> tuple[float, int]:
        """The gap to reach, and the pair at which to give that up. It polishes as `solve` does."""
        tol, done = self.settings.tol, self.n_iter
        if gap < tol and self.polish_until is None:
            self.polish_until = min(2 * done + len(self.y), (done + self.max_iter) // 2)
        if self.polish_until is not None and done < self.polish_until:
            return POLISH * tol, self.polish_until
        return tol, self.max_iter

    def _optimise(
        self, members: np.ndarray, block: np.ndarray, target: float, most: int
    ) -> np.ndarray:
        """Solve the working set's own problem, and give each member's change."""
        own, places = State(*(values[members] for values in self.state)), np.arange(len(members))
        second_order = self.settings.selection == "second_order"
        pairs = min(PAIRS_IN_A_ROUND, most - self.n_iter)
        pairs, change = smo.optimise_pairs(own, places, block, places, second_order, target, pairs)
        self.state.beta[members] = own.beta
        self.n_iter += pairs
        return change

    def _exact_enough(self) -> bool:
        return self.gram.error(self.state, self.y) <= ROUNDING * self.settings.tol
