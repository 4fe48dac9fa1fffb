"""The rows that MLflow's client would write to its tables, by table."""

import math
import shutil
import sqlite3
import sys
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.database import (
    connect,
    fill,
    model_folder,
    model_id,
    run_folder,
    write_ahead,
)
from smolab.pipeline.track.record import (
    MODEL,
    Experiment,
    Input,
    Record,
    left_out_tags,
    model_metrics,
    model_params,
    now,
    split_model,
)

COLUMNS = {
    "experiments": "experiment_id name artifact_location lifecycle_stage creation_time "
    "last_update_time workspace",
    "experiment_tags": "key value experiment_id",
    "runs": "run_uuid name source_type source_name entry_point_name user_id status start_time "
    "end_time source_version lifecycle_stage artifact_uri experiment_id deleted_time",
    "params": "key value run_uuid",
    "tags": "key value run_uuid",
    "metrics": "key value timestamp step is_nan run_uuid",
    "latest_metrics": "key value timestamp step is_nan run_uuid",
    "datasets": "dataset_uuid experiment_id name digest dataset_source_type dataset_source "
    "dataset_schema dataset_profile",
    "inputs": "input_uuid source_type source_id destination_type destination_id step",
    "input_tags": "input_uuid name value",
    "logged_models": "model_id experiment_id name artifact_location creation_timestamp_ms "
    "last_updated_timestamp_ms status lifecycle_stage model_type source_run_id status_message",
    "logged_model_params": "model_id experiment_id param_key param_value",
    "logged_model_metrics": "model_id metric_name metric_timestamp_ms metric_step metric_value "
    "experiment_id run_id dataset_uuid dataset_name dataset_digest",
}
"""A row has its values in this order."""
_READY = 2

Rows = dict[str, list[tuple[Any, ...]]]


def dataset_rows(dataset: Input, dataset_id: str, experiment_id: int) -> Rows:
    source = dataset.source_type, dataset.source, None, dataset.profile
    return {"datasets": [(dataset_id, experiment_id, dataset.name, dataset.digest, *source)]}


def run_rows(record: Record, run: Run, experiment_id: int, dataset_id: str, folder: Path) -> Rows:
    run_id, input_id = run.run_id, uuid.uuid4().hex
    metrics = [
        (key, _finite(value), record.end, 0, math.isnan(value), run_id)
        for key, value in run.metrics.items()
    ]
    who = run_id, run.name, "UNKNOWN", "", "", run.tags["mlflow.user"]
    state = run.status, record.start, record.end, "", "active"
    return {
        "runs": [(*who, *state, folder.as_uri(), experiment_id, None)],
        "params": [(key, value, run_id) for key, value in run.params.items()],
        "tags": [(key, value, run_id) for key, value in run.tags.items()],
        "metrics": metrics,
        "latest_metrics": metrics,
        "inputs": [(input_id, "DATASET", dataset_id, "RUN", run_id, 0)],
        "input_tags": [(input_id, "mlflow.data.context", "training")],
    }


def model_rows(run: Run, experiment_id: int, folder: Path, time: int) -> Rows:
    """Return a logged model whose files are in `folder`."""
    model, run_id, uri = model_id(run.run_id), run.run_id, folder.as_uri()
    return {
        "logged_models": [
            (model, experiment_id, MODEL, uri, time, time, _READY, "active", None, run_id, None)
        ],
        "logged_model_params": [
            (model, experiment_id, key, value) for key, value in model_params(run).items()
        ],
        "logged_model_metrics": [
            (model, key, time, 0, value, experiment_id, run_id, None, None, None)
            for key, value in model_metrics(run).items()
        ],
        "inputs": [(uuid.uuid4().hex, "RUN_OUTPUT", run_id, "MODEL_OUTPUT", model, 0)],
    }


def _finite(value: float) -> float:
    if math.isfinite(value):
        return value
    return 0.0 if math.isnan(value) else math.copysign(sys.float_info.max, value)


WORKSPACE = "default"
_INSERTS = {
    table: f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    for table, names in ((table, columns.split()) for table, columns in COLUMNS.items())
}


def open_tables(database: Path) -> "Tables | None":
    """Return the tables, or None if they are not those that this module was written for."""
    with connect(database) as connection:
        for table, columns in COLUMNS.items():
            found = connection.execute("SELECT name FROM pragma_table_info(?)", [table])
            if {name for (name,) in found} != set(columns.split()):
                return None
    return Tables(database)


