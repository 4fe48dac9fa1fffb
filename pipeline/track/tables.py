"""A fast stand-in for `Client` on SQLite, which reads and writes MLflow's tables directly.

Importing MLflow takes seconds, and its client spends a dozen transactions on a run. The rows
written here are those that the client would write. If MLflow changes these tables, `open_tables`
returns None and the client is used.
"""

import math
import secrets
import shutil
import sqlite3
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.database import (
    connect,
    model_folder,
    model_id,
    run_folder,
    transaction,
    write_ahead,
    write_files,
)
from smolab.pipeline.track.record import (
    MODEL,
    DatasetRecord,
    Experiment,
    Record,
    left_out_tags,
    model_metrics,
    model_params,
    now,
    split_model,
)

WORKSPACE = "default"
COMMIT_SECONDS = 1.0
"""The shortest time between a sweep's commits, and so the longest that a run waits for one."""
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
"""The columns of each table, in the order of a row's values."""
_INSERTS = {
    table: f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    for table, names in ((table, columns.split()) for table, columns in COLUMNS.items())
}
_READY = 2  # A logged model's status.


def open_tables(database: Path) -> "Tables | None":
    """Return the tables, or None if their columns are not those in `COLUMNS`."""
    with connect(database) as connection:
        for table, columns in COLUMNS.items():
            found = connection.execute("SELECT name FROM pragma_table_info(?)", [table])
            if {name for (name,) in found} != set(columns.split()):
                return None
    return Tables(database)


class Tables:
    """The methods that `Client` has too are described there."""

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
            with connect(self._database) as connection, transaction(connection):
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
        with connect(self._database) as connection, transaction(connection):
            connection.executemany(f"{_INSERTS['tags']} {or_update}", rows)

    def run(self, run_id: str) -> Run | None:
        return next(iter(self._runs("run_uuid = ?", run_id)), None)

    def runs_with_identity(self, identity: str) -> list[Run]:
        tagged = "run_uuid IN (SELECT run_uuid FROM tags WHERE key = 'identity' AND value = ?)"
        return self._runs(f"{tagged} AND lifecycle_stage = 'active'", identity)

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

    def runs_without_logged_model(self) -> list[str]:
        """Return the ids of the runs of 0.1.0 that still lack one. That release logged none."""
        query = """SELECT run_uuid FROM runs CROSS JOIN tags USING (run_uuid)
            WHERE key = 'version.smolab' AND value = '0.1.0' AND lifecycle_stage = 'active'
            AND run_uuid NOT IN (SELECT source_id FROM inputs WHERE source_type = 'RUN_OUTPUT')"""
        with connect(self._database) as connection:
            return [run_id for (run_id,) in connection.execute(query)]

    def log_models(self, runs: Sequence[Run]) -> None:
        """Record each run's `model_folder` as its logged model, unless it has one."""
        sources = "SELECT source_run_id FROM logged_models WHERE name = ?"
        of_run = "SELECT experiment_id FROM runs WHERE run_uuid = ?"
        # `mlflow gc` leaves this row behind when it erases a model.
        unlink = "DELETE FROM inputs WHERE source_type = 'RUN_OUTPUT' AND source_id = ? "
        unlink += "AND destination_id NOT IN (SELECT model_id FROM logged_models)"
        with connect(self._database) as connection, transaction(connection):
            listed = {run_id for (run_id,) in connection.execute(sources, [MODEL])}
            for run in runs:
                if run.run_id not in listed:
                    connection.execute(unlink, [run.run_id])
                    for (experiment_id,) in connection.execute(of_run, [run.run_id]).fetchall():
                        _insert_model(connection, self._database, experiment_id, run, now())
                stale = [(run.run_id, key) for key in left_out_tags(run)]
                connection.executemany("DELETE FROM tags WHERE run_uuid = ? AND key = ?", stale)

    @contextmanager
    def writing(self, experiment_id: str) -> Iterator[Callable[[Record], Run]]:
        with connect(self._database) as connection, write_ahead(connection, self._database):
            writer = _BatchWriter(connection, self._database, int(experiment_id))
            try:
                yield writer.write
            except BaseException:
                with suppress(OSError, sqlite3.Error):  # The first error is the one to report.
                    writer.flush()
                raise
            writer.flush()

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


