"""A small picture whose pixels are indices into one fixed palette.

A sweep draws three plots for each of thousands of runs. matplotlib's Agg rasterises the lines and
letters, but laying out a Figure, and then finding a palette for it, would cost more than the fit.
Positions are in pixels from the top left.
"""

import io
from functools import cache
from typing import Literal

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image

from smolab.pipeline.report.fonts import lettering

SHADES = 16
# Black, and Paul Tol's muted scheme, which is safe for colour blindness.
_INKS = "000000 332288 CC6677 117733 88CCEE 882255 DDCC77 44AA99 999933 AA4499"
_FULL = np.frombuffer(bytes.fromhex(_INKS), np.uint8).reshape(-1, 1, 3).astype(float)
_PALETTE = (255 + (_FULL - 255) * np.linspace(0, 1, SHADES)[:, None]).reshape(-1, 3).round()

# Each ink has SHADES entries in a row, from white to full strength.
WHITE, FAINT, SILVER, GREY, BLACK = 0, 1, 4, 9, SHADES - 1
COLOURS = tuple(range(2 * SHADES - 1, len(_PALETTE), SHADES))
INDIGO, ROSE = COLOURS[:2]

_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    def __init__(self, pixels: np.ndarray) -> None:
        self.pixels = pixels

    @classmethod
    def blank(cls, width: int, height: int) -> "Canvas":
        return cls(np.full((height, width), WHITE, np.uint8))

    def copy(self) -> "Canvas":
        return Canvas(self.pixels.copy())

    def box(self, x: int, y: int, width: int, height: int, colour: int | np.ndarray) -> None:
        self.pixels[y : y + height, x : x + width] = colour

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: int = BLACK,
        align: Literal["left", "centre", "right"] = "left",
        upright: bool = False,
    ) -> None:
        """Write one line, anchored at its middle height. `upright` turns it to read upwards."""
        coverage = lettering(text, size)
        height, width = coverage.shape
        before = _ALIGNMENTS[align] * width
        if upright:
            self._stamp(np.rot90(coverage), x - height / 2, y + before - width, colour)
        else:
            self._stamp(coverage, x - before, y - height / 2, colour)

    def dot(self, x: float, y: float, radius: int, colour: int) -> None:
        """Draw a disc with a white rim, which sets it off from the line that it lies on."""
        for reach, ink in ((radius + 1, WHITE), (radius, colour)):
            self._stamp(_disc(reach), round(x) - reach, round(y) - reach, ink)

    def lines(
        self, lines: list[np.ndarray], width: float, colour: int, dashed: bool = False
    ) -> None:
        """Draw lines, each through points of shape (n, 2)."""
        renderer = RendererAgg(self.pixels.shape[1], len(self.pixels), 72)
        renderer.clear()
        pen = renderer.new_gc()
        pen.set_linewidth(width)
        pen.set_snap(False)
        pen.set_dashes(0, (5, 3) if dashed else None)
        downwards = Affine2D().scale(1, -1).translate(0, len(self.pixels))
        for points in lines:
            path = Path(points)
            path.should_simplify = False  # It would follow the user's matplotlibrc.
            renderer.draw_path(pen, path, downwards)
        coverage = (np.frombuffer(renderer.buffer_rgba(), "<u4") >> 24).astype(np.uint8)
        inked = np.flatnonzero(coverage != 0)
        pixels = self.pixels.reshape(-1)
        pixels[inked] = _blend(colour, coverage[inked], pixels[inked])

    def png(self) -> bytes:
        image = Image.fromarray(self.pixels)
        image.putpalette(_PALETTE.astype(np.uint8).tobytes())
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _stamp(self, coverage: np.ndarray, x: float, y: float, colour: int) -> None:
        region = self.pixels[round(y) :, round(x) :][: len(coverage), : coverage.shape[1]]
        region[:] = _blend(colour, coverage, region)


def _blend(colour: int, coverage: np.ndarray, under: np.ndarray) -> np.ndarray:
    return _mixtures(colour).take(coverage.astype(np.uint16) << 8 | under)


@cache
def _mixtures(colour: int) -> np.ndarray:
    """Return the nearest entry for each coverage (0 to 255) of `colour` over each entry."""
    # Half the shades are enough to smooth an edge, and they make smaller files.
    steps = SHADES // 2
    share = np.linspace(0, 1, steps)[:, None, None]
    mixed = (_PALETTE + share * (_PALETTE[colour] - _PALETTE)).round()
    table = np.zeros((steps, 256), np.uint8)
    table[:, : len(_PALETTE)] = ((_PALETTE**2).sum(axis=1) - 2 * mixed @ _PALETTE.T).argmin(axis=2)
    return table.repeat(256 // steps, axis=0)


@cache
def _disc(radius: int) -> np.ndarray:
    offsets = np.arange(2 * radius) - radius + 0.5
    inside = radius + 0.5 - np.hypot(offsets[:, None], offsets)
    return (255 * inside.clip(0, 1)).astype(np.uint8)
