"""Rows for a trained model, from a file, read as its training rows were."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy import sparse
from scipy.sparse.linalg import norm

from smolab.pipeline.core.dataset import Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import hint
from smolab.pipeline.data.formats.delimited import SEPARATORS
from smolab.pipeline.data.formats.detect import detect_format, read_file
from smolab.pipeline.data.formats.header import SAMPLE, expected_header
from smolab.pipeline.data.formats.streams import read_lines, read_text
from smolab.pipeline.data.spec import INFERRED, Reading
from smolab.pipeline.schema.cells import Cells
from smolab.pipeline.schema.columns import column_finder
from smolab.pipeline.schema.conform import conform, finish, match
from smolab.pipeline.schema.frames import as_read
from smolab.pipeline.schema.labels import class_indices, class_key, listing, quoted
from smolab.pipeline.schema.remarks import about_file, about_gaps, about_labels, about_new_rows
from smolab.pipeline.schema.table import Matrix, Table, numbered


class NewRows(NamedTuple):
    rows: Rows
    labels: np.ndarray | None
    """Spelled as in training, where the file has any. A missing one is ""."""
    source: Table | Matrix


def read_rows(
    path: Path, schema: Schema, say: Callable[[str], None], keys: Reading = INFERRED
) -> NewRows:
    """Return a file's raw rows for the model with this schema. `say` gets what was assumed."""
    takes_text = schema.kind == "text" or schema.as_text
    may_be_bare = takes_text and detect_format(path, keys.encoding) == "csv"
    texts = _bare_texts(path, schema, keys.encoding) if may_be_bare else None
    source = texts or read_file(path, expected_header(schema), keys)
    if isinstance(source, Matrix) and source.indexed and schema.sparse and not schema.as_text:
        source, schema = _with_unseen_features(source, schema, say)
    if keys.decimal:
        marked = {"decimal": keys.decimal, "grouped": True}
        spellings = {
            name: each.model_copy(update=marked) for name, each in schema.spellings.items()
        }
        schema = schema.model_copy(update={"spellings": spellings})
    read_as = as_read(source, schema)
    columns = match(source, read_as)
    X, labels = conform(source, columns, read_as), columns.get(schema.label or "")
    notes = [*about_file(source)]
    if isinstance(source, Table) and schema.kind == "table" and not schema.as_text:
        notes += [*about_gaps([X], schema), *about_new_rows(X, columns, schema, "Rows")]
    if labels:
        notes += about_labels([labels], schema.classes)
    for note in notes:
        say(note)
    return NewRows(finish(X, schema), _labels(labels, schema.classes) if labels else None, source)


def cells_of(source: Table | Matrix, names: Sequence[str]) -> dict[str, np.ndarray]:
    """Return these columns as texts, under the file's own names."""
    if isinstance(source, Matrix):
        raise UserError(f"{source.path} holds bare numbers, and so has no column to keep.")
    find, found = column_finder(list(source.columns)), {}
    for name in names:
        if not (column := find(name)):
            advice = hint(name, source.columns, f"It has {listing(list(source.columns))}.")
            raise UserError(f"--keep: {source.path} has no column {quoted(name)}. {advice}")
        cells = source.columns[column]
        if cells.type == pa.float64():  # Arrow would write a long id as 1.2345678901e+10.
            texts = ["" if x is None else repr(x).removesuffix(".0") for x in cells.to_pylist()]
        else:
            texts = source.text(column).to_pylist()
        found[column] = np.array(texts, object)
    return found


def inherited(path: Path, keys: Reading, trained: Reading, columns: int) -> Reading:
    """Return `keys`, with training's encoding and separator where this file calls for them."""
    if not (trained.encoding or trained.separator):
        return keys
    if detect_format(path, keys.encoding or trained.encoding) not in ("csv", "arff"):
        return keys
    text, is_guess = read_text(path, keys.encoding)
    top = text.partition("\n")[0]
    is_separated = trained.separator and top.count(trained.separator) >= max(columns - 1, 1)
    encoding = trained.encoding if is_guess else keys.encoding
    separator = keys.separator or (trained.separator if is_separated else None)
    return keys.model_copy(update={"encoding": encoding, "separator": separator})


def _with_unseen_features(
    matrix: Matrix, schema: Schema, say: Callable[[str], None]
) -> tuple[Matrix, Schema]:
    """Features beyond the model's width become one more column, which holds their norm.

    They are 0 in every support vector, so a kernel sees no more of them than that.
    """
    end = schema.base + schema.width
    unseen = matrix.X[:, end:]
    if not unseen.nnz:
        return matrix, schema
    say(f"{matrix.path} has features above {end - 1:,}, which count as 0 in the training rows.")
    norms = sparse.csr_array(norm(unseen, axis=1)[:, None])
    X = sparse.hstack([matrix.X[:, :end], norms], format="csr")
    return replace(matrix, X=X), schema.model_copy(update={"width": schema.width + 1})


def _bare_texts(path: Path, schema: Schema, encoding: str | None) -> Table | None:
    """Return the file as one text to a line, unless it shows a header or labels."""
    texts = {n: line for n, line in enumerate(read_lines(path, encoding), 1) if line.strip()}
    if not texts:
        raise UserError(f"{path}, line 1: the file is empty.")
    rows = [
        [class_key(cell.strip().strip('"')) for cell in re.split(f"[{SEPARATORS}]", line.strip())]
        for line in list(texts.values())[:SAMPLE]
    ]
    classes = set(map(class_key, schema.classes))
    labelled = sum(len(row) > 1 and not classes.isdisjoint((row[0], row[-1])) for row in rows)
    header = schema.named and any(class_key(schema.columns[0]) in row for row in rows[:5])
    if header or 2 * labelled > len(rows) or (schema.letters and len(rows[0]) > 1):
        return None
    return Table(path, numbered([pa.array(texts.values())]), np.array(list(texts)), named=False)


def _labels(cells: Cells, classes: tuple[str, ...]) -> np.ndarray | None:
    """Return the labels, spelled as in training: "" where one is missing, and None if all are."""
    labels = np.array(cells.distinct.to_pylist(), dtype=object)
    y = class_indices(labels.tolist(), classes)
    missing = cells.missing & (y < 0)
    if missing.all():
        return None
    labels[y >= 0] = np.array(classes, dtype=object)[y[y >= 0]]
    labels[missing] = ""
    return labels[cells.places]
