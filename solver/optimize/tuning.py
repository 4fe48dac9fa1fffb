"""What a least-squares SVM learns from a sample: column weights, a ridge, and landmarks.

The sample is small enough for exact fits. It takes the classes in equal parts as far as they go, so
a rare class is usually in it whole.
"""

from dataclasses import replace

import numpy as np

from smolab.solver.kernels import DistanceKernel, Exponential, Kernel
from smolab.solver.kernels.matrices import kernel_gradient
from smolab.solver.optimize.least_squares import Regression, scale_columns, solve_ridge
from smolab.solver.threads import Threads

SAMPLE = 1200
FIRST_RIDGE, RIDGE_STEP, MAX_STEPS = 2.0, 4.0, 4
"""The search for a ridge starts at this many mean row weights, and goes so far either way."""
EXACT_ROWS, RANK = 6000, 2048
"""Unless a rank is given, more rows than the first are fitted at the second."""
ROUNDS, GRADIENTS = 2, 500
"""Column weights take this many fits, each with gradients at this many rows."""


def sample(problem: Regression, seed: int = 0) -> Regression:
    """Return up to SAMPLE rows, with the classes in equal parts as far as they go."""
    if len(problem) <= SAMPLE:
        return problem
    labels = (problem.targets > 0) @ np.arange(1, problem.targets.shape[1] + 1)
    order = np.random.default_rng(seed).permutation(len(problem))
    places = np.empty(len(order), int)
    for label in np.unique(labels):
        own = order[labels[order] == label]
        places[own] = np.arange(len(own))
    return problem.take(np.sort(np.argsort(places, kind="stable")[:SAMPLE]))


def learn_column_weights(problem: Regression, kind: type[Kernel], threads: Threads) -> np.ndarray:
    """Return a weight for each column: the root mean square of a fitted function's gradient.

    This is the diagonal recursive feature machine of Radhakrishnan et al. (2024). The function has
    the exponential kernel, unless `kind` is another distance kernel. The weights keep the mean
    distance between rows, so a gamma means about the same with and without them.
    """
    kind = kind if issubclass(kind, DistanceKernel) else Exponential
    problem = sample(problem)
    X, ones = problem.X, np.ones(len(problem))
    kernel, ridge = kind(kind.unit_gamma(X, ones)), FIRST_RIDGE * problem.weights.mean()
    count = min(len(problem), GRADIENTS, max(16, 2**24 // X.shape[1]))
    points = np.linspace(0, len(problem) - 1, count).astype(int)
    weights = np.ones(X.shape[1])
    for _ in range(ROUNDS):
        Z = scale_columns(X, weights)
        (fit,) = solve_ridge(replace(problem, X=Z), kernel, [ridge], threads)
        squares = sum(
            np.square(kernel_gradient(kernel, Z[points], Z, coef, threads)).mean(axis=0)
            for coef in fit.expansion.coef.T
        )
        if not (learned := weights * np.sqrt(squares)).any():
            break
        weights = learned * kind.unit_gamma(scale_columns(X, learned), ones) / kernel.gamma
    return weights


def choose_ridge(problem: Regression, kernel: Kernel, threads: Threads) -> float:
    """Return the ridge with the least left-out squared error on a sample.

    That error chooses far more steadily than a metric of ranks or of decisions does. The search
    walks downhill in steps of RIDGE_STEP, and ends at the lowest point of a parabola.
    """
    some, first = sample(problem), FIRST_RIDGE * problem.weights.mean()
    errors: dict[int, float] = {}
    best = 0
    while abs(best) < MAX_STEPS and (new := sorted({best - 1, best, best + 1} - errors.keys())):
        fits = solve_ridge(
            some, kernel, [first * RIDGE_STEP**k for k in new], threads, leave_out=True
        )
        errors |= {k: some.error(fit.left_out) for k, fit in zip(new, fits, strict=True)}
        best = min(errors, key=lambda k: (errors[k], abs(k)))
    if abs(best) == MAX_STEPS:
        return first * RIDGE_STEP**best
    below, above = errors[best - 1] - errors[best], errors[best + 1] - errors[best]
    shift = (below - above) / (2 * (below + above)) if below + above else 0
    return first * RIDGE_STEP ** (best + round(shift, 1))


def choose_landmarks(
    problem: Regression, kernel: Kernel, rank: int | None, threads: Threads, seed: int = 0
) -> np.ndarray | None:
    """Return the rows that a fit of low rank is a sum over, or None if it should be exact.

    A row's coefficient in the exact fit is proportional to its weighted residual. So rows are drawn
    in proportion to their residuals under a fit on a sample: the rare class, and the rows near it.
    """
    if len(problem) <= (rank or EXACT_ROWS):
        return None
    some = sample(problem, seed)
    (pilot,) = solve_ridge(some, kernel, [FIRST_RIDGE * problem.weights.mean()], threads)
    residuals = np.abs(problem.targets - pilot.expansion.scores(problem.X, threads)).sum(axis=1)
    chances = problem.weights * (residuals + residuals.mean() / 10)
    draws = np.random.default_rng(seed).exponential(size=len(problem)) / chances
    return np.sort(np.argsort(draws)[: rank or RANK])
