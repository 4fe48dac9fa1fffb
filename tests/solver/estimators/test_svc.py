import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import svm
from sklearn.datasets import load_wine
from sklearn.exceptions import ConvergenceWarning
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import scale
from sklearn.utils.estimator_checks import parametrize_with_checks

from smolab.solver import SVC, fit_grid
from support.svm import assert_agree, blobs, kkt_gap

KERNELS = [
    {"kernel": "rbf", "gamma": 0.1},
    {"kernel": "linear"},
    {"kernel": "poly", "gamma": 0.1, "degree": 2, "coef0": 1.0},
    {"kernel": "sigmoid", "gamma": 0.005, "coef0": -0.5},
]


@pytest.mark.filterwarnings("ignore")
@parametrize_with_checks([SVC()])
def test_is_a_scikit_learn_estimator(estimator, check, monkeypatch):
    monkeypatch.setenv("SCIPY_ARRAY_API", "1")  # or one check is skipped
    if "sample_weight_equivalence" in check.func.__name__:
        estimator.set_params(tol=1e-10)
    check(estimator)


@pytest.mark.parametrize("n", [150, 900])
@pytest.mark.parametrize("selection", ["second_order", "max_violating_pair"])
@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: kernel["kernel"])
def test_matches_libsvm_with_every_kind_of_weight(kernel, selection, n):
    X, y = blobs(n)
    weights = np.random.default_rng(0).uniform(0.2, 3, n)
    ours = SVC(**kernel, C=2, np_ratio=4, class_weight={0: 3, 1: 2}, selection=selection)
    assert kkt_gap(ours.fit(X, y, weights), X, y, weights * np.where(y, 4, 1.5)) < 2e-3
    ours.set_params(tol=1e-7).fit(X, y, weights)
    theirs = svm.SVC(**kernel, C=2, class_weight={0: 3 / 4, 1: 2}, tol=1e-7).fit(X, y, weights)
    np.testing.assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=1e-3)


def test_attributes_mean_what_they_do_in_scikit_learn():
    X, y = blobs()
    ours, theirs = (kind(kernel="linear", tol=1e-8).fit(X, y) for kind in (SVC, svm.SVC))
    for name in ["classes_", "support_", "n_support_", "support_vectors_"]:
        np.testing.assert_array_equal(getattr(ours, name), getattr(theirs, name))
    for name in ["dual_coef_", "intercept_", "coef_"]:
        np.testing.assert_allclose(getattr(ours, name), getattr(theirs, name), atol=1e-3)
    assert ours.n_iter_.shape == theirs.n_iter_.shape


@pytest.mark.parametrize("gamma", ["scale", "auto"])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
def test_named_gammas_are_scikit_learns(gamma, form):
    X, y = blobs()
    X = form(np.maximum(X, 0))
    ours, theirs = (kind(gamma=gamma, tol=1e-7).fit(X, y) for kind in (SVC, svm.SVC))
    np.testing.assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=1e-4)


def test_balanced_is_the_negatives_weight_over_the_positives():
    X, y = blobs()
    weights = np.linspace(1, 5, len(y))
    ratio = weights[y == 0].sum() / weights[y == 1].sum()
    balanced, explicit = (SVC(np_ratio=r).fit(X, y, weights) for r in ("balanced", ratio))
    assert_agree(balanced, explicit, X)


def test_more_classes_are_one_against_the_rest():
    X, y = load_wine(return_X_y=True)
    X, names = scale(X), np.array(["red", "rosé", "white"])[y]
    ours = SVC(gamma=0.1, tol=1e-7).fit(X, names)
    theirs = OneVsRestClassifier(svm.SVC(gamma=0.1, tol=1e-7)).fit(X, names)
    np.testing.assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=1e-4)
    np.testing.assert_array_equal(ours.predict(X), theirs.predict(X))
    assert ours.dual_coef_.shape == (3, len(ours.support_))
    assert ours.objective_.shape == ours.intercept_.shape == ours.n_iter_.shape == (3,)


def test_the_order_of_the_rows_does_not_matter():
    X, y = blobs(700)
    fits = [SVC(C=10).fit(X[order], y[order]) for order in (np.argsort(y), np.argsort(-y))]
    assert_agree(*fits, X)
    assert fits[0].decision_function(X)[y == 1].mean() > 0


def test_a_weight_counts_as_that_many_rows():
    X, y = blobs()
    counts = np.random.default_rng(1).choice([0, 1, 3], len(y))
    weighted = SVC(tol=1e-10).fit(X, y, counts)
    repeated = SVC(tol=1e-10).fit(X.repeat(counts, axis=0), y.repeat(counts))
    np.testing.assert_allclose(
        weighted.decision_function(X), repeated.decision_function(X), atol=1e-8
    )
    assert counts[weighted.support_].all()


