"""Find and compose the config files: smolab's, and the user's on top."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from hydra import compose
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.object_type import ObjectType
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.utils import setup_globals
from hydra.plugins.config_source import ConfigResult, ConfigSource
from omegaconf import DictConfig, ListConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from smolab.pipeline.config.overrides import config_errors, is_for_hydra, key_of, quoted, resolved
from smolab.pipeline.config.sources import (
    SEARCHPATH,
    USER,
    FolderSource,
    UserPaths,
    initialized,
    register_plugins,
)
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, flatten
from smolab.pipeline.core.words import hint

_GROUP_NAMES = {
    "dataset": "data set",
    "experiment": "experiment",
    "hydra/launcher": "launcher",
    "hydra/sweeper": "sweeper",
    "hydra/sweeper/sampler": "sampler",
}
_ADVICE = {
    "hydra/launcher/joblib": "It comes with: pip install hydra-joblib-launcher",
    "hydra/launcher/submitit_local": "It comes with: pip install hydra-submitit-launcher",
    "hydra/launcher/submitit_slurm": "It comes with: pip install hydra-submitit-launcher",
    "hydra/sweeper/sampler/grid": "Leave hydra/sweeper out: a plain sweep runs the grid.",
}
_CONSTRUCTOR_ARGUMENTS = ("hydra.launcher.", "hydra.sweeper.sampler.")
"""These may be set without a +, since a config need not list every argument of its class."""
_SET_BY_HYDRA = ("overrides.", "runtime.", "job.override_dirname", "job.config_name")


class ConfigFiles:
    """The configs on Hydra's search path. The user's `folder` comes first, so its files win.

    `name` is that of --config-name. Of the `overrides`, only `hydra.searchpath` is read.
    """

    def __init__(
        self, folder: Path | None = None, name: str | None = None, overrides: Sequence[str] = ()
    ) -> None:
        setup_globals()  # The search path may use resolvers such as ${now:%Y}.
        self.notes = register_plugins()
        self._folder = folder
        self._config: DictConfig | None = None
        self._datasets: dict[str, dict[str, Any]] = {}
        self._paths = _user_paths(folder, name, overrides)
        with config_errors(SEARCHPATH), initialized(self._paths):
            self.loader = GlobalHydra.instance().config_loader()
        for source in self.loader.get_sources():
            if source.provider == SEARCHPATH and not source.available():
                raise UserError(f"{SEARCHPATH}: there is no {source.path}.")
        self.primary = name if name and self._sources(name) else "config"
        """The top-level file that the config starts from."""

    def names(self, group: str) -> list[str]:
        """Return the options of a config group, followed by those of its subgroups."""
        below = [
            f"{subgroup}/{name}"
            for subgroup in self._list(group, ObjectType.GROUP)
            for name in self.names(f"{group}/{subgroup}")
        ]
        return self._list(group, ObjectType.CONFIG) + below

    def compose(self, experiment: str | None, overrides: Sequence[str]) -> DictConfig:
        """Return the primary config with an experiment and the `hydra` overrides on top.

        The other overrides may be sweeps, and are applied to the grid instead.
        """
        applied = []
        if experiment is not None:
            self._require("experiment", experiment)
            applied.append(f"experiment@_global_={quoted(experiment)}")
        for override in filter(is_for_hydra, overrides):
            key, _, value = override.partition("=")
            if key in _GROUP_NAMES:
                self._require(key, value)
            applied.append(f"++{override}" if key.startswith(_CONSTRUCTOR_ARGUMENTS) else override)
        with config_errors(self.title(experiment)):
            config = self._compose(self._primary_with_defaults(), applied, self._paths)
        rule = config.hydra.job.config.override_dirname
        config.hydra.job.override_dirname = rule.item_sep.join(
            each.replace("=", rule.kv_sep).replace("${", "\\${")
            for each in sorted(overrides)
            if not is_for_hydra(each) and key_of(each) not in rule.exclude_keys
        )
        _resolve_hydra_keys_in(config)
        self._config = config
        return config

    def given_settings(self, config: DictConfig) -> frozenset[str]:
        """Return the keys below `hydra` that the user typed, or that their files change."""
        typed = (key_of(each).replace("/", ".") for each in config.hydra.overrides.hydra)
        given = {key.removeprefix("hydra.") for key in typed}
        if self._paths.may_set_hydra:  # Composing again takes a tenth of a second.
            defaults = hydra_settings(self._compose("hydra/smolab", [], UserPaths()))
            given |= {
                key
                for key, value in hydra_settings(config).items()
                if (key, value) not in defaults.items() and not key.startswith(_SET_BY_HYDRA)
            }
        return frozenset(given)

    def title(self, experiment: str | None) -> str:
        """Return the name by which an error message refers to the composed files."""
        if experiment:
            return f"experiment/{experiment}.yaml"
        return "The hydra overrides" if self.primary == "config" else f"{self.primary}.yaml"

    def dataset(self, name: str) -> dict[str, Any]:
        """Return the `dataset` node of that name. Each is read once."""
        if name not in self._datasets:
            self._require("dataset", name)
            with config_errors(f"dataset/{name}.yaml"):
                self._datasets[name] = {"name": name} | self._read_dataset(name)
        return self._datasets[name]

    def is_users(self, group: str, name: str) -> bool:
        """Return whether the config of that name comes from the user's files."""
        return self._sources(f"{group}/{name}")[0].provider in (USER, SEARCHPATH)

    def _compose(self, name: str, overrides: list[str], paths: UserPaths) -> DictConfig:
        try:
            with initialized(paths):
                return compose(name, overrides, return_hydra_config=True)
        except KeyError as error:
            if isinstance(error, OmegaConfBaseException):
                raise
            raise ValueError(f"hydra.job.env_copy names {error}, which is not set.") from None
        finally:
            if self._config is not None:  # Initializing Hydra has reset the resolver.
                _resolve_hydra_keys_in(self._config)

    def _read_dataset(self, name: str) -> dict[str, Any]:
        path = f"dataset/{name}"
        file = self._load(path)
        if not isinstance(file.config, DictConfig):
            raise UserError(f"{path}.yaml should hold keys with values, as in train: mine.csv.")
        if "hydra" in file.config:
            raise UserError(f"{path}.yaml cannot hold hydra: settings. Move them to an experiment.")
        if "defaults" in file.config or file.header["package"]:
            config = self._compose("config", [f"dataset={quoted(name)}"], self._paths)
        else:  # Composing is slow, and a sweep may have a hundred data sets.
            config = OmegaConf.create({"dataset": file.config})
        return to_values(config).get("dataset", {})

    def _primary_with_defaults(self) -> str:
        """Return the name of a config that has the primary file on top of smolab's defaults."""
        if self.primary == "config":
            return self.primary
        defaults = OmegaConf.select(self._load(self.primary).config, "defaults") or ()
        if "config" in defaults or "/config" in defaults:
            return self.primary
        name = f"config+{self.primary}"
        ConfigStore.instance().store(name, {"defaults": ["config", self.primary, "_self_"]})
        return name

    def _sources(self, path: str) -> list[ConfigSource]:
        return [each for each in self.loader.get_sources() if each.is_config(f"{path}.yaml")]

    def _load(self, path: str) -> ConfigResult:
        return self._sources(path)[0].load_config(f"{path}.yaml")

    def _list(self, group: str, kind: ObjectType) -> list[str]:
        sources = (each for each in self.loader.get_sources() if each.is_group(group))
        return sorted({name for source in sources for name in source.list(group, kind)})

    def _require(self, group: str, name: str) -> None:
        """Raise unless the config exists. Add a note if the user's replaces smolab's."""
        path = f"{group}/{name}.yaml"
        providers = [source.provider for source in self._sources(f"{group}/{name}")]
        if not providers:
            advice = _ADVICE.get(f"{group}/{name}") or self._advice(group, name)
            raise UserError(f"There is no {_GROUP_NAMES[group]} {name}. {advice}")
        if providers[0] == USER and len(providers) > 1:
            self.notes.append(f"Using {self._folder}/{path} in place of smolab's own {name}.")
        elif providers[0] != SEARCHPATH and SEARCHPATH in providers:
            raise UserError(
                f"smolab's own {path} would hide that of {SEARCHPATH}.\n"
                "Rename yours, or give its folder with -cd."
            )

    def _advice(self, group: str, name: str) -> str:
        suffix = Path(name).suffix
        if suffix in (".yaml", ".yml") or (
            self._folder and (self._folder / group / f"{name}.yml").exists()
        ):
            return f"Yours goes in DIR/{group}/NAME.yaml, and runs with -cd DIR {group}=NAME."
        if group == "dataset" and (suffix or Path(name).is_file()):
            return f"For a file of your own, write dataset=file dataset.train={name}"
        otherwise = "`smolab data` lists them." if group == "dataset" else ""
        return hint(name, self.names(group), otherwise)


