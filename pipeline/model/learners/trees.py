"""The solver's boosted trees as a learner. Importing this does not import the solver."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import PositiveInt
from scipy import sparse

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.model.components import Change
from smolab.pipeline.model.learners.self_tuning import SelfTuning, Tuned, Tuning
from smolab.pipeline.model.model import Arrays, Scorer
from smolab.pipeline.model.splitdata import WeightedSample

if TYPE_CHECKING:
    from smolab.solver.interface import Booster, ObliviousTrees

STEP = 10
"""The folds grow so many trees between two looks at the loss."""
MOST_SPARSE_FEATURES = 500
"""Of sparse rows, the trees see the features that are most often set."""


class Trees(SelfTuning):
    """Boosted oblivious trees, as many as give the least out-of-fold log loss (Friedman 2001)."""

    alters = Change.ENSEMBLE

    trees: PositiveInt = 1500
    """The most trees that a fold may grow."""

    def tune(self, tuning: Tuning) -> Tuned:
        from smolab.solver.interface import ObliviousTrees

        started = tuning.threads.map(self._start, tuning.samples)
        folds = [
            (booster, Z[:, columns])
            for (booster, columns), Z in zip(started, tuning.tests, strict=True)
        ]
        scores = best_scores = np.zeros(len(tuning.tested[0]))
        grown, best, least = 0, 0, np.inf
        while grown < min(1.15 * best + 3 * STEP, self.trees):
            added = tuning.threads.map(lambda fold: fold[0].grow(STEP).scores(fold[1]), folds)
            scores, grown = scores + np.concatenate(added), grown + STEP
            if (loss := tuning.loss(scores)) < least:
                least, best, best_scores = loss, grown, scores
        more_rows = len(tuning.rows) / len(tuning.folds[-1].train)  # They bear more trees.
        booster, columns = self._start(tuning.sample)
        steps = range(round(best / STEP * more_rows**0.5))
        trees = ObliviousTrees.joined([booster.grow(STEP) for _ in steps])
        return Tuned(TreesScorer(columns, trees), best_scores, {"param/trees": len(trees.values)})

    def _start(self, sample: WeightedSample) -> tuple["Booster", np.ndarray]:
        """Return a booster, and the features that it sees."""
        from smolab.solver.interface import Booster

        X, columns = sample.X, np.arange(sample.X.shape[1])
        if sparse.issparse(X):
            counts = (X != 0).sum(axis=0)
            columns = np.sort(np.argsort(-counts, kind="stable")[:MOST_SPARSE_FEATURES])
            X = sparse.csr_array(X)[:, columns]
        return Booster(X, sample.positive, sample.weights, self.seed), columns

    @classmethod
    def restore_one(cls, description: Mapping[str, Any], arrays: Arrays) -> Scorer:
        from smolab.solver.interface import ObliviousTrees

        trees = ObliviousTrees(arrays["features"], arrays["thresholds"], arrays["values"])
        return TreesScorer(arrays["columns"], trees)

    def memory(self, rows: float, feature_bytes: float) -> float:
        return 4 * feature_bytes + 3 * MOST_SPARSE_FEATURES * rows

    def work(self, rows: int) -> float:
        return 10_000 * (rows + 500)


@dataclass(frozen=True, eq=False)
class TreesScorer(Scorer):
    columns: np.ndarray
    trees: "ObliviousTrees"

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        from smolab.solver.interface import thread_pool

        with thread_pool(threads) as pool:
            return self.trees.scores(Z[:, self.columns], pool)

    def export(self) -> tuple[dict[str, Any], Arrays]:
        return {}, {"columns": self.columns} | vars(self.trees)
