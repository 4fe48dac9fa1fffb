"""Splits of a data set's rows, and the streams of chance that a seed stands for."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

import numpy as np


@dataclass(frozen=True, eq=False)
class Split:
    """Row numbers of a data set, ascending. A fold and a hold-out are splits too."""

    train: np.ndarray
    test: np.ndarray


class Splitter(Protocol):
    """Makes every split of a study. A split may leave rows on neither side."""

    @property
    def noun(self) -> str:
        """What a message calls a unit: row, group or distinct row."""

    def units(self, rows: np.ndarray) -> np.ndarray:
        """Return a code for each row. Rows with one code are never on both sides of a split."""

    def split(self) -> Split:
        """Return the rows to train on, and the rows to test on."""

    def folds(self, rows: np.ndarray, count: int) -> list[Split]:
        """Return `count` folds of these rows."""

    def hold_out(self, rows: np.ndarray, positives: int, negatives: int) -> Split:
        """Return a split of these rows whose test side has so many units with each class."""


class Stream(IntEnum):
    """Each use of chance has a stream of its own, so that one never shifts another."""

    SKEW_TRAIN = 0
    SKEW_TEST = 1
    HOLD_OUT = 2
    RESAMPLE = 3
    GROUPS = 4
    SHUFFLE = 5

    def generator(self, *keys: int) -> np.random.Generator:
        return np.random.default_rng([self.value, *keys])
