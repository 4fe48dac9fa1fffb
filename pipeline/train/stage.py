"""The training rows behind a preprocessor that has seen only some of them."""

from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np
from scipy import sparse

from smolab.pipeline.methods.preprocessor import Preprocessor, fit_preprocessor
from smolab.pipeline.train.splits import Task
from smolab.solver.examples import Examples
from smolab.solver.kernels import Kernel
from smolab.solver.threads import Team


class Stage:
    """All training rows, transformed.

    Rows that a fit must not see stay in, with a bound of 0. They then move nothing, and the
    solver's gradient holds their scores.
    """

    def __init__(self, task: Task, preprocessor: Preprocessor) -> None:
        self.preprocessor = preprocessor
        self.examples = Examples(preprocessor.transform(task.train.X), task.train.y)

    @cached_property
    def unit_gamma(self) -> float:
        """`gamma=1x`: one over the sum of the columns' variances."""
        X, rows = self.examples.X, len(self.examples.index)
        shares = self.examples.pool(np.ones(rows)) / rows
        mean = X.T @ shares
        if sparse.issparse(X):
            filled = np.repeat(shares, np.diff(X.indptr))
            empty = 1 - np.bincount(X.indices, filled, len(mean))
            total = filled @ (X.data - mean[X.indices]) ** 2 + empty.round(12) @ mean**2
        else:
            total = shares @ np.square(X - mean).sum(axis=1)
        # Constant columns leave a trace of rounding.
        return float(1 / total) if total > 1e-24 * (mean @ mean) else 1.0


class Stages:
    """The stages of a task. Where nothing is fitted, one serves every fold."""

    def __init__(self, task: Task, scale: str) -> None:
        self._task = task
        self.full = Stage(task, fit_preprocessor(task.dataset, task.train, scale))
        self._preprocessors: dict[bytes, Preprocessor] = {}
        self._alive: WeakValueDictionary[bytes, Stage] = WeakValueDictionary()
        self._kept: set[Stage] = set()
        self.room = 0.0
        """The bytes that `keep` may still take."""

    def fitted_on(self, rows: np.ndarray) -> Stage:
        if self.full.preprocessor.is_identity or rows.all():
            return self.full
        key, task = np.packbits(rows).tobytes(), self._task
        if key not in self._preprocessors:
            seen, scale = task.train.take(np.flatnonzero(rows)), self.full.preprocessor.scale
            self._preprocessors[key] = fit_preprocessor(task.dataset, seen, scale)
        if (stage := self._alive.get(key)) is None:
            self._alive[key] = stage = Stage(task, self._preprocessors[key])
        return stage

    def keep(self, stage: Stage, kernel: Kernel, team: Team) -> None:
        """Keep a stage and its dot products for the kernels to come, as far as there is room."""
        size = 0 if stage is self.full else stage.examples.footprint
        if stage not in self._kept and size < self.room:
            self._kept.add(stage)
            self.room -= size + stage.examples.keep_products(kernel, self.room - size, team)
