"""The ways of handling imbalance that work on the SVM's kernel or fits. Most need the SVM."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, ClassVar, Literal

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt
from scipy import sparse

from smolab.metrics import evaluate
from smolab.pipeline.core.dataset import Split
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import Progress
from smolab.pipeline.model.components import Change, Seed
from smolab.pipeline.model.samplers import Bag, BinaryRows, RatioSampler, Resampled, Sampler, Smote

if TYPE_CHECKING:
    from smolab.pipeline.model.learners.svm.problem import CompositeProblem, Problem, SolvedProblem


class KernelMethod(Sampler):
    alters = Change.KERNEL
    alternative: ClassVar[str]
    """What to suggest where it cannot run."""
    needs_float64: ClassVar[bool] = False

    @abstractmethod
    def change(self, problem: "Problem", rows: BinaryRows) -> "Problem | CompositeProblem": ...

    def resample(self, rows: BinaryRows) -> Resampled:
        raise NotApplicable(
            "This method works within the SVM's own fit: use learner=svm with "
            f"solver.shards=1, or {self.alternative}."
        )


class KernelSmote(KernelMethod, Smote):
    """Add rows between minority rows in the kernel's own space (Mathew et al. 2015)."""

    alternative = "imbalance=smote or over"

    def change(self, problem: "Problem", rows: BinaryRows) -> "Problem":
        if not self.shortfall(rows):
            return problem
        mixtures = self.mixtures(rows, problem.neighbours_by_kernel)
        grown = problem.with_mixtures(mixtures, rows.minority_is_positive)
        return replace(grown, warnings=self.warnings(rows))


class ConformalKernel(KernelMethod):
    """Magnify the kernel around a first fit's boundary (Amari and Wu 1999)."""

    alternative = "npRatio=balanced"
    needs_float64 = True

    def change(self, problem: "Problem", rows: BinaryRows) -> "Problem":
        return problem.with_conformal_kernel()


class UnderBagging(KernelMethod, RatioSampler):
    """Drop majority rows in several ways, and average the fits (Barandela et al. 2003)."""

    alters = Change.ENSEMBLE
    adds_rows = False
    alternative = "imbalance=under"

    bags: PositiveInt = 10

    def members(self) -> list[Sampler]:
        return [Bag(**self.model_dump(), number=number) for number in range(self.bags)]

    def change(self, problem: "Problem", rows: BinaryRows) -> "CompositeProblem":
        """The SVM's bags share their kernel rows, and add up to one expansion."""
        bags = [problem.of_rows(each.resample(rows).kept) for each in self.members()]

        def solve(C: float, np_ratio: float | str, progress: Progress) -> "SolvedProblem":
            return _mean([bag.solve(C, np_ratio, progress) for bag in bags])

        return problem.solved_by(solve)


def _mean(fits: list["SolvedProblem"]) -> "SolvedProblem":
    """Return the mean of fits on one kernel, which is a single expansion."""
    expansions = [fit.expansions[0] for fit in fits]
    mean = replace(
        expansions[-1],  # whose precision is the finest that the kernel came to need
        coef=np.mean([each.coef for each in expansions], axis=0),
        bias=np.mean([each.bias for each in expansions], axis=0),
    )
    scores = np.mean([fit.scores for fit in fits], axis=0)
    return replace(fits[-1].after(fits[:-1]), expansions=(mean,), scores=scores)


