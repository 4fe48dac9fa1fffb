"""The loop over shards, against the one-machine solver and the KKT conditions."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.datasets import load_digits
from sklearn.exceptions import ConvergenceWarning

from smolab.solver import SVC
from smolab.solver.estimators.classifiers import fit_on_shards
from smolab.solver.interface import (
    Examples,
    Path,
    Settings,
    ShardedGram,
    Threads,
)
from smolab.solver.kernels import RBF
from smolab.solver.optimize.descent import RECOVERIES
from support.shards import Workers
from support.svm import assert_agree, blobs, gram, kkt_gap

X, y = blobs(1500, features=30)


def fit(workers, X=X, y=y, weights=None, **params):
    return fit_on_shards(SVC(**params), X, y, weights, workers.size, workers.start)


def moves(workers):
    """A `methodcaller` gives up its arguments to whatever it is called on."""

    class Listener:
        def __getattr__(self, name):
            return lambda *arguments: arguments[0] if name == "step" else None

    return [move for message in workers.messages if (move := message(Listener()))]


@pytest.mark.parametrize("shards", [1, 3])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    "params",
    [
        {"kernel": "rbf", "C": 10, "np_ratio": 3},
        {"kernel": "rbf", "selection": "max_violating_pair"},
        {"kernel": "linear", "C": 0.1},
        {"kernel": "poly", "coef0": 1},
    ],
)
def test_reaches_the_optimum(shards, form, params):
    rows = form(np.where(np.abs(X) > np.linspace(0, 2, 30), X, 0))
    model = fit(Workers(shards), rows, gamma=0.02, **params)
    assert model.converged_
    assert kkt_gap(model, rows, y, np.where(y, model.C, model.C / model.np_ratio)) < 1.3e-3
    assert_agree(model, clone(model).fit(rows, y), rows)


def test_sigmoid_reaches_a_local_optimum():
    model = fit(Workers(2), kernel="sigmoid", gamma=0.01)
    assert kkt_gap(model, X, y, np.ones(len(y))) < 1.3e-3


def test_strings():
    rng = np.random.default_rng(0)
    labels = np.arange(90) % 2
    texts = ["".join(rng.choice(list("abcd" if k else "bcde"), 12)) for k in labels]
    model = fit(Workers(4), texts, labels, kernel="string")
    assert_agree(model, clone(model).fit(texts, labels), texts)


def test_classes_weights_and_repeated_rows():
    images, digits = (part[:450] for part in load_digits(return_X_y=True))
    images, names = (
        np.vstack([images, images[:40]]),
        np.array(list("abc"))[np.r_[digits, digits[:40]] % 3],
    )
    weights = np.arange(len(names)) % 12
    workers = Workers(2)
    model = fit(workers, images, names, weights, class_weight={"a": 2}, tol=1e-4)
    alone = clone(model).fit(images, names, weights)
    assert_agree(model, alone, images)
    assert weights[model.support_].all()
    np.testing.assert_allclose(model.support_vectors_, images[model.support_])
    assert workers.starts == 1


def test_shards_with_other_centres_and_offsets():
    rows = X * np.where(np.arange(len(y)) < 750, 0.05, 1)[:, None]
    rows[750:] += 0.5
    kernel = RBF(0.05)
    offsets = [kernel.offset(kernel.basis(half, np.float32)) for half in np.split(rows, 2)]
    assert offsets == [1, 0]
    assert kkt_gap(fit(Workers(2), rows, gamma=0.05, C=5), rows, y, np.full(len(y), 5)) < 1.3e-3


@pytest.mark.parametrize("size", [1e3, 1e6])
def test_an_outlier_in_one_shard(size):
    rows = X[:600, :10].copy()
    rows[0] *= size
    model = fit(Workers(3), rows, y[:600], gamma=0.1, C=10)
    assert kkt_gap(model, rows, y[:600], np.full(600, 10)) < 1.3e-3


def test_one_class_in_each_shard_and_more_shards_than_rows():
    model = fit(Workers(5), [[5802.0], [5803.0]], [0, 1], kernel="linear", C=1000)
    np.testing.assert_allclose(model.decision_function([[5802.0], [5803.0]]), [-1, 1], atol=1e-6)


@pytest.mark.parametrize(("tol", "dtype"), [(1e-3, np.float32), (1e-8, np.float64)])
def test_float64_only_where_rounding_would_exceed_tol(tol, dtype):
    workers = Workers(2)
    model = fit(workers, gamma=0.02, C=10, tol=tol)
    assert {shard.rows.store.dtype.type for shard in workers.shards} == {dtype}
    assert kkt_gap(model, X, y, np.full(len(y), 10)) < 1.3 * tol


def test_a_kernel_beyond_float32_and_one_beyond_float64():
    huge = {"kernel": "poly", "gamma": 1e14, "C": 1e-47}
    model = fit(Workers(2), **huge)
    assert model.objective_ == pytest.approx(SVC(**huge).fit(X, y).objective_, rel=1e-5, abs=0)
    for rows in (slice(None), slice(100)):
        with pytest.raises(ValueError, match="overflows"):
            fit(Workers(2), X[rows], y[rows], kernel="poly", gamma=1e200)


@pytest.mark.parametrize("megabytes", [1e-6, 1.0])
def test_the_cache_is_shared_out(megabytes):
    workers = Workers(4, threads=2)
    model = fit(workers, gamma=0.02, cache_size=megabytes)
    assert kkt_gap(model, X, y, np.ones(len(y))) < 1.3e-3
    for shard in workers.shards:
        assert shard.rows.store.shape == (max(4, int(megabytes * 2**20 / 1500 / 4)), 1500 / 4)


def test_a_trip_carries_a_working_set_and_a_vector_travels_once():
    workers = Workers(3)
    model = fit(workers, gamma=0.02, C=10)
    assert len(workers.messages) < model.n_iter_[0] / 50
    moved = np.concatenate([move.indices for move in moves(workers)])
    assert sum(len(move.vectors) for move in moves(workers)) == len(set(moved)) < len(moved)


def test_held_out_rows_are_scored_and_warm_starts_agree():
    workers, kernel = Workers(3), RBF(0.02)
    shared = ShardedGram(Examples(X, y), kernel, 2**30, Threads(), workers.size, workers.start)
    warm = Path(shared, y == 1, Settings())
    seen = (np.arange(len(y)) >= 600).astype(float)  # the first shard is held out whole
    for C in (1, 1.5):
        solution = warm.solve(C * seen)
    cold = Path(shared, y == 1, Settings()).solve(1.5 * seen)
    assert not solution.beta[:600].any()
    np.testing.assert_allclose(solution.outputs, gram(X, X, gamma=0.02) @ solution.beta, atol=2e-4)
    assert solution.objective == pytest.approx(cold.objective, rel=1e-5)
    assert solution.n_iter < cold.n_iter
    assert warm.solve(1.5 * seen) is solution


def test_stops_at_max_iter():
    with pytest.warns(ConvergenceWarning):
        model = fit(Workers(2), gamma=0.02, max_iter=50)
    assert model.n_iter_ == [50]
    assert model.kkt_gap_ == pytest.approx(kkt_gap(model, X, y, np.ones(len(y))), abs=1e-4)


def test_recovers_from_a_loss_on_any_trip():
    rows, labels, whole = X[:600], y[:600], Workers(2)
    expected = fit(whole, rows, labels, gamma=0.02, C=10)
    for trip in range(1, len(whole.messages) + 1):
        workers = Workers(2, losses={trip, trip + 2})  # the second one strikes the recovery
        model = fit(workers, rows, labels, gamma=0.02, C=10)
        assert workers.starts == 3
        assert kkt_gap(model, rows, labels, np.full(600, 10)) < 1.3e-3
        assert_agree(model, expected, X)


def test_recovers_from_as_many_failed_starts_as_it_may():
    workers = Workers(2, failed_starts=range(1, RECOVERIES + 1))
    assert fit(workers, X[:600], y[:600]).converged_
    assert workers.starts == RECOVERIES + 1


def test_gives_up_when_shards_keep_dying():
    model = SVC()
    with pytest.raises(
        RuntimeError, match=f"lost a shard {RECOVERIES + 1} times. It was unplugged"
    ):
        fit_on_shards(model, X, y, None, 2, Workers(2, losses=range(3, 99)).start)
    assert not hasattr(model, "dual_coef_")
