"""`rank`, against LIBSVM on the same kernel of low rank, and against the exact fit at full rank."""

import pickle

import numpy as np
import pytest
from scipy import sparse
from sklearn import svm
from sklearn.datasets import make_classification
from sklearn.exceptions import ConvergenceWarning
from sklearn.kernel_approximation import Nystroem
from sklearn.metrics import log_loss
from sklearn.metrics.pairwise import rbf_kernel

from smolab.solver import SVC, fit_grid
from smolab.solver.estimators.classifiers import fit_on_shards
from smolab.solver.interface import Examples, Factor, Path, Settings, Threads
from smolab.solver.kernels import RBF
from smolab.solver.optimize import formulations, low_rank

pytestmark = pytest.mark.filterwarnings("ignore:The model predicts one class")

ROWS, LABELS = make_classification(1400, 10, weights=[0.85], flip_y=0.05, random_state=0)
X, Y, Z = ROWS[:1200], LABELS[:1200], ROWS[1200:]
THREE = np.where(Y, 1, np.where(X[:, 0] > 0, 2, 0))


def features(model, rows):
    """Return the rows in the span of the model's landmarks, by scikit-learn."""
    landmarks = model.support_vectors_
    nystroem = Nystroem(gamma=model.gamma, n_components=len(landmarks), random_state=0)
    return nystroem.fit(landmarks).transform(rows)


@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("weighted", [False, True])
def test_it_is_libsvms_optimum_on_the_same_features(C, weighted):
    weights = np.random.default_rng(0).integers(0, 4, len(Y)) if weighted else None
    model = SVC(rank=24, gamma=0.05, C=C, np_ratio=5, tol=1e-6).fit(X, Y, weights)
    oracle = svm.SVC(kernel="linear", C=C, class_weight={0: 0.2}, tol=1e-6)
    oracle.fit(features(model, X), Y, weights)
    assert len(model.support_) == 24
    expected = oracle.decision_function(features(model, Z))
    np.testing.assert_allclose(model.decision_function(Z), expected, atol=2e-3)
    objective = np.square(oracle.coef_).sum() / 2 - np.abs(oracle.dual_coef_).sum()
    assert model.objective_ == pytest.approx(objective, rel=1e-5)
    assert model.converged_


@pytest.mark.parametrize(
    "keys",
    [
        {"gamma": 0.2, "C": 10},
        {"gamma": 1e-3, "C": 100},
        {"kernel": "linear"},
        {"kernel": "poly", "coef0": 1, "degree": 2},
        {"kernel": lambda A, B: rbf_kernel(A, B, gamma=0.1)},
    ],
)
@pytest.mark.parametrize(("y", "multiclass"), [(Y, "ovr"), (THREE, "ovr"), (THREE, "ovo")])
def test_full_rank_is_the_exact_svm(keys, y, multiclass):
    keys = keys | {"multiclass": multiclass, "tol": 1e-6}
    full, exact = (SVC(**keys, rank=rank).fit(X[:120], y[:120]) for rank in (10**9, None))
    np.testing.assert_allclose(full.decision_function(Z), exact.decision_function(Z), atol=1e-3)
    np.testing.assert_allclose(full.objective_, exact.objective_, rtol=1e-5)


def test_strings_and_precomputed_kernels_have_landmarks_too():
    words = ["".join(each) for each in np.random.default_rng(0).choice(list("abcd"), (60, 9))]
    y = np.array(["ab" in word for word in words])
    full, exact = (SVC(kernel="string", rank=r, tol=1e-6).fit(words, y) for r in (60, None))
    np.testing.assert_allclose(*(m.decision_function(words) for m in (full, exact)), atol=1e-3)
    given = SVC(kernel="precomputed", rank=20, tol=1e-6).fit(rbf_kernel(X, gamma=0.1), Y)
    own = SVC(gamma=0.1, rank=20, tol=1e-6).fit(X, Y).decision_function(Z)
    np.testing.assert_allclose(given.decision_function(rbf_kernel(Z, X, gamma=0.1)), own, atol=1e-3)


