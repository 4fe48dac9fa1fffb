"""The adapter to Hydra's launcher plugins and callbacks, and the choice of a launcher.

This is the only module that imports `hydra._internal`. A plugin must be handed Hydra's own
`Callbacks`, and only its `Hydra` class can list the plugins and the defaults for `--info`.
"""

import logging
import re
import warnings
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, fields, is_dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hydra._internal.callbacks import Callbacks
from hydra._internal.hydra import Hydra
from hydra.core.config_loader import ConfigLoader
from hydra.core.plugins import Plugins
from hydra.errors import InstantiationException
from hydra.types import HydraContext
from hydra.utils import instantiate
from omegaconf import DictConfig, OmegaConf

from smolab.pipeline.config.overrides import config_errors, quoted
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import hint
from smolab.pipeline.execute.tasks import Task, split, usable_cores
from smolab.pipeline.model.components import imported
from smolab.pipeline.study.work import Group, Job, Launcher, Outcome

SWEEP_DIR = "multirun/${now:%Y-%m-%d}/${now:%H-%M-%S}"
"""Hydra's default for `hydra.sweep.dir`."""


def make_launcher(loader: ConfigLoader, config: DictConfig, job_logs: bool = False) -> Launcher:
    """Return the launcher of `hydra.launcher`. With `job_logs`, a plugin's jobs each keep a log."""
    node = config.hydra.launcher
    if uses_plugin(config):
        _check_arguments(config)
        config = deepcopy(config)
        with config_errors("hydra.sweep.dir"):
            # Only the basic launcher gets a temporary folder, which other nodes could not see.
            if folder := config.hydra.sweep.dir or ("" if _is_basic(config) else SWEEP_DIR):
                config.hydra.sweep.dir = folder
                config.hydra.sweep.dir = str(Path(config.hydra.sweep.dir).expanduser().absolute())
        return PluginLauncher(loader, config, job_logs)
    if "address" in node and node._target_.endswith(".LocalLauncher"):
        raise UserError("hydra.launcher.address is for a Dask cluster. Add hydra/launcher=dask.")
    try:
        return instantiate(node)
    except InstantiationException as error:
        raise UserError(f"Check hydra.launcher: {error.__cause__ or error}") from None


def uses_plugin(config: DictConfig) -> bool:
    """Return whether the launcher is one of Hydra's, and not one of smolab's."""
    return Plugins.is_in_toplevel_plugins_module(config.hydra.launcher._target_)


@dataclass(frozen=True)
class PluginLauncher:
    """Runs each group as one job of a Hydra launcher plugin."""

    loader: ConfigLoader
    config: DictConfig
    job_logs: bool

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
            config = self._job_config(self.config.hydra.sweep.dir or scratch)
            context = HydraContext(self.loader, make_callbacks(config))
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

    def _job_config(self, folder: str) -> DictConfig:
        """Return the config, with the overrides from which each job composes its own."""
        config = deepcopy(self.config)
        config.hydra.sweep.dir = folder
        overrides = config.hydra.overrides.hydra
        overrides.append(f"hydra.sweep.dir={quoted(folder)}")
        overrides.append("hydra.output_subdir=null")  # A job's own config lacks its runs' keys.
        if not self.job_logs:
            overrides.append("hydra.job_logging.root=null")
        return config


def _run_group(job: Job, batch: Sequence[Group], threads: int, config: DictConfig) -> list[Outcome]:
    return list(Task(batch[config.group], threads).run(job))


def _is_basic(config: DictConfig) -> bool:
    return config.hydra.launcher._target_.endswith(".BasicLauncher")


def _check_arguments(config: DictConfig) -> None:
    """Refuse a key that the plugin does not declare, unless the user added it with a +."""
    declared = OmegaConf.get_type(config.hydra.launcher)
    names = [each.name for each in fields(declared)] if is_dataclass(declared) else None
    for override in OmegaConf.to_container(config.hydra.overrides.hydra) or ():
        match = re.match(r"\+\+hydra\.launcher\.(\w+)", str(override))
        if match and names and match[1] not in names:
            advice = hint(match[1], names, "`--cfg hydra` lists them.")
            raise UserError(f"There is no setting hydra.launcher.{match[1]}. {advice}")


def make_callbacks(config: DictConfig | None) -> Callbacks:
    """Instantiate `hydra.callbacks`, or none. Their modules may be in the working folder."""
    for name, node in config.hydra.callbacks.items() if config else ():
        if not isinstance(node, DictConfig) or "_target_" not in node:
            raise UserError(f"hydra.callbacks.{name} needs a _target_, the path of its class.")
        imported(node._target_)
    try:
        return Callbacks(config)
    except InstantiationException as error:
        raise UserError(f"Check hydra.callbacks: {error.__cause__ or error}") from None


def show_info(loader: ConfigLoader, config: DictConfig, topic: str) -> None:
    """Print one topic of Hydra's `--info`."""
    overrides = OmegaConf.to_container(config.hydra.overrides)
    assert isinstance(overrides, dict)
    with logging_enabled():
        logging.getLogger().handlers = []  # Hydra adds one that prints.
        Hydra(config.hydra.job.name, loader).show_info(
            topic, config.hydra.job.config_name, overrides["task"] + overrides["hydra"]
        )


@contextmanager
def logging_enabled() -> Iterator[None]:
    """Show logs and the failures of callbacks, which a command otherwise silences."""
    root = logging.getLogger()
    handlers, level, disabled = root.handlers[:], root.level, root.manager.disable
    logging.disable(logging.NOTSET)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("default", module=Callbacks.__module__)
            yield
    finally:
        for handler in set(root.handlers) - set(handlers):
            handler.close()
        root.handlers = handlers
        root.setLevel(level)
        logging.disable(disabled)
