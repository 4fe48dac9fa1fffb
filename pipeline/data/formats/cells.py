"""Rows of text cells, gathered into Arrow columns."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.schema.table import check_size

Record = tuple[int, list[str]]
"""A row's line number and its cells."""

BATCH = 200_000


def gather(
    records: Iterable[Record], width: int, path: Path, last_line: int
) -> tuple[list[pa.Array], np.ndarray]:
    """The columns, trimmed, and each row's line. Empty cells beyond `width` are ignored."""
    batches: list[pa.Array] = []
    cells: list[str] = []
    lines: list[int] = []
    with progress_bar(f"Reading {path.name}") as show:
        for line, row in records:
            if len(row) != width:
                if len(row) < width or any(row[width:]):
                    raise UserError(
                        f"{path}, line {line}: expected {width} cells, found {len(row)}. Mend or "
                        "delete the line; a cell that holds the separator needs quotes."
                    )
                del row[width:]
            cells += row
            lines.append(line)
            if len(cells) >= BATCH:
                batches.append(_trimmed(cells))
                cells = []
                check_size(len(lines) * width, path)
                show(line / last_line)
    flat = pa.concat_arrays([*batches, _trimmed(cells)])
    batches.clear()
    columns = [flat.take(np.arange(column, len(flat), width)) for column in range(width)]
    return columns, np.array(lines, dtype=np.int64)


def _trimmed(cells: list[str]) -> pa.Array:
    return pc.utf8_trim_whitespace(pa.array(cells, pa.large_string()))
