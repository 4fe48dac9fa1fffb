"""Thread pools for compiled code and BLAS, which both release the GIL."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

import joblib
from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")
Result = TypeVar("Result")

SECONDS_BETWEEN_BEATS = 0.25


class _Heartbeat(threading.local):
    """A thread's progress callback.

    It is not a context variable, because Dask's event loop would copy that and keep the fit alive.
    """

    def __init__(self) -> None:
        self.beat: Callable[[], None] = lambda: None


_heartbeat = _Heartbeat()
_stopped: ContextVar[threading.Event | None] = ContextVar("stopped", default=None)


def check_stopped() -> None:
    """Raise CancelledError if this thread's pool is closing: only the main thread sees Ctrl-C.

    Every long loop calls this between its steps, so it also drives the `heartbeat`.
    """
    if (stopped := _stopped.get()) and stopped.is_set():
        raise CancelledError
    _heartbeat.beat()


@contextmanager
def _unwrapped_interrupts() -> Iterator[None]:
    """Raise Ctrl-C as itself. If it lands as numba returns a tuple, it causes a SystemError."""
    try:
        yield
    except SystemError as error:
        cause = error.__cause__
        while isinstance(cause, SystemError):
            cause = cause.__cause__
        if cause is None or isinstance(cause, Exception):
            raise
        raise cause from None


@contextmanager
def heartbeat(report: Callable[[], None]) -> Iterator[None]:
    """Call `report` a few times a second, on this thread, while the solver works in the block."""
    last = time.monotonic()

    def beat() -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= SECONDS_BETWEEN_BEATS:
            last = now
            report()

    outer, _heartbeat.beat = _heartbeat.beat, beat
    try:
        with _unwrapped_interrupts():
            yield
    finally:
        _heartbeat.beat = outer


@dataclass(frozen=True)
class Threads:
    """The calling thread and `size - 1` threads of a pool."""

    size: int = 1
    pool: ThreadPoolExecutor | None = None
    stopped: threading.Event = field(default_factory=threading.Event)

    def map(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Return `work(item)` for each item, in order. Free threads take the next item."""
        results: list[Any] = [None] * len(items)
        queue = iter(range(len(items)))

        def drain() -> None:
            for index in queue:
                check_stopped()
                results[index] = work(items[index])

        def drain_in_pool() -> None:
            _stopped.set(self.stopped)
            drain()

        others = range(min(self.size, len(items)) - 1)
        futures = [self.pool.submit(drain_in_pool) for _ in others] if self.pool else []
        drain()
        for future in futures:
            future.result()
        return results

    def at_most(self, size: int) -> "Threads":
        """Return up to `size` of these threads."""
        return self if size >= self.size else Threads(size, self.pool, self.stopped)

    def for_work(self, nanoseconds: float) -> "Threads":
        """Return as many of the threads as are worth waking for about this much work."""
        return self.at_most(1 + int(nanoseconds / 400_000))


SERIAL = Threads()
"""The calling thread alone."""


def spans(count: int, most: int, parts: int = 1) -> list[slice]:
    """Cut `range(count)` evenly into a multiple of `parts` slices of up to `most` items."""
    pieces = min(count, parts * -(-count // (most * parts)))
    return [slice(count * k // pieces, count * (k + 1) // pieces) for k in range(pieces)]


class _SerialBlas:
    """Limits BLAS to one thread while any pool is open. The limit is global, so it counts users."""

    def __init__(self) -> None:
        libraries = ThreadpoolController()
        self._blas = libraries.select(user_api="blas")
        self._openmp = libraries.select(user_api="openmp")
        self._lock = threading.Lock()
        self._users = 0

    def __enter__(self) -> list[int]:
        """Return the limits that others have set on the threads of BLAS and OpenMP."""
        with self._lock:
            self._users += 1
            if self._users == 1:
                self._before = self._blas.info()
                self._limit = self._blas.limit(limits=1)
            return [library["num_threads"] for library in self._before + self._openmp.info()]

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if self._users == 0:
                self._limit.restore_original_limits()


_serial_blas = cache(_SerialBlas)


@contextmanager
def thread_pool(size: int | None) -> Iterator[Threads]:
    """Yield `size` threads, each of which calls BLAS single-threaded.

    None and -1 mean all available cores, and -2 all but one. A lower limit on BLAS or OpenMP is
    respected, since that is how joblib, threadpoolctl and OMP_NUM_THREADS set theirs.
    """
    with _unwrapped_interrupts(), _serial_blas() as limits:
        if size is None or size < 0:
            allowed = min([joblib.cpu_count(), *filter(None, limits)])
            size = max(1, allowed + 1 + (size or -1))
        with ThreadPoolExecutor(max(1, size - 1), "smolab") as pool:
            threads = Threads(size, pool)
            try:
                yield threads
            finally:
                threads.stopped.set()
