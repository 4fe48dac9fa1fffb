"""Code that is not ours: a class named by its import path, or a class or object from Python."""

import hashlib
import inspect
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import numpy as np
from pydantic import Field, InstanceOf

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Component

_OF_TRUSTED_PACKAGES = re.compile(r"(sklearn|imblearn)\.[\w.]*")
_NO_PART_OF_A_MODEL = re.compile(r"\.(__|_?test|conftest|externals|experimental|_build)")
_TRUSTED_FUNCTIONS = ("sklearn.feature_selection.", "sklearn.metrics.")


@dataclass(frozen=True)
class Plugin:
    path: str
    args: dict[str, Any] = field(default_factory=dict)
    given: Any = None
    """The class or the object, where Python gave one. A path is imported only when needed."""

    @classmethod
    def of(cls, value: Any) -> "Plugin":
        if isinstance(value, str):
            return cls(value)
        if isinstance(value, type):
            return cls(_path_of(value), given=value)
        return cls(_path_of(type(value)), _arguments_of(value), value)

    def __repr__(self) -> str:
        """Return a text that is equal only for plugins that act alike: fits are shared by it."""
        return self._description

    @cached_property
    def _description(self) -> str:
        source = None if self.given is None else source_digest(self.kind)
        return f"{self.path}({plain(self.args)}, {source})"

    @property
    def kind(self) -> type:
        if self.given is None:
            return imported(self.path)
        return self.given if isinstance(self.given, type) else type(self.given)

    @property
    def arguments(self) -> list[str]:
        return list(_parameters(self.kind))

    def takes(self, name: str) -> bool:
        """Return whether the class has an argument of this name."""
        parameters = _parameters(self.kind)
        is_open = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
        return name in parameters or is_open

    def with_args(self, args: Mapping[str, Any]) -> "Plugin":
        return replace(self, args=self.args | dict(args))

    def make(self, seed: int) -> Any:
        """Return a new object. Each `random_state` that was left open gets the seed."""
        from sklearn.base import clone

        args = {name: clone(value, safe=False) for name, value in self.args.items()}
        if "random_state" in _parameters(self.kind) and args.get("random_state") is None:
            args["random_state"] = seed % 2**32
        if self.given is None or isinstance(self.given, type):
            made = self.kind(**args)
        else:
            made = clone(self.given, safe=False)
            for name, value in args.items():
                object.__setattr__(made, name, value)  # a frozen dataclass too
        if hasattr(made, "__sklearn_tags__"):
            for name, value in made.get_params().items():
                if name.endswith("__random_state") and value is None:
                    made.set_params(**{name: seed % 2**32})
        return made


class Foreign(Component):
    """A component that wraps a plugin, whose arguments are its further parameters."""

    plugin: InstanceOf[Plugin] = Field(exclude=True)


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


@cache
def source_digest(kind: type) -> str | None:
    """Return a digest of the methods and constants of a user's class; None if it is installed.

    It is part of a run's identity, so that a sweep does not resume from runs of the class as it
    was before an edit.
    """
    members = [
        (name, plain(getattr(member, "__func__", member)))
        for base in kind.__mro__
        if not _is_installed(base)
        for name, member in vars(base).items()
        if isinstance(member, FunctionType | staticmethod | classmethod)
        or (isinstance(member, int | float | str | tuple) and not name.startswith("__"))
    ]
    return _digest(repr(members)) if members else None


def plain(value: Any) -> Any:
    """Return an argument as YAML can hold it. An object becomes a text such as `<KMeans 1f0c>`."""
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return {plain(key): plain(each) for key, each in value.items()}
    if value is None or type(value) in (bool, int, float, str):
        return value
    if inspect.isfunction(value):
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        captured = [*cells, *(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        values = [plain(each) for each in captured if not callable(each)]
        return f"<function {_digest(repr([_code_text(value.__code__), values]))}>"
    import joblib

    try:
        content = joblib.hash(value)
    except Exception:  # It cannot be pickled, so it equals only itself.
        content = f"{os.getpid()} {id(value)}"
    return f"<{type(value).__name__} {_digest(content)}>"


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
        values |= {k: v for k, v in getattr(given, "__dict__", {}).items() if not k.endswith("_")}
    return {
        name: value
        for name, value in values.items()
        if name not in parameters or repr(value) != repr(parameters[name].default)
    }


def _is_installed(kind: type) -> bool:
    if kind.__module__.partition(".")[0] in ("smolab", *sys.stdlib_module_names):
        return True
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return kind.__module__ != "__main__" and ("site-packages" in file or "dist-packages" in file)


def _code_text(code: CodeType) -> str:
    """Return what a function does, without its place in the file. A set has no lasting order."""
    constants = []
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            constants.append(_code_text(constant))
        elif isinstance(constant, frozenset):
            constants.append(repr(sorted(map(repr, constant))))
        else:
            constants.append(repr(constant))
    return repr([code.co_code, code.co_names, constants])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]
