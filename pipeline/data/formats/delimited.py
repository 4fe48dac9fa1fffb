"""Read and write CSV, TSV and similar files.

Arrow splits the cells as long as the quoting is standard, and the csv module takes over where it is
not.
"""

import csv
import math
import re
import threading
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import escape_formula
from smolab.pipeline.data.formats.layout import FIRST_ROWS, ExpectedLayout, find_table, usual_width
from smolab.pipeline.data.formats.streams import (
    MAX_LINE,
    MAX_TABLE_BYTES,
    TextFile,
    prefetched,
    scan,
)
from smolab.pipeline.data.labels import is_number
from smolab.pipeline.data.spec import ReadingOptions
from smolab.pipeline.data.table import (
    TEXT,
    Chunks,
    Record,
    Table,
    TextRows,
    batches,
    check_padding,
    check_size,
    check_width,
    records_to_rows,
    trimmed,
)

SEPARATORS = "\t;|,"
"""In order of preference in a tie, since a comma is the likeliest to occur inside a cell."""
SAMPLE_CHARACTERS = 10**7

_SEP_LINE = re.compile(r'"?sep=([^\w\n"])[^\w\n]*(?=\n)')  # Excel's
_FIELD_LIMIT = threading.Lock()

_NEEDS_QUOTES = '[",\r\n]'


class _Dialect(NamedTuple):
    separator: str
    quote: str
    width: int
    """The most common number of cells in the first rows."""
    unquotes: bool


@contextmanager
def _allowing_long_cells() -> Iterator[None]:
    """Within the block, raise the csv module's process-wide limit on the size of a cell."""
    with _FIELD_LIMIT:
        before = csv.field_size_limit(MAX_LINE)
        try:
            yield
        finally:
            csv.field_size_limit(before)


def read_delimited(
    path: Path, expected: ExpectedLayout, options: ReadingOptions, whole: bool
) -> Chunks:
    text = scan(path, options.encoding, MAX_TABLE_BYTES if whole else math.inf)
    dialect = _sniff(text, expected, options)
    check_width(dialect.width, path)
    if whole:
        check_size(min(text.height * dialect.width, text.size), path)
    options = options.model_copy(update={"separator": dialect.separator})
    source = Table(path, {}, np.empty(0), options=options, notes=text.notes)

    def read() -> Iterator[Table]:
        chunks = (rows[rows.lines <= text.height] for rows in prefetched(_rows(text, dialect)))
        return find_table(chunks, source, expected)

    return Chunks(read, text.height)


@_allowing_long_cells()
def _sniff(text: TextFile, expected: ExpectedLayout, options: ReadingOptions) -> _Dialect:
    """Infer the separator, the quote character and the number of columns from the first rows."""
    hint = _SEP_LINE.match(next(text.blocks(), ""))
    sample, size = [], 0
    for line in islice((s for s in _lines(text) if s.strip() and s[0] != "#"), FIRST_ROWS):
        sample.append(line)
        if (size := size + len(line)) > SAMPLE_CHARACTERS:
            check_width(max(map(line.count, SEPARATORS)), text.path)
            break
    implied = hint[1] if hint else "\t" if options.format == "tsv" else None
    separator = options.separator or implied or _separator(sample, expected)
    quotes = '"' if any('"' in line for line in sample) else "\"'"
    quote = max(quotes, key=lambda quote: _agreement(sample, separator, quote))
    widths = Counter(map(len, _reader(sample, separator, quotechar=quote)))
    width = max(widths, key=widths.__getitem__, default=0)
    return _Dialect(separator, quote, width, options.format != "text" and not expected.keeps_quotes)


def _separator(sample: list[str], expected: ExpectedLayout) -> str:
    """Return the separator with which the most rows have the same number of cells."""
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
    """Return the fraction of rows that have the usual number of cells in this dialect."""
    try:
        rows = list(_reader(sample, separator, quotechar=quote, strict=quote == "'"))
    except csv.Error:
        return 0
    width = usual_width(rows)
    agree = sum(len(row) >= width and not any(row[width:]) for row in rows)
    # Dividing by the lines penalises an apostrophe that, read as a quote, would join lines.
    return agree / len(rows if quote == '"' else sample) if width > 1 else 0


def _blocks(text: TextFile, scale: int = 1) -> Iterator[str]:
    """Yield the text, with a blank line in place of Excel's `sep=` line."""
    for index, block in enumerate(text.blocks(scale)):
        yield block[hint.end() :] if not index and (hint := _SEP_LINE.match(block)) else block


