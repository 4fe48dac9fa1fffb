"""One class against the rest or against another, on one kernel, ready to be solved at any costs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np
from scipy import sparse

from smolab.pipeline.core.progress import Progress
from smolab.pipeline.model.learners.svm.scorer import Conformal
from smolab.pipeline.model.samplers import Resampled
from smolab.solver.interface import (
    Examples,
    Expansion,
    Factor,
    FactorSolution,
    Gram,
    Kernel,
    KernelGram,
    Linear,
    MixedGram,
    Path,
    Solution,
    balanced_ratio,
    costs,
    nearest_neighbours,
    stack,
)

LocalGram = KernelGram | Factor
Grams = tuple[LocalGram, Gram | Factor]
"""The Gram matrix of some examples in this process, and the one that the solver works on."""


@dataclass(frozen=True)
class SolvedProblem:
    """A problem, solved at one pair of costs."""

    expansions: tuple[Expansion, ...]
    conformal: Conformal | None
    scores: np.ndarray
    """The score of every training row, whether the fit saw it or not."""
    solutions: tuple[Solution, ...]
    """The solutions of all the fits that it took. The model's own is the last."""
    np_ratio: float
    warnings: tuple[str, ...]
    metrics: Mapping[str, float] = field(default_factory=dict)
    """Further values for the run to log."""

    def after(self, earlier: Sequence["SolvedProblem"]) -> "SolvedProblem":
        """Return a copy with the fits that led to it, whose effort and convergence count too."""
        solutions = (solution for each in (*earlier, self) for solution in each.solutions)
        return replace(self, solutions=tuple(solutions))

    def pruned(self) -> "SolvedProblem":
        """Return a copy with only the support vectors, so that the other rows can be freed."""
        return replace(self, expansions=tuple(Expansion.joined([e]) for e in self.expansions))


Solve = Callable[[float, float | str, Progress], SolvedProblem]
"""Called with C and the ratio of the costs."""


@dataclass(frozen=True)
class CompositeProblem:
    """A problem that takes several fits on its kernel, or that has another dual."""

    gram: LocalGram
    solve: Solve


