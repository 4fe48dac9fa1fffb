"""Watching real processes. The deadlines only turn a hang into a failure."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from support.commands import without_progress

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


def smolab(folder, *arguments, status=0, **environment):
    """A smolab command that must end with `status`, and show no traceback."""
    with started(folder, *arguments, env=os.environ | environment) as process:
        stdout, stderr = process.communicate(timeout=600)
    assert process.returncode == status, stdout + stderr
    assert "Traceback" not in stderr, stderr
    return subprocess.CompletedProcess(arguments, status, stdout, without_progress(stderr))


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def descendants(pid):
    with suppress(psutil.NoSuchProcess):
        return living(child.pid for child in psutil.Process(pid).children(recursive=True))
    return set()


def living(pids):
    found = set()
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                found.add(pid)
    return found


def hosts_of(pids):
    """Both ends of every network socket that these processes have."""
    hosts = set()
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            for each in psutil.Process(pid).net_connections():
                hosts |= {end.ip for end in (each.laddr, each.raddr) if end}
    return hosts
