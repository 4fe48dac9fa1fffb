"""The training set of an estimator, and the work shared between its classes, folds and costs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from smolab.solver.kernels import Kernel, Matrix
from smolab.solver.kernels.examples import Examples
from smolab.solver.optimize.descent import Settings
from smolab.solver.optimize.dual import Solution
from smolab.solver.optimize.formulations import Path, costs, nu_classification
from smolab.solver.optimize.gram import SPARE, Gram
from smolab.solver.optimize.low_rank import Factor, solve
from smolab.solver.threads import Threads

MakeGram = Callable[[Examples, Kernel, float, Threads], Gram | Factor]
"""Called with a budget in bytes, as `kernel_gram` is."""
TIGHTENINGS = 4
"""How many times a nu fit continues at a lower tolerance before its margin counts as 0."""


class TrainingSet:
    """The `rows` of X that have weight, with their `labels` as indices into the distinct `targets`.

    `counts` are the sample weights of all rows, and `weights` those times any class weights.
    With a `given` kernel, X holds row numbers.
    """

    def __init__(
        self,
        X: Matrix,
        y: np.ndarray,
        counts: np.ndarray,
        weights: np.ndarray,
        given: Kernel | None,
    ) -> None:
        self._X, self._all_counts, self.given = X, counts, given
        self._scales: dict[type[Kernel], float] = {}
        self.rows = np.flatnonzero(weights)
        self.counts, self.weights = counts[self.rows], weights[self.rows]
        self.targets, self.labels = np.unique(y[self.rows], return_inverse=True)
        self.examples = Examples(X if len(self.rows) == len(y) else X[self.rows], self.labels)
        self.pooled = self.examples.pool(self.weights)
        """The weight of each example."""

    def gamma(self, kernel: type[Kernel], setting: float | str) -> float:
        """Return gamma as a number: "scale" is the kernel's default, and "auto" is 1 / columns."""
        if not isinstance(setting, str):
            return float(setting)
        if self._X.ndim == 1:
            return 1.0
        if setting == "auto":
            return 1 / self._X.shape[1]
        if kernel not in self._scales:
            self._scales[kernel] = kernel.scale_gamma(self._X, self._all_counts)
        return self._scales[kernel]


