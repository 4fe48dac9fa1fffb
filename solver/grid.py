"""A grid of models for little more than the cost of one."""

from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np

from smolab.solver.estimator import fit_together
from smolab.solver.expansion import Expansion
from smolab.solver.svc import SVC
from smolab.solver.threads import thread_pool


@dataclass(frozen=True, eq=False)
class Grid:
    params: list[dict[str, Any]]
    """`gamma`, `C` and `np_ratio` of each point; `np_ratio` varies fastest."""
    models: list[SVC] = field(repr=False)

    def decision_function(self, X: Any) -> np.ndarray:
        """Return the scores: (len(X), points), and a last axis for more than two classes."""
        first = self.models[0]
        if first._is_given or first._vector_labels is not None:
            return np.stack([model.decision_function(X) for model in self.models], axis=1)
        joined = Expansion.joined([model._expansion for model in self.models])
        with thread_pool(first.n_jobs) as threads:
            scores = joined.scores(first._check_rows(X, reset=False), threads)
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
    fit_together(models, X, y, sample_weight)
    return Grid(params, models)


def _axis(values: Any) -> list[Any]:
    return list(values) if np.iterable(values) and not isinstance(values, str) else [values]
