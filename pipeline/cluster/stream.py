"""Keeps Dask supplied with a sweep's pieces, and takes their outcomes as they can be logged."""

import traceback
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from importlib.metadata import version
from queue import Empty, SimpleQueue
from typing import Any, Self
from uuid import uuid4

from distributed import Client, Future, KilledWorker, Scheduler

from smolab.pipeline.cluster.connection import CONNECT_SECONDS
from smolab.pipeline.cluster.task import HeldData, run_points
from smolab.pipeline.cluster.waiting import POLL_SECONDS, awaited, ready_workers
from smolab.pipeline.data.dataset import Dataset
from smolab.pipeline.errors import UserError
from smolab.pipeline.launch.split import KERNEL_KEYS, Piece
from smolab.pipeline.work import Failure, Group, Outcome

MAX_POINTS = 100
"""Of a task, whose outcomes come back together."""
TASKS_A_WORKER = 2
"""Given out and not yet taken back: one to work on, and one to go on with."""
SENDINGS = 4
PLUGIN_PREFIX = "smolab/"


class Stream:
    """A task's result is taken once, however often Dask has had to compute it."""

    def __init__(self, client: Client, pieces: Sequence[Piece]) -> None:
        self._client = client
        self._waiting = deque(part for piece in pieces for part in _capped(piece.group))
        self._tasks_left = Counter(group.dataset for group in self._waiting)
        self._given: dict[Future, Group] = {}
        self._ended: SimpleQueue[Future] = SimpleQueue()
        self._plugins: dict[Dataset, str] = {}

    def __enter__(self) -> Self:
        for name in self._client.run_on_scheduler(_abandoned_plugins):
            self._withdraw(name)
        self._supply()
        return self

    def __iter__(self) -> Iterator[Outcome]:
        while self._given:
            try:
                outcomes = self._take(self._ended.get(timeout=POLL_SECONDS))
            except Empty:
                outcomes = ()
            self._supply()
            yield from outcomes

    def __exit__(self, *_: object) -> None:
        for future in self._given:
            future.release()
        for name in self._plugins.values():
            self._withdraw(name)

    def _supply(self) -> None:
        room = TASKS_A_WORKER * len(ready_workers(self._client))
        while self._waiting and len(self._given) < room:
            group = self._waiting.popleft()
            if group.dataset not in self._plugins:
                self._send(group.dataset)
            arguments = self._plugins[group.dataset], group.points, version("smolab")
            future = self._client.submit(run_points, *arguments, pure=False)
            future.add_done_callback(self._ended.put)
            self._given[future] = group

    def _take(self, future: Future) -> Sequence[Outcome]:
        group = self._given.pop(future)
        outcomes: Sequence[Outcome]
        try:
            outcomes = self._await(future.result)
        except (UserError, CancelledError):
            raise
        except Exception as error:
            if future.status != "error":  # The fault is the connection's, not the task's.
                raise
            log = "".join(traceback.format_exception(error))
            outcomes = [Failure(point, _reason(error), log) for point in group.points]
        future.release()
        self._tasks_left[group.dataset] -= 1
        if not self._tasks_left[group.dataset]:
            self._withdraw(self._plugins.pop(group.dataset))
        return outcomes

    def _send(self, dataset: Dataset) -> None:
        name = self._plugins[dataset] = f"{PLUGIN_PREFIX}{self._client.id}/{uuid4().hex}"
        for _ in range(SENDINGS):
            # A worker's death cuts the wait short, and the others may not have the data yet.
            with suppress(OSError):
                self._await(lambda: self._client.register_plugin(HeldData(dataset), name))
                return
            ready_workers(self._client)
        raise UserError(
            f"A worker was lost each of the {SENDINGS} times that {dataset.name} was sent.\n"
            "Give the workers more memory, then repeat the command. Finished runs are kept."
        )

    def _withdraw(self, name: str) -> None:
        """If this fails, the next sweep finds the plugin abandoned."""
        client = self._client
        if client.status == "running":
            with suppress(OSError, ValueError):
                client.sync(client.unregister_worker_plugin, name, callback_timeout=CONNECT_SECONDS)

    def _await(self, work: Any) -> Any:
        return awaited(self._client, work, lambda: ready_workers(self._client))


def _capped(group: Group) -> Iterator[Group]:
    """Even parts of up to `MAX_POINTS`, which cut through as few kernel settings as may be."""
    points = sorted(group.points, key=lambda point: [point.params.get(k, "") for k in KERNEL_KEYS])
    count = len(points)
    parts = -(-count // MAX_POINTS)
    for k in range(parts):
        yield Group(group.dataset, tuple(points[count * k // parts : count * (k + 1) // parts]))


def _abandoned_plugins(dask_scheduler: Scheduler) -> list[str]:
    """The data of sweeps that were killed."""
    ours = (name for name in dask_scheduler.worker_plugins if name.startswith(PLUGIN_PREFIX))
    return [name for name in ours if name.split("/")[1] not in dask_scheduler.clients]


def _reason(error: Exception) -> str:
    if isinstance(error, KilledWorker):
        return "Every worker that was given it died. If memory ran out, lower solver.cache_mb."
    return f"{type(error).__name__}: {error}"
