"""Text in pictures: finds fonts for it, and renders, measures, shortens and wraps it.

Sizes and widths are in pixels. matplotlib's font modules are slow to import, so they are imported
only for text that is not ASCII.
"""

import math
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

_DEFAULT = str(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"))
"""Characters that this font lacks are taken from the machine's fonts."""
_PREFERRED = re.compile(r"NotoSansCJK-Regular|wqy-microhei|msyh\.|Hiragino Sans GB")
_UNSUITABLE = re.compile(r"emoji|last\W?resort", re.IGNORECASE)
_STYLED = re.compile(r"bold|black|light|thin|italic|oblique|serif", re.IGNORECASE)
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff]")
_MAX_CHARACTERS = 400
"""More than any plot has room for."""


@lru_cache(maxsize=4096)
def text_mask(text: str, size: int) -> np.ndarray:
    """Return a line of text in white on black, as uint8 of shape (height, width)."""
    pieces, height = re.findall(r"[0-9 ]|[^0-9 ]+", text), math.ceil(1.3 * size)
    if len(pieces) > 1 and not _RIGHT_TO_LEFT.search(text):
        # Mostly the digits change from run to run, so the words between them come from the cache.
        return np.hstack([text_mask(piece, size) for piece in pieces])
    if not re.fullmatch("[ -~…]*", text):
        mask = _shaped(text, size, height)
    else:
        font = _default_font(size)
        image = Image.new("L", (max(round(font.getlength(text)), 1), height))
        ImageDraw.Draw(image).text((0, size), text, 255, font, anchor="ls")
        mask = np.asarray(image)
    return 51 * (mask / 51).round().astype(np.uint8)  # Six greys compress better than 256.


def width(text: str, size: int) -> int:
    return text_mask(text, size).shape[1]


def shortened(text: str, size: int, room: int) -> str:
    """Return `text`, with an ellipsis for its middle if it is wider than `room`."""
    keep, short = min(len(text), _MAX_CHARACTERS) // 2, text[:_MAX_CHARACTERS]
    while keep and width(short, size) > room:
        keep = min(keep - 1, keep * room // width(short, size))
        short = f"{text[:keep]}…{text[len(text) - keep :]}"
    return short


def wrapped(text: str, size: int, room: int) -> list[str]:
    """Split text into lines of whole words that are at most `room` wide."""
    lines: list[str] = []
    for word in text.split():
        word = shortened(word, size, room)
        if lines and width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def typeface(text: str) -> tuple[str, list[str]]:
    """Return the text as it can be drawn, and the matplotlib font families that draw it."""
    # An empty box for each missing character would make different labels look alike.
    text = "".join(c if _font_file(c) else ascii(c)[1:-1] for c in text)
    others = dict.fromkeys(file for file in map(_font_file, text) if file != _DEFAULT)
    return text, ["DejaVu Sans", *map(_as_family, others)]


def _shaped(text: str, size: int, height: int) -> np.ndarray:
    """Render any script with matplotlib. Pillow cannot mix fonts, nor join Arabic everywhere."""
    from matplotlib.backends.backend_agg import RendererAgg
    from matplotlib.font_manager import FontProperties

    text, families = typeface(text)
    # Whatever is left out would come from the user's matplotlibrc.
    normal: dict[str, Any] = dict.fromkeys(["style", "variant", "weight", "stretch"], "normal")
    font = FontProperties(family=families, size=size, **normal)
    needed = RendererAgg(1, 1, 72).get_text_width_height_descent(text, font, ismath=False)[0]
    renderer = RendererAgg(math.ceil(needed) + 2, height, 72)
    renderer.draw_text(renderer.new_gc(), 1, size, text, font, 0)
    return np.asarray(renderer.buffer_rgba())[..., 3]


@cache
def _default_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(_DEFAULT, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _font_file(character: str) -> str:
    """Return the best font that has the character, or "" if none has it."""
    if ord(character) in _characters(_DEFAULT):
        return _DEFAULT
    is_visible = character.isprintable() or character == "\N{IDEOGRAPHIC SPACE}"
    files = _system_fonts() if is_visible else []
    return next((file for file in files if ord(character) in _characters(file)), "")


@cache
def _system_fonts() -> list[str]:
    """Return the font files, best first. matplotlib's cached list lacks those installed later."""
    from matplotlib import font_manager

    files = (file for file in font_manager.findSystemFonts() if not _UNSUITABLE.search(file))
    return sorted(files, key=lambda f: (not _PREFERRED.search(f), bool(_STYLED.search(f)), f))


@cache
def _characters(file: str) -> frozenset[int]:
    from matplotlib.ft2font import FT2Font

    try:
        font = FT2Font(file)
    except (OSError, RuntimeError):
        return frozenset()
    return frozenset(font.get_charmap() if font.scalable else ())


@cache
def _as_family(file: str) -> str:
    """Make a file a family of its own, since matplotlib falls back only from family to family."""
    from matplotlib import font_manager

    entry = font_manager.FontEntry(file, name=file, weight=400, size="scalable")
    font_manager.fontManager.ttflist.append(entry)
    return file
