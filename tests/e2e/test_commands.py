"""Whole commands, as a user types them. The stores are read with MLflow's own client."""

import os
import re
import signal
import threading
from collections import Counter
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest
import yaml

from support.commands import call
from support.data import data_file
from support.processes import descendants, living, smolab, started, wait_for


def runs_of(folder, name):
    from mlflow import MlflowClient

    client = MlflowClient(f"sqlite:///{folder / 'mlflow.db'}")
    experiment = client.get_experiment_by_name(name)
    return list(client.search_runs([experiment.experiment_id])) if experiment else []


def artifact(run, path):
    return Path(unquote(urlsplit(run.info.artifact_uri).path)) / path


def write_table(path, seed):
    rng = np.random.default_rng(seed)
    rich = np.arange(90) % 4 == 0
    rows = zip(rng.normal(size=(90, 2)) + rich[:, None], rich, strict=True)
    lines = [f"{a},{b},{'>50K' if label else '[low]'}" for (a, b), label in rows]
    path.write_text("\n".join(["a,b,revenu (€)", *lines]), encoding="utf-8")


@pytest.fixture(scope="module")
def quickstart(tmp_path_factory):
    """The first command in a folder that has a researcher's own modules and configs in it."""
    # On a fresh checkout, this compiles the solver once. The two workers would each compile it.
    call(tmp_path_factory.mktemp("warm-up"), "run", "dataset=digits", "dataset.positive=8")
    folder = tmp_path_factory.mktemp("work")
    for name in ("metrics.py", "pipeline.py", "solver.py", "conf/__init__.py"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("raise SystemExit('the wrong module was imported')\n")
    (folder / "conf" / "config.yaml").write_text("kernel: mine\n")
    return folder, smolab(folder, "sweep", "experiment=quickstart", "workers=2")


@pytest.fixture
def folder(quickstart):
    """One store for all tests, since making one is slow. Each logs to its own experiment."""
    return quickstart[0]


def test_the_quickstart_shows_what_handling_imbalance_gains(quickstart):
    folder, done = quickstart
    runs = runs_of(folder, "quickstart")
    assert {run.info.status for run in runs} == {"FINISHED"}
    recall = {
        (run.data.params["method"], run.data.params["npRatio"]): run.data.metrics["test/recall"]
        for run in runs
    }
    plain = recall.pop(("plain", "1"))
    assert plain < 0.75
    assert {method for method, _ in recall} == {"cost", "smote", "best_f1", "best_aucb"}
    assert min(recall.values()) > plain
    assert recall["cost", "2"] < recall["cost", "4"] < recall["cost", "20"]

    row = next(line for line in done.stdout.splitlines() if line.startswith("plain"))
    assert row.split()[1] == f"{plain:.3f}"
    assert done.stdout.endswith("Next: smolab report quickstart\n  or: smolab ui quickstart\n")
    assert "positive is '8'" in done.stderr
    assert "mlflow" not in done.stderr.lower()
    assert "\x1b" not in done.stdout + done.stderr


def test_the_same_command_again_trains_nothing(quickstart):
    folder, first = quickstart
    before = len(runs_of(folder, "quickstart"))
    again = smolab(folder, "sweep", "experiment=quickstart", PYTHONPROFILEIMPORTTIME="1")
    assert len(runs_of(folder, "quickstart")) == before
    assert again.stdout == first.stdout.replace(f"{before} trained", f"{before} finished earlier")
    imported = {line.rpartition("|")[2].strip() for line in again.stderr.splitlines()}
    assert "hydra" in imported
    assert not imported & {"numba", "sklearn", "matplotlib", "scipy.stats"}


def test_published_gives_the_five_exact_rows_and_names_the_absent_sets(folder):
    data_file("splice/splice")
    done = call(folder, "sweep", "experiment=published", "workers=1")
    assert "printed digits: pymining class 2, spect, dexter, splice and madelon." in done.stdout
    runs = runs_of(folder, "published")
    assert len(re.findall(r" (the same|differs \(\d\)) +\d", done.stdout)) == len(runs) >= 16
    for name in {"rcv1", "gisette"} - {run.data.params["dataset"] for run in runs}:
        assert f"{name} is absent" in done.stdout
    printed = {
        "pymining2": (0.6, 0.913043478261, 0.893333333333, 0.791304347826),
        "spect1": (0.93023255814, 0.958083832335, 0.898395721925, 0.731782945736),
        "dexter1": (0.986666666667, 0.822222222222, 0.886666666667, 0.886666666667),
        "splice+1": (0.885057471264, 0.912488605287, 0.896091954023, 0.896551724138),
        "madelon1": (0.673333333333, 0.724014336918, 0.708333333333, 0.708333333333),
    }
    ours = {run.data.params["dataset"] + run.data.params["dataset.positive"]: run for run in runs}
    for row, figures in printed.items():
        names = ("recall", "precision", "accuracy", "aucb")
        assert tuple(round(ours[row].data.metrics[f"test/{name}"], 12) for name in names) == figures


def test_redirected_predictions_are_utf_8_in_any_locale(folder):
    (folder / "t.csv").write_text("a,label\n" + "0,déjà\n1,届\n" * 9, encoding="utf-8")
    printed = call(folder, "run", "dataset.train=t.csv", "workers=1", "name=labels").stdout
    in_ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = smolab(folder, "predict", printed.split("Run id: ")[1][:32], "t.csv", **in_ascii)
    assert {line.partition(",")[0] for line in done.stdout.splitlines()[1:]} == {"déjà", "届"}


def test_only_new_points_and_changed_data_are_trained(folder):
    path = folder / "données [1] ${x}.csv"
    write_table(path, seed=0)
    words = ["sweep", "name=own", f"dataset.train={path.name}", "dataset.label=revenu (€)"]
    words += ["dataset.positive=>50K", "workers=1"]
    call(folder, *words, "C=1,2")
    wider = call(folder, *words, "C=1.0,2,4")
    assert "3 runs: 1 trained, 2 finished earlier." in wider.stdout
    assert path.stem in wider.stdout
    write_table(path, seed=1)
    in_ascii = smolab(folder, *words, "C=1", PYTHONIOENCODING="ascii")
    assert "donn\\xe9es" in in_ascii.stdout
    runs = runs_of(folder, "own")
    assert Counter(run.data.params["C"] for run in runs) == {"1": 2, "2": 1, "4": 1}
    assert len({run.data.tags["identity"] for run in runs}) == 4
    assert {run.data.params["dataset.positive"] for run in runs} == {">50K"}


def test_launchers_and_worker_counts_agree(folder):
    grid = ["dataset=wine,breast_cancer", "gamma=0.5x,2x", "C=1,10", "cv=3"]
    ways = {"one": "workers=1", "two": "workers=2", "basic": "hydra/launcher=basic"}
    found = {}
    for name, way in ways.items():
        call(folder, "run", "-m", *grid, f"name={name}", way)
        found[name] = {run.data.tags["identity"]: run for run in runs_of(folder, name)}
    assert len(found["one"]) == 8
    for name in ("two", "basic"):
        assert found[name].keys() == found["one"].keys()
        for identity, run in found[name].items():
            pair = (run, found["one"][identity])
            objectives = [each.data.metrics["solver/objective"] for each in pair]
            scores = [np.load(artifact(each, "scores.npz"))["score"] for each in pair]
            assert objectives[0] == pytest.approx(objectives[1], rel=1e-5)
            assert np.abs(scores[0] - scores[1]).max() <= 0.03
    assert not [*folder.glob("outputs"), *folder.glob("multirun"), *folder.glob("**/*.log")]


def test_run_prints_its_metrics_id_and_store_also_when_finished_earlier(folder):
    first = call(folder, "run", "name=single", "C=3")
    again = call(folder, "run", "name=single", "C=3")
    (run,) = runs_of(folder, "single")
    for done in (first, again):
        assert f"Run id: {run.info.run_id}" in done.stdout
        assert f"{run.data.metrics['test/mcc']:.4f}" in done.stdout
        assert str(folder / "mlflow.db") in done.stdout
    assert "force=true" in again.stdout
    assert (folder / f"mlruns/smolab/models/m-{run.info.run_id}/artifacts/MLmodel").exists()
    assert yaml.safe_load(artifact(run, "config.yaml").read_text())["C"] == 3
    call(folder, "run", "name=single", "C=3", "force=true")
    assert len(runs_of(folder, "single")) == 2


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["run", "kernel=rfb"], "Did you mean rbf?"),
        (["run", "C=1,2"], "smolab sweep C=1,2"),
        (["run", "dataset.train=missing.csv"], "missing.csv"),
        (["run", "dataset=wine", "kernel=string"], "kernel=rbf"),
        (["sweep", "dataset=wine", "kernel=string", "C=1,2"], "Nothing could run"),
    ],
)
def test_a_refusal_is_short_and_leaves_nothing_behind(tmp_path, words, expected):
    done = call(tmp_path, *words, status=2)
    assert expected in done.stderr
    assert len(done.stderr.splitlines()) <= 2
    assert not list(tmp_path.iterdir())


