"""Formats with typed values: Parquet, and NumPy's `.npz`."""

import zipfile
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.frames import from_array, typed_column, typed_table
from smolab.pipeline.schema.labels import listing
from smolab.pipeline.schema.table import (
    LABEL_NAMES,
    Kind,
    Matrix,
    Table,
    by_name,
    check_size,
)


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
    return replace(typed_table(path, columns, named=True), declared=declared)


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
    except UserError:
        raise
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
    labels = {} if y is None else {"y": typed_column(y.ravel(), path)}
    if isinstance(rows, Matrix):
        return replace(rows, labels=typed_table(path, labels, named=True) if labels else None)
    return replace(rows, columns=rows.columns | labels, label="y")
