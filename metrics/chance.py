"""What a metric comes to for answers that know nothing of the rows."""

import math

import numpy as np

from smolab.metrics.bootstrap import Scored
from smolab.metrics.stakes import Stakes

_GUESSES, _ROWS = 12, 20_000
"""So many guesses are averaged, or as many as it takes to answer so many rows."""
_LIKE_CONSTANT = (
    *("balanced_accuracy", "aucb", "mcc"),
    *("roc_auc", "partial_auc", "precision_at_budget"),
)
"""In these, guesses have exactly the mean of a constant answer."""


def blind_values(metric: str, answers: Scored, stakes: Stakes) -> list[float]:
    """Return the metric of always naming the commonest class, always the rarest, and of guessing.

    All three give each class its prevalence as a probability.
    """
    blind, sizes = _blind(answers)
    constant = [
        blind._replace(y_pred=np.full(len(blind.row), label)).value(metric, stakes)
        for label in np.argsort(-sizes, kind="stable")[[0, -1]]
    ]
    if metric in _LIKE_CONSTANT:
        return constant
    count = min(_GUESSES, math.ceil(_ROWS / len(blind.row)))
    guessed = [guess(answers, (turn + 0.5) / count).value(metric, stakes) for turn in range(count)]
    return [*constant, float(np.mean(guessed))]


def guess(answers: Scored, offset: float = 0.5) -> Scored:
    """Return answers that spread each class evenly. `offset`, from 0 to 1, lifts the rarer ones.

    Over the offsets they are random answers without the noise. With few positives, those have a
    higher average precision than constant ones.
    """
    (blind, sizes), y = _blind(answers), answers.y_true
    places = np.argsort(np.argsort(y, kind="stable")) - (sizes.cumsum() - sizes)[y]
    spread = (places + np.where(y == sizes.argmax(), 0.5, offset)) / sizes[y]
    return blind._replace(
        score=(blind.score.T + spread).T, y_pred=(spread * len(sizes)).astype(int)
    )


def _blind(answers: Scored) -> tuple[Scored, np.ndarray]:
    """Return the rows with constant scores and probabilities, and the size of each class."""
    shape = answers.score.shape
    sizes = np.bincount(answers.y_true, minlength=shape[1] if len(shape) == 2 else 2)
    shares = (sizes if len(shape) == 2 else sizes[1]) / sizes.sum()
    return answers._replace(score=np.zeros(shape), probability=np.full(shape, shares)), sizes
