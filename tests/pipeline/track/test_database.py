"""Making the SQLite store, finding it, and moving it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import mlflow
import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.address import current_address
from smolab.pipeline.track.store import open_store
from support.outcomes import blobs, result
from support.processes import wait_for

OPEN = [sys.executable, "-c", "import smolab.pipeline.track.store as s; s.open_store().runs('a')"]


def log_one(store):
    with store.sweep("study", "", "") as writer:
        return store.run(writer.log(result(), blobs()).run_id)


def as_mlflow_reads(store, run, path):
    return Path(mlflow.MlflowClient(store.uri).download_artifacts(run.run_id, path)).read_bytes()


@pytest.mark.parametrize("folder", ["a b", "100%41", "what?", "no #1", "données", 'it\'s "x" :y'])
def test_the_folder_may_have_any_name(folder, tmp_path, monkeypatch):
    (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path / folder)
    assert not current_address().exists
    store = open_store()
    assert current_address().exists
    assert as_mlflow_reads(store, log_one(store), "roc.png") == b"\x89PNG"
    assert [path.name for path in tmp_path.iterdir()] == [folder]


def test_the_address_may_name_a_file_elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "sqlite:///new/runs.db")
    assert not current_address().exists
    run = log_one(open_store())
    assert current_address().exists
    assert (tmp_path / "new/mlruns/smolab" / run.run_id).is_dir()
    assert [path.name for path in tmp_path.iterdir()] == ["new"]


def test_an_empty_file_is_no_store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mlflow.db").touch()
    assert not current_address().exists
    assert open_store().latest_experiment() is None


def test_a_file_that_is_no_database_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mlflow.db").write_text("notes " * 100)
    with pytest.raises(UserError, match="file is not a database"):
        open_store()
    assert Path("mlflow.db").read_text() == "notes " * 100


def test_the_log_of_a_removed_database_does_not_haunt_the_next(store, tmp_path, monkeypatch):
    (tmp_path / "next").mkdir()
    with store.sweep("study", "", "") as writer:
        writer.log(result(), blobs())
        for log in tmp_path.glob("mlflow.db-*"):
            shutil.copy(log, tmp_path / "next")
    monkeypatch.chdir(tmp_path / "next")
    assert open_store().runs("study") == []


@pytest.mark.parametrize("relocate", [shutil.move, shutil.copytree])
def test_a_moved_or_copied_store_reads_and_writes_beside_itself(relocate, tmp_path, monkeypatch):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    monkeypatch.chdir(old)
    before = log_one(open_store())
    relocate(old, new)
    left = set(old.rglob("*"))
    monkeypatch.chdir(new)
    store = open_store()
    assert store.read(before, "roc.png") == b"\x89PNG"
    store.attach(before, {"model/more": b"more"})
    assert store.read(before, "model/more") == b"more"
    assert as_mlflow_reads(store, log_one(store), "roc.png") == b"\x89PNG"
    assert set(old.rglob("*")) == left


def test_asking_for_the_store_does_not_import_mlflow(tmp_path):
    code = (
        "import sys; from smolab.pipeline.track import address, store; "
        "print(address.current_address().exists, 'mlflow' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path) == b"False False\n"


@pytest.mark.slow
def test_a_kill_while_it_is_made_leaves_no_store_and_then_racers_all_get_one(tmp_path):
    scratch = tmp_path / "tmp"
    scratch.mkdir()
    env = os.environ | {"SMOLAB_CACHE": str(tmp_path / "cache"), "TMPDIR": str(scratch)}
    with subprocess.Popen(OPEN, cwd=tmp_path, env=env) as first:
        wait_for(lambda: any(path.stat().st_size for path in scratch.glob("*/empty.db")))
        first.kill()
    assert not (tmp_path / "mlflow.db").exists()
    racers = [subprocess.Popen(OPEN, cwd=tmp_path, env=env, stderr=subprocess.PIPE) for _ in "ab"]
    assert [(each.communicate()[1], each.returncode) for each in racers] == [(b"", 0)] * 2


@pytest.mark.slow
def test_a_local_store_opens_no_connection(tmp_path):
    code = """
import os, sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print(event, arguments, flush=True)
        os._exit(1)
sys.addaudithook(refuse)
from smolab.pipeline.track.store import open_store
from support.outcomes import blobs, result
with open_store().sweep("study", "", "") as writer:
    writer.log(result(), blobs())
from mlflow.telemetry import get_telemetry_client
print(get_telemetry_client(), repr(os.environ["MLFLOW_MODEL_CATALOG_URI"]))
"""
    env = {"HOME": str(Path.home()), "PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True)
    assert (done.stdout, done.stderr) == (b"None ''\n", b"")
