"""Rows for a trained model, from a file, read as its training rows were."""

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
from smolab.pipeline.data.formats.delimited import SEPARATORS
from smolab.pipeline.data.formats.detect import detect_format, read_pieces
from smolab.pipeline.data.formats.header import SAMPLE, expected_header
from smolab.pipeline.data.formats.pieces import Pieces
from smolab.pipeline.data.formats.streams import scan
from smolab.pipeline.data.spec import INFERRED, Reading
from smolab.pipeline.schema.cells import Cells, Columns
from smolab.pipeline.schema.columns import column_finder
from smolab.pipeline.schema.conform import conform, finish, match
from smolab.pipeline.schema.evidence import gather_evidence, is_settled
from smolab.pipeline.schema.frames import as_read
from smolab.pipeline.schema.labels import class_indices, class_key, listing, quoted
from smolab.pipeline.schema.remarks import (
    Departures,
    about_file,
    about_gaps,
    about_labels,
    count_gaps,
)
from smolab.pipeline.schema.table import Matrix, Table, numbered


class Batch(NamedTuple):
    rows: Rows
    labels: np.ndarray | None
    """Spelled as in training, where the file has any. A missing one is ""."""
    source: Table | Matrix


class NewRows:
    """A file's raw rows for the model with this schema, in batches.

    They are those of the file read whole. After the last, `say` gets what was assumed.
    """

    def __init__(
        self, path: Path, schema: Schema, say: Callable[[str], None], keys: Reading = INFERRED
    ) -> None:
        takes_text = schema.kind == "text" or schema.as_text
        may_be_bare = takes_text and detect_format(path, keys.encoding) == "csv"
        texts = _bare_texts(path, schema, keys.encoding) if may_be_bare else None
        self._pieces = texts or read_pieces(path, expected_header(schema), keys)
        if keys.decimal:
            marked = {"decimal": keys.decimal, "grouped": True}
            spellings = {n: each.model_copy(update=marked) for n, each in schema.spellings.items()}
            schema = schema.model_copy(update={"spellings": spellings})
        self._path, self._schema, self._say = path, schema, say

    @property
    def height(self) -> int:
        """How many rows there are, or a few more."""
        return self._pieces.height

    def __iter__(self) -> Iterator[Batch]:
        notes, whole = _Notes(self._schema), None
        for piece in self._pieces:
            source, schema = _with_unseen_features(piece, self._schema)
            read_as = as_read(source, schema)
            columns = match(source, read_as)
            has_cells = isinstance(source, Table) and read_as.kind != "text"
            is_whole = source.height == self.height
            if has_cells and not (is_whole or whole or is_settled(columns, read_as)):
                whole = gather_evidence(self._columns("numbers and dates"), read_as)
            X, cells = conform(source, columns, read_as, whole), columns.get(schema.label or "")
            notes.add(source, columns, X, has_unseen=source is not piece)
            labels = _labels(cells, schema.classes) if cells and self._has_labels else None
            yield Batch(finish(X, schema), labels, source)
        for note in notes:
            self._say(note)

    def _columns(self, sought: str) -> Iterator[Columns]:
        for source in self._pieces.watched(f"Looking at the {sought} in {self._path.name}"):
            yield match(source, as_read(source, self._schema))

    @cached_property
    def _has_labels(self) -> bool:
        pieces = (columns[self._schema.label or ""] for columns in self._columns("labels"))
        return any((_labels(cells, self._schema.classes) != "").any() for cells in pieces)


class _Notes:
    """What is assumed of a file, summed over its pieces."""

    def __init__(self, schema: Schema) -> None:
        self._schema, self._has_unseen, self._label_column = schema, False, ""
        self._of_file: list[str] = []
        self._departures: Departures | None = None
        self._gaps = np.zeros(len(schema.columns), int)
        self._labels: dict[str, None] = {}

    def add(self, source: Table | Matrix, columns: Columns, X: Rows, has_unseen: bool) -> None:
        schema = self._schema
        self._has_unseen |= has_unseen
        self._of_file = list(about_file(source))
        if self._has_unseen:
            self._of_file.append(
                f"{source.path} has features above {schema.base + schema.width - 1:,}, which "
                "count as 0 in the training rows."
            )
        if isinstance(source, Table) and schema.kind == "table" and not schema.as_text:
            self._departures = (self._departures or Departures(schema)).add(X, columns)
            self._gaps += count_gaps(X, schema)
        if cells := columns.get(schema.label or ""):
            self._label_column, labels = cells.name, cells.distinct.to_pylist()
            # Labels of no class only count, and may be as many as the rows.
            for label, index in zip(labels, class_indices(labels, schema.classes), strict=True):
                if index >= 0 or len(self._labels) <= len(schema.classes):
                    self._labels[label] = None

    def __iter__(self) -> Iterator[str]:
        labels, classes = list(self._labels), self._schema.classes
        yield from self._of_file
        yield from about_gaps(self._gaps, self._schema)
        yield from self._departures.notes("Rows") if self._departures else ()
        yield from about_labels(labels, self._label_column, classes, len(labels) > len(classes))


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


def _bare_texts(path: Path, schema: Schema, encoding: str | None) -> Pieces[Table] | None:
    """Return the file as one text to a line, unless it shows a header or labels."""
    text = scan(path, encoding, math.inf)
    rows = [
        [class_key(cell.strip().strip('"')) for cell in re.split(f"[{SEPARATORS}]", line)]
        for line in islice(filter(None, map(str.strip, text.lines())), SAMPLE)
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
            lines = block[:-1].split("\n")
            if texts := {n: line for n, line in enumerate(lines, done + 1) if line.strip()}:
                column = pa.array(texts.values())
                yield Table(path, numbered([column]), np.array(list(texts)), named=False)
            done += len(lines)

    return Pieces(read, text.height)


def _labels(cells: Cells, classes: tuple[str, ...]) -> np.ndarray:
    """Return the labels, spelled as in training, with "" where one is missing."""
    labels = np.array(cells.distinct.to_pylist(), dtype=object)
    y = class_indices(labels.tolist(), classes)
    labels[y >= 0] = np.array(classes, dtype=object)[y[y >= 0]]
    labels[cells.missing & (y < 0)] = ""
    return labels[cells.places]
