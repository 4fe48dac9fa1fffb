"""Tests of single columns: whether one marks groups, or orders a change."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import lgamma, log

import numpy as np
from scipy import sparse
from scipy.special import stdtrit

from smolab.pipeline.core.dataset import Rows

FEW_POSITIVES = 30
"""With fewer, a third to test on holds less than 10."""
MANY_VALUES = 20
"""From so many values on, a column is a quantity or marks groups; with fewer it is a category."""
FEW_ROWS = 10
"""The most rows for each value, on average, at which a value is no real category."""
NEAR_COPIES = 0.8
PAIRS = 4000
MOST_OTHERS = 30
SURE = 4
"""The standard errors by which a finding must exceed what chance gives."""


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: str
    values: np.ndarray

    def take(self, rows: np.ndarray) -> "Column":
        return replace(self, values=self.values[rows])

    @property
    def is_ordered(self) -> bool:
        return self.kind in ("number", "date")

    @cached_property
    def known(self) -> np.ndarray:
        return self.values[~np.isnan(self.values)]

    @property
    def is_whole(self) -> bool:
        return bool((self.known == self.known.round()).all())

    @cached_property
    def codes(self) -> np.ndarray:
        """The place of each value among the distinct ones. NaN comes last."""
        return np.unique(self.values, return_inverse=True)[1]

    @cached_property
    def ranks(self) -> np.ndarray:
        """From 0 to 1. Equal values have the middle of their ranks."""
        sizes = np.bincount(self.codes)
        return (sizes.cumsum() - sizes / 2)[self.codes] / len(self.codes)


@dataclass(frozen=True)
class WithinGroupSimilarity:
    """How much more alike rows are that share a value: 0 is no more than others, and 1 is equal."""

    label: float
    features: float


def likeness(
    column: Column, columns: Sequence[Column], y: np.ndarray, sampled: float
) -> WithinGroupSimilarity | None:
    """Return how alike the rows of one value are, if that marks them as groups.

    Two rows of one value are held against two rows of neighbouring values. Those are as alike as
    the first two where the column is a quantity. The rows are the share `sampled` of all.
    """
    if column.kind == "date":
        return None
    sizes = np.bincount(column.codes)
    if len(column.known) < len(y):
        sizes[-1] = 0
    shared = np.flatnonzero(sizes > 1)
    if len(shared) < MANY_VALUES or len(shared) < sampled * np.count_nonzero(sizes) / 10:
        return None
    generator = np.random.default_rng(0)
    if not column.is_ordered:
        shared = generator.permutation(shared)
    own, following = shared[:-1], shared[1:]
    drawn = generator.permutation(len(own))[: 5 * PAIRS]
    rows, starts = np.argsort(column.codes, kind="stable"), sizes.cumsum() - sizes
    shape = (min(50, max(1, PAIRS // len(drawn))), len(drawn))
    own, following = own[drawn], following[drawn]
    place = generator.integers(sizes[own], size=shape)
    first = rows[starts[own] + place]
    mate = rows[starts[own] + (place + generator.integers(1, sizes[own], shape)) % sizes[own]]
    stranger = rows[starts[following] + generator.integers(sizes[following], size=shape)]

    def unlike(other: Column) -> np.ndarray:
        if other.is_ordered:
            return (other.ranks[first] - other.ranks[[mate, stranger]]) ** 2
        return other.codes[first] != other.codes[[mate, stranger]]

    label = _closer([y[first] != y[[mate, stranger]]])
    # A fraction names nothing, but rows that are copies in all but a column or two share it.
    least = 0 if column.is_whole else NEAR_COPIES
    if label < least:
        return None
    others = [c for c in columns if c is not column and c.kind not in ("identifier", "text")]
    # A product fixes its price and weight, which counts only if it also bears on the label.
    distances = [each for each in map(unlike, others[:MOST_OTHERS]) if label or each[0].any()]
    features = _closer(distances) if len(others) > 1 else 0
    if features < (0.4 if column.kind == "text" else least):  # Equal notes may well have one label.
        return None
    if features >= 0.5:
        # It is no quantity, so its neighbours may be sorted by label. And less evidence will do.
        differs = [y[first] != y[[mate, generator.permutation(stranger, 1)]]]
        label = _closer(differs, sure=2 if differs[0][0].any() else 0)
    if label < 0.15:  # To recognise a group is of no use unless its rows share their label.
        return None
    # A real category may predict the label well, or fix some columns, but it has many rows.
    is_small = len(column.known) / np.count_nonzero(sizes) <= FEW_ROWS * sampled + 1 - sampled
    is_group = max(label, features) >= (0.5 if is_small else 0.9) or min(label, features) >= 0.4
    return WithinGroupSimilarity(label, features) if is_group else None


def _closer(distances: list[np.ndarray], sure: float = SURE) -> float:
    """Return the share by which mates are closer than strangers; 0 if chance explains it.

    Each array has the shape (mates and strangers, pairs, values), and counts the same.
    """
    scaled = [each.mean(axis=1) / each.mean() for each in distances if each.any()]
    if not scaled:
        return 0.0
    mates, strangers = np.mean(scaled, axis=0)
    gains = strangers - mates
    is_sure = gains.mean() > sure * gains.std() / np.sqrt(len(gains))
    return float(gains.mean() / strangers.mean()) if is_sure else 0.0


def sets_rows_apart(column: Column, columns: Sequence[Column], y: np.ndarray) -> bool:
    """Tell whether a column with few values explains much of the others, beyond what `y` does.

    Of columns that give the label, that tells a few subjects' names from the kinds of an outcome.
    """
    others = [each for each in columns if each is not column and each.is_ordered][:MOST_OTHERS]

    def variance(ranks: np.ndarray, codes: np.ndarray) -> float:
        means = np.bincount(codes, ranks) / np.maximum(np.bincount(codes), 1)
        return float(np.var(ranks - means[codes]))

    within, total = (sum(variance(c.ranks, codes) for c in others) for codes in (column.codes, y))
    return within < total / 2


def may_be_time(column: Column) -> bool:
    """Tell whether a column holds dates, or numbers that run as a clock or a counter does."""
    if column.kind in ("category", "text") or 2 * len(column.known) < len(column.values):
        return False
    if column.kind == "date":
        return True
    values, low, high = column.known, column.known.min(), column.known.max()
    if column.kind == "identifier" and low < 0:  # codes of texts
        return False
    if any(6e8 * unit < low < high < 2.5e9 * unit for unit in (1, 1e3, 1e6, 1e9)):
        return True  # since 1970, from seconds to nanoseconds
    if not column.is_whole:
        return False
    for year in (1, 1e2, 1e4, 1e8, 1e10):  # from 2024 and 202403 to 20240331235959
        if 1990 * year <= low < high < 2050 * year:
            return True
    steps = column.codes.max()
    if (np.diff(values) >= 0).all():
        return bool(steps >= 100)
    if column.kind == "identifier":
        return True
    if steps < 300 or high - low > 3 * steps:  # most of the days of a year, at the least
        return False
    tenths = np.histogram(values, 10)[0]
    return bool(tenths.max() <= 2 * tenths.min())


@dataclass(frozen=True)
class Change:
    """A column's ROC AUC for the label, before the latest third and within it."""

    column: str
    before: float
    after: float


