"""Statistical tests of columns: does one mark groups, order a drift in time, or leak the label?

A legitimate feature may separate the classes well. So each test for label leakage requires almost
no errors, or a pattern that a real measurement seldom has.
"""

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
"""With fewer positives, a test set of one third has fewer than 10."""
MANY_VALUES = 20
"""With at least this many values, a column is continuous or marks groups, and not a category."""
FEW_ROWS = 10
"""With at most this many rows per value, on average, a column is not a real category."""
NEAR_DUPLICATES = 0.8
"""The similarity above which rows count as near-duplicates."""
PAIRS = 4000
"""The number of pairs of rows that are drawn to measure similarity."""
MAX_OTHER_COLUMNS = 30
"""The number of other columns that a column is compared with."""
MIN_Z = 4
"""The number of standard errors by which a statistic must exceed chance."""

MAX_PAIRED_COLUMNS = 100
"""The number of columns of each kind that are tested in pairs."""
SHORTLIST = 20
"""Pairs, words and the columns of wide data are ranked cheaply, and this many are then tested."""

Combine = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True, eq=False)
class NamedColumn:
    """A named column of shape (n,), with NaN for a missing value."""

    name: str
    kind: str
    values: np.ndarray

    def take(self, rows: np.ndarray) -> "NamedColumn":
        return replace(self, values=self.values[rows])

    @property
    def is_ordered(self) -> bool:
        return self.kind in ("number", "date")

    @cached_property
    def present(self) -> np.ndarray:
        return self.values[~np.isnan(self.values)]

    @property
    def is_integer(self) -> bool:
        return bool((self.present == self.present.round()).all())

    @cached_property
    def codes(self) -> np.ndarray:
        """Each value's index among the sorted distinct values. NaN comes last."""
        return np.unique(self.values, return_inverse=True)[1]

    @cached_property
    def ranks(self) -> np.ndarray:
        """Ranks scaled to (0, 1). Ties get their average rank."""
        sizes = np.bincount(self.codes)
        return (sizes.cumsum() - sizes / 2)[self.codes] / len(self.codes)


@dataclass(frozen=True)
class WithinGroupSimilarity:
    """How similar the rows with one value are: 0 is no more than other rows, and 1 is identical."""

    label: float
    features: float


def group_similarity(
    column: NamedColumn, columns: Sequence[NamedColumn], y: np.ndarray, sampled: float
) -> WithinGroupSimilarity | None:
    """Return the similarity of rows that share a value, or None unless it indicates groups.

    Pairs of rows with the same value are compared with pairs that have adjacent values. In a
    continuous feature, both kinds of pair are equally similar. The given rows are the fraction
    `sampled` of the data.
    """
    if column.kind == "date":
        return None
    sizes = np.bincount(column.codes)
    if len(column.present) < len(y):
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
    same_value = rows[starts[own] + (place + generator.integers(1, sizes[own], shape)) % sizes[own]]
    next_value = rows[starts[following] + generator.integers(sizes[following], size=shape)]

    def distances_in(other: NamedColumn) -> np.ndarray:
        if other.is_ordered:
            return (other.ranks[first] - other.ranks[[same_value, next_value]]) ** 2
        return other.codes[first] != other.codes[[same_value, next_value]]

    label = _relative_closeness([y[first] != y[[same_value, next_value]]])
    # A non-integer is not an id, but near-duplicate rows do share it.
    least = 0 if column.is_integer else NEAR_DUPLICATES
    if label < least:
        return None
    others = [c for c in columns if c is not column and c.kind not in ("identifier", "text")]
    # A product determines its price and weight, which matters only if it also affects the label.
    distances = [
        each for each in map(distances_in, others[:MAX_OTHER_COLUMNS]) if label or each[0].any()
    ]
    features = _relative_closeness(distances) if len(others) > 1 else 0
    # Equal texts often have the same label.
    if features < (0.4 if column.kind == "text" else least):
        return None
    if features >= 0.5:
        # It is not continuous, so adjacent values may be sorted by label. Less evidence is needed
        # too.
        differs = [y[first] != y[[same_value, generator.permutation(next_value, 1)]]]
        label = _relative_closeness(differs, min_z=2 if differs[0][0].any() else 0)
    if label < 0.15:  # Recognising a group leaks nothing unless its rows share their label.
        return None
    # A real category may predict the label or determine other columns too, but has many rows per
    # value.
    is_small = len(column.present) / np.count_nonzero(sizes) <= FEW_ROWS * sampled + 1 - sampled
    is_group = max(label, features) >= (0.5 if is_small else 0.9) or min(label, features) >= 0.4
    return WithinGroupSimilarity(label, features) if is_group else None


def _relative_closeness(distances: list[np.ndarray], min_z: float = MIN_Z) -> float:
    """Return the fraction by which same-value pairs are closer than others, or 0 if by chance.

    Each array has the shape (2, pairs, values), with the same-value pairs first. The arrays have
    equal weight.
    """
    scaled = [each.mean(axis=1) / each.mean() for each in distances if each.any()]
    if not scaled:
        return 0.0
    within, between = np.mean(scaled, axis=0)
    gains = between - within
    is_significant = gains.mean() > min_z * gains.std() / np.sqrt(len(gains))
    return float(gains.mean() / between.mean()) if is_significant else 0.0


