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

_USUAL = "DejaVu Sans"
"""It comes with matplotlib. Letters that it lacks are taken from the machine's fonts."""
_PREFERRED = re.compile(r"NotoSansCJK-Regular|wqy-microhei|msyh\.|Hiragino Sans GB")
_UNFIT = re.compile(r"emoji|last\W?resort", re.IGNORECASE)
_STYLED = re.compile(r"bold|black|light|thin|italic|oblique|serif", re.IGNORECASE)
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
    text, families = typeface(text)
    font, scale = _regular(families), size / text_to_path.FONT_SCALE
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


def typeface(text: str) -> tuple[str, list[str]]:
    """Return the text as it can be drawn, and the font families that draw it."""
    families = {letter: _family_with(letter) for letter in text}
    # An empty box for each missing letter would make different labels look alike.
    drawable = "".join(c if families[c] else ascii(c)[1:-1] for c in text)
    return drawable, list(dict.fromkeys([_USUAL, *filter(None, families.values())]))


@cache
def _family_with(letter: str) -> str | None:
    if ord(letter) in _letters(font_manager.findfont(_regular([_USUAL]))):
        return _USUAL
    files = _installed() if letter.isprintable() or letter == "\N{IDEOGRAPHIC SPACE}" else []
    return next((_as_family(file) for file in files if ord(letter) in _letters(file)), None)


@cache
def _installed() -> list[str]:
    """Return the font files, the fittest first. matplotlib's own list lacks any newer than it."""
    files = (file for file in font_manager.findSystemFonts() if not _UNFIT.search(file))
    return sorted(files, key=lambda f: (not _PREFERRED.search(f), bool(_STYLED.search(f)), f))


@cache
def _letters(file: str) -> frozenset[int]:
    try:
        font = font_manager.get_font(file)
    except (OSError, RuntimeError):
        return frozenset()
    return frozenset(font.get_charmap() if font.scalable else ())


@cache
def _as_family(file: str) -> str:
    """Make a file a family of its own, since matplotlib falls back only from family to family."""
    entry = font_manager.FontEntry(file, name=file, weight=400, size="scalable")
    font_manager.fontManager.ttflist.append(entry)
    return file


def _regular(families: list[str]) -> FontProperties:
    """Return a font with nothing left to the user's matplotlibrc."""
    return FontProperties(
        family=families,
        style="normal",
        variant="normal",
        weight="normal",
        stretch="normal",
        size=text_to_path.FONT_SCALE,
    )
