"""The ROC, precision-recall and confusion plots of one run, as PNG files.

They are drawn with Pillow on cached backgrounds, since three matplotlib figures take longer than
most fits. Positions are in pixels from the top left.
"""

import math
import struct
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from isal import isal_zlib as zlib
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from smolab.metrics import confusion_matrix
from smolab.metrics.curves import SortedScores
from smolab.metrics.evaluation import count_metrics
from smolab.pipeline.report.fonts import shortened, text_mask, width, wrapped

# A pixel has four bits: one of seven greys, or of nine colours or, in a matrix, shades of indigo.
# Pillow smooths text by averaging indices, so text and its background must be in one run of shades.
WHITE, FAINT, SILVER, GREY, BLACK, WHITE_ON_INDIGO, ROSE, INDIGO = 0, 1, 2, 4, 6, 7, 14, 15
_COLOURS = range(INDIGO, BLACK, -1)
_GREYS = bytes.fromhex("FFFFFF EEEEEE BBBBBB 909090 666666 333333 000000")
# Paul Tol's muted scheme, which is safe for colour blindness.
_MUTED = bytes.fromhex("AA4499 999933 44AA99 DDCC77 882255 88CCEE 117733 CC6677 332288")
_SHADES = bytes.fromhex("FFFFFF F1F0F7 D6D3E7 BBB5D7 A098C7 857AB8 695DA8 4E3F98 332288")

_WIDTH, _MARGIN, _TITLE_LINES = 520, 12, 3
_LEFT, _TOP, _ACROSS, _DOWN = 64, 8, 430, 330
_LEGEND_LEFT, _LEGEND_TOP, _LEGEND_ROW, _LEGEND_COLUMN = 32, _TOP + _DOWN + 66, 20, 240
_LABEL_SIZE, _LABEL_ROOM, _SMALLEST_TEXT = 13, 110, 9


@dataclass(frozen=True)
class CurveLabels:
    x: str
    y: str
    area: str
    point: str


ROC = CurveLabels("False positive rate", "True positive rate (recall)", "AUC", "FPR {}, recall {}")
PR = CurveLabels("Recall", "Precision", "Average precision", "recall {}, precision {}")


@dataclass(frozen=True)
class ClassCurve:
    """The curve of one class against the rest. Points are (x, y) in the unit square."""

    line: np.ndarray
    area: float
    chance: tuple[float, float]
    """The height of a random ranking's line at x = 0 and at x = 1."""
    operating_point: tuple[float, float]


def draw_plots(
    title: str,
    classes: tuple[str, ...],
    positive: int | None,
    y_true: np.ndarray,
    scores: np.ndarray | None,
    y_pred: np.ndarray,
    threshold: float,
) -> dict[str, bytes]:
    """Return `roc.png`, `pr.png` and `confusion.png`; without scores, only the last.

    `y_true`, `y_pred` and `positive` are indices into `classes`. With a positive class `scores`
    has shape (n,) and rises towards it; with None, shape (n, k). The operating point is that of
    `y_pred`: `threshold` only labels it, and may be NaN for unknown.
    """
    matrix = confusion_matrix(y_true, y_pred, len(classes))
    confusion = _png(_confusion_plot(classes, matrix), title, "Confusion matrix", _SHADES)
    if scores is None:
        return {"confusion.png": confusion}
    if positive is None:
        each = [curves(y_true == c, y_pred == c, scores[:, c]) for c in range(len(classes))]
        roc, pr = (_classes_plot(kind, classes, [one[kind] for one in each]) for kind in (ROC, PR))
        subject = "curves, each class against the rest"
    else:
        one = curves(y_true == positive, y_pred == positive, scores)
        roc, pr = (_binary_plot(kind, one[kind], threshold) for kind in (ROC, PR))
        subject = f"curve, positive class: {shortened(classes[positive], 14, 220)}"
    return {
        "roc.png": _png(roc, title, f"ROC {subject}"),
        "pr.png": _png(pr, title, f"Precision-recall {subject}"),
        "confusion.png": confusion,
    }


