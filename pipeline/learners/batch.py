"""Takes a batch of candidates through the folds, the final fit and the test rows.

It goes fold by fold, so that a trainer meets the same rows many times in a row.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import no_progress, progress_bar
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.core.split import Split
from smolab.pipeline.learners.base import Candidate, Fit, Results, Scored, Trained, Trainer
from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.methods.decisions import Costs, Decided
from smolab.pipeline.methods.preprocessor import Preprocessor


@dataclass(eq=False)
class Attempt:
    """What is known of one candidate so far."""

    candidate: Candidate
    folds: dict[Split, Scored] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    effort: dict[str, float] = field(default_factory=dict)
    final: Decided = field(init=False)
    error: Exception | None = None


def fit_batch(trainer: Trainer, data: SplitData, candidates: Sequence[Candidate]) -> list[Attempt]:
    """Fit the candidates in their order: on each fold, and then on all training rows."""
    attempts = [Attempt(candidate) for candidate in candidates]
    by_folds = defaultdict(list)
    for attempt in attempts:
        decision = attempt.candidate.decision
        if decision.needs_positive and data.dataset.positive is None:
            attempt.error = NotApplicable(
                "This decision needs one positive class: set dataset.positive."
            )
        elif count := data.cv or decision.folds:
            by_folds[count].append(attempt)
    for count, folded in by_folds.items():
        with _blaming(folded):
            for fold in data.splitter.folds(data.split.train, count):
                for attempt in _alive(folded):
                    with _blaming([attempt]):
                        _fit_fold(attempt, _Training(trainer, data, attempt.candidate), fold)
    for attempt in _alive(attempts):
        with _blaming([attempt]):
            training = _Training(trainer, data, attempt.candidate)
            attempt.final = attempt.candidate.decision.decide(training, data.split.train)
            attempt.warnings += [*attempt.final.warnings, *attempt.final.fit.warnings]
            attempt.effort = dict(training.effort)
    return attempts


def score_batch(data: SplitData, attempts: Sequence[Attempt]) -> Results:
    """Score the test rows, in one pass for all the fits that share a preprocessor."""
    sharing: dict[Preprocessor, list[Attempt]] = defaultdict(list)
    for attempt in _alive(attempts):
        sharing[attempt.final.fit.preprocessor].append(attempt)
    trained: dict[Attempt, Trained] = {}
    for preprocessor, some in sharing.items():
        with _blaming(some), progress_bar("Scoring", data.resources.shows_progress) as progress:
            scorers = [attempt.final.fit.scorer for attempt in some]
            Z = preprocessor.transform(data.test.X)
            scores = scorers[0].score_all(scorers, Z, data.resources.threads, progress)
            for attempt, own in zip(some, scores, strict=True):
                trained[attempt] = _finished(attempt, data, own)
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
        fit = self._trainer(self._candidate, rows, costs)
        self.effort.update(fit.effort())
        return fit

    def rounding(self, fit: Fit, rows: np.ndarray) -> float:
        Z, scorer = self.data.features(fit.preprocessor, rows), fit.scorer
        (again,) = scorer.score_all([scorer], Z, self.data.resources.threads, no_progress)
        return np.abs(again - fit.scores(rows)).max()


def _fit_fold(attempt: Attempt, training: _Training, fold: Split) -> None:
    decision, data = attempt.candidate.decision, training.data
    decided = decision.decide(training, fold.train)
    fit, threshold = decided.fit, decided.threshold
    if decision.folds and data.train.times is not None and not attempt.folds:
        # No fold comes before the first, so its own training rows are all that it may know.
        threshold = decision.threshold(training.positive(fold.train), fit.scores(fold.train))
    attempt.folds[fold] = Scored(data.dataset.labels(fold.test), fit.scores(fold.test), threshold)
    attempt.warnings += [each for each in fit.warnings if each.startswith(UNCONVERGED)]


def _finished(attempt: Attempt, data: SplitData, test_scores: np.ndarray) -> Trained:
    """Set the thresholds, each from the out-of-fold scores of rows that its fit trained on."""
    decision = attempt.candidate.decision

    def with_threshold(split: Split, scored: Scored) -> Scored:
        if not decision.folds:
            return scored
        rows = np.concatenate([fold.test for fold in attempt.folds])
        is_known = np.isin(rows, split.train)
        positive = data.dataset.labels(rows[is_known]) == data.dataset.positive
        if positive.all() or not positive.any():
            return scored
        scores = np.concatenate([fold.scores for fold in attempt.folds.values()])
        return replace(scored, threshold=decision.threshold(positive, scores[is_known]))

    test = with_threshold(data.split, Scored(data.test.y, test_scores, attempt.final.threshold))
    folds = tuple(with_threshold(*each) for each in attempt.folds.items()) if data.cv else ()
    warnings = tuple(dict.fromkeys(attempt.warnings))
    return Trained(attempt.final.fit, test, folds, attempt.effort, warnings)


def _alive(attempts: Sequence[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if attempt.error is None]


@contextmanager
def _blaming(attempts: Sequence[Attempt]) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # A user's code may call sys.exit.
        for attempt in _alive(attempts):
            attempt.error = error if isinstance(error, Exception) else RuntimeError(repr(error))