@dataclass(frozen=True)
class FitContext:
    """The settings, memory and threads of a fit, and how it makes its Gram matrices."""

    settings: Settings
    budget: float
    """The bytes for kernel values."""
    threads: Threads
    make_gram: MakeGram
    concurrent: bool
    """Whether several fits may run at once, each on a thread and a Gram matrix of its own."""

    def gram(self, examples: Examples, kernel: Kernel) -> Gram | Factor:
        return self.make_gram(examples, kernel, self.budget, self.threads)

    def shared(self, jobs: int, n: int, dtype: type) -> tuple[Threads, "FitContext"]:
        """Return the threads that run jobs of n examples each, and the context of one job.

        One fit is mostly serial, so jobs run in parallel as far as their whole matrices fit in
        memory.
        """
        whole = n**2 * np.dtype(dtype).itemsize / (1 - SPARE)
        at_once = int(max(1, min(self.threads.size, jobs, self.budget // whole)))
        if not self.concurrent:
            at_once = 1
        own = self.threads.at_most(self.threads.size // at_once)
        return self.threads.at_most(at_once), replace(
            self, budget=self.budget / at_once, threads=own
        )


@dataclass(frozen=True, eq=False)
class SolvedDual:
    """One solved dual."""

    solution: Solution
    examples: np.ndarray
    """The example of the training set that each variable stands for."""
    held_out: Sequence[np.ndarray] = ()
    """The variables' scores by the model of each fold, where probabilities are wanted."""


@dataclass(frozen=True)
class CostPoint:
    """A point of `SVC`'s grid."""

    kernel: Kernel
    C: float
    np_ratio: float | str

    def bounds(self, favoured: np.ndarray, weights: np.ndarray) -> np.ndarray:
        return costs(favoured, weights, self.C, self.np_ratio)

    def solve(self, path: Path, bounds: np.ndarray) -> Solution:
        return path.solve(bounds)


@dataclass(frozen=True)
class NuPoint:
    """The parameters of a `NuSVC`."""

    kernel: Kernel
    nu: float

    def bounds(self, favoured: np.ndarray, weights: np.ndarray) -> np.ndarray:
        return weights

    def solve(self, path: Path, bounds: np.ndarray) -> Solution:
        """Return the solution, scaled to a margin of 1.

        Scaling magnifies the KKT gap if the margin is narrow, so the descent then continues.
        """
        dual = nu_classification(path.positive, bounds, self.nu)
        settings, tol, n_iter = path.settings, path.settings.tol, 0
        for _ in range(1 + TIGHTENINGS):
            solution = solve(path.gram, dual, settings)
            n_iter += solution.n_iter
            gap, margin = solution.kkt_gap, (solution.levels[0] - solution.levels[1]) / 2
            left = settings.max_iter and settings.max_iter - solution.n_iter
            if gap <= tol * max(margin, 0) or not solution.converged or left == 0:
                break
            dual = replace(dual, start=solution.beta)
            settings = replace(settings, tol=max(tol * margin, gap / 1000) / 2, max_iter=left)
        if margin <= 0:
            return replace(solution, n_iter=n_iter, kkt_gap=np.inf, converged=False)
        return replace(
            solution,
            beta=solution.beta / margin,
            outputs=solution.outputs / margin,
            levels=tuple(level / margin for level in solution.levels),
            objective=solution.objective / margin**2,
            kkt_gap=gap / margin,
            n_iter=n_iter,
            converged=gap < tol * margin,
        )


Point = CostPoint | NuPoint
BinaryTask = tuple[int, int]
"""The class that scores above 0, and the class whose errors cost C."""


@dataclass(frozen=True)
class Classification:
    """Solves each point on all rows and on each of the `folds`, given as example weights."""

    training: TrainingSet
    points: Sequence[Point]
    folds: Sequence[np.ndarray]

    def one_vs_rest(self, context: FitContext) -> list[list[SolvedDual]]:
        """Return each point's fits: for the second class or, with more than two, for each."""
        examples, count = self.training.examples, len(self.training.targets)
        tasks = [(label, label) for label in (range(count) if count > 2 else [1])]
        return self._solve(examples, np.arange(len(examples)), tasks, context)

    def one_vs_one(self, context: FitContext) -> list[list[SolvedDual]]:
        """Return each point's fits: for each pair of classes, on their examples alone."""
        examples = self.training.examples
        totals = np.bincount(examples.labels, self.training.pooled)
        pairs = list(combinations(range(len(totals)), 2))
        largest = np.sort(np.bincount(examples.labels))[-2:].sum()
        threads, own = context.shared(len(pairs), largest, examples.dtype)

        def solve_pair(pair: tuple[int, int]) -> list[list[SolvedDual]]:
            members = np.flatnonzero(np.isin(examples.labels, pair))
            rarer = min(pair, key=lambda label: totals[label])
            return self._solve(examples.subset(members), members, [(pair[0], rarer)], own)

        by_point = zip(*threads.map(solve_pair, pairs), strict=True)
        return [[fit for (fit,) in fits] for fits in by_point]

    def _solve(
        self, examples: Examples, members: np.ndarray, tasks: list[BinaryTask], context: FitContext
    ) -> list[list[SolvedDual]]:
        kernels = list(dict.fromkeys(point.kernel for point in self.points))
        if len(kernels) > 1:
            kept = examples.keep_products(kernels[0], context.budget / 3, context.threads)
            context = replace(context, budget=context.budget - kept)
        threads, own = context.shared(len(kernels), len(examples), examples.dtype)
        if threads.size > 1:  # or each thread would make bases of its own
            for dtype in {examples.dtype, np.float64}:
                examples.basis(kernels[0], dtype)
        fits: dict[Point, list[SolvedDual]] = {point: [] for point in self.points}

        def solve_kernel(kernel: Kernel) -> None:
            gram = own.gram(examples, kernel)
            points = [point for point in fits if point.kernel == kernel]
            for label, favoured in tasks:
                masks = examples.labels == label, examples.labels == favoured
                whole, *folds = (
                    _solve_path(points, gram, *masks, weights[members], own.settings)
                    for weights in (self.training.pooled, *self.folds)
                )
                for point in points:
                    held_out = [fold[point].scores for fold in folds]
                    fits[point].append(SolvedDual(whole[point], members, held_out))

        threads.map(solve_kernel, kernels)
        return [fits[point] for point in self.points]


def _solve_path(
    points: list[Point],
    gram: Gram | Factor,
    positive: np.ndarray,
    favoured: np.ndarray,
    weights: np.ndarray,
    settings: Settings,
) -> dict[Point, Solution]:
    """Return the points' solutions, solved in order of growing bounds."""
    path = Path(gram, positive, settings)
    bounds = {point: point.bounds(favoured, weights) for point in points}
    order = sorted(points, key=lambda p: (bounds[p][favoured].sum(), bounds[p].sum()))
    return {point: point.solve(path, bounds[point]) for point in order}
