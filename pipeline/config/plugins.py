"""The launcher that `hydra/launcher` names: one of smolab's, or any of Hydra's plugins."""

import re
from collections.abc import Generator, Sequence
from copy import deepcopy
from dataclasses import dataclass, fields, is_dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hydra._internal.callbacks import Callbacks
from hydra.core.plugins import Plugins
from hydra.errors import InstantiationException
from hydra.types import HydraContext
from hydra.utils import instantiate
from omegaconf import DictConfig, OmegaConf

from smolab.pipeline.config.files import Loader, quoted, reading
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import hint
from smolab.pipeline.execute.tasks import Task, split, usable_cores
from smolab.pipeline.model.components import imported
from smolab.pipeline.study.work import Group, Job, Launcher, Outcome

RELEASED_TARGETS = {
    "smolab.pipeline.launch.local.LocalLauncher": "smolab.pipeline.execute.local.LocalLauncher",
    "smolab.pipeline.cluster.launcher.DaskLauncher": (
        "smolab.pipeline.execute.dask.launcher.DaskLauncher"
    ),
}
"""The launchers' names in 0.1.0, which may stand in users' own files."""
SWEEP_DIR = "multirun/${now:%Y-%m-%d}/${now:%H-%M-%S}"
"""Hydra's own default."""


@dataclass(frozen=True)
class HydraLauncher:
    """Gives a Hydra launcher plugin one job for each group."""

    loader: Loader
    config: DictConfig

    def launch(
        self, job: Job, groups: Sequence[Group], workers: int | None
    ) -> Generator[Outcome, None, None]:
        node, cores = self.config.hydra.launcher, usable_cores(workers)
        groups = [task.group for task in split(groups, 1)]
        # A plugin returns nothing until its whole batch is done, so small batches keep the
        # results flowing to the store. The basic launcher runs one job at a time anyway.
        size, threads = (1, cores) if _is_basic(self.config) else (workers or cores, 1)
        size = self.config.hydra.sweeper.get("max_batch_size") or size
        threads = node.get("cpus_per_task") or threads
        with TemporaryDirectory(prefix="smolab-") as scratch:
            config = self._for_jobs(self.config.hydra.sweep.dir or scratch)
            context = HydraContext(config_loader=self.loader, callbacks=make_callbacks(config))
            for first in range(0, len(groups), size):
                batch = groups[first : first + size]
                jobs = [[*config.hydra.overrides.task, f"+group={i}"] for i in range(len(batch))]
                try:
                    plugin = Plugins.instance().instantiate_launcher(
                        context, partial(_run_group, job, batch, threads), config
                    )
                    returned = plugin.launch(jobs, initial_job_idx=first)
                except Exception as error:  # Each plugin has errors of its own.
                    raise UserError(f"The launcher {node._target_} failed:\n{error}") from None
                for ended in returned:
                    yield from ended.return_value

    def _for_jobs(self, folder: str) -> DictConfig:
        """Return the config with the overrides from which each job composes its own."""
        config = deepcopy(self.config)
        config.hydra.sweep.dir = folder
        overrides = config.hydra.overrides.hydra
        overrides.append(f"hydra.sweep.dir={quoted(folder)}")
        overrides.append("hydra.output_subdir=null")  # A job's own config lacks its runs' keys.
        if not self.loader.gives("job_logging"):
            overrides.append("hydra.job_logging.root=null")
        return config


def is_plugin(config: DictConfig) -> bool:
    """Tell whether the launcher is one of Hydra's, and not one of smolab's."""
    return Plugins.is_in_toplevel_plugins_module(config.hydra.launcher._target_)


def make_callbacks(config: DictConfig) -> Callbacks:
    """Return `hydra.callbacks`. As with a learner, their code may lie in the working folder."""
    for name, node in config.hydra.callbacks.items():
        if not isinstance(node, DictConfig) or "_target_" not in node:
            raise UserError(f"hydra.callbacks.{name} needs a _target_, the path of its class.")
        imported(node._target_)
    try:
        return Callbacks(config)
    except InstantiationException as error:
        raise UserError(f"Check hydra.callbacks: {error.__cause__ or error}") from None


def make_launcher(loader: Loader, config: DictConfig) -> Launcher:
    """Return the launcher that the config's `hydra.launcher` describes."""
    node = config.hydra.launcher
    if is_plugin(config):
        _check_arguments(config)
        config = deepcopy(config)
        if not _is_basic(config) or loader.gives("sweep.dir"):
            # Not a temporary folder, which a cluster's other nodes could not see.
            with reading("hydra.sweep.dir"):
                config.hydra.sweep.dir = config.hydra.sweep.dir or SWEEP_DIR
                folder = Path(config.hydra.sweep.dir).expanduser().absolute()
            config.hydra.sweep.dir = str(folder)
        return HydraLauncher(loader, config)
    if "address" in node and node._target_.endswith(".LocalLauncher"):
        raise UserError("hydra.launcher.address is for a Dask cluster. Add hydra/launcher=dask.")
    try:
        return instantiate(node, _target_=RELEASED_TARGETS.get(node._target_, node._target_))
    except InstantiationException as error:
        raise UserError(f"Check hydra.launcher: {error.__cause__ or error}") from None


def _is_basic(config: DictConfig) -> bool:
    return config.hydra.launcher._target_.endswith(".BasicLauncher")


def _check_arguments(config: DictConfig) -> None:
    """Refuse a key that the plugin does not declare, unless a + adds it on purpose."""
    declared = OmegaConf.get_type(config.hydra.launcher)
    names = [each.name for each in fields(declared)] if is_dataclass(declared) else None
    for override in OmegaConf.to_container(config.hydra.overrides.hydra) or ():
        match = re.match(r"\+\+hydra\.launcher\.(\w+)", str(override))
        if match and names and match[1] not in names:
            advice = hint(match[1], names, "`--cfg hydra` lists them.")
            raise UserError(f"There is no setting hydra.launcher.{match[1]}. {advice}")


def _run_group(job: Job, batch: Sequence[Group], threads: int, config: DictConfig) -> list[Outcome]:
    return list(Task(batch[config.group], threads).run(job))
