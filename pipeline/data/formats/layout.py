"""Find the table in a text file or sheet: its title, header, comments, footer and side notes.

The first rows decide the layout, so the file is read in one pass.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.labels import MISSING, class_key, is_number, quoted
from smolab.pipeline.data.spec import option_name
from smolab.pipeline.data.table import (
    LABEL_NAMES,
    Table,
    TextRows,
    concat_rows,
    first_true,
    matching,
)

FIRST_ROWS = 100
NUMERAL = re.compile(r"[-+\u2212$€£(]*[.,]?\d[\d.,'\s]*([eE][-+]?\d+)?[%$€£)]*")
_NO_VALUE = MISSING | {"unknown", "missing", "none"}

HEAD_ROWS, HEAD_CELLS = 10_000, 20_000_000
"""The limits on the rows, and on the cells, that are used to infer the layout."""
MAX_FOOTER_ROWS = 100
"""The maximum number of rows in a footer."""

_COMMENT = "^(#$|#[ #]|```)"
_TOTAL = re.compile(r"(?i)((grand |sub)?tota(ls?|le|al)|sum(me|a)?|(ins)?gesamt|mean|average)\W*")
_COUNT_NOTES = {
    "comments": "# comment lines skipped: {count:,}, from {place}.",
    "short": "rows that end early get empty cells, from {place}.",
    "beside": "cells beside the table, in no named column, are left out. Rows: {count:,}, from "
    "{place}.",
}


@dataclass(frozen=True)
class ExpectedLayout:
    """What is known of a file in advance, from the config or from the training file."""

    names: tuple[str, ...] = ()
    headerless: bool = False
    classes: tuple[str, ...] = ()
    non_numeric: frozenset[str] = frozenset()
    """The columns that may hold words, even if their other cells are numbers."""
    keeps_quotes: bool = False
    every_row: bool = False
    """Keep rows of empty cells too, since every row needs a prediction."""

    @classmethod
    def by(cls, schema: Schema, every_row: bool = False) -> "ExpectedLayout":
        names = schema.columns if schema.named else ()
        non_numeric = {name for name, kind in schema.types.items() if kind != "number"}
        headerless = not schema.named and schema.kind != "matrix"
        keeps_quotes = schema.keeps_quotes
        return cls(
            names, headerless, schema.classes, frozenset(non_numeric), keeps_quotes, every_row
        )

    def knows(self, name: str) -> bool:
        """Tell whether a cell is an expected column name, or a usual name for the label."""
        return name.lower() in self._known

    @cached_property
    def _known(self) -> set[str]:
        return {*LABEL_NAMES, *map(str.lower, self.names)}


def is_word(cell: str) -> bool:
    """Tell whether a cell is neither a number nor a missing value."""
    return cell.lower() not in _NO_VALUE and not NUMERAL.fullmatch(cell)


def usual_width(rows: Sequence[list[str]]) -> int:
    """Return the most common number of cells, less any trailing columns that are always empty."""
    lengths = Counter(map(len, rows))
    usual = max(lengths, key=lambda length: (lengths[length], length), default=0)
    while usual > 1 and not any(len(row) >= usual and row[usual - 1] for row in rows):
        usual -= 1
    return usual


def aligned_header(rows: Sequence[list[str]], width: int, separator: str | None) -> list[str]:
    """Return the first row, corrected to one cell per column if NumPy or R wrote it as a header."""
    top, below = rows[0], rows[1:]
    if not below or len(below[0]) != width or not all(map(is_word, top)):
        return top
    if separator == " " and top[0] == "#" and len(top) == width + 1:
        return top if any(map(is_word, below[0])) else top[1:]
    # R's write.table omits the header cell of the row names. A title differs in having a header
    # below it.
    names = [row[0] for row in below]
    counts_up = all(map(str.isdecimal, names)) and names == sorted(names, key=lambda n: (len(n), n))
    has_row_names = len(set(names)) == len(names) > 1 and (counts_up or all(map(is_word, names)))
    if len(top) == width - 1 > 1 and has_row_names and any(map(NUMERAL.fullmatch, below[0])):
        return top if top[0].startswith("#") else ["", *top]
    return top


def count_titles(rows: Sequence[list[str]], width: int) -> int:
    """Return the number of title rows above the table."""
    # Ignore margins and columns with only an occasional note.
    counts = Counter(index for row in rows for index, cell in enumerate(row) if cell)
    used = [index for index in range(width) if counts[index] > max(1, len(rows) / 10)]
    cores = [[row[index] for index in used if index < len(row)] for row in rows]
    filled = [sum(map(bool, core)) for core in cores]
    # A title with many commas has cells where no other row has any.
    fits = [
        len(r) >= width and all(counts[i] > 1 for i in range(width, len(r)) if r[i]) for r in rows
    ]
    for index, (core, below) in enumerate(pairwise(cores)):
        if fits[index] and all(map(is_word, core[1:])) and filled[index] > len(used) / 2:
            # If all rows hold only words, one with a few empty cells may be data.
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


def is_header(top: Sequence[str], body: Sequence[pa.Array], expected: ExpectedLayout) -> bool:
    """Tell whether the cells `top` are the names of the columns `body`, and not a data row."""
    words = [(cell, column) for cell, column in zip(top, body, strict=True) if is_word(cell)]
    if len(expected.names) > 1 and set(expected.names) <= set(top):
        return True
    if not words:
        counting = [str(number) for number in range(len(top))]  # as pandas names columns
        is_counting = len(top) > 2 and list(top) in (counting, ["", *counting[:-1]])
        return is_counting and not contains(body[-1], top[-1])
    missing = [cell for cell in top if cell and cell.lower() in MISSING]
    if len(set(missing)) < len(missing) >= len(top) / 2:
        return False  # `Paris,?,?,maybe` is data, however rare its words are.
    if len(words) > 4 * FIRST_ROWS:  # Half the columns of a wide table are enough to decide.
        return is_header(top[1::2], body[1::2], expected)
    unlike_data = [(cell, column) for cell, column in words if not _has_similar(column, cell)]
    if not expected.headerless and any(expected.knows(cell) for cell, _ in unlike_data):
        return True
    if {class_key(cell) for cell, _ in words} & set(map(class_key, expected.classes)):
        return False
    over_numbers = sum(_is_numeric(column) for _, column in unlike_data)
    if expected.headerless:
        return 2 * over_numbers >= len(top)
    odd = sum(_is_numeric(c) or 0 < 2 * len(c.unique()) <= len(c) for _, c in unlike_data)
    usual = len(words) - len(unlike_data)
    numbers = [float(class_key(cell)) for cell in top if is_number(cell)]
    if not numbers:
        return odd > usual or over_numbers >= usual
    # Years and wavelengths can be column names too, but then they ascend.
    ordered = len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
    return odd > usual and (ordered or odd > len(numbers))


def column_names(
    top: list[str], below: TextRows, expected: ExpectedLayout
) -> tuple[list[str], int]:
    """Return the column names, and the number of further header rows, such as units."""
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
            if name not in expected.non_numeric and _is_numeric(column)
        )
        if not next(over_numbers, False) or not all(over_numbers):
            break
        if any(_has_similar(column, cell) for _, cell, column in cells):
            break
        rows.append(row)
    names = max(rows, key=lambda row: (sum(map(expected.knows, row)), len(set(row) - {""})))
    names[0] = names[0].removeprefix("# ")  # as NumPy writes a header
    return [" ".join(name.split()) for name in names], len(rows) - 1


def contains(column: pa.Array, cell: str) -> bool:
    """Tell whether the column contains the cell, ignoring case."""
    return bool(pc.any(pc.equal(pc.utf8_lower(column), cell.lower())).as_py())


def _has_similar(column: pa.Array, cell: str) -> bool:
    return _shape(cell) in map(_shape, column[:20].to_pylist()) or contains(column, cell)


def _shape(cell: str) -> str:
    """Return a cell's pattern, with each run of digits as 0, which dates or ids of a kind share."""
    return re.sub(r"\d+", "0", cell)


