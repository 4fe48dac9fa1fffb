"""The top of a delimited file: where the title ends, and whether a header follows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.schema.labels import MISSING, class_key, is_number
from smolab.pipeline.schema.table import LABEL_NAMES

_NUMERAL = re.compile(r"[-+\u2212$€£(]*[.,]?\d[\d.,'\s]*([eE][-+]?\d+)?[%$€£)]*")


@dataclass(frozen=True)
class Expected:
    """What is known of the header beforehand, from the config or from the training file."""

    names: tuple[str, ...] = ()
    headerless: bool = False
    classes: tuple[str, ...] = ()


def _is_word(cell: str) -> bool:
    return cell.lower() not in MISSING and not _NUMERAL.fullmatch(cell)


def aligned_header(rows: Sequence[list[str]], width: int, separator: str) -> list[str]:
    """The first row, given one cell for each column if it is a header as NumPy or R writes it."""
    top, below = rows[0], rows[1:]
    if not below or len(below[0]) != width or not all(map(_is_word, top)):
        return top
    if separator == " " and top[0] == "#" and len(top) == width + 1:
        return top if any(map(_is_word, below[0])) else top[1:]
    # R's write.table gives the column of row names no cell. Below a title comes a header.
    names = [row[0] for row in below]
    counts_up = all(map(str.isdecimal, names)) and names == sorted(names, key=lambda n: (len(n), n))
    has_row_names = len(set(names)) == len(names) > 1 and (counts_up or all(map(_is_word, names)))
    if len(top) == width - 1 > 1 and has_row_names and any(map(_NUMERAL.fullmatch, below[0])):
        return top if top[0].startswith("#") else ["", *top]
    return top


def count_titles(rows: Sequence[list[str]], width: int) -> int:
    """How many rows stand above the table."""
    filled = [sum(map(bool, row)) for row in rows]
    for index, (row, below) in enumerate(pairwise(rows)):
        if len(row) >= width and all(map(_is_word, row[1:width])) and filled[index] > width / 2:
            # Among rows of words alone, one with a few empty cells may well be data.
            numbers_below = any(map(_NUMERAL.fullmatch, below))
            most = width - 1 if numbers_below else width / 2
            if all(len(rows[i]) != width or filled[i] <= most for i in range(index)):
                return index
        if len(row) == width == filled[index]:
            break
    lone = (n == 1 < width and _is_word(row[0]) for row, n in zip(rows, filled, strict=True))
    return next((index for index, is_title in enumerate(lone) if not is_title), 0)


def repeats_of_top(columns: Sequence[pa.Array]) -> np.ndarray:
    """Marks the first row, and its copies if they may be the headers of files joined together."""
    only_first = np.arange(len(columns[0])) == 0
    same = np.ones_like(only_first)
    for column in columns:
        same &= np.asarray(pc.equal(column, column[0]))
        if not same[1:].any() or _NUMERAL.fullmatch(column[0].as_py()):
            return only_first
    return only_first if (same[1:] & same[:-1]).any() else same


def is_header(top: Sequence[str], body: Sequence[pa.Array], expected: Expected) -> bool:
    """Whether the cells `top` name the columns `body`, or are one more row of them."""
    words = [(cell, column) for cell, column in zip(top, body, strict=True) if _is_word(cell)]
    if len(expected.names) > 1 and set(expected.names) <= set(top):
        return True
    if not words:
        counting = [str(number) for number in range(len(top))]  # as pandas names columns
        is_counting = len(top) > 2 and list(top) in (counting, ["", *counting[:-1]])
        return is_counting and not _holds(body[-1], top[-1])
    fresh = [(cell, column) for cell, column in words if not _holds(column, cell)]
    names = {*LABEL_NAMES, *(name.lower() for name in expected.names)}
    if not expected.headerless and any(cell.lower() in names for cell, _ in fresh):
        return True
    if {class_key(cell) for cell, _ in words} & set(map(class_key, expected.classes)):
        return False
    over_numbers = sum(_is_numeric(column) for _, column in fresh)
    if expected.headerless:
        return 2 * over_numbers >= len(top)
    odd = sum(_is_numeric(column) or _is_repetitive(column) for _, column in fresh)
    usual = len(words) - len(fresh)
    numbers = [float(class_key(cell)) for cell in top if is_number(cell)]
    if not numbers:
        return odd > usual or over_numbers >= usual
    # Years and wavelengths name columns too, and they come in order.
    ordered = len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
    return odd > usual and (ordered or odd > len(numbers))


def _holds(column: pa.Array, cell: str) -> bool:
    return bool(pc.any(pc.equal(pc.utf8_lower(column), cell.lower())).as_py())


def _is_numeric(column: pa.Array) -> bool:
    cells = [cell for cell in column[:20].to_pylist() if cell.lower() not in MISSING]
    return 2 * sum(map(_is_word, cells)) < len(cells)


def _is_repetitive(column: pa.Array) -> bool:
    return 0 < 2 * len(column.unique()) <= len(column)


def expected_header(schema: Schema) -> Expected:
    if schema.named:
        return Expected(schema.columns, classes=schema.classes)
    return Expected(headerless=schema.kind != "matrix", classes=schema.classes)
