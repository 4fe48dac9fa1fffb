"""How far a method's mean over seeds may lie from its mean over fresh data of the same size.

The variance is a sum of four parts, the same for every metric. docs/statistics.md gives the
reasons, and scripts/simulate the evidence.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit
from scipy.stats import rankdata

from smolab.metrics.bootstrap import (
    BLOCK,
    THRESHOLD_FREE_METRICS,
    Scored,
    group_sizes_by_class,
    resample,
)
from smolab.metrics.evaluation import MetricOptions

TRAINING = 0.4
"""The variance that the training rows add, over the test rows', where they are twice as many."""
CROSSING = 0.8
"""What may be added to that where seeds test on each other's training rows. A chance likeness of
two rows then pays twice, unless it pays both sides of a difference alike."""
SEEDS = 0.7
"""The weight of the seeds' spread, as far as it exceeds what their test rows explain."""
DISAGREEMENT = 0.5
"""The chance that two models' predictions differ on an imagined row."""
DRIFT, TUNED_DRIFT = 0.7, 1.75
"""How far a threshold lies off by luck, in standard errors of the rarest class's mean score."""
_RANKED = 2000
"""So many rows tell how alike two models rank."""


class Tested(NamedTuple):
    """A model's answers, with what is known of its training."""

    answers: Scored
    training_rows: int | None = None
    """None stands for twice the test rows."""
    threshold: float | None = None
    """None leaves out the luck of where it fell."""
    is_tuned: bool = False
    """Whether the threshold was picked on held-out scores."""


class MetricVariance(NamedTuple):
    """How one model's metric moves."""

    value: float
    drawn: np.ndarray
    """With each resample of the test rows."""
    right: np.ndarray
    """With one more row of each class, on which the model is right."""
    wrong: np.ndarray
    drift: float
    """With its threshold."""


