"""A share of one problem's rows, with their part of the gradient and of every kernel row."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from smolab.solver import smo
from smolab.solver.cache import RowCache
from smolab.solver.kernels import Basis, Kernel, Tile
from smolab.solver.smo import State
from smolab.solver.threads import Team, spans, team_of
from smolab.solver.vectors import Matrix


@dataclass(frozen=True)
class Share:
    """What a shard is made from: X is the examples `span`, out of `total`."""

    X: Matrix
    span: slice
    total: int
    kernel: Kernel
    dtype: type
    budget: float
    """In bytes."""


class Move(NamedTuple):
    """The examples whose beta a round has changed, as indices into the whole problem.

    Those whose kernel rows every shard holds come first. The rest ascend, and bring `vectors`.
    """

    indices: np.ndarray
    beta: np.ndarray
    change: np.ndarray
    vectors: Matrix


class Proposal(NamedTuple):
    """Some of a shard's examples, as indices into the whole problem, with their gradients."""

    indices: np.ndarray
    gradient: np.ndarray
    held: np.ndarray
    """A packed bit for each example of the problem: whether its kernel row is in the cache."""


class Shard:
    """Its basis has a centre and a kernel offset of its own.

    Neither shows in the gradient, because the changes in beta sum to zero.
    """

    def __init__(self, share: Share, threads: int) -> None:
        self._span, self._threads = share.span, threads
        self._fill = _PartialRows(share.kernel, share.kernel.basis(share.X, share.dtype))
        self.rows = RowCache(share.total, share.dtype, share.budget, self._fill, share.X.shape[0])

    def begin(self, state: State) -> None:
        """Start a fit from this shard's part of the state. The cache lasts from fit to fit."""
        self._state = State(*map(np.array, state))

    def step(self, move: Move, count: int, wanted: np.ndarray) -> Proposal:
        """Apply a move; propose the `count` worst violators of Up and of Low, and the `wanted`."""
        state, start = self._state, self._span.start
        own = self._owns(move.indices)
        state.beta[move.indices[own] - start] = move.beta[own]
        with team_of(self._threads) as team:
            self._fill.move, self._fill.team = move, team
            for span, slots in self.rows.batches(move.indices):
                self._subtract(slots, move.change[span], team)
        # Only the coordinator knows the extremes, so no example is ruled out by them.
        worst = smo.choose_working_set(state, np.inf, -np.inf, np.arange(0), 2 * count)
        places = np.union1d(worst, wanted[self._owns(wanted)] - start)
        return Proposal(places + start, state.gradient[places], np.packbits(self.rows.held))

    def gradient(self) -> np.ndarray:
        return self._state.gradient

    def _owns(self, indices: np.ndarray) -> np.ndarray:
        return (self._span.start <= indices) & (indices < self._span.stop)

    def _subtract(self, slots: np.ndarray, change: np.ndarray, team: Team) -> None:
        gradient, store = self._state.gradient, self.rows.store

        def subtract(span: slice) -> None:
            smo.subtract_rows(gradient, store, slots, change, span.start, span.stop)

        team = team.for_work(0.2 * len(gradient) * len(slots))
        team.map(subtract, spans(len(gradient), len(gradient), team.size))


class _PartialRows:
    """Fills a cache from the vectors of the latest move. Apart from its shard, to make no cycle."""

    move: Move
    team: Team

    def __init__(self, kernel: Kernel, basis: Basis) -> None:
        self._kernel, self._basis = kernel, basis

    def __call__(self, indices: np.ndarray, store: np.ndarray, slots: np.ndarray) -> None:
        vectors = self.move.vectors
        sent = self.move.indices[len(self.move.indices) - vectors.shape[0] :]
        queries = self._basis.embed(vectors[np.searchsorted(sent, indices)])
        write_rows(self._kernel, self._basis, queries, store, slots, self.team)


def write_rows(
    kernel: Kernel, basis: Basis, queries: Any, store: np.ndarray, slots: np.ndarray, team: Team
) -> None:
    """`store[slots[k]]` gets the kernel of the k-th of the embedded `queries` with the basis."""

    def write(span: slice) -> None:
        tile = Tile.of(basis, queries, np.arange(span.start, span.stop))
        store[slots[span]] = kernel.values(tile, store.dtype.type)

    team = team.for_work(len(slots) * store.shape[1] * (1 + basis.cost))
    team.map(write, spans(len(slots), basis.tile_height, team.size))
