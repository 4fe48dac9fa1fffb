"""Tests of single columns: whether one marks groups, or orders a change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.special import stdtrit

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
