"""Arrays and DataFrames in memory, as tables."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.core.dataset import Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.conform import conform, finish
from smolab.pipeline.schema.table import MAX_INDEX, Matrix, Table, by_name, check_size, numbered


def from_array(X: Any, path: Path | str) -> Table | Matrix:
    """A sparse matrix, a 2-D array, or a 1-D array as one column."""
    if X.ndim not in (1, 2) or (sparse.issparse(X) and X.ndim == 1):
        raise UserError(f"{path} has the shape {X.shape}. Give one row for each example.")
    if not sparse.issparse(X):
        check_size(X.size, path)
        columns = [typed_column(values, path) for values in (X.T if X.ndim == 2 else [X])]
        return typed_table(path, numbered(columns), named=False)
    if X.shape[1] > MAX_INDEX:
        raise UserError(f"{path} has {X.shape[1]:,} columns, and the limit is {MAX_INDEX:,}.")
    try:
        if hasattr(X, "check_format"):
            X.check_format()
    except ValueError as error:
        raise UserError(f"{path} is not a valid sparse matrix: {error}.") from error
    X = sparse.csr_array(X, dtype=float, copy=True)
    X.sum_duplicates()
    if not np.isfinite(X.data).all():
        raise UserError(f"{path} holds NaN or infinity, which sparse rows may not.")
    return Matrix(path, X, None)


def from_frame(frame: Any, path: str) -> Table:
    """A DataFrame. pandas' own column names 0, 1, ... count as no names."""
    columns = [typed_column(series, path) for _, series in frame.items()]
    if list(frame.columns) == list(range(len(columns))):
        return typed_table(path, numbered(columns), named=False)
    return typed_table(path, by_name(list(map(str, frame.columns)), columns, path), named=True)


def typed_column(values: Any, path: Path | str) -> pa.Array:
    try:
        column = pa.array(values, from_pandas=True)
    except (pa.ArrowInvalid, pa.ArrowTypeError):  # numbers among text
        column = pa.array(["" if value is None else str(value) for value in values])
    except pa.ArrowNotImplementedError as error:
        raise UserError(f"{path} holds {values.dtype}, not numbers or text.") from error
    return column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column


def typed_table(path: Path | str, columns: dict[str, pa.Array], named: bool) -> Table:
    rows = len(next(iter(columns.values()), ()))
    if not rows:
        raise UserError(f"{path} has no rows.")
    return Table(path, columns, np.arange(1, rows + 1), unit="row", named=named)


def rows_from(data: Any, schema: Schema) -> Rows:
    if isinstance(data, dict) or (isinstance(data, list) and data and isinstance(data[0], dict)):
        data = pd.DataFrame(data)
    source: Table | Matrix
    if isinstance(data, pd.DataFrame):
        source = from_frame(data, "The input")
    elif sparse.issparse(data) or isinstance(data, np.ndarray):
        source = from_array(data, "The input")
    else:
        source = from_array(np.atleast_1d(np.array(data, dtype=object)), "The input")
    return finish(conform(source, as_read(source, schema))[0], schema)


def as_read(source: Table | Matrix, schema: Schema) -> Schema:
    """Return the schema to read by: a model of coded letters takes the strings themselves too."""
    if schema.as_text and schema.letters and isinstance(source, Table) and len(source.columns) == 1:
        return Schema(kind="text", columns=("1",))
    return schema