def change_over(
    time: Column, columns: Sequence[Column], positive: np.ndarray, units: np.ndarray
) -> Change | None:
    """Return the clearest change in how a column bears on the label, if chance cannot explain it.

    A share of positives that moves with time is no such change: the date then carries signal.
    """
    is_known = ~np.isnan(time.values)
    is_late = time.ranks / is_known.mean() > 2 / 3
    cells = np.where(is_known, 2 * is_late + positive, 4)
    sizes = np.bincount(cells, minlength=5)
    fewest = min(len(np.unique(units[cells == cell])) for cell in range(4))
    if fewest < 10:
        return None
    signs = np.array([1, -1, -1, 1, 0])[cells] / sizes[cells]
    found = []
    for name, ranks in _rankings([each for each in columns if not may_be_time(each)]):
        means = np.bincount(cells, ranks, 5) / np.maximum(sizes, 1)
        error = np.linalg.norm(np.bincount(units, signs * (ranks - means[cells])))
        found.append((abs(signs @ ranks) / max(error, 1e-9), name, ranks))
    needed = -stdtrit(fewest - 1, 1e-4 / max(len(found), 1))
    for z, name, ranks in sorted(found, key=lambda each: -each[0]):
        if z < needed:
            break
        before, after = (_auc(ranks[cells == cell], ranks[cells == cell + 1]) for cell in (0, 2))
        if before < 0.5:
            before, after = 1 - before, 1 - after
        if abs(before - after) >= 0.1:
            return Change(name, before, after)
    return None


def _rankings(columns: Sequence[Column]) -> Iterator[tuple[str, np.ndarray]]:
    """Yield the ranks of each number, and an indicator for each of a category's common values."""
    for column in columns:
        if column.is_ordered:
            yield column.name, column.ranks
        elif column.kind == "category":
            sizes = np.bincount(column.codes)
            for code in np.flatnonzero(sizes > sizes.sum() / 20):
                yield column.name, (column.codes == code) / 2


def _auc(negatives: np.ndarray, positives: np.ndarray) -> float:
    negatives = np.sort(negatives)
    below = negatives.searchsorted(positives, "left") + negatives.searchsorted(positives, "right")
    return float(below.mean() / 2 / len(negatives))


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
