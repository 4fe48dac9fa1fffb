import math

import numpy as np
import pytest
from sklearn import metrics as oracle

from smolab import metrics


def sklearn_values(y, predicted, scores):
    tn, fp, fn, tp = oracle.confusion_matrix(y, predicted).ravel()
    recall = oracle.recall_score(y, predicted)
    specificity = oracle.recall_score(~y, ~predicted)
    return {
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "accuracy": oracle.accuracy_score(y, predicted),
        "error_rate": oracle.zero_one_loss(y, predicted),
        "precision": oracle.precision_score(y, predicted, zero_division=np.nan),
        "recall": recall,
        "specificity": specificity,
        "fpr": 1 - specificity,
        "f1": oracle.f1_score(y, predicted),
        "f2": oracle.fbeta_score(y, predicted, beta=2),
        "balanced_accuracy": oracle.balanced_accuracy_score(y, predicted),
        "aucb": oracle.balanced_accuracy_score(y, predicted),
        "gmean": math.sqrt(recall * specificity),
        "mcc": oracle.matthews_corrcoef(y, predicted),
        "roc_auc": oracle.roc_auc_score(y, scores),
        "average_precision": oracle.average_precision_score(y, scores),
        "mse": oracle.mean_squared_error(np.where(y, 1, -1), scores),
        "rmse": oracle.root_mean_squared_error(np.where(y, 1, -1), scores),
    }


def undefined(values):
    return {name for name, value in values.items() if math.isnan(value)}


@pytest.mark.parametrize("threshold", [0, 1, -0.35, math.inf])
@pytest.mark.parametrize("decimals", [0, 1, 12])
@pytest.mark.parametrize(("n", "share"), [(12, 0.5), (900, 0.05)])
def test_every_metric_agrees_with_sklearn(n, share, decimals, threshold):
    rng = np.random.default_rng(n)
    y = rng.permutation(n) < share * n
    scores = (rng.normal(size=n) + y).round(decimals)
    values = metrics.evaluate(y, scores, threshold)
    expected = sklearn_values(y, scores > threshold, scores)
    assert values == pytest.approx(expected, abs=1e-12, nan_ok=True)
    assert {type(value) for value in values.values()} == {float}


def test_large_counts_do_not_overflow():
    y, scores = np.array([1, 1, 1, 0, 0, 0, 0]), np.array([2, 1, -1, 1, -1, -2, -3])
    small = metrics.evaluate(y, scores)
    large = metrics.evaluate(np.tile(y, 100_000), np.tile(scores, 100_000))
    for name in ("mcc", "roc_auc", "average_precision", "mse"):
        assert large[name] == pytest.approx(small[name], rel=1e-12)


@pytest.mark.parametrize(
    "y",
    [
        [1, -1, -1, 1],
        [1.0, 0.0, 0.0, 1.0],
        np.array([1, 0, 0, 1], dtype=np.uint8),
        np.array([1, 0, 0, 1], dtype=object),
    ],
)
def test_the_spelling_of_the_labels_does_not_matter(y):
    scores = np.array([0.5, 0.7, -1, 2])
    assert metrics.evaluate(y, scores) == metrics.evaluate([True, False, False, True], scores)
    assert scores.tolist() == [0.5, 0.7, -1, 2]


def test_the_threshold_is_not_rounded_to_float32():
    scores = np.array([1, 0], dtype=np.float32)
    assert metrics.evaluate([1, 0], scores, threshold=1 - 1e-12)["tp"] == 1


def test_equal_scores_are_chance():
    values = metrics.evaluate([1, 0, 0, 0], [3, 3, 3, 3])
    assert (values["roc_auc"], values["average_precision"]) == (0.5, 0.25)


def test_nothing_predicted_positive():
    values = metrics.evaluate([1, 0, 0], [0, -1, -2])
    assert undefined(values) == {"precision"}
    assert values["f1"] == values["mcc"] == 0


@pytest.mark.filterwarnings("error")
def test_one_class_in_the_labels():
    both = {"balanced_accuracy", "aucb", "gmean", "roc_auc"}
    assert undefined(metrics.evaluate([1, 1], [1, -1])) == both | {"specificity", "fpr"}
    assert undefined(metrics.evaluate([0, 0], [1, -1])) == both | {"recall", "average_precision"}
    assert {"f1", "f2"} < undefined(metrics.evaluate([0, 0], [-1, -1]))
    assert metrics.confusion_matrix([0, 0], [0, 0], 2).tolist() == [[2, 0], [0, 0]]


