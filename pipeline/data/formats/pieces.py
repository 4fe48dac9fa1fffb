"""A file's rows, some at a time. `predict` takes them as they come, and training joins them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.data.table import TEXT, Table, check_size, check_width, trimmed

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
