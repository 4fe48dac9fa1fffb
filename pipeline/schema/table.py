"""What the readers give: a table of cells, or a matrix of numbers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import MAX_VALUES, Rows
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.labels import quoted

MAX_INDEX = 20_000_000
MAX_COLUMNS = 1_000_000
LABEL_NAMES = ("label", "class", "target", "y")
Kind = Literal["number", "category"]


@dataclass(frozen=True)
class Table:
    path: Path | str
    columns: dict[str, pa.Array]
    """Trimmed text, or typed values where the format has types."""
    lines: np.ndarray
    """Where each row starts, counted from 1."""
    unit: Literal["line", "row"] = "line"
    named: bool = True
    """False where the columns are only numbered, from 1."""
    decimal: str | None = None
    """The decimal mark that `dataset.decimal` sets, or else that the file is seen to use."""
    separator: str = ","
    """What stands between cells, which hints at the decimal mark where none is seen."""
    declared: dict[str, Kind] = field(default_factory=dict)
    label: str | None = None
    """The label column, where the format says which it is. It may be absent."""
    notes: tuple[str, ...] = ()
    weights: np.ndarray | None = None
    """The weight of each row, where the file gives any other than 1."""
    literal: frozenset[str] = frozenset()
    """The columns whose values the file declares. They are kept as written: `NA` is a value, `hid`
    is not `hId`, and only an empty cell is missing."""

    @property
    def height(self) -> int:
        return len(self.lines)

    def text(self, column: str) -> pa.Array:
        """A column as text; a null is empty."""
        cells = self.columns[column]
        if cells.type == pa.uuid():
            cells = pa.array([str(each or "") for each in cells.to_pylist()])
        try:
            cells = cells.cast(pa.large_string())
        except pa.ArrowException as error:
            raise UserError(
                f"{self.path}: column {quoted(column)} holds {self.columns[column].type}, not "
                "numbers or text. Leave it out with dataset.drop."
            ) from error
        return trimmed(cells.fill_null(""))

    def error(self, row: int, column: str, problem: str) -> UserError:
        place = f"{self.path}, {self.unit} {self.lines[row]}"
        if self.named or len(self.columns) > 1:
            place += f", column {quoted(column)}"
        return UserError(f"{place}: {problem}")


@dataclass(frozen=True)
class Matrix:
    path: Path | str
    X: Rows
    labels: Table | None
    """One column."""
    indexed: bool = False
    """X's columns are the indices as written, which may count from 0 or from 1."""
    lines: np.ndarray | None = None
    """Where each row stands in a file of index:value."""

    @property
    def height(self) -> int:
        return self.X.shape[0]


def numbered(columns: Sequence[pa.Array]) -> dict[str, pa.Array]:
    return {str(number): column for number, column in enumerate(columns, 1)}


def by_name(names: Sequence[str], columns: Sequence[pa.Array], place: str) -> dict[str, pa.Array]:
    """A column without a name gets the one that pandas would give it."""
    names = [name.strip() or f"Unnamed: {index}" for index, name in enumerate(names)]
    for name, count in Counter(names).items():
        if count > 1:
            raise UserError(f"{place}: {count} columns are called {quoted(name)}. Rename them.")
    return dict(zip(names, columns, strict=True))


def check_size(values: int, path: Path | str) -> None:
    if values > MAX_VALUES:
        raise UserError(
            f"{path} is too large: the limit is {MAX_VALUES:,} values. Use a sample of its rows."
        )


def check_width(columns: int, path: Path | str) -> None:
    if columns > MAX_COLUMNS:
        raise UserError(
            f"{path} has {columns:,} columns, and the limit for a table is {MAX_COLUMNS:,}. "
            "Save wider rows as sparse ones."
        )


def first(mask: np.ndarray | pa.Array) -> int:
    """The index of the first true value."""
    return int(np.argmax(np.asarray(mask)))


def trimmed(column: pa.Array) -> pa.Array:
    """Strip white space. Most columns are printable ASCII, which is quicker to see."""
    is_plain = np.frombuffer(column.buffers()[2] or b"", np.int8).min(initial=127) > ord(" ")
    return column if is_plain else pc.utf8_trim_whitespace(column)
