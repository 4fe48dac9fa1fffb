"""Hydra's `--cfg`: the config that a command would run, as YAML."""

from typing import Any, cast

import yaml
from omegaconf import OmegaConf

from smolab.pipeline.config.command import Request
from smolab.pipeline.config.grid import expand
from smolab.pipeline.config.keys import is_dataset_key
from smolab.pipeline.core.params import nest


def config_text(request: Request, part: str) -> str:
    """Return the config's `part` as YAML: job, which is resolved, hydra or all."""
    config = {} if part == "hydra" else _job(request)
    if part != "job":
        node = cast(dict, OmegaConf.to_container(request.config.hydra, enum_to_str=True))
        config["hydra"] = {key: value for key, value in node.items() if "help" not in key}
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True)


def _job(request: Request) -> dict[str, Any]:
    """Return one run in full, or a sweep in the form of an experiment file."""
    grid, options = request.grid, request.options.model_dump()
    if grid.size() == 1:
        ((source, spec),) = expand(grid, request.files.dataset)
        return {"dataset": source.model_dump(mode="json")} | spec.config() | options
    axes = {key: list(values) for key, values in grid.axes.items() if len(values) > 1}
    fixed = grid.fixed | {key: values[0] for key, values in grid.axes.items() if key not in axes}
    fixed = {key: value for key, value in fixed.items() if key not in axes}
    dataset = {
        key: fixed.pop(key) for key in list(fixed) if key == "dataset" or is_dataset_key(key)
    }
    points = [dict(point) for point in grid.points if any(grid.points)]
    return dataset | nest(fixed) | options | {"grid": axes, "points": points}
