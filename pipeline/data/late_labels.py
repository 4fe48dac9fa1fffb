"""Read labels that come after their rows, in a file of their own."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns.describe import column_finder, named_label
from smolab.pipeline.data.formats.detect import read_table
from smolab.pipeline.data.formats.layout import ExpectedLayout
from smolab.pipeline.data.labels import MISSING, class_key, quoted, quoted_list
from smolab.pipeline.data.new_rows import cells_of, labels_of
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import INFERRED
from smolab.pipeline.data.table import Column


def late_labels(path: Path, id_column: str, ids: Sequence[str], schema: Schema) -> np.ndarray:
    """Return the label of each id, spelled as in training, and "" where the file has none."""
    expected = ExpectedLayout((id_column, schema.label or "label"))
    table = read_table(existing_file(path), expected, INFERRED)
    ((id_column, own_ids),) = cells_of(table, [id_column], "--id").items()
    others = [name for name in table.columns if name != id_column]
    name = column_finder(others)(schema.label or "") or named_label(table, others)
    if not name and len(others) != 1:
        raise UserError(
            f"{path} has no column {quoted(schema.label or 'label')} for the labels. "
            f"It has {quoted_list(list(table.columns))}."
        )
    labels = labels_of(Column(table, name or others[0]), schema.classes)
    # One export writes 007, and another 7. Where one file has both, they are different ids.
    spellings = set(ids), set(own_ids)
    key = class_key if all(len(set(map(class_key, s))) == len(s) for s in spellings) else str
    by_id: dict[str, str] = {}
    for row, (each, label) in enumerate(zip(own_ids, labels, strict=True)):
        if label and each.lower() not in MISSING and by_id.setdefault(key(each), label) != label:
            raise table.error(row, id_column, f"{quoted(each)} has another label above. Keep one.")
    found = np.array([by_id.get(key(each), "") for each in ids], object)
    if by_id and not found.any():
        raise UserError(
            f"No id in {path}, such as {quoted(own_ids[0])}, is among those of the rows, such as "
            f"{quoted(ids[0])}. Check --id, and that the files belong together."
        )
    return found
