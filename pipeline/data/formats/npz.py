"""NumPy's `.npz`, with dense or sparse rows."""

import math
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.streams import explaining
from smolab.pipeline.data.frames import from_array, typed_column, typed_table
from smolab.pipeline.data.labels import listing
from smolab.pipeline.data.table import LABEL_NAMES, Matrix, Table, check_size, check_width

_DAMAGED = (
    "is damaged, or holds pickled objects, which are never loaded. Save plain arrays with "
    "numpy.savez(file, X=X, y=y)."
)


def read_npz(path: Path) -> Table | Matrix:
    """Read the array X, or the arrays of `scipy.sparse.save_npz`; and the labels y."""
    with explaining(path, _DAMAGED):
        with path.open("rb") as stream, np.load(stream) as archive:
            _check_sizes(archive.zip, path)
            arrays = {name.lower(): np.asarray(array) for name, array in archive.items()}
        X = sparse.load_npz(path) if "format" in arrays else arrays.get("x", arrays.get("data"))
    y = next((arrays[name] for name in (*LABEL_NAMES, "labels") if name in arrays), None)
    if X is None or not X.ndim or (y is not None and y.shape not in (X.shape[:1], (X.shape[0], 1))):
        raise UserError(
            f"{path} should hold the rows as X and one label for each as y; it has "
            f"{listing([f'{name} {array.shape}' for name, array in arrays.items()])}."
        )
    check_size(X.shape[0], path)
    if not sparse.issparse(X):
        check_width(X.shape[-1] if X.ndim > 1 else 1, path)
    rows = from_array(X, path)
    labels = {} if y is None else {"y": typed_column(y.ravel(), path)}
    if isinstance(rows, Matrix):
        return replace(rows, labels=typed_table(path, labels, named=True) if labels else None)
    return replace(rows, columns=rows.columns | labels, label="y")


def _check_sizes(archive: ZipFile, path: Path) -> None:
    """Refuse arrays that are too large, or larger than their members, before any is unpacked."""
    if sum(member.file_size for member in archive.infolist()) > 12 * MAX_VALUES:
        check_size(MAX_VALUES + 1, path)
    for member in archive.infolist():
        with archive.open(member) as stream:
            is_first = npy.read_magic(stream) == (1, 0)
            read_header = npy.read_array_header_1_0 if is_first else npy.read_array_header_2_0
            shape, _, dtype = read_header(stream)
        if math.prod(shape) * dtype.itemsize > member.file_size:
            raise EOFError(member.filename)
        check_size(math.prod(shape), path)
