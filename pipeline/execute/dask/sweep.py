"""What runs on a Dask worker: a sweep's tasks, and the answer to how far they are."""

import asyncio
import pickle
import threading
import traceback
from collections import deque
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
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
    minding_scheduler,
    ready_workers,
)
from smolab.pipeline.execute.tasks import Task, pack, split, subdivide, unpack
from smolab.pipeline.study.work import Failure, Group, Job, Outcome

Packed = dict[str, bytes]
"""Outcomes, by the identities of their points."""
News = tuple[Packed, tuple | None]
"""The outcomes that are ready, and the worker's status as a plain tuple."""
NEWS = "smolab_news"
"""The request that a worker answers with its news."""

_ONE_AT_A_TIME = threading.Lock()
"""A process's figures and BLAS limit are shared, so a worker's threads all go to one task."""


@dataclass
class DataPlugin(WorkerPlugin):
    """Holds a data set. Dask sends a plugin once to each worker, even one that comes later.

    Scattered data would be lost with its workers, and be sent again after every idle moment,
    in which Dask drops spare copies.
    """

    dataset: Dataset
    ready: Packed = field(default_factory=dict)
    """Of the task that runs on it, the outcomes that the client is not known to have."""

    def setup(self, worker: Worker) -> None:
        # Not through `Client.run`, which writes a line to the worker's log for every request.
        worker.handlers[NEWS] = lambda plugins, taken: _news(worker, plugins, taken)


def run_task(message: bytes, plugin: str, ours: str) -> Packed:
    """Run a task, and return the outcomes that have not gone out as news."""
    worker = get_worker()
    # This worker may have come after the sweep checked the versions.
    check_version(f"The worker at {worker.address}", version("smolab"), ours)
    (job, task), held = pickle.loads(message), worker.plugins[plugin]
    group = replace(task.group, dataset=held.dataset)
    with _ONE_AT_A_TIME:
        held.ready = {}
        try:
            for outcome in replace(task, group=group, threads=worker.state.nthreads).run(job):
                held.ready[outcome.point.identity] = pack(outcome)
            return held.ready.copy()
        finally:
            held.ready = {}


def _news(worker: Worker, plugins: Collection[str], taken: Collection[str]) -> News:
    """An outcome stays until a later request names it as `taken`, so a lost answer costs none."""
    outcomes: Packed = {}
    for name in worker.plugins.keys() & plugins:
        ready = worker.plugins[name].ready
        for identity in taken:
            ready.pop(identity, None)
        outcomes |= ready.copy()
    status = own_status()
    return outcomes, status and tuple(status)


SECONDS_BETWEEN_QUESTIONS = 1


