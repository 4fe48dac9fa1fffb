"""Precomputed kernels, and kernels that are functions."""

import pickle
import threading
from functools import partial

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import cross_val_score

from smolab.solver import SVC, SVR, NuSVC, NuSVR, OneClassSVM, fit_grid
from smolab.solver.estimators.classifiers import fit_on_shards
from support.svm import classes

X, NAMES = classes(150)
y, Z = np.unique(NAMES, return_inverse=True)[1], X[:40] + 0.3
WEIGHTS = np.arange(150) % 4
rbf = partial(rbf_kernel, gamma=0.1)


def scores(model, X):
    methods = ("predict_proba", "decision_function", "predict")
    return next(getattr(model, name) for name in methods if hasattr(model, name))(X)


@pytest.mark.parametrize(
    "model",
    [SVC(), SVC(probability=True), NuSVC(nu=0.3), SVR(), NuSVR(), OneClassSVM()],
    ids=repr,
)
@pytest.mark.parametrize(
    ("options", "form"),
    [
        ({"kernel": "precomputed"}, lambda rows: rbf(rows, X)),
        ({"kernel": rbf}, pd.DataFrame),
        ({"kernel": rbf, "cache_size": 0.2}, sparse.coo_array),
    ],
    ids=["matrix", "function", "function by rows"],
)
def test_it_gives_the_built_in_kernels_answer(model, options, form):
    built_in = clone(model).set_params(gamma=0.1, tol=1e-7).fit(X, y, WEIGHTS)
    given = pickle.loads(
        pickle.dumps(clone(built_in).set_params(**options).fit(form(X), y, WEIGHTS))
    )
    np.testing.assert_array_equal(given.support_, built_in.support_)
    np.testing.assert_allclose(scores(given, form(Z)), scores(built_in, Z), atol=1e-5)


def test_a_function_is_not_asked_for_more_than_the_cache_holds():
    sizes = []

    def kernel(A, B):
        sizes.append(8 * len(A) * len(B))
        return rbf(A, B)

    SVC(kernel=kernel, cache_size=0.1).fit(X, y == 0)
    assert max(sizes) <= 0.1 * 2**20 < 8 * len(X) ** 2


@pytest.mark.parametrize("options", [{"multiclass": "ovo"}, {"rank": 300}], ids=str)
def test_a_function_is_called_on_the_callers_thread_only(options):
    threads = set()

    def kernel(A, B):
        threads.add(threading.current_thread())
        return rbf(A, B)

    rows, labels = classes(1200)
    SVC(kernel=kernel, cache_size=15, n_jobs=2, **options).fit(rows, labels).predict(rows)
    assert threads == {threading.current_thread()}


def test_a_function_may_take_any_objects():
    sets = [frozenset(np.flatnonzero(row > 0)) for row in X]
    model = SVC(kernel=lambda A, B: [[len(a & b) for b in B] for a in A], tol=1e-7).fit(sets, y)
    linear = SVC(kernel="linear", tol=1e-7).fit(X > 0, y)
    np.testing.assert_allclose(scores(model, sets), scores(linear, X > 0), atol=1e-4)
    assert model.support_vectors_ == [sets[row] for row in model.support_]


def test_a_matrix_works_in_folds_and_in_a_grid():
    K = rbf(X, X)
    folds = cross_val_score(SVC(kernel="precomputed"), K, y)
    np.testing.assert_array_equal(folds, cross_val_score(SVC(gamma=0.1), X, y))
    grid = fit_grid(K, y, C=[1, 10], kernel="precomputed")
    expected = fit_grid(X, y, C=[1, 10], gamma=0.1).decision_function(Z)
    np.testing.assert_allclose(grid.decision_function(rbf(Z, X)), expected, atol=0.01)


@pytest.mark.parametrize(
    ("kernel", "given", "message"),
    [
        ("precomputed", X, r"square.*\(150, 6\)"),
        ("precomputed", np.full((150, 150), np.nan), "kernel matrix contains NaN"),
        (lambda A, B: A, X, r"shape \(150, 150\).*got \(150, 6\)"),
        (lambda A, B: rbf(A, B) * np.nan, X, "returned NaN"),
    ],
)
def test_a_bad_kernel_is_named(kernel, given, message):
    with pytest.raises(ValueError, match=message):
        SVC(kernel=kernel).fit(given, y)


def test_a_bad_kernel_of_new_rows_is_named():
    with pytest.raises(ValueError, match="with each training row"):
        SVC(kernel="precomputed").fit(rbf(X, X), y).predict(rbf(Z, Z))
    with pytest.raises(ValueError, match="returned NaN"):
        SVC(kernel=lambda A, B: A @ B.T).fit(X, y).predict(Z * np.nan)


def test_shards_refuse_it():
    with pytest.raises(ValueError, match="built-in kernel"):
        fit_on_shards(SVC(kernel=rbf), X, y, None, 2, None)
