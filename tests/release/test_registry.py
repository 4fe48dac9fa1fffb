"""A model that was registered in a release's store outlives its run, as one of MLflow's does."""

import io
import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import mlflow
import numpy as np
import pandas as pd
import pytest
import yaml
from mlflow.pyfunc import scoring_server

from smolab.pipeline import load_model
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.repair import follow_move
from smolab.pipeline.track.store import open_store
from support.tracking import erase


class Old:
    """A release's store, which today's smolab has not opened yet, and a run of it with a model."""

    def __init__(self, release):
        shutil.copytree(Path(__file__).parent / f"store-{release}", ".", dirs_exist_ok=True)
        self.uri = f"sqlite:///{Path('mlflow.db').resolve()}"
        with closing(sqlite3.connect("mlflow.db")) as database:
            database.executescript(Path("mlflow.sql").read_text(encoding="utf-8"))
        follow_move(Path("mlflow.db").resolve())
        self.folder = min(Path().resolve().glob("mlruns/smolab/*/artifacts/model"))
        self.run_id, self.files = self.folder.parts[-3], contents(self.folder)
        self.client = mlflow.MlflowClient(self.uri)

    def register(self):
        return f"models:/m/{mlflow.register_model(f'runs:/{self.run_id}/model', 'm').version}"

    def assert_loads(self, version):
        assert contents(Path(mlflow.artifacts.download_artifacts(version))) == self.files


def contents(folder):
    """Return the files, without the inputs of the signature, which are upgraded."""
    files = (path for path in folder.iterdir() if path.name != "registered_model_meta")
    found = {path.name: path.read_bytes() for path in files}
    found["MLmodel"] = yaml.safe_load(found["MLmodel"])
    found["MLmodel"].get("signature", {}).pop("inputs", None)
    return found


@pytest.fixture(params=["0.1.0", "0.2.0"])
def old(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = Old(request.param)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", made.uri)
    return made


def test_a_version_outlives_its_run_however_it_was_registered(old):
    versions = [old.register()]
    outputs = old.client.get_run(old.run_id).outputs.model_outputs
    sources = [old.folder.as_uri(), f"runs:/{old.run_id}/model", "models:/m/1"]
    for source in [*sources, *(f"models:/{output.model_id}" for output in outputs)]:
        made = old.client.create_model_version("m", source, old.run_id)
        versions.append(f"models:/m/{made.version}")
    store = open_store()
    versions.append(store.register(store.run(old.run_id), "m"))
    (output,) = old.client.get_run(old.run_id).outputs.model_outputs
    assert (old.folder / "arrays.npz").stat().st_nlink == 2
    erase(old.uri, old.run_id)
    assert not old.folder.exists()
    for version in [*versions, f"models:/{output.model_id}"]:
        old.assert_loads(version)
    mlflow.pyfunc.load_model(versions[0])


def test_a_version_that_mlflow_points_at_the_runs_files_later_is_mended(old):
    open_store()
    version = old.register()
    erase(old.uri, old.run_id)
    load_model(version)
    old.assert_loads(version)


def test_a_model_takes_csv_once_its_store_was_opened(old):
    store = open_store()
    for name in ("table.csv", "notes.csv"):
        run = next(r for r in store.runs("models") if name in store.read(r, "config.yaml").decode())
        model = mlflow.pyfunc.load_model(f"runs:/{run.run_id}/model")
        schema = model.metadata.get_input_schema()
        answer = scoring_server.invocations(Path(name).read_text(), "text/csv", model, schema)
        served = pd.DataFrame(json.loads(answer.response)["predictions"]).filter(like="score")
        logged = np.load(io.BytesIO(store.read(run, "scores.npz")))["score"]
        np.testing.assert_allclose(served.to_numpy().squeeze(), logged, atol=1e-6)


def test_a_model_that_was_erased_before_is_said_to_be(old):
    version = old.register()
    erase(old.uri, old.run_id)
    with pytest.raises(UserError, match=r"models:/m/1 are not at .*\n`mlflow gc`"):
        load_model(version)


def test_commands_at_once_go_on_after_an_interrupt_even_without_links(old, monkeypatch):
    version = old.register()
    with monkeypatch.context() as patch:
        patch.setattr(os, "link", Mock(side_effect=[OSError, OSError, KeyboardInterrupt]))
        with pytest.raises(KeyboardInterrupt):
            open_store()
    old.assert_loads(version)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: open_store(), range(4)))
    assert len(old.client.get_run(old.run_id).outputs.model_outputs) == 1
    erase(old.uri, old.run_id)
    old.assert_loads(version)


def test_a_store_that_may_only_be_read_is_read_and_left_as_it_is(old, monkeypatch):
    version = old.register()
    before = Path("mlflow.db").read_bytes(), set(Path().rglob("*"))
    # Root may write whatever the file's mode says.
    monkeypatch.setattr(os, "access", lambda path, mode, **_: not mode & os.W_OK)
    assert load_model(version).threshold == load_model(old.run_id).threshold
    assert (Path("mlflow.db").read_bytes(), set(Path().rglob("*"))) == before
