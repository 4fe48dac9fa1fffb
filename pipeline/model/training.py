"""The protocol of a learner, and the values that go in and come out."""

import time
from abc import abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Protocol, Self, TypeVar

import numpy as np

from smolab.pipeline.core.dataset import Dataset, Rows, Split
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Component
from smolab.pipeline.core.progress import Progress, counting, no_progress, progress_bar
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.model.calibrators import Calibration, Calibrator
from smolab.pipeline.model.decisions import Costs, Decided, Decision
from smolab.pipeline.model.preprocessor import Preprocessor
from smolab.pipeline.model.samplers import Sampler
from smolab.pipeline.model.splitdata import SplitData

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


@dataclass(eq=False)
class Attempt:
    """What is known of one candidate so far."""

    candidate: Candidate
    folds: dict[Split, Scored] = field(default_factory=dict)
    in_sample: dict[Split, tuple[np.ndarray, np.ndarray]] = field(default_factory=dict)
    """The labels and scores of a fold's own training rows, where other folds test too few."""
    warnings: list[str] = field(default_factory=list)
    effort: dict[str, float] = field(default_factory=dict)
    cpu_seconds: float = 0.0
    """Of all its fits, with their resampling, and of scoring the folds."""
    final: Decided = field(init=False)
    error: Exception | None = None


def train_batch(
    trainer: Trainer, data: SplitData, candidates: Sequence[Candidate], together: int
) -> Results:
    """Yield the results as the final fits end, scoring the test rows for so many `together`.

    A count rather than a clock decides, since scores that are summed together round otherwise.
    """
    attempts = _fitted(trainer, data, candidates)
    del trainer  # The last scoring has the memory of its caches.
    while some := list(islice(attempts, together)):
        yield from _scored(data, some)


def _fitted(
    trainer: Trainer, data: SplitData, candidates: Sequence[Candidate]
) -> Iterator[Attempt]:
    """Fit the candidates in their order: on each fold, and then on all training rows."""
    attempts = deque(Attempt(candidate) for candidate in candidates)
    by_folds = defaultdict(list)
    for attempt in attempts:
        decision = attempt.candidate.decision
        if decision.needs_positive and data.dataset.positive is None:
            attempt.error = NotApplicable(
                "This decision needs one positive class: set dataset.positive."
            )
        elif count := data.cv or attempt.candidate.folds:
            by_folds[count].append(attempt)
    total = len(_alive(attempts)) + sum(count * len(own) for count, own in by_folds.items())
    work = sum(candidate.work(data.dataset, data.cv) for candidate in candidates)
    with counting("Fit", total, work) as begin:
        for count in list(by_folds):
            _fit_folds(trainer, data, by_folds.pop(count), count, begin)
        while attempts:
            attempt = attempts.popleft()
            if attempt.error is None:
                begin()
                _fit_final(attempt, _Training(trainer, data, attempt.candidate))
            yield attempt


def _fit_folds(
    trainer: Trainer,
    data: SplitData,
    attempts: list[Attempt],
    count: int,
    begin: Callable[[], None],
) -> None:
    with _blaming(attempts):
        for fold, is_alone in data.folds(count):
            for attempt in _alive(attempts):
                begin()
                with _blaming([attempt]), _timing(attempt):
                    _fit_fold(attempt, _Training(trainer, data, attempt.candidate), fold, is_alone)


def _scored(data: SplitData, attempts: Sequence[Attempt]) -> Results:
    """Score the test rows, in one pass for all the fits that share a preprocessor."""
    sharing: dict[Preprocessor, list[Attempt]] = defaultdict(list)
    for attempt in _alive(attempts):
        sharing[attempt.final.fit.preprocessor].append(attempt)
    trained: dict[Attempt, Trained] = {}
    for preprocessor, some in sharing.items():
        with _blaming(some), progress_bar("Scoring") as progress:
            scorers = [attempt.final.fit.scorer for attempt in some]
            Z = preprocessor.transform(data.test.X)
            scores = scorers[0].score_all(scorers, Z, data.resources.threads, progress)
            for attempt, scorer, own in zip(some, scorers, scores, strict=True):
                with _blaming([attempt]):
                    threshold = attempt.final.threshold
                    test = Scored(data.test.y, own, threshold, scorer.probabilities(Z))
                    trained[attempt] = _finished(attempt, data, test)
    for attempt in attempts:
        yield attempt.candidate, attempt.error or trained[attempt]


