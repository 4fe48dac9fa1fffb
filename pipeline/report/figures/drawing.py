"""Each method's style, a figure made of panels, and how it is saved.

A figure's files have its title, its panels side by side, and its legend. The page shows each panel
as an image of its own, so that on a phone they stand one under another and do not shrink.
"""

import io
import math
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import FigureCanvasPdf
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from PIL import Image, ImageColor

from smolab.pipeline.report import fonts
from smolab.pipeline.report.figures.outlines import as_outlines

BLACK, GREY, SILVER, FAINT = "#1a1a1a", "#5f6368", "#b0b4b9", "#e8eaed"
DASHES = (0, (3.5, 2))
# Black, and Paul Tol's muted scheme, which is safe for colour blindness. Markers differ too.
_USUAL = {
    "plain": ("#000000", "o"),
    "cost": ("#cc6677", "s"),
    "over": ("#332288", "^"),
    "under": ("#44aa99", "v"),
    "smote": ("#117733", "D"),
    "smote+cost": ("#999933", "P"),
    "kernel_smote": ("#882255", "X"),
    "conformal": ("#aa4499", "p"),
    "best_aucb": ("#88ccee", "<"),
    "best_f1": ("#ddcc77", ">"),
}
COLOURS = [colour for colour, _ in _USUAL.values()]


@dataclass(frozen=True)
class Style:
    colour: str
    marker: str
    dashed: bool = False
    bold: bool = False
    """A bold line is solid, and lies on top of the others."""

    def line(self, width: float) -> dict:
        """Return matplotlib's arguments for a line."""
        if self.bold:
            return {"color": self.colour, "lw": 2.4, "zorder": 2.5}
        dashes = DASHES if self.dashed else "solid"
        return {"color": self.colour, "lw": width, "ls": dashes, "zorder": 2}

    def points(self, size: float = 6) -> dict:
        """Return matplotlib's arguments for markers that no line joins."""
        size *= self._enlargement
        look = {"color": self.colour, "marker": self.marker, "ms": size, "lw": 0, "zorder": 3}
        return look | {"ms": 1.25 * size, "zorder": 4} if self.bold else look

    @property
    def outline(self) -> str:
        """The marker as the points of an SVG polygon about 0, 10 across."""
        marker = MarkerStyle(self.marker)
        corners = marker.get_transform().transform(marker.get_path().vertices)[:-1]
        return " ".join(f"{x:.1f},{-y:.1f}" for x, y in 10 * self._enlargement * corners)

    @property
    def _enlargement(self) -> float:
        """The factor that makes all markers look equally large."""
        return {"o": 1, "s": 0.9, "D": 0.85}.get(self.marker, 1.2)


Styles = dict[str, Style]


def line_widths(methods: Collection[str]) -> dict[str, float]:
    """Return decreasing widths, so that methods with the same curve all stay visible."""
    return {m: 1.5 - 0.9 * n / max(len(methods) - 1, 1) for n, m in enumerate(methods)}


