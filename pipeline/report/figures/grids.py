"""The figures made of shaded cells: heat maps of C by gamma, and confusion matrices."""

import json
import math
from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from smolab.metrics import confusion_matrix
from smolab.metrics.bootstrap import Scored
from smolab.pipeline.analysis.metrics import merit, number
from smolab.pipeline.analysis.selection import MethodRuns, Scenario, choose, cv_score, numeric
from smolab.pipeline.core.runs import Run
from smolab.pipeline.report.figures import style
from smolab.pipeline.report.figures.style import GREY, MARGIN, WIDTH, Styles, fitted, text_width

MOST_CLASSES = 40
_SHADES = ListedColormap(colormaps["Blues"](np.linspace(0.04, 0.6, 24)))
_HEIGHT, _GAP, _LONGEST_LABEL = 12, 12, 60


@dataclass(frozen=True)
class Grid:
    method: str
    kernel: str
    rows: list[str]
    columns: list[str]
    texts: dict[tuple[int, int], str]
    shades: np.ndarray
    """From 0 to 1, or NaN for none."""
    framed: set[tuple[int, int]]


def heat_maps(title: str, scenario: Scenario, metric: str, styles: Styles) -> Figure | None:
    """Draw a map for each kernel of each method with a C, unless none has two cells."""
    grids = [
        _heat_map(method, own, kernel, metric)
        for method, own in scenario.methods.items()
        for kernel in dict.fromkeys(r.params.get("kernel") for r in own.runs if "C" in r.params)
    ]
    merits = [value for grid in grids for value in grid.shades.flat]
    if len(merits) == len(grids) or np.isnan(merits).all():
        return None
    low, high = np.nanmin(merits), np.nanmax(merits)
    grids = [replace(grid, shades=(grid.shades - low) / (high - low or 1)) for grid in grids]
    return _draw(title, grids, "gamma", "C", styles)


def confusions(where: str, runs: dict[str, tuple[Run, Scored]], styles: Styles) -> Figure | None:
    """Draw each method's matrix, unless there are too many classes to read."""
    grids = []
    for method, (run, scored) in runs.items():
        labels = [fitted(label, _LONGEST_LABEL, 6.5) for label in _class_labels(run, scored)]
        if len(labels) > MOST_CLASSES:
            return None
        counts = confusion_matrix(scored.y_true, scored.y_pred, len(labels))
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        texts = {(r, c): f"{n:,}" for (r, c), n in np.ndenumerate(counts) if n or len(labels) < 6}
        grids.append(Grid(method, "", labels, labels, texts, shares, framed=set()))
    return _draw(f"{where}: confusion matrices", grids, "True", "Predicted", styles)


def _class_labels(run: Run, scored: Scored) -> list[str]:
    """Return the labels, or indices where the store had to cut the tag that holds the labels."""
    try:
        return list(json.loads(run.tags["classes"]).values())
    except json.JSONDecodeError:
        return [f"class {n}" for n in range(scored.score.shape[1] if scored.score.ndim > 1 else 2)]


def _heat_map(method: str, own: MethodRuns, kernel: str | None, metric: str) -> Grid:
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
        texts[cell] = "n/a" if np.isnan(value) else number(value)
    framed = {place[run] for run in own.chosen.values() if run in place}
    return Grid(method, kernel or "", gammas, costs, texts, merits, framed)


def _draw(title: str, grids: list[Grid], down: str, across: str, styles: Styles) -> Figure:
    """Lay grids side by side, on as many lines as it takes.

    They share one Axes, because an Axes with ticks for each would take several times as long.
    """
    room, most = WIDTH - 2 * MARGIN + _GAP, max(len(grid.columns) for grid in grids)
    indent = 14 + max(text_width(label, 6.5) for grid in grids for label in grid.rows)
    column_label = max(text_width(label, 6) for grid in grids for label in grid.columns)
    widest = max(text_width(text, 6) for grid in grids for text in grid.texts.values())
    wanted = max(44 / most + 4, column_label + 3.5, widest + 3.5)
    heading = max(text_width(f"{grid.method}  {grid.kernel}") for grid in grids) + 10
    abreast = max(1, int(room // (max(indent + wanted * most, min(heading, 238)) + _GAP)))
    if len(grids) > abreast:  # Nine go in three rows of three, and not four, four and one.
        abreast = math.ceil(len(grids) / math.ceil(len(grids) / abreast))
    pitch = room / abreast
    width = min((pitch - _GAP - indent) / most, 1.5 * wanted)
    is_upright = column_label > width - 1
    below = 13 + (column_label if is_upright else 5)

    lines = [grids[start : start + abreast] for start in range(0, len(grids), abreast)]
    heights = [22 + below + _HEIGHT * max(len(grid.rows) for grid in line) for line in lines]
    tops = 32 + np.cumsum([0, *heights])
    figure = style.new_figure(title, tops[-1] - 8)
    axes = style.blank_axes(figure)
    grey: dict = {"size": 6.5, "color": GREY, "ha": "center"}
    for index, grid in enumerate(grids):
        left, top = MARGIN + pitch * (index % abreast), tops[index // abreast]
        axes.plot(left + 3, top, **styles[grid.method].points())
        axes.text(left + 10, top + 2.7, fitted(f"{grid.method}  {grid.kernel}", pitch - _GAP - 10))
        xs = left + indent + width * np.arange(len(grid.columns) + 1)
        ys = top + 8 + _HEIGHT * np.arange(len(grid.rows) + 1)
        _cells(axes, grid, xs, ys, 6 * min(1, (width - 1.5) / widest), is_upright)
        if any(grid.rows):
            axes.text(left + 3, max(ys.mean(), ys[0] + 12), down, rotation=90, va="center", **grey)
        axes.text(xs.mean(), ys[-1] + below, across, **grey)
    return figure


def _cells(
    axes: Axes, grid: Grid, xs: np.ndarray, ys: np.ndarray, size: float, is_upright: bool
) -> None:
    """Draw a grid's cells between these edges, with their labels. `size` is that of their text."""
    width, centres = xs[1] - xs[0], (xs[:-1] + xs[1:]) / 2
    shades = _SHADES.with_extremes(bad=style.FAINT)
    axes.pcolormesh(xs, ys, grid.shades, cmap=shades, vmin=0, vmax=1, ec="white", lw=0.6)
    if size >= 3:
        for (row, column), text in grid.texts.items():
            axes.text(centres[column], ys[row] + 6 + 0.36 * size, text, size=size, ha="center")
    for row, column in sorted(grid.framed):
        frame = Rectangle((xs[column], ys[row]), width, _HEIGHT, fill=False, ec=style.BLACK, lw=1.2)
        axes.add_artist(frame)
    for y, label in zip(ys, grid.rows, strict=False):
        axes.text(xs[0] - 3, y + 8.3, label, size=6.5, color=GREY, ha="right")
    placed: dict = {"size": 6, "color": GREY, "ha": "center", "va": "top"}
    for column in range(0, len(grid.columns), math.ceil(6 / width)):
        label, angle = grid.columns[column], 90 if is_upright else 0
        axes.text(centres[column], ys[-1] + 3, label, rotation=angle, **placed)
