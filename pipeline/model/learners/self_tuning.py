"""Learners of log odds that tune themselves, by folds within the rows that they are given."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from pydantic import Field

from smolab.metrics.probabilities import expit
from smolab.pipeline.core.dataset import Rows, Split, most_folds
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import Progress, counted, no_progress
from smolab.pipeline.model.calibrators import normalized
from smolab.pipeline.model.components import Seed
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.model import Arrays, Scorer, by_class, export_parts, restore_parts
from smolab.pipeline.model.samplers import Sampler
from smolab.pipeline.model.splitdata import SplitData, WeightedSample
from smolab.pipeline.model.training import Fit, Learner, ScoredRows

if TYPE_CHECKING:
    from smolab.solver.interface import Threads

MANY_ROWS = 2000
"""From this many rows, 3 folds are enough."""
ENOUGH_TESTED = 2000
"""No further fold is fitted once so many rows of the rarest class are tested."""


def log_losses(log_odds: np.ndarray, positive: np.ndarray) -> np.ndarray:
    return np.logaddexp(0, log_odds) - positive * log_odds


@dataclass(frozen=True)
class Tuning:
    """The cross-validation of one class against the rest."""

    data: SplitData
    rows: np.ndarray
    folds: list[Split]
    sampler: Sampler
    costs: Costs
    threads: "Threads"
    """For the folds. BLAS keeps to one thread in each, since its own wait for each other."""

    @cached_property
    def sample(self) -> WeightedSample:
        """All the rows, for the last fit."""
        return self._sample(self.rows)

    @cached_property
    def samples(self) -> list[WeightedSample]:
        """Each fold's training rows."""
        return [self._sample(fold.train) for fold in self.folds]

    @cached_property
    def tests(self) -> list[Rows]:
        """The features of each fold's test rows."""
        data = self.data
        return [data.features(data.preprocessor_of(fold.train), fold.test) for fold in self.folds]

    @cached_property
    def tested(self) -> tuple[np.ndarray, np.ndarray]:
        """Which of the folds' test rows are positive, in their order, and their weights."""
        return self._labelled(np.concatenate([fold.test for fold in self.folds]))

    @cached_property
    def offset(self) -> float:
        """The log odds that costs and resampling add."""
        given = np.bincount(*self._labelled(self.rows))
        ratios = np.bincount(self.sample.positive, self.sample.weights) / given
        return float(np.log(ratios[1] / ratios[0]))

    def loss(self, scores: np.ndarray) -> float:
        """Return the log loss of out-of-fold scores that have the offset, summed over the rows."""
        positive, weights = self.tested
        return float(weights @ log_losses(scores - self.offset, positive) / weights.mean())

    def _sample(self, rows: np.ndarray) -> WeightedSample:
        return self.data.weighted_sample(rows, self.data.targets[0], self.sampler, self.costs)

    def _labelled(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self.data.dataset.labels(rows) == self.data.targets[0], self.data.weights(rows)


@dataclass(frozen=True)
class Tuned:
    """A fit on all rows, with the out-of-fold scores of its settings, and the values to log."""

    scorer: Scorer
    scores: np.ndarray
    params: dict[str, float] = field(default_factory=dict)


class SelfTuning(Learner):
    """A subclass writes `tune` and `restore_one`, for one class against the rest."""

    cross_validates = True
    imports = ("smolab.solver.interface", "scipy.optimize")

    folds: Annotated[int, Field(ge=2)] = 5
    """The most folds that tune it."""
    seed: Seed = 0

    def tune(self, tuning: Tuning) -> Tuned:
        raise NotImplementedError

    @classmethod
    def restore_one(cls, description: Mapping[str, Any], arrays: Arrays) -> Scorer:
        raise NotImplementedError

    def fit(self, data: SplitData, rows: np.ndarray, sampler: Sampler, costs: Costs) -> Fit:
        from smolab.solver.interface import thread_pool

        start, folds = time.perf_counter(), self._folds(data, rows)
        tuned, offsets, logged = [], [], []
        warnings: list[str] = []
        for target in counted("Class", data.targets):
            with thread_pool(data.resources.threads) as threads:
                tuning = Tuning(data.for_class(target), rows, folds, sampler, costs, threads)
                tuned.append(self.tune(tuning))
            offsets.append(tuning.offset)
            logged.append(tuned[-1].params | {"param/npRatio": tuning.sample.cost_ratio})
            warnings += tuning.sample.warnings
        ends = np.cumsum([len(fold.test) for fold in folds])[:-1]
        by_fold = zip(folds, np.split(by_class([each.scores for each in tuned]), ends), strict=True)
        return Fit(
            data,
            data.preprocessor_of(rows),
            LogOddsScorer([each.scorer for each in tuned], offsets),
            {key: float(np.median([each[key] for each in logged])) for key in logged[0]},
            {"solver/fit_seconds": time.perf_counter() - start},
            warnings,
            folds=tuple(ScoredRows(f.test, data.dataset.labels(f.test), s) for f, s in by_fold),
        )

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays, trust: bool) -> Scorer:
        scorers = [cls.restore_one(*part) for part in restore_parts(description, arrays)]
        return LogOddsScorer(scorers, description["offsets"])

    @property
    def has_probabilities(self) -> bool:
        return True

    def _folds(self, data: SplitData, rows: np.ndarray) -> list[Split]:
        wanted = self.folds if len(rows) < MANY_ROWS else min(self.folds, 3)
        folds: list[Split] = []
        with suppress(NotApplicable):
            folds = data.splitter.folds(rows, most_folds(data.splitter, rows, wanted))

        def is_usable(fold: Split) -> bool:
            """Rows of weight 0 can leave a fold without a class to fit, or a row to test."""
            totals = np.bincount(data.dataset.labels(fold.train), data.weights(fold.train))
            has_all = np.count_nonzero(totals) == len(data.dataset.classes)
            return bool(has_all and data.weights(fold.test).any())

        if not (folds := list(filter(is_usable, folds))):
            raise NotApplicable(
                "This learner needs two folds with every class in each: use learner=lssvm."
            )
        rarest = np.bincount(data.dataset.labels(folds[0].test)).min()
        return folds[-int(np.ceil(ENOUGH_TESTED / max(rarest, 1))) :]  # In time, the latest.


@dataclass(frozen=True, eq=False)
class LogOddsScorer(Scorer):
    scorers: list[Scorer]
    """One for the positive class, or one for each class."""
    offsets: list[float]
    """The log odds that costs and resampling add. The score has them, and the probability not."""

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        return by_class([each.scores(Z, threads, progress) for each in self.scorers])

    @property
    def has_probabilities(self) -> bool:
        return True

    def probabilities(self, Z: Rows, scores: np.ndarray) -> np.ndarray:
        against_rest = expit(scores - np.array(self.offsets))
        return against_rest if scores.ndim == 1 else normalized(against_rest)

    def export(self) -> tuple[dict[str, Any], Arrays]:
        description, arrays = export_parts([each.export() for each in self.scorers])
        return description | {"offsets": self.offsets}, arrays
