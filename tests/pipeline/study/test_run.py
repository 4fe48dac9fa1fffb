import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
import yaml
from sklearn import svm
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_info

from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.plan import results_version
from smolab.pipeline.study.work import Failure, RunResult
from support.datasets import own
from support.plugins import NearestMean
from support.svm import blobs
from support.training import dataset_of, logged_scores, run, run_all

X, Y = blobs(400)
X, Y, Z, TRUTH = X[:300] * np.arange(1, 9), Y[:300], X[300:] * np.arange(1, 9), Y[300:]
DATA = dataset_of(X, Y, Z, TRUTH)


def test_a_run_reports_what_a_scikit_learn_pipeline_would():
    keys = {"gamma": "2x", "C": 3, "npRatio": 2, "scale": "standard"}
    result = run(DATA, **keys, cv=4, seed=5, solver={"tol": 1e-8})
    libsvm = svm.SVC(gamma=2 / 8, C=3, class_weight={0: 0.5}, tol=1e-8)
    pipeline = make_pipeline(StandardScaler(), libsvm).fit(X, Y)
    splitter = StratifiedKFold(4, shuffle=True, random_state=5)
    folds = cross_validate(pipeline, X, Y, cv=splitter, scoring=["f1", "roc_auc"])
    expected = {
        "test/roc_auc": roc_auc_score(TRUTH, pipeline.decision_function(Z)),
        "test/accuracy": pipeline.score(Z, TRUTH),
        "cv/f1": folds["test_f1"].mean(),
        "cv_std/roc_auc": folds["test_roc_auc"].std(ddof=1),
        "solver/n_support": len(libsvm.support_),
        "param/gamma": 2 / 8,
        "param/C": 3,
        "param/npRatio": 2,
        "param/threshold": 0,
    }
    assert {name: result.metrics[name] for name in expected} == pytest.approx(expected)
    config = yaml.safe_load(result.artifacts["config.yaml"])
    assert config.pop("dataset") is None
    assert RunSpec(**config) == result.point.spec


def test_one_is_the_positive_class_in_the_logged_scores():
    result = run(dataset_of(X, Y, Z, TRUTH, positive=0))
    logged = logged_scores(result)
    assert json.loads(result.tags["classes"]) == {"0": "b", "1": "a"}
    np.testing.assert_array_equal(logged["y_true"], TRUTH == 0)
    np.testing.assert_array_equal(logged["y_pred"], logged["score"] > 0)


def test_warnings_name_what_went_wrong():
    assert run(DATA).warnings == ()
    assert run(DATA, C=1e-5).warnings == ("predicts one class",)
    assert run(DATA, solver={"max_iter": 20}).warnings[0].startswith("did not converge")


def test_one_point_that_fails_leaves_the_others():
    points = [{"kernel": "poly", "gamma": 1e200}, {"kernel": "poly"}, {"kernel": "linear"}]
    failed, *others = run_all(DATA, points, cv=2)
    assert isinstance(failed, Failure)
    assert "overflows" in failed.reason
    assert all(isinstance(other, RunResult) for other in others)


@pytest.mark.parametrize(
    ("save_model", "features", "saved"),
    [("auto", 20, True), ("auto", 600, False), (True, 600, True), (False, 20, False)],
)
def test_auto_saves_a_model_of_under_a_megabyte(save_model, features, saved):
    result = run(dataset_of(*blobs(450, features)), save_model=save_model)
    assert ("model/MLmodel" in result.artifacts) == saved


@pytest.mark.parametrize("positive", "abc")
def test_chi2_keeps_the_words_of_the_positive_class_whichever_it_is(positive, tmp_path):
    words = {"a": "apple", "b": "berry", "c": "cherry"}
    rows = [f"some {word} and more,{label}" for label, word in words.items()] * 20
    dataset = own(tmp_path, "\n".join(["text,label", *rows]), positive=positive, chi2=0.1)
    assert run(dataset).metrics["test/f1"] == 1
    assert results_version(dataset) == (2 if positive == "c" else 1)


def test_a_learner_keeps_to_the_workers_threads():
    class Counting(NearestMean):
        def fit(self, X, y):
            assert {
                pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "openmp"
            } == {1}
            return super().fit(X, y)

    assert isinstance(run(DATA, learner=Counting), RunResult)


@pytest.mark.parametrize("learner", ["svm", "logistic"])
def test_a_rows_weight_counts_as_so_many_copies_of_it(learner):
    weights = np.arange(300) % 3 + Y
    weighted = replace(DATA, train=replace(DATA.train, weights=weights.astype(float)))
    copied = dataset_of(X.repeat(weights, axis=0), Y.repeat(weights), Z, TRUTH)
    keys = {"gamma": 0.01, "scale": "none", "npRatio": "balanced", "solver": {"tol": 1e-8}}
    one, other = (run(data, learner=learner, **keys) for data in (weighted, copied))
    np.testing.assert_allclose(
        logged_scores(one)["score"], logged_scores(other)["score"], atol=5e-3
    )


@pytest.mark.parametrize(
    "keys",
    [
        {"imbalance": "smote"},
        {"imbalance": "kernel_smote"},
        {"imbalance": "smote", "learner": "logistic"},
    ],
)
def test_new_rows_weigh_as_their_class_does(keys):
    weighted = replace(DATA, train=replace(DATA.train, weights=np.where(Y, 3.0, 1.0)))
    keys = keys | {"solver": {"tol": 1e-8}}
    one, other = run(weighted, **keys), run(DATA, C=3, npRatio=3, **keys)
    np.testing.assert_allclose(
        logged_scores(one)["score"], logged_scores(other)["score"], atol=5e-3
    )


def test_a_run_without_plots_keeps_what_a_report_needs():
    result = run(dataset_of(*blobs(90, 20)), save_model=False, save_plots=False)
    assert set(result.artifacts) == {"scores.npz", "config.yaml"}


def test_the_cpu_time_covers_the_folds_too(monkeypatch):
    monkeypatch.setattr("time.process_time", itertools.count().__next__)
    results = [run(dataset_of(*blobs(90, 20)), cv=folds) for folds in (0, 4)]
    assert [each.metrics["solver/cpu_seconds"] for each in results] == [1, 5]
