"""Which of Hydra's own settings a command honours. It refuses the others by name."""

import logging
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from hydra._internal.callbacks import Callbacks
from hydra.core.utils import configure_log, run_job, setup_globals
from hydra.types import HydraContext, RunMode
from omegaconf import DictConfig, ListConfig, OmegaConf

from smolab.pipeline.config.files import Loader, is_below, reading
from smolab.pipeline.config.plugins import SWEEP_DIR, is_plugin, make_callbacks
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import OutputFolder
from smolab.pipeline.core.params import flatten

_LOGS = ("job_logging", "hydra_logging")
_OF_PROCESS = ("job.chdir", "job.env_set", "job.env_copy")
_OF_JOB = (
    *("run.dir", "sweep.dir", "output_subdir", "output", "env", "job.name", "job.config"),
    *("callbacks", "verbose", *_LOGS, *_OF_PROCESS),
)
_OTHERS = ("launcher", "sweeper", "searchpath", "mode", "sweep.subdir")
_OF_BASIC_SWEEPER = ("sweeper.params", "sweeper.max_batch_size", "sweeper._target_")


def is_sweep(config: DictConfig, sweeping: bool) -> bool:
    """Tell whether a command sweeps, which `hydra.mode` has a say in."""
    if sweeping and config.hydra.mode == RunMode.RUN:
        raise UserError("--run or hydra.mode=RUN asks for one run, and this command sweeps.")
    return sweeping or config.hydra.mode == RunMode.MULTIRUN


def is_search(config: DictConfig) -> bool:
    return not str(config.hydra.sweeper.get("_target_")).endswith(".BasicSweeper")


def is_settable(key: str) -> bool:
    return is_below(key, *_OF_JOB, *_OTHERS)


def job_keys(loader: Loader, config: DictConfig) -> list[str]:
    """Return the given settings that ask for a Hydra job. One that is switched off asks nothing."""
    values = flatten(cast(dict, OmegaConf.to_container(config.hydra)))
    silent = [name for name in _LOGS if not values.get(f"{name}.root.handlers")]
    asked = [
        key
        for key in loader.gives(*_OF_JOB)
        if not is_below(key, *silent) and any(values[k] for k in values if is_below(k, key))
    ]
    return [*asked, "sweeper"] if is_search(config) else asked


def check_hydra_keys(loader: Loader, config: DictConfig, may_be_job: bool) -> list[str]:
    """Refuse each given setting that cannot be honoured, and return warnings of idle ones."""
    for key in ("launcher", "sweeper"):
        node = OmegaConf.select(config.hydra, key)
        if not isinstance(node, DictConfig) or "_target_" not in node:
            raise UserError(f"hydra.{key} needs a _target_. Choose one with hydra/{key}=NAME.")
    if not isinstance(config.hydra.verbose, bool | str | ListConfig):
        raise UserError("hydra.verbose should be true, false, a logger's name or a list of those.")
    for key in sorted(loader.given):
        if is_below(key, "help", "hydra_help"):
            raise UserError(f"hydra.{key} cannot be set: smolab writes its own help.")
        if is_below(key, "runtime", "overrides", "job") and not is_below(key, *_OF_JOB):
            raise UserError(f"hydra.{key} cannot be set: it is filled in as the command runs.")
        if not is_settable(key):
            raise UserError(f"There is no setting hydra.{key}. `--cfg hydra` lists them.")
        is_of_basic = key.startswith("sweeper.") and not is_search(config)
        if is_of_basic and not is_below(key, *_OF_BASIC_SWEEPER):
            raise UserError(f"hydra.{key} is for a search. Add hydra/sweeper=optuna.")
    for key in job_keys(loader, config):
        if not may_be_job and not (key == "sweep.dir" and is_plugin(config)):
            commands = "`smolab sweep`" if key == "sweeper" else "`smolab run` and `smolab sweep`"
            raise UserError(f"hydra.{key} is for {commands} only.")
        if is_below(key, *_OF_PROCESS) and config.hydra.launcher.get("address"):
            raise UserError(f"hydra.{key} cannot reach a cluster's workers. Set it as they start.")
    if (size := config.hydra.sweeper.get("max_batch_size")) is not None and size < 1:
        raise UserError("hydra.sweeper.max_batch_size should be at least 1.")
    if is_plugin(config):
        return []
    if size:
        raise UserError("hydra.sweeper.max_batch_size is for a launcher plugin. Use workers=N.")
    return [
        f"Warning: hydra.{key} changes nothing, since only a launcher plugin has a folder per job."
        for key in loader.gives("sweep.subdir")
    ]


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
        outputs = OutputFolder(self.folder, "hydra", overwrite)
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
