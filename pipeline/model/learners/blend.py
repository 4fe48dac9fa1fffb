"""A blend of two kernel machines, boosted trees and a logistic regression.

Each member is tuned by cross-validation within the rows that the blend is given, and then fitted on
all of them. Its out-of-fold scores calibrate it, and set its share of the mean probability.
"""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count
from typing import Annotated, Any

import numpy as np
from pydantic import Field, NonNegativeInt
from scipy import sparse

from smolab.metrics.probabilities import expit
from smolab.pipeline.core.dataset import Rows, Split
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.model.calibrators import Sigmoid, SigmoidCurve, normalized
from smolab.pipeline.model.components import Change, Seed
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.learners.estimators import Boosting, Logistic, tree_threads
from smolab.pipeline.model.learners.svm.least_squares import LsSvm
from smolab.pipeline.model.model import Arrays, Scorer, by_class, export_parts, restore_parts
from smolab.pipeline.model.samplers import Sampler
from smolab.pipeline.model.splitdata import SplitData, WeightedSample
from smolab.pipeline.model.training import Fit, Learner, ScoredRows

MANY_ROWS = 5000
"""From this many rows, 3 folds are enough."""
TREES = {
    "learning_rate": 0.08,
    "max_features": 0.3,
    "min_samples_leaf": 10,
    "l2_regularization": 5.0,
    "early_stopping": False,
}
FIRST_TREES = 60
"""Each fold grows so many, and then twice as many while the best number is near the last."""
MAX_TREE_FEATURES = 500
"""On more features the trees take minutes, and are left out."""
PENALTIES = (0.01, 0.05, 0.25, 1.25, 6.25, 31.25)
SHRINKAGE = 2.0
"""The precision of a normal prior on the logarithms of the members' shares."""


class Blend(Learner):
    """A blend of kernel machines, boosted trees and a logistic regression."""

    alters = Change.ENSEMBLE
    is_preferred = True
    cross_validates = True

    folds: Annotated[int, Field(ge=2)] = 5
    """The most folds that tune and combine the members."""
    trees: NonNegativeInt = 960
    """The most boosted trees that a fold may grow. 0 leaves that member out."""
    seed: Seed = 0

    def fit(self, data: SplitData, rows: np.ndarray, sampler: Sampler, costs: Costs) -> Fit:
        start, folds = time.perf_counter(), _folds(data, rows, self.folds)
        tunings = [
            _Tuning(data.for_class(target), rows, folds, sampler, costs, self)
            for target in data.targets
        ]
        with tree_threads(len(rows)):
            mixtures, scores, fits = zip(*(each.mixture() for each in tunings), strict=True)
        by_fold = np.split(by_class(scores), np.cumsum([len(fold.test) for fold in folds])[:-1])
        params = {k: float(np.median([fit.params[k] for fit in fits])) for k in fits[0].params}
        return Fit(
            data,
            data.preprocessor_of(rows),
            BlendScorer(mixtures),
            params,
            {"solver/fit_seconds": time.perf_counter() - start},
            [warning for fit in fits for warning in fit.warnings],
            folds=tuple(
                ScoredRows(fold.test, data.dataset.labels(fold.test), own)
                for fold, own in zip(folds, by_fold, strict=True)
            ),
        )

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays, trust: bool) -> Scorer:
        parts = restore_parts(description, arrays)
        return BlendScorer(tuple(Mixture.restore(*part, trust) for part in parts))

    @property
    def has_probabilities(self) -> bool:
        return True

    @property
    def modules(self) -> set[str]:
        return {"sklearn"}

    def memory(self, rows: float, feature_bytes: float) -> float:
        return LsSvm().memory(rows, feature_bytes) + feature_bytes

    def work(self, rows: int) -> float:
        return 6 * LsSvm().work(rows) + 8 * Boosting().work(rows)


@dataclass(frozen=True, eq=False)
class Member:
    name: str
    scorer: Scorer
    curve: SigmoidCurve
    """From its score to its probability."""
    share: float


