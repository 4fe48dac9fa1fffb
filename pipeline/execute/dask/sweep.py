"""Run a sweep on a Dask cluster: send the data and the tasks, and collect the outcomes."""

import asyncio
import pickle
import threading
import traceback
from collections import deque
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from concurrent import futures
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from itertools import chain
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, cast
from uuid import uuid4

import cloudpickle
from distributed import Client, Future, KilledWorker, Scheduler, Worker, WorkerPlugin, get_worker

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import StepStatus, own_status, progress_bar, relay
from smolab.pipeline.execute.dask.cluster import (
    CONNECT_SECONDS,
    POLL_SECONDS,
    awaited,
    check_version,
    check_versions,
    connected,
    ready_workers,
    scheduler_errors,
)
from smolab.pipeline.execute.tasks import Task, pack, split, subdivide, unpack
from smolab.pipeline.study.work import Failure, Group, Job, Outcome

Packed = dict[str, bytes]
"""Pickled outcomes, by the identities of their points."""
Update = tuple[Packed, tuple | None]
"""From a worker: the outcomes that are ready, and its status as a plain tuple."""

MAX_POINTS = 100
"""The most points in a task. A worker holds their outcomes until the caller takes them."""
TASKS_PER_WORKER = 2
"""Submitted at a time: one to run, and one to follow it."""
MAX_UPLOADS = 4
UPDATE_SECONDS = 1

_PLUGIN_PREFIX = "smolab/"
_UPDATE_REQUEST = "smolab_update"
_ONE_TASK_AT_A_TIME = threading.Lock()
"""The BLAS limit and the progress are global to a process, so a task gets all of its threads."""