class Uncertainty:
    """The standard errors of one metric. A method is the places of its seeds' models."""

    def __init__(
        self, metric: str, models: Sequence[Tested], metric_options: MetricOptions
    ) -> None:
        self._metric, self._stakes, self._models = metric, metric_options, models
        answers = [model.answers for model in models]
        # Groups of unequal sizes count as Kish's effective number.
        self._units = np.array(
            [s.sum() ** 2 / max(s @ s, 1) for s in group_sizes_by_class(answers)]
        )
        # `skew` thins positives only, so class 0 tells whether the split moved.
        self._splits = [hash(each.row[each.y_true == 0].astype(int).tobytes()) for each in answers]
        self._ranks = (
            [_ranks(each) for each in answers] if metric in THRESHOLD_FREE_METRICS else None
        )
        with np.errstate(divide="ignore", invalid="ignore"):
            self._luck = list(map(self._luck_of, models, resample(metric, answers, metric_options)))

    def offset_and_error(self, method: Sequence[int]) -> tuple[float, float]:
        """Return where the interval's centre lies from the method's value, and the error."""
        luck = self._mean(method)
        variance = self._of_rows(method, self._seeds(method), unlikeness=1)
        variance += luck.right @ luck.right + luck.wrong @ luck.wrong + luck.drift**2
        return float(luck.right.sum() + luck.wrong.sum()), math.sqrt(variance)

    def interval(self, centre: float, error: float, z: float) -> tuple[float, float]:
        """Return the ends of a value's interval.

        Positives that all rank low give a low average precision, and resamples that hardly move.
        So its interval also spans that of a share of the positives, on the logit scale (Boyd, Eng
        and Page 2013).
        """
        low, high = centre - z * error, centre + z * error
        if self._metric != "average_precision" or not 0 < centre < 1:
            return low, high
        reach = z / math.sqrt(self._units[self._units > 0].min() * centre * (1 - centre))
        ends = expit(logit(centre) + np.array([-reach, reach]))
        return min(low, float(ends[0])), max(high, float(ends[1]))

    def error_of_difference(
        self, method: Sequence[int], other: Sequence[int], sign: int = 1
    ) -> float:
        """Return the error of one method less `sign` times another, whose seeds are the same."""
        a, b = self._mean(method), self._mean(other)
        ours, theirs = self._seeds(method), self._seeds(other)
        apart = np.sum((a.right - sign * b.wrong) ** 2 + (a.wrong - sign * b.right) ** 2) / 2
        alike = np.sum((a.right - sign * b.right) ** 2 + (a.wrong - sign * b.wrong) ** 2) / 2
        share = np.mean(list(map(self._disagreement, method, other)))
        imagined = share * apart + (1 - share) * alike
        # This is 1 where one side is constant or the two are unrelated, and 0 where they agree.
        unlikeness = (a.drawn - sign * b.drawn).var() / (a.drawn.var() + b.drawn.var() or 1)
        variance = self._of_rows(method, ours - sign * theirs, min(unlikeness, 1))
        return math.sqrt(variance + imagined + a.drift**2 + b.drift**2)

    def _seeds(self, method: Sequence[int]) -> np.ndarray:
        """Return a row for each seed: its value, and then its moves with the resamples."""
        return np.array(
            [np.append(self._luck[each].value, self._luck[each].drawn) for each in method]
        )

    def _of_rows(self, method: Sequence[int], seeds: np.ndarray, unlikeness: float) -> float:
        """Return the variance that the test rows, the training rows and the seeds give a mean."""
        model, values, drawn = self._models[method[0]], seeds[:, 0], seeds[:, 1:]
        scarcity = 2 * len(model.answers.row) / model.training_rows if model.training_rows else 1
        factor = 1 + TRAINING * max(scarcity, 1)
        if len({self._splits[place] for place in method}) > 1:
            factor += CROSSING * unlikeness**4
        excess = max(values.var() - drawn.var(axis=0).mean(), 0)
        return factor * drawn.mean(axis=0).var() + SEEDS * excess / max(len(values) - 1, 1)

    def _mean(self, method: Sequence[int]) -> MetricVariance:
        parts = zip(*(self._luck[place] for place in method), strict=True)
        return MetricVariance._make(sum(part) / len(method) for part in parts)

    def _disagreement(self, place: int, other: int) -> float:
        """Return the chance that two models differ on the next row, from how they rank these."""
        rows, other_rows = (self._models[each].answers.row for each in (place, other))
        if self._ranks is None or not np.array_equal(rows, other_rows):
            return DISAGREEMENT
        return float(np.clip(1 - self._ranks[place] @ self._ranks[other], 0, 1))

    def _luck_of(self, model: Tested, drawn: np.ndarray) -> MetricVariance:
        value = model.answers.value(self._metric, self._stakes)
        moves = drawn - np.nanmean(drawn) if not np.isnan(drawn).all() else drawn
        right, wrong = self._imagined(model.answers)
        return MetricVariance(value, *map(np.nan_to_num, (moves, right, wrong, self._drift(model))))

    def _imagined(self, answers: Scored) -> np.ndarray:
        """Return what a right row, and a wrong row, would change as one more unit of each class.

        Seeds that test different rows share that unit, and a class keeps its whole weight.
        """
        classes, sizes = np.unique(answers.y_true, return_counts=True)
        more, size = _with_imagined_rows(answers, classes), len(answers.row)
        measure = more.measure(self._metric, self._stakes)
        labels, shares = more.y_true[size:], np.tile(1 / (self._units[classes] + 1), 2)
        added = np.diag(np.tile(sizes, 2) * shares)
        values = [measure(np.append(np.ones(size), np.zeros(len(added)))[:, None])]
        step = max(BLOCK // size, 1)
        for start in range(0, len(added), step):
            some = slice(start, start + step)
            kept = 1 - shares[some] * (answers.y_true[:, None] == labels[some])
            values.append(measure(np.vstack([kept, added[:, some]])) - values[0])
        changes = np.zeros((2, len(self._units)))
        changes[:, classes] = np.concatenate(values[1:]).reshape(2, -1)
        return changes

    def _drift(self, model: Tested) -> float:
        """Return the change that the luck of the threshold makes.

        Its slope is taken over a whole standard deviation of the scores, so that many rows cross.
        """
        answers = model.answers
        if model.threshold is None or self._metric in THRESHOLD_FREE_METRICS:
            return 0.0
        units, table = np.where(self._units, self._units, np.inf), _by_class(answers.score)
        label = int(units.argmin())
        if answers.score.ndim == 1:
            table[:, 0], label = model.threshold, 1
        scores, is_own = table[:, label].copy(), answers.y_true == label
        means = np.bincount(is_own, scores) / np.bincount(is_own)
        spread, ends = np.std(scores - means[is_own.astype(int)]), []
        for moved in (scores - spread / 2, scores + spread / 2):
            table[:, label] = moved
            predicted = table.argmax(axis=1)
            ends.append(answers._replace(y_pred=predicted).value(self._metric, self._stakes))
        return (ends[1] - ends[0]) * (TUNED_DRIFT if model.is_tuned else DRIFT) / units.min() ** 0.5


def _with_imagined_rows(answers: Scored, classes: np.ndarray) -> Scored:
    """Add a right row of each class, scored as its likeliest, and a wrong one, as an outsider."""
    table, size = _by_class(answers.score), len(answers.row)
    outsiders = [_typical(table[:, label], answers.y_true != label) for label in classes]
    more = answers.take(np.r_[:size, table[:, classes].argmax(axis=0), outsiders])
    more.y_pred[size:] = np.append(classes, answers.y_true[outsiders])
    more.y_true[size:] = np.tile(classes, 2)
    if more.probability is not None:  # Even constant probabilities might have been better.
        sure = classes if more.score.ndim == 1 else np.eye(table.shape[1])[classes]
        right = more.probability[size : size + len(classes)]
        right += (sure - right) / 2
    return more


def _by_class(score: np.ndarray) -> np.ndarray:
    """Return a copy of the scores with a column for each class."""
    return np.column_stack([-score, score]) if score.ndim == 1 else score.copy()


def _typical(scores: np.ndarray, is_among: np.ndarray) -> int:
    """Return the place of the median score among some rows, or among all if there are none."""
    places = np.flatnonzero(is_among | ~is_among.any())
    return places[np.argpartition(scores[places], len(places) // 2)[len(places) // 2]]


def _ranks(answers: Scored) -> np.ndarray:
    """Return ranks, scaled so that the product of two models' is Spearman's correlation."""
    ranks = rankdata(answers.score[:: 1 + len(answers.row) // _RANKED], axis=0).ravel()
    ranks -= ranks.mean()
    return ranks / (np.linalg.norm(ranks) or 1)
