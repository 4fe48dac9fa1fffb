"""What all the fits of a group have in common: the rows, their preprocessors, the machine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from smolab.pipeline.core.dataset import Dataset, Rows, Split, Splitter
from smolab.pipeline.model.preprocessor import Preprocessor, fit_preprocessor
from smolab.pipeline.model.samplers import Neighbours, Resampled, TwoClasses

RESAMPLINGS = 200 * 2**20
"""The bytes of resampled rows that are kept for the other kernels and learners of a group."""


@dataclass(frozen=True)
class Resources:
    threads: int = 1
    actors: Callable[[int], Any] | None = None
    """For a number of shards, gives the function that starts them on a cluster."""


class SplitData:
    """A data set under one split. Every argument called `rows` holds the data set's row numbers."""

    def __init__(
        self, dataset: Dataset, splitter: Splitter, scale: str, cv: int, resources: Resources
    ) -> None:
        self.dataset, self.splitter, self.cv, self.resources = dataset, splitter, cv, resources
        self.split = splitter.split()
        self.train, self.test = dataset.take(self.split.train), dataset.take(self.split.test)
        self._scale = scale
        self._preprocessors: dict[bytes, Preprocessor] = {}
        self._resamplings: dict[tuple, Resampled] = {}
        self._room = RESAMPLINGS
        self._folds: dict[int, list[tuple[Split, bool]]] = {}

    @property
    def targets(self) -> list[int]:
        """The classes that are each fitted against the rest."""
        positive = self.dataset.positive
        return list(range(len(self.dataset.classes))) if positive is None else [positive]

    @cached_property
    def preprocessor(self) -> Preprocessor:
        """That of all training rows."""
        return fit_preprocessor(self.dataset, self.train, self._scale)

    def folds(self, count: int) -> list[tuple[Split, bool]]:
        """Return each fold, and whether no others test its training rows, as the first in time."""
        if count not in self._folds:
            folds = self.splitter.folds(self.split.train, count)
            tested = np.concatenate([fold.test for fold in folds])
            known = (self.dataset.labels(tested[np.isin(tested, fold.train)]) for fold in folds)
            are_alone = (len(np.unique(labels)) < len(self.dataset.classes) for labels in known)
            self._folds[count] = list(zip(folds, are_alone, strict=True))
        return self._folds[count]

    def preprocessor_of(self, rows: np.ndarray) -> Preprocessor:
        """Return a preprocessor that has seen these rows and no others."""
        if self.preprocessor.is_identity or len(rows) == len(self.split.train):
            return self.preprocessor
        key = _key(rows)
        if key not in self._preprocessors:
            seen, scale = self.dataset.take(rows), self.preprocessor.scale
            self._preprocessors[key] = fit_preprocessor(self.dataset, seen, scale)
        return self._preprocessors[key]

    def places(self, rows: np.ndarray) -> np.ndarray:
        """Return where these rows stand in `train`."""
        return np.searchsorted(self.split.train, rows)

    def weights(self, rows: np.ndarray) -> np.ndarray:
        """Return how much each of these training rows counts: 1, unless its file gave a weight."""
        given = self.dataset.train.weights
        return np.ones(len(rows)) if given is None else given[rows]

    def features(self, preprocessor: Preprocessor, rows: np.ndarray) -> Rows:
        """Return these training rows, transformed, in an array that the caller may change."""
        return preprocessor.transform(self.dataset.train.X[rows])

    def two_classes(
        self, rows: np.ndarray, target: int, neighbours: Neighbours, other: int | None = None
    ) -> TwoClasses:
        """Return the rows as a sampler sees them; with an `other` class, those of the two alone."""
        labels, preprocessor = self.dataset.labels(rows), self.preprocessor_of(rows)
        own = rows if other is None else rows[np.isin(labels, (target, other))]

        def folds(count: int) -> list[Split]:
            return [
                Split(*(np.flatnonzero(np.isin(own, side)) for side in (fold.train, fold.test)))
                for fold in self.splitter.folds(rows, count)
            ]

        def once(name: str, make: Callable[[], Resampled]) -> Resampled:
            key = name, _key(rows), target, other
            if key in self._resamplings:
                return self._resamplings[key]
            made = make()
            if made.nbytes < self._room:
                self._resamplings[key], self._room = made, self._room - made.nbytes
            return made

        positive, features = (
            self.dataset.labels(own) == target,
            partial(self.features, preprocessor, own),
        )
        return TwoClasses(
            positive, target, features, neighbours, preprocessor.categories, folds, once
        )


def _key(rows: np.ndarray) -> bytes:
    return np.packbits(np.bincount(rows)).tobytes()
