"""How smolab 0.1.0 read a table, which its stored runs and models still depend on.

It knew numbers and categories only, guessed the decimal mark in each file anew, and kept `yes.`
apart from `yes`. Beyond this module, `Schema.legacy` only switches off what it did not do.
"""

from collections.abc import Iterable

from smolab.pipeline.core.dataset import ColumnType, Schema, Spelling
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.cells import Cells
from smolab.pipeline.schema.classes import label_counts
from smolab.pipeline.schema.infer import are_words
from smolab.pipeline.schema.labels import find_classes
from smolab.pipeline.schema.numerals import choose_mark, read_numerals, reading_marks


def legacy_type(cells: Cells) -> ColumnType:
    declared = cells.table.declared.get(cells.name)
    if declared in ("number", "category"):
        return declared
    return "category" if are_words(cells, None) else "number"


def legacy_classes(labels: Cells) -> tuple[str, ...]:
    return find_classes(label_counts(labels))


def is_revised(schema: Schema, labels: Cells, files: Iterable[dict[Cells, Spelling]]) -> bool:
    """Tell whether 0.1.0 made other rows or features of the files, given their number columns."""
    if schema.names("identifier") or schema.classes != legacy_classes(labels):
        return True
    if schema.kind != "table":
        return False
    has_units = any(spelling.unit is not None for spelling in schema.spellings.values())
    if has_units or len(schema.places("number")) < len(schema.columns):
        return True
    return any(
        _reads_otherwise(cells, mark)
        for spellings in files
        for cells, mark in reading_marks(spellings, legacy=False).items()
    )


def _reads_otherwise(cells: Cells, mark: str) -> bool:
    numerals = read_numerals(cells, None)
    try:
        return len(numerals.doubtful) > 0 and mark != choose_mark(cells, numerals, legacy=True)
    except UserError:
        return True
