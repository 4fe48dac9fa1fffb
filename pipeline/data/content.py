"""Read a data set's files into arrays, with the digest of what they hold."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from smolab.pipeline.core.dataset import NO_STRINGS, Content, Part, Schema
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.data.formats.detect import read_file
from smolab.pipeline.data.formats.header import Expected, expected_header
from smolab.pipeline.data.formats.streams import read_lines
from smolab.pipeline.data.sources import stem
from smolab.pipeline.data.spec import Files
from smolab.pipeline.schema.classes import encode_labels, training_classes
from smolab.pipeline.schema.columns import table_schema
from smolab.pipeline.schema.conform import Labels, conform, finish
from smolab.pipeline.schema.frames import from_frame, labelled
from smolab.pipeline.schema.labels import class_key, quoted
from smolab.pipeline.schema.remarks import remarks
from smolab.pipeline.schema.table import Matrix, Table
from smolab.pipeline.schema.words import count_words, usable_dictionary


def read_content(files: Files, as_text: bool) -> Content:
    names = () if files.label is None or files.label.isdecimal() else (files.label,)
    train = read_file(Path(str(files.train)), Expected(names), files)
    return _assemble(train, files, as_text)


def read_built_in(name: str) -> Content:
    from sklearn import datasets

    if name not in ("breast_cancer", "digits", "wine"):
        raise UserError(f"scikit-learn has breast_cancer, digits and wine, but not {quoted(name)}.")
    bunch = getattr(datasets, f"load_{name}")(as_frame=True)
    frame = bunch.data.assign(label=bunch.target_names[bunch.target])
    return _assemble(from_frame(frame, name), Files(), as_text=False)


def read_memory(X: Any, y: Any, files: Files, as_text: bool, groups: Any, time: Any) -> Content:
    source, labels = labelled(X, y)
    for key, values in {"group": groups, "time": time}.items():
        if values is not None:
            columns = labelled(X, values)[1].columns
            if not isinstance(values, str | int):
                columns = {f"({key})": next(iter(columns.values()))}
            assert isinstance(source, Table)
            source = replace(source, columns=source.columns | columns)
            files = files.model_copy(update={key: next(iter(columns))})
    label = next(iter(labels.columns))
    if isinstance(source, Table):
        source = replace(source, columns=source.columns | labels.columns)
        files = files.model_copy(update={"label": label})
    else:
        source = replace(source, labels=labels)
    content = _assemble(source, files, as_text)
    values = labels.columns[label]
    is_text = isinstance(values[0].as_py(), str)
    return replace(content, schema=_with(content.schema, text_labels=is_text))


def _assemble(train: Table | Matrix, files: Files, as_text: bool) -> Content:
    """The training rows as read, joined by the test rows that `files` names."""
    schema, notes = Schema(), []
    if isinstance(train, Table):
        roles = {name: key for key in ("group", "time") if (name := getattr(files, key))}
        drop = [*files.drop, *roles]
        schema, reason = table_schema(train, files.label, drop, files.format == "text")
        types = dict.fromkeys(schema.header, "dropped") | {schema.label: "label"} | roles
        for index, name in enumerate(schema.columns):
            types[name] = "category" if index in schema.categories else "number"
            if schema.kind == "text":
                types[name] = "text"
        schema = _with(schema, types=types)
        notes.append(f"The label is column {quoted(str(schema.label))} ({reason}).")
    elif files.label or files.drop:
        notes.append("Warning: dataset.label and dataset.drop apply to tables only.")
    sources = [train]
    if files.test:
        sources.append(read_file(Path(files.test), expected_header(schema), files))
    if isinstance(train, Matrix):
        schema = _matrix_schema([s for s in sources if isinstance(s, Matrix)], files.features)

    parts: list[Part] = []
    for source in sources:
        X, found = conform(source, schema)
        labels = found or _refuse_unlabelled(source, schema)
        schema = _with(schema, classes=schema.classes or training_classes(*labels))
        parts.append(Part(X, encode_labels(*labels, schema.classes)))
    ends = np.cumsum([len(part.y) for part in parts])[:-1]
    for key, field in (("group", "groups"), ("time", "times")):
        if name := getattr(files, key):
            cells = pd.concat([s.text(name).to_pandas() for s in sources])
            values = pd.factorize(cells)[0]
            if key == "time":
                values = pd.to_numeric(cells, errors="coerce").to_numpy(float)
                if np.isnan(values).any():
                    values = pd.to_datetime(cells).to_numpy("M8[s]").astype(float) / 86400
            pieces = zip(parts, np.split(values, ends), strict=True)
            parts = [replace(part, **{field: piece}) for part, piece in pieces]
    notes += remarks(sources, parts, schema)
    parts = _split(parts, files)
    if files.dictionary and schema.kind == "text":
        schema = _with(
            schema, dictionary=usable_dictionary(read_lines(Path(files.dictionary), files.encoding))
        )
    gaps = schema.kind == "table" and any(np.isnan(part.X).any() for part in parts)
    schema = _with(schema, gaps=gaps, as_text=as_text, letters=files.letters)
    return Content(*_finished(parts, schema), tuple(notes), _digest(parts, schema))


def _with(schema: Schema, **changes: object) -> Schema:
    return schema.model_copy(update=changes)


def _refuse_unlabelled(source: Table | Matrix, schema: Schema) -> Labels:
    if isinstance(source, Table):
        raise UserError(f"{source.path} lacks the label column {quoted(schema.label or 'label')}.")
    raise UserError(
        f"{source.path} has no labels. Start each line with one, or put them in "
        f"{stem(Path(source.path))}.labels (in an .npz file, in the array y)."
    )


def _matrix_schema(matrices: Sequence[Matrix], features: int | None) -> Schema:
    """Files of index:value get one width and one first index between them."""
    train = matrices[0]
    if not train.indexed:
        width, base = train.X.shape[1], 1
    else:
        used = [matrix.X.indices for matrix in matrices if matrix.indexed]
        base = min(int(indices.min(initial=1)) for indices in used)
        width = max(int(indices.max(initial=0)) for indices in used) + 1 - base
        if not train.X.nnz:
            raise UserError(f"{train.path}, line 1: no row has a feature.")
    if features and (width > features or (width < features and not train.indexed)):
        raise UserError(f"{train.path}: expected {features:,} features, found {width:,}.")
    return Schema(width=features or width, base=base, sparse=sparse.issparse(train.X))


def _split(parts: list[Part], files: Files) -> list[Part]:
    """The fixed split of a data set that has one file."""
    numbers = np.arange(1, len(parts[0].y) + 1)
    if files.test_every and not files.test:
        tested = numbers % files.test_every == 0
    elif files.train_rows and not files.test:
        tested = numbers > files.train_rows
    else:
        return parts
    if not tested.any():
        raise UserError(f"{files.train} has {len(numbers):,} rows, which leaves none to test on.")
    return [parts[0].take(np.flatnonzero(rows)) for rows in (~tested, tested)]


def _finished(parts: list[Part], schema: Schema) -> tuple[tuple[Part, ...], Schema]:
    if schema.as_text and schema.kind != "text" and schema.letters is None:
        raise NotApplicable(NO_STRINGS)
    done: list[Part] = []
    if schema.as_text:
        schema = _with(schema, dictionary=None)
    elif schema.kind == "text":
        counts, words = count_words(parts[0].X, schema.dictionary)
        if not words:
            raise UserError("The training texts hold no words. Check the label column.")
        schema = _with(schema, words=words, width=len(words), sparse=True)
        done = [replace(parts[0], X=counts)]
    done += [replace(part, X=finish(part.X, schema)) for part in parts[len(done) :]]
    return tuple(done), schema


def _digest(parts: Sequence[Part], schema: Schema) -> str:
    """Of the values alone: not of the names of files or columns, nor of how a label is spelled."""
    shapes = [part.X.shape for part in parts]
    classes = [class_key(name) for name in schema.classes]
    digest = hashlib.sha256(
        json.dumps([shapes, classes, schema.categories, schema.dictionary]).encode()
    )
    for part in parts:
        X = part.X
        if X.dtype == object:
            digest.update("\n".join(X).encode())
        elif sparse.issparse(X):
            _feed(digest, X.indptr, "<i8")
            _feed(digest, X.indices, "<i4")
            _feed(digest, X.data, "<f8")
        else:
            _feed(digest, X.ravel(), "<f8")
        _feed(digest, part.y, "<i8")
        for name in ("groups", "times", "weights"):
            if (values := getattr(part, name)) is not None:
                digest.update(name.encode())
                _feed(digest, values.astype(float), "<f8")
    return digest.hexdigest()[:32]


def _feed(digest: "hashlib._Hash", values: np.ndarray, dtype: str) -> None:
    for start in range(0, len(values), 2**20):
        piece = values[start : start + 2**20] + 0  # -0.0 becomes 0.0
        piece[piece != piece] = 0 if dtype != "<f8" else np.nan  # NaN has many bit patterns
        digest.update(piece.astype(dtype, copy=False).data)
