"""Watching real processes. The deadlines only turn a hang into a failure."""

import subprocess
import time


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