def _is_numeric(column: pa.Array) -> bool:
    cells = [cell for cell in column[:20].to_pylist() if cell.lower() not in MISSING]
    return 2 * sum(map(is_word, cells)) < len(cells)


@dataclass(frozen=True)
class _Header:
    """The width and header of a table."""

    width: int
    length: float
    """The median number of cells in a row, including trailing empty ones."""
    start: int = 0
    """The number of the last line above the data."""
    names: tuple[str, ...] = ()
    repeated: tuple[str, ...] = ()
    """The header as written, if repeats of it are to be skipped."""

    def comments(self, rows: TextRows) -> np.ndarray:
        """Mask the comment lines. One that fits the table may be data or a header, and stays."""
        is_usual = (rows.lengths == self.length) & rows.widened(self.width).filled[self.width - 1]
        misfits = (rows.lengths != self.width) & ~is_usual
        if misfits.any():
            misfits &= matching(rows.columns[0].fill_null(""), _COMMENT)
        return misfits

    def body(self, rows: TextRows, every_row: bool = False) -> TextRows:
        """Return the rows of the data and the footer."""
        kept = rows.filled.any(axis=0)
        if every_row:  # An empty line has no cells, unless there is one column.
            kept |= (rows.lengths >= self.width) | (self.width == 1)
        kept &= (rows.lines > self.start) & ~self.comments(rows)
        return rows[kept & ~_header_repeats(self.repeated, rows) if self.repeated else kept]


