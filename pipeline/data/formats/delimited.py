"""CSV, TSV and the like, split into cells by Arrow, or by the csv module where they are untidy."""

import csv
import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.cells import TEXT, Cells, Record, gather
from smolab.pipeline.data.formats.header import SAMPLE, Expected, usual_width
from smolab.pipeline.data.formats.layout import find_table
from smolab.pipeline.data.formats.streams import MAX_TABLE_BYTES, read_text
from smolab.pipeline.data.spec import Reading
from smolab.pipeline.schema.labels import is_number
from smolab.pipeline.schema.table import Table, check_size, trimmed

SEPARATORS = "\t;|,"
"""In the order that breaks a tie: a comma is the likeliest to stand inside a cell."""

_FIELD_LIMIT = threading.Lock()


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
def read_delimited(path: Path, expected: Expected, keys: Reading) -> Table:
    text, notes = read_text(path, keys.encoding)
    separator = keys.separator or ("\t" if keys.format == "tsv" else None)
    if hint := re.match(r'"?sep=([^\w\n"])[^\w\n]*(?=\n)', text):  # Excel's
        separator, text = keys.separator or hint[1], text[hint.end() :]
    sample = list(islice((s for s in _lines(text) if s.strip() and s[0] != "#"), SAMPLE))
    separator = separator or _separator(sample, expected)
    quotes = '"' if any('"' in line for line in sample) else "\"'"
    quote = max(quotes, key=lambda quote: _agreement(sample, separator, quote))
    cells = _by_arrow(text, separator, sample, path) if quote == '"' else None
    cells = cells or _by_csv(text, separator, quote, path)
    if "'" in text and keys.format != "text" and not expected.legacy:
        cells = Cells(list(map(_unquoted, cells.columns)), cells.lines)
    source = Table(path, {}, cells.lines, decimal=keys.decimal, separator=separator, notes=notes)
    return find_table(cells, source, expected)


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


def _lines(text: str) -> Iterator[str]:
    return (match[1] for match in re.finditer(r"(?!\Z)(.*)\n?", text))


def _reader(lines: Iterable[str], separator: str, **dialect: Any) -> Any:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    tidy = (line.rstrip(" ") + "\n" for line in lines)
    return csv.reader(tidy, delimiter=separator, skipinitialspace=True, **dialect)


def _by_csv(text: str, separator: str, quote: str, path: Path) -> Cells:
    """Split by the first way of quoting that fits the whole text."""
    dialects: list[dict[str, Any]] = [{"quotechar": quote}]
    if "\\" + quote in text:  # as R's write.table and MySQL write a quote in a cell
        dialects.append({"quotechar": quote, "escapechar": "\\", "doublequote": False})
    if separator == "\t":  # Most programs write tab-separated text without quoting.
        dialects.insert(1, {"quotechar": None})
    starts: list[int] = []

    def records(reader: Any) -> Iterator[Record]:
        starts.append(1)
        for row in reader:
            yield starts[-1], row
            starts[-1] = reader.line_num + 1

    for dialect in dialects:
        try:
            return gather(records(_reader(_lines(text), separator, strict=True, **dialect)), path)
        except csv.Error:
            continue
    raise UserError(
        f"{path}, line {starts[0]}: a quoted cell does not end where it should. Close the quote, "
        'and write a quote inside a cell as "".'
    )


def _by_arrow(text: str, separator: str, sample: list[str], path: Path) -> Cells | None:
    """Split text whose quotes follow RFC 4180, or return None. Arrow would not complain."""
    if separator == " " or not sample:
        return None
    data, mark = (text if text.endswith("\n") else text + "\n").encode(), f"\\x{ord(separator):02x}"
    offsets = pa.py_buffer(np.array([0, len(data)], np.int64))
    whole = pa.Array.from_buffers(pa.large_binary(), 1, [None, offsets, pa.py_buffer(data)])
    tidy = rf'^(("([^"]|"")*"|[^"\n{mark}]*)[\n{mark}])*$'
    if '"' in text and not pc.match_substring_regex(whole, tidy)[0].as_py():
        return None
    lines = np.arange(1, data.count(b"\n") + 1)
    width = Counter(map(len, _reader(sample, separator))).most_common(1)[0][0]
    check_size(min(len(lines) * width, len(data)), path)
    names, ragged = list(map(str, range(width))), {}

    def set_aside(row: Any) -> str:
        ragged[row.number - 1] = next(csv.reader([row.text], delimiter=separator))
        return "skip"

    table = arrow_csv.read_csv(
        pa.BufferReader(data),
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=2**30),
        arrow_csv.ParseOptions(
            delimiter=separator,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=set_aside,
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, TEXT), check_utf8=False),
    )
    if len(table) + len(ragged) < len(lines):  # A line that starts inside quotes starts no row.
        quotes = pc.count_substring(pc.split_pattern(whole, "\n").values[:-2], '"')
        lines = lines[np.r_[0, np.cumsum(quotes)] % 2 == 0]
    if ragged:
        rest = gather(ragged.items(), path)
        check_size(len(lines) * len(rest.columns), path)
        order = np.argsort(np.r_[np.delete(np.arange(len(lines)), rest.lines), rest.lines])
        others = pa.table({str(index): column for index, column in enumerate(rest.columns)})
        table = pa.concat_tables([table, others], promote_options="default").take(order)
    return Cells([trimmed(column.chunk(0)) for column in table.combine_chunks().columns], lines)


def _unquoted(column: pa.Array) -> pa.Array:
    """Strip the single quotes that Weka, Python and SQL put around a value."""
    if not pc.any(pc.starts_with(column, "'")).as_py():
        return column
    return pc.replace_substring_regex(column, r"^'\s*([^']*?)\s*'$", r"\1")
