"""Turn a command's overrides and config files into validated run specs, or print them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import yaml
from omegaconf import DictConfig, OmegaConf

from smolab.pipeline.analysis.metrics import default_metric
from smolab.pipeline.config.files import ConfigFiles, to_values
from smolab.pipeline.config.grid import (
    Axes,
    SweepGrid,
    expand,
    for_other_data,
    overridden,
    read_grid,
)
from smolab.pipeline.config.job import HydraJob, HydraSettings, make_job, with_keys
from smolab.pipeline.config.keys import (
    OPTION_KEYS,
    Options,
    checked,
    is_dataset_key,
    options_of,
    unused_keys,
)
from smolab.pipeline.config.overrides import config_errors, is_for_hydra, key_of, parse
from smolab.pipeline.config.plugins import make_launcher, show_info
from smolab.pipeline.config.search import Search, corners, is_search, search_space
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, flatten, nest, spelt
from smolab.pipeline.core.words import nearest, shell_command
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.work import Launcher

_INFO_SECTIONS = {
    "all": ("plugins", "searchpath", "defaults-tree", "defaults"),
    "config": ("searchpath", "defaults-tree", "defaults"),
}
"""The topics of `--info` that end with the config, which Hydra would show without the overrides."""


@dataclass(frozen=True)
class SweepConfig:
    """Everything that a command asks for, validated."""

    experiment: str | None
    options: Options
    runs: list[tuple[DatasetSpec, RunSpec]]
    """In a search, the runs at the ends of its ranges."""
    launcher: Launcher
    notes: list[str]
    sweeping: bool = True
    job: HydraJob | None = None
    search: Search | None = None


@dataclass(frozen=True)
class TrainingFlags:
    """The flags of `run` and `sweep`. Only those two commands can be a Hydra job, or search."""

    config_name: str | None = None
    metric: str | None = None


@dataclass(frozen=True)
class ParsedCommand:
    """A command's overrides on top of its config files, not yet expanded into runs."""

    experiment: str | None
    options: Options
    grid: SweepGrid
    files: ConfigFiles
    hydra: HydraSettings
    sweeping: bool
    search: Search | None
    searched: dict[str, str]
    """The searched keys, with their values as typed."""

    @property
    def config(self) -> DictConfig:
        return self.hydra.config

    def keys(self) -> dict[str, Any]:
        """Return one run in full, or a sweep in the form of an experiment file."""
        grid, options = self.grid, self.options.model_dump()
        if grid.size() == 1:
            ((source, spec),) = expand(grid, self.files.dataset)
            return {"dataset": source.model_dump(mode="json")} | spec.config() | options
        axes = {key: list(values) for key, values in grid.axes.items() if len(values) > 1}
        fixed = grid.fixed | {key: each[0] for key, each in grid.axes.items() if key not in axes}
        fixed = {key: value for key, value in fixed.items() if key not in axes}
        dataset = {
            key: fixed.pop(key) for key in list(fixed) if key == "dataset" or is_dataset_key(key)
        }
        points = [dict(point) for point in grid.points if any(grid.points)]
        return dataset | nest(fixed) | options | {"grid": axes | self.searched, "points": points}


def configure(
    overrides: Sequence[str],
    folder: Path | None = None,
    sweeping: bool = True,
    flags: TrainingFlags | None = None,
) -> SweepConfig:
    """Return the runs that these overrides ask for, with the user's config files in `folder`.

    Unless `sweeping`, they must describe a single run.

    Examples
    --------
    >>> [(data.name, spec.C) for data, spec in configure(["dataset=wine", "C=1,10"]).runs]
    [('wine', 1.0), ('wine', 10.0)]
    """
    command = parse_command(overrides, folder, sweeping, flags)
    files, hydra, sweeping = command.files, command.hydra, command.sweeping
    runs = expand(command.grid, files.dataset)
    if not sweeping:
        if len(runs) > 1:
            named = ["-cn", flags.config_name] if flags and flags.config_name else []
            raise UserError(
                f"That is {len(runs):,} runs, and `run` does one. Use:\n"
                f"{_sweep_command([*named, *overrides], folder)}"
            )
        if (spec := runs[0][1]).save_model == "auto":
            runs = [(runs[0][0], spec.model_copy(update={"save_model": True}))]
    if command.search and not all(spec.cv for _, spec in runs):
        raise UserError("hydra/sweeper=optuna chooses by cross-validation, and cv is 0. Add cv=5.")
    notes = files.notes + unused_keys([spec for _, spec in runs])
    job = None
    if flags and hydra.job_keys():
        job = make_job(files.loader, hydra, command.keys(), sweeping)
    launcher = make_launcher(files.loader, hydra.config, bool(hydra.given_below("job_logging")))
    return SweepConfig(
        command.experiment, command.options, runs, launcher, notes, sweeping, job, command.search
    )


