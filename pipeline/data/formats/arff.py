"""Read Weka's ARFF format, and KEEL's variant of it."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.streams import MAX_TABLE_BYTES, TextFile, scan
from smolab.pipeline.data.labels import MISSING, class_key, quoted
from smolab.pipeline.data.spec import ReadingOptions
from smolab.pipeline.data.table import (
    TEXT,
    Chunks,
    Record,
    Table,
    batches,
    by_name,
    check_size,
    first_true,
    records_to_rows,
)

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]++)\s*(\S.*)", re.IGNORECASE)
_CELL = re.compile(rf"""\s*+((?:\d++\s++)?(?:{_QUOTED})|(?!['"])[^,]*+)\s*+(,|$)""")
_TOKEN = re.compile(rf"{_QUOTED}|[^\s,]+")
_COMMENT = re.compile(rf"({_QUOTED})|(?<=[\s'\"}}])%.*")
_WEIGHT = re.compile(r"(?<=[\s,}])\{\s*((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?)\s*\}$")
_JAVA_FIELDS = {
    **{"yyyy": "%Y", "yy": "%y", "MMMM": "%B", "MMM": "%b", "MM": "%m", "M": "%m", "DDD": "%j"},
    **{"dd": "%d", "d": "%d", "HH": "%H", "H": "%H", "hh": "%I", "h": "%I", "a": "%p", "mm": "%M"},
    **{"ss": "%S", "SSS": "%f", "Z": "%z", "XXX": "%z", "EEE": "%a"},
}


def read_arff(path: Path, options: ReadingOptions, whole: bool) -> Chunks:
    """Parse the header at once, and the rows in chunks. With `whole`, the size is limited."""
    text = scan(path, options.encoding, MAX_TABLE_BYTES if whole else math.inf)
    lines, number = _lines(text), 0
    names: list[str] = []
    kinds: dict[str, str] = {}
    allowed: dict[str, list[str]] = {}
    roles: dict[str, list[str]] = {}
    for number, line in lines:
        keyword, place = line.split()[0].lower(), f"{path}, line {number}"
        if keyword == "@data":
            break
        if match := _ATTRIBUTE.fullmatch(line):
            name, kind = _unquoted(match[1]), match[2]
            names.append(name)
            if kind.startswith("{"):
                while "}" not in kind:  # The values may run over several lines.
                    kind += next(lines, (0, "}"))[1]
                values = re.sub(r"\}\s*%.*", "}", kind)[1:].rpartition("}")[0]
                kinds[name], allowed[name] = "category", _split(values, place)
            elif re.match("numeric|real|integer", kind, re.IGNORECASE):
                kinds[name] = "number"
            elif date := re.match(rf"date\s*({_QUOTED}|[^\s%]*)", kind, re.IGNORECASE):
                kinds[name] = _strptime(_unquoted(date[1])) or "date"
            elif kind.lower().startswith("string"):
                kinds[name] = "string"
        elif keyword in ("@input", "@inputs", "@output", "@outputs"):
            role = keyword.removesuffix("s")
            roles[role] = _split(line[len(keyword) :], place)
            if unknown := set(roles[role]) - set(names):
                raise UserError(f"{place}: no attribute is called {quoted(min(unknown))}.")
        elif keyword != "@relation" and line[0] != "#" and (names or line[0] == "@"):
            raise UserError(f"{place}: expected @attribute NAME TYPE or @data.")

    defaults = [allowed.get(name, ["0"])[0] for name in names]
    has_comments = not any(" %" in value for values in allowed.values() for value in values)
    if not names or not (start := next(lines, (0, ""))[0]):
        raise UserError(
            f"{path}, line {text.height or 1}: the file ends before any row. Is it cut off?"
        )
    if whole:
        check_size((text.height - number) * len(names), path)
    options = options.model_copy(update={"decimal": "."})
    label = roles.get("@output", [None])[-1]
    used = {*roles.get("@input", names), label or names[-1]}

    def records(weights: dict[int, float]) -> Iterator[Record]:
        for number, line in dropwhile(lambda each: each[0] < start, _lines(text)):
            if "%" in line and has_comments:
                line = _COMMENT.sub(r"\1", line).rstrip()
            if weight := line[-1] == "}" and _WEIGHT.search(line):
                weights[number], line = float(weight[1]), line[: weight.start()].rstrip(", \t")
            yield number, _row(line, defaults, f"{path}, line {number}")

    def read() -> Iterator[Table]:
        given: dict[int, float] = {}
        for batch in batches(records(given)):
            cells = records_to_rows(batch, path)
            weights = np.array([given.pop(line, 1.0) for line, _ in batch])
            every = by_name(names, cells.columns, str(path))
            columns = {name: column for name, column in every.items() if name in used}
            table = Table(path, columns, cells.lines, options=options, declared=kinds, label=label)
            literal = {n: _as_declared(table, n, allowed[n]) for n in columns if n in allowed}
            yield replace(
                table,
                columns=columns | literal,
                literal=frozenset(literal),
                weights=weights,
                notes=text.notes,
            )

    return Chunks(read, text.height - number)


def _lines(text: TextFile) -> Iterator[tuple[int, str]]:
    stripped = enumerate(map(str.strip, text.lines()), 1)
    return ((number, line) for number, line in stripped if line and line[0] != "%")


def _row(line: str, defaults: list[str], place: str) -> list[str]:
    if line.startswith("{"):
        return _sparse_row(line, defaults, place)
    row = _split(line, place) if "'" in line or '"' in line else line.split(",")
    if len(row) < len(defaults) and len(tokens := _TOKEN.findall(line)) == len(defaults):
        row = list(map(_unquoted, tokens))  # Weka accepts white space as a separator.
    if len(row) < len(defaults) or any(row[len(defaults) :]):
        raise UserError(f"{place}: expected {len(defaults)} cells, found {len(row)}. Fix the line.")
    return row[: len(defaults)]


def _sparse_row(line: str, defaults: list[str], place: str) -> list[str]:
    """Parse a row such as `{0 1.5, 3 red}`. An omitted attribute has its first value, or 0."""
    if line[-1] != "}":
        raise UserError(f"{place}: the row does not end in }}. Is the file cut off?")
    row, seen = list(defaults), set()
    for pair in filter(None, _split(line[1:-1], place)):
        match = re.fullmatch(r"(\d{1,9})\s+(.+)", pair)
        if not match or int(match[1]) >= len(row):
            raise UserError(f"{place}: {quoted(pair)} is not an attribute's index and a value.")
        if int(match[1]) in seen:
            raise UserError(f"{place}: an index is repeated. Keep one value for {match[1]}.")
        seen.add(int(match[1]))
        row[int(match[1])] = _unquoted(match[2])
    return row


def _split(text: str, place: str) -> list[str]:
    """Return the values between commas, or else those between white space."""
    cells, start = [], 0
    while match := _CELL.match(text, start):
        cells.append(_unquoted(match[1].strip()))
        if not match[2]:
            return cells
        start = match.end()
    tokens = _TOKEN.findall(text)
    if any(token[0] in "'\"" and not re.fullmatch(_QUOTED, token) for token in tokens):
        raise UserError(f"{place}: a quoted value does not end where it should. Close the quote.")
    return list(map(_unquoted, tokens))


def _strptime(pattern: str) -> str:
    """Translate a Java date format for `strptime`. Return "" if a field has no equivalent."""
    try:
        return re.sub(r"'([^']*)'|([A-Za-z])\2*", lambda m: m[1] or _JAVA_FIELDS[m[0]], pattern)
    except KeyError:
        return ""


def _unquoted(cell: str) -> str:
    if not cell.startswith(("'", '"')):
        return cell
    return re.sub(r"\\(.)", lambda m: " " if m[1] in "nrt" else m[1], cell[1:-1]).strip()


def _as_declared(table: Table, name: str, values: list[str]) -> pa.Array:
    """Return the column with each value spelled as it is declared, and "" for a missing one."""
    if len(values) == 1:  # `{a b c}`, or one value with a space
        values = [*values, *values[0].split()]
    exact = {value: value for value in values if value not in ("?", "<null>")}
    keys = Counter(map(class_key, exact))
    alike = dict.fromkeys(MISSING, "") | {class_key(v): v for v in exact if keys[class_key(v)] == 1}
    coded = table.columns[name].dictionary_encode()
    cells = coded.dictionary.to_pylist()
    spelled = [exact.get(cell, alike.get(class_key(cell))) for cell in cells]
    if None in spelled:
        index = spelled.index(None)
        problem = f"{quoted(cells[index])} is not one of the declared values."
        raise table.error(first_true(pc.equal(coded.indices, index)), name, problem)
    return pa.array(spelled, TEXT).take(coded.indices)
