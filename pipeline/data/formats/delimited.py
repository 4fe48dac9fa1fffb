"""CSV, TSV and the like, split into cells by Arrow, or by the csv module where they are untidy."""

import csv
import math
import re
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.cells import TEXT, Cells, Record, batches, gather
from smolab.pipeline.data.formats.header import SAMPLE, Expected, usual_width
from smolab.pipeline.data.formats.layout import find_table
from smolab.pipeline.data.formats.pieces import Pieces
from smolab.pipeline.data.formats.streams import MAX_LINE, MAX_TABLE_BYTES, Text, ahead, scan
from smolab.pipeline.data.spec import Reading
from smolab.pipeline.schema.labels import is_number
from smolab.pipeline.schema.table import Table, check_size, check_width, trimmed

SEPARATORS = "\t;|,"
"""In the order that breaks a tie: a comma is the likeliest to stand inside a cell."""
SAMPLE_CHARACTERS = 10**7

_HINT = re.compile(r'"?sep=([^\w\n"])[^\w\n]*(?=\n)')  # Excel's
_FIELD_LIMIT = threading.Lock()


class _Misquoted(Exception):
    """The text does not follow a way of quoting. The argument is the line, if that is known."""


@contextmanager
def _allowing_long_cells() -> Iterator[None]:
    """Lift the csv module's limit, which is the whole process's, for some rows at a time."""
    with _FIELD_LIMIT:
        before = csv.field_size_limit(MAX_LINE)
        try:
            yield
        finally:
            csv.field_size_limit(before)


@dataclass(frozen=True)
class _Dialect:
    separator: str
    quote: str
    width: int
    """The usual number of cells in the first rows."""
    unquotes: bool


def read_delimited(path: Path, expected: Expected, keys: Reading, whole: bool) -> Pieces[Table]:
    """Split by the first way of quoting that fits all the text. `whole` holds it in memory."""
    text = scan(path, keys.encoding, MAX_TABLE_BYTES if whole else math.inf)
    dialect = _sniff(text, expected, keys)
    check_width(dialect.width, path)
    if whole:
        check_size(min(text.height * dialect.width, text.size), path)
    source = Table(
        path, {}, np.empty(0), decimal=keys.decimal, separator=dialect.separator, notes=text.notes
    )
    lines: list[int] = []
    for way in _ways(text, dialect):
        pieces = Pieces(way, text.height)
        try:
            return _table_in(_held(pieces, path) if whole else pieces, source, expected)
        except _Misquoted as error:
            lines += error.args
    raise UserError(
        f"{path}, line {lines[0]}: a quoted cell does not end where it should. Close the quote, "
        'and write a quote inside a cell as "".'
    )


def _held(pieces: Pieces[Cells], path: Path) -> Pieces[Cells]:
    held, values = [], 0
    for cells in pieces.watched(f"Parsing {path.name}"):
        check_size(values := values + cells.height * len(cells.columns), path)
        held.append(cells)
    return Pieces.held(held)


def _table_in(pieces: Pieces[Cells], source: Table, expected: Expected) -> Pieces[Table]:
    try:
        return find_table(pieces, source, expected)
    except UserError:
        # The first rows may only seem wrong, where the last show that they are quoted otherwise.
        deque(pieces.watched(f"Parsing {Path(source.path).name}"), maxlen=0)
        raise


@_allowing_long_cells()
def _sniff(text: Text, expected: Expected, keys: Reading) -> _Dialect:
    hint = _HINT.match(next(text.blocks(), ""))
    sample, size = [], 0
    for line in islice((s for s in _lines(text) if s.strip() and s[0] != "#"), SAMPLE):
        sample.append(line)
        if (size := size + len(line)) > SAMPLE_CHARACTERS:
            check_width(max(map(line.count, SEPARATORS)), text.path)
            break
    separator = keys.separator or (hint[1] if hint else "\t" if keys.format == "tsv" else None)
    separator = separator or _separator(sample, expected)
    quotes = '"' if any('"' in line for line in sample) else "\"'"
    quote = max(quotes, key=lambda quote: _agreement(sample, separator, quote))
    widths = Counter(map(len, _reader(sample, separator, quotechar=quote)))
    width = max(widths, key=widths.__getitem__, default=0)
    return _Dialect(separator, quote, width, keys.format != "text" and not expected.legacy)


def _separator(sample: list[str], expected: Expected) -> str:
    """Return the one that gives the most rows one number of cells."""
    if not sample or sample[0].strip('" ').lower() in {name.lower() for name in expected.names}:
        return "\t" if any("\t" in line for line in sample) else ","
    shares = {each: _agreement(sample, each) for each in SEPARATORS}
    best, spaces = max(shares, key=shares.__getitem__), _agreement(sample, " ")
    with_commas = (token for line in sample for token in line.split() if "," in token)
    has_decimal_commas = best == "," and all(map(is_number, with_commas))  # as in `1,5 2,5 yes`
    if shares[best] <= 0.5 < spaces or (has_decimal_commas and spaces >= shares[best] > 0):
        return " "
    return best if shares[best] else ","


def _agreement(sample: list[str], separator: str, quote: str = '"') -> float:
    try:
        rows = list(_reader(sample, separator, quotechar=quote, strict=quote == "'"))
    except csv.Error:
        return 0
    width = usual_width(rows)
    agree = sum(len(row) >= width and not any(row[width:]) for row in rows)
    # An apostrophe that starts a cell is no quote if it joins lines.
    return agree / len(rows if quote == '"' else sample) if width > 1 else 0