def parse_command(
    overrides: Sequence[str],
    folder: Path | None,
    sweeping: bool,
    flags: TrainingFlags | None = None,
) -> ParsedCommand:
    """Compose the config files, and apply the overrides to their grid."""
    name, metric = (flags.config_name, flags.metric) if flags else (None, None)
    files, experiment = _find_files(overrides, folder, name)
    config = files.compose(experiment, overrides)
    hydra = HydraSettings(config, files.given_settings(config))
    files.notes += hydra.check(may_be_job=flags is not None)
    sweeping, searching = hydra.is_sweep(sweeping), is_search(config)
    if searching and not sweeping:
        raise UserError("hydra/sweeper is for `smolab sweep`, and `run` does one run.")
    if metric and not searching:
        raise UserError("--metric is the objective of a search. Add hydra/sweeper=optuna.")

    typed = [*_sweeper_params(config), *_run_overrides(overrides)]
    axes = parse(typed, sweeping, files.names)
    space = search_space(axes, searching)
    axes |= {key: corners(values) for key, values in space.items()}
    grid = _read_experiment(config, files, files.title(experiment))
    default_name = experiment or (None if files.primary == "config" else files.primary)
    options = _options(grid.fixed, axes, default_name)
    grid = _apply_overrides(grid, axes, files, experiment, options.max_runs)

    # A key that only filters an experiment's points is not searched.
    space = {key: values for key, values in space.items() if key in grid.axes}
    search = None
    if searching:
        metric = metric or default_metric(grid.sets("cost.fn") or grid.sets("cost.matrix"))
        search = Search(metric, space, grid, files.dataset, config)
        search.check(options.max_runs)
    searched = {key_of(each): each.partition("=")[2] for each in typed if key_of(each) in space}
    return ParsedCommand(experiment, options, grid, files, hydra, sweeping, search, searched)


def dataset_overrides(file: str, config_dir: Path | None) -> list[str]:
    """Return the overrides that select a file, or else the data set of that name."""
    if not Path(file).expanduser().is_file():
        names = [name for name in ConfigFiles(config_dir).names("dataset") if name != "file"]
        if file in names:
            return [f"dataset={file}"]
        if not Path(file).expanduser().exists():
            if "=" in file:
                raise UserError(f"There is no file {file}. Put FILE before the overrides.")
            if not Path(file).suffix and (near := nearest(file, names)):
                raise UserError(f"There is no file or data set {file}. Did you mean {near}?")
    return ["dataset=file", f"dataset.train={Path(file).expanduser()}"]


def config_text(
    command: ParsedCommand, part: str, resolve: bool = False, package: str | None = None
) -> str:
    """Return the YAML that `--cfg` prints. `part` is job (always resolved), hydra or all."""
    config: Any = {} if part == "hydra" else command.keys()
    if part != "job":
        node = command.config.hydra
        if resolve:
            with config_errors("--resolve"):
                node = with_keys(command.config, command.keys()).hydra
                del node.help, node.hydra_help
                OmegaConf.resolve(node)
        values = cast(dict, OmegaConf.to_container(node, enum_to_str=True))
        config["hydra"] = {key: value for key, value in values.items() if "help" not in key}
    if package not in (None, "_global_"):
        for name in package.split("."):
            if not isinstance(config, dict) or name not in config:
                raise UserError(f"--package: --cfg {part} has no {package}.")
            config = config[name]
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True).removesuffix("...\n")


def print_info(command: ParsedCommand, topic: str) -> None:
    """Print a topic of `--info`."""
    for section in _INFO_SECTIONS.get(topic, (topic,)):
        show_info(command.files.loader, command.config, section)
    if topic in _INFO_SECTIONS:
        print("\nConfig\n******", config_text(command, "job"), sep="\n", end="")


