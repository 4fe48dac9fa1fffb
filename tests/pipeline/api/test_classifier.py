"""`study.model` and `load_model(...)` work wherever scikit-learn takes a classifier."""

import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling import SMOTE
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.inspection import permutation_importance
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import (
    GridSearchCV,
    StratifiedKFold,
    cross_val_predict,
    cross_val_score,
)
from sklearn.neighbors import NearestNeighbors
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.svm import SVC, LinearSVC
from sklearn.utils import estimator_html_repr
from sklearn.utils.estimator_checks import parametrize_with_checks

from smolab.pipeline import load_model, sweep
from smolab.pipeline.api.classifier import Classifier
from smolab.pipeline.core.dataset import PUBLISHED_ENCODING
from smolab.pipeline.core.errors import UserError
from support.plugins import Jitter
from support.svm import blobs
from support.training import dataset_of, run

pytestmark = pytest.mark.usefixtures("in_process")

X, Y = blobs(240, positives=0.2)
RANDOM = np.random.default_rng(0)
FRAME = pd.DataFrame(
    {
        "id": [f"row-{n}" for n in range(240)],
        "amount": X[:, 0] + 2 * Y,
        "noise": np.where(RANDOM.random(240) < 0.1, np.nan, RANDOM.normal(size=240)),
        "zip": RANDOM.choice([10, 20, 30], 240),
        "day": [f"{d:02}/{m:02}/2020" for d, m in RANDOM.integers(1, 13, (240, 2))],
        "size": pd.Categorical.from_codes(RANDOM.integers(3, size=240), list("SML"), ordered=True),
        "shop": np.arange(240) // 4,
        "label": np.where(Y, "yes", "no"),
    }
)
KEYS = {"C": 3, "imbalance": "smote", "decision": "best_f1", "scale": "minmax", "seed": 4, "cv": 3}
TYPES = {"dataset.types.zip": "category", "dataset.types.day": "date_mdy"}

_WORDING = "it refuses such input, in smolab's own words"
_SIGNATURE = "the parameters are config keys, so the signature of __init__ is **keys"
_RELATIVE = "weights are relative, so a weight of 2 is not a repeated row"
EXPECTED_FAILURES = {
    "check_sample_weight_equivalence_on_dense_data": _RELATIVE,
    "check_sample_weight_equivalence_on_sparse_data": _RELATIVE,
    "check_no_attributes_set_in_init": _SIGNATURE,
    "check_do_not_raise_errors_in_init_or_set_params": _SIGNATURE,
    "check_n_features_in_after_fitting": _WORDING,
    "check_estimators_empty_data_messages": _WORDING,
    "check_fit2d_1sample": _WORDING,
    "check_fit1d": "a 1-D X is one column, as a list of texts is",
    "check_fit2d_predict1d": "predict takes one bare row",
}


@parametrize_with_checks(
    [Classifier(), Classifier(learner="logistic", npRatio="balanced")],
    expected_failed_checks=lambda estimator: EXPECTED_FAILURES,
    xfail_strict=True,
)
def test_it_passes_the_checks_of_scikit_learn(estimator, check, monkeypatch):
    monkeypatch.setenv("SCIPY_ARRAY_API", "1")  # Or else that check is skipped.
    check(estimator)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda model: model.fit(X, Y).predict(X[:, :2]), "found 2 columns"),
        (lambda model: model.fit(X[:, :0], Y), "no rows"),
        (lambda model: model.fit(X[:1], Y[:1]), "two classes are needed"),
        (lambda model: model.set_params(gama=1), "Did you mean gamma"),
        (lambda model: model.set_params(workers=1), "no parameter of a model"),
        (lambda model: model.set_params(C=-1).fit(X, Y), "C=-1 is not valid"),
        (lambda model: model.set_params(**{"learner_args.depth": 1}).fit(X, Y), "no argument"),
        (lambda model: model.set_params(**{"dataset.positive": "x"}).fit(X, Y + 1), "not a label"),
    ],
)
def test_bad_input_is_refused_with_the_cause(call, message):
    with pytest.raises(UserError, match=message):
        call(Classifier())


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    store = f"sqlite:///{tmp_path_factory.mktemp('store')}/mlflow.db"
    study = sweep(FRAME, "label", groups="shop", store=store, workers=1, **KEYS, **TYPES)
    return study.model, load_model(study.finding.finals[0].run_id, store=store)


