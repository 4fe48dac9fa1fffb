"""Kernel SVMs trained by sequential minimal optimisation."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from smolab.solver.grid import fit_grid
    from smolab.solver.svc import SVC

__all__ = ["SVC", "fit_grid"]


def __getattr__(name: str) -> object:
    """Import the estimators when they are asked for. A sweep's workers need no scikit-learn."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.grid"), name)


def __dir__() -> list[str]:
    return __all__
