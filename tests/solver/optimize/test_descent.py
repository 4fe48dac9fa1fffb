"""The one loop, on local and sharded kernels, and on duals that are no classification."""

import numpy as np
import pytest
from scipy import optimize
from sklearn import svm

from smolab.solver import threads
from smolab.solver.interface import (
    Examples,
    KernelGram,
    Path,
    Settings,
    ShardedGram,
    Threads,
)
from smolab.solver.kernels import RBF
from smolab.solver.optimize import descent, interior_point, second_order
from smolab.solver.optimize.descent import solve
from smolab.solver.optimize.dual import Dual, initial_state
from smolab.solver.optimize.gram import RepeatedGram
from support.shards import Workers
from support.svm import blobs, gram

X, y = blobs(700, features=30)


@pytest.fixture(params=["local", "sharded"])
def gram_of(request):
    def make(X, gamma):
        arguments = Examples(X, np.zeros(len(X))), RBF(gamma), 2**28, Threads()
        if request.param == "local":
            return KernelGram(*arguments)
        return ShardedGram(*arguments, 2, Workers(2).start)

    return make


def one_class(n, nu):
    """As LIBSVM scales it."""
    return Dual(np.zeros(n), np.zeros(n), np.ones(n), np.full(n, nu))


def arbitrary(n, seed=0):
    """Any linear term, and boxes of which many lie to one side of 0."""
    generator = np.random.default_rng(seed)
    lower = generator.uniform(-2, 1, n)
    upper = lower + generator.uniform(0.1, 2, n)
    return Dual(generator.normal(size=n), lower, upper, generator.uniform(lower, upper))


def true_gap(solution, K):
    dual, beta = solution.dual, solution.beta
    assert ((dual.lower <= beta) & (beta <= dual.upper)).all()
    assert beta.sum() == pytest.approx(dual.start.sum(), abs=1e-9)
    gradient = -dual.linear_term - K @ beta
    return gradient[beta < dual.upper].max() - gradient[beta > dual.lower].min()


@pytest.mark.parametrize("tol", [1e-3, 1e-7])
@pytest.mark.parametrize(("gamma", "offset"), [(0.002, 1), (0.05, 0)])
def test_a_one_class_dual_has_libsvms_solution(gram_of, gamma, offset, tol):
    kernel, K = RBF(gamma), gram(X, X, gamma=gamma)
    assert kernel.offset(kernel.basis(X, np.float64)) == offset
    ours = solve(gram_of(X, gamma), one_class(len(X), 0.2), Settings(tol=tol))
    theirs = svm.OneClassSVM(gamma=gamma, nu=0.2, tol=1e-8).fit(X)
    beta, support = theirs.dual_coef_[0], np.ix_(theirs.support_, theirs.support_)
    assert ours.converged
    assert true_gap(ours, K) < 1.3 * tol
    assert ours.objective == pytest.approx(beta @ K[support] @ beta / 2, rel=1e-6)
    assert ours.bias == pytest.approx(theirs.intercept_[0], abs=2e-3)
    np.testing.assert_allclose(ours.scores, theirs.decision_function(X), atol=2e-3)


@pytest.mark.parametrize("gamma", [0.002, 0.05])
def test_any_linear_term_and_box_reach_scipys_optimum(gram_of, gamma):
    dual, K = arbitrary(60), gram(X[:60], X[:60], gamma=gamma)
    start = dual.start.copy()
    ours = solve(gram_of(X[:60], gamma), dual, Settings(tol=1e-8))
    theirs = optimize.minimize(
        lambda beta: (beta @ (K @ beta / 2 + dual.linear_term), K @ beta + dual.linear_term),
        start,
        jac=True,
        method="SLSQP",
        bounds=optimize.Bounds(dual.lower, dual.upper),
        constraints=optimize.LinearConstraint(np.ones(60), start.sum(), start.sum()),
        options={"ftol": 1e-12, "maxiter": 1000},
    )
    assert ours.objective == pytest.approx(theirs.fun, rel=1e-9)
    np.testing.assert_allclose(ours.beta, theirs.x, atol=1e-3)
    np.testing.assert_array_equal(dual.start, start)


