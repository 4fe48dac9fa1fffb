"""The protocol of a learner, and the values that go in and come out."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeVar

import numpy as np

from smolab.pipeline.core.dataset import Dataset, Rows
from smolab.pipeline.core.params import Component
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.methods.calibrators import Calibration, Calibrator
from smolab.pipeline.methods.decisions import Costs, Decision
from smolab.pipeline.methods.preprocessor import Preprocessor
from smolab.pipeline.methods.samplers import Sampler

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Candidate:
    """One way to get from training rows to a model."""

    learner: Any
    sampler: Sampler
    decision: Decision
    calibrator: Calibrator

    @property
    def folds(self) -> int:
        """The folds that it needs for out-of-fold scores, where `cv` is 0."""
        return self.decision.folds or self.calibrator.folds

    def work(self, dataset: Dataset, cv: int) -> float:
        """Return a rough guess for its run, by which tasks are sized and the time left is told."""
        rows = len(dataset.train.y)
        scoring = rows * len(dataset.test.y) if dataset.test else 0
        problems = len(dataset.classes) if dataset.positive is None else 1
        plotting = 1000**2  # A run's metrics and plots take about as long as a fit on 1,000 rows.
        return problems * ((1 + (cv or self.folds)) * self.learner.work(rows) + scoring + plotting)


class Scorer(Protocol):
    """A fitted learner. Scores have the shape (rows,) or, for many classes, (rows, classes)."""

    @classmethod
    def score_all(
        cls, scorers: Sequence[Self], Z: Rows, threads: int | None, progress: Progress
    ) -> list[np.ndarray]:
        """Return each scorer's scores of transformed rows. Above 0 speaks for the class."""

    def probabilities(self, Z: Rows) -> np.ndarray | None:
        """Return the learner's own probabilities, in the shape of its scores, if it has any."""

    def export(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """Return values for JSON, and numeric arrays, to save."""


class Fit(Protocol):
    @property
    def preprocessor(self) -> Preprocessor: ...

    @property
    def scorer(self) -> Scorer: ...

    @property
    def warnings(self) -> Sequence[str]: ...

    def scores(self, rows: np.ndarray) -> np.ndarray:
        """Return the scores of training rows, whether the fit has seen them or not."""

    def probabilities(self, rows: np.ndarray) -> np.ndarray | None:
        """Return the learner's own probabilities of training rows, if it has any."""

    def metrics(self) -> dict[str, float]:
        """Return what a run logs of its final fit, such as `param/C`."""

    def effort(self) -> dict[str, float]:
        """Return what a run logs as a sum over the fits that it tried, such as the seconds."""


Trainer = Callable[[Candidate, np.ndarray, Costs], Fit]
"""Fits a candidate's preprocessor, sampler and learner on these rows, and on no others."""


@dataclass(frozen=True)
class Scored:
    """Rows that the scoring model did not see."""

    y: np.ndarray
    scores: np.ndarray
    threshold: float
    probabilities: np.ndarray | None = None
    calibration: Calibration | None = None
    """What made the probabilities, unless they are the learner's own."""


@dataclass(frozen=True)
class Trained:
    fit: Fit
    test: Scored
    folds: tuple[Scored, ...]
    effort: dict[str, float]
    warnings: tuple[str, ...]


Results = Iterator[tuple[Candidate, Trained | Exception]]


class Learner(Component):
    @classmethod
    @abstractmethod
    def fit_many(cls, data: SplitData, candidates: Sequence[Candidate]) -> Results:
        """Train and test every candidate, sharing what work it can. One's error stops no other."""

    @property
    def batch(self) -> Hashable:
        """Candidates with an equal value share most of their work, and go to one worker."""
        return repr(self)

    def memory(self, rows: float, features: float) -> float:
        """Return about the bytes that fits take on so many rows, whose `features` take so many."""
        return 2 * features

    def work(self, rows: int) -> float:
        """Return a rough guess at the time of a fit, in kernel values. Only ratios matter."""
        return rows**2 + 400**2

    @property
    def reads_strings(self) -> bool:
        return False

    @property
    def shards(self) -> int:
        """The workers that one fit is spread over."""
        return 1


class Latest:
    """Remembers one value. It may be large, so the old one goes before the new one is made."""

    _key: object = None
    _value: Any = None

    def get(self, key: object, make: Callable[[], T]) -> T:
        if key != self._key:
            self._key = self._value = None
            self._value, self._key = make(), key
        return self._value
