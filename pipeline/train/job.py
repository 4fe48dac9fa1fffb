"""One point on its way through the folds to its final fit."""

from dataclasses import dataclass, field, replace

import numpy as np

from smolab.metrics.thresholds import best_threshold
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.train.decision import DECISIONS
from smolab.pipeline.train.splits import Task
from smolab.pipeline.train.trainer import Fit, Trainer
from smolab.pipeline.work import Point

THRESHOLD_FOLDS = 5
"""The folds that give a moved threshold its scores where `cv` is 0."""


@dataclass(frozen=True)
class Scored:
    """Rows that the scoring model did not see."""

    y: np.ndarray
    scores: np.ndarray
    threshold: float


@dataclass(frozen=True)
class Trained:
    point: Point
    task: Task
    fit: Fit
    test: Scored
    folds: tuple[Scored, ...]
    warnings: tuple[str, ...]


@dataclass(eq=False)
class Job:
    point: Point
    task: Task
    error: Exception | None = None
    _folds: list[Scored] = field(default_factory=list)
    _warnings: list[str] = field(default_factory=list)
    fit: Fit = field(init=False)

    @property
    def fold_count(self) -> int:
        spec = self.point.spec
        return spec.cv or (THRESHOLD_FOLDS if DECISIONS[spec.decision].maximises else 0)

    def fit_on(self, trainer: Trainer, rows: np.ndarray) -> None:
        """Fit a fold, or on all rows the final model, which must come last."""
        spec = self.point.spec
        if spec.decision != "sign" and self.task.positive is None:
            raise NotApplicable(f"{spec.decision} needs one positive class: set dataset.positive.")
        fit = DECISIONS[spec.decision].fit(trainer, spec, rows)
        if max(solution.kkt_gap for solution in fit.solutions) >= spec.solver.tol:
            self._warnings.append(
                "did not converge: scale the features, lower C or raise solver.max_iter"
            )
        if rows.all():
            self._warnings += [*fit.warnings, *(w for m in fit.machines for w in m.warnings)]
            self.fit = replace(fit, threshold=self._threshold(self._folds, fit.threshold))
        else:
            self._folds.append(Scored(self.task.train.y[~rows], fit.scores[~rows], fit.threshold))

    def finish(self, test_scores: np.ndarray) -> Trained:
        folds = []
        for fold in self._folds if self.point.spec.cv else ():
            others = [other for other in self._folds if other is not fold]
            folds.append(replace(fold, threshold=self._threshold(others, fold.threshold)))
        test = Scored(self.task.test.y, test_scores, self.fit.threshold)
        warnings = tuple(dict.fromkeys(self._warnings))
        return Trained(self.point, self.task, self.fit, test, tuple(folds), warnings)

    def _threshold(self, folds: list[Scored], unmoved: float) -> float:
        metric = DECISIONS[self.point.spec.decision].maximises
        if metric is None:
            return unmoved
        positive = np.concatenate([fold.y for fold in folds]) == self.task.positive
        return best_threshold(positive, np.concatenate([fold.scores for fold in folds]), metric)
