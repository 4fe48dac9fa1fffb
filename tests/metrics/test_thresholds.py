from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from smolab import metrics
from smolab.metrics.thresholds import best_threshold, negatives_needed


def exact(metric, rows, threshold):
    tp, fp = (sum(y == label and s > threshold for y, s in rows) for label in (True, False))
    positives = sum(y for y, _ in rows)
    if metric == "f1":
        return Fraction(2 * tp, tp + fp + positives)
    return (Fraction(tp, positives) + 1 - Fraction(fp, len(rows) - positives)) / 2


@pytest.mark.parametrize("metric", ["f1", "aucb"])
@given(rows=st.lists(st.tuples(st.booleans(), st.integers(-6, 6)), max_size=25))
def test_best_threshold_agrees_with_trying_every_midpoint(metric, rows):
    rows = [*rows, (True, 2), (False, -1)]
    middles = [(a + b) / 2 for a, b in pairwise(sorted({score for _, score in rows}))]
    expected = max(middles, key=lambda middle: (exact(metric, rows, middle), -abs(middle)))
    assert best_threshold(*zip(*rows, strict=True), metric) == expected


@pytest.mark.parametrize("scores", [(1 + 2**-52, 1 + 2**-51), (1e308, 1.7e308), (0, 5e-324)])
def test_best_threshold_parts_scores_at_the_limits_of_floats(scores):
    assert scores[0] <= best_threshold([0, 1], scores, "f1") < scores[1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("metric", ["f1", "aucb"])
def test_best_threshold_stays_near_0_with_nothing_to_go_by(metric):
    assert best_threshold([0, 1], [3, 3], metric) == 0
    assert best_threshold([0, 0, 0, 0], [-5, -1, 2, 9], metric) == 0.5


def test_best_threshold_refuses_another_metric():
    with pytest.raises(ValueError, match=r"one of f1, .*, not 'recall'"):
        best_threshold([0, 1], [0, 1], "recall")


def chosen_rank(n, max_fpr, delta):
    ranks = np.random.default_rng(0).permutation(n) + 1
    return metrics.neyman_pearson_threshold(ranks, max_fpr, delta)


@pytest.mark.parametrize(("n", "rank"), [(59, 59), (100, 99), (200, 196), (500, 484), (1000, 962)])
def test_known_ranks(n, rank):
    assert chosen_rank(n, 0.05, 0.05) == rank


@pytest.mark.parametrize("max_fpr", [0.001, 0.05, 0.3, 0.99])
@pytest.mark.parametrize("delta", [1e-6, 0.05, 0.6])
def test_the_rank_is_the_smallest_that_the_binomial_tail_allows(max_fpr, delta):
    needed = negatives_needed(max_fpr, delta)
    assert (1 - max_fpr) ** needed <= delta < (1 - max_fpr) ** (needed - 1)
    for n in (needed, needed + 1, 3 * needed + 50):
        allowed = stats.binom.sf(np.arange(n), n, 1 - max_fpr) <= delta
        assert chosen_rank(n, max_fpr, delta) == np.flatnonzero(allowed)[0] + 1


@pytest.mark.parametrize(("n", "max_fpr", "delta"), [(59, 0.05, 0.05), (400, 0.1, 0.2)])
def test_the_true_fpr_exceeds_its_bound_in_at_most_delta_of_the_draws(n, max_fpr, delta):
    draws = np.random.default_rng(0).normal(size=(4000, n))

    def p_value(thresholds):
        exceeded = np.count_nonzero(stats.norm.sf(thresholds) > max_fpr)
        return stats.binomtest(exceeded, len(draws), delta, alternative="greater").pvalue

    assert p_value([metrics.neyman_pearson_threshold(d, max_fpr, delta) for d in draws]) > 0.001
    # The plain quantile has no such guarantee, and this test is sharp enough to see that.
    assert p_value(np.quantile(draws, 1 - max_fpr, axis=1)) < 0.001


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((np.zeros(58), 0.05, 0.05), "at least 59 negative scores, but there are 58"),
        (([1, np.nan], 0.5, 0.5), "negative_scores holds NaN"),
        (([], 0.5, 0.5), "negative_scores is empty"),
        (([1, 2], 0, 0.5), "max_fpr must lie strictly between 0 and 1"),
        (([1, 2], 0.5, 1), "delta must lie strictly between 0 and 1"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        metrics.neyman_pearson_threshold(*arguments)
