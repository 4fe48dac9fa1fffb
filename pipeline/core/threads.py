"""Holds this process to a number of cores, for the steps that no worker process takes."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from joblib import cpu_count
from threadpoolctl import ThreadpoolController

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
    libraries = ThreadpoolController().lib_controllers
    pools = {each.filepath: (each.get_num_threads, each.set_num_threads) for each in libraries}
    if arrow := sys.modules.get("pyarrow"):
        pools["pyarrow"] = arrow.cpu_count, arrow.set_cpu_count
    return pools
