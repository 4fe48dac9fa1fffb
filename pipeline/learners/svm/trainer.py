"""Trains SVMs in the order that shares the most: by kernel, then fold, then sampler, then cost."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from itertools import combinations

import numpy as np

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import Progress, advance
from smolab.pipeline.learners.base import Candidate, Latest, Results
from smolab.pipeline.learners.batch import train_batch
from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.learners.svm.examples import ExampleCache, unit_gamma
from smolab.pipeline.learners.svm.fit import PairsFit, SvmFit
from smolab.pipeline.learners.svm.kernel_methods import KernelMethod
from smolab.pipeline.learners.svm.problem import Grams, Local, Problem, Procedure
from smolab.pipeline.learners.svm.spec import KERNEL_KEYS, SolverSpec, SvmSpec
from smolab.pipeline.methods.decisions import Costs
from smolab.pipeline.methods.samplers import TwoClasses
from smolab.solver.interface import (
    Examples,
    Factor,
    Kernel,
    KernelGram,
    Path,
    Settings,
    ShardedGram,
    Threads,
    check_lengths,
    kernel_gram,
    thread_pool,
)

UNSAVED_WORK = 2 * 10**9
"""Final fits wait to be scored in one pass until their squared rows add up to this: seconds."""
MANY_ROWS = 10_000
"""From so many, a sampler that adds rows is a batch of its own, whose runs wait for no others."""

Solvable = Problem | Procedure
Pair = tuple[int, int]
"""The positive class and the negative one."""


def fit_many(data: SplitData, candidates: Sequence[Candidate]) -> Results:
    first = candidates[0].learner
    if first.reads_strings:
        check_lengths(data.train.X, "training row")
        check_lengths(data.test.X, "test row")
    with thread_pool(data.resources.threads) as threads:
        examples = ExampleCache(data)
        unit = cache(partial(unit_gamma, examples.final))
        batches: dict[tuple[Kernel, SolverSpec, str], list[Candidate]] = defaultdict(list)
        for each in sorted(candidates, key=_order):
            apart = _new_rows(each) if len(data.split.train) >= MANY_ROWS else ""
            batches[_kernel(each.learner, unit), each.learner.solver, apart].append(each)
        exact = {(kernel, solver) for kernel, solver, _ in batches if not solver.rank}
        if len(exact) > 1 and first.shards == 1 and not first.reads_strings:
            examples.room = min(solver.cache_mb for _, solver in exact) * 2**20 / 3
        for_products = examples.room
        for (kernel, solver, _), batch in batches.items():
            budget = solver.cache_mb * 2**20 - for_products
            in_pairs = solver.multiclass == "ovo" and len(data.targets) > 1
            # New rows need a Gram matrix of their own, and so may another dual.
            more = max(each.sampler.adds_rows + (not each.learner.classifies) for each in batch)
            budget /= 1 + more * (1 if in_pairs else len(data.targets))
            kind = _PairsTrainer if in_pairs else _Trainer
            make = partial(kind, data, examples, kernel, solver, budget, threads, advance)
            together = max(1, UNSAVED_WORK // len(data.split.train) ** 2)
            yield from train_batch(make(), data, batch, together)


def _order(candidate: Candidate) -> tuple[object, ...]:
    """Put fits on the same rows with the same sampler together, and let their bounds grow."""
    sampler, decision = candidate.sampler, candidate.decision
    hold_out = type(decision).__name__ if decision.holds_out else ""
    slows_those_after = isinstance(sampler, KernelMethod) and sampler.needs_float64
    ratio = decision.costs.ratio if decision.costs else 1.0
    ratio = np.inf if isinstance(ratio, str) else ratio
    return hold_out, slows_those_after, _problem_key(candidate), candidate.learner.C, -ratio


def _new_rows(candidate: Candidate) -> str:
    """Return the sampler, if its fits have a Gram matrix of their own and share no kernel row."""
    sampler = candidate.sampler
    return repr(sampler) if sampler.adds_rows and not isinstance(sampler, KernelMethod) else ""


@lru_cache(maxsize=1024)
def _problem_key(candidate: Candidate) -> tuple[str, str]:
    """Return what, beside the rows, sets a problem apart on one kernel."""
    own = {name: value for name, value in candidate.learner if name not in SvmSpec.model_fields}
    return repr(candidate.sampler), repr(own)


def _kernel(svm: SvmSpec, unit_gamma: Callable[[], float]) -> Kernel:
    """Return the SVM's kernel, with the settings that do not apply left at their defaults."""
    params = svm.params()
    used = {key.replace(".", "_"): params[key] for key in KERNEL_KEYS[svm.kernel]}
    if isinstance(used.get("gamma"), str):
        used["gamma"] = float(used["gamma"].removesuffix("x")) * unit_gamma()
    return Kernel(svm.kernel, **used)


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
    """Fits on one kernel. Each keeps its kernel rows and its solution for the next."""

    data: SplitData
    cache: ExampleCache
    kernel: Kernel
    solver: SolverSpec
    budget: float
    """The bytes for each Gram matrix."""
    threads: Threads
    progress: Progress
    _paths: Latest = field(default_factory=Latest)
    _problems: Latest = field(default_factory=Latest)

    def __call__(self, candidate: Candidate, rows: np.ndarray, costs: Costs) -> SvmFit:
        C, key = candidate.learner.C * costs.scale, (rows.tobytes(), _problem_key(candidate))
        preprocessor = self.data.preprocessor_of(rows)
        examples = self.cache.examples(preprocessor)
        problems: dict[int, Solvable] = self._problems.get(key, dict)
        gram, paths = self._paths.get(examples, partial(self._start, examples))
        solved = []
        for target, path in paths.items():
            problem = problems.get(target) or self._problem(candidate, rows, target, gram, path)
            solved.append(problem.solve(C, costs.ratio, self.progress))
            # New rows come with a copy of the old for each class, so large copies are made anew.
            is_small = problem.gram is gram or self._bytes(problem.gram.examples) < gram.budget
            if is_small or len(paths) == 1:
                problems[target] = problem
            else:
                solved[-1] = solved[-1].pruned()
        return SvmFit(self.data, preprocessor, examples, tuple(solved), C, self.solver.tol)

    @property
    def _settings(self) -> Settings:
        return Settings(self.solver.selection, self.solver.tol, self.solver.max_iter)

    def _bytes(self, examples: Examples) -> int:
        """Return about what a problem on these examples takes beside its cache."""
        return examples.footprint + 4 * len(examples) * (self.solver.rank or 0)

    def _start(self, examples: Examples) -> tuple[Local, dict[int, Path]]:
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
        self, candidate: Candidate, rows: np.ndarray, target: int, gram: Local, path: Path
    ) -> Solvable:
        index = gram.examples.index
        problem = Problem.of(gram, path, index[self.data.places(rows)], self.data.weights(rows))
        given = self.data.two_classes(rows, target, problem.neighbours)
        return self._formulated(problem, candidate, given, self.budget)

    def _formulated(
        self, problem: Problem, candidate: Candidate, given: TwoClasses, budget: float
    ) -> Solvable:
        learner, sampler = candidate.learner, candidate.sampler
        if isinstance(sampler, KernelMethod) and learner.classifies and learner.shards == 1:
            return sampler.change(problem, given)
        problem = problem.resampled(sampler.resample(given), partial(self._grams, budget=budget))
        return learner.formulate(problem, given.minority_is_positive)


