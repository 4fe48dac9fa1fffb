"""What the file readers return, a table of cells or a matrix of numbers, whole or in chunks."""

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
from smolab.pipeline.data.spec import INFERRED, ReadingOptions

MAX_INDEX = 20_000_000
MAX_COLUMNS = 1_000_000
LABEL_NAMES = ("label", "class", "target", "y")
TEXT = pa.large_string()
SAMPLE_SIZE = 300

_MISSING_IN_ANY_CASE = pa.array(
    ["".join(way) for word in MISSING for way in product(*({c, c.upper()} for c in word))]
)
_Function = TypeVar("_Function", bound=Callable[..., Any])

Record = tuple[int, list[str]]
"""A row's line number and its cells."""

BATCH_CELLS = 500_000
"""The number of cells in a batch of records, unless the rows are very wide."""


@dataclass(frozen=True)
class Table:
    """The cells of a file or DataFrame, by column, before their types are inferred."""

    path: Path | str
    columns: dict[str, pa.Array]
    """Trimmed text, or typed values if the format has types."""
    lines: np.ndarray
    """The line or row number at which each row starts, counted from 1."""
    unit: Literal["line", "row"] = "line"
    named: bool = True
    """False if there is no header, and the columns are numbered from 1."""
    options: ReadingOptions = INFERRED
    """The user's reading options, with the separator and decimal mark that the format implies."""
    declared: dict[str, str] = field(default_factory=dict)
    """The column types that the file declares: those of `dataset.types`, `string` or `percent`."""
    literal: frozenset[str] = frozenset()
    """The columns whose values the file enumerates. There `NA` is a value, and case matters."""
    ordered: frozenset[str] = frozenset()
    """The category columns with an order: that of their dictionary, or else of their values."""
    label: str | None = None
    """The label column, if the format declares one. It may be absent from `columns`."""
    notes: tuple[str, ...] = ()
    weights: np.ndarray | None = None

    @property
    def height(self) -> int:
        return len(self.lines)

    def text(self, column: str) -> pa.Array:
        """Return a column as text, with "" for a null."""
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
        """Return an error that names the file, line and column of a cell."""
        place = f"{self.path}, {self.unit} {self.lines[row]}"
        if self.named or len(self.columns) > 1:
            place += f", column {quoted(column)}"
        return UserError(f"{place}: {problem}")


@dataclass(frozen=True)
class Matrix:
    """The numeric rows of a LIBSVM, `.data` or sparse `.npz` file, or of a sparse matrix."""

    path: Path | str
    X: Rows
    labels: Table | None
    """A table of one column."""
    indexed: bool = False
    """X's columns are the feature indices as written, which may count from 0 or from 1."""
    lines: np.ndarray | None = None
    """The line number of each row in a LIBSVM file."""

    @property
    def height(self) -> int:
        return self.X.shape[0]


