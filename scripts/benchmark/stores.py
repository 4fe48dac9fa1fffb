"""Long sweeps: `experiment=keel` on SQLite, and logging to a server."""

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

from measure import SMOLAB, command, header, require, row

from smolab.pipeline.track.store import existing_store

PLOTS = ("roc.png", "pr.png")
SMALL_RUNS = ["dataset=breast_cancer", "gamma=0.25x,1x", "C=1,3,10,30", "npRatio=1,3,10"]
SMALL_RUNS += ["seed=range(10)", "cv=3"]


def keel() -> None:
    with TemporaryDirectory() as folder, TemporaryDirectory() as cache:
        _warm_up()
        done = command([SMOLAB, "sweep", "experiment=keel"], folder, SMOLAB_CACHE=cache)
        size = _megabytes(Path(folder))
        runs = _count_complete_runs(f"sqlite:///{folder}/mlflow.db", "keel")
    header("Runs", "Seconds", "On disk, MB")
    row(runs, done.seconds, size)


def server() -> None:
    with TemporaryDirectory() as folder, _mlflow_server(folder) as uri:
        _warm_up(MLFLOW_TRACKING_URI=uri)
        words = [SMOLAB, "sweep", "name=timed", *SMALL_RUNS]
        seconds = command(words, folder, MLFLOW_TRACKING_URI=uri).seconds
        runs = _count_complete_runs(uri, "timed")
    header("Runs", "Seconds", "Runs a second")
    row(runs, seconds, runs / seconds)


def _warm_up(**environment: str) -> None:
    with TemporaryDirectory() as folder:
        command([SMOLAB, "sweep", "imbalance=none,smote", "C=1,10", "cv=3"], folder, **environment)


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


def _count_complete_runs(uri: str, experiment: str) -> int:
    store = existing_store(uri)
    runs = store.runs(experiment)
    require(all(run.status == "FINISHED" for run in runs), "a run did not finish")
    for run in runs[:: 1 + len(runs) // 100]:
        require(all(store.read(run, name)[1:4] == b"PNG" for name in PLOTS), f"{run.name}: plots")
    return len(runs)
