"""A fit that cannot be held in memory is refused, with a value at which it can."""

import re
import tracemalloc
from types import SimpleNamespace

import numpy as np
import proclimits
import psutil
import pytest

from smolab.solver import SVC, SVR, OneClassSVM, fit_grid
from smolab.solver.estimators import inputs

MB = 2**20
X = np.random.default_rng(0).normal(size=(6000, 4))
Y = (X[:, 0] + X[:, 1] ** 2 > 2).astype(int)


@pytest.mark.parametrize(
    ("model", "key"), [(SVC(rank=10**6), "rank"), (SVC(cache_size=1e8), "cache_size")]
)
def test_terabytes_are_refused_on_this_very_machine(model, key):
    rows = np.arange(1e6)[:, None]
    with pytest.raises(MemoryError, match=rf"fits with {key}=\d+"):
        model.fit(rows, rows[:, 0] % 2)


def test_a_containers_limit_beats_the_machines(monkeypatch):
    limit = psutil.Process().memory_info().rss + 100 * MB
    monkeypatch.setattr(proclimits, "get_memory_budget", lambda: SimpleNamespace(limit=limit))
    assert inputs.spare_bytes() == pytest.approx(100 * MB, abs=20 * MB)


@pytest.mark.parametrize("model", [SVC(), SVC(rank=5000), SVR(), OneClassSVM()])
def test_the_advised_value_does_fit(model, monkeypatch):
    model.fit(X[:500], Y[:500])  # Compiling takes memory too.
    monkeypatch.setattr(inputs, "spare_bytes", lambda: 50 * MB)
    with pytest.raises(MemoryError) as refusal:
        model.fit(X, Y)
    key, value = re.search(r"fits with (\w+)=(\d+)", str(refusal.value)).groups()
    tracemalloc.start()
    model.set_params(**{key: int(value)}).fit(X, Y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 10 * MB < peak < 50 * MB


def test_a_grid_is_refused_too_but_not_a_kernel_that_has_no_cache(monkeypatch):
    monkeypatch.setattr(inputs, "spare_bytes", lambda: 50 * MB)
    with pytest.raises(MemoryError, match="cache_size=32"):
        fit_grid(X, Y, C=[1, 2])
    assert SVC(kernel="linear", np_ratio="balanced").fit(X, Y).converged_


def test_each_class_counts(monkeypatch):
    rows = np.random.default_rng(0).normal(size=(30_000, 2))
    monkeypatch.setattr(inputs, "spare_bytes", lambda: 50 * MB)
    with pytest.raises(MemoryError, match="fewer rows"):
        SVC(rank=16).fit(rows, np.arange(len(rows)) % 40)
