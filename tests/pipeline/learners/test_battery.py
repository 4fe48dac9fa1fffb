"""What must hold for every learner, every sampler and every decision."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_breast_cancer

from smolab.metrics import evaluate
from smolab.pipeline.choices import DECISIONS, KERNEL_KEYS, LEARNERS, SAMPLERS
from smolab.pipeline.study.splits import StratifiedSplitter
from smolab.pipeline.work import Skip
from smolab.solver.kernels import KERNELS
from support.svm import blobs
from support.training import dataset_of, logged_model, logged_scores, run, train, train_all

pytestmark = pytest.mark.slow

AIMS = {
    "min_cost": {"cost": {"fn": 5, "fp": 1}},
    "top_share": {"budget": 0.2},
    "min_recall": {"min_recall": 0.8},
}
RECIPES = [
    *({"imbalance": name} for name in SAMPLERS),
    *(
        {"decision": name, "max_fpr": 0.1} | AIMS.get(name, {})
        for name in DECISIONS
        if name != "sign"
    ),
    {"imbalance": "smote", "calibration": "sigmoid"},
    {"learner": "logistic", "npRatio": "balanced", "calibration": "isotonic"},
    {"imbalance": "smote", "sampling_ratio": 0.5, "npRatio": "balanced", "decision": "best_f1"},
    {"imbalance": "kernel_smote", "npRatio": 2, "decision": "neyman_rank", "max_fpr": 0.1},
    {"imbalance": "conformal", "decision": "neyman_lagrange"},
    {"imbalance": "under", "decision": "neyman_cost"},
    {"imbalance": "imblearn.combine.SMOTETomek"},
    {"learner": "logistic", "imbalance": "smote", "npRatio": 2, "decision": "best_f1"},
    {"learner": "logistic", "imbalance": "under", "decision": "neyman_lagrange"},
]
TREES = [
    {"learner": "boosting", "learner_args": {"max_iter": 5}, "npRatio": "balanced"},
    {"learner": "forest", "learner_args": {"n_estimators": 5}, "imbalance": "over"},
]


def over(recipes):
    return pytest.mark.parametrize("recipe", recipes, ids=lambda r: "-".join(map(str, r.values())))


every_recipe = over(RECIPES + TREES)
X, Y = blobs(800, 30, positives=0.15)
X = np.where(np.abs(X) > 1.2, X, 0) * (
    np.random.default_rng(0).random(X.shape) < np.linspace(1, 0.1, 30)
)


def data(form=np.asarray, truth=Y[600:]):
    return dataset_of(form(X[:600]), Y[:600], form(X[600:]), truth)


def test_the_config_offers_exactly_the_solvers_kernels():
    assert KERNEL_KEYS.keys() == KERNELS.keys()


def test_every_learner_is_in_the_battery():
    assert {recipe.get("learner", "svm") for recipe in RECIPES + TREES} == LEARNERS.keys()


@every_recipe
def test_it_learns_a_real_set(recipe):
    test = train(dataset_of(*load_breast_cancer(return_X_y=True), positive=0), **recipe).test
    assert evaluate(test.y == 0, test.scores)["roc_auc"] > 0.95


@every_recipe
def test_the_same_seed_gives_the_same_numbers_and_another_seed_others(recipe):
    first, again, other = (train(data(), **recipe, cv=3, seed=seed) for seed in (0, 0, 1))
    np.testing.assert_array_equal(first.test.scores, again.test.scores)
    np.testing.assert_array_equal(first.folds[0].scores, again.folds[0].scores)
    assert not np.array_equal(first.folds[0].scores, other.folds[0].scores)


@over(RECIPES)  # A tree breaks its ties in another order on sparse rows.
def test_sparse_rows_give_the_dense_answer(recipe):
    keys = recipe | {"scale": "maxabs", "solver": {"tol": 1e-7}}
    dense, compressed = (train(data(form), **keys) for form in (np.asarray, sparse.csr_array))
    np.testing.assert_allclose(compressed.test.scores, dense.test.scores, atol=1e-4)
    assert compressed.test.threshold == pytest.approx(dense.test.threshold, abs=1e-4)


@every_recipe
def test_test_labels_change_nothing(recipe):
    one, other = (train(data(truth=truth), **recipe, cv=3) for truth in (Y[600:], 1 - Y[600:]))
    np.testing.assert_array_equal(one.test.scores, other.test.scores)
    assert one.test.threshold == other.test.threshold


@every_recipe
@pytest.mark.parametrize("scale", ["none", "standard"])
def test_a_fold_is_scored_as_a_test_set_would_be(recipe, scale):
    """So nothing of a held-out row, not even its part in a scaler, reaches the model."""

    keys = recipe | {"gamma": 0.03, "scale": scale, "solver": {"tol": 1e-8}}
    folded = train(data(), **keys, cv=3)
    fold = StratifiedSplitter(data(), 0).folds(np.arange(600), 3)[0]
    alone = train(dataset_of(X[fold.train], Y[fold.train], X[fold.test], Y[fold.test]), **keys)
    np.testing.assert_allclose(folded.folds[0].scores, alone.test.scores, atol=1e-4)


@every_recipe
def test_the_saved_model_gives_the_logged_scores(recipe):
    result = run(data(), **recipe)
    columns, logged = logged_model(result).predict(X[600:]), logged_scores(result)
    np.testing.assert_allclose(columns["score"], logged["score"], atol=1e-5)
    np.testing.assert_array_equal(columns["prediction"] == "b", logged["y_pred"])


@pytest.mark.parametrize("scale", ["none", "standard"])
def test_points_trained_together_agree_with_points_trained_alone(scale):
    points = [recipe | {"C": C} for recipe in RECIPES[:9] for C in (0.3, 3)]
    for point, shared in zip(points, train_all(data(), points, cv=2, scale=scale), strict=True):
        alone = train(data(), **point, cv=2, scale=scale)
        np.testing.assert_allclose(shared.test.scores, alone.test.scores, atol=0.03)
        objectives = [each.fit.metrics()["solver/objective"] for each in (shared, alone)]
        assert objectives[0] == pytest.approx(objectives[1], rel=1e-5)
        np.testing.assert_allclose(shared.folds[1].scores, alone.folds[1].scores, atol=0.03)


@over([*({"imbalance": name} for name in SAMPLERS), {"learner": "logistic", "imbalance": "smote"}])
def test_one_vs_rest_is_each_class_against_the_rest(recipe):
    y = np.where(Y, 1, np.where(X[:, 0] > 0, 2, 0))
    keys = recipe | {"solver": {"tol": 1e-8}, "scale": "none"}
    result = run(dataset_of(X[:600], y[:600], X[600:], y[600:], positive=None), **keys)
    scores = logged_scores(result)["score"]
    binary = train(dataset_of(X[:600], y[:600], X[600:], y[600:], positive=1), **keys)
    np.testing.assert_allclose(scores[:, 1], binary.test.scores, atol=1e-5)
    np.testing.assert_allclose(logged_model(result).predict(X[600:])["score_c"], scores[:, 2])
    assert result.metrics["test/accuracy"] == (scores.argmax(axis=1) == y[600:]).mean()


@pytest.mark.parametrize("decision", [name for name in DECISIONS if name != "sign"])
def test_a_decision_without_a_positive_class_is_skipped(decision):
    outcome = run(dataset_of(X, np.arange(800) % 3, positive=None), decision=decision)
    assert isinstance(outcome, Skip)
    assert "dataset.positive" in outcome.reason


@pytest.mark.parametrize("imbalance", ["over", "under", "smote", "kernel_smote"])
def test_the_minority_is_the_rarer_class_whichever_is_positive(imbalance):
    flipped = dataset_of(X[:600], Y[:600], X[600:], Y[600:], positive=0)
    plain, resampled = train_all(flipped, [{}, {"imbalance": imbalance, "npRatio": "balanced"}])
    assert resampled.fit.metrics()["param/npRatio"] == 1
    assert (resampled.test.scores < 0).sum() > (plain.test.scores < 0).sum()


def test_shuffled_labels_give_chance_in_the_folds():

    areas = []
    for shuffle in range(20):
        y = np.random.default_rng(shuffle).permutation(np.arange(400) < 100)
        results = train_all(dataset_of(X[:400], y, X[400:410], y[:10]), RECIPES, cv=5, C=3)
        areas.append([[evaluate(f.y, f.scores)["roc_auc"] for f in r.folds] for r in results])
    np.testing.assert_allclose(np.mean(areas, axis=(0, 2)), 0.5, atol=0.05)
