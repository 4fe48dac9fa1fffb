"""The benchmark problems, read with scikit-learn, and the check of an answer to one."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from measure import require
from sklearn.base import clone
from sklearn.datasets import load_svmlight_files
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import rbf_kernel

# gamma, C and the files. With one file, every third row is for testing.
SETS = {
    "splice": (0.01, 100, "splice/splice", "splice/splice.t"),
    "adult": (0.08, 100, "adult/a1a", "adult/a1a.t"),
    "svmguide1": (0.01, 100, "svmguide1/svmguide1", "svmguide1/svmguide1.t"),
    "mushrooms": (1e-5, 100, "mushrooms/mushrooms"),
    "madelon": (5e-6, 100, "madelon/madelon_train.data", "madelon/madelon_valid.data"),
    "phishing": (0.05, 1, "phishing/phishing"),
    "rcv1_sample": (0.01, 100, "rcv1/rcv1_sample_train", "rcv1/rcv1_sample_test"),
    "w8a": (0.05, 1, "w8a/w8a"),
    "a9a": (0.05, 1, "a9a/a9a", "a9a/a9a.t"),
}
GRID_GAMMAS, GRID_CS, GRID_RATIOS = (1 / 16, 1 / 4, 1, 4), (0.1, 1, 10, 100), (1, 3, 10)


@dataclass(frozen=True)
class Problem:
    name: str
    gamma: float
    C: float
    X: Any
    y: np.ndarray
    Z: Any
    truth: np.ndarray


def data_path(relative: str) -> Path:
    path = Path(os.environ["SMOLAB_DATA"], relative).resolve()
    require(path.exists(), f"{path} is missing; docs/performance.md says where it comes from")
    return path


def problem(name: str) -> Problem:
    """Dense for up to 300 features, and where the file is; else CSR. The labels are -1 and 1."""
    gamma, C, *files = SETS[name]
    paths = [data_path(file) for file in files]
    if paths[0].suffix == ".data":
        parts = [np.loadtxt(p.with_suffix(end)) for p in paths for end in (".data", ".labels")]
    else:
        parts = load_svmlight_files(paths)
        if parts[0].shape[1] <= 300:
            parts[::2] = [X.toarray() for X in parts[::2]]
        else:
            for X in parts[::2]:  # LIBSVM takes no 64-bit indices
                X.indices, X.indptr = X.indices.astype(np.int32), X.indptr.astype(np.int32)
    if len(paths) == 1:
        test = np.arange(len(parts[1])) % 3 == 2
        parts = [part[rows] for rows in (~test, test) for part in parts]
    X, y, Z, truth = parts
    return Problem(name, gamma, C, X, np.where(y == 1, 1, -1), Z, np.where(truth == 1, 1, -1))


def objective_and_gap(data: Problem, model: Any, np_ratio: float = 1) -> tuple[float, float]:
    """Recomputed in float64 from a fitted model's support vectors."""
    coef = model.dual_coef_
    coef = (coef if isinstance(coef, np.ndarray) else coef.toarray())[0]
    support, y = data.X[model.support_], data.y
    blocks = (data.X[start : start + 2000] for start in range(0, len(y), 2000))
    outputs = np.concatenate([rbf_kernel(block, support, model.gamma) @ coef for block in blocks])
    beta = np.zeros(len(y))
    beta[model.support_] = coef
    full = np.abs(beta) >= np.where(y > 0, model.C, model.C / np_ratio) * (1 - 1e-12)
    up, low = np.where(y > 0, ~full, beta != 0), np.where(y > 0, beta != 0, ~full)
    return beta @ outputs / 2 - beta @ y, (y - outputs)[up].max() - (y - outputs)[low].min()


def check_optimum(data: Problem, ours: Any, libsvm: Any) -> None:
    """LIBSVM at the shared tolerance can itself be over 1e-5 from the optimum.

    So the optimum is that of a far tighter fit, which its recomputed KKT gap vouches for.
    """
    tight = clone(ours).set_params(tol=1e-6, max_iter=10**8).fit(data.X, data.y)
    (objective, gap), (optimum, proof), (theirs, _) = (
        objective_and_gap(data, model, ours.np_ratio) for model in (ours, tight, libsvm)
    )
    where = f"{data.name}, {ours}"
    require(proof < 2e-6 and optimum < theirs * (1 - 1e-9), f"{where}: no optimum to compare with")
    require(abs(objective / optimum - 1) < 1e-5, f"{where}: objective {objective}, not {optimum}")
    require(gap < 2e-3, f"{where}: KKT gap {gap}")


def check_scores(data: Problem, ours: np.ndarray, libsvm: np.ndarray) -> None:
    for label in (1, -1):
        mine, theirs = ((scores[data.truth == label] > 0).sum() for scores in (ours, libsvm))
        require(abs(mine - theirs) <= max(1, len(ours) / 2000), f"{data.name}: {mine}, {theirs}")
    change = abs(roc_auc_score(data.truth, ours) - roc_auc_score(data.truth, libsvm))
    require(change < (5e-3 if data.name == "w8a" else 1e-3), f"{data.name}: AUC off by {change}")
