"""What the two classifiers share: classes, their weights, votes and probabilities."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, Self

import numpy as np
from sklearn.base import ClassifierMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets

from smolab.solver import pairs
from smolab.solver.checks import check_weights
from smolab.solver.classification import Classification, Point
from smolab.solver.estimator import BaseSVM
from smolab.solver.expansion import Expansion
from smolab.solver.probability import Folds, couple, orientation
from smolab.solver.training import Fit, Resources, TrainingSet


def _has_probabilities(model: "BaseSVC") -> bool:
    if not model.probability:
        raise AttributeError("Probabilities need probability=True.")
    return True


@dataclass(kw_only=True, eq=False, repr=False)
class BaseSVC(ClassifierMixin, BaseSVM):
    """A classifier says what to solve for two classes, in `_point`."""

    class_weight: dict[Any, float] | str | None = None
    probability: bool = False
    multiclass: str = "ovo"
    random_state: Any = None
    decision_function_shape: str = "ovr"
    break_ties: bool = False

    _vector_labels = None
    """The class of each of the expansion's vectors, where more than two were fitted in pairs."""
    _pair_model: "BaseSVC | None" = field(default=None, init=False)
    """The one-vs-one twin that gives a one-vs-rest model of more classes its probabilities."""

    def decision_function(self, X: Any) -> np.ndarray:
        """Return a score for each row, above 0 for `classes_[1]`; with more classes, for each."""
        scores = self._scores(X)
        if len(self.classes_) == 2:
            return scores[:, 0]
        if self.decision_function_shape == "ovr":
            return scores if self._vector_labels is None else pairs.class_scores(scores)
        if self._vector_labels is None:
            raise ValueError("decision_function_shape='ovo' needs a model of pairs: fit it again.")
        return scores

    def predict(self, X: Any) -> np.ndarray:
        if self.break_ties and self.decision_function_shape == "ovo":
            raise ValueError("break_ties must be False with decision_function_shape='ovo'.")
        scores = self._scores(X)
        if len(self.classes_) == 2:
            return self.classes_[(scores[:, 0] > 0).astype(int)]
        if self._vector_labels is not None:
            scores = pairs.class_scores(scores) if self.break_ties else pairs.votes(scores)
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

    def _weigh(self, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
        check_classification_targets(y)
        present = counts > 0
        classes, labels = np.unique(y[present], return_inverse=True)
        by_class = compute_class_weight(
            self.class_weight, classes=classes, y=y[present], sample_weight=counts[present]
        )
        by_class = check_weights(by_class, len(classes), "class_weight")
        if np.count_nonzero(by_class) < 2:
            raise ValueError(
                f"Only one class has any weight in y ({classes[by_class.argmax()]}); at least two "
                "are needed."
            )
        self.class_weight_, weights = by_class[by_class > 0], counts.copy()
        weights[present] *= by_class[labels]
        return weights

    def _fit(
        self, models: Sequence[Self], X: Any, training: TrainingSet, resources: Resources
    ) -> list[Warning]:
        for model in models:
            model._pair_model, model.probA_, model.probB_ = None, np.empty(0), np.empty(0)
        found = super()._fit(models, X, training, resources)
        if self.probability and not len(self.probA_):
            twins = [copy(model) for model in models]
            for twin in twins:
                twin.multiclass = "ovo"
            found += twins[0]._fit(twins, X, training, resources)
            for model, twin in zip(models, twins, strict=True):
                model._pair_model, model.probA_, model.probB_ = twin, twin.probA_, twin.probB_
        return found

    def _solve(
        self, models: Sequence[Self], training: TrainingSet, resources: Resources
    ) -> list[list[Fit]]:
        in_pairs, points = self._in_pairs(training), [model._point(training) for model in models]
        solve = Classification.one_vs_one if in_pairs else Classification.one_vs_rest
        if not (self.probability and (in_pairs or len(training.targets) == 2)):
            return solve(Classification(training, points, ()), resources)
        folds = Folds(training, self.random_state)
        solved = solve(Classification(training, points, folds.seen), resources)
        for model, fits in zip(models, solved, strict=True):
            model.probA_, model.probB_ = -folds.sigmoids(fits)
        return solved

    def _coefficients(self, training: TrainingSet, fits: list[Fit]) -> np.ndarray:
        if not self._in_pairs(training):
            return super()._coefficients(training, fits)
        count, labels = len(training.targets), training.examples.labels
        coef = np.zeros((count - 1, len(labels)))
        for (first, second), fit in zip(combinations(range(count), 2), fits, strict=True):
            rows = np.where(labels[fit.examples] == first, second - 1, first)
            coef[rows, fit.examples] = fit.solution.coef
        return coef

    def _set_fitted(self, training: TrainingSet, fits: list[Fit], kept: np.ndarray) -> None:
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
        return pairs.summed(apply, self._expansion, self._vector_labels)
