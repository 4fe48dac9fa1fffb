"""Classifiers in the style of scikit-learn as learners: a user's own, and those with a name."""

import time
import warnings
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES, Rows
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.fingerprint import modules_in
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.process import threaded_libraries
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.model.calibrators import normalized
from smolab.pipeline.model.components import Axes, Change, Penalty, Seed, SklearnAdapter
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.model import Arrays, Scorer, by_class
from smolab.pipeline.model.samplers import Sampler
from smolab.pipeline.model.splitdata import SplitData
from smolab.pipeline.model.training import DataSize, Fit, Learner, Recipe, Results

SCORING = ("decision_function", "predict_proba", "predict")
THREADED_ROWS = 50_000
_NEAR_ZERO = 1e-9


def _openmp() -> Any:
    import_module("sklearn")  # It finds only the libraries that are loaded.
    return threaded_libraries().select(user_api="openmp")


def thread_limit() -> int:
    """Return the threads that a fit may use, for a library that keeps its own."""
    return min((each["num_threads"] for each in _openmp().info()), default=1)


def tree_threads(rows: int) -> AbstractContextManager:
    """Keep scikit-learn's OpenMP code to one thread, unless the rows are many.

    Its trees make the threads wait for each other at every node: on a busy machine, for minutes.
    """
    return _openmp().limit(limits=1) if rows < THREADED_ROWS else nullcontext()


class Estimator(SklearnAdapter, Learner):
    """A classifier with `fit`, and one of the methods in `SCORING`."""

    required_method = "fit"
    imports = (f"{__package__}.metaestimators", f"{__package__}.skops_file")
    follows_predict: ClassVar[bool] = True
    """Whether to call `predict` too. That is needless where it is known to be the score's sign."""

    seed: Seed = 0

    @classmethod
    def check_class(cls, kind: Any) -> None:
        super().check_class(kind)
        is_regressor = "RegressorMixin" in (base.__name__ for base in kind.__mro__)
        if is_regressor or not any(hasattr(kind, name) for name in SCORING):
            raise ValueError(f"should be a classifier, with {' or '.join(SCORING)}.")

    @classmethod
    def fit_many(cls, data: SplitData, recipes: Sequence[Recipe]) -> Results:
        import_module("sklearn")  # A limit on threads holds only for the libraries that are loaded.
        return super().fit_many(data, recipes)

    def fit(self, data: SplitData, rows: np.ndarray, sampler: Sampler, costs: Costs) -> Fit:
        from sklearn.exceptions import ConvergenceWarning

        estimators, ratios, notes, seconds = [], [], [], 0.0
        for target in data.targets:
            sample = data.weighted_sample(rows, target, sampler, costs)
            start = time.perf_counter()
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", ConvergenceWarning)
                estimators.append(self.fit_estimator(sample.X, sample.positive, sample.weights))
            seconds += time.perf_counter() - start
            if any(issubclass(each.category, ConvergenceWarning) for each in caught):
                notes.append(f"{UNCONVERGED}: scale the features, or raise learner_args.max_iter")
            ratios.append(sample.cost_ratio)
            notes += sample.warnings
        scorer = self.scorer_of(estimators, sample.X.shape[1])
        params = {"param/npRatio": float(np.median(ratios))} | self.params_at(costs)
        effort = {"solver/fit_seconds": seconds}
        return Fit(data, data.preprocessor_of(rows), scorer, params, effort, notes)

    def fit_estimator(self, X: Rows, y: np.ndarray, weights: np.ndarray) -> Any:
        from smolab.pipeline.model.learners.metaestimators import fit_weighted, without_searches

        estimator = self.make(self.seed)
        X, y = _as_input(estimator, X), y.astype(int)
        if (weights == 1).all():
            estimator.fit(X, y)
        else:
            fit_weighted(estimator, X, y, weights)
        return without_searches(estimator)

    def scorer_of(self, estimators: list[Any], width: int) -> Scorer:
        return EstimatorScorer(estimators, width, self.follows_predict)

    def params_at(self, costs: Costs) -> dict[str, float]:
        """Return the values in force at these costs, which a run also logs as metrics."""
        return {}

    @property
    def has_probabilities(self) -> bool:
        return hasattr(self.make(self.seed), "predict_proba")

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays, trust: bool) -> Scorer:
        from smolab.pipeline.model.learners.skops_file import loads

        width, follows_predict = description["width"], description.get("follows_predict", False)
        scorer_of = partial(EstimatorScorer, width=width, follows_predict=follows_predict)

        def try_out(estimators: list[Any]) -> None:
            scorer, row = scorer_of(estimators), np.zeros((1, width))
            scorer.probabilities(row, scorer.scores(row))

        return scorer_of(loads(arrays["skops"].tobytes(), trust, try_out))