@pytest.mark.parametrize("gamma", [0.002, 0.05])
def test_two_groups_keep_their_sums_and_give_libsvms_nu_classifier(gram_of, gamma):
    positive, total = y == 1, 0.2 * len(X) / 2
    start = np.where(positive, total / positive.sum(), -total / (~positive).sum())
    dual = Dual(np.zeros(len(X)), positive - 1.0, positive * 1.0, start, positive)
    ours = solve(gram_of(X, gamma), dual, Settings(tol=1e-7))
    theirs = svm.NuSVC(gamma=gamma, nu=0.2, tol=1e-8).fit(X, y)
    assert ours.beta[positive].sum() == pytest.approx(total, rel=1e-12)
    margin = (ours.levels[0] - ours.levels[1]) / 2
    np.testing.assert_allclose(ours.scores / margin, theirs.decision_function(X), atol=1e-3)


@pytest.mark.parametrize("nu", [None, 0.4])
@pytest.mark.parametrize("budget", [2**28, 2**17])
def test_regression_has_libsvms_solution_from_one_row_for_two_variables(nu, budget, monkeypatch):
    rows, n, C = X[:, :4], len(X), 10.0
    target, above = np.sin(rows[:, 0]) + 0.3 * X[:, 5], np.arange(2 * n) < n
    base = KernelGram(Examples(rows, np.zeros(n)), RBF(0.5), budget, Threads())
    filled, fill = [], base.fill
    monkeypatch.setattr(base, "fill", lambda at, *to: filled.extend(at) or fill(at, *to))
    sign, box = np.where(above, 1.0, -1.0), (C * (above - 1), C * above)
    if nu:
        dual = Dual(-np.tile(target, 2), *box, sign * C * nu / 2, above)
        theirs = svm.NuSVR(gamma=0.5, C=C, nu=nu, tol=1e-8)
    else:
        dual = Dual(0.1 * sign - np.tile(target, 2), *box, np.zeros(2 * n))
        theirs = svm.SVR(gamma=0.5, C=C, epsilon=0.1, tol=1e-8)
    ours = solve(RepeatedGram(base, np.tile(np.arange(n), 2)), dual, Settings())
    np.testing.assert_allclose(ours.scores[:n], theirs.fit(rows, target).predict(rows), atol=5e-3)
    if base.rows.capacity == n:
        assert len(filled) == len(set(filled))


def test_a_nonzero_sum_survives_unlike_offsets_and_a_lost_shard():
    rows = X * np.where(np.arange(len(X)) < 350, 0.05, 1)[:, None]
    workers, K = Workers(2, losses={5}), gram(rows, rows, gamma=0.05)
    sharded = ShardedGram(Examples(rows, y), RBF(0.05), 2**28, Threads(), 2, workers.start)
    solution = solve(sharded, one_class(len(X), 0.2), Settings())
    assert workers.starts > 1
    assert true_gap(solution, K) < 1.3e-3
    np.testing.assert_allclose(solution.outputs, K @ solution.beta, atol=2e-4)


def test_with_every_beta_at_its_upper_bound_the_bias_is_finite(gram_of):
    solution = solve(gram_of(X[:50], 0.05), one_class(50, 1.0), Settings())
    assert solution.scores.max() == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize(("first", "second"), [(0.2, 0.5), (0.2, 0.0), (0.0, 0.2)])
def test_a_solution_with_another_sum_is_no_start(gram_of, first, second):
    shared, ones = gram_of(X[:200], 0.05), np.ones(200)
    before, after = (Dual(1 - 2.0 * y[:200], -ones, ones, each * ones) for each in (first, second))
    solution = solve(shared, after, Settings(), [solve(shared, before, Settings())])
    assert true_gap(solution, gram(X[:200], X[:200], gamma=0.05)) < 1e-3


@pytest.mark.parametrize("factor", [0.3, 3])
def test_a_warm_start_is_feasible_and_knows_its_gradient(gram_of, factor):
    earlier = Path(gram_of(X, 0.02), y == 1, Settings()).solve(np.full(len(X), 0.1))
    old = earlier.dual
    dual = Dual(old.linear_term, factor * old.lower, 2 * factor * old.upper, old.start)
    state, _ = initial_state(dual, [earlier])
    np.testing.assert_allclose(state.beta, factor * earlier.beta)
    exact = -dual.linear_term - gram(X, X, gamma=0.02) @ state.beta
    np.testing.assert_allclose(state.gradient, exact, atol=1e-4)


def test_a_warm_start_keeps_examples_exactly_at_their_bounds(gram_of):
    earlier = Path(gram_of(X, 0.02), y == 1, Settings()).solve(np.linspace(0.01, 0.1, len(X)))
    old, full = earlier.dual, np.abs(earlier.beta) == earlier.bounds
    dual = Dual(old.linear_term, 1.7 * old.lower, 1.7 * old.upper, old.start)
    state, _ = initial_state(dual, [earlier])
    np.testing.assert_array_equal(np.abs(state.beta[full]), 1.7 * earlier.bounds[full])


