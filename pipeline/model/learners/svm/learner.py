"""The SVMs as learners. Importing this does not import the solver."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

import numpy as np
from pydantic import PositiveInt
from scipy import sparse

from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Seed, Settings, Share
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.model.learners.svm.parameters import SvmSpec
from smolab.pipeline.model.splitdata import SplitData
from smolab.pipeline.model.training import Candidate, Learner, Results

if TYPE_CHECKING:
    from smolab.pipeline.model.learners.svm.problem import Problem, Procedure, Solved


SQUARES, VECTORS = 12, 50
"""The solver holds about so many matrices of a rank's size, and numbers for each row."""
SHORT = 1024
"""The linear kernel of rows of up to so many bytes is not cached."""


class Svm(SvmSpec, Learner):
    """A kernel SVM."""

    classifies: ClassVar[bool] = True
    """Whether it solves the usual dual, which the kernel methods build on."""

    def formulate(self, problem: "Problem", minority_is_positive: bool) -> "Problem | Procedure":
        """Return what is solved on the resampled rows."""
        return problem

    @classmethod
    def fit_many(cls, data: SplitData, candidates: Sequence[Candidate]) -> Results:
        # The process that only plans and logs is spared numba's import.
        from smolab.pipeline.model.learners.svm.trainer import fit_many

        return fit_many(data, candidates)

    @property
    def batch(self) -> Hashable:
        return tuple(item for item in self.params().items() if item[0] != "C")

    def memory(self, rows: float, features: float) -> float:
        if self.solver.rank:
            rank = min(self.solver.rank, rows)
            kernel = 4 * rows * rank + SQUARES * 8 * rank**2
        elif self.shards > 1 or (self.kernel == "linear" and features <= SHORT * rows):
            kernel = 0
        else:
            kernel = min(self.solver.cache_mb * 2**20, 4 * rows**2)
        return features + kernel + VECTORS * 8 * rows

    @property
    def reads_strings(self) -> bool:
        return self.kernel == "string"

    @property
    def shards(self) -> int:
        return self.solver.shards


def refuse_costs(learner: str, np_ratio: float | str) -> None:
    if np_ratio != 1:
        raise NotApplicable(
            f"{learner} has no cost for each class: use npRatio=1, with a decision that only moves "
            "the threshold."
        )


class AucSvm(Svm):
    """A kernel SVM that ranks positives above negatives (Brefeld and Scheffer 2005)."""

    classifies = False

    pairs: PositiveInt = 2000
    """More are thinned to this many, but each row stays in one at least."""
    seed: Seed = 0

    def memory(self, rows: float, features: float) -> float:
        pairs = min(max(self.pairs, rows), rows**2 / 4)
        return super().memory(rows + pairs, features)

    def formulate(self, problem: "Problem", minority_is_positive: bool) -> "Procedure":
        if self.shards > 1:
            raise NotApplicable("auc_svm needs whole rows of the kernel: use solver.shards=1.")
        weights, size = problem.weights, len(problem.weights)
        sides = [np.flatnonzero(weights * side) for side in (problem.positive, ~problem.positive)]
        pairs = self.draw_pairs(*sides)
        count = len(pairs)
        # Together the pairs cost what the positives cost in the SVM, so that C means much the same.
        costs = weights[pairs].prod(axis=1)
        costs *= weights[sides[0]].sum() / costs.sum()
        entries = np.tile([2.0, -2.0], count), (np.arange(count).repeat(2), pairs.ravel())
        points = sparse.csr_array(entries, (count + 1, size))
        bounds = np.append(costs / 2, costs.sum())  # The origin's is never reached.
        ranking = replace(problem, weights=np.zeros(size))
        ranking = ranking.with_points(points, np.arange(count + 1) < count, bounds)

        def solve(C: float, np_ratio: float | str, progress: Progress) -> "Solved":
            refuse_costs("auc_svm", np_ratio)
            solved = ranking.solve(C, 1.0, progress)
            # A ranking has no bias. With 0 midway between the classes, folds' scores can be pooled.
            scores = solved.solutions[-1].scores
            middle = np.mean([np.average(scores[side], weights=weights[side]) for side in sides])
            (expansion,) = solved.expansions
            expansion = replace(expansion, bias=expansion.bias - middle)
            return replace(solved, expansions=(expansion,), scores=solved.scores - middle)

        return problem.solved_by(solve)

    def draw_pairs(self, positives: np.ndarray, negatives: np.ndarray) -> np.ndarray:
        """Return distinct (positive, negative) pairs, spread evenly over the rows."""
        generator = RandomStream.RESAMPLE.generator(self.seed)
        few, many = map(generator.permutation, sorted((positives, negatives), key=len))
        partners = min(max(1, self.pairs // len(many)), len(few))
        row, step = np.indices((len(many), partners)).reshape(2, -1)
        pairs = np.column_stack([few[(row + step) % len(few)], many[row]])
        return pairs if len(positives) <= len(negatives) else pairs[:, ::-1]


class OneClass(Svm):
    """A one-class SVM, which flags rows that are unlike the majority (Schoelkopf et al. 2001)."""

    classifies = False

    nu: Share = 0.1
    """At most this share of the majority lies outside."""

    def params(self) -> Settings:
        return {key: value for key, value in super().params().items() if key != "C"}

    def formulate(self, problem: "Problem", minority_is_positive: bool) -> "Procedure":
        from smolab.solver.interface import enclose

        weights, path = problem.weights * (problem.positive != minority_is_positive), problem.path
        solution = enclose(path.gram, weights, self.nu, path.settings)
        # With multipliers that add up to 1, the scores of folds and of the final fit are alike.
        scale = (-1 if minority_is_positive else 1) / (self.nu * weights.sum())
        solved = problem.solved(solution, 1.0)
        (expansion,) = solved.expansions
        expansion = replace(expansion, coef=expansion.coef * scale, bias=expansion.bias * scale)
        solved = replace(solved, expansions=(expansion,), scores=solved.scores * scale)

        def at_any_cost(C: float, np_ratio: float | str, progress: Progress) -> "Solved":
            refuse_costs("one_class", np_ratio)
            return solved

        return problem.solved_by(at_any_cost)
