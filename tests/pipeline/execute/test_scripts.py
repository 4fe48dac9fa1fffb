"""A user's script, with no main guard, launches objects of its own classes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import os, sys, psutil
from dataclasses import replace
from smolab.pipeline.execute.dask.launcher import DaskLauncher
from smolab.pipeline.execute.local import LocalLauncher
from support.jobs import grid, job

with open("starts", "a") as file:
    file.write("once")
sys.path.append(os.path.abspath("library"))
import helper
FACTOR = 2

class Sampler:
    def resample(self):
        return FACTOR * helper.VALUE

def act(point):
    assert "mlflow" not in sys.modules
    print("A library prints this.", flush=True)
    return point.name.resample()

group = grid(2, 1)
group = replace(group, points=tuple(replace(each, name=Sampler()) for each in group.points))
environment = dict(os.environ)
outcomes = list(globals()[sys.argv[1]]().launch(job(act), [group], 2))
assert {id(each.point) for each in outcomes} == set(map(id, group.points))
assert [each.tags["answer"] for each in outcomes] == [42, 42], outcomes
assert os.getpid() not in [each.tags["pid"] for each in outcomes]
FACTOR = 1
assert Sampler().resample() == 21
assert not psutil.Process().children()
assert dict(os.environ) == environment
"""


@pytest.mark.parametrize(
    "launcher", ["LocalLauncher", pytest.param("DaskLauncher", marks=pytest.mark.system)]
)
def test_it_runs_once_and_is_left_as_it_was_whatever_is_in_the_working_folder(launcher, tmp_path):
    for folder in ("code", "library", "scratch"):
        (tmp_path / folder).mkdir()
    (tmp_path / "code/study.py").write_text(SCRIPT)
    (tmp_path / "library/helper.py").write_text("VALUE = 21")
    for name in ("random", "signal", "numpy", "pickle", "smolab", "metrics", "pipeline", "solver"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('The wrong module was imported.')")
    path = os.pathsep.join([str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "code")])
    done = subprocess.run(
        [sys.executable, "code/study.py", launcher],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path, "TMPDIR": str(tmp_path / "scratch")},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (done.stdout + done.stderr).replace("A library prints this.", "").strip() == ""
    assert done.returncode == 0
    assert (tmp_path / "starts").read_text() == "once"
    assert not done.stdout
    if launcher == "LocalLauncher":
        assert not list((tmp_path / "scratch").iterdir())
