"""What a metric comes to for answers that know nothing of the rows."""

import math
from collections.abc import Iterator

import numpy as np

from smolab.metrics.bootstrap import Scored
from smolab.metrics.stakes import Stakes

_SHUFFLES, _ROWS = 20, 20_000
"""Random answers are drawn so many times, or until so many rows have been answered."""


def blind_values(metric: str, answers: Scored, stakes: Stakes) -> list[float]:
    """Return the metric of always naming the commonest class, always the rarest, and of guessing.

    All three give each class its prevalence as a probability. With few positives, a random ranking
    has a higher average precision than a constant one.
    """
    sizes = np.bincount(
        answers.y_true, minlength=2 if answers.score.ndim == 1 else answers.score.shape[1]
    )
    shares = sizes[1] / sizes.sum() if answers.score.ndim == 1 else sizes / sizes.sum()
    blind = answers._replace(
        score=np.zeros(answers.score.shape), probability=np.full(answers.score.shape, shares)
    )
    constant = [
        blind._replace(y_pred=np.full(len(blind.row), label)).value(metric, stakes)
        for label in np.argsort(-sizes, kind="stable")[[0, -1]]
    ]
    guesses = [each.value(metric, stakes) for each in _guesses(blind, len(sizes))]
    return [*constant, float(np.mean(guesses))]


def _guesses(blind: Scored, classes: int) -> Iterator[Scored]:
    """Yield random rankings, and predictions that are spread evenly over each class's rows."""
    random, size = np.random.default_rng(0), len(blind.row)
    places = np.argsort(np.argsort(blind.y_true, kind="stable"))
    for turn in range(min(_SHUFFLES, math.ceil(_ROWS / size))):
        yield blind._replace(
            score=random.random(blind.score.shape), y_pred=(places + turn) % classes
        )
