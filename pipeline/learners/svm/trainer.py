"""Trains SVMs in the order that shares the most: by kernel, then fold, then sampler, then cost."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np

from smolab.pipeline.core.progress import Progress, progress_bar
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.learners.base import Candidate, Latest, Results
from smolab.pipeline.learners.batch import fit_batch, score_batch
from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.learners.svm.examples import ExampleCache, unit_gamma
from smolab.pipeline.learners.svm.kernel_methods import KernelMethod
from smolab.pipeline.learners.svm.problem import Grams, Problem, Solved
from smolab.pipeline.learners.svm.scorer import SvmScorer
from smolab.pipeline.learners.svm.spec import KERNEL_KEYS, SolverSpec, SvmSpec
from smolab.pipeline.methods.decisions import Costs
from smolab.pipeline.methods.preprocessor import Preprocessor
from smolab.pipeline.methods.samplers import Sampler
from smolab.solver.interface import (
    Examples,
    Kernel,
    KernelGram,
    Path,
    Settings,
    ShardedGram,
    Threads,
    check_lengths,
    thread_pool,
)


def fit_many(data: SplitData, candidates: Sequence[Candidate]) -> Results:
    first = candidates[0].learner
    if first.reads_strings:
        check_lengths(data.train.X, "training row")
        check_lengths(data.test.X, "test row")
    with thread_pool(data.resources.threads) as threads:
        examples = ExampleCache(data)
        unit = cache(partial(unit_gamma, examples.final))
        batches: dict[tuple[Kernel, SolverSpec], list[Candidate]] = defaultdict(list)
        for each in sorted(candidates, key=_order):
            batches[_kernel(each.learner, unit), each.learner.solver].append(each)
        if len(batches) > 1 and first.shards == 1 and not first.reads_strings:
            examples.room = min(solver.cache_mb for _, solver in batches) * 2**20 / 3
        for_products = examples.room
        for (kernel, solver), batch in batches.items():
            budget = solver.cache_mb * 2**20 - for_products
            if any(each.sampler.adds_rows for each in batch):
                budget /= 1 + len(data.targets)
            with progress_bar("Fitting", data.resources.shows_progress) as progress:
                trainer = _Trainer(data, examples, kernel, solver, budget, threads, progress)
                attempts = fit_batch(trainer, data, batch)
            del trainer  # Scoring needs the memory of its caches.
            yield from score_batch(data, attempts)


def _order(candidate: Candidate) -> tuple[object, ...]:
    """Put fits on the same rows with the same sampler together, and let their bounds grow."""
    sampler, decision = candidate.sampler, candidate.decision
    hold_out = type(decision).__name__ if decision.holds_out else ""
    slows_those_after = isinstance(sampler, KernelMethod) and sampler.needs_float64
    ratio = decision.costs.ratio if decision.costs else 1.0
    ratio = np.inf if isinstance(ratio, str) else ratio
    return hold_out, slows_those_after, repr(sampler), candidate.learner.C, -ratio


def _kernel(svm: SvmSpec, unit_gamma: Callable[[], float]) -> Kernel:
    """Return the SVM's kernel, with the settings that do not apply left at their defaults."""
    params = svm.params()
    used = {key.replace(".", "_"): params[key] for key in KERNEL_KEYS[svm.kernel]}
    if isinstance(used.get("gamma"), str):
        used["gamma"] = float(used["gamma"].removesuffix("x")) * unit_gamma()
    return Kernel(svm.kernel, **used)


@dataclass(frozen=True)
class SvmFit:
    data: SplitData
    preprocessor: Preprocessor
    examples: Examples
    """Held, so that the next fit behind this preprocessor finds them."""
    problems: tuple[Solved, ...]
    """One for each target class."""
    C: float
    tol: float

    @property
    def scorer(self) -> SvmScorer:
        expansions = tuple(each for solved in self.problems for each in solved.expansions)
        return SvmScorer(expansions, tuple(s.conformal for s in self.problems if s.conformal))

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
        sampler, C = candidate.sampler, candidate.learner.C * costs.scale
        preprocessor = self.data.preprocessor_of(rows)
        examples = self.cache.examples(preprocessor)
        problems: dict[int, Problem] = self._problems.get((rows.tobytes(), repr(sampler)), dict)
        gram, paths = self._paths.get(examples, partial(self._start, examples))
        solved = []
        for target, path in paths.items():
            problem = problems.get(target) or self._problem(sampler, rows, target, gram, path)
            solved.append(problem.solve(C, costs.ratio, self.progress))
            # New rows come with a copy of the old for each class, so large copies are made anew.
            is_small = problem.gram is gram or problem.gram.examples.footprint < gram.budget
            if is_small or len(paths) == 1:
                problems[target] = problem
            else:
                solved[-1] = solved[-1].pruned()
        return SvmFit(self.data, preprocessor, examples, tuple(solved), C, self.solver.tol)

    def _start(self, examples: Examples) -> tuple[KernelGram, dict[int, Path]]:
        self.cache.keep(examples, self.kernel, self.threads)
        gram, solved_on = self._grams(examples)
        settings = Settings(self.solver.selection, self.solver.tol, self.solver.max_iter)
        targets = self.data.targets
        return gram, {c: Path(solved_on, examples.labels == c, settings) for c in targets}

    def _grams(self, examples: Examples) -> Grams:
        kernel, shards, actors = self.kernel, self.solver.shards, self.data.resources.actors
        if shards == 1 or actors is None:
            gram = KernelGram(examples, kernel, self.budget, self.threads)
            return gram, gram
        # The caches are the shards', and together they may be larger than this machine.
        sharded = ShardedGram(examples, kernel, self.budget, self.threads, shards, actors(shards))
        return KernelGram(examples, kernel, 0, self.threads), sharded

    def _problem(
        self, sampler: Sampler, rows: np.ndarray, target: int, gram: KernelGram, path: Path
    ) -> Problem:
        examples = gram.examples
        seen, weights = examples.index[self.data.places(rows)], self.data.weights(rows)
        positive, pooled = examples.labels == target, np.bincount(seen, weights, len(examples))
        problem = Problem(gram, path, positive, pooled, examples.index, seen, weights)
        given = self.data.two_classes(rows, target, problem.neighbours)
        if isinstance(sampler, KernelMethod) and self.solver.shards == 1:
            return sampler.change(problem, given)
        return problem.resampled(sampler.resample(given), self._grams)
