"""A Gram matrix whose columns are spread over shards, as their coordinator sees it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import methodcaller
from typing import Any

import numpy as np

from smolab.solver.examples import Examples
from smolab.solver.expansion import Expansion
from smolab.solver.gram import PROBES
from smolab.solver.kernels import Kernel
from smolab.solver.shard import Move, Shard, Share, write_rows
from smolab.solver.smo import State
from smolab.solver.threads import Team, spans

Call = Callable[[Sequence[Callable[[Shard], Any]]], list[Any]]
"""One round trip: applies the k-th function to the k-th shard, and gives the results in order."""


class ShardLost(RuntimeError):
    """A shard is gone, and its cache and gradient with it."""


@dataclass(frozen=True)
class Crew:
    """Where shards live. Hiring and calling may raise `ShardLost`."""

    size: int
    hire: Callable[[Sequence[Share]], Call]
    """Makes a `Shard` of each share. They last as long as the function that it returns."""


class ShardedGram:
    """The coordinator's `state.gradient` is up to date only where a method here says so."""

    def __init__(
        self, examples: Examples, kernel: Kernel, budget: float, crew: Crew, team: Team
    ) -> None:
        """`budget` is the bytes of all the caches together."""
        self.examples, self.kernel, self.team = examples, kernel, team
        self.dtype = examples.dtype_for(kernel)
        self._budget, self._crew = budget, crew
        self._spans = spans(len(examples), len(examples), crew.size)
        self._call: Call | None = None
        self._probes, self._exact = np.arange(0), np.empty((0, len(examples)))
        if self.dtype is np.float32:
            self._place_probes()

    def begin(self, state: State) -> None:
        """Hand each shard its part of the state."""
        if self._call is None:
            self._call = self._crew.hire([self._share(span) for span in self._spans])
        self._held = np.zeros(len(self.examples), bool)
        parts = (State(*(values[span] for values in state)) for span in self._spans)
        self._call([methodcaller("begin", part) for part in parts])

    def exchange(
        self, state: State, members: np.ndarray, change: np.ndarray, count: int
    ) -> np.ndarray:
        """Tell the shards of a change in the members' beta, and hear their proposals.

        Returns, ascending, the examples whose gradient is now up to date: the members, and each
        shard's `count` worst violators of Up and of Low.
        """
        moved = change.nonzero()[0]
        moved = moved[np.lexsort((members[moved], ~self._held[members[moved]]))]
        indices = members[moved]
        vectors = self.examples.X[indices[~self._held[indices]]]
        move = Move(indices, state.beta[indices], change[moved], vectors)
        proposals = self._ask("step", move, count, np.union1d(members, self._probes))
        known, gradients, held = zip(*proposals, strict=True)
        self._held = np.unpackbits(np.bitwise_and.reduce(held), count=len(self._held)).view(bool)
        candidates = np.concatenate(known)
        state.gradient[candidates] = np.concatenate(gradients)
        return candidates

    def collect(self, state: State) -> None:
        """Bring the whole gradient up to date."""
        state.gradient[:] = np.concatenate(self._ask("gradient"))

    def block(self, members: np.ndarray) -> np.ndarray:
        """The kernel among the members, less a constant. Computing it here saves a round trip."""
        basis = self.kernel.basis(self.examples.X[members], self.dtype)
        block: np.ndarray = np.empty((len(members), len(members)), self.dtype)
        write_rows(self.kernel, basis, basis.rows, block, np.arange(len(members)), self.team)
        return block

    def error(self, state: State, y: np.ndarray) -> float:
        """How far float32 has taken the shards' gradient from the true one, at the probes."""
        if self.dtype is np.float64:
            return 0.0
        exact = y[self._probes] - self._exact @ state.beta
        return float(np.abs(state.gradient[self._probes] - exact).max())

    def refine(self) -> None:
        """Go over to float64, for good."""
        self.dtype = np.float64
        self.dismiss()

    def dismiss(self) -> None:
        """Let the shards go. `begin` makes new ones."""
        self._call = None

    def _ask(self, method: str, *arguments: Any) -> list[Any]:
        assert self._call is not None
        return self._call([methodcaller(method, *arguments)] * len(self._spans))

    def _share(self, span: slice) -> Share:
        budget = self._budget / len(self._spans)
        X, total = self.examples.X[span], len(self.examples)
        return Share(X, span, total, self.kernel, self.dtype, budget)

    def _place_probes(self) -> None:
        """On the longest rows, and on enough others that every shard has one."""
        X, n = self.examples.X, len(self.examples)
        with np.errstate(over="ignore"):
            longest = np.argsort((X * X).sum(axis=1))[-PROBES:]
        spread = np.linspace(0, n - 1, PROBES + len(self._spans)).astype(np.int64)
        self._probes = np.union1d(longest, spread)
        count = len(self._probes)
        each = Expansion(
            X[self._probes], np.eye(count), np.zeros(count), [self.kernel] * count, np.float64
        )
        self._exact = each.scores(X, self.team).T