class _Training:
    """A trainer as one candidate's decision sees it."""

    def __init__(self, trainer: Trainer, data: SplitData, candidate: Candidate) -> None:
        self._trainer, self.data, self._candidate = trainer, data, candidate
        self.splitter = data.splitter
        self.effort: Counter[str] = Counter()

    def positive(self, rows: np.ndarray) -> np.ndarray:
        return self.data.dataset.labels(rows) == self.data.dataset.positive

    def fit(self, rows: np.ndarray, costs: Costs) -> Fit:
        with progress_bar("Training"):
            fit = self._trainer(self._candidate, rows, costs)
        self.effort.update(fit.effort())
        return fit

    def rounding(self, fit: Fit, rows: np.ndarray) -> float:
        Z, scorer = self.data.features(fit.preprocessor, rows), fit.scorer
        (again,) = scorer.score_all([scorer], Z, self.data.resources.threads, no_progress)
        return np.abs(again - fit.scores(rows)).max()


def _fit_fold(attempt: Attempt, training: _Training, fold: Split, is_alone: bool) -> None:
    labels = training.data.dataset.labels
    decided = attempt.candidate.decision.decide(training, fold.train)
    fit, rows = decided.fit, fold.test
    scored = Scored(labels(rows), fit.scores(rows), decided.threshold, fit.probabilities(rows))
    attempt.folds[fold] = scored
    if is_alone and attempt.candidate.folds:
        attempt.in_sample[fold] = labels(fold.train), fit.scores(fold.train)
    attempt.warnings += [each for each in fit.warnings if each.startswith(UNCONVERGED)]


def _fit_final(attempt: Attempt, training: _Training) -> None:
    with _blaming([attempt]), _timing(attempt):
        attempt.final = attempt.candidate.decision.decide(training, training.data.split.train)
        attempt.warnings += [*attempt.final.warnings, *attempt.final.fit.warnings]
        attempt.effort = dict(training.effort)


def _finished(attempt: Attempt, data: SplitData, test: Scored) -> Trained:
    folds = attempt.folds.items() if data.cv else ()
    return Trained(
        attempt.final.fit,
        _settled(attempt, data, data.split, test),
        tuple(_settled(attempt, data, fold, scored) for fold, scored in folds),
        attempt.effort | {"solver/cpu_seconds": attempt.cpu_seconds},
        tuple(dict.fromkeys(attempt.warnings)),
    )


def _settled(attempt: Attempt, data: SplitData, split: Split, scored: Scored) -> Scored:
    """Set the threshold and the probabilities, from the rows that the split's fit trained on."""
    candidate = attempt.candidate
    if not candidate.folds:
        return scored
    y, scores = attempt.in_sample.get(split) or _out_of_fold(attempt, split.train)
    is_target = (y[:, None] == data.targets).reshape(scores.shape)
    if candidate.decision.folds:
        scored = replace(scored, threshold=candidate.decision.threshold(is_target, scores))
    if calibration := candidate.calibrator.fit(is_target, scores):
        scored = replace(scored, probabilities=calibration(scored.scores), calibration=calibration)
    return scored


def _out_of_fold(attempt: Attempt, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the labels and scores of those of the rows that some fold tested."""
    is_wanted = np.isin(np.concatenate([fold.test for fold in attempt.folds]), rows)
    y = np.concatenate([each.y for each in attempt.folds.values()])
    scores = np.concatenate([each.scores for each in attempt.folds.values()])
    return y[is_wanted], scores[is_wanted]


def _alive(attempts: Sequence[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if attempt.error is None]


@contextmanager
def _timing(attempt: Attempt) -> Iterator[None]:
    start = time.process_time()
    yield
    attempt.cpu_seconds += time.process_time() - start


@contextmanager
def _blaming(attempts: Sequence[Attempt]) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # A user's code may call sys.exit.
        for attempt in _alive(attempts):
            attempt.error = error if isinstance(error, Exception) else RuntimeError(repr(error))
