"""Kernel SVMs as scikit-learn estimators, trained by sequential minimal optimisation (SMO)."""

from importlib import import_module
from typing import TYPE_CHECKING

from smolab.solver import old_pickles

if TYPE_CHECKING:
    from smolab.solver.estimators.classifiers import SVC, NuSVC, fit_grid
    from smolab.solver.estimators.least_squares import LSSVM
    from smolab.solver.estimators.one_class import OneClassSVM
    from smolab.solver.estimators.regressors import SVR, NuSVR

__all__ = ["LSSVM", "SVC", "SVR", "NuSVC", "NuSVR", "OneClassSVM", "fit_grid"]

_MODULES = {
    "SVC": "classifiers",
    "NuSVC": "classifiers",
    "SVR": "regressors",
    "NuSVR": "regressors",
    "OneClassSVM": "one_class",
    "LSSVM": "least_squares",
    "fit_grid": "classifiers",
}

old_pickles.register_modules()


def __getattr__(name: str) -> object:
    """Import an estimator on first use, so that a sweep's workers need not load scikit-learn."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.estimators.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
