"""Work that cannot fit in memory is refused before it starts, with the keys that make it fit."""

import re
import tracemalloc

import numpy as np
import pytest
from scipy import sparse

from smolab.pipeline import compare, sweep
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.study import memory
from smolab.pipeline.study.work import Failure
from support.svm import blobs
from support.training import dataset_of, group_of, run, train

MB = 2**20
X, Y = blobs(30_000, 8, positives=0.02)


@pytest.fixture
def spare(monkeypatch):
    return lambda megabytes: monkeypatch.setattr(memory, "spare_bytes", lambda: megabytes * MB)


def test_a_sweep_of_terabytes_is_refused_on_this_very_machine_and_logs_nothing(tmp_path):
    rows = np.arange(1e6)[:, None]
    with pytest.raises(UserError, match=r"fits with solver\.rank=\d+"):
        sweep(rows, rows[:, 0] % 2, solver={"rank": 10**6}, store=f"sqlite:///{tmp_path}/a.db")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("keys", "megabytes", "advice"),
    [
        ({}, 600, "fits with solver.cache_mb=512."),
        ({"solver": {"rank": 4000}}, 600, "fits with solver.rank=2048."),
        (
            {"solver": {"rank": 512}, "imbalance": "smote"},
            110,
            "fits with solver.rank=256, or with sampling_ratio=0.5.",
        ),
        ({"imbalance": "smote"}, 85, "fits with solver.cache_mb=64 and sampling_ratio=0.05."),
        ({}, 10, "fewer rows"),
    ],
)
def test_the_refusal_names_the_keys_that_help_and_no_others(keys, megabytes, advice, spare):
    spare(megabytes)
    with pytest.raises(UserError, match=re.escape(advice)):
        sweep(X, Y, **keys)


def test_sparse_rows_that_a_scaler_would_fill_in_are_advised_to_stay_sparse(spare):
    spare(200)
    rows = sparse.eye_array(2000, 20_000, format="csr")
    with pytest.raises(UserError, match="fits with scale=maxabs"):
        sweep(rows, np.arange(2000) % 2, learner="logistic", scale="standard")


def test_compare_is_refused_at_once_if_only_its_final_fit_is_too_large(spare):
    spare(2500)
    with pytest.raises(UserError, match=r"all rows.*solver\.cache_mb=2048"):
        compare(X, Y, methods=["plain"], solver={"rank": None, "cache_mb": 4000})


def test_a_worker_elsewhere_checks_its_own_memory(spare):
    spare(600)
    outcome = run(dataset_of(X, Y))
    assert isinstance(outcome, Failure)
    assert "solver.cache_mb=512" in outcome.reason


def test_workers_are_cut_down_unless_they_were_asked_for(spare):
    groups, said = [group_of(dataset_of(X, Y), [{"gamma": g} for g in (1, 2, 3, 4)])], []
    spare(4000)
    assert memory.workers_that_fit(groups, 8, False, said.append) == 2
    assert "workers=2" in said.pop()
    with pytest.raises(UserError, match="fit with workers=2"):
        memory.workers_that_fit(groups, 8, True, said.append)
    spare(8000)
    assert memory.workers_that_fit(groups, 8, True, said.append) == 8
    assert not said


@pytest.mark.parametrize("keys", [{}, {"imbalance": "smote", "cv": 2}])
def test_the_estimate_is_near_what_a_run_allocates(keys):
    dataset, keys = dataset_of(*blobs(30_000, 50, positives=0.02)), keys | {"solver": {"rank": 128}}
    train(dataset_of(X[:2000], Y[:2000]), **keys)  # Compiling takes memory too.
    tracemalloc.start()
    train(dataset, **keys)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    (point,) = group_of(dataset, [keys]).points
    assert 0.8 * peak < memory._Shape.of(dataset).need(point.spec) < 1.6 * peak