def _find_files(
    overrides: Sequence[str], folder: Path | None, name: str | None
) -> tuple[ConfigFiles, str | None]:
    """Return the files and the experiment. --config-name is a top-level file, or an experiment."""
    name = name and name.removesuffix(".yaml")
    files = ConfigFiles(folder, None if name and "/" in name else name, overrides)
    chosen = [each for each in overrides if key_of(each) == "experiment"]
    others = [each for each in overrides if each not in chosen]
    if name and name != files.primary:
        named = name.removeprefix("experiment/")
        if named not in files.names("experiment"):
            raise UserError(f"--config-name: there is no {name}.yaml. -cd names its folder.")
        if chosen:
            raise UserError(f"--config-name {name} and {chosen[0]} are two experiments.")
        chosen = [f"experiment={named}"]
    first, *more = parse(chosen, True, files.names).get("experiment", [None])
    if more:
        raise UserError(
            "A command takes one experiment. Run them in turn, starting with:\n"
            + _sweep_command([f"experiment={first}", *others], folder)
        )
    return files, None if first in (None, "none") else str(first)


def _run_overrides(overrides: Sequence[str]) -> list[str]:
    return [each for each in overrides if not is_for_hydra(each) and key_of(each) != "experiment"]


def _sweeper_params(config: DictConfig) -> list[str]:
    with config_errors("hydra.sweeper.params"):
        params = config.hydra.sweeper.get("params") or {}
        overrides = [f"{key}={spelt(value)}" for key, value in flatten(params).items()]
    if overrides != _run_overrides(overrides):
        raise UserError("hydra.sweeper.params cannot hold experiment, or Hydra's own settings.")
    return overrides


def _read_experiment(config: DictConfig, files: ConfigFiles, title: str) -> SweepGrid:
    with config_errors(title):
        values = to_values(config)
    chosen = config.hydra.runtime.choices["dataset"]
    if chosen is not None and isinstance(values["dataset"], dict):
        # A defaults list has merged in a whole node. Keep only what the experiment changed.
        node = files.dataset(chosen)
        changed = {k: v for k, v in values["dataset"].items() if v != node.get(k)}
        values |= {"dataset": chosen} | flatten(changed, "dataset.")
    try:
        return read_grid(values)
    except UserError as error:
        raise UserError(f"{title}: {error}") from None


def _options(fixed: Settings, axes: Axes, default_name: str | None) -> Options:
    values = {key: fixed[key] for key in OPTION_KEYS}
    for key in axes.keys() & OPTION_KEYS:
        if len(axes[key]) > 1:
            raise UserError(f"{key} holds for the whole sweep, so it takes one value.")
        values[key] = checked(key, axes[key][0])
    values["name"] = values["name"] or default_name
    return options_of(values)


def _apply_overrides(
    grid: SweepGrid, axes: Axes, files: ConfigFiles, experiment: str | None, max_runs: int
) -> SweepGrid:
    """Return the grid of the runs' keys, with the overrides applied and every value validated."""
    fixed = {key: value for key, value in grid.fixed.items() if key not in OPTION_KEYS}
    has_file = "dataset.train" in axes or grid.sets("dataset.train")
    original = replace(grid, fixed={"dataset": "file" if has_file else "breast_cancer"} | fixed)
    axes = {key: values for key, values in axes.items() if key not in OPTION_KEYS}
    is_shipped = experiment is not None and not files.is_users("experiment", experiment)
    if is_shipped and "dataset.train" in axes:
        axes.setdefault("dataset", ["file"])
    for name in axes.get("dataset", ()):
        files.dataset(checked("dataset", name))
    grid = overridden(original, axes, files.dataset)
    if is_shipped:
        grid = for_other_data(original, grid, axes, files.dataset, files.notes.append)
    grid.check_size(max_runs)  # First, since a huge range would take long to validate.
    axes = {key: [checked(key, value) for value in values] for key, values in grid.axes.items()}
    return replace(grid, axes=axes)


def _sweep_command(overrides: Sequence[str], folder: Path | None) -> str:
    return shell_command(["smolab", "sweep", *(["-cd", str(folder)] if folder else []), *overrides])