def find_table(
    chunks: Iterator[TextRows], source: Table, expected: ExpectedLayout
) -> Iterator[Table]:
    """Yield the table in chunks, as copies of `source`, whose `declared` is by column number."""
    unit, place, file = source.unit, f"{source.path}, {source.unit}", Path(source.path).name
    taken = _first_chunks(chunks)
    starts = [chunk.without_blanks()[:HEAD_ROWS] for chunk in taken]
    if not starts or not (head := concat_rows(starts)[:HEAD_ROWS]).height:
        raise UserError(f"{place} 1: the file is empty.")
    del starts  # so that each chunk can be freed once it has been yielded
    top, notes = _read_header(head, source, expected)
    head = top.body(head).widened(max(top.width, len(top.names)))
    head = head[: head.height - _count_footer(head, head, top.width, expected)]
    kept = _columns(top, head, expected, f"{place} {top.start}")
    if top.names and (new := [n for n in kept if n not in top.names and "Unnamed: " not in n]):
        notes.append(f"repeated names are numbered, as in {quoted(new[0])}.")
    width = 1 + max((i for i in kept.values() if any(top.names[i : i + 1])), default=top.width - 1)
    is_shifted = _shift_detector(head, width, bool(top.names) and source.options.separator != " ")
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
        if (shifted := is_shifted(rows) & has_cells).any():
            raise _ragged_row_error(
                f"{place} {rows.lines[first_true(shifted)]}",
                width,
                rows.lengths[first_true(shifted)],
            )
        count("short", rows.lines[(rows.lengths < width) & has_cells])
        count("beside", rows.lines[np.delete(rows.filled, list(kept.values()), 0).any(axis=0)])
        all_notes = notes + [
            note.format(count=counted[kind][0], place=f"{unit} {counted[kind][1]}")
            for kind, note in _COUNT_NOTES.items()
            if kind in counted
        ]
        return replace(
            source,
            columns={name: rows.columns[index].fill_null("") for name, index in kept.items()},
            lines=rows.lines,
            notes=(*source.notes, *(f"{file}: {note}" for note in all_notes)),
        )

    pending: list[TextRows] = []  # held back until they are known not to be footer
    for chunk in chain((taken.pop(0) for _ in range(len(taken))), chunks):
        count("comments", chunk.lines[top.comments(chunk) & (chunk.lines > top.start)])
        if (rows := top.body(chunk, expected.every_row)).height:
            pending.append(rows)
        while sum(each.filled.any(axis=0).sum() for each in pending[1:]) > MAX_FOOTER_ROWS:
            yield table(pending.pop(0))
    if not pending:
        raise UserError(f"{place} {top.start}: there are no rows below the header.")
    held = concat_rows(pending)
    tail = held.without_blanks()
    if footer := _count_footer(head, tail, width, expected):
        text = quoted(" ".join(filter(None, tail[-footer:].as_lists()[0])))
        notes.append(f"the footer is left out, from {unit} {tail.lines[-footer]}: {text}.")
        held = held[held.lines <= tail.lines[-footer - 1]]
    yield table(held)


def _first_chunks(chunks: Iterator[TextRows]) -> list[TextRows]:
    taken, height, size = [], 0, 0
    while height < HEAD_ROWS and size < HEAD_CELLS and (chunk := next(chunks, None)):
        taken.append(chunk)
        height, size = height + chunk.filled.any(axis=0).sum(), size + chunk.filled.size
    return taken


