"""Read arrays and DataFrames, as tables for training and as rows for a trained model."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.core.dataset import Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns.convert import Converter, finish, match
from smolab.pipeline.data.labels import quoted_list
from smolab.pipeline.data.notes import about_missing
from smolab.pipeline.data.table import MAX_INDEX, Matrix, Table, by_name, check_size, numbered


def from_array(X: Any, path: Path | str) -> Table | Matrix:
    """Read a sparse matrix, a 2-D array, or a 1-D array as one column."""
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
    """Read a DataFrame. pandas' default column names 0, 1, ... count as no header."""
    columns = [typed_column(series, path) for _, series in frame.items()]
    if list(frame.columns) == list(range(len(columns))):
        table = typed_table(path, numbered(columns), named=False)
    else:
        table = typed_table(path, by_name(list(map(str, frame.columns)), columns, path), named=True)
    coded = [name for name, column in table.columns.items() if pa.types.is_dictionary(column.type)]
    ordered = frozenset(name for name in coded if table.columns[name].type.ordered)
    return replace(table, declared=dict.fromkeys(coded, "category"), ordered=ordered)


def typed_column(values: Any, path: Path | str) -> pa.Array:
    """Convert a Series or a 1-D array to Arrow. Mixed types become text."""
    if isinstance(values, pd.Series) and isinstance(values.dtype, np.dtype):
        values = values.to_numpy()  # Arrow is slow to inspect a Series.
    if isinstance(values, pd.Series) and values.dtype == "category":
        values = values.cat.rename_categories(lambda v: str(v) if isinstance(v, pd.Interval) else v)
    if isinstance(values, pd.Series) and isinstance(values.dtype, pd.PeriodDtype):
        values = values.dt.start_time
    try:
        column = pa.array(values, from_pandas=True)
    except (pa.ArrowInvalid, pa.ArrowTypeError, OverflowError):  # numbers among text
        column = pa.array(map(_as_text, values), pa.string())
    except pa.ArrowNotImplementedError as error:
        raise UserError(f"{path} holds {values.dtype}, not numbers or text.") from error
    return column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column


def _as_text(value: Any) -> str:
    if isinstance(value, np.ndarray) and not value.ndim:  # as MLflow's server wraps a value
        value = value.item()
    return "" if value is None or value is pd.NaT else str(value)


def typed_table(path: Path | str, columns: dict[str, pa.Array], named: bool) -> Table:
    rows = len(next(iter(columns.values()), ()))
    if not rows:
        raise UserError(f"{path} has no rows.")
    return Table(path, columns, np.arange(1, rows + 1), unit="row", named=named)


def from_python(data: Any, name: str) -> Table | Matrix:
    """Read a DataFrame, records, an array, a sparse matrix, or a list of rows or texts."""
    data = _to_pandas(data)
    if sparse.issparse(data):  # first, since a DOK matrix is also a dict
        return from_array(data, name)
    if isinstance(data, dict) or (isinstance(data, list) and data and isinstance(data[0], dict)):
        data = pd.DataFrame(_as_columns(data) if isinstance(data, dict) else data)
    if isinstance(data, pd.DataFrame):
        return from_frame(data, name)
    if isinstance(data, np.ndarray):
        return from_array(data if np.ma.is_masked(data) else np.asarray(data), name)
    return from_array(np.atleast_1d(np.array(data, dtype=object)), name)


def _to_pandas(data: Any) -> Any:
    """Convert an Arrow or Polars table or column to pandas. Anything else is returned as is."""
    if isinstance(data, pd.DataFrame | pd.Series):  # A column called `collect` would pass hasattr.
        return data
    data = data.collect() if hasattr(data, "collect") else data
    return data.to_pandas() if hasattr(data, "to_pandas") else data


def _as_columns(data: dict[Any, Any]) -> dict[Any, Any]:
    """Turn a single record into columns of one value. A dict of columns is returned as is."""
    if any(isinstance(value, dict) or np.ndim(value) for value in data.values()):
        return data
    return {name: np.ravel(value) for name, value in data.items()}


