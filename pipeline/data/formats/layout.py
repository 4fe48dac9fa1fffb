"""Find the table among the cells of a file or a sheet, and say what is left out around it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.cells import EMPTY, TEXT, Cells
from smolab.pipeline.data.formats.header import SAMPLE, Expected, holds, is_word
from smolab.pipeline.data.formats.pieces import Pieces
from smolab.pipeline.data.formats.tally import Tally, median
from smolab.pipeline.data.formats.top import Top, ragged, read_top
from smolab.pipeline.schema.labels import MISSING, quoted
from smolab.pipeline.schema.table import Table, first

_TOTAL = re.compile(r"(?i)((grand |sub)?tota(ls?|le|al)|sum(me|a)?|(ins)?gesamt|mean|average)\W*")


def find_table(pieces: Pieces[Cells], source: Table, expected: Expected) -> Pieces[Table]:
    """Return the table's pieces, as copies of `source`, which says where the cells are from.

    All the rows are counted first, so that nothing depends on where a piece ends.
    """
    unit, place, file = source.unit, f"{source.path}, {source.unit}", Path(source.path).name
    top = read_top(pieces, source, expected)
    tally, notes = _survey(pieces.watched(f"Finding the table in {file}"), top, unit)
    head, width = top.below(top.head)[0], top.used_width
    names = _without_side_table(top.names, tally, expected)
    width = max((index for index, name in enumerate(names, 1) if name), default=width)
    if top.units:
        notes.append(f"a second header, as of units, ends on {unit} {head.lines[top.units - 1]}.")
    tally.remove(head[: top.units])
    head, tail = head[top.units :], tally.tail[-tally.height :]
    if footer := _count_footer(head, tail, tally, width):
        text = quoted(" ".join(filter(None, tail[-footer:].rows()[0])))
        notes.append(f"the footer is left out, from {unit} {tail.lines[-footer]}: {text}.")
        tally.remove(tail[-footer:])
    slipped = _slip_finder(head, tally, width, bool(names) and source.separator != " ")
    kept = {str(index + 1): index for index in range(width)}
    if names:
        kept = _named(names, tally, expected, f"{place} {top.start}")
    if names and (new := [n for n in kept if n not in names and not n.startswith("Unnamed: ")]):
        notes.append(f"repeated names are numbered, as in {quoted(new[0])}.")
    source = replace(source, named=bool(names), decimal=top.decimal)
    start, end = head.lines[0], tail.lines[-1 - footer]

    def read() -> Iterator[Table]:
        short, strays = _Lines(), _Lines()
        for piece in pieces:
            cells = top.below(piece)[0]
            if not (cells := cells[(cells.lines >= start) & (cells.lines <= end)]).height:
                continue
            cells = cells.widened(max(width, max(kept.values(), default=0) + 1))
            if (slips := slipped(cells)).any():
                row = first(slips)
                raise ragged(f"{place} {cells.lines[row]}", width, cells.lengths[row])
            short.add(cells.lines[cells.lengths < width])
            strays.add(cells.lines[np.delete(cells.filled, list(kept.values()), 0).any(axis=0)])
            said = [*notes, *_about_rows(short, strays, unit)]
            yield replace(
                source,
                columns={name: cells.columns[i].fill_null(EMPTY) for name, i in kept.items()},
                lines=cells.lines,
                notes=(*source.notes, *(f"{file}: {note}" for note in said)),
            )

    return Pieces(read, tally.height)


class _Lines:
    """How many lines of some kind have been seen, and the first of them."""

    count = first = 0

    def add(self, lines: np.ndarray) -> None:
        if len(lines):
            self.count, self.first = self.count + len(lines), self.first or int(lines[0])


def _survey(pieces: Iterator[Cells], top: Top, unit: str) -> tuple[Tally, list[str]]:
    """Return the tally of the rows below the names, and notes on the title and the remarks."""
    tally, remarks = Tally(), _Lines()
    for piece in pieces:
        cells, lines = top.below(piece)
        remarks.add(lines)
        if cells.height:
            tally.add(cells)
    notes = [f"the table starts on {unit} {top.head.lines[0]}."] if top.has_title else []
    if remarks.count:
        notes.append(f"# remarks skipped: {remarks.count:,}, from line {remarks.first}.")
    return tally, notes


def _about_rows(short: _Lines, strays: _Lines, unit: str) -> Iterator[str]:
    if short.count:
        yield f"rows that end early get empty cells, from line {short.first}."
    if strays.count:
        where = f"{strays.count:,}, from {unit} {strays.first}"
        yield f"cells beside the table, in no named column, are left out. Rows: {where}."


def _without_side_table(names: Sequence[str], tally: Tally, expected: Expected) -> Sequence[str]:
    """Return the names up to an empty column, if only a few rows at the top go on beyond it."""
    if expected.legacy:
        return names
    for gap in (index for index in range(2, len(names)) if not names[index]):
        last = tally.last_filled[gap:].max(initial=-1)
        is_short = 0 <= last < tally.height / 5 and not tally.filled[gap]
        if is_short and not any(map(expected.knows, names[gap:])):
            return names[:gap]
    return names


def _named(names: Sequence[str], tally: Tally, expected: Expected, place: str) -> dict[str, int]:
    """Return the index of each column, by the name that pandas would give it."""
    last = max((index for index, name in enumerate(names) if name), default=0)
    kept: dict[str, int] = {}
    repeats: Counter[str] = Counter()
    shares = np.pad(tally.filled, (0, max(len(names) - len(tally.filled), 0))) / tally.height
    for index, share in enumerate(shares):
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


def _count_footer(head: Cells, cells: Cells, tally: Tally, width: int) -> int:
    """Return how many of the last rows are totals, or notes that look like no row of the table."""
    counts, lengths = cells.filled.sum(axis=0), cells.lengths
    is_thin = (2 * counts <= median(tally.counts)) | (lengths != median(tally.lengths))
    last_rows = cells[-min(SAMPLE, is_thin[-SAMPLE:].sum() + 5) :].rows()
    tail = [[(index, cell) for index, cell in enumerate(row) if cell] for row in last_rows]
    most = 0
    while most + 1 < len(tail) and (is_thin[-1 - most] or _TOTAL.fullmatch(tail[-1 - most][0][1])):
        most += 1
    body, footer = head[: tally.height - most].widened(len(cells.columns)).evidence(), 0
    for size in range(1, most + 1 if width > 1 else 0):
        (index, cell), (last_index, last) = tail[-size][0], tail[-size][-1]
        if _TOTAL.fullmatch(cell):
            has_label = last_index == width - 1 and holds(body[last_index], last)
            is_odd = not has_label and not holds(body[index], cell)
        else:
            is_odd = is_word(cell) and _stands_out(cell, body[index])
        above = cells.lines[-size - 1]
        is_first_gap = cells.lines[-size] - 1 > above == head.lines[0] + tally.height - size - 1
        is_set_apart = is_first_gap and 2 * counts[-size] <= width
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


def _slip_finder(
    head: Cells, tally: Tally, width: int, may_end_early: bool
) -> Callable[[Cells], np.ndarray]:
    """Return what marks the rows whose cells may have slipped into other columns."""
    longest = max(width, np.median(head.lengths[: min(SAMPLE, tally.height)]))
    short = sum(rows for length, rows in tally.lengths.items() if length < width)
    # Some programs write no empty cells at the end of a row.
    shortest = width // 2 + 1 if may_end_early and short > max(2, tally.height / 20) else width
    # A last column of few values, such as the label, shows whether a note follows or a slip.
    beyond = sum(rows for reach, rows in tally.reaches.items() if reach > width)
    values = pa.array(list(+tally.endings[width]), TEXT)
    is_telling = 0 < beyond / tally.height <= 0.1 and 0 < len(values) <= min(20, tally.height / 4)

    def slipped(cells: Cells) -> np.ndarray:
        long = cells.filled[width:].any(axis=0) & (cells.lengths > longest)
        if is_telling:
            last, extra = cells.widened(width + 1).columns[width - 1 : width + 1]
            is_usual, has_slipped = (np.asarray(pc.is_in(c, values)) for c in (last, extra))
            long = np.where(is_usual, long & has_slipped, long | has_slipped)
        return long | (cells.lengths < shortest)

    return slipped
