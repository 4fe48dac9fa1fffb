"""Apply a description: what a reader gave, as raw rows. For training, test and new rows alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from unicodedata import normalize

import numpy as np
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.core.dataset import ColumnFormat, Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns import dates, numbers
from smolab.pipeline.data.columns.categories import count_words, to_codes
from smolab.pipeline.data.columns.describe import column_finder, named_label, unit_of, words_of
from smolab.pipeline.data.labels import class_key, listing, quoted
from smolab.pipeline.data.table import Column, Columns, Matrix, Table, check_size, first

_UNKNOWN = ColumnFormat()


class Converter:
    """Converts the pieces of one file, and counts how they differ from the training rows.

    What the description leaves open about a column is settled once, by the first piece in doubt.
    """

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._settled: dict[str, str | None] = {}
        self._remarks: dict[str, str] = {}
        self.gaps, self._unseen = Counter[str](), Counter[str]()

    def rows(self, source: Table | Matrix, columns: Columns) -> Rows:
        """Return the rows, with a lone text and letters still as they are read."""
        schema = self._schema
        if isinstance(source, Matrix):
            return _in_form(_matrix_rows(source, schema), schema, source)
        if schema.kind == "text":
            column = columns[schema.columns[0]]
            texts = [" ".join(normalize("NFC", t).split()) for t in column.distinct.to_pylist()]
            return np.array(texts, dtype=object)[column.places]
        names, marks = _feature_names(schema), self._marks(columns)
        X = np.zeros((source.height, len(names)))
        for place, name in enumerate(names):
            if place not in schema.vocabularies:
                X[:, place] = values = self._values(name, place, columns[name], marks)
                self.gaps[name] += int((gaps := np.isnan(values)).sum())
                if schema.kind == "matrix" and gaps.any():
                    problem = "the value is missing, and the training format has no missing values."
                    raise source.error(first(gaps), columns[name].name, problem)
        if not schema.vocabularies:
            return _in_form(X, schema, source)
        counts = [_counts(columns[names[i]], words) for i, words in schema.vocabularies.items()]
        return sparse.hstack([sparse.csr_array(X), *counts], format="csr")

    def notes(self, rows: str) -> Iterator[str]:
        """Say what was assumed of the `rows`, besides their gaps."""
        for name, count in (+self._unseen).items():
            yield f"{rows} with a category that training lacks in {quoted(name)}: {count:,}."
        yield from (f"{rows} have {remark}." for remark in self._remarks.values() if remark)

    def _marks(self, columns: Columns) -> numbers.DecimalMarks:
        schema = self._schema
        names = [n for n in _feature_names(schema) if schema.types.get(n, "number") == "number"]
        return numbers.DecimalMarks({columns[n]: self._number_format(n, columns[n]) for n in names})

    def _number_format(self, name: str, column: Column) -> ColumnFormat:
        """Return training's. An accountant's `(5)` or `5-` has one meaning, though it had none."""
        known = self._schema.formats.get(name, _UNKNOWN)
        has_signs = known.unit is None and numbers.find_unit(column, False) == ""
        return known.model_copy(update={"unit": ""}) if has_signs else known

    def _values(self, name: str, place: int, column: Column, marks: numbers.DecimalMarks) -> Rows:
        schema, known = self._schema, self._schema.formats.get(name, _UNKNOWN)
        advice = (
            f"Mend or empty the cell, train with dataset.types.{name}=category, or leave the "
            "column out with dataset.drop."
        )
        if place in schema.categories:
            codes = to_codes(column, schema.categories[place], known)
            self._unseen[name] += int((codes == len(schema.categories[place])).sum())
            return codes
        if schema.types.get(name) == "duration":
            return dates.to_durations(column, known, advice)
        if schema.types.get(name) == "date":
            order = self._settled[name] = self._settled.get(name) or dates.date_order(column, known)
            days = dates.to_days(column, known, order, advice)
            if dates.are_counts(column) and name not in self._remarks:
                row = first(~np.isnan(days))
                day = np.datetime64(int(np.clip(days[row], -1e9, 1e9) // 1), "D")
                example = f"{quoted(column.cell(row))} is read as {day}"
                self._remarks[name] = f"numbers for the dates in {quoted(name)}, and {example}"
            return days
        known = self._number_format(name, column)
        if numbers.find_strays(column, known.unit) is not None and len(column.distinct) <= 3:
            truths = to_codes(column, ("false", "true"), _UNKNOWN)
            if not (truths > 1).any():
                return truths
        mark = self._settled[name] = self._settled.get(name) or marks.of(column)
        values = numbers.to_numbers(column, known, mark, advice)
        if known.unit == "%" and self._remarks.get(name) != "":
            is_bare = not (column.declared == "percent" or numbers.has_percent_sign(column).any())
            example = f"{'0.125' if known.fraction else '12.5'} is read as 12.5%"
            self._remarks[name] = f"no % in {quoted(name)}, and {example}" if is_bare else ""
        return values


def match(source: Table | Matrix, schema: Schema) -> Columns:
    """Return the source's columns by their names in training. The label's name may be ""."""
    if isinstance(source, Table):
        return {ours: Column(source, its) for ours, its in _match_names(source, schema).items()}
    is_plain = schema.kind != "text" and len(schema.places("number")) == len(schema.columns)
    if not is_plain or (source.indexed and schema.columns):
        raise UserError(
            f"{source.path} holds bare numbers, but the training file was a table with the "
            f"columns {listing(schema.columns)}. Give a table with those columns."
        )
    labels = source.labels
    return {schema.label or "": Column(labels, next(iter(labels.columns)))} if labels else {}


def _match_names(table: Table, schema: Schema) -> dict[str, str]:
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


def _feature_names(schema: Schema) -> Sequence[str]:
    return schema.columns or [str(number) for number in range(1, schema.width + 1)]


def finish(X: Rows, schema: Schema) -> Rows:
    """Turn texts into counts; or, where strings are wanted, coded letters into strings."""
    if schema.kind == "text" and not schema.as_text:
        return count_words(X, schema.dictionary, schema.words)[0]
    if not schema.as_text or schema.letters is None:
        return X
    letters = schema.letters
    if X.dtype == object and set("".join(X)) <= set(letters):
        return X
    codes = X.toarray() if sparse.issparse(X) else X
    if X.dtype == object or not np.isin(codes, np.arange(1, len(letters) + 1)).all():
        raise UserError(
            f"The rows should hold only the letters {letters}, or 1 to {len(letters)} for them."
        )
    rows = np.array(list(letters))[codes.astype(int) - 1].tolist()
    return np.array(["".join(row) for row in rows], dtype=object)


def _counts(column: Column, words: tuple[str, ...]) -> sparse.csr_array:
    counts, found = words_of(column)
    place = {word: index for index, word in enumerate(words)}
    pairs = np.array([(i, place[word]) for i, word in enumerate(found) if word in place], np.int32)
    chosen = sparse.csr_array(
        (np.ones(len(pairs)), tuple(pairs.reshape(-1, 2).T)), shape=(len(found), len(words))
    )
    return (counts @ chosen).sorted_indices()[column.places]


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


def identifier_values(column: Column) -> np.ndarray:
    """Return each row's number or its seconds since 1970, which may be a time; or a code below 0.

    A column may be left out because it cannot be read, and then all its values are missing.
    """
    with suppress(UserError):
        if dates.looks_like_dates(column):
            return _days([column], "")[0] * dates.DAY
    with suppress(UserError):
        values = numbers.plain_numbers(column)
        if values is not None and not (np.abs(values) >= 2**53).any():
            return values
        return np.where(column.missing, np.nan, -1 - np.arange(len(column.distinct)))[column.places]
    return np.full(column.table.height, np.nan)


def group_codes(files: Sequence[Column]) -> list[np.ndarray]:
    """Return codes that mean the same in all the files. A row without a group is one by itself."""
    # One export writes 007 or AB1, and another 7.0 or ab1. To join too much leaks nothing.
    keys = [class_key(value) for column in files for value in column.distinct.to_pylist()]
    coded = pa.array(keys).dictionary_encode()
    ends = np.cumsum([len(column.distinct) for column in files])
    found, unused = [], len(coded.dictionary)
    for column, shared in zip(files, np.split(np.asarray(coded.indices), ends[:-1]), strict=True):
        codes, alone = shared[column.places].astype(np.int64), column.missing[column.places]
        codes[alone] = unused + np.arange(alone.sum())
        unused += alone.sum()
        found.append(codes)
    return found


def time_values(files: Sequence[Column], given: str, allow_gaps: bool) -> list[np.ndarray]:
    """Return the times in each file, as the first one writes them: dates, durations or numbers.

    With `allow_gaps`, a row without a time counts as one of the earliest.
    """
    train, advice = files[0], "dataset.time needs dates or numbers."
    given = given or (train.declared if "%" in train.declared else "")
    are_numbers = not dates.is_temporal(train) and numbers.find_strays(train, None) is None
    if not given.startswith("date") and dates.looks_like_durations(train):
        times = [dates.to_seconds(column, advice) for column in files]
    elif (
        given.startswith("date")
        or "%" in given
        or (not are_numbers and dates.looks_like_dates(train))
    ):
        times = _days(files, given)
    else:
        known = unit_of(train, given == "number")
        known = numbers.number_format(train, known, numbers.DecimalMarks({train: known}))
        marks = numbers.DecimalMarks(dict.fromkeys(files, known))
        times = [numbers.to_numbers(column, known, marks.of(column), advice) for column in files]
    if allow_gaps:
        return [np.where(np.isnan(each), np.nanmin(times[0]), each) for each in times]
    for column, values in zip(files, times, strict=True):
        if np.isnan(values).any():
            problem = (
                "the time is missing, and dataset.time needs it. Fill it in, or delete the row."
            )
            raise column.table.error(first(np.isnan(values)), column.name, problem)
    return times


def _days(files: Sequence[Column], given: str) -> list[np.ndarray]:
    known = dates.date_format(files[0], given)
    return [dates.to_days(column, known, dates.date_order(column, known), "") for column in files]
