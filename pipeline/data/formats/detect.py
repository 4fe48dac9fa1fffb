"""Detect a file's format from its content, and call its reader."""

import re
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.data.formats.arff import read_arff
from smolab.pipeline.data.formats.delimited import read_delimited
from smolab.pipeline.data.formats.layout import ExpectedLayout
from smolab.pipeline.data.formats.numeric import read_npz, read_numbers
from smolab.pipeline.data.formats.parquet import read_parquet
from smolab.pipeline.data.formats.streams import open_decompressed
from smolab.pipeline.data.formats.workbook import read_workbook
from smolab.pipeline.data.sources import labels_file
from smolab.pipeline.data.spec import Format, ReadingOptions, option_name
from smolab.pipeline.data.table import Chunks, Matrix, Table, check_size, concat_chunks

_PAIR = re.compile(rb"(\d+|qid):([^:,;|]*|[-+]?\d+,\d+)")
_LABEL = re.compile(rb"(?!\d+[-/.]\w+[-/.])[^,;| ]+|\d+(,\d+)+")
_WIDE_BOMS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")


def read_file(path: Path, expected: ExpectedLayout, options: ReadingOptions) -> Table | Matrix:
    """Read a whole file into memory."""
    chunks, values = [], 0
    for chunk in read_chunks(path, expected, options, whole=True).with_progress(
        f"Parsing {path.name}"
    ):
        if isinstance(chunk, Table):
            check_size(values := values + chunk.height * len(chunk.columns), path)
        chunks.append(chunk)
    return concat_chunks(chunks)


def read_table(path: Path, expected: ExpectedLayout, options: ReadingOptions) -> Table:
    """Read a whole file that holds named columns, and not a matrix of features."""
    found = detect_format(path, options.encoding)
    format = found if found in ("parquet", "workbook", "arff") else "csv"
    table = read_file(path, expected, options.model_copy(update={"format": format}))
    assert isinstance(table, Table)
    return table


def read_chunks(
    path: Path, expected: ExpectedLayout, options: ReadingOptions, whole: bool = False
) -> Chunks:
    """Return the file in chunks. With `whole`, all will be kept, so the size is limited."""
    match options.format or detect_format(path, options.encoding):
        case "libsvm" | "data" as format:
            return read_numbers(path, options.encoding, format == "data", whole)
        case "arff" | "keel":
            return read_arff(path, options, whole)
        case "parquet":
            return read_parquet(path, options, whole)
        case "npz":
            with progress_bar(f"Reading {path.name}"):
                return Chunks.of(read_npz(path))
        case "workbook":
            with progress_bar(f"Reading {path.name}"):
                return Chunks.of(read_workbook(path, expected, options))
    return read_delimited(path, expected, options, whole)


def detect_format(path: Path, encoding: str | None = None) -> Format:
    """Infer the format from the first bytes, whatever the file's extension."""
    if path.is_dir():
        return "parquet"
    with suppress(BadZipFile, OSError), ZipFile(path) as archive:
        if any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist()):
            return "workbook"
        if all(name.endswith(".npy") for name in archive.namelist()):
            return "npz"
    with open_decompressed(path) as (stream, _):
        start = stream.read(2**16)
    if start.startswith(b"PAR1"):
        return "parquet"
    if start.startswith(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"):
        return "workbook"
    if not encoding and not start.startswith(_WIDE_BOMS) and _is_binary(start):
        raise UserError(
            f"{path} is not text, a workbook, Parquet or .npz. Save it as CSV. If it is UTF-16 "
            f"without a byte-order mark, set {option_name('encoding')} to utf-16-le."
        )
    # All the markers below are ASCII, so nothing has to be decoded yet.
    start = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    if re.match(rb'\s*(<!doctype|<html|<\?xml|\[?\s*\{\s*")', start, re.IGNORECASE):
        raise UserError(f"{path} is a web page, XML or JSON, not a table. Save the rows as CSV.")
    if re.search(rb"(^|[\r\n])[ \t]*@(relation|attribute)\s", start, re.IGNORECASE):
        return "arff"
    lines = [tokens for line in start.splitlines() if (tokens := line.partition(b"#")[0].split())]
    informative = [tokens for tokens in lines if len(tokens) > 1 or b":" in tokens[0]]
    is_header = lines and not (_has_pairs(lines[0]) or _LABEL.fullmatch(b" ".join(lines[0])))
    if informative and not is_header and 2 * sum(map(_has_pairs, informative)) >= len(informative):
        return "libsvm"
    return "data" if labels_file(path) and b"," not in start else "csv"


def _is_binary(start: bytes) -> bool:
    """Tell binary data from text that has an occasional NUL, or is padded with them."""
    content = start.rstrip(b"\0") if b"\n" in start else start
    return b"\0" in content and 20 * len(re.findall(rb"[\0-\x08\x0e-\x1f]", content)) > len(content)


def _has_pairs(tokens: list[bytes]) -> bool:
    rest = tokens[1:] or tokens
    pairs = sum(_PAIR.fullmatch(token) is not None for token in rest)
    return 2 * pairs > len(rest) and _LABEL.fullmatch(tokens[0]) is not None
