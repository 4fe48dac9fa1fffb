"""ROC and precision-recall plots."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.curves import Ranking
from smolab.metrics.evaluation import count_metrics
from smolab.pipeline.report.fonts import shortened
from smolab.pipeline.report.plots.canvas import BLACK, COLOURS, FAINT, GREY, ROSE, SILVER, Canvas

WIDTH = 520
_LEFT, _TOP, _ACROSS, _DOWN = 64, 8, 430, 330
_LEGEND_LEFT, _LEGEND_TOP, _LEGEND_ROW, _LEGEND_COLUMN = 32, _TOP + _DOWN + 66, 20, 240
_CLASS_COLOURS = (*COLOURS, BLACK)


@dataclass(frozen=True)
class Trace:
    """One class against the rest, in one plot. Points are (x, y) in the unit square."""

    line: np.ndarray
    area: float
    chance: tuple[float, float]
    """The height of a random ranking's line at x = 0 and at x = 1."""
    point: tuple[float, float]


@dataclass(frozen=True)
class Axes:
    x: str
    y: str
    area: str
    point: str


ROC = Axes("False positive rate", "True positive rate (recall)", "AUC", "FPR {}, recall {}")
PR = Axes("Recall", "Precision", "Average precision", "recall {}, precision {}")


def traces(positive: np.ndarray, predicted: np.ndarray, scores: np.ndarray) -> dict[Axes, Trace]:
    """Return each plot's trace, from two bool arrays and the scores, all of shape (n,)."""
    ranking = Ranking.of(positive, scores)
    values = count_metrics(positive, predicted) | ranking.areas()
    positives, negatives = len(ranking.positives), len(ranking.negatives)
    share = positives / len(scores)
    # Recall moves only at a positive's score, and the eye sees no more than a step for each pixel.
    picked = np.linspace(0, positives - 1, min(positives, _ACROSS)).round().astype(int)
    steps = np.unique(ranking.positives[picked])[::-1]
    before, after = ranking.above(steps), ranking.above(steps, inclusive=True)
    tp, fp = (np.column_stack(pair).ravel() for pair in zip(before, after, strict=True))
    precision = np.repeat(tp[1::2] / (tp + fp)[1::2], 2)
    recall, fpr = tp / (positives or math.nan), fp / (negatives or math.nan)
    roc = np.vstack([(0, 0), np.column_stack([fpr, recall]), (1, 1)])
    pr = np.vstack([np.column_stack([recall, precision]), (1, share)])
    at_roc, at_pr = (values["fpr"], values["recall"]), (values["recall"], values["precision"])
    return {
        ROC: Trace(roc, values["roc_auc"], (0, 1), at_roc),
        PR: Trace(pr, values["average_precision"], (share, share), at_pr),
    }


def binary_plot(axes: Axes, trace: Trace, threshold: float) -> Canvas:
    canvas = _frame(axes, legend_rows=2).copy()
    _chance(canvas, trace.chance, "Chance", slot=1)
    _curves(canvas, [trace], 2.5, COLOURS[0])
    _point(canvas, trace, 6, ROSE)
    _key(canvas, 0, f"{axes.area} {_number(trace.area)}", COLOURS[0])
    name = "Operating point" if math.isnan(threshold) else f"Threshold {threshold + 0.0:.4g}"
    _key(canvas, 2, f"{name}: {axes.point.format(*map(_number, trace.point))}", ROSE, "dot")
    return canvas


