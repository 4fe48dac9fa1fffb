"""Text as arrays of ink coverage. It is always plain: nothing in it is read as markup."""

import math
import re
from functools import cache, lru_cache

import numpy as np
from matplotlib import font_manager
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

# DejaVu Sans comes with matplotlib. The others, where installed, add Chinese, Japanese and Korean.
_FAMILIES = (
    "DejaVu Sans",
    "Noto Sans CJK JP",
    "Noto Sans CJK SC",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",
    "Hiragino Sans GB",
)
_LONGEST = 400
"""More characters than any plot has room for."""


@lru_cache(maxsize=512)
def lettering(text: str, size: int) -> np.ndarray:
    """Return one line in letters of `size` pixels, as uint8 coverage of shape (height, width)."""
    # From run to run it is mostly the digits that change, so each is rendered on its own, once.
    pieces = re.findall(r"[0-9]|[^0-9]+", text) or [" "]
    return np.hstack([_piece(piece, size) for piece in pieces])


def width(text: str, size: int) -> int:
    return lettering(text, size).shape[1]


@lru_cache(maxsize=512)
def shortened(text: str, size: int, room: int) -> str:
    """Return `text`, without its middle if it is wider than `room` pixels."""
    keep, short = min(len(text), _LONGEST) // 2, text[:_LONGEST]
    while keep and width(short, size) > room:
        keep = min(keep - 1, keep * room // width(short, size))
        short = f"{text[:keep]}…{text[len(text) - keep :]}"
    return short


def wrapped(text: str, size: int, room: int) -> list[str]:
    """Split text into lines of whole words that are at most `room` pixels wide."""
    lines: list[str] = []
    free = 0
    for word in text.split():
        word = shortened(word, size, room)
        if lines and (needed := width(f" {word}", size)) <= free:
            lines[-1] += f" {word}"
            free -= needed
        else:
            lines.append(word)
            free = room - width(word, size)
    return lines


@lru_cache(maxsize=4096)
def _piece(text: str, size: int) -> np.ndarray:
    font, drawable = typeface()
    # An empty box for each missing letter would make different labels look alike.
    text = "".join(c if ord(c) in drawable else ascii(c)[1:-1] for c in text)
    scale = size / text_to_path.FONT_SCALE
    # The bars make spaces at the ends count.
    padded, bars = (
        text_to_path.get_text_width_height_descent(sample, font, ismath=False)[0]
        for sample in (f"|{text}|", "||")
    )
    renderer = RendererAgg(max(1, round((padded - bars) * scale)), math.ceil(1.3 * size), 72)
    if text.strip():
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        vertices, codes = text_to_path.get_text_path(font, text, ismath=False)
        placed = Affine2D().scale(scale).translate(0, round(0.3 * size))
        renderer.draw_path(pen, Path(vertices, codes), placed, (0, 0, 0))
    return np.asarray(renderer.buffer_rgba())[..., 3].copy()


@cache
def typeface() -> tuple[FontProperties, set[int]]:
    """Return the font, with nothing left to the user's matplotlibrc, and its code points."""
    installed = font_manager.get_font_names()
    families = [family for family in _FAMILIES if family in installed]
    files = [font_manager.findfont(_regular([family])) for family in families]
    drawable = {code for file in files for code in font_manager.get_font(file).get_charmap()}
    return _regular(families), drawable


def _regular(families: list[str]) -> FontProperties:
    return FontProperties(
        family=families,
        style="normal",
        variant="normal",
        weight="normal",
        stretch="normal",
        size=text_to_path.FONT_SCALE,
    )
