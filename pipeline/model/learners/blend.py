"""A blend of two kernel machines, boosted trees and an additive model.

Each member is tuned by the same folds, and then fitted on all the rows. The blend's log odds are a
weighted sum of the members' scores, fitted to those that they gave out of fold (Wolpert 1992).
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from pydantic import PositiveInt

from smolab.metrics.probabilities import expit
from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.progress import Progress, counted, no_progress
from smolab.pipeline.model.calibrators import Sigmoid, normalized
from smolab.pipeline.model.components import Change
from smolab.pipeline.model.learners.gam import Gam
from smolab.pipeline.model.learners.self_tuning import SelfTuning, Tuned, Tuning, log_losses
from smolab.pipeline.model.learners.svm.least_squares import LsSvm
from smolab.pipeline.model.learners.trees import Trees
from smolab.pipeline.model.model import Arrays, Scorer, export_parts, restore_parts

KERNELS = ("laplacian", "exponential")
RESTORERS = dict.fromkeys(KERNELS, partial(LsSvm.restore, trust=False)) | {
    "trees": Trees.restore_one,
    "gam": Gam.restore_one,
}
SHRINKAGE = 10.0
"""The precision of a normal prior that holds the members' factors near equal."""


class Blend(SelfTuning):
    """A blend of kernel machines, boosted trees and an additive model (Wolpert 1992)."""

    alters = Change.ENSEMBLE
    is_preferred = True

    trees: PositiveInt = Trees().trees
    """The most boosted trees that a fold may grow."""
    rank: PositiveInt = 1024
    """The landmarks of a kernel machine. Up to three times as many rows are fitted exactly."""

    def tune(self, tuning: Tuning) -> Tuned:
        tuners = {kernel: partial(self._kernel_machine, kernel=kernel) for kernel in KERNELS}
        others = {"trees": Trees(trees=self.trees, seed=self.seed).tune, "gam": Gam().tune}
        members = {
            name: tune(tuning) for name, tune in counted("Member", (tuners | others).items())
        }
        scores = np.array([each.scores for each in members.values()])
        slopes, intercept = stack(scores, *tuning.tested)
        spreads = slopes * scores.std(axis=1)
        shares = normalized(spreads[None])[0]
        intercept += tuning.offset
        scorers = {name: each.scorer for name, each in members.items()}
        return Tuned(
            BlendScorer(scorers, slopes.tolist(), intercept),
            slopes @ scores + intercept,
            {f"blend/{name}": share for name, share in zip(members, shares, strict=True)},
        )

    def _kernel_machine(self, tuning: Tuning, kernel: str) -> Tuned:
        """Take the ridge from all rows. Column weights can overfit, so each fold learns its own."""
        rank = self.rank if len(tuning.rows) > 3 * self.rank else 3 * self.rank
        keys = {"kernel": kernel, "column_weights": "learned", "solver": {"rank": rank}}
        learner, method = LsSvm().configured(keys), (tuning.sampler, tuning.costs)
        whole = learner.fit(tuning.data, tuning.rows, *method)
        learner = learner.configured({"learner_args.ridge": whole.params["param/ridge"]})
        scores = [
            learner.fit(tuning.data, fold.train, *method).scorer.scores(Z, tuning.threads.size)
            for fold, Z in zip(tuning.folds, tuning.tests, strict=True)
        ]
        return Tuned(whole.scorer, np.concatenate(scores))

    @classmethod
    def restore_one(cls, description: Mapping[str, Any], arrays: Arrays) -> Scorer:
        parts = zip(description["members"], restore_parts(description, arrays), strict=True)
        members = {name: RESTORERS[name](*part) for name, part in parts}
        return BlendScorer(members, description["slopes"], description["intercept"])

    def memory(self, rows: float, feature_bytes: float) -> float:
        most = max(each.memory(rows, feature_bytes) for each in (Gam(), Trees()))
        return most + 8 * min(rows, 3 * self.rank) ** 2

    def work(self, rows: int) -> float:
        return 2 * Trees().work(rows) + 60 * min(rows, 1200) ** 2 + 60 * self.rank * rows


@dataclass(frozen=True, eq=False)
class BlendScorer(Scorer):
    members: dict[str, Scorer]
    slopes: list[float]
    intercept: float

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        scores = np.full(Z.shape[0], self.intercept)
        for done, (slope, each) in enumerate(zip(self.slopes, self.members.values(), strict=True)):
            scores += slope * each.scores(Z, threads)
            progress((done + 1) / len(self.slopes))
        return scores

    def export(self) -> tuple[dict[str, Any], Arrays]:
        description, arrays = export_parts([each.export() for each in self.members.values()])
        return description | vars(self) | {"members": list(self.members)}, arrays


def stack(
    scores: np.ndarray, positive: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, float]:
    """Return the slopes and the intercept that turn scores of (members, rows) into log odds.

    A sigmoid turns each member's scores into log odds. Those get the factors, none below 0, with
    the least log loss. Few positives leave the factors nearly equal.
    """
    from scipy.optimize import minimize

    curves = [Sigmoid().curve(positive, own, weights) for own in scores]
    slopes, intercepts = np.array([[each.slope, each.intercept] for each in curves]).T
    design = np.vstack([slopes[:, None] * scores + intercepts[:, None], np.ones(len(positive))])
    equal = np.append(np.full(len(scores), 1 / len(scores)), 0)
    weights, precision = weights / weights.mean(), SHRINKAGE * (equal > 0)

    def objective(coef: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds, pull = coef @ design, precision * (coef - equal)
        loss = weights @ log_losses(log_odds, positive)
        gradient = design @ (weights * (expit(log_odds) - positive))
        return loss + pull @ (coef - equal) / 2, gradient + pull

    bounds = [(0, None)] * len(scores) + [(None, None)]
    found = minimize(objective, equal, jac=True, bounds=bounds).x
    return found[:-1] * slopes, float(found[-1] + found[:-1] @ intercepts)