def curves(
    positive: np.ndarray, predicted: np.ndarray, scores: np.ndarray
) -> dict[CurveLabels, ClassCurve]:
    """Return a class's two curves, from two bool arrays and the scores, all of shape (n,)."""
    ranking = SortedScores.of(positive, scores)
    values = count_metrics(positive, predicted) | ranking.areas()
    positives, negatives = len(ranking.positives), len(ranking.negatives)
    share = positives / len(scores)
    # Recall changes only at a positive's score, and one step for each pixel is enough.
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
        ROC: ClassCurve(roc, values["roc_auc"], (0, 1), at_roc),
        PR: ClassCurve(pr, values["average_precision"], (share, share), at_pr),
    }


def _binary_plot(labels: CurveLabels, curve: ClassCurve, threshold: float) -> Image.Image:
    image = _binary_axes(labels, curve.chance).copy()
    _lines(image, [curve], 3, INDIGO)
    _dot(image, _pixels(curve.operating_point), 6, ROSE)
    _legend(image, 0, f"{labels.area} {_number(curve.area)}", INDIGO)
    name = "Operating point" if math.isnan(threshold) else f"Threshold {threshold + 0.0:.4g}"
    point = labels.point.format(*map(_number, curve.operating_point))
    _legend(image, 2, f"{name}: {point}", ROSE, "dot")
    return image


def _classes_plot(
    labels: CurveLabels, classes: tuple[str, ...], each: list[ClassCurve]
) -> Image.Image:
    """Draw each class in its own colour. If colours run out, the best classes are all grey."""
    areas, colours = np.array([curve.area for curve in each]), (*_COLOURS, BLACK)
    order = np.argsort(areas, kind="stable")
    count = len(each) if len(each) <= len(colours) else len(_COLOURS)
    named, others = dict(zip(sorted(order[:count]), colours, strict=False)), order[count:]
    image = _axes(labels, legend_rows=2 + math.ceil((count + bool(len(others))) / 2)).copy()
    heading = f"{labels.area} by class (mean {_number(_mean(areas))})"
    _text(image, heading, _LEGEND_LEFT, _LEGEND_TOP + _LEGEND_ROW, 14, align=0)
    chance = np.mean([curve.chance for curve in each], axis=0)
    _chance_line(image, chance, "Chance" if labels is ROC else "Chance (mean)", slot=0)
    _legend(image, 1, "Operating points", GREY, "dot")
    if len(others):
        _lines(image, [each[i] for i in others], 1, SILVER)
        _legend(image, 4 + count, f"{len(others)} others: {_number(_mean(areas[others]))}", SILVER)
    for slot, (i, colour) in enumerate(named.items(), start=4):
        _lines(image, [each[i]], 2, colour)
        _legend(image, slot, f"{shortened(classes[i], 14, 125)}: {_number(areas[i])}", colour)
    for i, colour in named.items():
        _dot(image, _pixels(each[i].operating_point), 5, colour)
    return image


@lru_cache(maxsize=32)
def _binary_axes(labels: CurveLabels, chance: tuple[float, float]) -> Image.Image:
    image = _axes(labels, legend_rows=2).copy()
    _chance_line(image, chance, "Chance", slot=1)
    return image


@cache
def _axes(labels: CurveLabels, legend_rows: int) -> Image.Image:
    image = Image.new("L", (_WIDTH, _LEGEND_TOP + legend_rows * _LEGEND_ROW), WHITE)
    bottom = _TOP + _DOWN
    for tick in np.linspace(0, 1, 6):
        _line(image, [(tick, 0), (tick, 1)], 1, FAINT)
        _line(image, [(0, tick), (1, tick)], 1, FAINT)
        x, y = _pixels((tick, tick))
        _text(image, f"{tick:.1f}", x, bottom + 16, 13, GREY)
        _text(image, f"{tick:.1f}", _LEFT - 10, y, 13, GREY, align=1)
    _line(image, [(0, 1), (0, 0), (1, 0)], 1, SILVER)
    _text(image, labels.x, _LEFT + _ACROSS / 2, bottom + 38, 15)
    _text(image, labels.y, 18, _TOP + _DOWN / 2, 15, upright=True)
    return image