def explains_features(column: NamedColumn, columns: Sequence[NamedColumn], y: np.ndarray) -> bool:
    """Tell whether a column with few values explains most of the variance that `y` leaves.

    Among columns that determine the label, this tells the ids of a few subjects from the subtypes
    of an outcome.
    """
    others = [c for c in columns if c is not column and c.is_ordered][:MAX_OTHER_COLUMNS]

    def variance(ranks: np.ndarray, codes: np.ndarray) -> float:
        means = np.bincount(codes, ranks) / np.maximum(np.bincount(codes), 1)
        return float(np.var(ranks - means[codes]))

    within, total = (sum(variance(c.ranks, codes) for c in others) for codes in (column.codes, y))
    return within < total / 2


def may_be_time(column: NamedColumn) -> bool:
    """Tell whether a column holds dates, or numbers that look like timestamps or a counter."""
    if column.kind in ("category", "text") or 2 * len(column.present) < len(column.values):
        return False
    if column.kind == "date":
        return True
    values, low, high = column.present, column.present.min(), column.present.max()
    if column.kind == "identifier" and low < 0:  # codes of texts
        return False
    if any(6e8 * unit < low < high < 2.5e9 * unit for unit in (1, 1e3, 1e6, 1e9)):
        return True  # Unix time, in seconds to nanoseconds
    if not column.is_integer:
        return False
    for year in (1, 1e2, 1e4, 1e8, 1e10):  # from 2024 and 202403 to 20240331235959
        if 1990 * year <= low < high < 2050 * year:
            return True
    steps = column.codes.max()
    if (np.diff(values) >= 0).all():
        return bool(steps >= 100)
    if column.kind == "identifier":
        return True
    if steps < 300 or high - low > 3 * steps:  # at least most of the days of a year
        return False
    tenths = np.histogram(values, 10)[0]
    return bool(tenths.max() <= 2 * tenths.min())


@dataclass(frozen=True)
class Drift:
    """A column's ROC AUC for the label, before and within the latest third of the rows."""

    column: str
    before: float
    after: float


def drift_over(
    time: NamedColumn, columns: Sequence[NamedColumn], positive: np.ndarray, units: np.ndarray
) -> Drift | None:
    """Return the most significant change over time in how a column predicts the label, if any.

    A change in the rate of positives alone does not count, since time is then a real signal.
    `units` holds a code for each row, and standard errors are clustered by it.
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
            return Drift(name, before, after)
    return None


def _rankings(columns: Sequence[NamedColumn]) -> Iterator[tuple[str, np.ndarray]]:
    """Yield the ranks of each numeric column, and an indicator of each common category."""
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


@dataclass(frozen=True, eq=False)
class StratifiedSample:
    """A sample of each class, in which a rare class keeps all its rows."""

    rows: np.ndarray
    y: np.ndarray
    weights: np.ndarray
    """The number of rows of the data that each sampled row represents."""

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.y)

    @property
    def has_few_positives(self) -> bool:
        return bool(np.sort(self.sizes)[:-1].sum() < FEW_POSITIVES)

    @property
    def is_large_enough(self) -> bool:
        """Whether there are too many rows for a column to separate the classes by chance."""
        return lgamma(len(self.y) + 1) - sum(lgamma(n + 1) for n in self.sizes) > log(1e7)

    def table(self, codes: np.ndarray) -> np.ndarray:
        """Return the weighted contingency table, of shape (codes, classes)."""
        width = len(self.sizes)
        counts = np.bincount(codes * width + self.y, self.weights, (codes.max() + 1) * width)
        return counts.reshape(-1, width)


def determines_label(
    column: NamedColumn, sample: StratifiedSample, by_threshold: bool = True
) -> bool:
    """Tell whether the column's value, its missingness, or one threshold determines the label."""
    table, width = sample.table(column.codes), len(sample.sizes)
    has_missing = len(column.present) < len(sample.y)
    if sample.has_few_positives:
        # A handful of positives often come from one source, which a real feature then separates.
        if len(table) > width and has_missing:
            table = np.array([table[:-1].sum(axis=0), table[-1]])
        return len(table) <= width and _kappa(table) > 0.999
    if len(table) < max(MANY_VALUES, 2 * width) and 5 * len(table) <= len(sample.y):
        return _kappa(table) >= 0.92
    total = table.sum(axis=0)
    commonest = table[table.sum(axis=1).argmax()]
    rules = [commonest, table[-1]] if has_missing else [commonest]
    if any(_kappa(np.array([rule, total - rule])) >= 0.92 for rule in rules):
        return True
    has_two_large_classes = width <= 2 and sample.sizes.min() >= 2 * FEW_POSITIVES
    if not (by_threshold and column.is_ordered and has_two_large_classes):
        return False
    return _kappa(_best_split(table)) >= 0.99


