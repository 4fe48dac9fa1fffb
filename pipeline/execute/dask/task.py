"""What a worker does for a sweep: it runs points on a data set that it holds."""

import threading
from importlib.metadata import version

from distributed import get_worker

from smolab.pipeline.execute.dask.connection import check_version
from smolab.pipeline.execute.dask.holdings import HeldData
from smolab.pipeline.execute.pieces import Piece
from smolab.pipeline.execute.worker import run_piece
from smolab.pipeline.work import Group, Outcome, Point

_ONE_AT_A_TIME = threading.Lock()
"""A process's figures and BLAS limit are shared, so a worker's threads all go to one piece."""


def run_points(plugin: str, points: tuple[Point, ...], ours: str) -> list[Outcome]:
    """`ours` is the sweep's smolab version: this worker may have come after the first check."""
    worker = get_worker()
    check_version(f"The worker at {worker.address}", version("smolab"), ours)
    held = worker.plugins[plugin]
    assert isinstance(held, HeldData)
    with _ONE_AT_A_TIME:
        return list(run_piece(Piece(Group(held.dataset, points), worker.state.nthreads)))
