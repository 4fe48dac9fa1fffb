"""The outlier detector `OneClassSVM`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sklearn.base import OutlierMixin

from smolab.solver.estimators.base import BaseSVM, fit_together
from smolab.solver.estimators.inputs import count_rows
from smolab.solver.estimators.training import FitContext, SolvedDual, TrainingSet
from smolab.solver.optimize.formulations import solve_one_class


@dataclass(kw_only=True, eq=False, repr=False)
class OneClassSVM(OutlierMixin, BaseSVM):
    """Outlier detection by a boundary around the training rows (Schölkopf et al. 2001).

    The attributes and all other arguments are `SVC`'s, without those about costs and classes.
    `offset_` is `score_samples` minus `decision_function`.

    Parameters
    ----------
    nu : float
        At most this share of the rows fall outside, and at least this share are support vectors.

    Examples
    --------
    >>> from smolab.solver import OneClassSVM
    >>> OneClassSVM(nu=0.25, gamma=0.1).fit([[0], [1], [2], [3]]).predict([[1.5], [9]])
    array([ 1, -1])
    """

    nu: float = 0.5

    _advice = "Scale the features, or raise max_iter."

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        """Fit the model, ignoring y. A weight of 3 acts as three copies of the row."""
        fit_together([self], X, None, sample_weight)
        self.offset_ = -self.intercept_
        return self

    def decision_function(self, X: Any) -> np.ndarray:
        """Return a score for each row: below 0 outside the boundary."""
        return self._scores(X)[:, 0]

    def score_samples(self, X: Any) -> np.ndarray:
        """Return `decision_function` plus `offset_`: higher for more typical rows."""
        return self.decision_function(X) + self.offset_

    def predict(self, X: Any) -> np.ndarray:
        """Return 1 for an inlier and -1 for an outlier."""
        return np.where(self.decision_function(X) < 0, -1, 1)

    def _check_training(self, X: Any, y: Any) -> tuple[Any, np.ndarray]:
        X = self._check_rows(X, reset=True)
        return X, np.zeros(count_rows(X))

    def _solve(
        self, models: Sequence[Self], training: TrainingSet, context: FitContext
    ) -> list[list[SolvedDual]]:
        gram = context.gram(training.examples, self._kernel(training))
        solution = solve_one_class(gram, training.pooled, float(self.nu), context.settings)
        return [[SolvedDual(solution, np.arange(len(training.examples)))]]
