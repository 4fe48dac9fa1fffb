"""Temporarily change process-wide settings: the environment, log levels and thread limits."""

import logging
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import IO, Any

THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "LOKY_MAX_CPU_COUNT",
)
"""Libraries read these on import. The last one sets the result of `joblib.cpu_count`."""


@contextmanager
def default_environment(settings: Mapping[str, str]) -> Iterator[None]:
    """Within the block, set the environment variables that the user has not set."""
    added = {name: value for name, value in settings.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


@contextmanager
def silenced(*names: str) -> Iterator[None]:
    """Within the block, let these loggers pass only critical records."""
    loggers = map(logging.getLogger, names)
    levels = {logger: logger.level for logger in loggers if logger.level < logging.CRITICAL}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def redirect_to_devnull(stream: IO[str]) -> None:
    """Discard all further writes to a stream, such as a pipe whose reader has gone."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def limited_threads(cores: int | None) -> Iterator[None]:
    """Within the block, limit BLAS, OpenMP, Arrow, joblib and the solver to `cores` threads."""
    from joblib import cpu_count  # Not at the top, where it would slow down --help.

    available = cpu_count()
    if cores is None or cores >= available:
        yield
        return
    environment = {name: os.environ[name] for name in THREAD_LIMITS if name in os.environ}
    before = {library: get() for library, (get, _) in _thread_pools().items()}
    os.environ.update(dict.fromkeys(THREAD_LIMITS, str(cores)))
    try:
        for get, resize in _thread_pools().values():
            resize(min(get(), cores))
        yield
    finally:
        for name in THREAD_LIMITS:
            os.environ.pop(name, None)
        os.environ.update(environment)
        # A library that was loaded within the block gets as many threads as the others had.
        for library, (_, resize) in _thread_pools().items():
            resize(before.get(library, min(before.values(), default=available)))


def threaded_libraries() -> Any:
    """Return threadpoolctl's controller of the loaded BLAS and OpenMP libraries."""
    return _find_libraries(len(sys.modules))


@lru_cache(maxsize=1)
def _find_libraries(modules: int) -> Any:
    """The search takes 20 ms, so it is repeated only after an import, which may load another."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _thread_pools() -> dict[str, tuple[Callable[[], int], Callable[[int], object]]]:
    """Return the getter and setter of the thread count of each loaded library."""
    libraries = threaded_libraries().lib_controllers
    pools = {each.filepath: (each.get_num_threads, each.set_num_threads) for each in libraries}
    if arrow := sys.modules.get("pyarrow"):
        pools["pyarrow"] = arrow.cpu_count, arrow.set_cpu_count
    return pools
