"""The direct way into SQLite must be no different from MLflow's own."""

import math
import re
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import DEFAULT, Mock

import mlflow
import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import newest_finished
from smolab.pipeline.study.work import Failure
from smolab.pipeline.track import tables
from smolab.pipeline.track.client import Client
from smolab.pipeline.track.database import artifact_root, create_database, is_local
from smolab.pipeline.track.record import record_of, sweep_tags
from smolab.pipeline.track.store import open_store
from support.outcomes import blobs, point, result
from support.processes import wait_for


def query(sql, database="mlflow.db"):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def contents(database):
    """Every row of every table, with the random ids numbered, and every artifact."""
    names = [
        name for (name,) in query("SELECT name FROM sqlite_master WHERE type='table'", database)
    ]
    query("UPDATE experiments SET creation_time = 0, last_update_time = 0", database)
    times = "creation_timestamp_ms = 0, last_updated_timestamp_ms = 0"
    query(f"UPDATE logged_models SET {times}", database)
    ids = query(
        "SELECT run_uuid FROM runs UNION ALL SELECT dataset_uuid FROM datasets "
        "UNION ALL SELECT model_id FROM logged_models ORDER BY 1",
        database,
    )
    tables = ("runs", "datasets", "logged_models")
    order = repr([query(f"SELECT * FROM {name}", database) for name in tables])
    numbers = {
        each: f"#{n}" for n, (each,) in enumerate(sorted(ids, key=lambda i: order.find(i[0])))
    }
    for link, *ends in query("SELECT input_uuid, source_id, destination_id FROM inputs", database):
        numbers[link] = "".join(numbers[end] for end in ends)

    def plain(value):
        text = repr(value).replace(str(database.parent), "")
        return re.sub("|".join(numbers), lambda found: numbers[found[0]], text)

    rows = {name: sorted(map(plain, query(f"SELECT * FROM {name}", database))) for name in names}
    files = [path for path in artifact_root(database).rglob("*") if path.is_file()]
    return rows, {plain(str(path)): path.read_bytes() for path in files}


def test_the_store_ends_up_exactly_as_if_the_client_had_written_it(tmp_path):
    odd = {"nan": math.nan, "up": math.inf, "down": -math.inf, "tiny": 5e-324, "third": 1 / 3}
    tags = sweep_tags("smolab sweep")
    records = [
        record_of(replace(result(), metrics=odd), blobs(), tags),
        record_of(replace(result(C=2), seconds=3), blobs(), tags),
        record_of(Failure(point(), "No."), blobs(30), tags),
    ]
    direct, public = tmp_path / "direct/mlflow.db", tmp_path / "public/mlflow.db"
    for database in (direct, public):
        create_database(database)
        client = Client(f"sqlite:///{database}")
        made = client.create_experiment("study", artifact_root(database).as_uri())
    with tables.open_tables(direct).writing(made.id) as write:
        for record in records:
            write(record)
            with client.writing(made.id) as upload:
                upload(record)
    rows, files = contents(direct)
    assert (len(rows["runs"]), len(rows["datasets"]), len(files)) == (3, 2, 9)
    assert len(rows["logged_models"]) == 2
    assert (rows, files) == contents(public)


def test_the_client_takes_over_when_mlflow_has_other_columns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(tables.COLUMNS, "tags", "run_uuid key")
    store = open_store()
    assert tables.open_tables(tmp_path / "mlflow.db") is None
    with store.sweep("study", "", "") as writer:
        writer.log(result(), blobs())
    [run] = store.runs("study")
    assert (run.status, store.read(run, "roc.png")) == ("FINISHED", b"\x89PNG")
    assert store.read(run, "model/MLmodel") == result().artifacts["model/MLmodel"]


def test_a_run_that_fails_at_its_last_row_leaves_nothing(store):
    query("CREATE TRIGGER no AFTER INSERT ON input_tags BEGIN SELECT RAISE(ABORT, 'No'); END")
    with store.sweep("study", "", "") as writer:
        with pytest.raises(UserError, match=r"Cannot write to the store at .*: No\."):
            writer.log(result(), blobs())
        assert query("SELECT * FROM runs") == query("SELECT * FROM metrics") == []
        assert list(Path("mlruns/smolab").rglob("*")) == [Path("mlruns/smolab/models")]
        query("DROP TRIGGER no")
        writer.log(result(), blobs())
    assert len(store.runs("study")) == 1


def test_a_burst_of_runs_is_committed_without_waiting_for_the_next_run(store, monkeypatch):
    monkeypatch.setattr(tables, "COMMIT_SECONDS", 0.3)
    with store.sweep("study", "", "") as writer:
        for burst in (1, 2):
            for C in (1, 2, 3):
                writer.log(result(C=C), blobs())
            wait_for(lambda: len(store.runs("study")) == 3 * burst, 10)  # noqa: B023


