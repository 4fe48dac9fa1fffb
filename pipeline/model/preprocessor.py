"""The preprocessor: the encoder and the scaler that turn raw rows into a learner's features."""

import json
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import accumulate, count
from typing import Any

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_DENSE_COLUMNS, Dataset, Part, Rows, Schema
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.model.features import TableEncoder, fit_table, fit_vocabulary
from smolab.pipeline.model.scalers import (
    RankScaler,
    Scaler,
    choose_scale,
    fit_scaler,
    restore_scaler,
)


@dataclass(frozen=True, eq=False)
class Preprocessor:
    schema: Schema
    scale: str = "none"
    """The scaler's name; never `auto`."""
    scaler: Scaler | None = None
    table: TableEncoder | None = None
    kept: np.ndarray | None = None
    """The words of a text data set, or the columns of a matrix, that become features."""
    scales_indicators: bool = False
    """Whether all of a table's features are scaled, and not only the numeric ones."""
    column_weights: np.ndarray | None = None
    """A last factor for each feature, if such were learned."""

    @property
    def is_identity(self) -> bool:
        """Whether the training rows pass unchanged, so that folds can share a kernel matrix."""
        schema = self.schema
        is_numeric = self.table is None or len(schema.places("number")) == len(schema.columns)
        is_whole = self.kept is None and self.column_weights is None
        return self.scale == "none" and is_whole and is_numeric and not schema.gaps

    @property
    def nbytes(self) -> int:
        """The size of its arrays. Ranks take up to 4 KB for each column."""
        parts = filter(None, (self, self.scaler, self.table))
        return sum(getattr(each, "nbytes", 0) for part in parts for each in vars(part).values())

    def transform(self, X: Rows) -> Rows:
        """Return the features as a 2-D float64 array or a CSR array. Strings pass through."""
        if (weights := self.column_weights) is None:
            return self._unweighted(X)
        features = self._unweighted(X)[:, : len(weights)]
        if sparse.issparse(features):
            return (features @ sparse.diags_array(weights)).tocsr().sorted_indices()
        return features * weights

    def _unweighted(self, X: Rows) -> Rows:
        width = self.schema.width
        if self.schema.kind == "matrix" and sparse.issparse(X) and X.shape[1] > width:
            # Extra columns were all 0 in training: ranks ignore those, and others leave them be.
            known, unseen = self._unweighted(X[:, :width]), X[:, width:]
            if isinstance(self.scaler, RankScaler):
                return known
            if sparse.issparse(known):
                return sparse.hstack([known, unseen], format="csr")
            return np.hstack([known, unseen.toarray()])
        features = self.scaler_input(X)
        if self.scaler:
            features = self.scaler.transform(features)
        if self.table is None or self.scales_indicators:
            return features
        return _stack(features, self.table.bounded_features(X, self.schema))

    def categories(self) -> list[np.ndarray]:
        """Return the feature indices of each column's indicators of categories or of gaps."""
        if self.column_weights is not None:
            raise NotApplicable("This sampler needs plain indicators: use column_weights=equal.")
        return self.table.indicator_groups(self.schema) if self.table else []

    def scaler_input(self, X: Rows) -> Rows:
        """Return the features that are to be scaled."""
        if self.table is None:
            return X if self.kept is None else X[:, self.kept]
        numbers = self.table.numbers(X, self.schema)
        if self.scales_indicators:
            return _stack(numbers, self.table.bounded_features(X, self.schema))
        return numbers

    def export(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """Return the JSON values and the numeric arrays that `restore` takes."""
        meta, arrays = self.scaler.export() if self.scaler else ({}, {})
        arrays |= {
            "schema": self._packed_schema,
            "kept": self.kept,
            "column_weights": self.column_weights,
            "scales_indicators": np.array(True) if self.scales_indicators else None,
        } | (vars(self.table) if self.table else {})
        present = {name: array for name, array in arrays.items() if array is not None}
        return {"scale": self.scale} | meta, present

    @classmethod
    def restore(cls, meta: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> "Preprocessor":
        schema = Schema.model_validate(unpacked(arrays["schema"]))
        table, kept = None, arrays.get("kept")
        if "medians" in arrays:
            names = [field.name for field in fields(TableEncoder) if field.name in arrays]
            table, kept = TableEncoder(**{name: arrays[name] for name in names}), None
        scaler, scales_indicators = restore_scaler(meta, arrays), arrays.get("scales_indicators")
        weights = arrays.get("column_weights")
        return cls(schema, meta["scale"], scaler, table, kept, bool(scales_indicators), weights)

    @cached_property
    def _packed_schema(self) -> np.ndarray:
        """All the models of a split save the same bytes."""
        return packed(self._pruned_schema().model_dump(mode="json", exclude_defaults=True))

    def _pruned_schema(self) -> Schema:
        """Return the schema with the unused words blanked, which keeps a saved model small."""
        if self.table and self.table.words is not None:
            kept, places = set(self.table.words.tolist()), count(len(self.schema.columns))
            vocabularies = {
                column: tuple(word if next(places) in kept else "" for word in words)
                for column, words in self.schema.vocabularies.items()
            }
            return self.schema.model_copy(update={"vocabularies": vocabularies})
        if self.kept is None or self.schema.kind != "text":
            return self.schema
        used = {self.schema.words[column] for column in self.kept}
        words = tuple(word if word in used else "" for word in self.schema.words)
        dictionary = self.schema.dictionary
        if dictionary is not None:
            # An unused longer word stays, since it changes how the text is segmented.
            dictionary = "\n".join(w for w in dictionary.split("\n") if len(w) > 1 or w in used)
        return self.schema.model_copy(update={"words": words, "dictionary": dictionary})


def fit_preprocessor(dataset: Dataset, rows: Part, scale: str) -> Preprocessor:
    """Fit a preprocessor on `rows` alone, a subset of the data set. `scale` may be `auto`."""
    X, schema, encoding = rows.X, dataset.schema, dataset.encoding
    if X.dtype == object:
        return Preprocessor(schema.model_copy(update={"as_text": True}))
    shape = {"width": X.shape[1], "sparse": sparse.issparse(X)}
    unscaled = Preprocessor(schema.model_copy(update=shape))
    if schema.kind == "table":
        table = fit_table(X, schema, encoding)
        unscaled = replace(unscaled, table=table, scales_indicators=encoding.scales_indicators)
    elif schema.kind == "text":
        y = rows.y if dataset.positive is None else rows.y == dataset.positive
        unscaled = replace(unscaled, kept=fit_vocabulary(X, y, dataset.chi2))
    if dataset.ignored:
        kept = np.arange(X.shape[1]) if unscaled.kept is None else unscaled.kept
        unscaled = replace(unscaled, kept=np.setdiff1d(kept, dataset.ignored))
    X = unscaled.scaler_input(X)
    all_rows = sum(len(part.y) for part in dataset.parts)
    scale = choose_scale(scale, encoding.dense_scale, X, all_rows)
    return replace(unscaled, scale=scale, scaler=fit_scaler(X, scale))


def _stack(numbers: np.ndarray, others: Iterable[Rows]) -> Rows:
    """Return the blocks side by side, as a sparse array if indicators and words are many."""
    blocks: list[Rows] = [numbers, *others]
    if len(blocks) == 1:
        return numbers
    if sum(block.shape[1] for block in blocks if sparse.issparse(block)) > MAX_DENSE_COLUMNS:
        return sparse.hstack(list(map(sparse.csr_array, blocks)), format="csr").sorted_indices()
    dense = np.zeros((len(numbers), sum(block.shape[1] for block in blocks)))
    starts = accumulate((block.shape[1] for block in blocks), initial=0)
    for block, start in zip(blocks, starts, strict=False):
        if sparse.issparse(block):  # A dense copy of it would cost as much again.
            rows = np.repeat(np.arange(len(dense)), np.diff(block.indptr))
            dense[rows, start + block.indices] = block.data
        else:
            dense[:, start : start + block.shape[1]] = block
    return dense


def packed(values: dict[str, Any]) -> np.ndarray:
    """Return the values as compressed JSON, in an array of bytes."""
    return np.frombuffer(zlib.compress(json.dumps(values).encode()), dtype=np.uint8)


def unpacked(array: np.ndarray) -> dict[str, Any]:
    return json.loads(zlib.decompress(array.tobytes()))
