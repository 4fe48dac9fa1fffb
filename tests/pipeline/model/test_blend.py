"""The learners `lssvm`, `trees`, `gam` and `blend`, beyond what holds for every method."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_auc_score

from smolab.metrics.thresholds import best_threshold
from smolab.pipeline.model.learners.blend import stack
from smolab.pipeline.model.learners.gam import PenaltyPath
from smolab.pipeline.model.splitdata import WeightedSample
from smolab.solver import LSSVM
from support.training import dataset_of, logged_model, run, train, train_all

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(3500, 8))
CHANCES = expit(2.5 * X[:, 0] * X[:, 1] + 2.5 * (X[:, 2] > 1) - 3.5)
Y = 1 * (RANDOM.random(3500) < CHANCES)
DATA = dataset_of(X[:500], Y[:500], X[500:], Y[500:])
BLEND = {"learner": "blend", "learner_args": {"folds": 3, "trees": 40}}
LSSVM_KEYS = {"learner": "lssvm", "kernel": "laplacian", "scale": "none"}


@pytest.mark.parametrize("column_weights", ["equal", "learned"])
def test_lssvm_is_the_solvers_estimator(column_weights):
    trained = train(DATA, **LSSVM_KEYS, column_weights=column_weights)
    model = LSSVM(column_weights=column_weights).fit(X[:500], Y[:500])
    np.testing.assert_allclose(trained.test.scores, model.decision_function(X[500:]), atol=1e-8)
    assert trained.fit.metrics()["param/ridge"] == model.ridge_


def test_lssvm_takes_costs_as_class_weights_and_a_rank():
    keys = LSSVM_KEYS | {"learner_args": {"ridge": 2.0}, "npRatio": "balanced"}
    exact, low = train_all(DATA, [{}, {"solver": {"rank": 50}}], **keys)
    model = LSSVM(ridge=2, class_weight="balanced").fit(X[:500], Y[:500])
    np.testing.assert_allclose(exact.test.scores, model.decision_function(X[500:]), atol=1e-8)
    assert len(low.model.scorer.export()[1]["0.vectors"]) == 50


@pytest.mark.parametrize("imbalance", ["over", "smote"])
def test_repeated_and_synthetic_rows_do_not_shrink_the_ridge(imbalance):
    plain, resampled = train_all(DATA, [{}, {"imbalance": imbalance}], **LSSVM_KEYS)
    assert resampled.fit.metrics()["param/ridge"] == plain.fit.metrics()["param/ridge"]


@pytest.mark.parametrize("field", ["groups", "times"])
def test_near_copies_in_a_group_or_in_time_do_not_shrink_the_ridge(field):
    units = np.arange(400) // 4
    rows = X[units] + np.random.default_rng(1).normal(0, 0.01, (400, 8))
    by_row = dataset_of(rows, Y[1000:][units])
    known = replace(by_row, train=replace(by_row.train, **{field: units}))
    ridges = [train(each, **LSSVM_KEYS).fit.metrics()["param/ridge"] for each in (by_row, known)]
    assert ridges[1] > 50 * ridges[0]


@pytest.fixture(scope="module")
def blends():
    points = [{}, {"decision": "best_aucb"}, {"npRatio": "balanced"}, {"imbalance": "under"}]
    return dict(
        zip(("plain", "tuned", "cost", "under"), train_all(DATA, points, **BLEND), strict=True)
    )


def test_the_blend_beats_the_svm_and_a_linear_model_where_columns_interact(blends):
    others = train_all(DATA, [{"npRatio": "balanced"}, {"learner": "logistic"}])
    areas = [roc_auc_score(Y[500:], each.test.scores) for each in (blends["plain"], *others)]
    assert areas[0] > max(areas[1:]) + 0.02
    shares = {k: v for k, v in blends["plain"].fit.metrics().items() if k.startswith("blend/")}
    assert sum(shares.values()) == pytest.approx(1)
    assert shares["blend/gam"] < 0.25 < shares["blend/laplacian"] + shares["blend/exponential"]


@pytest.mark.parametrize("method", ["plain", "cost", "under"])
def test_costs_and_sampling_move_its_decisions_and_leave_its_probabilities_true(blends, method):
    test = blends[method].test
    assert test.probabilities.mean() == pytest.approx(CHANCES[500:].mean(), abs=0.035)
    break_even = 0.5 if method == "plain" else Y[:500].mean()
    np.testing.assert_array_equal(test.scores > 0, test.probabilities > break_even)


def test_its_own_folds_set_the_threshold_with_no_further_fit(blends):
    tuned, known = blends["tuned"], blends["tuned"].out_of_fold
    assert tuned.fit is blends["plain"].fit
    assert sorted(known.rows) == list(range(500))
    assert tuned.test.threshold == best_threshold(known.y == 1, known.scores, "aucb")
    flags = tuned.test.scores > tuned.test.threshold, tuned.test.scores > 0
    accuracies = [balanced_accuracy_score(Y[500:], each) for each in flags]
    assert accuracies[0] > accuracies[1] + 0.05


def test_its_out_of_fold_scores_find_nothing_in_wide_noise():
    """Column weights that had seen a fold's labels would give a ROC AUC far above a half."""
    rows, areas = np.random.default_rng(1).normal(size=(200, 60)), []
    for seed in range(3):
        y = np.random.default_rng(seed).permutation(np.arange(200) < 50)
        known = train(dataset_of(rows, 1 * y, rows[:4], [0, 1, 0, 1]), **BLEND).out_of_fold
        areas.append(roc_auc_score(known.y, known.scores))
    assert np.mean(areas) < 0.6


