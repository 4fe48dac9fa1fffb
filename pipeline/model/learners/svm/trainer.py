"""Trains SVMs in the order that shares the most: by kernel, then fold, then sampler, then cost."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from itertools import combinations
from weakref import WeakValueDictionary

import numpy as np

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import Progress, advance
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.learners.svm.methods import KernelMethod
from smolab.pipeline.model.learners.svm.parameters import KernelLearner, SolverSpec
from smolab.pipeline.model.learners.svm.problem import (
    CompositeProblem,
    Grams,
    LocalGram,
    Problem,
    SolvedProblem,
)
from smolab.pipeline.model.learners.svm.scorer import PairsScorer, SvmScorer
from smolab.pipeline.model.model import Scorer, by_class
from smolab.pipeline.model.preprocessor import Preprocessor
from smolab.pipeline.model.samplers import BinaryRows
from smolab.pipeline.model.splitdata import ColumnWeightedData, LastValue, SplitData
from smolab.pipeline.model.training import Fit, Recipe, Results, train_batch
from smolab.solver.interface import (
    Examples,
    Factor,
    Kernel,
    KernelGram,
    Path,
    Regression,
    Settings,
    ShardedGram,
    Threads,
    check_lengths,
    kernel_gram,
    learn_column_weights,
    thread_pool,
)

SCORING_BATCH_WORK = 2 * 10**9
"""Final fits wait to be scored in one pass until their squared rows add up to this.

That is some seconds of fitting, which an interruption would lose.
"""
MANY_ROWS = 10_000
"""From so many rows, a sampler that adds rows gets its own batch, so that its runs end sooner."""

Solvable = Problem | CompositeProblem
Pair = tuple[int, int]
"""The positive class and the negative one."""


class ExampleCache:
    """The training rows as the solver's examples, once for each preprocessor."""

    def __init__(self, data: SplitData) -> None:
        self._data = data
        self._alive: WeakValueDictionary[Preprocessor, Examples] = WeakValueDictionary()
        self._kept: set[Examples] = set()
        self.final = self.examples(data.preprocessor)
        """The examples of the final fit, and of every fold if the preprocessor fits nothing."""
        self.free_bytes = 0.0

    def examples(self, preprocessor: Preprocessor) -> Examples:
        if (examples := self._alive.get(preprocessor)) is None:
            train = self._data.train
            examples = Examples(preprocessor.transform(train.X), train.y)
            self._alive[preprocessor] = examples
        return examples

    def unit_gamma(self, kernel: type[Kernel]) -> float:
        """Return `gamma=1x` for this kind of kernel, from the rows of the final fit."""
        return kernel.unit_gamma(self.final.X, self.final.pool(np.ones(len(self.final.index))))

    def keep(self, examples: Examples, kernel: Kernel, threads: Threads) -> None:
        """Keep examples and their dot products for later kernels, within the budget."""
        size = 0 if examples is self.final else examples.footprint
        if examples not in self._kept and size < self.free_bytes:
            self._kept.add(examples)
            self.free_bytes -= size + examples.keep_products(
                kernel, self.free_bytes - size, threads
            )


@dataclass(frozen=True)
class SvmFit(Fit):
    examples: Examples
    """Held, so that the next fit with this preprocessor finds them in the cache."""
    problems: Sequence[SolvedProblem]
    """One for each target class, or for each pair of classes."""

    def scores(self, rows: np.ndarray) -> np.ndarray:
        """Read the scores from the solver's gradient. One-vs-one has none for all rows."""
        if isinstance(self.scorer, PairsScorer):
            return super().scores(rows)
        positions = self.data.positions(rows)
        return by_class([solved.scores[positions] for solved in self.problems])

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
            **self.params,
            "param/npRatio": float(np.median([solved.np_ratio for solved in self.problems])),
        }
        for name in self.problems[0].metrics:
            values[name] = float(np.median([solved.metrics[name] for solved in self.problems]))
        kernel = self.problems[0].expansions[0].kernels[0]
        if "gamma" in kernel.parameters():
            values["param/gamma"] = kernel.description()["gamma"]
        return values


