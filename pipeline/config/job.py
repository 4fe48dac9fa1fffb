"""A command as one Hydra job, with its folder, log, environment and callbacks.

A command that sets none of these is no job, and writes only to the store.
"""

import logging
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from hydra._internal.callbacks import Callbacks
from hydra.core.utils import configure_log, run_job, setup_globals
from hydra.types import HydraContext
from omegaconf import DictConfig, OmegaConf

from smolab.pipeline.config.hydra_keys import is_search
from smolab.pipeline.config.launcher import SWEEP_DIR, is_plugin, make_callbacks
from smolab.pipeline.config.loader import Loader, reading
from smolab.pipeline.core.outputs import Outputs

T = TypeVar("T")
BEST_TRIAL = "optimization_results.yaml"


@dataclass(frozen=True)
class HydraJob:
    loader: Loader
    config: DictConfig
    """The command's keys, with Hydra's own under `hydra`."""
    sweeping: bool

    @property
    def folder(self) -> Path:
        return Path(self.config.hydra.run.dir)

    def run(self, work: Callable[[], T], tell: Callable[[T], object], overwrite: bool) -> T:
        """Do the work as Hydra would. `tell` makes the callbacks' `return_value` of its result."""
        results: list[T] = []
        outputs = Outputs(self.folder, "hydra", overwrite)
        outputs.check(self._present())

        def task(_: DictConfig) -> object:
            outputs.record(self._present())
            try:
                results.append(work())
            finally:
                outputs.record(self._present())
            return tell(results[0])

        config, name = deepcopy(self.config), self.config.hydra.job.config_name
        setup_globals()
        callbacks = make_callbacks(config)
        # A launcher plugin has jobs of its own, and tells the callbacks of those.
        context = HydraContext(self.loader, Callbacks() if is_plugin(config) else callbacks)
        with logging_on():
            with reading("hydra.sweep.dir" if self.sweeping else "hydra.run.dir"):
                self.folder.mkdir(parents=True, exist_ok=True)
            with reading("hydra.hydra_logging, hydra.job_logging or hydra.verbose"):
                config.hydra.runtime.output_dir = str(self.folder)
                for node in (config.hydra.hydra_logging, config.hydra.job_logging):
                    configure_log(node, config.hydra.verbose)
            start = callbacks.on_multirun_start if self.sweeping else callbacks.on_run_start
            start(config=config, config_name=name)
            ended = run_job(task, config, "hydra.run.dir", None, context, False)
            if self.sweeping:
                callbacks.on_multirun_end(config=config, config_name=name)
            else:
                callbacks.on_run_end(config=config, config_name=name, job_return=ended)
        if not results:
            raise ended._return_value  # `return_value` would first print a line of Hydra's.
        return results[0]

    def _present(self) -> list[str]:
        """Return the folder's files that Hydra and its sweeper write anew. A log only grows."""
        with reading("hydra.output_subdir"):
            subdir = self.config.hydra.output_subdir
        configs = () if subdir is None else ("config.yaml", "hydra.yaml", "overrides.yaml")
        paths = [self.folder / subdir / name for name in configs]
        if is_search(self.config):
            paths += [self.folder / BEST_TRIAL, *self.folder.glob(f"search-*/{BEST_TRIAL}")]
        return [os.path.relpath(path, self.folder) for path in paths if path.is_file()]


def make_job(loader: Loader, config: DictConfig, keys: dict[str, Any], sweeping: bool) -> HydraJob:
    """Return the job, and fix its folder in `config`. Hydra's settings may refer to the `keys`."""
    own, other = ("sweep.dir", "run.dir") if sweeping else ("run.dir", "sweep.dir")
    key = other if loader.gives(other) and not loader.gives(own) else own
    if not loader.gives("sweep.dir"):
        config.hydra.sweep.dir = SWEEP_DIR
    with reading(f"hydra.{key}"):
        whole = with_keys(config, keys)
        folder = Path(OmegaConf.select(whole.hydra, key)).expanduser().absolute()
    for each in (config, whole):
        each.hydra.run.dir = each.hydra.sweep.dir = str(folder)
    with reading("hydra.job.env_set"):
        OmegaConf.resolve(whole.hydra.job.env_set)
    return HydraJob(loader, whole, sweeping)


def with_keys(config: DictConfig, keys: dict[str, Any]) -> DictConfig:
    """Return the command's keys, with a copy of the config's `hydra` node."""
    # A folder that is named after ${C} should end in 10, not in 10.0.
    whole_numbers = {k: int(v) for k, v in keys.items() if isinstance(v, float) and v.is_integer()}
    whole = OmegaConf.create(_escaped(keys) | whole_numbers | {"hydra": config.hydra})
    OmegaConf.set_struct(whole.hydra, False)
    return whole


def _escaped(value: Any) -> Any:
    """Keep OmegaConf from taking a ${ in a file's or a column's name for its own."""
    if isinstance(value, dict):
        return {key: _escaped(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_escaped(each) for each in value]
    return value.replace("${", "\\${") if isinstance(value, str) else value


@contextmanager
def logging_on() -> Iterator[None]:
    """Let logs and a callback's failure be seen, which a command otherwise keeps quiet."""
    root = logging.getLogger()
    handlers, level, disabled = root.handlers[:], root.level, root.manager.disable
    logging.disable(logging.NOTSET)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("default", module="hydra._internal.callbacks")
            yield
    finally:
        for handler in set(root.handlers) - set(handlers):
            handler.close()
        root.handlers = handlers
        root.setLevel(level)
        logging.disable(disabled)
