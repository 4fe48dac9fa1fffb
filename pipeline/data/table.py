"""What the readers give: a table of cells, or a matrix of numbers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from itertools import product
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES, Rows
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.data.labels import MISSING, quoted
from smolab.pipeline.data.spec import INFERRED, Reading

MAX_INDEX = 20_000_000
MAX_COLUMNS = 1_000_000
LABEL_NAMES = ("label", "class", "target", "y")
TEXT = pa.large_string()
SAMPLE = 300

_MISSING_IN_ANY_CASE = pa.array(
    ["".join(way) for word in MISSING for way in product(*({c, c.upper()} for c in word))]
)
_Function = TypeVar("_Function", bound=Callable[..., Any])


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
    keys: Reading = INFERRED
    """What the user has set, and what the format says of the separator and the decimal mark."""
    declared: dict[str, str] = field(default_factory=dict)
    """The file's own types: those of `dataset.types`, `string` or `percent`."""
    literal: frozenset[str] = frozenset()
    """The columns whose values the file declares, so that `NA` is one, and `hid` is not `hId`."""
    label: str | None = None
    """The label column, where the format says which it is. It may be absent."""
    notes: tuple[str, ...] = ()
    weights: np.ndarray | None = None

    @property
    def height(self) -> int:
        return len(self.lines)

    def text(self, column: str) -> pa.Array:
        """Return a column as text, in which a null is empty."""
        cells = self.columns[column]
        if cells.type == pa.uuid():
            cells = pa.array([str(each or "") for each in cells.to_pylist()])
        try:
            return trimmed(cells.cast(TEXT).fill_null(""))
        except pa.ArrowException as error:
            raise UserError(
                f"{self.path}: column {quoted(column)} holds {cells.type}, not numbers or text. "
                "Leave it out with dataset.drop."
            ) from error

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


