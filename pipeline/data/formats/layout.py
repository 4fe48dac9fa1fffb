"""Find the table among the cells of a file or a sheet, and say what is left out around it.

The first rows decide the layout, so one pass reads the file.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats import header
from smolab.pipeline.data.formats.header import FIRST_ROWS, NUMERAL, Expected, holds, is_word
from smolab.pipeline.data.formats.pieces import TextRows, stacked
from smolab.pipeline.data.labels import MISSING, quoted
from smolab.pipeline.data.spec import setting
from smolab.pipeline.data.table import Table, first, matching

HEAD, HEAD_CELLS = 10_000, 20_000_000
"""The rows that decide the layout: that many, or fewer if they are wide."""
FOOTER = 100
"""The most rows that a footer has."""

_REMARK = "^(#$|#[ #]|```)"
_TOTAL = re.compile(r"(?i)((grand |sub)?tota(ls?|le|al)|sum(me|a)?|(ins)?gesamt|mean|average)\W*")
_COUNTED = {
    "remarks": "# remarks skipped: {count:,}, from {place}.",
    "short": "rows that end early get empty cells, from {place}.",
    "beside": "cells beside the table, in no named column, are left out. Rows: {count:,}, from "
    "{place}.",
}


@dataclass(frozen=True)
class _Top:
    """How a table begins."""

    width: int
    length: float
    """The usual number of cells, with the empty ones at the end."""
    start: int = 0
    """The last line above the rows."""
    names: tuple[str, ...] = ()
    repeated: tuple[str, ...] = ()
    """The header as it is written, if copies of it are to be left out."""

    def remarks(self, rows: TextRows) -> np.ndarray:
        """Mark the remarks. One that fits the table is none: it may be data, or NumPy's header."""
        is_usual = (rows.lengths == self.length) & rows.widened(self.width).filled[self.width - 1]
        misfits = (rows.lengths != self.width) & ~is_usual
        if misfits.any():
            misfits &= matching(rows.columns[0].fill_null(""), _REMARK)
        return misfits

    def body(self, rows: TextRows, every_row: bool = False) -> TextRows:
        """Return those that are rows of the table, or its footer."""
        kept = rows.filled.any(axis=0)
        if every_row:  # An empty line has no cells, unless there is one column.
            kept |= (rows.lengths >= self.width) | (self.width == 1)
        kept &= (rows.lines > self.start) & ~self.remarks(rows)
        return rows[kept & ~_copies(self.repeated, rows) if self.repeated else kept]


def find_table(pieces: Iterator[TextRows], source: Table, expected: Expected) -> Iterator[Table]:
    """Yield the table's pieces as copies of `source`, whose `declared` is by column number."""
    unit, place, file = source.unit, f"{source.path}, {source.unit}", Path(source.path).name
    taken = _first_pieces(pieces)
    if not taken or not (head := stacked([p.without_blanks()[:HEAD] for p in taken])[:HEAD]).height:
        raise UserError(f"{place} 1: the file is empty.")
    top, notes = _read_top(head, source, expected)
    head = top.body(head).widened(max(top.width, len(top.names)))
    head = head[: head.height - _count_footer(head, head, top.width, expected)]
    kept = _columns(top, head, expected, f"{place} {top.start}")
    if top.names and (new := [n for n in kept if n not in top.names and "Unnamed: " not in n]):
        notes.append(f"repeated names are numbered, as in {quoted(new[0])}.")
    width = 1 + max((i for i in kept.values() if any(top.names[i : i + 1])), default=top.width - 1)
    slipped = _slip_finder(head, width, bool(top.names) and source.keys.separator != " ")
    declared = {n: kind for n, i in kept.items() if (kind := source.declared.get(str(i + 1)))}
    source = replace(source, named=bool(top.names), declared=declared)
    counted: dict[str, tuple[int, int]] = {}

    def count(kind: str, lines: np.ndarray) -> None:
        if len(lines):
            earlier, line = counted.get(kind, (0, lines[0]))
            counted[kind] = earlier + len(lines), line

    def table(rows: TextRows) -> Table:
        rows = rows.widened(max(width, *kept.values()) + 1)
        has_cells = rows.filled.any(axis=0)
        if (slips := slipped(rows) & has_cells).any():
            raise _ragged(f"{place} {rows.lines[first(slips)]}", width, rows.lengths[first(slips)])
        count("short", rows.lines[(rows.lengths < width) & has_cells])
        count("beside", rows.lines[np.delete(rows.filled, list(kept.values()), 0).any(axis=0)])
        said = notes + [
            note.format(count=counted[kind][0], place=f"{unit} {counted[kind][1]}")
            for kind, note in _COUNTED.items()
            if kind in counted
        ]
        return replace(
            source,
            columns={name: rows.columns[index].fill_null("") for name, index in kept.items()},
            lines=rows.lines,
            notes=(*source.notes, *(f"{file}: {note}" for note in said)),
        )

    waiting: list[TextRows] = []  # until it is known that they do not end in the footer
    for piece in chain((taken.pop(0) for _ in range(len(taken))), pieces):
        count("remarks", piece.lines[top.remarks(piece) & (piece.lines > top.start)])
        if (rows := top.body(piece, expected.every_row)).height:
            waiting.append(rows)
        while sum(each.filled.any(axis=0).sum() for each in waiting[1:]) > FOOTER:
            yield table(waiting.pop(0))
    if not waiting:
        raise UserError(f"{place} {top.start}: there are no rows below the header.")
    held = stacked(waiting)
    tail = held.without_blanks()
    if footer := _count_footer(head, tail, width, expected):
        text = quoted(" ".join(filter(None, tail[-footer:].as_lists()[0])))
        notes.append(f"the footer is left out, from {unit} {tail.lines[-footer]}: {text}.")
        held = held[held.lines <= tail.lines[-footer - 1]]
    yield table(held)


