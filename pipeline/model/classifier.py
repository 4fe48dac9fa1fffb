"""From transformed rows to scores: a machine for the positive class, or one for each class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from smolab.solver.expansion import Expansion
from smolab.solver.threads import Team
from smolab.solver.vectors import Matrix


@dataclass(frozen=True)
class Conformal:
    """The factor D in the kernel D(x) D(z) K(x, z), from a first fit's score f.

    D is exp(-f^2 / (2 width)) / mean. It magnifies the space around the first boundary (Amari and
    Wu 1999), and falls more slowly on the minority's side, where the width is the imbalance ratio.
    """

    negative_width: float
    positive_width: float
    mean: float = 1.0

    @classmethod
    def fit(
        cls, scores: np.ndarray, weights: np.ndarray, negatives_per_positive: float
    ) -> "Conformal":
        unscaled = cls(max(1, 1 / negatives_per_positive), max(1, negatives_per_positive))
        return replace(unscaled, mean=float(np.average(unscaled.factor(scores), weights=weights)))

    def factor(self, scores: np.ndarray) -> np.ndarray:
        width = np.where(scores > 0, self.positive_width, self.negative_width)
        return np.exp(-np.square(scores) / (2 * width)) / self.mean


@dataclass(frozen=True, eq=False)
class Classifier:
    """In `expansions`, each machine has one model; with `conformal`, its first and its second."""

    expansions: tuple[Expansion, ...]
    conformal: tuple[Conformal, ...] = ()

    @property
    def bias(self) -> np.ndarray:
        return np.concatenate([expansion.bias for expansion in self.expansions])

    def finish(self, scores: np.ndarray) -> np.ndarray:
        """The machines' scores from the models': (rows,) for one machine, else (rows, machines)."""
        if self.conformal:
            bias = self.bias[1::2]
            factors = [c.factor(f) for c, f in zip(self.conformal, scores.T[::2], strict=True)]
            scores = np.column_stack(factors) * (scores[:, 1::2] - bias) + bias
        return np.ascontiguousarray(scores[:, 0] if scores.shape[1] == 1 else scores)


def score_all(
    classifiers: Sequence[Classifier],
    Z: Matrix,
    team: Team,
    progress: Callable[[float], None] = lambda share: None,
) -> list[np.ndarray]:
    """Each classifier's scores, from one pass over the kernel."""
    joined = Expansion.joined([part for each in classifiers for part in each.expansions])
    ends = np.cumsum([len(each.bias) for each in classifiers])
    columns = np.split(joined.scores(Z, team, progress), ends[:-1], axis=1)
    return [each.finish(own) for each, own in zip(classifiers, columns, strict=True)]


def decide(scores: np.ndarray, threshold: float, positive: int | None) -> np.ndarray:
    """Class indices: by the threshold or, without a positive class, by the highest score."""
    if positive is None:
        return scores.argmax(axis=1)
    return np.where(scores > threshold, positive, 1 - positive)
