"""Keeps Dask supplied with a sweep's pieces, and takes their outcomes as they can be logged."""

import traceback
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from importlib.metadata import version
from queue import Empty, SimpleQueue

from distributed import Client, Future, KilledWorker

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.execute.dask.holdings import Holdings
from smolab.pipeline.execute.dask.task import run_points
from smolab.pipeline.execute.dask.waiting import POLL_SECONDS, awaited, ready_workers
from smolab.pipeline.execute.pieces import Piece, subdivide
from smolab.pipeline.work import Failure, Group, Outcome

MAX_POINTS = 100
"""Of a task, whose outcomes come back together."""
TASKS_A_WORKER = 2
"""Given out and not yet taken back: one to work on, and one to go on with."""


class Stream:
    """A task's result is taken once, however often Dask has had to compute it.

    Dask blames a worker's death on every task that the worker had, even those that only waited.
    So a task that it gives up on is a suspect, and is tried again at the end, with no other out.
    """

    def __init__(self, client: Client, pieces: Sequence[Piece]) -> None:
        self._client = client
        self._holdings = Holdings(client)
        self._waiting = deque(part for piece in pieces for part in subdivide(piece, MAX_POINTS))
        self._tasks_left = Counter(group.dataset for group in self._waiting)
        self._given: dict[Future, Group] = {}
        self._ended: SimpleQueue[Future] = SimpleQueue()
        self._suspects: deque[Group] = deque()
        self._alone = False

    def __iter__(self) -> Iterator[Outcome]:
        while self._given:
            try:
                outcomes = self._take(self._ended.get(timeout=POLL_SECONDS))
            except Empty:
                outcomes = ()
            if self._given or self._waiting or self._suspects:
                self.supply()
            yield from outcomes

    def supply(self) -> None:
        """Give out as many tasks as there is room for."""
        room = TASKS_A_WORKER * len(ready_workers(self._client))
        while self._waiting and len(self._given) < room:
            self._give(self._waiting.popleft())
        if self._suspects and not self._given:
            self._alone = True
            self._give(self._suspects.popleft())

    def close(self) -> None:
        for future in self._given:
            future.release()
        self._holdings.close()

    def _give(self, group: Group) -> None:
        arguments = self._holdings.name_of(group.dataset), group.points, version("smolab")
        future = self._client.submit(run_points, *arguments, pure=False)
        future.add_done_callback(self._ended.put)
        self._given[future] = group

    def _take(self, future: Future) -> Sequence[Outcome]:
        group = self._given.pop(future)
        outcomes: Sequence[Outcome]
        try:
            outcomes = awaited(self._client, future.result)
        except (UserError, CancelledError):
            raise
        except Exception as error:
            if future.status != "error":  # The fault is the connection's, not the task's.
                raise
            if isinstance(error, KilledWorker) and not self._alone:
                self._suspects.append(group)
                return ()
            log = "".join(traceback.format_exception(error))
            outcomes = [Failure(point, _reason(error), log) for point in group.points]
        finally:
            future.release()
        self._tasks_left[group.dataset] -= 1
        if not self._tasks_left[group.dataset]:
            self._holdings.drop(group.dataset)
        return outcomes


def _reason(error: Exception) -> str:
    if isinstance(error, KilledWorker):
        return "Every worker that was given it died. If memory ran out, lower solver.cache_mb."
    return f"{type(error).__name__}: {error}"