@pytest.mark.parametrize("stop", [KeyboardInterrupt, ValueError])
def test_runs_that_wait_for_their_commit_survive_the_end_of_the_sweep(store, monkeypatch, stop):
    monkeypatch.setattr(tables, "COMMIT_SECONDS", 600)
    with pytest.raises(stop), store.sweep("study", "", "") as writer:  # noqa: PT012
        ids = {writer.log(result(C=C), blobs()).run_id for C in (1, 2, 3)}
        assert len(store.runs("study")) == 1
        raise stop
    assert {run.run_id for run in store.runs("study")} == ids


def test_run_ids_sort_by_time_so_that_a_commit_changes_few_pages(store, monkeypatch):
    ids = []
    with store.sweep("study", "", "") as writer:
        for second in range(10):
            monkeypatch.setattr(tables.time, "time", Mock(return_value=2e9 + second))
            ids.append(writer.log(result(), blobs()).run_id)
    assert ids == sorted(ids)
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in ids)


def test_ctrl_c_within_a_commit_loses_no_run(store, monkeypatch):
    interrupted = Mock(wraps=tables._insert_run, side_effect=[KeyboardInterrupt, DEFAULT])
    monkeypatch.setattr(tables, "_insert_run", interrupted)
    with pytest.raises(KeyboardInterrupt), store.sweep("study", "", "") as writer:
        writer.log(result(), blobs())
    [run] = store.runs("study")
    assert store.read(run, "roc.png") == b"\x89PNG"


def test_a_commit_that_fails_in_the_background_fails_the_sweep(store, monkeypatch):
    monkeypatch.setattr(tables, "COMMIT_SECONDS", 0.3)
    query(
        "CREATE TRIGGER no AFTER INSERT ON runs WHEN (SELECT count(*) FROM runs) > 1 "
        "BEGIN SELECT RAISE(ABORT, 'No'); END"
    )
    with pytest.raises(UserError, match=r"Cannot write .*: No\."):  # noqa: PT012, SIM117
        with store.sweep("study", "", "") as writer:
            for C in (1, 2):
                writer.log(result(C=C), blobs())
            for timer in threading.enumerate():
                if isinstance(timer, threading.Timer):
                    timer.join(5)
    assert len(store.runs("study")) == len(list(Path("mlruns/smolab").glob("*/artifacts"))) == 1


def test_a_tag_is_replaced_by_an_upsert_that_old_sqlite_knows(store):
    """Before 3.35, DO UPDATE needs the columns of the conflict."""
    found = tables.Tables(Path("mlflow.db"))
    experiment = found.create_experiment("study", None)
    for value in "ab":
        found.set_tag(experiment, "key", value)
    assert found.experiment("study").tags == {"key": "b"}
    assert not re.search(r"CONFLICT\s+DO UPDATE", Path(tables.__file__).read_text())


def test_an_experiment_with_a_place_of_its_own_keeps_its_artifacts_there(store, tmp_path):
    mlflow.MlflowClient(store.uri).create_experiment("study", (tmp_path / "mine").as_uri())
    with store.sweep("study", "", "") as writer:
        run_id = writer.log(result(), blobs()).run_id
    assert (tmp_path / "mine" / run_id / "artifacts/roc.png").is_file()
    assert store.read(store.run(run_id), "roc.png") == b"\x89PNG"


def test_both_ways_list_more_than_a_page_of_runs(store):
    with store.sweep("study", "", "") as writer:
        data = blobs()
        ids = [writer.log(replace(result(C=C), artifacts={}), data).run_id for C in range(1, 1011)]
    runs = store.runs("study")
    assert {run.run_id for run in newest_finished(runs).values()} == set(ids)
    assert list(map(vars, Client(store.uri).list_runs("1"))) == list(map(vars, runs))


@pytest.mark.parametrize("left_by_a_kill", ["DELETE", "WAL"])
def test_a_sweep_leaves_one_file_that_opens_from_a_read_only_folder(
    left_by_a_kill, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    create_database(tmp_path / "mlflow.db")
    query(f"PRAGMA journal_mode = {left_by_a_kill}")
    with open_store().sweep("study", "", "") as writer:
        writer.log(result(), blobs())
    assert query("PRAGMA journal_mode") == [("delete",)]
    assert not list(Path().glob("mlflow.db-*"))


@pytest.mark.parametrize(
    ("path", "local"),
    [
        ("/tmp/mlflow.db", True),
        ("/home/ada/mlflow.db", False),
        ("/homework/mlflow.db", True),
        ("/home/ada/my disk/mlflow.db", True),
        ("/scratch/mlflow.db", False),
    ],
)
def test_only_a_local_disk_gets_the_write_ahead_log(path, local):
    mounts = (
        "/dev/sda1 / ext4 rw 0 0\n"
        "files:/home /home nfs4 rw 0 0\n"
        "/dev/sdb1 /home/ada/my\\040disk xfs rw 0 0\n"
        "/dev/sdc1 /scratch ext4 rw 0 0\n"
        "mds:/scratch /scratch lustre rw 0 0\n"
    )
    assert is_local(Path(path), mounts) == local
