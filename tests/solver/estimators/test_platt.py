import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from smolab.solver.estimators.probability import fit_sigmoid

RNG = np.random.default_rng(0)
POSITIVE = RNG.random(500) < 0.05
SCORES = RNG.normal(size=500) + 2 * POSITIVE


def probabilities(positive, scores, weights=None):
    slope, intercept = fit_sigmoid(positive, scores, weights)
    return expit(slope * scores + intercept)


@pytest.mark.parametrize("scores", [SCORES, SCORES + 100 * POSITIVE, -SCORES, 1.0 * POSITIVE])
def test_it_is_logistic_regression_on_platts_targets(scores):
    n = POSITIVE.sum()
    targets = np.where(POSITIVE, (n + 1) / (n + 2), 1 / (500 - n + 2))
    oracle = LogisticRegression(C=np.inf, tol=1e-12, solver="newton-cholesky").fit(
        np.tile(scores, 2)[:, None], np.repeat([1, 0], 500), np.append(targets, 1 - targets)
    )
    expected = oracle.coef_.item(), oracle.intercept_.item()
    assert fit_sigmoid(POSITIVE, scores) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(("scale", "shift"), [(1e300, 0), (1e-300, 0), (1, 1e9)])
def test_the_units_of_the_scores_do_not_matter(scale, shift):
    moved = probabilities(POSITIVE, scale * SCORES + shift)
    assert moved == pytest.approx(probabilities(POSITIVE, SCORES), abs=1e-5)


@pytest.mark.parametrize("score", [0.0, -3.0, 1e200])
def test_equal_scores_give_the_prevalence(score):
    slope, intercept = fit_sigmoid(POSITIVE, np.full(500, score))
    assert slope == 0
    assert expit(intercept) == pytest.approx(POSITIVE.mean(), abs=0.002)


def test_one_class_gives_its_target():
    assert probabilities(np.ones(8, bool), SCORES[:8]) == pytest.approx(9 / 10)


def test_weights_act_as_copies():
    counts = RNG.integers(0, 4, 500)
    copied = fit_sigmoid(POSITIVE.repeat(counts), SCORES.repeat(counts))
    assert fit_sigmoid(POSITIVE, SCORES, counts) == pytest.approx(copied)


def test_a_score_that_is_not_finite_is_refused():
    with pytest.raises(ValueError, match="finite"):
        fit_sigmoid(POSITIVE[:2], np.array([0, np.nan]))
