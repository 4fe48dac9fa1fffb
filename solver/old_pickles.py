"""Loads pickles of the estimators from releases 0.1.0 to 0.3.0.

They name modules that have moved, and hold one `Kernel` class with the parameters of all kernels.
Estimator arguments that were added later need nothing here: they fall back to the class defaults.
"""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

MOVED = {
    "svc": "smolab.solver.estimators.classifiers",
    "grid": "smolab.solver.estimators.classifiers",
    "svr": "smolab.solver.estimators.regressors",
    "one_class": "smolab.solver.estimators.one_class",
    "expansion": __name__,
}
"""The modules that those pickles name, and where to find their classes now."""


class OldExpansion:
    """Turns into an `Expansion` with today's kernel objects as it is unpickled."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        from smolab.solver.kernels import make_kernel
        from smolab.solver.kernels.expansion import Expansion

        vars(self).update(state, kernels=[make_kernel(**vars(old)) for old in state["kernels"]])
        self.__class__ = Expansion  # type: ignore[assignment]


def register_modules() -> None:
    """Let pickle find the classes under their old module names, without importing them yet."""
    for old, new in MOVED.items():
        module = ModuleType(f"smolab.solver.{old}")
        vars(module)["__getattr__"] = partial(_find_class, new)
        sys.modules[module.__name__] = module


def _find_class(module: str, name: str) -> object:
    if name.startswith("_"):  # `inspect` and others ask every module for `__file__`.
        raise AttributeError(name)
    return OldExpansion if name == "Expansion" else getattr(import_module(module), name)
