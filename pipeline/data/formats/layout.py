"""Find the table among the cells of a file or a sheet, and say what is left out around it."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats import header
from smolab.pipeline.data.formats.cells import Cells
from smolab.pipeline.data.formats.header import SAMPLE, Expected, holds, is_word
from smolab.pipeline.data.spec import setting
from smolab.pipeline.schema.labels import MISSING, quoted
from smolab.pipeline.schema.numerals import decimal_mark
from smolab.pipeline.schema.table import Table, first

_REMARK = "^(#$|#[ #]|```)"
_TOTAL = re.compile(r"(?i)((grand |sub)?tota(ls?|le|al)|sum(me|a)?|(ins)?gesamt|mean|average)\W*")


def find_table(cells: Cells, source: Table, expected: Expected) -> Table:
    """Return `source`, which says where the cells are from, with the table's columns and rows."""
    unit, place, notes = source.unit, f"{source.path}, {source.unit}", []
    if not cells.filled.any():
        raise UserError(f"{place} 1: the file is empty.")
    cells = cells[np.asarray(cells.filled.any(axis=0))]
    rows = cells[: SAMPLE if len(cells.columns) < 1000 else SAMPLE // 4].rows()
    width = header.usual_width([row for row in rows if not re.match(_REMARK, row[0])] or rows)
    rows[0] = header.aligned_header(rows, width, source.separator)
    if titles := header.count_titles(rows, width):
        notes.append(f"the table starts on {unit} {cells.lines[titles]}.")
    cells, top = cells[titles:], rows[titles]

    # What looks like a remark but fits the table is kept: it may be data, or NumPy's header.
    lengths = np.r_[len(top), cells.lengths[1:]]
    misfits = (lengths != width) & ~((lengths == np.median(lengths)) & cells.filled[width - 1])
    remarks = misfits & np.asarray(pc.match_substring_regex(cells.columns[0], _REMARK))
    if remarks.all():
        raise UserError(f"{place} 1: the file holds only remarks.")
    if remarks.any():
        notes.append(f"# remarks skipped: {remarks.sum():,}, from line {cells.lines[remarks][0]}.")
        cells = cells[~remarks]
        top = cells[:1].rows()[0] if remarks[0] else top
    start = f"{place} {cells.lines[0]}"
    if len(top) < width and cells.filled[len(top) : width].mean(axis=1).max() > 0.1:
        raise _ragged(start, width, len(top))
    width, names = min(width, len(top)), None
    below = cells[1:][~header.copies(top, cells[1:])]
    if header.is_header(top[:width], below.evidence()[:width], expected):
        if not len(below.lines):
            raise UserError(f"{start}: there are no rows below the header.")
        names, more = header.column_names(top, below, expected)
        if more:
            notes.append(f"a second header, as of units, ends on {unit} {below.lines[more - 1]}.")
        names = _without_side_table(names, below, expected)
        cells, width = below[more:], max((i for i, n in enumerate(names, 1) if n), default=width)
    if footer := _count_footer(cells, width):
        text = quoted(" ".join(filter(None, cells[-footer:].rows()[0])))
        notes.append(f"the footer is left out, from {unit} {cells.lines[-footer]}: {text}.")
        cells = cells[:-footer]
    _check_lengths(cells, width, place, may_end_early=bool(names) and source.separator != " ")
    if (short := cells.lengths < width).any():
        notes.append(f"rows that end early get empty cells, from line {cells.lines[short][0]}.")

    kept = _named(names, cells, expected, start) if names else {str(i + 1): i for i in range(width)}
    if names and (new := [n for n in kept if n not in names and not n.startswith("Unnamed: ")]):
        notes.append(f"repeated names are numbered, as in {quoted(new[0])}.")
    if (strays := np.delete(cells.filled, list(kept.values()), axis=0).any(axis=0)).any():
        where = f"{strays.sum():,}, from {unit} {cells.lines[strays][0]}"
        notes.append(f"cells beside the table, in no named column, are left out. Rows: {where}.")
    return replace(
        source,
        columns={name: cells.columns[index].fill_null("") for name, index in kept.items()},
        lines=cells.lines,
        named=bool(names),
        decimal=source.decimal or decimal_mark(chain.from_iterable(rows[titles:])),
        notes=(*source.notes, *(f"{Path(source.path).name}: {note}" for note in notes)),
    )


def _without_side_table(names: list[str], below: Cells, expected: Expected) -> list[str]:
    """Return the names up to an empty column, if only a few rows at the top go on beyond it."""
    if expected.legacy:
        return names
    for gap in (index for index in range(2, len(names)) if not names[index]):
        rows = np.flatnonzero(below.filled[gap:].any(axis=0))
        is_short = len(rows) and rows[-1] < len(below.lines) / 5 and not below.filled[gap].any()
        if is_short and not any(map(expected.knows, names[gap:])):
            return names[:gap]
    return names


def _named(names: list[str], cells: Cells, expected: Expected, place: str) -> dict[str, int]:
    """Return the index of each column, by the name that pandas would give it."""
    last = max((index for index, name in enumerate(names) if name), default=0)
    kept: dict[str, int] = {}
    repeats: Counter[str] = Counter()
    for index, share in enumerate(cells.filled.mean(axis=1)):
        name = names[index] if index < len(names) else ""
        new = name or f"Unnamed: {index}"
        while new in kept or (new != name and new in names):
            repeats[name] += 1
            new = f"{name}.{repeats[name]}"
        if repeats[name] and expected.knows(name) and new not in expected.names:
            count = names.count(name)
            raise UserError(f"{place}: {count} columns are called {quoted(name)}. Rename them.")
        if (
            name
            or new in expected.names
            or share > (0.5 if index > last and not expected.legacy else 0)
        ):
            kept[new] = index
    return kept


def _count_footer(cells: Cells, width: int) -> int:
    """Return how many rows at the end are totals, or notes that look like no row of the table."""
    counts, lengths = cells.filled.sum(axis=0), cells.lengths
    is_thin = (2 * counts <= np.median(counts)) | (lengths != np.median(lengths))
    last_rows = cells[-min(SAMPLE, is_thin[-SAMPLE:].sum() + 5) :].rows()
    tail = [[(index, cell) for index, cell in enumerate(row) if cell] for row in last_rows]
    most = 0
    while most + 1 < len(tail) and (is_thin[-1 - most] or _TOTAL.fullmatch(tail[-1 - most][0][1])):
        most += 1
    body, steps, footer = cells[: len(counts) - most].evidence(), np.diff(cells.lines), 0
    for size in range(1, most + 1 if width > 1 else 0):
        (index, cell), (last_index, last) = tail[-size][0], tail[-size][-1]
        if _TOTAL.fullmatch(cell):
            has_label = last_index == width - 1 and holds(body[last_index], last)
            is_odd = not has_label and not holds(body[index], cell)
        else:
            is_odd = is_word(cell) and _stands_out(cell, body[index])
        is_set_apart = (
            steps[-size] > 1 and (steps[:-size] == 1).all() and 2 * counts[-size] <= width
        )
        if is_odd or is_set_apart:
            footer = size
        elif not is_word(cell):
            break
    return footer


def _stands_out(cell: str, column: pa.Array) -> bool:
    """Tell whether the cell has a letter, a space or a colon, and the column has none."""
    values = [value for value in column.to_pylist() if value.lower() not in MISSING]
    signs = (sign for sign in map(re.compile, (r"[^\W\d]", r"\s", ":")) if sign.search(cell))
    return any(not any(map(sign.search, values)) for sign in signs)


def _check_lengths(cells: Cells, width: int, place: str, may_end_early: bool) -> None:
    """Refuse a row whose cells may have slipped into other columns."""
    lengths = cells.lengths
    beyond = cells.filled[width:].any(axis=0)
    long = beyond & (lengths > max(width, np.median(lengths[:SAMPLE])))
    if 0 < beyond.mean() <= 0.1:
        # A last column of few values, such as the label, shows whether a note follows or a slip.
        last, extra = cells.columns[width - 1 : width + 1]
        values = last.filter(~beyond & cells.filled[width - 1]).unique()
        if 0 < len(values) <= min(20, len(lengths) / 4):
            is_usual, has_slipped = (np.asarray(pc.is_in(c, values)) for c in (last, extra))
            long = np.where(is_usual, long & has_slipped, long | has_slipped)
    short = lengths < width
    if may_end_early and short.sum() > max(2, len(short) / 20):
        short = 2 * lengths <= width  # Some programs write no empty cells at the end of a row.
    if (long | short).any():
        row = first(long | short)
        raise _ragged(f"{place} {cells.lines[row]}", width, lengths[row])


def _ragged(place: str, width: int, found: int) -> UserError:
    return UserError(
        f"{place}: expected {width} cells, found {found}. Mend or delete the line. A cell that "
        f"holds the separator needs quotes, and {setting('separator')} sets another."
    )