def to_values(config: DictConfig) -> dict[str, Any]:
    """Return all but the `hydra` node, as resolved Python values.

    Each top-level key is resolved alone, so a reference to another is an error. It would get the
    value from before the overrides.
    """
    values = cast(dict, OmegaConf.to_container(config))
    values.pop("hydra", None)
    for key, value in values.items():
        if "${" in repr(value):
            alone = OmegaConf.masked_copy(config, str(key))
            values[key] = cast(dict, OmegaConf.to_container(alone, resolve=True))[key]
    return values


def hydra_settings(config: DictConfig) -> Settings:
    """Return the unresolved values below `hydra`, by dotted key."""
    return flatten(cast(dict, OmegaConf.to_container(config.hydra)))


def _resolve_hydra_keys_in(config: DictConfig) -> None:
    """Make ${hydra:KEY} read this config. Hydra's own resolver works only inside a job."""

    def setting(key: str) -> Any:
        value = OmegaConf.select(config.hydra, key)
        if value is None or (key == "sweep.dir" and not value):
            raise ValueError(f"hydra.{key} has no value while the config is read.")
        return value

    OmegaConf.register_new_resolver("hydra", setting, replace=True)


def _user_paths(folder: Path | None, name: str | None, overrides: Sequence[str]) -> UserPaths:
    """Return the providers and addresses of --config-dir and `hydra.searchpath`.

    Hydra follows that setting only while it composes, but data sets are listed and read apart.
    """
    paths: list[tuple[str, str]] = []
    listed: Any = []
    if folder is not None:
        _check_folder(folder, name)
        source = FolderSource(USER, f"folder://{folder.resolve()}")
        paths.append((USER, source.full_path()))
        if name and source.is_config(name):
            with config_errors(f"{name}.yaml"):
                listed = OmegaConf.select(source.load_config(name).config, SEARCHPATH, default=[])
    if typed := [each for each in overrides if each.lstrip("+").startswith(f"{SEARCHPATH}=")]:
        with config_errors(SEARCHPATH):
            listed = OverridesParser.create().parse_override(typed[0]).value()
    if not isinstance(listed, list | ListConfig):
        raise UserError(f"{SEARCHPATH} should be a list, as in [file://my_configs].")
    for each in listed:
        path = str(resolved(SEARCHPATH, each)).removeprefix("file://")
        paths.append((SEARCHPATH, path if "://" in path else f"folder://{Path(path).resolve()}"))
    return UserPaths(paths, may_set_hydra=any(not path.startswith("folder:") for _, path in paths))


def _check_folder(folder: Path, name: str | None) -> None:
    has_groups = any((folder / group).is_dir() for group in ("dataset", "experiment", "hydra"))
    if not has_groups and not (name and folder.is_dir()):
        raise UserError(f"-cd needs a folder with dataset/ or experiment/ in it; {folder} is not.")
    if (folder / "config.yaml").exists():
        raise UserError(
            f"{folder}/config.yaml would replace smolab's own.\n"
            f"Rename it and add -cn NAME, or move it to {folder}/experiment/NAME.yaml."
        )
