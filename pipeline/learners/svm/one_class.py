"""A one-class SVM on the majority alone (Schoelkopf et al. 2001)."""

from dataclasses import replace
from typing import TYPE_CHECKING

from smolab.pipeline.core.params import Settings, Share
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.learners.svm.learner import Svm, refuse_costs

if TYPE_CHECKING:
    from smolab.pipeline.learners.svm.problem import Problem, Procedure, Solved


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
