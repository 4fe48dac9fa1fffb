"""A grid of models for little more than the cost of one."""

from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np

from smolab.solver.expansion import Expansion
from smolab.solver.svc import SVC, fit_together


@dataclass(frozen=True, eq=False)
class Grid:
    params: list[dict[str, Any]]
    """`gamma`, `C` and `np_ratio` of each point; `np_ratio` varies fastest."""
    models: list[SVC] = field(repr=False)
    _expansion: Expansion = field(repr=False)

    def decision_function(self, X: Any) -> np.ndarray:
        """Return the scores: (len(X), points), and a last axis for more than two classes."""
        first = self.models[0]
        scores = first._score(self._expansion, X)
        binary = len(first.classes_) == 2
        return scores if binary else scores.reshape(len(scores), len(self.models), -1)


def fit_grid(
    X: Any,
    y: Any,
    *,
    gamma: Any = "scale",
    C: Any = 1.0,
    np_ratio: Any = 1.0,
    sample_weight: Any = None,
    **options: Any,
) -> Grid:
    """Fit an `SVC` at every combination of `gamma`, `C` and `np_ratio`, each a value or a list.

    The points share dot products, kernel rows and warm starts. `options` are `SVC`'s other
    arguments.
    """
    axes = {"gamma": _axis(gamma), "C": _axis(C), "np_ratio": _axis(np_ratio)}
    for name, values in axes.items():
        if not values:
            raise ValueError(f"{name} must have at least one value.")
    params = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    models = [SVC(**point, **options) for point in params]
    return Grid(params, models, fit_together(models, X, y, sample_weight))


def _axis(values: Any) -> list[Any]:
    return list(values) if np.iterable(values) and not isinstance(values, str) else [values]
