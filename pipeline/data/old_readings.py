"""Read a table as smolab 0.1 and 0.2 did, so that their stored runs can be trained again."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pyarrow as pa

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns.categories import category_keys
from smolab.pipeline.data.columns.dates import looks_like_dates
from smolab.pipeline.data.columns.describe import are_words, infer_type
from smolab.pipeline.data.content import assemble
from smolab.pipeline.data.formats.detect import read_file
from smolab.pipeline.data.formats.layout import ExpectedLayout
from smolab.pipeline.data.load import dataset_of
from smolab.pipeline.data.sources import locate
from smolab.pipeline.data.spec import DatasetSpec, Files
from smolab.pipeline.data.table import Column, Matrix, Table, columns_of, matching


def old_readings(source: DatasetSpec, as_text: bool, may_be_0_1: bool) -> Iterator[Dataset]:
    """Yield the data set once for each way in which an earlier release may have read it."""
    if source.package in ("scikit-learn", "smolab") or not (files := locate(source)):
        return
    for is_0_1 in (False, True) if may_be_0_1 else (False,):
        unnamed = (f"Unnamed: {index}" for index in range(1000 if is_0_1 else 0))
        expected = ExpectedLayout((*unnamed, files.label or "label"), keeps_quotes=is_0_1)
        rows = read_file(Path(str(files.train)), expected, files)
        for options in _guesses(files, rows, is_0_1):
            with suppress(UserError):
                if isinstance(rows, Table):
                    table = _as_in_0_1(rows) if is_0_1 else _as_in_0_2(rows)
                    table = replace(_with_errors(table), options=options, ordered=frozenset())
                    content = assemble(table, options, as_text)
                else:
                    content = assemble(rows, options, as_text)
                given = content.schema.given if options.types == files.types else {}
                schema = content.schema.model_copy(update={"keeps_quotes": is_0_1, "given": given})
                yield dataset_of(source, replace(content, schema=schema))


def _guesses(files: Files, rows: Table | Matrix, is_0_1: bool) -> Iterator[Files]:
    """Yield the options that a release may have assumed. 0.1 told the label `yes.` from `yes`."""
    if isinstance(rows, Matrix):
        yield files.model_copy(update={"label": None, "drop": ()})
        return
    types = [files.types, {"label": "category"}] if is_0_1 else [files.types]
    for decimal, own in product([rows.options.decimal, ".", ","], types):
        yield files.model_copy(update={"decimal": decimal, "timezone": "UTC", "types": own})


def _with_errors(table: Table) -> Table:
    """Keep a spreadsheet's error codes, such as `#REF!`, as categories in a text column."""
    cells = {}
    for name, column in columns_of(table).items():
        are_errors = column.missing & matching(column.distinct, "^#.*[!?]$")
        if are_errors.any() and column.declared != "number":
            keys = np.where(column.missing & ~are_errors, "", category_keys(column))
            cells[name] = pa.array(keys[column.inverse])
    return replace(table, columns=table.columns | cells, literal=table.literal | set(cells))


def _as_in_0_2(table: Table) -> Table:
    """Declare the types of 0.2, which had no durations, declared strings or dates, or index."""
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
    """Declare the types of 0.1: only numbers and categories, every non-empty column, no weights."""
    columns = {
        name: column
        for name, column in columns_of(table).items()
        if not name.startswith("Unnamed: ") or column.distinct.to_pylist() != [""]
    }
    declared = {name: "category" if are_words(c, None) else "number" for name, c in columns.items()}
    declared |= {n: kind for n, kind in table.declared.items() if kind in ("number", "category")}
    cells = {name: column.cells for name, column in columns.items()}
    return replace(table, columns=cells, declared=declared, literal=frozenset(), weights=None)
