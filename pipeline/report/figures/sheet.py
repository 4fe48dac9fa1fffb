"""A figure as one list of shapes, in points from its top left. It grows as it is drawn on.

A report has a hundred figures with thousands of labels. matplotlib's Axes and Text would spend most
of a minute on laying them out, once for each format; outlines in one collection take seconds. The
PDF then needs no font, and no text is ever read as markup.
"""

import io
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib import style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike
from PIL import Image, ImageColor

from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.plots.lettering import typeface

WIDTH, MARGIN, DPI = 504, 8, 180
BLACK, GREY, SILVER, FAINT, WHITE = "#1a1a1a", "#5f6368", "#b0b4b9", "#e8eaed", "#ffffff"
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LONGEST = 200


@dataclass(frozen=True)
class Picture:
    png: bytes
    pdf: bytes
    size: tuple[int, int]
    """Of the PNG, in pixels."""


class Sheet:
    def __init__(self, title: str) -> None:
        self._shapes: list[tuple[Path, str, str, float, bool]] = []
        self.bottom = 0.0
        """How far down there is ink."""
        self.text(title, MARGIN, 13, 9.5, room=WIDTH - 2 * MARGIN)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 7.5,
        align: float = LEFT,
        colour: str = BLACK,
        room: float = WIDTH,
        upright: bool = False,
    ) -> None:
        """One line, anchored at its middle height. It loses its middle if wider than `room`."""
        vertices, codes, width = _outline(_fitted(text, room / size))
        if len(vertices):
            across, up = ((vertices - (align * width, 0.36)) * size).T
            points = (x - up, y - across) if upright else (x + across, y - up)
            self._add(Path(np.column_stack(points), codes), fill=colour)

    def line(
        self, points: ArrayLike, colour: str, width: float = 0.6, dashed: bool = False
    ) -> None:
        path = Path(np.asarray(points, float))
        path.should_simplify = False  # It would follow the user's matplotlibrc.
        self._add(path, edge=colour, width=width, dashed=dashed)

    def box(
        self, x: float, y: float, width: float, height: float, colour: str, rim: float = 0
    ) -> None:
        """Filled, or with `rim` just a frame of that width."""
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        fill, edge = ("none", colour) if rim else (colour, "none")
        self._add(Path(corners, closed=True), fill, edge, rim)

    def mark(self, point: ArrayLike, ink: Ink, size: float = 5.5) -> None:
        if np.isfinite(point).all():
            shape = _marker(ink.marker)
            path = Path(np.multiply(shape.vertices, (size, -size)) + np.asarray(point), shape.codes)
            self._add(path, ink.colour, WHITE, size / 12)

    def legend(self, inks: dict[str, Ink], y: float) -> None:
        """Left to right, on as many lines as it takes."""
        x: float = MARGIN
        for label, ink in inks.items():
            needed = 19 + min(text_width(label), 220)
            if x + needed > WIDTH - MARGIN:
                x, y = MARGIN, y + 12
            self.line([(x, y), (x + 16, y)], ink.colour, 1.2, ink.dashed)
            self.mark((x + 8, y), ink)
            self.text(label, x + 19, y, room=220)
            x += needed + 10

    def picture(self) -> Picture:
        """It holds no date, and owes nothing to the user's matplotlibrc."""
        height = 2 * np.ceil((self.bottom + MARGIN) / 2)  # A whole number of pixels.
        paths, fills, edges, widths, dashed = zip(*self._shapes, strict=True)
        with style.context("default"):
            figure = Figure((WIDTH / 72, height / 72), DPI)
            to_inches = Affine2D().translate(0, -height).scale(1 / 72, -1 / 72)
            shapes = PathCollection(
                paths,
                facecolors=fills,
                edgecolors=edges,
                linewidths=widths,
                linestyles=[(0, (3.5, 2)) if each else "solid" for each in dashed],
                joinstyle="round",
                snap=False,
                transform=to_inches + figure.dpi_scale_trans,
            )
            figure.add_artist(shapes)
            canvas = FigureCanvasAgg(figure)
            canvas.draw()
            image = _with_palette(np.asarray(canvas.buffer_rgba()), {*fills, *edges} - {"none"})
            pdf, png = io.BytesIO(), io.BytesIO()
            figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
        image.save(png, "PNG", dpi=(DPI, DPI))
        return Picture(png.getvalue(), pdf.getvalue(), image.size)

    def _add(
        self,
        path: Path,
        fill: str = "none",
        edge: str = "none",
        width: float = 0,
        dashed: bool = False,
    ) -> None:
        self._shapes.append((path, fill, edge, width, dashed))
        self.bottom = max(self.bottom, np.fmax.reduce(np.asarray(path.vertices)[:, 1]))


def text_width(text: str, size: float = 7.5) -> float:
    return _outline(text[:_LONGEST])[2] * size


def _with_palette(rgba: np.ndarray, inks: set[str]) -> Image.Image:
    """In 256 colours, which makes a small file: the inks, and their commonest blends.

    Pillow's own ways are either slow, or turn white to grey and merge the shades of a heat map.
    """
    pixels = rgba.view("<u4").ravel()
    inked = np.flatnonzero(pixels != 0xFFFFFFFF)
    colours, which, counts = np.unique(pixels[inked], return_inverse=True, return_counts=True)
    rgb = colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(float)
    exact = [ImageColor.getrgb(ink) for ink in (WHITE, *sorted(inks))]
    palette = np.vstack([*exact, rgb[np.argsort(-counts, kind="stable")]])[:256]
    indices = np.zeros(len(pixels), np.uint8)
    indices[inked] = ((palette**2).sum(axis=1) - 2 * rgb @ palette.T).argmin(axis=1)[which]
    image = Image.fromarray(indices.reshape(rgba.shape[:2]))
    image.putpalette(palette.astype(np.uint8).tobytes())
    return image


def _fitted(text: str, room: float) -> str:
    keep, short = min(len(text), _LONGEST) // 2, text[:_LONGEST]
    while keep and (width := text_width(short, 1)) > room + 1e-9:
        keep = min(keep - 1, int(keep * room / width))
        short = f"{text[:keep]}…{text[len(text) - keep :]}"
    return short


@lru_cache(maxsize=4096)
def _outline(text: str) -> tuple[np.ndarray, np.ndarray, float]:
    """The vertices, path codes and width of a text in letters of size 1."""
    font, drawable = typeface()
    # An empty box for each missing letter would make different labels look alike.
    text = "".join(c if ord(c) in drawable else ascii(c)[1:-1] for c in text)
    if not text.strip():
        return np.empty((0, 2)), np.empty(0), 0.0
    vertices, codes = text_to_path.get_text_path(font, text, ismath=False)
    points, codes = np.divide(vertices, text_to_path.FONT_SCALE), np.array(codes, Path.code_type)
    points[codes == Path.CLOSEPOLY] = 0
    return points, codes, float(points[:, 0].max(initial=0))


@lru_cache
def _marker(name: str) -> Path:
    marker = MarkerStyle(name, fillstyle="full")
    scale = {"o": 1.0, "s": 0.9, "D": 0.85}.get(name, 1.2)  # so that they look equally large
    return marker.get_path().transformed(marker.get_transform() + Affine2D().scale(scale))
