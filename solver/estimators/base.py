"""The base class of the five estimators: input checks, the kernel, and fitted attributes."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, is_regressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import Tags, check_array, check_consistent_length, indexable
from sklearn.utils.validation import check_is_fitted, validate_data

from smolab.solver.estimators import inputs
from smolab.solver.estimators.inputs import (
    canonical,
    check_memory,
    check_params,
    check_strings,
    check_weights,
)
from smolab.solver.estimators.training import FitContext, MakeGram, SolvedDual, TrainingSet
from smolab.solver.kernels import KERNELS, Kernel, Linear, Matrix
from smolab.solver.kernels.examples import Examples
from smolab.solver.kernels.expansion import Expansion, finest
from smolab.solver.optimize.descent import Settings
from smolab.solver.optimize.gram import is_short, kernel_gram
from smolab.solver.optimize.least_squares import scale_columns
from smolab.solver.threads import Threads, spans, thread_pool

NO_LIMIT = 2**60
"""The pairs that `max_iter=-1` allows."""
_INPUT_ATTRIBUTES = ("n_features_in_", "feature_names_in_", "class_weight_", "column_weights_")


@dataclass(kw_only=True, eq=False, repr=False)
class BaseSVM(BaseEstimator):
    """A subclass defines its dual problems in `_solve`. `SVC` documents these arguments."""

    kernel: str | Kernel | Callable[[Any, Any], Any] = "rbf"
    gamma: float | str = "scale"
    degree: int = 3
    coef0: float = 0.0
    string_length: int = 3
    string_decay: float = 0.5
    tol: float = 1e-3
    selection: str = "second_order"
    cache_size: float = 2000
    max_iter: int | None = None
    n_jobs: int | None = None
    shrinking: bool = True
    verbose: int = False

    _advice: ClassVar[str] = "Scale the features, lower C, or raise max_iter."
    column_weights_ = cast(Any, None)  # An annotation would make it an argument.
    if TYPE_CHECKING:  # fitted attributes, which must not become dataclass fields
        _expansion: Expansion
        _compressed: bool
        _kept_rows: Any

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Fit the model. A weight of 3 acts as three copies of the row, and 0 leaves it out."""
        fit_together([self], X, y, sample_weight)
        return self

    @property
    def support_vectors_(self) -> Any:
        """The support vectors, in the form that X had; none for a precomputed kernel."""
        check_is_fitted(self)
        if self._is_precomputed:
            return np.empty((0, 0))
        if callable(self.kernel):
            return inputs.take(self._kept_rows, self._vector_of)
        vectors = self._expansion.vectors[self._vector_of]
        return vectors.toarray() if self._compressed else vectors

    @property
    def coef_(self) -> Matrix:
        if not self._kernel_type.is_linear:
            raise AttributeError("coef_ exists only for the linear kernel.")
        check_is_fitted(self)
        coef = self._combine(lambda part: np.asarray(part.vectors.T @ part.coef)).T
        coef = scale_columns(coef, self.column_weights_)
        return sparse.csr_array(coef) if sparse.issparse(self.dual_coef_) else coef

    @property
    def fit_status_(self) -> int:
        return int(not np.all(self.converged_))

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        strings = self._kernel_type.reads_strings
        tags.input_tags.pairwise = self._is_precomputed
        tags.input_tags.sparse = not (strings or tags.input_tags.pairwise)
        tags.input_tags.two_d_array, tags.input_tags.string = not strings, strings
        return tags

    @property
    def _is_precomputed(self) -> bool:
        return self.kernel == "precomputed"

    @property
    def _is_given(self) -> bool:
        return callable(self.kernel) or self._is_precomputed

    @property
    def _kernel_type(self) -> type[Kernel]:
        """The kernel's class. It never raises, since tags are read before `fit` checks `kernel`."""
        if isinstance(self.kernel, Kernel):
            return type(self.kernel)
        return KERNELS.get(str(self.kernel), inputs.GivenKernel)

    @property
    def _has_sparse_coef(self) -> bool:
        """Whether a sparse X gives a sparse `dual_coef_` and `coef_`, as in scikit-learn."""
        return not self._is_given

    def _check_rows(self, X: Any, reset: bool) -> Any:
        if callable(self.kernel):
            return indexable(X)[0]
        if self._kernel_type.reads_strings:
            return check_strings(X)
        if not self._is_precomputed:
            return canonical(validate_data(self, X, accept_sparse="csr", dtype=float, reset=reset))
        if sparse.issparse(X):
            raise TypeError("Sparse precomputed kernels cannot be used: pass X.toarray().")
        X = check_array(X, dtype=float, input_name="kernel matrix")
        if not reset and X.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X has {X.shape[1]} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input: with kernel='precomputed', a row's "
                "kernel with each training row."
            )
        return validate_data(self, X, reset=reset, skip_check_array=True)

    def _check_training(self, X: Any, y: Any) -> tuple[Any, np.ndarray]:
        y = validate_data(self, y=y, y_numeric=is_regressor(self))
        X = self._check_rows(X, reset=True)
        check_consistent_length(X, y)
        return X, y

    def _row_weights(self, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
        """Return the rows' weights, from their sample weights."""
        return counts

    def _weighted_columns(self, X: Any, y: np.ndarray, counts: np.ndarray, threads: Threads) -> Any:
        """Return the rows to solve on, and set `column_weights_` if the estimator learns them."""
        return X

    def _kernel(self, training: TrainingSet) -> Kernel:
        if training.given:
            return training.given
        kind, values = (
            self._kernel_type,
            vars(self.kernel if isinstance(self.kernel, Kernel) else self),
        )
        if "gamma" in kind.parameters():
            values = values | {"gamma": training.gamma(kind, values["gamma"])}
        return kind.from_values(**values)

    def _check_memory(self, examples: Examples) -> None:
        """Raise MemoryError if this kernel could fill more cache than the memory holds."""
        if not (self._kernel_type.is_linear and is_short(examples)):
            whole = 4 * len(examples) ** 2
            check_memory("cache_size", self.cache_size, lambda size: min(size * 2**20, whole))

    def _with_rank(self, context: FitContext) -> FitContext:
        """Return the context, with a low-rank kernel matrix if the estimator asks for one."""
        return context

    def _fit(
        self, models: Sequence[Self], X: Any, training: TrainingSet, context: FitContext
    ) -> list[Warning]:
        """Fit the models, of which this is the first, and return the warnings to issue."""
        solved = self._solve(models, training, context)
        coefs = [self._coefficients(training, fits) for fits in solved]
        kept = np.flatnonzero(np.any([coef.any(axis=0) for coef in coefs], axis=0))
        shared = {name: value for name, value in vars(self).items() if name in _INPUT_ATTRIBUTES}
        vectors = training.examples.X[kept]
        shared["shape_fit_"] = getattr(X, "shape", (inputs.count_rows(X),))
        shared["_compressed"] = sparse.issparse(vectors) and not sparse.issparse(X)
        if self._is_given:
            vectors, shared["_kept_rows"] = inputs.support(self.kernel, X, vectors)
        for model, fits, coef in zip(models, solved, coefs, strict=True):
            for name, value in shared.items():
                setattr(model, name, value)
            model._expansion = Expansion(
                vectors,
                np.ascontiguousarray(coef[:, kept].T),
                np.array([fit.solution.bias for fit in fits]),
                [Linear() if self._is_given else model._kernel(training)] * len(coef),
                finest(fit.solution.dtype for fit in fits),
            )
            model._set_fitted(training, fits, kept)
            if sparse.issparse(X) and model._has_sparse_coef:
                model.dual_coef_ = sparse.csr_array(model.dual_coef_)
            if model.verbose:
                print(_report(model))
        return list(self._warnings(models, training, solved))

    def _solve(
        self, models: Sequence[Self], training: TrainingSet, context: FitContext
    ) -> list[list[SolvedDual]]:
        """Return the fits of each of the models."""
        raise NotImplementedError

    def _coefficients(self, training: TrainingSet, fits: list[SolvedDual]) -> np.ndarray:
        """Return the examples' coefficients, with the rows that `dual_coef_` has."""
        size = len(training.examples)
        return np.array([np.bincount(fit.examples, fit.solution.coef, size) for fit in fits])

    def _set_fitted(self, training: TrainingSet, fits: list[SolvedDual], kept: np.ndarray) -> None:
        """Set the attributes that follow from `_expansion`, whose vectors are the examples `kept`.

        Equal rows share their example's coefficients by weight.
        """
        index, coef = training.examples.index, self._expansion.coef
        vector_of, used = np.full(len(training.examples), -1), np.flatnonzero(coef.any(axis=1))
        vector_of[kept[used]] = used
        places = self._support(training, np.flatnonzero(vector_of[index] >= 0))
        self._vector_of = vector_of[index[places]]
        shares = training.weights[places]
        shares = shares / np.bincount(self._vector_of, shares)[self._vector_of]
        self.dual_coef_ = np.ascontiguousarray(coef[self._vector_of].T) * shares
        self.support_ = training.rows[places].astype(np.int32)
        self.n_support_ = np.array([len(places)])
        self.intercept_ = np.array([fit.solution.bias for fit in fits])
        self.n_iter_: Any = fits[0].solution.n_iter
        self.objective_ = _scalar_or_array([fit.solution.objective for fit in fits])
        self.kkt_gap_ = _scalar_or_array([fit.solution.kkt_gap for fit in fits])
        self.converged_ = _scalar_or_array([fit.solution.converged for fit in fits])

    def _support(self, training: TrainingSet, places: np.ndarray) -> np.ndarray:
        """Sort the support vectors, given as indices into `training.rows`, for `support_`."""
        return places

    def _warnings(
        self, models: Sequence[Self], training: TrainingSet, solved: list[list[SolvedDual]]
    ) -> Iterator[Warning]:
        if unconverged := [model for model in models if model.fit_status_]:
            which = "The fit" if len(models) == 1 else f"{len(unconverged)} of {len(models)} fits"
            gap = max(np.max(model.kkt_gap_) for model in unconverged)
            yield ConvergenceWarning(
                f"{which} stopped with a KKT gap of {gap:.3g}, above tol. {self._advice}"
            )

    def _combine(self, apply: Callable[[Expansion], np.ndarray]) -> np.ndarray:
        """Return a linear function of the coefficients, with a column for each fit."""
        return apply(self._expansion)

    def _scores(self, X: Any) -> np.ndarray:
        """Return the scores of each fit: (rows, fits)."""
        check_is_fitted(self)
        X = self._check_rows(X, reset=False)
        if not callable(self.kernel):
            return self._score_checked(X)
        count, width = inputs.count_rows(X), len(self._expansion.coef)
        if not count * width:
            return np.tile(self.intercept_, (count, 1))
        blocks = (inputs.take(X, np.r_[span]) for span in spans(count, 1 + 2**22 // width))
        values = (inputs.call(self.kernel, block, self._kept_rows) for block in blocks)
        return np.vstack([self._score_checked(block) for block in values])

    def _score_checked(self, Z: Matrix) -> np.ndarray:
        with thread_pool(self.n_jobs) as threads:
            Z = scale_columns(Z, self.column_weights_)
            return self._combine(lambda part: part.scores(Z, threads))


def fit_together(
    models: Sequence[BaseSVM],
    X: Any,
    y: Any,
    sample_weight: Any,
    make_gram: MakeGram = kernel_gram,
    stacklevel: int = 3,
) -> None:
    """Fit models that differ only in gamma, C and np_ratio. They share their support vectors."""
    for model in models:
        check_params(vars(model))
        if isinstance(model.kernel, Kernel):
            check_params(vars(model.kernel))
    first = models[0]
    X, y = first._check_training(X, y)
    if not len(y):
        raise ValueError("X has no rows.")
    counts = check_weights(sample_weight, len(y), "sample_weight")
    weights = first._row_weights(y, counts)
    max_iter = NO_LIMIT if first.max_iter == -1 else first.max_iter
    settings = Settings(first.selection, float(first.tol), max_iter, bool(first.shrinking))
    rows, budget, given = X, first.cache_size * 2**20, None
    if first._is_given:
        given, budget = inputs.given_kernel(first.kernel, X, budget)
        rows = np.arange(len(y))
    is_local = make_gram is kernel_gram
    concurrent = is_local and first._kernel_type.thread_safe
    with thread_pool(first.n_jobs) as threads:
        rows = first._weighted_columns(rows, y, counts, threads)
        training = TrainingSet(rows, y, counts, weights, given)
        if is_local:
            first._check_memory(training.examples)
        context = first._with_rank(FitContext(settings, budget, threads, make_gram, concurrent))
        found = first._fit(models, X, training, context)
    for warning in found:
        warnings.warn(warning, stacklevel=stacklevel)


def _scalar_or_array(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else np.array(values)


def _report(model: BaseSVM) -> str:
    steps = "Newton steps" if getattr(model, "rank", None) else "pairs"
    return (
        f"{model}: {np.sum(model.n_iter_):,} {steps}, {len(model.support_):,} support vectors, "
        f"objective {np.sum(model.objective_):.6g}, KKT gap {np.max(model.kkt_gap_):.3g}"
    )
