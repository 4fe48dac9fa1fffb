"""Granular SVM with repetitive undersampling (Tang, Zhang, Chawla and Krasser 2009).

A granule is the majority's support vectors in a fit without the granules before it. Rows that are
no support vectors do not move an SVM. So the fit that finds a granule is also the fit on that
granule and the minority, which the paper calls "discard". For the same reason its "combine", on
all granules so far, would be the first fit again.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import PositiveInt

from smolab.metrics import evaluate
from smolab.pipeline.core.dataset import Split
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Change, Seed
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.learners.svm.kernel_methods import KernelMethod
from smolab.pipeline.methods.samplers import TwoClasses

if TYPE_CHECKING:
    from smolab.pipeline.learners.svm.problem import Problem, Procedure, Solved


class GsvmRu(KernelMethod):
    """Drop the majority's support vectors for as long as that helps (Tang et al. 2009)."""

    alters = Change.DROPPED_ROWS
    adds_rows = False
    needs_float64 = True
    instead = "imbalance=enn"

    metric: Literal["gmean", "aucb", "f1", "roc_auc", "average_precision"] = "gmean"
    patience: PositiveInt = 3
    """It stops after so many granules without a gain. The paper stops after one."""
    max_granules: PositiveInt = 30
    seed: Seed = 0

    def change(self, problem: "Problem", rows: TwoClasses) -> "Procedure":
        problem = problem.tightened()  # Or else the last digits choose among the support vectors.
        folds, every = _folds(rows), np.arange(len(rows.positive))
        truth = rows.positive[np.concatenate([fold.test for fold in folds])]

        def solve(C: float, np_ratio: float | str, progress: Progress) -> "Solved":
            def fits(kept: np.ndarray) -> Iterator["Solved"]:
                """Yield the fit of each granule, until one leaves no majority."""
                for _ in range(self.max_granules):
                    yield (fit := problem.of_rows(kept).solve(C, np_ratio, progress))
                    is_support = fit.solutions[-1].beta[problem.seen[kept]] != 0
                    kept = kept[rows.is_minority[kept] | ~is_support]
                    if not problem.row_weights[kept[~rows.is_minority[kept]]].any():
                        return

            tried: list[Solved] = []
            best, granules = 0.0, 1
            rounds = zip(*(fits(fold.train) for fold in folds), strict=False)
            for count, own in enumerate(rounds, 1):
                tried += own
                scores = [
                    fit.solutions[-1].scores[problem.seen[fold.test]]
                    for fit, fold in zip(own, folds, strict=True)
                ]
                value = evaluate(truth, np.concatenate(scores))[self.metric]
                if value > best:
                    best, granules = value, count
                elif best > 0 and count - granules >= self.patience:  # At 0, none is found yet.
                    break
            *earlier, last = islice(fits(every), granules)
            return replace(
                last.after(tried + earlier), figures={"param/granules": len(earlier) + 1}
            )

        return problem.solved_by(solve)


def _folds(rows: TwoClasses) -> list[Split]:
    """Return three folds to validate on, or else two."""
    for count in (3, 2):
        try:
            return rows.folds(count)
        except NotApplicable:
            continue
    raise NotApplicable(
        "gsvm_ru validates on folds within its training rows, and a class has too few rows or "
        f"groups for two: use {GsvmRu.instead}."
    )
