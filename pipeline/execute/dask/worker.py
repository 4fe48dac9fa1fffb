"""What runs on a Dask worker: a sweep's tasks, and the answer to how far they are."""

import pickle
import threading
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from importlib.metadata import version

from distributed import Worker, WorkerPlugin, get_worker

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.progress import own_status
from smolab.pipeline.execute.dask.connection import check_version
from smolab.pipeline.execute.tasks import pack

Packed = dict[str, bytes]
"""Outcomes, by the identities of their points."""
News = tuple[Packed, tuple | None]
"""The outcomes that are ready, and the worker's status as a plain tuple."""
NEWS = "smolab_news"
"""The request that a worker answers with its news."""

_ONE_AT_A_TIME = threading.Lock()
"""A process's figures and BLAS limit are shared, so a worker's threads all go to one task."""


@dataclass
class DataPlugin(WorkerPlugin):
    """Holds a data set. Dask sends a plugin once to each worker, even one that comes later.

    Scattered data would be lost with its workers, and be sent again after every idle moment,
    in which Dask drops spare copies.
    """

    dataset: Dataset
    ready: Packed = field(default_factory=dict)
    """Of the task that runs on it, the outcomes that the client is not known to have."""

    def setup(self, worker: Worker) -> None:
        # Not through `Client.run`, which writes a line to the worker's log for every request.
        worker.handlers[NEWS] = lambda plugins, taken: _news(worker, plugins, taken)


def run_task(message: bytes, plugin: str, ours: str) -> Packed:
    """Run a task, and return the outcomes that have not gone out as news."""
    worker = get_worker()
    # This worker may have come after the sweep checked the versions.
    check_version(f"The worker at {worker.address}", version("smolab"), ours)
    (job, task), held = pickle.loads(message), worker.plugins[plugin]
    group = replace(task.group, dataset=held.dataset)
    with _ONE_AT_A_TIME:
        held.ready = {}
        try:
            for outcome in replace(task, group=group, threads=worker.state.nthreads).run(job):
                held.ready[outcome.point.identity] = pack(outcome)
            return held.ready.copy()
        finally:
            held.ready = {}


def _news(worker: Worker, plugins: Collection[str], taken: Collection[str]) -> News:
    """An outcome stays until a later request names it as `taken`, so a lost answer costs none."""
    outcomes: Packed = {}
    for name in worker.plugins.keys() & plugins:
        ready = worker.plugins[name].ready
        for identity in taken:
            ready.pop(identity, None)
        outcomes |= ready.copy()
    status = own_status()
    return outcomes, status and tuple(status)