@pytest.fixture
def empty_mirror(tmp_path):
    """An environment in which every download fails."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield {
            "SMOLAB_OFFLINE": "",
            "SMOLAB_DATA": str(tmp_path / "data"),
            "SMOLAB_MIRROR": f"http://127.0.0.1:{server.server_port}",
            "no_proxy": "127.0.0.1",
        }
        server.shutdown()


def test_a_failed_download_is_logged_and_stops_nothing_else(folder, empty_mirror):
    words = ["sweep", "name=failing", "dataset=splice,wine"]
    hasty = call(folder, *words, "fail_fast=true", status=1, **empty_mirror)
    assert "1 failed, 1 left undone" in hasty.stdout
    done = call(folder, *words, status=1, **empty_mirror)
    assert "1 trained, 1 failed" in done.stdout
    assert empty_mirror["SMOLAB_MIRROR"] in done.stdout
    ended = Counter((r.data.params["dataset"], r.info.status) for r in runs_of(folder, "failing"))
    assert ended == {("splice", "FAILED"): 2, ("wine", "FINISHED"): 1}


@pytest.mark.system
def test_ctrl_c_stops_the_workers_and_keeps_what_was_logged(folder):
    words = ["sweep", "name=stopped", "dataset=digits", "seed=range(500)", "workers=2"]
    with started(folder, *words) as process:
        wait_for(lambda: runs_of(folder, "stopped") or process.poll() is not None)
        workers = descendants(process.pid)
        os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate(timeout=120)[1]
    assert process.returncode == 130
    assert "Stopped." in errors
    assert "Traceback" not in errors
    assert workers
    wait_for(lambda: not living(workers))
    assert {run.info.status for run in runs_of(folder, "stopped")} == {"FINISHED"}
