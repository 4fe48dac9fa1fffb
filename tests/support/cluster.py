"""A real Dask scheduler and workers on loopback, started as a user starts them."""

import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

from distributed import Client

from support.processes import wait_for
from support.tracking import free_port

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    """Each process has a folder of its own, and none knows where the data or the store is."""

    def __init__(self, folder):
        self.folder, self._names, self._processes = folder, count(), []
        port = free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._start(["scheduler", "--port", str(port)], {})
        self.client = None

    def grow_to(self, size, **environment):
        """No nanny: a worker that is killed stays dead."""
        words = ["worker", self.address, "--nthreads", "1", "--no-nanny", "--memory-limit", "0"]
        self.client = self.client or Client(self.address, timeout=120, set_as_default=False)
        for _ in range(size - len(self.workers)):
            self._start(words, environment)
        self.client.wait_for_workers(size, timeout=180)  # A worker is listed before it takes tasks.

    @property
    def workers(self):
        return sorted(self.client.nthreads())

    def process_of(self, worker):
        pid = self.client.run(os.getpid, workers=[worker])[worker]
        return next(process for process in self._processes if process.pid == pid)

    def kill(self, worker):
        self.process_of(worker).kill()
        wait_for(lambda: worker not in self.workers)

    def close(self):
        if self.client:
            self.client.close()
        for process in self._processes:
            process.kill()
            process.wait()

    def _start(self, words, environment):
        (folder := self.folder / f"process{next(self._names)}").mkdir()
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("SMOLAB_", "MLFLOW_"))}
        with (folder / "log").open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *words, *LOOPBACK],
                cwd=folder,
                env=kept | {"DASK_TEMPORARY_DIRECTORY": str(folder)} | environment,
                stdout=log,
                stderr=log,
            )
        self._processes.append(process)
        return process


@contextmanager
def cluster_in(folder, workers):
    cluster = Cluster(folder)
    try:
        cluster.grow_to(workers)
        yield cluster
    finally:
        cluster.close()
