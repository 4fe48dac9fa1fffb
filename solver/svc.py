"""The scikit-learn estimator."""

import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import Tags, check_consistent_length, column_or_1d
from sklearn.utils.validation import check_is_fitted, validate_data

from smolab.solver.checks import canonical, check_params, check_strings
from smolab.solver.classification import MakeGram, Point, Problem
from smolab.solver.descent import Settings
from smolab.solver.dual import Solution
from smolab.solver.expansion import Expansion, finest
from smolab.solver.gram import KernelGram
from smolab.solver.kernels import Kernel
from smolab.solver.shards import ShardedGram, Start
from smolab.solver.threads import thread_pool
from smolab.solver.vectors import Matrix


class SVC(ClassifierMixin, BaseEstimator):
    """A kernel support vector classifier; one-vs-rest for more than two classes.

    Parameters
    ----------
    kernel : "rbf", "linear", "poly", "sigmoid" or "string"
        As in LIBSVM. "string" is the subsequence kernel, and takes a sequence of strings for X.
    C : float
        The cost of a positive example. `classes_[1]` is the positive class.
    gamma : float, "scale" or "auto"
        As in scikit-learn, except that "scale" counts `sample_weight`.
    np_ratio : float or "balanced"
        Negatives cost C / np_ratio. "balanced" is their total weight over the positives'.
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
        The most pairs to optimise for each class. None is max(1e6, 100 n).
    class_weight : dict, "balanced" or None
    n_jobs : int or None
        Threads. None is every core, within the limit of joblib, threadpoolctl or OMP_NUM_THREADS.

    Attributes
    ----------
    classes_, support_, support_vectors_, n_support_, dual_coef_, intercept_, n_iter_, coef_
        As in scikit-learn. With more than two classes there is a row for each.
    objective_, kkt_gap_, converged_
        Of the dual: scalars for two classes, else one for each class.
    """

    def __init__(
        self,
        *,
        kernel: str = "rbf",
        C: float = 1.0,
        gamma: float | str = "scale",
        np_ratio: float | str = 1.0,
        degree: int = 3,
        coef0: float = 0.0,
        string_length: int = 3,
        string_decay: float = 0.5,
        tol: float = 1e-3,
        selection: str = "second_order",
        cache_size: float = 2000,
        max_iter: int | None = None,
        class_weight: dict[Any, float] | str | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self.kernel = kernel
        self.C = C
        self.gamma = gamma
        self.np_ratio = np_ratio
        self.degree = degree
        self.coef0 = coef0
        self.string_length = string_length
        self.string_decay = string_decay
        self.tol = tol
        self.selection = selection
        self.cache_size = cache_size
        self.max_iter = max_iter
        self.class_weight = class_weight
        self.n_jobs = n_jobs

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Fit the model. A weight of 3 acts as three copies of the row, and one of 0 as none."""
        fit_together([self], X, y, sample_weight)
        return self

    def decision_function(self, X: Any) -> np.ndarray:
        """Return a score for each row, above 0 for `classes_[1]`; with more classes, for each."""
        check_is_fitted(self)
        scores = self._score(self._expansion, X)
        return scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: Any) -> np.ndarray:
        scores = self.decision_function(X)
        return self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(1)]

    @property
    def support_vectors_(self) -> Matrix:
        """The support vectors: dense or CSR, as X was."""
        vectors = self._expansion.vectors[self._vector_of]
        return vectors.toarray() if self._compressed else vectors

    @property
    def coef_(self) -> np.ndarray:
        if self.kernel != "linear":
            raise AttributeError("coef_ exists only for the linear kernel.")
        return np.asarray(self._expansion.vectors.T @ self._expansion.coef).T

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        strings = self.kernel == "string"
        tags.input_tags.sparse = tags.input_tags.two_d_array = not strings
        tags.input_tags.string = strings
        return tags

    def _check_training(self, X: Any, y: Any) -> tuple[Matrix, np.ndarray]:
        if self.kernel != "string":
            X, y = validate_data(self, X, y, accept_sparse="csr", dtype=np.float64)
            return canonical(X), y
        X, y = check_strings(X), column_or_1d(y, warn=True)
        check_consistent_length(X, y)
        return X, y

    def _score(self, expansion: Expansion, X: Any) -> np.ndarray:
        if self.kernel == "string":
            X = check_strings(X)
        else:
            X = canonical(validate_data(self, X, accept_sparse="csr", dtype=float, reset=False))
        with thread_pool(self.n_jobs) as threads:
            return expansion.scores(X, threads)

    def _point(self, problem: Problem) -> Point:
        kernel = Kernel(
            self.kernel,
            problem.gamma(self.gamma),
            int(self.degree),
            float(self.coef0),
            int(self.string_length),
            float(self.string_decay),
        )
        return Point(kernel, float(self.C), self.np_ratio)

    def _set_fitted(
        self, problem: Problem, solutions: list[Solution], expansion: Expansion, kept: np.ndarray
    ) -> None:
        """Set the fitted attributes. The expansion's vectors are the examples `kept`."""
        rows, self.dual_coef_ = problem.spread(solutions)
        self.classes_ = problem.classes
        self.support_ = problem.rows[rows].astype(np.int32)
        self.n_support_ = np.bincount(problem.labels[rows], minlength=len(self.classes_))
        self.intercept_ = expansion.bias.copy()
        self.n_iter_ = np.array([solution.n_iter for solution in solutions])
        self.objective_ = _one_or_all([solution.objective for solution in solutions])
        self.kkt_gap_ = _one_or_all([solution.kkt_gap for solution in solutions])
        self.converged_ = _one_or_all([solution.converged for solution in solutions])
        self._expansion, self._compressed = expansion, problem.compressed
        self._vector_of = np.searchsorted(kept, problem.examples.index[rows])


def fit_on_shards(model: SVC, X: Any, y: Any, sample_weight: Any, shards: int, start: Start) -> SVC:
    """Fit and return `model`, with its `cache_size` shared evenly among the shards."""
    make_gram = partial(ShardedGram, shards=shards, start=start)
    fit_together([model], X, y, sample_weight, make_gram, stacklevel=4)
    return model


def fit_together(
    models: Sequence[SVC],
    X: Any,
    y: Any,
    sample_weight: Any,
    make_gram: MakeGram = KernelGram,
    stacklevel: int = 3,
) -> Expansion:
    """Fit models that differ only in gamma, C and np_ratio; return them all as one expansion."""
    for model in models:
        check_params(dict(vars(model)))
    first = models[0]
    X, y = first._check_training(X, y)
    settings = Settings(first.selection, float(first.tol), first.max_iter)
    with thread_pool(first.n_jobs) as threads:
        problem = Problem(X, y, sample_weight, first.class_weight)
        points = [model._point(problem) for model in models]
        solved = problem.solve(points, settings, first.cache_size * 2**20, threads, make_gram)

    kept = np.flatnonzero(np.any([each.beta for solutions in solved for each in solutions], axis=0))
    vectors = problem.examples.X[kept]
    for model, point, solutions in zip(models, points, solved, strict=True):
        expansion = Expansion(
            vectors,
            np.column_stack([solution.beta[kept] for solution in solutions]),
            np.array([solution.bias for solution in solutions]),
            [point.kernel] * len(solutions),
            finest(solution.dtype for solution in solutions),
        )
        model._set_fitted(problem, solutions, expansion, kept)
        for name in {"n_features_in_", "feature_names_in_"} & vars(first).keys():
            setattr(model, name, getattr(first, name))
    if warning := _warning(models, solved):
        warnings.warn(warning, stacklevel=stacklevel)
    return Expansion.joined([model._expansion for model in models])


def _one_or_all(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else np.array(values)


def _warning(models: Sequence[SVC], solved: list[list[Solution]]) -> Warning | None:
    if unconverged := [model for model in models if not np.all(model.converged_)]:
        which = "The fit" if len(models) == 1 else f"{len(unconverged)} of {len(models)} fits"
        gap = max(np.max(model.kkt_gap_) for model in unconverged)
        return ConvergenceWarning(
            f"{which} stopped with a KKT gap of {gap:.3g}, above tol. Scale the features, lower C, "
            "or raise max_iter."
        )
    if len(models) == 1 and len(solved[0]) == 1 and np.ptp(np.sign(solved[0][0].scores)) == 0:
        return UserWarning(
            "The model predicts one class for every training row. Raise C, or change np_ratio."
        )
    return None
