"""Shapley values of any model's score, from sampled permutations (Strumbelj and Kononenko 2014).

A path leads from a background row to the explained row, one column at a time, and credits each
column with the change of score at its step. So every path adds up, however few there are.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import RandomStream, Rows, Schema
from smolab.pipeline.model.features import word_blocks
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.summary import Distribution

STEPS = 1280
"""About so many rows are scored to explain one."""
BACKGROUND_ROWS = 8, 100
WORDS_IN_A_TEXT = 30
"""A guess, by which the steps are shared out."""
BATCH_CELLS = 2**22


def compared_width(schema: Schema) -> int:
    """Return the width of a background. Words and sparse features are compared with 0."""
    if schema.as_text or (schema.sparse and schema.kind != "table"):
        return 0
    return len(schema.columns) or schema.width


def drawn_background(columns: Mapping[int, Distribution], schema: Schema, steps: int) -> np.ndarray:
    """Return a Latin hypercube: each column at evenly spaced quantiles, in an order of its own."""
    width = len(columns) + WORDS_IN_A_TEXT * len(schema.vocabularies)
    size = np.clip(steps // (2 * width), *BACKGROUND_ROWS) if columns else 1
    background = np.zeros((size, compared_width(schema)))
    for place, column in columns.items():
        background[:, place] = column.at((np.arange(size) + 0.5) / size)
    return RandomStream.SHUFFLE.generator(1, 1).permuted(background, axis=0)


class Term(NamedTuple):
    """A column of a row, or one word of a text column, and what it adds to each score."""

    place: int
    word: str | None
    effects: np.ndarray


@dataclass(frozen=True, eq=False)
class Explainer:
    """Explains raw rows. A row's values do not depend on which others are explained."""

    model: Model
    background: np.ndarray
    """The first columns of raw rows. Words, and the features of sparse rows, are absent from it."""
    steps: int = STEPS

    @property
    def schema(self) -> Schema:
        return self.model.preprocessor.schema

    @cached_property
    def base_scores(self) -> np.ndarray:
        """The scores of the background rows, in shape (rows, scores)."""
        if (schema := self.schema).as_text:
            return self._scores(np.array([""], object))
        places = np.arange(self.background.shape[1])
        return self._scores(_placed(self.background, places, schema.width, schema.sparse))

    def terms(self, row: Rows) -> list[Term]:
        """Return the terms of one raw row. They add up to its score less the mean base score."""
        preprocessor, schema = self.model.preprocessor, self.schema
        if schema.as_text:
            return self._of_string(row[0], bool(schema.letters))
        places = np.arange(self.background.shape[1])
        if is_sparse := sparse.issparse(row):
            present = row.indices
            words = preprocessor.table.words if preprocessor.table else preprocessor.kept
            if words is not None and schema.kind != "matrix":  # The model ignores the others.
                present = np.intersect1d(present, words)
            places = np.union1d(places, present)
        values = row[:, places].toarray()[0] if is_sparse else row[0]
        names = _names(schema, places)
        # The words of a column take their steps together, so their sum is that column's value.
        owners = np.array([p for p, _ in names]) if schema.vocabularies else np.arange(len(names))
        effects = self._walk(values, owners, lambda X: _placed(X, places, row.shape[1], is_sparse))
        return [Term(*name, each) for name, each in zip(names, effects, strict=True)]

    def _of_string(self, text: str, has_letters: bool) -> list[Term]:
        """Take out words or, from a sequence or a text without spaces, single letters."""
        pieces = re.findall(r"\S+ ?" if " " in text and not has_letters else ".", text)

        def strings(X: np.ndarray) -> np.ndarray:
            return np.array(["".join(compress(pieces, x)).strip() for x in X], object)

        effects = self._walk(np.ones(len(pieces)), np.arange(len(pieces)), strings)
        words = [f"{p} at {n}" if has_letters else p.strip() for n, p in enumerate(pieces, 1)]
        return [Term(0, *each) for each in zip(words, effects, strict=True)]

    def _walk(
        self, row: np.ndarray, owners: np.ndarray, raw: Callable[[np.ndarray], Rows]
    ) -> np.ndarray:
        """Return each entry's mean gain over the paths. Each path is also walked in reverse."""
        size, width = len(self.background), len(row)
        if not width:
            return np.empty(0)
        origins = np.tile(np.arange(size), np.clip(self.steps // (2 * size * width), 1, 64))
        keys = RandomStream.SHUFFLE.generator().random((len(origins), width))
        order = np.lexsort((keys, keys[:, owners]))
        order, origins = np.vstack([order, order[:, ::-1]]), np.tile(origins, 2)
        starts = np.pad(self.background, [(0, 0), (0, width - self.background.shape[1])])[origins]
        differs = (starts != row) & ~(np.isnan(starts) & np.isnan(row))
        paths, turns = np.nonzero(np.take_along_axis(differs, order, axis=1))
        ranks, after = order.argsort(), np.empty((len(paths), self.base_scores.shape[1]))
        for first in range(0, len(paths), height := BATCH_CELLS // width + 1):
            own = slice(first, first + height)
            is_reached = ranks[paths[own]] <= turns[own, None]
            after[own] = self._scores(raw(np.where(is_reached, row, starts[paths[own]])))
        is_first = np.diff(paths, prepend=-1)[:, None] > 0
        before = np.where(is_first, self.base_scores[origins[paths]], np.roll(after, 1, axis=0))
        effects = np.zeros((width, after.shape[1]))
        np.add.at(effects, order[paths, turns], after - before)
        return effects / len(order)

    def _scores(self, rows: Rows) -> np.ndarray:
        return self.model.scores(rows).reshape(rows.shape[0], -1)


def _placed(values: np.ndarray, places: np.ndarray, width: int, is_sparse: bool) -> Rows:
    """Return raw rows with these values at these places."""
    if not is_sparse:
        return values
    X = sparse.csr_array(values)
    arrays = X.data, places[X.indices].astype(X.indptr.dtype), X.indptr
    return sparse.csr_array(arrays, shape=(len(values), width))


def _names(schema: Schema, places: np.ndarray) -> list[tuple[int, str | None]]:
    """Return the column that each place of a raw row belongs to, and its word if it counts one."""
    if schema.kind == "text":
        return [(0, schema.words[place]) for place in places]
    names: dict[int, tuple[int, str | None]] = {place: (place, None) for place in places.tolist()}
    for (column, words), block in zip(
        schema.vocabularies.items(), word_blocks(schema), strict=True
    ):
        names |= {place: (column, words[place - block.start]) for place in names if place in block}
    return list(names.values())
