"""Runs groups on a Dask cluster. Importing this does not import Dask."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import cast

from smolab.pipeline.execute.dask.extra import require_dask
from smolab.pipeline.execute.pieces import Piece, split
from smolab.pipeline.execute.worker import run_piece
from smolab.pipeline.work import Failure, Group, Outcome


@dataclass(frozen=True)
class DaskLauncher:
    address: str | None = None
    """The scheduler's. None starts a cluster on this machine."""

    def launch(self, groups: Sequence[Group], workers: int) -> Generator[Outcome, None, None]:
        """One outcome for each point. `workers` is the cores that may be used on this machine.

        The cluster is checked, and set to work, now; closing the result lets go of it.
        """
        require_dask("hydra/launcher=dask")
        outcomes = self._outcomes(groups, workers)
        next(outcomes)
        return cast("Generator[Outcome, None, None]", outcomes)

    def _outcomes(
        self, groups: Sequence[Group], cores: int
    ) -> Generator[Outcome | None, None, None]:
        """Yields None once under way: only a generator that has started cleans up on close."""
        from smolab.pipeline.execute.dask.connection import check_versions, connected
        from smolab.pipeline.execute.dask.stream import Stream
        from smolab.pipeline.execute.dask.waiting import minding_scheduler, ready_workers

        whole = [group for group in groups if _shards(group) == 1]
        sharded = [group for group in groups if _shards(group) > 1]
        processes = min(cores, max([len(split(whole, cores)), *map(_shards, groups)]))
        address = None if self.address is None else str(self.address)
        with connected(address, processes, cores // processes) as client:
            with minding_scheduler(client):
                workers = len(ready_workers(client))
                check_versions(client)
                with closing(Stream(client, split(whole, workers))) as stream:
                    stream.supply()
                    yield None
                    yield from stream
            # These are led from here: on a worker, a coordinator would take the place of a shard.
            for group in sharded:
                for outcome in run_piece(Piece(group, cores)):
                    if isinstance(outcome, Failure):
                        ready_workers(client)
                    yield outcome


def _shards(group: Group) -> int:
    return group.points[0].spec.solver.shards
