"""Neyman-Pearson decisions: the best recall with the false positive rate held under a bound."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from smolab.metrics.thresholds import negatives_needed, neyman_pearson_threshold
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Seed, Share
from smolab.pipeline.methods.decisions import Costs, Decided, Decision, Sign, Training

MaxFpr = Annotated[Share, Field(description="the bound on the false positive rate")]
LAGRANGE_FITS = 12


class NeymanRank(Sign):
    """Cut at an order statistic of held-out negatives (Tong, Feng and Li 2018)."""

    needs_positive = True
    holds_out = True

    max_fpr: MaxFpr = 0.05
    delta: Annotated[Share, Field(description="the chance that neyman_rank breaks max_fpr")] = 0.05
    seed: Seed = 0

    def decide(self, training: Training, rows: np.ndarray) -> Decided:
        negatives = int((~training.positive(rows)).sum())
        needed = negatives_needed(self.max_fpr, self.delta)
        if negatives <= needed:
            raise NotApplicable(
                f"neyman_rank needs {needed} negatives to hold out, and more to fit on, but the "
                f"training rows, or those of a fold, have {negatives}. "
                "Raise max_fpr or delta, or use neyman_cost, which has no guarantee."
            )
        split = training.hold_out(rows, 0, max(needed, negatives // 2))
        fit = training.fit(split.train, self.costs)
        threshold = neyman_pearson_threshold(fit.scores(split.test), self.max_fpr, self.delta)
        # A new row that repeats the threshold's own must not pass it by rounding alone: on data
        # with many repeats, that would break the guarantee.
        return Decided(fit, float(threshold + 4 * training.rounding(fit, split.test)))


class NeymanCost(Decision):
    """Try a ladder of costs for the best held-out recall within max_fpr."""

    holds_out = True

    max_fpr: MaxFpr = 0.05
    seed: Seed = 0

    def decide(self, training: Training, rows: np.ndarray) -> Decided:
        search = _CostSearch(training, rows, self.max_fpr)
        for power in (*range(12, 0, -1), *range(-6, 1)):  # toward 1, so that the costs only grow
            search.is_feasible(power)
        return search.best()


class NeymanLagrange(NeymanCost):
    """Bisect the costs for the best held-out recall within max_fpr."""

    def decide(self, training: Training, rows: np.ndarray) -> Decided:
        search = _CostSearch(training, rows, self.max_fpr)
        power, too_low, enough = 0.0, -math.inf, math.inf
        for _ in range(LAGRANGE_FITS):
            if search.is_feasible(power):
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
    fit: Any
    power: float
    recall: float
    fpr: float


class _CostSearch:
    """Fits on two thirds of the rows at multipliers L = 2^power, judged on the other third."""

    def __init__(self, training: Training, rows: np.ndarray, max_fpr: float) -> None:
        negatives, positives = np.bincount(training.positive(rows), minlength=2)
        if min(positives, negatives) < 2:
            raise NotApplicable(
                "A search over costs needs 2 rows of each class, to fit on and to hold out, but "
                f"one class has {min(positives, negatives)}. Use decision=sign."
            )
        self._split = training.hold_out(rows, round(positives / 3), round(negatives / 3))
        self._training, self._max_fpr = training, max_fpr
        self._trials: list[_Trial] = []

    def is_feasible(self, power: float) -> bool:
        """Fit with positives at a cost of 1 / max(L, 1) and negatives at min(L, 1).

        Raising the negatives' cost instead would stop working once none of them is at its bound.
        """
        multiplier, held = 2.0**power, self._split.test
        fit = self._training.fit(self._split.train, Costs(1 / multiplier, 1 / max(multiplier, 1)))
        called, positive = fit.scores(held) > 0, self._training.positive(held)
        self._trials.append(_Trial(fit, power, called[positive].mean(), called[~positive].mean()))
        return bool(self._trials[-1].fpr <= self._max_fpr)

    def best(self) -> Decided:
        if feasible := [trial for trial in self._trials if trial.fpr <= self._max_fpr]:
            return Decided(min(feasible, key=lambda t: (-t.recall, t.fpr, abs(t.power))).fit)
        nearest = min(self._trials, key=lambda t: (t.fpr, -t.recall, abs(t.power)))
        warning = "no cost met max_fpr on the held-out rows; kept the lowest FPR"
        return Decided(nearest.fit, warnings=(warning,))
