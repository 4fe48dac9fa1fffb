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
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import takewhile
from tempfile import TemporaryFile
from typing import Any, TypeVar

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


@contextmanager
def in_background(
    function: Callable[[], Result], threads: int = 1
) -> Iterator[Callable[[], Result]]:
    """Start `function` in a copy of this process, and yield a function that waits for its result.

    It must have no effect but its result, which is pickled. The block keeps to one thread. If no
    copy can be made, or the copy fails, this process calls it, so errors are raised as usual.
    """

    def main() -> None:
        pickle.dump(function(), file)
        file.flush()

    def result() -> Result:
        if not fork or fork.wait():
            return function()
        file.seek(0)
        return pickle.load(file)

    with ExitStack() as stack:
        fork = None
        with suppress(OSError):  # No process or temporary file is to be had.
            if can_fork():
                file = stack.enter_context(TemporaryFile())
                fork = Fork(main, threads)
                stack.callback(fork.kill)
                stack.enter_context(limited_threads(1))
        yield result


def forked_map(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Return `function(item)` for each item. Each core takes every n-th, as in `in_background`."""
    count = min(cpu_count(), len(items) or 1) if can_fork() else 1
    results: list[Any] = [None] * len(items)
    parent = os.getpid()

    def share(first: int) -> list[Result]:
        """If the parent is killed, a copy ends after its current item."""
        wanted = takewhile(lambda _: parent in (os.getpid(), os.getppid()), items[first::count])
        return list(map(function, wanted))

    with ExitStack() as stack:
        others = [stack.enter_context(in_background(partial(share, n))) for n in range(1, count)]
        results[::count] = share(0)
        for first, result in enumerate(others, start=1):
            results[first::count] = result()
    return results
