"""From the words of a command to the specs of its runs."""

import logging
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

import yaml
from hydra._internal.hydra import Hydra
from omegaconf import DictConfig, OmegaConf

from smolab.pipeline.analysis.metrics import default_metric
from smolab.pipeline.config import keys
from smolab.pipeline.config.files import ConfigFiles, is_for_hydra, key_of, plain, reading
from smolab.pipeline.config.grid import Axes, Grid, expand, for_other_data, overridden, read_grid
from smolab.pipeline.config.job import (
    HydraJob,
    check_hydra_keys,
    is_search,
    is_sweep,
    job_keys,
    logging_on,
    make_job,
    with_keys,
)
from smolab.pipeline.config.keys import (
    DATASET_KEYS,
    OPTION_KEYS,
    Options,
    checked,
    is_dataset_key,
    options_of,
    unused_keys,
)
from smolab.pipeline.config.overrides import parse
from smolab.pipeline.config.plugins import make_launcher
from smolab.pipeline.config.search import Search, ends, make_search, space_of
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, flatten, nest, spelt
from smolab.pipeline.core.words import nearest
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.work import Launcher


@dataclass(frozen=True)
class SweepConfig:
    """All that a command asks for, checked."""

    experiment: str | None
    options: Options
    runs: list[tuple[DatasetSpec, RunSpec]]
    """In a search, those at the ends of its ranges."""
    launcher: Launcher
    notes: list[str]
    sweeping: bool = True
    job: HydraJob | None = None
    search: Search | None = None


@dataclass(frozen=True)
class Flags:
    """What `run` and `sweep` take besides overrides. Only they can be a Hydra job, or search."""

    config_name: str | None = None
    metric: str | None = None


@dataclass(frozen=True)
class Request:
    """A command's overrides on top of its config files, not yet expanded."""

    experiment: str | None
    options: Options
    grid: Grid
    files: ConfigFiles
    config: DictConfig
    sweeping: bool
    search: Search | None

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
        space = self.search.space if self.search else {}
        return dataset | nest(fixed) | options | {"grid": axes | space, "points": points}


def configure(
    overrides: Sequence[str],
    folder: Path | None = None,
    sweeping: bool = True,
    flags: Flags | None = None,
) -> SweepConfig:
    """Return what these overrides ask for, with the YAML in `folder`; one run unless `sweeping`."""
    request = parse_command(overrides, folder, sweeping, flags)
    files, config = request.files, request.config
    runs = expand(request.grid, files.dataset)
    if not request.sweeping:
        if len(runs) > 1:
            named = ["-cn", flags.config_name] if flags and flags.config_name else []
            raise UserError(
                f"That is {len(runs):,} runs, and `run` does one. Use:\n"
                f"{_sweep_command([*named, *overrides], folder)}"
            )
        if (spec := runs[0][1]).save_model == "auto":
            runs = [(runs[0][0], spec.model_copy(update={"save_model": True}))]
    if request.search and not all(spec.cv for _, spec in runs):
        raise UserError("hydra/sweeper=optuna chooses by the folds, and cv is 0. Add cv=5.")
    notes = files.notes + unused_keys([spec for _, spec in runs])
    job = None
    if flags and job_keys(files.loader, config):
        job = make_job(files.loader, config, request.keys(), request.sweeping)
    launcher = make_launcher(files.loader, config)
    return SweepConfig(
        request.experiment,
        request.options,
        runs,
        launcher,
        notes,
        request.sweeping,
        job,
        request.search,
    )


def parse_command(
    overrides: Sequence[str], folder: Path | None, sweeping: bool, flags: Flags | None = None
) -> Request:
    name, metric = (flags.config_name, flags.metric) if flags else (None, None)
    files, experiment, config = _compose(overrides, folder, name)
    files.notes += check_hydra_keys(files.loader, config, may_be_job=flags is not None)
    sweeping = is_sweep(config, sweeping)
    typed = [*_sweeper_params(config), *_for_runs(overrides)]
    axes = parse(typed, sweeping, files.names)
    space = space_of(config, typed, axes, sweeping, metric)
    axes |= {key: ends(axes[key]) for key in space}
    grid = _read_experiment(config, files, files.title(experiment))
    own_name = experiment or (None if files.primary == "config" else files.primary)
    options = _options(grid.fixed, axes, own_name)

    fixed = {key: value for key, value in grid.fixed.items() if key not in OPTION_KEYS}
    has_file = "dataset.train" in axes or grid.sets("dataset.train")
    grid = replace(grid, fixed={"dataset": "file" if has_file else "breast_cancer"} | fixed)
    axes = {key: values for key, values in axes.items() if key not in OPTION_KEYS}
    is_preset = experiment is not None and not files.is_users("experiment", experiment)
    if is_preset and "dataset.train" in axes:
        axes.setdefault("dataset", ["file"])
    for name in axes.get("dataset", ()):
        files.dataset(checked("dataset", name))
    preset, grid = grid, overridden(grid, axes, partial(_value_at, files))
    if is_preset:
        grid = for_other_data(preset, grid, axes, files)
    grid.check_size(options.max_runs)
    axes = {key: [checked(key, value) for value in values] for key, values in grid.axes.items()}
    grid, search = replace(grid, axes=axes), None
    if is_search(config):
        metric = metric or default_metric(grid.sets("cost.fn"))
        search = make_search(metric, space, grid, files, config, options.max_runs)
    return Request(experiment, options, grid, files, config, sweeping, search)


