"""Stored runs of any learner: their models, their reruns, and the code that they name."""

import io
import re
import shutil
import sys
from contextlib import chdir
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from smolab.pipeline import load_model, sweep
from smolab.pipeline.cli.main import main
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model.components import require_trusted
from smolab.pipeline.track.store import open_store
from support.datasets import payments
from support.plugins import NearestMean
from support.svm import blobs

pytestmark = pytest.mark.usefixtures("in_process")

STORE = "sqlite:///mlflow.db"
FILES = ["dataset.train=fraud.csv", "dataset.test=new.csv", "workers=1"]
X, Y = blobs()
MINE = """
from pathlib import Path
from support.plugins import Jitter, NearestMean

Path("imported").touch()

class Sampler(Jitter): ...
class Learner(NearestMean):
    def decision_function(self, X):
        print("scoring")
        return super().decision_function(X)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    payments(0, 400).to_csv(folder / "fraud.csv", index=False)
    payments(1, 100).to_csv(folder / "new.csv", index=False)
    (folder / "my_code.py").write_text(MINE)
    return folder


@pytest.fixture(autouse=True)
def smolab(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])

    def call(*words, status=0):
        assert main(words) == status
        return capsys.readouterr()

    return call


def logged(run):
    return np.load(io.BytesIO(open_store().read(run, "scores.npz")))


@pytest.mark.parametrize(
    "words",
    [
        ["learner=logistic", "imbalance=imblearn.over_sampling.ADASYN", "decision=best_f1"],
        ["learner=boosting", "learner_args.max_iter=5", "npRatio=balanced"],
        ["learner=forest", "learner_args.n_estimators=5", "save_model=false"],
        ["learner=imblearn.ensemble.EasyEnsembleClassifier", "learner_args.n_estimators=2"],
        ["imbalance=imblearn.under_sampling.NearMiss", "imbalance_args.version=3"],
    ],
    ids=lambda words: words[0],
)
def test_others_code_resumes_reruns_and_predicts(smolab, words):
    name = words[0]
    smolab("run", *FILES, *words, f"name={name}")
    assert "finished earlier" in smolab("run", *FILES, *words, f"name={name}").out
    (run,) = open_store().runs(name)
    assert "The results agree" in smolab("rerun", run.run_id).out
    printed = pd.read_csv(io.StringIO(smolab("predict", run.run_id, "new.csv").out))
    model, rows, expected = load_model(run.run_id), pd.read_csv("new.csv"), logged(run)
    for scores in (printed["score"], model.decision_function(rows)):
        np.testing.assert_allclose(scores, expected["score"], atol=1e-6)
    for labels in (printed["prediction"], model.predict(rows)):
        np.testing.assert_array_equal(labels, model.classes_[expected["y_pred"]])


def test_a_model_loads_by_every_kind_of_address(tmp_path):
    from mlflow import MlflowClient

    store = f"sqlite:///{tmp_path / 'other.db'}"
    (run_id,) = sweep(X, Y, learner="logistic", store=store).runs["run_id"]
    folder = tmp_path / f"mlruns/smolab/models/m-{run_id}/artifacts"
    client = MlflowClient(store, store)
    client.create_registered_model("mine")
    client.create_model_version("mine", f"runs:/{run_id}/model", run_id)
    client.set_registered_model_alias("mine", "best", "1")
    sources = [
        "models:/mine@best",
        "models:/mine/latest",
        run_id,
        f"runs:/{run_id}/model",
        "models:/mine/1",
        folder,
        str(folder),
    ]
    assert len({load_model(each, store=store).predict(X).tobytes() for each in sources}) == 1
    assert (load_model(folder).predict(X) == Y).mean() > 0.8
    for wrong, cause in [
        ("0" * 32, "no run"),
        ("models:/yours/1", "yours"),
        (".", "no smolab model"),
    ]:
        with pytest.raises(UserError, match=cause):
            load_model(wrong, store=store)
    with pytest.raises(UserError, match="no store"), chdir(tmp_path):
        load_model(run_id)


@pytest.mark.parametrize("labels", [(0, 1), ("0", "1"), (False, True), ("ok", "bad"), (2.5, 0.5)])
def test_predictions_are_of_the_labels_own_type(labels):
    y = np.array(labels)[Y]
    (run_id,) = sweep(X, y, store=STORE, name=repr(labels)).runs["run_id"]
    model = load_model(run_id)
    assert (model.predict(X) == y).mean() > 0.8
    assert model.classes_.tolist() == list(labels)
    np.testing.assert_array_equal(model.predict(X) == labels[1], model.decision_function(X) > 0)


@pytest.mark.parametrize("key", ["learner=my_code.Learner", "imbalance=my_code.Sampler"])
def test_code_that_a_store_names_is_not_even_imported_without_trust(smolab, key):
    def forget():
        del sys.modules["my_code"]
        Path("imported").unlink()

    sys.modules.pop("my_code", None)
    smolab("run", *FILES, key, f"name={key}")
    (run,) = open_store().runs(key)
    forget()
    commands = [["rerun", run.run_id], ["predict", run.run_id, "new.csv"]]
    if key.startswith("imbalance"):  # A sampler is no part of the model, but a refit needs it.
        smolab(*commands[1])
        shutil.rmtree(f"mlruns/smolab/models/m-{run.run_id}")
    smolab("report", key)
    for command in commands:
        assert "--trust" in smolab(*command, status=2).err
    with pytest.raises(UserError, match="trust=True"):
        load_model(run.run_id)
    assert not Path("imported").exists()
    for command in commands:
        printed = smolab(*command, "--trust").out
        forget()
    assert printed.startswith("prediction,score")
    scores = load_model(run.run_id, trust=True).decision_function(pd.read_csv("new.csv"))
    np.testing.assert_allclose(scores, logged(run)["score"], atol=1e-6)


@pytest.mark.parametrize(
    "path",
    [
        "os.system",
        "sklearnex.svm.SVC",
        "sklearn.base.defaultdict",
        "sklearn.utils._testing.TempMemmap",
        "sklearn.datasets.clear_data_home",
    ],
)
def test_a_path_is_not_trusted_for_its_looks(path):
    with pytest.raises(UserError, match="--trust"):
        require_trusted(path, "It")


def test_a_pipeline_of_scikit_learns_parts_needs_no_trust_and_holds_no_pickle():
    learner = make_pipeline(SelectKBest(k=4), LogisticRegression())
    (run_id,) = sweep(X, Y, learner=learner, scale="none", store=STORE, name="parts").runs["run_id"]
    rows = np.delete(np.arange(len(Y)), logged(open_store().run(run_id))["row"])
    expected = learner.fit(X[rows], Y[rows]).decision_function(X)
    np.testing.assert_allclose(load_model(run_id).decision_function(X), expected)
    arrays = np.load(f"mlruns/smolab/models/m-{run_id}/artifacts/arrays.npz", allow_pickle=False)
    assert "schema.json" in np.load(io.BytesIO(arrays["skops"].tobytes())).files


def test_a_run_on_rows_from_python_says_why_it_cannot_be_trained_again(smolab):
    study = sweep(X, Y, learner=NearestMean(0.5), save_model=False, store=STORE, name="memory")
    (run,) = open_store().runs(study.name)
    config = yaml.safe_load(open_store().read(run, "config.yaml"))
    assert config["learner_args"] == {"shift": 0.5}
    assert "from Python" in smolab("rerun", run.run_id, "--trust", status=2).err
    with pytest.raises(UserError, match="save_model=True"):
        load_model(run.run_id, trust=True)


def test_a_failed_run_is_tried_again_and_a_finished_one_is_not():
    tries = []

    class Flaky:
        def fit_resample(self, X, y):
            tries.append(1)
            if len(tries) == 1:
                raise MemoryError
            return X, y

    keys = {"grid": {"imbalance": ["none", Flaky]}, "store": STORE, "name": "flaky", "workers": 1}
    with pytest.warns(UserWarning, match="MemoryError"):
        first = sweep(X, Y, **keys)
    second = sweep(X, Y, **keys)
    assert list(first.runs["status"]) == ["FINISHED", "FAILED"]
    assert list(second.runs["status"]) == ["FINISHED", "FINISHED"]
    assert first.runs["run_id"][0] == second.runs["run_id"][0]


def test_columns_that_are_named_by_numbers_go_by_those_names():
    frame = pd.DataFrame(X)
    (run_id,) = sweep(frame, Y, dataset={"drop": [1]}, store=STORE, name="numbers").runs["run_id"]
    model, rows = load_model(run_id), logged(open_store().run(run_id))
    for given in (frame, frame[[7, 6, 5, 4, 3, 2, 0]]):
        np.testing.assert_allclose(
            model.decision_function(given)[rows["row"]], rows["score"], atol=1e-6
        )


def test_predict_reads_by_the_runs_keys_where_the_file_calls_for_them(smolab):
    table = pd.DataFrame({"town": np.where(Y > 0, "Łódź", "Plzeň"), "x": X[:, 0], "label": Y})
    table.to_csv("own.csv", index=False, sep="~", encoding="cp1250")
    table.to_csv("usual.csv", index=False)
    keys = ["dataset.train=own.csv", "dataset.encoding=cp1250", "dataset.separator='~'"]
    run = re.findall("[0-9a-f]{32}", smolab("run", *keys).out)[-1]
    own, usual = (smolab("predict", run, name) for name in ("own.csv", "usual.csv"))
    assert own.out == usual.out
    assert own.err == usual.err == ""
