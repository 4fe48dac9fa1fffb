"""What a reader gave, as raw rows of a given schema: for training, test and new rows alike."""

from collections.abc import Sequence
from unicodedata import normalize

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Rows, Schema, Spelling
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.categories import to_codes
from smolab.pipeline.schema.cells import Cells, Columns, columns_of
from smolab.pipeline.schema.columns import column_finder, named_label, words_of
from smolab.pipeline.schema.dates import to_days
from smolab.pipeline.schema.labels import listing
from smolab.pipeline.schema.numerals import find_strays, reading_marks, to_numbers
from smolab.pipeline.schema.table import Matrix, Table, check_size, first
from smolab.pipeline.schema.words import count_words

MOST_TRUTHS = 3
"""The spellings in a column of true and false, with one for a gap."""
_TRUTHS = ("false", "true")


def match(source: Table | Matrix, schema: Schema) -> Columns:
    """Return the source's columns by their names in training. The label's name may be ""."""
    if isinstance(source, Table):
        names, columns = _match_columns(source, schema), columns_of(source)
        return {ours: columns[theirs] for ours, theirs in names.items()}
    is_plain = schema.kind != "text" and len(schema.places("number")) == len(schema.columns)
    if not is_plain or (source.indexed and schema.columns):
        raise UserError(
            f"{source.path} holds bare numbers, but the training file was a table with the "
            f"columns {listing(schema.columns)}. Give a table with those columns."
        )
    if source.labels is None:
        return {}
    return {schema.label or "": Cells(source.labels, next(iter(source.labels.columns)))}


def conform(
    source: Table | Matrix, columns: Columns, schema: Schema, whole: Columns | None = None
) -> Rows:
    """Return the rows, with a lone text and letters still as they are read.

    Where the source is a piece of a file, `whole` stands for the file's numbers and dates.
    """
    if isinstance(source, Matrix):
        return _in_form(_matrix_rows(source, schema), schema, source)
    if schema.kind == "text":
        cells = columns[schema.columns[0]]
        texts = [" ".join(normalize("NFC", text).split()) for text in cells.distinct.to_pylist()]
        return np.array(texts, dtype=object)[cells.places]
    X = _table_values(source, columns, schema, whole or columns)
    if not schema.vocabularies:
        return _in_form(X, schema, source)
    counts = [
        _counts(columns[schema.columns[i]], words) for i, words in schema.vocabularies.items()
    ]
    return sparse.hstack([sparse.csr_array(X), *counts], format="csr")


def number_columns(columns: Columns, schema: Schema) -> dict[Cells, Spelling]:
    names = _feature_names(schema)
    places = schema.places("number") if schema.columns else range(len(names))
    numbers = [names[place] for place in places if names[place] in columns]
    found = {columns[name]: schema.spellings.get(name, Spelling()) for name in numbers}
    for cells, spelling in found.items():
        if spelling.grouped and spelling.decimal == "," and spelling.unit is None:
            # With a unit, however empty, 5.097 is never taken for a plain number at a glance.
            found[cells] = spelling.model_copy(update={"unit": ""})
    return found


def date_columns(columns: Columns, schema: Schema) -> dict[Cells, Spelling]:
    names = (schema.columns[place] for place in schema.places("date"))
    return {columns[name]: schema.spellings[name] for name in names}


def _feature_names(schema: Schema) -> Sequence[str]:
    return schema.columns or [str(number) for number in range(1, schema.width + 1)]


def finish(X: Rows, schema: Schema) -> Rows:
    """Turn texts into counts; or, where strings are wanted, coded letters into strings."""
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


def _match_columns(table: Table, schema: Schema) -> dict[str, str]:
    """Return the table's name for each training column that it has."""
    names, features = list(table.columns), _feature_names(schema)
    if schema.named and table.named:
        find = column_finder(names)
        if absent := [name for name in features if not find(name)]:
            raise UserError(
                f"{table.path} lacks the training columns {listing(absent)}. "
                f"It has {listing(names)}."
            )
        return {name: find(name) for name in schema.header if find(name)}
    # Without names on both sides, the number of columns says which of training's they are.
    label = named_label(table, names) if len(names) > len(features) else None
    rest = [name for name in names if name != label]
    unlabelled = [name for name in schema.header if name != schema.label]
    undropped = [name for name in unlabelled if schema.types.get(name) != "dropped"]
    unsplit = [name for name in undropped if schema.types.get(name) not in ("group", "time")]
    for header in (() if label else schema.header, unlabelled, features, unsplit, undropped):
        if rest and len(header) == len(rest):
            found = dict(zip(header, rest, strict=True))
            return found | {schema.label or "": label} if label else found
    raise UserError(
        f"{table.path}, {table.unit} {table.lines[0]}: found {len(names):,} columns, but training "
        f"had {len(features):,} beside the label. Give the same columns."
    )


def _table_values(table: Table, columns: Columns, schema: Schema, whole: Columns) -> np.ndarray:
    names, spellings = _feature_names(schema), number_columns(whole, schema)
    marks = reading_marks(spellings, schema.legacy)
    X = np.zeros((table.height, len(names)))
    for place, name in enumerate(names):
        cells, every, spelling = columns[name], whole.get(name), schema.spellings.get(name)
        advice = (
            f"Mend or empty the cell, train with dataset.types.{name}=category, or leave the "
            "column out with dataset.drop."
        )
        if place in schema.categories:
            X[:, place] = to_codes(cells, schema.categories[place], spelling)
        elif every in marks and _are_truths(every, spellings[every].unit):
            X[:, place] = to_codes(cells, _TRUTHS, None)
        elif every in marks:
            X[:, place] = to_numbers(cells, spellings[every].unit, marks[every], advice)
        elif spelling:
            X[:, place] = to_days(cells, spelling, advice, every)
        if schema.kind == "matrix" and np.isnan(X[:, place]).any():
            problem = "the value is missing, and the training format has no missing values."
            raise table.error(first(np.isnan(X[:, place])), cells.name, problem)
    return X


def _are_truths(cells: Cells, unit: str | None) -> bool:
    """Tell whether a column of numbers is all true and false, which stand for 1 and 0."""
    if find_strays(cells, unit) is None or len(cells.distinct) > MOST_TRUTHS:
        return False
    return not (to_codes(cells, _TRUTHS, None) > 1).any()


def _counts(cells: Cells, words: tuple[str, ...]) -> sparse.csr_array:
    counts, found = words_of(cells)
    place = {word: column for column, word in enumerate(words)}
    pairs = np.array([(i, place[word]) for i, word in enumerate(found) if word in place], np.int32)
    chosen = sparse.csr_array(
        (np.ones(len(pairs)), tuple(pairs.reshape(-1, 2).T)), shape=(len(found), len(words))
    )
    return (counts @ chosen).sorted_indices()[cells.places]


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
        place = f"row {row + 1}" if matrix.lines is None else f"line {matrix.lines[row]}"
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
