"""Which rows train, which test and which are held out. All of it follows from the seed."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from sklearn.model_selection import StratifiedKFold

from smolab.pipeline.core.dataset import Dataset, Part
from smolab.pipeline.core.errors import NotApplicable


class Draw(IntEnum):
    """Each use of chance has a stream of its own, so that one never shifts another."""

    SKEW_TRAIN = 0
    SKEW_TEST = 1
    HOLD_OUT = 2
    RESAMPLE = 3

    def generator(self, *keys: int) -> np.random.Generator:
        return np.random.default_rng([self.value, *keys])


@dataclass(frozen=True, eq=False)
class Task:
    """A data set as one seed and skew make it. With a positive class there are two classes."""

    dataset: Dataset
    classes: tuple[str, ...]
    positive: int | None
    train: Part
    test: Part
    test_rows: np.ndarray | None
    """Where the seed picks the test rows: their indices in the part that they were taken from."""

    @property
    def targets(self) -> list[int]:
        """The classes that each get a machine against the rest."""
        return list(range(len(self.classes))) if self.positive is None else [self.positive]


def make_task(dataset: Dataset, seed: int, skew: float | None) -> Task:
    classes, positive, train, test = dataset.classes, dataset.positive, dataset.train, dataset.test
    if positive is not None and len(classes) > 2:
        train = Part(train.X, (train.y == positive).astype(int))
        test = test and Part(test.X, (test.y == positive).astype(int))
        classes, positive = (f"not {classes[positive]}", classes[positive]), 1
    rows = None
    if test is None:
        _require(train.y, classes, 3, "to hold out a third for testing")
        kept = _folds(train.y, 3, seed // 3)[seed % 3]
        rows = np.flatnonzero(~kept)
        train, test = train.take(np.flatnonzero(kept)), train.take(rows)
    if skew is not None:
        if positive is None:
            raise NotApplicable("skew needs one positive class: set dataset.positive.")
        train = train.take(_thinned(train.y, positive, skew, Draw.SKEW_TRAIN.generator(seed)))
        left = _thinned(test.y, positive, skew, Draw.SKEW_TEST.generator(seed))
        test, rows = test.take(left), left if rows is None else rows[left]
    _require(train.y, classes, 1, "to train")
    return Task(dataset, classes, positive, train, test, rows)


def folds(task: Task, count: int, seed: int) -> list[np.ndarray]:
    """For each stratified fold, a mask of the training rows that it fits on."""
    _require(task.train.y, task.classes, count, f"for {count} folds (see cv)")
    return _folds(task.train.y, count, seed)


def draw(candidates: np.ndarray, count: int, generator: np.random.Generator) -> np.ndarray:
    """A mask of `count` of the rows in the mask `candidates`."""
    drawn = np.zeros_like(candidates)
    drawn[generator.choice(np.flatnonzero(candidates), count, replace=False)] = True
    return drawn


def _folds(y: np.ndarray, count: int, seed: int) -> list[np.ndarray]:
    splitter = StratifiedKFold(count, shuffle=True, random_state=seed % 2**32)
    return [np.bincount(fitted, minlength=len(y)) > 0 for fitted, _ in splitter.split(y, y)]


def _thinned(
    y: np.ndarray, positive: int, skew: float, generator: np.random.Generator
) -> np.ndarray:
    """The indices of the rows that stay."""
    positives = y == positive
    count = min(positives.sum(), max(1, int((~positives).sum() / skew)))
    return np.flatnonzero(~positives | draw(positives, count, generator))


def _require(y: np.ndarray, classes: tuple[str, ...], needed: int, purpose: str) -> None:
    counts = np.bincount(y, minlength=len(classes))
    if counts.min() < needed:
        raise NotApplicable(
            f"Class {classes[counts.argmin()]!r} has {counts.min()} training rows, and needs at "
            f"least {needed} {purpose}."
        )
