"""What was assumed about a user's files, in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from smolab.pipeline.core.dataset import ColumnType, Part, Rows, Schema
from smolab.pipeline.schema.categories import keys_of
from smolab.pipeline.schema.cells import Cells, Columns
from smolab.pipeline.schema.classes import keeping
from smolab.pipeline.schema.dates import are_counts
from smolab.pipeline.schema.labels import MISSING, class_indices, listing, quoted
from smolab.pipeline.schema.numerals import OTHER, find_strays, read_numerals
from smolab.pipeline.schema.table import Matrix, Table, first

_ENCODINGS: dict[ColumnType, str] = {
    "category": "One-hot encoded",
    "date": "Read as dates",
    "text": "Read as free text",
}


def remarks(
    sources: Sequence[Table | Matrix], files: list[Columns], parts: list[Part], schema: Schema
) -> Iterator[str]:
    for source in sources:
        yield from about_file(source)
    if names := schema.names("identifier"):
        key = f"dataset.types.{names[0] if len(names) == 1 else 'COLUMN'}"
        yield f"Left out as identifiers: {listing(names)}. {key} can make one a feature."
    if schema.kind == "text":
        yield f"Column {quoted(schema.columns[0])} is read as text."
    elif isinstance(sources[0], Table):
        yield from _about_columns(files, parts, schema)
    elif schema.base == 0:
        yield "The feature indices count from 0."
    for name in schema.names("group"):
        if alone := sum(file[name].counts[file[name].missing].sum() for file in files):
            yield f"Rows without a group in {quoted(name)} ({alone:,}) are each a group."
    labels = [file[schema.label or ""] for file in files]
    spellings = dict.fromkeys(label for cells in labels for label in cells.distinct.to_pylist())
    may_merge = len(labels[0].distinct) > len(schema.classes)
    yield from about_labels(list(spellings), labels[0].name, schema.classes, may_merge)
    counts = np.bincount(parts[0].y)
    if lone := [name for name, count in zip(schema.classes, counts, strict=True) if count == 1]:
        yield f"Warning: only one row has the label {listing(lone)}. Is it misspelt?"


def about_file(source: Table | Matrix) -> Iterator[str]:
    if isinstance(source, Table):
        yield from source.notes
        if not source.named and source.unit == "line":
            yield f"{Path(source.path).name} has no header; its columns count from 1."
        if source.decimal == ",":
            yield f"{Path(source.path).name} has decimal commas."


def about_labels(
    labels: Sequence[str], column: str, classes: tuple[str, ...], may_merge: bool
) -> Iterator[str]:
    """Name every spelling that counts as a class which is written otherwise."""
    indices = class_indices(labels, classes)
    advice = f"; {keeping(column)}" if may_merge else ""
    for index, name in enumerate(classes):
        others = [each for each, i in zip(labels, indices, strict=True) if i == index]
        if set(others) - {name}:
            spellings = listing(list(dict.fromkeys([name, *others])))
            yield f"The labels {spellings} count as one class{advice}."


def count_gaps(X: Rows, schema: Schema) -> np.ndarray:
    return np.isnan(schema.values(X)).sum(axis=0)


def about_gaps(missing: np.ndarray, schema: Schema) -> Iterator[str]:
    names, categories = schema.columns, schema.categories
    for are_categories, filling in (False, "the training median"), (True, "their own category"):
        gaps = [int(i) for i in np.flatnonzero(missing) if (i in categories) == are_categories]
        if gaps:
            where = listing([names[index] for index in gaps])
            yield f"Missing values ({missing[gaps].sum():,}) get {filling} in {where}."


class Departures:
    """How rows differ from the training rows, summed over the pieces of their file."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._new_categories = dict.fromkeys(schema.categories, 0)
        self._without_percent = [name for name, its in schema.spellings.items() if its.unit == "%"]
        self._counted_dates: dict[int, str] = {}

    def add(self, X: Rows, columns: Columns) -> "Departures":
        schema, values = self._schema, self._schema.values(X)
        for place, categories in schema.categories.items():
            self._new_categories[place] += (values[:, place] == len(categories)).sum()
        self._without_percent = [
            name
            for name in self._without_percent
            if name in columns and find_strays(columns[name], None) is None
        ]
        for place in set(schema.places("date")) - set(self._counted_dates):
            if are_counts(cells := columns[schema.columns[place]]):
                row = first(~np.isnan(values[:, place]))
                day = np.datetime64(int(np.clip(values[row, place], -1e9, 1e9) // 1), "D")
                cell = cells.distinct[cells.places[row]].as_py()
                self._counted_dates[place] = f"{quoted(cell)} is read as {day}"
        return self

    def notes(self, rows: str) -> Iterator[str]:
        names = self._schema.columns
        for place, new in self._new_categories.items():
            if new:
                column = quoted(names[place])
                yield f"{rows} with a category that training lacks in {column}: {new:,}."
        for name in self._without_percent:
            yield f"{rows} have no % in {quoted(name)}, and 12.5 is read as 12.5%."
        for place, example in sorted(self._counted_dates.items()):
            yield f"{rows} have numbers for the dates in {quoted(names[place])}, and {example}."


def _about_columns(files: list[Columns], parts: list[Part], schema: Schema) -> Iterator[str]:
    for kind, encoding in _ENCODINGS.items():
        if names := schema.names(kind):
            yield f"{encoding}: {listing(names)}."
    units = {name: spelling.unit for name, spelling in schema.spellings.items() if spelling.unit}
    for unit in dict.fromkeys(units.values()):
        yield f"Read as numbers in {unit}: {listing([n for n in units if units[n] == unit])}."
    yield from _about_marks(files[0], schema)
    yield from about_gaps(np.sum([count_gaps(part.X, schema) for part in parts], 0), schema)
    for part, columns in zip(parts[1:], files[1:], strict=True):
        yield from Departures(schema).add(part.X, columns).notes("Test rows")
    for name, spelling in schema.spellings.items():
        if schema.types[name] == "category" and not spelling.literal:
            yield from _about_spellings(name, [file[name] for file in files if name in file])


def _about_marks(columns: Columns, schema: Schema) -> Iterator[str]:
    """Name the columns whose decimal mark only custom has decided."""
    guessed = defaultdict(list)
    for name in schema.names("number") if schema.spellings else ():
        cells, spelling = columns[name], schema.spellings[name]
        numerals = read_numerals(cells, spelling.unit)
        is_usual = spelling.decimal == "." and cells.table.separator == "," and not spelling.grouped
        is_shown = cells.table.decimal or any(numerals.shown.values())
        if len(numerals.doubtful) and not is_shown and not is_usual:
            guessed[str(spelling.decimal)].append((name, numerals.doubtful[0].as_py()))
    for mark, found in guessed.items():
        cell = found[0][1]
        value = cell.replace(OTHER[mark], "").replace(",", ".")
        yield (
            f"In {listing([name for name, _ in found])}, a cell such as {quoted(cell)} is read as "
            f"{value}. If that is wrong, set dataset.decimal={OTHER[mark]!r}."
        )


def _about_spellings(name: str, files: list[Cells]) -> Iterator[str]:
    spellings: dict[str, str] = {}
    for cells in files:
        for cell, key in zip(cells.distinct.to_pylist(), keys_of(cells), strict=True):
            if key not in MISSING and (other := spellings.setdefault(key, cell)) != cell:
                yield f"In {quoted(name)}, spellings such as {listing([other, cell])} count as one."
                return
