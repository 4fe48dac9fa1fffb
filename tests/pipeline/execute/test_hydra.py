"""The launcher that a config names."""

import pytest

from smolab.pipeline.config.command import configure
from smolab.pipeline.execute.dask.launcher import DaskLauncher
from smolab.pipeline.execute.local import LocalLauncher
from support.jobs import grid, job


@pytest.mark.parametrize(
    ("target", "kind"),
    [
        ("smolab.pipeline.launch.local.LocalLauncher", LocalLauncher),
        ("smolab.pipeline.cluster.launcher.DaskLauncher", DaskLauncher),
    ],
)
def test_a_users_file_may_name_a_launcher_as_the_release_did(target, kind, tmp_path):
    (tmp_path / "hydra/launcher").mkdir(parents=True)
    (tmp_path / "hydra/launcher/mine.yaml").write_text(f"_target_: {target}")
    assert isinstance(configure(["hydra/launcher=mine"], tmp_path).launcher, kind)


def test_one_of_hydras_own_runs_the_job_on_the_largest_group_first():
    small, large = grid(1, name="small"), grid(2, name="large")
    outcomes = configure(["hydra/launcher=basic"]).launcher.launch(job(), [small, large], None)
    assert [each.point for each in outcomes] == [*large.points, *small.points]
