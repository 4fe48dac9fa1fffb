"""The mean of SVMs on balanced undersamples. They share a kernel, and so make one expansion."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from pydantic import PositiveInt

from smolab.pipeline.core.params import Change
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.learners.svm.kernel_methods import KernelMethod
from smolab.pipeline.methods.samplers import RatioSampler, TwoClasses

if TYPE_CHECKING:
    from smolab.pipeline.learners.svm.problem import Problem, Procedure, Solved


class UnderBagging(KernelMethod, RatioSampler):
    """Drop majority rows in several ways, and average the fits (Barandela et al. 2003)."""

    alters = Change.ENSEMBLE
    adds_rows = False
    instead = "imbalance=under"

    bags: PositiveInt = 10

    def change(self, problem: "Problem", rows: TwoClasses) -> "Procedure":
        generator = rows.generator(self.seed)
        bags = [problem.of_rows(self.undersample(rows, generator)) for _ in range(self.bags)]

        def solve(C: float, np_ratio: float | str, progress: Progress) -> "Solved":
            return _mean([bag.solve(C, np_ratio, progress) for bag in bags])

        return problem.solved_by(solve)


def _mean(fits: list["Solved"]) -> "Solved":
    expansions = [fit.expansions[0] for fit in fits]
    mean = replace(
        expansions[-1],  # whose precision is the finest that the kernel came to need
        coef=np.mean([each.coef for each in expansions], axis=0),
        bias=np.mean([each.bias for each in expansions], axis=0),
    )
    scores = np.mean([fit.scores for fit in fits], axis=0)
    return replace(fits[-1].after(fits[:-1]), expansions=(mean,), scores=scores)
