"""A worker process that exchanges pickled messages with its parent, and ends when the parent does.

`multiprocessing` would run the user's script again in each worker. An executor, the standard
library's or loky's, fails the tasks of all workers when one dies, and returns nothing before a task
ends. So a worker is a plain subprocess, and the messages go through its standard input and output.
It is a fork where that is safe, and else a new interpreter.
"""

import atexit
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import cloudpickle

from smolab.pipeline.core.forks import Fork
from smolab.pipeline.core.process import THREAD_LIMITS

# The import path is set before any import, or a random.py in the working folder would be found.
_BOOTSTRAP = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as m; m.run_child()"
_GREETING = b"smolab worker\n"
"""Ends whatever the interpreter printed as it started. Only messages follow."""
_first_folder = ""
with suppress(OSError):
    _first_folder = str(Path.cwd())


class WorkerProcess:
    """A child process that runs `main(parent)`, with its libraries limited to `threads` threads.

    It leads a process group of its own, so Ctrl-C in a terminal reaches only the parent.
    """

    def __init__(self, main: Callable[["ParentProcess"], object], threads: int, fork: bool) -> None:
        (stdin, to_child), (from_child, stdout) = os.pipe(), os.pipe()
        self._input, self._output = os.fdopen(to_child, "wb"), os.fdopen(from_child, "rb")
        try:
            self._process = (
                Fork(partial(_run_fork, stdin, stdout, to_child), threads)
                if fork
                else _new_interpreter(stdin, stdout, threads)
            )
        finally:
            os.close(stdin)
            os.close(stdout)
        self._has_greeted = False
        self.send(main)

    def send(self, message: object) -> None:
        """Send a message. If the worker has died, `receive` says so."""
        pickled = cloudpickle.dumps(message)
        with suppress(OSError):
            pickle.dump(pickled, self._input)
            self._input.flush()

    def receive(self) -> Any:
        """Wait for the worker's next message. Return None if it has died."""
        if not self._has_greeted:
            self._has_greeted = any(line.endswith(_GREETING) for line in self._output)
        try:
            return pickle.load(self._output)
        except (EOFError, pickle.UnpicklingError):
            return None

    def kill(self) -> None:
        """Kill the worker and its children. Any thread may call this."""
        if self._process.returncode is None:
            _kill_group(self._process.pid)

    def close(self) -> int:
        """Kill the worker, wait for its end and return its exit status."""
        self.kill()
        with suppress(OSError):  # A message may be left in the buffer.
            self._input.close()
        self._output.close()
        return self._process.wait()


class ParentProcess:
    """The worker's end of the connection. It takes over the standard input and output."""

    def __init__(self) -> None:
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)  # What a library prints goes to the standard error.
        self._inbox: SimpleQueue[bytes] = SimpleQueue()
        self._lock = threading.Lock()
        self._write(_GREETING)
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: object) -> None:
        """Send a message. Any thread may call this."""
        self._write(pickle.dumps(message))

    def receive(self) -> Any:
        """Wait for the parent's next message."""
        return pickle.loads(self._inbox.get())

    def _write(self, data: bytes) -> None:
        with self._lock, suppress(OSError):  # If the parent has gone, `_listen` ends the worker.
            self._output.write(data)
            self._output.flush()

    def _listen(self) -> None:
        """Queue messages until the pipe closes, as it does however the parent ends. Then exit."""
        try:
            while True:
                self._inbox.put(pickle.load(self._input))
        finally:
            _kill_group(os.getpid())


def _new_interpreter(stdin: int, stdout: int, threads: int) -> subprocess.Popen:
    return subprocess.Popen(
        [sys.executable, "-c", _BOOTSTRAP, *_import_path()],
        stdin=stdin,
        stdout=stdout,
        env=os.environ | dict.fromkeys((*THREAD_LIMITS, "NUMBA_NUM_THREADS"), str(threads)),
        process_group=0 if os.name == "posix" else None,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _run_fork(stdin: int, stdout: int, parents_end: int) -> None:
    os.close(parents_end)  # Or else the input would not end when the parent does.
    os.dup2(stdin, 0)
    os.dup2(stdout, 1)
    os.close(stdout)  # Or else a process that a learner forks would hide this one's death.
    run_child()


def run_child() -> None:
    """Run the `main` of a `WorkerProcess`. This is the entry point of the child."""
    gc.set_threshold(20_000)  # Imports create many long-lived objects.
    parent = ParentProcess()
    try:
        parent.receive()(parent)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        os._exit(1)
    os._exit(0)  # A normal exit would wait for the threads that libraries have left.


def _import_path() -> list[str]:
    """Return `sys.path`. A notebook may have imported through "" before it changed its folder."""
    return [*map(str, sys.path), *([_first_folder] if "" in sys.path else [])]


def _kill_group(leader: int) -> None:
    with suppress(OSError):
        if os.name == "posix":
            os.killpg(leader, signal.SIGKILL)
        else:
            os.kill(leader, signal.SIGTERM)


class WorkerThreads:
    """Threads that each look after one worker process at a time. `close` ends them all."""

    def __init__(self) -> None:
        self.closed = threading.Event()
        self._threads: list[threading.Thread] = []
        self._workers: list[WorkerProcess] = []
        self._lock = threading.Lock()
        atexit.register(self.close)  # Threads cannot be joined once the interpreter shuts down.

    def start_thread(self, target: Callable[[], object]) -> None:
        thread = threading.Thread(target=target, daemon=True)
        self._threads.append(thread)
        thread.start()

    def start_worker(
        self, main: Callable[[ParentProcess], object], threads: int, fork: bool = False
    ) -> WorkerProcess:
        """Start a worker, which the calling thread must close. After `close` it dies at once."""
        worker = WorkerProcess(main, threads, fork)
        with self._lock:
            self._workers.append(worker)
            if self.closed.is_set():
                worker.kill()
        return worker

    def close(self) -> None:
        with self._lock:
            self.closed.set()
            for worker in self._workers:
                worker.kill()
        for thread in self._threads:
            if thread.is_alive():
                thread.join()
        atexit.unregister(self.close)
