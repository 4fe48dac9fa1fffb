"""Read a cost matrix: true classes down, and predicted ones across."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns.convert import amounts
from smolab.pipeline.data.formats.detect import detect_format, read_file
from smolab.pipeline.data.formats.layout import ExpectedLayout
from smolab.pipeline.data.frames import from_frame
from smolab.pipeline.data.labels import class_indices, class_key, quoted_list
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import ReadingOptions
from smolab.pipeline.data.table import Column, Table


def read_matrix(source: Any) -> str:
    """Return a file's or a DataFrame's prices as JSON: the sorted classes, and a row for each."""
    table = _read_file(Path(source)) if isinstance(source, str | Path) else _read_frame(source)
    first, *others = table.columns
    across = [name for name in others if any(table.text(name).to_pylist())]
    down = table.text(first).to_pylist()
    if len(down) < 2 or sorted(map(class_key, down)) != sorted(set(map(class_key, across))):
        raise UserError(
            f"{table.path} should name each class once in its first column and once in its header, "
            f"but has {quoted_list(down)} down and {quoted_list(across) or 'none'} across."
        )
    classes = sorted(down)
    columns = (Column(table, across[index]) for index in class_indices(classes, across))
    prices = np.column_stack([amounts([column], "price")[0] for column in columns])
    rows = prices[class_indices(classes, down)].tolist()
    return json.dumps([classes, *rows], ensure_ascii=False, separators=(",", ":"))


def _read_file(path: Path) -> Table:
    found = detect_format(path := existing_file(path), None)
    options = ReadingOptions(format=found if found in ("parquet", "workbook") else "csv")
    table = read_file(path, ExpectedLayout(), options)
    assert isinstance(table, Table)
    if not table.named:  # Where the classes are numbers, the header looks like a row.
        columns = {table.text(name)[0].as_py(): cells[1:] for name, cells in table.columns.items()}
        return Table(path, columns, table.lines[1:], table.unit, options=table.options)
    return table


def _read_frame(frame: Any) -> Table:
    if not isinstance(frame, pd.DataFrame):
        raise UserError(
            "cost.matrix should be a file or a DataFrame, with true classes down and predicted "
            "ones across."
        )
    frame = frame.rename(columns=str)
    has_names = frame.shape[1] == len(frame) + 1
    return from_frame(frame if has_names else frame.reset_index(names="true class"), "cost.matrix")
