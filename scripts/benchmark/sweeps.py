"""Whole commands: a tracked sweep beside the usual script, the same sweep again, and --help."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote, urlsplit

from measure import SMOLAB, command, figure, header, require, row, timed
from problems import GRID_CS, GRID_GAMMAS, GRID_RATIOS, data_path

ARTIFACTS = ("roc.png", "pr.png", "confusion.png", "scores.npz", "config.yaml")
LIST_RUNS = """\
import mlflow
client = mlflow.MlflowClient("sqlite:///mlflow.db")
print(len(client.search_runs([client.get_experiment_by_name("smolab").experiment_id])))"""


def tracked_sweep() -> None:
    axes = {
        "gamma": [0.01 * factor for factor in GRID_GAMMAS],
        "C": GRID_CS,
        "npRatio": GRID_RATIOS,
    }
    overrides = [f"{key}={','.join(map(str, values))}" for key, values in axes.items()]
    overrides.append("dataset=splice,svmguide1")
    data = {"SMOLAB_DATA": str(data_path("."))}
    sweep = partial(command, [SMOLAB, "sweep", *overrides], **data)
    script = str(Path(__file__).with_name("baseline.py"))
    with TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(index)) for index in range(8)]
        for folder in folders:
            folder.mkdir()
        theirs, warm_up, ours, later = folders[0], folders[1], folders[2:5], folders[5:]
        sweep(warm_up)
        baseline = command([sys.executable, script, "-m", *overrides], theirs, **data).seconds
        first = median(sweep(folder).seconds for folder in ours)
        filled = str(warm_up / "cache")
        cached = median(sweep(folder, SMOLAB_CACHE=filled).seconds for folder in later)
        again = median(sweep(folder).seconds for folder in ours)
        listing = median(command([sys.executable, "-c", LIST_RUNS], f).seconds for f in ours)
        _check_logged(runs_in(ours[0], "smolab"), runs_in(theirs, "baseline"))
    header("Command", "Seconds")
    row("The usual script, 96 runs", baseline)
    row("`smolab sweep`, 96 runs, with an empty `SMOLAB_CACHE`", first)
    row("In a new folder, with the cache that an earlier sweep left", cached)
    row("The same sweep again, all runs finished", again)
    row("Import MLflow and list the runs", listing)
    print()
    figure("sweep, times as fast as the usual script", baseline / first)
    figure("the same, with the cache filled", baseline / cached)
    figure("the same sweep again, over listing the runs", again / listing)


def help_time() -> None:
    ours, numpy = (
        timed(partial(subprocess.run, words, capture_output=True, check=True), 21)[0]
        for words in ([SMOLAB, "--help"], [sys.executable, "-c", "import numpy"])
    )
    print(f"- `smolab --help` {ours:.3f} s; `import numpy` {numpy:.3f} s")
    figure("--help over importing NumPy", ours / numpy)


def runs_in(folder: Path, experiment: str) -> list[Any]:
    from mlflow import MlflowClient

    client = MlflowClient(f"sqlite:///{folder / 'mlflow.db'}")
    found = client.get_experiment_by_name(experiment)
    return list(client.search_runs([found.experiment_id])) if found else []


def _check_logged(ours: list[Any], theirs: list[Any]) -> None:
    """One whole run for each point, however often the sweep ran, with the usual script's counts."""

    def point(run: Any) -> tuple:
        params = run.data.params
        return params["dataset"], *(float(params[key]) for key in ("gamma", "C", "npRatio"))

    expected = {point(run): run.data.metrics for run in theirs}
    require(sorted(map(point, ours)) == sorted(expected) and len(ours) == 96, "runs are missing")
    for run in ours:
        folder = Path(unquote(urlsplit(run.info.artifact_uri).path))
        require(all((folder / name).exists() for name in ARTIFACTS), f"{point(run)} lacks a file")
        saved = folder.parents[2].glob(f"*/models/*{run.info.run_id}/artifacts/MLmodel")
        require(any(saved), f"{point(run)} lacks its model")
        values = expected[point(run)]
        require(all(f"test/{name}" in run.data.metrics for name in values), "a metric is missing")
        for name in ("tp", "fp"):  # either solver may be off by 0.05% of the 4,000 test rows
            change = abs(run.data.metrics[f"test/{name}"] - values[name])
            require(change <= 4, f"{point(run)}: {name} is off by {change}")