def classes_plot(axes: Axes, classes: tuple[str, ...], traces: list[Trace]) -> Canvas:
    """Draw each class in a colour. Where colours run out, those that do best are all grey."""
    areas = np.array([trace.area for trace in traces])
    order = np.argsort(areas, kind="stable")
    count = len(traces) if len(traces) <= len(_CLASS_COLOURS) else len(COLOURS)
    named, others = sorted(order[:count]), order[count:]
    canvas = _frame(axes, legend_rows=2 + math.ceil((count + bool(len(others))) / 2)).copy()
    heading = f"{axes.area} by class (mean {_number(_mean(areas))})"
    canvas.text(heading, _LEGEND_LEFT, _LEGEND_TOP + _LEGEND_ROW, 14)
    start, end = np.mean([trace.chance for trace in traces], axis=0)
    _chance(canvas, (start, end), "Chance" if axes is ROC else "Chance (mean)", slot=0)
    _key(canvas, 1, "Operating points", GREY, "dot")
    if len(others):
        _curves(canvas, [traces[i] for i in others], 1, SILVER)
        mean = _number(_mean(areas[others]))
        _key(canvas, 4 + count, f"{len(others)} others: {mean}", SILVER)
    for slot, (i, colour) in enumerate(zip(named, _CLASS_COLOURS, strict=False), start=4):
        _curves(canvas, [traces[i]], 2, colour)
        _key(canvas, slot, f"{shortened(classes[i], 14, 125)}: {_number(areas[i])}", colour)
    for i, colour in zip(named, _CLASS_COLOURS, strict=False):
        _point(canvas, traces[i], 5, colour)
    return canvas


@cache
def _frame(axes: Axes, legend_rows: int) -> Canvas:
    canvas = Canvas.blank(WIDTH, _LEGEND_TOP + legend_rows * _LEGEND_ROW)
    for tick in np.linspace(0, 1, 6):
        x, y = _place((tick, tick)).round().astype(int)
        canvas.box(x, _TOP, 1, _DOWN, FAINT)
        canvas.box(_LEFT, y, _ACROSS, 1, FAINT)
        canvas.text(f"{tick:.1f}", x, _TOP + _DOWN + 16, 13, GREY, "centre")
        canvas.text(f"{tick:.1f}", _LEFT - 10, y, 13, GREY, "right")
    canvas.box(_LEFT, _TOP, 1, _DOWN, SILVER)
    canvas.box(_LEFT, _TOP + _DOWN, _ACROSS + 1, 1, SILVER)
    canvas.text(axes.x, _LEFT + _ACROSS / 2, _TOP + _DOWN + 38, 15, align="centre")
    canvas.text(axes.y, 18, _TOP + _DOWN / 2, 15, align="centre", upright=True)
    return canvas


def _place(points: ArrayLike) -> np.ndarray:
    return np.multiply(points, (_ACROSS, -_DOWN)) + np.array([_LEFT, _TOP + _DOWN])


def _curves(canvas: Canvas, traces: list[Trace], width: float, colour: int) -> None:
    defined = [trace for trace in traces if not math.isnan(trace.area)]
    canvas.lines([_place(trace.line) for trace in defined], width, colour)


def _point(canvas: Canvas, trace: Trace, radius: int, colour: int) -> None:
    x, y = _place(trace.point)
    if not math.isnan(x + y):
        canvas.dot(x, y, radius, colour)


def _chance(canvas: Canvas, heights: tuple[float, float], name: str, slot: int) -> None:
    line = _place([(0, heights[0]), (1, heights[1])])
    canvas.lines([line], 1.2, GREY, dashed=True)
    _key(canvas, slot, name, GREY, "dashes")


def _key(
    canvas: Canvas,
    slot: int,
    text: str,
    colour: int,
    mark: Literal["line", "dot", "dashes"] = "line",
) -> None:
    """Draw an entry of the legend, whose slots run across two columns and then down."""
    row, column = divmod(slot, 2)
    x, y = _LEGEND_LEFT + column * _LEGEND_COLUMN, _LEGEND_TOP + row * _LEGEND_ROW
    if mark == "dot":
        canvas.dot(x + 11, y, 5, colour)
    elif mark == "dashes":
        for start in (0, 8, 16):
            canvas.box(x + start, y, 5, 1, colour)
    else:
        canvas.box(x, y - 1, 22, 3, colour)
    canvas.text(text, x + 30, y, 14)


def _mean(areas: np.ndarray) -> float:
    return math.nan if np.isnan(areas).all() else float(np.nanmean(areas))


def _number(value: float) -> str:
    return "undefined" if math.isnan(value) else f"{value:.3f}"
