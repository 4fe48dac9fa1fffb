import numpy as np
import pytest
from scipy.stats import binomtest, norm
from sklearn import svm
from sklearn.metrics import balanced_accuracy_score, f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.study.work import Skip
from smolab.solver.interface import Path
from support.plugins import Spy
from support.svm import blobs
from support.training import dataset_of, logged_model, logged_scores, run, train

X, Y = blobs(500, positives=0.2)
X, Y, Z, TRUTH = X[:400], Y[:400], X[400:], Y[400:]
DATA = dataset_of(X, Y, Z, TRUTH)
EXACT = {"gamma": 0.1, "scale": "none", "solver": {"tol": 1e-9}}


def libsvm(**params):
    return svm.SVC(gamma=0.1, tol=1e-9, **params)


def draw(members, count, generator):
    return np.isin(np.arange(len(members)), generator.choice(np.flatnonzero(members), count, False))


def assert_best(threshold, y, scores, metric):
    best = max(metric(y, scores > each) for each in scores)
    assert metric(y, scores > threshold) == pytest.approx(best)


@pytest.mark.parametrize(
    ("name", "metric"), [("best_f1", f1_score), ("best_aucb", balanced_accuracy_score)]
)
def test_a_moved_threshold_is_the_best_on_five_folds(name, metric):
    result = run(DATA, decision=name, **EXACT)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    scores = cross_val_predict(libsvm(), X, Y, cv=folds, method="decision_function")
    assert_best(result.metrics["param/threshold"], Y, scores, metric)
    assert logged_model(result).model.threshold == result.metrics["param/threshold"]
    assert "cv/f1" not in result.metrics
    logged = logged_scores(result)
    np.testing.assert_array_equal(
        logged["y_pred"], logged["score"] > result.metrics["param/threshold"]
    )
    assert (logged["y_pred"] != (logged["score"] > 0)).any()


def test_a_fold_takes_its_threshold_from_the_other_folds():
    first, *others = train(DATA, decision="best_f1", cv=3).folds
    y, scores = (
        np.concatenate([getattr(fold, name) for fold in others]) for name in ("y", "scores")
    )
    assert_best(first.threshold, y, scores, f1_score)
    assert first.threshold != others[0].threshold


def test_neyman_rank_thresholds_negatives_that_the_model_never_saw():
    y = np.where(np.cumsum(Y == 0) <= 200, Y, 1)  # 200 negatives, of which 100 are held out
    held = draw(y == 0, 100, RandomStream.HOLD_OUT.generator(0))
    model = libsvm().fit(X[~held], y[~held])
    trained = train(dataset_of(X, y, Z, TRUTH), decision="neyman_rank", **EXACT)
    np.testing.assert_allclose(trained.test.scores, model.decision_function(Z), atol=1e-4)
    assert trained.test.threshold == pytest.approx(
        np.sort(model.decision_function(X[held]))[98], abs=1e-4
    )


def test_neyman_rank_holds_out_more_than_half_where_it_must():
    y = np.arange(400) >= 70
    spy = Spy()
    train(dataset_of(X, y, Z, TRUTH), decision="neyman_rank", imbalance=spy)
    assert [(labels == 0).sum() for _, labels in spy.calls] == [70 - 59]


def test_too_few_negatives_for_neyman_rank_are_refused_with_the_numbers():
    outcome = run(dataset_of(X, np.arange(400) >= 40, Z, TRUTH), decision="neyman_rank")
    assert isinstance(outcome, Skip)
    assert all(word in outcome.reason for word in ("59", "40", "neyman_cost"))


@pytest.mark.parametrize("seed", range(6))
def test_repeats_of_the_threshold_row_are_not_called_positive(seed):
    generator = np.random.default_rng(seed)
    rows, y = generator.normal(size=(1500, 40)), np.arange(1500) >= 1000
    rows[y] += 0.5
    rows[:700] = 0.1  # most negatives are one row, so its score is their median
    data = dataset_of(rows, y, rows[:37], y[:37])
    trained = train(data, decision="neyman_rank", scale="none", max_fpr=0.5)
    assert trained.test.threshold == pytest.approx(trained.test.scores[0], abs=1e-3)
    assert (trained.test.scores <= trained.test.threshold).all()


def held_out_third():
    generator = RandomStream.HOLD_OUT.generator(0)
    return np.logical_or(*(draw(m, round(m.sum() / 3), generator) for m in (Y == 1, Y == 0)))


def libsvm_at(multiplier, held):
    weights = {1: 5 / max(multiplier, 1), 0: 5 * min(multiplier, 1)}
    model = libsvm(class_weight=weights).fit(X[~held], Y[~held])
    called = model.predict(X[held])
    return model, called[Y[held] == 1].mean(), called[Y[held] == 0].mean()


@pytest.mark.parametrize("max_fpr", [0.01, 0.3])
@pytest.mark.parametrize("decision", ["neyman_cost", "neyman_lagrange"])
def test_a_cost_search_keeps_a_feasible_model_with_the_ladders_best_recall(
    decision, max_fpr, monkeypatch
):
    solved, solve = [], Path.solve
    monkeypatch.setattr(Path, "solve", lambda *given: solved.append(solve(*given)) or solved[-1])
    trained, held = train(DATA, decision=decision, max_fpr=max_fpr, C=5, **EXACT), held_out_third()
    model, recall, fpr = libsvm_at(1 / trained.fit.metrics()["param/npRatio"], held)
    np.testing.assert_allclose(trained.test.scores, model.decision_function(Z), atol=1e-4)
    ladder = [libsvm_at(2.0**power, held) for power in range(-6, 13)]
    assert fpr <= max_fpr
    assert recall >= max(recall for _, recall, fpr in ladder if fpr <= max_fpr)
    assert len(solved) == {"neyman_cost": 19, "neyman_lagrange": 12}[decision]
    assert trained.effort["solver/n_iter"] == sum(solution.n_iter for solution in solved)


def test_a_search_that_finds_nothing_feasible_says_so():
    """With a huge C the costs change nothing, and the classes overlap."""
    trained = train(DATA, decision="neyman_cost", max_fpr=0.001, C=1e9, gamma="4x")
    assert "no cost met max_fpr" in trained.warnings[0]


def test_neyman_rank_exceeds_the_bound_no_more_often_than_delta():
    """A linear rule on normal negatives has a true FPR in closed form."""
    draws, exceeded, recalls = 400, 0, []
    probes = np.vstack([np.zeros(2), np.eye(2)])
    for seed in range(draws):
        y = np.arange(460) >= 400
        rows = np.random.default_rng(seed).normal(size=(460, 2)) + 1.5 * y[:, None]
        data = dataset_of(rows, y, probes, [0, 1, 1])
        test = train(
            data, kernel="linear", scale="standard", decision="neyman_rank", seed=seed
        ).test
        bias, w = test.scores[0], test.scores[1:] - test.scores[0]
        exceeded += norm.sf((test.threshold - bias) / np.hypot(*w)) > 0.05
        recalls.append(norm.sf((test.threshold - bias - 1.5 * w.sum()) / np.hypot(*w)))
    assert binomtest(int(exceeded), draws, 0.05, alternative="greater").pvalue > 0.001
    assert np.mean(recalls) > 0.5  # the best possible is 0.68
