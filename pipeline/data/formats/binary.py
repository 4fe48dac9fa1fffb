"""Formats with typed values: Parquet, NumPy's `.npz`, and arrays and DataFrames in memory."""

import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.data.dataset import MAX_VALUES
from smolab.pipeline.data.formats.numeric import MAX_INDEX
from smolab.pipeline.data.formats.table import (
    LABEL_NAMES,
    Kind,
    Matrix,
    Table,
    by_name,
    check_size,
    numbered,
)
from smolab.pipeline.data.labels import listing
from smolab.pipeline.errors import UserError


def read_parquet(path: Path) -> Table:
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as stream:
            file = pq.ParquetFile(stream)
            check_size(file.metadata.num_rows * file.metadata.num_columns, path)
            table = file.read()
    except (pa.ArrowException, OSError) as error:
        raise UserError(f"{path} is cut off, or is not Parquet. Copy it again.") from error
    # pandas stores an index after the columns, where it would be taken for the label.
    frame = table.schema.pandas_metadata or {}
    kept = [i for i, name in enumerate(table.column_names) if not name.startswith("__index_level_")]
    kept.sort(key=lambda i: table.column_names[i] not in frame.get("index_columns", ()))
    names = [table.column_names[i] for i in kept]
    columns = by_name(names, [table.column(i).combine_chunks() for i in kept], str(path))
    # Parquet itself keeps only categories of text as such.
    coded = {c["name"] for c in frame.get("columns", ()) if c["pandas_type"] == "categorical"}
    declared: dict[str, Kind] = {
        name: "category"
        for name, column in columns.items()
        if name in coded or pa.types.is_dictionary(column.type)
    }
    return replace(_table(path, columns, named=True), declared=declared)


def read_npz(path: Path) -> Table | Matrix:
    """The array X, or the arrays of `scipy.sparse.save_npz`; and the labels y."""
    try:
        with path.open("rb") as stream, zipfile.ZipFile(stream) as archive:
            members = archive.infolist()
            if not all(member.filename.endswith(".npy") for member in members):
                raise UserError(f"{path} is a workbook or a zip archive. Save or unpack it as CSV.")
            if sum(member.file_size for member in members) > 12 * MAX_VALUES:
                check_size(MAX_VALUES + 1, path)
            stream.seek(0)
            arrays = {name.lower(): array for name, array in np.load(stream).items()}
        X = sparse.load_npz(path) if "format" in arrays else arrays.get("x", arrays.get("data"))
    except (zipfile.BadZipFile, zlib.error, ValueError, KeyError, OSError, EOFError) as error:
        raise UserError(
            f"{path} is damaged, or holds pickled objects, which are never loaded. Save plain "
            "arrays with numpy.savez(file, X=X, y=y)."
        ) from error
    y = next((arrays[name] for name in (*LABEL_NAMES, "labels") if name in arrays), None)
    if X is None or not X.ndim or (y is not None and y.shape not in (X.shape[:1], (X.shape[0], 1))):
        raise UserError(
            f"{path} should hold the rows as X and one label for each as y; it has "
            f"{listing([f'{name} {array.shape}' for name, array in arrays.items()])}."
        )
    rows = from_array(X, path)
    labels = {} if y is None else {"y": _column(y.ravel(), path)}
    if isinstance(rows, Matrix):
        return replace(rows, labels=_table(path, labels, named=True) if labels else None)
    return replace(rows, columns=rows.columns | labels, label="y")


def from_array(X: Any, path: Path | str) -> Table | Matrix:
    """A sparse matrix, a 2-D array, or a 1-D array as one column."""
    if X.ndim not in (1, 2) or (sparse.issparse(X) and X.ndim == 1):
        raise UserError(f"{path} has the shape {X.shape}. Give one row for each example.")
    if not sparse.issparse(X):
        check_size(X.size, path)
        columns = [_column(values, path) for values in (X.T if X.ndim == 2 else [X])]
        return _table(path, numbered(columns), named=False)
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
    columns = [_column(series, path) for _, series in frame.items()]
    if list(frame.columns) == list(range(len(columns))):
        return _table(path, numbered(columns), named=False)
    return _table(path, by_name(list(map(str, frame.columns)), columns, path), named=True)


def _column(values: Any, path: Path | str) -> pa.Array:
    try:
        column = pa.array(values, from_pandas=True)
    except (pa.ArrowInvalid, pa.ArrowTypeError):  # numbers among text
        column = pa.array(["" if value is None else str(value) for value in values])
    except pa.ArrowNotImplementedError as error:
        raise UserError(f"{path} holds {values.dtype}, not numbers or text.") from error
    return column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column


def _table(path: Path | str, columns: dict[str, pa.Array], named: bool) -> Table:
    rows = len(next(iter(columns.values()), ()))
    if not rows:
        raise UserError(f"{path} has no rows.")
    return Table(path, columns, np.arange(1, rows + 1), unit="row", named=named)
