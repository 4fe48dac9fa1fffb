"""Any classifier in the manner of scikit-learn, as a learner."""

import time
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Any, ClassVar

import numpy as np
from pydantic import PositiveFloat
from scipy import sparse
from threadpoolctl import threadpool_limits

from smolab.pipeline.core.dataset import MAX_VALUES, Rows
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.params import Change, Seed, Settings
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.model.calibrators import summing_to_one
from smolab.pipeline.model.components import SklearnAdapter, Wrapped, wrapping
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.preprocessor import Preprocessor
from smolab.pipeline.model.samplers import Sampler
from smolab.pipeline.model.splitdata import SplitData
from smolab.pipeline.model.training import Candidate, Latest, Learner, Results, train_batch

SCORING = ("decision_function", "predict_proba", "predict")
_BESIDE_ZERO = 1e-9


class Estimator(SklearnAdapter, Learner):
    """A classifier with `fit`, and one of the methods in `SCORING`."""

    seed: Seed = 0
    follows_predict: ClassVar[bool] = True
    """Whether to ask `predict` too. That is needless where it is known to be the score's sign."""

    @classmethod
    def fit_many(cls, data: SplitData, candidates: Sequence[Candidate]) -> Results:
        """Loop over the candidates. Those that differ only in their threshold share their fits."""
        batches = defaultdict(list)
        for each in candidates:
            batches[each.learner.batch, repr(each.sampler), each.decision.costs].append(each)
        import_module("sklearn")  # A limit holds only for the libraries that are loaded.
        with threadpool_limits(data.resources.threads):
            for batch in batches.values():
                yield from train_batch(_Trainer(data), data, batch, together=len(batch))

    def make(self) -> Any:
        return self.plugin.make(self.seed)

    def fit(self, X: Rows, y: np.ndarray, weights: np.ndarray) -> Any:
        """Return a new classifier, fitted on these rows."""
        from smolab.pipeline.model.learners.metaestimators import fit_weighted, without_searches

        estimator = self.make()
        X, y = _in_form(estimator, X), y.astype(int)
        if (weights == 1).all():
            estimator.fit(X, y)
        else:
            fit_weighted(estimator, X, y, weights)
        return without_searches(estimator)

    def in_force(self, costs: Costs) -> dict[str, float]:
        """Return the params that a run also logs as numbers, as they are at these costs."""
        return {}