def test_the_attributes_are_the_model_and_equal_rows_give_one_landmark():
    model = SVC(rank=16, gamma=0.1, np_ratio=3).fit(np.repeat(X, 2, axis=0), np.repeat(Y, 2))
    assert model.n_support_.sum() == len(model.support_) == 16
    sums = rbf_kernel(Z, X[model.support_ // 2], gamma=0.1) @ model.dual_coef_[0] + model.intercept_
    np.testing.assert_allclose(pickle.loads(pickle.dumps(model)).decision_function(Z), sums)


def test_sparse_rows_give_the_dense_answer():
    rows = np.where(np.abs(X) > 1.6, X, 0)
    dense, compressed = (
        SVC(rank=30, np_ratio=5, tol=1e-6).fit(form(rows), Y).decision_function(form(Z))
        for form in (np.asarray, sparse.csr_array)
    )
    np.testing.assert_allclose(compressed, dense, atol=1e-4)


def test_the_seed_alone_draws_the_landmarks_whatever_the_labels_and_threads():
    rows, y = make_classification(20_000, 5, random_state=0)
    one, two = (SVC(rank=16, n_jobs=n).fit(rows, y) for n in (1, 2))
    np.testing.assert_array_equal(one.dual_coef_, two.dual_coef_)
    assert set(SVC(rank=16).fit(rows, rows[:, 0] > 1).support_) == set(one.support_)
    assert set(SVC(rank=16, random_state=1).fit(rows, y).support_) != set(one.support_)


def test_a_grid_agrees_with_single_fits():
    keys = {"rank": 30, "tol": 1e-5}
    grid = fit_grid(X, Y, gamma=[0.02, 0.1], C=[1, 2, 4], np_ratio=[4, 5], **keys)
    alone = [SVC(**point, **keys).fit(X, Y) for point in grid.params]
    expected = np.column_stack([model.decision_function(Z) for model in alone])
    np.testing.assert_allclose(grid.decision_function(Z), expected, atol=1e-3)
    assert all(set(model.support_) == set(alone[0].support_) for model in grid.models)


def test_a_fit_does_not_start_from_one_that_saw_its_held_out_rows():
    factor = Factor(Examples(X, Y), RBF(0.1), 0, Threads(), rank=20)
    used, fresh = (Path(factor, Y == 1, Settings()) for _ in range(2))
    used.solve(np.ones(len(Y)))
    fold = np.arange(len(Y)) % 3 > 0
    np.testing.assert_array_equal(*(path.solve(fold * 1.0).scores for path in (used, fresh)))


def test_one_class_is_libsvms_on_the_same_features():
    factor = Factor(Examples(X, 0 * Y), RBF(0.1), 0, Threads(), rank=20)
    solution = low_rank.solve(
        factor, formulations.one_class(np.ones(len(X)), 0.2), Settings(tol=1e-6)
    )
    oracle = svm.OneClassSVM(kernel="linear", nu=0.2, tol=1e-6).fit(factor.rows)
    np.testing.assert_allclose(solution.scores, oracle.decision_function(factor.rows), atol=1e-3)


@pytest.mark.parametrize("y", [Y, THREE])
def test_probabilities_are_as_good_as_the_exact_fits(y):
    low, exact = (SVC(rank=r, probability=True).fit(X[:600], y[:600]) for r in (100, None))
    losses = [log_loss(y[600:], model.predict_proba(X[600:])) for model in (low, exact)]
    assert losses[0] < losses[1] + 0.03


@pytest.mark.parametrize(
    ("rows", "keys"),
    [
        (X, {"C": 1e7}),
        (X, {"C": 1e-8}),
        (X, {"gamma": 1e4}),
        (X, {"gamma": 1e-9}),
        (X, {"tol": 1e-9}),
        (X, {"rank": 1}),
        (X * np.logspace(-2, 3, 10), {"kernel": "linear", "C": 100}),
        (X + 20 * Y[:, None], {"C": 1e9}),
        (X.round() > 2, {"np_ratio": 1e4}),
        (0 * X, {}),
        (0 * X, {"kernel": "linear"}),
    ],
)
def test_hard_cases_converge(rows, keys):
    model = SVC(**{"rank": 20} | keys).fit(rows, Y)
    assert model.converged_
    assert np.isfinite(model.decision_function(Z)).all()


def test_a_fit_that_is_cut_short_says_so_and_is_of_use():
    with pytest.warns(ConvergenceWarning):
        model = SVC(rank=30, C=100, max_iter=4).fit(X, Y)
    assert model.n_iter_[0] == 4
    assert (model.predict(Z) == SVC(rank=30, C=100).fit(X, Y).predict(Z)).mean() > 0.9


@pytest.mark.parametrize(
    "keys",
    [
        {"rank": 0},
        {"rank": 2.5},
        {"C": np.inf},
        {"kernel": "sigmoid"},
        {"kernel": "poly", "coef0": -1e-6},
        {"kernel": lambda A, B: -A @ B.T},
    ],
)
def test_what_cannot_have_a_rank_is_refused(keys):
    with pytest.raises(ValueError, match="rank"):
        SVC(**{"rank": 20} | keys).fit(X, Y)


def test_shards_are_refused():
    with pytest.raises(ValueError, match="rank and shards"):
        fit_on_shards(SVC(rank=20), X, Y, None, 2, None)


@pytest.mark.parametrize("seed", [0, 1])
def test_warm_starts_converge_where_a_whole_class_lies_on_the_margin(seed):
    random = np.random.default_rng(seed)
    rows = random.normal(size=(3000, 4))
    y = rows[:, 0] / 2 + random.normal(size=3000) > 2
    for model in fit_grid(rows, y, C=[1, 10, 100], rank=16, n_jobs=1).models:
        assert model.converged_
        assert model.n_iter_[0] < 100
        assert model.objective_ == pytest.approx(SVC(C=model.C, rank=16).fit(rows, y).objective_)


@pytest.mark.parametrize(("scale", "shift"), [(1e6, 0), (1, 3e6)])
def test_a_column_that_would_drown_the_others_is_refused(scale, shift):
    rows = np.column_stack([X[:, :2], X[:, 2] * scale + shift])
    with pytest.raises(ValueError, match="Scale the features"):
        SVC(kernel="linear", rank=256).fit(rows, Y)
