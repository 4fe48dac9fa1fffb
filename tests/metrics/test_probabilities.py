import math

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import expit, logit
from sklearn import metrics as oracle
from sklearn.linear_model import LogisticRegression

from smolab.metrics import evaluate_probabilities
from smolab.metrics.probabilities import class_probability_metrics

EPS = np.finfo(float).eps


def case(kind, seed):
    random = np.random.default_rng(seed)
    z = random.normal(-2, 1.5, 400)
    y = random.random(400) < expit(z)
    p = expit(random.uniform(0.3, 2) * z + random.normal())
    if kind == "ties":
        p = p.round(1).clip(0.1, 0.9)
    if kind in ("certain", "certain and wrong"):
        p = np.where(y & (p > 0.6), 1, np.where(~y & (p < 0.05), 0, p))
    if kind == "certain and wrong":
        p[y.argmax()], p[y.argmin()] = 0, 1
    if kind == "narrow":
        p = expit(-3 + z / 1000)
    return y, p


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["plain", "ties", "certain", "certain and wrong", "narrow"])
def test_they_equal_scikit_learns_and_scipys(kind, seed):
    y, p = case(kind, seed)
    z = logit(p.clip(EPS, 1 - EPS))
    scaled = ((z - z.mean()) / z.std())[:, None]
    line = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12).fit(scaled, y)
    offset = minimize_scalar(lambda a: np.sum(np.logaddexp(0, z + a) - y * (z + a)), tol=1e-12)
    expected = {
        "brier": oracle.brier_score_loss(y, p),
        "log_loss": oracle.log_loss(y, p),
        "calibration_slope": line.coef_.item() / z.std(),
        "calibration_intercept": offset.x,
    }
    assert evaluate_probabilities(y, p) == pytest.approx(expected, rel=1e-6, abs=1e-6)


@pytest.mark.parametrize(
    ("y", "p", "undefined"),
    [
        ([0, 0, 0], [0.1, 0, 0.3], {"calibration_slope", "calibration_intercept"}),
        ([1, 1], [0.1, 1], {"calibration_slope", "calibration_intercept"}),
        ([0, 1, 0], [0.2, 0.2, 0.2], {"calibration_slope"}),
        ([0, 1, 0], [0, 1, 0], {"calibration_slope"}),
        ([0, 1, 0, 1], [0.1, 0.4, 0.4, 0.9], {"calibration_slope"}),
        ([1, 0], [0.1, 0.9], {"calibration_slope"}),
    ],
)
def test_a_line_that_does_not_exist_is_nan(y, p, undefined):
    values = evaluate_probabilities(y, p)
    assert {name for name, value in values.items() if math.isnan(value)} == undefined
    assert values["log_loss"] == pytest.approx(oracle.log_loss(y, p, labels=[0, 1]))


def test_a_constant_is_off_by_its_odds_ratio():
    values = evaluate_probabilities([1, 0, 0, 0, 0], [0.5] * 5)
    assert values["calibration_intercept"] == pytest.approx(math.log(1 / 4))


@pytest.mark.parametrize(
    ("p", "cause"), [([0.5, 1.2], "between 0 and 1"), ([0.5, math.nan], "NaN"), ([0.5], "lengths")]
)
def test_bad_input_is_named(p, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate_probabilities([0, 1], p)


def test_many_classes():
    random = np.random.default_rng(0)
    p = random.dirichlet([1, 1, 1], 200)
    y = (random.random((200, 1)) > p.cumsum(axis=1)).sum(axis=1)
    values = class_probability_metrics(y, p)
    assert values["log_loss"] == pytest.approx(oracle.log_loss(y, p))
    assert values["brier"] == pytest.approx(np.mean((p - np.eye(3)[y]) ** 2))
    assert values["class_2/brier"] == pytest.approx(oracle.brier_score_loss(y == 2, p[:, 2]))
