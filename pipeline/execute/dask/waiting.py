"""Waits on a cluster that end with an error when its workers or its scheduler are gone."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from typing import TypeVar

from distributed import Client

from smolab.pipeline.core.errors import UserError

T = TypeVar("T")

PATIENCE_SECONDS = 60
"""How long a cluster may be without a worker, or its scheduler without an answer."""
POLL_SECONDS = 0.5


class ClusterGone(UserError):
    """There is nobody left to do the work."""


@contextmanager
def minding_scheduler(client: Client) -> Iterator[None]:
    """Turn the many ways in which a client fails without its scheduler into one message."""
    gone = ClusterGone(
        "The connection to the Dask scheduler is lost.\n"
        "Check that it is running, then repeat the command. Finished runs are kept."
    )
    if client.status != "running":
        raise gone
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        if isinstance(error, OSError | futures.CancelledError) or client.status != "running":
            raise gone from error
        raise


def present_workers(client: Client) -> list[str]:
    """Return the addresses of all workers, even those that are paused or starting."""
    with minding_scheduler(client):
        return list(client.nthreads(callback_timeout=PATIENCE_SECONDS))


def ready_workers(client: Client) -> list[str]:
    """Return the addresses of the workers that take tasks. If there is none, wait for one."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        with minding_scheduler(client):
            ready = client.sync(client.scheduler.ncores_running, callback_timeout=PATIENCE_SECONDS)
        if ready:
            return sorted(ready)
        if time.monotonic() > deadline:
            raise ClusterGone(
                f"The Dask cluster has had no worker for {PATIENCE_SECONDS} s, or only ones that "
                "are paused for lack of memory.\n"
                "Start workers, then repeat the command. Finished runs are kept."
            )
        time.sleep(POLL_SECONDS)


def awaited(
    client: Client,
    work: Callable[[], Awaitable[T]],
    check: Callable[[Client], object] = ready_workers,
) -> T:
    """Return the result of `work`, run on the client's event loop. Meanwhile, `check` may raise."""

    async def run() -> T:
        return await work()

    with minding_scheduler(client):
        pending = asyncio.run_coroutine_threadsafe(run(), client.loop.asyncio_loop)
    try:
        while not futures.wait([pending], POLL_SECONDS).done:
            check(client)
        return pending.result()
    finally:
        pending.cancel()
