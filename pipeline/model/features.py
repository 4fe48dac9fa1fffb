"""Scalers: each column has an offset subtracted, and is divided by its spread."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES, Rows, Schema
from smolab.pipeline.core.errors import NotApplicable

WIDE = 300
"""With more columns than this, data that is mostly zero is better left sparse."""


def choose_scale(scale: str, X: Rows, all_rows: int) -> str:
    """Return the scaler that `scale` means for X, which is among `all_rows` rows to transform."""
    rows, width = X.shape
    too_large = sparse.issparse(X) and all_rows * width > MAX_VALUES
    if scale == "auto":
        mostly_zero = width > WIDE and 2 * _nonzeros(X) < rows * width
        return "maxabs" if mostly_zero or too_large else "standard"
    if too_large and scale in ("standard", "minmax"):
        raise NotApplicable(
            f"scale={scale} would fill in the zeros of {all_rows:,} x {width:,} sparse values, "
            f"and the limit is {MAX_VALUES:,}. Use scale=maxabs, which keeps them sparse."
        )
    return scale


def _nonzeros(X: Rows) -> int:
    return int(np.count_nonzero(X.data if sparse.issparse(X) else X))


def fit_scale(scale: str, X: Rows) -> tuple[np.ndarray | None, np.ndarray | None]:
    """Return each column's offset and spread. A column whose spread is 0 is not divided."""
    if scale == "none":
        return None, None
    if scale == "maxabs" and sparse.issparse(X):
        peak = np.zeros(X.shape[1])
        np.maximum.at(peak, X.indices, np.abs(X.data))
        return None, peak
    X = X.toarray() if sparse.issparse(X) else X
    low, high = X.min(axis=0), X.max(axis=0)
    if scale == "maxabs":
        return None, np.maximum(-low, high)
    if scale == "minmax":
        return low, high - low
    # Rounding leaves a constant column with a tiny deviation, which must not be magnified.
    return X.mean(axis=0), np.where(high > low, X.std(axis=0), 0.0)


def apply_scale(X: Rows, offset: np.ndarray | None, spread: np.ndarray | None) -> Rows:
    """Return X scaled, leaving X as it is. Sparse rows stay sparse unless there is an offset."""
    if spread is None:
        return X
    if sparse.issparse(X) and offset is None:
        values = spread[X.indices]
        values[values == 0] = 1
        np.divide(X.data, values, out=values)
        return sparse.csr_array((values, X.indices, X.indptr), shape=X.shape)
    scaled = X.toarray() if sparse.issparse(X) else np.array(X, dtype=float, order="C")
    if offset is not None:
        scaled -= offset
    scaled /= np.where(spread == 0, 1, spread)
    return scaled


RARE_ROWS, RARE_SHARE = 10, 0.02
"""A category is rare if it has fewer rows than both of these."""
MOST_WORDS = 2000
YEAR = 365.2425
CYCLE_SIZE = 0.5
"""The radius of a calendar's circles, whose opposite sides are then 1 apart."""


@dataclass(frozen=True, eq=False)
class TableEncoder:
    """What is fitted on a table. Each array is None where no column needs it."""

    medians: np.ndarray
    kept: np.ndarray | None = None
    """The slots of the categories that have an indicator."""
    pooled: np.ndarray | None = None
    """For each column of categories, whether the others share one."""
    cycles: np.ndarray | None = None
    """For each column of dates, whether they vary within the year, month, week and day."""
    words: np.ndarray | None = None
    """The raw columns of the words that get a weight."""
    idf: np.ndarray | None = None

    def numbers(self, X: Rows, schema: Schema) -> np.ndarray:
        """Return the numbers, then the dates as years since 2000, with their gaps filled."""
        values, dates = schema.values(X), schema.places("date")
        missing = np.isnan(values)
        filled = np.where(missing, self.medians, values) if missing.any() else values
        if not (schema.categories or schema.vocabularies or dates):
            return filled
        return np.hstack([filled[:, schema.places("number")], filled[:, dates] / YEAR - 30])

    def others(self, X: Rows, schema: Schema) -> Iterator[Rows]:
        """Yield the features that lie within [-1, 1], and are not scaled."""
        if self.kept is not None:
            yield self._indicators(schema.values(X), schema)
        if self.cycles is not None:
            angles = 2 * np.pi * _phases(schema.values(X)[:, schema.places("date")])[:, self.cycles]
            yield np.nan_to_num(np.hstack([np.sin(angles), np.cos(angles)])) * CYCLE_SIZE
        if self.words is not None and self.idf is not None:
            from sklearn.preprocessing import normalize

            for block in word_blocks(schema):
                if (own := (self.words >= block.start) & (self.words < block.stop)).any():
                    yield normalize(X[:, self.words[own]] @ sparse.diags_array(self.idf[own]))

    def indicators_of(self, schema: Schema) -> list[np.ndarray]:
        """Return for each column of categories where its indicators stand among the features."""
        if self.kept is None:
            return []
        sizes = _sizes(schema)
        owners = np.repeat(np.arange(len(sizes)), sizes)[self.kept]
        if self.pooled is not None:
            owners = np.append(owners, np.flatnonzero(self.pooled))
        start = len(schema.places("number")) + len(schema.places("date"))
        return [start + np.flatnonzero(owners == column) for column in range(len(sizes))]

    def _indicators(self, values: np.ndarray, schema: Schema) -> sparse.csr_array:
        assert self.kept is not None
        slots, sizes = _slots(values, schema)
        pooled = np.zeros(len(sizes), bool) if self.pooled is None else self.pooled
        feature = np.repeat(np.where(pooled, len(self.kept) + np.cumsum(pooled) - 1, -1), sizes)
        feature[self.kept] = np.arange(len(self.kept))
        columns = feature[slots]
        starts = np.concatenate([[0], np.cumsum((columns >= 0).sum(axis=1))]).astype(np.int32)
        arrays = np.ones(starts[-1]), columns[columns >= 0].astype(np.int32), starts
        shape = len(values), len(self.kept) + pooled.sum()
        return sparse.csr_array(arrays, shape=shape).sorted_indices()


