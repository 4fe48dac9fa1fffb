"""Long sweeps beside smolab 0.1.0: `experiment=keel` on SQLite, and logging to a server."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measure import SMOLAB, command, header, released_program, require, row, target

from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.store import existing_store

SETTINGS = ("dataset", "method", "gamma", "C", "npRatio", "seed")
PLOTS = ("roc.png", "pr.png")
SMALL_RUNS = ["dataset=breast_cancer", "gamma=0.25x,1x", "C=1,3,10,30", "npRatio=1,3,10"]
SMALL_RUNS += ["seed=range(10)", "cv=3"]


def keel() -> None:
    header("Version", "Runs", "Seconds", "On disk, MB")
    found = []
    for version, program in _programs().items():
        with TemporaryDirectory() as folder, TemporaryDirectory() as cache:
            _warm_up(program)
            done = command([program, "sweep", "experiment=keel"], folder, SMOLAB_CACHE=cache)
            size = _megabytes(Path(folder))
            runs = _whole_runs(f"sqlite:///{folder}/mlflow.db", "keel")
        found.append((runs, done.seconds, size))
        row(version, len(runs), done.seconds, size)
    (ours, seconds, size), (theirs, their_seconds, their_size) = found
    _check_alike(ours, theirs)
    print()
    target("keel, times as fast as 0.1.0", their_seconds / seconds, least=2)
    target("keel, share of 0.1.0's disk", size / their_size, under=0.5)


def server() -> None:
    header("Version", "Runs", "Seconds", "Runs a second")
    found = []
    for version, program in _programs().items():
        with TemporaryDirectory() as folder, _mlflow_server(folder) as uri:
            _warm_up(program, MLFLOW_TRACKING_URI=uri)
            words = [program, "sweep", "name=timed", *SMALL_RUNS]
            seconds = command(words, folder, MLFLOW_TRACKING_URI=uri).seconds
            runs = _whole_runs(uri, "timed")
        found.append((runs, seconds))
        row(version, len(runs), seconds, len(runs) / seconds)
    (ours, seconds), (theirs, their_seconds) = found
    _check_alike(ours, theirs)
    print()
    target("logging to a server, times as fast as 0.1.0", their_seconds / seconds, least=3)


def _programs() -> dict[str, str]:
    release = released_program()
    if not release:
        sys.exit("Set SMOLAB_RELEASE to the Python of an environment with smolab 0.1.0.")
    return {"smolab": SMOLAB, "0.1.0": release}


def _warm_up(program: str, **environment: str) -> None:
    with TemporaryDirectory() as folder:
        command([program, "sweep", "imbalance=none,smote", "C=1,10", "cv=3"], folder, **environment)


@contextmanager
def _mlflow_server(folder: str) -> Iterator[str]:
    """Run `mlflow server` with its defaults, but without its runner of background jobs."""
    import requests

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    words = [sys.executable, "-m", "mlflow", "server", "--host", "127.0.0.1", "--port", str(port)]
    words += ["--backend-store-uri", "sqlite:///server.db"]
    env = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, cwd=folder, env=env, process_group=0, **quiet) as process:
        try:
            while process.poll() is None:
                with suppress(requests.ConnectionError):
                    requests.get(f"http://127.0.0.1:{port}/health")
                    break
                time.sleep(0.5)
            require(process.poll() is None, "MLflow's server did not start")
            yield f"http://127.0.0.1:{port}"
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _megabytes(folder: Path) -> float:
    """Return the blocks in use, as `du` counts them."""
    stats = (path.lstat() for path in folder.rglob("*"))
    return 512 * sum({stat.st_ino: stat.st_blocks for stat in stats}.values()) / 1e6


def _whole_runs(uri: str, experiment: str) -> dict[tuple, Run]:
    store = existing_store(uri)
    runs = store.runs(experiment)
    require(all(run.status == "FINISHED" for run in runs), "a run did not finish")
    for run in runs[:: 1 + len(runs) // 100]:
        require(all(store.read(run, name)[1:4] == b"PNG" for name in PLOTS), f"{run.name}: plots")
    return {tuple(run.params.get(key) for key in SETTINGS): run for run in runs}


def _check_alike(ours: dict[tuple, Run], theirs: dict[tuple, Run]) -> None:
    """Every run has 0.1.0's metrics, and on the same features nearly always its ROC AUC."""
    require(ours.keys() == theirs.keys(), "the two versions ran other points")
    changes = []
    for point, run in ours.items():
        require(run.metrics.keys() >= theirs[point].metrics.keys(), f"{point} lacks a metric")
        if run.tags["identity"] == theirs[point].tags["identity"]:
            changes.append(run.metrics["test/roc_auc"] - theirs[point].metrics["test/roc_auc"])
    # Where a model's scores are nearly tied, the solver's tolerance decides their order.
    apart = np.mean(np.abs(changes) > 0.01)
    print(f"\n- ROC AUC differs by over 0.01 in {apart:.2%} of {len(changes):,} like runs")
    require(apart < 0.05, "the two versions' results differ")