@dataclass(frozen=True, eq=False)
class Mixture:
    """One class against the rest."""

    members: tuple[Member, ...]
    offset: float
    """The log odds that costs and resampling add. The score has them, and the probability not."""

    def scores(self, by_member: list[np.ndarray]) -> np.ndarray:
        lines = zip(self.members, by_member, strict=True)
        log_odds = np.array([each.curve.slope * own + each.curve.intercept for each, own in lines])
        return _mean_log_odds(log_odds, np.array([m.share for m in self.members])) + self.offset

    def export(self) -> tuple[dict[str, Any], Arrays]:
        description, arrays = export_parts([each.scorer.export() for each in self.members])
        for part, each in zip(description["parts"], self.members, strict=True):
            part |= {"member": each.name, "curve": vars(each.curve), "share": each.share}
        return description | {"offset": self.offset}, arrays

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays, trust: bool) -> "Mixture":
        members = []
        for part, own in restore_parts(description, arrays):
            scorer = MEMBERS[part["member"]][0].restore(part, own, trust)
            curve = SigmoidCurve(**part["curve"])
            members.append(Member(part["member"], scorer, curve, part["share"]))
        return cls(tuple(members), description["offset"])


@dataclass(frozen=True, eq=False)
class BlendScorer(Scorer):
    mixtures: tuple[Mixture, ...]
    """One for the positive class, or one for each class."""

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        columns = []
        for mixture in self.mixtures:
            columns.append(mixture.scores([m.scorer.scores(Z, threads) for m in mixture.members]))
            progress(len(columns) / len(self.mixtures))
        return by_class(columns)

    @property
    def has_probabilities(self) -> bool:
        return True

    def probabilities(self, Z: Rows, scores: np.ndarray) -> np.ndarray:
        against_rest = expit(scores - np.array([each.offset for each in self.mixtures]))
        return against_rest if scores.ndim == 1 else normalized(against_rest)

    def export(self) -> tuple[dict[str, Any], Arrays]:
        return export_parts([each.export() for each in self.mixtures])


Tuned = tuple[Fit, np.ndarray]
"""A member's fit on all the blend's rows, and the out-of-fold scores of its settings."""


@dataclass(frozen=True)
class _Tuning:
    """The cross-validation of the members for one class against the rest."""

    data: SplitData
    rows: np.ndarray
    folds: list[Split]
    sampler: Sampler
    costs: Costs
    blend: Blend

    def mixture(self) -> tuple[Mixture, np.ndarray, Fit]:
        """Return the mixture, its out-of-fold scores, and a fit with the values to log."""
        tuned = {name: found for name, (_, tune) in MEMBERS.items() if (found := tune(self))}
        fits, scores = zip(*tuned.values(), strict=True)
        curves = [Sigmoid().curve(self.positive, own) for own in scores]
        log_odds = np.array(
            [c.slope * s + c.intercept for c, s in zip(curves, scores, strict=True)]
        )
        shares = _shares(log_odds, self.positive).tolist()
        members = map(Member, tuned, (fit.scorer for fit in fits), curves, shares)
        mixture = Mixture(tuple(members), self.offset)
        params = {f"blend/{name}": share for name, share in zip(tuned, shares, strict=True)}
        params["param/npRatio"] = fits[0].params["param/npRatio"]
        return mixture, mixture.scores(list(scores)), replace(fits[0], params=params)

    def kernel_machine(self, kernel: str) -> Tuned:
        """Take the ridge from all rows. Column weights can overfit, so each fold learns its own."""
        learner = LsSvm().configured({"kernel": kernel, "column_weights": "learned"})
        fit = self._fit(learner, self.rows)
        return fit, self._scores(
            learner.configured({"learner_args.ridge": fit.params["param/ridge"]})
        )

    def trees(self) -> Tuned | None:
        """Take the number of trees with the least loss over all folds."""
        preprocessor = self.data.preprocessor_of(self.rows)
        width, most = self.data.features(preprocessor, self.rows[:1]).shape[1], self.blend.trees
        if width > MAX_TREE_FEATURES or not most:
            return None
        rarer = min(self.positive.sum(), (~self.positive).sum())
        arguments = TREES | {"max_leaf_nodes": max(8, round(rarer**0.5 / 2))}

        def learner(rounds: int) -> Boosting:
            keys = {f"learner_args.{k}": v for k, v in (arguments | {"max_iter": rounds}).items()}
            return Boosting(seed=self.blend.seed).configured(keys)

        def stages(estimator: Any, fold: Split, rounds: int) -> Iterator[np.ndarray]:
            """Grow a fold's trees on to `rounds`, and yield its scores after each."""
            sample = self._sample(fold.train)
            weights = None if (sample.weights == 1).all() else sample.weights
            estimator.set_params(max_iter=rounds, warm_start=True)
            estimator.fit(_dense(sample.X), sample.positive, weights)
            Z = _dense(self.data.features(self.data.preprocessor_of(fold.train), fold.test))
            return map(np.ravel, estimator.staged_decision_function(Z))

        estimators = [learner(1).make(self.blend.seed) for _ in self.folds]
        for doublings in count():
            rounds = min(FIRST_TREES * 2**doublings, most)
            grown = [stages(*each, rounds) for each in zip(estimators, self.folds, strict=True)]
            pooled = map(np.concatenate, zip(*grown, strict=True))
            best, scores = min(enumerate(pooled, 1), key=lambda stage: self._loss(stage[1]))
            if best <= 0.85 * rounds or rounds == most:
                break
        return self._fit(learner(round(1.15 * best)), self.rows), scores  # More rows bear more.

    def logistic(self) -> Tuned:
        """Raise C while the loss falls."""
        tried: list[tuple[float, Learner, np.ndarray]] = []
        for C in PENALTIES:
            learner = Logistic(C=C, seed=self.blend.seed)
            scores = self._scores(learner)
            if tried and self._loss(scores) >= tried[-1][0]:
                break
            tried.append((self._loss(scores), learner, scores))
        return self._fit(tried[-1][1], self.rows), tried[-1][2]

    @cached_property
    def positive(self) -> np.ndarray:
        """Of the rows that the folds test, in their order."""
        tested = np.concatenate([fold.test for fold in self.folds])
        return self.data.dataset.labels(tested) == self.data.targets[0]

    @cached_property
    def offset(self) -> float:
        sample = self._sample(self.rows)
        given = np.bincount(self.data.dataset.labels(self.rows) == self.data.targets[0])
        ratios = np.bincount(sample.positive, sample.weights) / given
        return float(np.log(ratios[1] / ratios[0]))

    def _sample(self, rows: np.ndarray) -> WeightedSample:
        return self.data.weighted_sample(rows, self.data.targets[0], self.sampler, self.costs)

    def _fit(self, learner: Learner, rows: np.ndarray) -> Fit:
        return learner.fit(self.data, rows, self.sampler, self.costs)

    def _scores(self, learner: Learner) -> np.ndarray:
        return np.concatenate([self._fit(learner, f.train).scores(f.test) for f in self.folds])

    def _loss(self, log_odds: np.ndarray) -> float:
        return _log_loss(log_odds - self.offset, self.positive)


