"""A generalized additive model: a logistic regression whose line in each feature may bend."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse

from smolab.metrics.probabilities import expit
from smolab.pipeline.core.dataset import Rows, dense
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.model.learners.self_tuning import SelfTuning, Tuned, Tuning, log_losses
from smolab.pipeline.model.model import Arrays, Scorer
from smolab.pipeline.model.splitdata import WeightedSample

PENALTIES = 0.003 * 4.0 ** np.arange(8)
"""The values of C. The search goes up through them while the out-of-fold loss falls."""
BEND_SCALE = 0.5
"""Bends are features of this size, so their penalty is four times that of a slope."""
FLOAT32_VALUES = 2**19
"""A larger sample is fitted in single precision, which halves the time and the memory."""
BLOCK = 20_000
"""The rows that set the knots, and that are scored at a time."""


class Gam(SelfTuning):
    """An additive logistic model that may bend at the quartiles (Hastie and Tibshirani 1986)."""

    def tune(self, tuning: Tuning) -> Tuned:
        folds = list(zip(map(PenaltyPath, tuning.samples), tuning.tests, strict=True))
        least = np.inf
        for C in PENALTIES.tolist():
            scores = np.concatenate(tuning.threads.map(partial(_held_out_scores, C), folds))
            if (loss := tuning.loss(scores)) >= least:
                break
            least, best = loss, (C, scores)
        C, scores = best
        folds.clear()  # They are several times the size of the table.
        return Tuned(PenaltyPath(tuning.sample).fit(C), scores, {"param/C": C})

    @classmethod
    def restore_one(cls, description: Mapping[str, Any], arrays: Arrays) -> Scorer:
        return GamScorer(arrays["bent"], arrays["knots"], arrays["coef"])

    def memory(self, rows: float, feature_bytes: float) -> float:
        return 7 * feature_bytes

    def work(self, rows: int) -> float:
        return 3_000 * (rows + 1000)


@dataclass(frozen=True, eq=False)
class GamScorer(Scorer):
    bent: np.ndarray
    """The feature of each knot."""
    knots: np.ndarray
    coef: np.ndarray
    """For each feature, then for each knot, and last the intercept."""

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        width = len(self.coef) - len(self.knots) - 1  # Index:value rows may have more.
        blocks = (Z[start : start + BLOCK, :width] for start in range(0, Z.shape[0] or 1, BLOCK))
        sums = [_basis(each, self.bent, self.knots) @ self.coef[:-1] for each in blocks]
        return np.concatenate(sums) + self.coef[-1]

    def export(self) -> tuple[dict[str, Any], Arrays]:
        return {}, dict(vars(self))


class PenaltyPath:
    """Fits one sample at several values of C, each from the last solution."""

    def __init__(self, sample: WeightedSample) -> None:
        self._bent, self._knots = _quartiles(_thinned(sample.X))
        self._positive, self._weights = sample.positive, sample.weights
        X = sample.X.astype(np.float32 if sample.X.size > FLOAT32_VALUES else float)
        self._design = _basis(X, self._bent, self._knots)
        some = _thinned(self._design).astype(float)
        self._centre = some.mean(axis=0)
        variances = ((some * some).mean(axis=0) - self._centre**2).clip(0)
        negatives, positives = np.bincount(sample.positive, sample.weights)
        self._curvature = negatives * positives / (negatives + positives) * np.append(variances, 1)
        self._coef = np.append(np.zeros(len(variances)), np.log(positives / negatives))

    def fit(self, C: float) -> GamScorer:
        """Minimise the log loss plus |w|² / 2C, by L-BFGS on standardised features."""
        from scipy.optimize import minimize

        A, centre = self._design, self._centre
        penalties = np.append(np.full(len(centre), 1 / C), 0)
        units = (self._curvature + penalties) ** -0.5

        def objective(scaled: np.ndarray) -> tuple[float, np.ndarray]:
            coef = scaled * units
            scores = A @ coef[:-1].astype(A.dtype) + (coef[-1] - centre @ coef[:-1])
            loss = self._weights @ log_losses(scores, self._positive)
            residuals = self._weights * (expit(scores) - self._positive)
            total = residuals.sum()
            gradient = np.append(residuals.astype(A.dtype) @ A - total * centre, total)
            return loss + penalties @ coef**2 / 2, (gradient + penalties * coef) * units

        options = {"ftol": 1e-6, "maxiter": 200}
        found = minimize(objective, self._coef / units, (), "L-BFGS-B", True, options=options)
        coef = self._coef = found.x * units
        intercept = coef[-1] - centre @ coef[:-1]
        return GamScorer(self._bent, self._knots, np.append(coef[:-1], intercept))


def _held_out_scores(C: float, fold: tuple[PenaltyPath, Rows]) -> np.ndarray:
    path, Z = fold
    return path.fit(C).scores(Z)


def _thinned(X: Rows) -> Rows:
    return X[:: 1 + X.shape[0] // BLOCK]


def _quartiles(X: Rows) -> tuple[np.ndarray, np.ndarray]:
    """Return the features and values of the distinct quartiles between the least and greatest."""
    columns = np.flatnonzero((X != 0).sum(axis=0) > X.shape[0] / 4)
    five = np.quantile(dense(X[:, columns]), np.linspace(0, 1, 5), axis=0, method="nearest")
    quartiles, places = np.nonzero((five[:-2] < five[1:-1]) & (five[1:-1] < five[-1]))
    return columns[places], five[quartiles + 1, places]


def _basis(X: Rows, bent: np.ndarray, knots: np.ndarray) -> Rows:
    """Return the features, and the distance from each knot, in the precision of X."""
    if sparse.issparse(X):
        bends = _basis(dense(X[:, bent]), np.arange(len(bent)), knots)[:, len(bent) :]
        return sparse.hstack([sparse.csr_array(X), sparse.csr_array(bends)], format="csr")
    basis = X.take(np.append(np.arange(X.shape[1]), bent), axis=1)
    bends = basis[:, X.shape[1] :]
    bends -= knots.astype(X.dtype)
    np.abs(bends, out=bends)
    bends *= BEND_SCALE
    return basis
