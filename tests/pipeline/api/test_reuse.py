"""A stored run or model is reused only if everything that affects it is the same."""

import functools
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from mlflow import MlflowClient
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from smolab.pipeline import compare, load_model, sweep
from smolab.pipeline.analysis.question import latest_study
from smolab.pipeline.cli.main import main
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.fingerprint import package_versions
from smolab.pipeline.track.store import existing_store, open_store
from support.commands import call
from support.plugins import NearestMean

KEYS = {"store": "sqlite:///mlflow.db", "workers": 1, "save_plots": False}
SETTINGS = {"sign": 1}

_random = np.random.default_rng(0)
Y = np.arange(150) % 5 == 0
TABLE = pd.DataFrame({"a": _random.normal(4 * Y), "b": _random.normal(size=150), "y": Y * 1})
SWAPPED = TABLE.set_axis(["b", "a", "y"], axis=1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def swept(table=TABLE, **keys):
    (run,) = sweep(table, "y", **KEYS, **keys).finding.runs
    return run


def test_swapped_names_give_a_new_final_model_and_the_report_counts_each_point_once():
    keys = {"methods": ["logistic"], "C": 1, "seed": 0, "cv": 3, **KEYS}
    for table in (TABLE, SWAPPED, SWAPPED):
        study = compare(table, "y", **keys)
        assert (study.model.predict(table) == table["y"]).mean() > 0.95
    assert len(open_store().runs(study.name)) == 2 + 2
    assert main(["report"]) == 0
    (reported,) = Path("reports").glob("*/runs.csv")
    assert list(pd.read_csv(reported)["run_id"]) == list(study.runs["run_id"])


@pytest.mark.parametrize(
    "changed",
    [SWAPPED, TABLE.rename(columns={"b": "c"}), TABLE.astype({"y": str}), TABLE[["y", "a", "b"]]],
    ids=["swapped", "renamed", "labels as text", "label first"],
)
def test_equal_values_that_a_model_reads_or_spells_otherwise_are_trained_again(changed):
    first, second, third = (swept(each, learner="logistic") for each in (TABLE, changed, changed))
    assert first.tags["data_digest"] == second.tags["data_digest"]
    assert first.run_id != second.run_id == third.run_id
    assert (load_model(second.run_id).predict(changed) == changed["y"]).mean() > 0.95


class Signed(NearestMean):
    def decision_function(self, X):
        return signed(super().decision_function(X))


def signed(X):
    return SETTINGS["sign"] * X


def test_a_global_that_the_learner_reads_changes_the_result(monkeypatch):
    assert swept(learner=Signed).metrics["test/roc_auc"] > 0.9
    monkeypatch.setitem(SETTINGS, "sign", -1)
    second = swept(learner=Signed)
    assert second.metrics["test/roc_auc"] < 0.1
    assert swept(learner=Signed, reuse_own_code=True).run_id == second.run_id


def test_a_report_does_not_tune_among_runs_of_earlier_code(monkeypatch):
    def reported():
        return {run.run_id for run in latest_study(open_store().runs("smolab")).runs}

    keys = {"learner": Signed, **KEYS}
    other = swept(learner="logistic").run_id
    sweep(TABLE, "y", grid={"learner_args.shift": [0, 1]}, **keys)
    monkeypatch.setitem(SETTINGS, "sign", -1)
    latest = sweep(TABLE, "y", grid={"learner_args.shift": [1, 2]}, **keys).runs["run_id"]
    assert reported() == {other, *latest}
    sweep(TABLE, "y", grid={"learner_args.shift": [1, 2]}, reuse_own_code=True, **keys)
    assert reported() == {other, *latest}


@pytest.mark.parametrize(
    ("function", "is_reused"),
    [(np.tanh, True), (signed, False), (functools.partial(signed), False), (lambda X: X, False)],
)
def test_own_code_is_found_inside_a_librarys_object(function, is_reused):
    learner = make_pipeline(FunctionTransformer(function), LogisticRegression())
    first, second = (swept(learner=learner, save_model=False) for _ in range(2))
    assert (first.run_id == second.run_id) == is_reused


def test_a_package_counts_as_released_unless_it_was_installed_from_a_folder(tmp_path, monkeypatch):
    site, names = tmp_path / "site-packages", ("from_index", "from_folder")
    for name in names:
        (info := site / f"{name}-1.5.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.5\n")
        (info / "top_level.txt").write_text(name)
        (site / f"{name}.py").touch()
    (info / "direct_url.json").write_text('{"url": "file:///mine", "dir_info": {}}')
    monkeypatch.setattr(sys, "path", [str(site), *sys.path])
    found = [package_versions(import_module(name).__name__) for name in names]
    assert found == [{"from_index": "1.5"}, None]


@pytest.mark.parametrize(
    ("keys", "package"),
    [({"learner": "logistic"}, "scikit-learn"), ({"imbalance": "tomek"}, "imbalanced-learn")],
)
def test_a_run_of_another_version_of_its_library_is_trained_again(keys, package):
    from mlflow import MlflowClient

    first = swept(**keys)
    assert first.tags[f"version.{package}"] == version(package)
    assert swept(**keys).run_id == first.run_id
    client = MlflowClient(f"sqlite:///{Path('mlflow.db').absolute()}")
    client.set_tag(first.run_id, f"version.{package}", "0.1")
    assert swept(**keys).run_id != first.run_id


def test_an_unconverged_run_is_trained_again_and_stays():
    for _ in range(2):
        sweep(TABLE, "y", learner="logistic", learner_args={"max_iter": 1}, **KEYS)
    assert [run.converged for run in open_store().runs("smolab")] == [False, False]


@pytest.mark.parametrize(
    ("key", "runs"),
    [
        ("calibration=sigmoid", 1),
        ("calibration=isotonic", 2),
        ("learner=logistic", 1),
        ("learner=sklearn.naive_bayes.GaussianNB", 2),
    ],
)
def test_an_earlier_releases_run_is_trained_again_if_a_fix_changes_it(key, runs):
    from mlflow import MlflowClient

    words = ["run", key, "workers=1", "save_plots=false"]
    assert main(words) == 0
    client = MlflowClient(f"sqlite:///{Path('mlflow.db').absolute()}")
    client.delete_tag(open_store().runs("smolab")[0].run_id, "schema_digest")
    assert main(words) == 0
    assert len(open_store().runs("smolab")) == runs


def stored_run(*words):
    TABLE.to_csv("d.csv", index=False)
    assert main(["run", "dataset.train=d.csv", "workers=1", "save_plots=false", *words]) == 0
    (run,) = open_store().runs("smolab")
    return run.run_id


def test_a_run_without_a_model_is_not_refitted_under_other_names():
    run_id = stored_run("save_model=false")
    SWAPPED.to_csv("d.csv", index=False)
    with pytest.raises(UserError, match="data has changed"):
        load_model(run_id)


def test_python_is_told_of_a_refit_that_differs_from_its_run():
    run_id = stored_run("save_model=false")
    (file,) = Path("mlruns").rglob("scores.npz")
    np.savez(file, score=np.load(file)["score"] + 1)
    with pytest.warns(UserWarning, match="scores differ from the run's") as caught:
        load_model(run_id)
    assert caught[0].filename == __file__


def test_a_run_without_a_model_is_not_refitted_by_other_code(monkeypatch):
    run_id = stored_run("save_model=false", f"learner={__name__}.Signed")
    monkeypatch.setitem(SETTINGS, "sign", -1)
    with pytest.raises(UserError, match="code now gives other scores"):
        load_model(run_id, trust=True)


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_run_whose_scores_are_lost_is_trained_again_alone(tmp_path, lose):
    words = "sweep", "C=1,10", "workers=1", "save_plots=false"
    call(tmp_path, *words)
    lose(next(tmp_path.rglob("scores.npz")))
    for _ in range(2):
        call(tmp_path, *words)
    store = existing_store(f"sqlite:///{tmp_path}/mlflow.db")
    runs = store.runs("smolab")
    assert len(runs) == 3
    assert sorted(run.params["C"] for run in runs if store.scores(run)) == ["1", "10"]


def test_an_experiment_that_keeps_its_artifacts_elsewhere_resumes(tmp_path):
    open_store()
    MlflowClient(f"sqlite:///{tmp_path}/mlflow.db").create_experiment(
        "mine", (tmp_path / "elsewhere").as_uri()
    )
    first = swept(name="mine")
    assert list((tmp_path / "elsewhere").rglob("scores.npz"))
    assert swept(name="mine").run_id == first.run_id
