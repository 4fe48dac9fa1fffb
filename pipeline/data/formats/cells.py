"""Rows of text cells as Arrow columns, before it is known which of them are the table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa

from smolab.pipeline.schema.table import check_size, check_width, trimmed

Record = tuple[int, list[str]]
"""A row's line number and its cells."""

BATCH = 500_000
"""The cells that are gathered at a time, if that makes enough rows."""
EVIDENCE = 10_000
TEXT = pa.large_string()
EMPTY = pa.scalar("", TEXT)


@dataclass(frozen=True)
class Cells:
    columns: list[pa.Array]
    """Trimmed text, with nulls past the end of a short row."""
    lines: np.ndarray

    def __getitem__(self, rows: slice | np.ndarray) -> "Cells":
        if isinstance(rows, slice):
            return Cells([column[rows] for column in self.columns], self.lines[rows])
        if rows.all():
            return self
        return Cells([column.filter(rows) for column in self.columns], self.lines[rows])

    @property
    def height(self) -> int:
        return len(self.lines)

    def widened(self, width: int) -> "Cells":
        if width <= len(self.columns):
            return self
        more = [pa.nulls(self.height, TEXT)] * (width - len(self.columns))
        return Cells(self.columns + more, self.lines)

    def rows(self) -> list[list[str]]:
        rows = zip(*(column.to_pylist() for column in self.columns), strict=True)
        return [[cell for cell in row if cell is not None] for row in rows]

    def evidence(self) -> list[pa.Array]:
        """Return enough of each column to judge a header or a footer by."""
        return [column[:EVIDENCE].fill_null(EMPTY) for column in self.columns]

    @cached_property
    def filled(self) -> np.ndarray:
        """A (columns, rows) mask of the cells that are not empty."""
        # An empty or null cell ends where it starts.
        ends = (
            np.frombuffer(c.buffers()[1], np.int64)[c.offset :][: len(c) + 1] for c in self.columns
        )
        return np.array([each[1:] > each[:-1] for each in ends])

    @cached_property
    def lengths(self) -> np.ndarray:
        absent = (np.asarray(column.is_null()) for column in self.columns if column.null_count)
        return np.full(len(self.lines), len(self.columns)) - sum(absent)


def stacked(pieces: Sequence[Cells]) -> Cells:
    width = max(len(piece.columns) for piece in pieces)
    columns = zip(*(piece.widened(width).columns for piece in pieces), strict=True)
    lines = np.concatenate([piece.lines for piece in pieces])
    return Cells(list(map(pa.concat_arrays, columns)), lines)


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


def gather(records: Sequence[Record], path: Path) -> Cells:
    width = max((len(row) for _, row in records), default=0)
    check_width(width, path)
    check_size(len(records) * width, path)
    rows = pa.array([row for _, row in records], pa.large_list(TEXT))
    starts, lengths = rows.offsets.to_numpy()[:-1], np.diff(rows.offsets)
    columns = (rows.values.take(pa.array(starts + i, mask=lengths <= i)) for i in range(width))
    return Cells(list(map(trimmed, columns)), np.array([line for line, _ in records], np.int64))
