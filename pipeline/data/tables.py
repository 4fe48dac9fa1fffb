"""Any table as a DataFrame of text, for commands that interpret the columns themselves."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from smolab.pipeline.data.formats.detect import detect_format, read_file
from smolab.pipeline.data.formats.header import Expected
from smolab.pipeline.data.formats.table import Table, first
from smolab.pipeline.data.numerals import require_numbers
from smolab.pipeline.data.sources import existing_file


def read_cells(path: Path | str) -> pd.DataFrame:
    """Delimited text or Parquet as trimmed text cells, indexed by line (in Parquet, by row).

    An empty cell is "". The columns of a file without a header are called "1", "2" and so on.
    """
    path = existing_file(path)
    is_parquet = detect_format(path) == "parquet"
    table = read_file(path, Expected(), "parquet" if is_parquet else "csv")
    assert isinstance(table, Table)
    cells = pa.table({name: table.text(name) for name in table.columns}).to_pandas()
    cells.index = pd.Index(table.lines, name=table.unit)
    cells.attrs = {"decimal": table.decimal, "separator": table.separator}
    return cells


def numbers(cells: pd.DataFrame, column: str, path: Path | str) -> np.ndarray:
    """A column of `read_cells` as finite floats. Any other cell is an error, an empty one too."""
    table = Table(
        path,
        {column: pa.array(cells[column].to_numpy(dtype=object), pa.large_string())},
        cells.index.to_numpy(),
        unit="row" if cells.index.name == "row" else "line",
        decimal=cells.attrs["decimal"],
        separator=cells.attrs["separator"],
    )
    values = require_numbers(table, column, "Mend or delete the row.")
    if np.isnan(values).any():
        problem = "the value is missing. Fill it in, or delete the row."
        raise table.error(first(np.isnan(values)), column, problem)
    return np.array(values)
