"""The confusion matrix as a heat map."""

import math
from functools import lru_cache

import numpy as np

from smolab.pipeline.report.fonts import shortened, width
from smolab.pipeline.report.plots.canvas import BLACK, GREY, INDIGO, SHADES, SILVER, WHITE, Canvas

_TOP, _LABEL_SIZE, _LABEL_ROOM = 8, 13, 110
_SMALLEST_TEXT = 9


def confusion_plot(classes: tuple[str, ...], matrix: np.ndarray) -> Canvas:
    """Draw the matrix, shaded by shares of each row, so that a rare class is as plain as any."""
    frame, left, edges = _frame(classes)
    canvas, side, spans = frame.copy(), edges[-1], np.diff(edges)
    shares = matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1)
    # Rounded up: a cell is white only if it is empty.
    shades = INDIGO - (SHADES - 1) + np.ceil(shares * (SHADES - 1)).astype(np.uint8)
    canvas.box(left, _TOP, side, side, shades.repeat(spans, axis=1).repeat(spans, axis=0))

    cell = side / len(classes)
    size = int(min(24, cell / 2.2, 1.4 * cell / len(str(matrix.max()))))
    if size >= _SMALLEST_TEXT:
        roomy = cell >= 70
        for row, column in np.argwhere((matrix > 0) | roomy).tolist():
            share = shares[row, column]
            x, y = left + (column + 0.5) * cell, _TOP + (row + 0.5) * cell
            ink = WHITE if share > 8 / 15 else BLACK
            canvas.text(str(matrix[row, column]), x, y - 9 * roomy, size, ink, "centre")
            if roomy and matrix[row].any():
                canvas.text(f"{share:.1%}", x, y + 16, 14, ink, "centre")
    return canvas


@lru_cache(maxsize=32)
def _frame(classes: tuple[str, ...]) -> tuple[Canvas, int, np.ndarray]:
    """Return the labelled frame, the grid's left side, and the k + 1 edges of its cells."""
    k = len(classes)
    side = max(k, int(np.clip(24 * k, 360, 720)))
    cell = side / k
    every = math.ceil((_LABEL_SIZE + 2) / cell)
    labels = {i: shortened(classes[i], _LABEL_SIZE, _LABEL_ROOM) for i in range(0, k, every)}
    widest = max(width(label, _LABEL_SIZE) for label in labels.values())
    upright = widest > every * cell - 6
    left, bottom = max(80 + widest // 2, 40 + widest), _TOP + side
    below = bottom + 8 + (widest if upright else 18)

    canvas = Canvas.blank(side + 50 + _LABEL_ROOM, below + 56)
    canvas.box(left - 1, _TOP - 1, side + 2, side + 2, SILVER)
    for i, label in labels.items():
        middle = (i + 0.5) * cell
        canvas.text(label, left - 8, _TOP + middle, _LABEL_SIZE, align="right")
        if upright:
            canvas.text(label, left + middle, bottom + 8, _LABEL_SIZE, align="right", upright=True)
        else:
            canvas.text(label, left + middle, bottom + 16, _LABEL_SIZE, align="centre")
    centre = left + side / 2
    canvas.text("True class", left - widest - 26, _TOP + side / 2, 15, align="centre", upright=True)
    canvas.text("Predicted class", centre, below + 14, 15, align="centre")
    canvas.text("Shaded by share of the true class", centre, below + 38, 13, GREY, "centre")
    return canvas, left, np.linspace(0, side, k + 1).round().astype(int)