class NewsFeed:
    """Never waits for an answer, which a frozen worker would hold up, and never fails.

    An outcome that does not come this way comes with its task's result.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._answer: Any = None
        self._asked_at = monotonic()
        self._workers: dict[str, News] = {}

    def read(self, plugins: Iterable[str]) -> Packed:
        """Return the outcomes that have come, show what each worker does, and ask again."""
        packed: Packed = {}
        if self._answer:
            if not self._answer.done() or monotonic() < self._asked_at + SECONDS_BETWEEN_QUESTIONS:
                return packed
            has_failed = self._answer.cancelled() or self._answer.exception()
            self._show({} if has_failed else self._answer.result())
            for outcomes, _ in self._workers.values():
                packed |= outcomes
        question = self._ask(list(plugins), list(packed))
        self._answer = asyncio.run_coroutine_threadsafe(question, self._client.loop.asyncio_loop)
        self._asked_at = monotonic()
        return packed

    def close(self) -> None:
        if self._answer:
            self._answer.cancel()
        self._show({})

    async def _ask(self, plugins: list[str], taken: list[str]) -> dict[str, News]:
        request = {"op": NEWS, "plugins": plugins, "taken": taken}
        answers = await self._client.scheduler.broadcast(msg=request, on_error="ignore")
        # A worker that has only just come may not know the request.
        return {address: news for address, news in answers.items() if news}

    def _show(self, workers: dict[str, News]) -> None:
        for address in self._workers.keys() - workers.keys():
            relay(address, None)
        for address, (_, status) in workers.items():
            relay(address, StepStatus(*status) if status else None)
        self._workers = workers


MAX_POINTS = 100
"""Of a task. Its worker holds their outcomes for as long as the caller is behind."""
TASKS_PER_WORKER = 2
"""Given out and not yet taken back: one to work on, and one to go on with."""
MAX_SENDINGS = 4
PREFIX = "smolab/"


def run_on_cluster(
    job: Job, groups: Sequence[Group], address: str | None, cores: int
) -> Generator[Outcome | None, None, None]:
    """Yield None once the cluster is at work, and then each point's outcome."""
    whole = [group for group in groups if group.shards == 1]
    sharded = [group for group in groups if group.shards > 1]
    processes = min(cores, max(1, len(split(whole, cores)), *(group.shards for group in sharded)))
    with connected(address, processes, cores // processes) as client:
        with minding_scheduler(client):
            tasks = split(whole, len(ready_workers(client)))
            check_versions(client)
            with closing(_TaskQueue(client, job, tasks)) as queue:
                queue.submit()
                yield None
                yield from queue.outcomes()
        # These are led from here: on a worker, a coordinator would take the place of a shard.
        for task in split(sharded, 1):
            for outcome in Task(task.group, cores).run(job):
                if isinstance(outcome, Failure):
                    ready_workers(client)
                yield outcome


class _TaskQueue:
    """Takes each task's outcomes once, however often Dask has had to compute them.

    Dask blames a worker's death on every task that the worker had, even those that only waited.
    So the points of a task that it gives up on are tried again at the end, one at a time.
    """

    def __init__(self, client: Client, job: Job, tasks: Sequence[Task]) -> None:
        self._client, self._job = client, job
        self._waiting = deque(part for task in tasks for part in subdivide(task, MAX_POINTS))
        self._retries: deque[Task] = deque()
        self._submitted: dict[Future, Task] = {}
        self._ended: SimpleQueue[Future] = SimpleQueue()
        self._plugins: dict[Dataset, str] = {}
        self._unfinished = {each.identity: each for task in tasks for each in task.group.points}
        self._news = NewsFeed(client)
        for name in client.run_on_scheduler(_abandoned_plugins):
            self._remove_plugin(name)

    def outcomes(self) -> Iterator[Outcome]:
        while self._submitted:
            outcomes = self._new(self._news.read(self._plugins.values()))
            with suppress(Empty):
                outcomes += self._take(self._ended.get(timeout=POLL_SECONDS))
            needed = chain(self._waiting, self._retries, self._submitted.values())
            datasets = {task.group.dataset for task in needed}
            for dataset in self._plugins.keys() - datasets:
                self._remove_plugin(self._plugins.pop(dataset))
            if datasets:
                self.submit()
            yield from outcomes

    def submit(self) -> None:
        """Give out as many tasks as there is room for."""
        room = TASKS_PER_WORKER * len(ready_workers(self._client))
        while self._waiting and len(self._submitted) < room:
            self._submit(self._waiting.popleft())
        if self._retries and not self._submitted:
            self._submit(self._retries.popleft())

    def close(self) -> None:
        self._news.close()
        for future in self._submitted:
            future.release()
        for name in self._plugins.values():
            self._remove_plugin(name)

    def _submit(self, task: Task) -> None:
        plugin = self._send(task.group.dataset)
        # As bytes, which the scheduler does not open: it may lack the modules that they name.
        bare = replace(task, group=replace(task.group, dataset=cast(Any, None)))
        message = cloudpickle.dumps((self._job, bare))
        future = self._client.submit(run_task, message, plugin, version("smolab"), pure=False)
        future.add_done_callback(self._ended.put)
        self._submitted[future] = task

    def _take(self, future: Future) -> list[Outcome]:
        task = self._submitted.pop(future)
        try:
            return self._new(awaited(self._client, future.result))
        except (UserError, CancelledError):
            raise
        except Exception as error:
            if future.status != "error":  # The fault is the connection's, not the task's.
                raise
            left = [each for each in task.group.points if each.identity in self._unfinished]
            if task.is_retry:
                reason, trace = _reason(error), traceback.format_exc()
                return [Failure(self._unfinished.pop(p.identity), reason, trace) for p in left]
            self._retries.extend(task.retries(left))
            return []
        finally:
            future.release()

    def _new(self, packed: Packed) -> list[Outcome]:
        new = (message for identity, message in packed.items() if identity in self._unfinished)
        return [unpack(message, self._unfinished) for message in new]

    def _send(self, dataset: Dataset) -> str:
        """Return the name of the plugin that holds the data set, which the first call sends."""
        client = self._client
        if dataset in self._plugins:
            return self._plugins[dataset]
        # A plugin outlasts its client, so its name says whose it is, and a new sweep tidies up.
        name = self._plugins[dataset] = f"{PREFIX}{client.id}/{uuid4().hex}"
        for _ in range(MAX_SENDINGS):
            # A worker's death cuts the wait short, and the others may not have the data yet.
            with suppress(OSError), progress_bar(f"Sending {dataset.name} to the workers"):
                awaited(client, lambda: client.register_plugin(DataPlugin(dataset), name))
                return name
            ready_workers(client)
        raise UserError(
            f"A worker was lost each of the {MAX_SENDINGS} times that {dataset.name} was sent.\n"
            "Give the workers more memory, then repeat the command. Finished runs are kept."
        )

    def _remove_plugin(self, name: str) -> None:
        """Free a data set on all workers. If that fails, the next sweep finds it abandoned."""
        client = self._client
        if client.status == "running":
            with suppress(OSError, ValueError):
                client.sync(client.unregister_worker_plugin, name, callback_timeout=CONNECT_SECONDS)


def _abandoned_plugins(dask_scheduler: Scheduler) -> list[str]:
    ours = (name for name in dask_scheduler.worker_plugins if name.startswith(PREFIX))
    return [name for name in ours if name.split("/")[1] not in dask_scheduler.clients]


def _reason(error: Exception) -> str:
    if isinstance(error, KilledWorker):
        return "Every worker that was given it died. If memory ran out, lower solver.cache_mb."
    return f"{type(error).__name__}: {error}"
