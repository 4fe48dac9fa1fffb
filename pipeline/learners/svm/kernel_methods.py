"""The ways of handling imbalance that work on the SVM's kernel or fits, and so need the SVM."""

from abc import abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Change
from smolab.pipeline.methods.samplers import Resampled, Sampler, Smote, TwoClasses

if TYPE_CHECKING:
    from smolab.pipeline.learners.svm.problem import Problem, Procedure


class KernelMethod(Sampler):
    alters = Change.KERNEL
    instead: ClassVar[str]
    """What comes nearest, where it cannot run."""
    needs_float64: ClassVar[bool] = False

    @abstractmethod
    def change(self, problem: "Problem", rows: TwoClasses) -> "Problem | Procedure": ...

    def resample(self, rows: TwoClasses) -> Resampled:
        raise NotApplicable(
            "This method works within the SVM's own fit: use learner=svm with "
            f"solver.shards=1, or {self.instead}."
        )


class KernelSmote(KernelMethod, Smote):
    """Add rows between minority rows in the kernel's own space (Mathew et al. 2015)."""

    instead = "imbalance=smote or over"

    def change(self, problem: "Problem", rows: TwoClasses) -> "Problem":
        if not self.shortfall(rows):
            return problem
        mixtures = self.mixtures(rows, problem.neighbours_by_kernel)
        grown = problem.with_mixtures(mixtures, rows.minority_is_positive)
        return replace(grown, warnings=self.warnings(rows))


class ConformalKernel(KernelMethod):
    """Magnify the kernel around a first fit's boundary (Amari and Wu 1999)."""

    instead = "npRatio=balanced"
    needs_float64 = True

    def change(self, problem: "Problem", rows: TwoClasses) -> "Problem":
        return problem.with_conformal_kernel()
