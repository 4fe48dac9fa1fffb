"""The figures made of shaded cells: heat maps of C by gamma, and confusion matrices."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex

from smolab.metrics import confusion_matrix
from smolab.metrics.bootstrap import Scored
from smolab.pipeline.report.choice import Case, Entry, Run, choose, merit
from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.figures.sheet import (
    BLACK,
    CENTRE,
    FAINT,
    GREY,
    MARGIN,
    RIGHT,
    WIDTH,
    Sheet,
    text_width,
)
from smolab.pipeline.report.tuning import size
from smolab.pipeline.report.words import number

MOST_CLASSES = 40
_SHADES = [to_hex(colour) for colour in colormaps["Blues"](np.linspace(0.04, 0.6, 24))]
_HEIGHT, _GAP, _ROOM = 12, 12, 60


@dataclass(frozen=True)
class Grid:
    method: str
    detail: str
    rows: list[str]
    columns: list[str]
    texts: list[list[str]]
    shades: np.ndarray
    """From 0 to 1, or NaN for none."""
    framed: set[tuple[int, int]] = field(default_factory=set)


def heat_maps(title: str, case: Case, metric: str, inks: dict[str, Ink]) -> Sheet | None:
    """A map for each method and kernel, all on one scale. None if no map has two cells."""
    grids = [grid for entry in case.entries.values() for grid in _maps(entry, metric)]
    merits = np.concatenate([grid.shades.ravel() for grid in grids])
    if all(grid.shades.size == 1 for grid in grids) or np.isnan(merits).all():
        return None
    low, high = np.nanmin(merits), np.nanmax(merits)
    for grid in grids:
        grid.shades[:] = (grid.shades - low) / (high - low or 1)
    return _laid_out(title, grids, "gamma", "C", inks)


def confusions(
    title: str, runs: dict[str, tuple[Run, Scored]], inks: dict[str, Ink]
) -> Sheet | None:
    """Shaded by the share of the true class. None if there are too many classes to read."""
    grids = []
    for method, (run, scored) in runs.items():
        labels = _classes(run, scored)
        if len(labels) > MOST_CLASSES:
            return None
        counts = confusion_matrix(scored.y_true, scored.y_pred, len(labels))
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        texts = [[f"{n:,}" if n or len(labels) < 6 else "" for n in row] for row in counts]
        grids.append(Grid(method, "", labels, labels, texts, shares))
    return _laid_out(title, grids, "True", "Predicted", inks)


def _classes(run: Run, scored: Scored) -> list[str]:
    """Their labels, or their indices where the store had to cut the tag that holds the labels."""
    try:
        return list(json.loads(run.tags["classes"]).values())
    except json.JSONDecodeError:
        return [f"class {n}" for n in range(scored.score.shape[1] if scored.score.ndim > 1 else 2)]


def _maps(entry: Entry, metric: str) -> Iterator[Grid]:
    """A cell is the mean over seeds of the best run there, by the value that runs compete on."""
    for kernel in dict.fromkeys(run.params["kernel"] for run in entry.runs):
        runs = [run for run in entry.runs if run.params["kernel"] == kernel]
        costs = sorted({run.params["C"] for run in runs}, key=float)
        sizes = {run.params["gamma"]: size(run, "gamma") for run in runs if "gamma" in run.params}
        gammas = sorted(sizes, key=sizes.__getitem__) or [""]
        cells: dict[tuple[int, int], dict[int, list[Run]]] = defaultdict(lambda: defaultdict(list))
        framed = set()
        for seed, rivals in entry.rivals.items():
            for run in (run for run in rivals if run.params["kernel"] == kernel):
                cell = gammas.index(run.params.get("gamma", "")), costs.index(run.params["C"])
                cells[cell][seed].append(run)
                if run is entry.chosen.get(seed):
                    framed.add(cell)
        merits = np.full((len(gammas), len(costs)), np.nan)
        texts = [[""] * len(costs) for _ in gammas]
        for (row, column), seeds in cells.items():
            best = [each for rivals in seeds.values() if (each := choose(rivals, metric))]
            value = fmean(r.metrics[f"{r.chosen_on}/{metric}"] for r in best) if best else np.nan
            merits[row, column] = merit(metric, value)
            texts[row][column] = "n/a" if np.isnan(value) else number(value)
        yield Grid(entry.method, kernel, gammas, costs, texts, merits, framed)


def _laid_out(title: str, grids: list[Grid], down: str, across: str, inks: dict[str, Ink]) -> Sheet:
    """Side by side, on as many lines as it takes."""
    sheet = Sheet(title)
    indent = 14 + min(_ROOM, max(text_width(row, 6.5) for grid in grids for row in grid.rows))
    most = max(len(grid.columns) for grid in grids)
    labels = {text for grid in grids for row in (grid.columns, *grid.texts) for text in row}
    wanted = max(44 / most + 4, min(_ROOM, max(text_width(text, 6) for text in labels)) + 3.5)
    cell = min(wanted, (WIDTH - 2 * MARGIN - indent) / most)
    heading = max(text_width(f"{grid.method}  {grid.detail}") for grid in grids) + 10
    needed = max(indent + cell * most, min(heading, 240))
    abreast = max(1, int((WIDTH - 2 * MARGIN + _GAP) // (needed + _GAP)))
    if len(grids) > abreast:  # Nine go in three rows of three, and not four, four and one.
        abreast = math.ceil(len(grids) / math.ceil(len(grids) / abreast))
    pitch = (WIDTH - 2 * MARGIN + _GAP) / abreast
    cell = min((pitch - _GAP - indent) / most, 1.5 * cell)
    top = 0.0
    for index, grid in enumerate(grids):
        if index % abreast == 0:
            top = sheet.bottom + 14
        left = MARGIN + pitch * (index % abreast)
        sheet.mark((left + 3, top), inks[grid.method])
        sheet.text(f"{grid.method}  {grid.detail}", left + 10, top, room=pitch - _GAP - 10)
        bottom = _cells(sheet, grid, left + indent, top + 8, cell)
        height, width = _HEIGHT * len(grid.rows), cell * len(grid.columns)
        if any(grid.rows):
            middle = top + 8 + max(height, text_width(down, 6.5)) / 2
            sheet.text(down, left + 3, middle, 6.5, CENTRE, GREY, upright=True)
        sheet.text(across, left + indent + width / 2, bottom + 7, 6.5, CENTRE, GREY)
    return sheet


def _cells(sheet: Sheet, grid: Grid, left: float, top: float, width: float) -> float:
    """With their labels. It gives the height at which those end."""
    widest = max(text_width(text, 6) for row in grid.texts for text in row)
    letters = 6 * min(1, (width - 1.5) / (widest or 1))
    for (row, column), shade in np.ndenumerate(grid.shades):
        x, y = left + column * width, top + row * _HEIGHT
        fill = FAINT if np.isnan(shade) else _SHADES[round(shade * (len(_SHADES) - 1))]
        sheet.box(x + 0.3, y + 0.3, width - 0.6, _HEIGHT - 0.6, fill)
        if letters >= 3:
            sheet.text(grid.texts[row][column], x + width / 2, y + _HEIGHT / 2, letters, CENTRE)
    for row, column in sorted(grid.framed):
        sheet.box(left + column * width, top + row * _HEIGHT, width, _HEIGHT, BLACK, rim=1.2)
    for row, label in enumerate(grid.rows):
        sheet.text(label, left - 3, top + (row + 0.5) * _HEIGHT, 6.5, RIGHT, GREY, _ROOM)
    y, longest = top + len(grid.rows) * _HEIGHT + 3, max(text_width(c, 6) for c in grid.columns)
    is_upright = min(longest, _ROOM) > width - 1
    for column in range(0, len(grid.columns), math.ceil(6 / width)):
        label, x = grid.columns[column], left + (column + 0.5) * width
        if is_upright:
            sheet.text(label, x, y, 6, RIGHT, GREY, _ROOM, upright=True)
        else:
            sheet.text(label, x, y + 3, 6, CENTRE, GREY, _ROOM)
    return y + (min(longest, _ROOM) if is_upright else 5)
