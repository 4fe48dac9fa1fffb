"""Reaches a cluster, or starts one on this machine, and checks that it has our smolab."""

import asyncio
import logging
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from multiprocessing import resource_tracker

from distributed import Client, LocalCluster, Security, connect

from smolab.pipeline.core.errors import UserError

HOST = "127.0.0.1"
CONNECT_SECONDS = 5


@contextmanager
def connected(address: str | None, workers: int, threads: int) -> Iterator[Client]:
    """A client of the scheduler at `address`; with none, of `workers` new processes."""
    if address is None:
        client = start_local(workers, threads)
        with client.cluster, client:
            yield client
    else:
        with _connect(address) as client:
            yield client


def start_local(workers: int, threads: int) -> Client:
    """A cluster on loopback. Dask stops it when the program ends, if nobody has by then."""
    _quieten()
    # Ctrl-C waits for this thread: half a cluster cannot be stopped cleanly.
    with ThreadPoolExecutor(1, initializer=_block_ctrl_c) as starter:
        cluster = starter.submit(
            LocalCluster,
            n_workers=workers,
            threads_per_worker=threads,
            processes=True,
            host=HOST,
            dashboard_address=None,
            # Even without a dashboard, the scheduler would serve HTTP on a fixed port.
            scheduler_kwargs={"dashboard_address": f"{HOST}:0"},
            memory_limit=0,  # A worker that Dask pauses for its kernel cache would never go on.
            silence_logs=logging.CRITICAL,
        ).result()
    return Client(cluster)


def _block_ctrl_c() -> None:
    """In this thread, and all that it starts. Ctrl-C is for the parent, which stops the workers."""
    if os.name == "posix":
        resource_tracker.ensure_running()  # Its start would lift the block.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def check_versions(client: Client) -> None:
    """It runs a function of the standard library, which needs no smolab at the other end."""
    try:
        found = {"The scheduler": client.run_on_scheduler(version, "smolab")}
    except PackageNotFoundError as error:
        found = {"The scheduler": error}
    for worker, answer in client.run(version, "smolab", on_error="return").items():
        if isinstance(answer, str | PackageNotFoundError):  # Else it has only just died.
            found[f"The worker at {worker}"] = answer
    for who, answer in found.items():
        check_version(who, answer if isinstance(answer, str) else None, version("smolab"))


def check_version(who: str, theirs: str | None, ours: str) -> None:
    if theirs != ours:
        has = f"smolab {theirs}" if theirs else "no smolab"
        raise UserError(
            f"{who} has {has}, and this machine has smolab {ours}.\n"
            "Install the same version everywhere, and restart the cluster."
        )


def _connect(address: str) -> Client:
    _quieten()
    try:
        asyncio.run(_greet(address))
        return Client(address, timeout=CONNECT_SECONDS)
    except (TimeoutError, MemoryError):  # Dask takes another protocol's first bytes for a size.
        cause = "what listens there does not answer as one"
    except (OSError, ValueError, TypeError, RuntimeError, AssertionError) as error:
        cause = str(error.__cause__ or error).rpartition(": ")[2] or "no answer"
    raise UserError(
        f"Cannot reach a Dask scheduler at {address}: {cause.rstrip('.')}.\n"
        "Check that it is running, and that hydra.launcher.address is its tcp://HOST:PORT."
    )


async def _greet(address: str) -> None:
    """A client would wait for ever at a port that accepts and is silent, as the dashboard's is."""
    async with asyncio.timeout(CONNECT_SECONDS + 1):
        comm = await connect(address, CONNECT_SECONDS, **Security().get_connection_args("client"))
    await comm.close()


def _quieten() -> None:
    """Dask logs a traceback for each fault, which we mend or put into a message of our own."""
    for name in ("distributed", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
