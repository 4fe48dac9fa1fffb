"""The store of runs, as the rest of the pipeline sees it. Importing this does not import MLflow."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import replace_file
from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.address import Address, current_address
from smolab.pipeline.track.folder import ROOT, artifact_root, run_folder
from smolab.pipeline.track.liveness import alive, is_abandoned
from smolab.pipeline.track.provenance import sweep_tags
from smolab.pipeline.track.quiet import explaining, import_mlflow
from smolab.pipeline.track.record import NAME_LIMIT, Record, record_of, storable
from smolab.pipeline.track.view import description_in, experiment_tags, runs_page
from smolab.pipeline.work import Failure, RunResult

if TYPE_CHECKING:
    from smolab.pipeline.track.client import Client
    from smolab.pipeline.track.tables import Tables


class MissingArtifact(UserError):
    """The run has no such file."""


@dataclass(frozen=True)
class Writer:
    tags: dict[str, str]
    write: Callable[[Record], str]

    def log(self, outcome: RunResult | Failure, dataset: Dataset) -> Run:
        """Store one run, and return it as it is stored."""
        record = record_of(outcome, dataset, self.tags)
        values = record.params, record.metrics, record.tags
        return Run(self.write(record), record.name, record.status, record.time, *values)


class MemoryStore:
    """Where runs go when there is no store. Each has its identity for an id."""

    uri = ""

    def __init__(self) -> None:
        self._scores: dict[str, bytes | None] = {}

    def scores(self, run: Run) -> bytes | None:
        return self._scores[run.run_id]

    @contextmanager
    def sweep(self, experiment: str, description: str, command: str) -> Iterator[Writer]:
        yield Writer(sweep_tags(command), self._write)

    def _write(self, record: Record) -> str:
        run_id = record.tags["identity"]
        self._scores[run_id] = record.artifacts.get("scores.npz")
        return run_id


def existing_store(uri: str | None = None) -> "Store":
    """Return the store, for a caller that has no use for an empty one."""
    address = current_address(uri)
    if not address.exists:
        raise no_store(address)
    return open_store(address)


def no_store(address: Address) -> UserError:
    return UserError(
        f"There is no store at {address.database}.\n"
        "Run a sweep first, go to the folder where you ran one, or set MLFLOW_TRACKING_URI."
    )


def open_store(address: Address | None = None) -> "Store":
    """Return the store at `address`, or else at the current one. It is made if need be."""
    address = address or current_address()
    import_mlflow(sql=not address.is_server)
    from smolab.pipeline.track.client import Client

    with explaining(address, "open"):
        if not address.database:
            return Store(address, Client(address.uri), None)
        from smolab.pipeline.track.database import create_database
        from smolab.pipeline.track.tables import open_tables

        create_database(address.database)
        return Store(address, Client(address.uri), open_tables(address.database))


class Store:
    """Every method raises `UserError` when the store cannot be reached, read or written."""

    def __init__(self, address: Address, client: "Client", tables: "Tables | None") -> None:
        self._address = address
        self._client = client
        self._tables = tables

    @property
    def uri(self) -> str:
        """Safe to print."""
        return self._address.shown

    def runs(self, experiment: str) -> list[Run]:
        """Return the experiment's runs that are not deleted, oldest first."""
        with explaining(self._address, "read"):
            found = self._client.experiment(_experiment_name(experiment))
            return (self._tables or self._client).list_runs(found.experiment_id) if found else []

    def description(self, experiment: str) -> str:
        with explaining(self._address, "read"):
            found = self._client.experiment(_experiment_name(experiment))
        return description_in(found.tags) if found else ""

    def run(self, run_id: str) -> Run:
        with explaining(self._address, "read"):
            found = self._client.run(run_id) if re.fullmatch("[0-9a-f]{32}", run_id) else None
        if not found:
            raise UserError(
                f"There is no run {run_id!r} in {self.uri}.\n"
                "A run's id has 32 digits and letters; `smolab ui` and the report show it."
            )
        return found

    def experiment_of(self, run: Run) -> str:
        with explaining(self._address, "read"):
            return self._client.experiment_of(run.run_id)

    def register(self, run: Run, name: str) -> str:
        """Add the run's model to MLflow's registry, and return its `models:/` address."""
        with explaining(self._address, f"register {name!r} in"):
            return f"models:/{name}/{self._client.register(run.run_id, name)}"

    def latest_experiment(self) -> str | None:
        """Return the name of the experiment that has the newest run, if there is a run."""
        with explaining(self._address, "read"):
            latest = self._client.latest_experiment()
        return latest.name if latest else None

    def latest_page(self) -> str:
        """Return the path in MLflow's UI that lists the latest experiment's runs."""
        with explaining(self._address, "read"):
            latest = self._client.latest_experiment()
        return runs_page(latest.experiment_id) if latest else "/"

    def read(self, run: Run, path: str) -> bytes:
        """Return an artifact's content. Raises `MissingArtifact` if the run has none at `path`."""
        with explaining(self._address, "read"):
            if folder := self._beside_database(run):
                content = (folder / path).read_bytes() if (folder / path).is_file() else None
            else:
                content = self._client.download(run.run_id, path)
        if content is None:
            raise MissingArtifact(
                f"Run {run.run_id} has no {path}.\n"
                "If the store was moved, its mlruns folder must lie beside the database."
            )
        return content

    def scores(self, run: Run) -> bytes | None:
        """Return the run's scores.npz, or None if it is lost."""
        try:
            return self.read(run, "scores.npz")
        except MissingArtifact:
            return None

    def download(self, uri: str, folder: str) -> Path:
        """Fetch what an address of MLflow's, such as `models:/NAME/1`, stands for."""
        with explaining(self._address, f"fetch {uri} from"):
            return self._client.fetch(uri, folder)

    def attach(self, run: Run, files: dict[str, bytes]) -> None:
        """Add artifacts to a run. MLmodel goes last, since it says that a model is there."""
        with explaining(self._address, "write to"):
            folder = self._beside_database(run)
            for path in sorted(files, key=lambda path: path.endswith("MLmodel")):
                if folder:
                    replace_file(folder / path, files[path])
                else:
                    self._client.upload(run.run_id, {path: files[path]})

    @contextmanager
    def sweep(self, experiment: str, description: str, command: str) -> Iterator[Writer]:
        """Make the experiment if need be, and clear what dead sweeps left RUNNING in it."""
        tags = sweep_tags(command)
        with ExitStack() as stack:
            with explaining(self._address, "write to"):
                experiment_id, beside = self._prepare(_experiment_name(experiment), description)
                for run in self._client.list_runs(experiment_id, "attributes.status = 'RUNNING'"):
                    if is_abandoned(run):
                        self._client.mark_killed(run.run_id)
                if beside and self._tables and (database := self._address.database):
                    from smolab.pipeline.track.database import disconnect_mlflow

                    disconnect_mlflow(self._address.uri, database)
                    write = stack.enter_context(self._tables.writing(experiment_id))
                else:
                    stack.enter_context(alive(tags["sweep"]))
                    write = partial(self._client.write_run, experiment_id)
            yield Writer(tags, explaining(self._address, "write to")(write))

    def _prepare(self, name: str, description: str) -> tuple[str, bool]:
        """Return the experiment's id, and whether its artifacts go beside the database."""
        database = self._address.database
        location = artifact_root(database).as_uri() if database else None
        found = self._client.experiment(name) or self._client.create_experiment(name, location)
        if found.lifecycle_stage == "deleted":
            raise UserError(
                f"The experiment {name!r} was deleted, and MLflow keeps its name taken.\n"
                "Choose another with name=..., or bring it back with "
                f"`mlflow experiments restore -x {found.experiment_id}`."
            )
        self._client.add_tags(found, experiment_tags(storable(description, 4000)))
        if not database or not re.fullmatch(f"file:.*/{ROOT}", found.artifact_location):
            return found.experiment_id, False
        if found.artifact_location != location:
            from smolab.pipeline.track.database import follow_move

            follow_move(database, found.experiment_id)
        return found.experiment_id, True

    def _beside_database(self, run: Run) -> Path | None:
        """Return the run's folder. The path that MLflow records is wrong after a move."""
        database = self._address.database
        folder = run_folder(database, run.run_id) if database else None
        return folder if folder and folder.is_dir() else None


def _experiment_name(name: str) -> str:
    if not name.strip() or storable(name, NAME_LIMIT) != name:
        raise UserError(
            f"An experiment's name must be plain text of 1 to {NAME_LIMIT} characters. "
            "Give another with name=..."
        )
    return name
