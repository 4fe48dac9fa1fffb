import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as oracle

from smolab import metrics


@pytest.fixture(params=[0, 1, 12], ids=["many ties", "some ties", "no ties"])
def sample(request):
    rng = np.random.default_rng(0)
    y = rng.random(150) < 0.2
    return y, (rng.normal(size=150) + y).round(request.param)


def test_roc_curve_agrees_with_sklearn(sample):
    fpr, tpr, _ = oracle.roc_curve(*sample, drop_intermediate=False)
    curve = metrics.roc_curve(*sample)
    np.testing.assert_allclose(curve.fpr, fpr)
    np.testing.assert_allclose(curve.tpr, tpr)


def test_pr_curve_agrees_with_sklearn(sample):
    precision, recall, _ = oracle.precision_recall_curve(*sample)
    curve = metrics.pr_curve(*sample)
    np.testing.assert_allclose(curve.precision, precision[-2::-1])
    np.testing.assert_allclose(curve.recall, recall[-2::-1])


def test_each_threshold_gives_its_point(sample):
    for fpr, tpr, threshold in zip(*metrics.roc_curve(*sample), strict=True):
        values = metrics.evaluate(*sample, threshold)
        assert (values["fpr"], values["recall"]) == (fpr, tpr)
    for recall, precision, threshold in zip(*metrics.pr_curve(*sample), strict=True):
        values = metrics.evaluate(*sample, threshold)
        assert (values["recall"], values["precision"]) == (recall, precision)


@pytest.mark.filterwarnings("error")
def test_the_rate_of_a_missing_class_is_undefined():
    curve = metrics.roc_curve([0, 0], [1, 2])
    assert curve.fpr.tolist() == [0, 0.5, 1]
    assert np.isnan(curve.tpr).all()
    assert np.isnan(metrics.pr_curve([0, 0], [1, 2]).recall).all()


def curve(ranked):
    """The ROC curve of labels such as "+-+", listed from the highest score down."""
    return metrics.roc_curve([label == "+" for label in ranked], -np.arange(len(ranked)))


@given(st.permutations("+++++-------"), st.permutations("+++++-------"))
def test_the_verdict_agrees_with_counting_negatives_ahead_of_each_positive(first, second):
    ahead = [
        np.array([ranked[:i].count("-") for i, label in enumerate(ranked) if label == "+"])
        for ranked in (first, second)
    ]
    leads = [sign for sign in np.sign(ahead[1] - ahead[0]) if sign]
    changes = np.count_nonzero(np.diff(leads))
    verdicts = {(): "equal", (1,): "first", (-1,): "second", (-1, 1): "crossing"}
    result = metrics.roc_dominance(curve(first), curve(second))
    assert result.verdict == verdicts[tuple(sorted(set(leads)))]
    assert len(result.crossings) == changes


def test_curves_cross_on_a_vertical_step():
    result = metrics.roc_dominance(curve("+--+"), curve("-++-"))
    assert result == ("crossing", ((0.5, 0.5),))


def test_slopes_cross_between_their_corners():
    result = metrics.roc_dominance(([0, 0, 1], [0, 0.5, 1]), ([0, 0.5, 1], [0, 1, 1]))
    np.testing.assert_allclose(result.crossings, [(1 / 3, 2 / 3)])


def test_a_shared_stretch_is_one_crossing_at_its_start():
    result = metrics.roc_dominance(curve("+-+--+"), curve("-++-+-"))
    np.testing.assert_allclose(result.crossings, [(1 / 3, 1 / 3)])


def test_rounding_does_not_part_equal_curves():
    tied_pairs = metrics.roc_curve([1, 0, 0] * 7, np.repeat(np.arange(7), 3))
    assert metrics.roc_dominance(tied_pairs, ([0, 1], [0, 1])).verdict == "equal"


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (curve("++"), "the second fpr holds NaN"),
        (([0, 0.5], [0, 1]), "second curve must rise"),
        (([0, 0.6, 0.4, 1], [0, 0.5, 0.6, 1]), "second curve must rise"),
        (([0, 1], [0, 0.5, 1]), "lengths differ"),
    ],
)
def test_what_is_no_roc_curve_is_refused(bad, message):
    with pytest.raises(ValueError, match=message):
        metrics.roc_dominance(curve("+-"), bad)
