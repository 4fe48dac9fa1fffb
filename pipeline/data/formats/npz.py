"""NumPy's `.npz`, with dense or sparse rows."""

import zipfile
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.frames import from_array, typed_column, typed_table
from smolab.pipeline.schema.labels import listing
from smolab.pipeline.schema.table import LABEL_NAMES, Matrix, Table, check_size


def read_npz(path: Path) -> Table | Matrix:
    """Read the array X, or the arrays of `scipy.sparse.save_npz`; and the labels y."""
    try:
        with path.open("rb") as stream, zipfile.ZipFile(stream) as archive:
            if sum(member.file_size for member in archive.infolist()) > 12 * MAX_VALUES:
                check_size(MAX_VALUES + 1, path)
            stream.seek(0)
            arrays = {name.lower(): np.asarray(array) for name, array in np.load(stream).items()}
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
