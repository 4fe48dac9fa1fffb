"""Each method against an oracle: imbalanced-learn, or LIBSVM on a Gram matrix built by hand."""

import sys

import numpy as np
import pytest
from imblearn.combine import SMOTEENN
from imblearn.over_sampling import ADASYN, SMOTE, RandomOverSampler
from imblearn.under_sampling import ClusterCentroids, RandomUnderSampler, TomekLinks
from sklearn import svm
from sklearn.base import clone

from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.study.work import Failure, RunResult, Skip
from support.plugins import SpyClassifier
from support.svm import blobs, gram, subsequence_kernel
from support.training import dataset_of, logged_model, logged_scores, run, run_all, train

X, Y = blobs(260, positives=0.2)
X, Y, Z, TRUTH = X[:200], Y[:200], X[200:], Y[200:]
DATA = dataset_of(X, Y, Z, TRUTH)
EXACT = {"gamma": 0.1, "C": 2, "scale": "none", "solver": {"tol": 1e-9}}


def libsvm(X, y, **params):
    return svm.SVC(**{"gamma": 0.1, "C": 2, "tol": 1e-9} | params).fit(X, y)


def rows_fitted(trained):
    """The rows and labels that the solver was given, each as often as it counted."""
    (solved,) = trained.fit.problems
    counts = np.round(solved.solutions[0].bounds / 2).astype(int)
    vectors = solved.expansions[0].vectors
    labels = np.append(Y, np.ones(len(vectors) - len(Y), int))
    return vectors.repeat(counts, axis=0), labels.repeat(counts)


@pytest.mark.parametrize("ratio", [0.5, 1.0])
@pytest.mark.parametrize(
    ("name", "sampler"),
    [("over", RandomOverSampler), ("under", RandomUnderSampler), ("smote", SMOTE)],
)
def test_resampling_is_a_fit_on_as_many_rows_as_imbalanced_learn_makes(name, sampler, ratio):
    trained = train(DATA, imbalance=name, sampling_ratio=ratio, **EXACT)
    rows, labels = rows_fitted(trained)
    _, theirs = sampler(sampling_strategy=ratio, random_state=0).fit_resample(X, Y)
    assert np.abs(np.bincount(labels) - np.bincount(theirs)).max() <= 1  # it rounds down
    np.testing.assert_allclose(
        trained.test.scores, libsvm(rows, labels).decision_function(Z), atol=1e-4
    )


def rows_given(**keys):
    spy = SpyClassifier()
    train(DATA, learner=spy, scale="none", **keys)
    return spy.calls[0][0]


@pytest.mark.parametrize("k", [5, 2])
@pytest.mark.parametrize("learner", ["svm", "another"])
def test_a_smote_row_lies_between_a_minority_row_and_one_of_its_nearest(learner, k):
    sampler = SMOTE(random_state=0, k_neighbors=k)
    sampler.fit_resample(X, Y)
    minority = X[Y == 1]
    ways = (
        minority[sampler.nn_k_.kneighbors(minority, return_distance=False)[:, 1:]]
        - minority[:, None]
    )
    keys = {"imbalance": "smote", "imbalance_args": {"k_neighbors": k}}
    given = rows_fitted(train(DATA, **keys, **EXACT))[0] if learner == "svm" else rows_given(**keys)
    made = given[len(Y) :]
    assert len(made) > 100
    for row in made:
        offsets = (row - minority)[:, None]
        steps = (offsets * ways).sum(axis=2) / (ways**2).sum(axis=2)
        on_the_line = np.abs(offsets - steps[..., None] * ways).max(axis=2) < 1e-9
        assert (on_the_line & (steps >= 0) & (steps <= 1)).any()


def test_kernel_smote_with_the_linear_kernel_is_smote():
    one, other = (
        train(DATA, imbalance=m, kernel="linear", **EXACT) for m in ("smote", "kernel_smote")
    )
    np.testing.assert_allclose(one.test.scores, other.test.scores, atol=1e-5)


