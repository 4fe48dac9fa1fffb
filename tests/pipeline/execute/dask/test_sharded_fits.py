"""One problem on real workers."""

import runpy
import signal
import threading
from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest
from sklearn.base import clone

from smolab.pipeline import fit_sharded
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.execute.dask import actors
from smolab.pipeline.execute.dask import cluster as waiting
from smolab.pipeline.study.work import Skip
from smolab.solver import SVC
from support.processes import wait_for
from support.svm import assert_agree, blobs, kkt_gap
from support.training import dataset_of, logged_scores, run_all

pytestmark = pytest.mark.system

REFERENCE = runpy.run_path(str(Path(__file__).parents[3] / "solver" / "test_reference.py"))
X, y = blobs(1500, features=30)


@pytest.fixture
def before_trip(monkeypatch):
    """Calls `action(ask)` before the trip of that number; `ask(f)` is f of each shard."""

    def arrange(number, action):
        call, trips = actors._Actors.__call__, []

        def watched(actors, messages):
            trips.append(None)
            if len(trips) == number:
                action(lambda each: call(actors, [each] * len(messages)))
            return call(actors, messages)

        monkeypatch.setattr(actors._Actors, "__call__", watched)

    return arrange


def actor_counts(cluster):
    return sorted(cluster.client.run(lambda dask_worker: len(dask_worker.state.actors)).values())


@pytest.mark.parametrize("shards", [1, 2, 4])
@pytest.mark.parametrize(("name", "megabytes"), [("adult", 4), ("w8a", 200), ("rcv1_sample", 200)])
def test_meets_libsvm(cluster, before_trip, name, megabytes, shards):
    row = next(row for row in REFERENCE["ROWS"] if row["dataset"] == name)
    (X, y), (Z, truth) = REFERENCE["rows_of"](name)
    cluster.grow_to(4)
    seen = {}
    before_trip(
        3,
        lambda ask: seen.update(
            caches=ask(attrgetter("rows.store.nbytes")), actors=actor_counts(cluster)
        ),
    )
    wait_for(lambda: not any(actor_counts(cluster)))  # Earlier fits have left nothing behind.
    C, ratio = float(row["C"]), float(row["npRatio"])
    model = SVC(gamma=float(row["gamma"]), C=C, np_ratio=ratio, cache_size=megabytes)

    assert fit_sharded(model, X, y, client=cluster.client, shards=shards) is model

    assert model.converged_
    assert model.objective_ == pytest.approx(float(row["objective"]), 1e-5)
    called, slack = model.predict(Z), max(1, 0.0005 * len(truth))
    assert abs(called[truth].sum() - int(row["tp"])) <= slack
    assert abs(called[~truth].sum() - int(row["fp"])) <= slack
    assert seen["caches"] == pytest.approx([megabytes * 2**20 / shards] * shards, rel=0.01)
    assert seen["actors"] == [0] * (4 - shards) + [1] * shards


def test_runs_agree_with_one_machine(cluster, before_trip):
    dataset = dataset_of(X[:900], y[:900], X[900:], y[900:])
    points = [
        {"C": 1},
        {"C": 4, "npRatio": "balanced"},
        {"imbalance": "over"},
        {"imbalance": "under"},
        {"imbalance": "smote"},
        {"decision": "neyman_rank"},
        {"gamma": "2x"},
    ]
    caches = []
    before_trip(2, lambda ask: caches.extend(ask(attrgetter("rows.store.shape"))))
    with cluster.client.as_current():
        *sharded, mixed, conformal = run_all(
            dataset,
            [*points, {"imbalance": "kernel_smote"}, {"imbalance": "conformal"}],
            cv=2,
            solver={"shards": 3, "cache_mb": 1e7},  # more than any one machine has
        )
    assert caches == [(900, 300)] * 3
    for one, other in zip(sharded, run_all(dataset, points, cv=2), strict=True):
        assert one.point.identity == other.point.identity
        objective = other.metrics["solver/objective"]
        assert one.metrics["solver/objective"] == pytest.approx(objective, rel=1e-5)
        assert one.metrics["cv/roc_auc"] == pytest.approx(other.metrics["cv/roc_auc"], abs=1e-3)
        scores = [logged_scores(result)["score"] for result in (one, other)]
        np.testing.assert_allclose(*scores, atol=0.03)
    for refused in (mixed, conformal):
        assert isinstance(refused, Skip)
        assert "solver.shards=1" in refused.reason


