"""An adaptive search: Hydra's Optuna sweeper proposes the trials, and a caller trains them."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from hydra._internal.callbacks import Callbacks
from hydra._internal.core_plugins.basic_launcher import BasicLauncherConf
from hydra.core.plugins import Plugins
from hydra.core.utils import JobReturn, JobStatus
from hydra.errors import InstantiationException
from hydra.types import HydraContext
from omegaconf import DictConfig

from smolab.pipeline.analysis.metrics import IDEALS, LOWER_IS_BETTER, check_metric
from smolab.pipeline.config.files import ConfigFiles, Loader, is_below, key_of
from smolab.pipeline.config.grid import Axes, Grid, expand
from smolab.pipeline.config.job import is_search
from smolab.pipeline.config.keys import OPTION_KEYS, checked
from smolab.pipeline.config.overrides import Interval, Steps, parse
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.spec import RunSpec

Trial = tuple[DatasetSpec, RunSpec]
Objective = Callable[[list[Trial]], list[float | None]]
"""Gives each trial's value, or None where it has none."""

_APART = ("dataset", "seed", "skew", "duplicates", "cv", "cost", "budget", "max_fpr")
"""These change the rows or the metric, so to choose among their values would be to pick an easy
problem. Nor are seeds averaged: one's folds hold another's test rows."""


class TooManyFailures(Exception):
    """More of a batch's trials had no value than `hydra.sweeper.max_failure_rate` allows."""


@dataclass(frozen=True)
class Search:
    """One study of Optuna's for each combination of the values that are not searched."""

    metric: str
    space: dict[str, str]
    """The searched keys, with their values as typed."""
    grid: Grid
    files: ConfigFiles
    config: DictConfig

    def starts(self) -> Iterator[tuple[Settings, list[str]]]:
        """Yield each study's fixed keys, and the overrides that span its space."""
        axes = {key: values for key, values in self.grid.axes.items() if key not in self.space}
        for point in self.grid.points:
            space = [f"{key}={text}" for key, text in self.space.items() if key not in point]
            for settings in Grid(self.grid.fixed, axes, (point,)):
                yield settings, space

    def run(self, objective: Objective) -> Iterator[None]:
        """Carry out the studies, and yield after each."""
        context = HydraContext(self.files.loader, Callbacks())
        starts = list(self.starts())
        for number, (settings, space) in enumerate(starts):
            config = deepcopy(self.config)
            config.hydra.sweeper.params = None
            config.hydra.launcher = {"_target_": BasicLauncherConf._target_}
            folder = Path(config.hydra.sweep.dir, f"search-{number}" if len(starts) > 1 else "")
            folder.mkdir(parents=True, exist_ok=True)
            config.hydra.sweep.dir = str(folder)
            values: list[float | None] = []
            try:
                with progress_bar("Starting Optuna"):
                    plugin: Any = Plugins.instance().instantiate_sweeper(
                        hydra_context=context, task_function=lambda _: None, config=config
                    )
                logging.getLogger("optuna").setLevel(logging.WARNING)  # The plugin says the same.
                # Hydra makes launchers only of classes in hydra_plugins, so this one is put in.
                trying = partial(self._try, objective, settings, values)
                plugin.sweeper.launcher = _TrialLauncher(trying)
                plugin.sweep(space)
            except UserError:
                raise
            except (ValueError, InstantiationException) as error:
                # Optuna also raises where no trial has a value, which the caller has seen.
                if not values or any(value is not None for value in values):
                    raise UserError(f"Check hydra.sweeper: {error.__cause__ or error}") from None
            yield

    def _try(
        self,
        objective: Objective,
        settings: Settings,
        values: list[float | None],
        batch: Sequence[Sequence[str]],
    ) -> list[float | None]:
        trials = []
        for overrides in batch:
            axes = parse(overrides, False, self.files.names)
            if refused := [key for key in axes if not is_searchable(key)]:
                raise UserError(f"hydra.sweeper.custom_search_space cannot search {refused[0]}.")
            own = {key: checked(key, each[0]) for key, each in axes.items()}
            trials += expand(Grid(settings, {}, (own,)), self.files.dataset)
        values += objective(trials)
        return values[-len(trials) :]