def run_on_cluster(
    job: Job, groups: Sequence[Group], address: str | None, cores: int
) -> Generator[Outcome | None, None, None]:
    """Yield None once the cluster is at work, and then each point's outcome."""
    whole = [group for group in groups if group.shards == 1]
    sharded = [group for group in groups if group.shards > 1]
    processes = min(cores, max(1, len(split(whole, cores)), *(group.shards for group in sharded)))
    with connected(address, processes, cores // processes) as client:
        with scheduler_errors(client):
            tasks = split(whole, len(ready_workers(client)))
            check_versions(client)
            with closing(_TaskQueue(client, job, tasks)) as queue:
                queue.submit()
                yield None
                yield from queue.outcomes()
        # Sharded fits are coordinated from here. On a worker, that would displace a shard.
        for task in split(sharded, 1):
            for outcome in Task(task.group, cores).run(job):
                if isinstance(outcome, Failure):
                    ready_workers(client)  # It raises if the cause was the loss of the cluster.
                yield outcome


class _TaskQueue:
    """Submits tasks, and yields each outcome once, however often Dask has computed it.

    Dask blames a worker's death on all of that worker's tasks, even those that only waited. So the
    points of a task that Dask gives up on are retried at the end, one at a time.
    """

    def __init__(self, client: Client, job: Job, tasks: Sequence[Task]) -> None:
        self._client, self._job = client, job
        self._waiting = deque(part for task in tasks for part in subdivide(task, MAX_POINTS))
        self._retries: deque[Task] = deque()
        self._submitted: dict[Future, Task] = {}
        self._ended: SimpleQueue[Future] = SimpleQueue()
        self._plugins: dict[Dataset, str] = {}
        self._unfinished = {each.identity: each for task in tasks for each in task.group.points}
        self._updates = _UpdatePoller(client)
        for name in client.run_on_scheduler(_abandoned_plugins):
            self._remove_plugin(name)

    def outcomes(self) -> Iterator[Outcome]:
        while self._submitted:
            outcomes = self._unpack_new(self._updates.poll(self._plugins.values()))
            with suppress(Empty):
                outcomes += self._collect(self._ended.get(timeout=POLL_SECONDS))
            needed = chain(self._waiting, self._retries, self._submitted.values())
            datasets = {task.group.dataset for task in needed}
            for dataset in self._plugins.keys() - datasets:
                self._remove_plugin(self._plugins.pop(dataset))
            if datasets:
                self.submit()
            yield from outcomes

    def submit(self) -> None:
        """Submit as many tasks as there is room for."""
        room = TASKS_PER_WORKER * len(ready_workers(self._client))
        while self._waiting and len(self._submitted) < room:
            self._submit(self._waiting.popleft())
        if self._retries and not self._submitted:
            self._submit(self._retries.popleft())

    def close(self) -> None:
        self._updates.close()
        for future in self._submitted:
            future.release()
        for name in self._plugins.values():
            self._remove_plugin(name)

    def _submit(self, task: Task) -> None:
        plugin = self._upload(task.group.dataset)
        # Sent as bytes, which the scheduler does not unpickle: it may lack the user's modules.
        bare = replace(task, group=replace(task.group, dataset=cast(Any, None)))
        message = cloudpickle.dumps((self._job, bare))
        future = self._client.submit(run_task, message, plugin, version("smolab"), pure=False)
        future.add_done_callback(self._ended.put)
        self._submitted[future] = task

    def _collect(self, future: Future) -> list[Outcome]:
        task = self._submitted.pop(future)
        try:
            return self._unpack_new(awaited(self._client, future.result))
        except (UserError, futures.CancelledError):
            raise
        except Exception as error:
            if future.status != "error":  # The connection failed, not the task.
                raise
            left = [each for each in task.group.points if each.identity in self._unfinished]
            if task.is_retry:
                reason, trace = _reason(error), traceback.format_exc()
                return [Failure(self._unfinished.pop(p.identity), reason, trace) for p in left]
            self._retries.extend(task.retries(left))
            return []
        finally:
            future.release()

    def _unpack_new(self, packed: Packed) -> list[Outcome]:
        new = (message for identity, message in packed.items() if identity in self._unfinished)
        return [unpack(message, self._unfinished) for message in new]

    def _upload(self, dataset: Dataset) -> str:
        """Send a data set to the workers, once, and return the name of the plugin that holds it."""
        client = self._client
        if dataset in self._plugins:
            return self._plugins[dataset]
        # A plugin outlives its client. The client's id in its name lets a later sweep remove it.
        name = self._plugins[dataset] = f"{_PLUGIN_PREFIX}{client.id}/{uuid4().hex}"
        for _ in range(MAX_UPLOADS):
            # A worker's death ends the wait early, when the others may not have the data yet.
            with suppress(OSError), progress_bar(f"Sending {dataset.name} to the workers"):
                awaited(client, lambda: client.register_plugin(DataPlugin(dataset), name))
                return name
            ready_workers(client)
        raise UserError(
            f"A worker was lost each of the {MAX_UPLOADS} times that {dataset.name} was sent.\n"
            "Give the workers more memory, then repeat the command. Finished runs are kept."
        )

    def _remove_plugin(self, name: str) -> None:
        """Free a data set on all workers. If that fails, the next sweep frees it."""
        client = self._client
        if client.status == "running":
            with suppress(OSError, ValueError):
                client.sync(client.unregister_worker_plugin, name, callback_timeout=CONNECT_SECONDS)


def _abandoned_plugins(dask_scheduler: Scheduler) -> list[str]:
    ours = (name for name in dask_scheduler.worker_plugins if name.startswith(_PLUGIN_PREFIX))
    return [name for name in ours if name.split("/")[1] not in dask_scheduler.clients]


def _reason(error: Exception) -> str:
    if isinstance(error, KilledWorker):
        return "Every worker that was given it died. If memory ran out, lower solver.cache_mb."
    return f"{type(error).__name__}: {error}"


class _UpdatePoller:
    """Polls the workers for the outcomes and the status of running tasks.

    It never blocks, since a worker may be frozen, and never raises. An outcome that it misses
    arrives with its task's result.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._answer: futures.Future[dict[str, Update]] | None = None
        self._asked_at = monotonic()
        self._latest: dict[str, Update] = {}

    def poll(self, plugins: Iterable[str]) -> Packed:
        """Return the outcomes that have arrived, show each worker's status, and ask again."""
        packed: Packed = {}
        if self._answer:
            if not self._answer.done() or monotonic() < self._asked_at + UPDATE_SECONDS:
                return packed
            has_failed = self._answer.cancelled() or self._answer.exception()
            self._show({} if has_failed else self._answer.result())
            for outcomes, _ in self._latest.values():
                packed |= outcomes
        request = self._ask(list(plugins), list(packed))
        self._answer = asyncio.run_coroutine_threadsafe(request, self._client.loop.asyncio_loop)
        self._asked_at = monotonic()
        return packed

    def close(self) -> None:
        if self._answer:
            self._answer.cancel()
        self._show({})

    async def _ask(self, plugins: list[str], received: list[str]) -> dict[str, Update]:
        request = {"op": _UPDATE_REQUEST, "plugins": plugins, "received": received}
        answers = await self._client.scheduler.broadcast(msg=request, on_error="ignore")
        # A worker that has just joined may not know the request yet.
        return {address: update for address, update in answers.items() if update}

    def _show(self, updates: dict[str, Update]) -> None:
        for address in self._latest.keys() - updates.keys():
            relay(address, None)
        for address, (_, status) in updates.items():
            relay(address, StepStatus(*status) if status else None)
        self._latest = updates


@dataclass
class DataPlugin(WorkerPlugin):
    """Holds a data set on a worker. Dask sends a plugin once to each worker, even a later one.

    Scattered data would be lost with its workers, and Dask drops its spare copies when idle.
    """

    dataset: Dataset
    ready: Packed = field(default_factory=dict)
    """The running task's outcomes that the client has not acknowledged."""

    def setup(self, worker: Worker) -> None:
        # Not through `Client.run`, which writes a line to the worker's log for every request.
        worker.handlers[_UPDATE_REQUEST] = lambda plugins, received: _update(
            worker, plugins, received
        )


def run_task(message: bytes, plugin: str, ours: str) -> Packed:
    """Run a task on a worker, and return the outcomes that the client has not acknowledged."""
    worker = get_worker()
    # This worker may have joined after the sweep checked the versions.
    check_version(f"The worker at {worker.address}", version("smolab"), ours)
    (job, task), data = pickle.loads(message), worker.plugins[plugin]
    group = replace(task.group, dataset=data.dataset)
    with _ONE_TASK_AT_A_TIME:
        data.ready = {}
        try:
            for outcome in replace(task, group=group, threads=worker.state.nthreads).run(job):
                data.ready[outcome.point.identity] = pack(outcome)
            return data.ready.copy()
        finally:
            data.ready = {}


def _update(worker: Worker, plugins: Collection[str], received: Collection[str]) -> Update:
    """Answer a poll. An outcome is kept until it is acknowledged, so a lost answer loses none."""
    outcomes: Packed = {}
    for name in worker.plugins.keys() & plugins:
        ready = worker.plugins[name].ready
        for identity in received:
            ready.pop(identity, None)
        outcomes |= ready.copy()
    status = own_status()
    return outcomes, status and tuple(status)