def test_smote_is_solved_on_the_shards_for_each_class(cluster, before_trip):
    dataset = dataset_of(X[:600], np.minimum(np.arange(600) % 5, 2), X[600:], y[600:], None)
    widths = []
    before_trip(2, lambda ask: widths.extend(w for _, w in ask(attrgetter("rows.store.shape"))))
    with cluster.client.as_current():
        (sharded,) = run_all(dataset, [{"imbalance": "smote"}], solver={"shards": 2})
    (alone,) = run_all(dataset, [{"imbalance": "smote"}])
    assert widths == [480, 480]
    objective = alone.metrics["solver/objective"]
    assert sharded.metrics["solver/objective"] == pytest.approx(objective, rel=1e-5)


def test_one_vs_one_is_solved_on_the_shards_pair_by_pair(cluster, before_trip):
    dataset = dataset_of(X[:600], np.arange(600) % 3, X[600:], y[600:], None)
    widths = []
    before_trip(2, lambda ask: widths.extend(w for _, w in ask(attrgetter("rows.store.shape"))))
    with cluster.client.as_current():
        (sharded,) = run_all(dataset, [{}], solver={"shards": 2, "multiclass": "ovo"})
    (alone,) = run_all(dataset, [{}], solver={"multiclass": "ovo"})
    assert widths == [200, 200]
    objective = alone.metrics["solver/objective"]
    assert sharded.metrics["solver/objective"] == pytest.approx(objective, rel=1e-5)


@pytest.mark.parametrize("during_a_call", [False, True])
def test_recovers_from_a_killed_worker(cluster, before_trip, during_a_call):
    victim = cluster.process_of(cluster.workers[0])

    def kill(ask):
        if during_a_call:
            victim.send_signal(signal.SIGSTOP)
            threading.Timer(1, victim.kill).start()
        else:
            victim.kill()

    before_trip(5, kill)
    model = fit_sharded(SVC(gamma=0.02, C=10), X, y, client=cluster.client)
    assert victim.wait(60) == -signal.SIGKILL
    assert kkt_gap(model, X, y, np.full(len(y), 10)) < 1.3e-3
    assert_agree(model, clone(model).fit(X, y), X)


def test_stops_when_no_worker_is_left(cluster, before_trip, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 3)
    before_trip(4, lambda ask: [cluster.kill(worker) for worker in cluster.workers])
    model = SVC()
    with pytest.raises(UserError, match="has had no worker for 3 s"):
        fit_sharded(model, X, y, client=cluster.client)
    assert not hasattr(model, "dual_coef_")


def test_bad_arguments_and_a_fault_in_a_shard(cluster):
    client = cluster.client
    for shards in (0, 1.5):
        with pytest.raises(ValueError, match="shards must be a whole number"):
            fit_sharded(SVC(), X, y, client=client, shards=shards)
    with pytest.raises(TypeError, match=r"must be a smolab\.solver\.SVC"):
        fit_sharded(object(), X, y, client=client)
    with pytest.raises(TypeError, match="client must be"):
        fit_sharded(SVC(), X, y, client=cluster.address)
    with pytest.raises(ValueError, match="C must be"):
        fit_sharded(SVC(C=-1), X, y, client=client)
    with pytest.raises(ValueError, match="takes up to 5000 characters"):
        fit_sharded(SVC(kernel="string"), ["ab", "a" * 5001], [0, 1], client=client)
