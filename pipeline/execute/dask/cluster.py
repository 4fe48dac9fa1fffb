"""Connect to a Dask cluster or start a local one, and wait on it without hanging."""

import asyncio
import atexit
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent import futures
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import dask
from distributed import Client, LocalCluster, Security, Worker, connect

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.process import silenced
from smolab.pipeline.execute.process import ParentProcess, WorkerThreads

T = TypeVar("T")

HOST = "127.0.0.1"
CONNECT_SECONDS = 5
PATIENCE_SECONDS = 60
"""How long a cluster may have no worker, or its scheduler take to answer."""
POLL_SECONDS = 0.5

_LOGGERS = ("distributed", "tornado", "asyncio")
"""They log a traceback for each fault, which smolab recovers from or reports itself."""


class ClusterGone(UserError):
    """The scheduler, or every worker, is lost."""


@contextmanager
def connected(address: str | None, workers: int, threads: int) -> Iterator[Client]:
    """Yield a client of the scheduler at `address`, or with None, of a new local cluster."""
    with (
        silenced(*_LOGGERS),
        _local_cluster(workers, threads) if address is None else _connect(address) as client,
    ):
        yield client


def current_client(workers: int, threads: int) -> Client:
    """Return the current client. Without one, start a local cluster that lasts until exit."""
    try:
        return Client.current()
    except ValueError:
        stack = ExitStack()
        client = stack.enter_context(_local_cluster(workers, threads))
        atexit.register(stack.close)
        return client


@contextmanager
def _local_cluster(workers: int, threads: int) -> Iterator[Client]:
    """Run a scheduler in this process and workers in child processes, all on loopback.

    The workers are smolab's own processes. Dask's would each run the user's script again.
    """
    with ExitStack() as stack:
        # In a thread, so that Ctrl-C waits for it: a half-started scheduler cannot be stopped.
        with futures.ThreadPoolExecutor(1) as thread:
            client = thread.submit(_start_scheduler, stack).result()
        folder = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        main = partial(_run_worker, client.scheduler.address, threads, folder, dask.config.config)
        supervisors = stack.enter_context(closing(WorkerThreads()))
        starts: list[futures.Future[bool]] = [futures.Future() for _ in range(workers)]
        for start in starts:
            supervisors.start_thread(partial(_supervise, supervisors, main, threads, start))
        while futures.wait(starts, POLL_SECONDS).not_done:
            pass  # The timeout lets Python handle a Ctrl-C that the system gave to another thread.
        if not all(start.result() for start in starts):
            raise ClusterGone("A worker of the local Dask cluster did not start.")
        client.wait_for_workers(workers, PATIENCE_SECONDS)
        yield client


def _start_scheduler(stack: ExitStack) -> Client:
    cluster = LocalCluster(
        n_workers=0,
        host=HOST,
        dashboard_address=None,
        # Even without a dashboard, the scheduler would serve HTTP on a fixed port.
        scheduler_kwargs={"dashboard_address": f"{HOST}:0"},
        silence_logs=logging.CRITICAL,
    )
    stack.enter_context(cluster)
    client = Client(cluster.scheduler_address)
    stack.callback(client.close)
    return client


def _supervise(
    supervisors: WorkerThreads,
    main: Callable[[ParentProcess], None],
    threads: int,
    first_start: "futures.Future[bool]",
) -> None:
    """Keep one worker running. Replace it when it dies, unless it never came up."""
    try:
        while not supervisors.closed.is_set():
            with closing(supervisors.start_worker(main, threads)) as worker:
                if not worker.receive():
                    return
                if not first_start.done():
                    first_start.set_result(True)
                worker.receive()  # It sends nothing more, so this waits for its death.
    finally:
        if not first_start.done():
            first_start.set_result(False)


def _run_worker(
    scheduler: str, threads: int, folder: str, config: dict[str, Any], parent: ParentProcess
) -> None:
    """Be a Dask worker with the parent's Dask config, and tell the parent once it is up."""

    async def serve() -> None:
        async with Worker(
            scheduler,
            nthreads=threads,
            local_directory=folder,
            host=HOST,
            dashboard_address=f"{HOST}:0",
            memory_limit=0,  # A worker that Dask pauses for its kernel cache would never resume.
        ) as worker:
            parent.send(True)
            await worker.finished()

    dask.config.update(dask.config.config, config)
    with silenced(*_LOGGERS):
        asyncio.run(serve())


def _connect(address: str) -> Client:
    try:
        asyncio.run(_handshake(address))
        return Client(address, timeout=CONNECT_SECONDS)
    except (TimeoutError, MemoryError):  # Dask reads another protocol's first bytes as a size.
        cause = "what listens there does not answer as one"
    except (OSError, ValueError, TypeError, RuntimeError, AssertionError) as error:
        cause = str(error.__cause__ or error).rpartition(": ")[2] or "no answer"
    raise UserError(
        f"Cannot reach a Dask scheduler at {address}: {cause.rstrip('.')}.\n"
        "Check that it is running, and that hydra.launcher.address is its tcp://HOST:PORT."
    )


async def _handshake(address: str) -> None:
    """Raise unless Dask answers at the address. A client would wait forever at a silent port."""
    async with asyncio.timeout(CONNECT_SECONDS + 1):
        comm = await connect(address, CONNECT_SECONDS, **Security().get_connection_args("client"))
    await comm.close()


def check_versions(client: Client) -> None:
    """Raise `UserError` unless the scheduler and all workers have this version of smolab."""
    # `version` is in the standard library, so the other end needs no smolab to run it.
    try:
        found = {"The scheduler": client.run_on_scheduler(version, "smolab")}
    except PackageNotFoundError as error:
        found = {"The scheduler": error}
    for worker, answer in client.run(version, "smolab", on_error="return").items():
        if isinstance(answer, str | PackageNotFoundError):  # Otherwise it has just died.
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


@contextmanager
def scheduler_errors(client: Client) -> Iterator[None]:
    """Turn the various errors of a client that has lost its scheduler into `ClusterGone`."""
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
    """Return the addresses of all workers, including those that are paused or starting."""
    with scheduler_errors(client):
        return list(client.nthreads(callback_timeout=PATIENCE_SECONDS))


def ready_workers(client: Client) -> list[str]:
    """Return the addresses of the workers that accept tasks. If there is none, wait for one."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        with scheduler_errors(client):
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
    """Run `work` on the client's event loop. While it waits, poll `check`, which may raise."""

    async def run() -> T:
        return await work()

    with scheduler_errors(client):
        pending = asyncio.run_coroutine_threadsafe(run(), client.loop.asyncio_loop)
    try:
        while not futures.wait([pending], POLL_SECONDS).done:
            check(client)
        return pending.result()
    finally:
        pending.cancel()
