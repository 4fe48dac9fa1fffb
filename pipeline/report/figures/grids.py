"""The figures made of shaded cells: heat maps of C by gamma, and confusion matrices."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Rectangle

from smolab.metrics import confusion_matrix
from smolab.metrics.bootstrap import ModelOutput
from smolab.pipeline.analysis.metrics import merit
from smolab.pipeline.analysis.selection import MethodRuns, Scenario, choose, cv_score, numeric
from smolab.pipeline.core.runs import Run
from smolab.pipeline.report.figures.drawing import (
    BLACK,
    FAINT,
    GREY,
    MARGIN,
    PANEL,
    SMALL,
    WIDTH,
    Drawing,
    Styles,
    fitted,
    text_width,
)
from smolab.pipeline.report.text import FEWER_SEEDS, value_text

MOST_CLASSES = 40
_SHADES = ListedColormap(colormaps["Blues"](np.linspace(0.04, 0.6, 24)))
_HEIGHT, _LINE, _LONGEST_LABEL = 14, 10, 60


@dataclass(frozen=True)
class CellGrid:
    method: str
    kernel: str
    rows: list[str]
    columns: list[str]
    texts: dict[tuple[int, int], str]
    shades: np.ndarray
    """From 0 to 1, or NaN for none."""
    framed: set[tuple[int, int]]


def heat_maps(title: str, scenario: Scenario, metric: str, styles: Styles) -> Drawing | None:
    """Draw a map for each kernel of each method with a C, unless none has two cells."""
    grids = [
        _heat_map(method, own, kernel, metric, len(scenario.seeds))
        for method, own in scenario.methods.items()
        for kernel in dict.fromkeys(r.params.get("kernel") for r in own.runs if "C" in r.params)
    ]
    merits = [value for grid in grids for value in grid.shades.flat]
    if len(merits) == len(grids) or np.isnan(merits).all():
        return None
    low, high = np.nanmin(merits), np.nanmax(merits)
    grids = [replace(grid, shades=(grid.shades - low) / (high - low or 1)) for grid in grids]
    return _draw(title, grids, "gamma", "C", styles)


def confusions(
    where: str, runs: dict[str, tuple[Run, ModelOutput]], styles: Styles
) -> Drawing | None:
    """Draw each method's matrix, unless there are too many classes to read."""
    grids = []
    for method, (run, scored) in runs.items():
        labels = [fitted(label, _LONGEST_LABEL, SMALL) for label in _class_labels(run, scored)]
        if len(labels) > MOST_CLASSES:
            return None
        counts = confusion_matrix(scored.y_true, scored.y_pred, len(labels))
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        texts = {(r, c): f"{n:,}" for (r, c), n in np.ndenumerate(counts) if n or len(labels) < 6}
        grids.append(CellGrid(method, "", labels, labels, texts, shares, framed=set()))
    return _draw(f"{where}: confusion matrices", grids, "True", "Predicted", styles)


def _class_labels(run: Run, scored: ModelOutput) -> list[str]:
    """Return the labels, or indices where the store had to cut the tag that holds the labels."""
    try:
        return list(json.loads(run.tags["classes"]).values())
    except json.JSONDecodeError:
        return [f"class {n}" for n in range(scored.score.shape[1] if scored.score.ndim > 1 else 2)]


def _heat_map(
    method: str, own: MethodRuns, kernel: str | None, metric: str, seeds: int
) -> CellGrid:
    """Return, for each C and gamma, the mean over seeds of the best run's `cv_score`."""
    runs = [run for run in own.runs if "C" in run.params and run.params.get("kernel") == kernel]
    costs = sorted({run.params["C"] for run in runs}, key=float)
    sizes = {run.params["gamma"]: numeric(run, "gamma") for run in runs if "gamma" in run.params}
    gammas = sorted(sizes, key=sizes.__getitem__) or [""]
    place = {r: (gammas.index(r.params.get("gamma", "")), costs.index(r.params["C"])) for r in runs}
    cells: dict[tuple[int, int], dict[int, list[Run]]] = defaultdict(lambda: defaultdict(list))
    for seed, candidates in own.candidates.items():
        for run in filter(place.get, candidates):
            cells[place[run]][seed].append(run)
    merits, texts = np.full((len(gammas), len(costs)), np.nan), {}
    for cell, by_seed in cells.items():
        best = [top for candidates in by_seed.values() if (top := choose(candidates, metric))]
        value = fmean(cv_score(run, metric) for run in best) if best else np.nan
        merits[cell] = merit(metric, value)
        mark = FEWER_SEEDS if len(best) < seeds else ""
        texts[cell] = "n/a" if np.isnan(value) else value_text(value, metric) + mark
    framed = {place[run] for run in own.chosen.values() if run in place}
    return CellGrid(method, kernel or "", gammas, costs, texts, merits, framed)