class _BatchWriter:
    """Writes a sweep's runs, with one transaction for all that arrive within `COMMIT_SECONDS`.

    MLflow's indexes are sorted by a metric's name first, so a single run changes a page for each of
    its hundred names. Runs that are committed together share those pages, if their ids sort
    together too. That takes a quarter of the time.
    """

    def __init__(self, connection: sqlite3.Connection, database: Path, experiment_id: int) -> None:
        self._connection, self._database, self._experiment_id = connection, database, experiment_id
        self._pending: list[tuple[Record, Run]] = []
        self._shared: dict[bytes, Path] = {}
        self._lock = threading.RLock()
        self._next_commit = -math.inf
        self._timer: threading.Timer | None = None
        self._error: Exception | None = None
        connection.execute("PRAGMA cache_size = -32000")  # In KB: room for a batch's pages.

    def write(self, record: Record) -> Run:
        """Store the run now or soon. Raises the error of an earlier commit that has failed."""
        run = record.as_run(f"{int(time.time()):08x}{secrets.token_hex(12)}")
        with self._lock:
            self._pending.append((record, run))
            if self._error or (wait := self._next_commit - time.monotonic()) <= 0:
                self.flush()
            elif not self._timer:  # The next run may be hours away.
                self._timer = threading.Timer(wait, self._flush_in_background)
                self._timer.start()
        return run

    def flush(self) -> None:
        """Commit the pending runs, or raise the error of a commit in the background."""
        with self._lock:
            if self._timer:
                self._timer.cancel()
            error, self._error, self._timer = self._error, None, None
            if error:
                self._pending.clear()
                raise error
            if self._pending:
                self._commit()
                self._next_commit = time.monotonic() + COMMIT_SECONDS

    def _flush_in_background(self) -> None:
        with self._lock:
            try:
                self.flush()
            except Exception as error:
                self._error = error

    def _commit(self) -> None:
        """Write the files before the rows, so that a run that can be seen is complete."""
        batch, folders = self._pending, []
        try:
            for record, run in batch:
                places = (place(self._database, run.run_id) for place in (run_folder, model_folder))
                for folder, files in zip(places, split_model(record.artifacts), strict=True):
                    folders.append(folder)
                    write_files(folder, files, self._shared)
            self._connection.execute("BEGIN IMMEDIATE")
            for record, run in batch:
                _insert_run(self._connection, self._database, self._experiment_id, record, run)
        except BaseException as error:
            for folder in folders:
                shutil.rmtree(folder.parent, ignore_errors=True)
            self._connection.rollback()
            # After Ctrl-C the last flush tries again. After an error it would only fail again.
            self._pending = [] if isinstance(error, Exception) else batch
            raise
        # Outside the `try`: Ctrl-C may come when the commit is already made.
        self._pending = []
        self._connection.commit()


def _insert(connection: sqlite3.Connection, **tables: Sequence[tuple[Any, ...]]) -> None:
    for table, rows in tables.items():
        connection.executemany(_INSERTS[table], rows)


def _insert_run(
    connection: sqlite3.Connection, database: Path, experiment_id: int, record: Record, run: Run
) -> None:
    run_id, input_id = run.run_id, uuid.uuid4().hex
    dataset_id = _dataset_id(connection, experiment_id, record.dataset)
    metrics = [
        (key, _finite(value), record.end, 0, math.isnan(value), run_id)
        for key, value in run.metrics.items()
    ]
    origin = run_id, run.name, "UNKNOWN", "", "", run.tags["mlflow.user"]
    state = run.status, record.start, record.end, "", "active"
    _insert(
        connection,
        runs=[(*origin, *state, run_folder(database, run_id).as_uri(), experiment_id, None)],
        params=[(key, value, run_id) for key, value in run.params.items()],
        tags=[(key, value, run_id) for key, value in run.tags.items()],
        metrics=metrics,
        latest_metrics=metrics,
        inputs=[(input_id, "DATASET", dataset_id, "RUN", run_id, 0)],
        input_tags=[(input_id, "mlflow.data.context", "training")],
    )
    if f"{MODEL}/MLmodel" in record.artifacts:
        _insert_model(connection, database, experiment_id, run, record.end)


def _insert_model(
    connection: sqlite3.Connection, database: Path, experiment_id: int, run: Run, when: int
) -> None:
    run_id, model = run.run_id, model_id(run.run_id)
    uri = model_folder(database, run_id).as_uri()
    _insert(
        connection,
        logged_models=[
            (model, experiment_id, MODEL, uri, when, when, _READY, "active", None, run_id, None)
        ],
        logged_model_params=[(model, experiment_id, *pair) for pair in model_params(run).items()],
        logged_model_metrics=[
            (model, key, when, 0, value, experiment_id, run_id, None, None, None)
            for key, value in model_metrics(run).items()
        ],
        inputs=[(uuid.uuid4().hex, "RUN_OUTPUT", run_id, "MODEL_OUTPUT", model, 0)],
    )


def _dataset_id(connection: sqlite3.Connection, experiment_id: int, dataset: DatasetRecord) -> str:
    """Return the id of the data set's row, which is inserted if it is new."""
    key = experiment_id, dataset.name, dataset.digest
    query = "SELECT dataset_uuid FROM datasets WHERE experiment_id = ? AND name = ? AND digest = ?"
    if known := connection.execute(query, key).fetchall():
        return known[0][0]
    row = uuid.uuid4().hex, *key, dataset.source_type, dataset.source, None, dataset.profile
    _insert(connection, datasets=[row])
    return row[0]


def _finite(value: float) -> float:
    """Return what MLflow stores for a value: 0 for NaN, and the largest float for infinity."""
    if math.isfinite(value):
        return value
    return 0.0 if math.isnan(value) else math.copysign(sys.float_info.max, value)
