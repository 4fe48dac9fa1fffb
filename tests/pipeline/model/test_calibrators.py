"""Probabilities, and the decisions by cost, budget and recall, through whole runs."""

import numpy as np
import pytest
from scipy.special import expit
from sklearn import metrics as oracle
from sklearn import svm
from sklearn.calibration import CalibratedClassifierCV
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier

from smolab.metrics import evaluate_probabilities
from smolab.pipeline.config.command import configure
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.registry import CALIBRATORS
from smolab.pipeline.study.plan import plan_points
from smolab.solver.interface import Path
from support.svm import blobs
from support.training import dataset_of, logged_model, logged_scores, run, run_all, train

X, Y = blobs(500, positives=0.2)
X, Y, Z, TRUTH = X[:400], Y[:400], X[400:], Y[400:]
DATA = dataset_of(X, Y, Z, TRUTH)
EXACT = {"gamma": 0.1, "scale": "none", "solver": {"tol": 1e-9}}
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)
LIBSVM = svm.SVC(gamma=0.1, tol=1e-9)


@pytest.mark.parametrize("name", ["sigmoid", "isotonic"])
@pytest.mark.parametrize("ratio", [1, 4])
def test_it_is_scikit_learns_calibration_without_the_costs(name, ratio):
    result = run(DATA, calibration=name, npRatio=ratio, **EXACT)
    weighted = svm.SVC(gamma=0.1, tol=1e-9, class_weight={0: 1 / ratio, 1: 1})
    theirs = CalibratedClassifierCV(weighted, method=name, cv=FOLDS, ensemble=False).fit(X, Y * 1)
    p = logged_scores(result)["probability"]
    expected = theirs.predict_proba(Z)[:, 1]
    if name == "isotonic":  # Ours stays between Platt's targets.
        (fitted,) = theirs.calibrated_classifiers_
        (curve,), scores = fitted.calibrators, fitted.estimator.decision_function(Z)
        knots = curve.y_thresholds_.clip(1 / (np.sum(Y == 0) + 2), 1 - 1 / (np.sum(Y == 1) + 2))
        expected = np.interp(scores, curve.X_thresholds_, knots)
    np.testing.assert_allclose(p, expected, atol=1e-3)
    assert result.metrics["test/brier"] == pytest.approx(oracle.brier_score_loss(TRUTH, p))
    np.testing.assert_allclose(logged_model(result).predict(Z)["probability"], p, atol=1e-6)
    assert result.point.params["method"] == ("cost+" if ratio > 1 else "") + name


def test_many_classes_are_calibrated_as_scikit_learn_does():
    y = np.digitize(X[:, 0] + X[:, 1], [-1, 1])
    data = dataset_of(X[:300], y[:300], X[300:], y[300:], positive=None)
    result = run(data, calibration="sigmoid", **EXACT)
    theirs = CalibratedClassifierCV(OneVsRestClassifier(LIBSVM), cv=FOLDS, ensemble=False)
    expected = theirs.fit(X[:300], y[:300]).predict_proba(X[300:])
    np.testing.assert_allclose(logged_scores(result)["probability"], expected, atol=1e-3)
    assert result.metrics["test/log_loss"] == pytest.approx(
        oracle.log_loss(y[300:], expected), 1e-2
    )
    np.testing.assert_allclose(
        logged_model(result).classifier.predict_proba(X[300:]), expected, atol=1e-3
    )


def test_a_learners_own_probabilities_are_always_there_and_an_svm_has_none():
    result = run(DATA, learner="logistic", scale="none", cv=3)
    expected = LogisticRegression(max_iter=1000).fit(X, Y).predict_proba(Z)
    np.testing.assert_allclose(logged_scores(result)["probability"], expected[:, 1])
    np.testing.assert_allclose(logged_model(result).classifier.predict_proba(Z), expected)
    assert "cv/log_loss" in result.metrics
    plain = run(DATA)
    assert "probability" not in logged_scores(plain)
    assert not {"test/brier", "test/expected_cost", "test/precision_at_budget"} & {*plain.metrics}
    with pytest.raises(UserError, match="calibration=sigmoid"):
        logged_model(plain).classifier.predict_proba(Z)


@pytest.mark.parametrize("name", ["sigmoid", "isotonic"])
def test_the_log_loss_on_few_positives_is_near_the_best_possible(name):
    """Scores of two unit normals, 2 apart. A probability of 0 or 1 would double the loss."""
    rng, losses = np.random.default_rng(0), []
    y, fresh = np.arange(600) < 20, np.arange(6000) < 200
    for _ in range(50):
        scores = rng.normal(2 * fresh)
        p = CALIBRATORS[name]().fit(y, rng.normal(2 * y))(scores)
        best = expit(2 * scores - 2 + np.log(20 / 580))
        losses.append([evaluate_probabilities(fresh, each)["log_loss"] for each in (p, best)])
    ours, best = np.mean(losses, axis=0)
    assert ours < 1.15 * best


def test_a_fold_is_calibrated_on_the_other_folds():
    first, *others = train(DATA, calibration="isotonic", cv=3).folds
    y, scores = (np.concatenate([getattr(f, name) for f in others]) for name in ("y", "scores"))
    curve = CALIBRATORS["isotonic"]().fit(y == 1, scores)
    np.testing.assert_array_equal(first.probabilities, curve(first.scores))
    assert not np.array_equal(others[0].probabilities, curve(others[0].scores))


