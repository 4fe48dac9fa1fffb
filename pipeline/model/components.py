"""Code that is not ours: a class named by its import path, or a class or object from Python."""

import inspect
import re
import sys
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import Field, InstanceOf

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.fingerprint import modules_in, plain, source_digest
from smolab.pipeline.core.params import Component

_OF_TRUSTED_PACKAGES = re.compile(r"(sklearn|imblearn)\.[\w.]*")
_NO_PART_OF_A_MODEL = re.compile(r"\.(__|_?test|conftest|externals|experimental|_build)")
_TRUSTED_FUNCTIONS = ("sklearn.feature_selection.", "sklearn.metrics.")


@dataclass(frozen=True)
class Plugin:
    path: str
    args: dict[str, Any] = field(default_factory=dict)
    """The config's arguments, which beat those that an object was made with."""
    given: Any = None
    """The class or the object, where Python gave one. A path is imported only when needed."""

    @classmethod
    def of(cls, value: Any) -> "Plugin":
        if isinstance(value, str):
            return cls(value)
        return cls(_path_of(value if isinstance(value, type) else type(value)), given=value)

    def __repr__(self) -> str:
        """Return a text that is equal only for plugins that act alike: fits are shared by it."""
        return f"{self.path}({self.logged_args}, {self.given is None or source_digest(self.kind)})"

    @property
    def is_object(self) -> bool:
        return self.given is not None and not isinstance(self.given, type)

    @property
    def kind(self) -> type:
        return type(self.given) if self.is_object else self.given or imported(self.path)

    @cached_property
    def logged_args(self) -> dict[str, Any]:
        """All that sets it apart from its class without arguments, as plain values."""
        return plain((_arguments_of(self.given) if self.is_object else {}) | self.args)

    @cached_property
    def modules(self) -> set[str]:
        """Those whose code it runs, its arguments' included. Most build on scikit-learn."""
        return {"sklearn", self.path.rpartition(".")[0]} | modules_in((self.given, self.args))

    @property
    def arguments(self) -> list[str]:
        """The names that it takes; with a scikit-learn object, also such as `svc__C`."""
        is_estimator = self.is_object and hasattr(self.given, "set_params")
        return list(self.given.get_params() if is_estimator else _parameters(self.kind))

    def takes(self, name: str) -> bool:
        is_open = any(each.kind is each.VAR_KEYWORD for each in _parameters(self.kind).values())
        return is_open or name in self.arguments

    def make(self, seed: int) -> Any:
        """Return a new object. Each `random_state` that was left open gets the seed."""
        from sklearn.base import clone

        args, seed = {k: clone(value, safe=False) for k, value in self.args.items()}, seed % 2**32
        if self.is_object and not hasattr(self.given, "set_params") and args:
            args = self._kept_arguments() | args
        elif self.is_object:
            made = clone(self.given, safe=False)
            return _seeded(made.set_params(**args) if args else made, seed)
        if "random_state" in _parameters(self.kind) and args.get("random_state") is None:
            args["random_state"] = seed
        return _seeded(self.kind(**args), seed)

    def _kept_arguments(self) -> dict[str, Any]:
        """Return the arguments that an object was made with, from its attributes."""
        names = [name for name in _parameters(self.kind) if name not in self.args]
        if lost := [name for name in names if not hasattr(self.given, name)]:
            raise UserError(
                f"This {self.kind.__name__} has no attribute {lost[0]}, so it cannot be made again "
                "with other arguments. Give its class, or one object for each setting."
            )
        return {name: deepcopy(getattr(self.given, name)) for name in names}


Wrapped = InstanceOf[Plugin]


class SklearnAdapter(Component):
    """A component that wraps a plugin, whose arguments are its further parameters."""

    plugin: Wrapped = Field(exclude=True)


def wrapping(path: str, **args: Any) -> Any:
    """Return the field `plugin` of a component that stands for this one class."""
    return Field(Plugin(path, args), exclude=True)


def imported(path: str) -> Any:
    """Return what an import path names. The working folder is searched last."""
    module, _, name = path.rpartition(".")
    package = module.partition(".")[0]
    try:
        is_unknown = package not in sys.modules and find_spec(package) is None
        if is_unknown and PathFinder.find_spec(package, [str(Path.cwd())]):
            sys.path.append(str(Path.cwd()))
        return getattr(import_module(module), name)
    except Exception as error:
        raise UserError(f"Cannot import {path}: {type(error).__name__}: {error}") from error


def require_trusted(path: str, holder: str) -> None:
    """Refuse a path from a store, unless it leads to a part of a scikit-learn or imblearn model.

    The path alone is no proof: their modules also hold what they import, such as `subprocess.run`,
    and helpers that run programs.
    """
    if _OF_TRUSTED_PACKAGES.fullmatch(path) and not _NO_PART_OF_A_MODEL.search(path):
        found = imported(path)
        home = f"{getattr(found, '__module__', '')}."
        is_part = isinstance(found, type) or home.startswith(_TRUSTED_FUNCTIONS)
        if is_part and _OF_TRUSTED_PACKAGES.fullmatch(home):
            return
    raise UserError(
        f"{holder} names the code {path}, which is not run unless you allow it.\n"
        "If you trust the store and that code, add --trust (in Python, trust=True)."
    )


def _seeded(made: Any, seed: int) -> Any:
    if hasattr(made, "set_params"):
        params = made.get_params().items()
        unset = [name for name, value in params if name.endswith("random_state") and value is None]
        made.set_params(**dict.fromkeys(unset, seed))
    elif getattr(made, "random_state", seed) is None:
        object.__setattr__(made, "random_state", seed)  # a frozen dataclass too
    return made


def _path_of(kind: type) -> str:
    """Return the shortest path to a class, which is the one that its package's docs give."""
    parts = kind.__module__.split(".")
    modules = (".".join(parts[:end]) for end in range(1, len(parts)))
    homes = (
        name for name in modules if vars(sys.modules.get(name, sys)).get(kind.__name__) is kind
    )
    return f"{next(homes, kind.__module__)}.{kind.__name__}"


@cache
def _parameters(kind: type) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(kind).parameters


def _arguments_of(given: Any) -> dict[str, Any]:
    """Return what sets an object apart from one that is made without arguments."""
    kind: type = type(given)
    parameters = _parameters(kind)
    values = {name: getattr(given, name) for name in parameters if hasattr(given, name)}
    if hasattr(given, "__sklearn_tags__"):
        values |= given.get_params(deep=False)
    else:
        values |= getattr(given, "__dict__", {})
    return {
        name: value
        for name, value in values.items()
        if name not in parameters or repr(plain(value)) != repr(plain(parameters[name].default))
    }
