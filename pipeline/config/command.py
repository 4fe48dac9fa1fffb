"""From the words of a command to the specs of its runs."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from smolab.pipeline.config import keys
from smolab.pipeline.config.files import ConfigFiles, plain, reading
from smolab.pipeline.config.grid import Axes, Grid, expand, overridden, read_grid
from smolab.pipeline.config.keys import DATASET_KEYS, OPTION_KEYS, Options, checked, unused_keys
from smolab.pipeline.config.launcher import make_launcher
from smolab.pipeline.config.overrides import is_for_hydra, parse
from smolab.pipeline.config.presets import for_other_data
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, flatten
from smolab.pipeline.core.words import nearest
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.work import Launcher


@dataclass(frozen=True)
class SweepConfig:
    """All that a command asks for, checked."""

    experiment: str | None
    options: Options
    runs: list[tuple[DatasetSpec, RunSpec]]
    launcher: Launcher
    notes: list[str]


@dataclass(frozen=True)
class Request:
    """A command's overrides on top of its config files, not yet expanded."""

    experiment: str | None
    options: Options
    grid: Grid
    files: ConfigFiles
    config: DictConfig


def configure(
    overrides: Sequence[str], folder: Path | None = None, sweeping: bool = True
) -> SweepConfig:
    """Return what these overrides ask for, with the YAML in `folder`; one run unless `sweeping`."""
    request = read_request(overrides, folder, sweeping)
    runs = expand(request.grid, request.files.dataset)
    if not sweeping:
        if len(runs) > 1:
            raise UserError(
                f"That is {len(runs):,} runs, and `run` does one. Use:\n"
                f"{_sweep_command(overrides, folder)}"
            )
        if (spec := runs[0][1]).save_model == "auto":
            runs = [(runs[0][0], spec.model_copy(update={"save_model": True}))]
    notes = request.files.notes + unused_keys([spec for _, spec in runs])
    launcher = make_launcher(request.files.loader, request.config)
    return SweepConfig(request.experiment, request.options, runs, launcher, notes)


def read_request(overrides: Sequence[str], folder: Path | None, sweeping: bool) -> Request:
    files = ConfigFiles(folder)
    axes = parse([each for each in overrides if not is_for_hydra(each)], sweeping, files.names)
    experiment = _experiment(axes.pop("experiment", [None]), overrides, folder)
    config = files.compose(experiment, [each for each in overrides if is_for_hydra(each)])
    grid = _read_experiment(config, files, f"experiment/{experiment}.yaml")
    options = _options(grid.fixed, axes, experiment)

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
    return Request(experiment, options, replace(grid, axes=axes), files, config)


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


def _value_at(files: ConfigFiles, settings: Settings, key: str) -> Any:
    if (key == "scale" and settings[key] is None) or (key in DATASET_KEYS and key not in settings):
        name = settings["dataset"]
        own = keys.dataset_spec(files.dataset(name), f"dataset/{name}.yaml")
        return getattr(own, key.removeprefix("dataset."))
    return settings.get(key, keys.RUN_DEFAULTS.get(key))


def _read_experiment(config: DictConfig, files: ConfigFiles, file: str) -> Grid:
    if (
        config.hydra.sweeper.get("params")
        or config.hydra.runtime.choices["hydra/sweeper"] != "basic"
    ):
        raise UserError("smolab expands sweeps itself. Write grid: in place of hydra.sweeper.")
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
    return Options.model_validate({k: v for k, v in values.items() if v not in (None, "")})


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
