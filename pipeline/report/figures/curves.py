"""The methods' ROC and precision-recall curves, overlaid."""

from dataclasses import dataclass

import numpy as np

from smolab.metrics import pr_curve, roc_curve
from smolab.metrics.bootstrap import Scored
from smolab.pipeline.report.choice import Run
from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.figures.panel import Axis, Panel
from smolab.pipeline.report.figures.sheet import GREY, SILVER, Sheet

Line = tuple[np.ndarray, np.ndarray]
_GRID = np.linspace(0, 1, 1001)


@dataclass(frozen=True)
class Curves:
    """Of one run. With more than two classes, the means over each class against the rest."""

    run: Run
    roc: Line
    pr: Line
    chance: float
    """The precision of a random ranking."""


def curves_of(run: Run, scored: Scored) -> Curves | None:
    """None where the test rows are all of one class."""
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


def overlay(title: str, curves: dict[str, Curves], inks: dict[str, Ink]) -> Sheet:
    """Each marker is a run's operating point, as it was logged."""
    sheet, first = Sheet(title), next(iter(curves.values()))
    roc = _panel(sheet, 42, "False positive rate", "True positive rate (recall)")
    pr = _panel(sheet, 292, "Recall", "Precision")
    sheet.line(roc.at([0, 1], [0, 1]), SILVER, 0.7, dashed=True)
    sheet.line(pr.at([0, 1], first.chance), SILVER, 0.7, dashed=True)
    if bound := first.run.params.get("max_fpr"):
        roc.rule(sheet, float(bound))
        x, y = roc.at(float(bound), 0)
        sheet.text("bound", x + 3, y, 7, colour=GREY)
    # Methods that only move the threshold share a curve. Thinner lines on top leave all in sight.
    for width, (method, each) in zip(
        np.linspace(1.5, 0.8, len(curves)), curves.items(), strict=True
    ):
        for panel, line in ((roc, each.roc), (pr, each.pr)):
            sheet.line(panel.at(*_thinned(*line)), inks[method].colour, width, inks[method].dashed)
    for method, each in curves.items():
        fpr, recall, precision = (
            each.run.metrics[f"test/{m}"] for m in ("fpr", "recall", "precision")
        )
        sheet.mark(roc.at(fpr, recall), inks[method], 6.5)
        sheet.mark(pr.at(recall, precision), inks[method], 6.5)
    sheet.legend({method: inks[method] for method in curves}, sheet.bottom + 13)
    return sheet


def _panel(sheet: Sheet, left: float, x: str, y: str) -> Panel:
    return Panel(left, 26, 204, 170, Axis.covering([0, 1], x, 6), Axis.covering([0, 1], y, 6)).draw(
        sheet
    )


def _steps(recall: np.ndarray, precision: np.ndarray) -> Line:
    """Each precision holds over the recall that it gains, as in the average precision."""
    gains = np.diff(recall, prepend=0) > 0
    return np.append(0, recall[gains]).repeat(2)[1:-1], precision[gains].repeat(2)


def _thinned(x: np.ndarray, y: np.ndarray) -> Line:
    """Without the points that no eye could tell from the one before, or that lie on a straight."""
    keep = np.append(True, (np.diff((np.array([x, y]) * 500).round()) != 0).any(axis=0))
    x, y = x[keep], y[keep]
    is_corner = np.ones(len(x), bool)
    is_corner[1:-1] = (x[2:] != x[:-2]) & (y[2:] != y[:-2])
    return x[is_corner], y[is_corner]
