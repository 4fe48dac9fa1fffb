"""Weka's ARFF, and KEEL's variety of it."""

import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.cells import Record, gather
from smolab.pipeline.data.formats.streams import read_lines
from smolab.pipeline.schema.labels import MISSING, class_key, quoted
from smolab.pipeline.schema.table import Kind, Table, by_name, check_size, first

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]++)\s*(\S.*)", re.IGNORECASE)
_CELL = re.compile(rf"""\s*+((?:\d++\s++)?(?:{_QUOTED})|(?!['"])[^,]*+)\s*+(,|$)""")


def read_arff(path: Path) -> Table:
    text = read_lines(path)
    lines = ((n, line) for n, raw in enumerate(text, 1) if (line := raw.strip()) and line[0] != "%")
    names: list[str] = []
    kinds: dict[str, Kind] = {}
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
                kinds[name] = "category"
                allowed[name] = list(map(_unquoted, _split(kind[1:].rpartition("}")[0], place)))
            elif re.match("numeric|real|integer", kind, re.IGNORECASE):
                kinds[name] = "number"
        elif keyword in ("@input", "@inputs", "@output", "@outputs"):
            role = keyword.removesuffix("s")
            roles[role] = list(map(_unquoted, _split(line[len(keyword) :], place)))
            if unknown := set(roles[role]) - set(names):
                raise UserError(f"{place}: no attribute is called {quoted(min(unknown))}.")
        elif keyword != "@relation":
            raise UserError(f"{place}: expected @attribute NAME TYPE or @data.")

    zeros = [allowed.get(name, ["0"])[0] for name in names]
    columns, at = gather(_records(lines, zeros, path, len(text)), len(names), path, len(text))
    if not names or not len(at):
        raise UserError(f"{path}, line {len(text)}: the file ends before any row. Is it cut off?")
    cells = by_name(names, columns, str(path))
    label = roles.get("@output", [None])[-1]
    used = {*roles.get("@input", names), label or names[-1]}
    cells = {name: column for name, column in cells.items() if name in used}
    table = Table(path, cells, at, decimal=".", declared=kinds, label=label)
    for name in used.intersection(allowed):
        _check_declared(table, name, allowed[name])
    return table


def _records(
    lines: Iterator[tuple[int, str]], zeros: list[str], path: Path, most_rows: int
) -> Iterator[Record]:
    for number, line in lines:
        if line[0] == "{":
            check_size(most_rows * len(zeros), path)
            yield number, _sparse_row(line, zeros, f"{path}, line {number}")
        elif "'" in line or '"' in line:
            yield number, list(map(_unquoted, _split(line, f"{path}, line {number}")))
        else:
            yield number, line.split(",")


def _sparse_row(line: str, zeros: list[str], place: str) -> list[str]:
    """A row such as `{0 1.5, 3 red}`; an attribute that it leaves out has its first value."""
    if line[-1] != "}":
        raise UserError(f"{place}: the row does not end in }}. Is the file cut off?")
    row, seen = list(zeros), set()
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
    cells, start = [], 0
    while match := _CELL.match(text, start):
        cells.append(match[1].strip())
        if not match[2]:
            return cells
        start = match.end()
    raise UserError(f"{place}: a quoted value does not end where it should. Close the quote.")


def _unquoted(cell: str) -> str:
    if not cell.startswith(("'", '"')):
        return cell
    return re.sub(r"\\(.)", lambda m: " " if m[1] in "nrt" else m[1], cell[1:-1]).strip()


def _check_declared(table: Table, name: str, values: list[str]) -> None:
    known = MISSING.union(map(class_key, values))
    column = table.columns[name]
    if others := [cell for cell in column.unique().to_pylist() if class_key(cell) not in known]:
        row = first(pc.is_in(column, pa.array(others)))
        raise table.error(row, name, f"{quoted(others[0])} is not one of the declared values.")
