"""Decisions choose the operating point: the costs to fit at, and the threshold."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Protocol

import numpy as np
from pydantic import Field, PositiveFloat

from smolab.metrics.thresholds import (
    best_threshold,
    budget_threshold,
    cheapest_threshold,
    recall_threshold,
)
from smolab.pipeline.core.dataset import Splitter
from smolab.pipeline.core.params import Change, Component, Frozen, Seed

Fraction = Annotated[float, Field(gt=0, le=1)]


@dataclass(frozen=True)
class Costs:
    """An error on a positive row weighs `scale`, and one on a negative row `scale / ratio`."""

    ratio: float | str
    """`balanced` is the negatives over the positives, after resampling."""
    scale: float = 1.0


class Training(Protocol):
    """What a decision may do. It is given rows to do it with, and never a test row."""

    def positive(self, rows: np.ndarray) -> np.ndarray:
        """Return whether each row is of the positive class."""

    @property
    def splitter(self) -> Splitter:
        """It makes the hold-outs, and knows which rows belong together."""

    def fit(self, rows: np.ndarray, costs: Costs) -> Any:
        """Return a fit of the run's sampler and learner, whose `scores(rows)` scores any rows."""

    def rounding(self, fit: Any, rows: np.ndarray) -> float:
        """Return how far the scores of these rows move when they come again as new rows."""


@dataclass(frozen=True)
class Decided:
    fit: Any
    threshold: float = 0.0
    warnings: tuple[str, ...] = ()


class Decision(Component):
    """A parameter whose default is None must be given."""

    alters = Change.THRESHOLD
    needs_positive: ClassVar[bool] = True
    holds_out: ClassVar[bool] = False
    """Whether it fits on fewer rows than it is given."""
    folds: ClassVar[int] = 0
    """Above 0, `threshold` sets the threshold, and this many folds are made where `cv` is 0."""
    optimizes: ClassVar[bool] = False
    """Whether the threshold is a metric's optimum, which other rows may put far away."""

    @property
    def costs(self) -> Costs | None:
        """The costs that it fits at, unless it searches for them."""
        return None

    @abstractmethod
    def decide(self, training: Training, rows: np.ndarray) -> Decided: ...

    def threshold(self, positive: np.ndarray, scores: np.ndarray) -> float:
        """Return the threshold for these out-of-fold scores."""
        raise NotImplementedError


class Sign(Decision):
    """Call a row positive if its score is above 0."""

    needs_positive = False

    npRatio: Annotated[
        PositiveFloat | Literal["balanced"],
        Field(description="a positive's cost over a negative's: a number, or balanced"),
    ] = 1.0

    @property
    def costs(self) -> Costs:
        return Costs(self.npRatio)

    def decide(self, training: Training, rows: np.ndarray) -> Decided:
        return Decided(training.fit(rows, self.costs))


class MovedThreshold(Sign):
    needs_positive = True
    folds = 5

    seed: Seed = 0


class BestThreshold(MovedThreshold):
    optimizes = True
    metric: ClassVar[str]

    def threshold(self, positive: np.ndarray, scores: np.ndarray) -> float:
        return best_threshold(positive, scores, self.metric)


class BestF1(BestThreshold):
    """Move the threshold to the best out-of-fold F1."""

    metric = "f1"


class BestF2(BestThreshold):
    """Move the threshold to the best out-of-fold F2."""

    metric = "f2"


class BestAucb(BestThreshold):
    """Move the threshold to the best out-of-fold balanced accuracy."""

    metric = "aucb"


class BestGmean(BestThreshold):
    """Move the threshold to the best out-of-fold G-mean."""

    metric = "gmean"


class BestMcc(BestThreshold):
    """Move the threshold to the best out-of-fold Matthews correlation."""

    metric = "mcc"


class BestAccuracy(BestThreshold):
    """Move the threshold to the best out-of-fold accuracy."""

    metric = "accuracy"


class Prices(Frozen):
    """Of a miss, and of a false alarm."""

    fn: PositiveFloat | None = Field(default=None, description="the price of a miss")
    fp: PositiveFloat | None = Field(default=None, description="the price of a false alarm")


class MinCost(MovedThreshold):
    """Move the threshold to where misses and false alarms cost least."""

    optimizes = True

    cost: Prices = Prices()

    def threshold(self, positive: np.ndarray, scores: np.ndarray) -> float:
        assert self.cost.fn
        assert self.cost.fp
        return cheapest_threshold(positive, scores, self.cost.fn, self.cost.fp)


class TopShare(MovedThreshold):
    """Move the threshold to flag as many rows as the budget allows."""

    budget: Fraction | None = Field(None, description="the share of rows that can be acted on")

    def threshold(self, positive: np.ndarray, scores: np.ndarray) -> float:
        assert self.budget
        return budget_threshold(positive, scores, self.budget)


class MinRecall(MovedThreshold):
    """Move the threshold as high as keeps the recall that was asked for."""

    min_recall: Fraction | None = Field(None, description="the share of positives to find")

    def threshold(self, positive: np.ndarray, scores: np.ndarray) -> float:
        assert self.min_recall
        return recall_threshold(positive, scores, self.min_recall)
