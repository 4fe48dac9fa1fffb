"""Costs, budgets and bounds: the metrics, the thresholds and the curves, against brute force."""

import math
from itertools import permutations

import numpy as np
import pytest
from sklearn import metrics as oracle

from smolab.metrics import curves as decision_curves
from smolab.metrics import thresholds
from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.costs import binary_prices
from smolab.metrics.curves import SortedScores
from smolab.metrics.evaluation import MetricOptions, optional_metrics


@pytest.fixture(params=[(seed, digits) for seed in range(4) for digits in (0, 6)], ids=str)
def rows(request):
    seed, digits = request.param
    random = np.random.default_rng(seed)
    y = random.permutation(np.arange(100) < 20)
    return y, (random.normal(size=100) + y).round(digits)


def every_cut(scores):
    return [scores > cut for cut in (-np.inf, *np.unique(scores))]


def cost(y, flagged, fn, fp):
    _, false_alarms, misses, _ = oracle.confusion_matrix(y, flagged).ravel()
    return (fn * misses + fp * false_alarms) / len(y)


def priced_metrics(y, scores, threshold, fn, fp, options):
    output = ModelOutput(np.arange(len(y)), y * 1, scores, (scores > threshold) * 1)
    return output._replace(prices=binary_prices(y, fn, fp)).metrics(options)


@pytest.mark.parametrize("max_fpr", [0.01, 0.05, 0.33, 0.999])
def test_the_metrics_equal_scikit_learns(rows, max_fpr):
    y, scores = rows
    fpr, tpr, _ = oracle.roc_curve(y, scores, drop_intermediate=False)
    expected = {
        "expected_cost": cost(y, scores > 0.5, 7, 2),
        "recall_at_max_fpr": tpr[fpr <= max_fpr].max(),
        "partial_auc": oracle.roc_auc_score(y, scores, max_fpr=max_fpr),
    }
    found = priced_metrics(y, scores, 0.5, 7, 2, MetricOptions(max_fpr=max_fpr))
    assert {name: found[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("top", range(1, 7))
def test_precision_at_a_budget_is_the_mean_over_all_orders_of_ties(top):
    y, scores = np.array([1, 0, 1, 0, 0, 1], bool), np.array([3.0, 2, 2, 2, 1, 1])
    orders = [list(o) for o in permutations(range(6)) if (np.diff(scores[list(o)]) <= 0).all()]
    expected = np.mean([y[order][:top].mean() for order in orders])
    found = optional_metrics(SortedScores.of(y, scores), MetricOptions(budget=top / 6))
    assert found == pytest.approx({"precision_at_budget": expected})


def test_a_budget_that_ends_inside_a_row_takes_that_part_of_it():
    y, scores = np.array([True, False, True, False]), np.array([4.0, 3, 2, 1])
    assert (
        optional_metrics(SortedScores.of(y, scores), MetricOptions(budget=0.625))[
            "precision_at_budget"
        ]
        == 1.5 / 2.5
    )
    assert (
        optional_metrics(SortedScores.of(y, scores), MetricOptions(budget=0.01))[
            "precision_at_budget"
        ]
        == 1
    )


@pytest.mark.parametrize("label", [False, True])
def test_one_class_has_costs_and_precision_but_no_curve(label):
    y, scores = np.full(4, label), np.arange(4.0)
    found = priced_metrics(y, scores, 2, 8, 2, MetricOptions(0.5, 0.1))
    assert (found["expected_cost"], found["precision_at_budget"]) == ((6, 1) if label else (0.5, 0))
    assert math.isnan(found["partial_auc"])
    assert math.isnan(found["recall_at_max_fpr"])


@pytest.mark.parametrize(("fn", "fp"), [(10, 1), (1, 1), (1e6, 1), (1, 1e6)])
def test_the_cheapest_threshold_and_the_cost_curve(rows, fn, fp):
    y, scores = rows
    costs = [(fn * np.sum(y & ~cut) + fp * np.sum(cut & ~y)) / 100 for cut in every_cut(scores)]
    flagged = scores > thresholds.cheapest_threshold(y, scores, fn, fp)
    assert cost(y, flagged, fn, fp) == pytest.approx(min(costs))
    curve = decision_curves.cost_curve(scores, binary_prices(y, fn, fp))
    np.testing.assert_allclose(curve[1], costs)


@pytest.mark.parametrize("share", [0.001, 0.07, 0.35, 0.7, 1])
def test_a_budget_is_used_and_a_recall_kept_with_nothing_to_spare(rows, share):
    y, scores = rows
    cuts = every_cut(scores)
    flagged = scores > thresholds.budget_threshold(y, scores, share)
    assert flagged.sum() == max(cut.sum() for cut in cuts if cut.mean() <= share)
    flagged = scores > thresholds.recall_threshold(y, scores, share)
    assert flagged.sum() == min(cut.sum() for cut in cuts if cut[y].mean() >= share)


@pytest.mark.parametrize(
    ("name", "metric"),
    [
        ("f2", lambda y, flagged: oracle.fbeta_score(y, flagged, beta=2)),
        ("mcc", lambda y, flagged: np.corrcoef(y, flagged)[0, 1]),
        ("gmean", lambda y, flagged: flagged[y].mean() * (~flagged[~y]).mean()),
        ("accuracy", lambda y, flagged: np.mean(y == flagged)),
    ],
)
def test_the_best_threshold_of_each_metric(name, metric):
    random = np.random.default_rng(1)
    y = random.random(150) < 0.2
    scores = (random.normal(size=150) + 1.5 * y).round(1)
    best = max(metric(y, cut) for cut in every_cut(scores)[1:-1])
    assert metric(y, scores > thresholds.best_threshold(y, scores, name)) == pytest.approx(best)


def test_the_curves_of_probabilities(rows):
    y, scores = rows
    p, at = 1 / (1 + np.exp(2 - scores)), np.array([0.05, 0.2, 0.5])
    expected = [(np.sum(y[p >= t]) - np.sum(~y[p >= t]) * t / (1 - t)) / 100 for t in at]
    np.testing.assert_allclose(decision_curves.net_benefit(y, p, at), expected)
    predicted, observed, counts = decision_curves.reliability_curve(y, p, 5)
    bins = np.split(np.argsort(p, kind="stable"), counts.cumsum()[:-1])
    np.testing.assert_allclose(predicted, [p[own].mean() for own in bins])
    np.testing.assert_allclose(observed, [y[own].mean() for own in bins])
    precision, recall = decision_curves.budget_curve(y, scores, np.array([np.mean(scores > 1), 1]))
    np.testing.assert_allclose(precision, [y[scores > 1].mean(), 0.2])
    np.testing.assert_allclose(recall, [np.mean(scores[y] > 1), 1])
