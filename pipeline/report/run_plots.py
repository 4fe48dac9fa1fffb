"""The plots of one run, as PNG files."""

import numpy as np

from smolab.metrics import confusion_matrix
from smolab.pipeline.report.fonts import shortened, wrapped
from smolab.pipeline.report.plots.canvas import GREY, Canvas
from smolab.pipeline.report.plots.confusion_plot import confusion_plot
from smolab.pipeline.report.plots.curve_plot import PR, ROC, binary_plot, classes_plot, traces

_MARGIN, _TITLE_LINES = 12, 3


def draw_plots(
    title: str,
    classes: tuple[str, ...],
    positive: int | None,
    y_true: np.ndarray,
    scores: np.ndarray | None,
    y_pred: np.ndarray,
    threshold: float,
) -> dict[str, bytes]:
    """Return `roc.png`, `pr.png` and `confusion.png`; without scores, the last alone.

    `y_true`, `y_pred` and `positive` are indices into `classes`. With a positive class `scores`
    has shape (n,) and rises towards it; with None, shape (n, k). The operating point is that of
    `y_pred`: `threshold` only labels it, and may be NaN for unknown.
    """
    matrix = confusion_matrix(y_true, y_pred, len(classes))
    confusion = _titled(confusion_plot(classes, matrix), title, "Confusion matrix")
    if scores is None:
        return {"confusion.png": confusion}
    if positive is None:
        each = [traces(y_true == c, y_pred == c, scores[:, c]) for c in range(len(classes))]
        roc, pr = (classes_plot(axes, classes, [one[axes] for one in each]) for axes in (ROC, PR))
        subject = "curves, each class against the rest"
    else:
        one = traces(y_true == positive, y_pred == positive, scores)
        roc, pr = (binary_plot(axes, one[axes], threshold) for axes in (ROC, PR))
        subject = f"curve, positive class: {shortened(classes[positive], 14, 220)}"
    return {
        "roc.png": _titled(roc, title, f"ROC {subject}"),
        "pr.png": _titled(pr, title, f"Precision-recall {subject}"),
        "confusion.png": confusion,
    }


def _titled(plot: Canvas, title: str, subtitle: str) -> bytes:
    width = plot.pixels.shape[1]
    size, lines = _fitted(title, width - 2 * _MARGIN)
    pitch = size + 5
    head = Canvas.blank(width, _MARGIN + len(lines) * pitch + 26)
    for row, line in enumerate(lines):
        head.text(line, width / 2, _MARGIN + (row + 0.5) * pitch, size, align="centre")
    head.text(subtitle, width / 2, _MARGIN + len(lines) * pitch + 12, 14, GREY, "centre")
    return Canvas(np.vstack([head.pixels, plot.pixels])).png()


def _fitted(title: str, room: int) -> tuple[int, list[str]]:
    """Return a title's size and lines. Its end is cut only when small letters are not enough."""
    if len(lines := wrapped(title, 17, room)) < _TITLE_LINES:
        return 17, lines
    lines = wrapped(title, 13, room - 20)
    if len(lines) > _TITLE_LINES:
        lines[_TITLE_LINES - 1] += " …"
    return 13, lines[:_TITLE_LINES]
