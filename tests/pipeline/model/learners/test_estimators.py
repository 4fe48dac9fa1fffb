"""Others' classifiers, against the same classifiers run by hand."""

import warnings

import numpy as np
import pytest
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_validate
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from smolab.pipeline.model.learners import estimators as estimator
from smolab.pipeline.study.splits import StratifiedSplitter
from smolab.pipeline.study.work import Failure, Skip
from support.plugins import NearestMean, SpyClassifier
from support.svm import blobs
from support.training import dataset_of, logged_scores, run, train, train_all

X, Y = blobs(400, positives=0.2)
X, Y, Z, TRUTH = X[:300] * np.arange(1, 9), Y[:300], X[300:] * np.arange(1, 9), Y[300:]
DATA = dataset_of(X, Y, Z, TRUTH)


@pytest.fixture(autouse=True, scope="module")
def _one_thread():
    """On a busy machine, the threads of the fits by hand would spend their time waiting."""
    with threadpool_limits(1):
        yield


def test_logistic_is_scikit_learns_with_the_costs_as_class_weights():
    result = run(DATA, learner="logistic", C=0.05, npRatio=3, cv=4, seed=5, scale="standard")
    model = LogisticRegression(C=0.05, class_weight={0: 1 / 3, 1: 1})
    pipeline = make_pipeline(StandardScaler(), model).fit(X, Y)
    splitter = StratifiedKFold(4, shuffle=True, random_state=5)
    folds = cross_validate(pipeline, X, Y, cv=splitter, scoring="f1")
    np.testing.assert_allclose(logged_scores(result)["score"], pipeline.decision_function(Z))
    assert result.metrics["cv/f1"] == pytest.approx(folds["test_score"].mean())
    assert (result.metrics["param/C"], result.metrics["param/npRatio"]) == (0.05, 3)
    assert result.point.params["method"] == "logistic+cost"


@pytest.mark.parametrize(
    ("learner", "model", "size"),
    [
        ("boosting", HistGradientBoostingClassifier, {"max_iter": 8, "max_features": 0.5}),
        ("forest", RandomForestClassifier, {"n_estimators": 8}),
    ],
)
def test_trees_get_their_arguments_the_seed_and_balanced_weights(learner, model, size):
    keys = {"npRatio": "balanced", "scale": "none", "seed": 7}
    logged = logged_scores(run(DATA, learner=learner, learner_args=size, **keys))
    weights = np.where(Y, 1, 1 / ((Y == 0).sum() / Y.sum()))
    by_hand = model(**size, random_state=7).fit(X, Y, sample_weight=weights)
    np.testing.assert_array_equal(logged["y_pred"], by_hand.predict(Z))
    if learner == "forest":
        np.testing.assert_allclose(logged["score"], 2 * by_hand.predict_proba(Z)[:, 1] - 1)


def test_a_cost_search_scales_the_weights_as_it_scales_the_svms_c():
    trained = train(DATA, learner="logistic", decision="neyman_cost", max_fpr=0.001, scale="none")
    C, ratio = (trained.fit.metrics()[f"param/{key}"] for key in ("C", "npRatio"))
    assert C == ratio < 1
    positives, negatives = np.bincount(Y)[::-1] / 3
    rows = StratifiedSplitter(DATA, 0).hold_out(np.arange(300), round(positives), round(negatives))
    model = LogisticRegression(C=C, class_weight={0: 1 / ratio, 1: 1}, max_iter=1000)
    expected = model.fit(X[rows.train], Y[rows.train]).decision_function(Z)
    np.testing.assert_allclose(trained.test.scores, expected, atol=1e-3)


def test_the_seed_reaches_a_nested_estimator_and_spares_one_that_is_set():
    def scores(seed, **own):
        learner = make_pipeline(StandardScaler(), RandomForestClassifier(4, **own))
        return train(DATA, learner=learner, seed=seed).test.scores.tolist()

    assert scores(0) == scores(0) != scores(1)
    assert scores(0, random_state=1) == scores(1) == scores(2, random_state=1)


def test_a_classifier_without_weights_can_be_oversampled_but_takes_no_costs():
    plain, over = train_all(DATA, [{}, {"imbalance": "over"}], learner=KNeighborsClassifier)
    assert (over.test.scores > 0).sum() > (plain.test.scores > 0).sum()
    outcome = run(DATA, learner=KNeighborsClassifier, npRatio=2)
    assert isinstance(outcome, Skip)
    assert "sample_weight" in outcome.reason


def test_decisions_that_move_the_threshold_share_their_fits():
    spy = SpyClassifier()
    points = [{"decision": name} for name in ("sign", "best_f1", "best_aucb")]
    results = train_all(DATA, points, learner=spy, cv=3)
    assert len(spy.calls) == 3 + 1
    assert len({result.test.threshold for result in results}) > 1


def test_a_fit_that_does_not_converge_is_flagged():
    assert not run(DATA, learner="logistic").warnings
    result = run(DATA, learner="logistic", learner_args={"max_iter": 1})
    assert result.warnings[0].startswith("did not converge")


def test_scores_that_are_no_numbers_fail_the_run():
    outcome = run(DATA, learner=NearestMean(shift=np.nan))
    assert isinstance(outcome, Failure)
    assert "finite score" in outcome.reason


def test_a_classifier_with_predict_alone_scores_one_or_minus_one():
    class Rule:
        def fit(self, X, y):
            return self

        def predict(self, X):
            return X[:, 0] > 0

    scores = train(DATA, learner=Rule, scale="none").test.scores
    np.testing.assert_array_equal(scores, np.sign(Z[:, 0]))


def test_sparse_rows_are_filled_in_only_for_those_who_need_it_and_within_the_limit(monkeypatch):
    rows = sparse.csr_array(X)
    rows.indices, rows.indptr = rows.indices.astype(np.int64), rows.indptr.astype(np.int64)
    data, keys = dataset_of(rows, Y, sparse.csr_array(Z), TRUTH), {"scale": "none"}
    dense, filled = (train(each, learner=NearestMean, **keys) for each in (DATA, data))
    np.testing.assert_allclose(filled.test.scores, dense.test.scores)
    monkeypatch.setattr(estimator, "MAX_VALUES", 100)
    assert "dense rows" in run(data, learner="boosting", **keys).reason
    forest = run(data, learner="forest", learner_args={"n_estimators": 9}, **keys)
    assert forest.metrics["test/roc_auc"] > 0.7


def test_a_fold_that_does_not_converge_marks_the_whole_run():
    class Fussy(NearestMean):
        def fit(self, X, y):
            if len(y) < len(Y):
                warnings.warn("too few rows", ConvergenceWarning, stacklevel=1)
            return super().fit(X, y)

    assert not train(DATA, learner=Fussy).warnings
    assert train(DATA, learner=Fussy, cv=2).warnings[0].startswith("did not converge")


def test_a_classifier_that_changes_the_test_rows_spoils_no_other_run():
    careless = make_pipeline(StandardScaler(copy=False), LogisticRegression())
    data = dataset_of(X + 9, Y, Z + 9, TRUTH)
    alone = train(data, scale="none").test.scores
    _, after = train_all(data, [{"learner": careless}, {}], scale="none")
    np.testing.assert_array_equal(after.test.scores, alone)