def _scorer(problems: Sequence[SolvedProblem]) -> SvmScorer:
    expansions = tuple(each for solved in problems for each in solved.expansions)
    return SvmScorer(expansions, tuple(solved.conformal for solved in problems if solved.conformal))


def fit_many(data: SplitData, recipes: Sequence[Recipe]) -> Results:
    by_weights: dict[type[Kernel] | None, list[Recipe]] = defaultdict(list)
    for each in recipes:
        is_learned = "column_weights" in each.learner.params
        by_weights[each.learner.kernel_type if is_learned else None].append(each)
    for kind, some in by_weights.items():
        own = ColumnWeightedData(data, partial(_column_weights, data, kind)) if kind else data
        yield from _fit_on_same_features(own, some)


def _column_weights(data: SplitData, kind: type[Kernel], rows: np.ndarray) -> np.ndarray:
    X, labels = data.features(data.preprocessor_of(rows), rows), data.dataset.labels(rows)
    problem = Regression.of(X, labels[:, None] == data.targets, data.weights(rows))
    with thread_pool(data.resources.threads) as threads:
        return learn_column_weights(problem, kind, threads)


def _fit_on_same_features(data: SplitData, recipes: Sequence[Recipe]) -> Results:
    first = recipes[0].learner
    if first.reads_strings:
        check_lengths(data.train.X, "training row")
        check_lengths(data.test.X, "test row")
    with thread_pool(data.resources.threads) as threads:
        examples = ExampleCache(data)
        unit = cache(examples.unit_gamma)
        batches: dict[tuple[Kernel, SolverSpec, str], list[Recipe]] = defaultdict(list)
        for each in sorted(recipes, key=_order):
            apart = _new_rows(each) if len(data.split.train) >= MANY_ROWS else ""
            batches[each.learner.make_kernel(unit), each.learner.solver, apart].append(each)
        exact = {(kernel, solver) for kernel, solver, _ in batches if not solver.rank}
        if len(exact) > 1 and first.shards == 1 and not first.reads_strings:
            examples.free_bytes = min(solver.cache_mb for _, solver in exact) * 2**20 / 3
        for_products = examples.free_bytes
        for (kernel, solver, _), batch in batches.items():
            budget = solver.cache_mb * 2**20 - for_products
            in_pairs = solver.multiclass == "ovo" and len(data.targets) > 1
            # New rows need a Gram matrix of their own, and so may another dual.
            more = max(
                each.sampler.adds_rows + (not each.learner.solves_standard_dual) for each in batch
            )
            budget /= 1 + more * (1 if in_pairs else len(data.targets))
            kind = _PairsTrainer if in_pairs else _Trainer
            make = partial(kind, data, examples, kernel, solver, budget, threads, advance)
            together = max(1, SCORING_BATCH_WORK // len(data.split.train) ** 2)
            yield from train_batch(make(), data, batch, together)


def _order(recipe: Recipe) -> tuple[object, ...]:
    """Return a sort key for warm starts: by rows and sampler, then by growing bounds."""
    sampler, decision = recipe.sampler, recipe.decision
    hold_out = type(decision).__name__ if decision.holds_out else ""
    needs_float64 = isinstance(sampler, KernelMethod) and sampler.needs_float64
    ratio = decision.costs.ratio if decision.costs else 1.0
    ratio = np.inf if isinstance(ratio, str) else ratio
    return hold_out, needs_float64, _problem_key(recipe), recipe.learner.C, -ratio


def _new_rows(recipe: Recipe) -> str:
    """Return the sampler, if its fits have a Gram matrix of their own and share no kernel row."""
    sampler = recipe.sampler
    return repr(sampler) if sampler.adds_rows and not isinstance(sampler, KernelMethod) else ""


@lru_cache(maxsize=1024)
def _problem_key(recipe: Recipe) -> tuple[str, str]:
    """Return what defines a problem, apart from its rows and its kernel."""
    learner, shared = recipe.learner, {*KernelLearner.model_fields, "C"}
    own = {k: getattr(learner, k) for k in type(learner).model_fields if k not in shared}
    return repr(recipe.sampler), repr(own)


def _check_rank(kernel: Kernel, shards: int) -> None:
    if shards > 1:
        raise NotApplicable("A fit with solver.rank stays on one worker: use solver.shards=1.")
    if not kernel.convex:
        raise NotApplicable(
            "solver.rank needs a positive semi-definite kernel, which sigmoid and poly with a "
            "negative coef0 are not: use solver.rank=null."
        )


@dataclass
class _Trainer:
    """Makes the fits on one kernel. Each leaves its kernel rows and its solution to the next."""

    data: SplitData
    cache: ExampleCache
    kernel: Kernel
    solver: SolverSpec
    budget: float
    """The bytes for each Gram matrix."""
    threads: Threads
    progress: Progress
    _paths: LastValue = field(default_factory=LastValue)
    _problems: LastValue = field(default_factory=LastValue)

    def __call__(self, recipe: Recipe, rows: np.ndarray, costs: Costs) -> SvmFit:
        C, key = recipe.learner.C * costs.scale, (rows.tobytes(), _problem_key(recipe))
        preprocessor = self.data.preprocessor_of(rows)
        examples = self.cache.examples(preprocessor)
        problems: dict[int, Solvable] = self._problems.get(key, dict)
        gram, paths = self._paths.get(examples, partial(self._start, examples))
        solved = []
        for target, path in paths.items():
            problem = problems.get(target) or self._problem(recipe, rows, target, gram, path)
            solved.append(problem.solve(C, costs.ratio, self.progress))
            # New rows come with a copy of the old for each class, so large copies are not kept.
            is_small = problem.gram is gram or self._bytes(problem.gram.examples) < gram.budget
            if is_small or len(paths) == 1:
                problems[target] = problem
            else:
                solved[-1] = solved[-1].pruned()
        return self._fit(preprocessor, _scorer(solved), solved, C)

    def _fit(
        self, preprocessor: Preprocessor, scorer: Scorer, solved: list[SolvedProblem], C: float
    ) -> SvmFit:
        solutions = [solution for each in solved for solution in each.solutions]
        effort = {
            "solver/n_iter": sum(solution.n_iter for solution in solutions),
            "solver/fit_seconds": sum(solution.seconds for solution in solutions),
        }
        notes = [warning for each in solved for warning in each.warnings]
        if max(solution.kkt_gap for solution in solutions) >= self.solver.tol:
            notes.insert(0, f"{UNCONVERGED}: scale the features, lower C or raise solver.max_iter")
        examples, params = self.cache.examples(preprocessor), {"param/C": C}
        return SvmFit(self.data, preprocessor, scorer, params, effort, notes, examples, solved)

    @property
    def _settings(self) -> Settings:
        return Settings(self.solver.selection, self.solver.tol, self.solver.max_iter)

    def _bytes(self, examples: Examples) -> int:
        """Estimate the bytes of a problem on these examples, without its cache."""
        return examples.footprint + 4 * len(examples) * (self.solver.rank or 0)

    def _start(self, examples: Examples) -> tuple[LocalGram, dict[int, Path]]:
        self.cache.keep(examples, self.kernel, self.threads)
        gram, solved_on = self._grams(examples, self.budget)
        targets = self.data.targets
        return gram, {c: Path(solved_on, examples.labels == c, self._settings) for c in targets}

    def _grams(self, examples: Examples, budget: float) -> Grams:
        kernel, shards, actors = self.kernel, self.solver.shards, self.data.resources.actors
        if self.solver.rank:
            _check_rank(kernel, shards)
            factor = Factor(examples, kernel, budget, self.threads, self.solver.rank)
            return factor, factor
        if shards == 1 or actors is None:
            gram = kernel_gram(examples, kernel, budget, self.threads)
            if isinstance(gram, KernelGram):
                return gram, gram
            return KernelGram(examples, kernel, budget, self.threads), gram
        # The caches are the shards', and together they may be larger than this machine.
        sharded = ShardedGram(examples, kernel, budget, self.threads, shards, actors(shards))
        return KernelGram(examples, kernel, 0, self.threads), sharded

    def _problem(
        self, recipe: Recipe, rows: np.ndarray, target: int, gram: LocalGram, path: Path
    ) -> Solvable:
        index = gram.examples.index
        problem = Problem.of(gram, path, index[self.data.positions(rows)], self.data.weights(rows))
        given = self.data.binary_rows(rows, target, problem.neighbours)
        return self._formulated(problem, recipe, given, self.budget)

    def _formulated(
        self, problem: Problem, recipe: Recipe, given: BinaryRows, budget: float
    ) -> Solvable:
        learner, sampler = recipe.learner, recipe.sampler
        if (
            isinstance(sampler, KernelMethod)
            and learner.solves_standard_dual
            and learner.shards == 1
        ):
            return sampler.change(problem, given)
        problem = problem.resampled(sampler.resample(given), partial(self._grams, budget=budget))
        return learner.formulate(problem, given.minority_is_positive)


class _PairsTrainer(_Trainer):
    """One-vs-one: each pair of classes is a problem on its own rows, with the rarer as positive."""

    def __call__(self, recipe: Recipe, rows: np.ndarray, costs: Costs) -> SvmFit:
        C, key = recipe.learner.C * costs.scale, (rows.tobytes(), _problem_key(recipe))
        preprocessor = self.data.preprocessor_of(rows)
        examples = self.cache.examples(preprocessor)
        problems: dict[Pair, Solvable] = self._problems.get(key, dict)
        starts: dict[Pair, tuple[LocalGram, Path]] = self._paths.get(examples, dict)
        sizes = np.bincount(examples.labels, minlength=len(self.data.targets))
        cells = {pair: float(sizes[list(pair)].sum()) ** 2 for pair in self._pairs}
        # Each pair has a copy of its rows, and its own shards. If they are large, none is kept.
        keeps = self.solver.shards == 1 and len(sizes) * self._bytes(examples) < self.budget
        bytes_per_cell, solved = self.budget / sum(cells.values()), []
        for pair in self._pairs:
            budget = bytes_per_cell * cells[pair] if keeps else self.budget
            if pair not in starts:
                starts[pair] = self._start_pair(examples, pair, budget)
            if pair not in problems:
                problems[pair] = self._pair_problem(recipe, rows, pair, *starts[pair], budget)
            solved.append(problems[pair].solve(C, costs.ratio, self.progress))
            if not keeps:
                del starts[pair], problems[pair]
                solved[-1] = solved[-1].pruned()
        signs = tuple(1 if positive < negative else -1 for positive, negative in self._pairs)
        scorer = PairsScorer(tuple(_scorer([each]) for each in solved), signs)
        return self._fit(preprocessor, scorer, solved, C)

    @cached_property
    def _pairs(self) -> list[Pair]:
        counts = np.bincount(self.data.train.y, minlength=len(self.data.targets))
        pairs = combinations(self.data.targets, 2)
        return [(a, b) if counts[a] <= counts[b] else (b, a) for a, b in pairs]

    def _start_pair(self, examples: Examples, pair: Pair, budget: float) -> tuple[LocalGram, Path]:
        own = examples.subset(np.flatnonzero(np.isin(examples.labels, pair)))
        gram, solved_on = self._grams(own, budget)
        return gram, Path(solved_on, own.labels == pair[0], self._settings)

    def _pair_problem(
        self,
        recipe: Recipe,
        rows: np.ndarray,
        pair: Pair,
        gram: LocalGram,
        path: Path,
        budget: float,
    ) -> Solvable:
        data, preprocessor = self.data, self.data.preprocessor_of(rows)
        examples = self.cache.examples(preprocessor)
        own = rows[np.isin(data.dataset.labels(rows), pair)]
        variables = np.cumsum(np.isin(examples.labels, pair)) - 1
        seen = variables[examples.index[data.positions(own)]]
        problem = Problem.of(gram, path, seen, data.weights(own))
        given = data.binary_rows(rows, pair[0], problem.neighbours, other=pair[1])
        return self._formulated(problem, recipe, given, budget)
