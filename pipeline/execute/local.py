"""Runs groups on the cores of this machine.

The workers are loky's processes, which take the caller's import path and do not run its script
again. Its executor does not fit: it gives a task's outcomes only at the task's end, and one
worker's death fails the tasks of all.
"""

import atexit
import gc
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from queue import Empty, SimpleQueue

import cloudpickle
from joblib.externals.loky.backend import get_context

from smolab.pipeline.core.process import THREAD_LIMITS
from smolab.pipeline.core.progress import StepStatus, own_status, relay
from smolab.pipeline.execute.spawning import SAFE_PATH, block_ctrl_c, resource_trackers
from smolab.pipeline.execute.tasks import (
    Task,
    check_picklable,
    pack,
    split,
    started,
    unpack,
    usable_cores,
)
from smolab.pipeline.study.work import Group, Job, Outcome, Point

MAX_BACKLOG_BYTES = 64 * 2**20
"""The workers are held up while this much waits for the caller."""
POLL_SECONDS = 0.05
STATUS_SECONDS = 0.5


class LocalLauncher:
    def launch(
        self, job: Job, groups: Sequence[Group], workers: int | None
    ) -> Generator[Outcome, None, None]:
        """Start the work, and return each point's outcome as it is ready.

        A single point, or a single core, runs in this process.
        """
        cores = usable_cores(workers)
        tasks = split(groups, cores)
        if cores == 1 or sum(len(group.points) for group in groups) <= 1:
            return (outcome for task in tasks for outcome in task.run(job))
        check_picklable(job, groups)
        return started(_Pool(job, tasks, cores).outcomes())


class _Pool:
    """A thread keeps the workers busy, so that they go on while the caller logs."""

    def __init__(self, job: Job, tasks: list[Task], size: int) -> None:
        self._job, self._size = job, size
        self._waiting = deque(tasks)
        self._points = sum(len(task.group.points) for task in tasks)
        self._workers: list[_Worker] = []
        self._backlog: SimpleQueue[tuple[Outcome | Exception, int]] = SimpleQueue()
        self._bytes_in = self._bytes_out = 0
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._manage, daemon=True)

    def outcomes(self) -> Generator[Outcome | None, None, None]:
        """Yield None once the workers are starting, and then each point's outcome."""
        with resource_trackers():
            self._thread.start()
            atexit.register(self._close)  # Python would wait for a forgotten generator's workers.
            try:
                yield None
                for _ in range(self._points):
                    yield self._next()
            finally:
                self._close()

    def _next(self) -> Outcome:
        while True:
            # The timeout lets Python act on a Ctrl-C that the system gave to another thread.
            with suppress(Empty):
                outcome, size = self._backlog.get(timeout=POLL_SECONDS)
                break
        if isinstance(outcome, Exception):
            raise outcome
        self._bytes_out += size
        return outcome

    def _close(self) -> None:
        self._closed.set()
        self._thread.join()
        atexit.unregister(self._close)

    def _manage(self) -> None:
        block_ctrl_c()
        try:
            while not self._closed.is_set():
                self._give_out_tasks()
                busy = {worker.pipe: worker for worker in self._workers if worker.unfinished}
                if not busy:
                    return
                if self._bytes_in - self._bytes_out >= MAX_BACKLOG_BYTES:
                    self._closed.wait(POLL_SECONDS)
                    continue
                ready = wait(list(busy), POLL_SECONDS)
                for pipe in busy.keys() & ready:
                    self._receive(busy[pipe])
        except Exception as error:
            self._backlog.put((error, 0))
        finally:
            for worker in self._workers:
                worker.stop()

    def _give_out_tasks(self) -> None:
        idle = [worker for worker in self._workers if not worker.unfinished]
        while len(idle) < len(self._waiting) and len(self._workers) < self._size:
            idle.append(_Worker(self._waiting[len(idle)].threads))
            self._workers.append(idle[-1])
        for worker in idle[: len(self._waiting)]:
            worker.give(self._job, self._waiting.popleft())

    def _receive(self, worker: "_Worker") -> None:
        try:
            message = worker.pipe.recv()
        except (EOFError, OSError):
            message = None
        if isinstance(message, StepStatus):
            relay(worker, message)
            return
        if isinstance(message, bytes):
            self._deliver([unpack(message, worker.unfinished)], len(message))
            if not worker.unfinished:
                relay(worker, None)
            return
        self._workers.remove(worker)
        status = worker.stop()
        if worker.task.is_retry:
            self._deliver(worker.task.failures(*message or (_death(status), "")), 0)
        else:
            self._waiting.extend(worker.task.retries(worker.unfinished.values()))

    def _deliver(self, outcomes: Iterable[Outcome], size: int) -> None:
        for outcome in outcomes:
            self._bytes_in += size
            self._backlog.put((outcome, size))