def _lines(text: TextFile) -> Iterator[str]:
    return chain.from_iterable(block[:-1].split("\n") for block in _blocks(text))


def _reader(lines: Iterable[str], separator: str, **dialect: Any) -> Any:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    stripped = (line.rstrip(" ") + "\n" for line in lines)
    return csv.reader(stripped, delimiter=separator, skipinitialspace=True, **dialect)


def _rows(text: TextFile, dialect: _Dialect) -> Iterator[TextRows]:
    done = 0
    if dialect.quote == '"' and dialect.separator != " " and dialect.width:
        done = yield from _by_arrow(text, dialect)
    if done < text.height:
        for batch in _by_csv(text, dialect, done, _quoting(text, dialect, done)):
            yield _unquoted(records_to_rows(batch, text.path), dialect)


def _quoting(text: TextFile, dialect: _Dialect, done: int) -> dict[str, Any]:
    """Return the first quoting convention that fits every line after the first `done`."""
    conventions: list[dict[str, Any]] = [{"quotechar": dialect.quote}]
    if dialect.separator == "\t":  # Most programs write tab-separated text without quoting.
        conventions.append({"quotechar": None})
    if any("\\" + dialect.quote in block for block in text.blocks()):  # as R and MySQL write one
        conventions.append({"quotechar": dialect.quote, "escapechar": "\\", "doublequote": False})
    for convention in conventions if len(conventions) > 1 else ():
        with suppress(UserError):
            deque(_by_csv(text, dialect, done, convention), maxlen=0)
            return convention
    return conventions[0]


def _by_csv(text: TextFile, dialect: _Dialect, done: int, quoting: Any) -> Iterator[list[Record]]:
    def records() -> Iterator[Record]:
        lines, start = islice(_lines(text), done, None), done + 1
        reader = _reader(lines, dialect.separator, strict=True, **quoting)
        try:
            for row in reader:
                yield start, row
                start = done + reader.line_num + 1
        except csv.Error:
            raise UserError(
                f"{text.path}, line {start}: a quoted cell does not end where it should. Close the "
                'quote, and write a quote inside a cell as "".'
            ) from None

    return iter(_allowing_long_cells()(partial(next, batches(records()), None)), None)


def _by_arrow(text: TextFile, dialect: _Dialect) -> Generator[TextRows, None, int]:
    """Yield rows as long as the quoting follows RFC 4180, and return the number of lines read."""
    rest, done = b"", 0
    scale = 2 if dialect.width < 100 else 4 + dialect.width // 1000  # Each column has an overhead.
    for block in _blocks(text, scale):
        data, rest = rest + block.encode(), b""
        if b'"' in data:  # Arrow would silently accept non-standard quotes.
            if len(data) > MAX_LINE + len(block) or not _is_standard(data, dialect.separator):
                break
            end = _end_of_rows(data)
            data, rest = data[:end], data[end:]
        if data:
            rows = _split(data, dialect, text.path, done)
            rows = _unquoted(rows, dialect) if b"'" in data else rows
            yield TextRows(rows.columns, rows.lines + done)
            done += _count(data, "\n")
    return done


def _is_standard(data: bytes, separator: str) -> bool:
    """Tell whether each quote in these lines opens a cell, closes one, or is doubled within one."""
    characters = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(characters == ord('"'))
    beside = characters[np.append(quotes[::2] - 1, quotes[1::2] + 1)]  # Index -1 is a line's end.
    return bool(np.isin(beside, list(map(ord, f'"\n{separator}'))).all())


def _as_array(data: bytes) -> pa.Array:
    offsets = pa.py_buffer(np.array([0, len(data)], np.int64))
    return pa.Array.from_buffers(pa.large_binary(), 1, [None, offsets, pa.py_buffer(data)])


def _count(data: bytes, character: str) -> int:
    """Count an ASCII character, five times as fast as `bytes.count`, and without the GIL."""
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord(character)))


def _end_of_rows(data: bytes) -> int:
    """Return the end of the last line that does not end inside quotes."""
    end, quotes = len(data), _count(data, '"')
    while quotes % 2:
        start = data.rfind(b"\n", 0, data.rfind(b'"', 0, end)) + 1
        end, quotes = start, quotes - data.count(b'"', start, end)
    return end


