"""The two regressors."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sklearn.base import RegressorMixin

from smolab.solver.estimators.base import BaseSVM
from smolab.solver.estimators.training import Fit, Resources, TrainingSet
from smolab.solver.optimize import formulations
from smolab.solver.optimize.descent import solve
from smolab.solver.optimize.dual import Dual
from smolab.solver.optimize.gram import RepeatedGram


@dataclass(kw_only=True, eq=False, repr=False)
class BaseSVR(RegressorMixin, BaseSVM):
    C: float = 1.0

    def predict(self, X: Any) -> np.ndarray:
        return self._scores(X)[:, 0]

    def _dual(self, y: np.ndarray, bounds: np.ndarray) -> Dual:
        raise NotImplementedError

    def _solve(
        self, models: Sequence[Self], training: TrainingSet, resources: Resources
    ) -> list[list[Fit]]:
        examples = training.examples
        dual = self._dual(training.targets[examples.labels].astype(float), self.C * training.pooled)
        twice = np.tile(np.arange(len(examples)), 2)
        gram: Any = resources.gram(examples, self._kernel(training))
        return [[Fit(solve(RepeatedGram(gram, twice), dual, resources.settings), twice)]]


@dataclass(kw_only=True, eq=False, repr=False)
class SVR(BaseSVR):
    """Support vector regression.

    The attributes and all other arguments are `SVC`'s, without those about classes.

    Parameters
    ----------
    C : float
        The cost of each unit of error beyond `epsilon`.
    epsilon : float
        Errors up to this size are free.
    """

    epsilon: float = 0.1

    def _dual(self, y: np.ndarray, bounds: np.ndarray) -> Dual:
        return formulations.regression(y, bounds, float(self.epsilon))


@dataclass(kw_only=True, eq=False, repr=False)
class NuSVR(BaseSVR):
    """Support vector regression with `nu` in place of epsilon (Schölkopf et al. 2000).

    The attributes and all other arguments are `SVC`'s, without those about classes.

    Parameters
    ----------
    C : float
        The cost of each unit of error beyond the tube. It must be finite.
    nu : float
        At most this share of the rows fall outside the tube.
    """

    nu: float = 0.5

    def _dual(self, y: np.ndarray, bounds: np.ndarray) -> Dual:
        if not np.isfinite(bounds.sum()):
            raise ValueError("C must be finite for NuSVR, whose multipliers add up to C nu n.")
        return formulations.nu_regression(y, bounds, float(self.nu))
