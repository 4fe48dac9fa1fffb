"""Which RUNNING runs a new sweep clears."""

import subprocess
import sys
import tempfile
import time
import uuid

import mlflow
import pytest

HOLD = """
import sys
from smolab.pipeline.track.store import alive
with alive(sys.argv[1]):
    print(flush=True)
    input()
"""


@pytest.fixture
def status_after_a_sweep(store, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", None)
    client = mlflow.MlflowClient(store.uri)
    experiment_id = client.create_experiment("study")

    def status(tags, minutes_ago):
        run = client.create_run(experiment_id, int((time.time() - 60 * minutes_ago) * 1000), tags)
        with store.sweep("study", "", ""):
            return store.run(run.info.run_id).status

    return status


@pytest.mark.system
@pytest.mark.parametrize("end", ["kill -9", "an error"])
def test_a_sweep_here_is_live_for_as_long_as_its_process(status_after_a_sweep, end):
    tags = {"sweep": uuid.uuid4().hex, "identity": "a"}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", HOLD, tags["sweep"]], **pipes) as sweep:
        assert sweep.stdout.readline() == b"\n"
        assert status_after_a_sweep(tags, minutes_ago=600) == "RUNNING"
        if end == "kill -9":
            sweep.kill()
        sweep.communicate()
    assert status_after_a_sweep(tags, minutes_ago=0) == "KILLED"


def test_a_sweep_on_another_host_has_an_hour_for_one_run(status_after_a_sweep):
    tags = {"sweep": uuid.uuid4().hex, "identity": "a"}
    assert status_after_a_sweep(tags, minutes_ago=55) == "RUNNING"
    assert status_after_a_sweep(tags, minutes_ago=65) == "KILLED"


def test_the_runs_of_other_programs_are_left_alone(status_after_a_sweep):
    assert status_after_a_sweep({"sweep": "mine"}, minutes_ago=600) == "RUNNING"