def kernel_smote_by_hand(K, K_test, y):
    minority = np.flatnonzero(y)
    count = len(y) - 2 * len(minority)
    own = K[np.ix_(minority, minority)]
    distances = (
        own.diagonal()[:, None] + own.diagonal() - 2 * own + np.diag(np.full(len(own), np.inf))
    )
    near = np.sort(distances.argsort(axis=1)[:, :5])
    generator = RandomStream.RESAMPLE.generator(0, 1)
    origin = generator.integers(len(minority), size=count)
    neighbour = near[origin, generator.integers(5, size=count)]
    step, eye = generator.random((count, 1)), np.eye(len(y))
    A = np.vstack([eye, (1 - step) * eye[minority[origin]] + step * eye[minority[neighbour]]])
    model = libsvm(A @ K @ A.T, np.append(y, np.ones(count)), kernel="precomputed")
    return model.decision_function(K_test @ A.T)


@pytest.mark.parametrize("kernel", ["rbf", "poly"])
def test_kernel_smote_is_libsvm_on_the_mixed_gram_matrix(kernel):
    expected = kernel_smote_by_hand(gram(X, X, kernel, 0.1), gram(Z, X, kernel, 0.1), Y)
    for cache_mb in (2000, 0.02):
        keys = EXACT | {"solver": {"tol": 1e-7, "cache_mb": cache_mb}}
        trained = train(DATA, imbalance="kernel_smote", kernel=kernel, **keys)
        np.testing.assert_allclose(trained.test.scores, expected, rtol=1e-4, atol=1e-3)


def strings():
    generator = np.random.default_rng(0)
    texts = ["".join(generator.choice(list("abc"), 9)) for _ in range(70)]
    y = np.array([text.count("a") > 3 for text in texts])
    texts = np.array(texts, object)
    return texts, y, dataset_of(texts[:50], y[:50], texts[50:], y[50:])


def test_kernel_smote_works_on_strings():
    texts, y, data = strings()
    K = np.array([[subsequence_kernel(s, t, 3, 0.5) for t in texts[:50]] for s in texts])
    result = run(data, kernel="string", imbalance="kernel_smote", **EXACT)
    expected = kernel_smote_by_hand(K[:50], K[50:], y[:50])
    np.testing.assert_allclose(logged_scores(result)["score"], expected, atol=1e-4)
    np.testing.assert_allclose(
        logged_model(result).predict(texts[50:])["score"], expected, atol=1e-4
    )


def test_smote_on_strings_is_skipped_with_the_alternative():
    outcome = run(strings()[2], kernel="string", imbalance="smote")
    assert isinstance(outcome, Skip)
    assert "use kernel_smote" in outcome.reason


@pytest.mark.parametrize("gamma", [0.005, 0.1])
@pytest.mark.parametrize("positive", [0, 1])
def test_conformal_is_libsvm_on_the_scaled_gram_matrix(positive, gamma):
    first, ratio = libsvm(X, Y, gamma=gamma, C=20), (Y == 0).sum() / Y.sum()

    def factor(rows):
        f = first.decision_function(rows)
        return np.exp(-(f**2) / np.where(f > 0, 2 * ratio, 2))

    D, D_test = factor(X) / factor(X).mean(), factor(Z) / factor(X).mean()
    second = libsvm(np.outer(D, D) * gram(X, X, gamma=gamma), Y, kernel="precomputed", C=20)
    expected = second.decision_function(np.outer(D_test, D) * gram(Z, X, gamma=gamma))
    keys = EXACT | {"gamma": gamma, "C": 20}
    trained = train(dataset_of(X, Y, Z, TRUTH, positive), imbalance="conformal", **keys)
    np.testing.assert_allclose(trained.test.scores, expected if positive else -expected, atol=2e-3)


@pytest.mark.parametrize("imbalance", ["smote", "kernel_smote"])
@pytest.mark.parametrize("rows", [1, 3])
def test_a_tiny_minority_gets_fewer_neighbours_and_a_warning(rows, imbalance):
    trained = train(dataset_of(X, np.arange(200) < rows, Z, TRUTH), imbalance=imbalance)
    assert f"used {rows - 1} neighbours" in trained.warnings[0]
    assert (trained.fit.scores(np.arange(rows)) > 0).all()