class _Worker:
    """A process, with the task that it was given last."""

    task: Task

    def __init__(self, threads: int) -> None:
        self.unfinished: dict[str, Point] = {}
        self.pipe, theirs = multiprocessing.Pipe()
        environment = SAFE_PATH | dict.fromkeys((*THREAD_LIMITS, "NUMBA_NUM_THREADS"), str(threads))
        self._process = get_context("loky").Process(target=_serve, args=(theirs,), env=environment)
        with theirs:
            self._process.start()

    def give(self, job: Job, task: Task) -> None:
        self.task = task
        self.unfinished = {point.identity: point for point in task.group.points}
        relay(self, StepStatus(task.group.dataset.name, None, 0))
        with suppress(ConnectionError):  # A dead worker is noticed when its answer is due.
            self.pipe.send_bytes(cloudpickle.dumps((job, task)))

    def stop(self) -> int:
        """Kill the process, which has nothing to save, and return its exit status."""
        relay(self, None)
        _kill_with_children(self._process.pid)
        self._process.terminate()  # It may be too young to lead a process group.
        self._process.join()
        self.pipe.close()
        return self._process.exitcode


def _death(status: int) -> str:
    if status >= 0:
        return f"Its worker process ended with status {status}."
    reason = f"Its worker process died of signal {-status} ({signal.strsignal(-status)})."
    if -status == signal.SIGKILL:
        reason += " If memory ran out, lower workers or solver.cache_mb."
    return reason


def _kill_with_children(worker: int) -> None:
    if os.name == "posix":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker, signal.SIGKILL)


def _serve(pipe: Connection) -> None:
    """Run tasks in a worker. Send each outcome packed, statuses, or an error and its traceback."""
    if os.name == "posix":
        os.setpgrp()
        os.nice(5)  # The caller imports MLflow and logs alone, so a short sweep ends when it does.
    gc.set_threshold(20_000)  # Imports make a great many objects that live for good.
    os.dup2(2, 1)  # What a library prints must not end up in the command's output.
    multiprocessing.set_start_method(None, force=True)  # Children may not know loky's method.
    tasks: SimpleQueue[bytes] = SimpleQueue()
    one_at_a_time = threading.Lock()

    def send(message: object) -> None:
        with (
            one_at_a_time,
            suppress(ConnectionError),
        ):  # `_listen` ends a worker that is left alone.
            pipe.send(message)

    threading.Thread(target=_listen, args=(pipe, tasks), daemon=True).start()
    threading.Thread(target=_tell_status, args=(send,), daemon=True).start()
    while True:
        try:
            job, task = pickle.loads(tasks.get())
            for outcome in task.run(job):
                send(pack(outcome))
        except BaseException as error:
            send((f"{type(error).__name__}: {error}", traceback.format_exc()))


def _tell_status(send: Callable[[StepStatus], None]) -> None:
    while True:
        time.sleep(STATUS_SECONDS)
        if status := own_status():
            send(status)


def _listen(pipe: Connection, tasks: "SimpleQueue[bytes]") -> None:
    """Pass on tasks until the pipe closes, as it does however the parent ends. Then exit."""
    try:
        while True:
            tasks.put(pipe.recv_bytes())
    finally:
        _kill_with_children(os.getpid())
        os._exit(1)
