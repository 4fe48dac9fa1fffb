"""A run's model, through every door: predict, pyfunc, the registry and a served endpoint."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import requests

from smolab.pipeline.track.store import MissingArtifact, open_store
from support.commands import call
from support.data import data_file
from support.datasets import payments
from support.processes import wait_for
from support.tracking import free_port

FILES = ["dataset=file", "dataset.train=fraud.csv", "dataset.test=new.csv"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    for name in ("metrics.py", "pipeline.py", "solver.py"):
        (folder / name).write_text("raise SystemExit('shadowed')")
    return folder


@pytest.fixture
def smolab(folder, monkeypatch):
    monkeypatch.chdir(folder)
    payments(0, 500).to_csv("fraud.csv", index=False)
    payments(1, 120).to_csv("new.csv", index=False)
    return partial(call, ".")


def run_of(smolab, *overrides):
    return open_store().run(re.search(r"Run id: (\w+)", smolab("run", *overrides).stdout)[1])


def logged(run):
    return np.load(io.BytesIO(open_store().read(run, "scores.npz")))


def assert_logged(frame, run, tolerance=1e-5):
    np.testing.assert_allclose(frame["score"], logged(run)["score"], atol=tolerance)
    np.testing.assert_array_equal(frame["prediction"] == "it's fraud", logged(run)["y_pred"])


@pytest.mark.parametrize(
    "setting",
    [
        *(f"scale={name}" for name in ("none", "standard", "maxabs")),
        "kernel=linear",
        "imbalance=conformal",
        "learner=logistic",
    ],
)
def test_predict_scores_a_wider_libsvm_file_as_a_run_does(smolab, setting):
    X = np.random.default_rng(0).normal(size=(40, 4))
    rows = [(1 if a > 0.3 else -1, a, b, c, d) for a, b, c, d in X]
    Path("narrow").write_text("".join("{} 1:{} 3:{}\n".format(*row) for row in rows))
    Path("wide").write_text("".join("{} 1:{} 2:{} 5:{} 9:{}\n".format(*row) for row in rows))
    narrow, wide = (
        run_of(smolab, "dataset.train=narrow", f"dataset.test={test}", "duplicates=keep", setting)
        for test in ("narrow", "wide")
    )
    printed = smolab("predict", narrow.run_id, "wide")
    scores = pd.read_csv(io.StringIO(printed.stdout))["score"]
    np.testing.assert_allclose(scores, logged(wide)["score"], atol=1e-5)
    assert "features above 3" in printed.stderr


def test_predict_gives_the_logged_scores_and_score_the_logged_metrics(smolab):
    run = run_of(smolab, *FILES, "imbalance=smote", "decision=best_f1")
    smolab("predict", run.run_id, "new.csv", "--out", "out/predictions.csv")
    assert_logged(pd.read_csv("out/predictions.csv"), run)
    scored = json.loads(smolab("score", "out/predictions.csv", "--json").stdout)
    for name in ("tp", "fp", "f1", "roc_auc"):
        assert scored[name] == pytest.approx(run.metrics[f"test/{name}"])

    payments(1, 120)[["age", "country", "amount"]].to_csv("bare.csv", index=False, sep=";")
    frame = pd.read_csv(io.StringIO(smolab("predict", run.run_id, "bare.csv").stdout))
    assert list(frame) == ["prediction", "score"]
    assert_logged(frame, run)


def test_predict_never_overwrites_its_input(smolab):
    run = run_of(smolab, *FILES)
    assert (
        "overwrite"
        in smolab("predict", run.run_id, "new.csv", "--out", "./new.csv", status=2).stderr
    )
    assert len(pd.read_csv("new.csv").columns) == 4


@pytest.mark.parametrize("positive", [[], ["dataset.positive==1+1"]])
def test_more_classes_keep_their_labels_as_text(smolab, positive):
    frame = payments(2, 300)
    frame["Class"] = np.where(frame["amount"] > 40, "=1+1", frame["Class"])
    frame.to_csv("three.csv", index=False)
    leaking = ["dataset.test=three.csv", "duplicates=keep", "dataset.types.amount=number"]
    run = run_of(smolab, "dataset.train=three.csv", *leaking, *positive)
    smolab("predict", run.run_id, "three.csv", "--out", "three_out.csv")
    out = pd.read_csv("three_out.csv")
    assert "'=1+1" in set(out["prediction"])
    assert len(out.columns) == (3 if positive else 5)
    scored = json.loads(smolab("score", "three_out.csv", "--json").stdout)
    for name in ("accuracy", "roc_auc"):
        assert scored[name] == pytest.approx(run.metrics[f"test/{name}"])


def test_a_run_without_a_model_is_refitted_once(smolab):
    run = run_of(smolab, *FILES, "C=3", "save_model=false")
    with pytest.raises(MissingArtifact):
        open_store().read(run, "model/MLmodel")
    first = smolab("predict", run.run_id, "new.csv")
    Path("fraud.csv").unlink()
    second = smolab("predict", run.run_id, "new.csv")
    assert "fitted again" in first.stderr
    assert second.stdout == first.stdout
    assert second.stderr == "Missing values (5) get the training median in 'age'.\n"
    assert_logged(pd.read_csv(io.StringIO(first.stdout)), run)


def test_changed_data_is_not_refitted_in_silence(smolab):
    run = run_of(smolab, *FILES, "C=4", "save_model=false")
    payments(5, 500).to_csv("fraud.csv", index=False)
    assert "data has changed" in smolab("predict", run.run_id, "new.csv", status=2).stderr
    shown = smolab("rerun", run.run_id, status=1).stdout
    assert "Data: changed" in shown
    assert "test/roc_auc" in shown


def test_every_run_of_a_sweep_can_be_rerun(smolab):
    axes = ["C=1,10", "npRatio=1,balanced", "imbalance=none,kernel_smote", "cv=3"]
    axes.append("sampling_ratio=0.5")  # At 1, balanced costs would be no costs.
    smolab("sweep", *FILES, *axes, "name=again", "workers=1")
    runs = open_store().runs("again")
    for run in runs:
        assert "The results agree" in smolab("rerun", run.run_id).stdout
    assert len(open_store().runs("again")) == len(runs) == 8


def test_rerun_says_when_only_a_warm_start_let_the_run_converge(smolab):
    keys = ["dataset=breast_cancer", "kernel=linear", "solver.max_iter=300"]
    smolab("sweep", *keys, "C=range(1,1.00002,0.000001)", "name=warm", "workers=1")
    last = max(open_store().runs("warm"), key=lambda run: run.metrics["param/C"])
    assert not last.tags["warnings"]
    assert "the repeat, from scratch, did not" in smolab("rerun", last.run_id, status=1).stdout


def test_rerun_fails_when_the_scores_differ_and_names_changed_versions(smolab):
    from mlflow import MlflowClient

    run, buffer = run_of(smolab, *FILES, "C=5"), io.BytesIO()
    np.savez(buffer, **{**logged(run), "score": logged(run)["score"] + 0.04})
    open_store().attach(run, {"scores.npz": buffer.getvalue()})
    MlflowClient(open_store().uri).set_tag(run.run_id, "version.numpy", "1.0")
    shown = smolab("rerun", run.run_id, status=1).stdout
    assert "differ by up to 0.04" in shown
    assert "numpy was 1.0" in shown


LOAD = """
import sys, mlflow, pandas
version = mlflow.register_model(sys.argv[1], "fraud").version
for uri in (sys.argv[1], f"models:/fraud/{version}"):
    print(mlflow.pyfunc.load_model(uri).predict(pandas.read_csv("new.csv")).to_json())
