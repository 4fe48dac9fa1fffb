"""The default launcher, which runs groups in worker processes on this machine."""

import os
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from queue import Empty, SimpleQueue

from smolab.pipeline.core.forks import can_fork
from smolab.pipeline.core.progress import StepStatus, own_status, relay
from smolab.pipeline.execute.process import ParentProcess, WorkerProcess, WorkerThreads
from smolab.pipeline.execute.tasks import (
    Task,
    check_picklable,
    pack,
    split,
    started,
    unpack,
    usable_cores,
)
from smolab.pipeline.study.work import Failure, Group, Job, Outcome

MAX_BACKLOG_BYTES = 64 * 2**20
"""The workers pause while outcomes of this size wait for the caller."""
POLL_SECONDS = 0.05
STATUS_SECONDS = 0.5


class LocalLauncher:
    _has_trained_here = False
    """Training may have started OpenMP's threads, after which a fork cannot use OpenMP."""

    def launch(
        self, job: Job, groups: Sequence[Group], workers: int | None
    ) -> Generator[Outcome, None, None]:
        """Start the work, and yield each point's outcome as soon as it is ready.

        With a single point or a single core, the work runs in this process.
        """
        cores = usable_cores(workers)
        tasks = split(groups, cores)
        if cores == 1 or sum(len(group.points) for group in groups) <= 1:
            self._has_trained_here = True
            return (outcome for task in tasks for outcome in task.run(job))
        check_picklable(job, groups)
        fork = can_fork() and not self._has_trained_here
        return started(_Pool(job, tasks).outcomes(min(cores, len(tasks)), fork))


class _Pool:
    """One thread feeds each worker, so that training goes on while the caller logs."""

    def __init__(self, job: Job, tasks: list[Task]) -> None:
        self._job = job
        self._waiting = deque(tasks)
        self._points = sum(len(task.group.points) for task in tasks)
        self._backlog: SimpleQueue[tuple[Outcome | Exception, int]] = SimpleQueue()
        self._backlog_bytes = 0
        self._lock = threading.Lock()
        self._threads = WorkerThreads()

    def outcomes(self, workers: int, fork: bool) -> Generator[Outcome | None, None, None]:
        """Yield None once the workers are starting, and then each point's outcome."""
        with closing(self._threads):
            # Only now is it safe to fork: later another thread may be in the middle of an import.
            tasks = [self._waiting.popleft() for _ in range(workers)]
            first = [self._threads.start_worker(_serve, task.threads, fork) for task in tasks]
            for worker, task in zip(first, tasks, strict=True):
                self._threads.start_thread(partial(self._feed, worker, task))
            yield None
            for _ in range(self._points):
                yield self._take()

    def _take(self) -> Outcome:
        while True:
            # The timeout lets Python handle a Ctrl-C that the system gave to another thread.
            with suppress(Empty):
                outcome, size = self._backlog.get(timeout=POLL_SECONDS)
                break
        if isinstance(outcome, Exception):
            raise outcome
        with self._lock:
            self._backlog_bytes -= size
        return outcome

    def _put(self, outcome: Outcome | Exception, size: int = 0) -> None:
        """Hand an outcome to the caller, and wait while the backlog is full."""
        with self._lock:
            self._backlog_bytes += size
        self._backlog.put((outcome, size))
        while self._backlog_bytes >= MAX_BACKLOG_BYTES:
            if self._threads.closed.wait(POLL_SECONDS):
                return

    def _next_task(self) -> Task | None:
        with self._lock:
            is_left = self._waiting and not self._threads.closed.is_set()
            return self._waiting.popleft() if is_left else None

    def _feed(self, worker: WorkerProcess, task: Task | None) -> None:
        """Give tasks to a worker until none is left, and replace the worker if it fails."""
        try:
            while task:
                with closing(worker):
                    while task and self._run(worker, task):
                        task = self._next_task()
                if task := self._next_task():
                    worker = self._threads.start_worker(_serve, task.threads)
        except Exception as error:
            self._put(error)

    def _run(self, worker: WorkerProcess, task: Task) -> bool:
        """Run a task, and return whether the worker survived it."""
        unfinished = {point.identity: point for point in task.group.points}
        relay(worker, StepStatus(task.group.dataset.name, None, 0))
        worker.send((self._job, task))
        try:
            while unfinished:
                message = worker.receive()
                if isinstance(message, StepStatus):
                    relay(worker, message)
                elif isinstance(message, bytes):
                    self._put(unpack(message, unfinished), len(message))
                else:
                    break
            else:
                return True
        finally:
            relay(worker, None)
        if task.is_retry:
            reason, trace = message or (_cause_of_death(worker.close()), "")
            self._put(Failure(task.group.points[0], reason, trace))
        else:
            self._waiting.extend(task.retries(unfinished.values()))
        return False


def _cause_of_death(status: int) -> str:
    if status >= 0:
        return f"Its worker process ended with status {status}."
    reason = f"Its worker process died of signal {-status} ({signal.strsignal(-status)})."
    if -status == signal.SIGKILL:
        reason += " If memory ran out, lower workers or solver.cache_mb."
    return reason


def _serve(parent: ParentProcess) -> None:
    """Run tasks in a worker. Send packed outcomes, statuses, or an error with its traceback."""
    if os.name == "posix":
        os.nice(5)  # The parent logs alone, which bounds a short sweep's time.
    threading.Thread(target=_send_statuses, args=(parent,), daemon=True).start()
    while True:
        try:
            job, task = parent.receive()
            for outcome in task.run(job):
                parent.send(pack(outcome))
        except BaseException as error:
            parent.send((f"{type(error).__name__}: {error}", traceback.format_exc()))


def _send_statuses(parent: ParentProcess) -> None:
    while True:
        time.sleep(STATUS_SECONDS)
        if status := own_status():
            parent.send(status)
