"""The YAML files, smolab's and the user's, as Hydra finds and composes them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

import yaml
from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.core.object_type import ObjectType
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.core.utils import setup_globals
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import InterpolationKeyError, OmegaConfBaseException

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import hint

_NOUNS = {"dataset": "data set", "experiment": "experiment", "hydra/launcher": "launcher"}


class ConfigFiles:
    """Hydra's search path. The user's folder comes first, so that their file beats ours."""

    def __init__(self, folder: Path | None = None) -> None:
        version.setbase("1.3")
        setup_globals()
        search_path = create_config_search_path("pkg://smolab.conf")
        if folder is not None:
            _check_folder(folder)
            search_path.prepend("user", f"file://{folder.resolve()}")
        self.loader = ConfigLoaderImpl(search_path)
        self.notes: list[str] = []
        self._folder = folder
        self._nodes: dict[str, dict[str, Any]] = {}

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
            overrides.append(f"experiment@_global_={_quoted(experiment)}")
        for override in hydra_overrides:
            key, _, value = override.partition("=")
            if key == "hydra/launcher":
                self._require(key, value)
            # A launcher's YAML need not list every argument of its constructor.
            overrides.append(f"++{override}" if key.startswith("hydra.launcher.") else override)
        with reading(f"experiment/{experiment}.yaml" if experiment else "The hydra overrides"):
            return self.loader.load_configuration("config", overrides, RunMode.RUN)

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
        if not isinstance(file.config, DictConfig):
            raise UserError(f"{path} should hold keys with values, as in train: mine.csv.")
        if file.defaults_list or file.header["package"]:
            quoted = _quoted(path.removeprefix("dataset/"))
            config = self.loader.load_configuration("config", [f"dataset={quoted}"], RunMode.RUN)
        else:
            config = OmegaConf.create({"dataset": file.config})
        return plain(config).get("dataset", {})

    def is_users(self, group: str, name: str) -> bool:
        """Tell whether the file in force is one from the user's folder."""
        return "user" in self._providers(f"{group}/{name}.yaml")

    def _providers(self, path: str) -> list[str]:
        return [source.provider for source in self.loader.get_sources() if source.is_config(path)]

    def _require(self, group: str, name: str) -> None:
        path = f"{group}/{name}.yaml"
        found = self._providers(path)
        if not found:
            raise UserError(f"There is no {_NOUNS[group]} {name}. {self._advice(group, name)}")
        if found[0] == "user" and len(found) > 1:
            self.notes.append(f"Using {self._folder}/{path} in place of smolab's own {name}.")

    def _advice(self, group: str, name: str) -> str:
        suffix = Path(name).suffix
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
            f"{what}: {error.full_key} refers to another key, which smolab cannot follow.\n"
            "Write the value out, or \\${ for a plain ${."
        ) from None
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, OSError, ValueError) as error:
        lines = str(error).strip().splitlines() or str(error.__cause__).splitlines()
        raise UserError(f"{what}: {lines[0]}") from None


def _check_folder(folder: Path) -> None:
    if not any((folder / group).is_dir() for group in _NOUNS):
        raise UserError(f"-cd needs a folder with dataset/ or experiment/ in it; {folder} is not.")
    if (folder / "config.yaml").exists():
        raise UserError(
            f"{folder}/config.yaml would replace smolab's own.\n"
            f"Move it to {folder}/experiment/NAME.yaml, or give -cd a folder without it."
        )


def _quoted(text: str) -> str:
    return QuotedString(text, Quote.single).with_quotes()