class Logistic(Estimator):
    """A logistic regression."""

    path = "sklearn.linear_model.LogisticRegression"
    preset: ClassVar = {"max_iter": 1000}
    follows_predict = False

    C: Penalty = 1.0

    def make(self, seed: int, **defaults: Any) -> Any:
        return super().make(seed, C=self.C, **defaults)

    def unused_keys(self) -> set[str]:
        return {"C"} & self.arguments.keys()

    def params_at(self, costs: Costs) -> dict[str, float]:
        return {"param/C": self.arguments.get("C", self.C) * costs.scale}

    @classmethod
    def default_grid(cls, size: DataSize, keys: Axes) -> Axes:
        return {"C": [0.01, 0.1, 1.0, 10.0]}


class Ensemble(Estimator):
    alters = Change.ENSEMBLE
    follows_predict = False

    def work(self, rows: int) -> float:
        return 10_000 * (rows + 2000)  # On few rows, making each member takes most of the time.


class Boosting(Ensemble):
    """Gradient-boosted trees (Friedman 2001)."""

    path = "sklearn.ensemble.HistGradientBoostingClassifier"

    def fit_estimator(self, X: Rows, y: np.ndarray, weights: np.ndarray) -> Any:
        with tree_threads(len(y)):
            return super().fit_estimator(X, y, weights)

    @classmethod
    def default_grid(cls, size: DataSize, keys: Axes) -> Axes:
        if size.columns > 500:  # Each fit takes seconds.
            return {"learner_args.max_depth": [2]}
        return {"learner_args.max_depth": [1, 3] if size.is_small else [2, 5]}


class Forest(Ensemble):
    """A random forest (Breiman 2001)."""

    path = "sklearn.ensemble.RandomForestClassifier"


class BalancedForest(Ensemble):
    """A random forest whose trees each see a balanced sample (Chen et al. 2004)."""

    path = "imblearn.ensemble.BalancedRandomForestClassifier"


class EasyEnsemble(Ensemble):
    """Boosted stumps on each of several balanced samples (Liu et al. 2009)."""

    path = "imblearn.ensemble.EasyEnsembleClassifier"
    follows_predict = True  # It predicts by its members' mean probability, not their mean score.


class RusBoost(Ensemble):
    """Boosted stumps, with a new balanced sample in each round (Seiffert et al. 2010)."""

    path = "imblearn.ensemble.RUSBoostClassifier"

    def fit_estimator(self, X: Rows, y: np.ndarray, weights: np.ndarray) -> Any:
        try:
            return super().fit_estimator(X, y, weights)
        except ValueError as error:
            if "worse than random" not in str(error):
                raise
            raise NotApplicable(
                "rus_boost cannot start, as its first stump is no better than chance: use "
                "learner=balanced_forest."
            ) from error


