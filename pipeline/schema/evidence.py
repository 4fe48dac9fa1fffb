"""A few cells that stand for a whole column, where a file is read in pieces.

Whether `1,234` has decimals, or `01/02/2024` is in January, may show only many rows later. Of the
cells that tell the same about that, one is kept, with their number.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import pyarrow as pa

from smolab.pipeline.core.dataset import Schema, Spelling
from smolab.pipeline.schema.cells import Cells, Columns, kinds, matching
from smolab.pipeline.schema.conform import MOST_TRUTHS, date_columns, number_columns
from smolab.pipeline.schema.dates import are_dates_settled, date_kinds, is_temporal
from smolab.pipeline.schema.numerals import (
    MOST_DOUBTFUL,
    SHORT,
    are_marks_settled,
    is_typed,
    read_numerals,
    read_spelled,
)


def is_settled(piece: Columns, schema: Schema) -> bool:
    """Tell whether the piece is read alike, whatever the rest of its file holds."""
    dates = date_columns(piece, schema)
    are_dates = all(are_dates_settled(cells, spelling) for cells, spelling in dates.items())
    return are_dates and are_marks_settled(number_columns(piece, schema))


def gather_evidence(pieces: Iterable[Columns], schema: Schema) -> Columns:
    """Return cells that stand for each column of numbers or dates in all the pieces."""
    found: Columns = {}
    for piece in pieces:
        numbers, dates = number_columns(piece, schema), date_columns(piece, schema)
        for name, cells in piece.items():
            if (cells in numbers and is_typed(cells)) or (cells in dates and is_temporal(cells)):
                found.setdefault(name, cells)
            elif cells in dates:
                every = _after(found.get(name), cells)
                found[name] = _condensed(every, date_kinds(every))
            elif cells in numbers and not _shows_its_mark(found.get(name), numbers[cells]):
                every = _after(found.get(name), cells)
                found[name] = _condensed(every, _number_kinds(every, numbers[cells].unit))
    return found


def _shows_its_mark(cells: Cells | None, spelling: Spelling) -> bool:
    """Tell whether a cell needs training's decimal mark, which no other cell can outweigh."""
    if not cells or not spelling.decimal or len(cells.distinct) <= MOST_TRUTHS:
        return False
    return read_numerals(cells, spelling.unit).shown[spelling.decimal] > 0


def _number_kinds(cells: Cells, unit: str | None) -> np.ndarray:
    """Return a code for each distinct cell. Those of one code tell the same about the column."""
    numerals = read_spelled(cells, unit)
    assert numerals.fits
    point, comma = numerals.fits["."], numerals.fits[","]
    is_doubtful = point & comma & matching(numerals.bare, "[.,]")
    signs = point, comma, cells.missing, is_doubtful, matching(numerals.bare, "0$")
    are_apart = is_doubtful & (is_doubtful.cumsum() <= MOST_DOUBTFUL)
    are_apart |= matching(numerals.bare, SHORT)
    are_apart[: MOST_TRUTHS + 1] = True
    return kinds(signs, are_apart, np.arange(len(are_apart)))


def _after(earlier: Cells | None, cells: Cells) -> Cells:
    """Return the cells as text, below the earlier ones."""
    texts, lines = cells.table.text(cells.name), cells.table.lines
    repeats = np.ones(len(lines))
    if earlier:
        texts = pa.concat_arrays([earlier.table.columns[cells.name], texts])
        lines, repeats = np.r_[earlier.table.lines, lines], np.r_[earlier.repeats, repeats]
    return _holding(cells, texts, lines, repeats)


def _condensed(cells: Cells, codes: np.ndarray) -> Cells:
    """Return the first row of each code, in the order of the file."""
    _, rows, kind = np.unique(codes[cells.places], return_index=True, return_inverse=True)
    order = np.argsort(rows)
    texts, lines = cells.table.columns[cells.name].take(rows[order]), cells.table.lines[rows[order]]
    return _holding(cells, texts, lines, np.bincount(kind, cells.repeats)[order])


def _holding(cells: Cells, texts: pa.Array, lines: np.ndarray, repeats: np.ndarray) -> Cells:
    """Return a column whose errors name the place that those of `cells` would."""
    named = cells.table.named or len(cells.table.columns) > 1
    table = replace(cells.table, columns={cells.name: texts}, lines=lines, named=named)
    return Cells(table, cells.name, repeats)
