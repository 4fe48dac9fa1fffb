"""Rows for a trained model, from a file, read by its saved description."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.core.dataset import Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import hint
from smolab.pipeline.data.columns.convert import Converter, finish, match
from smolab.pipeline.data.columns.describe import column_finder
from smolab.pipeline.data.formats.delimited import SEPARATORS
from smolab.pipeline.data.formats.detect import detect_format, read_pieces
from smolab.pipeline.data.formats.layout import FIRST_ROWS, Expected
from smolab.pipeline.data.formats.streams import scan
from smolab.pipeline.data.frames import as_read
from smolab.pipeline.data.labels import class_indices, class_key, listing, quoted
from smolab.pipeline.data.notes import about_file, about_gaps, about_labels
from smolab.pipeline.data.spec import INFERRED, Reading
from smolab.pipeline.data.table import Column, Matrix, Pieces, Table, numbered

Say = Callable[[str], None]


class Batch(NamedTuple):
    rows: Rows
    labels: np.ndarray | None
    """Spelled as in training, where the file has any. A missing one is ""."""
    source: Table | Matrix


class NewRows:
    """A file's raw rows, one for each of its own, in batches. Then `say` gets what was assumed."""

    def __init__(self, path: Path, schema: Schema, say: Say, keys: Reading = INFERRED) -> None:
        takes_text = schema.kind == "text" or schema.as_text
        may_be_bare = takes_text and detect_format(path, keys.encoding) == "csv"
        texts = _bare_texts(path, schema, keys.encoding) if may_be_bare else None
        self._pieces = texts or read_pieces(path, Expected.by(schema, every_row=True), keys)
        self.height = self._pieces.height
        if keys.date_order:  # It outranks training's.
            unordered = {"order": None, "pattern": None}
            formats = {n: each.model_copy(update=unordered) for n, each in schema.formats.items()}
            schema = schema.model_copy(update={"formats": formats})
        self._schema, self._say = schema, say

    def __iter__(self) -> Iterator[Batch]:
        schema, converter, has_unseen = self._schema, None, False
        spellings: dict[str, None] = {}
        for piece in self._pieces:
            read_as = as_read(piece, schema)
            converter = converter or Converter(read_as)
            source, widened = _with_unseen_features(piece, read_as)
            has_unseen |= source is not piece
            columns = match(source, read_as)
            X = (converter if source is piece else Converter(widened)).rows(source, columns)
            labels = None
            if (column := columns.get(schema.label or "")) and self._has_labels(column):
                labels = _labels(column, schema.classes)
                written = column.distinct.to_pylist()
                is_class = class_indices(written, schema.classes) >= 0
                spellings |= dict.fromkeys(column.distinct.filter(is_class).to_pylist())
            yield Batch(finish(X, schema), labels, source)
        assert converter
        notes = [*about_file(source), *about_gaps(converter.gaps, schema), *converter.notes("Rows")]
        if has_unseen:
            last = schema.base + schema.width - 1
            notes.append(
                f"{source.path} has features above {last:,}, which count as 0 in training."
            )
        notes += about_labels(list(spellings), "", schema.classes, may_merge=False)
        for note in notes:
            self._say(note)

    def _has_labels(self, column: Column) -> bool:
        return (_labels(column, self._schema.classes) != "").any() or self._has_any_label

    @cached_property
    def _has_any_label(self) -> bool:
        schema, pieces = self._schema, self._pieces.watched("Looking for labels")
        columns = (match(piece, as_read(piece, schema))[schema.label or ""] for piece in pieces)
        return any((_labels(column, schema.classes) != "").any() for column in columns)


def cells_of(source: Table | Matrix, names: Sequence[str]) -> dict[str, np.ndarray]:
    """Return these columns as texts, under the file's own names."""
    if isinstance(source, Matrix):
        raise UserError(f"{source.path} holds bare numbers, and so has no column to keep.")
    find, found = column_finder(list(source.columns)), {}
    for name in names:
        if not (column := find(name)):
            advice = hint(name, source.columns, f"It has {listing(list(source.columns))}.")
            raise UserError(f"--keep: {source.path} has no column {quoted(name)}. {advice}")
        cells = source.columns[column]
        if cells.type == pa.float64():  # Arrow would write a long id as 1.2345678901e+10.
            texts = ["" if x is None else repr(x).removesuffix(".0") for x in cells.to_pylist()]
        else:
            texts = source.text(column).to_pylist()
        found[column] = np.array(texts, object)
    return found


def inherited(path: Path, keys: Reading, trained: Reading, columns: int) -> Reading:
    """Return `keys`, with training's encoding and separator where this file calls for them."""
    if not (trained.encoding or trained.separator):
        return keys
    if detect_format(path, keys.encoding or trained.encoding) not in ("csv", "arff"):
        return keys
    text = scan(path, keys.encoding, math.inf)
    top = next(text.lines(), "")
    is_separated = trained.separator and top.count(trained.separator) >= max(columns - 1, 1)
    encoding = trained.encoding if text.notes else keys.encoding
    separator = keys.separator or (trained.separator if is_separated else None)
    return keys.model_copy(update={"encoding": encoding, "separator": separator})


def _with_unseen_features(source: Table | Matrix, schema: Schema) -> tuple[Table | Matrix, Schema]:
    """Features beyond the model's width become one more column, which holds their norm.

    They are 0 in every support vector, so a kernel sees no more of them than that.
    """
    if isinstance(source, Table) or not source.indexed or not schema.sparse or schema.as_text:
        return source, schema
    end = schema.base + schema.width
    unseen = source.X[:, end:]
    if not unseen.nnz:
        return source, schema
    norms = sparse.csr_array(np.sqrt(unseen.power(2).sum(axis=1))[:, None])
    X = sparse.hstack([source.X[:, :end], norms], format="csr")
    return replace(source, X=X), schema.model_copy(update={"width": schema.width + 1})


def _bare_texts(path: Path, schema: Schema, encoding: str | None) -> Pieces | None:
    """Return the file as one text to a line, unless it shows a header or labels."""
    text = scan(path, encoding, math.inf)
    rows = [
        [class_key(cell.strip().strip('"')) for cell in re.split(f"[{SEPARATORS}]", line)]
        for line in islice(filter(None, map(str.strip, text.lines())), FIRST_ROWS)
    ]
    if not rows:
        raise UserError(f"{path}, line 1: the file is empty.")
    classes = set(map(class_key, schema.classes))
    labelled = sum(len(row) > 1 and not classes.isdisjoint((row[0], row[-1])) for row in rows)
    header = schema.named and any(class_key(schema.columns[0]) in row for row in rows[:5])
    if header or 2 * labelled > len(rows) or (schema.letters and len(rows[0]) > 1):
        return None

    def read() -> Iterator[Table]:
        done = 0
        for block in text.blocks():
            if lines := block[:-1].split("\n")[: text.height - done]:
                numbers = np.arange(done + 1, (done := done + len(lines)) + 1)
                yield Table(path, numbered([pa.array(lines)]), numbers, named=False)

    return Pieces(read, text.height)


def _labels(column: Column, classes: tuple[str, ...]) -> np.ndarray:
    """Return the labels, spelled as in training, with "" where one is missing."""
    labels = np.array(column.distinct.to_pylist(), dtype=object)
    y = class_indices(labels.tolist(), classes)
    labels[y >= 0] = np.array(classes, dtype=object)[y[y >= 0]]
    labels[column.missing & (y < 0)] = ""
    return labels[column.places]