MEMBERS: dict[str, tuple[type[Learner], Any]] = {
    "laplacian": (LsSvm, partial(_Tuning.kernel_machine, kernel="laplacian")),
    "exponential": (LsSvm, partial(_Tuning.kernel_machine, kernel="exponential")),
    "boosting": (Boosting, _Tuning.trees),
    "logistic": (Logistic, _Tuning.logistic),
}
"""The learner that restores each member, and the function that tunes it."""


def _folds(data: SplitData, rows: np.ndarray, most: int) -> list[Split]:
    for folds in range(most if len(rows) < MANY_ROWS else min(most, 3), 1, -1):
        with suppress(NotApplicable):
            return data.splitter.folds(rows, folds)
    raise NotApplicable("blend needs two folds with every class in each: use learner=lssvm.")


def _shares(log_odds: np.ndarray, positive: np.ndarray) -> np.ndarray:
    """Return the shares with the least log loss. Few positives leave them nearly equal."""
    from scipy.optimize import minimize
    from scipy.special import softmax

    def objective(logs: np.ndarray) -> float:
        loss = _log_loss(_mean_log_odds(log_odds, softmax(logs)), positive)
        return loss + SHRINKAGE / 2 * logs @ logs

    return softmax(minimize(objective, np.zeros(len(log_odds))).x)


def _mean_log_odds(log_odds: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """Return the log odds of the weighted mean probability, for log odds of (members, rows)."""
    ends = [shares @ expit(side * log_odds.clip(-700, 700)) for side in (1, -1)]
    return np.log(ends[0]) - np.log(ends[1])


def _log_loss(log_odds: np.ndarray, positive: np.ndarray) -> float:
    return float((np.logaddexp(0, log_odds) - positive * log_odds).sum())


def _dense(X: Rows) -> np.ndarray:
    return X.toarray() if sparse.issparse(X) else X
