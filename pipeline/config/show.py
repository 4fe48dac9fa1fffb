"""Hydra's `--cfg` and `--info`: the config that a command would run, and where it comes from."""

import logging
from typing import Any, cast

import yaml
from hydra._internal.hydra import Hydra
from omegaconf import OmegaConf

from smolab.pipeline.config.command import Request
from smolab.pipeline.config.job import logging_on, with_keys
from smolab.pipeline.config.loader import reading
from smolab.pipeline.core.errors import UserError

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