def _split(data: bytes, dialect: _Dialect, path: Path, done: int) -> TextRows:
    """Split a block with Arrow. Rows of another length go through the csv module."""
    names, ragged = list(map(str, range(dialect.width))), {}

    def on_ragged_row(row: Any) -> str:
        ragged[row.number - 1] = row.text
        return "skip"

    table = arrow_csv.read_csv(
        pa.BufferReader(b"\n" + data),  # Arrow would drop a byte-order mark at the start.
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=2**30),
        arrow_csv.ParseOptions(
            delimiter=dialect.separator,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=on_ragged_row,
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, TEXT), check_utf8=False),
    )[1:]
    lines = np.arange(1, len(table) + len(ragged) + 1)
    if b'"' in data and len(lines) < _count(data, "\n"):  # A line inside quotes starts no row.
        quotes = pc.count_substring(pc.split_pattern(_as_array(data), "\n").values[:-2], '"')
        lines = 1 + np.flatnonzero(np.r_[0, np.cumsum(quotes)] % 2 == 0)
    if ragged:
        with _allowing_long_cells():
            cells = csv.reader(ragged.values(), delimiter=dialect.separator)
            records = [(at - 1, row) for at, row in zip(ragged, cells, strict=True)]
        located = [(done + lines[place], row) for place, row in records]
        check_padding(located, len(lines), data.count(dialect.separator.encode()), path)
        rest = records_to_rows(records, path)
        order = np.argsort(np.r_[np.delete(np.arange(len(lines)), rest.lines), rest.lines])
        others = pa.table({str(index): column for index, column in enumerate(rest.columns)})
        table = pa.concat_tables([table, others], promote_options="default").take(order)
    rows = TextRows([trimmed(column.chunk(0)) for column in table.combine_chunks().columns], lines)
    if dialect.width == 1 or rows.filled.any(axis=0).all():
        return rows
    ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))
    return rows[np.diff(ends, prepend=-1)[lines - 1] > 1]  # Arrow takes an empty line for `,,,`.


def _unquoted(rows: TextRows, dialect: _Dialect) -> TextRows:
    """Strip the single quotes that Weka, Python and SQL put around a value."""
    columns = [
        pc.replace_substring_regex(column, r"^'\s*([^']*?)\s*'$", r"\1")
        if dialect.unquotes and pc.any(pc.starts_with(column, "'")).as_py()
        else column
        for column in rows.columns
    ]
    return TextRows(columns, rows.lines)


def csv_header(names: Iterable[str]) -> bytes:
    return (",".join(map(_text_cell, names)) + "\n").encode()


def csv_rows(columns: Iterable[np.ndarray]) -> bytes:
    """Return the columns as CSV rows in UTF-8. Floats are written as by `repr`.

    Arrow formats the usual cells, and Python those on which Arrow differs, and any that a
    spreadsheet would run as a formula.
    """
    lines = pc.binary_join_element_wise(*map(_cells, columns), pa.scalar(",", TEXT))
    whole = pa.LargeListArray.from_arrays([0, len(lines)], lines)
    text = pc.binary_join(whole, pa.scalar("\n", TEXT))[0].as_buffer().to_pybytes()
    return text + b"\n" if len(lines) else b""


def _cells(column: np.ndarray) -> pa.Array:
    if column.dtype.kind in "iu":
        return pa.array(column).cast(TEXT)
    if column.dtype.kind == "f":
        column = column.astype(float, copy=False)
        is_usual = (np.abs(column) >= 1e-4) & (np.abs(column) < 1e9) & (column != np.floor(column))
        numbers = pa.array(column)
        return _reformatted(numbers.cast(TEXT), numbers, ~is_usual, repr)
    coded = pa.array(column, TEXT).dictionary_encode()  # Labels repeat.
    texts = coded.dictionary
    is_special = np.asarray(pc.match_substring_regex(texts, rf"^[^\pL\d]|{_NEEDS_QUOTES}"))
    return _reformatted(texts, texts, is_special, _text_cell).take(coded.indices)


def _reformatted(
    cells: pa.Array, values: pa.Array, is_special: np.ndarray, to_text: Callable[[Any], str]
) -> pa.Array:
    others = pa.array(list(map(to_text, values.filter(is_special).to_pylist())), TEXT)
    return pc.replace_with_mask(cells, pa.array(is_special), others)


def _text_cell(text: str) -> str:
    text = escape_formula(text)
    return '"' + text.replace('"', '""') + '"' if re.search(_NEEDS_QUOTES, text) else text
