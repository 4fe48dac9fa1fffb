"""What all the fits of a group share: the rows, their folds, preprocessors and resamplings."""

from collections.abc import Callable, Hashable
from copy import copy, deepcopy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Dataset, Rows, Split, Splitter, bytes_of
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.preprocessor import Preprocessor, fit_preprocessor
from smolab.pipeline.model.prices import Pricing
from smolab.pipeline.model.samplers import BinaryRows, Neighbours, Resampled, Sampler

T = TypeVar("T")
CACHE_BYTES = 200 * 2**20
"""The most that is kept of the folds' preprocessors, and as much of their resamplings."""
FEW_VALUES = 2**17
"""Up to this many values take about as long to transform as to fit, so their features are kept."""


@dataclass(frozen=True)
class Resources:
    threads: int = 1
    actors: Callable[[int], Any] | None = None
    """For a number of shards, gives the function that starts them on a cluster."""


@dataclass(frozen=True)
class WeightedSample:
    """What a learner fits for one class: features after resampling, with the costs as weights."""

    X: Rows
    positive: np.ndarray
    weights: np.ndarray
    cost_ratio: float
    warnings: tuple[str, ...]


class LastValue:
    """A cache of one value. It may be large, so the old one is freed before the new one is made."""

    _key: object = None
    _value: Any = None

    def get(self, key: object, make: Callable[[], T]) -> T:
        if key != self._key:
            self._key = self._value = None
            self._value, self._key = make(), key
        return self._value


