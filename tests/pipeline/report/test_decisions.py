"""The figures of probabilities, costs and budgets: where they apply, and what they draw."""

import numpy as np
import pytest
from bs4 import BeautifulSoup
from scipy.special import expit, softmax

from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.costs import binary_prices
from smolab.pipeline.report.build import report_files
from smolab.pipeline.report.figures import curves
from smolab.pipeline.report.figures.drawing import styles_of
from support.reporting import Y, analysed, made, scores

STYLES = styles_of(["plain"])
SCORE = scores(2)
P = expit(2 * SCORE)
COSTS = {"cost": {"fn": 1000, "fp": 2.5}}
NEW = {"cost", "budget", "reliability", "benefit"}


def report(pairs):
    files = report_files(analysed(pairs), dict(pairs).get)
    kinds = {name.removesuffix(".png").rpartition("-")[2] for name in files}
    return kinds & NEW, BeautifulSoup(files["index.html"], "html.parser")


def line_of(axes):
    """Return the points of the line that has the method's colour."""
    own = (each for each in axes.lines if each.get_color() == STYLES["plain"].colour)
    return next(own).get_xydata()


@pytest.mark.usefixtures("unsaved_figures")
@pytest.mark.parametrize(
    ("settings", "figures", "head"),
    [
        ({}, set(), None),
        (COSTS, {"cost"}, "Cost per row"),
        ({"budget": 0.1}, {"budget"}, "Precision within the budget"),
        ({"probability": P}, {"reliability", "benefit"}, "Brier score"),
    ],
)
def test_each_figure_and_column_is_there_just_where_it_applies(settings, figures, head):
    others = {key: value for key, value in settings.items() if key != "probability"}
    kinds, page = report([made(SCORE, **settings), made(npRatio=2, **others)])
    assert kinds == figures
    heads = {"Cost per row", "Precision within the budget", "Brier score"}
    assert {each.text for each in page.select("th")} & heads == {head} - {None}
    assert ("a miss at 1,000 and a false alarm at 2.5" in page.text) == ("cost" in settings)


@pytest.mark.usefixtures("unsaved_figures")
def test_many_classes_get_a_reliability_diagram_alone(tmp_path):
    run, _ = made(**COSTS)
    del run.params["dataset.positive"]
    run.tags["classes"] = '{"0": "a", "1": "b", "2": "c"}'
    y = np.arange(300) % 3
    score = np.eye(3)[y] + np.random.default_rng(0).normal(size=(300, 3))
    arrays = {"score": score, "y_pred": score.argmax(axis=1), "probability": softmax(score, axis=1)}
    np.savez(tmp_path / "scores.npz", y_true=y, **arrays)
    assert report([(run, (tmp_path / "scores.npz").read_bytes())])[0] == {"reliability"}


def test_the_cost_curve_passes_through_the_cost_of_each_threshold():
    run, _ = made(SCORE, cost={"fn": 5, "fp": 2})
    scored = ModelOutput(np.arange(300), Y, SCORE, (SCORE > 0) * 1, prices=binary_prices(Y, 5, 2))
    drawing = curves.cost_by_threshold("", {"plain": (run, scored)}, STYLES)
    by_score, by_share = drawing.figure.axes
    thresholds, costs = line_of(by_score).T
    flagged = thresholds[:, None] < SCORE
    assert costs == pytest.approx(np.mean(5 * (~flagged * Y) + 2 * flagged * (1 - Y), axis=1))
    assert np.nan_to_num(line_of(by_share)[:, 0]) == pytest.approx(flagged.mean(axis=1))
    assert by_score.lines[1].get_xydata().tolist() == [[0, run.metrics["test/expected_cost"]]]


def test_the_mark_at_the_budget_is_the_mean_over_the_seeds():
    seeds = [scores(1, seed) for seed in range(2)]
    found = np.mean([Y[np.argsort(-each)[:30]].sum() for each in seeds])
    drawing = curves.by_budget("", {"plain": [(Y == 1, each) for each in seeds]}, 0.1, STYLES)
    for axes, expected in zip(drawing.figure.axes, (found / 30, found / Y.sum()), strict=True):
        (marked,) = axes.lines[0].get_markevery()
        assert line_of(axes)[marked] == pytest.approx([0.1, expected])


def test_the_decision_curve_is_the_net_benefit_beside_acting_on_all():
    (axes,) = curves.decision_curves("", {"plain": [(Y == 1, P)]}, None, STYLES).figure.axes
    for points, p in ((line_of(axes), P), (axes.lines[1].get_xydata(), np.ones(300))):
        t, benefit = points.T
        gains = np.where(Y, 1, -(t / (1 - t))[:, None])
        assert benefit == pytest.approx(np.mean(gains * (p >= t[:, None]), axis=1))


@pytest.mark.parametrize("factor", [1, 2])
def test_probabilities_that_are_too_high_lie_below_the_diagonal(factor):
    rng = np.random.default_rng(0)
    p = rng.uniform(0, 0.5, 40_000)
    outcomes = {"plain": [(rng.random(len(p)) < p, factor * p)]}
    predicted, observed = line_of(curves.reliability("", outcomes, 100, STYLES).figure.axes[0]).T
    assert observed == pytest.approx(predicted / factor, abs=0.03)
