"""Numbers as people write them: with a decimal point or comma, and thousands set apart."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.schema.labels import MISSING, quoted
from smolab.pipeline.schema.table import Table, first

_GAPS = " '\u2019\u00a0\u2009\u202f"
_GROUPING = {".": f"[,{_GAPS}]", ",": f"[.{_GAPS}]"}
_LAKHS = r"|[1-9]\d?(,\d\d)+,\d{3}"  # 12,34,567, as in India
_NUMBER = {
    mark: rf"^[-+]?(\d+[{mark}]?\d*|[{mark}]\d+|"
    rf"([1-9]\d{{0,2}}({grouping}\d{{3}})+{_LAKHS * (mark == '.')})([{mark}]\d*)?)"
    r"([eE][-+]?\d+)?$"
    for mark, grouping in _GROUPING.items()
}


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that a file's first cells use, or None where they leave it open."""
    marked = islice((cell.strip() for cell in cells if "," in cell or "." in cell), 5000)
    readings = {"".join(m for m in ".," if re.match(_NUMBER[m], cell)) for cell in marked}
    certain = readings & {".", ","}
    return certain.pop() if len(certain) == 1 else None


def is_missing(cells: pa.Array) -> np.ndarray:
    return np.asarray(pc.is_in(pc.utf8_lower(cells), pa.array(sorted(MISSING))))


def parse_numbers(table: Table, column: str) -> tuple[np.ndarray, np.ndarray]:
    """A column's values, with NaN where there is no number; and which cells hold something else."""
    cells = table.columns[column]
    if pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type):
        values = np.asarray(cells.cast(pa.float64(), safe=False))
        return values, np.isinf(values)
    cells = table.text(column)
    may_group = table.decimal is None and table.separator != "," and _matching(cells, r"\.").any()
    if table.decimal != "," and not may_group:
        with suppress(pa.ArrowInvalid):
            values = np.asarray(cells.cast(pa.float64()))
            return values, np.isinf(values)
    cells = pc.replace_substring(cells, "\N{MINUS SIGN}", "-")
    fits = {m: _matching(cells, _NUMBER[m]) for m in _NUMBER}
    mark = _column_mark(table, column, cells, fits)
    plain = pc.replace_substring_regex(pc.if_else(fits[mark], cells, None), _GROUPING[mark], "")
    values = np.asarray(pc.replace_substring(plain, ",", ".").cast(pa.float64()))
    return values, ~np.isfinite(values) & ~is_missing(cells)


def _column_mark(table: Table, column: str, cells: pa.Array, fits: dict[str, np.ndarray]) -> str:
    """`1,234` fits either mark, so the rest of the column decides, then the file, then custom."""
    points, commas = fits["."].sum(), fits[","].sum()
    if points != commas:
        return "." if points > commas else ","
    doubtful = fits["."] & fits[","] & _matching(cells, "[.,]")
    if table.decimal or not doubtful.any():
        return table.decimal or "."
    cell = cells[first(doubtful)].as_py()
    used, other = ",." if "," in cell else ".,"
    if used == "." and table.separator == ",":
        return "."
    # What writes the zero of 2,220 as a decimal would write 565 as 565,000.
    if _matching(cells, r"^[-+]?\d{3}$").any() and (doubtful & _matching(cells, "0$")).any():
        return other
    if used == ("," if table.separator == ";" else "."):
        return used
    raise table.error(
        first(doubtful),
        column,
        f"{quoted(cell)} may mean {cell.replace(used, '')} or {cell.replace(used, '.')}. Write "
        f"the column without thousands marks, or give one value a fourth decimal, as in {cell}0.",
    )


def _matching(cells: pa.Array, pattern: str) -> np.ndarray:
    return np.asarray(pc.match_substring_regex(cells, pattern))


def require_numbers(table: Table, column: str, advice: str) -> np.ndarray:
    """A column's values, with NaN for the missing. Any other cell is an error."""
    values, strays = parse_numbers(table, column)
    if strays.any():
        row = first(strays)
        what = "finite number" if np.isinf(values[row]) else "number"
        cell = quoted(table.text(column)[row].as_py())
        raise table.error(row, column, f"{cell} is not a {what}. {advice}")
    return values
