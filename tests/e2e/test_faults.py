"""Sweeps that are killed, interrupted, starved or crowded. Nothing is lost, and nothing doubled."""

import json
import os
import random
import resource
import shutil
import signal
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing
from io import BytesIO

import mlflow
import numpy as np
import pandas as pd
import pytest
from PIL import Image

from smolab.pipeline.track.store import open_store
from support.commands import call
from support.processes import descendants, living, started, wait_for
from support.tracking import tracking_server

pytestmark = pytest.mark.system

PARTS = {"roc.png", "pr.png", "confusion.png", "scores.npz", "config.yaml"}


def grid(points):
    """A sweep on breast_cancer, with four kernels."""
    return ["gamma=0.25x,0.5x,1x,2x", "C=" + ",".join(str(C + 1) for C in range(points // 4))]


def sweep(folder, points, *overrides, workers=2, **options):
    return started(folder, "sweep", *grid(points), f"workers={workers}", *overrides, **options)


def ended(process):
    """The exit status and all that was printed."""
    output = "".join(process.communicate(timeout=300))
    assert "Traceback" not in output, output
    return process.returncode, output


def query(folder, sql):
    if not (folder / "mlflow.db").exists():
        return []
    with closing(sqlite3.connect(folder / "mlflow.db", timeout=60)) as connection:
        return connection.execute(sql).fetchall()


def ids(folder, status="FINISHED"):
    return {id for (id,) in query(folder, f"SELECT run_uuid FROM runs WHERE status = '{status}'")}


def wait_for_runs(process, folder, count):
    wait_for(lambda: len(ids(folder)) >= count or process.poll() is not None)
    assert process.poll() is None, process.communicate()


def a_worker_of(process):
    """A worker leads a process group."""
    return next((pid for pid in descendants(process.pid) if os.getpgid(pid) == pid), None)


def sleep_while_nothing_is_logged(folder, seconds):
    before, until = ids(folder), time.monotonic() + seconds
    wait_for(lambda: time.monotonic() > until or ids(folder) != before)


def full_disk(folder):
    """What keeps a new process from growing any file beyond the database's present size."""
    room = (folder / "mlflow.db").stat().st_size
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))


def whole_runs(folder):
    """The identities of the FINISHED runs, each checked through MLflow's own client."""
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]
    client = mlflow.MlflowClient(f"sqlite:///{folder}/mlflow.db")
    runs = client.search_runs(["1"], "attributes.status = 'FINISHED'")
    assert len({(*sorted(run.data.metrics), *sorted(run.data.params)) for run in runs}) == 1
    files = {path.parent.name: path for path in folder.glob("*/*/*/artifacts")}
    models = {path.parent.name: path for path in folder.glob("*/*/models/*/artifacts")}
    for run in runs:
        assert {"test/f1", "solver/objective", "param/C"} <= run.data.metrics.keys()
        assert len(run.inputs.dataset_inputs) == 1
        artifacts = files[run.info.run_id]
        assert {path.name for path in artifacts.iterdir()} >= PARTS
        [output] = run.outputs.model_outputs
        assert client.get_logged_model(output.model_id).status == "READY"
        model = models[output.model_id]
        assert {path.name for path in model.iterdir()} >= {"MLmodel", "model.json", "arrays.npz"}
        assert all(path.stat().st_size for path in [*artifacts.rglob("*"), *model.iterdir()])
        Image.open(BytesIO((artifacts / "roc.png").read_bytes())).verify()
        with np.load(artifacts / "scores.npz") as scores:
            assert len(scores["score"]) == sum(
                run.data.metrics[f"test/{count}"] for count in ("tp", "fp", "fn", "tn")
            )
    return [run.data.tags["identity"] for run in runs]


def assert_complete(folder, points):
    identities = whole_runs(folder)
    assert len(identities) == len(set(identities)) == points
    assert not ids(folder, "RUNNING")


def test_a_sweep_killed_at_twenty_moments_ends_with_one_whole_run_for_each_point(tmp_path):
    chance = random.Random(0)
    kept, workers = set(), set()
    for kill in range(20):
        # With one worker the command trains in its own process.
        with sweep(tmp_path, 160, workers=2 if kill % 8 < 2 else 1) as process:
            # Half of the kills fall while it starts up, and half while it logs.
            if kill % 2 == 0:
                sleep_while_nothing_is_logged(tmp_path, chance.uniform(0, 3))
            else:
                wait_for_runs(process, tmp_path, len(kept) + 1)
                workers |= descendants(process.pid)
                time.sleep(chance.uniform(0, 0.05))
            process.kill()
        assert ids(tmp_path) >= kept
        kept = ids(tmp_path)
    assert workers
    wait_for(lambda: not living(workers))
    assert 10 <= len(kept) < 160
    call(tmp_path, "sweep", *grid(160))
    assert_complete(tmp_path, 160)
    assert ids(tmp_path) > kept
    assert len(query(tmp_path, "SELECT * FROM runs")) == 160
    assert query(tmp_path, "PRAGMA journal_mode") == [("delete",)]


