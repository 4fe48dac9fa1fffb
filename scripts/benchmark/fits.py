"""One fit and a grid of fits, beside LIBSVM and oneDAL."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from statistics import geometric_mean
from typing import Any

import joblib
import numpy as np
from measure import figure, header, row, timed
from problems import (
    GRID_CS,
    GRID_GAMMAS,
    GRID_RATIOS,
    SETS,
    Problem,
    check_optimum,
    check_scores,
    problem,
)
from sklearn.svm import SVC as LIBSVM
from sklearnex.svm import SVC as OneDAL

from smolab.solver import SVC, fit_grid

SHARED = {"tol": 1e-3, "cache_size": 2000}


def one_fit() -> None:
    columns = [
        f"{job}, {who}" for job in ("Fit", "Score") for who in ("LIBSVM", "oneDAL", "smolab")
    ]
    header("Set", *columns)
    times = []
    for data in map(problem, SETS):
        fitting, scoring, models, scores = [], [], [], []
        for kind in (LIBSVM, OneDAL, SVC):
            model = kind(gamma=data.gamma, C=data.C, **SHARED)
            if kind is not LIBSVM:  # compiled code and thread pools are warm
                model.fit(data.X, data.y).decision_function(data.Z)
            fitting.append(timed(partial(model.fit, data.X, data.y))[0])
            seconds, own = timed(partial(model.decision_function, data.Z))
            scoring.append(seconds)
            models.append(model)
            scores.append(own)
        check_optimum(data, models[2], models[0])
        check_scores(data, scores[2], scores[0])
        row(data.name, *fitting, *scoring)
        times.append([fitting, scoring])
    fit, score = (np.array(times)[:, :, :2] / np.array(times)[:, :, 2:]).transpose(1, 2, 0)
    print()
    figure("fit, times as fast as oneDAL, geometric mean", geometric_mean(fit[1]))
    figure("fit, times as fast as oneDAL, worst set", fit[1].min())
    figure("fit, times as fast as LIBSVM, geometric mean", geometric_mean(fit[0]))
    figure("fit, times as fast as LIBSVM, worst set", fit[0].min())
    figure("scoring, times as fast as oneDAL, geometric mean", geometric_mean(score[1]))


def grid() -> None:
    header("Set", "LIBSVM", "oneDAL", "smolab")
    ratios = []
    for data in map(problem, ("splice", "svmguide1", "madelon", "adult")):
        _our_grid(data)
        _peer_fit(OneDAL, data, (1, 1, 1))
        libsvm, reference = timed(partial(_peer_grid, LIBSVM, data, joblib.cpu_count()))
        onedal = timed(partial(_peer_grid, OneDAL, data, 1))[0]
        ours, models = timed(partial(_our_grid, data))
        for model, theirs in zip(models, reference, strict=True):
            check_optimum(data, model, theirs)
        row(data.name, libsvm, onedal, ours)
        ratios.append((libsvm / ours, onedal / ours))
    print()
    over_libsvm, over_onedal = map(geometric_mean, zip(*ratios, strict=True))
    figure("grid, times as fast as oneDAL, geometric mean", over_onedal)
    figure("grid, times as fast as LIBSVM, geometric mean", over_libsvm)


def pairs() -> None:
    header("Set", "Pairs, second_order", "Pairs, max_violating_pair", "Seconds", "Seconds")
    for data in map(problem, SETS):
        models = [
            SVC(gamma=data.gamma, C=data.C, selection=selection).fit(data.X, data.y)
            for selection in ("second_order", "max_violating_pair")
        ]
        seconds = [timed(partial(model.fit, data.X, data.y), 3)[0] for model in models]
        row(data.name, *(model.n_iter_[0] for model in models), *seconds)


def _our_grid(data: Problem) -> list[SVC]:
    gammas = [factor * data.gamma for factor in GRID_GAMMAS]
    fitted = fit_grid(data.X, data.y, gamma=gammas, C=GRID_CS, np_ratio=GRID_RATIOS, **SHARED)
    fitted.decision_function(data.Z)
    return fitted.models


def _peer_grid(kind: type, data: Problem, abreast: int) -> list[Any]:
    points = product(GRID_GAMMAS, GRID_CS, GRID_RATIOS)
    with ThreadPoolExecutor(abreast) as pool:
        return list((pool.map if abreast > 1 else map)(partial(_peer_fit, kind, data), points))


def _peer_fit(kind: type, data: Problem, point: tuple[float, float, float]) -> Any:
    factor, C, ratio = point
    model = kind(gamma=factor * data.gamma, C=C, class_weight={-1: 1 / ratio, 1: 1}, **SHARED)
    model.fit(data.X, data.y).decision_function(data.Z)
    return model
