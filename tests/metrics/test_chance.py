"""Blind answers, against closed forms and against random answers."""

import numpy as np
import pytest
from sklearn.metrics import average_precision_score

from smolab.metrics.bootstrap import Scored, baseline_values
from smolab.metrics.evaluation import MetricOptions

STAKES = MetricOptions(cost_fn=7, cost_fp=2, budget=0.2, max_fpr=0.1)


def answers(y, *columns):
    y = np.random.default_rng(0).permutation(y)
    return Scored(np.arange(len(y)), y, np.ones((len(y), *columns)), y)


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
    assert best(baseline_values(metric, rows, STAKES)) == pytest.approx(expected)


def test_guessing_few_positives_gives_more_average_precision_than_their_share():
    y, random = np.repeat([0, 1], [45, 5]), np.random.default_rng(0)
    expected = np.mean([average_precision_score(y, random.random(50)) for _ in range(300)])
    guessed = baseline_values("average_precision", answers(y), STAKES)[2]
    assert guessed == pytest.approx(expected, abs=0.025)
    assert guessed > 0.13


def test_with_many_classes_a_guess_finds_an_equal_share_of_each():
    rows = answers(np.repeat([0, 1, 2], [60, 30, 9]), 3)
    assert baseline_values("recall", rows, STAKES) == pytest.approx([1 / 3] * 3)
    assert baseline_values("balanced_accuracy", rows, STAKES) == pytest.approx([1 / 3] * 2)
    assert baseline_values("roc_auc", rows, STAKES) == pytest.approx([0.5] * 2)
