"""Tells a sweep that has died from one that is still logging.

A sweep holds a lock in a folder named for it, and removes the folder only when it ends well. The
system frees the lock however the process ends, so a free lock proves death. Process ids would not:
they are reused, and containers share them.
"""

import re
import shutil
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from smolab.pipeline.core.runs import Run

# A run is RUNNING only while it is uploaded. This long after, its writer is gone, on any host.
ABANDONED_AFTER_SECONDS = 3600


@contextmanager
def alive(sweep: str) -> Iterator[None]:
    folder = _folder(sweep)
    folder.mkdir(mode=0o700)
    with FileLock(folder / "lock"):
        yield
    shutil.rmtree(folder, ignore_errors=True)


def is_abandoned(run: Run) -> bool:
    """Return whether this RUNNING run is ours, and its sweep has ended."""
    sweep = run.tags.get("sweep", "")
    if "identity" not in run.tags or not re.fullmatch("[0-9a-f]{32}", sweep):
        return False
    folder = _folder(sweep)
    try:
        if folder.is_dir():
            with FileLock(folder / "lock", timeout=0):
                return True
    except Timeout:
        return False
    except PermissionError:
        pass  # Another user's sweep is judged as another host's is.
    return time.time() - run.start_time / 1000 > ABANDONED_AFTER_SECONDS


def _folder(sweep: str) -> Path:
    # Hosts may share a temporary folder without sharing its locks.
    return Path(tempfile.gettempdir()) / f"smolab-{socket.gethostname()}-{sweep}"
