"""The notes that tell the user what was assumed while reading their files."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from smolab.pipeline.core.dataset import ColumnType, Schema
from smolab.pipeline.data.columns.categories import category_keys, keep_apart_advice
from smolab.pipeline.data.labels import MISSING, class_indices, quoted, quoted_list
from smolab.pipeline.data.table import Column, Columns, Matrix, Table

_ENCODINGS: dict[ColumnType, str] = {
    "category": "One-hot encoded",
    "date": "Read as dates",
    "duration": "Read as durations, in seconds",
    "text": "Read as free text",
}


def about_file(source: Table | Matrix) -> Iterator[str]:
    if isinstance(source, Table):
        yield from source.notes
        if not source.named and source.unit == "line":
            yield f"{Path(source.path).name} has no header; its columns count from 1."


def about_columns(files: list[Columns], schema: Schema) -> Iterator[str]:
    """Say how the columns of the training file, and of any test file, are read."""
    if names := schema.names("identifier"):
        key = f"dataset.types.{names[0] if len(names) == 1 else 'COLUMN'}"
        yield f"Left out as identifiers: {quoted_list(names)}. {key} can make one a feature."
    if schema.kind == "text":
        yield f"Column {quoted(schema.columns[0])} is read as text."
    elif schema.base == 0:
        yield "The feature indices count from 0."
    if ordered := [schema.columns[place] for place in schema.ordered_places()]:
        yield f"Read as ordered categories: {quoted_list(ordered)}."
    for kind, encoding in _ENCODINGS.items():
        names = [name for name in schema.names(kind) if name not in ordered]
        if names and schema.kind == "table":
            yield f"{encoding}: {quoted_list(names)}."
    columns_by_style: dict[str, list[str]] = {}
    for name, fmt in schema.formats.items():
        marks = {"with decimal commas": fmt.decimal == ",", f"in {fmt.unit}": fmt.unit}
        marks[f"with {fmt.thousands!r} between thousands"] = fmt.thousands
        for style in filter(marks.get, marks):
            columns_by_style.setdefault(style, []).append(name)
        if fmt.guessed:
            cell = f"7{fmt.decimal or fmt.thousands}250"
            yield (
                f"In {quoted(name)}, a cell such as {cell} is read as "
                f"{7.25 if fmt.decimal else 7250}. If that is wrong, set dataset.decimal."
            )
        if schema.types[name] == "category" and not fmt.literal:
            yield from _about_spellings(name, [file[name] for file in files if name in file])
    yield from (
        f"Read as numbers {style}: {quoted_list(names)}."
        for style, names in columns_by_style.items()
    )
    for name in schema.names("group"):
        if ungrouped := sum(file[name].counts[file[name].missing].sum() for file in files):
            yield f"Rows without a group in {quoted(name)} ({ungrouped:,}) are each a group."


def _about_spellings(name: str, files: list[Column]) -> Iterator[str]:
    spellings: dict[str, str] = {}
    for column in files:
        for cell, key in zip(column.distinct.to_pylist(), category_keys(column), strict=True):
            if key not in MISSING and (other := spellings.setdefault(key, cell)) != cell:
                examples = quoted_list([other, cell])
                yield f"In {quoted(name)}, spellings such as {examples} count as one."
                return


def about_labels(
    labels: Sequence[str], column: str, classes: tuple[str, ...], may_merge: bool
) -> Iterator[str]:
    """List the spellings that were merged into each class."""
    indices = class_indices(labels, classes)
    advice = f"; {keep_apart_advice(column)}" if may_merge else ""
    for index, name in enumerate(classes):
        others = [each for each, found in zip(labels, indices, strict=True) if found == index]
        if set(others) - {name}:
            spellings = quoted_list(list(dict.fromkeys([name, *others])))
            yield f"The labels {spellings} count as one class{advice}."


def about_missing(missing: Counter[str], schema: Schema) -> Iterator[str]:
    """Say how missing values are imputed. `missing` counts them by column."""
    categories = {schema.columns[i] for i in schema.categories.keys() - schema.ordered_places()}
    for are_categories, imputation in (False, "the training median"), (True, "their own category"):
        if names := [name for name in +missing if (name in categories) == are_categories]:
            count = sum(missing[name] for name in names)
            yield f"Missing values ({count:,}) get {imputation} in {quoted_list(names)}."
