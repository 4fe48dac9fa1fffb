"""The top of a file or sheet: where the title ends, and which rows are the header."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.data.formats.pieces import TextRows
from smolab.pipeline.data.labels import MISSING, class_key, is_number
from smolab.pipeline.data.table import LABEL_NAMES

FIRST_ROWS = 100
NUMERAL = re.compile(r"[-+\u2212$€£(]*[.,]?\d[\d.,'\s]*([eE][-+]?\d+)?[%$€£)]*")
_NO_VALUE = MISSING | {"unknown", "missing", "none"}


@dataclass(frozen=True)
class Expected:
    """What is known of a file beforehand, from the config or from the training file."""

    names: tuple[str, ...] = ()
    headerless: bool = False
    classes: tuple[str, ...] = ()
    wordy: frozenset[str] = frozenset()
    """The columns that may hold words, whatever their other cells look like."""
    keeps_quotes: bool = False
    every_row: bool = False
    """A row of empty cells counts too, as it must where each row gets a prediction."""

    @classmethod
    def by(cls, schema: Schema, every_row: bool = False) -> "Expected":
        names = schema.columns if schema.named else ()
        wordy = {name for name, kind in schema.types.items() if kind != "number"}
        headerless = not schema.named and schema.kind != "matrix"
        keeps_quotes = schema.keeps_quotes
        return cls(names, headerless, schema.classes, frozenset(wordy), keeps_quotes, every_row)

    def knows(self, name: str) -> bool:
        return name.lower() in self._known

    @cached_property
    def _known(self) -> set[str]:
        return {*LABEL_NAMES, *map(str.lower, self.names)}


def is_word(cell: str) -> bool:
    return cell.lower() not in _NO_VALUE and not NUMERAL.fullmatch(cell)


def usual_width(rows: Sequence[list[str]]) -> int:
    """Return the usual number of cells, without the columns at the end that are always empty."""
    lengths = Counter(map(len, rows))
    usual = max(lengths, key=lambda length: (lengths[length], length), default=0)
    while usual > 1 and not any(len(row) >= usual and row[usual - 1] for row in rows):
        usual -= 1
    return usual


def aligned_header(rows: Sequence[list[str]], width: int, separator: str | None) -> list[str]:
    """Return the first row, with a cell for each column if it is NumPy's or R's header."""
    top, below = rows[0], rows[1:]
    if not below or len(below[0]) != width or not all(map(is_word, top)):
        return top
    if separator == " " and top[0] == "#" and len(top) == width + 1:
        return top if any(map(is_word, below[0])) else top[1:]
    # R's write.table gives the column of row names no cell. Below a title comes a header.
    names = [row[0] for row in below]
    counts_up = all(map(str.isdecimal, names)) and names == sorted(names, key=lambda n: (len(n), n))
    has_row_names = len(set(names)) == len(names) > 1 and (counts_up or all(map(is_word, names)))
    if len(top) == width - 1 > 1 and has_row_names and any(map(NUMERAL.fullmatch, below[0])):
        return top if top[0].startswith("#") else ["", *top]
    return top


def count_titles(rows: Sequence[list[str]], width: int) -> int:
    """Return how many rows stand above the table."""
    # Margins, and columns with the odd note, say nothing of where the table starts.
    counts = Counter(index for row in rows for index, cell in enumerate(row) if cell)
    used = [index for index in range(width) if counts[index] > max(1, len(rows) / 10)]
    cores = [[row[index] for index in used if index < len(row)] for row in rows]
    filled = [sum(map(bool, core)) for core in cores]
    # No row reaches as far as a title with many commas.
    fits = [
        len(r) >= width and all(counts[i] > 1 for i in range(width, len(r)) if r[i]) for r in rows
    ]
    for index, (core, below) in enumerate(pairwise(cores)):
        if fits[index] and all(map(is_word, core[1:])) and filled[index] > len(used) / 2:
            # Among rows of words alone, one with a few empty cells may well be data.
            most = len(used) - 1 if any(map(NUMERAL.fullmatch, below)) else len(used) / 2
            others = (other for other in cores[index : index + 20] if index and other != core)
            shapes = {(i, _shape(cell)) for other in others for i, cell in enumerate(other) if cell}
            if 3 * len(shapes & set(enumerate(map(_shape, core)))) > len(core):
                most = 0  # It is like the rows below.
            if all(not fits[i] or filled[i] <= most for i in range(index)):
                return index
        if fits[index] and filled[index] == len(used):
            break
    for index, row in enumerate(rows):
        is_lone = width > 1 and is_word(row[0]) and not any(row[1:])
        if not is_lone and not (2 * len(row) < width and any(map(is_word, row))):
            return index
    return 0


def is_header(top: Sequence[str], body: Sequence[pa.Array], expected: Expected) -> bool:
    """Tell whether the cells `top` name the columns `body`, or are one more row of them."""
    words = [(cell, column) for cell, column in zip(top, body, strict=True) if is_word(cell)]
    if len(expected.names) > 1 and set(expected.names) <= set(top):
        return True
    if not words:
        counting = [str(number) for number in range(len(top))]  # as pandas names columns
        is_counting = len(top) > 2 and list(top) in (counting, ["", *counting[:-1]])
        return is_counting and not holds(body[-1], top[-1])
    gaps = [cell for cell in top if cell and cell.lower() in MISSING]
    if len(set(gaps)) < len(gaps) >= len(top) / 2:
        return False  # `Paris,?,?,maybe` is a row, however rare its words are.
    if len(words) > 4 * FIRST_ROWS:  # Half the columns of a wide table tell as much.
        return is_header(top[1::2], body[1::2], expected)
    fresh = [(cell, column) for cell, column in words if not _has_alike(column, cell)]
    if not expected.headerless and any(expected.knows(cell) for cell, _ in fresh):
        return True
    if {class_key(cell) for cell, _ in words} & set(map(class_key, expected.classes)):
        return False
    over_numbers = sum(_is_numeric(column) for _, column in fresh)
    if expected.headerless:
        return 2 * over_numbers >= len(top)
    odd = sum(_is_numeric(c) or 0 < 2 * len(c.unique()) <= len(c) for _, c in fresh)
    usual = len(words) - len(fresh)
    numbers = [float(class_key(cell)) for cell in top if is_number(cell)]
    if not numbers:
        return odd > usual or over_numbers >= usual
    # Years and wavelengths name columns too, and they come in order.
    ordered = len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
    return odd > usual and (ordered or odd > len(numbers))


def column_names(top: list[str], below: TextRows, expected: Expected) -> tuple[list[str], int]:
    """Return the names, and how many rows below `top` hold units or more names."""
    rows = [top]
    for row in below[:3].as_lists():
        cells = [
            (name, cell, column[len(rows) :].drop_null())
            for name, cell, column in zip(
                [*top, *[""] * len(row)], row, below.columns, strict=False
            )
            if cell.lower() not in MISSING and not (expected.every_row and cell == "-")
        ]
        over_numbers = (
            is_word(cell) and not cell[:2].isdigit()
            for name, cell, column in cells
            if name not in expected.wordy and _is_numeric(column)
        )
        if not next(over_numbers, False) or not all(over_numbers):
            break
        if any(_has_alike(column, cell) for _, cell, column in cells):
            break
        rows.append(row)
    names = max(rows, key=lambda row: (sum(map(expected.knows, row)), len(set(row) - {""})))
    names[0] = names[0].removeprefix("# ")  # as NumPy writes a header
    return [" ".join(name.split()) for name in names], len(rows) - 1


def holds(column: pa.Array, cell: str) -> bool:
    return bool(pc.any(pc.equal(pc.utf8_lower(column), cell.lower())).as_py())


def _has_alike(column: pa.Array, cell: str) -> bool:
    return _shape(cell) in map(_shape, column[:20].to_pylist()) or holds(column, cell)


def _shape(cell: str) -> str:
    """Return what dates or ids of one kind share."""
    return re.sub(r"\d+", "0", cell)


def _is_numeric(column: pa.Array) -> bool:
    cells = [cell for cell in column[:20].to_pylist() if cell.lower() not in MISSING]
    return 2 * sum(map(is_word, cells)) < len(cells)
