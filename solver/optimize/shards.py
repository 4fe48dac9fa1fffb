"""A Gram matrix whose columns are spread over workers, with one round trip per working set."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import methodcaller
from typing import Any, NamedTuple

import numpy as np

from smolab.solver.kernels import Kernel, Matrix, Tile
from smolab.solver.kernels.examples import Examples
from smolab.solver.kernels.expansion import Expansion
from smolab.solver.kernels.matrices import write_rows
from smolab.solver.optimize.dual import Dual
from smolab.solver.optimize.gram import PROBES, RowCache, ShardLost, choose_probes
from smolab.solver.optimize.smo import Block, State, worst_of_each_side
from smolab.solver.threads import Threads, spans, thread_pool

WORKING_SET = 1024
"""Large, because the number of round trips dominates the time."""
PROPOSED = WORKING_SET // 4
"""Per side and shard. All new members of a working set may come from one shard."""

Call = Callable[[Sequence[Callable[[Any], Any]]], list[Any]]
"""Applies the k-th message to the k-th object in one round trip, and returns the results."""
Start = Callable[[Sequence[Callable[[int], object]]], Call]
"""Builds each object on a worker, given its thread count. They live as long as the `Call`.

Both raise ConnectionError when a worker is lost.
"""


class Move(NamedTuple):
    """The examples whose beta changed in a round, as indices into the whole problem.

    Those whose kernel rows are cached in every shard come first. The rest are sorted, and their
    rows of X are in `vectors`.
    """

    indices: np.ndarray
    beta: np.ndarray
    change: np.ndarray
    vectors: Matrix


class Shard:
    """The examples `span` out of n, with their part of the gradient and of every kernel row."""

    def __init__(
        self, X: Matrix, span: slice, n: int, kernel: Kernel, dtype: type, budget: float, cores: int
    ) -> None:
        self._span, self._kernel, self._cores = span, kernel, cores
        self._basis = kernel.basis(X, dtype)
        self.rows = RowCache(n, dtype, budget, X.shape[0])

    def begin(self, state: State, pending: float) -> None:
        """Start a fit from this shard's part of the state. The cache is kept between fits.

        `pending` is the sum of the changes still to be sent, to correct for this shard's offset.
        """
        self._state = State(*map(np.array, state))
        self._state.gradient[:] -= self._kernel.offset(self._basis) * pending

    def step(self, move: Move, count: int, wanted: np.ndarray) -> tuple[np.ndarray, ...]:
        """Apply a move, and propose the `count` worst violators of each side and the `wanted`.

        Return their indices, their gradients, and a packed bit for whether each row is cached.
        """
        state, start, basis = self._state, self._span.start, self._basis
        own = self._owns(move.indices)
        state.beta[move.indices[own] - start] = move.beta[own]
        sent = move.indices[len(move.indices) - move.vectors.shape[0] :]

        def fill(indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
            queries = basis.embed(move.vectors[np.searchsorted(sent, indices)])
            tile_of, places = partial(Tile, basis, queries), np.arange(len(indices))
            write_rows(self._kernel, basis, tile_of, places, store, slots, threads)

        with thread_pool(self._cores) as threads:
            for span, slots in self.rows.batches(move.indices, fill):
                self.rows.subtract(state.gradient, slots, move.change[span], threads)
        # Only the coordinator knows the extremes, so no example is ruled out by them.
        worst = worst_of_each_side(state, count)
        places = np.union1d(worst, wanted[self._owns(wanted)] - start)
        return places + start, state.gradient[places], np.packbits(self.rows.held)

    def gradient(self) -> np.ndarray:
        return self._state.gradient

    def _owns(self, indices: np.ndarray) -> np.ndarray:
        return (self._span.start <= indices) & (indices < self._span.stop)


class ShardedGram:
    """The coordinator's side of the shards. `budget` is the bytes of all their caches together."""

    working_set_size = WORKING_SET
    pairs_in_a_round = 10 * WORKING_SET

    def __init__(
        self,
        examples: Examples,
        kernel: Kernel,
        budget: float,
        threads: Threads,
        shards: int,
        start: Start,
    ) -> None:
        self.examples, self.kernel, self.budget, self.threads = examples, kernel, budget, threads
        self.dtype, self.convex = kernel.initial_dtype(examples), kernel.is_convex_on(examples.X)
        self.features = examples.X if kernel.is_linear else None
        self.index = np.arange(len(examples))
        self.known = self._probes = np.arange(0)
        self._start, self._spans = start, spans(len(examples), len(examples), shards)
        self._call: Call | None = None
        if self.dtype is np.float32:
            self._place_probes()

    def begin(self, dual: Dual, state: State, stale: bool) -> None:
        self._linear_term, self._held = dual.linear_term, np.zeros(len(self.examples), bool)
        support, pending = np.arange(0), 0.0
        if stale:
            state.gradient[:] = -dual.linear_term
            support, pending = state.beta.nonzero()[0], dual.start.sum()
        parts = (State(*(values[span] for values in state)) for span in self._spans)
        self._send([methodcaller("begin", part, pending) for part in parts])
        self._send_changes(state, support, state.beta[support])
        self._exchange(state, np.arange(0), np.zeros(0), PROPOSED)

    def block(self, members: np.ndarray) -> Block:
        places = np.arange(len(members))
        return Block(members, self.values(members), places, places)

    def values(self, examples: np.ndarray) -> np.ndarray:
        """Compute the kernel among some examples here, which saves a round trip."""
        basis = self.kernel.basis(self.examples.X[examples], self.dtype)
        tile_of, places = partial(Tile, basis, basis.rows), np.arange(len(examples))
        values: np.ndarray = np.empty((len(examples), len(examples)), self.dtype)
        write_rows(self.kernel, basis, tile_of, places, values, places, self.threads)
        if not np.isfinite(values).all():
            raise FloatingPointError
        return values

    def update(self, state: State, block: Block, change: np.ndarray) -> None:
        self._exchange(state, block.members, change, PROPOSED)

    def apply(self, state: State, indices: np.ndarray, change: np.ndarray) -> None:
        self._send_changes(state, indices, change)
        self.collect(state)

    def collect(self, state: State) -> None:
        state.gradient[:] = np.concatenate(self._call_all("gradient"))

    def error(self, beta: np.ndarray) -> float:
        if self.dtype is np.float64:
            return 0.0
        return float(np.abs(self._probe_outputs - self._probe_rows @ beta).max())

    def refine(self) -> None:
        self.dtype, self._call = np.float64, None

    def _send_changes(self, state: State, indices: np.ndarray, change: np.ndarray) -> None:
        for span in spans(len(indices), WORKING_SET):
            self._exchange(state, indices[span], change[span], 2)

    def _exchange(self, state: State, members: np.ndarray, change: np.ndarray, count: int) -> None:
        """Send the shards a change in the members' beta, and receive their worst violators."""
        moved = change.nonzero()[0]
        moved = moved[np.lexsort((members[moved], ~self._held[members[moved]]))]
        indices = members[moved]
        vectors = self.examples.X[indices[~self._held[indices]]]
        move = Move(indices, state.beta[indices], change[moved], vectors)
        proposals = self._call_all("step", move, count, np.union1d(members, self._probes))
        known, gradients, held = zip(*proposals, strict=True)
        self._held = np.unpackbits(np.bitwise_and.reduce(held), count=len(self._held)).view(bool)
        self.known = np.concatenate(known)
        state.gradient[self.known] = np.concatenate(gradients)
        self._probe_outputs = -self._linear_term[self._probes] - state.gradient[self._probes]

    def _call_all(self, method: str, *arguments: Any) -> list[Any]:
        return self._send([methodcaller(method, *arguments)] * len(self._spans))

    def _send(self, messages: Sequence[Callable[[Shard], Any]]) -> list[Any]:
        """Make one round trip, after starting the shards if there are none."""
        try:
            if self._call is None:
                X, budget = self.examples.X, self.budget / len(self._spans)
                shared = len(self.examples), self.kernel, self.dtype, budget
                self._call = self._start([partial(Shard, X[s], s, *shared) for s in self._spans])
            return self._call(messages)
        except ConnectionError as error:
            self._call = None
            raise ShardLost(str(error)) from None

    def _place_probes(self) -> None:
        """Compute exact kernel rows for the longest examples, and for some in every shard."""
        X = self.examples.X
        with np.errstate(over="ignore"):
            self._probes = choose_probes((X * X).sum(axis=1), PROBES + len(self._spans))
        count = len(self._probes)
        each = Expansion(
            X[self._probes], np.eye(count), np.zeros(count), [self.kernel] * count, np.float64
        )
        self._probe_rows = each.scores(X, self.threads).T
