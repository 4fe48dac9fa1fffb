"""Boosted oblivious trees, against plain NumPy and scikit-learn's boosting."""

import numpy as np
import pytest
from scipy import sparse
from scipy.special import expit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import log_loss

from smolab.solver.optimize import boosting
from smolab.solver.optimize.boosting import Booster, ObliviousTrees

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(9000, 6))
X[:, 5] = X[:, 5] > 2
Y = RANDOM.random(9000) < expit(2 * X[:, 0] * (X[:, 1] > 0) + np.sin(2 * X[:, 2]) + 3 * X[:, 5] - 3)
WEIGHTS = RANDOM.integers(3, size=3000).astype(float)


def leaves_of(trees, rows):
    tests = rows[:, trees.features] > trees.thresholds
    return tests @ 2 ** np.arange(trees.features.shape[1])[::-1]


def test_a_score_is_the_sum_of_the_leaves_that_a_row_falls_in():
    trees = Booster(X[:3000], Y[:3000], WEIGHTS, 0).grow(20)
    expected = trees.values[np.arange(20), leaves_of(trees, X)].sum(axis=1)
    np.testing.assert_allclose(trees.scores(X), expected)


def test_each_leaf_is_a_shrunk_newton_step_from_the_trees_before():
    rows, y = X[:3000], Y[:3000]
    booster = Booster(rows, y, WEIGHTS, 0)
    p, last = expit(booster.grow(7).scores(rows)), booster.grow(1)
    weights = WEIGHTS / max(WEIGHTS[(y == side) & (WEIGHTS > 0)].mean() for side in (0, 1))
    gradients, hessians = (
        np.bincount(leaves_of(last, rows)[:, 0], weights * each, last.values.size)
        for each in (y - p, p * (1 - p))
    )
    expected = boosting.LEARNING_RATE * gradients / (hessians + boosting.PENALTY)
    np.testing.assert_allclose(last.values[0], expected, atol=1e-6)


def test_it_does_as_well_as_scikit_learns_boosting():
    trees = Booster(X[:3000], Y[:3000], np.ones(3000), 0).grow(120)
    peer = HistGradientBoostingClassifier(max_depth=3, max_iter=70).fit(X[:3000], Y[:3000])
    own = log_loss(Y[3000:], expit(trees.scores(X[3000:])))
    assert own < log_loss(Y[3000:], peer.predict_proba(X[3000:])) + 0.002


def test_sparse_rows_give_the_same_trees():
    rows = np.where(X > 0.5, X, 0)[:3000]
    forms = rows, sparse.csr_array(rows)
    scores = [Booster(each, Y[:3000], WEIGHTS, 0).grow(5).scores(each) for each in forms]
    np.testing.assert_array_equal(*scores)


def test_constant_features_give_the_weighted_prevalence():
    trees = Booster(np.ones((3000, 2)), Y[:3000], WEIGHTS, 0).grow(5)
    prevalence = np.average(Y[:3000], weights=WEIGHTS)
    np.testing.assert_allclose(expit(trees.scores(X[:9, :2])), prevalence, rtol=1e-5)


@pytest.mark.parametrize(("feature", "leaves"), [(-1, 2), (6, 2), (0, 1)])
def test_damaged_arrays_are_refused(feature, leaves):
    with pytest.raises(ValueError, match="trees"):
        ObliviousTrees(np.array([[feature]]), np.zeros((1, 1)), np.zeros((1, leaves))).scores(X)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("rounded", ["rows", "new rows", "weights"])
def test_the_last_digits_do_not_change_the_scores(rounded, seed):
    """Processors round differently. Few rows of whole numbers tie, and new ones fall midway."""
    random = np.random.default_rng(seed)
    rows, new = 2.0 * random.integers(1, 9, (40, 20)), 1.0 * random.integers(1, 18, (500, 20))
    y = rows[:, 0] + random.normal(0, 3, 40) > 10
    exact = {"rows": rows, "weights": np.ones(40), "new rows": new}
    eps = 1e-7 if rounded == "weights" else 1e-15  # Gains are summed in float32.
    nearly = exact | {rounded: exact[rounded] * random.normal(1, eps, exact[rounded].shape)}
    scores = [
        Booster(each["rows"], y, each["weights"], 0).grow(30).scores(each["new rows"])
        for each in (exact, nearly)
    ]
    np.testing.assert_allclose(*scores, atol=1e-5)