def _first_pieces(pieces: Iterator[TextRows]) -> list[TextRows]:
    taken, height, size = [], 0, 0
    while height < HEAD and size < HEAD_CELLS and (piece := next(pieces, None)):
        taken.append(piece)
        height, size = height + piece.filled.any(axis=0).sum(), size + piece.filled.size
    return taken


def _read_top(head: TextRows, source: Table, expected: Expected) -> tuple[_Top, list[str]]:
    """Infer the width and the header from the first rows. Also return notes on what is skipped."""
    unit, first_line = source.unit, head.lines[0]
    sample = FIRST_ROWS if head.lengths.max() < 1000 else FIRST_ROWS // 4
    plain = head[~matching(head.columns[0], _REMARK)]
    width = header.usual_width((plain if plain.height else head)[:sample].as_lists())
    top, rows = _Top(width, float(np.median(head.lengths))), head[:sample].as_lists()
    aligned, remarks = header.aligned_header(rows, width, source.keys.separator), top.remarks(head)
    remarks[0] &= aligned == rows[0]
    if remarks.all():
        raise UserError(f"{source.path}, {unit} 1: the file holds only remarks.")
    if remarks.any():
        head = head[~remarks]
        rows = head[:sample].as_lists()
    rows[0] = rows[0] if remarks[0] else aligned
    titles = header.count_titles(rows, width)
    row, line, below = rows[titles], int(head.lines[titles]), head[titles + 1 :]
    if len(row) < width and below.filled[len(row) : width].sum(axis=1).max() > below.height / 10:
        raise _ragged(f"{source.path}, {unit} {line}", width, len(row))
    top = replace(top, width=min(width, len(row)))
    notes = [f"the table starts on {unit} {line}."] if line > first_line else []
    copies = _copies(row, below)
    is_repeated = not (copies & np.r_[True, copies][:-1]).any()  # Joined files have rows between.
    below = below[~copies] if is_repeated else below
    body = [column.fill_null("") for column in below.widened(top.width).columns[: top.width]]
    if not header.is_header(row[: top.width], body, expected):
        return replace(top, start=line - 1 if notes else 0), notes
    repeated = tuple(row) if is_repeated else ()
    names, units = header.column_names(row, below, expected)
    if units:
        line = int(below.lines[units - 1])
        notes.append(f"a second header, as of units, ends on {unit} {line}.")
    return replace(top, start=line, names=tuple(names), repeated=repeated), notes


def _copies(top: Sequence[str], rows: TextRows) -> np.ndarray:
    """Mark the copies of the first row, which may be the headers of files joined together."""
    same = np.full(rows.height, not any(map(NUMERAL.fullmatch, top)))
    for cell, column in zip(top, rows.widened(len(top)).columns, strict=False):
        if same.any():
            same &= np.asarray(pc.equal(column.fill_null(""), cell))
    return same


