"""What the first rows of a file or a sheet say of all the others."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats import header
from smolab.pipeline.data.formats.cells import EVIDENCE, Cells, stacked
from smolab.pipeline.data.formats.header import SAMPLE, Expected
from smolab.pipeline.data.spec import setting
from smolab.pipeline.schema.numerals import decimal_mark
from smolab.pipeline.schema.table import Table

HEAD = EVIDENCE + 2 * SAMPLE
HEAD_CELLS = 20_000_000
"""The first rows are that many, or fewer if they are wide."""

_REMARK = "^(#$|#[ #]|```)"


@dataclass(frozen=True)
class Top:
    head: Cells
    """The first rows, without any title."""
    width: int
    usual_length: float
    decimal: str | None
    has_title: bool
    first_length: int
    """How many cells the first row stands for."""
    start: int = 0
    """The line of the header, or else of the first row."""
    used_width: int = 0
    """`width`, or less if the header is shorter."""
    names: tuple[str, ...] = ()
    units: int = 0
    """How many rows below the header belong to it."""
    repeated: tuple[str, ...] = ()
    """The header as it is written, if copies of it are to be left out."""

    def remarks(self, cells: Cells) -> np.ndarray:
        """Mark the remarks. One that fits the table is none: it may be data, or NumPy's header."""
        lengths = np.where(cells.lines == self.head.lines[0], self.first_length, cells.lengths)
        is_usual = (lengths == self.usual_length) & cells.widened(self.width).filled[self.width - 1]
        misfits = (lengths != self.width) & ~is_usual
        if misfits.any():
            misfits &= np.asarray(pc.match_substring_regex(cells.columns[0], _REMARK))
        return misfits

    def below(self, cells: Cells) -> tuple[Cells, np.ndarray]:
        """Return those of these rows that stand below the names, and the lines of the remarks."""
        cells = _not_blank(cells)
        cells = cells[cells.lines >= self.head.lines[0]]
        if not cells.height:
            return cells, cells.lines
        remarks = self.remarks(cells)
        kept = ~remarks & (cells.lines >= self.start + bool(self.names))
        if self.repeated:
            kept &= ~header.copies(self.repeated, cells)
        return cells[kept], cells.lines[remarks]


def read_top(pieces: Iterable[Cells], source: Table, expected: Expected) -> Top:
    place = f"{source.path}, {source.unit}"
    if not (cells := _head(pieces)):
        raise UserError(f"{place} 1: the file is empty.")
    rows = cells[: SAMPLE if cells.lengths.max() < 1000 else SAMPLE // 4].rows()
    width = header.usual_width([row for row in rows if not re.match(_REMARK, row[0])] or rows)
    rows[0] = header.aligned_header(rows, width, source.separator)
    titles = header.count_titles(rows, width)
    cells, row = cells[titles:], rows[titles]
    usual_length = float(np.median(np.r_[len(row), cells.lengths[1:]]))
    decimal = source.decimal or decimal_mark(chain.from_iterable(rows[titles:]))
    top = Top(cells, width, usual_length, decimal, titles > 0, len(row))

    remarks = top.remarks(cells)
    if remarks.all():
        raise UserError(f"{place} 1: the file holds only remarks.")
    cells = cells[~remarks]
    row = cells[:1].rows()[0] if remarks[0] else row
    top = replace(top, start=int(cells.lines[0]))
    if len(row) < width and cells.filled[len(row) : width].mean(axis=1).max() > 0.1:
        raise ragged(f"{place} {top.start}", width, len(row))
    width, below = min(width, len(row)), cells[1:]
    copies = header.copies(row, below)
    is_repeated = not (copies & np.r_[True, copies][:-1]).any()  # Joined files have rows between.
    below = below[~copies] if is_repeated else below
    if not header.is_header(row[:width], below.evidence()[:width], expected):
        return replace(top, used_width=width)
    if not below.height:
        raise UserError(f"{place} {top.start}: there are no rows below the header.")
    repeated = tuple(row) if is_repeated else ()
    names, units = header.column_names(row, below, expected)
    return replace(top, used_width=width, names=tuple(names), units=units, repeated=repeated)


def _head(pieces: Iterable[Cells]) -> Cells | None:
    """Return the first rows that are not blank: the same ones, wherever a piece ends."""
    found, height, size = [], 0, 0
    for cells in map(_not_blank, pieces):
        sizes = size + np.cumsum(cells.lengths[: HEAD - height])
        taken = max(int(np.count_nonzero(sizes <= HEAD_CELLS)), min(cells.height, 2 - height))
        if taken:
            found.append(cells[:taken])
            height, size = height + taken, sizes[taken - 1]
        if taken < cells.height:
            break
    return stacked(found) if found else None


def _not_blank(cells: Cells) -> Cells:
    return cells[np.asarray(cells.filled.any(axis=0))] if cells.columns else cells[:0]


def ragged(place: str, width: int, found: int) -> UserError:
    return UserError(
        f"{place}: expected {width} cells, found {found}. Mend or delete the line. A cell that "
        f"holds the separator needs quotes, and {setting('separator')} sets another."
    )
