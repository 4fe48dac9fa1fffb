"""What was assumed about a user's files, in words."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from smolab.pipeline.core.dataset import Part, Schema
from smolab.pipeline.schema.columns import category_key, looks_like_ids
from smolab.pipeline.schema.labels import MISSING, listing, quoted
from smolab.pipeline.schema.table import Matrix, Table


def remarks(sources: Sequence[Table | Matrix], parts: list[Part], schema: Schema) -> Iterator[str]:
    for source in sources:
        yield from about_file(source)
    if schema.kind == "text":
        yield f"Column {quoted(schema.columns[0])} is read as text."
    elif isinstance(sources[0], Table):
        yield from _about_columns(parts, schema)
        yield from _about_spellings(sources[0], schema)
    elif schema.base == 0:
        yield "The feature indices count from 0."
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


def about_gaps(tables: Sequence[np.ndarray], schema: Schema) -> Iterator[str]:
    names, categories = schema.columns, schema.categories
    missing = np.sum([np.isnan(X).sum(axis=0) for X in tables], axis=0)
    for are_categories, filling in (False, "the training median"), (True, "their own category"):
        gaps = [int(i) for i in np.flatnonzero(missing) if (i in categories) == are_categories]
        if gaps:
            where = listing([names[index] for index in gaps])
            yield f"Missing values ({missing[gaps].sum():,}) get {filling} in {where}."


def about_new_categories(X: np.ndarray, schema: Schema, rows: str) -> Iterator[str]:
    for index, values in schema.categories.items():
        if new := (X[:, index] == len(values)).sum():
            column = quoted(schema.columns[index])
            yield f"{rows} with a category that training lacks in {column}: {new:,}."


def _about_columns(parts: list[Part], schema: Schema) -> Iterator[str]:
    names, categories = schema.columns, schema.categories
    if categories:
        yield f"One-hot encoded: {listing([names[index] for index in categories])}."
    yield from about_gaps([part.X for part in parts], schema)
    for part in parts[1:]:
        yield from about_new_categories(part.X, schema, "Test rows")
    X = parts[0].X
    if ids := [n for i, n in enumerate(names) if looks_like_ids(n, X[:, i], i in categories)]:
        yield (
            f"Warning: nearly every row has its own value in {listing(ids)}, as with row numbers, "
            "ids, dates or free text. Leave such a column out with dataset.drop."
        )


def _about_spellings(table: Table, schema: Schema) -> Iterator[str]:
    for name in (schema.columns[index] for index in schema.categories):
        spellings: dict[str, str] = {}
        for cell in table.text(name).unique().to_pylist():
            key = category_key(cell)
            if key not in MISSING and (other := spellings.setdefault(key, cell)) != cell:
                yield f"In {quoted(name)}, spellings such as {listing([other, cell])} count as one."
                break
