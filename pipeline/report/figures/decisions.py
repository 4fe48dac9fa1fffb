"""The figures that a decision is read from: reliability, cost, budget and net benefit."""

from collections.abc import Mapping, Sequence

import numpy as np

from smolab.metrics.bootstrap import Scored
from smolab.metrics.curves import budget_curve, cost_curve, net_benefit, reliability_curve
from smolab.pipeline.core.runs import Run
from smolab.pipeline.report.figures.drawing import Drawing
from smolab.pipeline.report.style import (
    DASHES,
    GREY,
    SILVER,
    Style,
    Styles,
    line_widths,
)

Outcomes = Mapping[str, Sequence[tuple[np.ndarray, np.ndarray]]]
"""For each method and seed: whether each test row is positive, and its score or probability."""

_HEIGHT, _POINTS = 180, 100
_INDENT = 54
"""Costs can be large, and the net benefit tiny, so their ticks need more room."""
_POSITIVES_IN_A_BIN = 10
_ALL, _NONE = Style(GREY, "", dashed=True), Style(SILVER, "")


def reliability(where: str, outcomes: Outcomes, positives: int, styles: Styles) -> Drawing:
    """Draw the share of positives against the probability, over the test rows of all seeds."""
    legend = {method: styles[method] for method in outcomes}
    drawing = Drawing(f"{where}: reliability of the probabilities", [210], legend)
    axes, reach = drawing.axes(0, "Predicted probability", "Share of positives"), 0.01
    bins = int(np.clip(positives // _POSITIVES_IN_A_BIN, 3, 10))
    for method, width in line_widths(outcomes).items():
        positive, p = (np.concatenate(part) for part in zip(*outcomes[method], strict=True))
        predicted, observed, _ = reliability_curve(positive, p, bins)
        axes.plot(predicted, observed, **styles[method].points(4.5) | styles[method].line(width))
        reach = max(reach, predicted.max(), observed.max())
    axes.plot([0, 1], [0, 1], **_ALL.line(0.7), zorder=1)
    axes.set(xlim=(-0.04 * reach, 1.05 * reach), ylim=(-0.04 * reach, 1.05 * reach))
    return drawing


def cost_by_threshold(
    where: str, runs: Mapping[str, tuple[Run, Scored]], prices: tuple[float, float], styles: Styles
) -> Drawing:
    """Draw the cost against the threshold, and against the share of rows that it flags."""
    legend = {method: styles[method] for method in runs} | {"without a model": _ALL}
    drawing = Drawing(f"{where}: cost against threshold", [_HEIGHT] * 2, legend)
    by_score = drawing.axes(0, "Threshold on the score", "Cost for each row", _INDENT)
    by_share = drawing.axes(
        1, "Share of the rows flagged (log scale)", "Cost for each row", _INDENT
    )
    by_share.set_xscale("log")
    by_share.minorticks_off()
    share = np.mean(next(iter(runs.values()))[1].y_true == 1)
    trivial = min(prices[0] * share, prices[1] * (1 - share))
    top = 1.15 * max(trivial, *(run.metrics["test/expected_cost"] for run, _ in runs.values()))
    for method, width in line_widths(runs).items():
        (run, scored), style = runs[method], styles[method]
        thresholds, costs = cost_curve(scored.y_true == 1, scored.score, *prices)
        flagged = 1 - np.sort(scored.score).searchsorted(thresholds, "right") / len(scored.score)
        # The axes span just the thresholds at which a curve is in sight.
        visible = np.flatnonzero(costs <= top)
        shown = slice(max(visible[0] - 1, 0), visible[-1] + 2)
        by_score.plot(thresholds[shown], costs[shown], ds="steps-post", **style.line(width))
        by_share.plot(np.where(flagged, flagged, np.nan)[shown], costs[shown], **style.line(width))
        cost = run.metrics["test/expected_cost"]
        by_score.plot(run.metrics["param/threshold"], cost, **style.points())
        by_share.plot(np.mean(scored.y_pred == 1) or np.nan, cost, **style.points())
    for axes in (by_score, by_share):
        axes.axhline(trivial, **_ALL.line(0.8))
        axes.set_ylim(0, top)
    by_share.xaxis.set_major_formatter(_percent)
    return drawing


def by_budget(where: str, outcomes: Outcomes, budget: float, styles: Styles) -> Drawing:
    """Draw the precision and the recall among the highest scores, as means over the seeds."""
    legend = {method: styles[method] for method in outcomes}
    drawing = Drawing(f"{where}: precision and recall against budget", [_HEIGHT] * 2, legend)
    budgets = np.union1d(np.linspace(0, min(4 * budget, 1), _POINTS + 1)[1:], budget)
    marked: dict = {"markevery": [int(budgets.searchsorted(budget))]}
    means = {
        method: np.mean([budget_curve(*each, budgets) for each in seeds], axis=0)
        for method, seeds in outcomes.items()
    }
    for index, name in enumerate(("Precision", "Recall")):
        axes = drawing.axes(index, "Share of the rows acted on", name)
        for method, width in line_widths(outcomes).items():
            look = styles[method].points() | styles[method].line(width) | marked
            axes.plot(budgets, means[method][index], **look)
        axes.axvline(budget, color=GREY, lw=0.7, ls=DASHES)
        axes.set(xlim=(0, budgets[-1]), ylim=(-0.04, 1.04))
        axes.xaxis.set_major_formatter(_percent)
    return drawing


def decision_curves(
    where: str, outcomes: Outcomes, break_even: float | None, styles: Styles
) -> Drawing:
    """Draw the net benefit as a mean over seeds, and the probability that the prices set."""
    legend = {m: styles[m] for m in outcomes} | {"act on all": _ALL, "act on none": _NONE}
    drawing = Drawing(f"{where}: decision curves", [_HEIGHT], legend)
    axes = drawing.axes(0, "Threshold probability", "Net benefit", _INDENT)
    first = next(iter(outcomes.values()))
    share = float(np.mean([positive.mean() for positive, _ in first]))
    thresholds = np.linspace(0, min(max(5 * share, 3 * (break_even or 0.1)), 0.95), _POINTS)
    axes.axhline(0, **_NONE.line(1))
    axes.plot(thresholds, share - (1 - share) * thresholds / (1 - thresholds), **_ALL.line(1))
    for index, (method, width) in enumerate(line_widths(outcomes).items()):
        benefit = np.mean([net_benefit(*each, thresholds) for each in outcomes[method]], axis=0)
        look = styles[method].points(4.5) | styles[method].line(width)
        axes.plot(thresholds, benefit, markevery=(5 + 3 * index % 30, 30), **look)
    if break_even is not None:
        axes.axvline(break_even, color=GREY, lw=0.7, ls="dotted")
    axes.set(xlim=(0, thresholds[-1]), ylim=(-0.25 * share, 1.08 * share))
    return drawing


def _percent(share: float, _: object) -> str:
    return f"{round(100 * share, 6):g}%"
