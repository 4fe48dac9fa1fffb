"""Hydra's config loader, its plugins, its resolvers and its errors, as smolab needs them."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

import yaml
from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.core.config_search_path import SearchPathQuery
from hydra.core.config_store import ConfigStore
from hydra.core.object_type import ObjectType
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.core.plugins import Plugins
from hydra.core.utils import setup_globals
from hydra.errors import HydraException
from hydra.plugins.config_source import ConfigResult
from hydra.types import RunMode
from omegaconf import DictConfig, ListConfig, OmegaConf
from omegaconf.errors import InterpolationKeyError, OmegaConfBaseException

from smolab.pipeline.config.keys import TEXT_KEYS, TYPES
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import flatten
from smolab.pipeline.core.words import hint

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


_NOUNS = {
    "dataset": "data set",
    "experiment": "experiment",
    "hydra/launcher": "launcher",
    "hydra/sweeper": "sweeper",
}
_PLUGINS = {
    "optuna": "'smolab[optuna]'",
    "joblib": "hydra-joblib-launcher",
    "submitit_local": "hydra-submitit-launcher",
    "submitit_slurm": "hydra-submitit-launcher",
}
_SEARCHPATH = "hydra.searchpath"


class ConfigFiles:
    """Hydra's search path. The user's folder comes first, so that their file beats ours."""

    def __init__(
        self, folder: Path | None = None, name: str | None = None, overrides: Sequence[str] = ()
    ) -> None:
        """`name` is that of --config-name. The `overrides` may add to the search path."""
        version.setbase("1.3")
        setup_globals()
        self.notes = find_plugins()
        search_path = create_config_search_path("pkg://smolab.conf")
        if folder is not None:
            _check_folder(folder, name)
            search_path.prepend("user", f"file://{folder.resolve()}")
        self.loader = Loader(search_path)
        self._folder = folder
        self._nodes: dict[str, dict[str, Any]] = {}
        self.primary = name if name and self._providers(f"{name}.yaml") else "config"
        """The file at the top of a folder that the config starts from."""
        for path in self._more_paths(overrides):
            search_path.prepend(_SEARCHPATH, path, anchor=SearchPathQuery("schema"))
            with reading(_SEARCHPATH):
                self.loader = Loader(search_path)
            if not self.loader.get_sources()[-2].available():
                raise UserError(f"{_SEARCHPATH}: there is no {path}.")
            if name and self._providers(f"{name}.yaml"):
                self.primary = name

    def names(self, group: str) -> list[str]:
        """Return the options of a config group, with those of its subgroups."""
        options = self.loader.repository.get_group_options
        below = [
            f"{subgroup}/{name}"
            for subgroup in options(group, ObjectType.GROUP)
            for name in self.names(f"{group}/{subgroup}")
        ]
        return options(group, ObjectType.CONFIG) + below

    def compose(self, experiment: str | None, hydra_overrides: Sequence[str]) -> DictConfig:
        """Return config.yaml with an experiment on top. It is slow, so a command does it once."""
        overrides = []
        if experiment is not None:
            self._require("experiment", experiment)
            overrides.append(f"experiment@_global_={quoted(experiment)}")
        for override in hydra_overrides:
            key, _, value = override.partition("=")
            if key in _NOUNS:
                self._require(key, value)
            # A launcher's YAML need not list every argument of its constructor.
            overrides.append(f"++{override}" if key.startswith("hydra.launcher.") else override)
        with reading(self.title(experiment)):
            return self.loader.compose(self._on_our_config(), overrides)

    def title(self, experiment: str | None) -> str:
        """Return what a message calls the place where a faulty setting stands."""
        if experiment:
            return f"experiment/{experiment}.yaml"
        return "The hydra overrides" if self.primary == "config" else f"{self.primary}.yaml"

    def dataset(self, name: str) -> dict[str, Any]:
        """Return the node of a data set, read once."""
        if name not in self._nodes:
            self._require("dataset", name)
            with reading(f"dataset/{name}.yaml"):
                self._nodes[name] = {"name": name} | self._read_dataset(f"dataset/{name}.yaml")
        return self._nodes[name]

    def _read_dataset(self, path: str) -> dict[str, Any]:
        file = self.loader.repository.load_config(path)
        assert file is not None
        keep_spelling(file, path)
        if not isinstance(file.config, DictConfig):
            raise UserError(f"{path} should hold keys with values, as in train: mine.csv.")
        if "hydra" in file.config:
            raise UserError(f"{path} cannot hold hydra: settings. Move them to an experiment.")
        if file.defaults_list or file.header["package"]:
            name = quoted(path.removeprefix("dataset/"))
            config = self.loader.load_configuration("config", [f"dataset={name}"], RunMode.RUN)
        else:
            config = OmegaConf.create({"dataset": file.config})
        return plain(config).get("dataset", {})

    def is_users(self, group: str, name: str) -> bool:
        """Tell whether the file in force is one from the user's folder."""
        return self._providers(f"{group}/{name}.yaml")[0] in ("user", _SEARCHPATH)

    def _more_paths(self, overrides: Sequence[str]) -> list[str]:
        """Return `hydra.searchpath`. Hydra follows it only while it composes."""
        typed = [each for each in overrides if each.lstrip("+").startswith(f"{_SEARCHPATH}=")]
        if not typed and self.primary == "config":
            return []
        with reading(_SEARCHPATH if typed else f"{self.primary}.yaml"):
            if typed:
                paths = OverridesParser.create().parse_override(typed[0]).value()
            else:
                paths = OmegaConf.select(self._primary_file().config, _SEARCHPATH, default=[])
        if not isinstance(paths, list | ListConfig):
            raise UserError(f"{_SEARCHPATH} should be a list, as in [file://my_configs].")
        paths = [str(resolved(_SEARCHPATH, path)).removeprefix("file://") for path in paths]
        return [path if "://" in path else f"file://{Path(path).resolve()}" for path in paths]

    def _primary_file(self) -> ConfigResult:
        file = self.loader.repository.load_config(f"{self.primary}.yaml")
        assert file is not None
        return file

    def _on_our_config(self) -> str:
        """Return the name of a config that has the primary file on top of smolab's defaults."""
        if self.primary == "config" or any(
            getattr(each, "path", None) in ("config", "/config")
            for each in self._primary_file().defaults_list or ()
        ):
            return self.primary
        name = f"config+{self.primary}"
        ConfigStore.instance().store(name, {"defaults": ["config", self.primary, "_self_"]})
        return name

    def _providers(self, path: str) -> list[str]:
        return [source.provider for source in self.loader.get_sources() if source.is_config(path)]

    def _require(self, group: str, name: str) -> None:
        path = f"{group}/{name}.yaml"
        found = self._providers(path)
        if not found:
            raise UserError(f"There is no {_NOUNS[group]} {name}. {self._advice(group, name)}")
        if found[0] == "user" and len(found) > 1:
            self.notes.append(f"Using {self._folder}/{path} in place of smolab's own {name}.")
        elif found[0] != _SEARCHPATH and _SEARCHPATH in found:
            raise UserError(
                f"smolab's own {path} would hide that of {_SEARCHPATH}.\n"
                "Rename yours, or give its folder with -cd."
            )

    def _advice(self, group: str, name: str) -> str:
        suffix = Path(name).suffix
        if group.startswith("hydra/") and name in _PLUGINS:
            return f"It comes with: pip install {_PLUGINS[name]}"
        if suffix in (".yaml", ".yml") or (
            self._folder and (self._folder / group / f"{name}.yml").exists()
        ):
            return f"Yours goes in DIR/{group}/NAME.yaml, and runs with -cd DIR {group}=NAME."
        if group == "dataset" and (suffix or Path(name).is_file()):
            return f"For a file of your own, write dataset=file dataset.train={name}"
        return hint(
            name, self.names(group), "`smolab data` lists them." if group == "dataset" else ""
        )


def plain(config: DictConfig) -> dict[str, Any]:
    """Return all but Hydra's own node, as plain values.

    Each key is resolved alone. One that referred to another would get the value from before the
    overrides, so that is an error.
    """
    values: dict[str, Any] = {}
    for key in config:
        if key != "hydra":
            alone = OmegaConf.masked_copy(config, str(key))
            values |= cast(dict, OmegaConf.to_container(alone, resolve=True))
    return values


def _check_folder(folder: Path, name: str | None) -> None:
    has_groups = any((folder / group).is_dir() for group in ("dataset", "experiment", "hydra"))
    if not has_groups and not (name and folder.is_dir()):
        raise UserError(f"-cd needs a folder with dataset/ or experiment/ in it; {folder} is not.")
    if (folder / "config.yaml").exists():
        raise UserError(
            f"{folder}/config.yaml would replace smolab's own.\n"
            f"Rename it and add -cn NAME, or move it to {folder}/experiment/NAME.yaml."
        )