def fit_table(X: Rows, schema: Schema) -> TableEncoder:
    values = schema.values(X)
    kept = pooled = cycles = words = idf = None
    if schema.categories:
        slots, sizes = _slots(values, schema)
        counts = np.bincount(slots.ravel(), minlength=sizes.sum())
        fewest = 1 if schema.scales_indicators else min(RARE_ROWS, RARE_SHARE * len(values))
        is_kept = counts >= max(1, fewest)
        kept = np.flatnonzero(is_kept)
        pooled = np.logical_or.reduceat((counts > 0) & ~is_kept, np.cumsum(sizes) - sizes)
    if dates := schema.places("date"):
        phases = _phases(values[:, dates])
        cycles = np.fmax.reduce(phases) > np.fmin.reduce(phases)
    if schema.vocabularies:
        rows = np.bincount(X.indices, minlength=X.shape[1])
        words = np.concatenate([_commonest(rows, block) for block in word_blocks(schema)])
        idf = np.log((1 + len(values)) / (1 + rows[words])) + 1
    return TableEncoder(_medians(values), kept, pooled, cycles, words, idf)


def joined(numbers: np.ndarray, others: list[Rows]) -> Rows:
    """Return the features side by side: sparse if indicators and words are many."""
    if not others:
        return numbers
    if sum(block.shape[1] for block in others if sparse.issparse(block)) > WIDE:
        blocks = [sparse.csr_array(block) for block in (numbers, *others)]
        return sparse.hstack(blocks, format="csr").sorted_indices()
    return np.hstack([numbers, *(b.toarray() if sparse.issparse(b) else b for b in others)])


def _medians(X: np.ndarray) -> np.ndarray:
    """Return each column's median, or 0 where it has no value."""
    medians = np.median(X, axis=0)
    for column in np.flatnonzero(np.isnan(medians)):
        present = X[~np.isnan(X[:, column]), column]
        medians[column] = np.median(present) if len(present) else 0
    return medians


def _sizes(schema: Schema) -> np.ndarray:
    return np.array([len(names) + 2 for names in schema.categories.values()])


def _slots(values: np.ndarray, schema: Schema) -> tuple[np.ndarray, np.ndarray]:
    """Return each cell's slot, and how many each column has: its categories, new, and missing."""
    sizes, codes = _sizes(schema), values[:, list(schema.categories)]
    slots = np.where(np.isnan(codes), sizes - 1, codes) + np.cumsum(sizes) - sizes
    return slots.astype(int), sizes


def _phases(days: np.ndarray) -> np.ndarray:
    """Return how much of its year, month, week and day has passed at each date, from 0 to 1."""
    whole = np.floor(np.nan_to_num(days)).astype("M8[D]")
    months = whole.astype("M8[M]")
    in_month = (whole - months).astype(float) / ((months + 1).astype("M8[D]") - months).astype(
        float
    )
    in_year = (months.astype(int) % 12 + in_month) / 12
    phases = np.stack([in_year, in_month, whole.astype(int) % 7 / 7, (days % 1).round(6)], axis=-1)
    return np.where(np.isnan(days)[..., None], np.nan, phases)


def word_blocks(schema: Schema) -> Iterator[range]:
    """Yield where the counts of each column of text stand in a raw row."""
    start = len(schema.columns)
    for words in schema.vocabularies.values():
        yield range(start, start + len(words))
        start += len(words)


def _commonest(rows: np.ndarray, block: range) -> np.ndarray:
    """Return the words that two rows or more have, and of many only the commonest."""
    words = block.start + np.argsort(-rows[block], kind="stable")[:MOST_WORDS]
    return np.sort(words[rows[words] > 1])


def fit_vocabulary(counts: sparse.csr_array, y: np.ndarray, share: float | None) -> np.ndarray:
    """Return the columns of the words that occur, or the share that depends most on `y`."""
    present = np.unique(counts.indices)
    if share is None or not len(present):
        return present
    from sklearn.feature_selection import chi2

    statistic, _ = chi2(counts[:, present], y)
    best = np.argsort(-statistic, kind="stable")[: math.ceil(round(share * len(present), 6))]
    return present[np.sort(best)]
