"""Classifiers that hold others, against the same ones run by hand."""

import numpy as np
import pytest
from imblearn.ensemble import EasyEnsembleClassifier
from imblearn.pipeline import make_pipeline as resampling_pipeline
from imblearn.under_sampling import RandomUnderSampler
from scipy.stats import loguniform
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV as Calibrated
from sklearn.ensemble import (
    AdaBoostClassifier,
    BaggingClassifier,
    HistGradientBoostingClassifier,
    StackingClassifier,
    VotingClassifier,
)
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
from sklearn.metrics import make_scorer, roc_auc_score
from sklearn.model_selection import FixedThresholdClassifier as Fixed
from sklearn.model_selection import GridSearchCV, RandomizedSearchCV
from sklearn.model_selection import TunedThresholdClassifierCV as Tuned
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from smolab.pipeline.api.classifier import Classifier
from smolab.pipeline.model.saved import FILES, read_model
from smolab.pipeline.study.work import Skip
from support.plugins import NearestMean
from support.svm import blobs
from support.training import dataset_of, logged_scores, run

X, Y = blobs(700, positives=0.2)
X, Y, Z, TRUTH = X[:200], Y[:200], X[200:], Y[200:]
DATA = dataset_of(X, Y, Z, TRUTH)
LINEAR = LogisticRegression()
BOOSTING = HistGradientBoostingClassifier(max_iter=2)
FOLDED = LogisticRegressionCV(Cs=[1], cv=2)
ADA = AdaBoostClassifier(n_estimators=5, random_state=0)


class Wary(NearestMean):
    def predict(self, X):
        return self.decision_function(X) > -0.3


class Mine(LogisticRegression):
    pass


def scaled(classifier):
    return Pipeline([("scale", StandardScaler()), ("last", classifier)])


def search(classifier, grid=None, **keys):
    return GridSearchCV(classifier, grid or {}, cv=2, **keys)


def random_search(classifier, key="C"):
    return RandomizedSearchCV(classifier, {key: loguniform(0.1, 9)}, n_iter=2, cv=2, random_state=0)


def saved(result, trust=False):
    return Classifier.of(
        read_model({name: result.artifacts[f"model/{name}"] for name in FILES}, trust)
    )


@pytest.mark.parametrize(
    "learner",
    [
        Fixed(LINEAR, threshold=0.1),
        Fixed(LINEAR, threshold=-1.0, response_method="decision_function"),
        Fixed(LINEAR, threshold=0.9, pos_label=0),
        Fixed(KNeighborsClassifier(), threshold=0.2),  # Many rows lie on the threshold.
        scaled(Tuned(LINEAR, cv=2)),
        search(scaled(Fixed(LINEAR)), {"last__threshold": [0.1, 0.2]}),
        Fixed(random_search(LINEAR), threshold=0.8),
        StackingClassifier([("only", LINEAR)], Fixed(LINEAR, threshold=0.1), cv=2),
        Wary(),
    ],
    ids=lambda learner: type(learner).__name__,
)
def test_a_classifiers_own_threshold_holds_and_its_ranking_too(learner):
    result, theirs = run(DATA, learner=learner, scale="none"), clone(learner, safe=False).fit(X, Y)
    has_scores = hasattr(theirs, "decision_function")
    scores = theirs.decision_function(Z) if has_scores else theirs.predict_proba(Z)[:, 1] - 0.5
    assert ((scores > 0) != theirs.predict(Z)).any()
    np.testing.assert_array_equal(logged_scores(result)["y_pred"], theirs.predict(Z))
    model = saved(result, trust=isinstance(learner, Wary))
    np.testing.assert_array_equal(model.predict(Z) == model.classes_[1], theirs.predict(Z))
    assert result.metrics["test/roc_auc"] == pytest.approx(roc_auc_score(TRUTH, scores))


@pytest.mark.parametrize(("threshold", "positive"), [(0.1, 1), (0.9, 0)])
def test_the_score_is_the_distance_from_a_wrappers_threshold(threshold, positive):
    learner = scaled(Fixed(LINEAR, threshold=threshold, pos_label=positive))
    expected = 2 * (clone(learner).fit(X, Y).predict_proba(Z)[:, 1] - 0.1)
    scores = logged_scores(run(DATA, learner=learner, scale="none"))["score"]
    np.testing.assert_allclose(scores, expected, atol=1e-6)


def test_easy_ensemble_predicts_as_imbalanced_learns_does():
    model = saved(
        run(DATA, learner="easy_ensemble", learner_args={"n_estimators": 3}, scale="none")
    )
    theirs, (rows, _) = (
        EasyEnsembleClassifier(3, random_state=0).fit(X, Y),
        blobs(20000, positives=0.2),
    )
    assert (theirs.predict(rows) != (theirs.decision_function(rows) > 0)).any()
    np.testing.assert_array_equal(model.decision_function(rows) > 0, theirs.predict(rows))