@pytest.mark.parametrize("imbalance", ["none", "under", "over", "smote"])
def test_calibration_undoes_what_resampling_does_to_the_odds(imbalance):
    """The claim is about the mean over draws, as is the article's table."""
    draws = [load(DatasetSpec(name="carriero", package="smolab", draw=k)) for k in range(5)]
    results = [train(data, imbalance=imbalance, calibration="sigmoid").test for data in draws]
    found = [evaluate_probabilities(each.y, each.probabilities) for each in results]
    assert max(each["brier"] for each in found) < 0.021
    assert abs(np.mean([each["calibration_intercept"] for each in found])) < 0.3
    if imbalance != "none":
        own = run(draws[0], imbalance=imbalance, learner="logistic", save_model=False)
        assert own.metrics["test/calibration_intercept"] < -3


def test_the_new_decisions_meet_their_aim_on_out_of_fold_scores():
    keys = {"cost": {"fn": 9, "fp": 2}, "budget": 0.1, "min_recall": 0.9}
    points = [{"decision": name} for name in ("min_cost", "top_share", "min_recall")]
    results = run_all(DATA, points, **keys, **EXACT)
    scores = cross_val_predict(LIBSVM, X, Y, cv=FOLDS, method="decision_function")
    cheapest, top, recalled = (scores > each.metrics["param/threshold"] for each in results)

    def cost(y, flagged):
        return 9 * np.sum((y == 1) & ~flagged) + 2 * np.sum((y != 1) & flagged)

    assert cost(Y, cheapest) == min(cost(Y, scores > cut) for cut in scores)
    assert top.sum() == 40
    assert recalled[Y == 1].sum() == np.ceil(0.9 * np.sum(Y == 1))
    logged = logged_scores(results[0])
    assert results[0].metrics["test/expected_cost"] == cost(TRUTH, logged["y_pred"] == 1) / 100
    best = np.argsort(-logged["score"])[:10]
    assert results[0].metrics["test/precision_at_budget"] == pytest.approx(TRUTH[best].mean())


def test_decisions_and_calibrations_share_one_fit(monkeypatch):
    pairs, solve = [], Path.solve

    def counting(*arguments):
        solution = solve(*arguments)
        pairs.append(solution)
        return solution

    monkeypatch.setattr(Path, "solve", counting)
    keys = {"cost": {"fn": 9, "fp": 2}, "budget": 0.1, "min_recall": 0.9, "cv": 3}
    run_all(DATA, [{}], **keys)
    alone = sum(each.n_iter for each in pairs)
    pairs.clear()
    points = [{"decision": name} for name in ("sign", "min_cost", "top_share", "min_recall")]
    run_all(DATA, [*points, {"calibration": "sigmoid"}], **keys)
    assert sum(each.n_iter for each in {id(each): each for each in pairs}.values()) == alone


@pytest.mark.parametrize(
    ("overrides", "key"),
    [
        ("decision=sign,min_cost", "cost.fn and cost.fp"),
        ("decision=min_cost cost.fn=5", "cost.fp"),
        ("cost.fp=5", "cost.fn"),
        ("decision=min_cost cost.fn=-1 cost.fp=1", "cost.fn=-1"),
        ("decision=top_share", "budget"),
        ("decision=top_share budget=200", "budget=200"),
        ("decision=top_share budget=0", "budget=0"),
        ("decision=min_recall", "needs min_recall"),
        ("decision=min_recall min_recall=90", "min_recall=90"),
        ("calibration=platt", "sigmoid, isotonic"),
    ],
)
def test_a_key_that_is_missing_or_out_of_range_is_refused_at_once(overrides, key):
    with pytest.raises(UserError, match=key):
        configure(overrides.split())


def planned(overrides):
    return [
        p for p, _ in plan_points((spec, DATA) for _, spec in configure(overrides.split()).runs)
    ]


def test_max_fpr_sets_the_partial_metrics_unless_it_is_a_bound():
    result = run(DATA, max_fpr=0.2)
    expected = oracle.roc_auc_score(TRUTH, logged_scores(result)["score"], max_fpr=0.2)
    assert result.metrics["test/partial_auc"] == pytest.approx(expected)
    assert "max_fpr" not in result.point.params
    assert len(planned("max_fpr=0.1,0.2")) == 2
    plain, *bound = planned("decision=sign,neyman_cost max_fpr=0.1,0.2")
    assert (plain.identity, len(bound)) == (planned("")[0].identity, 2)


@pytest.mark.parametrize("name", ["sigmoid", "isotonic"])
def test_probabilities_never_fall_as_the_score_rises(name):
    positive = np.arange(40) < 8
    backwards = CALIBRATORS[name]().fit(positive, np.arange(40.0))
    assert backwards.is_flat
    assert backwards(np.array([0.0])) == pytest.approx(0.2, abs=0.01)
    assert not CALIBRATORS[name]().fit(positive, -np.arange(40.0)).is_flat
    constant = dataset_of(np.zeros((40, 1)), positive, np.zeros((4, 1)), [0, 1, 0, 1])
    assert any("one probability" in each for each in run(constant, calibration=name).warnings)
