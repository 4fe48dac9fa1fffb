"""Settings of the whole process that smolab changes, and where it can, puts back."""

import logging
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import IO


@contextmanager
def default_environment(settings: Mapping[str, str]) -> Iterator[None]:
    """Set those of the environment variables that the user has not, until the block ends."""
    added = {name: value for name, value in settings.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


@contextmanager
def silenced(*names: str) -> Iterator[None]:
    """Let these loggers pass only critical records, until the block ends."""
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
    """Let all further writes succeed, to a stream that nobody reads any more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "LOKY_MAX_CPU_COUNT",
)
"""A library reads its variable as it is loaded. The last sets what `joblib.cpu_count` says."""


@contextmanager
def limited_threads(cores: int | None) -> Iterator[None]:
    """Hold BLAS, OpenMP, Arrow, joblib and the solver to so many threads, until the block ends."""
    from joblib import cpu_count  # Not at the top, where it would slow down --help.

    usual = cpu_count()
    if cores is None or cores >= usual:
        yield
        return
    environment = {name: os.environ[name] for name in THREAD_LIMITS if name in os.environ}
    before = {library: get() for library, (get, _) in _pools().items()}
    os.environ.update(dict.fromkeys(THREAD_LIMITS, str(cores)))
    try:
        for get, resize in _pools().values():
            resize(min(get(), cores))
        yield
    finally:
        for name in THREAD_LIMITS:
            os.environ.pop(name, None)
        os.environ.update(environment)
        # One that was loaded meanwhile gets as many as the others had.
        for library, (_, resize) in _pools().items():
            resize(before.get(library, min(before.values(), default=usual)))


def _pools() -> dict[str, tuple[Callable[[], int], Callable[[int], object]]]:
    """Return for each loaded library the functions that get and set its number of threads."""
    from threadpoolctl import ThreadpoolController

    libraries = ThreadpoolController().lib_controllers
    pools = {each.filepath: (each.get_num_threads, each.set_num_threads) for each in libraries}
    if arrow := sys.modules.get("pyarrow"):
        pools["pyarrow"] = arrow.cpu_count, arrow.set_cpu_count
    return pools