@pytest.fixture(params=[0, 1], ids=["study.model", "load_model"])
def model(request, stored):
    return stored[request.param]


def test_a_clone_is_the_unfitted_recipe_and_refits_to_the_same_model(model):
    fresh = clone(model)
    assert is_classifier(fresh)
    assert (KEYS | {"calibration": "sigmoid"}).items() <= fresh.get_params().items()
    with pytest.raises(NotFittedError):
        fresh.predict(FRAME)
    # X still holds the label, which must not become a feature.
    fresh.fit(FRAME, FRAME["label"].to_numpy())
    np.testing.assert_allclose(fresh.decision_function(FRAME), model.decision_function(FRAME))
    np.testing.assert_allclose(fresh.predict_proba(FRAME), model.predict_proba(FRAME))
    np.testing.assert_allclose(fresh.out_of_fold_scores_, model.out_of_fold_scores_)


def test_it_survives_pickling(model):
    again = pickle.loads(pickle.dumps(model))
    np.testing.assert_array_equal(again.predict_proba(FRAME), model.predict_proba(FRAME))
    assert again.get_params() == model.get_params()


def test_it_is_cross_validated_and_tuned_in_a_pipeline(model):
    rows, y = FRAME.drop(columns="label"), FRAME["label"]
    pipeline = make_pipeline(FunctionTransformer(lambda frame: frame[["amount", "zip"]]), model)
    assert cross_val_score(pipeline, rows, y, cv=2, scoring="roc_auc").min() > 0.8
    grid = {"classifier__gamma": ["1x", "1000000x"], "classifier__solver.tol": [1e-2]}
    search = GridSearchCV(pipeline, grid, cv=2, scoring="roc_auc").fit(rows, y)
    assert search.best_params_["classifier__gamma"] == "1x"


def test_permutation_importance_finds_the_column_that_matters(model):
    rows = FRAME.drop(columns="label")
    found = permutation_importance(model, rows, FRAME["label"], scoring="roc_auc", n_repeats=2)
    assert rows.columns[found.importances_mean.argmax()] == "amount"
    assert found.importances_mean[0] == 0  # the identifier


def test_another_learner_does_not_get_the_old_ones_arguments():
    model = Classifier(learner="logistic", **{"learner_args.max_iter": 50})
    assert repr(model) == "Classifier(learner='logistic', learner_args.max_iter=50)"
    assert "learner_args.max_iter" in estimator_html_repr(model.fit(X, Y))
    assert model.set_params(learner="logistic").get_params()["learner_args.max_iter"] == 50
    assert not hasattr(model.set_params(learner="svm").fit(X, Y), "predict_proba")


def test_out_of_fold_scores_are_those_of_scikit_learns_cross_validation():
    model = Classifier(gamma=0.1, scale="standard", cv=4, **{"solver.tol": 1e-8}).fit(X, Y)
    theirs = make_pipeline(StandardScaler(), SVC(gamma=0.1, tol=1e-8))
    folds = StratifiedKFold(4, shuffle=True, random_state=0)
    expected = cross_val_predict(theirs, X, Y, cv=folds, method="decision_function")
    np.testing.assert_allclose(model.out_of_fold_scores_, expected, atol=1e-4)
    assert Classifier().fit(X, Y).out_of_fold_scores_ is None


def test_the_earliest_rows_have_no_out_of_fold_score():
    scores = Classifier(cv=3).fit(X, Y, time=np.arange(240)).out_of_fold_scores_
    np.testing.assert_array_equal(np.isnan(scores), np.arange(240) < 60)