def _read_header(
    head: TextRows, source: Table, expected: ExpectedLayout
) -> tuple[_Header, list[str]]:
    """Infer the width and the header from the first rows. Also return notes on what is skipped."""
    unit, first_line = source.unit, head.lines[0]
    sample = FIRST_ROWS if head.lengths.max() < 1000 else FIRST_ROWS // 4
    plain = head[~matching(head.columns[0], _COMMENT)]
    width = usual_width((plain if plain.height else head)[:sample].as_lists())
    top, rows = _Header(width, float(np.median(head.lengths))), head[:sample].as_lists()
    aligned, comments = aligned_header(rows, width, source.options.separator), top.comments(head)
    comments[0] &= aligned == rows[0]
    if comments.all():
        raise UserError(f"{source.path}, {unit} 1: the file holds only comments.")
    if comments.any():
        head = head[~comments]
        rows = head[:sample].as_lists()
    rows[0] = rows[0] if comments[0] else aligned
    titles = count_titles(rows, width)
    row, line, below = rows[titles], int(head.lines[titles]), head[titles + 1 :]
    if len(row) < width and below.filled[len(row) : width].sum(axis=1).max() > below.height / 10:
        raise _ragged_row_error(f"{source.path}, {unit} {line}", width, len(row))
    top = replace(top, width=min(width, len(row)))
    notes = [f"the table starts on {unit} {line}."] if line > first_line else []
    copies = _header_repeats(row, below)
    # Concatenated files have data between their headers.
    is_repeated = not (copies & np.r_[True, copies][:-1]).any()
    below = below[~copies] if is_repeated else below
    body = [column.fill_null("") for column in below.widened(top.width).columns[: top.width]]
    if not is_header(row[: top.width], body, expected):
        return replace(top, start=line - 1 if notes else 0), notes
    repeated = tuple(row) if is_repeated else ()
    names, units = column_names(row, below, expected)
    if units:
        line = int(below.lines[units - 1])
        notes.append(f"a second header, such as units, ends on {unit} {line}.")
    return replace(top, start=line, names=tuple(names), repeated=repeated), notes


def _header_repeats(top: Sequence[str], rows: TextRows) -> np.ndarray:
    """Mask the repeats of the first row, which may be the headers of concatenated files."""
    same = np.full(rows.height, not any(map(NUMERAL.fullmatch, top)))
    for cell, column in zip(top, rows.widened(len(top)).columns, strict=False):
        if same.any():
            same &= np.asarray(pc.equal(column.fill_null(""), cell))
    return same


def _columns(top: _Header, head: TextRows, expected: ExpectedLayout, place: str) -> dict[str, int]:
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


def _count_footer(head: TextRows, rows: TextRows, width: int, expected: ExpectedLayout) -> int:
    """Return how many of the last rows are totals, or notes that do not look like data."""
    if width == 1 or not head.height or rows.height < 2:
        return 0
    rows = rows[-MAX_FOOTER_ROWS:]
    counts = rows.filled.sum(axis=0)
    is_sparse = 2 * counts <= np.median(head.filled.sum(axis=0))
    is_sparse |= rows.lengths != np.median(head.lengths)
    last_rows = rows[-is_sparse.sum() - 5 :].as_lists()
    tail = [[(index, cell) for index, cell in enumerate(row) if cell] for row in last_rows]
    most = footer = 0
    while most + 1 < len(tail) and (
        is_sparse[-1 - most] or _TOTAL.fullmatch(tail[-1 - most][0][1])
    ):
        most += 1
    body = head[head.lines <= rows.lines[-1 - most]].widened(max(width, len(rows.columns)))
    for size in range(1, most + 1):
        (index, cell), (last_index, last) = tail[-size][0], tail[-size][-1]
        if _TOTAL.fullmatch(cell):
            has_label = last_index == width - 1 and contains(body.columns[last_index], last)
            is_odd = not has_label and not contains(body.columns[index], cell)
        else:
            # When predicting, a space alone, as in a double name, does not make a full row a
            # footer.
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


def _shift_detector(head: TextRows, width: int, may_end_early: bool) -> Callable[..., np.ndarray]:
    """Return a function that masks the rows whose cells may have shifted into other columns."""
    longest = max(width, np.median(head.lengths[:FIRST_ROWS]) if head.height else 0)
    # Some programs write no empty cells at the end of a row.
    ends_early = may_end_early and (head.lengths < width).sum() > max(2, head.height / 20)
    shortest = width // 2 + 1 if ends_early else width
    # A last column with few values, such as the label, tells a side note from shifted cells.
    beyond = head.filled[width:].any(axis=0)
    values = head.columns[width - 1].filter(head.filled[width - 1] & ~beyond).unique()
    has_few_values = 0 < len(values) <= min(20, head.height / 4)
    is_informative = has_few_values and beyond.sum() <= head.height / 10

    def is_shifted(rows: TextRows) -> np.ndarray:
        long = rows.filled[width:].any(axis=0) & (rows.lengths > longest)
        if is_informative and rows.filled[width:].any():
            last, extra = rows.columns[width - 1 : width + 1]
            is_usual, has_shifted = (np.asarray(pc.is_in(c, values)) for c in (last, extra))
            long = np.where(is_usual, long & has_shifted, long | has_shifted)
        return long | (rows.lengths < shortest)

    return is_shifted


def _ragged_row_error(place: str, width: int, found: int) -> UserError:
    return UserError(
        f"{place}: expected {width} cells, found {found}. Fix or delete the line. A cell that "
        f"holds the separator needs quotes, and {option_name('separator')} sets another."
    )
