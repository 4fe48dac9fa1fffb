"""What a reader gave, as raw rows of a given layout: for training, test and new rows alike."""

from unicodedata import normalize

import numpy as np
from scipy import sparse

from smolab.pipeline.data.columns import category_key, column_finder, named_label
from smolab.pipeline.data.dataset import Layout, Rows
from smolab.pipeline.data.formats.header import Expected
from smolab.pipeline.data.formats.table import Matrix, Table, check_size, first
from smolab.pipeline.data.labels import MISSING, listing
from smolab.pipeline.data.numerals import require_numbers
from smolab.pipeline.data.words import count_words
from smolab.pipeline.errors import UserError

Labels = tuple[Table, str]
"""A table, and the name of its label column."""


def expected_header(layout: Layout) -> Expected:
    if layout.named:
        return Expected(layout.columns, classes=layout.classes)
    return Expected(headerless=layout.kind != "matrix", classes=layout.classes)


def conform(source: Table | Matrix, layout: Layout) -> tuple[Rows, Labels | None]:
    """The rows, with texts and letters still as they are read; and the labels if there are any."""
    if isinstance(source, Matrix):
        if layout.kind == "text" or layout.categories or (source.indexed and layout.columns):
            raise UserError(
                f"{source.path} holds bare numbers, but the training file was a table with the "
                f"columns {listing(layout.columns)}. Give a table with those columns."
            )
        labels = (source.labels, next(iter(source.labels.columns))) if source.labels else None
        return _in_form(_matrix_rows(source, layout), layout, source), labels
    columns, label = _match_columns(source, layout)
    labels = (source, label) if label else None
    if layout.kind == "text":
        texts = (normalize("NFC", text) for text in source.text(columns[0]).to_pylist())
        return np.array([" ".join(text.split()) for text in texts], dtype=object), labels
    return _in_form(_table_rows(source, columns, layout), layout, source), labels


def finish(X: Rows, layout: Layout) -> Rows:
    """Texts become counts, unless strings are wanted; then coded letters become strings."""
    if layout.kind == "text" and not layout.as_text:
        return count_words(X, layout.dictionary, layout.words)[0]
    if not layout.as_text or layout.letters is None:
        return X
    letters = layout.letters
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


def _match_columns(table: Table, layout: Layout) -> tuple[list[str], str | None]:
    """The table's feature columns in the layout's order, and its label column."""
    names = list(table.columns)
    if layout.named and table.named:
        find = column_finder(names)
        if absent := [name for name in layout.columns if not find(name)]:
            raise UserError(
                f"{table.path} lacks the training columns {listing(absent)}. "
                f"It has {listing(names)}."
            )
        return [find(name) for name in layout.columns], find(layout.label or "") or None
    # Without names on both sides, the number of columns says which of training's they are.
    label = (
        named_label(table, names) if len(names) > (len(layout.columns) or layout.width) else None
    )
    rest = [name for name in names if name != label]
    if layout.kind == "matrix" and len(rest) == layout.width:
        return rest, label
    unlabelled = [name for name in layout.header if name != layout.label]
    for header in (() if label else layout.header, unlabelled, layout.columns):
        if rest and len(header) == len(rest):
            ours = dict(zip(header, rest, strict=True))
            return [ours[name] for name in layout.columns], label or ours.get(layout.label or "")
    raise UserError(
        f"{table.path}, {table.unit} {table.lines[0]}: found {len(names):,} columns, but training "
        f"had {len(layout.columns) or layout.width:,} beside the label. Give the same columns."
    )


def _table_rows(table: Table, columns: list[str], layout: Layout) -> np.ndarray:
    X = np.empty((len(columns), len(table.lines)))
    for index, name in enumerate(columns):
        if index in layout.categories:
            X[index] = _codes(table, name, layout.categories[index])
            continue
        advice = "Mend or empty the cell, or leave the column out with dataset.drop."
        X[index] = require_numbers(table, name, advice)
        if layout.kind == "matrix" and np.isnan(X[index]).any():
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


def _matrix_rows(matrix: Matrix, layout: Layout) -> Rows:
    X = matrix.X
    if not matrix.indexed:
        if X.shape[1] != layout.width:
            raise UserError(
                f"{matrix.path} has {X.shape[1]:,} features, but training had {layout.width:,}."
            )
        return X
    last = layout.base + layout.width - 1
    if (outside := (X.indices < layout.base) | (X.indices > last)).any():
        row = np.searchsorted(X.indptr, first(outside), side="right") - 1
        place = f"line {matrix.labels.lines[row]}" if matrix.labels else f"row {row + 1}"
        raise UserError(
            f"{matrix.path}, {place}: the index {X.indices[first(outside)]} is used, but the "
            f"training file counts from {layout.base} to {last}. Number the features as it does."
        )
    arrays = X.data, X.indices - layout.base, X.indptr
    return sparse.csr_array(arrays, shape=(X.shape[0], layout.width))


def _in_form(X: Rows, layout: Layout, source: Table | Matrix) -> Rows:
    if layout.sparse:
        X = sparse.csr_array(X)
        X.eliminate_zeros()
    elif sparse.issparse(X):
        check_size(X.shape[0] * X.shape[1], source.path)
        X = X.toarray()
    return X