@dataclass(frozen=True, eq=False)
class EstimatorScorer(Scorer):
    estimators: list[Any]
    """One for the positive class, or one for each class."""
    width: int
    """The number of features. Index:value rows may have more, which training never saw."""
    follows_predict: bool

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        score, known = _scores_by_predict if self.follows_predict else _scores, Z[:, : self.width]
        with tree_threads(Z.shape[0]):
            return by_class([score(estimator, known) for estimator in self.estimators])

    @property
    def has_probabilities(self) -> bool:
        return hasattr(self.estimators[0], "predict_proba")

    def probabilities(self, Z: Rows, scores: np.ndarray) -> np.ndarray | None:
        if not self.has_probabilities:
            return None
        with tree_threads(Z.shape[0]):
            columns = [_probabilities(each, Z[:, : self.width]) for each in self.estimators]
        return columns[0] if len(columns) == 1 else normalized(np.column_stack(columns))

    def export(self) -> tuple[dict[str, Any], Arrays]:
        from smolab.pipeline.model.learners.skops_file import dumps

        description = {"width": self.width, "follows_predict": self.follows_predict}
        arrays = {"skops": np.frombuffer(dumps(self.estimators), np.uint8)}
        return {"scorer": "estimator"} | description, arrays

    def modules(self) -> set[str]:
        """Only a user's classifier may need more, and all of those follow their `predict`."""
        return modules_in(self.estimators) if self.follows_predict else set()

    def known_keys(self) -> Settings:
        from sklearn.base import clone

        return {"learner": clone(self.estimators[0], safe=False)}


def _scores_by_predict(estimator: Any, Z: Rows) -> np.ndarray:
    """Return scores that are above 0 exactly where the estimator's `predict` says 1."""
    from smolab.pipeline.model.learners.metaestimators import own_threshold

    match own_threshold(estimator):
        case "predict_proba", cut:
            scores = 2 * (_probabilities(estimator, Z) - cut)
        case own:
            scores = _scores(estimator, Z) - (own[1] if own else 0)
    if not hasattr(estimator, "predict"):
        return scores
    is_predicted = np.ravel(estimator.predict(_as_input(estimator, Z).copy())) > 0.5
    # A row on the wrong side goes just across 0. Such rows keep their order, and so the ROC curve.
    across = np.where(is_predicted, _NEAR_ZERO, -_NEAR_ZERO) / (1 + np.abs(scores))
    return np.where(is_predicted == (scores > 0), scores, across)


def _scores(estimator: Any, Z: Rows) -> np.ndarray:
    """Return the output of the first method in `SCORING`. A probability p becomes 2p - 1."""
    Z = _as_input(estimator, Z).copy()  # Other fits score the same rows, and it may change them.
    if hasattr(estimator, "decision_function"):
        scores = np.asarray(estimator.decision_function(Z), float)
    elif hasattr(estimator, "predict_proba"):
        scores = 2.0 * np.asarray(estimator.predict_proba(Z), float)[:, 1] - 1
    else:
        scores = 2.0 * np.asarray(estimator.predict(Z), float) - 1
    if scores.size != Z.shape[0] or not np.isfinite(scores).all():
        raise UserError(f"{type(estimator).__name__} should give one finite score for each row.")
    return scores.ravel()


def _probabilities(estimator: Any, Z: Rows) -> np.ndarray:
    p = np.asarray(estimator.predict_proba(_as_input(estimator, Z).copy()), float)
    if p.shape != (Z.shape[0], 2) or not (np.abs(p - 0.5) <= 0.5 + 1e-9).all():
        name = type(estimator).__name__
        raise UserError(f"{name}.predict_proba should give two numbers from 0 to 1 for each row.")
    return p[:, 1].clip(0, 1)


def _as_input(estimator: Any, X: Rows) -> Rows:
    """Return sparse rows with the 32-bit indices that scikit-learn needs, or else dense."""
    from sklearn.utils import get_tags

    if not sparse.issparse(X):
        return X
    if hasattr(estimator, "__sklearn_tags__") and get_tags(estimator).input_tags.sparse:
        X = sparse.csr_array(X)
        return sparse.csr_matrix((X.data, X.indices, X.indptr), X.shape)
    if X.shape[0] * X.shape[1] > MAX_VALUES:
        raise NotApplicable(
            f"{type(estimator).__name__} needs dense rows, and {X.shape[0]:,} x {X.shape[1]:,} "
            f"values are over the limit of {MAX_VALUES:,}. Use learner=svm, logistic or forest."
        )
    return X.toarray()
