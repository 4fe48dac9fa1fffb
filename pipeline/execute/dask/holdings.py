"""Keeps a sweep's data sets on every worker for as long as they are needed."""

from contextlib import suppress
from uuid import uuid4

from distributed import Client, Scheduler, WorkerPlugin

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.execute.dask.connection import CONNECT_SECONDS
from smolab.pipeline.execute.dask.waiting import awaited, ready_workers

SENDINGS = 4
PREFIX = "smolab/"


class HeldData(WorkerPlugin):
    """Dask sends a plugin once to each worker, even one that comes later.

    Scattered data would be lost with its workers, and be sent again after every idle moment,
    in which Dask drops spare copies.
    """

    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset


class Holdings:
    """A plugin outlasts its client, so its name says whose it is, and a new sweep tidies up."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._names: dict[Dataset, str] = {}
        for name in client.run_on_scheduler(_abandoned):
            self._withdraw(name)

    def name_of(self, dataset: Dataset) -> str:
        """That of its `HeldData` among a worker's plugins. The first call sends it."""
        if dataset not in self._names:
            self._names[dataset] = f"{PREFIX}{self._client.id}/{uuid4().hex}"
            self._send(dataset)
        return self._names[dataset]

    def drop(self, dataset: Dataset) -> None:
        self._withdraw(self._names.pop(dataset))

    def close(self) -> None:
        for dataset in list(self._names):
            self.drop(dataset)

    def _send(self, dataset: Dataset) -> None:
        client, name = self._client, self._names[dataset]
        for _ in range(SENDINGS):
            # A worker's death cuts the wait short, and the others may not have the data yet.
            with suppress(OSError):
                awaited(client, lambda: client.register_plugin(HeldData(dataset), name))
                return
            ready_workers(client)
        raise UserError(
            f"A worker was lost each of the {SENDINGS} times that {dataset.name} was sent.\n"
            "Give the workers more memory, then repeat the command. Finished runs are kept."
        )

    def _withdraw(self, name: str) -> None:
        """If this fails, the next sweep finds the plugin abandoned."""
        client = self._client
        if client.status == "running":
            with suppress(OSError, ValueError):
                client.sync(client.unregister_worker_plugin, name, callback_timeout=CONNECT_SECONDS)


def _abandoned(dask_scheduler: Scheduler) -> list[str]:
    ours = (name for name in dask_scheduler.worker_plugins if name.startswith(PREFIX))
    return [name for name in ours if name.split("/")[1] not in dask_scheduler.clients]
