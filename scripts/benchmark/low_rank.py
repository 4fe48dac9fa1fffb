"""`rank=256`: beside scikit-learn's kernel approximation, and on a million rows."""

import json
import sys
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from measure import SMOLAB, command, figure, header, require, row, timed
from problems import data_path
from scipy.stats import norm
from sklearn.kernel_approximation import Nystroem
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.utils.class_weight import compute_sample_weight

from smolab.solver import SVC

RANK, C = 256, 10
SIZES, COLUMNS = (100_000, 1_000_000), 40
SHIFT = 2.0
"""The distance between the means of the two normal classes that `million_rows` draws."""


def beside_nystroem() -> None:
    header("Set", "Rows", "Nystroem + LinearSVC, s", "ROC AUC", "rank, s", "ROC AUC", "Ratio")
    ratios, losses = [], []
    for name in ("aloi", "campaign", "celeba", "cover"):
        X, y, Z, truth = _standardised(name)
        gamma, costs = 1 / X.shape[1], {"C": C, "class_weight": "balanced"}
        nystroem = Nystroem(gamma=gamma, n_components=RANK, random_state=0)
        models = make_pipeline(nystroem, LinearSVC(**costs)), SVC(gamma=gamma, rank=RANK, **costs)
        _scores(models[1], X[::10], y[::10], Z)  # compiles
        (theirs, their_scores), (ours, scores) = (
            timed(partial(_scores, model, X, y, Z)) for model in models
        )
        _check_optimum(models[1], X, y)
        their_area, area = (roc_auc_score(truth, each) for each in (their_scores, scores))
        ratios.append(theirs / ours)
        losses.append(their_area - area)
        row(name, len(y), theirs, f"{their_area:.4f}", ours, f"{area:.4f}", ratios[-1])
    print()
    figure("times as fast as Nystroem + LinearSVC", geometric_mean(ratios))
    figure("the largest loss of ROC AUC", max(losses))


def million_rows() -> None:
    """Time the estimator's fit on all the rows, and a whole run that trains on all of them."""
    from sweeps import runs_in  # MLflow's import would count in the memory of `_fit`'s process.

    header("Training rows", "`SVC.fit`, s", "Peak MB", "`smolab run`, s", "Peak MB", "ROC AUC")
    keys = ["dataset=file", "dataset.train=train.npz", "dataset.test=test.npz", "scale=standard"]
    keys += [f"solver.rank={RANK}", f"C={C}", "npRatio=balanced"]
    results = []
    for size in SIZES:
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            draw(folder / "train.npz", size)
            draw(folder / "test.npz", size // 2)
            fit = command([sys.executable, __file__], folder)
            seconds, area = json.loads((folder / "fit.json").read_text())
            run = command([SMOLAB, "run", *keys], folder)
            metrics = runs_in(folder, "smolab")[0].data.metrics
        require(metrics["solver/kkt_gap"] < 1e-3, f"the run on {size:,} rows did not converge")
        best = norm.cdf(SHIFT / np.sqrt(2))
        for found in (area, metrics["test/roc_auc"]):
            require(abs(found - best) < 0.02, f"ROC AUC is {found}, and Bayes' rule has {best}")
        results.append((seconds, fit.megabytes, run.seconds, run.megabytes))
        row(size, *results[-1], f"{area:.4f}")
    print()
    small, large = results
    figure("peak MB", max(large[1], large[3]))
    figure("the fit's time for ten times the rows", large[0] / small[0])
    figure("the run's time for ten times the rows", large[2] / small[2])


def _standardised(name: str) -> tuple[np.ndarray, ...]:
    """Return the training rows and labels, and those of a stratified third."""
    with np.load(data_path(f"adbench/{name}.npz")) as arrays:
        X, y = arrays["X"].astype(float), arrays["y"].astype(int)
    X, Z, y, truth = train_test_split(X, y, test_size=1 / 3, stratify=y, random_state=0)
    scaler = StandardScaler().fit(X)
    return scaler.transform(X), y, scaler.transform(Z), truth


def _scores(model: Any, X: np.ndarray, y: np.ndarray, Z: np.ndarray) -> np.ndarray:
    return model.fit(X, y).decision_function(Z)


def _check_optimum(model: SVC, X: np.ndarray, y: np.ndarray) -> None:
    """The model's loss, recomputed by scikit-learn, meets the dual's value only at the optimum."""
    landmarks, coef = model.support_vectors_, model.dual_coef_[0]
    blocks = np.array_split(X, 1 + len(X) // 10_000)
    scores = np.concatenate([rbf_kernel(block, landmarks, model.gamma) @ coef for block in blocks])
    hinges = np.maximum(0, 1 - (2 * y - 1) * (scores + model.intercept_))
    loss = coef @ scores[model.support_] / 2 + C * compute_sample_weight("balanced", y) @ hinges
    require(model.converged_, f"{model} did not converge")
    require(abs(loss / -model.objective_ - 1) < 1e-3, f"loss {loss}, dual {-model.objective_}")


def draw(path: Path, size: int) -> None:
    """Write two overlapping normal classes, of which the rare one has 2% of the rows."""
    generator = np.random.default_rng(size)
    X, y = generator.standard_normal((size, COLUMNS)), generator.random(size) < 0.02
    X[y] += SHIFT / np.sqrt(COLUMNS)
    np.savez(path, X=X, y=y.astype(int))


def _fit() -> None:
    """Fit on the current folder's rows. It has a process of its own, for the sake of its peak."""
    with np.load("train.npz") as train:
        X, y = train["X"], train["y"]
    model = SVC(rank=RANK, C=C, np_ratio="balanced").fit(X[:20_000], y[:20_000])  # compiles
    seconds, _ = timed(lambda: model.fit(X, y), repeats=3, seconds=20)
    require(model.converged_, f"the fit on {len(y):,} rows did not converge")
    with np.load("test.npz") as test:
        area = roc_auc_score(test["y"], model.decision_function(test["X"]))
    Path("fit.json").write_text(json.dumps([seconds, area]))


if __name__ == "__main__":
    _fit()