def _blocks(text: Text, scale: int = 1) -> Iterator[str]:
    """Yield the text, with a blank line in place of Excel's hint."""
    for index, block in enumerate(text.blocks(scale)):
        yield block[hint.end() :] if not index and (hint := _HINT.match(block)) else block


def _lines(text: Text) -> Iterator[str]:
    return chain.from_iterable(block[:-1].split("\n") for block in _blocks(text))


def _reader(lines: Iterable[str], separator: str, **dialect: Any) -> Any:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    tidy = (line.rstrip(" ") + "\n" for line in lines)
    return csv.reader(tidy, delimiter=separator, skipinitialspace=True, **dialect)


def _ways(text: Text, dialect: _Dialect) -> Iterator[Callable[[], Iterator[Cells]]]:
    """Yield the ways to split the text, the likeliest first."""
    quote, by_csv = dialect.quote, partial(_by_csv, text, dialect)
    if quote == '"' and dialect.separator != " " and dialect.width:
        yield lambda: ahead(_by_arrow(text, dialect))
    yield partial(by_csv, quotechar=quote)
    if dialect.separator == "\t":  # Most programs write tab-separated text without quoting.
        yield partial(by_csv, quotechar=None)
    if any("\\" + quote in block for block in text.blocks()):  # as R and MySQL write a quote
        yield partial(by_csv, quotechar=quote, escapechar="\\", doublequote=False)


def _by_csv(text: Text, dialect: _Dialect, **quoting: Any) -> Iterator[Cells]:
    def records() -> Iterator[Record]:
        reader, start = _reader(_lines(text), dialect.separator, strict=True, **quoting), 1
        try:
            for row in reader:
                yield start, row
                start = reader.line_num + 1
        except csv.Error:
            raise _Misquoted(start) from None

    next_batch = _allowing_long_cells()(partial(next, batches(records()), None))
    for batch in iter(next_batch, None):
        cells = gather(batch, text.path)
        yield _unquoted(cells) if dialect.unquotes else cells


def _by_arrow(text: Text, dialect: _Dialect) -> Iterator[Cells]:
    """Split text whose quotes follow RFC 4180. Arrow would not complain of others."""
    mark, rest, done = f"\\x{ord(dialect.separator):02x}", b"", 0
    tidy = rf'^(("([^"]|"")*"|[^"\n{mark}]*)[\n{mark}])*("([^"]|"")*)?$'
    for block in _blocks(text, 4 + dialect.width // 1000):
        data, rest = rest + block.encode(), b""
        if b'"' in data:
            if len(data) > MAX_LINE + len(block) or not _matches(data, tidy):
                raise _Misquoted
            end = _end_of_rows(data)
            data, rest = data[:end], data[end:]
        if data:
            cells = _split(data, dialect, text.path)
            cells = _unquoted(cells) if dialect.unquotes and b"'" in data else cells
            yield Cells(cells.columns, cells.lines + done)
            done += data.count(b"\n") if b'"' in data else cells.height
    if rest:
        raise _Misquoted


def _as_array(data: bytes) -> pa.Array:
    offsets = pa.py_buffer(np.array([0, len(data)], np.int64))
    return pa.Array.from_buffers(pa.large_binary(), 1, [None, offsets, pa.py_buffer(data)])


def _matches(data: bytes, pattern: str) -> bool:
    return pc.match_substring_regex(_as_array(data), pattern)[0].as_py()


def _end_of_rows(data: bytes) -> int:
    """Return the end of the last line that does not end inside quotes."""
    end, quotes = len(data), data.count(b'"')
    while quotes % 2:
        start = data.rfind(b"\n", 0, data.rfind(b'"', 0, end)) + 1
        end, quotes = start, quotes - data.count(b'"', start, end)
    return end


def _split(data: bytes, dialect: _Dialect, path: Path) -> Cells:
    names, ragged = list(map(str, range(dialect.width))), {}

    def set_aside(row: Any) -> str:
        ragged[row.number - 1] = row.text
        return "skip"

    table = arrow_csv.read_csv(
        pa.BufferReader(b"\n" + data),  # Arrow would drop a byte-order mark at the start.
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=2**30),
        arrow_csv.ParseOptions(
            delimiter=dialect.separator,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=set_aside,
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, TEXT), check_utf8=False),
    )[1:]
    lines = np.arange(1, len(table) + len(ragged) + 1)
    if b'"' in data and len(lines) < data.count(b"\n"):  # A line inside quotes starts no row.
        quotes = pc.count_substring(pc.split_pattern(_as_array(data), "\n").values[:-2], '"')
        lines = 1 + np.flatnonzero(np.r_[0, np.cumsum(quotes)] % 2 == 0)
    if ragged:
        with _allowing_long_cells():
            rows = csv.reader(ragged.values(), delimiter=dialect.separator)
            rest = gather([(at - 1, row) for at, row in zip(ragged, rows, strict=True)], path)
        check_size(len(lines) * len(rest.columns), path)
        order = np.argsort(np.r_[np.delete(np.arange(len(lines)), rest.lines), rest.lines])
        others = pa.table({str(index): column for index, column in enumerate(rest.columns)})
        table = pa.concat_tables([table, others], promote_options="default").take(order)
    return Cells([trimmed(column.chunk(0)) for column in table.combine_chunks().columns], lines)


def _unquoted(cells: Cells) -> Cells:
    """Strip the single quotes that Weka, Python and SQL put around a value."""
    columns = [
        pc.replace_substring_regex(column, r"^'\s*([^']*?)\s*'$", r"\1")
        if pc.any(pc.starts_with(column, "'")).as_py()
        else column
        for column in cells.columns
    ]
    return Cells(columns, cells.lines)
