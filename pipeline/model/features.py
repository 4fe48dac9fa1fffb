"""Encode a table's columns as numeric features, and select the words of a text."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Encoding, Rows, Schema

COMMON_ROWS = 10
"""A category with this many rows always gets its own indicator."""
MAX_WORDS = 2000
"""The largest vocabulary of one text column in a table."""
DAYS_PER_YEAR = 365.2425
CYCLE_RADIUS = 0.5
"""The amplitude of a date's sine and cosine features, so that opposite seasons are 1 apart."""


@dataclass(frozen=True, eq=False)
class TableEncoder:
    """Imputes and encodes a table's columns. A field is None where no column needs it.

    The fields' names are those of the arrays in a saved model. A category column has one slot for
    each category, one for unseen values and one for missing values.
    """

    medians: np.ndarray
    constant: np.ndarray | None = None
    """The columns that are constant or empty in training, or only prices. They get their median."""
    ordered: np.ndarray | None = None
    """The category columns whose codes count as numbers."""
    missing: np.ndarray | None = None
    """The numeric columns that get a missing-value indicator."""
    kept: np.ndarray | None = None
    """The slots that have their own indicator."""
    pooled: np.ndarray | None = None
    """For each category column, whether its other slots share an indicator."""
    cycles: np.ndarray | None = None
    """For each date column, whether it varies within the year, month, week and day."""
    words: np.ndarray | None = None
    """The raw columns of the words that become features."""
    idf: np.ndarray | None = None

    def numbers(self, X: Rows, schema: Schema) -> np.ndarray:
        """Return the imputed numbers, dates (as years since 2000) and ordered codes."""
        values, dates = self._values(X, schema), schema.places("date")
        is_missing = np.isnan(values)
        filled = np.where(is_missing, self.medians, values) if is_missing.any() else values
        if not (schema.categories or schema.vocabularies or dates):
            return filled
        blocks = [filled[:, schema.places("number")], filled[:, dates] / DAYS_PER_YEAR - 30]
        return np.hstack(blocks if self.ordered is None else [*blocks, filled[:, self.ordered]])

    def bounded_features(self, X: Rows, schema: Schema) -> Iterator[Rows]:
        """Yield the features that lie within [-1, 1]: indicators, cycles of dates, and TF-IDF."""
        values = self._values(X, schema)
        if self.kept is not None:
            yield self._one_hot(values, schema)
        if self.missing is not None:
            yield np.isnan(values[:, self.missing]).astype(float)
        if self.cycles is not None:
            angles = 2 * np.pi * _phases(values[:, schema.places("date")])[:, self.cycles]
            yield np.nan_to_num(np.hstack([np.sin(angles), np.cos(angles)])) * CYCLE_RADIUS
        if self.words is not None and self.idf is not None:
            from sklearn.preprocessing import normalize

            for block in word_blocks(schema):
                if (own := (self.words >= block.start) & (self.words < block.stop)).any():
                    yield normalize(X[:, self.words[own]] @ sparse.diags_array(self.idf[own]))

    def indicator_groups(self, schema: Schema) -> list[np.ndarray]:
        """Return the feature indices of each column's indicators, of which at most one is 1."""
        sizes = _slot_counts(schema)
        owners = np.repeat(list(schema.categories), sizes)[_or_empty(self.kept)]
        if self.pooled is not None:
            owners = np.append(owners, np.compress(self.pooled, list(schema.categories)))
        owners = np.append(owners, _or_empty(self.missing))
        start = len(self.numeric_columns(schema))
        return [start + np.flatnonzero(owners == column) for column in np.unique(owners)]

    def numeric_columns(self, schema: Schema) -> list[int]:
        """Return the raw column behind each column of `numbers`."""
        return [*schema.places("number"), *schema.places("date"), *_or_empty(self.ordered)]

    def _values(self, X: Rows, schema: Schema) -> np.ndarray:
        """Return the cells, with constant columns reset and unseen ordered levels as missing."""
        values = schema.values(X)
        if self.constant is not None or self.ordered is not None:
            values = values.astype(float)
        for column in _or_empty(self.ordered):
            values[values[:, column] == len(schema.categories[column]), column] = np.nan
        if self.constant is not None:
            values[:, self.constant] = self.medians[self.constant]
        return values

    def _one_hot(self, values: np.ndarray, schema: Schema) -> sparse.csr_array:
        assert self.kept is not None
        slots, sizes = _slots(values, schema), _slot_counts(schema)
        pooled = np.zeros(len(sizes), bool) if self.pooled is None else self.pooled
        feature = np.repeat(np.where(pooled, len(self.kept) + np.cumsum(pooled) - 1, -1), sizes)
        feature[self.kept] = np.arange(len(self.kept))
        columns = feature[slots]
        starts = np.concatenate([[0], np.cumsum((columns >= 0).sum(axis=1))]).astype(np.int32)
        arrays = np.ones(starts[-1]), columns[columns >= 0].astype(np.int32), starts
        shape = len(values), len(self.kept) + pooled.sum()
        return sparse.csr_array(arrays, shape=shape).sorted_indices()


