"""Loads pickles of the estimators from releases 0.1.0 to 0.3.0."""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType

MOVED = {
    "svc": "estimators.classifiers",
    "grid": "estimators.classifiers",
    "svr": "estimators.regressors",
    "one_class": "estimators.one_class",
    "expansion": "kernels.expansion",
}
"""The modules that those pickles name, and where their classes are now."""


def register_modules() -> None:
    """Let pickle find the classes under their old module names, without importing them yet."""
    for old, new in MOVED.items():
        module = ModuleType(f"smolab.solver.{old}")
        vars(module)["__getattr__"] = partial(_find_class, f"smolab.solver.{new}")
        sys.modules[module.__name__] = module


def _find_class(module: str, name: str) -> object:
    if name.startswith("_"):  # `inspect` and others ask every module for `__file__`.
        raise AttributeError(name)
    return getattr(import_module(module), name)
