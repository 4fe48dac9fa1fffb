"""The SVM that maximises ROC AUC (Brefeld and Scheffer 2005).

It minimises |w|^2 / 2 plus a hinge, max(0, 1 - w.(p - n)), on pairs of a positive p and a negative
n. That is an ordinary SVM whose one class is the points 2 (p - n), and whose other is the origin
with no bound: the origin holds the bias at -1, which leaves w.(p - n) >= 1 at half the cost.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from pydantic import PositiveInt
from scipy import sparse

from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Seed
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.learners.svm.learner import Svm, refuse_costs

if TYPE_CHECKING:
    from smolab.pipeline.learners.svm.problem import Problem, Procedure, Solved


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
