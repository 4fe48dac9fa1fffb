"""Reaches a cluster, or starts one on this machine, and checks that it has our smolab."""

import asyncio
import logging
import os
import signal
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent import futures
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from typing import Any, TypeVar

import dask
from distributed import Client, LocalCluster, Nanny, Security, connect

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.process import default_environment, silenced
from smolab.pipeline.execute.spawning import (
    SAFE_PATH,
    block_ctrl_c,
    resource_trackers,
    start_trackers,
)

HOST = "127.0.0.1"
CONNECT_SECONDS = 5


@contextmanager
def connected(address: str | None, workers: int, threads: int) -> Iterator[Client]:
    """Yield a client of the scheduler at `address`; with none, of `workers` new processes."""
    with ExitStack() as stack:
        # Dask logs a traceback for each fault, which we mend or put into a message of our own.
        stack.enter_context(silenced("distributed", "tornado", "asyncio"))
        if address is None:
            stack.enter_context(resource_trackers())
            # Dask would drop a worker for good that is found dead again 15 s after a death.
            stack.enter_context(dask.config.set({"distributed.deploy.lost-worker-timeout": "365d"}))
            cluster = _start_cluster(workers, threads, stack)
            yield stack.enter_context(Client(cluster))
        else:
            yield stack.enter_context(_connect(address))


def current_client(workers: int, threads: int) -> Client:
    """Return the current client, or else that of a new local cluster, which lasts as we do."""
    try:
        return Client.current()
    except ValueError:
        start_trackers()
        with ExitStack() as stack:
            client = Client(_start_cluster(workers, threads, stack))
            stack.pop_all()  # Dask stops its clusters when the program ends.
        return client


def _start_cluster(workers: int, threads: int, stack: ExitStack) -> LocalCluster:
    """Return a cluster on loopback, which ends with `stack`."""

    def start() -> LocalCluster:
        cluster = LocalCluster(
            n_workers=workers,
            threads_per_worker=threads,
            worker_class=_LokyNanny,
            restarts=asyncio.Lock(),
            host=HOST,
            dashboard_address=None,
            # Even without a dashboard, the scheduler would serve HTTP on a fixed port.
            scheduler_kwargs={"dashboard_address": f"{HOST}:0"},
            memory_limit=0,  # A worker that Dask pauses for its kernel cache would never go on.
            silence_logs=logging.CRITICAL,
        )
        return stack.enter_context(cluster)

    # Ctrl-C waits for this thread: half a cluster cannot be stopped cleanly.
    with _spawning_by_loky(), ThreadPoolExecutor(1, initializer=block_ctrl_c) as thread:
        return thread.submit(start).result()


@contextmanager
def _spawning_by_loky() -> Iterator[None]:
    """Left to itself, Dask runs the user's script again in each worker, and changes os.environ."""
    key = "distributed.nanny.pre-spawn-environ"
    variables = {"PYTHONHASHSEED": 1, "__DASK_PARENT_PID": os.getpid()} | dask.config.get(key)
    environment = {name: str(value) for name, value in variables.items() if value is not None}
    with (
        dask.config.set({"distributed.worker.multiprocessing-method": "loky", key: variables}),
        default_environment(SAFE_PATH | environment),
    ):
        yield


class _LokyNanny(Nanny):
    """Replaces a dead worker in the way in which the first was started."""

    def __init__(self, *arguments: Any, restarts: asyncio.Lock, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._restarts = restarts

    async def instantiate(self) -> Any:
        if self.process is None:
            return await super().instantiate()
        async with self._restarts:  # The settings are global, so one nanny has them at a time.
            with _spawning_by_loky():
                return await super().instantiate()

    async def kill(self, *arguments: Any, **options: Any) -> None:
        """Stop the worker. Dask ends a slow one by `Process.kill`, which loky's processes lack."""
        if self.process and (worker := self.process.process) and (pid := worker.pid):
            worker._process.kill = partial(_kill, pid)
        await super().kill(*arguments, **options)


def _kill(pid: int) -> None:
    with suppress(ProcessLookupError):
        os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))


def check_versions(client: Client) -> None:
    """Raise `UserError` unless the scheduler and all workers have our version of smolab."""
    # `version` is the standard library's, so it needs no smolab at the other end.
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
    """Raise unless Dask answers. A client would wait for ever at a silent port."""
    async with asyncio.timeout(CONNECT_SECONDS + 1):
        comm = await connect(address, CONNECT_SECONDS, **Security().get_connection_args("client"))
    await comm.close()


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
