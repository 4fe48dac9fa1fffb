"""Watching real processes. The deadlines only turn a hang into a failure."""

import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

SMOLAB = Path(sys.executable).with_name("smolab")


@contextmanager
def started(folder, *arguments, **options):
    """A smolab command in a process group of its own, as a shell starts one. Killed at the end."""
    # A suite that runs in the background ignores Ctrl-C, and would hand that on.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    process = subprocess.Popen(
        [SMOLAB, *arguments], cwd=folder, process_group=0, **pipes, **options
    )
    signal.signal(signal.SIGINT, before)
    with process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def _parents():
    """The parent of every living process."""
    with subprocess.Popen(["ps", "-Ao", "pid=,ppid=,stat="], stdout=subprocess.PIPE) as ps:
        rows = [line.split() for line in ps.stdout]
    return {
        int(pid): int(parent)
        for pid, parent, state in rows
        if not state.startswith(b"Z") and int(pid) != ps.pid
    }


def descendants(pid):
    parents, found = _parents(), {pid}
    while more := {child for child, parent in parents.items() if parent in found} - found:
        found |= more
    return found - {pid}


def living(pids):
    return set(pids) & set(_parents())
