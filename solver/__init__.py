"""Kernel SVMs trained by sequential minimal optimisation."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from smolab.solver.grid import fit_grid
    from smolab.solver.one_class import OneClassSVM
    from smolab.solver.svc import SVC, NuSVC
    from smolab.solver.svr import SVR, NuSVR

__all__ = ["SVC", "SVR", "NuSVC", "NuSVR", "OneClassSVM", "fit_grid"]

_MODULES = {
    "SVC": "svc",
    "NuSVC": "svc",
    "SVR": "svr",
    "NuSVR": "svr",
    "OneClassSVM": "one_class",
    "fit_grid": "grid",
}


def __getattr__(name: str) -> object:
    """Import the estimators when they are asked for. A sweep's workers need no scikit-learn."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
