"""The bootstrap, against SciPy's, against repeated rows, and against the binomial law."""

import math

import numpy as np
import pytest
from scipy import special, stats
from sklearn.metrics import average_precision_score

from smolab import metrics
from smolab.metrics.bootstrap import ModelOutput, baseline_values, resample
from smolab.metrics.costs import binary_prices
from smolab.metrics.evaluation import MetricOptions, binary_metrics
from smolab.metrics.probabilities import class_probability_metrics
from smolab.pipeline.analysis.metrics import IDEALS, METRICS

Y = (np.arange(600) % 4 == 0).astype(int)
OPTIONS = MetricOptions(budget=0.23, max_fpr=0.31)
OPTIONAL = ("expected_cost", "precision_at_budget", "recall_at_max_fpr", "partial_auc")


def model(seed, rows=slice(None), threshold=0.5):
    """Its scores are rounded, so that many are tied."""
    score = (Y + np.random.default_rng(seed).normal(size=len(Y))).round(1)
    return ModelOutput(np.arange(len(Y))[rows], Y[rows], score[rows], (score > threshold)[rows] * 1)


def measured(y, score):
    """Return every metric, as a run logs it."""
    if score.ndim == 2:
        probable = class_probability_metrics(y, special.softmax(score, axis=1))
        return metrics.evaluate_classes(y, score) | probable
    probable = metrics.evaluate_probabilities(y, special.expit(score))
    probable["expected_cost"] = np.mean(np.where(y, 7 * (score <= 0), 2 * (score > 0)))
    return binary_metrics(y == 1, score > 0, score, OPTIONS) | probable


@pytest.mark.parametrize(
    ("name", "classes"),
    [(m, k) for m in METRICS for k in (2, 4) if k == 2 or m not in OPTIONAL],
)
def test_a_weight_is_a_repeated_row(name, classes):
    rng = np.random.default_rng(0)
    y = np.arange(40) % classes
    score = rng.normal(size=(40, classes)).round(1)
    score[:, -1] -= 9 * (classes > 2)  # A class that is never predicted has no precision.
    score = score[:, 0] if classes == 2 else score
    predicted = (score > 0) * 1 if classes == 2 else score.argmax(axis=1)
    weights = rng.integers(0, 4, (40, 5))
    if name in IDEALS:  # They are exact at equal weights, and right to the first order nearby.
        weights = np.column_stack([np.ones(40, int) * 100, weights + 98.5]).astype(int)
    expected = [measured(y.repeat(w), score.repeat(w, axis=0))[name] for w in weights.T]
    p = special.expit(score) if classes == 2 else special.softmax(score, axis=1)
    output = ModelOutput(np.arange(40), y, score, predicted, None, p, binary_prices(y == 1, 7, 2))
    with np.errstate(invalid="ignore"):
        measure = output.measure(name, OPTIONS)
        values = measure(weights / (100 if name in IDEALS else 1))
    if name in IDEALS:
        np.testing.assert_allclose(
            values[1:] - values[0],
            np.subtract(expected[1:], expected[0]),
            atol=0.05 * np.ptp(expected),
        )
        values, expected = values[0], expected[0]
    np.testing.assert_allclose(values, expected, rtol=1e-9 if name in IDEALS else 1e-12)


@pytest.mark.parametrize("classes", [2, 3])
def test_the_metrics_of_weighted_rows_are_those_of_repeated_rows(classes):
    rng = np.random.default_rng(0)
    y, times = np.arange(60) % classes, rng.integers(0, 5, 60)
    score = (rng.normal(size=(60, classes)) + np.eye(classes)[y]).round(1)
    score = score[:, 1] if classes == 2 else score
    p = special.expit(score) if classes == 2 else special.softmax(score, axis=1)
    predicted = (score > 0) * 1 if classes == 2 else score.argmax(axis=1)
    found = ModelOutput(np.arange(60), y, score, predicted, None, p, weight=times / 7)
    found, expected = found.metrics(OPTIONS), measured(y.repeat(times), score.repeat(times, axis=0))
    rates = [key for key in found if key.rpartition("/")[2] not in ("tp", "fp", "fn", "tn")]
    assert len(rates) > 20
    assert [found[key] for key in rates] == pytest.approx([expected[key] for key in rates])


@pytest.mark.parametrize("name", ["aucb", "f1", "roc_auc"])
def test_the_standard_error_of_a_paired_difference_is_scipys(name):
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
    ours = np.subtract(*resample(name, [first, second], OPTIONS))
    # Each has a sampling error of 2%.
    assert ours.std() == pytest.approx(theirs.standard_error, rel=0.08)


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
    means = resample("recall", [model(0, rows) for rows in parts], OPTIONS).mean(axis=0)
    assert means.std() == pytest.approx(math.sqrt(recall * (1 - recall) / Y.sum()), rel=0.06)


def test_seeds_that_keep_other_positives_share_just_the_negatives():
    halves = [(Y == 0) | (np.arange(600) % 8 == remainder) for remainder in (0, 4)]
    models = [model(0, rows) for rows in halves]
    np.testing.assert_allclose(*resample("fpr", models, OPTIONS))
    assert abs(np.corrcoef(resample("recall", models, OPTIONS))[0, 1]) < 0.08


def test_every_resample_keeps_a_models_balance_of_classes():
    all_positive = [model(0, rows, -math.inf) for rows in (slice(0, 200), slice(200, 600))]
    np.testing.assert_allclose(resample("precision", all_positive, OPTIONS), 0.25)


BASELINE = MetricOptions(budget=0.2, max_fpr=0.1)


def answers(y, *columns):
    y = np.random.default_rng(0).permutation(y)
    prices = binary_prices(y == 1, 7, 2)
    return ModelOutput(np.arange(len(y)), y, np.ones((len(y), *columns)), y, prices=prices)


@pytest.mark.parametrize("positives", [5, 3000])
@pytest.mark.parametrize(
    ("metric", "best", "expected"),
    [
        ("balanced_accuracy", max, 0.5),
        ("aucb", max, 0.5),
        ("roc_auc", max, 0.5),
        ("partial_auc", max, 0.5),
        ("f1", max, 2 * 0.1 / 1.1),
        ("accuracy", max, 0.9),
        ("expected_cost", min, 0.7),
        ("brier", min, 0.09),
        ("log_loss", min, -0.1 * np.log(0.1) - 0.9 * np.log(0.9)),
        ("precision_at_budget", max, 0.1),
    ],
)
def test_the_best_blind_answer_has_its_closed_form(metric, best, expected, positives):
    rows = answers(np.repeat([0, 1], [9 * positives, positives]))
    assert best(baseline_values(metric, rows, BASELINE)) == pytest.approx(expected)


def test_guessing_few_positives_gives_more_average_precision_than_their_share():
    y, random = np.repeat([0, 1], [45, 5]), np.random.default_rng(0)
    expected = np.mean([average_precision_score(y, random.random(50)) for _ in range(300)])
    guessed = baseline_values("average_precision", answers(y), BASELINE)[2]
    assert guessed == pytest.approx(expected, abs=0.025)
    assert guessed > 0.13


def test_with_many_classes_a_guess_finds_an_equal_share_of_each():
    rows = answers(np.repeat([0, 1, 2], [60, 30, 9]), 3)
    assert baseline_values("recall", rows, BASELINE) == pytest.approx([1 / 3] * 3)
    assert baseline_values("balanced_accuracy", rows, BASELINE) == pytest.approx([1 / 3] * 2)
    assert baseline_values("roc_auc", rows, BASELINE) == pytest.approx([0.5] * 2)
