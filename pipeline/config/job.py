"""Check Hydra's own settings, and run a command as one Hydra job if they ask for that.

A job has a folder, a log, an environment and callbacks. Without such settings a command writes only
to the store.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from hydra.core.config_loader import ConfigLoader
from hydra.core.utils import configure_log, run_job, setup_globals
from hydra.types import HydraContext, RunMode
from omegaconf import DictConfig, ListConfig, OmegaConf

from smolab.pipeline.config.files import hydra_settings
from smolab.pipeline.config.overrides import config_errors, is_below
from smolab.pipeline.config.plugins import SWEEP_DIR, logging_enabled, make_callbacks, uses_plugin
from smolab.pipeline.config.search import RESULTS_FILE, is_search
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import OutputFolder

T = TypeVar("T")

_LOG_KEYS = ("job_logging", "hydra_logging")
_PROCESS_KEYS = ("job.chdir", "job.env_set", "job.env_copy")
_JOB_KEYS = (
    *("run.dir", "sweep.dir", "output_subdir", "output", "env", "job.name", "job.config"),
    *("callbacks", "verbose", *_LOG_KEYS, *_PROCESS_KEYS),
)
_BASIC_SWEEPER_KEYS = ("sweeper.params", "sweeper.max_batch_size", "sweeper._target_")
_SETTABLE_KEYS = (*_JOB_KEYS, "launcher", "sweeper", "searchpath", "mode", "sweep.subdir")


@dataclass(frozen=True)
class HydraSettings:
    """The `hydra` node of a config, with the keys in it that the user gave."""

    config: DictConfig
    given: frozenset[str]

    def given_below(self, *sections: str) -> list[str]:
        return sorted(key for key in self.given if is_below(key, *sections))

    def is_sweep(self, sweeping: bool) -> bool:
        """Return whether the command sweeps, after `hydra.mode`."""
        if sweeping and self.config.hydra.mode == RunMode.RUN:
            raise UserError("--run or hydra.mode=RUN asks for one run, and this command sweeps.")
        return sweeping or self.config.hydra.mode == RunMode.MULTIRUN

    def job_keys(self) -> list[str]:
        """Return the given keys that call for a Hydra job. One that is switched off does not."""
        values = hydra_settings(self.config) if self.given else {}
        silent = [name for name in _LOG_KEYS if not values.get(f"{name}.root.handlers")]
        keys = [
            key
            for key in self.given_below(*_JOB_KEYS)
            if not is_below(key, *silent) and any(values[k] for k in values if is_below(k, key))
        ]
        return [*keys, "sweeper"] if is_search(self.config) else keys

    def check(self, may_be_job: bool) -> list[str]:
        """Refuse each setting that cannot be honoured. Return warnings for those without effect."""
        hydra = self.config.hydra
        for key in ("launcher", "sweeper"):
            node = OmegaConf.select(hydra, key)
            if not isinstance(node, DictConfig) or "_target_" not in node:
                raise UserError(f"hydra.{key} needs a _target_. Choose one with hydra/{key}=NAME.")
        if not isinstance(hydra.verbose, bool | str | ListConfig):
            raise UserError("hydra.verbose should be true, false, a logger's name or a list.")
        is_plugin = uses_plugin(self.config)
        for key in sorted(self.given):
            self._check_key(key)
        for key in self.job_keys():
            if not may_be_job and not (key == "sweep.dir" and is_plugin):
                also = "" if key == "sweeper" else "`smolab run` and "
                raise UserError(f"hydra.{key} is for {also}`smolab sweep` only.")
            if is_below(key, *_PROCESS_KEYS) and hydra.launcher.get("address"):
                raise UserError(f"hydra.{key} cannot reach Dask workers. Set it as they start.")
        if (size := hydra.sweeper.get("max_batch_size")) is not None and size < 1:
            raise UserError("hydra.sweeper.max_batch_size should be at least 1.")
        if size and not is_plugin:
            raise UserError("hydra.sweeper.max_batch_size is for a launcher plugin. Use workers=N.")
        if "sweep.subdir" in self.given and not is_plugin:
            return ["Warning: hydra.sweep.subdir changes nothing without a launcher plugin."]
        return []

    def _check_key(self, key: str) -> None:
        if is_below(key, "help", "hydra_help"):
            raise UserError(f"hydra.{key} cannot be set: smolab writes its own help.")
        if is_below(key, "runtime", "overrides", "job") and not is_below(key, *_JOB_KEYS):
            raise UserError(f"hydra.{key} cannot be set: it is filled in as the command runs.")
        if not is_below(key, *_SETTABLE_KEYS):
            raise UserError(f"There is no setting hydra.{key}. `--cfg hydra` lists them.")
        is_for_basic_sweeper = key.startswith("sweeper.") and not is_search(self.config)
        if is_for_basic_sweeper and not is_below(key, *_BASIC_SWEEPER_KEYS):
            raise UserError(f"hydra.{key} is for a search. Add hydra/sweeper=optuna.")


def settable_keys(config: DictConfig) -> list[str]:
    """Return the keys below `hydra` that a user may set."""
    return [key for key in hydra_settings(config) if is_below(key, *_SETTABLE_KEYS)]


@dataclass(frozen=True)
class HydraJob:
    """A whole command as one job."""

    loader: ConfigLoader
    config: DictConfig
    """The command's keys, and the `hydra` node."""
    sweeping: bool

    @property
    def folder(self) -> Path:
        return Path(self.config.hydra.run.dir)

    def run(self, work: Callable[[], T], return_value: Callable[[T], object], overwrite: bool) -> T:
        """Return `work()`, run as Hydra runs a job. Callbacks see `return_value` of the result."""
        results: list[T] = []
        errors: list[Exception] = []
        outputs = OutputFolder(self.folder, "hydra", overwrite)
        outputs.check(self._existing_files())

        def task(_: DictConfig) -> object:
            try:
                with self._recording(outputs):
                    results.append(work())
                return return_value(results[0])
            except Exception as error:
                errors.append(error)  # Hydra would print a line of its own before it re-raised.
                raise

        config, name = deepcopy(self.config), self.config.hydra.job.config_name
        setup_globals()
        callbacks = make_callbacks(config)
        # A launcher plugin calls the job hooks for its own jobs.
        job_callbacks = make_callbacks(None) if uses_plugin(config) else callbacks
        with logging_enabled():
            with config_errors("hydra.sweep.dir" if self.sweeping else "hydra.run.dir"):
                self.folder.mkdir(parents=True, exist_ok=True)
            with config_errors("hydra.hydra_logging, hydra.job_logging or hydra.verbose"):
                config.hydra.runtime.output_dir = str(self.folder)
                for node in (config.hydra.hydra_logging, config.hydra.job_logging):
                    configure_log(node, config.hydra.verbose)
            start = callbacks.on_multirun_start if self.sweeping else callbacks.on_run_start
            start(config=config, config_name=name)
            context = HydraContext(self.loader, job_callbacks)
            ended = run_job(task, config, "hydra.run.dir", None, context, configure_logging=False)
            if self.sweeping:
                callbacks.on_multirun_end(config=config, config_name=name)
            else:
                callbacks.on_run_end(config=config, config_name=name, job_return=ended)
        if errors:
            raise errors[0]
        return results[0]

    @contextmanager
    def _recording(self, outputs: OutputFolder) -> Iterator[None]:
        """Record the job's files as smolab's: before the work, in case of a kill, and after it."""
        outputs.record(self._existing_files())
        try:
            yield
        finally:
            outputs.record(self._existing_files())

    def _existing_files(self) -> list[str]:
        """Return the files in the folder that the job would overwrite. A log is appended to."""
        with config_errors("hydra.output_subdir"):
            subdir = self.config.hydra.output_subdir
        configs = () if subdir is None else ("config.yaml", "hydra.yaml", "overrides.yaml")
        paths = [self.folder / subdir / name for name in configs]
        if is_search(self.config):
            paths += [self.folder / RESULTS_FILE, *self.folder.glob(f"search-*/{RESULTS_FILE}")]
        return [os.path.relpath(path, self.folder) for path in paths if path.is_file()]