def _columns(top: _Top, head: TextRows, expected: Expected, place: str) -> dict[str, int]:
    """Return the index of each column of the table, by the name that pandas would give it."""
    names = top.names
    if not any(names):
        return {str(index + 1): index for index in range(top.width)}
    for gap in (index for index in range(2, len(names)) if not names[index]):
        beyond = np.flatnonzero(head.filled[gap:].any(axis=0))
        is_side_table = len(beyond) and beyond[-1] < head.height / 5 and not head.filled[gap].any()
        if is_side_table and not any(map(expected.knows, names[gap:])):
            names = names[:gap]
            break
    last = max((index for index, name in enumerate(names) if name), default=0)
    kept: dict[str, int] = {}
    repeats: Counter[str] = Counter()
    for index, filled in enumerate(head.filled.sum(axis=1)):
        name = names[index] if index < len(names) else ""
        new = name or f"Unnamed: {index}"
        while new in kept or (new != name and new in names):
            repeats[name] += 1
            new = f"{name}.{repeats[name]}"
        if repeats[name] and expected.knows(name) and new not in expected.names:
            count = names.count(name)
            raise UserError(f"{place}: {count} columns are called {quoted(name)}. Rename them.")
        if name or new in expected.names or filled > (head.height / 2 if index > last else 0):
            kept[new] = index
    return kept


def _count_footer(head: TextRows, rows: TextRows, width: int, expected: Expected) -> int:
    """Return how many of the last rows are totals, or notes that look like no row of the table."""
    if width == 1 or not head.height or rows.height < 2:
        return 0
    rows = rows[-FOOTER:]
    counts = rows.filled.sum(axis=0)
    is_thin = 2 * counts <= np.median(head.filled.sum(axis=0))
    is_thin |= rows.lengths != np.median(head.lengths)
    last_rows = rows[-is_thin.sum() - 5 :].as_lists()
    tail = [[(index, cell) for index, cell in enumerate(row) if cell] for row in last_rows]
    most = footer = 0
    while most + 1 < len(tail) and (is_thin[-1 - most] or _TOTAL.fullmatch(tail[-1 - most][0][1])):
        most += 1
    body = head[head.lines <= rows.lines[-1 - most]].widened(max(width, len(rows.columns)))
    for size in range(1, most + 1):
        (index, cell), (last_index, last) = tail[-size][0], tail[-size][-1]
        if _TOTAL.fullmatch(cell):
            has_label = last_index == width - 1 and holds(body.columns[last_index], last)
            is_odd = not has_label and not holds(body.columns[index], cell)
        else:
            # A space alone, as in a double name, must not cost a full row its prediction.
            is_full = expected.every_row and rows.lengths[-size] == width
            text = cell.replace(" ", "") if is_full else cell
            is_odd = is_word(cell) and _stands_out(text, body.columns[index])
        is_set_apart = rows.lines[-size] > rows.lines[-size - 1] + 1 and 2 * counts[-size] <= width
        is_set_apart &= (np.diff(body.lines) == 1).all()
        if is_odd or (is_set_apart and (is_word(cell) or rows.lengths[-size] < width)):
            footer = size
        elif not is_word(cell):
            break
    return footer


def _stands_out(cell: str, column: pa.Array) -> bool:
    """Tell whether the cell has a letter, a space or a colon, and the column has none."""
    values = [value for value in column.drop_null().to_pylist() if value.lower() not in MISSING]
    signs = (sign for sign in map(re.compile, (r"[^\W\d]", r"\s", ":")) if sign.search(cell))
    return any(not any(map(sign.search, values)) for sign in signs)


def _slip_finder(head: TextRows, width: int, may_end_early: bool) -> Callable[..., np.ndarray]:
    """Return what marks the rows whose cells may have slipped into other columns."""
    longest = max(width, np.median(head.lengths[:FIRST_ROWS]) if head.height else 0)
    # Some programs write no empty cells at the end of a row.
    ends_early = may_end_early and (head.lengths < width).sum() > max(2, head.height / 20)
    shortest = width // 2 + 1 if ends_early else width
    # A last column of few values, such as the label, shows whether a note follows or a slip.
    beyond = head.filled[width:].any(axis=0)
    values = head.columns[width - 1].filter(head.filled[width - 1] & ~beyond).unique()
    is_telling = beyond.sum() <= head.height / 10 and 0 < len(values) <= min(20, head.height / 4)

    def slipped(rows: TextRows) -> np.ndarray:
        long = rows.filled[width:].any(axis=0) & (rows.lengths > longest)
        if is_telling and rows.filled[width:].any():
            last, extra = rows.columns[width - 1 : width + 1]
            is_usual, has_slipped = (np.asarray(pc.is_in(c, values)) for c in (last, extra))
            long = np.where(is_usual, long & has_slipped, long | has_slipped)
        return long | (rows.lengths < shortest)

    return slipped


def _ragged(place: str, width: int, found: int) -> UserError:
    return UserError(
        f"{place}: expected {width} cells, found {found}. Mend or delete the line. A cell that "
        f"holds the separator needs quotes, and {setting('separator')} sets another."
    )
