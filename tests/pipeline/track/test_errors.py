"""A store that refuses, lacks a driver or has another schema gets a message that helps."""

import shlex
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import mlflow
import pytest
import sqlalchemy
from alembic import command
from alembic.script import ScriptDirectory
from mlflow.cli import cli
from mlflow.store.db import utils

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.connection import current_address
from smolab.pipeline.track.database import connect
from smolab.pipeline.track.store import open_store
from support.outcomes import blobs, result
from support.tracking import free_port, tracking_server


def log_one(store):
    with store.sweep("study", "", "") as writer:
        return writer.log(result(), blobs())


@contextmanager
def refusing(status, body):
    """Give the address of a server that has one answer to everything."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def handle_expect_100(self):
            return True

        do_POST = do_PUT = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.mark.parametrize(
    ("status", "body", "advice"),
    [
        (401, b"You are not authenticated.", "MLFLOW_TRACKING_PASSWORD"),
        (401, b'{"error_code": "UNAUTHENTICATED", "message": "No."}', "MLFLOW_TRACKING_TOKEN"),
        (403, b"Permission denied", "permission"),
    ],
)
def test_a_refusal_gets_advice_that_fits(status, body, advice):
    with refusing(status, body) as address, pytest.raises(UserError, match=advice) as raised:
        log_one(open_store(current_address(address)))
    assert "is running" not in str(raised.value)


@pytest.mark.parametrize(
    ("missing", "advice"),
    [
        (["psycopg", "psycopg2"], "pip install '?psycopg"),
        (["psycopg"], r"postgresql\+psycopg2://"),
    ],
)
def test_postgresql_without_its_driver_names_the_driver(missing, advice, monkeypatch):
    for module in missing:
        monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(UserError, match=advice):
        open_store(current_address(f"postgresql://ada@127.0.0.1:{free_port()}/runs"))


def test_a_refusal_by_s3_is_a_message_and_the_run_is_not_finished(store, monkeypatch, tmp_path):
    denied = b"<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>"
    mlflow.MlflowClient(store.uri).create_experiment("study", "s3://bucket/runs")
    with refusing(403, denied) as address:
        for name, value in {
            "MLFLOW_S3_ENDPOINT_URL": address,
            "AWS_ACCESS_KEY_ID": "made-up",
            "AWS_SECRET_ACCESS_KEY": "made-up",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": str(tmp_path / "none"),
            "AWS_SHARED_CREDENTIALS_FILE": str(tmp_path / "none"),
        }.items():
            monkeypatch.setenv(name, value)
        with pytest.raises(UserError, match=r"AccessDenied.*\n.*cloud storage"):
            log_one(store)
        [run] = store.runs("study")
        assert run.status != "FINISHED"
        with pytest.raises(UserError, match="cloud storage"):
            store.read(run, "roc.png")


def test_each_workspace_of_a_server_has_its_own_runs_and_models(tmp_path, monkeypatch):
    monkeypatch.setenv("MLFLOW_ENABLE_WORKSPACES", "true")
    with tracking_server(tmp_path) as address:
        monkeypatch.delenv("MLFLOW_ENABLE_WORKSPACES")
        monkeypatch.setenv("MLFLOW_TRACKING_URI", address)
        mlflow.MlflowClient(address).create_workspace("ours")
        for workspace in ("", "ours"):
            monkeypatch.setenv("MLFLOW_WORKSPACE", workspace)
            store = open_store()
            run = log_one(store)
            assert [(each.run_id, each.status) for each in store.runs("study")] == [
                (run.run_id, "FINISHED")
            ]
            assert store.latest_experiment() == "study"
            assert store.read(run, "roc.png") == result().artifacts["roc.png"]
            assert store.register(run, "fraud") == "models:/fraud/1"
            for place, uri in enumerate(["models:/fraud/1", f"runs:/{run.run_id}/model"]):
                folder = store.download(uri, str(tmp_path / f"copy-{workspace}{place}"))
                assert (folder / "MLmodel").read_bytes() == result().artifacts["model/MLmodel"]
        monkeypatch.setenv("MLFLOW_WORKSPACE", "theirs")
        with pytest.raises(UserError, match="MLFLOW_WORKSPACE"):
            log_one(open_store())


@pytest.mark.filterwarnings("ignore")
def test_an_older_one_is_migrated_only_by_the_command_that_the_message_gives(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    uri = f"sqlite:///{tmp_path}/mlflow.db"
    engine, config = sqlalchemy.create_engine(uri), utils._get_alembic_config(uri)
    utils.InitialBase.metadata.create_all(engine)
    command.upgrade(config, list(ScriptDirectory.from_config(config).walk_revisions())[20].revision)
    assert not utils._all_tables_exist(engine)  # So MLflow's client would migrate it.
    before = Path("mlflow.db").read_bytes()
    with pytest.raises(UserError, match="older MLflow") as raised:
        open_store().download("models:/fraud/1", "copy")
    assert Path("mlflow.db").read_bytes() == before
    advice = str(raised.value).split("`")[1]
    cli.main(shlex.split(advice)[1:], standalone_mode=False)
    with open_store().sweep("study", "", "") as writer:
        assert open_store().register(writer.log(result(), blobs()), "fraud") == "models:/fraud/1"


def test_a_newer_one_serves_as_far_as_its_tables_are_known_and_then_says_so(store):
    with connect(Path("mlflow.db")) as connection:
        connection.execute("UPDATE alembic_version SET version_num = 'yet_to_come'")
    with open_store().sweep("study", "", "") as writer:
        run = writer.log(result(), blobs())
    with pytest.raises(UserError, match=r"newer MLflow .*\n.*--upgrade mlflow"):
        store.register(run, "fraud")
