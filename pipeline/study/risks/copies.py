"""Tests of whether a column, or a pair of columns, gives the label away.

A measurement may well separate the classes. So each rule asks for nearly no errors, or for a shape
that a measurement seldom has.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import lgamma, log

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.study.risks.columns import FEW_POSITIVES, MANY_VALUES, Column

MOST_PAIRED = 100
"""The columns that are tested two by two."""
SHORTLIST = 20
"""Pairs, words and the columns of wide data are ranked cheaply, and so many are then tested."""

Combine = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True, eq=False)
class Sample:
    """Some rows of each class, so that a rare one keeps all of its own."""

    rows: np.ndarray
    y: np.ndarray
    weights: np.ndarray
    """How many rows of the data each stands for."""

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.y)

    @property
    def has_few_positives(self) -> bool:
        return bool(np.sort(self.sizes)[:-1].sum() < FEW_POSITIVES)

    @property
    def is_telling(self) -> bool:
        """Whether the rows are too many for a column to separate the classes by chance."""
        return lgamma(len(self.y) + 1) - sum(lgamma(n + 1) for n in self.sizes) > log(1e7)

    def table(self, codes: np.ndarray) -> np.ndarray:
        """Return the rows of each class, with a line for each code."""
        width = len(self.sizes)
        counts = np.bincount(codes * width + self.y, self.weights, (codes.max() + 1) * width)
        return counts.reshape(-1, width)


def gives_label(column: Column, sample: Sample, by_cut: bool = True) -> bool:
    """Tell whether the column's value, its being empty, or one cut in it gives the label."""
    table, width = sample.table(column.codes), len(sample.sizes)
    has_gaps = len(column.known) < len(sample.y)
    if sample.has_few_positives:
        # A handful of rows often come from one source, which a real column then sets apart.
        if len(table) > width and has_gaps:
            table = np.array([table[:-1].sum(axis=0), table[-1]])
        return len(table) <= width and _kappa(table) > 0.999
    if len(table) < max(MANY_VALUES, 2 * width) and 5 * len(table) <= len(sample.y):
        return _kappa(table) >= 0.92
    total = table.sum(axis=0)
    commonest = table[table.sum(axis=1).argmax()]
    rules = [commonest, table[-1]] if has_gaps else [commonest]
    if any(_kappa(np.array([rule, total - rule])) >= 0.92 for rule in rules):
        return True
    if not (by_cut and column.is_ordered) or width > 2 or sample.sizes.min() < 2 * FEW_POSITIVES:
        return False
    return _kappa(_best_cut(table)) >= 0.99


def is_noisy_copy(column: Column, sample: Sample) -> bool:
    """Tell whether the column is the label with some values changed, or 0 and 1 with noise."""
    if sample.has_few_positives:
        return False
    table, width, needed = sample.table(column.codes), len(sample.sizes), 0.92
    is_filled = len(column.known) >= 0.9 * len(sample.y)
    if is_filled:
        table = table[: len(np.unique(column.known))]
    if width == 2 and len(table) >= MANY_VALUES and column.kind == "number":
        medians = sorted(np.median(column.values[sample.y == label]) for label in (0, 1))
        if np.allclose(medians, [0, 1], rtol=0, atol=0.15):
            table, needed = sample.table((column.values > 0.5).astype(int)), 0.88
    shares = table / np.maximum(table.sum(axis=0), 1)
    if len(table) > width or len(set(shares.argmax(axis=0))) < width:
        return False
    recalls = shares.max(axis=0)
    accuracy = np.average(recalls, weights=table.sum(axis=0))
    if accuracy >= 0.96 and _kappa(table) >= 0.8:
        return True
    return bool(is_filled and accuracy >= needed and recalls.min() >= 0.86)


def marks_rare_class(column: Column, sample: Sample) -> bool:
    """Tell whether a mostly empty or zero column has a value only in rows of one rare class."""
    table = sample.table(column.codes)
    total = table.sum(axis=0)
    filled = total - table[table.sum(axis=1).argmax()]
    is_much = filled >= np.maximum(FEW_POSITIVES / 2, total / 4)
    is_rare = 3 * total <= total.sum()
    return bool((is_much & is_rare & (filled >= 0.98 * filled.sum())).any())


