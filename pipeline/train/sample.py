"""One class against the rest, on one kernel, ready to be fitted at any costs."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from smolab.pipeline.model.classifier import Classifier, Conformal
from smolab.solver.expansion import Expansion
from smolab.solver.gram import KernelGram
from smolab.solver.mixed import MixedGram
from smolab.solver.path import Path, balanced_ratio, costs
from smolab.solver.solution import Solution


@dataclass(frozen=True)
class Machine:
    """A fitted sample."""

    expansions: tuple[Expansion, ...]
    conformal: Conformal | None
    scores: np.ndarray
    """Of every training row, seen or not."""
    solutions: tuple[Solution, ...]
    """The last is the machine's own."""
    np_ratio: float
    warnings: tuple[str, ...]

    def pruned(self) -> "Machine":
        """With its support vectors alone, so that the other rows can be freed."""
        return replace(self, expansions=tuple(Expansion.joined([e]) for e in self.expansions))


def classifier_of(machines: tuple[Machine, ...]) -> Classifier:
    expansions = tuple(expansion for machine in machines for expansion in machine.expansions)
    return Classifier(expansions, tuple(m.conformal for m in machines if m.conformal))


@dataclass(frozen=True)
class Sample:
    """`positive` and `weights` are of the solver's variables; training row r is `index[r]`."""

    base: KernelGram
    path: Path
    positive: np.ndarray
    weights: np.ndarray
    index: np.ndarray
    mixing: sparse.csr_array | None = None
    """The variables as mixtures of the base's examples, where they are not those themselves."""
    first_path: Path | None = None
    """For the fit that comes before a conformal change of the kernel."""
    warnings: tuple[str, ...] = ()

    def mixed(self, mixing: sparse.csr_array) -> "Sample":
        gram = MixedGram(self.base, mixing, self.base.budget)
        return replace(self, path=Path(gram, self.positive, self.path.settings), mixing=mixing)

    def fit(self, C: float, np_ratio: float | str, progress: Callable[[float], None]) -> Machine:
        if isinstance(np_ratio, str):
            np_ratio = balanced_ratio(self.positive, self.weights)
        bounds = costs(self.positive, self.weights, C, np_ratio)
        first = (self.first_path or self.path).solve(bounds, progress)
        expansions, solutions, conformal = [self._expansion(first)], [first], None
        if self.first_path:
            ratio = balanced_ratio(self.positive, self.weights)
            conformal = Conformal.fit(first.scores, self.weights, ratio)
            changed = self.mixed(sparse.diags_array(conformal.factor(first.scores), format="csr"))
            solutions.append(changed.path.solve(bounds, progress))
            expansions.append(changed._expansion(solutions[-1]))
        scores = solutions[-1].scores[self.index]
        return Machine(
            tuple(expansions), conformal, scores, tuple(solutions), np_ratio, self.warnings
        )

    def _expansion(self, solution: Solution) -> Expansion:
        coef = solution.beta if self.mixing is None else self.mixing.T @ solution.beta
        vectors, kernel = self.base.examples.X, self.base.kernel
        return Expansion(
            vectors, coef[:, None], np.array([solution.bias]), [kernel], solution.dtype
        )
