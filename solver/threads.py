"""Threads for compiled code and BLAS, which both run without the interpreter lock."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")
Result = TypeVar("Result")

_helping: ContextVar[threading.Event | None] = ContextVar("helping", default=None)


def check_stopped() -> None:
    """Give up if this thread's team has. Only the main thread sees Ctrl-C; others learn it here."""
    if (stopped := _helping.get()) and stopped.is_set():
        raise CancelledError


@dataclass(frozen=True)
class Team:
    """The calling thread and `size - 1` threads of a pool. `Team()` is the caller alone."""

    size: int = 1
    pool: ThreadPoolExecutor | None = None
    stopped: threading.Event = field(default_factory=threading.Event)

    def map(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """`work` on each item, each taken by whichever thread is free."""
        results: list[Any] = [None] * len(items)
        queue = iter(range(len(items)))

        def drain() -> None:
            for index in queue:
                check_stopped()
                results[index] = work(items[index])

        def help_out() -> None:
            _helping.set(self.stopped)
            drain()

        helpers = range(min(self.size, len(items)) - 1)
        futures = [self.pool.submit(help_out) for _ in helpers] if self.pool else []
        drain()
        for future in futures:
            future.result()
        return results

    def for_work(self, nanoseconds: float) -> "Team":
        """The threads worth waking for about this much work."""
        size = min(self.size, 1 + int(nanoseconds / 400_000))
        return self if size == self.size else Team(size, self.pool, self.stopped)

    def share(self, parts: int) -> "Team":
        """The threads that each of `parts` concurrent jobs may use."""
        return Team(max(1, self.size // parts), self.pool, self.stopped)


def spans(count: int, most: int, parts: int = 1) -> list[slice]:
    """Cut `range(count)` evenly into a multiple of `parts` slices of up to `most` items."""
    pieces = min(count, parts * -(-count // (most * parts)))
    return [slice(count * k // pieces, count * (k + 1) // pieces) for k in range(pieces)]


def thread_count(n_jobs: int | None) -> int:
    """None and -1 mean every core that this process may use; -2 means all but one."""
    if n_jobs is not None and n_jobs > 0:
        return n_jobs
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, (cores or 1) + 1 + (n_jobs or -1))


class _SerialBlas:
    """Holds BLAS to one thread while any team works. The limit is global, so users are counted."""

    def __init__(self) -> None:
        self._blas = ThreadpoolController().select(user_api="blas")
        self._lock = threading.Lock()
        self._users = 0

    def __enter__(self) -> None:
        with self._lock:
            self._users += 1
            if self._users == 1:
                self._limit = self._blas.limit(limits=1)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if self._users == 0:
                self._limit.restore_original_limits()


_serial_blas = cache(_SerialBlas)


@contextmanager
def team_of(size: int) -> Iterator[Team]:
    """`size` threads, each of which calls BLAS single-threaded."""
    with _serial_blas(), ThreadPoolExecutor(max(1, size - 1), "smolab") as pool:
        team = Team(size, pool)
        try:
            yield team
        finally:
            team.stopped.set()
