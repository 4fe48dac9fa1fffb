"""The kinds of data. Each draws a fresh table with a given number of positives."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

Random = np.random.Generator
Table = dict[str, np.ndarray]
"""The arguments of `sweep` that have a value for each row."""


@dataclass(frozen=True)
class Kind:
    draw: Callable[[Random, int], Table]
    keys: dict[str, Any] = field(default_factory=dict)
    """Config keys beside those of every study."""
    metrics: tuple[str, ...] = ("aucb", "roc_auc")
    is_tried_alone: bool = False
    """Whether its first seed is also judged without the others."""


def _labels(positives: int, negatives_each: int) -> np.ndarray:
    return np.repeat([1, 0], [positives, positives * negatives_each])


def _shifted(random: Random, y: np.ndarray, columns: int, shift: float) -> Table:
    return {"X": random.normal(size=(len(y), columns)) + shift * y[:, None], "y": y}


def noise(random: Random, positives: int) -> Table:
    return _shifted(random, _labels(positives, 9), 5, 0)


def overlapping(random: Random, positives: int) -> Table:
    return _shifted(random, _labels(positives, 9), 5, 0.6)


def easy(random: Random, positives: int) -> Table:
    return _shifted(random, _labels(positives, 19), 4, 1.3)


def ring(random: Random, positives: int) -> Table:
    """The positives lie within the negatives, so that a linear learner fails."""
    y = _labels(positives, 9)
    return {"X": random.normal(size=(len(y), 3)) * np.where(y, 0.5, 1)[:, None], "y": y}


def patients(random: Random, positives: int) -> Table:
    """Groups of 1 to 5 similar rows with one label. `positives` counts groups."""
    own = _shifted(random, _labels(positives, 5), 5, 0.6)
    groups = np.repeat(np.arange(len(own["y"])), random.integers(1, 6, len(own["y"])))
    X = own["X"][groups] + 0.4 * random.normal(size=(len(groups), 5))
    return {"X": X, "y": own["y"][groups], "groups": groups}


def dated(random: Random, positives: int) -> Table:
    """All seeds test on the latest third, which has the `positives`."""
    y = np.concatenate([random.permutation(_labels(positives, 6)) for _ in range(3)])
    return _shifted(random, y, 5, 0.6) | {"time": np.arange(len(y))}


def large_test(random: Random, positives: int) -> Table:
    """As `dated`, but with ten test rows for each training row."""
    y = np.concatenate([random.permutation(_labels(positives, 6)) for _ in range(22)])
    return _shifted(random, y, 5, 0.6) | {"time": np.arange(len(y)).clip(max=len(y) // 11)}


def calibrated(random: Random, positives: int) -> Table:
    return _shifted(random, _labels(positives, 9), 5, 0.75)


def campaign(random: Random, positives: int) -> Table:
    """Real rows: a bank's calls to its customers, in 62 columns."""
    X, y = _campaign()
    sizes = {1: positives, 0: 8 * positives}
    rows = [random.choice(np.flatnonzero(y == c), n, replace=False) for c, n in sizes.items()]
    return {"X": X[np.concatenate(rows)], "y": _labels(positives, 8)}


@cache
def _campaign() -> tuple[np.ndarray, np.ndarray]:
    with np.load(Path(os.environ["SMOLAB_DATA"], "adbench", "campaign.npz")) as file:
        return file["X"], file["y"]


def islands(random: Random, positives: int) -> Table:
    """Heavy tails. The positives lie in three places, and a fifth of them among the negatives."""
    y, centres = _labels(positives, 12), 3 * np.array([[1, 0, 0], [-1, 1, 0], [0, -1, 0], [0] * 3])
    places = np.where(y, random.choice(4, len(y), p=[0.4, 0.25, 0.15, 0.2]), 3)
    return {"X": random.standard_t(4, (len(y), 3)) + centres[places], "y": y}


def customers(random: Random, positives: int) -> Table:
    """Groups of 5 rows, of which `positives` have one or two positive rows beside negative ones."""
    groups = np.repeat(np.arange(3 * positives), 5)
    counts = random.integers(1, 3, 3 * positives) * _labels(positives, 2)
    y = (np.arange(len(groups)) % 5 < counts[groups]).astype(int)
    habits = random.normal(size=(3 * positives, 4))[groups]
    return {"X": habits + 0.7 * _shifted(random, y, 4, 1.3)["X"], "y": y, "groups": groups}


def three_classes(random: Random, positives: int) -> Table:
    y = np.repeat([0, 1, 2], [5 * positives, 2 * positives, positives])
    return {"X": random.normal(size=(len(y), 4)) + 1.4 * np.eye(3, 4)[y], "y": y}


def wide_noise(random: Random, positives: int) -> Table:
    return _shifted(random, _labels(positives, 4), 40, 0)


_STAKES = {"calibration": "sigmoid", "cost": {"fn": 8, "fp": 1}, "budget": 0.1}
_MAIN = ("aucb", "roc_auc")
_OF_STAKES = ("expected_cost", "precision_at_budget", "recall_at_max_fpr", "partial_auc")
_OF_PROBABILITIES = ("brier", "log_loss", "calibration_slope", "calibration_intercept")

TRIED = {
    "noise": Kind(noise),
    "overlapping": Kind(overlapping),
    "easy": Kind(easy),
    "ring": Kind(ring),
    "patients": Kind(patients),
    "dated": Kind(dated),
    "large_test": Kind(large_test),
    "calibrated": Kind(calibrated, _STAKES),
}
"""The kinds on which the constants of the intervals were picked."""
HELD_BACK = {
    "campaign": Kind(
        campaign, {}, (*_MAIN, "f1", "average_precision", "accuracy"), is_tried_alone=True
    ),
    "islands": Kind(islands, _STAKES, (*_MAIN, *_OF_STAKES, *_OF_PROBABILITIES)),
    "customers": Kind(customers, {}, (*_MAIN, "f1")),
    "three_classes": Kind(three_classes, {}, (*_MAIN, "balanced_accuracy")),
    "wide_noise": Kind(wide_noise),
}
KINDS = TRIED | HELD_BACK
