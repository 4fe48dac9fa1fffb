"""Fits an `SVC` on shards."""

from typing import Any

import numpy as np

from smolab.solver.checks import check_params
from smolab.solver.coordinator import ShardedPath
from smolab.solver.expansion import Expansion
from smolab.solver.path import costs
from smolab.solver.problem import Problem
from smolab.solver.sharded_gram import Crew, ShardedGram
from smolab.solver.solve import Settings
from smolab.solver.svc import SVC, warn_about
from smolab.solver.threads import team_of, thread_count


def fit_on_crew(model: SVC, X: Any, y: Any, sample_weight: Any, crew: Crew) -> SVC:
    """As `model.fit`, with `model.cache_size` shared evenly among the shards."""
    check_params(dict(vars(model)))
    problem = Problem(*model._check_training(X, y), sample_weight, model.class_weight)
    examples, point = problem.examples, model._point(problem)
    weights = examples.pool(problem.weights)
    settings = Settings(model.selection, float(model.tol), model.max_iter)
    solutions = []
    with team_of(thread_count(model.n_jobs)) as team:
        gram = ShardedGram(examples, point.kernel, model.cache_size * 2**20, crew, team)
        for label in range(len(problem.classes)) if len(problem.classes) > 2 else [1]:
            positive = examples.labels == label
            bounds = costs(positive, weights, point.C, point.np_ratio)
            solutions.append(ShardedPath(gram, positive, settings).solve(bounds))

    beta = np.column_stack([solution.beta for solution in solutions])
    bias = np.array([solution.bias for solution in solutions])
    kept = np.flatnonzero(beta.any(axis=1))
    kernels = [point.kernel] * len(solutions)
    expansion = Expansion(examples.X[kept], beta[kept], bias, kernels, gram.dtype)
    model._adopt(problem, solutions, expansion, kept)
    warn_about([model], [solutions])
    return model