def test_in_time_its_folds_test_only_on_rows_after_the_first():
    dataset = dataset_of(X[:450], Y[:450])
    dataset = replace(dataset, train=replace(dataset.train, times=np.arange(450.0)))
    folds = train(dataset, **BLEND).folds
    np.testing.assert_array_equal(np.concatenate([f.rows for f in folds]), np.arange(75, 300))


@pytest.mark.parametrize("learner", ["trees", "gam", "blend"])
def test_a_fold_whose_rows_have_no_weight_is_left_out(learner):
    dataset, times = dataset_of(X[:450], Y[:450]), np.arange(450.0)
    rows = replace(dataset.train, times=times, weights=1.0 * (times >= 75))
    trained = train(replace(dataset, train=rows), learner=learner, learner_args={"folds": 3})
    np.testing.assert_array_equal(trained.out_of_fold.rows, np.arange(150, 300))
    assert np.isfinite(trained.out_of_fold.scores).all()


def test_the_stack_follows_many_rows_and_stays_near_equal_on_few():
    log_odds = np.array([logit(CHANCES), logit(CHANCES) + RANDOM.normal(0, 9, 3500)])
    oracle = LogisticRegression(C=1e9).fit(log_odds.T, Y)
    slopes, intercept = stack(log_odds, Y == 1, np.ones(3500))
    np.testing.assert_allclose(
        [*slopes, intercept], [*oracle.coef_[0], *oracle.intercept_], atol=0.03
    )
    alone = [stack(own[None, :40], Y[:40] == 1, np.ones(40))[0] for own in log_odds]
    together = stack(log_odds[:, :40], Y[:40] == 1, np.ones(40))[0]
    np.testing.assert_allclose(together, np.concatenate(alone) / 2, rtol=0.5)


def test_a_saved_blend_needs_no_trust_and_gives_the_same_probabilities(blends):
    columns = logged_model(run(DATA, **BLEND, npRatio="balanced")).predict(X[500:])
    np.testing.assert_allclose(columns["probability"], blends["cost"].test.probabilities, atol=1e-9)


@pytest.mark.parametrize("learner", ["trees", "gam"])
def test_a_member_alone_finds_a_step_among_many_sparse_columns(learner):
    noise = sparse.random_array((3500, 2000), density=0.002, rng=0)
    rows, y = sparse.hstack([noise, X[:, :2]], format="csr"), 1 * (np.abs(X[:, 0]) > 1.3)
    trained = train(dataset_of(rows[:500], y[:500], rows[500:], y[500:]), learner=learner)
    assert roc_auc_score(y[500:], trained.test.scores) > 0.9  # A straight line gives a half.


@pytest.mark.parametrize("C", [0.01, 10])
def test_the_additive_model_is_a_logistic_regression_on_distances_from_the_quartiles(C):
    rows, weights = np.c_[X[:501, :3], X[:501, 3] > 0], RANDOM.uniform(0, 2, 501)
    scorer = PenaltyPath(WeightedSample(rows, Y[:501] == 1, weights, 1.0, ())).fit(C)
    bends = np.abs(rows[:, None, :3] - np.quantile(rows[:, :3], [0.25, 0.5, 0.75], axis=0)) / 2
    basis = np.c_[rows, bends.reshape(501, -1)]
    oracle = LogisticRegression(C=C, tol=1e-10, max_iter=1000).fit(basis, Y[:501], weights)
    np.testing.assert_allclose(
        expit(scorer.scores(rows)), oracle.predict_proba(basis)[:, 1], atol=0.003
    )


def test_with_very_many_positives_one_fold_is_enough():
    rows = np.random.default_rng(1).normal(size=(14_000, 2))
    y = 1 * (rows[:, 0] > 0)
    assert len(train(dataset_of(rows, y, rows[:9], y[:9]), learner="gam").folds) == 1