def space_of(
    config: DictConfig, typed: Sequence[str], axes: Axes, sweeping: bool, metric: str | None
) -> dict[str, str]:
    """Return the keys that a search chooses, with their values as typed."""
    searching = is_search(config)
    if searching and not sweeping:
        raise UserError("hydra/sweeper is for `smolab sweep`, and `run` does one run.")
    if metric and not searching:
        raise UserError("--metric is what a search goes by. Add hydra/sweeper=optuna.")
    texts = {key_of(each): each.partition("=")[2] for each in typed}
    space = {}
    for key, values in axes.items():
        if searching and len(values) > 1 and is_searchable(key):
            space[key] = texts[key]
        elif isinstance(values, Interval):
            raise UserError(
                f"{key}={texts[key]} is no list of values. Write one such as 1,10 or range(1,5).\n"
                + ("No search may choose it." if searching else "hydra/sweeper=optuna searches it.")
            )
    return space


def ends(values: Sequence[Any]) -> Sequence[Any]:
    """Return the values of a searched key that are checked before the search starts."""
    return [values[0], values[-1]] if isinstance(values, Steps) else values


def make_search(
    metric: str,
    space: dict[str, str],
    grid: Grid,
    files: ConfigFiles,
    config: DictConfig,
    max_runs: int,
) -> Search:
    """Return the search. A key that only picks among an experiment's points is not searched."""
    _set_up_sweeper(files.loader, config, metric)
    space = {key: text for key, text in space.items() if key in grid.axes}
    if not space and not config.hydra.sweeper.custom_search_space:
        raise UserError(
            "hydra/sweeper=optuna has nothing to search. "
            "Give a range, as in 'C=tag(log,interval(0.01,100))'."
        )
    search = Search(metric, space, grid, files, config)
    size = config.hydra.sweeper.n_trials * len(list(search.starts()))
    if size > max_runs:
        raise UserError(f"That is {size:,} trials, and max_runs is {max_runs:,}.")
    return search


def is_searchable(key: str) -> bool:
    return not is_below(key, *_APART, *OPTION_KEYS)


def _set_up_sweeper(loader: Loader, config: DictConfig, metric: str) -> None:
    """Check the sweeper's settings, and give it smolab's defaults where the user gave none."""
    node = config.hydra.sweeper
    if not str(node.get("_target_")).endswith(".OptunaSweeper"):
        raise UserError(f"hydra/sweeper takes basic or optuna, not {node.get('_target_')}.")
    check_metric(metric)
    if node.storage:
        raise UserError(
            "hydra.sweeper.storage cannot be used: the plugin's Optuna needs an older SQLAlchemy.\n"
            "Leave it out. The same command resumes a search from the logged runs."
        )
    if str(node.sampler.get("_target_")).endswith(".GridSampler"):
        raise UserError(
            "hydra/sweeper/sampler=grid takes no seed, so it could not resume.\n"
            "Leave hydra/sweeper out: a plain sweep runs the grid."
        )
    if node.search_space:
        raise UserError("Write hydra.sweeper.params in place of hydra.sweeper.search_space.")
    direction = "minimize" if metric in (*LOWER_IS_BETTER, *IDEALS) else "maximize"
    if loader.gives("sweeper.direction") and getattr(node.direction, "name", node.direction) != (
        direction
    ):
        raise UserError(
            f"hydra.sweeper.direction should be {direction} for {metric}. --metric names another."
        )
    for key in ("n_trials", "n_jobs"):
        if node[key] < 1:
            raise UserError(f"hydra.sweeper.{key} should be at least 1.")
    if not 0 <= node.max_failure_rate <= 1:
        raise UserError("hydra.sweeper.max_failure_rate should be from 0 to 1.")
    node.direction = direction
    # A lone trial has all the cores and starts no workers. A sweep goes on after a failure.
    defaults: Mapping[str, Any] = {"n_jobs": 1, "max_failure_rate": 1.0}
    node.update({key: each for key, each in defaults.items() if not loader.gives(f"sweeper.{key}")})
    is_unseeded = "seed" in node.sampler and node.sampler.seed is None
    if is_unseeded and not loader.gives("sweeper.sampler.seed"):
        node.sampler.seed = 0  # The same command then asks for the same trials, and so resumes.


@dataclass(frozen=True)
class _TrialLauncher:
    """Takes the sweeper's whole batch in this process, which has the store."""

    values_of: Callable[[Sequence[Sequence[str]]], list[float | None]]

    def launch(self, batch: Sequence[Sequence[str]], initial_job_idx: int) -> list[JobReturn]:
        return [_Ended(value) for value in self.values_of(batch)]


class _Ended(JobReturn):
    """A trial's value. Unlike Hydra's own, it prints nothing where there is none."""

    def __init__(self, value: float | None) -> None:
        super().__init__(status=JobStatus.FAILED if value is None else JobStatus.COMPLETED)
        self._value = value

    @property  # type: ignore[misc]
    def return_value(self) -> float:
        if self._value is None:
            raise TooManyFailures("the trial has no value on the folds")
        return self._value
