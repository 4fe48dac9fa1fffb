"""Hydra's launcher plugins, and the rule that only their adapter uses a library's internals."""

import ast
import re
from pathlib import Path

import pytest

from smolab import pipeline
from smolab.pipeline.config.command import configure
from smolab.pipeline.execute.dask.launcher import DaskLauncher
from smolab.pipeline.execute.local import LocalLauncher
from smolab.pipeline.track.store import existing_store
from support.commands import call
from support.jobs import grid, job

SOURCE = Path(pipeline.__file__).parent


@pytest.mark.parametrize(("name", "kind"), [("local", LocalLauncher), ("dask", DaskLauncher)])
def test_a_users_file_builds_on_one_of_smolabs_launchers(name, kind, tmp_path):
    (tmp_path / "hydra/launcher").mkdir(parents=True)
    (tmp_path / "hydra/launcher/mine.yaml").write_text(f"defaults: [{name}]")
    assert isinstance(configure(["hydra/launcher=mine"], tmp_path).launcher, kind)


def test_the_basic_launcher_runs_the_largest_group_first():
    small, large = grid(1, name="small"), grid(2, name="large")
    outcomes = configure(["hydra/launcher=basic"]).launcher.launch(job(), [small, large], None)
    assert [each.point for each in outcomes] == [*large.points, *small.points]


@pytest.mark.system
@pytest.mark.parametrize("launcher", ["joblib", "submitit_local"])
def test_a_launcher_plugin_gives_the_runs_of_the_local_one(tmp_path, launcher):
    """Each job composes its config again, in its own process, so it must find the user's files."""
    (tmp_path / "mine/experiment").mkdir(parents=True)
    (tmp_path / "mine/experiment/e.yaml").write_text("dataset: wine\nsave_plots: false")
    keys = ["-cd", "mine", "experiment=e", "seed=0,1", "C=1,10"]
    call(tmp_path, "sweep", *keys, "name=local", "workers=1")
    call(tmp_path, "sweep", *keys, "name=plugin", f"hydra/launcher={launcher}")
    store = existing_store(f"sqlite:///{tmp_path}/mlflow.db")
    local, plugin = (
        {run.tags["identity"]: run.metrics["solver/objective"] for run in store.runs(name)}
        for name in ("local", "plugin")
    )
    assert len(local) == 4
    assert plugin == pytest.approx(local, rel=1e-5)
    if launcher == "submitit_local":  # where a cluster's other nodes can see it
        assert list(tmp_path.glob("multirun/*/*/.submitit/*/*_result.pkl"))


def test_only_the_adapter_names_hydras_internals():
    users = [path for path in SOURCE.rglob("*.py") if "hydra._internal" in path.read_text()]
    assert users == [SOURCE / "config/plugins.py"]


def test_config_and_the_launchers_read_no_private_field_of_a_library():
    public = {"_target_", "_exit"}  # Hydra's key, and os._exit
    found = [
        f"{path.name}: {ast.unparse(node)}"
        for package in ("config", "execute")
        for path in (SOURCE / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Attribute) and re.match("_[^_]", node.attr)
        if node.attr not in public and ast.unparse(node.value) != "self"
    ]
    assert found == []