def test_after_ctrl_c_a_full_disk_and_a_dead_worker_the_same_command_finishes(tmp_path):
    with sweep(tmp_path, 100) as process:
        wait_for_runs(process, tmp_path, 1)
        workers = descendants(process.pid)
        assert workers
        os.killpg(process.pid, signal.SIGINT)  # As a terminal sends it.
        status, output = ended(process)
    assert (status, living(workers)) == (130, set()), output

    with sweep(tmp_path, 100, preexec_fn=full_disk(tmp_path)) as process:
        status, output = ended(process)
    assert status == 2
    assert "Cannot write to the store" in output
    assert "disk has room" in output
    kept = len(whole_runs(tmp_path))

    with sweep(tmp_path, 100) as process:
        os.kill(wait_for(lambda: a_worker_of(process)), signal.SIGKILL)
        status, output = ended(process)
    assert status == 0, output
    assert kept < 100
    assert not ids(tmp_path, "FAILED")
    assert_complete(tmp_path, 100)


def test_a_failed_run_stops_no_other_and_is_tried_again_even_in_a_moved_folder(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    overflowing = ["sweep", "kernel=poly", "gamma=10", "degree=2,999", "workers=1"]
    done = call(old, *overflowing, status=1)
    assert "overflow" in done.stdout + done.stderr
    assert "Traceback" not in done.stdout + done.stderr
    assert (len(ids(old)), len(ids(old, "FAILED"))) == (1, 1)
    shutil.move(old, new)
    call(new, *overflowing, "C=1,2", status=1)
    assert_complete(new, 2)
    assert len(ids(new, "FAILED")) == 3
    assert not old.exists()


def test_two_sweeps_that_start_at_once_on_a_new_store_both_finish(tmp_path):
    with sweep(tmp_path, 40) as first, sweep(tmp_path, 40, "npRatio=3") as second:
        endings = [ended(first), ended(second)]
    assert [status for status, _ in endings] == [0, 0], endings
    assert_complete(tmp_path, 80)


def test_a_sweep_on_a_server_survives_a_kill_and_reports_the_servers_end(tmp_path, monkeypatch):
    served, work = tmp_path / "server", tmp_path / "work"
    served.mkdir()
    work.mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", None)
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "1")

    def frozen_in_a_run(process):
        if not ids(served, "RUNNING"):
            return False
        process.send_signal(signal.SIGSTOP)
        time.sleep(1)  # The server may still be acting on the last request.
        return ids(served, "RUNNING") or process.send_signal(signal.SIGCONT)

    with ExitStack() as server:
        address = server.enter_context(tracking_server(served))
        monkeypatch.setenv("MLFLOW_TRACKING_URI", address.replace("//", "//ada:s3cret@"))
        with sweep(work, 12, workers=1) as process:
            cut_short = wait_for(lambda: frozen_in_a_run(process))
            neighbour = open_store()
            with neighbour.sweep("smolab", "", ""):
                assert ids(served, "RUNNING") == cut_short
        call(work, "sweep", *grid(12))
        assert ids(served, "KILLED") == cut_short
        assert_complete(served, 12)

        with sweep(work, 100, workers=1) as process:
            wait_for_runs(process, served, 13)
            server.close()
            status, output = ended(process)
    assert status == 2
    assert f"Cannot write to the store at {address}" in output
    assert 13 <= len(whole_runs(served)) < 100
    files = [path.read_bytes() for path in served.rglob("*") if path.is_file()]
    assert not any(b"s3cret" in content for content in [*files, output.encode()])
    assert list(work.iterdir()) == []


def test_a_sweep_that_nobody_reads_finishes(tmp_path):
    with sweep(tmp_path, 4, workers=1) as process:
        process.stdout.close()
        process.stderr.close()
        assert process.wait(timeout=300) == 0
    assert_complete(tmp_path, 4)


def test_compare_gives_the_same_answer_after_signals_kills_and_a_full_disk(tmp_path):
    words = "compare", "breast_cancer", "--methods", "best_aucb,cost,smote", "--json", "cv=2"
    words += "gamma=0.0625x,0.25x,1x,4x", "C=1,10,100"

    def answer(folder):
        (found,) = json.loads(call(folder, *words, "workers=1").stdout)["datasets"]
        summary = pd.read_csv(next(folder.glob("reports/*/summary.csv")))
        summary = summary.drop(columns=summary.filter(like="_seconds").columns)  # Times vary.
        return [found[key] for key in ("recommended", "params", "best_set")], summary

    def stopped(by, runs, workers=1):
        kept = ids(tmp_path)
        with started(tmp_path, *words, f"workers={workers}") as process:
            wait_for_runs(process, tmp_path, runs)
            children = descendants(process.pid)
            os.killpg(process.pid, by)
            status, output = ended(process)
        wait_for(lambda: not living(children))
        assert ids(tmp_path) > kept
        return status, "the same command goes on" in output

    assert stopped(signal.SIGINT, 1) == (130, True)
    assert stopped(signal.SIGTERM, len(ids(tmp_path)) + 1, workers=2) == (130, True)

    with started(tmp_path, *words, "workers=1", preexec_fn=full_disk(tmp_path)) as process:
        status, output = ended(process)
    assert (status, "disk has room" in output) == (2, True), output
    assert len(ids(tmp_path)) < 108

    stopped(signal.SIGKILL, 108 + 1)  # The final model is logged, and its importance may not be.
    kept = ids(tmp_path)
    found, summary = answer(tmp_path)
    assert ids(tmp_path) == kept
    assert len(query(tmp_path, "SELECT * FROM runs")) == 108 + 1
    assert list(tmp_path.glob("reports/*/importance.csv"))

    (calm := tmp_path / "calm").mkdir()
    expected, whole = answer(calm)
    assert found == expected
    pd.testing.assert_frame_equal(
        *(each.select_dtypes(float) for each in (summary, whole)), atol=0.01
    )
