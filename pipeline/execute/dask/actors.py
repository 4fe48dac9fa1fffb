"""Keep a fit's shards on Dask workers as actors, whose calls bypass the task scheduler."""

import asyncio
import pickle
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from functools import partial
from importlib.metadata import version
from itertools import cycle
from typing import Any

from distributed import Actor, Client, Future, KilledWorker, get_worker

from smolab.pipeline.execute.dask.cluster import (
    ClusterGone,
    awaited,
    check_version,
    check_versions,
    present_workers,
    ready_workers,
    scheduler_errors,
)

Call = Callable[[Sequence[Callable[[Any], Any]]], list[Any]]
"""Applies the k-th message to the k-th object in one round trip, and returns the results."""
Maker = Callable[[int], object]
"""Called on a worker, with that worker's thread count. It returns the object that lives there."""
Start = Callable[[Sequence[Maker]], Call]

_dumps = partial(pickle.dumps, protocol=pickle.HIGHEST_PROTOCOL)


def actors_on(client: Client) -> Start:
    """Return a function that starts an actor for each maker, and returns a way to call them all.

    Actors are placed round-robin, so there may be fewer workers than actors. Starting and calling
    raise ConnectionError when a worker is lost.
    """
    if not isinstance(client, Client) or client.asynchronous:
        raise TypeError(f"client must be a blocking distributed.Client; got {client!r}.")
    ready_workers(client)
    with scheduler_errors(client):
        check_versions(client)
    gone: list[ClusterGone] = []

    def start(makers: Sequence[Maker]) -> Call:
        if gone:  # Later fits fail at once, without the same wait.
            raise gone[0]
        try:
            return _Actors(client, makers)
        except ClusterGone as error:
            gone.append(error)
            raise

    return start


class _Host:
    """The actor. It takes bytes, so that unpickling and its imports do not block the event loop."""

    def __init__(self, ours: str) -> None:
        worker = get_worker()
        check_version(f"The worker at {worker.address}", version("smolab"), ours)
        self._threads = worker.state.nthreads

    def load(self, maker: bytes) -> bytes:
        self._object = pickle.loads(maker)(self._threads)
        return _dumps(None)

    def call(self, message: bytes) -> bytes:
        return _dumps(pickle.loads(message)(self._object))


class _Actors:
    """One actor for each maker. They are freed with this object, or with the client."""

    def __init__(self, client: Client, makers: Sequence[Maker]) -> None:
        self._client = client
        self._workers = [w for w, _ in zip(cycle(ready_workers(client)), makers, strict=False)]
        with scheduler_errors(client), client.as_current():
            self._futures = [
                client.submit(_Host, version("smolab"), actor=True, pure=False, workers=[worker])
                for worker in self._workers
            ]
            self._actors = [
                Actor(_Host, worker, future.key)
                for worker, future in zip(self._workers, self._futures, strict=True)
            ]
        weakref.finalize(self, _free, client, self._futures)
        self._await(lambda: asyncio.gather(*self._futures))
        self._each("load", makers)

    def __call__(self, messages: Sequence[Callable[[Any], Any]]) -> list[Any]:
        return self._each("call", messages)

    def _each(self, method: str, arguments: Sequence[Any]) -> list[Any]:
        if any(future.status != "finished" for future in self._futures):
            self._check()
            raise ConnectionError("Dask has dropped it.")
        try:
            calls = [
                getattr(actor, method)(_dumps(argument))
                for actor, argument in zip(self._actors, arguments, strict=True)
            ]
        except RuntimeError as error:  # The worker was lost after the check above.
            raise ConnectionError(str(error)) from None
        return [pickle.loads(reply) for reply in self._await(lambda: asyncio.gather(*calls))]

    def _await(self, work: Callable[[], Any]) -> Any:
        try:
            return awaited(self._client, work, lambda _: self._check())
        except (OSError, CancelledError, KilledWorker):
            self._check()
            raise ConnectionError("Its worker does not answer.") from None

    def _check(self) -> None:
        present = present_workers(self._client)
        for worker, future in zip(self._workers, self._futures, strict=True):
            if worker not in present or future.status in ("lost", "cancelled"):
                raise ConnectionError(f"The worker at {worker} has gone.")


def _free(client: Client, futures: list[Future]) -> None:
    """Free the actors now. Dask's handles form cycles, and would wait for garbage collection."""
    if client.status == "running":
        client.loop.add_callback(client.cancel, futures)
