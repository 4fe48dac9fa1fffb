"""What all figures share: each method's look, matplotlib's settings, and how they are saved."""

import io
import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patheffects import Normal
from matplotlib.text import Text
from PIL import Image, ImageColor

from smolab.pipeline.report.blocks import Picture
from smolab.pipeline.report.plots import lettering

WIDTH, MARGIN, DPI = 504, 8, 180
BLACK, GREY, SILVER, FAINT = "#1a1a1a", "#5f6368", "#b0b4b9", "#e8eaed"
DASHES = (0, (3.5, 2))
# Black, and Paul Tol's muted scheme, which is safe for colour blindness. Markers back it up.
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
_MEASURED_AT = 40  # pixels


@dataclass(frozen=True)
class Style:
    colour: str
    marker: str
    dashed: bool = False

    def line(self, width: float) -> dict:
        """Return matplotlib's arguments for a line."""
        return {"color": self.colour, "lw": width, "ls": DASHES if self.dashed else "solid"}

    def points(self, size: float = 6) -> dict:
        """Return matplotlib's arguments for markers that no line joins."""
        size *= {"o": 1, "s": 0.9, "D": 0.85}.get(
            self.marker, 1.2
        )  # so that they look equally large
        return {"color": self.colour, "marker": self.marker, "ms": size, "lw": 0, "zorder": 3}


Styles = dict[str, Style]


def styles_of(methods: Sequence[str]) -> Styles:
    """Return a look for each method. The usual methods look the same in every report.

    Others get the colours that are left, and then a colour again, with dashes and another marker.
    """
    colours, markers = zip(*list(_USUAL.values())[1:], strict=True)
    size = len(colours)
    taken = {Style(*_USUAL[method]) for method in methods if method in _USUAL}
    every = (Style(colours[n % size], markers[(n + n // size) % size], n >= size) for n in count())
    spare = (style for style in every if style not in taken)
    return {m: Style(*_USUAL[m]) if m in _USUAL else next(spare) for m in methods}


def default_settings() -> AbstractContextManager:
    """Return the context to draw and save in, where nothing depends on the user's rcParams."""
    fonts = {"font.family": lettering.typeface()[0].get_family()}
    return matplotlib.style.context(["default", Path(__file__).with_name("report.mplstyle"), fonts])


def text_width(text: str, size: float = 7.5) -> float:
    return lettering.width(text[:200], _MEASURED_AT) * size / _MEASURED_AT


def fitted(text: str, room: float, size: float = 7.5) -> str:
    """Return a user's text as it can be drawn, without its middle if it is wider than `room`."""
    # An empty box for each missing letter would make different labels look alike.
    text = "".join(c if ord(c) in lettering.typeface()[1] else ascii(c)[1:-1] for c in text)
    return lettering.shortened(text, _MEASURED_AT, math.ceil(room * _MEASURED_AT / size))


def new_figure(title: str, height: float, legend: Styles | None = None) -> Figure:
    """Return a figure with a title, and with a legend below `height`."""
    labels = [fitted(method, 205) for method in legend or ()]
    abreast = int((WIDTH - MARGIN) // (32 + max(map(text_width, labels), default=0)))
    # A multiple of 2 points is a whole number of pixels.
    total = 2 * math.ceil(height / 2) + 12 * math.ceil(len(labels) / abreast)
    figure = Figure((WIDTH / 72, total / 72), DPI)
    figure.text(MARGIN / WIDTH, 1 - 16 / total, fitted(title, WIDTH - 2 * MARGIN, 9.5), size=9.5)
    if legend:
        handles = [Line2D([], [], **s.points() | s.line(1.2)) for s in legend.values()]
        spacing = {"borderaxespad": 0.6, "columnspacing": 1.3, "handletextpad": 0.4}
        figure.legend(handles, labels, loc="lower left", ncols=abreast, frameon=False, **spacing)
    return figure


def add_axes(figure: Figure, left: float, top: float, width: float, height: float) -> Axes:
    tall = 72 * figure.get_figheight()
    axes = figure.add_axes((left / WIDTH, 1 - (top + height) / tall, width / WIDTH, height / tall))
    axes.locator_params(nbins=6, steps=[1, 2, 5, 10])
    # Left to matplotlib, placing these lays out every tick label again.
    axes.set_title("", y=1)
    axes.xaxis.set_label_coords(0.5, -15 / height)
    axes.yaxis.set_label_coords(-24 / width, 0.5)
    return axes


def blank_axes(figure: Figure) -> Axes:
    """Return invisible axes over the whole figure, whose coordinates are points."""
    axes = add_axes(figure, 0, 0, WIDTH, height := 72 * figure.get_figheight())
    axes.set(xlim=(0, WIDTH), ylim=(height, 0))
    axes.set_axis_off()
    return axes


def render(figure: Figure, name: str, caption: str) -> Picture:
    """Save a figure as PNG and PDF, with no date in either."""
    canvas, png, pdf = FigureCanvasAgg(figure), io.BytesIO(), io.BytesIO()
    canvas.draw()
    image = _with_palette(np.asarray(canvas.buffer_rgba()))
    image.save(png, "PNG", dpi=(DPI, DPI))
    for text in figure.findobj(Text):  # As outlines, since publishers refuse Type 3 fonts.
        text.set_path_effects([Normal()])
    figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return Picture(name, caption, png.getvalue(), pdf.getvalue(), image.size)


def _with_palette(rgba: np.ndarray) -> Image.Image:
    """Reduce an image to the methods' colours and its commonest ones, which makes a small file.

    Pillow's own ways are either slow, or turn white to grey and merge the shades of a heat map.
    """
    pixels = rgba.view("<u4").ravel()
    inked = np.flatnonzero(pixels != 0xFFFFFFFF)
    colours, which, counts = np.unique(pixels[inked], return_inverse=True, return_counts=True)
    rgb = colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(float)
    exact = [ImageColor.getrgb(colour) for colour in ("white", *(c for c, _ in _USUAL.values()))]
    palette = np.vstack([*exact, rgb[np.argsort(-counts, kind="stable")]])[:256]
    indices = np.zeros(len(pixels), np.uint8)
    indices[inked] = ((palette**2).sum(axis=1) - 2 * rgb @ palette.T).argmin(axis=1)[which]
    image = Image.fromarray(indices.reshape(rgba.shape[:2]))
    image.putpalette(palette.astype(np.uint8).tobytes())
    return image
