"""Keeps what one of smolab's experiments sets for its own data away from other data."""

from dataclasses import replace

from smolab.pipeline.config.files import ConfigFiles
from smolab.pipeline.config.grid import Axes, Grid
from smolab.pipeline.config.keys import dataset_spec
from smolab.pipeline.core.params import Settings, spelt
from smolab.pipeline.core.words import listing


def for_other_data(preset: Grid, grid: Grid, overrides: Axes, files: ConfigFiles) -> Grid:
    """Return `grid`, which is `preset` with the overrides, without the preset's keys for its data.

    Its `dataset.*` keys hold for the data sets that it names. Its `skew` makes a benchmark
    imbalanced, so it holds for all of smolab's sets, and never thins a user's rows.
    """
    own = preset.axes.get("dataset", [preset.fixed.get("dataset")])
    given = {k: v for k, v in preset.fixed.items() if v is not None and k not in overrides}
    unset: dict[str, Settings] = {}
    for name in grid.axes.get("dataset", ()):
        keys = [key for key in given if key.startswith("dataset.") and name not in own]
        if "skew" in given and dataset_spec(files.dataset(name), f"dataset/{name}.yaml").is_own:
            keys.append("skew")
        unset[name] = {key: given[key] for key in keys}
        if keys:
            settings = listing(f"{key}={spelt(given[key])}" for key in keys)
            files.notes.append(f"The experiment's {settings} is for its own data, not for {name}.")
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
    return Grid(fixed, axes, points)