class Column:
    """One column of a table, dictionary-encoded so that each distinct cell is parsed once.

    `counts` and the masks have one entry per distinct cell. `array[column.inverse]` expands such an
    array to one entry per row.
    """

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
    def inverse(self) -> np.ndarray:
        """Each row's index into `distinct`."""
        return np.asarray(self._encoded.indices)

    @cached_property
    def counts(self) -> np.ndarray:
        return np.bincount(self.inverse, minlength=len(self.distinct))

    @cached_property
    def missing(self) -> np.ndarray:
        return is_missing(self.distinct)

    @cached_property
    def blank(self) -> np.ndarray:
        """Mask of the cells that are missing among numbers or dates, but may be a category."""
        words = r"^((?i:unknown|missing)|NaT|0000-00-00.*|#[¡¿]?[\p{Lu}/0]+[!?]|#NV|#\pL/\pL)$"
        return self.missing | matching(self.distinct, words)

    def sample(self, mask: np.ndarray) -> pa.Array:
        """Return an evenly spaced sample of the distinct cells in the mask."""
        inverse = np.flatnonzero(mask)
        return self.distinct.take(inverse[:: len(inverse) // SAMPLE_SIZE + 1])

    def cell(self, row: int) -> str:
        return self.distinct[self.inverse[row]].as_py()

    def error(self, rows: np.ndarray, problem: str) -> UserError:
        """Return an error that quotes the first cell in a mask of rows, followed by `problem`."""
        row = first_true(rows)
        return self.table.error(row, self.name, f"{quoted(self.cell(row))} {problem}")


Columns = dict[str, Column]


def columns_of(table: Table) -> Columns:
    return {name: Column(table, name) for name in table.columns}


def cached_on_column(function: _Function) -> _Function:
    """Cache a function's result on its column, so that inference and conversion parse it once."""

    @wraps(function)
    def wrapper(column: Column, *arguments: Any) -> Any:
        key = (function, *arguments)
        if key not in column.results:
            column.results[key] = function(column, *arguments)
        return column.results[key]

    return cast(_Function, wrapper)


def numbered(columns: Sequence[pa.Array]) -> dict[str, pa.Array]:
    """Name the columns 1, 2, and so on."""
    return {str(number): column for number, column in enumerate(columns, 1)}


def by_name(names: Sequence[str], columns: Sequence[pa.Array], place: str) -> dict[str, pa.Array]:
    """Return the columns by name. An unnamed one gets the name that pandas would give it."""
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


def first_true(mask: np.ndarray | pa.Array) -> int:
    """Return the index of the first true value."""
    return int(np.argmax(np.asarray(mask)))


def is_missing(texts: pa.Array) -> np.ndarray:
    return np.asarray(pc.is_in(texts, _MISSING_IN_ANY_CASE))


def matching(texts: pa.Array, pattern: str) -> np.ndarray:
    return np.asarray(pc.match_substring_regex(texts, pattern))


def trimmed(column: pa.Array) -> pa.Array:
    """Strip white space, unless a quick check shows that the column is printable ASCII."""
    is_plain = np.frombuffer(column.buffers()[2] or b"", np.int8).min(initial=127) > ord(" ")
    return column if is_plain else pc.utf8_trim_whitespace(column)


@dataclass(frozen=True)
class Chunks:
    """A file as a sequence of tables or matrices, which `predict` streams and training joins.

    Each iteration reads the file again. The last chunk has all the notes.
    """

    read: Callable[[], Iterable[Any]]
    height: int
    """The number of rows, or slightly more."""

    @staticmethod
    def of(chunk: Any) -> "Chunks":
        return Chunks(lambda: [chunk], chunk.height)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.read())

    def with_progress(self, label: str) -> Iterator[Any]:
        """Yield the chunks, with a progress bar."""
        with progress_bar(label) as show:
            done = 0
            for chunk in self:
                yield chunk
                show((done := done + chunk.height) / self.height)


def concat_chunks(chunks: list[Any]) -> Any:
    """Concatenate tables or matrices. The tables are emptied, so that no row is held twice."""
    if len(chunks) == 1:
        return chunks[0]
    last, lines = chunks[-1], np.concatenate([chunk.lines for chunk in chunks])
    if not isinstance(last, Table):
        X = sparse.vstack([matrix.X for matrix in chunks], format="csr")
        labels = last.labels and concat_chunks([matrix.labels for matrix in chunks])
        return replace(last, X=X, labels=labels, lines=lines)
    columns = {n: pa.concat_arrays([t.columns.pop(n) for t in chunks]) for n in list(last.columns)}
    weights = None if last.weights is None else np.concatenate([t.weights for t in chunks])
    return replace(last, columns=columns, lines=lines, weights=weights)


@dataclass(frozen=True)
class TextRows:
    """Rows of text cells, before the header, footer and comments are separated from the data."""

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
        """A mask of the non-empty cells, of shape (columns, rows), from Arrow's string offsets."""
        ends = (
            np.frombuffer(c.buffers()[1], np.int64)[c.offset :][: len(c) + 1] for c in self.columns
        )
        return np.array([each[1:] > each[:-1] for each in ends])

    @cached_property
    def lengths(self) -> np.ndarray:
        """The number of cells in each row."""
        absent = (np.asarray(column.is_null()) for column in self.columns if column.null_count)
        return np.full(self.height, len(self.columns)) - sum(absent)

    def without_blanks(self) -> "TextRows":
        return self[np.asarray(self.filled.any(axis=0))]


def concat_rows(chunks: Sequence[TextRows]) -> TextRows:
    if len(chunks) == 1:
        return chunks[0]
    width = max(len(chunk.columns) for chunk in chunks)
    columns = zip(*(chunk.widened(width).columns for chunk in chunks), strict=True)
    lines = np.concatenate([chunk.lines for chunk in chunks])
    return TextRows(list(map(pa.concat_arrays, columns)), lines)


def batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    """Yield the records in batches. Each column has a cost per batch, so wide rows get more."""
    batch, width = [], 1
    for record in records:
        batch.append(record)
        width = max(width, len(record[1]))
        if len(batch) * (width + 3) > BATCH_CELLS * min(1 + width / 2000, 20):
            yield batch
            batch, width = [], 1
    if batch:
        yield batch


def check_padding(records: Sequence[Record], height: int, cells: int, path: Path) -> None:
    """Raise if padding `height` rows of `cells` cells to one very long row would waste memory."""
    line, longest = max(records, key=lambda record: len(record[1]))
    check_size(height * len(longest), path)
    if height * len(longest) > 2 * 10**6 + 20 * cells:
        raise UserError(
            f"{path}, line {line}: it has {len(longest):,} cells, far more than the other lines. "
            "Delete the cells beyond the table."
        )


def records_to_rows(records: Sequence[Record], path: Path) -> TextRows:
    """Turn records into columns, padding the short rows with nulls."""
    width = max(1, *(len(row) for _, row in records))
    check_width(width, path)
    check_padding(records, len(records), sum(len(row) for _, row in records), path)
    rows = pa.array([row for _, row in records], pa.large_list(TEXT))
    starts, lengths = rows.offsets.to_numpy()[:-1], np.diff(rows.offsets)
    columns = (rows.values.take(pa.array(starts + i, mask=lengths <= i)) for i in range(width))
    return TextRows(list(map(trimmed, columns)), np.array([line for line, _ in records], np.int64))
