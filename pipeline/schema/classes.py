"""The classes in a label column, checked."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.schema.labels import class_indices, find_classes, is_number, listing, quoted
from smolab.pipeline.schema.numerals import is_missing
from smolab.pipeline.schema.table import Table, first

MAX_CLASSES = 200


def read_labels(table: Table, column: str) -> list[str]:
    cells = table.text(column)
    if (missing := is_missing(cells)).any():
        problem = "the label is missing. Fill it in, or delete the row."
        raise table.error(first(missing), column, problem)
    return cells.to_pylist()


def training_classes(table: Table, column: str) -> tuple[str, ...]:
    if is_missing(table.text(column)).all():
        raise table.error(0, column, "no row has a label here. Name another with dataset.label.")
    labels = read_labels(table, column)
    distinct = len(set(labels))
    classes = find_classes(labels) if distinct <= 10 * MAX_CLASSES else labels
    count = min(distinct, len(classes))
    if count > MAX_CLASSES or count > max(10, len(labels) / 2):
        problem = (
            f"{count:,} different labels in {len(labels):,} rows are too many for classes (at most "
            f"{MAX_CLASSES}, and half the rows). Name the label column with dataset.label."
        )
        raise table.error(0, column, problem)
    if count == 1:
        problem = f"every label is {quoted(classes[0])}, and two classes are needed."
        raise table.error(0, column, problem + " If this is not the label, set dataset.label.")
    words = [name for name in classes if not is_number(name)]
    if words and len(classes) - len(words) >= 2:
        strays = np.asarray(pc.is_in(table.text(column), pa.array(words)))
        if strays.sum() == len(words) or any("," in word for word in words):
            problem = f"the label {quoted(labels[first(strays)])} is not a number like the others."
            raise table.error(first(strays), column, problem + " Mend or delete the row.")
    return tuple(classes)


def encode_labels(table: Table, column: str, classes: tuple[str, ...]) -> np.ndarray:
    labels = read_labels(table, column)
    y = class_indices(labels, classes)
    if (y < 0).any():
        row = first(y < 0)
        problem = (
            f"the label {quoted(labels[row])} is not in the training rows, which have "
            f"{listing(classes)}. Spell it as they do, or delete the row."
        )
        raise table.error(row, column, problem)
    return y