class GsvmRu(KernelMethod):
    """Drop the majority's support vectors for as long as that helps (Tang et al. 2009).

    A granule is the majority's support vectors in a fit without the earlier granules. Other rows do
    not move an SVM, so the fit that finds a granule is also the fit on that granule and the
    minority, which the paper calls "discard". Its "combine" would be the first fit again.
    """

    alters = Change.DROPPED_ROWS
    adds_rows = False
    needs_float64 = True
    alternative = "imbalance=enn"

    metric: Literal["gmean", "aucb", "f1", "roc_auc", "average_precision"] = "gmean"
    patience: PositiveInt = 3
    """It stops after so many granules without a gain. The paper stops after one."""
    max_granules: PositiveInt = 30
    seed: Seed = 0

    def change(self, problem: "Problem", rows: BinaryRows) -> "CompositeProblem":
        problem = problem.tightened()  # Otherwise rounding decides which rows are support vectors.
        folds, every = _folds(rows), np.arange(len(rows.positive))
        truth = rows.positive[np.concatenate([fold.test for fold in folds])]

        def solve(C: float, np_ratio: float | str, progress: Progress) -> "SolvedProblem":
            def fits(kept: np.ndarray) -> Iterator["SolvedProblem"]:
                """Yield the fit of each granule, until one leaves no majority."""
                for _ in range(self.max_granules):
                    yield (fit := problem.of_rows(kept).solve(C, np_ratio, progress))
                    is_support = fit.solutions[-1].beta[problem.seen[kept]] != 0
                    kept = kept[rows.is_minority[kept] | ~is_support]
                    if not problem.row_weights[kept[~rows.is_minority[kept]]].any():
                        return

            tried: list[SolvedProblem] = []
            best, granules = 0.0, 1
            rounds = zip(*(fits(fold.train) for fold in folds), strict=False)
            for count, own in enumerate(rounds, 1):
                tried += own
                scores = [
                    fit.solutions[-1].scores[problem.seen[fold.test]]
                    for fit, fold in zip(own, folds, strict=True)
                ]
                value = evaluate(truth, np.concatenate(scores))[self.metric]
                if value > best:
                    best, granules = value, count
                elif best > 0 and count - granules >= self.patience:  # At 0, none is found yet.
                    break
            *earlier, last = islice(fits(every), granules)
            return replace(
                last.after(tried + earlier), metrics={"param/granules": len(earlier) + 1}
            )

        return problem.solved_by(solve)


def _folds(rows: BinaryRows) -> list[Split]:
    """Return three folds to validate on, or else two."""
    for count in (3, 2):
        try:
            return rows.folds(count)
        except NotApplicable:
            continue
    raise NotApplicable(
        "gsvm_ru validates on folds within its training rows, and a class has too few rows or "
        f"groups for two: use {GsvmRu.alternative}."
    )


MIN_MEMBERSHIP = 1e-6


class Fuzzy(KernelMethod):
    """Balance the costs, and lower those of rows that may be noise (Batuwita and Palade 2010)."""

    alters = Change.COSTS
    adds_rows = False
    alternative = "npRatio=balanced"

    distance: Literal["boundary", "centre"] = "boundary"
    decay: Literal["exponential", "linear"] = "exponential"
    beta: NonNegativeFloat = 0.5

    def unused_keys(self) -> set[str]:
        return {"imbalance_args.beta"} if self.decay == "linear" else set()

    def change(self, problem: "Problem", rows: BinaryRows) -> "Problem | CompositeProblem":
        if self.distance == "centre":
            return self._weighted(problem, rows, _from_centre(rows, problem.row_weights))

        def solve(C: float, np_ratio: float | str, progress: Progress) -> "SolvedProblem":
            first = problem.solve(C, 1.0, progress)
            distances = np.abs(first.solutions[-1].scores[problem.seen])
            weighted = self._weighted(problem, rows, distances)
            return weighted.solve(C, np_ratio, progress).after([first])

        return problem.solved_by(solve)

    def _weighted(self, problem: "Problem", rows: BinaryRows, distances: np.ndarray) -> "Problem":
        weights, is_minority = problem.row_weights, rows.is_minority
        if self.decay == "linear":
            farthest = np.where(
                is_minority, distances[is_minority].max(), distances[~is_minority].max()
            )
            memberships = 1 - distances / (farthest + MIN_MEMBERSHIP)
        else:
            memberships = 1 - np.tanh(self.beta * distances / 2)  # 2 / (1 + exp(beta d))
        ratio = weights[is_minority].sum() / weights[~is_minority].sum()
        weights = weights * memberships.clip(MIN_MEMBERSHIP) * np.where(is_minority, 1, ratio)
        return replace(problem, row_weights=weights).of_rows(np.arange(len(weights)))


def _from_centre(rows: BinaryRows, weights: np.ndarray) -> np.ndarray:
    """Return each row's Euclidean distance from the mean of its class."""
    squares = np.empty(len(weights))
    for members in (rows.minority, rows.majority):
        X = rows.X[members]
        centre = X.T @ weights[members] / weights[members].sum()
        if sparse.issparse(X):
            squares[members] = (X * X).sum(axis=1) - 2 * (X @ centre) + centre @ centre
        else:
            squares[members] = np.square(X - centre).sum(axis=1)
    return np.sqrt(squares.clip(0))
