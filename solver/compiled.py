"""Compiles functions with numba, and caches the machine code on disk where possible.

numba invalidates its cache file by file, so a compiled function and the compiled functions that it
calls must be in one file.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

from filelock import FileLock
from numba import njit
from numba.core.caching import FunctionCache
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys

# All cached code needs these two. They take a tenth of a second, which a forked worker is spared.
rtsys.initialize(cpu_target.target_context)
import_module("numba.np.arrayobj")


class _SafeCache(FunctionCache):
    """numba's cache with a file lock, and with disk errors ignored.

    In a first sweep all workers compile at once. Without a lock, two that save a function for
    different types can pick the same file name, and every later process then loads the wrong
    machine code.
    """

    def load_overload(self, signature: Any, context: Any) -> Any:
        """numba's own method also imports all that it can compile."""
        with suppress(Exception), self._guarded():
            return self._load_overload(signature, context)

    def save_overload(self, *arguments: Any) -> None:
        with suppress(Exception), self._guarded():
            super().save_overload(*arguments)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Hold the lock. After an error delete the index, which may name a damaged or old file."""
        with FileLock(f"{self.cache_path}/compiled.lock", mode=0o666).acquire(poll_interval=0.001):
            try:
                yield
            except BaseException:
                with suppress(FileNotFoundError):
                    os.remove(self._cache_file._index_path)  # noqa: PTH107
                raise


def compiled(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Return `njit(**options)`, cached on disk, and releasing the GIL."""

    def decorate(function: Callable[..., Any]) -> Any:
        dispatcher = njit(nogil=True, **options)(function)
        with suppress(RuntimeError):  # No folder is writable, so each process compiles.
            dispatcher._cache = _SafeCache(function)
        return dispatcher

    return decorate
