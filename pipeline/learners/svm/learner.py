"""The SVM as a learner. Importing this does not import the solver."""

from collections.abc import Hashable, Sequence

from smolab.pipeline.learners.base import Candidate, Learner, Results
from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.learners.svm.spec import SvmSpec


class Svm(SvmSpec, Learner):
    """A kernel SVM."""

    @classmethod
    def fit_many(cls, data: SplitData, candidates: Sequence[Candidate]) -> Results:
        # The process that only plans and logs is spared numba's import.
        from smolab.pipeline.learners.svm.trainer import fit_many

        return fit_many(data, candidates)

    @property
    def batch(self) -> Hashable:
        return tuple(item for item in self.params().items() if item[0] != "C")

    @property
    def reads_strings(self) -> bool:
        return self.kernel == "string"

    @property
    def shards(self) -> int:
        return self.solver.shards
