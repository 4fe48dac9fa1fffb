"""Reduces a figure to outlines, which are quick to draw in each format.

matplotlib would lay out every tick and text again for each file. Text becomes outlines too, since
publishers refuse its Type 3 fonts.
"""

from copy import copy
from functools import lru_cache
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from smolab.pipeline.report import fonts

Shape = tuple[GraphicsContextBase, Path, Affine2D, Any]
"""The style of a path's line, the path, its transform to points, and its fill colour."""


def as_outlines(figure: Figure, dpi: int) -> Figure:
    """Return a figure that looks the same as this one, which must have 72 dots per inch."""
    recorder, flat = _Recorder(), Figure(figure.get_size_inches().tolist(), dpi)
    figure.draw(recorder)
    flat.add_artist(_Shapes(recorder.shapes))
    return flat


class _Recorder(RendererBase):
    """The base class turns markers and meshes into paths."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes: list[Shape] = []

    def draw_path(self, gc: Any, path: Path, transform: Any, rgbFace: Any = None) -> None:
        self.shapes.append((copy(gc), path, transform.frozen(), rgbFace))

    def draw_text(  # type: ignore[override]
        self, gc: Any, x: float, y: float, s: str, prop: FontProperties, angle: float, **_: Any
    ) -> None:
        place = Affine2D().scale(prop.get_size_in_points()).rotate_deg(angle).translate(x, y)
        gc.set_linewidth(0)
        gc.set_snap(False)
        self.draw_path(gc, _typeset(s)[0], place, gc.get_rgb())

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> Any:
        return [prop.get_size_in_points() * length for length in _typeset(s)[1]]

    def flipy(self) -> bool:
        return False


@lru_cache(maxsize=1024)
def _typeset(text: str) -> tuple[Path, tuple[float, float, float]]:
    """Return the outline of a line of one point, and its width, height and descent."""
    font = FontProperties(family=fonts.typeface(text)[1], size=1)
    corners, codes = text_to_path.get_text_path(font, text)
    path = Path(corners, codes).transformed(Affine2D().scale(1 / text_to_path.FONT_SCALE))
    return path, text_to_path.get_text_width_height_descent(text, font, ismath=False)


class _Shapes(Artist):
    def __init__(self, shapes: list[Shape]) -> None:
        super().__init__()
        self._shapes = shapes

    def draw(self, renderer: Any) -> None:
        scale = Affine2D().scale(renderer.points_to_pixels(1))
        for style, path, transform, fill in self._shapes:
            gc = renderer.new_gc()
            gc.copy_properties(style)
            if box := style.get_clip_rectangle():
                gc.set_clip_rectangle(box.transformed(scale))
            renderer.draw_path(gc, path, transform + scale, fill)
            gc.restore()
