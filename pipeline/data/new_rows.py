"""Rows for a trained model, from a file or from memory, read as its training rows were."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse
from scipy.sparse.linalg import norm

from smolab.pipeline.data.conform import conform, expected_header, finish
from smolab.pipeline.data.dataset import Layout, Rows
from smolab.pipeline.data.formats.binary import from_array, from_frame
from smolab.pipeline.data.formats.delimited import SAMPLE, SEPARATORS
from smolab.pipeline.data.formats.detect import detect_format, read_file
from smolab.pipeline.data.formats.streams import read_lines
from smolab.pipeline.data.formats.table import Matrix, Table, numbered
from smolab.pipeline.data.labels import class_indices, class_key
from smolab.pipeline.data.numerals import is_missing
from smolab.pipeline.data.remarks import about_file, about_gaps, about_new_categories
from smolab.pipeline.errors import UserError


def rows_from(data: Any, layout: Layout) -> Rows:
    if isinstance(data, dict) or (isinstance(data, list) and data and isinstance(data[0], dict)):
        data = pd.DataFrame(data)
    source: Table | Matrix
    if isinstance(data, pd.DataFrame):
        source = from_frame(data, "The input")
    elif sparse.issparse(data) or isinstance(data, np.ndarray):
        source = from_array(data, "The input")
    else:
        source = from_array(np.atleast_1d(np.array(data, dtype=object)), "The input")
    return finish(conform(source, _for(source, layout))[0], layout)


def read_rows(
    path: Path, layout: Layout, say: Callable[[str], None]
) -> tuple[Rows, np.ndarray | None]:
    takes_text = layout.kind == "text" or layout.as_text
    texts = _bare_texts(path, layout) if takes_text and detect_format(path) == "csv" else None
    source = texts or read_file(path, expected_header(layout))
    if isinstance(source, Matrix) and source.indexed and layout.sparse and not layout.as_text:
        source, layout = _with_unseen_features(source, layout, say)
    X, found = conform(source, _for(source, layout))
    notes = [*about_file(source)]
    if isinstance(source, Table) and layout.kind == "table" and not layout.as_text:
        notes += [*about_gaps([X], layout), *about_new_categories(X, layout, "Rows")]
    for note in notes:
        say(note)
    return finish(X, layout), found and _labels(*found, layout.classes)


def _with_unseen_features(
    matrix: Matrix, layout: Layout, say: Callable[[str], None]
) -> tuple[Matrix, Layout]:
    """Features beyond the model's width become one more column, which holds their norm.

    They are 0 in every support vector, so a kernel sees no more of them than that.
    """
    end = layout.base + layout.width
    unseen = matrix.X[:, end:]
    if not unseen.nnz:
        return matrix, layout
    say(f"{matrix.path} has features above {end - 1:,}, which count as 0 in the training rows.")
    norms = sparse.csr_array(norm(unseen, axis=1)[:, None])
    X = sparse.hstack([matrix.X[:, :end], norms], format="csr")
    return replace(matrix, X=X), layout.model_copy(update={"width": layout.width + 1})


def _for(source: Table | Matrix, layout: Layout) -> Layout:
    """A model of coded letters takes the strings themselves too."""
    if layout.as_text and layout.letters and isinstance(source, Table) and len(source.columns) == 1:
        return Layout(kind="text", columns=("1",))
    return layout


def _bare_texts(path: Path, layout: Layout) -> Table | None:
    """The file as one text to a line, unless it shows a header or labels."""
    texts = {n: line for n, line in enumerate(read_lines(path), 1) if line.strip()}
    if not texts:
        raise UserError(f"{path}, line 1: the file is empty.")
    rows = [
        [class_key(cell.strip().strip('"')) for cell in re.split(f"[{SEPARATORS}]", line.strip())]
        for line in list(texts.values())[:SAMPLE]
    ]
    classes = set(map(class_key, layout.classes))
    labelled = sum(len(row) > 1 and not classes.isdisjoint((row[0], row[-1])) for row in rows)
    header = layout.named and any(class_key(layout.columns[0]) in row for row in rows[:5])
    if header or 2 * labelled > len(rows) or (layout.letters and len(rows[0]) > 1):
        return None
    return Table(path, numbered([pa.array(texts.values())]), np.array(list(texts)), named=False)


def _labels(table: Table, column: str, classes: tuple[str, ...]) -> np.ndarray | None:
    """Spelled as in training; "" where one is missing, and None where all are."""
    cells = table.text(column)
    missing = is_missing(cells)
    if missing.all():
        return None
    labels = np.array(cells.to_pylist(), dtype=object)
    y = class_indices(labels.tolist(), classes)
    labels[y >= 0] = np.array(classes, dtype=object)[y[y >= 0]]
    labels[missing] = ""
    return labels