class _PairsTrainer(_Trainer):
    """One-vs-one: each pair of classes is a problem on its own rows, with the rarer as positive."""

    def __call__(self, candidate: Candidate, rows: np.ndarray, costs: Costs) -> SvmFit:
        C, key = candidate.learner.C * costs.scale, (rows.tobytes(), _problem_key(candidate))
        preprocessor = self.data.preprocessor_of(rows)
        examples = self.cache.examples(preprocessor)
        problems: dict[Pair, Solvable] = self._problems.get(key, dict)
        starts: dict[Pair, tuple[Local, Path]] = self._paths.get(examples, dict)
        sizes = np.bincount(examples.labels, minlength=len(self.data.targets))
        cells = {pair: float(sizes[list(pair)].sum()) ** 2 for pair in self._pairs}
        # Each pair has a copy of its rows, and its own shards. Where that is much, one at a time.
        keeps = self.solver.shards == 1 and len(sizes) * self._bytes(examples) < self.budget
        for_each_cell, solved = self.budget / sum(cells.values()), []
        for pair in self._pairs:
            budget = for_each_cell * cells[pair] if keeps else self.budget
            if pair not in starts:
                starts[pair] = self._start_pair(examples, pair, budget)
            if pair not in problems:
                problems[pair] = self._pair_problem(candidate, rows, pair, *starts[pair], budget)
            solved.append(problems[pair].solve(C, costs.ratio, self.progress))
            if not keeps:
                del starts[pair], problems[pair]
                solved[-1] = solved[-1].pruned()
        signs = tuple(1 if positive < negative else -1 for positive, negative in self._pairs)
        return PairsFit(self.data, preprocessor, examples, tuple(solved), C, self.solver.tol, signs)

    @cached_property
    def _pairs(self) -> list[Pair]:
        counts = np.bincount(self.data.train.y, minlength=len(self.data.targets))
        pairs = combinations(self.data.targets, 2)
        return [(a, b) if counts[a] <= counts[b] else (b, a) for a, b in pairs]

    def _start_pair(self, examples: Examples, pair: Pair, budget: float) -> tuple[Local, Path]:
        own = examples.subset(np.flatnonzero(np.isin(examples.labels, pair)))
        gram, solved_on = self._grams(own, budget)
        return gram, Path(solved_on, own.labels == pair[0], self._settings)

    def _pair_problem(
        self,
        candidate: Candidate,
        rows: np.ndarray,
        pair: Pair,
        gram: Local,
        path: Path,
        budget: float,
    ) -> Solvable:
        data, preprocessor = self.data, self.data.preprocessor_of(rows)
        examples = self.cache.examples(preprocessor)
        own = rows[np.isin(data.dataset.labels(rows), pair)]
        variables = np.cumsum(np.isin(examples.labels, pair)) - 1
        seen = variables[examples.index[data.places(own)]]
        problem = Problem.of(gram, path, seen, data.weights(own))
        given = data.two_classes(rows, pair[0], problem.neighbours, other=pair[1])
        return self._formulated(problem, candidate, given, budget)
