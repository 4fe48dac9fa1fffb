"""The figures with a line for each method: ROC and precision-recall, and results by npRatio."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from matplotlib.ticker import LogLocator

from smolab.metrics import pr_curve, roc_curve
from smolab.metrics.bootstrap import Scored
from smolab.pipeline.analysis.selection import Scenario, full_params, numeric
from smolab.pipeline.core.runs import Run
from smolab.pipeline.report.figures.drawing import SMALL, Drawing
from smolab.pipeline.report.style import DASHES, GREY, SILVER, Styles, line_widths

Line = tuple[np.ndarray, np.ndarray]
Series = dict[str, list[tuple[str, Run]]]
_GRID = np.linspace(0, 1, 1001)


@dataclass(frozen=True)
class Curves:
    """One run's curves. With more than two classes, the means over each class against the rest."""

    run: Run
    roc: Line
    pr: Line
    chance: float
    """The precision of a random ranking."""


def curves_of(run: Run, scored: Scored) -> Curves | None:
    """Return a run's curves, or None where the test rows are all of one class."""
    y, labels = scored.y_true, np.unique(scored.y_true)
    if len(labels) < 2:
        return None
    if scored.score.ndim == 1:
        roc, pr = roc_curve(y == 1, scored.score), pr_curve(y == 1, scored.score)
        return Curves(run, roc[:2], _steps(*pr[:2]), float(np.mean(y == 1)))
    rocs = [roc_curve(y == c, scored.score[:, c]) for c in labels]
    prs = [pr_curve(y == c, scored.score[:, c]) for c in labels]
    tpr = np.mean([np.interp(_GRID, roc.fpr, roc.tpr) for roc in rocs], axis=0)
    precision = np.mean([pr.precision[pr.recall.searchsorted(_GRID[1:])] for pr in prs], axis=0)
    mean_roc = np.append(0, _GRID), np.append(0, tpr)
    return Curves(run, mean_roc, _steps(_GRID[1:], precision), 1 / len(labels))


def roc_and_pr(where: str, curves: dict[str, Curves], styles: Styles) -> Drawing:
    """Draw the curves, with a marker at each run's operating point as it was logged."""
    legend, first = {method: styles[method] for method in curves}, next(iter(curves.values()))
    drawing = Drawing(f"{where}: ROC and precision-recall curves", [200, 200], legend)
    roc, pr = (
        drawing.axes(0, "False positive rate", "Recall"),
        drawing.axes(1, "Recall", "Precision"),
    )
    for axes, chance in ((roc, [0, 1]), (pr, [first.chance] * 2)):
        axes.set(xlim=(-0.04, 1.04), ylim=(-0.04, 1.04))
        axes.plot([0, 1], chance, color=SILVER, lw=0.7, ls=DASHES)
    if bound := first.run.params.get("max_fpr"):
        roc.axvline(float(bound), color=GREY, lw=0.7, ls=DASHES)
        roc.text(float(bound) + 0.015, 0, "bound", size=SMALL, color=GREY, va="center")
    for method, width in line_widths(curves).items():
        own, logged = styles[method], curves[method].run.metrics
        roc.plot(*curves[method].roc, **own.line(width))
        pr.plot(*curves[method].pr, **own.line(width))
        roc.plot(logged["test/fpr"], logged["test/recall"], **own.points())
        pr.plot(logged["test/recall"], logged["test/precision"], **own.points())
    return drawing


def ratio_series(scenario: Scenario, seed: int) -> Series:
    """Return, for each method with costs, the runs that differ from its chosen one in npRatio only.

    Each comes with its own method, and they are sorted by their ratio.
    """

    def rest(run: Run) -> frozenset:
        params = full_params(run).items()
        return frozenset(item for item in params if item[0] not in ("npRatio", "method", "seed"))

    alike, series = defaultdict(list), {}
    for method, own in scenario.methods.items():
        for run in own.candidates.get(seed, ()):
            if run.converged:
                alike[rest(run)].append((method, run))
    for method, own in scenario.methods.items():
        chosen = own.chosen.get(seed)
        if chosen and chosen.params.get("npRatio", "1") != "1" and len(alike[rest(chosen)]) > 1:
            series[method] = sorted(alike[rest(chosen)], key=lambda p: numeric(p[1], "npRatio"))
    return series


def against_ratio(where: str, series: Series, styles: Styles) -> Drawing:
    """Draw precision, recall and FPR against npRatio."""
    every = [pair for pairs in series.values() for pair in pairs]
    legend = {method: styles[method] for method, _ in every}
    drawing = Drawing(f"{where}: test results against npRatio", [130] * 3, legend, width=160)
    ratios = {run: numeric(run, "npRatio") for _, run in every}
    low, high = min(ratios.values()), max(ratios.values())
    steps = (1, 2, 5) if high <= 50 * low else (1,)
    titles = {"precision": "Precision", "recall": "Recall", "fpr": "False positive rate"}
    for index, (metric, title) in enumerate(titles.items()):
        axes = drawing.axes(index, "npRatio (log scale)", title)
        axes.set(xscale="log", xmargin=0.07)
        axes.xaxis.set(major_locator=LogLocator(subs=steps, numticks=5), major_formatter="{x:g}")
        axes.minorticks_off()
        if high < 5 * low:  # It may span no two round numbers.
            axes.set_xticks([low, high], [f"{low:.4g}", f"{high:.4g}"])
        axes.update_datalim([(low, 0), (high, 0.01 if metric == "fpr" else 1)])
        for method, pairs in series.items():
            points = [(ratios[run], run.metrics[f"test/{metric}"]) for _, run in pairs]
            axes.plot(*np.transpose(points), **styles[method].line(1.1))
            for (own, _), point in zip(pairs, points, strict=True):
                axes.plot(*point, **styles[own].points())
    return drawing


def _steps(recall: np.ndarray, precision: np.ndarray) -> Line:
    """Hold each precision over the recall that it gains, as the average precision does."""
    gains = np.diff(recall, prepend=0) > 0
    return np.append(0, recall[gains]).repeat(2)[1:-1], precision[gains].repeat(2)
