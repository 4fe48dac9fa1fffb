"""The least-squares SVM against scikit-learn's kernel ridge, and against refits."""

import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.base import clone
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import roc_auc_score
from sklearn.utils.estimator_checks import parametrize_with_checks

from smolab.solver import LSSVM, SVC, fit_grid
from smolab.solver.kernels import Exponential, Laplacian
from smolab.solver.optimize import least_squares, tuning
from smolab.solver.threads import SERIAL


def table(rows, columns=4, classes=2, seed=0):
    """The label depends on the first two columns alone."""
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, columns))
    signal = X[:, 0] * X[:, 1] + np.abs(X[:, 0]) + random.normal(0, 0.4, rows)
    return X, np.digitize(signal, [1.8, 0.5][: classes - 1]) if classes > 2 else 1 * (signal > 1.8)


def kernel_ridge(X, y, weights, Z, ridge, kernel, **parameters):
    targets = np.where(y[:, None] == np.unique(y)[int(y.max() == 1) :], 1.0, -1.0)
    mean = np.average(targets, axis=0, weights=weights)
    if kernel == "exponential":
        X, Z = (np.exp(-parameters["gamma"] * cdist(rows, X)) for rows in (X, Z))
        kernel = "precomputed"
    oracle = KernelRidge(alpha=ridge, kernel=kernel, **parameters)
    return (oracle.fit(X, targets - mean, weights).predict(Z) + mean).squeeze()


@pytest.mark.parametrize("kernel", ["laplacian", "exponential", "rbf", "linear", "poly"])
@pytest.mark.parametrize(("rows", "classes", "tolerance"), [(200, 3, 1e-9), (1200, 2, 1e-3)])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_it_is_kernel_ridge_on_centred_targets(kernel, rows, classes, tolerance, form):
    (X, y), Z = table(rows, classes=classes), table(50, seed=1)[0]
    weights, keys = np.random.default_rng(0).uniform(0.2, 3, rows), {"gamma": 0.2, "coef0": 1}
    model = LSSVM(kernel=kernel, ridge=0.3, **keys).fit(form(X), y, weights)
    expected = kernel_ridge(X, y, weights, Z, 0.3, kernel, **keys)
    np.testing.assert_allclose(model.decision_function(form(Z)), expected, atol=tolerance)


def test_class_weights_multiply_the_row_weights():
    X, y = table(150)
    model = LSSVM(ridge=1, gamma=0.3, class_weight={0: 1, 1: 4}).fit(X, y)
    expected = kernel_ridge(X, y, 1.0 + 3 * y, X, 1, "laplacian", gamma=0.3)
    np.testing.assert_allclose(model.decision_function(X), expected, atol=1e-9)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("grouped", [False, True])
@pytest.mark.parametrize("ridge", [0.2, [0.2] * 12], ids=["cholesky", "eigenvectors"])
def test_left_out_scores_are_those_of_refits(classes, grouped, ridge):
    (X, y), random = table(60, classes=classes), np.random.default_rng(0)
    weights = random.uniform(0.2, 3, 60) * (np.arange(60) != 7)
    groups = random.choice(list("abcdefghijklmnop"), 60) if grouped else np.arange(60)
    model = LSSVM(ridge=ridge, gamma=0.3).fit(X, y, weights, groups if grouped else None)
    for group in np.unique(groups):
        out = groups == group
        expected = kernel_ridge(X[~out], y[~out], weights[~out], X, 0.2, "laplacian", gamma=0.3)
        own = out & (weights > 0) if grouped else out
        np.testing.assert_allclose(model.left_out_scores_[own], expected[own], atol=1e-7)