def make_job(
    loader: ConfigLoader, settings: HydraSettings, keys: dict[str, Any], sweeping: bool
) -> HydraJob:
    """Return the job, and write its folder into the config. Settings may refer to the `keys`."""
    config, given = settings.config, settings.given
    own, other = ("sweep.dir", "run.dir") if sweeping else ("run.dir", "sweep.dir")
    key = other if other in given and own not in given else own
    if "sweep.dir" not in given:
        config.hydra.sweep.dir = SWEEP_DIR
    with config_errors(f"hydra.{key}"):
        whole = with_keys(config, keys)
        folder = Path(OmegaConf.select(whole.hydra, key)).expanduser().absolute()
    for each in (config, whole):
        each.hydra.run.dir = each.hydra.sweep.dir = str(folder)
    with config_errors("hydra.job.env_set"):
        OmegaConf.resolve(whole.hydra.job.env_set)
    return HydraJob(loader, whole, sweeping)


def with_keys(config: DictConfig, keys: dict[str, Any]) -> DictConfig:
    """Return a config of the command's keys and a copy of the `hydra` node."""
    # A folder that is named after ${C} should end in 10, not in 10.0.
    whole_numbers = {k: int(v) for k, v in keys.items() if isinstance(v, float) and v.is_integer()}
    whole = OmegaConf.create(_escaped(keys) | whole_numbers | {"hydra": config.hydra})
    OmegaConf.set_struct(whole.hydra, False)
    return whole


def _escaped(value: Any) -> Any:
    """Keep OmegaConf from reading a ${ in a file name or a column name as an interpolation."""
    if isinstance(value, dict):
        return {key: _escaped(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_escaped(each) for each in value]
    return value.replace("${", "\\${") if isinstance(value, str) else value
