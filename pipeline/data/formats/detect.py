"""Tell a file's format from its content, and read it."""

import re
from collections.abc import Callable
from pathlib import Path

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.arff import read_arff
from smolab.pipeline.data.formats.binary import read_npz, read_parquet
from smolab.pipeline.data.formats.delimited import read_delimited
from smolab.pipeline.data.formats.header import Expected
from smolab.pipeline.data.formats.numeric import read_data, read_libsvm
from smolab.pipeline.data.formats.streams import head
from smolab.pipeline.data.sources import labels_file
from smolab.pipeline.data.spec import Format, Reading
from smolab.pipeline.schema.table import Matrix, Table

_READERS: dict[str, Callable[[Path], Table | Matrix]] = {
    "libsvm": read_libsvm,
    "data": read_data,
    "arff": read_arff,
    "keel": read_arff,
    "parquet": read_parquet,
    "npz": read_npz,
}
_PAIR = re.compile(r"(\d+|qid):([^:,;|]*|[-+]?\d+,\d+)")
_LABEL = re.compile(r"[^,;|]+|\d+(,\d+)+")


def read_file(path: Path, expected: Expected, keys: Reading) -> Table | Matrix:
    format = keys.format or detect_format(path)
    if format in _READERS:
        return _READERS[format](path)
    return read_delimited(path, expected, "\t" if format == "tsv" else None)


def detect_format(path: Path) -> Format:
    text = head(path)
    if text.startswith("PAR1"):
        return "parquet"
    if text.startswith("PK\x03\x04"):
        return "npz"
    if "\0" in text:
        raise UserError(f"{path} is not text, Parquet or .npz. Save it as CSV, in UTF-8.")
    if re.match(r'\s*(<!doctype|<html|<\?xml|\[?\s*\{\s*")', text, re.IGNORECASE):
        raise UserError(f"{path} is a web page, XML or JSON, not a table. Save the rows as CSV.")
    if re.search(r"(^|[\r\n])[ \t]*@(relation|attribute)\s", text, re.IGNORECASE):
        return "arff"
    lines = [tokens for line in text.splitlines() if (tokens := line.partition("#")[0].split())]
    telling = [tokens for tokens in lines if len(tokens) > 1 or ":" in tokens[0]]
    if telling and 2 * sum(map(_has_pairs, telling)) >= len(telling):
        return "libsvm"
    return "data" if labels_file(path) and "," not in text else "csv"


def _has_pairs(tokens: list[str]) -> bool:
    rest = tokens[1:] or tokens
    pairs = sum(_PAIR.fullmatch(token) is not None for token in rest)
    return 2 * pairs > len(rest) and _LABEL.fullmatch(tokens[0]) is not None
