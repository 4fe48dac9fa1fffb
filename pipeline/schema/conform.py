"""What a reader gave, as raw rows of a given schema: for training, test and new rows alike."""

from unicodedata import normalize

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.columns import category_key, column_finder, named_label
from smolab.pipeline.schema.labels import MISSING, listing
from smolab.pipeline.schema.numerals import require_numbers
from smolab.pipeline.schema.table import Matrix, Table, check_size, first
from smolab.pipeline.schema.words import count_words

Labels = tuple[Table, str]
"""A table, and the name of its label column."""


def conform(source: Table | Matrix, schema: Schema) -> tuple[Rows, Labels | None]:
    """The rows, with texts and letters still as they are read; and the labels if there are any."""
    if isinstance(source, Matrix):
        if schema.kind == "text" or schema.categories or (source.indexed and schema.columns):
            raise UserError(
                f"{source.path} holds bare numbers, but the training file was a table with the "
                f"columns {listing(schema.columns)}. Give a table with those columns."
            )
        labels = (source.labels, next(iter(source.labels.columns))) if source.labels else None
        return _in_form(_matrix_rows(source, schema), schema, source), labels
    columns, label = _match_columns(source, schema)
    labels = (source, label) if label else None
    if schema.kind == "text":
        texts = (normalize("NFC", text) for text in source.text(columns[0]).to_pylist())
        return np.array([" ".join(text.split()) for text in texts], dtype=object), labels
    return _in_form(_table_rows(source, columns, schema), schema, source), labels


def finish(X: Rows, schema: Schema) -> Rows:
    """Texts become counts, unless strings are wanted; then coded letters become strings."""
    if schema.kind == "text" and not schema.as_text:
        return count_words(X, schema.dictionary, schema.words)[0]
    if not schema.as_text or schema.letters is None:
        return X
    letters = schema.letters
    problem = f"The rows should hold only the letters {letters}, or 1 to {len(letters)} for them."
    if X.dtype == object:
        if not set("".join(X)) <= set(letters):
            raise UserError(problem)
        return X
    codes = X.toarray() if sparse.issparse(X) else X
    if not np.isin(codes, np.arange(1, len(letters) + 1)).all():
        raise UserError(problem)
    rows = np.array(list(letters))[codes.astype(int) - 1].tolist()
    return np.array(["".join(row) for row in rows], dtype=object)


def _match_columns(table: Table, schema: Schema) -> tuple[list[str], str | None]:
    """The table's feature columns in the schema's order, and its label column."""
    names = list(table.columns)
    if schema.named and table.named:
        find = column_finder(names)
        if absent := [name for name in schema.columns if not find(name)]:
            raise UserError(
                f"{table.path} lacks the training columns {listing(absent)}. "
                f"It has {listing(names)}."
            )
        return [find(name) for name in schema.columns], find(schema.label or "") or None
    # Without names on both sides, the number of columns says which of training's they are.
    label = (
        named_label(table, names) if len(names) > (len(schema.columns) or schema.width) else None
    )
    rest = [name for name in names if name != label]
    if schema.kind == "matrix" and len(rest) == schema.width:
        return rest, label
    unlabelled = [name for name in schema.header if name != schema.label]
    for header in (() if label else schema.header, unlabelled, schema.columns):
        if rest and len(header) == len(rest):
            ours = dict(zip(header, rest, strict=True))
            return [ours[name] for name in schema.columns], label or ours.get(schema.label or "")
    raise UserError(
        f"{table.path}, {table.unit} {table.lines[0]}: found {len(names):,} columns, but training "
        f"had {len(schema.columns) or schema.width:,} beside the label. Give the same columns."
    )


def _table_rows(table: Table, columns: list[str], schema: Schema) -> np.ndarray:
    X = np.empty((len(columns), len(table.lines)))
    for index, name in enumerate(columns):
        if index in schema.categories:
            X[index] = _codes(table, name, schema.categories[index])
            continue
        advice = "Mend or empty the cell, or leave the column out with dataset.drop."
        X[index] = require_numbers(table, name, advice)
        if schema.kind == "matrix" and np.isnan(X[index]).any():
            problem = "the value is missing, and the training format has no missing values."
            raise table.error(first(np.isnan(X[index])), name, problem)
    return np.ascontiguousarray(X.T)


def _codes(table: Table, name: str, categories: tuple[str, ...]) -> np.ndarray:
    """Indices into `categories`: NaN for a missing value, and one past the last for a new one."""
    known: dict[str, float] = {category: code for code, category in enumerate(categories)}
    known |= dict.fromkeys(MISSING, np.nan)
    cells = table.text(name).dictionary_encode()
    codes = [
        known.get(category_key(cell), len(categories)) for cell in cells.dictionary.to_pylist()
    ]
    return np.array(codes, dtype=float)[np.asarray(cells.indices)]


def _matrix_rows(matrix: Matrix, schema: Schema) -> Rows:
    X = matrix.X
    if not matrix.indexed:
        if X.shape[1] != schema.width:
            raise UserError(
                f"{matrix.path} has {X.shape[1]:,} features, but training had {schema.width:,}."
            )
        return X
    last = schema.base + schema.width - 1
    if (outside := (X.indices < schema.base) | (X.indices > last)).any():
        row = np.searchsorted(X.indptr, first(outside), side="right") - 1
        place = f"line {matrix.labels.lines[row]}" if matrix.labels else f"row {row + 1}"
        raise UserError(
            f"{matrix.path}, {place}: the index {X.indices[first(outside)]} is used, but the "
            f"training file counts from {schema.base} to {last}. Number the features as it does."
        )
    arrays = X.data, X.indices - schema.base, X.indptr
    return sparse.csr_array(arrays, shape=(X.shape[0], schema.width))


def _in_form(X: Rows, schema: Schema, source: Table | Matrix) -> Rows:
    if schema.sparse:
        X = sparse.csr_array(X)
        X.eliminate_zeros()
    elif sparse.issparse(X):
        check_size(X.shape[0] * X.shape[1], source.path)
        X = X.toarray()
    return X
