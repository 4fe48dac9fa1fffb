"""Hydra's config loader, its plugins, its resolvers and its errors, as smolab needs them."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

import yaml
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.plugins.config_source import ConfigResult
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import InterpolationKeyError, OmegaConfBaseException

from smolab.pipeline.config.keys import TEXT_KEYS, TYPES
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import flatten

_DEFAULT_FILES = re.compile(r"hydra/(config|smolab|hydra_logging/none|sweeper/basic|\w+/default)")
_TEXT, _NULL = "tag:yaml.org,2002:str", "tag:yaml.org,2002:null"


class Loader(ConfigLoaderImpl):
    """Notes which of Hydra's settings the user gave, which the composed config does not tell."""

    given: frozenset[str] = frozenset()
    """Keys such as `run.dir`. A plugin's own defaults are not among them."""
    _seen: frozenset[str] = frozenset()

    def compose(self, name: str, overrides: Sequence[str]) -> DictConfig:
        self._seen = frozenset()
        try:
            config = self.load_configuration(name, list(overrides), RunMode.RUN)
        except KeyError as error:
            if isinstance(error, OmegaConfBaseException):
                raise
            raise ValueError(f"hydra.job.env_copy names {error}, which is not set.") from None
        typed = (key_of(each) for each in overrides if is_for_hydra(each))
        self.given = self._seen | {key.replace("/", ".").removeprefix("hydra.") for key in typed}
        OmegaConf.register_new_resolver("hydra", lambda key: _setting(config, key), replace=True)
        return config

    def gives(self, *sections: str) -> list[str]:
        """Return the given keys that are, or lie below, one of these."""
        return sorted(key for key in self.given if is_below(key, *sections))

    def _load_single_config(self, default: Any, repo: Any) -> ConfigResult:
        keep_spelling(repo.load_config(default.config_path), default.config_path)
        file = super()._load_single_config(default, repo)
        is_default = file.provider in ("hydra", "main") and _DEFAULT_FILES.fullmatch(
            default.config_path
        )
        is_plugins = file.is_schema_source and default.config_path.startswith("hydra/")
        if isinstance(file.config, DictConfig) and not is_default and not is_plugins:
            node = cast(dict, OmegaConf.to_container(file.config)).get("hydra")
            self._seen |= set(flatten(node)) if isinstance(node, dict) else set()
        return file


def keep_spelling(file: ConfigResult, path: str) -> None:
    """Take the names in a user's file as they are written, as on the command line.

    YAML would read the column 010 as 8, 1.10 as 1.1, and the label yes as a boolean.
    """
    if file.path.startswith("file://") and isinstance(file.config, DictConfig) and file.config:
        source = Path(file.path.removeprefix("file://"), f"{path.removesuffix('.yaml')}.yaml")
        root = cast(yaml.Node, yaml.compose(source.read_bytes()))
        _quote_names(root, "dataset." if path.startswith("dataset/") else "")
        file.config = config = cast(DictConfig, OmegaConf.create(yaml.serialize(root)))
        config.pop("defaults", None)  # Hydra has taken those out already.


def _quote_names(node: yaml.Node, prefix: str) -> None:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if prefix == TYPES:
                key.tag, key.style = _TEXT, "'"
            is_wrapper = key.value in ("grid", "points", "<<")
            _quote_names(value, prefix if is_wrapper else f"{prefix}{key.value}.")
    elif isinstance(node, yaml.SequenceNode):
        for each in node.value:
            _quote_names(each, prefix)
    elif isinstance(node, yaml.ScalarNode) and prefix[:-1] in TEXT_KEYS and node.tag != _NULL:
        node.tag, node.style = _TEXT, "'"


def key_of(override: str) -> str:
    return override.lstrip("+~").partition("=")[0]


def is_for_hydra(override: str) -> bool:
    return key_of(override).startswith(("hydra.", "hydra/"))


def is_below(key: str, *sections: str) -> bool:
    return any(key == section or key.startswith(f"{section}.") for section in sections)


def find_plugins() -> list[str]:
    """Have Hydra import its plugins. If one is broken, go without them, and return a warning."""
    try:
        Plugins.instance()
    except Exception as error:
        sys.modules["hydra_plugins"] = None  # type: ignore[assignment]
        Plugins.instance()
        return [f"Warning: Hydra's plugins are off, since one fails to load: {error!r}."]
    return []


def quoted(text: str) -> str:
    """Return text as the value of an override."""
    return QuotedString(text, Quote.single).with_quotes()


def resolved(key: str, value: Any) -> Any:
    """Return an override's value with resolvers such as ${oc.env:HOME} applied. ${x} stays text."""
    names = re.findall(r"\$\{([\w.]+):", value) if isinstance(value, str) else []
    if not any(map(OmegaConf.has_resolver, names)):
        return value
    with reading(f"{key}={value}"):
        return cast(dict, OmegaConf.to_container(OmegaConf.create({key: value}), resolve=True))[key]


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turn the long errors of Hydra and YAML into a line or two about `what`."""
    try:
        yield
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f"{mark.name}, line {mark.line + 1}" if mark else what
        raise UserError(f"{place} is not valid YAML: {error.problem}.") from None
    except InterpolationKeyError as error:
        raise UserError(
            f"{what}: {error.full_key or 'it'} refers to another key, which has several values or "
            "cannot be followed.\nWrite the value out, or \\${ for a plain ${."
        ) from None
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, OSError, ValueError) as error:
        lines = str(error).strip().splitlines() or str(error.__cause__).splitlines()
        raise UserError(f"{what}: {lines[0]}") from None


def _setting(config: DictConfig, key: str) -> Any:
    """Resolve ${hydra:KEY}. Hydra's own resolver would put None into a path without a word."""
    value = OmegaConf.select(config.hydra, key)
    if value is None or (key == "sweep.dir" and not value):
        raise ValueError(f"hydra.{key} has no value while the config is read.")
    return value