def test_float32_is_given_up_early_in_a_long_fit(gram_of, monkeypatch):
    shared, dtypes = gram_of(X[:, :6], 0.1), []
    block = shared.block
    monkeypatch.setattr(shared, "block", lambda at: dtypes.append(shared.dtype) or block(at))
    assert Path(shared, y == 1, Settings(tol=1e-9)).solve(np.full(len(X), 1e3)).converged
    reviews = 3 if isinstance(shared, KernelGram) else 1
    assert 0 < dtypes.count(np.float32) < reviews * descent.ROUNDS_BETWEEN_CHECKS


def test_a_start_from_float32_gets_a_new_gradient_in_float64(gram_of):
    shared = gram_of(X, 0.02)
    coarse = Path(shared, y == 1, Settings()).solve(np.ones(len(X)))
    assert coarse.dtype is np.float32
    shared.refine()
    fine = solve(shared, coarse.dual, Settings(tol=1e-10), [coarse])
    assert true_gap(fine, gram(X, X, gamma=0.02)) < 1.3e-10


def test_a_fit_goes_on_to_a_quarter_of_tol(gram_of):
    path = Path(gram_of(X, 0.02), y == 1, Settings())
    assert path.solve(np.full(len(X), 10)).kkt_gap < 1e-3 / 4


def test_polishing_is_cut_short_where_it_is_dear_and_tol_still_holds(gram_of, monkeypatch):
    monkeypatch.setattr(second_order, "FIRST_PAIRS", np.inf)

    def fit(polish):
        monkeypatch.setattr(descent, "POLISH", polish)
        return Path(gram_of(X[:300, :4], 0.05), y[:300] == 1, Settings()).solve(np.full(300, 1e3))

    plain, endless = fit(1), fit(1e-30)
    assert endless.converged
    assert plain.n_iter < endless.n_iter < 3 * plain.n_iter


def test_a_gap_that_polishing_has_raised_is_brought_back_under_tol(gram_of):
    for seed in range(12):
        rows, labels = blobs(100, 6, seed=seed)
        path = Path(gram_of(rows, 0.01), labels == 1, Settings(tol=1.5))
        assert path.solve(np.full(100, 1e4)).converged


def test_progress_is_reported_as_a_share(gram_of):
    shares = []
    Path(gram_of(X[:, :6], 0.1), y == 1, Settings()).solve(np.full(len(X), 1e3), shares.append)
    assert 0 <= min(shares) < max(shares) <= 1
    assert shares == sorted(shares)


@pytest.mark.parametrize(("owner", "step"), [(KernelGram, "fill"), (interior_point, "minimise")])
def test_progress_is_reported_within_the_long_steps_of_a_fit(owner, step, monkeypatch):
    shares, within, work = [], [], getattr(owner, step)

    def counted(*arguments):
        before, result = len(shares), work(*arguments)
        within.append(len(shares) - before)
        return result

    monkeypatch.setattr(threads, "SECONDS_BETWEEN_BEATS", 0)
    monkeypatch.setattr(owner, step, counted)
    local = KernelGram(Examples(X[:, :4], y), RBF(0.1), 2**28, Threads())
    Path(local, y == 1, Settings()).solve(np.full(len(X), 1e6), shares.append)
    assert min(within) > 0


def test_a_broken_pipe_of_the_caller_is_no_lost_shard(gram_of):
    def report(share):
        raise BrokenPipeError

    with pytest.raises(BrokenPipeError):
        Path(gram_of(X[:, :6], 0.1), y == 1, Settings()).solve(np.full(len(X), 1e3), report)


def test_a_long_fit_does_many_pairs_on_short_rows_and_scores_every_row(monkeypatch):
    rows, labels = blobs(2000, features=6)
    pairs, optimise = {True: 0, False: 0}, descent.smo.optimise_pairs

    def counted(state, *arguments):
        count, change = optimise(state, *arguments)
        pairs[len(state.beta) < 1000] += count
        return count, change

    monkeypatch.setattr(descent.smo, "optimise_pairs", counted)
    local = KernelGram(Examples(rows, labels), RBF(0.1), 2**28, Threads())
    solution = Path(local, labels == 1, Settings()).solve(np.full(2000, 100))
    K = gram(rows, rows, gamma=0.1)
    assert pairs[True] > solution.n_iter / 5
    assert true_gap(solution, K) < 1.3e-3
    np.testing.assert_allclose(solution.outputs, K @ solution.beta, atol=5e-4)