def _unsorted(X):
    X = sparse.csr_array(X[:, ::-1])
    indices = (X.shape[1] - 1 - X.indices).astype(np.int64)
    return sparse.csr_array((X.data, indices, X.indptr.astype(np.int64)), X.shape)


def _repeated_entries(X):
    X = sparse.csr_array(X / 2)
    return sparse.csr_array((X.data.repeat(2), X.indices.repeat(2), 2 * X.indptr), X.shape)


def _read_only(X):
    X = X.copy()
    X.flags.writeable = False
    return X


@pytest.mark.parametrize("filled", [0.05, 0.9])
@pytest.mark.parametrize(
    "form",
    [
        _unsorted,
        _repeated_entries,
        _read_only,
        sparse.csc_matrix,
        sparse.coo_array,
        np.asfortranarray,
        np.float32,
        np.int16,
        pd.DataFrame,
        np.ndarray.tolist,
    ],
)
def test_every_form_of_input_gives_the_dense_answer_and_is_left_unchanged(form, filled):
    generator = np.random.default_rng(0)
    share = np.where(np.arange(40) < 5, 0.9, filled)
    X = (generator.integers(1, 9, (500, 40)) * (generator.random((500, 40)) < share)).astype(float)
    y = X[:, :10].sum(axis=1) + generator.normal(0, 3, 500) > X[:, :10].sum(axis=1).mean()
    given = form(X)
    before = pickle.dumps(_contents(given))
    model, dense = SVC().fit(given, y), SVC().fit(X, y)
    assert_agree(model, dense, X)
    np.testing.assert_allclose(
        model.decision_function(given), model.decision_function(X), atol=1e-5
    )
    assert pickle.dumps(_contents(given)) == before
    assert sparse.issparse(model.support_vectors_) == sparse.issparse(given)


def _contents(X):
    if sparse.issparse(X):
        return [getattr(X, name, None) for name in ("data", "indices", "indptr", "coords")]
    return np.array(X)


def test_a_fitted_model_does_not_change_with_the_callers_array():
    X, y = blobs(40)
    model = SVC(gamma=50).fit(X, y)
    assert len(model.support_) == len(y)
    Z, scores = X.copy(), model.decision_function(X)
    X[:] = 0
    np.testing.assert_array_equal(model.decision_function(Z), scores)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"C": 0}, "C must be"),
        ({"C": np.nan}, "C must be"),
        ({"gamma": -1}, "gamma must be"),
        ({"gamma": np.nan}, "gamma must be"),
        ({"np_ratio": 0}, "np_ratio must be"),
        ({"C": 1e-300, "np_ratio": 1e300}, "beyond float64"),
        ({"kernel": "rfb"}, "kernel must be one of rbf"),
        ({"selection": "first"}, "selection must be"),
        ({"class_weight": {0: -1}}, "class_weight must be"),
        ({"kernel": "poly", "gamma": 1e40, "degree": 9}, "poly kernel overflows"),
        ({"kernel": "string"}, "sequence of strings"),
    ],
)
def test_a_bad_setting_is_named(params, message):
    with pytest.raises(ValueError, match=message):
        SVC(**params).fit(*blobs())


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    ("value", "message"), [(np.nan, "NaN"), (np.inf, "infinity"), (1e200, "overflows")]
)
def test_a_bad_value_is_named(value, message, form):
    X, y = blobs()
    X[7, 2] = value
    with pytest.raises(ValueError, match=message):
        SVC().fit(form(X), y)


def test_one_class_is_named():
    X, y = blobs()
    with pytest.raises(ValueError, match="one class"):
        SVC().fit(X, np.ones_like(y))
    with pytest.raises(ValueError, match="one class"):
        SVC().fit(X, y, sample_weight=y)


def test_an_infinite_cost_is_a_hard_margin():
    X, y = blobs()
    hard = fit_grid(X, y, gamma=0.5, C=[1, np.inf], max_iter=-1).models[1]
    theirs = svm.SVC(gamma=0.5, C=np.inf, tol=1e-8).fit(X, y)
    np.testing.assert_allclose(hard.decision_function(X), theirs.decision_function(X), atol=0.01)
    with pytest.warns(ConvergenceWarning, match="lower C"):
        SVC(kernel="linear", C=np.inf, max_iter=10**4).fit(X, y)


def test_a_ratio_that_favours_the_majority_warns(recwarn):
    X, y = blobs()
    for labels, ratio in [(y, 2), (1 - y, 0.5), (1 - y, "balanced")]:
        SVC(np_ratio=ratio).fit(X, labels)
    assert not recwarn
    with pytest.warns(UserWarning, match=r"favours the majority.*np_ratio=0.5") as caught:
        SVC(np_ratio=2).fit(X, 1 - y)
    assert caught[0].filename == __file__


def test_verbose_reports_the_fit(capsys):
    model = SVC(verbose=True).fit(*blobs())
    assert f"{len(model.support_)} support vectors" in capsys.readouterr().out
