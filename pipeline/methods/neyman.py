"""Neyman-Pearson decisions: the best recall with the false positive rate held under a bound."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from smolab.metrics.thresholds import negatives_needed, neyman_pearson_threshold
from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Seed, Share
from smolab.pipeline.methods.decisions import Costs, Decided, Decision, Sign, Training

MaxFpr = Annotated[Share, Field(description="the false positive rate to stay under")]
LAGRANGE_FITS = 12


class NeymanRank(Sign):
    """Set a threshold that keeps max_fpr with a guarantee (Tong, Feng and Li 2018)."""

    needs_positive = True
    holds_out = True

    max_fpr: MaxFpr = 0.05
    delta: Annotated[Share, Field(description="the chance that neyman_rank breaks max_fpr")] = 0.05
    seed: Seed = 0

    def decide(self, training: Training, rows: np.ndarray) -> Decided:
        negatives, splitter = _units_by_class(training, rows)[0], training.splitter
        needed = negatives_needed(self.max_fpr, self.delta)
        if negatives <= needed:
            raise self._too_few(splitter.noun, f"have {negatives}")
        split = splitter.hold_out(rows, 0, max(needed, negatives // 2))
        held = split.test[~training.positive(split.test)]
        # The guarantee needs independent scores, which one row drawn from each group gives.
        shuffled = RandomStream.GROUPS.generator(self.seed).permutation(len(held))
        drawn = shuffled[np.unique(splitter.units(held[shuffled]), return_index=True)[1]]
        if len(drawn) < needed:
            raise self._too_few(splitter.noun, f"give {len(drawn)} that come after the others")
        fit = training.fit(split.train, self.costs)
        scores = fit.scores(held)
        # Large groups may score higher than small ones, so the rank among all rows holds too.
        threshold = max(
            neyman_pearson_threshold(each, self.max_fpr, self.delta)
            for each in (scores[drawn], scores)
        )
        # A new row that repeats the threshold's own must not pass it by rounding alone: on data
        # with many repeats, that would break the guarantee.
        return Decided(fit, float(threshold + 4 * training.rounding(fit, held)))

    def _too_few(self, noun: str, found: str) -> NotApplicable:
        what = "negatives" if noun == "row" else f"{noun}s with negatives"
        return NotApplicable(
            f"neyman_rank needs {negatives_needed(self.max_fpr, self.delta)} {what} to hold out, "
            f"and more to fit on, but the training rows, or those of a fold, {found}. "
            "Raise max_fpr or delta, or use neyman_cost, which has no guarantee."
        )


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


def _units_by_class(training: Training, rows: np.ndarray) -> tuple[int, int]:
    """Return how many units have a negative row, and how many a positive one."""
    units, positive = training.splitter.units(rows), training.positive(rows)
    return len(np.unique(units[~positive])), len(np.unique(units[positive]))


@dataclass(frozen=True)
class _Trial:
    fit: Any
    power: float
    recall: float
    fpr: float


class _CostSearch:
    """Fits on two thirds of the rows at multipliers L = 2^power, judged on the other third."""

    def __init__(self, training: Training, rows: np.ndarray, max_fpr: float) -> None:
        negatives, positives = _units_by_class(training, rows)
        if min(positives, negatives) < 2:
            raise NotApplicable(
                f"A search over costs needs 2 {training.splitter.noun}s of each class, to fit on "
                f"and to hold out, but one class has {min(positives, negatives)}. "
                "Use decision=sign."
            )
        self._split = training.splitter.hold_out(rows, round(positives / 3), round(negatives / 3))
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
