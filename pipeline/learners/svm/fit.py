"""One fit of the SVM: its scorer, its scores of the training rows, and its figures."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from smolab.pipeline.core.progress import no_progress
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.learners.svm.problem import Solved
from smolab.pipeline.learners.svm.scorer import PairsScorer, SvmScorer
from smolab.pipeline.learners.svm.spec import KERNEL_KEYS
from smolab.pipeline.methods.preprocessor import Preprocessor
from smolab.solver.interface import Examples


@dataclass(frozen=True)
class SvmFit:
    data: SplitData
    preprocessor: Preprocessor
    examples: Examples
    """Held, so that the next fit behind this preprocessor finds them."""
    problems: tuple[Solved, ...]
    """One for each target class, or for each pair."""
    C: float
    tol: float

    @property
    def scorer(self) -> SvmScorer | PairsScorer:
        return _scorer(self.problems)

    @property
    def warnings(self) -> list[str]:
        found = [warning for solved in self.problems for warning in solved.warnings]
        if max(each.kkt_gap for s in self.problems for each in s.solutions) >= self.tol:
            found.insert(0, f"{UNCONVERGED}: scale the features, lower C or raise solver.max_iter")
        return found

    def scores(self, rows: np.ndarray) -> np.ndarray:
        places = self.data.places(rows)
        columns = [solved.scores[places] for solved in self.problems]
        return columns[0] if len(columns) == 1 else np.column_stack(columns)

    def probabilities(self, rows: np.ndarray) -> None:
        return None

    def metrics(self) -> dict[str, float]:
        """Return sums over the classes, and the largest gap."""
        supports: dict[int, np.ndarray] = {}
        for expansion in (solved.expansions[-1] for solved in self.problems):
            used = supports.setdefault(id(expansion.vectors), np.zeros(len(expansion.coef), bool))
            used |= expansion.coef.any(axis=1)
        values = {
            "solver/objective": sum(solved.solutions[-1].objective for solved in self.problems),
            "solver/kkt_gap": max(solved.solutions[-1].kkt_gap for solved in self.problems),
            "solver/n_support": sum(used.sum() for used in supports.values()),
            "param/C": self.C,
            "param/npRatio": float(np.median([solved.np_ratio for solved in self.problems])),
        }
        for name in self.problems[0].figures:
            values[name] = float(np.median([solved.figures[name] for solved in self.problems]))
        kernel = self.problems[0].expansions[0].kernels[0]
        if "gamma" in KERNEL_KEYS[kernel.name]:
            values["param/gamma"] = kernel.gamma
        return values

    def effort(self) -> dict[str, float]:
        solutions = [each for solved in self.problems for each in solved.solutions]
        return {
            "solver/n_iter": sum(solution.n_iter for solution in solutions),
            "solver/fit_seconds": sum(solution.seconds for solution in solutions),
        }


@dataclass(frozen=True)
class PairsFit(SvmFit):
    """It has a problem for each pair of classes, whose gradient knows no other class's rows."""

    signs: tuple[int, ...]

    @property
    def scorer(self) -> PairsScorer:
        return PairsScorer(tuple(_scorer([solved]) for solved in self.problems), self.signs)

    def scores(self, rows: np.ndarray) -> np.ndarray:
        Z = self.data.features(self.preprocessor, rows)
        return PairsScorer.score_all([self.scorer], Z, self.data.resources.threads, no_progress)[0]


def _scorer(problems: Sequence[Solved]) -> SvmScorer:
    expansions = tuple(each for solved in problems for each in solved.expansions)
    return SvmScorer(expansions, tuple(solved.conformal for solved in problems if solved.conformal))
