"""The bootstrap, against SciPy's, against repeated rows, and against the binomial law."""

import math

import numpy as np
import pytest
from scipy import stats

from smolab import metrics
from smolab.metrics.bootstrap import Scored, interval, leverage, p_value, resample
from smolab.metrics.weighted import weighted_metric
from smolab.pipeline.analysis.metrics import METRICS

Y = (np.arange(600) % 4 == 0).astype(int)


def model(seed, rows=slice(None), threshold=0.5):
    """Its scores are rounded, so that many are tied."""
    score = (Y + np.random.default_rng(seed).normal(size=len(Y))).round(1)
    return Scored(np.arange(len(Y))[rows], Y[rows], score[rows], (score > threshold)[rows] * 1)


@pytest.mark.parametrize("name", METRICS)
@pytest.mark.parametrize("classes", [2, 4])
def test_a_weight_is_a_repeated_row(name, classes):
    rng = np.random.default_rng(0)
    y = np.arange(40) % classes
    score = rng.normal(size=(40, classes)).round(1)
    score[:, -1] -= 9 * (classes > 2)  # A class that is never predicted has no precision.
    score = score[:, 0] if classes == 2 else score
    predicted = (score > 0) * 1 if classes == 2 else score.argmax(axis=1)
    evaluate = metrics.evaluate if classes == 2 else metrics.evaluate_classes
    weights = rng.integers(0, 4, (40, 5))
    expected = [evaluate(y.repeat(w), score.repeat(w, axis=0))[name] for w in weights.T]
    with np.errstate(invalid="ignore"):
        values = weighted_metric(name, y, score, predicted)(weights.astype(float))
    np.testing.assert_allclose(values, expected, rtol=1e-12)


@pytest.mark.parametrize("name", ["aucb", "f1", "roc_auc"])
def test_the_interval_of_a_paired_difference_is_scipys(name):
    first = model(0)
    second = first._replace(score=first.score + model(1).score / 2)
    second = second._replace(y_pred=(second.score > 1) * 1)

    def difference(*strata):
        rows = np.concatenate(strata).astype(int)
        a, b = (
            metrics.evaluate(Y[rows], each.score[rows], threshold)[name]
            for each, threshold in ((first, 0.5), (second, 1))
        )
        return a - b

    strata = [np.flatnonzero(label == Y) for label in (0, 1)]
    theirs = stats.bootstrap(
        strata, difference, n_resamples=2000, method="percentile", random_state=1
    )
    ours = np.subtract(*resample(name, [first, second]))
    # Either end of either interval has a sampling error of 0.06 standard errors.
    assert interval(ours) == pytest.approx(
        tuple(theirs.confidence_interval), abs=0.3 * theirs.standard_error
    )


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param([slice(None)] * 3, id="one test part"),
        pytest.param([slice(0, 200), slice(200, 400), slice(400, 600)], id="thirds"),
        pytest.param(
            [slice(n, n + 200) for n in (0, 200, 400, 100, 300)] + [np.r_[:100, 500:600]],
            id="six seeds",
        ),
    ],
)
def test_a_row_is_evidence_once_however_many_seeds_test_it(parts):
    recall = model(0).y_pred[Y == 1].mean()
    means = resample("recall", [model(0, rows) for rows in parts]).mean(axis=0)
    assert means.std() == pytest.approx(math.sqrt(recall * (1 - recall) / Y.sum()), rel=0.06)


def test_seeds_that_keep_other_positives_share_just_the_negatives():
    halves = [(Y == 0) | (np.arange(600) % 8 == remainder) for remainder in (0, 4)]
    models = [model(0, rows) for rows in halves]
    np.testing.assert_allclose(*resample("fpr", models))
    assert abs(np.corrcoef(resample("recall", models))[0, 1]) < 0.08


def test_every_resample_keeps_a_models_balance_of_classes():
    all_positive = [model(0, rows, -math.inf) for rows in (slice(0, 200), slice(200, 600))]
    np.testing.assert_allclose(resample("precision", all_positive), 0.25)


def test_what_is_undefined_has_no_interval():
    (values,) = resample("precision", [model(0, threshold=math.inf)])
    assert np.isnan(interval(values)).all()


def test_the_p_value_is_two_sided_and_never_zero():
    assert p_value(np.zeros(999)) == 1
    assert p_value(np.ones(999)) == p_value(-np.ones(999)) == 0.002
    assert p_value(np.append(np.arange(999) - 23.5, math.nan)) == 0.05


def test_an_unseen_error_alone_gives_the_normal_p_value():
    assert p_value(np.full(9999, 3.0), 2) == pytest.approx(2 * stats.norm.sf(1.5), abs=5e-4)
    assert p_value(np.zeros(2000), 2) == 1


@pytest.mark.parametrize(
    ("name", "expected"),
    [("aucb", 0.5), ("recall", 1), ("accuracy", 0.25), ("fpr", 0), ("roc_auc", 0)],
)
def test_the_leverage_of_the_positives_is_their_share_of_the_metric(name, expected):
    assert leverage(name, model(0), 1) == pytest.approx(expected)
