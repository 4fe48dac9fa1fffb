"""A user's own `SVC`, fitted in shards."""

from numbers import Integral
from typing import Any

from smolab.solver.estimators.classifiers import SVC, fit_on_shards
from smolab.solver.interface import Start


def fit_svc(model: Any, X: Any, y: Any, sample_weight: Any, shards: Any, start: Start) -> SVC:
    if not isinstance(model, SVC):
        raise TypeError(f"model must be a smolab.solver.SVC; got {type(model)}.")
    if not isinstance(shards, Integral) or shards < 1:
        raise ValueError(f"shards must be a whole number above 0, or None; got {shards!r}.")
    return fit_on_shards(model, X, y, sample_weight, int(shards), start)
