"""A table as smolab 0.1 and 0.2 read it, so that their runs can be trained again."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns.dates import looks_like_dates
from smolab.pipeline.data.columns.types import are_words, infer_type
from smolab.pipeline.data.content import assemble
from smolab.pipeline.data.formats.detect import read_file
from smolab.pipeline.data.formats.header import Expected
from smolab.pipeline.data.load import dataset_of
from smolab.pipeline.data.sources import locate
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.data.table import Column, Table, columns_of


def old_readings(source: DatasetSpec, as_text: bool, may_be_0_1: bool) -> Iterator[Dataset]:
    """Yield the ways in which a release may have read the files, with each guess that it made."""
    if not (files := locate(source)):
        return
    for as_in_0_1 in (False, True)[: 1 + may_be_0_1]:
        unnamed = tuple(f"Unnamed: {index}" for index in range(1000 * as_in_0_1))
        expected = Expected((*unnamed, files.label or "label"), keeps_quotes=as_in_0_1)
        as_then: dict[str, object] = {"keeps_quotes": as_in_0_1}
        with suppress(UserError):
            if not isinstance(table := read_file(Path(str(files.train)), expected, files), Table):
                return
            table = _as_in_0_1(table) if as_in_0_1 else _as_in_0_2(table)
            labels = [{}, {"label": "category"}][
                : 1 + as_in_0_1
            ]  # It kept `yes.` apart from `yes`.
            for decimal, types in product([table.keys.decimal, ".", ","], labels):
                guesses = {"decimal": decimal, "timezone": "UTC"}
                keys = files.model_copy(update=guesses | {"types": files.types | types})
                with suppress(UserError):
                    content = assemble(replace(table, keys=keys), keys, as_text)
                    schema = content.schema.model_copy(
                        update=as_then | ({"given": {}} if types else {})
                    )
                    yield dataset_of(source, replace(content, schema=schema))


def _as_in_0_2(table: Table) -> Table:
    """It knew no durations, no declared strings or dates, and no saved index."""
    declared = {n: kind for n, kind in table.declared.items() if kind in ("number", "category")}
    for name in table.columns.keys() - declared.keys():
        column = Column(replace(table, columns={"": table.text(name)}, declared={}), "")
        with suppress(UserError):
            if (kind := infer_type(column)) == "duration":
                declared[name] = "date" if looks_like_dates(column) else "string"
            elif kind == "number":
                declared[name] = kind
    return replace(table, declared=declared)


def _as_in_0_1(table: Table) -> Table:
    """It knew numbers and categories only, kept every column with a cell, and had no weights."""
    columns = {
        name: column
        for name, column in columns_of(table).items()
        if not name.startswith("Unnamed: ") or column.distinct.to_pylist() != [""]
    }
    declared = {name: "category" if are_words(c, None) else "number" for name, c in columns.items()}
    declared |= {n: kind for n, kind in table.declared.items() if kind in ("number", "category")}
    cells = {name: column.cells for name, column in columns.items()}
    return replace(table, columns=cells, declared=declared, literal=frozenset(), weights=None)
