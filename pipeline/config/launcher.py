"""The launcher that `hydra/launcher` names: one of smolab's, or any of Hydra's plugins."""

from collections.abc import Generator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryDirectory

from hydra._internal.callbacks import Callbacks
from hydra.core.config_loader import ConfigLoader
from hydra.core.plugins import Plugins
from hydra.errors import InstantiationException
from hydra.types import HydraContext
from hydra.utils import instantiate
from omegaconf import DictConfig

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.execute.tasks import Task, split, usable_cores
from smolab.pipeline.work import Group, Job, Launcher, Outcome

RELEASED_TARGETS = {
    "smolab.pipeline.launch.local.LocalLauncher": "smolab.pipeline.execute.local.LocalLauncher",
    "smolab.pipeline.cluster.launcher.DaskLauncher": (
        "smolab.pipeline.execute.dask.launcher.DaskLauncher"
    ),
}
"""The launchers' names in 0.1.0, which may stand in users' own files."""


@dataclass(frozen=True)
class HydraLauncher:
    """Gives a Hydra launcher plugin one job for each group."""

    loader: ConfigLoader
    config: DictConfig

    def launch(
        self, job: Job, groups: Sequence[Group], workers: int | None
    ) -> Generator[Outcome, None, None]:
        cores = usable_cores(workers)
        groups = [task.group for task in split(groups, 1)]
        # A plugin returns nothing until its whole batch is done, so small batches keep the
        # results flowing to the store. The basic launcher runs one job at a time anyway.
        serial = self.config.hydra.runtime.choices["hydra/launcher"] == "basic"
        size, threads = (1, cores) if serial else (workers or cores, 1)
        with TemporaryDirectory(prefix="smolab-") as scratch:
            config = self._with_sweep_folder(scratch)
            context = HydraContext(config_loader=self.loader, callbacks=Callbacks(config))
            for first in range(0, len(groups), size):
                batch = groups[first : first + size]
                plugin = Plugins.instance().instantiate_launcher(
                    context, partial(_run_group, job, batch, threads), config
                )
                jobs = [[*config.hydra.overrides.task, f"+group={i}"] for i in range(len(batch))]
                for ended in plugin.launch(jobs, initial_job_idx=first):
                    yield from ended.return_value

    def _with_sweep_folder(self, scratch: str) -> DictConfig:
        config = deepcopy(self.config)
        if not config.hydra.sweep.dir:
            config.hydra.sweep.dir = scratch
            config.hydra.overrides.hydra.append(f"hydra.sweep.dir='{scratch}'")
        return config


def make_launcher(loader: ConfigLoader, config: DictConfig) -> Launcher:
    """Return the launcher that the config's `hydra.launcher` describes."""
    node = config.hydra.launcher
    if Plugins.is_in_toplevel_plugins_module(node._target_):
        return HydraLauncher(loader, config)
    if "address" in node and node._target_.endswith(".LocalLauncher"):
        raise UserError("hydra.launcher.address is for a Dask cluster. Add hydra/launcher=dask.")
    try:
        return instantiate(node, _target_=RELEASED_TARGETS.get(node._target_, node._target_))
    except InstantiationException as error:
        raise UserError(f"Check hydra.launcher: {error.__cause__ or error}") from None


def _run_group(job: Job, batch: Sequence[Group], threads: int, config: DictConfig) -> list[Outcome]:
    return list(Task(batch[config.group], threads).run(job))