class _BoundedCache:
    """Keeps the first values that fit in its bytes, and the latest one.

    Fits go through the folds in cycles, so a cache that dropped its oldest value would never hit.
    """

    def __init__(self, most_bytes: int | None = None) -> None:
        self._kept: dict[Hashable, Any] = {}
        self._last, self._free_bytes = LastValue(), most_bytes or CACHE_BYTES

    def get(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if key in self._kept:
            return self._kept[key]
        value = self._last.get(key, make)
        if (size := bytes_of(value)) < self._free_bytes:
            self._kept[key] = value
            self._free_bytes -= size
        return value


class SplitData:
    """A data set under one split. Every argument called `rows` holds the data set's row numbers."""

    def __init__(
        self,
        dataset: Dataset,
        splitter: Splitter,
        scale: str,
        cv: int,
        resources: Resources,
        rows: np.ndarray | None = None,
    ) -> None:
        """Use the splitter's own split, or train on `rows` with one of them as a dummy test row."""
        self.dataset, self.splitter, self.cv, self.resources = dataset, splitter, cv, resources
        self.split = splitter.split() if rows is None else Split(rows, rows[:1])
        self.train, self.test = dataset.take(self.split.train), dataset.take(self.split.test)
        positive = dataset.positive
        self.targets = list(range(len(dataset.classes))) if positive is None else [positive]
        """The classes that are each fitted against the rest."""
        self._scale = scale
        self._error_prices: np.ndarray | None = None
        self._values: dict[Hashable, Any] = {}
        self._preprocessors, self._resamplings = _BoundedCache(), _BoundedCache()
        self._features = _BoundedCache(CACHE_BYTES // 10)
        self._folds: dict[int, list[tuple[Split, bool]]] = {}

    def for_class(self, target: int) -> "SplitData":
        """Return it with this one of its `targets`. The two share what they have computed."""
        view = copy(self)
        view.targets, view.preprocessor = [target], self.preprocessor
        return view

    def weighted_by(self, pricing: Pricing | None) -> "SplitData":
        """Return it with each training row weighted by what an error on it would cost."""
        if pricing is None:
            raise NotApplicable("npRatio=prices needs cost.fn and cost.fp, or cost.matrix.")
        train, view = self.dataset.train, copy(self)
        y = train.y if self.dataset.positive is None else (train.y == self.dataset.positive) * 1
        prices = pricing.given_labels(train.X, y)
        view._error_prices = prices.mean(axis=1) - prices.min(axis=1)
        view.preprocessor, view._values = self.preprocessor, {}
        return view

    def price_ratio(self, rows: np.ndarray) -> float:
        """Return the mean price of a miss over that of a false alarm. Many classes have 1."""
        means = self._mean_prices(rows)
        return float(means[0] / means[-1])

    def _sides(self, rows: np.ndarray) -> np.ndarray:
        """Return 1 for a negative row, and 0 for a positive one or where no class is positive."""
        return np.isin(self.dataset.labels(rows), self.targets, invert=True) * 1

    def _mean_prices(self, rows: np.ndarray) -> np.ndarray:
        own, sides = self._given_weights(rows), self._sides(rows)
        totals = np.bincount(sides, own * np.asarray(self._error_prices)[rows])
        if not totals.all():
            raise NotApplicable("npRatio=prices would ignore a class whose errors all cost 0.")
        return totals / np.bincount(sides, own)

    def cached(self, rows: np.ndarray, key: Hashable, make: Callable[[], T]) -> T:
        """Return a small value that is computed from these rows, and keep it for later fits."""
        if (key := (_key(rows), key)) not in self._values:
            self._values[key] = make()
        return self._values[key]

    def dependent_rows(self, rows: np.ndarray) -> np.ndarray:
        """Return a code for each row. Rows with one code must be left out together.

        They are the splitter's units or, in time without groups, each tenth of the period.
        """
        times = self.dataset.train.times
        if times is None or self.dataset.train.groups is not None:
            return self.splitter.units(rows)
        return np.searchsorted(np.quantile(times[rows], np.arange(1, 10) / 10), times[rows])

    @cached_property
    def preprocessor(self) -> Preprocessor:
        """The one that is fitted on all training rows."""
        return fit_preprocessor(self.dataset, self.train, self._scale)

    def folds(self, count: int) -> list[tuple[Split, bool]]:
        """Return each fold, and whether the out-of-fold scores of its training rows lack a class.

        They do for the first fold in time, whose training rows no fold tests.
        """
        if count not in self._folds:
            folds = self.splitter.folds(self.split.train, count)
            tested = np.concatenate([fold.test for fold in folds])
            known = (self.dataset.labels(tested[np.isin(tested, fold.train)]) for fold in folds)
            lack = (len(np.unique(labels)) < len(self.dataset.classes) for labels in known)
            self._folds[count] = list(zip(folds, lack, strict=True))
        return self._folds[count]

    def preprocessor_of(self, rows: np.ndarray) -> Preprocessor:
        """Return a preprocessor that has seen these rows and no others."""
        if self.preprocessor.is_identity or len(rows) == len(self.split.train):
            return self.preprocessor
        return self._preprocessors.get(_key(rows), partial(self._fit_preprocessor, rows))

    def _fit_preprocessor(self, rows: np.ndarray) -> Preprocessor:
        return fit_preprocessor(self.dataset, self.dataset.take(rows), self.preprocessor.scale)

    def positions(self, rows: np.ndarray) -> np.ndarray:
        """Return the indices of these rows in `train`."""
        return np.searchsorted(self.split.train, rows)

    def weights(self, rows: np.ndarray) -> np.ndarray:
        """Return the weights of these training rows. Prices count relative to their side's mean."""
        if self._error_prices is None:
            return self._given_weights(rows)
        relative = self._error_prices[rows] / self._mean_prices(rows)[self._sides(rows)]
        return self._given_weights(rows) * relative

    def _given_weights(self, rows: np.ndarray) -> np.ndarray:
        given = self.dataset.train.weights
        return np.ones(len(rows)) if given is None else given[rows]

    def features(self, preprocessor: Preprocessor, rows: np.ndarray) -> Rows:
        """Return these training rows, transformed, in an array that the caller may change."""
        X = self.dataset.train.X[rows]
        if X.size > FEW_VALUES:
            return preprocessor.transform(X)
        key = preprocessor, rows.tobytes()
        return deepcopy(self._features.get(key, partial(preprocessor.transform, X)))

    def binary_rows(
        self, rows: np.ndarray, target: int, neighbours: Neighbours, other: int | None = None
    ) -> BinaryRows:
        """Return the rows as a sampler sees them; with an `other` class, those of the two alone."""
        labels, preprocessor = self.dataset.labels(rows), self.preprocessor_of(rows)
        own = rows if other is None else rows[np.isin(labels, (target, other))]

        def folds(count: int) -> list[Split]:
            return [
                Split(*(np.flatnonzero(np.isin(own, side)) for side in (fold.train, fold.test)))
                for fold in self.splitter.folds(rows, count)
            ]

        def cached(name: str, make: Callable[[], Resampled]) -> Resampled:
            return self._resamplings.get((name, _key(rows), target, other), make)

        positive = self.dataset.labels(own) == target
        features = partial(self.features, preprocessor, own)
        return BinaryRows(
            positive, target, features, neighbours, preprocessor.categories, folds, cached
        )

    def weighted_sample(
        self, rows: np.ndarray, target: int, sampler: Sampler, costs: Costs
    ) -> WeightedSample:
        """Return the rows for fitting one class against the rest."""

        def neighbours(members: np.ndarray, count: int) -> np.ndarray:
            from sklearn.neighbors import NearestNeighbors

            X = self.features(self.preprocessor_of(rows), rows[members])
            search = NearestNeighbors(n_neighbors=count).fit(X)
            return np.sort(search.kneighbors(return_distance=False))

        given, own = self.binary_rows(rows, target, neighbours), self.weights(rows)
        resampled = sampler.resample(given)
        X, y = given.X[resampled.kept], given.positive[resampled.kept]
        weights = np.append(own[resampled.kept], resampled.added_weights(given.positive, own))
        if (added := resampled.added) is not None:
            if sparse.issparse(X) or sparse.issparse(added):
                X = sparse.vstack([sparse.csr_array(X), sparse.csr_array(added)])
            else:
                X = np.vstack([X, added])
            y = np.append(y, resampled.added_positive)
        ratio = costs.ratio
        if isinstance(ratio, str):
            ratio = float(weights[~y].sum() / weights[y].sum())
        weights = weights * costs.scale * np.where(y, 1, 1 / ratio)
        return WeightedSample(X, y, weights, ratio, resampled.warnings)


class ColumnWeightedData(SplitData):
    """The same rows. Each preprocessor ends with the column weights learned from its rows."""

    def __init__(self, data: SplitData, learn: Callable[[np.ndarray], np.ndarray]) -> None:
        vars(self).update(vars(data), _values={})
        self._preprocessors, self._resamplings = _BoundedCache(), _BoundedCache()
        self._unweighted, self._learn = data, learn
        self.preprocessor = self._fit_preprocessor(data.split.train)

    def _fit_preprocessor(self, rows: np.ndarray) -> Preprocessor:
        weights = self.cached(rows, "column_weights", partial(self._learn, rows))
        return replace(self._unweighted.preprocessor_of(rows), column_weights=weights)


def _key(rows: np.ndarray) -> bytes:
    return np.packbits(np.bincount(rows)).tobytes()
