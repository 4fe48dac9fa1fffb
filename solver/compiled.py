"""Compiles a function with numba, and keeps the result on disk for the next process if it can."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from filelock import FileLock
from numba import njit
from numba.core.caching import FunctionCache


class _SafeCache(FunctionCache):
    """numba's cache, with a lock, and such that no fault of the disk stops a fit.

    A first sweep has all its workers compile at once. Without a lock, two that save a function for
    different types can pick the same file. One type then gets the other's machine code, in every
    later process.
    """

    def load_overload(self, *arguments: Any) -> Any:
        with suppress(Exception), self._guarded():
            return super().load_overload(*arguments)

    def save_overload(self, *arguments: Any) -> None:
        with suppress(Exception), self._guarded():
            super().save_overload(*arguments)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Hold the lock. After a fault drop the index, which may name a damaged or an old file."""
        with FileLock(f"{self.cache_path}/compiled.lock", mode=0o666):
            try:
                yield
            except BaseException:
                with suppress(FileNotFoundError):
                    os.remove(self._cache_file._index_path)  # noqa: PTH107
                raise


def compiled(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Return `njit(**options)`, cached on disk, and running without the interpreter lock."""

    def decorate(function: Callable[..., Any]) -> Any:
        dispatcher = njit(nogil=True, **options)(function)
        with suppress(RuntimeError):  # No folder is writable, so each process compiles.
            dispatcher._cache = _SafeCache(function)
        return dispatcher

    return decorate
