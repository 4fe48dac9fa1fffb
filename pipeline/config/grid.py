"""A sweep as fixed values, axes and points: apply overrides to it, and expand it into runs."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from smolab.pipeline.config.keys import (
    DATASET_KEYS,
    OPTION_KEYS,
    RUN_DEFAULTS,
    check_key,
    checked,
    dataset_spec,
    is_dataset_key,
    patched,
)
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, flatten, nest, spelt
from smolab.pipeline.core.progress import advance, progress_bar
from smolab.pipeline.core.words import listing, nearest
from smolab.pipeline.data.spec import DatasetSpec, Files
from smolab.pipeline.model.registry import bounds_fpr
from smolab.pipeline.model.spec import MAX_FPR, RunSpec

Axes = dict[str, Sequence[Any]]
DatasetNodes = Callable[[str], dict[str, Any]]
"""Returns the `dataset` node of a name."""


@dataclass(frozen=True)
class SweepGrid:
    """Every point with every combination of the axes.

    For the same key, a point overrides an axis, and an axis overrides `fixed`.

    Examples
    --------
    >>> list(SweepGrid({"cv": 3}, {"C": [1, 10]}, ({}, {"C": 5})))
    [{'cv': 3, 'C': 1}, {'cv': 3, 'C': 10}, {'cv': 3, 'C': 5}]
    """

    fixed: Settings
    axes: Axes
    points: tuple[Settings, ...]

    def __iter__(self) -> Iterator[Settings]:
        for point in self.points:
            axes = self._free_axes(point)
            for values in itertools.product(*axes.values()):
                yield self.fixed | dict(zip(axes, values, strict=True)) | point

    def size(self) -> int:
        return sum(math.prod(map(len, self._free_axes(point).values())) for point in self.points)

    def sets(self, key: str) -> bool:
        in_points = any(key in point for point in self.points)
        return in_points or key in self.axes or self.fixed.get(key) is not None

    def check_size(self, most: int) -> None:
        if (size := self.size()) > most:
            raise UserError(
                f"That is {size:,} runs, and the limit is {most:,}.\n"
                f"Narrow the grid, or raise the limit with max_runs={size}."
            )

    def _free_axes(self, point: Settings) -> Axes:
        return {key: values for key, values in self.axes.items() if key not in point}


def read_grid(config: Mapping[str, Any]) -> SweepGrid:
    """Return the grid of a composed config, with every key and value checked."""
    fixed = dict(config)
    axes, points = fixed.pop("grid", None) or {}, fixed.pop("points", None) or [{}]
    for key in fixed:
        if near := nearest(str(key), ("grid", "points")):
            raise UserError(f"There is no key {key}. Did you mean {near}?")
    if not isinstance(axes, dict):
        raise UserError("grid: should give each key a list of values, as in C: [1, 10].")
    if not isinstance(points, list) or not all(isinstance(point, dict) for point in points):
        raise UserError("points: should be a list of settings, as in - {imbalance: smote, C: 10}.")
    grid = SweepGrid(
        _settings(fixed),
        {key: _axis(key, values) for key, values in flatten(axes).items()},
        tuple(_settings(point) for point in points),
    )
    for key in OPTION_KEYS:
        if key in grid.axes or any(key in point for point in grid.points):
            raise UserError(f"{key} holds for the whole sweep. Move it out of grid: and points:.")
    return grid


def overridden(grid: SweepGrid, overrides: Axes, nodes: DatasetNodes) -> SweepGrid:
    """Apply overrides. Each replaces an axis, or filters the points if any of them sets its key."""
    filters = {key for key in overrides if any(key in point for point in grid.points)}
    axes = grid.axes | {
        key: overrides[key] for key in overrides if key in grid.axes or key not in filters
    }
    settled = grid.fixed | {key: values[0] for key, values in axes.items() if len(values) == 1}
    points = grid.points
    for key in overrides:
        if key not in filters:
            continue
        # A point that leaves the key to an axis takes whatever values the override gives.
        open_ = [key in axes and key not in point for point in points]
        values = [_effective_value(settled | point, key, nodes) for point in points]
        wanted = []
        for value in overrides[key]:
            wanted.append(checked(key, value))
            if wanted[-1] not in values and not any(open_):
                there = ", ".join(dict.fromkeys(map(spelt, values)))
                scope = "" if points == grid.points else " that the other overrides leave"
                raise UserError(
                    f"{key}={spelt(value)} matches none of the experiment's points{scope}.\n"
                    f"They have {key} = {there}."
                )
        points = tuple(
            point
            for point, is_open, value in zip(points, open_, values, strict=True)
            if is_open or value in wanted
        )
    return SweepGrid(grid.fixed, axes, points)


def _effective_value(settings: Settings, key: str, nodes: DatasetNodes) -> Any:
    """Return a key's value in a run with these settings, falling back on the defaults."""
    if (key == "scale" and settings[key] is None) or (key in DATASET_KEYS and key not in settings):
        return getattr(_spec_of(settings["dataset"], nodes), key.removeprefix("dataset."))
    return settings.get(key, RUN_DEFAULTS.get(key))