@dataclass(frozen=True)
class Problem:
    """The dual problem of one fit.

    Held-out rows stay in it with a weight of 0. They cannot move the solution, and the solver's
    gradient holds their scores.
    """

    gram: LocalGram
    path: Path
    positive: np.ndarray
    """Whether each variable of the solver is positive. `weights` is by variable too."""
    weights: np.ndarray
    index: np.ndarray
    """The variable of each training row."""
    seen: np.ndarray
    """The variable of each row that the fit may see."""
    row_weights: np.ndarray
    """The sample weights of those rows."""
    mixing: sparse.csr_array | None = None
    """The variables as mixtures of the examples, where they are not those themselves."""
    first_path: Path | None = None
    """For the fit that comes before a conformal change of the kernel."""
    warnings: tuple[str, ...] = ()

    @classmethod
    def of(cls, gram: LocalGram, path: Path, seen: np.ndarray, weights: np.ndarray) -> "Problem":
        """Return the problem of the rows whose examples are `seen`."""
        pooled = np.bincount(seen, weights, len(gram.examples))
        return cls(gram, path, path.positive, pooled, gram.examples.index, seen, weights)

    def neighbours(self, rows: np.ndarray, count: int) -> np.ndarray:
        return self._nearest(rows, Linear(), count)

    def neighbours_by_kernel(self, rows: np.ndarray, count: int) -> np.ndarray:
        return self._nearest(rows, self.gram.kernel.neighbour_kernel(), count)

    def solved_by(self, solve: Solve) -> CompositeProblem:
        """Return a composite problem. Recipes that differ only after the fit share its result."""
        return CompositeProblem(self.gram, lru_cache(maxsize=1)(solve))

    def of_rows(self, kept: np.ndarray) -> "Problem":
        """Return the problem on some of the seen rows, with warm starts of its own."""
        path = Path(self.path.gram, self.positive, self.path.settings)
        return replace(self, weights=self._pooled(kept), path=path)

    def resampled(self, change: Resampled, grams_of: Callable[[Examples], Grams]) -> "Problem":
        """Return the problem with a sampler's rows. Only new rows need a new Gram matrix."""
        weights = self._pooled(change.kept)
        if change.added is None:
            return replace(self, weights=weights, warnings=change.warnings)
        labels = np.append(self.positive, change.added_positive)
        examples = Examples(stack([self.gram.examples.X, change.added]), labels)
        weights = examples.pool(
            np.append(weights, change.added_weights(self.positive[self.seen], self.row_weights))
        )
        (gram, solved_on), positive = grams_of(examples), examples.labels.astype(bool)
        path = Path(solved_on, positive, self.path.settings)
        index, seen = examples.index[self.index], examples.index[self.seen]
        return Problem(
            gram, path, positive, weights, index, seen, self.row_weights, warnings=change.warnings
        )

    def with_mixtures(self, mixtures: sparse.csr_array, positive: bool) -> "Problem":
        """Add variables that are mixtures of seen rows in the kernel's feature space."""
        count, size = mixtures.shape[0], len(self.weights)
        weight = self.row_weights[self.positive[self.seen] == positive].mean()
        entries = mixtures.tocoo()
        added = sparse.csr_array(
            (entries.data, (entries.row, self.seen[entries.col])), (count, size)
        )
        return self.with_points(added, np.full(count, positive), np.full(count, weight))

    def with_points(
        self, points: sparse.csr_array, positive: np.ndarray, weights: np.ndarray
    ) -> "Problem":
        """Add variables that are weighted sums of up to two examples."""
        grown = replace(
            self,
            positive=np.append(self.positive, positive),
            weights=np.append(self.weights, weights),
        )
        return grown._mixed(stack([sparse.eye_array(len(self.weights), format="csr"), points]))

    def with_conformal_kernel(self) -> "Problem":
        return replace(self, first_path=self.tightened().path)

    def tightened(self) -> "Problem":
        """Lower the tolerance, for a fit whose error would change a later one."""
        settings = replace(self.path.settings, tol=self.path.settings.tol / 100)
        return replace(self, path=Path(self.path.gram, self.positive, settings))

    def solve(self, C: float, np_ratio: float | str, progress: Progress) -> SolvedProblem:
        balanced = balanced_ratio(self.positive, self.weights)
        ratio = balanced if isinstance(np_ratio, str) else np_ratio
        bounds = costs(self.positive, self.weights, C, ratio)
        first = (self.first_path or self.path).solve(bounds, progress)
        solved = self.solved(first, ratio)
        if not self.first_path:
            return solved
        conformal = Conformal.fit(first.scores, self.weights, balanced)
        changed = self._mixed(sparse.diags_array(conformal.factor(first.scores), format="csr"))
        second = changed.solved(changed.path.solve(bounds, progress), ratio).after([solved])
        return replace(
            second, expansions=solved.expansions + second.expansions, conformal=conformal
        )

    def solved(self, solution: Solution, np_ratio: float) -> SolvedProblem:
        """Return the model that a solution in its variables stands for."""
        expansions, scores = (self._expansion(solution),), solution.scores[self.index]
        return SolvedProblem(expansions, None, scores, (solution,), np_ratio, self.warnings)

    def _nearest(self, rows: np.ndarray, kernel: Kernel, count: int) -> np.ndarray:
        gram, members = self.gram, self.seen[rows]
        if isinstance(gram, Factor):  # Neighbours are by the true kernel, among these rows alone.
            own, members = np.unique(members, return_inverse=True)
            gram = KernelGram(gram.examples.subset(own), kernel, gram.budget, gram.threads)
        return nearest_neighbours(gram, members, kernel, count)

    def _pooled(self, kept: np.ndarray) -> np.ndarray:
        return np.bincount(self.seen[kept], self.row_weights[kept], len(self.weights)).astype(float)

    def _mixed(self, mixing: sparse.csr_array) -> "Problem":
        base = self.gram
        gram = (
            base.mixed(mixing) if isinstance(base, Factor) else MixedGram(base, mixing, base.budget)
        )
        return replace(self, path=Path(gram, self.positive, self.path.settings), mixing=mixing)

    def _expansion(self, solution: Solution) -> Expansion:
        coef = solution.coef
        if self.mixing is not None and not isinstance(solution, FactorSolution):
            coef = self.mixing.T @ coef
        bias, kernels = np.array([solution.bias]), [self.gram.kernel]
        return Expansion(self.gram.examples.X, coef[:, None], bias, kernels, solution.dtype)
