"""NuSVC, SVR, NuSVR and OneClassSVM, against LIBSVM."""

import numpy as np
import pytest
from scipy import sparse
from sklearn import svm
from sklearn.base import clone, is_classifier, is_regressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.estimator_checks import parametrize_with_checks

from smolab.solver import SVC, SVR, NuSVC, NuSVR, OneClassSVM
from support.svm import blobs, dense, gram, subsequence_kernel

MODELS = [NuSVC(nu=0.65), SVR(C=3, epsilon=0.2), NuSVR(C=3, nu=0.3), OneClassSVM(nu=0.2)]
KERNELS = [
    {"kernel": "rbf", "gamma": 0.1},
    {"kernel": "poly", "gamma": 0.1, "degree": 2, "coef0": 1.0},
    {"kernel": "linear"},
]


def name(model):
    return type(model).__name__


def data(model, n):
    X, y = blobs(n, positives=0.45)
    X = np.maximum(X, -0.5) / 2 + 0.25
    if is_regressor(model):
        return X, np.sin(2 * X[:, 0]) + X[:, 1] + 0.3 * np.random.default_rng(0).normal(size=n)
    return X, y


def libsvm(model):
    theirs = getattr(svm, name(model))()
    shared = theirs.get_params().keys() - {"probability", "max_iter", "tol"}
    return theirs.set_params(
        tol=1e-8, max_iter=10**7, **{key: getattr(model, key) for key in shared}
    )


def scores(model, X):
    return getattr(model, "decision_function", model.predict)(X)


def objective(model, K, y):
    """The dual's, from the public attributes alone."""
    beta, rows = dense(model.dual_coef_)[0], model.support_
    value = beta @ K[np.ix_(rows, rows)] @ beta / 2
    if is_regressor(model):
        value += (name(model) == "SVR") * getattr(model, "epsilon", 0) * np.abs(beta).sum()
        value -= beta @ y[rows]
    return value / np.abs(beta).sum() ** 2 if is_classifier(model) else value


@pytest.mark.filterwarnings("ignore")
@parametrize_with_checks(
    [NuSVC(), SVR(), NuSVR(), OneClassSVM(), SVC(multiclass="ovo"), SVR(kernel="precomputed")]
)
def test_is_a_scikit_learn_estimator(estimator, check, monkeypatch):
    monkeypatch.setenv("SCIPY_ARRAY_API", "1")  # or one check is skipped
    if "sample_weight_equivalence" in check.func.__name__:
        estimator = clone(estimator).set_params(tol=1e-11)
        if isinstance(estimator, NuSVC):  # The check's weights allow at most 0.35.
            estimator.set_params(nu=0.3)
    if isinstance(estimator, NuSVC) and check.func.__name__ == "check_class_weight_classifiers":
        with pytest.raises(ValueError, match="nu is infeasible"):  # with weights of 1e7 to 1
            check(estimator)
    else:
        check(estimator)


@pytest.mark.parametrize(("n", "form"), [(120, np.asarray), (600, sparse.csr_array)])
@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: kernel["kernel"])
@pytest.mark.parametrize("model", MODELS, ids=name)
def test_reaches_libsvms_optimum(model, kernel, n, form):
    X, y = data(model, n)
    weights = np.random.default_rng(0).uniform(0.2, 3, n)
    ours = clone(model).set_params(**kernel).fit(form(X), y, weights)
    theirs, K = libsvm(ours).fit(X, y, weights), gram(X, X, **kernel)
    assert ours.converged_
    assert ours.kkt_gap_ < 1e-3
    assert objective(ours, K, y) == pytest.approx(objective(theirs, K, y), rel=1e-5)
    np.testing.assert_allclose(scores(ours, form(X)), scores(theirs, X), atol=0.01)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("model", MODELS, ids=name)
def test_attributes_are_scikit_learns(model, form):
    X, y = data(model, 83)  # Where nu n is whole, a range of intercepts can be optimal.
    ours = clone(model).set_params(kernel="linear", tol=1e-9).fit(form(X), y)
    theirs = libsvm(ours).fit(form(X), y)
    for key in {key for key in dir(theirs) if key[0] != "_" == key[-1]} - {"probA_", "probB_"}:
        mine, expected = getattr(ours, key), getattr(theirs, key)
        assert sparse.issparse(mine) == sparse.issparse(expected), key
        assert np.shape(mine) == np.shape(expected), key
        if key != "n_iter_":
            np.testing.assert_allclose(dense(mine), dense(expected), atol=2e-3, err_msg=key)