def test_every_class_goes_over_to_float64_when_one_must():
    rows, y = blobs(600, 30)
    y = np.where(y, 1, np.where(rows[:, 0] > 0, 2, 0))
    data = dataset_of(rows + 300, y, rows[:50] + 300, y[:50], positive=None)
    keys = {"kernel": "linear", "scale": "none", "C": 0.1}
    one, other = (train(data, imbalance=name, **keys) for name in ("smote", "kernel_smote"))
    np.testing.assert_allclose(one.test.scores, other.test.scores, atol=0.03)


@pytest.mark.parametrize(
    "sampler",
    [
        ADASYN(random_state=3),
        SMOTEENN(random_state=3),
        ClusterCentroids(random_state=3),
        RandomOverSampler(random_state=3),
        TomekLinks(),
    ],
    ids=lambda sampler: type(sampler).__name__,
)
def test_anothers_sampler_gives_libsvm_on_the_rows_that_it_returns(sampler):
    expected = libsvm(*clone(sampler).fit_resample(X, Y)).decision_function(Z)
    trained = train(DATA, imbalance=sampler, **EXACT)
    np.testing.assert_allclose(trained.test.scores, expected, atol=1e-4)
    assert not hasattr(sampler, "n_features_in_")


@pytest.mark.parametrize("sampler", [RandomOverSampler, RandomUnderSampler])
def test_rows_that_are_only_dropped_or_repeated_keep_the_groups_kernel(sampler):
    fit = train(DATA, imbalance=sampler, **EXACT).fit
    assert fit.scorer.expansions[0].vectors is fit.examples.X


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda X, y: 1 / 0, "ZeroDivisionError"),
        (lambda X, y: sys.exit(3), "SystemExit(3)"),
        (lambda X, y: X, "X and y"),
        (lambda X, y: (X[:, :2], y), "8 columns"),
        (lambda X, y: (X, y[1:]), "199 labels"),
        (lambda X, y: (X[y == 0], y[y == 0]), "both labels"),
        (lambda X, y: (X, y + 1), "both labels"),
        (lambda X, y: (X * np.nan, y), "NaN"),
    ],
)
@pytest.mark.parametrize("learner", ["svm", "logistic"])
def test_a_faulty_sampler_fails_its_own_run_with_the_cause(learner, function, cause):
    faulty = type("Faulty", (), {"fit_resample": staticmethod(function)})
    points = [{}, {"imbalance": faulty}, {"imbalance": "smote"}]
    before, failed, after = run_all(DATA, points, learner=learner)
    assert isinstance(failed, Failure)
    assert cause in failed.reason
    assert isinstance(before, RunResult)
    assert isinstance(after, RunResult)


@pytest.mark.parametrize("learner", ["svm", "logistic"])
def test_a_sampler_that_changes_its_input_spoils_no_other_run(learner):
    class Careless:
        def fit_resample(self, X, y):
            X *= -1
            return X, y

    keys = EXACT | {"learner": learner}
    alone = logged_scores(run(DATA, imbalance="smote", **keys))["score"]
    _, after = run_all(DATA, [{"imbalance": Careless}, {"imbalance": "smote"}], **keys)
    np.testing.assert_allclose(logged_scores(after)["score"], alone, atol=1e-5)


@pytest.mark.parametrize("imbalance", ["kernel_smote", "conformal"])
def test_a_method_of_the_kernel_is_skipped_with_another_learner(imbalance):
    outcome = run(DATA, learner="logistic", imbalance=imbalance)
    assert isinstance(outcome, Skip)
    assert "learner=svm" in outcome.reason


def test_smote_between_equal_rows_makes_no_new_example():
    rows = np.where(Y[:, None], X[0], X)
    fit = train(dataset_of(rows, Y, Z, TRUTH), imbalance="smote").fit
    assert len(fit.scorer.expansions[0].vectors) == (Y == 0).sum() + 1


def test_a_sampler_that_names_its_rows_and_also_moves_them_is_taken_at_its_rows():
    sampler = RandomOverSampler(shrinkage=1.0, random_state=0)
    expected = libsvm(*clone(sampler).fit_resample(X, Y)).decision_function(Z)
    np.testing.assert_allclose(
        train(DATA, imbalance=sampler, **EXACT).test.scores, expected, atol=1e-4
    )