def numbers_by_label(column: Column, y: np.ndarray) -> bool:
    """Tell whether the column counts the rows in an order in which like labels follow each other.

    That is how serial numbers and dates look where the rows were sorted, or appended, by class. The
    rows are in the file's order, and one of each value counts, since a group's rows share a label.
    """
    if not column.is_ordered or len(column.known) < len(y):
        return False
    firsts, steps = np.unique(column.values, return_index=True)[1], np.diff(column.values)
    is_sorted = max(np.mean(steps >= 0), np.mean(steps <= 0)) >= 0.99
    is_serial = (column.is_whole or column.kind == "date") and len(firsts) >= 0.9 * len(y)
    labels = y[firsts]
    shares = np.bincount(labels) / len(labels)
    if len(firsts) < MANY_VALUES or (1 - shares.max()) * len(labels) < FEW_POSITIVES / 6:
        return False
    clustering = 1 - np.mean(labels[1:] != labels[:-1]) / (1 - shares @ shares)
    if is_sorted:
        return bool(clustering >= (0.5 if is_serial else 0.8))
    return bool(is_serial and clustering >= 0.9)


def telling_pairs(columns: Sequence[Column], sample: Sample) -> Iterator[tuple[Column, Column]]:
    """Yield the pairs whose values together, difference, ratio or sum give the label."""
    if sample.has_few_positives:
        return
    each_class = (np.flatnonzero(sample.y == label)[:60] for label in range(len(sample.sizes)))
    rows = np.random.default_rng(0).permutation(np.concatenate(list(each_class)))
    few = [each for each in columns if 0 < each.codes.max() < 10][:MOST_PAIRED]
    numbers = [each for each in columns if each.is_ordered and each.codes.max() > 1][:MOST_PAIRED]
    ways: list[tuple[list[Column], str, Combine]] = [
        (few, "category", lambda a, b: 10 * a + b),
        (numbers, "number", np.subtract),
        (numbers, "number", np.divide),
        (numbers, "number", np.add),
    ]
    for own, kind, combine in ways:
        if len(own) < 2:
            continue
        values = np.array([each.codes if kind == "category" else each.values for each in own])
        pairs = np.array(list(combinations(range(len(own)), 2)))
        order = _combined(combine, *values[:, rows][pairs.T]).argsort(axis=1, kind="stable")
        changes = np.count_nonzero(np.diff(sample.y[rows][order], axis=1), axis=1)
        for a, b in pairs[changes.argsort(kind="stable")[:SHORTLIST]]:
            both = Column("", kind, _combined(combine, values[a], values[b]).astype(float))
            if kind == "category":
                table = sample.table(both.codes)
                gives = 10 * len(table) <= len(sample.y) and _kappa(table) >= 0.92
            else:  # A cut in a sum is what any linear model looks for, but a wide gap is not.
                by_cut = combine is not np.add or _has_gap(both.values, sample.y)
                gives = gives_label(both, sample, by_cut)
            if gives and not any(_nearly_gives(own[each], sample) for each in (a, b)):
                yield own[a], own[b]


def shortlist(X: Rows, sample: Sample) -> np.ndarray:
    """Return the columns of the sample's rows whose variance the classes explain most."""
    X = sparse.csr_array(X, dtype=float)
    X.data = np.arcsinh(X.data)  # so that no square overflows
    used = np.unique(X.indices)
    X, size = X[:, used], len(sample.y)
    members = sparse.csr_array((sample.sizes[sample.y] ** -0.5, (sample.y, np.arange(size))))
    mean = X.sum(axis=0) ** 2 / size
    between, total = ((each**2).sum(axis=0) - mean for each in (members @ X, X))
    return used[np.argsort(-between / np.maximum(total, 1e-9), kind="stable")[:SHORTLIST]]


def _combined(combine: Combine, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    with np.errstate(all="ignore"):
        return combine(a, b).round(6)  # Without rounding, 0.3 - 0.1 is not 0.4 - 0.2.


def _has_gap(values: np.ndarray, y: np.ndarray) -> bool:
    """Tell whether two classes' medians are over three of their interquartile ranges apart."""
    with np.errstate(all="ignore"):
        low, middle, high = np.array(
            [np.percentile(values[y == k], [25, 50, 75]) for k in (0, 1)]
        ).T
        return bool(np.ptp(middle) > 3 * np.max(high - low))


def _nearly_gives(column: Column, sample: Sample) -> bool:
    """Tell whether one column does so well alone that a pair with it shows nothing new."""
    table = sample.table(column.codes)
    return _kappa(table if len(table) <= 10 else _best_cut(table)) >= 0.8


def _best_cut(table: np.ndarray) -> np.ndarray:
    """Return the table with the lines on each side of its best cut added up."""
    below, total = table.cumsum(axis=0), table.sum(axis=0)
    cut = below[(below.max(axis=1) + (total - below).max(axis=1)).argmax()]
    return np.array([cut, total - cut])


def _kappa(table: np.ndarray) -> float:
    """Return Cohen's kappa of calling each line of a table of counts by its commonest class."""
    shares = table / table.sum()
    called = np.bincount(shares.argmax(axis=1), shares.sum(axis=1), shares.shape[1])
    chance = called @ shares.sum(axis=0)
    return (shares.max(axis=1).sum() - chance) / (1 - chance)