def _spec_of(name: str, nodes: DatasetNodes) -> DatasetSpec:
    return dataset_spec(nodes(name), f"dataset/{name}.yaml")


@progress_bar("Checking the settings")
def expand(grid: SweepGrid, nodes: DatasetNodes) -> list[tuple[DatasetSpec, RunSpec]]:
    """Return the data set and the spec of each run."""
    datasets: dict[tuple[Any, ...], DatasetSpec] = {}
    runs: list[tuple[DatasetSpec, RunSpec]] = []
    size = grid.size()
    for settings in grid:
        advance(len(runs) / size)
        name = settings.pop("dataset")
        patch = {key: settings.pop(key) for key in sorted(settings) if is_dataset_key(key)}
        which = (name, *patch.items())
        if which not in datasets:
            node = patched(nodes(name), patch)
            datasets[which] = dataset_spec(node, f"dataset/{name}.yaml")
        settings["scale"] = settings.get("scale") or datasets[which].scale
        run_keys = {key: value for key, value in settings.items() if key not in OPTION_KEYS}
        source, spec = datasets[which], RunSpec.model_validate(nest(run_keys))
        if prices := spec.cost.columns:
            if not source.is_own:
                raise UserError(f"cost: {name} has no column {prices[0]!r}. Give a number.")
            source = source.model_copy(update={"prices": prices})
        runs.append((source, spec))
    _refuse_unused_file_keys(grid.axes, list(datasets.values()))
    return _reset_unused_max_fpr(runs)


def _refuse_unused_file_keys(axes: Axes, datasets: list[DatasetSpec]) -> None:
    """A shipped data set ignores the keys for reading a file, so the result would mislead."""
    if any(each.is_own for each in datasets):
        return
    for key, values in axes.items():
        is_of_file = is_dataset_key(key) and key.split(".")[1] in Files.model_fields
        if is_of_file and any(value not in (None, (), "auto", "none") for value in values):
            names = listing((each.name for each in datasets), 4)
            raise UserError(
                f"{key} is for a file of your own, and would change nothing of {names}.\n"
                "Leave it out, or write dataset=file dataset.train=FILE."
            )


def _reset_unused_max_fpr(
    runs: list[tuple[DatasetSpec, RunSpec]],
) -> list[tuple[DatasetSpec, RunSpec]]:
    """If some runs use `max_fpr` as a bound, keep an axis of it from multiplying the others."""
    is_bound = [bounds_fpr(spec.decision) for _, spec in runs]
    if not any(is_bound):
        return runs
    return [
        (source, spec if own else spec.model_copy(update={"max_fpr": MAX_FPR}))
        for (source, spec), own in zip(runs, is_bound, strict=True)
    ]


def _settings(node: Mapping[str, Any]) -> Settings:
    return {key: checked(key, value) for key, value in flatten(node).items()}


def _axis(key: str, values: Any) -> list[Any]:
    check_key(key)
    if not isinstance(values, list) or not values:
        raise UserError(f"Under grid:, {key} should be a list of values, as in C: [1, 10].")
    return [checked(key, value) for value in values]


def for_other_data(
    preset: SweepGrid,
    grid: SweepGrid,
    overrides: Axes,
    nodes: DatasetNodes,
    note: Callable[[str], None],
) -> SweepGrid:
    """Drop from `grid` the keys that the shipped experiment `preset` sets for its own data.

    Its `dataset.*` keys hold for the data sets that it names. Its `skew` makes a benchmark
    imbalanced, so it holds for all of smolab's sets, and never thins a user's rows.
    """
    own = preset.axes.get("dataset", [preset.fixed.get("dataset")])
    given = {k: v for k, v in preset.fixed.items() if v is not None and k not in overrides}
    unset: dict[str, Settings] = {}
    for name in grid.axes.get("dataset", ()):
        keys = [key for key in given if key.startswith("dataset.") and name not in own]
        if "skew" in given and _spec_of(name, nodes).is_own:
            keys.append("skew")
        unset[name] = {key: given[key] for key in keys}
        if keys:
            settings = listing(f"{key}={spelt(given[key])}" for key in keys)
            note(f"The experiment's {settings} is for its own data, not for {name}.")
    dropped = {key: value for each in unset.values() for key, value in each.items()}
    fixed = {key: value for key, value in grid.fixed.items() if key not in dropped}
    if all(each == dropped for each in unset.values()):
        return replace(grid, fixed=fixed)
    points = tuple(
        {"dataset": name} | {key: dropped[key] for key in dropped if key not in each} | point
        for name, each in unset.items()
        for point in grid.points
    )
    axes = {key: values for key, values in grid.axes.items() if key != "dataset"}
    return SweepGrid(fixed, axes, points)