def column_argument(source: Table | Matrix, values: Any, argument: str) -> tuple[str, pa.Array]:
    """Return the name and cells of `y`, `groups` or `time`, given as values or as a column of X.

    If the name is that of a column of X, the values are that column or were derived from it, and
    they replace it.
    """
    columns = source.columns if isinstance(source, Table) else {}
    if isinstance(values, str | int):
        is_numbered = isinstance(source, Table) and not source.named and isinstance(values, int)
        name = str(int(values) + 1) if is_numbered else str(values).strip()
        if name not in columns:
            advice = (
                f"Its columns are {quoted_list(list(columns))}." if columns else "Give the values."
            )
            raise UserError(f"{argument}={values!r} is not a column of X. {advice}")
        return name, columns[name]
    values = _to_pandas(values)
    if isinstance(values, pd.DataFrame) and values.shape[1] == 1:
        values = values.iloc[:, 0]
    rows = len(source.lines) if isinstance(source, Table) else source.X.shape[0]
    if np.shape(values) not in ((rows,), (rows, 1)):
        raise UserError(
            f"{argument} has the shape {np.shape(values)}, but X has {rows:,} rows. "
            "Give a value for each."
        )
    is_pandas = isinstance(values, pd.Series | pd.Index)
    cells = typed_column(values if is_pandas else np.ravel(values), argument)
    if is_pandas and values.name not in (None, ""):
        return str(values.name).strip(), cells
    name = argument
    while name in columns and not columns[name].equals(cells):
        name += "_"
    return name, cells


def rows_from(data: Any, schema: Schema, say: Callable[[str], None] = lambda note: None) -> Rows:
    """Convert input from Python to a trained model's rows, of shape (n, schema.width).

    `say` gets the notes on what was assumed. Missing values are reported only if training had none,
    or if a whole column is missing.
    """
    source = source_from(data, schema)
    converter = Converter(read_as := reading_schema(source, schema))
    X = finish(converter.rows(source, match(source, read_as)), schema)
    is_unexpected = not schema.gaps or 1 < source.height in converter.missing_counts.values()
    for note in [
        *(about_missing(converter.missing_counts, schema) if is_unexpected else ()),
        *converter.notes("Rows"),
    ]:
        say(note)
    return X


def source_from(data: Any, schema: Schema) -> Table | Matrix:
    """Read the input of a trained model, which may be a single row."""
    if schema.kind != "text" and not schema.as_text and schema.width > 1:
        data = _as_rows(data)
    if isinstance(data, pd.DataFrame) and schema.named and data.columns.inferred_type != "string":
        named = data.rename(columns=str)
        data = named if set(schema.columns) <= set(named.columns) else data
    return from_python(data, "The input")


def _as_rows(data: Any) -> Any:
    """Wrap a single flat row of values in a list. Anything else is returned as is."""
    if isinstance(data, pd.Series):
        return pd.DataFrame([data.to_dict()])
    is_flat = isinstance(data, list | tuple) or (isinstance(data, np.ndarray) and data.ndim == 1)
    if is_flat and len(data) and not isinstance(data[0], dict) and not np.ndim(data[0]):
        return [list(data)]
    return data


def reading_schema(source: Table | Matrix, schema: Schema) -> Schema:
    """Return the schema to read a source with. A model of letter codes also accepts strings."""
    if schema.as_text and schema.letters and isinstance(source, Table) and len(source.columns) == 1:
        return Schema(kind="text", columns=("1",))
    return schema


def require_same_order(**given: Any) -> None:
    """Raise unless the indexes agree, since the rows of these values are paired by position."""
    indexes = {
        name: values.index
        for name, values in given.items()
        if isinstance(values, pd.DataFrame | pd.Series)
    }
    for first, second in combinations(indexes, 2):
        if _indexes_conflict(indexes[first], indexes[second]):
            raise UserError(
                f"The index of {second} differs from that of {first}, so it is unclear which rows "
                f"belong together. Pass {second}.loc[{first}.index] to pair them by index, or "
                f"{second}.to_numpy() to pair them by position."
            )


def _indexes_conflict(one: pd.Index, other: pd.Index) -> bool:
    """Tell whether pairing the rows by index would differ from pairing them by position.

    An index 0, 1, 2, ... may have been reset, so it disagrees only with a shuffle of itself.
    """
    if len(one) != len(other) or one.equals(other):
        return False
    positions = pd.RangeIndex(len(one))
    if one.equals(positions) or other.equals(positions):
        return set(one) == set(other)
    return True