class Tables:
    """Its methods do what those of `Client` with the same names do."""

    def __init__(self, database: Path) -> None:
        self._database = database

    def experiment(self, name: str) -> Experiment | None:
        return self._experiment("name = ?", name)

    def experiment_of(self, run_id: str) -> Experiment | None:
        of_run = "experiment_id = (SELECT experiment_id FROM runs WHERE run_uuid = ?)"
        return self._experiment(of_run, run_id)

    def latest_experiment(self) -> Experiment | None:
        newest = """experiment_id = (
            SELECT experiment_id FROM experiments JOIN runs USING (experiment_id)
            JOIN tags USING (run_uuid)
            WHERE key IN ('identity', 'smolab.asked') AND workspace = ?
            AND runs.lifecycle_stage = 'active' AND experiments.lifecycle_stage = 'active'
            ORDER BY CASE key WHEN 'smolab.asked' THEN value END DESC, start_time DESC LIMIT 1)"""
        return self._experiment(newest, WORKSPACE)

    def create_experiment(self, name: str, location: str | None) -> Experiment:
        row = None, name, location, "active", now(), now(), WORKSPACE
        with connect(self._database) as connection:  # Another sweep may have been quicker.
            connection.execute(f"{_INSERTS['experiments']} ON CONFLICT DO NOTHING", row)
        found = self.experiment(name)
        assert found
        return found

    def add_tags(self, experiment: Experiment, tags: dict[str, str]) -> None:
        rows = [(key, tags[key], experiment.id) for key in tags if key not in experiment.tags]
        if rows:
            with connect(self._database) as connection, _transaction(connection):
                insert = f"{_INSERTS['experiment_tags']} ON CONFLICT DO NOTHING"
                connection.executemany(insert, rows)

    def set_tag(self, experiment: Experiment, key: str, value: str) -> None:
        with connect(self._database) as connection:
            # SQLite before 3.35 needs the conflict's columns.
            or_update = "ON CONFLICT (key, experiment_id) DO UPDATE SET value = excluded.value"
            row = key, value, experiment.id
            connection.execute(f"{_INSERTS['experiment_tags']} {or_update}", row)

    def tag_runs(self, run_ids: Sequence[str], tags: dict[str, str]) -> None:
        rows = [(key, value, run_id) for run_id in run_ids for key, value in tags.items()]
        or_update = "ON CONFLICT (key, run_uuid) DO UPDATE SET value = excluded.value"
        with connect(self._database) as connection, _transaction(connection):
            connection.executemany(f"{_INSERTS['tags']} {or_update}", rows)

    def run(self, run_id: str) -> Run | None:
        return next(iter(self._runs("run_uuid = ?", run_id)), None)

    def list_runs(self, experiment_id: str, status: str | None = None) -> list[Run]:
        where = "experiment_id = ? AND lifecycle_stage = 'active' AND status = ifnull(?, status)"
        return self._runs(where, experiment_id, status)

    def mark_killed(self, run_id: str) -> None:
        with connect(self._database) as connection:
            connection.execute(
                "UPDATE runs SET status = 'KILLED', end_time = ? "
                "WHERE run_uuid = ? AND status = 'RUNNING'",
                (now(), run_id),
            )

    def unlisted(self) -> list[str]:
        """Return the ids of 0.1.0's runs without a logged model. That release made none."""
        query = """SELECT run_uuid FROM runs CROSS JOIN tags USING (run_uuid)
            WHERE key = 'version.smolab' AND value = '0.1.0' AND lifecycle_stage = 'active'
            AND run_uuid NOT IN (SELECT source_id FROM inputs WHERE source_type = 'RUN_OUTPUT')"""
        with connect(self._database) as connection:
            return [run_id for (run_id,) in connection.execute(query)]

    def list_models(self, runs: Sequence[Run]) -> None:
        """Make the files in each run's `model_folder` a logged model, unless it has one."""
        sources = "SELECT source_run_id FROM logged_models WHERE name = ?"
        of_run = "SELECT experiment_id FROM runs WHERE run_uuid = ?"
        # `mlflow gc` leaves this row of a model that it erases.
        unlink = "DELETE FROM inputs WHERE source_type = 'RUN_OUTPUT' AND source_id = ? "
        unlink += "AND destination_id NOT IN (SELECT model_id FROM logged_models)"
        with connect(self._database) as connection, _transaction(connection):
            listed = {run_id for (run_id,) in connection.execute(sources, [MODEL])}
            for run in runs:
                if run.run_id not in listed:
                    connection.execute(unlink, [run.run_id])
                    folder = model_folder(self._database, run.run_id)
                    for (experiment_id,) in connection.execute(of_run, [run.run_id]).fetchall():
                        _insert(connection, model_rows(run, experiment_id, folder, now()))
                stale = [(run.run_id, key) for key in left_out_tags(run)]
                connection.executemany("DELETE FROM tags WHERE run_uuid = ? AND key = ?", stale)

    @contextmanager
    def writing(self, experiment_id: str) -> Iterator[Callable[[Record], Run]]:
        with connect(self._database) as connection, write_ahead(connection, self._database):
            yield partial(self._write_run, connection, int(experiment_id))

    def _write_run(self, connection: sqlite3.Connection, experiment_id: int, record: Record) -> Run:
        """Write a run, with its files first, so that a run that can be seen has them all."""
        run = record.as_run(uuid.uuid4().hex)
        folder = run_folder(self._database, run.run_id)
        apart = model_folder(self._database, run.run_id)
        files, model = split_model(record.artifacts)
        try:
            fill(folder, files)
            fill(apart, model)
            connection.execute("BEGIN IMMEDIATE")
            dataset_id = _dataset_id(connection, experiment_id, record.input)
            _insert(connection, run_rows(record, run, experiment_id, dataset_id, folder))
            if record.has_model:
                _insert(connection, model_rows(run, experiment_id, apart, record.end))
        except BaseException:
            for written in (folder, apart):
                shutil.rmtree(written.parent, ignore_errors=True)
            connection.rollback()
            raise
        # Outside the `try`: Ctrl-C may come when the commit is already made.
        connection.commit()
        return run

    def _experiment(self, where: str, value: str) -> Experiment | None:
        with connect(self._database) as connection:
            found = connection.execute(
                "SELECT experiment_id, name, artifact_location, lifecycle_stage FROM experiments "
                f"WHERE workspace = ? AND {where}",
                (WORKSPACE, value),
            ).fetchone()
            if not found:
                return None
            number, name, location, stage = found
            query = "SELECT key, value FROM experiment_tags WHERE experiment_id = ?"
            tags = dict(connection.execute(query, [number]))
        return Experiment(str(number), name, location, stage == "deleted", tags)

    def _runs(self, where: str, *values: str | None) -> list[Run]:
        wanted = f"FROM runs WHERE {where}"
        of_runs = f"WHERE run_uuid IN (SELECT run_uuid {wanted})"
        with connect(self._database) as connection:
            connection.execute("BEGIN")  # One snapshot for the four queries.
            heads = f"SELECT run_uuid, name, status, start_time {wanted} ORDER BY 4, 1"
            found = {
                run_id: Run(run_id, name, status, start, {}, {}, {})
                for run_id, name, status, start in connection.execute(heads, values)
            }
            for table in ("params", "tags"):
                pairs = f"SELECT run_uuid, key, value FROM {table} {of_runs}"
                for run_id, key, value in connection.execute(pairs, values):
                    getattr(found[run_id], table)[sys.intern(key)] = value
            numbers = f"SELECT run_uuid, key, value, is_nan FROM latest_metrics {of_runs}"
            for run_id, key, value, is_nan in connection.execute(numbers, values):
                found[run_id].metrics[sys.intern(key)] = math.nan if is_nan else value
        return list(found.values())


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    # Taking the write lock at once waits for another writer; upgrading to it may not.
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def _insert(connection: sqlite3.Connection, rows: Rows) -> None:
    for table, values in rows.items():
        connection.executemany(_INSERTS[table], values)


def _dataset_id(connection: sqlite3.Connection, experiment_id: int, dataset: Input) -> str:
    query = "SELECT dataset_uuid FROM datasets WHERE experiment_id = ? AND name = ? AND digest = ?"
    if known := connection.execute(query, (experiment_id, dataset.name, dataset.digest)).fetchall():
        return known[0][0]
    dataset_id = uuid.uuid4().hex
    _insert(connection, dataset_rows(dataset, dataset_id, experiment_id))
    return dataset_id