"""


def test_mlflow_loads_registers_and_serves_the_model(smolab):
    run = run_of(smolab, *FILES, "imbalance=conformal", "decision=best_aucb")
    uri, port, programs = f"runs:/{run.run_id}/model", free_port(), Path(sys.executable).parent
    env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    serve = ["mlflow", "models", "serve", "-m", uri, "--env-manager", "local", "-h", "127.0.0.1"]
    with subprocess.Popen([*serve, "-p", str(port)], env=env, process_group=0) as server:
        try:
            lines = subprocess.check_output([sys.executable, "-c", LOAD, uri], text=True)
            assert len(lines.splitlines()) == 2
            for line in lines.splitlines():
                assert_logged(pd.DataFrame(json.loads(line)), run)

            def answer():
                assert server.poll() is None
                table = json.loads(pd.read_csv("new.csv").to_json(orient="split"))
                try:
                    url = f"http://127.0.0.1:{port}/invocations"
                    return requests.post(url, json={"dataframe_split": table}, timeout=120).json()
                except requests.ConnectionError:
                    return None

            assert_logged(pd.DataFrame(wait_for(answer)["predictions"]), run)
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def test_a_sweep_on_madelon_stays_small_and_still_predicts(smolab, tmp_path, monkeypatch):
    test_file = data_file("madelon/madelon_valid.data")
    monkeypatch.chdir(tmp_path)
    axes = ["gamma=0.1x,0.25x,0.5x,1x,2x", "C=0.1,0.3,1,3,10", "npRatio=range(1,9)"]
    smolab("sweep", "dataset=madelon", *axes)
    runs = open_store().runs("smolab")
    assert len(runs) == 200
    assert sum(path.stat().st_size for path in tmp_path.rglob("*")) < 100e6
    frame = pd.read_csv(io.StringIO(smolab("predict", runs[77].run_id, str(test_file)).stdout))
    np.testing.assert_allclose(frame["score"], logged(runs[77])["score"], atol=0.03)
