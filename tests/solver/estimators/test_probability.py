import numpy as np
import pytest
from scipy.special import logit
from sklearn import svm
from sklearn.base import clone
from sklearn.datasets import make_classification
from sklearn.exceptions import NotFittedError
from sklearn.metrics import log_loss

from smolab.solver import SVC, NuSVC, fit_grid
from smolab.solver.estimators.probability import couple
from support.svm import blobs, classes


def test_coupling_recovers_probabilities_that_agree():
    p = np.random.default_rng(0).dirichlet(np.ones(5), 50)
    i, j = np.triu_indices(5, 1)
    np.testing.assert_allclose(couple(logit(p[:, i] / (p[:, i] + p[:, j]))), p, atol=1e-9)


def test_certain_pairs_leave_every_class_a_chance():
    p = couple(np.random.default_rng(0).choice([-1e300, 1e300], (200, 6)))
    np.testing.assert_allclose(p.sum(axis=1), 1)
    assert (p > 0).all()


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("data", [blobs(1600), classes(1600)], ids=["two", "four"])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (SVC(kernel="linear"), svm.SVC(kernel="linear")),
        (SVC(multiclass="ovo"), svm.SVC()),
        (NuSVC(nu=0.3), svm.NuSVC(nu=0.3)),
    ],
)
def test_the_log_loss_is_libsvms(ours, theirs, data):
    X, y = data
    ours, theirs = (
        clone(model).set_params(probability=True, random_state=0).fit(X[:600], y[:600])
        for model in (ours, theirs)
    )
    loss = log_loss(y[600:], np.exp(ours.predict_log_proba(X[600:])))
    assert loss < 1.02 * log_loss(y[600:], theirs.predict_proba(X[600:]))
    np.testing.assert_allclose(ours.probA_, theirs.probA_, rtol=0.35)
    np.testing.assert_allclose(ours.probB_, theirs.probB_, atol=0.35)


@pytest.mark.parametrize("costs", [{"np_ratio": "balanced"}, {"class_weight": {1: 30}}])
def test_costs_leave_the_prevalence_alone(costs):
    X, y = make_classification(1500, 8, weights=[0.95], class_sep=0.5, random_state=0)
    model = SVC(probability=True, kernel="linear", C=0.1, **costs).fit(X, y)
    assert model.predict(X).mean() > 3 * y.mean()
    assert model.predict_proba(X)[:, 1].mean() == pytest.approx(y.mean(), rel=0.1)


def test_sample_weights_set_the_prevalence_whatever_their_scale():
    X, y = blobs(600)
    weights = np.where(y, 3.0, 1.0)
    p, small = (
        SVC(probability=True, C=C).fit(X, y, weights / C).predict_proba(X)[:, 1] for C in (1, 1000)
    )
    np.testing.assert_allclose(p, small, atol=0.005)
    assert weights @ p == pytest.approx(weights @ y, rel=0.05)


def test_the_scores_are_held_out():
    X, y = np.random.default_rng(0).normal(size=(300, 5)), np.arange(300) % 2
    model = SVC(probability=True, C=100, gamma=3).fit(X, y)
    assert model.score(X, y) == 1
    assert np.abs(model.predict_proba(X) - 0.5).max() < 0.2


def test_few_distinct_rows_give_their_frequencies():
    X = np.repeat([[0.0], [1.0]], 200, axis=0)
    y = np.arange(400) % 200 < np.repeat([20, 160], 200)
    p = SVC(probability=True).fit(X, y).predict_proba([[0], [1]])[:, 1]
    np.testing.assert_allclose(p, [0.1, 0.8], atol=0.02)


@pytest.mark.parametrize("labels", [[0, 1], [0, 0, 0, 1], [0, 0, 1, 1, 2], [0, 1, 2]])
def test_a_handful_of_rows_never_turns_the_classes_round(labels):
    X = np.eye(3)[labels] + np.arange(len(labels))[:, None] / 100
    p = SVC(probability=True, C=10).fit(X, labels).predict_proba(X)
    for label in set(labels):
        assert p[np.equal(labels, label), label].min() > p[np.not_equal(labels, label), label].max()


@pytest.mark.parametrize("data", [blobs(), classes()], ids=["two", "four"])
def test_it_changes_no_score_and_a_grid_has_it_too(data):
    X, y = data
    model = SVC(probability=True, C=10).fit(X, y)
    np.testing.assert_array_equal(
        model.decision_function(X), SVC(C=10).fit(X, y).decision_function(X)
    )
    in_grid = fit_grid(X, y, C=[1, 10], probability=True).models[1]
    np.testing.assert_allclose(in_grid.predict_proba(X), model.predict_proba(X), atol=0.005)
    other_folds = clone(model).set_params(random_state=1).fit(X, y)
    assert not np.allclose(other_folds.probA_, model.probA_, rtol=0.01)


def test_it_must_be_asked_for_before_the_fit():
    X, y = classes()
    model = SVC(probability=True).fit(X, y).set_params(probability=False).fit(X, y)
    assert not hasattr(model, "predict_proba")
    with pytest.raises(NotFittedError, match="probability=True"):
        model.set_params(probability=True).predict_proba(X)
