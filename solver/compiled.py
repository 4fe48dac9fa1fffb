"""Compiles a function with numba, and keeps the result on disk for the next process."""

from collections.abc import Callable
from typing import Any

from filelock import FileLock
from numba import njit
from numba.core.caching import FunctionCache


class _LockedCache(FunctionCache):
    """numba's cache takes no lock, and a first sweep has all its workers compile at once.

    Two that save a function for different types can pick the same file. One type then gets the
    other's machine code, in every later process.
    """

    def load_overload(self, *arguments: Any) -> Any:
        with self._lock():
            return super().load_overload(*arguments)

    def save_overload(self, *arguments: Any) -> None:
        with self._lock():
            super().save_overload(*arguments)

    def _lock(self) -> FileLock:
        return FileLock(f"{self.cache_path}/compiled.lock", mode=0o666)


def compiled(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Return `njit(**options)`, cached on disk, and running without the interpreter lock."""

    def decorate(function: Callable[..., Any]) -> Any:
        dispatcher = njit(cache=True, nogil=True, **options)(function)
        dispatcher._cache = _LockedCache(function)
        return dispatcher

    return decorate
