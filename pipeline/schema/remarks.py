"""What was assumed about a user's files, in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from smolab.pipeline.core.dataset import ColumnType, Part, Rows, Schema
from smolab.pipeline.schema.categories import keys_of
from smolab.pipeline.schema.cells import Cells, Columns
from smolab.pipeline.schema.classes import keeping
from smolab.pipeline.schema.labels import MISSING, class_indices, listing, quoted
from smolab.pipeline.schema.numerals import OTHER, find_strays, read_numerals
from smolab.pipeline.schema.table import Matrix, Table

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
    yield from about_labels([file[schema.label or ""] for file in files], schema.classes)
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


def about_labels(files: Sequence[Cells], classes: tuple[str, ...]) -> Iterator[str]:
    """Name every spelling that counts as a class which is written otherwise."""
    labels = list(dict.fromkeys(label for cells in files for label in cells.distinct.to_pylist()))
    indices = class_indices(labels, classes)
    advice = f"; {keeping(files[0].name)}" if len(files[0].distinct) > len(classes) else ""
    for index, name in enumerate(classes):
        others = [each for each, i in zip(labels, indices, strict=True) if i == index]
        if set(others) - {name}:
            spellings = listing(list(dict.fromkeys([name, *others])))
            yield f"The labels {spellings} count as one class{advice}."


def about_gaps(tables: Sequence[Rows], schema: Schema) -> Iterator[str]:
    names, categories = schema.columns, schema.categories
    missing = np.sum([np.isnan(schema.values(X)).sum(axis=0) for X in tables], axis=0)
    for are_categories, filling in (False, "the training median"), (True, "their own category"):
        gaps = [int(i) for i in np.flatnonzero(missing) if (i in categories) == are_categories]
        if gaps:
            where = listing([names[index] for index in gaps])
            yield f"Missing values ({missing[gaps].sum():,}) get {filling} in {where}."


def about_new_rows(X: Rows, columns: Columns, schema: Schema, rows: str) -> Iterator[str]:
    values = schema.values(X)
    for index, categories in schema.categories.items():
        if new := (values[:, index] == len(categories)).sum():
            column = quoted(schema.columns[index])
            yield f"{rows} with a category that training lacks in {column}: {new:,}."
    for name, spelling in schema.spellings.items():
        if spelling.unit == "%" and name in columns and find_strays(columns[name], None) is None:
            yield f"{rows} have no % in {quoted(name)}, and 12.5 is read as 12.5%."


def _about_columns(files: list[Columns], parts: list[Part], schema: Schema) -> Iterator[str]:
    for kind, encoding in _ENCODINGS.items():
        if names := schema.names(kind):
            yield f"{encoding}: {listing(names)}."
    units = {name: spelling.unit for name, spelling in schema.spellings.items() if spelling.unit}
    for unit in dict.fromkeys(units.values()):
        yield f"Read as numbers in {unit}: {listing([n for n in units if units[n] == unit])}."
    yield from _about_marks(files[0], schema)
    yield from about_gaps([part.X for part in parts], schema)
    for part, columns in zip(parts[1:], files[1:], strict=True):
        yield from about_new_rows(part.X, columns, schema, "Test rows")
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
