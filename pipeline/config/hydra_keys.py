"""Which of Hydra's own settings a command honours. It refuses the others by name."""

from typing import cast

from hydra.types import RunMode
from omegaconf import DictConfig, ListConfig, OmegaConf

from smolab.pipeline.config.launcher import is_plugin
from smolab.pipeline.config.loader import Loader, is_below
from smolab.pipeline.core.errors import UserError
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