@pytest.mark.parametrize("groups", [None, np.arange(90) // 7], ids=["rows", "groups"])
def test_at_low_rank_left_out_scores_are_those_of_refits_on_the_same_landmarks(groups, monkeypatch):
    monkeypatch.setattr(least_squares, "BLOCK", 16)  # so that the rows take several blocks
    (X, y), landmarks, kernel = table(90), np.arange(0, 90, 4), Laplacian(0.3)
    weights, targets = np.random.default_rng(0).uniform(0.2, 3, 90), 2.0 * y - 1
    problem = least_squares.Regression(X, targets[:, None], weights, groups)
    fits = least_squares.solve_ridge(problem, kernel, [0.1, 2], SERIAL, landmarks, leave_out=True)
    K, codes = np.exp(-0.3 * cdist(X, X[landmarks], "cityblock")), np.arange(90)
    codes = codes if groups is None else groups

    def refit(kept, ridge):
        mean, weighted = np.average(targets[kept], weights=weights[kept]), K[kept].T * weights[kept]
        normal = weighted @ K[kept] + ridge * K[landmarks]
        return mean + K @ np.linalg.solve(normal, weighted @ (targets[kept] - mean))

    for fit in fits:
        (alone,) = least_squares.solve_ridge(problem, kernel, [fit.ridge], SERIAL, landmarks)
        for each in (fit, alone):
            scores = each.expansion.scores(X, SERIAL)[:, 0]
            np.testing.assert_allclose(scores, refit(codes >= 0, fit.ridge), atol=1e-7)
        for code in np.unique(codes):
            out = codes == code
            np.testing.assert_allclose(fit.left_out[out, 0], refit(~out, fit.ridge)[out], atol=1e-7)


def test_a_path_keeps_the_ridge_with_the_least_left_out_error():
    X, y = table(300)
    ridges = np.geomspace(0.01, 100, 13)
    path = LSSVM(ridge=ridges).fit(X, y)
    errors = [
        np.mean((LSSVM(ridge=r).fit(X, y).left_out_scores_ - (2 * y - 1)) ** 2) for r in ridges
    ]
    np.testing.assert_allclose(list(path.ridge_errors_.values()), errors, rtol=1e-7)
    assert path.ridge_ == ridges[np.argmin(errors)]
    assert LSSVM().fit(X, y).ridge_errors_.popitem()[1] < 1.005 * min(errors)


def test_groups_keep_near_copies_from_choosing_a_ridge_that_memorises():
    random, groups = np.random.default_rng(0), np.arange(400) // 4
    X, y = random.normal(size=(100, 5))[groups], (random.random(100) < 0.3)[groups]
    X += random.normal(0, 0.01, X.shape)
    by_row, by_group = LSSVM().fit(X, y), LSSVM().fit(X, y, groups=groups)
    assert roc_auc_score(y, by_row.left_out_scores_) > 0.99
    assert roc_auc_score(y, by_group.left_out_scores_) < 0.6
    assert by_group.ridge_ > 100 * by_row.ridge_


@pytest.mark.parametrize(
    "model", [LSSVM(), LSSVM(kernel="exponential"), SVC(class_weight="balanced")], ids=repr
)
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_learned_column_weights_find_the_columns_that_matter(model, form):
    (X, y), (Z, truth) = table(500, 20), table(1500, 20, seed=1)
    equal = clone(model).fit(form(X), y)
    learned = clone(model).set_params(column_weights="learned").fit(form(X), y)
    assert set(np.argsort(learned.column_weights_)[-2:]) == {0, 1}
    areas = [roc_auc_score(truth, each.decision_function(form(Z))) for each in (equal, learned)]
    assert areas[1] > max(areas[0] + 0.02, 0.96)


def test_an_svc_with_learned_weights_is_an_svc_on_scaled_columns():
    X, y = table(200)
    learned = SVC(column_weights="learned", gamma=0.3, tol=1e-8).fit(X, y)
    scaled = X * learned.column_weights_
    plain = SVC(gamma=0.3, tol=1e-8).fit(scaled, y)
    np.testing.assert_allclose(learned.decision_function(X), plain.decision_function(scaled))
    grid = fit_grid(X, y, C=[1, 10], column_weights="learned", gamma=0.3, tol=1e-8)
    np.testing.assert_allclose(grid.decision_function(X)[:, 0], plain.decision_function(scaled))


@pytest.mark.parametrize(("kind", "metric"), [(Laplacian, "cityblock"), (Exponential, "euclidean")])
def test_column_weights_keep_the_mean_distance(kind, metric):
    X, y = table(300, 10)
    problem = least_squares.Regression(X, 2.0 * y[:, None] - 1, np.ones(300))
    Z = X * tuning.learn_column_weights(problem, kind, SERIAL)
    assert cdist(Z, Z, metric).mean() == pytest.approx(cdist(X, X, metric).mean(), rel=0.05)


def test_the_sample_holds_a_rare_class_whole():
    targets = np.where(np.arange(9000) % 30 == 0, 1.0, -1.0)[:, None]
    some = tuning.sample(least_squares.Regression(np.zeros((9000, 1)), targets, np.ones(9000)))
    assert (len(some), (some.targets > 0).sum()) == (1200, 300)


def test_a_low_rank_ranks_as_well_as_the_exact_fit_on_any_number_of_threads():
    (X, y), (Z, truth) = table(2500), table(3000, seed=1)
    models = LSSVM(ridge=1), LSSVM(ridge=1, rank=400, n_jobs=1), LSSVM(ridge=1, rank=400, n_jobs=2)
    exact, low, threaded = (model.fit(X, y).decision_function(Z) for model in models)
    assert roc_auc_score(truth, low) > roc_auc_score(truth, exact) - 0.003
    np.testing.assert_array_equal(low, threaded)


def test_a_low_rank_never_holds_the_features_of_all_rows():
    X, y = table(100_000)
    LSSVM(ridge=1, rank=10).fit(X[:2100], y[:2100])  # Compiling takes memory too.
    tracemalloc.start()
    LSSVM(ridge=1, rank=200, n_jobs=1).fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000 * 200 * 4 / 2


def test_rows_that_are_all_alike_get_the_mean():
    model = LSSVM(column_weights="learned").fit(np.ones((20, 3)), np.arange(20) < 5)
    np.testing.assert_allclose(model.decision_function(np.eye(3)), -0.5, atol=1e-9)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"ridge": 0}, "ridge must be"),
        ({"ridge": []}, "ridge must be"),
        ({"column_weights": "auto"}, "column_weights must be"),
        ({"kernel": "sigmoid"}, "positive semi-definite"),
        ({"kernel": "precomputed"}, "kernel of vectors"),
        ({"class_weight": {0: 0, 1: 1}}, "Only one class"),
    ],
)
def test_a_bad_argument_is_named(keys, message):
    with pytest.raises(ValueError, match=message):
        LSSVM(**keys).fit(*table(50))


@parametrize_with_checks([LSSVM(ridge=1)])
def test_scikit_learns_checks(estimator, check, monkeypatch):
    monkeypatch.setenv("SCIPY_ARRAY_API", "1")  # or one check is skipped
    check(estimator)
