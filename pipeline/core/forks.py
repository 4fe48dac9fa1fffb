"""Copies of this process, which start in milliseconds and have all that it has imported.

A copy has none of the other threads, so a lock or an OpenMP pool of theirs would hang it. Only the
`smolab` command knows its threads, and only on Linux do the system's libraries survive a fork.
"""

import gc
import os
import pickle
import signal
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from itertools import takewhile
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar

from joblib import cpu_count

from smolab.pipeline.core.process import THREAD_LIMITS, limited_threads

Item = TypeVar("Item")
Result = TypeVar("Result")

_is_allowed = False


def allow_forks() -> None:
    """Declare that this process is the command's own."""
    global _is_allowed
    _is_allowed = sys.platform == "linux"


def can_fork() -> bool:
    return _is_allowed


class Fork:
    """A copy of this process that calls `main` and exits. It is waited for like a `Popen`.

    It leads a process group of its own, so Ctrl-C in a terminal reaches only the parent.
    """

    def __init__(self, main: Callable[[], object], threads: int) -> None:
        self.returncode: int | None = None
        gc.freeze()  # Or else the first collection would copy every page.
        parent, status = os.getpid(), 1
        try:
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self.pid = os.fork()
            with suppress(OSError):  # Both do this, since either may run first.
                os.setpgid(self.pid, 0)
            if not self.pid:
                _run_copy(main, threads)
                status = 0
        finally:
            if os.getpid() != parent:
                os._exit(status)

    def wait(self) -> int:
        if self.returncode is None:
            self.returncode = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self.returncode

    def kill(self) -> None:
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)
            self.wait()


def _run_copy(main: Callable[[], object], threads: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # The parent's streams may hold its unwritten text, or be locked by its progress bars.
    sys.stdout = sys.stderr = os.fdopen(2, "w", 1, errors="backslashreplace", closefd=False)
    with limited_threads(threads):
        os.environ.update(dict.fromkeys(THREAD_LIMITS, str(threads)))
        main()


def forked_map(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Return `function(item)` for each item, on all cores if this process can fork.

    The function must have no effect but its result, which is pickled. Each process takes every
    n-th item. If a copy fails, its items are done again here, so errors are raised as usual.
    """
    count = min(cpu_count(), len(items)) if can_fork() else 1
    results: list[Any] = [None] * len(items)
    parent = os.getpid()  # If it is killed, a copy ends after its current item.
    with ExitStack() as stack:
        forks: dict[int, tuple[Fork, IO[bytes]]] = {}

        def start(share: int) -> None:
            def main() -> None:
                wanted = takewhile(lambda _: os.getppid() == parent, items[share::count])
                pickle.dump(list(map(function, wanted)), file)
                file.flush()

            file = stack.enter_context(TemporaryFile())
            fork = Fork(main, 1)
            stack.callback(fork.kill)
            forks[share] = fork, file

        for share in range(1, count):
            with suppress(OSError):  # No process or temporary file is to be had.
                start(share)
        stack.enter_context(limited_threads(1 if forks else None))
        for share in range(count):
            if share in forks and forks[share][0].wait() == 0:
                forks[share][1].seek(0)
                results[share::count] = pickle.load(forks[share][1])
            else:
                results[share::count] = map(function, items[share::count])
    return results
