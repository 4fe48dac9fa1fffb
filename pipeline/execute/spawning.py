"""What must hold while loky starts processes, for local workers and for a local Dask cluster."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker, util
from typing import Any

from joblib.externals.loky.backend import resource_tracker as loky_tracker

from smolab.pipeline.core.process import default_environment

SAFE_PATH = {"PYTHONSAFEPATH": "1"}
"""Keeps a new interpreter from taking the user's random.py for the standard library's."""


def start_trackers() -> list[Any]:
    """Start the two helper processes that loky needs. Return those that were not yet running."""
    modules: list[Any] = [resource_tracker, loky_tracker] if os.name == "posix" else []
    new = [module._resource_tracker for module in modules if module._resource_tracker._fd is None]
    with default_environment(SAFE_PATH):
        for tracker in new:
            tracker.ensure_running()
    return new


@contextmanager
def resource_trackers() -> Iterator[None]:
    """Run loky's helpers for the block. There is no public way to stop them."""
    ours = start_trackers()
    try:
        yield
    finally:
        if not _are_trackers_needed():
            for tracker in ours:
                tracker._stop()


def _are_trackers_needed() -> bool:
    """Return whether a child or a semaphore is left, as when Dask has replaced a worker."""
    finalizers = list(util._finalizer_registry.values())  # type: ignore[attr-defined]
    has_semaphore = any("SemLock" in repr(each._callback) for each in finalizers)
    return has_semaphore or bool(multiprocessing.active_children())


def block_ctrl_c() -> None:
    """Keep Ctrl-C from this thread and all that it starts. The main thread stops the workers."""
    if os.name == "posix":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
