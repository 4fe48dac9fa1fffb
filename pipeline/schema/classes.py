"""The classes in a label column, checked."""

import numpy as np

from smolab.pipeline.schema.cells import Cells
from smolab.pipeline.schema.labels import (
    class_indices,
    class_key,
    class_order,
    find_classes,
    is_number,
    listing,
    quoted,
    unpunctuated,
)
from smolab.pipeline.schema.table import first

MAX_CLASSES = 200


def label_counts(cells: Cells) -> dict[str, int]:
    return dict(zip(cells.distinct.to_pylist(), cells.counts.tolist(), strict=True))


def training_classes(cells: Cells, literal: bool) -> tuple[str, ...]:
    """Return the classes: with `literal` each spelling, and otherwise the commonest of each."""
    table, column, rows = cells.table, cells.name, len(cells.places)
    counts = label_counts(cells)
    missing = np.array([not label for label in counts]) if literal else cells.missing
    if missing.all():
        raise table.error(0, column, "no row has a label here. Name another with dataset.label.")
    _refuse_missing(cells, missing)
    classes = tuple(counts)
    if len(classes) <= 10 * MAX_CLASSES:
        classes = tuple(sorted(classes, key=class_order)) if literal else _merged(counts)
    if len(classes) > MAX_CLASSES or len(classes) > max(10, rows / 2):
        problem = (
            f"{len(classes):,} different labels in {rows:,} rows are too many for classes (at most "
            f"{MAX_CLASSES}, and half the rows). Name the label column with dataset.label."
        )
        raise table.error(0, column, problem)
    if len(classes) == 1:
        problem = f"every label is {quoted(classes[0])}, and two classes are needed."
        if len(counts) > 1:
            problem += f" The spellings {listing(list(counts))} count as one: {keeping(column)}."
        raise table.error(0, column, problem + " If this is not the label, set dataset.label.")
    words = [name for name in classes if not is_number(name)]
    if words and len(classes) - len(words) >= 2 and not literal:
        strays = np.isin(list(counts), words)
        if cells.counts[strays].sum() == len(words) or any("," in word for word in words):
            problem = f"the label {quoted(words[0])} is not a number like the others."
            row = first(np.equal(list(counts), words[0])[cells.places])
            raise table.error(row, column, problem + " Mend or delete the row.")
    return classes


def keeping(column: str) -> str:
    return f"dataset.types.{column}=category keeps them apart"


def _merged(counts: dict[str, int]) -> tuple[str, ...]:
    """Return the classes, with `yes.` left out beside `yes`."""
    classes = find_classes(counts)
    keys = set(map(class_key, classes))
    return tuple(
        name
        for name in classes
        if unpunctuated(name) == name or class_key(unpunctuated(name)) not in keys
    )


def encode_labels(cells: Cells, classes: tuple[str, ...]) -> np.ndarray:
    labels = cells.distinct.to_pylist()
    indices = class_indices(labels, classes)
    _refuse_missing(cells, cells.missing & (indices < 0))
    if (indices < 0).any():
        row = first((indices < 0)[cells.places])
        problem = (
            f"the label {quoted(labels[cells.places[row]])} is not in the training rows, which "
            f"have {listing(classes)}. Spell it as they do, or delete the row."
        )
        raise cells.table.error(row, cells.name, problem)
    return indices[cells.places]


def _refuse_missing(cells: Cells, missing: np.ndarray) -> None:
    if missing.any():
        row = first(missing[cells.places])
        problem = "the label is missing. Fill it in, or delete the row."
        if cell := cells.distinct[cells.places[row]].as_py():
            problem += f" If {quoted(cell)} is a class, set dataset.types.{cells.name}=category."
        raise cells.table.error(row, cells.name, problem)
