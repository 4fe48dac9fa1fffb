"""The regressors `SVR` and `NuSVR`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sklearn.base import RegressorMixin

from smolab.solver.estimators.base import BaseSVM
from smolab.solver.estimators.training import FitContext, SolvedDual, TrainingSet
from smolab.solver.optimize import formulations
from smolab.solver.optimize.descent import solve
from smolab.solver.optimize.dual import Dual
from smolab.solver.optimize.gram import RepeatedGram


@dataclass(kw_only=True, eq=False, repr=False)
class BaseSVR(RegressorMixin, BaseSVM):
    C: float = 1.0

    def predict(self, X: Any) -> np.ndarray:
        """Return the predicted value of each row."""
        return self._scores(X)[:, 0]

    def _dual(self, y: np.ndarray, bounds: np.ndarray) -> Dual:
        raise NotImplementedError

    def _solve(
        self, models: Sequence[Self], training: TrainingSet, context: FitContext
    ) -> list[list[SolvedDual]]:
        examples = training.examples
        dual = self._dual(training.targets[examples.labels].astype(float), self.C * training.pooled)
        twice = np.tile(np.arange(len(examples)), 2)
        gram: Any = context.gram(examples, self._kernel(training))
        return [[SolvedDual(solve(RepeatedGram(gram, twice), dual, context.settings), twice)]]


@dataclass(kw_only=True, eq=False, repr=False)
class SVR(BaseSVR):
    """Support vector regression.

    The attributes and all other arguments are `SVC`'s, without those about classes.

    Parameters
    ----------
    C : float
        The cost of each unit of error beyond `epsilon`.
    epsilon : float
        Errors up to this size cost nothing.

    Examples
    --------
    >>> from smolab.solver import SVR
    >>> model = SVR(kernel="linear", C=100, epsilon=0).fit([[0], [1], [2]], [1, 3, 5])
    >>> model.predict([[3]]).round(2)
    array([7.])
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

    Examples
    --------
    >>> from smolab.solver import NuSVR
    >>> NuSVR(kernel="linear", C=100).fit([[0], [1], [2]], [1, 3, 5]).predict([[3]]).round(2)
    array([7.])
    """

    nu: float = 0.5

    def _dual(self, y: np.ndarray, bounds: np.ndarray) -> Dual:
        if not np.isfinite(bounds.sum()):
            raise ValueError("C must be finite for NuSVR, whose multipliers add up to C nu n.")
        return formulations.nu_regression(y, bounds, float(self.nu))
