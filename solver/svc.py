"""The two classifiers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np

from smolab.solver.classification import CostPoint, NuPoint
from smolab.solver.classifier import BaseSVC
from smolab.solver.estimator import fit_together
from smolab.solver.examples import Examples
from smolab.solver.factor import Factor, Values, factor_bytes
from smolab.solver.memory import require_room
from smolab.solver.shards import ShardedGram, Start
from smolab.solver.training import Fit, Resources, TrainingSet


class SVC(BaseSVC):
    """A kernel support vector classifier.

    Parameters
    ----------
    kernel : "rbf", "linear", "poly", "sigmoid", "string", "precomputed" or a function
        As in scikit-learn. "string" is the subsequence kernel, for a sequence of strings as X.
    C : float
        The cost of a positive example; `classes_[1]` is the positive class. inf is a hard margin.
    gamma : float, "scale" or "auto"
        As in scikit-learn, except that "scale" counts `sample_weight`.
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
        Whether settled examples may be left out for a while. It changes the time, not the optimum.
    decision_function_shape : "ovr" or "ovo"
        A score for each class, or for each pair of classes, which implies `multiclass="ovo"`.
    break_ties : bool
        Whether one-vs-one gives a tied vote to the highest score, and not to the first class.
    rank : int or None
        Solve on the kernel's projection onto this many rows, the landmarks, which are drawn at
        random and become the support vectors. Time and memory then grow in step with the rows.
        `max_iter` and `n_iter_` count Newton steps, and `cache_size` does not apply.

    Attributes
    ----------
    classes_, support_, support_vectors_, n_support_, dual_coef_, intercept_, n_iter_, coef_
        As in scikit-learn. With one-vs-rest and more than two classes there is a row for each.
    class_weight_, fit_status_, shape_fit_, probA_, probB_
        As in scikit-learn.
    objective_, kkt_gap_, converged_
        Of the dual: scalars for two classes, else one for each class or pair.
    """

    # For a pickle from before these arguments.
    multiclass = "ovr"
    rank = None

    def __init__(
        self,
        *,
        kernel: str | Callable[[Any, Any], Any] = "rbf",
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
        probability: bool = False,
        multiclass: str = "ovr",
        random_state: Any = None,
        verbose: int = False,
        shrinking: bool = True,
        decision_function_shape: str = "ovr",
        break_ties: bool = False,
        rank: int | None = None,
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
        self.probability = probability
        self.multiclass = multiclass
        self.random_state = random_state
        self.verbose = verbose
        self.shrinking = shrinking
        self.decision_function_shape = decision_function_shape
        self.break_ties = break_ties
        self.rank = rank

    def _require_room(self, examples: Examples) -> None:
        if self.rank is None:
            super()._require_room(examples)
        else:
            classes = len(np.unique(examples.labels))
            require_room("rank", self.rank, partial(factor_bytes, len(examples), classes))

    def _approximated(self, resources: Resources, values: Values | None) -> Resources:
        if self.rank is None:
            return resources
        # Drawn once, so that all the kernels of a grid have the same landmarks.
        seed = self.random_state or 0
        seed = seed.randint(2**31) if isinstance(seed, np.random.RandomState) else seed
        factor = partial(Factor, rank=int(self.rank), seed=int(seed), given=values)
        return replace(resources, budget=0, make_gram=factor)

    def _point(self, training: TrainingSet) -> CostPoint:
        return CostPoint(self._kernel(training), float(self.C), self.np_ratio)

    def _support(self, training: TrainingSet, places: np.ndarray) -> np.ndarray:
        if self.rank is not None:  # Of equal rows, one is the landmark.
            places = places[np.unique(training.examples.index[places], return_index=True)[1]]
        return super()._support(training, places)

    def _warnings(
        self, models: Sequence[Self], training: TrainingSet, solved: list[list[Fit]]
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