SCALER = StandardScaler().fit(X)
SAME_WITH_WEIGHTS = {
    "pipeline": (scaled(LINEAR), LINEAR),
    "nested pipelines": (make_pipeline(scaled(make_pipeline(ADA))), ADA),
    "search": (scaled(search(ADA)), ADA),
    "search of a pipeline": (search(scaled(LINEAR)), LINEAR),
    "search among steps": (search(scaled(DecisionTreeClassifier()), {"last": [LINEAR]}), LINEAR),
    "boosting": (search(scaled(BOOSTING)), BOOSTING),
    "own folds": (search(scaled(FOLDED)), FOLDED),
    "scorers": (search(scaled(LINEAR), scoring=["f1", "roc_auc"], refit="f1"), LINEAR),
    "one against the rest": (OneVsRestClassifier(scaled(LINEAR)), LINEAR),
    "threshold": (scaled(Fixed(LINEAR, response_method="decision_function")), LINEAR),
    "calibration": (scaled(Calibrated(make_pipeline(LINEAR), cv=2)), Calibrated(LINEAR, cv=2)),
    "calibrated search": (scaled(Calibrated(search(LINEAR), cv=2)), Calibrated(LINEAR, cv=2)),
    "vote": (
        VotingClassifier([("only", scaled(LINEAR)), ("none", "drop")], voting="soft"),
        VotingClassifier([("only", LINEAR)], voting="soft"),
    ),
    "bagging": (scaled(BaggingClassifier(KNeighborsClassifier(), 2, random_state=0)), None),
}


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("name", SAME_WITH_WEIGHTS)
def test_costs_reach_the_classifier_within_as_weights(name):
    learner, bare = SAME_WITH_WEIGHTS[name]
    bare = clone(learner[-1] if bare is None else bare)
    bare.fit(SCALER.transform(X), Y, sample_weight=np.where(Y, 1, 1 / 4))
    rows, has_scores = SCALER.transform(Z), hasattr(bare, "decision_function")
    expected = (
        bare.decision_function(rows) if has_scores else 2 * bare.predict_proba(rows)[:, 1] - 1
    )
    model = saved(run(DATA, learner=learner, npRatio=4, scale="none"))
    np.testing.assert_allclose(model.decision_function(Z), expected, atol=1e-6)


def test_a_class_of_the_users_gets_the_weights_and_can_be_saved():
    model = saved(run(DATA, learner=search(scaled(Mine())), npRatio=4, scale="none"), trust=True)
    theirs = clone(LINEAR).fit(SCALER.transform(X), Y, sample_weight=np.where(Y, 1, 1 / 4))
    np.testing.assert_allclose(model.predict_proba(Z), theirs.predict_proba(SCALER.transform(Z)))


@pytest.mark.parametrize("scoring", [None, "accuracy", make_scorer(lambda y, said: said.mean())])
def test_a_search_chooses_by_the_costs_too(scoring):
    """Rows that all count alike would favour the high threshold, which flags nearly none."""
    learner = search(Fixed(LINEAR), {"threshold": [0.999, 0.5]}, scoring=scoring)
    flagged = logged_scores(run(DATA, learner=learner, npRatio=100, scale="none"))["y_pred"]
    theirs = clone(LINEAR).fit(X, Y, sample_weight=np.where(Y, 1, 1 / 100))
    np.testing.assert_array_equal(flagged, theirs.predict(Z))


@pytest.mark.parametrize(
    ("learner", "culprit"),
    [
        (Calibrated(KNeighborsClassifier()), "KNeighborsClassifier"),
        (Calibrated(FrozenEstimator(clone(LINEAR).fit(X, Y))), "FrozenEstimator"),
        (search(scaled(LINEAR), {"last": [LINEAR, KNeighborsClassifier()]}), "KNeighbors"),
        (search(scaled("passthrough"), {"last": [LINEAR]}), "str"),
        (search(resampling_pipeline(RandomUnderSampler(), LINEAR)), "RandomUnderSampler"),
        (Calibrated(scaled(ADA)), "AdaBoostClassifier"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_run_whose_weights_cannot_arrive_is_skipped_with_the_cause(learner, culprit):
    outcome = run(DATA, learner=learner, npRatio=4)
    assert isinstance(outcome, Skip)
    assert outcome.reason.startswith(culprit)
    assert "sample_weight" in outcome.reason


@pytest.mark.parametrize(
    "learner",
    [
        random_search(LINEAR),
        scaled(random_search(scaled(LINEAR), "last__C")),
        Calibrated(random_search(LINEAR), cv=2),
        VotingClassifier([("only", random_search(LINEAR))], voting="soft"),
        Calibrated(FrozenEstimator(random_search(LINEAR).fit(X, Y))),
    ],
    ids=lambda learner: type(learner).__name__,
)
def test_a_search_is_saved_as_its_best_estimator_and_needs_no_trust(learner):
    model = saved(run(DATA, learner=learner, scale="none"))
    np.testing.assert_allclose(model.predict_proba(Z), clone(learner).fit(X, Y).predict_proba(Z))


def test_a_tuned_threshold_is_tuned_with_the_costs_and_needs_no_trust():
    models = [
        saved(run(DATA, learner=Tuned(LINEAR, scoring="accuracy", cv=2), npRatio=ratio))
        for ratio in (1, 20)
    ]
    few, many = ((model.decision_function(Z) > 0).sum() for model in models)
    assert many > 2 * few
