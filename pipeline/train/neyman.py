"""Neyman-Pearson control: the best recall with the false positive rate held under a bound."""

import math
from dataclasses import dataclass, replace

import numpy as np

from smolab.metrics.thresholds import negatives_needed, neyman_pearson_threshold
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.model.classifier import score_all
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.train.splits import Draw, draw
from smolab.pipeline.train.trainer import Fit, Trainer

LAGRANGE_FITS = 12


def neyman_rank(trainer: Trainer, spec: RunSpec, rows: np.ndarray) -> Fit:
    """Threshold at an order statistic of held-out negatives (Tong, Feng and Li 2018)."""
    negatives = rows & (trainer.task.train.y != trainer.task.positive)
    needed = negatives_needed(spec.max_fpr, spec.delta)
    if negatives.sum() <= needed:
        raise NotApplicable(
            f"neyman_rank needs {needed} negatives to hold out, and more to fit on, but "
            f"{'the training rows have' if rows.all() else 'a fold has'} {negatives.sum()}. "
            "Raise max_fpr or delta, or use neyman_cost, which has no guarantee."
        )
    held = draw(negatives, max(needed, negatives.sum() // 2), Draw.HOLD_OUT.generator(spec.seed))
    fit = trainer.fit(spec, rows & ~held, spec.C, spec.npRatio)
    scores, examples = fit.scores[held], fit.stage.examples
    # A new row that repeats the threshold's own must not pass it by rounding alone: on data with
    # many repeats, that would break the guarantee. Scoring twice shows how large rounding is.
    (again,) = score_all([fit.classifier], examples.X[examples.index[held]], trainer.team)
    rounding = 4 * np.abs(again - scores).max()
    threshold = neyman_pearson_threshold(scores, spec.max_fpr, spec.delta) + rounding
    return replace(fit, threshold=float(threshold))


def neyman_cost(trainer: Trainer, spec: RunSpec, rows: np.ndarray) -> Fit:
    """Try a ladder of multipliers, from each end toward 1, so that the bounds only grow."""
    search = _Search(trainer, spec, rows)
    for power in (*range(12, 0, -1), *range(-6, 1)):
        search.feasible(power)
    return search.best()


def neyman_lagrange(trainer: Trainer, spec: RunSpec, rows: np.ndarray) -> Fit:
    """Move the multiplier by factors of 4 until feasibility flips, and then bisect its log."""
    search = _Search(trainer, spec, rows)
    power, too_low, enough = 0.0, -math.inf, math.inf
    for _ in range(LAGRANGE_FITS):
        if search.feasible(power):
            enough = power
        else:
            too_low = power
        if math.isfinite(enough - too_low):
            power = (too_low + enough) / 2
        else:
            power += 2 if power == too_low else -2
    return search.best()


@dataclass(frozen=True)
class _Trial:
    fit: Fit
    power: float
    recall: float
    fpr: float


class _Search:
    """Fits on two thirds of the rows at multipliers L = 2^power, judged on the other third."""

    def __init__(self, trainer: Trainer, spec: RunSpec, rows: np.ndarray) -> None:
        self._trainer, self._spec = trainer, spec
        positive = trainer.task.train.y == trainer.task.positive
        classes = rows & positive, rows & ~positive
        if (fewest := min(members.sum() for members in classes)) < 2:
            raise NotApplicable(
                f"{spec.decision} needs 2 rows of each class, to fit on and to hold out, but one "
                f"class has {fewest}. Use decision=sign."
            )
        generator = Draw.HOLD_OUT.generator(spec.seed)
        self._positives, self._negatives = (
            draw(members, round(members.sum() / 3), generator) for members in classes
        )
        self._rows = rows & ~self._positives & ~self._negatives
        self._trials: list[_Trial] = []

    def feasible(self, power: float) -> bool:
        """Positives cost C / max(L, 1) and negatives C min(L, 1).

        Raising the negatives' cost instead would stop working once none of them is at its bound.
        """
        spec, multiplier = self._spec, 2.0**power
        fit = self._trainer.fit(spec, self._rows, spec.C / max(multiplier, 1), 1 / multiplier)
        called = fit.scores > 0
        trial = _Trial(fit, power, called[self._positives].mean(), called[self._negatives].mean())
        self._trials.append(trial)
        return bool(trial.fpr <= spec.max_fpr)

    def best(self) -> Fit:
        warnings: tuple[str, ...] = ()
        if feasible := [trial for trial in self._trials if trial.fpr <= self._spec.max_fpr]:
            best = min(feasible, key=lambda trial: (-trial.recall, trial.fpr, abs(trial.power)))
        else:
            best = min(self._trials, key=lambda trial: (trial.fpr, -trial.recall, abs(trial.power)))
            warnings = ("no cost met max_fpr on the held-out rows; kept the lowest FPR",)
        tried = (s for trial in self._trials if trial is not best for s in trial.fit.solutions)
        return replace(best.fit, tried=tuple(tried), warnings=warnings)
