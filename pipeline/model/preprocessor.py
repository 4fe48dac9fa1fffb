"""Everything that is fitted between a raw row and the kernel."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Dataset, Part, Rows, Schema
from smolab.pipeline.model.features import (
    TableEncoder,
    apply_scale,
    choose_scale,
    fit_scale,
    fit_table,
    fit_vocabulary,
    joined,
)


@dataclass(frozen=True, eq=False)
class Preprocessor:
    schema: Schema
    scale: str = "none"
    """The scaler in force; never `auto`."""
    table: TableEncoder | None = None
    kept: np.ndarray | None = None
    """The words of a lone text, or the columns of a matrix, that become features."""
    offset: np.ndarray | None = None
    spread: np.ndarray | None = None

    @property
    def is_identity(self) -> bool:
        """Whether the data set's rows pass unchanged, so that folds can share a kernel."""
        changes_rows = self.kept is not None or self.schema.gaps or not self._has_only_numbers
        return self.scale == "none" and not changes_rows

    @property
    def _has_only_numbers(self) -> bool:
        return self.table is None or len(self.schema.places("number")) == len(self.schema.columns)

    def transform(self, X: Rows) -> Rows:
        """Return raw rows as a 2-D float64 array or a CSR array. Strings pass through."""
        width = self.schema.width
        if self.schema.kind == "matrix" and sparse.issparse(X) and X.shape[1] > width:
            # What training never saw is 0 there, and no scaler changes such a column.
            known, unseen = self.transform(X[:, :width]), X[:, width:]
            if sparse.issparse(known):
                return sparse.hstack([known, unseen], format="csr")
            return np.hstack([known, unseen.toarray()])
        if self.table is None or self.schema.scales_indicators:
            return apply_scale(self.to_scale(X), self.offset, self.spread)
        numbers = apply_scale(self.to_scale(X), self.offset, self.spread)
        return joined(numbers, list(self.table.others(X, self.schema)))

    def categories(self) -> list[np.ndarray]:
        """Return for each column of categories where its indicators stand among the features."""
        return self.table.indicators_of(self.schema) if self.table else []

    def to_scale(self, X: Rows) -> Rows:
        """Return the features that the scaler sees: of a table, only its numbers and dates."""
        if self.table is None:
            return X if self.kept is None else X[:, self.kept]
        numbers = self.table.numbers(X, self.schema)
        if self.schema.scales_indicators:
            return joined(numbers, list(self.table.others(X, self.schema)))
        return numbers

    def export(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """Return values for JSON, and numeric arrays, that `restore` takes."""
        arrays = {
            "schema": packed(self._needed_schema().model_dump(mode="json", exclude_defaults=True)),
            "kept": self.kept,
            "offset": self.offset,
        } | (vars(self.table) if self.table else {})
        meta: dict[str, Any] = {"scale": self.scale}
        if self.spread is not None:
            # Most columns of wide sparse data are never used.
            divided = np.flatnonzero(self.spread)
            arrays |= {"divided": divided.astype(np.int32), "spread": self.spread[divided]}
            meta["features"] = len(self.spread)
        return meta, {name: array for name, array in arrays.items() if array is not None}

    @classmethod
    def restore(cls, meta: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> "Preprocessor":
        schema = Schema.model_validate(unpacked(arrays["schema"]))
        spread = None
        if "spread" in arrays:
            spread = np.zeros(meta["features"])
            spread[arrays["divided"]] = arrays["spread"]
        table, kept = None, arrays.get("kept")
        if "medians" in arrays:
            names = [field.name for field in fields(TableEncoder) if field.name in arrays]
            table, kept = TableEncoder(**{name: arrays[name] for name in names}), None
        return cls(schema, meta["scale"], table, kept, arrays.get("offset"), spread)

    def _needed_schema(self) -> Schema:
        """Return the schema without the words that cannot change a feature."""
        if self.table and self.table.words is not None:
            weighed, places = set(self.table.words.tolist()), count(len(self.schema.columns))
            vocabularies = {
                column: tuple(word if next(places) in weighed else "" for word in words)
                for column, words in self.schema.vocabularies.items()
            }
            return self.schema.model_copy(update={"vocabularies": vocabularies})
        if self.kept is None or self.schema.kind != "text":
            return self.schema
        used = {self.schema.words[column] for column in self.kept}
        words = tuple(word if word in used else "" for word in self.schema.words)
        dictionary = self.schema.dictionary
        if dictionary is not None:
            # A longer word stays although it is not counted: it hides the words that it overlaps.
            dictionary = "\n".join(w for w in dictionary.split("\n") if len(w) > 1 or w in used)
        return self.schema.model_copy(update={"words": words, "dictionary": dictionary})


def fit_preprocessor(dataset: Dataset, rows: Part, scale: str) -> Preprocessor:
    """Fit on `rows` alone, which are some of the data set's. `scale` is the config's value."""
    X, schema = rows.X, dataset.schema
    if X.dtype == object:
        return Preprocessor(schema.model_copy(update={"as_text": True}))
    shape = {"width": X.shape[1], "sparse": sparse.issparse(X)}
    unscaled = Preprocessor(schema.model_copy(update=shape))
    if schema.kind == "table":
        unscaled = replace(unscaled, table=fit_table(X, schema))
    elif schema.kind == "text":
        y = rows.y if dataset.positive is None else rows.y == dataset.positive
        unscaled = replace(unscaled, kept=fit_vocabulary(X, y, dataset.chi2))
    if dataset.ignored:
        kept = np.arange(X.shape[1]) if unscaled.kept is None else unscaled.kept
        unscaled = replace(unscaled, kept=np.setdiff1d(kept, dataset.ignored))
    X = unscaled.to_scale(X)
    all_rows = sum(len(part.y) for part in dataset.parts)
    scale = choose_scale(scale, X, all_rows)
    offset, spread = fit_scale(scale, X)
    return replace(unscaled, scale=scale, offset=offset, spread=spread)


def packed(values: dict[str, Any]) -> np.ndarray:
    return np.frombuffer(zlib.compress(json.dumps(values).encode()), dtype=np.uint8)


def unpacked(array: np.ndarray) -> dict[str, Any]:
    return json.loads(zlib.decompress(array.tobytes()))
