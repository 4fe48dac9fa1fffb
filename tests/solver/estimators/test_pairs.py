"""One-vs-one, against LIBSVM."""

import numpy as np
import pytest
from scipy import sparse
from sklearn import svm
from sklearn.base import clone

from smolab.solver import SVC, NuSVC, fit_grid
from smolab.solver.estimators.classifiers import fit_on_shards
from support.shards import Workers
from support.svm import classes, dense

X, y = classes()
Z = np.random.default_rng(0).normal(size=(2000, X.shape[1]))


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("kernel", ["linear", "rbf"])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (SVC(multiclass="ovo", class_weight="balanced"), svm.SVC(class_weight="balanced")),
        (NuSVC(nu=0.53), svm.NuSVC(nu=0.53)),
    ],
)
def test_everything_is_laid_out_as_in_scikit_learn(ours, theirs, kernel, form):
    ours, theirs = (
        clone(model).set_params(kernel=kernel, tol=1e-8, max_iter=10**6).fit(form(X), y)
        for model in (ours, theirs)
    )
    keys = ["support_", "n_support_", "support_vectors_", "dual_coef_", "intercept_"]
    for key in [*keys, "coef_"] if kernel == "linear" else keys:
        mine, expected = getattr(ours, key), getattr(theirs, key)
        assert sparse.issparse(mine) == sparse.issparse(expected)
        np.testing.assert_allclose(dense(mine), dense(expected), rtol=1e-3, atol=2e-3, err_msg=key)
    assert ours.n_iter_.shape == ours.objective_.shape == (6,)
    for shape in ("ovo", "ovr"):
        scores = [
            model.set_params(decision_function_shape=shape).decision_function(X)
            for model in (ours, theirs)
        ]
        np.testing.assert_allclose(*scores, atol=2e-3)


def test_tied_votes_go_where_they_do_in_scikit_learn():
    ours, theirs = SVC(multiclass="ovo", tol=1e-9).fit(X, y), svm.SVC(tol=1e-9).fit(X, y)
    first = ours.predict(Z)
    np.testing.assert_array_equal(first, theirs.predict(Z))
    highest = ours.set_params(break_ties=True).predict(Z)
    np.testing.assert_array_equal(highest, theirs.set_params(break_ties=True).predict(Z))
    assert (first != highest).any()


def test_scores_of_pairs_imply_one_vs_one():
    assert SVC(decision_function_shape="ovo").fit(X, y).decision_function(Z).shape == (2000, 6)
    with pytest.raises(ValueError, match="fit it again"):
        SVC().fit(X, y).set_params(decision_function_shape="ovo").decision_function(Z)


def test_the_ratio_favours_each_pairs_rarer_class():
    model = SVC(decision_function_shape="ovo", np_ratio=3, gamma=0.1).fit(X, y)
    rows = y < "c"
    assert (y == "a").sum() < (y == "b").sum()
    alone = svm.SVC(gamma=0.1, class_weight={"b": 1 / 3}).fit(X[rows], y[rows])
    np.testing.assert_allclose(
        model.decision_function(X)[:, 0], -alone.decision_function(X), atol=0.01
    )


def test_a_grid_and_shards_agree_with_a_fit_of_its_own():
    grid = fit_grid(X, y, gamma=[0.05, 0.2], C=[1, 10], decision_function_shape="ovo")
    for model, scores in zip(grid.models, grid.decision_function(X).swapaxes(0, 1), strict=True):
        np.testing.assert_allclose(scores, clone(model).fit(X, y).decision_function(X), atol=0.01)
    sharded = fit_on_shards(clone(model), X, y, None, 2, Workers(2).start)
    np.testing.assert_allclose(scores, sharded.decision_function(X), atol=0.01)
