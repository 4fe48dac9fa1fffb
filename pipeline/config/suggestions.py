"""The overrides that a half-typed word could become."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from smolab.pipeline.config.files import ConfigFiles, hydra_settings
from smolab.pipeline.config.job import SETTABLE_KEYS
from smolab.pipeline.config.keys import DATASET_KEYS, KEYS, OPTION_KEYS, TYPES, Options
from smolab.pipeline.config.overrides import is_below
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.registry import ADAPTERS, TABLES
from smolab.pipeline.model.spec import RunSpec

_HYDRA_GROUPS = ("launcher", "sweeper", "sweeper/sampler", "job_logging", "hydra_logging")


def suggestions(word: str, before: Sequence[str], folder: Path | None) -> list[str]:
    """Return keys, or after the = that key's values, or after a comma the next in a sweep."""
    key, equals, text = word.partition("=")
    if equals:
        start = f"{key}={text[: text.rfind(',') + 1]}"
        return [start + value for value in _values(key.lstrip("+"), before, folder)]
    if not key.startswith("hydra."):
        keys = [*KEYS, *(f"hydra/{group}" for group in _HYDRA_GROUPS)]
        return [*(f"{k}=" for k in keys), TYPES, "hydra.", *(f"{k}_args." for k in ADAPTERS)]
    settings = hydra_settings(ConfigFiles(folder, None, before).compose(None, before))
    return [f"hydra.{name}=" for name in settings if is_below(name, *SETTABLE_KEYS)]


def _values(key: str, before: Sequence[str], folder: Path | None) -> list[str]:
    if key in ("dataset", "experiment") or key.startswith("hydra/"):
        return ConfigFiles(folder, None, before).names(key)
    if key in TABLES:
        return list(TABLES[key])
    if key not in KEYS:
        return []
    model = Options if key in OPTION_KEYS else DatasetSpec if key in DATASET_KEYS else RunSpec
    node: Any = model.model_json_schema()
    definitions = node.get("$defs", {})
    for name in key.removeprefix("dataset.").split("."):
        node = node["properties"][name]
        node = definitions.get(node.get("$ref", "").rpartition("/")[2], node)
    kinds = node.get("anyOf", [node])
    words = [value for kind in kinds for value in kind.get("enum", [kind.get("const")]) if value]
    return words + (["true", "false"] if any(k.get("type") == "boolean" for k in kinds) else [])
