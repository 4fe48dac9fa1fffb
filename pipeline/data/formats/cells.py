"""Rows of text cells as Arrow columns, before it is known which of them are the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from smolab.pipeline.schema.table import check_size, trimmed

Record = tuple[int, list[str]]
"""A row's line number and its cells."""

BATCH = 2_000
TEXT = pa.large_string()
_EMPTY = pa.scalar("", TEXT)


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

    def rows(self) -> list[list[str]]:
        rows = zip(*(column.to_pylist() for column in self.columns), strict=True)
        return [[cell for cell in row if cell is not None] for row in rows]

    def evidence(self) -> list[pa.Array]:
        """Return enough of each column to judge a header or a footer by."""
        return [column[:10_000].fill_null(_EMPTY) for column in self.columns]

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


def gather(records: Iterable[Record], path: Path) -> Cells:
    records, lines, width = iter(records), [], 0
    batches = [pa.array([], pa.large_list(TEXT))]
    while batch := list(islice(records, BATCH)):
        lines += [line for line, _ in batch]
        width = max(width, *(len(row) for _, row in batch))
        check_size(len(lines) * width, path)
        batches.append(pa.array([row for _, row in batch], pa.large_list(TEXT)))
    rows = pa.concat_arrays(batches)
    starts, lengths = rows.offsets.to_numpy()[:-1], np.diff(rows.offsets)
    columns = (rows.values.take(pa.array(starts + i, mask=lengths <= i)) for i in range(width))
    return Cells(list(map(trimmed, columns)), np.array(lines, dtype=np.int64))
