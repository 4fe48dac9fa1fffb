"""The classifiers `SVC` and `NuSVC`, and `fit_grid`, which fits many `SVC`s with shared work."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations, product
from typing import Any, Self

import numpy as np
from sklearn.base import ClassifierMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils.metaestimators import available_if

from smolab.solver.estimators.base import BaseSVM, fit_together
from smolab.solver.estimators.inputs import check_memory, weigh_classes
from smolab.solver.estimators.probability import Folds, couple, orientation
from smolab.solver.estimators.training import (
    Classification,
    CostPoint,
    FitContext,
    NuPoint,
    Point,
    SolvedDual,
    TrainingSet,
)
from smolab.solver.kernels.examples import Examples
from smolab.solver.kernels.expansion import Expansion, class_scores, sum_over_pairs, votes
from smolab.solver.optimize.least_squares import Regression, scale_columns
from smolab.solver.optimize.low_rank import Factor, factor_bytes
from smolab.solver.optimize.shards import ShardedGram, Start
from smolab.solver.optimize.tuning import learn_column_weights
from smolab.solver.threads import Threads, thread_pool


def _has_probabilities(model: "BaseSVC") -> bool:
    if not model.probability:
        raise AttributeError("Probabilities need probability=True.")
    return True


@dataclass(kw_only=True, eq=False, repr=False)
class BaseSVC(ClassifierMixin, BaseSVM):
    """Classes, class weights, votes and probabilities. `_point` defines the two-class problem."""

    class_weight: dict[Any, float] | str | None = None
    probability: bool = False
    multiclass: str = "ovo"
    random_state: Any = None
    decision_function_shape: str = "ovr"
    break_ties: bool = False

    _vector_labels = None
    """The class of each of the expansion's vectors, where more than two were fitted in pairs."""
    _pair_model: "BaseSVC | None" = field(default=None, init=False)
    """The one-vs-one copy that gives a multiclass one-vs-rest model its probabilities."""

    def decision_function(self, X: Any) -> np.ndarray:
        """Return a score per row, above 0 for `classes_[1]`; with more classes, one per class."""
        scores = self._scores(X)
        if len(self.classes_) == 2:
            return scores[:, 0]
        if self.decision_function_shape == "ovr":
            return scores if self._vector_labels is None else class_scores(scores)
        if self._vector_labels is None:
            raise ValueError("decision_function_shape='ovo' needs a model of pairs: fit it again.")
        return scores

    def predict(self, X: Any) -> np.ndarray:
        """Return the class of each row."""
        if self.break_ties and self.decision_function_shape == "ovo":
            raise ValueError("break_ties must be False with decision_function_shape='ovo'.")
        scores = self._scores(X)
        if len(self.classes_) == 2:
            return self.classes_[(scores[:, 0] > 0).astype(int)]
        if self._vector_labels is not None:
            scores = class_scores(scores) if self.break_ties else votes(scores)
        return self.classes_[scores.argmax(axis=1)]

    @available_if(_has_probabilities)
    def predict_proba(self, X: Any) -> np.ndarray:
        """Return each class's probability, at the prevalence of the training rows."""
        if not len(getattr(self, "probA_", ())):
            raise NotFittedError("The model has not been fitted with probability=True.")
        scores = (self._pair_model or self)._scores(X)
        return couple(-self.probA_ * orientation(scores.shape[1]) * scores - self.probB_)

    @available_if(_has_probabilities)
    def predict_log_proba(self, X: Any) -> np.ndarray:
        """Return the logarithm of `predict_proba`."""
        return np.log(self.predict_proba(X))

    @property
    def _one_vs_one(self) -> bool:
        return "ovo" in (self.multiclass, self.decision_function_shape)

    @property
    def _has_sparse_coef(self) -> bool:
        return self._one_vs_one and super()._has_sparse_coef

    def _in_pairs(self, training: TrainingSet) -> bool:
        return self._one_vs_one and len(training.targets) > 2

    def _point(self, training: TrainingSet) -> Point:
        raise NotImplementedError

    def _row_weights(self, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
        _, self.class_weight_, weights = weigh_classes(self.class_weight, y, counts)
        return weights

    def _fit(
        self, models: Sequence[Self], X: Any, training: TrainingSet, context: FitContext
    ) -> list[Warning]:
        for model in models:
            model._pair_model, model.probA_, model.probB_ = None, np.empty(0), np.empty(0)
        found = super()._fit(models, X, training, context)
        if self.probability and not len(self.probA_):
            pair_models = [copy(model) for model in models]
            for pair_model in pair_models:
                pair_model.multiclass = "ovo"
            found += pair_models[0]._fit(pair_models, X, training, context)
            for model, pair_model in zip(models, pair_models, strict=True):
                model._pair_model, model.probA_, model.probB_ = (
                    pair_model,
                    pair_model.probA_,
                    pair_model.probB_,
                )
        return found

    def _solve(
        self, models: Sequence[Self], training: TrainingSet, context: FitContext
    ) -> list[list[SolvedDual]]:
        in_pairs, points = self._in_pairs(training), [model._point(training) for model in models]
        solve = Classification.one_vs_one if in_pairs else Classification.one_vs_rest
        if not (self.probability and (in_pairs or len(training.targets) == 2)):
            return solve(Classification(training, points, ()), context)
        folds = Folds(training, self.random_state)
        solved = solve(Classification(training, points, folds.seen), context)
        for model, fits in zip(models, solved, strict=True):
            model.probA_, model.probB_ = -folds.sigmoids(fits)
        return solved

    def _coefficients(self, training: TrainingSet, fits: list[SolvedDual]) -> np.ndarray:
        if not self._in_pairs(training):
            return super()._coefficients(training, fits)
        count, labels = len(training.targets), training.examples.labels
        coef = np.zeros((count - 1, len(labels)))
        for (first, second), fit in zip(combinations(range(count), 2), fits, strict=True):
            rows = np.where(labels[fit.examples] == first, second - 1, first)
            coef[rows, fit.examples] = fit.solution.coef
        return coef

    def _set_fitted(self, training: TrainingSet, fits: list[SolvedDual], kept: np.ndarray) -> None:
        super()._set_fitted(training, fits, kept)
        labels = training.examples.labels[kept]
        self.classes_ = training.targets
        self.n_support_ = np.bincount(labels[self._vector_of], minlength=len(self.classes_))
        self.n_iter_ = np.array([fit.solution.n_iter for fit in fits])
        self._vector_labels = labels if self._in_pairs(training) else None

    def _support(self, training: TrainingSet, places: np.ndarray) -> np.ndarray:
        return places[np.argsort(training.labels[places], kind="stable")]

    def _combine(self, apply: Callable[[Expansion], np.ndarray]) -> np.ndarray:
        if self._vector_labels is None:
            return apply(self._expansion)
        return sum_over_pairs(apply, self._expansion, self._vector_labels)


@dataclass(kw_only=True, eq=False, repr=False)
class SVC(BaseSVC):
    """A kernel support vector classifier.

    Parameters
    ----------
    kernel : str, Kernel or function
        "rbf", "linear", "poly", "sigmoid", "precomputed" and a function are as in scikit-learn.
        "laplacian" is exp(-gamma |x - z|_1), and "exponential" is exp(-gamma |x - z|_2). "string"
        is the subsequence kernel, for a sequence of strings as X. A `Kernel` object brings its own
        parameters.
    C : float
        The cost of a positive example; `classes_[1]` is the positive class. inf is a hard margin.
    gamma : float, "scale" or "auto"
        As in scikit-learn, except that "scale" counts `sample_weight`. For "laplacian" and
        "exponential", "scale" is 1 over the mean distance between rows.
    np_ratio : float or "balanced"
        Negatives cost C / np_ratio. "balanced" is their total weight over the positives'. With
        more than two classes, the positive one is the one against the rest, or a pair's rarer one.
    degree, coef0 : int, float
        Of the polynomial kernel; `coef0` also of the sigmoid.
    string_length, string_decay : int, float
        The length of the subsequences, and the factor for each letter that they span.
    tol : float
        The KKT gap at which to stop.
    selection : "second_order" or "max_violating_pair"
    cache_size : float
        Megabytes for kernel rows.
    max_iter : int or None
        The most pairs to optimise for each dual. None is max(1e6, 100 n), and -1 is no limit.
    class_weight : dict, "balanced" or None
    n_jobs : int or None
        Threads. None is every core, within the limit of joblib, threadpoolctl or OMP_NUM_THREADS.
    probability : bool
        Whether to fit five folds as well, for `predict_proba` and `predict_log_proba`.
    multiclass : "ovr" or "ovo"
        One-vs-rest, or one-vs-one with all attributes laid out as in scikit-learn.
    random_state : int, RandomState or None
        Draws the folds of `probability`, and the landmarks of `rank`. None is the seed 0.
    verbose : bool
        Whether to print a line about the fit.
    shrinking : bool
        Whether examples at a bound may be set aside for a while. The optimum is the same.
    decision_function_shape : "ovr" or "ovo"
        A score for each class, or for each pair of classes, which implies `multiclass="ovo"`.
    break_ties : bool
        Whether one-vs-one gives a tied vote to the highest score, and not to the first class.
    rank : int or None
        Solve on the kernel's projection onto this many rows, the landmarks, which are drawn at
        random and become the support vectors. Time and memory are then linear in the rows.
        `max_iter` and `n_iter_` count Newton steps, and `cache_size` does not apply.
    column_weights : "equal" or "learned"
        "learned" first scales each column by its weight in an `LSSVM`. `column_weights_` has the
        weights, and `support_vectors_` the scaled rows.

    Attributes
    ----------
    classes_, support_, support_vectors_, n_support_, dual_coef_, intercept_, n_iter_, coef_
        As in scikit-learn. With one-vs-rest and more than two classes there is a row for each.
    class_weight_, fit_status_, shape_fit_, probA_, probB_
        As in scikit-learn.
    objective_, kkt_gap_, converged_
        Of the dual: scalars for two classes, else one for each class or pair.

    Examples
    --------
    >>> from smolab.solver import SVC
    >>> X, y = [[0, 0], [0, 1], [1, 0], [3, 3], [3, 4]], [0, 0, 0, 1, 1]
    >>> SVC(kernel="laplacian", C=10, np_ratio="balanced").fit(X, y).predict([[0, 0.5], [4, 4]])
    array([0, 1])
    """

    C: float = 1.0
    np_ratio: float | str = 1.0
    multiclass: str = "ovr"
    rank: int | None = None
    column_weights: str = "equal"

    def _weighted_columns(self, X: Any, y: np.ndarray, counts: np.ndarray, threads: Threads) -> Any:
        self.column_weights_ = None
        if self.column_weights == "learned":
            if self._is_given or self._kernel_type.reads_strings:
                raise ValueError("column_weights='learned' needs a kernel of vectors.")
            problem = Regression.of(X, y[:, None] == np.unique(y), counts)
            self.column_weights_ = learn_column_weights(problem, self._kernel_type, threads)
        return scale_columns(X, self.column_weights_)

    def _check_memory(self, examples: Examples) -> None:
        if self.rank is None:
            super()._check_memory(examples)
        else:
            classes = len(np.unique(examples.labels))
            check_memory("rank", self.rank, partial(factor_bytes, len(examples), classes))

    def _with_rank(self, context: FitContext) -> FitContext:
        if self.rank is None:
            return context
        # Drawn once, so that all the kernels of a grid have the same landmarks.
        seed = self.random_state or 0
        seed = seed.randint(2**31) if isinstance(seed, np.random.RandomState) else seed
        factor = partial(Factor, rank=int(self.rank), seed=int(seed))
        return replace(context, budget=0, make_gram=factor, concurrent=False)

    def _point(self, training: TrainingSet) -> CostPoint:
        return CostPoint(self._kernel(training), float(self.C), self.np_ratio)

    def _support(self, training: TrainingSet, places: np.ndarray) -> np.ndarray:
        if self.rank is not None:  # Of equal rows, one is the landmark.
            places = places[np.unique(training.examples.index[places], return_index=True)[1]]
        return super()._support(training, places)

    def _warnings(
        self, models: Sequence[Self], training: TrainingSet, solved: list[list[SolvedDual]]
    ) -> Iterator[Warning]:
        yield from super()._warnings(models, training, solved)
        if len(self.classes_) > 2:
            return
        totals = np.bincount(training.labels, training.counts)
        ratio = max((m.np_ratio for m in models if not isinstance(m.np_ratio, str)), default=1)
        if ratio > 1 and totals[1] > totals[0]:
            yield UserWarning(
                f"np_ratio={ratio:g} favours the majority: the positive class is classes_[1], "
                f"which is {self.classes_[1]}, and has {totals[1] / totals.sum():.0%} of the rows. "
                f"To favour {self.classes_[0]}, use np_ratio={1 / ratio:.3g} or class_weight."
            )
        one_sided = np.ptp(np.sign(solved[0][0].solution.scores)) == 0
        if len(models) == 1 and self.converged_ and one_sided:
            yield UserWarning(
                "The model predicts one class for every training row. Raise C, or change np_ratio."
            )


@dataclass(kw_only=True, eq=False, repr=False)
class NuSVC(BaseSVC):
    """A support vector classifier with `nu` in place of C (Schölkopf et al. 2000).

    The attributes and all other arguments are `SVC`'s, but `multiclass` is "ovo" by default.

    Parameters
    ----------
    nu : float
        At most this share of the rows fall inside the margin, and at least this share are support
        vectors. It cannot exceed twice the smaller class's share of the weight.

    Examples
    --------
    >>> from smolab.solver import NuSVC
    >>> NuSVC(nu=0.5).fit([[0], [1], [4], [5]], ["no", "no", "yes", "yes"]).predict([[6]]).tolist()
    ['yes']
    """

    nu: float = 0.5

    _advice = "Raise nu, since the classes may overlap too much for any margin; or raise max_iter."

    def _point(self, training: TrainingSet) -> NuPoint:
        totals = np.bincount(training.labels, training.weights)
        rarest = totals.argmin()
        against = totals.max() if self._one_vs_one else totals.sum() - totals[rarest]
        most = 2 * totals[rarest] / (totals[rarest] + against)
        if self.nu > most * (1 + 1e-12):
            raise ValueError(
                f"The specified nu is infeasible: {self.nu:g} is above {most:.6g}, twice the share "
                f"that class {training.targets[rarest]} has of the weight in its fit. Lower nu, or "
                "set class_weight='balanced'."
            )
        return NuPoint(self._kernel(training), float(self.nu))


def fit_on_shards(model: SVC, X: Any, y: Any, sample_weight: Any, shards: int, start: Start) -> SVC:
    """Fit and return `model`, with its `cache_size` shared evenly among the shards."""
    if model._is_given:
        raise ValueError("Shards need a built-in kernel, not a precomputed one or a function.")
    if model.rank is not None:
        raise ValueError("rank and shards do not go together: a fit of low rank is on one machine.")
    make_gram = partial(ShardedGram, shards=shards, start=start)
    fit_together([model], X, y, sample_weight, make_gram, stacklevel=4)
    return model


@dataclass(frozen=True, eq=False)
class Grid:
    """The models that `fit_grid` has fitted."""

    params: list[dict[str, Any]]
    """`gamma`, `C` and `np_ratio` of each point; `np_ratio` varies fastest."""
    models: list[SVC] = field(repr=False)
    """The fitted `SVC` of each point, in the order of `params`."""

    def decision_function(self, X: Any) -> np.ndarray:
        """Return the scores: (len(X), points), and a last axis for more than two classes."""
        first = self.models[0]
        if first._is_given or first._vector_labels is not None:
            return np.stack([model.decision_function(X) for model in self.models], axis=1)
        joined = Expansion.joined([model._expansion for model in self.models])
        Z = scale_columns(first._check_rows(X, reset=False), first.column_weights_)
        with thread_pool(first.n_jobs) as threads:
            scores = joined.scores(Z, threads)
        binary = len(first.classes_) == 2
        return scores if binary else scores.reshape(len(scores), len(self.models), -1)


def fit_grid(
    X: Any,
    y: Any,
    *,
    gamma: Any = "scale",
    C: Any = 1.0,
    np_ratio: Any = 1.0,
    sample_weight: Any = None,
    **options: Any,
) -> Grid:
    """Fit an `SVC` at every combination of `gamma`, `C` and `np_ratio`, each a value or a list.

    The points share dot products, kernel rows and warm starts. `options` are `SVC`'s other
    arguments.

    Examples
    --------
    >>> from smolab.solver import fit_grid
    >>> X, y = [[0], [1], [4], [5]], [0, 0, 1, 1]
    >>> grid = fit_grid(X, y, gamma=[0.1, 1], C=[1, 10, 100])
    >>> grid.params[1], grid.decision_function(X).shape
    ({'gamma': 0.1, 'C': 10, 'np_ratio': 1.0}, (4, 6))
    """
    axes = {"gamma": _axis(gamma), "C": _axis(C), "np_ratio": _axis(np_ratio)}
    for name, values in axes.items():
        if not values:
            raise ValueError(f"{name} must have at least one value.")
    params = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    models = [SVC(**point, **options) for point in params]
    fit_together(models, X, y, sample_weight)
    return Grid(params, models)


def _axis(values: Any) -> list[Any]:
    return list(values) if np.iterable(values) and not isinstance(values, str) else [values]
