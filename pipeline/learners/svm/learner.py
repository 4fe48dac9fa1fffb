"""The SVM as a learner. Importing this does not import the solver."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, ClassVar

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.learners.base import Candidate, Learner, Results
from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.learners.svm.spec import SvmSpec

if TYPE_CHECKING:
    from smolab.pipeline.learners.svm.problem import Problem, Procedure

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
        from smolab.pipeline.learners.svm.trainer import fit_many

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