@pytest.mark.parametrize("decimals", [0, 12])
def test_several_classes_agree_with_sklearn(decimals):
    rng = np.random.default_rng(0)
    y = rng.choice(4, size=300, p=[0.6, 0.2, 0.15, 0.05])
    member = np.eye(4, dtype=bool)[y]
    scores = (rng.normal(size=(300, 4)) + member).round(decimals)
    predicted = scores.argmax(axis=1)
    each = [sklearn_values(y == c, predicted == c, scores[:, c]) for c in range(4)]
    expected = {name: np.mean([one[name] for one in each]) for name in each[0]}
    expected |= {f"class_{c}/{name}": each[c][name] for c in range(4) for name in each[c]}
    expected = {name: value for name, value in expected.items() if "/balanced" not in name}
    expected["balanced_accuracy"] = oracle.balanced_accuracy_score(y, predicted)
    tn, fp, fn, tp = oracle.multilabel_confusion_matrix(y, predicted).sum(axis=0).ravel()
    expected |= {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    expected["accuracy"] = oracle.accuracy_score(y, predicted)
    expected["error_rate"] = oracle.zero_one_loss(y, predicted)
    assert metrics.evaluate_classes(y, scores) == pytest.approx(expected, abs=1e-12)
    matrix = metrics.confusion_matrix(y, predicted, 4)
    assert matrix.tolist() == oracle.confusion_matrix(y, predicted).tolist()


def test_a_macro_average_leaves_out_what_is_undefined():
    y, predicted = [0, 0, 1, 1, 2], [0, 3, 1, 0, 1]
    values = metrics.evaluate_classes(y, np.eye(5)[predicted])
    assert {"class_2/precision", "class_3/recall", "class_4/f1"} < undefined(values)
    expected = oracle.precision_recall_fscore_support(
        y, predicted, average="macro", zero_division=np.nan
    )
    assert (values["precision"], values["recall"], values["f1"]) == pytest.approx(expected[:3])


def test_a_class_that_never_occurs_does_not_spoil_a_perfect_result():
    assert metrics.evaluate_classes([0, 1, 1], np.eye(3)[[0, 1, 1]])["mcc"] == 1


def test_narrow_integers_do_not_wrap_in_the_confusion_matrix():
    y = np.array([29], dtype=np.int8)
    assert metrics.confusion_matrix(y, y, 30)[29, 29] == 1


def test_regression_agrees_with_sklearn():
    true, predicted = np.random.default_rng(0).integers(0, 255, size=(2, 50), dtype=np.uint8)
    mse = oracle.mean_squared_error(true.astype(float), predicted.astype(float))
    expected = {"mse": mse, "rmse": math.sqrt(mse)}
    assert metrics.evaluate_regression(true, predicted) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (metrics.evaluate, ([1, 0], [1, np.nan]), "scores holds NaN at index 1"),
        (metrics.evaluate, ([1, 0], [-np.inf, 1]), "scores holds infinity at index 0"),
        (metrics.evaluate, ([1, 0], [1, 2, 3]), "y_true has 2 and scores has 3"),
        (metrics.evaluate, ([1, 2], [1, 2]), "y_true must hold labels .* has 1, 2"),
        (metrics.evaluate, ([1, 0, -1], [1, 2, 3]), "has -1, 0, 1"),
        (metrics.evaluate, ([1, np.nan], [1, 2]), "y_true .* nan"),
        (metrics.evaluate, (["1", "0"], [1, 2]), "y_true must hold numbers"),
        (metrics.evaluate, ([1, 0], [1, None]), "scores must hold numbers"),
        (metrics.evaluate, ([], []), "y_true is empty"),
        (metrics.evaluate, ([1, 0], [[1], [2]]), r"scores .* shape \(2, 1\)"),
        (metrics.evaluate, ([1, 0], [1, 2], np.nan), "threshold is NaN"),
        (metrics.evaluate_classes, ([0, 3], np.eye(2)), "from 0 to 1, but has 3"),
        (metrics.evaluate_classes, ([0, 1], [1, 2]), "scores must be 2-dimensional"),
        (metrics.evaluate_classes, ([0, 0], [[1], [2]]), "at least two classes"),
        (metrics.evaluate_classes, ([0], np.eye(2)), "lengths differ"),
        (metrics.evaluate_classes, ([0, 1], [[1, 0], [0, np.nan]]), "NaN at index 1"),
        (metrics.confusion_matrix, ([0, 1], [-1, 1], 2), "y_pred .* has -1"),
        (metrics.confusion_matrix, ([0.5, 1], [0, 1], 2), "y_true .* has 0.5"),
        (metrics.confusion_matrix, ([0], [0, 1], 2), "lengths differ"),
        (metrics.evaluate_regression, ([1], [1, 2]), "lengths differ"),
        (metrics.evaluate_regression, ([np.nan], [1]), "y_true holds NaN"),
        (metrics.roc_curve, ([1, 0], [np.nan, 1]), "scores holds NaN"),
        (metrics.pr_curve, ([1, 0], [1]), "lengths differ"),
    ],
)
def test_bad_input_is_named(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