def naming(file: str, config_dir: Path | None) -> list[str]:
    """Return the overrides for a file, or else for the data set of that name."""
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


def _compose(
    overrides: Sequence[str], folder: Path | None, name: str | None
) -> tuple[ConfigFiles, str | None, DictConfig]:
    """Compose the files. --config-name names one at a folder's top, or else an experiment."""
    name = name and name.removesuffix(".yaml")
    files = ConfigFiles(folder, None if name and "/" in name else name, overrides)
    chosen = [each for each in overrides if key_of(each) == "experiment"]
    if name and name != files.primary:
        named = name.removeprefix("experiment/")
        if named not in files.names("experiment"):
            raise UserError(f"--config-name: there is no {name}.yaml. -cd names its folder.")
        if chosen:
            raise UserError(f"--config-name {name} and {chosen[0]} are two experiments.")
        chosen = [f"experiment={named}"]
    names = parse(chosen, True, files.names).get("experiment", [None])
    experiment = _experiment(names, overrides, folder)
    config = files.compose(experiment, [each for each in overrides if is_for_hydra(each)])
    rule = config.hydra.job.config.override_dirname
    config.hydra.job.override_dirname = rule.item_sep.join(
        each.replace("=", rule.kv_sep).replace("${", "\\${")
        for each in sorted(overrides)
        if not is_for_hydra(each) and key_of(each) not in rule.exclude_keys
    )
    return files, experiment, config


def _for_runs(overrides: Sequence[str]) -> list[str]:
    return [each for each in overrides if not is_for_hydra(each) and key_of(each) != "experiment"]


def _sweeper_params(config: DictConfig) -> list[str]:
    with reading("hydra.sweeper.params"):
        params = config.hydra.sweeper.get("params") or {}
        overrides = [f"{key}={spelt(value)}" for key, value in flatten(params).items()]
    if overrides != _for_runs(overrides):
        raise UserError("hydra.sweeper.params cannot hold experiment, or Hydra's own settings.")
    return overrides


def _value_at(files: ConfigFiles, settings: Settings, key: str) -> Any:
    if (key == "scale" and settings[key] is None) or (key in DATASET_KEYS and key not in settings):
        name = settings["dataset"]
        own = keys.dataset_spec(files.dataset(name), f"dataset/{name}.yaml")
        return getattr(own, key.removeprefix("dataset."))
    return settings.get(key, keys.RUN_DEFAULTS.get(key))


def _read_experiment(config: DictConfig, files: ConfigFiles, file: str) -> Grid:
    with reading(file):
        values = plain(config)
    chosen = config.hydra.runtime.choices["dataset"]
    if chosen is not None and isinstance(values["dataset"], dict):
        # A defaults list has merged in a whole node: keep only what the experiment changed.
        node = files.dataset(chosen)
        changed = {k: v for k, v in values["dataset"].items() if v != node.get(k)}
        values |= {"dataset": chosen} | flatten(changed, "dataset.")
    try:
        return read_grid(values)
    except UserError as error:
        raise UserError(f"{file}: {error}") from None


def _options(fixed: Settings, axes: Axes, experiment: str | None) -> Options:
    values = {key: fixed[key] for key in OPTION_KEYS}
    for key in axes.keys() & OPTION_KEYS:
        if len(axes[key]) > 1:
            raise UserError(f"{key} holds for the whole sweep, so it takes one value.")
        values[key] = checked(key, axes[key][0])
    values["name"] = values["name"] or experiment
    return options_of(values)


def _experiment(names: Sequence[Any], overrides: Sequence[str], folder: Path | None) -> str | None:
    if len(names) > 1:
        others = [each for each in overrides if not each.lstrip("+").startswith("experiment=")]
        first = _sweep_command([f"experiment={names[0]}", *others], folder)
        raise UserError(
            f"A command takes one experiment. Run them in turn, starting with:\n{first}"
        )
    return None if names[0] in (None, "none") else str(names[0])


def _sweep_command(overrides: Sequence[str], folder: Path | None) -> str:
    return shlex.join(["smolab", "sweep", *(["-cd", str(folder)] if folder else []), *overrides])


_SECTIONS = {
    "all": ("plugins", "searchpath", "defaults-tree", "defaults"),
    "config": ("searchpath", "defaults-tree", "defaults"),
}
"""What comes before the config, which Hydra would show without the overrides."""


def config_text(
    request: Request, part: str, resolve: bool = False, package: str | None = None
) -> str:
    """Return the config's `part` as YAML: job, which is always resolved, hydra or all."""
    config: Any = {} if part == "hydra" else request.keys()
    if part != "job":
        node = request.config.hydra
        if resolve:
            with reading("--resolve"):
                node = with_keys(request.config, request.keys()).hydra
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


def print_info(request: Request, topic: str) -> None:
    node = request.config.hydra
    overrides = cast(dict, OmegaConf.to_container(node.overrides))
    hydra = Hydra(node.job.name, request.files.loader)
    for section in _SECTIONS.get(topic, (topic,)):
        with logging_on():
            logging.getLogger().handlers = []  # Hydra adds one that prints.
            hydra.show_info(section, node.job.config_name, overrides["task"] + overrides["hydra"])
    if topic in _SECTIONS:
        print("\nConfig\n******", config_text(request, "job"), sep="\n", end="")