def is_noisy_copy(column: NamedColumn, sample: StratifiedSample) -> bool:
    """Tell whether the column is the label with some values flipped, or 0 and 1 plus noise."""
    if sample.has_few_positives:
        return False
    table, width, needed = sample.table(column.codes), len(sample.sizes), 0.92
    is_filled = len(column.present) >= 0.9 * len(sample.y)
    if is_filled:
        table = table[: len(np.unique(column.present))]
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


def marks_rare_class(column: NamedColumn, sample: StratifiedSample) -> bool:
    """Tell whether a mostly missing or zero column has values only in one rare class."""
    table = sample.table(column.codes)
    total = table.sum(axis=0)
    filled = total - table[table.sum(axis=1).argmax()]
    is_much = filled >= np.maximum(FEW_POSITIVES / 2, total / 4)
    is_rare = 3 * total <= total.sum()
    return bool((is_much & is_rare & (filled >= 0.98 * filled.sum())).any())


def is_sorted_by_label(column: NamedColumn, y: np.ndarray) -> bool:
    """Tell whether the column numbers the rows in an order that clusters the labels.

    Serial numbers and dates do that if the rows were sorted or appended by class. The rows must be
    in file order. Each value counts once, since the rows of a group share their label.
    """
    if not column.is_ordered or len(column.present) < len(y):
        return False
    firsts, steps = np.unique(column.values, return_index=True)[1], np.diff(column.values)
    is_sorted = max(np.mean(steps >= 0), np.mean(steps <= 0)) >= 0.99
    is_serial = (column.is_integer or column.kind == "date") and len(firsts) >= 0.9 * len(y)
    labels = y[firsts]
    shares = np.bincount(labels) / len(labels)
    if len(firsts) < MANY_VALUES or (1 - shares.max()) * len(labels) < FEW_POSITIVES / 6:
        return False
    clustering = 1 - np.mean(labels[1:] != labels[:-1]) / (1 - shares @ shares)
    if is_sorted:
        return bool(clustering >= (0.5 if is_serial else 0.8))
    return bool(is_serial and clustering >= 0.9)


def leaking_pairs(
    columns: Sequence[NamedColumn], sample: StratifiedSample
) -> Iterator[tuple[NamedColumn, NamedColumn]]:
    """Yield the pairs whose joint value, difference, ratio or sum determines the label."""
    if sample.has_few_positives:
        return
    each_class = (np.flatnonzero(sample.y == label)[:60] for label in range(len(sample.sizes)))
    rows = np.random.default_rng(0).permutation(np.concatenate(list(each_class)))
    few = [each for each in columns if 0 < each.codes.max() < 10][:MAX_PAIRED_COLUMNS]
    numbers = [c for c in columns if c.is_ordered and c.codes.max() > 1][:MAX_PAIRED_COLUMNS]
    ways: list[tuple[list[NamedColumn], str, Combine]] = [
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
            both = NamedColumn("", kind, _combined(combine, values[a], values[b]).astype(float))
            if kind == "category":
                table = sample.table(both.codes)
                gives = 10 * len(table) <= len(sample.y) and _kappa(table) >= 0.92
            # A threshold on a sum is what any linear model finds, so only a wide gap is suspicious.
            else:
                by_threshold = combine is not np.add or _has_gap(both.values, sample.y)
                gives = determines_label(both, sample, by_threshold)
            if gives and not any(_nearly_determines_label(own[each], sample) for each in (a, b)):
                yield own[a], own[b]


def shortlist(X: Rows, sample: StratifiedSample) -> np.ndarray:
    """Return the indices of the columns with the most variance explained by the classes."""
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
    """Tell whether the two classes' medians are more than three interquartile ranges apart."""
    with np.errstate(all="ignore"):
        low, middle, high = np.array(
            [np.percentile(values[y == k], [25, 50, 75]) for k in (0, 1)]
        ).T
        return bool(np.ptp(middle) > 3 * np.max(high - low))


def _nearly_determines_label(column: NamedColumn, sample: StratifiedSample) -> bool:
    """Tell whether one column predicts so well alone that a pair with it shows nothing new."""
    table = sample.table(column.codes)
    return _kappa(table if len(table) <= 10 else _best_split(table)) >= 0.8


def _best_split(table: np.ndarray) -> np.ndarray:
    """Collapse a contingency table to two rows, at the most accurate threshold."""
    below, total = table.cumsum(axis=0), table.sum(axis=0)
    cut = below[(below.max(axis=1) + (total - below).max(axis=1)).argmax()]
    return np.array([cut, total - cut])


def _kappa(table: np.ndarray) -> float:
    """Return Cohen's kappa of predicting the majority class in each row of a contingency table."""
    shares = table / table.sum()
    predicted = np.bincount(shares.argmax(axis=1), shares.sum(axis=1), shares.shape[1])
    chance = predicted @ shares.sum(axis=0)
    return (shares.max(axis=1).sum() - chance) / (1 - chance)