def _draw(title: str, grids: list[CellGrid], down: str, across: str, styles: Styles) -> Drawing:
    """Give each grid a panel.

    They share one Axes, because an Axes with ticks for each would take several times as long.
    """
    most = max(len(grid.columns) for grid in grids)
    indent = 20 + max(text_width(label, SMALL) for grid in grids for label in grid.rows)
    column_label = max(text_width(label, SMALL) for grid in grids for label in grid.columns)
    least = 4 + max(text_width(text, SMALL) for grid in grids for text in grid.texts.values())
    wanted = max(least, column_label + 4, 11)
    needed = indent + wanted * most + MARGIN
    widest = max(PANEL, indent + max(least, 11) * most + MARGIN)
    panel = next((WIDTH / n for n in (4, 3, 2) if needed <= WIDTH / n), widest)
    width = min((panel - indent - MARGIN) / most, 1.5 * wanted)
    is_rotated = column_label > width - 2
    below = 14 + (column_label if is_rotated else 7)

    headings = [_heading(grid, panel - 20) for grid in grids]
    above = 9 + _LINE * max(map(len, headings))
    heights = [above + _HEIGHT * len(grid.rows) + below + 7 for grid in grids]
    drawing = Drawing(title, heights, width=panel)
    axes = drawing.blank_axes()
    grey: dict = {"size": SMALL, "color": GREY, "ha": "center"}
    for grid, heading, (left, top, *_) in zip(grids, headings, drawing.panels, strict=True):
        axes.plot(left + 9, top + 10, **styles[grid.method].points())
        for index, line in enumerate(heading):
            axes.text(left + 16, top + 13 + _LINE * index, line)
        xs = left + indent + width * np.arange(len(grid.columns) + 1)
        ys = top + above + _HEIGHT * np.arange(len(grid.rows) + 1)
        _cells(axes, grid, xs, ys, is_rotated)
        if any(grid.rows):
            axes.text(left + 9, max(ys.mean(), ys[0] + 14), down, rotation=90, va="center", **grey)
        axes.text(xs.mean(), ys[-1] + below, across, **grey)
    return drawing


def _heading(grid: CellGrid, room: float) -> list[str]:
    """Return the method and the kernel as lines, which break before a space or a plus."""
    lines = [""]
    for part in re.split(r"(?=[ +])", f"{grid.method} {grid.kernel}".rstrip()):
        if lines[-1] and text_width(lines[-1] + part) > room:
            lines.append("")
        lines[-1] += part
    return [fitted(line.strip(), room) for line in lines]


def _cells(axes: Axes, grid: CellGrid, xs: np.ndarray, ys: np.ndarray, is_rotated: bool) -> None:
    """Draw a grid's cells between these edges, with their labels."""
    width, centres = xs[1] - xs[0], (xs[:-1] + xs[1:]) / 2
    shades = _SHADES.with_extremes(bad=FAINT)
    axes.pcolormesh(xs, ys, grid.shades, cmap=shades, vmin=0, vmax=1, ec="white", lw=0.6)
    for (row, column), text in grid.texts.items():
        axes.text(centres[column], ys[row] + 9.7, text, size=SMALL, ha="center")
    for row, column in sorted(grid.framed):
        frame = Rectangle((xs[column], ys[row]), width, _HEIGHT, fill=False, ec=BLACK, lw=1.2)
        axes.add_artist(frame)
    for y, label in zip(ys, grid.rows, strict=False):
        axes.text(xs[0] - 3, y + 9.7, label, size=SMALL, color=GREY, ha="right")
    placed: dict = {"size": SMALL, "color": GREY, "ha": "center", "va": "top"}
    for x, label in zip(centres, grid.columns, strict=True):
        axes.text(x, ys[-1] + 3, label, rotation=90 if is_rotated else 0, **placed)