def test_a_positive_class_that_sorts_first_is_scored_as_scikit_learn_expects():
    """Its scorers take the greater label for `classes_[1]`, whatever `classes_` holds."""
    y = np.where(Y, "fraud", "ok")
    model = sweep(X, y, decision="top_share", budget=0.1, cv=3, workers=1).model
    refit = clone(model).fit(X, y)
    assert (list(model.classes_), list(refit.classes_)) == (["ok", "fraud"], ["fraud", "ok"])
    np.testing.assert_array_equal(refit.predict(X), model.predict(X))
    np.testing.assert_allclose(refit.predict_proba(X), model.predict_proba(X)[:, ::-1])
    np.testing.assert_allclose(refit.decision_function(X), -model.decision_function(X))
    np.testing.assert_array_equal(
        refit.decision_function(X) > refit.threshold, refit.predict(X) == "ok"
    )
    assert cross_val_score(model, X, y, cv=2, scoring="roc_auc").min() > 0.7
    keys = {"scoring": "roc_auc", "n_repeats": 1, "random_state": 0}
    np.testing.assert_allclose(
        permutation_importance(model, X, y == "fraud", **keys).importances,
        permutation_importance(refit, X, y, **keys).importances,
        atol=1e-12,
    )
    # This recodes the labels as 0 and 1, and the budget must stay that of the frauds.
    recoded = clone(model).fit(X, (y == "ok").astype(int))
    np.testing.assert_array_equal(recoded.predict(X) == 0, model.predict(X) == "fraud")
    p = cross_val_predict(model, X, y, cv=2, method="predict_proba")
    assert roc_auc_score(Y, p[:, 0]) > 0.7


def test_a_clone_keeps_the_encoding_of_a_shipped_data_set(tmp_path):
    result = run(replace(dataset_of(X, Y, X[:9], Y[:9]), encoding=PUBLISHED_ENCODING))
    model = loaded(result, tmp_path)
    refit = clone(model).fit(X, np.where(Y, "b", "a"))
    assert refit.model_.preprocessor.scale == "standard"
    np.testing.assert_allclose(refit.decision_function(X), model.decision_function(X), atol=1e-9)


def saved(folder, trust=False, **keys):
    """Return the saved model of a run that trained on all of X."""
    return loaded(run(dataset_of(X, Y, X[:9], Y[:9]), **keys), folder, trust)


def loaded(result, folder, trust=False):
    for name in ("model.json", "arrays.npz"):
        (folder / name).write_bytes(result.artifacts[f"model/{name}"])
    return load_model(folder, trust=trust)


@pytest.mark.parametrize(
    "keys",
    [
        {"learner": "forest", "learner_args": {"n_estimators": 3, "class_weight": {0: 1, 1: 9}}},
        {"learner": make_pipeline(StandardScaler(), LinearSVC(C=0.01)), "npRatio": 2},
        {"learner": LogisticRegression(C=0.01), "imbalance": SMOTE(k_neighbors=2)},
        {"imbalance": Jitter(0.3), "trust": True},
        {"learner": "one_class", "learner_args": {"nu": 0.3}, "calibration": "isotonic"},
    ],
    ids=["class_weight", "pipeline", "objects", "own code", "one_class"],
)
def test_a_models_files_alone_give_its_recipe(keys, tmp_path):
    model = saved(tmp_path, **keys)
    refit = clone(model).fit(X, np.where(Y, "b", "a"))
    np.testing.assert_allclose(refit.decision_function(X), model.decision_function(X), atol=1e-9)


@pytest.mark.parametrize(
    ("sampler", "reason"),
    [(Jitter(0.3), "trust=True"), (SMOTE(k_neighbors=NearestNeighbors()), "were not saved")],
)
def test_a_sampler_that_cannot_be_made_again_stops_a_refit_and_no_prediction(
    sampler, reason, tmp_path
):
    model = saved(tmp_path, imbalance=sampler)
    assert len(model.predict(X)) == len(X)
    with pytest.raises(UserError, match=reason):
        clone(model).fit(X, Y)
    clone(model).set_params(imbalance="smote").fit(X, Y)


def test_an_svm_is_trained_saved_and_scored_without_importing_scikit_learn():
    script = """
import sys, numpy as np, smolab.pipeline.cli.predict
from support.training import dataset_of, logged_model, run
X = np.random.default_rng(0).normal(size=(60, 2))
logged_model(run(dataset_of(X, X[:, 0] > 0.5), calibration="sigmoid")).predict(X)
assert "sklearn" not in sys.modules
"""
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path = {sys.path!r}{script}"], check=True
    )
