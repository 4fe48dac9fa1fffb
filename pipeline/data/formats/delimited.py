"""CSV, TSV and the like, as people and spreadsheets save them."""

import csv
import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.cells import Record, gather
from smolab.pipeline.data.formats.header import (
    Expected,
    aligned_header,
    count_titles,
    is_header,
    repeats_of_top,
)
from smolab.pipeline.data.formats.streams import MAX_TABLE_BYTES, read_lines
from smolab.pipeline.schema.labels import is_number
from smolab.pipeline.schema.numerals import decimal_mark
from smolab.pipeline.schema.table import Table, by_name, numbered

SAMPLE = 100
SEPARATORS = "\t;|,"
"""In the order that breaks a tie: a comma is the likeliest to stand inside a cell."""

_FIELD_LIMIT = threading.Lock()


class BadQuotes(UserError):
    pass


@contextmanager
def _allowing_long_cells() -> Iterator[None]:
    """Lift the csv module's limit, which is the whole process's, for one file at a time."""
    with _FIELD_LIMIT:
        before = csv.field_size_limit(MAX_TABLE_BYTES)
        try:
            yield
        finally:
            csv.field_size_limit(before)


@_allowing_long_cells()
def read_delimited(path: Path, expected: Expected, separator: str | None = None) -> Table:
    lines = read_lines(path)
    if lines and (hint := re.fullmatch(rf'"?sep=([{SEPARATORS}])"?\W*', lines[0])):  # Excel's
        separator, lines[0] = hint[1], ""
    separator = separator or _separator(lines, expected)
    try:
        return _table(path, lines, separator, expected, quotes=True)
    except BadQuotes:
        if separator != "\t":
            raise
        # Most programs write tab-separated text without quoting, so a quote is a character.
        return _table(path, lines, separator, expected, quotes=False)


def _separator(lines: Sequence[str], expected: Expected) -> str:
    """The one that gives the most rows one number of cells."""
    sample = list(islice((line for line in lines if line.strip() and line[0] != "#"), SAMPLE))
    if not sample or sample[0].strip('" ').lower() in {name.lower() for name in expected.names}:
        return "\t" if any("\t" in line for line in sample) else ","

    def agreement(separator: str) -> float:
        rows = list(_reader(sample, separator, quotes=True, strict=False))
        width = _width(rows)
        agree = sum(len(row) >= width and not any(row[width:]) for row in rows)
        return agree / len(rows) if width > 1 else 0

    shares = {separator: agreement(separator) for separator in SEPARATORS}
    best = max(shares, key=shares.__getitem__)
    if shares[best] <= 0.5 < agreement(" "):
        return " "
    with_commas = (token for line in sample for token in line.split() if "," in token)
    if best == "," and all(map(is_number, with_commas)) and agreement(" ") >= shares[best] > 0:
        return " "  # as in `1,5 2,5 yes`
    return best if shares[best] else ","


def _width(rows: Sequence[list[str]]) -> int:
    """The usual number of cells, without the columns at the end that are always empty."""
    lengths = Counter(map(len, rows))
    usual = max(lengths, key=lambda length: (lengths[length], length))
    while usual > 1 and not any(len(row) >= usual and row[usual - 1] for row in rows):
        usual -= 1
    return usual


def _reader(lines: Sequence[str], separator: str, quotes: bool, strict: bool) -> Any:
    if separator == " ":
        tidy = (line.replace("\t", " ").strip() + "\n" for line in lines)
    else:
        tidy = (line.rstrip(" ") + "\n" for line in lines)
    quote = '"' if quotes else None
    return csv.reader(
        tidy, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=strict
    )


def _records(path: Path, lines: Sequence[str], separator: str, quotes: bool) -> Iterator[Record]:
    reader, line = _reader(lines, separator, quotes, strict=True), 1
    try:
        for row in reader:
            if any(row) and (row[0].strip() or "".join(row).strip()):
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadQuotes(
            f"{path}, line {line}: a quoted cell does not end where it should. Close the quote, "
            'and write a quote inside a cell as "".'
        ) from error


def _table(path: Path, lines: list[str], separator: str, expected: Expected, quotes: bool) -> Table:
    records = _records(path, lines, separator, quotes)
    sample = list(islice(records, SAMPLE))
    if not sample:
        raise UserError(f"{path}, line 1: the file is empty.")
    rows = [row for _, row in sample]
    width = _width([row for row in rows if not _is_remark(row)] or rows)
    rows[0][:] = aligned_header(rows, width, separator)
    titles = count_titles(rows, width)
    notes = [f"{path.name}: the table starts on line {sample[titles][0]}."] if titles else []
    remarks: list[int] = []
    body = _without_remarks(chain(sample[titles:], records), width, remarks)
    columns, at = gather(body, width, path, len(lines))
    if remarks:
        notes.append(f"{path.name}: # remarks skipped: {len(remarks):,}, from line {remarks[0]}.")
    if not len(at):
        raise UserError(f"{path}, line 1: the file holds only remarks.")
    decimal = decimal_mark(chain.from_iterable(rows))
    table = partial(Table, path, decimal=decimal, separator=separator, notes=tuple(notes))

    top = [column[0].as_py() for column in columns]
    others = ~repeats_of_top(columns)
    below = [c[1:] if others[1:].all() else c.filter(others) for c in columns]
    if not is_header(top, below, expected):
        return table(numbered(columns), at, named=False)
    if not others.any():
        raise UserError(f"{path}, line {at[0]}: there are no rows below the header.")
    top[0] = top[0].removeprefix("# ")  # as NumPy writes a header
    named = by_name([" ".join(name.split()) for name in top], below, f"{path}, line {at[0]}")
    named = {name: named[name] for name, c in zip(named, columns, strict=True) if not _is_blank(c)}
    return table(named, at[others])


def _without_remarks(records: Iterable[Record], width: int, skipped: list[int]) -> Iterator[Record]:
    """What looks like a remark but fits the table is kept: it may be data, or NumPy's header."""
    for line, row in records:
        if len(row) == width or not _is_remark(row):
            yield line, row
        else:
            skipped.append(line)


def _is_remark(row: list[str]) -> bool:
    return row[0].startswith(("# ", "##")) or row[0] == "#"


def _is_blank(column: pa.Array) -> bool:
    return not column[0].as_py() and pc.max(pc.binary_length(column)).as_py() == 0