class Column:
    """One column of a table. Text is parsed once for each distinct cell, and masks are of those."""

    def __init__(self, table: Table, name: str) -> None:
        self.table, self.name, self.cells = table, name, table.columns[name]
        self.declared = table.declared.get(name, "")
        self.results: dict[tuple[Any, ...], Any] = {}

    @cached_property
    def _encoded(self) -> pa.DictionaryArray:
        return self.table.text(self.name).dictionary_encode()

    @property
    def distinct(self) -> pa.Array:
        return self._encoded.dictionary

    @property
    def places(self) -> np.ndarray:
        """Each row's place in `distinct`."""
        return np.asarray(self._encoded.indices)

    @cached_property
    def counts(self) -> np.ndarray:
        return np.bincount(self.places, minlength=len(self.distinct))

    @cached_property
    def missing(self) -> np.ndarray:
        return is_missing(self.distinct)

    @cached_property
    def blank(self) -> np.ndarray:
        """What is missing among numbers or dates, though it may be a category elsewhere."""
        words = r"^((?i:unknown|missing)|NaT|0000-00-00.*|#[¡¿]?[\p{Lu}/0]+[!?]|#NV|#\pL/\pL)$"
        return self.missing | matching(self.distinct, words)

    def sample(self, mask: np.ndarray) -> pa.Array:
        """Return some of these distinct cells, from all over the column."""
        places = np.flatnonzero(mask)
        return self.distinct.take(places[:: len(places) // SAMPLE + 1])

    def cell(self, row: int) -> str:
        return self.distinct[self.places[row]].as_py()

    def error(self, rows: np.ndarray, problem: str) -> UserError:
        """Return an error that shows the cell of the first of these rows, and then `problem`."""
        row = first(rows)
        return self.table.error(row, self.name, f"{quoted(self.cell(row))} {problem}")


Columns = dict[str, Column]


def columns_of(table: Table) -> Columns:
    return {name: Column(table, name) for name in table.columns}


def remembered(function: _Function) -> _Function:
    """Keep a function's result with the column, so that inferring and converting parse it once."""

    @wraps(function)
    def remembering(column: Column, *arguments: Any) -> Any:
        key = (function, *arguments)
        if key not in column.results:
            column.results[key] = function(column, *arguments)
        return column.results[key]

    return cast(_Function, remembering)


def numbered(columns: Sequence[pa.Array]) -> dict[str, pa.Array]:
    return {str(number): column for number, column in enumerate(columns, 1)}


def by_name(names: Sequence[str], columns: Sequence[pa.Array], place: str) -> dict[str, pa.Array]:
    """Return the columns by name. One without a name gets the one that pandas would give it."""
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
    """Return the index of the first true value."""
    return int(np.argmax(np.asarray(mask)))


def is_missing(texts: pa.Array) -> np.ndarray:
    return np.asarray(pc.is_in(texts, _MISSING_IN_ANY_CASE))


def matching(texts: pa.Array, pattern: str) -> np.ndarray:
    return np.asarray(pc.match_substring_regex(texts, pattern))


def trimmed(column: pa.Array) -> pa.Array:
    """Strip white space. Most columns are printable ASCII, which is quicker to see."""
    is_plain = np.frombuffer(column.buffers()[2] or b"", np.int8).min(initial=127) > ord(" ")
    return column if is_plain else pc.utf8_trim_whitespace(column)


Record = tuple[int, list[str]]
"""A row's line number and its cells."""

BATCH = 500_000
"""The cells that are gathered at a time, if that makes enough rows."""


@dataclass(frozen=True)
class Pieces:
    """Tables or matrices. Each loop reads the file anew; the last piece has all the notes."""

    read: Callable[[], Iterable[Any]]
    height: int
    """How many rows there are, or a few more."""

    @staticmethod
    def of(piece: Any) -> "Pieces":
        return Pieces(lambda: [piece], piece.height)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.read())

    def watched(self, label: str) -> Iterator[Any]:
        """Yield the pieces, and show how far they have come."""
        with progress_bar(label) as show:
            done = 0
            for piece in self:
                yield piece
                show((done := done + piece.height) / self.height)


def joined(pieces: list[Any]) -> Any:
    """Return tables or matrices as one. Tables are emptied meanwhile, to hold no row twice."""
    if len(pieces) == 1:
        return pieces[0]
    last, lines = pieces[-1], np.concatenate([piece.lines for piece in pieces])
    if not isinstance(last, Table):
        X = sparse.vstack([matrix.X for matrix in pieces], format="csr")
        labels = last.labels and joined([matrix.labels for matrix in pieces])
        return replace(last, X=X, labels=labels, lines=lines)
    columns = {n: pa.concat_arrays([t.columns.pop(n) for t in pieces]) for n in list(last.columns)}
    weights = None if last.weights is None else np.concatenate([t.weights for t in pieces])
    return replace(last, columns=columns, lines=lines, weights=weights)


@dataclass(frozen=True)
class TextRows:
    """Rows of text cells, before it is known which of them are the table."""

    columns: list[pa.Array]
    """Trimmed text, with nulls past the end of a short row."""
    lines: np.ndarray

    def __getitem__(self, rows: slice | np.ndarray) -> "TextRows":
        if isinstance(rows, slice):
            return TextRows([column[rows] for column in self.columns], self.lines[rows])
        if rows.all():
            return self
        return TextRows([column.filter(rows) for column in self.columns], self.lines[rows])

    @property
    def height(self) -> int:
        return len(self.lines)

    def widened(self, width: int) -> "TextRows":
        more = [pa.nulls(self.height, TEXT)] * (width - len(self.columns))
        return TextRows(self.columns + more, self.lines) if more else self

    def as_lists(self) -> list[list[str]]:
        rows = zip(*(column.to_pylist() for column in self.columns), strict=True)
        return [[cell for cell in row if cell is not None] for row in rows]

    @cached_property
    def filled(self) -> np.ndarray:
        """A (columns, rows) mask of the cells that are not empty, and so end after they start."""
        ends = (
            np.frombuffer(c.buffers()[1], np.int64)[c.offset :][: len(c) + 1] for c in self.columns
        )
        return np.array([each[1:] > each[:-1] for each in ends])

    @cached_property
    def lengths(self) -> np.ndarray:
        absent = (np.asarray(column.is_null()) for column in self.columns if column.null_count)
        return np.full(self.height, len(self.columns)) - sum(absent)

    def without_blanks(self) -> "TextRows":
        return self[np.asarray(self.filled.any(axis=0))]


def stacked(pieces: Sequence[TextRows]) -> TextRows:
    if len(pieces) == 1:
        return pieces[0]
    width = max(len(piece.columns) for piece in pieces)
    columns = zip(*(piece.widened(width).columns for piece in pieces), strict=True)
    lines = np.concatenate([piece.lines for piece in pieces])
    return TextRows(list(map(pa.concat_arrays, columns)), lines)


def batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    """Yield the records in lists. Each column costs time for each list, so wide rows get more."""
    batch, width = [], 1
    for record in records:
        batch.append(record)
        width = max(width, len(record[1]))
        if len(batch) * (width + 3) > BATCH * min(1 + width / 2000, 20):
            yield batch
            batch, width = [], 1
    if batch:
        yield batch


def check_padding(records: Sequence[Record], height: int, cells: int, path: Path) -> None:
    """Refuse to fill `height` rows, which have so many `cells`, out to one far longer row."""
    line, longest = max(records, key=lambda record: len(record[1]))
    check_size(height * len(longest), path)
    if height * len(longest) > 2 * 10**6 + 20 * cells:
        raise UserError(
            f"{path}, line {line}: it has {len(longest):,} cells, far more than the other lines. "
            "Delete the cells beyond the table."
        )


def gather(records: Sequence[Record], path: Path) -> TextRows:
    width = max(1, *(len(row) for _, row in records))
    check_width(width, path)
    check_padding(records, len(records), sum(len(row) for _, row in records), path)
    rows = pa.array([row for _, row in records], pa.large_list(TEXT))
    starts, lengths = rows.offsets.to_numpy()[:-1], np.diff(rows.offsets)
    columns = (rows.values.take(pa.array(starts + i, mask=lengths <= i)) for i in range(width))
    return TextRows(list(map(trimmed, columns)), np.array([line for line, _ in records], np.int64))
