"""The stored calibrations, and the final model of a stored `compare`."""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from smolab.pipeline.track.store import open_store
from support.commands import call


@pytest.fixture
def store(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).with_name("store-0.1.0-decisions"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("mlflow.db")) as database:
        database.executescript(Path("mlflow.sql").read_text(encoding="utf-8"))
    return open_store()


def test_every_calibrated_model_gives_its_logged_probabilities(store):
    runs = [run for run in store.runs("models") if run.params["calibration"] != "none"]
    assert len(runs) == 4
    for run in runs:
        (file,) = Path().glob(f"{run.params['dataset']}.*")
        frame = pd.read_csv(io.StringIO(call(".", "predict", run.run_id, str(file)).stdout))
        logged = np.load(io.BytesIO(store.read(run, "scores.npz")))["probability"]
        np.testing.assert_allclose(frame.filter(like="probability").squeeze(), logged, 0, 1e-5)


def test_the_report_has_the_final_model_and_its_importance(store):
    (final,) = (run for run in store.runs("compare-wine") if "final_of" in run.tags)
    call(".", "report", "compare-wine", "--out", "out")
    (found,) = json.loads(Path("out/finding.json").read_text())["datasets"]
    assert found["model_run_id"] == final.run_id
    assert len(pd.read_csv("out/importance.csv")) == 13
