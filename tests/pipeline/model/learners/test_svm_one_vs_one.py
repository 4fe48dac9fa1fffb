"""`solver.multiclass=ovo`, against LIBSVM."""

import json
from itertools import combinations

import numpy as np
import pytest
from sklearn import svm
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model.saved import FILES, read_model
from smolab.pipeline.model.spec import RunSpec
from support.svm import classes
from support.training import (
    dataset_of,
    group_of,
    logged_model,
    logged_scores,
    run,
    split_data,
    train,
)

ROWS, NAMES = classes(330)
LABELS = np.unique(NAMES, return_inverse=True)[1]
X, y, Z = 3 * ROWS[:240] + 1, LABELS[:240], 3 * ROWS[240:] + 1
X[:10], y[:10] = X[10:20], y[10:20]
DATASET = dataset_of(X, y, Z, LABELS[240:], positive=None)
OVO = {"multiclass": "ovo", "tol": 1e-7}


@pytest.mark.parametrize("cache_mb", [2000, 0.05])
def test_the_test_rows_and_the_folds_get_libsvms_votes(cache_mb):
    keys = {"gamma": 0.1, "C": 3, "cv": 3, "solver": OVO | {"cache_mb": cache_mb}}
    keys["scale"] = "standard"
    trained, data = train(DATASET, **keys), split_data(DATASET, RunSpec(**keys))
    theirs = make_pipeline(StandardScaler(), svm.SVC(gamma=0.1, C=3, tol=1e-7))
    expected = theirs.fit(X, y).decision_function(Z) - 2.5
    np.testing.assert_allclose(trained.test.scores, expected, atol=1e-3)
    for fold, scored in zip(data.splitter.folds(data.split.train, 3), trained.folds, strict=True):
        expected = theirs.fit(X[fold.train], y[fold.train]).decision_function(X[fold.test]) - 2.5
        np.testing.assert_allclose(scored.scores, expected, atol=1e-3)


@pytest.mark.parametrize(
    "method",
    [
        {"npRatio": 3},
        {"npRatio": "balanced"},
        *({"imbalance": name} for name in ("under", "smote", "kernel_smote", "conformal")),
    ],
    ids=str,
)
def test_each_pair_is_the_two_class_run_on_its_rows(method):
    keys = {"gamma": 0.01, "scale": "none", "solver": OVO, **method}
    scorer, compared = train(DATASET, **keys).fit.scorer, 0
    for pair, own in zip(combinations(range(4), 2), scorer.pairs, strict=True):
        rare, rows = min(pair, key=np.bincount(y).item), np.isin(y, pair)
        if rare > 1 and "imbalance" in method:  # The positive class's number seeds the sampler.
            continue
        positive = min(rare, 1)
        labels = np.where(y[rows] == rare, positive, 1 - positive)
        two = dataset_of(X[rows], labels, Z, Z[:, 0] > 0, positive)
        (scores,) = own.score_all([own], Z, 1, lambda share: None)
        np.testing.assert_allclose(scores, train(two, **keys).test.scores, atol=1e-3)
        compared += 1
    assert compared >= 2


@pytest.mark.parametrize("keys", [{"imbalance": "conformal"}, {"calibration": "sigmoid"}], ids=str)
def test_a_saved_model_gives_the_runs_scores(keys):
    result = run(DATASET, solver=OVO, **keys)
    scores = logged_model(result).classifier.decision_function(Z)
    np.testing.assert_allclose(scores, logged_scores(result)["score"], atol=1e-6)
    assert result.metrics["test/accuracy"] > 0.5

    files = {name: result.artifacts[f"model/{name}"] for name in FILES}
    description = json.loads(files["model.json"])
    assert description["format_version"] == 5
    del description["pairs"][0]
    with pytest.raises(UserError, match="damaged"):
        read_model(files | {"model.json": json.dumps(description)})


def test_only_ovo_is_part_of_the_identity():
    points = [{}, {"solver": {"multiclass": "ovo"}}]
    plain, ovo = group_of(DATASET, points).points
    assert ovo.params.items() ^ plain.params.items() == {("solver.multiclass", "ovo")}
    assert ovo.identity != plain.identity


def test_two_classes_are_one_pair():
    two = dataset_of(X, y, Z, LABELS[240:], positive=2)
    scores = [train(two, solver=solver).test.scores for solver in ({}, {"multiclass": "ovo"})]
    np.testing.assert_array_equal(*scores)
