"""`solver.rank`, with every method of the SVM."""

import numpy as np
import pytest
from scipy import sparse

from smolab.metrics import evaluate
from smolab.pipeline import compare
from smolab.pipeline.study.work import Skip
from smolab.solver import SVC
from smolab.solver.optimize import low_rank as factor
from support.svm import blobs
from support.training import dataset_of, logged_model, logged_scores, run, train, train_all

X, Y = blobs(500, 8, positives=0.2)
THREE = np.where(Y, 1, np.where(X[:, 0] > 0, 2, 0))
RECIPES = [
    {},
    {"npRatio": "balanced", "calibration": "sigmoid"},
    {"decision": "neyman_lagrange", "max_fpr": 0.2},
    *(
        {"imbalance": name}
        for name in ("over", "under", "smote", "adasyn", "kernel_smote", "conformal", "fuzzy")
    ),
    {"imbalance": "under_bagging", "imbalance_args": {"bags": 2}},
    {"imbalance": "gsvm_ru", "imbalance_args": {"max_granules": 2}},
    {"learner": "auc_svm", "learner_args": {"pairs": 300}},
    {"learner": "one_class"},
]
every_recipe = pytest.mark.parametrize("recipe", RECIPES, ids=lambda r: str([*r.values()][:1]))


@every_recipe
def test_full_rank_gives_the_exact_run(recipe):
    dataset = dataset_of(X[:100], Y[:100], X[400:], Y[400:])
    full, exact = (
        train(dataset, **recipe, cv=2, gamma="2x", solver={"rank": rank, "tol": 1e-6})
        for rank in (1000, None)
    )
    np.testing.assert_allclose(full.test.scores, exact.test.scores, atol=1e-3)
    np.testing.assert_allclose(full.folds[0].scores, exact.folds[0].scores, atol=1e-3)
    assert full.warnings == exact.warnings


@every_recipe
def test_the_saved_model_is_the_landmarks_and_no_test_row_moves_it(recipe):
    keys = recipe | {"solver": {"rank": 20}, "save_plots": False, "scale": "maxabs"}
    rows = sparse.csr_array(X * (np.abs(X) > 0.5))
    result = run(dataset_of(rows[:400], Y[:400], rows[400:], Y[400:]), **keys)
    other = train(dataset_of(rows[:400], Y[:400], rows[400:450], 1 - Y[400:450]), **keys)
    scores = logged_scores(result)["score"]
    assert result.metrics["solver/n_support"] == 20
    assert result.point.params["solver.rank"] == "20"
    np.testing.assert_allclose(logged_model(result).predict(rows[400:])["score"], scores, atol=1e-9)
    np.testing.assert_allclose(other.test.scores, scores[:50], atol=1e-9)


def test_a_run_is_the_estimators_fit():
    keys = {"gamma": 0.1, "C": 3}
    dataset = dataset_of(X[:400], Y[:400], X[400:], Y[400:])
    trained = train(dataset, **keys, npRatio=4, scale="none", solver={"rank": 20})
    model = SVC(**keys, np_ratio=4, rank=20).fit(X[:400], Y[:400])
    np.testing.assert_allclose(trained.test.scores, model.decision_function(X[400:]), atol=1e-6)


@pytest.mark.parametrize("multiclass", ["ovr", "ovo"])
def test_many_classes_at_full_rank_give_the_exact_run(multiclass):
    dataset = dataset_of(X[:100], THREE[:100], X[400:], THREE[400:], positive=None)
    solvers = ({"rank": rank, "tol": 1e-6, "multiclass": multiclass} for rank in (1000, None))
    full, exact = (train(dataset, imbalance="smote", solver=solver) for solver in solvers)
    np.testing.assert_allclose(full.test.scores, exact.test.scores, atol=1e-3)


def test_strings_find_their_neighbours():
    letters = np.random.default_rng(0).choice(list("abcd"), (90, 9))
    words = np.array(["".join(each) for each in letters], object)
    y = np.array(["aa" in word for word in words])
    keys = {"kernel": "string", "imbalance": "kernel_smote"}
    dataset = dataset_of(words[:60], y[:60], words[60:], y[60:])
    full, exact = (train(dataset, **keys, solver={"rank": r, "tol": 1e-6}) for r in (60, None))
    np.testing.assert_allclose(full.test.scores, exact.test.scores, atol=1e-3)


@pytest.mark.parametrize("recipe", [{}, {"npRatio": "balanced"}, {"imbalance": "smote"}])
def test_shuffled_labels_give_chance_in_the_folds(recipe):
    areas = []
    for shuffle in range(6):
        y = np.random.default_rng(shuffle).permutation(Y)
        dataset = dataset_of(X, y, X[:10], y[:10])
        folds = train(dataset, **recipe, cv=5, C=3, scale="none", solver={"rank": 40}).folds
        areas += [evaluate(fold.y, fold.scores)["roc_auc"] for fold in folds]
    assert np.mean(areas) == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize(("scale", "factors"), [("none", 1), ("standard", 4)])
def test_a_grid_has_one_factor_for_each_scaler(scale, factors, monkeypatch):
    made, whitening = [], factor._whitening
    monkeypatch.setattr(factor, "_whitening", lambda *a: made.append(a) or whitening(*a))
    points = [{"C": C, "npRatio": ratio} for C in (1, 10) for ratio in (1, 4)]
    points.append({"imbalance": "under"})
    train_all(dataset_of(X, Y), points, cv=3, scale=scale, solver={"rank": 20})
    assert len(made) == factors


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"solver": {"rank": 20, "shards": 2}}, "solver.shards=1"),
        ({"solver": {"rank": 20}, "kernel": "sigmoid"}, "solver.rank=null"),
    ],
)
def test_what_cannot_have_a_rank_is_skipped_with_the_key(keys, advice):
    outcome = run(dataset_of(X, Y), **keys)
    assert isinstance(outcome, Skip)
    assert advice in outcome.reason


def test_the_finding_says_that_the_kernel_was_approximated():
    keys = {"methods": ["cost", "logistic"], "seed": 0, "C": 1, "gamma": "1x", "cv": 2}
    study = compare(X, Y, **keys, workers=1, solver={"rank": 20})
    assert len(study.summary) == 2
    assert "rank 20" in study.recommendation.text
    assert np.isfinite(study.model.predict_proba(X)).all()
