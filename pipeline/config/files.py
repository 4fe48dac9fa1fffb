"""The YAML files, smolab's and the user's, as Hydra finds and composes them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from hydra import version
from hydra._internal.utils import create_config_search_path
from hydra.core.config_search_path import SearchPathQuery
from hydra.core.config_store import ConfigStore
from hydra.core.object_type import ObjectType
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.utils import setup_globals
from hydra.plugins.config_source import ConfigResult
from hydra.types import RunMode
from omegaconf import DictConfig, ListConfig, OmegaConf

from smolab.pipeline.config.loader import (
    Loader,
    find_plugins,
    keep_spelling,
    quoted,
    reading,
    resolved,
)
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import hint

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