def styles_of(methods: Sequence[str]) -> Styles:
    """Return a style for each method. The usual methods look the same in every report.

    Others get the colours that are left, and then a colour again, with dashes and another marker.
    """
    colours, markers = zip(*list(_USUAL.values())[1:], strict=True)
    size = len(colours)
    taken = {Style(*_USUAL[method]) for method in methods if method in _USUAL}
    every = (Style(colours[n % size], markers[(n + n // size) % size], n >= size) for n in count())
    spare = (style for style in every if style not in taken)
    return {m: Style(*_USUAL[m]) if m in _USUAL else next(spare) for m in methods}


PANEL = 240
"""In points. It fits a phone at 1.5 pixels per point, and one column of a paper."""
WIDTH, MARGIN, DPI = 2 * PANEL, 6, 180
TEXT, SMALL = 8, 7.5
"""The font sizes, in points."""
ABOVE, BELOW = 6, 32
"""The margins of a panel, above and below its axes."""
_TITLE, _LINE = 9, 12
_MEASURED_AT = 40  # pixels


@dataclass(frozen=True)
class Panel:
    png: bytes
    width: int
    height: int
    """In points."""


@dataclass(frozen=True)
class Picture:
    """A figure on the page."""

    name: str
    """The name of its files, without the ending."""
    title: str
    caption: str
    legend: Styles


@dataclass(frozen=True)
class Images:
    """A saved figure."""

    png: bytes
    pdf: bytes
    panels: list[Panel]

    @property
    def is_wide(self) -> bool:
        """Whether a panel is wider than a phone's screen."""
        return any(panel.width > PANEL for panel in self.panels)


def default_settings() -> AbstractContextManager:
    """Return the context to draw and save in, where nothing depends on the user's rcParams."""
    return matplotlib.style.context(["default", Path(__file__).with_name("report.mplstyle")])


def text_width(text: str, size: float = TEXT) -> float:
    return fonts.width(text[:200], _MEASURED_AT) * size / _MEASURED_AT


def fitted(text: str, room: float, size: float = TEXT) -> str:
    """Return a user's text as it can be drawn, without its middle if it is wider than `room`."""
    pixels = math.ceil(room * _MEASURED_AT / size)
    return fonts.shortened(fonts.typeface(text)[0], _MEASURED_AT, pixels)


class Drawing:
    """A panel for each of `heights`, on as many lines as it takes."""

    def __init__(
        self,
        title: str,
        heights: Sequence[float],
        legend: Styles | None = None,
        width: float = PANEL,
    ) -> None:
        self.title, self.legend, width = title, legend or {}, _even(width)
        per_line = min(max(WIDTH // width, 1), len(heights))
        self.width = max(per_line * width, PANEL)
        room = self.width - 2 * MARGIN
        lines = fonts.wrapped(title, _MEASURED_AT, room * _MEASURED_AT // _TITLE)[:3]
        self.panels: list[tuple[int, int, int, int]] = []
        """The left, top, width and height of each."""
        top = MARGIN + _LINE * len(lines) + 2
        for start in range(0, len(heights), per_line):
            line = [_even(height) for height in heights[start : start + per_line]]
            self.panels += [(n * width, top, width, height) for n, height in enumerate(line)]
            top += max(line)

        labels = [fitted(name, 195) for name in self.legend]
        columns = max(int(room // (30 + max(map(text_width, labels), default=0))), 1)
        self.height = top + 4 + (_LINE * math.ceil(len(labels) / columns) + 6 if labels else 0)
        self.figure = Figure((self.width / 72, self.height / 72), 72)
        for n, text in enumerate(lines, start=1):
            place = MARGIN / self.width, 1 - (2 + _LINE * n) / self.height
            self.figure.text(*place, fitted(text, room, _TITLE), size=_TITLE)
        if labels:
            handles = [Line2D([], [], **s.points() | s.line(1.2)) for s in self.legend.values()]
            self.figure.legend(handles, labels, loc="lower left", ncols=columns)

    def axes(
        self, panel: int, across: str, up: str = "", indent: float = 44, inner: float = 0
    ) -> Axes:
        """Return axes with these labels, which fill a panel unless `inner` gives their width."""
        left, top, width, height = self.panels[panel]
        inner, tall = inner or width - indent - 12, height - ABOVE - BELOW
        axes = self._add_axes(left + indent, top + ABOVE, inner, tall)
        axes.locator_params(nbins=6, steps=[1, 2, 5, 10])
        axes.set(xlabel=fitted(across, width - 2 * MARGIN), ylabel=up)
        # A label that is wider than its axes moves left, to stay in the panel.
        overhang = max(text_width(axes.get_xlabel()) / 2 - inner / 2 - MARGIN, 0)
        axes.xaxis.set_label_coords(0.5 - overhang / inner, -15 / tall)
        axes.yaxis.set_label_coords((12 - indent) / inner, 0.5)
        return axes

    def blank_axes(self) -> Axes:
        """Return invisible axes over the whole figure, whose coordinates are points."""
        axes = self._add_axes(0, 0, self.width, self.height)
        axes.set(xlim=(0, self.width), ylim=(self.height, 0))
        axes.set_axis_off()
        return axes

    def _add_axes(self, left: float, top: float, width: float, height: float) -> Axes:
        bottom = 1 - (top + height) / self.height
        box = left / self.width, bottom, width / self.width, height / self.height
        axes = self.figure.add_axes(box)
        # Left to matplotlib, placing the title and the labels lays out every tick label again.
        axes.set_title("", y=1)
        return axes


def render(drawing: Drawing) -> Images:
    """Save a figure as PNG and PDF, with no date in either, and cut out its panels."""
    figure, pdf = as_outlines(drawing.figure, DPI), io.BytesIO()
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    image = _with_palette(np.asarray(canvas.buffer_rgba()))
    FigureCanvasPdf(figure).print_pdf(pdf, metadata={"CreationDate": None})
    panels = []
    for left, top, width, height in drawing.panels:
        x0, y0, x1, y1 = (edge * DPI // 72 for edge in (left, top, left + width, top + height))
        panels.append(Panel(_png(image.crop((x0, y0, x1, y1))), width, height))
    return Images(_png(image), pdf.getvalue(), panels)


def _even(points: float) -> int:
    """Round up to a multiple of 2 points, which is a whole number of pixels."""
    return 2 * math.ceil(points / 2)


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(DPI, DPI))
    return file.getvalue()


def _with_palette(rgba: np.ndarray) -> Image.Image:
    """Reduce an image to the methods' colours and its commonest ones, which makes a small file.

    Pillow's own ways are either slow, or turn white to grey and merge the shades of a heat map.
    """
    pixels = rgba.view("<u4").ravel()
    inked = np.flatnonzero(pixels != 0xFFFFFFFF)
    colours, which, counts = np.unique(pixels[inked], return_inverse=True, return_counts=True)
    rgb = colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(float)
    exact = [ImageColor.getrgb(colour) for colour in ("white", *COLOURS)]
    palette = np.vstack([*exact, rgb[np.argsort(-counts, kind="stable")]])[:256]
    indices = np.zeros(len(pixels), np.uint8)
    indices[inked] = ((palette**2).sum(axis=1) - 2 * rgb @ palette.T).argmin(axis=1)[which]
    image = Image.fromarray(indices.reshape(rgba.shape[:2]))
    image.putpalette(palette.astype(np.uint8).tobytes())
    return image
