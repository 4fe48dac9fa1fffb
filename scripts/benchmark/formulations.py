"""NuSVC, SVR, NuSVR and OneClassSVM, beside LIBSVM and oneDAL."""

from functools import partial
from statistics import geometric_mean
from typing import Any

import numpy as np
import sklearn.svm
import sklearnex.svm
from fits import SHARED
from measure import figure, header, require, row, timed
from problems import Problem, problem
from scipy import sparse
from sklearn.datasets import make_friedman1
from sklearn.metrics.pairwise import rbf_kernel

from smolab import solver

NAMES = ("NuSVC", "SVR", "NuSVR", "OneClassSVM")
SETS = ("splice", "adult", "svmguide1", "mushrooms", "madelon", "phishing")


def other_formulations() -> None:
    """At scikit-learn's defaults and the set's gamma. NuSVC's nu is the rare class's share."""
    header("Estimator", "Set", "LIBSVM", "oneDAL", "smolab")
    X, y = make_friedman1(8000, noise=1, random_state=0)
    sets, friedman = [problem(name) for name in SETS], Problem("friedman1", 1, 1, X, y, X, y)
    ratios: dict[str, list[list[float]]] = {name: [] for name in NAMES}
    for name in NAMES:
        kinds = [getattr(library, name, None) for library in (sklearn.svm, sklearnex.svm, solver)]
        for data in sets if name == "NuSVC" else [*sets, friedman]:
            options = {"gamma": data.gamma, **SHARED}
            if name == "NuSVC":
                options["nu"] = min(np.mean(data.y > 0), np.mean(data.y < 0))
            libsvm, onedal, ours = (kind and _fit(kind(**options), data) for kind in kinds)
            mine, theirs = (_objective(model, data) for _, model in (ours, libsvm))
            require(mine < theirs + 1e-5 * abs(theirs), f"{name}, {data.name}: {mine}, {theirs}")
            row(name, data.name, libsvm[0], onedal[0] if onedal else "", ours[0])
            ratios[name].append([peer[0] / ours[0] for peer in (libsvm, onedal) if peer])
    print()
    for name in NAMES:
        means = map(geometric_mean, zip(*ratios[name], strict=True))
        for peer, mean in zip(["LIBSVM", "oneDAL"], means, strict=False):
            figure(f"{name}, times as fast as {peer}, geometric mean", mean)


def _fit(model: Any, data: Problem) -> tuple[float, Any]:
    if not model.__module__.startswith("sklearn."):  # compiled code and thread pools are warm
        model.fit(data.X, data.y)
    return timed(partial(model.fit, data.X, data.y), repeats=5, seconds=0.7)


def _objective(model: Any, data: Problem) -> float:
    """The dual's, recomputed in float64. NuSVC's is that of multipliers that add up to 1."""
    name, coef = type(model).__name__, model.dual_coef_
    beta = (coef.toarray() if sparse.issparse(coef) else coef)[0]
    value = beta @ rbf_kernel(data.X[model.support_], gamma=model.gamma) @ beta / 2
    if name.endswith("SVR"):
        epsilon = model.epsilon if name == "SVR" else 0
        return value + epsilon * np.abs(beta).sum() - beta @ data.y[model.support_]
    return value / np.abs(beta).sum() ** 2
