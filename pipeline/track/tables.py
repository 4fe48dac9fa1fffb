"""Reads and writes runs straight in the tables of a SQLite store.

The client spends a dozen transactions on a run, and builds an object for every value that it lists.
Here a run is one transaction, so it is also either whole or absent. The rows are those that the
client would write. If MLflow changes these tables, `open_tables` declines, and the client serves.
"""

import math
import shutil
import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from mlflow.store.db.base_sql_model import Base
from sqlalchemy import URL, Connection, NullPool, create_engine, select

from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.database import BUSY_SECONDS
from smolab.pipeline.track.folder import run_folder, write_files
from smolab.pipeline.track.journal import write_ahead
from smolab.pipeline.track.record import Input, Record

KNOWN_COLUMNS = {
    "runs": "run_uuid name source_type source_name entry_point_name user_id status start_time "
    "end_time deleted_time source_version lifecycle_stage artifact_uri experiment_id",
    "params": "run_uuid key value",
    "tags": "run_uuid key value",
    "metrics": "run_uuid key value timestamp step is_nan",
    "latest_metrics": "run_uuid key value timestamp step is_nan",
    "datasets": "dataset_uuid experiment_id name digest dataset_source_type dataset_source "
    "dataset_schema dataset_profile",
    "inputs": "input_uuid source_type source_id destination_type destination_id step",
    "input_tags": "input_uuid name value",
}
_TABLES = Base.metadata.tables


def open_tables(database: Path) -> "Tables | None":
    """Return the tables, or None if MLflow's are not those that this module was written for."""
    for name, columns in KNOWN_COLUMNS.items():
        if name not in _TABLES or set(_TABLES[name].columns.keys()) != set(columns.split()):
            return None
    return Tables(database)


class Tables:
    def __init__(self, database: Path) -> None:
        self._database = database
        url = URL.create("sqlite", database=str(database))
        self._engine = create_engine(
            url, connect_args={"timeout": BUSY_SECONDS}, poolclass=NullPool
        )

    @contextmanager
    def writing(self, experiment_id: str) -> Iterator[Callable[[Record], str]]:
        with self._engine.connect() as connection, write_ahead(connection, self._database):
            yield partial(self._write_run, connection, int(experiment_id))

    def _write_run(self, connection: Connection, experiment_id: int, record: Record) -> str:
        """Write a run, with its files first, so that a run that can be seen has them all."""
        run_id = uuid.uuid4().hex
        folder = run_folder(self._database, run_id)
        try:
            write_files(folder, record.artifacts)
            # Taking the write lock at once waits for another writer; upgrading to it may not.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            dataset_id = _dataset_id(connection, experiment_id, record.input)
            for name, rows in _rows(record, run_id, experiment_id, dataset_id, folder).items():
                if rows:
                    connection.execute(_TABLES[name].insert(), rows)
        except BaseException:
            shutil.rmtree(folder.parent, ignore_errors=True)
            connection.rollback()
            raise
        # Outside the `try`: Ctrl-C may come when the commit is already made.
        connection.commit()
        return run_id

    def list_runs(self, experiment_id: str) -> list[Run]:
        runs, metrics = _TABLES["runs"].c, _TABLES["latest_metrics"].c
        wanted = (runs.experiment_id == int(experiment_id)) & (runs.lifecycle_stage == "active")
        ids = select(runs.run_uuid).where(wanted)
        heads = select(runs.run_uuid, runs.name, runs.status, runs.start_time).where(wanted)
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")  # One snapshot for the four queries.
            found = {
                run_id: Run(run_id, name, status, start, {}, {}, {})
                for run_id, name, status, start in connection.execute(
                    heads.order_by(runs.start_time, runs.run_uuid)
                )
            }
            for name in ("params", "tags"):
                pairs = _TABLES[name].c
                query = select(pairs.run_uuid, pairs.key, pairs.value)
                for run_id, key, value in connection.execute(query.where(pairs.run_uuid.in_(ids))):
                    getattr(found[run_id], name)[sys.intern(key)] = value
            numbers = select(metrics.run_uuid, metrics.key, metrics.value, metrics.is_nan)
            for run_id, key, value, is_nan in connection.execute(
                numbers.where(metrics.run_uuid.in_(ids))
            ):
                found[run_id].metrics[sys.intern(key)] = math.nan if is_nan else value
        return list(found.values())


def _dataset_id(connection: Connection, experiment_id: int, dataset: Input) -> str:
    table = _TABLES["datasets"]
    key = {"experiment_id": experiment_id, "name": dataset.name, "digest": dataset.digest}
    if known := connection.scalar(select(table.c.dataset_uuid).filter_by(**key)):
        return known
    row = {
        "dataset_uuid": uuid.uuid4().hex,
        "dataset_source_type": dataset.source_type,
        "dataset_source": dataset.source,
        "dataset_profile": dataset.profile,
    }
    connection.execute(table.insert(), key | row)
    return row["dataset_uuid"]


def _rows(
    record: Record, run_id: str, experiment_id: int, dataset_id: str, folder: Path
) -> dict[str, list[dict[str, Any]]]:
    input_id = uuid.uuid4().hex
    largest = sys.float_info.max
    metrics = [
        {
            "run_uuid": run_id,
            "key": key,
            "value": 0.0 if math.isnan(value) else max(-largest, min(value, largest)),
            "is_nan": math.isnan(value),
            "timestamp": record.time,
            "step": 0,
        }
        for key, value in record.metrics.items()
    ]
    run = {
        "run_uuid": run_id,
        "experiment_id": experiment_id,
        "name": record.name,
        "status": record.status,
        "start_time": record.time,
        "end_time": record.time,
        "user_id": record.tags["mlflow.user"],
        "artifact_uri": folder.as_uri(),
        "lifecycle_stage": "active",
        "source_type": "UNKNOWN",
        "source_name": "",
        "source_version": "",
        "entry_point_name": "",
    }
    link = {
        "input_uuid": input_id,
        "source_type": "DATASET",
        "source_id": dataset_id,
        "destination_type": "RUN",
        "destination_id": run_id,
    }
    return {
        "runs": [run],
        "params": [{"run_uuid": run_id, "key": k, "value": v} for k, v in record.params.items()],
        "tags": [{"run_uuid": run_id, "key": k, "value": v} for k, v in record.tags.items()],
        "metrics": metrics,
        "latest_metrics": metrics,
        "inputs": [link],
        "input_tags": [
            {"input_uuid": input_id, "name": "mlflow.data.context", "value": "training"}
        ],
    }
