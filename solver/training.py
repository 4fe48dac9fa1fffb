"""The rows that an estimator is fitted on, the means to solve on them, and what comes of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from smolab.solver.descent import Settings
from smolab.solver.dual import Solution
from smolab.solver.examples import Examples
from smolab.solver.factor import Factor
from smolab.solver.gram import SPARE, Gram
from smolab.solver.kernels import Kernel
from smolab.solver.linear import kernel_gram
from smolab.solver.threads import Threads
from smolab.solver.vectors import Matrix

MakeGram = Callable[[Examples, Kernel, float, Threads], Gram | Factor]
"""Called with a budget in bytes, as `kernel_gram` is."""


class TrainingSet:
    """The `rows` of X that have weight, with their `labels` as indices into the distinct `targets`.

    `counts` are the sample weights of all rows, and `weights` those times any class weights.
    """

    def __init__(self, X: Matrix, y: np.ndarray, counts: np.ndarray, weights: np.ndarray) -> None:
        self._X, self._all_counts = X, counts
        self.rows = np.flatnonzero(weights)
        self.counts, self.weights = counts[self.rows], weights[self.rows]
        self.targets, self.labels = np.unique(y[self.rows], return_inverse=True)
        self.examples = Examples(X if len(self.rows) == len(y) else X[self.rows], self.labels)
        self.pooled = self.examples.pool(self.weights)
        """The weight of each example."""

    def gamma(self, setting: float | str) -> float:
        """Return gamma as a number, with "scale" and "auto" as in scikit-learn."""
        if not isinstance(setting, str):
            return float(setting)
        if self._X.ndim == 1:
            return 1.0
        spread = self._X.shape[1] * (self._variance if setting == "scale" else 1)
        return 1 / spread if 0 < spread < np.inf else 1.0

    @cached_property
    def _variance(self) -> float:
        """The variance of all cells of X, each row counted by its sample weight."""
        X, shares = self._X, self._all_counts / self._all_counts.sum() / self._X.shape[1]
        with np.errstate(all="ignore"):
            mean = shares @ X.sum(axis=1)
            if sparse.issparse(X):
                filled = np.repeat(shares, np.diff(X.indptr))
                return float(filled @ (X.data - mean) ** 2 + (1 - filled.sum()) * mean**2)
            centred = X - mean
            return float(shares @ np.einsum("ij,ij->i", centred, centred))


@dataclass(frozen=True)
class Resources:
    settings: Settings
    budget: float
    """The bytes for kernel values."""
    threads: Threads
    make_gram: MakeGram

    def gram(self, examples: Examples, kernel: Kernel) -> Gram | Factor:
        return self.make_gram(examples, kernel, self.budget, self.threads)

    def shared(self, jobs: int, n: int, dtype: type) -> tuple[Threads, "Resources"]:
        """Return the threads for jobs on n examples each, and the resources of one job.

        Jobs run side by side as far as their whole matrices fit: one fit is mostly serial.
        """
        whole = n**2 * np.dtype(dtype).itemsize / (1 - SPARE)
        abreast = int(max(1, min(self.threads.size, jobs, self.budget // whole)))
        if self.make_gram is not kernel_gram:  # Shards and a user's function may not bear threads.
            abreast = 1
        own = self.threads.at_most(self.threads.size // abreast)
        return self.threads.at_most(abreast), replace(
            self, budget=self.budget / abreast, threads=own
        )


@dataclass(frozen=True, eq=False)
class Fit:
    """One solved dual."""

    solution: Solution
    examples: np.ndarray
    """The example of the training set that each variable stands for."""
    held_out: Sequence[np.ndarray] = ()
    """The variables' scores by the model of each fold, where probabilities are wanted."""
