import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from smolab import metrics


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
