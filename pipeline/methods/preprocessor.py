"""Everything that is fitted between a raw row and the kernel."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Dataset, Part, Rows, Schema
from smolab.pipeline.methods.features import (
    encode_table,
    fit_categories,
    fit_medians,
    fit_vocabulary,
)
from smolab.pipeline.methods.scaling import apply_scale, choose_scale, fit_scale


@dataclass(frozen=True, eq=False)
class Preprocessor:
    schema: Schema
    scale: str = "none"
    """The scaler in force; never `auto`."""
    medians: np.ndarray | None = None
    kept: np.ndarray | None = None
    """The words, or the categories, that become features."""
    offset: np.ndarray | None = None
    spread: np.ndarray | None = None

    @property
    def is_identity(self) -> bool:
        """Whether the data set's rows pass unchanged, so that folds can share a kernel."""
        return self.scale == "none" and self.kept is None and not self.schema.gaps

    def transform(self, X: Rows) -> Rows:
        """Raw rows as a 2-D float64 array or a CSR array. Strings pass through."""
        width = self.schema.width
        if self.schema.kind == "matrix" and sparse.issparse(X) and X.shape[1] > width:
            # What training never saw is 0 there, and no scaler changes such a column.
            known, unseen = self.transform(X[:, :width]), X[:, width:]
            if sparse.issparse(known):
                return sparse.hstack([known, unseen], format="csr")
            return np.hstack([known, unseen.toarray()])
        if self.medians is not None:
            X = encode_table(X, self.schema, self.medians, self.kept)
        elif self.kept is not None:
            X = X[:, self.kept]
        return apply_scale(X, self.offset, self.spread)

    def export(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """Values for JSON, and numeric arrays, that `restore` takes."""
        schema = zlib.compress(
            self._needed_schema().model_dump_json(exclude_defaults=True).encode()
        )
        arrays = {
            "layout": np.frombuffer(schema, dtype=np.uint8),
            "medians": self.medians,
            "kept": self.kept,
            "offset": self.offset,
        }
        meta: dict[str, Any] = {"scale": self.scale}
        if self.spread is not None:
            # Most columns of wide sparse data are never used.
            divided = np.flatnonzero(self.spread)
            arrays |= {"divided": divided.astype(np.int32), "spread": self.spread[divided]}
            meta["features"] = len(self.spread)
        return meta, {name: array for name, array in arrays.items() if array is not None}

    @classmethod
    def restore(cls, meta: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> "Preprocessor":
        schema = Schema.model_validate_json(zlib.decompress(arrays["layout"].tobytes()))
        spread = None
        if "spread" in arrays:
            spread = np.zeros(meta["features"])
            spread[arrays["divided"]] = arrays["spread"]
        medians, kept, offset = (arrays.get(name) for name in ("medians", "kept", "offset"))
        return cls(schema, meta["scale"], medians, kept, offset, spread)

    def _needed_schema(self) -> Schema:
        """The schema without the words that cannot change a feature."""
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
        kept = fit_categories(X, schema) if schema.categories else None
        unscaled = replace(unscaled, medians=fit_medians(X), kept=kept)
    elif schema.kind == "text":
        y = rows.y if dataset.positive is None else rows.y == dataset.positive
        unscaled = replace(unscaled, kept=fit_vocabulary(X, y, dataset.chi2))
    X = unscaled.transform(X)
    all_rows = sum(len(part.y) for part in (dataset.train, dataset.test) if part)
    scale = choose_scale(scale, X, all_rows)
    offset, spread = fit_scale(scale, X)
    return replace(unscaled, scale=scale, offset=offset, spread=spread)