def _chance_line(image: Image.Image, heights: ArrayLike, name: str, slot: int) -> None:
    start, end = _pixels(np.column_stack([(0, 1), heights]))
    draw = ImageDraw.Draw(image)
    for dash in np.linspace(start, end, 100).reshape(-1, 4).tolist():
        draw.line(dash, GREY)
    _legend(image, slot, name, GREY, "dashes")


def _legend(image: Image.Image, slot: int, text: str, colour: int, mark: str = "line") -> None:
    """Draw an entry of the legend, whose slots run across two columns and then down."""
    row, column = divmod(slot, 2)
    x, y = _LEGEND_LEFT + column * _LEGEND_COLUMN, _LEGEND_TOP + row * _LEGEND_ROW
    if mark == "dot":
        _dot(image, (x + 11, y), 5, colour)
    elif mark == "dashes":
        for start in (x, x + 8, x + 16):
            image.paste(colour, (start, y, start + 5, y + 1))
    else:
        image.paste(colour, (x, y - 1, x + 22, y + 2))
    _text(image, text, x + 30, y, 14, align=0)


def _confusion_plot(classes: tuple[str, ...], matrix: np.ndarray) -> Image.Image:
    """Shade each cell by its share of the row, so that a rare class shows as clearly as any."""
    background, left, side = _confusion_axes(classes)
    image, cell = background.copy(), side / len(classes)
    shares = matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1)
    # Rounded up: a cell is white only if it is empty.
    shades = Image.fromarray(WHITE_ON_INDIGO + np.ceil(8 * shares).astype(np.uint8))
    image.paste(shades.resize((side, side), Image.Resampling.NEAREST), (left, _TOP))
    size = int(min(24, cell / 2.2, 1.4 * cell / len(str(matrix.max()))))
    if size >= _SMALLEST_TEXT:
        is_roomy = cell >= 70
        for row, column in np.argwhere((matrix > 0) | is_roomy).tolist():
            x, y = left + (column + 0.5) * cell, _TOP + (row + 0.5) * cell
            colour = WHITE_ON_INDIGO if shares[row, column] > 0.5 else INDIGO
            _text(image, str(matrix[row, column]), x, y - 9 * is_roomy, size, colour)
            if is_roomy and matrix[row].any():
                _text(image, f"{shares[row, column]:.1%}", x, y + 16, 14, colour)
    return image


