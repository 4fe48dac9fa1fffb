"""Sweeps and shards on Dask, and a team's store, all on loopback. It needs PostgreSQL."""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from pathlib import Path
from statistics import mean, median
from typing import Any

import numpy as np
from distributed import Client
from measure import header, require, row, timed
from sklearn.datasets import make_classification

from smolab.pipeline.api.risks import load_checked
from smolab.pipeline.api.runner import with_datasets, work_on
from smolab.pipeline.config.command import configure
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.data.load import load
from smolab.pipeline.execute.dask.actors import Call, Maker, Start, actors_on
from smolab.pipeline.execute.dask.cluster import connected
from smolab.pipeline.execute.dask.launcher import DaskLauncher
from smolab.pipeline.study.plan import plan_groups, plan_points
from smolab.pipeline.study.work import RunResult
from smolab.pipeline.track.store import open_store
from smolab.solver.estimators.classifiers import SVC, fit_on_shards

SWEEP = ["dataset=digits", "gamma=0.5x,1x,2x", "C=1,10", "seed=range(20)"]
ROWS, FEATURES, CACHE_MB = 60_000, 200, 1000
STORED_RUNS = 40
GIGABIT = 125e6
"""In bytes a second."""


@dataclass
class Meter:
    """Notes each round trip's seconds and bytes, out and back, over all shards."""

    actors: Start
    seconds: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    metering: float = 0.0

    def start(self, makers: Sequence[Maker]) -> Call:
        call = self.actors(makers)

        def metered(messages: Sequence[Any]) -> list[Any]:
            start = time.perf_counter()
            replies = call(messages)
            self.seconds.append((end := time.perf_counter()) - start)
            self.sizes.append(sum(len(pickle.dumps(each, 5)) for each in (*messages, *replies)))
            self.metering += time.perf_counter() - end
            return replies

        return metered


def time_sweep(client: Client) -> tuple[float, list[RunResult], Dataset]:
    """The launcher alone, with no store, after a sweep that has the workers import everything."""
    planned = plan_points(with_datasets(configure(SWEEP).runs, partial(load_checked, load)))
    job = partial(work_on, for_store=True)
    groups, launcher = plan_groups(planned), DaskLauncher(client.scheduler.address)
    list(launcher.launch(job, groups[:2], 1))
    seconds, outcomes = timed(lambda: list(launcher.launch(job, groups, 1)), 1)
    results = [outcome for outcome in outcomes if isinstance(outcome, RunResult)]
    require(len(results) == len(planned), "some runs failed")
    return seconds, results, groups[0].dataset


def new_model() -> SVC:
    return SVC(cache_size=CACHE_MB, n_jobs=1)


def time_fit(client: Client, shards: int, X: np.ndarray, y: np.ndarray) -> tuple[float, Meter]:
    actors = actors_on(client)
    fit_on_shards(new_model(), X[:2000], y[:2000], None, shards, actors)
    meter = Meter(actors)
    seconds, _ = timed(lambda: fit_on_shards(new_model(), X, y, None, shards, meter.start), 1)
    return seconds - meter.metering, meter


def time_empty_trip(client: Client) -> float:
    meter = Meter(actors_on(client))
    fit_on_shards(new_model().set_params(tol=1e-9), np.eye(4), [0, 1, 0, 1], None, 2, meter.start)
    return median(meter.seconds)


@contextmanager
def team_store() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        command = [sys.executable, Path(__file__).parents[1] / "team-store", folder, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as script:
            try:
                assert script.stdout is not None
                if not (uri := script.stdout.readline().strip().partition("=")[2]):
                    sys.exit("The team's store did not start.")
                os.environ["MLFLOW_TRACKING_URI"] = uri
                yield
            finally:
                os.environ.pop("MLFLOW_TRACKING_URI", None)
                script.terminate()


def store_rate(results: list[RunResult], dataset: Dataset) -> float:
    with open_store().sweep("bench", "", "benchmark") as writer:
        writer.log(results[0], dataset)
        last = results[-STORED_RUNS:]
        seconds, _ = timed(lambda: [writer.log(each, dataset) for each in last], 1)
    return STORED_RUNS / seconds


def show_pair(label: str, one: float, two: float) -> None:
    row(label, f"{one:.1f} s, {two:.1f} s: a speed-up of {one / two:.2f}")


def scaling_out() -> None:
    X, y = make_classification(ROWS, FEATURES, n_informative=20, weights=[0.9], random_state=0)
    new_model().fit(X[:2000], y[:2000])
    alone, _ = timed(lambda: new_model().fit(X, y), 1)
    with connected(None, 1, 1) as client:
        sweep_one, results, dataset = time_sweep(client)
        fit_one, _ = time_fit(client, 1, X, y)
    with connected(None, 2, 1) as client:
        sweep_two, _, _ = time_sweep(client)
        fit_two, meter = time_fit(client, 2, X, y)
        empty = time_empty_trip(client)
    with team_store():
        rate = store_rate(results, dataset)

    # The first trip hands out the state, and the last collects the gradient.
    rounds, size, trip = len(meter.sizes) - 2, mean(meter.sizes[1:-1]), mean(meter.seconds[1:-1])
    header("Measured", "Figure")
    show_pair(f"Sweep of {len(results)} runs: one worker, two", sweep_one, sweep_two)
    show_pair("Fit: one shard, two", fit_one, fit_two)
    row("The same fit without Dask, on one thread", f"{alone:.1f} s")
    row("Rounds of the fit on two shards", f"{rounds}")
    row("Bytes of a round, out and back, both shards", f"{size / 1e3:,.0f} kB")
    row("Time of a round's trip, with the shards' work", f"{trip * 1e3:.1f} ms")
    row("Time of a trip with next to no work", f"{empty * 1e3:.1f} ms")
    row("The team's store", f"{rate:.1f} runs a second")

    # fit_two = alone / 2 + overhead, where alone grows as rows squared and overhead as rows.
    overhead = max(fit_two - alone / 2, rounds * empty)
    wire = (sum(meter.sizes) + X.nbytes) / GIGABIT
    print()
    header("Estimated", "Figure")
    for where, extra in (("loopback", overhead), ("a 1 Gbit/s network", overhead + wire)):
        row(f"Two shards beat one thread, on {where}", f"from {ROWS * 2 * extra / alone:,.0f} rows")
    for what, seconds in (("the sweep above", sweep_one / len(results)), ("10 s each", 10)):
        row(f"The store is the limit, for runs of {what}", f"at worker {ceil(rate * seconds)}")