@dataclass(frozen=True, eq=False)
class EstimatorScorer:
    estimators: list[Any]
    """One for the positive class, or one for each class."""
    width: int
    follows_predict: bool

    @classmethod
    def score_all(
        cls, scorers: Sequence["EstimatorScorer"], Z: Rows, threads: int | None, progress: Progress
    ) -> list[np.ndarray]:
        results = {}
        for scorer in dict.fromkeys(scorers):
            # Index:value rows may have features that training never saw.
            known = Z[:, : scorer.width]
            score = _scores_by_predict if scorer.follows_predict else _scores
            columns = [score(estimator, known) for estimator in scorer.estimators]
            results[scorer] = columns[0] if len(columns) == 1 else np.column_stack(columns)
        return [results[scorer] for scorer in scorers]

    def probabilities(self, Z: Rows) -> np.ndarray | None:
        if not hasattr(self.estimators[0], "predict_proba"):
            return None
        columns = [_probabilities(each, Z[:, : self.width]) for each in self.estimators]
        return columns[0] if len(columns) == 1 else summing_to_one(np.column_stack(columns))

    def export(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        from smolab.pipeline.model.learners.skops_file import dumps

        description = {
            "scorer": "estimator",
            "width": self.width,
            "follows_predict": self.follows_predict,
        }
        return description, {"skops": np.frombuffer(dumps(self.estimators), np.uint8)}

    @classmethod
    def restore(
        cls, description: Mapping[str, Any], arrays: Mapping[str, np.ndarray], trust: bool
    ) -> "EstimatorScorer":
        from smolab.pipeline.model.learners.skops_file import loads

        def try_out(estimators: list[Any]) -> None:
            scorer, row = made(estimators), np.zeros((1, description["width"]))
            scorer.score_all([scorer], row, None, no_progress)
            scorer.probabilities(row)

        made = partial(
            cls,
            width=description["width"],
            follows_predict=description.get("follows_predict", False),
        )
        return made(loads(arrays["skops"].tobytes(), trust, try_out))


@dataclass(frozen=True)
class _Fit:
    data: SplitData
    preprocessor: Preprocessor
    scorer: EstimatorScorer
    in_force: dict[str, float]
    seconds: float
    warnings: list[str]
    _latest: Latest = field(default_factory=Latest)

    def scores(self, rows: np.ndarray) -> np.ndarray:
        return self._answers(rows)[0]

    def probabilities(self, rows: np.ndarray) -> np.ndarray | None:
        return self._answers(rows)[1]

    def _answers(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        """Return both. The candidates that share this fit ask for the same rows in turn."""

        def compute() -> tuple[np.ndarray, np.ndarray | None]:
            Z, scorer = self.data.features(self.preprocessor, rows), self.scorer
            return scorer.score_all([scorer], Z, None, no_progress)[0], scorer.probabilities(Z)

        return self._latest.get(rows.tobytes(), compute)

    def metrics(self) -> dict[str, float]:
        return self.in_force

    def effort(self) -> dict[str, float]:
        return {"solver/fit_seconds": self.seconds}


@dataclass
class _Trainer:
    """For candidates with one learner and one sampler."""

    data: SplitData
    _latest: Latest = field(default_factory=Latest)

    def __call__(self, candidate: Candidate, rows: np.ndarray, costs: Costs) -> _Fit:
        return self._latest.get((rows.tobytes(), costs), partial(self._fit, candidate, rows, costs))

    def _fit(self, candidate: Candidate, rows: np.ndarray, costs: Costs) -> _Fit:
        from sklearn.exceptions import ConvergenceWarning

        estimators, ratios, notes, seconds = [], [], [], 0.0
        for target in self.data.targets:
            X, y, weights, sampler_notes = self._resampled(candidate.sampler, rows, target)
            ratio = costs.ratio
            if isinstance(ratio, str):
                ratio = float(weights[~y].sum() / weights[y].sum())
            weights, start = weights * costs.scale * np.where(y, 1, 1 / ratio), time.perf_counter()
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", ConvergenceWarning)
                estimators.append(candidate.learner.fit(X, y, weights))
            seconds += time.perf_counter() - start
            if any(issubclass(each.category, ConvergenceWarning) for each in caught):
                notes.append(f"{UNCONVERGED}: scale the features, or raise learner_args.max_iter")
            ratios.append(ratio)
            notes += sampler_notes
        in_force = {"param/npRatio": float(np.median(ratios))} | candidate.learner.in_force(costs)
        scorer = EstimatorScorer(estimators, X.shape[1], candidate.learner.follows_predict)
        return _Fit(self.data, self.data.preprocessor_of(rows), scorer, in_force, seconds, notes)

    def _resampled(
        self, sampler: Sampler, rows: np.ndarray, target: int
    ) -> tuple[Rows, np.ndarray, np.ndarray, tuple[str, ...]]:
        from sklearn.neighbors import NearestNeighbors

        def neighbours(members: np.ndarray, count: int) -> np.ndarray:
            search = NearestNeighbors(n_neighbors=count).fit(given.X[members])
            return np.sort(search.kneighbors(return_distance=False))

        given = self.data.two_classes(rows, target, neighbours)
        resampled = sampler.resample(given)
        X, y = given.X[resampled.kept], given.positive[resampled.kept]
        weights = self.data.weights(rows)
        weights = np.append(
            weights[resampled.kept], resampled.added_weights(given.positive, weights)
        )
        if (added := resampled.added) is not None:
            if sparse.issparse(X) or sparse.issparse(added):
                X = sparse.vstack([sparse.csr_array(X), sparse.csr_array(added)])
            else:
                X = np.vstack([X, added])
            y = np.append(y, resampled.added_positive)
        return X, y, weights, resampled.warnings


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
    says_1 = np.ravel(estimator.predict(_in_form(estimator, Z).copy())) > 0.5
    # A row on the wrong side goes just across 0. Such rows keep their order, and so the ROC curve.
    across = np.where(says_1, _BESIDE_ZERO, -_BESIDE_ZERO) / (1 + np.abs(scores))
    return np.where(says_1 == (scores > 0), scores, across)


def _scores(estimator: Any, Z: Rows) -> np.ndarray:
    """Return the answers of the first method in `SCORING`. A probability becomes 2p - 1."""
    Z = _in_form(estimator, Z).copy()  # Others score the same rows, and it may change them.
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
    p = np.asarray(estimator.predict_proba(_in_form(estimator, Z).copy()), float)
    if p.shape != (Z.shape[0], 2) or not (np.abs(p - 0.5) <= 0.5 + 1e-9).all():
        name = type(estimator).__name__
        raise UserError(f"{name}.predict_proba should give two numbers from 0 to 1 for each row.")
    return p[:, 1].clip(0, 1)


def _in_form(estimator: Any, X: Rows) -> Rows:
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


class Logistic(Estimator):
    """A logistic regression."""

    plugin: Wrapped = wrapping("sklearn.linear_model.LogisticRegression", max_iter=1000)
    C: PositiveFloat = 1.0
    follows_predict = False

    def make(self) -> Any:
        return super().make().set_params(C=self.plugin.args.get("C", self.C))

    def params(self) -> Settings:
        return {"seed": self.seed} if "C" in self.plugin.args else super().params()

    def in_force(self, costs: Costs) -> dict[str, float]:
        return {"param/C": self.plugin.args.get("C", self.C) * costs.scale}


class Ensemble(Estimator):
    alters = Change.ENSEMBLE
    follows_predict = False

    def work(self, rows: int) -> float:
        return 10_000 * (rows + 2000)  # On few rows, making each member takes most of the time.


class Boosting(Ensemble):
    """Gradient-boosted trees."""

    plugin: Wrapped = wrapping("sklearn.ensemble.HistGradientBoostingClassifier")


class Forest(Ensemble):
    """A random forest."""

    plugin: Wrapped = wrapping("sklearn.ensemble.RandomForestClassifier")


class BalancedForest(Ensemble):
    """A random forest whose trees each see a balanced sample (Chen et al. 2004)."""

    plugin: Wrapped = wrapping("imblearn.ensemble.BalancedRandomForestClassifier")


class EasyEnsemble(Ensemble):
    """Boosted stumps on each of several balanced samples (Liu et al. 2009)."""

    plugin: Wrapped = wrapping("imblearn.ensemble.EasyEnsembleClassifier")
    follows_predict = True  # It predicts by its members' mean probability, not their mean score.


class RusBoost(Ensemble):
    """Boosted stumps, with a new balanced sample in each round (Seiffert et al. 2010)."""

    plugin: Wrapped = wrapping("imblearn.ensemble.RUSBoostClassifier")

    def fit(self, X: Rows, y: np.ndarray, weights: np.ndarray) -> Any:
        try:
            return super().fit(X, y, weights)
        except ValueError as error:
            if "worse than random" not in str(error):
                raise
            raise NotApplicable(
                "rus_boost cannot start, as its first stump is no better than chance: use "
                "learner=balanced_forest."
            ) from error