@pytest.mark.parametrize(
    "options",
    [{"cache_size": 0.05}, {"shrinking": False}, {"selection": "max_violating_pair", "n_jobs": 2}],
    ids=str,
)
@pytest.mark.parametrize("model", MODELS, ids=name)
def test_the_means_do_not_move_the_optimum(model, options):
    X, y = data(model, 600)
    plain, other = clone(model).fit(X, y), clone(model).set_params(**options).fit(X, y)
    np.testing.assert_allclose(scores(other, X), scores(plain, X), atol=0.01)


@pytest.mark.parametrize("model", MODELS, ids=name)
def test_strings(model):
    rng = np.random.default_rng(0)
    y = np.arange(40) % 2
    texts = ["".join(rng.choice(list("abcd" if k else "bcde"), 9)) for k in y]
    K = np.array([[subsequence_kernel(s, t, 2, 0.5) for s in texts] for t in texts])
    ours = clone(model).set_params(kernel="string", string_length=2).fit(texts, y)
    theirs = libsvm(clone(model).set_params(kernel="precomputed")).fit(K, y)
    np.testing.assert_allclose(scores(ours, texts), scores(theirs, K), atol=0.01)


@pytest.mark.parametrize("n", [100, 900])
def test_no_more_than_nu_of_the_rows_are_unusual(n):
    X = blobs(n)[0]
    assert 0 < (OneClassSVM(nu=0.2).fit_predict(X) == -1).mean() <= 0.2


@pytest.mark.parametrize("model", [NuSVC(), OneClassSVM()], ids=name)
def test_tiny_weights_give_the_same_boundary(model):
    X, y = blobs()
    tiny, plain = (scores(clone(model).fit(X, y, np.full(200, w)), X) for w in (1e-6, 1))
    np.testing.assert_allclose(tiny / np.ptp(tiny), plain / np.ptp(plain), atol=0.005)


def test_a_narrow_margin_does_not_magnify_the_error():
    X, y = blobs()
    ours = NuSVC(nu=0.1, gamma=0.02).fit(X, y)
    assert np.abs(ours.dual_coef_).max() > 1000
    np.testing.assert_allclose(scores(ours, X), scores(libsvm(ours).fit(X, y), X), atol=0.03)


def test_a_nu_that_leaves_no_margin_warns():
    with pytest.warns(ConvergenceWarning, match="Raise nu"):
        model = NuSVC(nu=0.02, kernel="linear").fit(*blobs(100))
    assert model.fit_status_ == 1
    assert np.isfinite(model.coef_).all()


def test_nu_is_feasible_up_to_twice_the_rare_share():
    X, y = blobs(100)[0], np.arange(100) < 10
    assert NuSVC(nu=0.2).fit(X, y).n_support_[1] == 10
    with pytest.raises(ValueError, match=r"nu is infeasible: 0.21 is above 0.2\b"):
        NuSVC(nu=0.21).fit(X, y)
    balanced = NuSVC(nu=0.9, class_weight="balanced", gamma=0.1).fit(X, y)
    theirs = svm.NuSVC(nu=0.9, gamma=0.1, tol=1e-8).fit(X, y, np.where(y, 9, 1))
    np.testing.assert_allclose(scores(balanced, X), scores(theirs, X), atol=0.01)


@pytest.mark.parametrize("model", [SVR(epsilon=10), NuSVR(nu=1), OneClassSVM(nu=1)], ids=name)
def test_none_or_all_of_the_rows_can_support(model):
    X, y = data(model, 50)
    assert len(model.fit(X, y).support_) == (0 if isinstance(model, SVR) else 50)
    assert np.isfinite(scores(model, X)).all()


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (NuSVC(nu=0), "nu must be"),
        (OneClassSVM(nu=1.5), "nu must be"),
        (SVR(epsilon=-1), "epsilon must be"),
        (NuSVR(C=np.inf), "C must be finite"),
    ],
)
def test_a_bad_setting_is_named(model, message):
    with pytest.raises(ValueError, match=message):
        model.fit(*blobs())
