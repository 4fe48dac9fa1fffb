"""The least-squares SVM as a learner. Importing this does not import the solver."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import PositiveFloat

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.model.components import Axes
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.learners.svm.parameters import KernelLearner
from smolab.pipeline.model.model import Arrays, Scorer, by_class, export_parts, restore_parts
from smolab.pipeline.model.samplers import Sampler
from smolab.pipeline.model.splitdata import SplitData
from smolab.pipeline.model.training import DataSize, Fit

if TYPE_CHECKING:
    from smolab.pipeline.model.learners.svm.scorer import SvmScorer
    from smolab.solver.interface import Kernel, Threads


class LsSvm(KernelLearner):
    """A least-squares SVM, which chooses its own ridge (Suykens and Vandewalle 1999)."""

    ridge: PositiveFloat | None = None
    """The penalty. Unset, it is the one with the least leave-one-out error."""

    def fit(self, data: SplitData, rows: np.ndarray, sampler: Sampler, costs: Costs) -> Fit:
        from smolab.pipeline.model.learners.svm.scorer import SvmScorer
        from smolab.solver import interface as solver

        start, models, logged = time.perf_counter(), [], []
        notes: list[str] = []
        with solver.thread_pool(data.resources.threads) as threads:
            for target in data.targets:
                tune = partial(self._tune, data, rows, target, threads)
                kernel, column_weights, ridge = data.cached(rows, (repr(self), target), tune)
                sample = data.weighted_sample(rows, target, sampler, costs)
                # With the total weight of the given rows, one ridge suits all costs and samplers.
                weights = sample.weights * (data.weights(rows).sum() / sample.weights.sum())
                X = solver.scale_columns(sample.X, column_weights)
                problem = solver.Regression.of(X, sample.positive, weights)
                landmarks = solver.choose_landmarks(problem, kernel, self.solver.rank, threads)
                (fit,) = solver.solve_ridge(problem, kernel, [ridge], threads, landmarks)
                models.append((column_weights, SvmScorer((fit.expansion,))))
                logged.append({"ridge": ridge, "npRatio": sample.cost_ratio} | vars(kernel))
                notes += sample.warnings
        names = logged[0].keys() & {"ridge", "npRatio", "gamma"}
        params = {
            f"param/{k}": float(np.median([each[k] for each in logged])) for k in sorted(names)
        }
        effort = {"solver/fit_seconds": time.perf_counter() - start}
        return Fit(data, data.preprocessor_of(rows), LsSvmScorer(models), params, effort, notes)

    def _tune(
        self, data: SplitData, rows: np.ndarray, target: int, threads: "Threads"
    ) -> tuple["Kernel", np.ndarray | None, float]:
        """Return the kernel, the column weights and the ridge, from the rows as they are.

        Repeated or synthetic rows would give away the row that is left out.
        """
        from smolab.solver import interface as solver

        if self.kernel_type.reads_strings:
            raise NotApplicable("lssvm needs feature vectors: use learner=svm for strings.")
        X, positive = data.features(data.preprocessor_of(rows), rows), data.dataset.labels(rows)
        problem = solver.Regression.of(
            X, positive == target, data.weights(rows), data.dependent_rows(rows)
        )
        kernel = self.make_kernel(lambda kind: kind.unit_gamma(X, np.ones(len(rows))))
        if not kernel.convex:
            raise NotApplicable(
                "lssvm needs a positive semi-definite kernel: use kernel=laplacian."
            )
        column_weights = None
        if self.column_weights == "learned":
            column_weights = solver.learn_column_weights(problem, type(kernel), threads)
            problem = replace(problem, X=solver.scale_columns(problem.X, column_weights))
        return kernel, column_weights, self.ridge or solver.choose_ridge(problem, kernel, threads)

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays, trust: bool) -> Scorer:
        from smolab.pipeline.model.learners.svm.scorer import SvmScorer

        parts = restore_parts(description, arrays)
        return LsSvmScorer([(own.get("weights"), SvmScorer.restore(d, own)) for d, own in parts])

    @classmethod
    def default_grid(cls, size: DataSize, keys: Axes) -> Axes:
        return {"kernel": ["laplacian"], "column_weights": ["learned"]}

    def unused_keys(self) -> set[str]:
        of_smo = {f"solver.{name}" for name, _ in self.solver if name != "rank"}
        return super().unused_keys() | of_smo | (set() if self.ridge else {"learner_args.ridge"})

    def memory(self, rows: float, feature_bytes: float) -> float:
        """Without a rank, the largest exact fit takes the most, at 6,000 rows."""
        squares = 64 * min(rows, self.solver.rank) ** 2 if self.solver.rank else 0
        return 3 * feature_bytes + (squares or 8 * min(rows, 6000) ** 2) + 200 * rows

    def work(self, rows: int) -> float:
        return 20 * min(rows, 1200) ** 2 + rows * min(rows, 6000) ** 2 / 800


@dataclass(frozen=True, eq=False)
class LsSvmScorer(Scorer):
    models: list[tuple[np.ndarray | None, "SvmScorer"]]
    """For the positive class or for each class: any column weights, and the kernel expansion."""

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        from smolab.solver.interface import scale_columns

        columns = [
            scorer.scores(Z if w is None else scale_columns(Z[:, : len(w)], w), threads, progress)
            for w, scorer in self.models
        ]
        return by_class(columns)

    def export(self) -> tuple[dict[str, Any], Arrays]:
        parts = [(*scorer.export(), weights) for weights, scorer in self.models]
        return export_parts(
            [(d, own if w is None else own | {"weights": w}) for d, own, w in parts]
        )