def fit_table(X: Rows, schema: Schema, encoding: Encoding) -> TableEncoder:
    """Fit an encoder on these rows. It sees no labels, so it cannot leak them."""
    ordered = schema.ordered_places() if encoding.uses_order else []
    encoder = TableEncoder(np.empty(0), ordered=_indices_or_none(ordered))
    values = encoder._values(X, schema)
    encoder = replace(encoder, medians=_medians(values))
    if encoding.ignores_constants:
        is_constant = (values == values[0]).all(axis=0) | np.isnan(values).all(axis=0)
        is_constant[list(schema.vocabularies)] = False
        is_constant[[schema.columns.index(name) for name in schema.price_only]] = True
        encoder = replace(encoder, constant=_indices_or_none(np.flatnonzero(is_constant)))
        values = encoder._values(X, schema)
    if encoding.marks_missing:
        has_gaps = np.isnan(values).any(axis=0)
        missing = [column for column in encoder.numeric_columns(schema) if has_gaps[column]]
        encoder = replace(encoder, missing=_indices_or_none(missing))
    if schema.categories:
        sizes = _slot_counts(schema)
        counts = np.bincount(_slots(values, schema).ravel(), minlength=sizes.sum())
        counts[np.repeat(np.isin(list(schema.categories), ordered), sizes)] = 0
        min_rows = np.clip(encoding.rare_share * len(values), encoding.min_rows, COMMON_ROWS)
        is_kept = counts >= min_rows
        pooled = np.logical_or.reduceat((counts > 0) & ~is_kept, np.cumsum(sizes) - sizes)
        encoder = replace(encoder, kept=np.flatnonzero(is_kept), pooled=pooled)
    if dates := schema.places("date"):
        phases = _phases(values[:, dates])
        encoder = replace(encoder, cycles=np.fmax.reduce(phases) > np.fmin.reduce(phases))
    if schema.vocabularies:
        frequency = np.bincount(X.indices, minlength=X.shape[1])
        words = np.concatenate([_common_words(frequency, block) for block in word_blocks(schema)])
        idf = np.log((1 + len(values)) / (1 + frequency[words])) + 1
        encoder = replace(encoder, words=words, idf=idf)
    return encoder


def _indices_or_none(indices: list[int] | np.ndarray) -> np.ndarray | None:
    return np.array(indices) if len(indices) else None


def _or_empty(indices: np.ndarray | None) -> list[int]:
    return [] if indices is None else indices.tolist()


def _medians(X: np.ndarray) -> np.ndarray:
    """Return each column's median, or 0 where it is empty."""
    medians = np.median(X, axis=0)
    for column in np.flatnonzero(np.isnan(medians)):
        present = X[~np.isnan(X[:, column]), column]
        medians[column] = np.median(present) if len(present) else 0
    return medians


def _slot_counts(schema: Schema) -> np.ndarray:
    return np.array([len(names) + 2 for names in schema.categories.values()], dtype=int)


def _slots(values: np.ndarray, schema: Schema) -> np.ndarray:
    """Return the slot of each cell of the category columns, numbered across those columns."""
    sizes, codes = _slot_counts(schema), values[:, list(schema.categories)]
    return (np.where(np.isnan(codes), sizes - 1, codes) + np.cumsum(sizes) - sizes).astype(int)


def _phases(days: np.ndarray) -> np.ndarray:
    """Return the fraction of its year, month, week and day that has passed at each date."""
    whole = np.floor(np.nan_to_num(days)).astype("M8[D]")
    months = whole.astype("M8[M]")
    month_lengths = ((months + 1).astype("M8[D]") - months).astype(float)
    in_month = (whole - months).astype(float) / month_lengths
    in_year = (months.astype(int) % 12 + in_month) / 12
    phases = np.stack([in_year, in_month, whole.astype(int) % 7 / 7, (days % 1).round(6)], axis=-1)
    return np.where(np.isnan(days)[..., None], np.nan, phases)


def word_blocks(schema: Schema) -> Iterator[range]:
    """Yield the raw columns that hold the word counts of each text column."""
    start = len(schema.columns)
    for words in schema.vocabularies.values():
        yield range(start, start + len(words))
        start += len(words)


def _common_words(frequency: np.ndarray, block: range) -> np.ndarray:
    """Return the `MAX_WORDS` words that are in the most rows, if they are in at least two."""
    words = block.start + np.argsort(-frequency[block], kind="stable")[:MAX_WORDS]
    return np.sort(words[frequency[words] > 1])


def fit_vocabulary(counts: sparse.csr_array, y: np.ndarray, share: float | None) -> np.ndarray:
    """Return the columns of the words that occur, or the `share` with the highest chi-square."""
    present = np.unique(counts.indices)
    if share is None or not len(present):
        return present
    from sklearn.feature_selection import chi2

    statistic, _ = chi2(counts[:, present], y)
    best = np.argsort(-statistic, kind="stable")[: math.ceil(round(share * len(present), 6))]
    return present[np.sort(best)]