@lru_cache(maxsize=32)
def _confusion_axes(classes: tuple[str, ...]) -> tuple[Image.Image, int, int]:
    """Return the labelled background, and the left edge and side length of its grid."""
    k = len(classes)
    side = max(k, int(np.clip(24 * k, 360, 720)))
    cell = side / k
    every = math.ceil((_LABEL_SIZE + 2) / cell)
    labels = {i: shortened(classes[i], _LABEL_SIZE, _LABEL_ROOM) for i in range(0, k, every)}
    widest = max(width(label, _LABEL_SIZE) for label in labels.values())
    upright = widest > every * cell - 6
    left, bottom = max(80 + widest // 2, 40 + widest), _TOP + side
    below = bottom + 8 + (widest if upright else 18)

    image = Image.new("L", (side + 50 + _LABEL_ROOM, below + 56), WHITE)
    image.paste(SILVER, (left - 1, _TOP - 1, left + side + 1, bottom + 1))
    for i, label in labels.items():
        middle = (i + 0.5) * cell
        _text(image, label, left - 8, _TOP + middle, _LABEL_SIZE, align=1)
        if upright:
            _text(image, label, left + middle, bottom + 8, _LABEL_SIZE, align=1, upright=True)
        else:
            _text(image, label, left + middle, bottom + 16, _LABEL_SIZE)
    _text(image, "True class", left - widest - 26, _TOP + side / 2, 15, upright=True)
    _text(image, "Predicted class", left + side / 2, below + 14, 15)
    _text(image, "Shaded by share of the true class", left + side / 2, below + 38, 13, GREY)
    return image, left, side


def _png(plot: Image.Image, title: str, subtitle: str, colours: bytes = _MUTED) -> bytes:
    """Put the titles above a plot, and encode it. A title is cut only if small type is too big."""
    room = plot.width - 2 * _MARGIN
    size, lines = 17, wrapped(title, 17, room)
    if len(lines) >= _TITLE_LINES:
        size, lines = 13, wrapped(title, 13, room - 20)
    if len(lines) > _TITLE_LINES:
        lines[_TITLE_LINES - 1 :] = [f"{lines[_TITLE_LINES - 1]} …"]
    below = _MARGIN + len(lines) * (size + 5)
    image = Image.new("L", (plot.width + plot.width % 2, below + 26 + plot.height), WHITE)
    image.paste(plot, (0, below + 26))
    for row, line in enumerate(lines):
        _text(image, line, plot.width / 2, _MARGIN + (row + 0.5) * (size + 5), size)
    _text(image, subtitle, plot.width / 2, below + 12, 14, GREY)
    return _encoded(np.asarray(image), _GREYS + colours)


def _encoded(pixels: np.ndarray, palette: bytes) -> bytes:
    """Return a PNG file of rows of an even length. Pillow's own takes several times as long."""
    rows = np.zeros((len(pixels), 1 + pixels.shape[1] // 2), np.uint8)  # The first 0: no filter.
    rows[:, 1:] = pixels.view("<u2") * 0x1001 >> 8  # Two pixels to a byte.
    header = struct.pack(">II5B", *pixels.shape[::-1], 4, 3, 0, 0, 0)  # 4 bits, into a palette
    chunks = b"IHDR" + header, b"PLTE" + palette, b"IDAT" + zlib.compress(rows.data, 2), b"IEND"
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _pixels(points: ArrayLike) -> np.ndarray:
    return (np.multiply(points, (_ACROSS, -_DOWN)) + np.array([_LEFT, _TOP + _DOWN])).round()


def _line(image: Image.Image, points: ArrayLike, thickness: int, colour: int) -> None:
    """Draw a line through points of the unit square."""
    ImageDraw.Draw(image).line(_pixels(points).ravel().tolist(), colour, thickness)


def _lines(image: Image.Image, each: list[ClassCurve], thickness: int, colour: int) -> None:
    for curve in each:
        if not math.isnan(curve.area):
            _line(image, curve.line, thickness, colour)


def _dot(image: Image.Image, centre: ArrayLike, radius: int, colour: int) -> None:
    """Draw a disc with a white rim, which sets it off from its line. NaN draws nothing."""
    x, y = np.asarray(centre)
    if not math.isnan(x + y):
        box = x - radius, y - radius, x + radius, y + radius
        ImageDraw.Draw(image).ellipse(box, colour, outline=WHITE)


def _text(
    image: Image.Image,
    text: str,
    x: float,
    y: float,
    size: int,
    colour: int = BLACK,
    align: float = 0.5,
    upright: bool = False,
) -> None:
    """Write a line that starts (`align` 0) or ends (1) at x, y. `upright` reads upwards."""
    mask = _mask(text, size)
    before, half = align * mask.width, mask.height / 2
    if upright:
        mask, x, y = mask.rotate(90, expand=True), x - half, y + before - mask.width
    else:
        x, y = x - before, y - half
    image.paste(colour, (round(x), round(y)), mask)


@lru_cache(maxsize=256)
def _mask(text: str, size: int) -> Image.Image:
    return Image.fromarray(text_mask(text, size))


def _mean(areas: np.ndarray) -> float:
    return math.nan if np.isnan(areas).all() else float(np.nanmean(areas))


def _number(value: float) -> str:
    return "undefined" if math.isnan(value) else f"{value:.3f}"
