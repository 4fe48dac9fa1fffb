"""scikit-learn's classifiers that hold others: pipelines, searches, calibrations and the like."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from typing import Any

import numpy as np
from sklearn import config_context
from sklearn.base import is_classifier
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import (
    AdaBoostClassifier,
    BaggingClassifier,
    StackingClassifier,
    VotingClassifier,
)
from sklearn.frozen import FrozenEstimator
from sklearn.metrics import get_scorer, get_scorer_names
from sklearn.model_selection import FixedThresholdClassifier, TunedThresholdClassifierCV
from sklearn.model_selection._search import BaseSearchCV
from sklearn.pipeline import Pipeline
from sklearn.utils.metadata_routing import get_routing_for_object
from sklearn.utils.validation import has_fit_parameter

from smolab.pipeline.core.errors import NotApplicable

_WEIGHT = "sample_weight"
_REQUESTS = "_metadata_request"
_NESTING_PARAMS = (
    "estimator",
    "estimators",
    "scoring",
    "steps",
    "transformers",
    "transformer_list",
)
"""The parameters in which wrappers hold other estimators, or scorers."""


def fit_weighted(estimator: Any, X: Any, y: np.ndarray, weights: np.ndarray) -> None:
    """Fit so that each classifier within gets the weights, or raise `NotApplicable`.

    Wrappers that cannot forward them by name use metadata routing. That is not the default, since
    AdaBoost and most users' classes refuse it.
    """
    last, names = estimator, []
    while isinstance(last, Pipeline):
        names.append(last.steps[-1][0])
        last = last.steps[-1][1]
    is_routed = not _forwards_weights(last)
    key = _WEIGHT if is_routed else "__".join([*names, _WEIGHT])
    with config_context(enable_metadata_routing=is_routed):
        if is_routed:
            _request_weights(estimator)
        for part in _innermost(estimator):
            if not hasattr(part, "fit") or not has_fit_parameter(part, _WEIGHT):
                raise _no_weights_error(f"{type(part).__name__}.fit takes no sample_weight")
            if is_routed and not _is_routable(part):
                inner, outer = type(part).__name__, type(last).__name__
                raise _no_weights_error(
                    f"{inner}, as it lies in this {outer}, gets no sample_weight"
                )
        estimator.fit(X, y, **{key: weights})


def own_threshold(estimator: Any) -> tuple[str, float] | None:
    """Return the method that a threshold wrapper uses, and its threshold for class 1."""
    while isinstance(estimator, Pipeline):
        estimator = estimator.steps[-1][1]
    if isinstance(estimator, TunedThresholdClassifierCV):
        cut = estimator.best_threshold_
    elif isinstance(estimator, FixedThresholdClassifier):
        cut = estimator.threshold
    else:
        return None
    is_of_class_0 = getattr(estimator, "pos_label", None) == 0
    if estimator.response_method != "decision_function" and hasattr(estimator, "predict_proba"):
        cut = 0.5 if cut == "auto" else cut
        return "predict_proba", 1 - cut if is_of_class_0 else cut
    cut = 0.0 if cut == "auto" else cut
    return "decision_function", -cut if is_of_class_0 else cut


def without_searches(value: Any) -> Any:
    """Return a fitted classifier with each search in it replaced by the estimator that it chose.

    That predicts alike, and holds no distribution or scorer, which would be code to trust.
    """
    if isinstance(value, BaseSearchCV) and _is_from_library(value):
        # A wrapper also keeps an unfitted one, as a parameter.
        return without_searches(getattr(value, "best_estimator_", value.estimator))
    if type(value) in (list, tuple):
        return type(value)(map(without_searches, value))
    if isinstance(value, dict):
        value = copy(value)
        value.update({key: without_searches(each) for key, each in value.items()})
        return value
    state = {} if isinstance(value, type) else getattr(value, "__dict__", {})
    is_wrapper = _is_from_library(value) and not state.keys().isdisjoint(_NESTING_PARAMS)
    if is_wrapper or _REQUESTS in state:
        value = copy(value)
        vars(value).pop(_REQUESTS, None)  # They refer back to their owner, which skops cannot save.
        if is_wrapper:
            vars(value).update(without_searches(vars(value)))
    return value


def _no_weights_error(cause: str) -> NotApplicable:
    return NotApplicable(
        f"{cause}, which costs and row weights need. Use npRatio=1, with imbalance=over or a "
        "decision that moves the threshold."
    )


def _is_from_library(value: Any) -> bool:
    return type(value).__module__.startswith(("sklearn.", "imblearn."))


def _weight_receivers(estimator: Any) -> list[Any]:
    """Return the classifiers that this one passes the weights to, and any steps that resample."""
    if isinstance(estimator, Pipeline):
        steps = [step for _, step in estimator.steps]
        return [*(step for step in steps[:-1] if hasattr(step, "fit_resample")), steps[-1]]
    is_wrapper = type(estimator).__module__.startswith("sklearn.")
    if not is_wrapper or isinstance(
        estimator, AdaBoostClassifier | BaggingClassifier | FrozenEstimator
    ):
        return []
    params = estimator.get_params(deep=False)
    held = [params.get("estimator"), params.get("final_estimator")]
    held += [each for _, each in params.get("estimators", ())]
    held += [each for each in _alternatives(estimator) if _is_classifier(each)]
    return [each for each in held if hasattr(each, "fit")]


def _alternatives(estimator: Any) -> list[Any]:
    """Return the estimators that a search tries as the values of a parameter."""
    grids = getattr(estimator, "param_grid", getattr(estimator, "param_distributions", []))
    lists = (
        each for grid in ([grids] if isinstance(grids, dict) else grids) for each in grid.values()
    )
    values = (value for each in lists if isinstance(each, list | tuple) for value in each)
    return [value for value in values if hasattr(value, "fit")]


def _is_classifier(part: Any) -> bool:
    return is_classifier(part) if hasattr(part, "__sklearn_tags__") else hasattr(part, "predict")


def _innermost(estimator: Any) -> Iterator[Any]:
    if not (inner := _weight_receivers(estimator)):
        yield estimator
    for each in inner:
        yield from _innermost(each)


def _forwards_weights(estimator: Any) -> bool:
    """Return whether `fit(X, y, sample_weight=...)` reaches all the classifiers within."""
    inner = _weight_receivers(estimator)
    if isinstance(estimator, CalibratedClassifierCV):  # It would only warn.
        return all(has_fit_parameter(each, _WEIGHT) and _forwards_weights(each) for each in inner)
    if isinstance(estimator, BaseSearchCV | StackingClassifier | VotingClassifier):
        return all(map(_forwards_weights, inner))
    return not inner


def _request_weights(estimator: Any) -> None:
    """Ask for the weights in every classifier and scorer, and in no transformer."""
    if not hasattr(estimator, "get_params"):
        return
    for part in [estimator, *estimator.get_params().values()]:
        if not hasattr(part, "get_params") or isinstance(part, type):
            continue
        _request(part, "set_fit_request", _is_classifier(part))
        _request(part, "set_score_request", True)
        if _is_from_library(part) and hasattr(part, "scoring"):
            # The default is the accuracy, but not every `score` method takes routed weights.
            is_default = part.scoring in (None, "warn") and _is_classifier(part)
            if is_default and all(map(_is_from_library, _innermost(part))):
                part.scoring = "accuracy"
            part.scoring = _weighted_scorer(part.scoring)
        for each in _alternatives(part):
            _request_weights(each)


def _weighted_scorer(scoring: Any) -> Any:
    if isinstance(scoring, list | set | tuple):
        scoring = {name: name for name in scoring}
    if isinstance(scoring, dict):
        return {name: _weighted_scorer(each) for name, each in scoring.items()}
    scorer = get_scorer(scoring) if scoring in get_scorer_names() else scoring
    # Unlike an estimator, a scorer would ask for what its metric does not take.
    if _is_from_library(scorer) and _WEIGHT in get_routing_for_object(scorer).score.requests:
        scorer.set_score_request(sample_weight=True)
    return scorer


def _request(part: Any, setter: str, is_wanted: bool) -> None:
    with suppress(AttributeError, TypeError):  # It takes no weights there.
        getattr(part, setter)(sample_weight=is_wanted)


def _is_routable(classifier: Any) -> bool:
    try:
        return bool(get_routing_for_object(classifier).consumes("fit", [_WEIGHT]))
    except NotImplementedError:
        return False
