"""The tests over data sets, against SciPy and against published tables."""

import itertools
import math

import numpy as np
import pytest
from scipy import stats

from smolab.metrics import statistics


@pytest.mark.parametrize("size", [1, 2, 6, 13, 25, 50])
def test_wilcoxon_equals_scipy_without_ties(size):
    differences = np.random.default_rng(size).normal(0.3, size=size)
    ours, theirs = statistics.wilcoxon(differences), stats.wilcoxon(differences, method="exact")
    assert min(ours.above, ours.below) == theirs.statistic
    assert ours.p == pytest.approx(theirs.pvalue, rel=1e-12)


@pytest.mark.parametrize("seed", range(5))
def test_wilcoxon_equals_scipys_permutation_test_with_ties_and_zeros(seed):
    differences = np.random.default_rng(seed).integers(-2, 5, 8)
    theirs = stats.wilcoxon(differences, method=stats.PermutationMethod())
    assert statistics.wilcoxon(differences).p == pytest.approx(theirs.pvalue, rel=1e-12)


def test_five_wins_among_many_ties_are_not_significant():
    # The normal approximation gives 0.043 here.
    assert statistics.wilcoxon([0] * 20 + [1, 2, 3, 4, 5]).p == 2 / 2**5


def test_rounding_noise_is_no_difference_and_infinity_is_the_largest():
    assert statistics.wilcoxon([0.1 + 0.2 - 0.3] * 30) == (0, 0, 1)
    assert statistics.wilcoxon([-1, -2, math.inf])[:2] == (3, 3)


def test_holm_is_the_closed_test_of_bonferroni():
    p = [0.04, 0.001, 0.03, 0.6, 0.03, 0.7]
    subsets = [s for size in range(1, 7) for s in itertools.combinations(range(6), size)]
    closed = [
        max(min(1, len(s) * min(p[j] for j in s)) for s in subsets if i in s) for i in range(6)
    ]
    assert statistics.holm(p) == pytest.approx(closed)
    assert statistics.holm([]) == []


@pytest.mark.parametrize("comparisons", [1, 2, 3, 8, 40])
def test_one_set_fewer_than_needed_cannot_be_significant(comparisons):
    needed = statistics.sets_needed(comparisons)
    best = [comparisons * stats.wilcoxon(np.arange(1, n + 1)).pvalue for n in (needed, needed - 1)]
    assert best[0] < 0.05 <= best[1]


def test_the_highest_ranks_first_ties_share_and_undefined_is_last():
    ranks = statistics.ranks([[0.3, math.nan, 0.9, 0.1 + 0.2], [math.nan, math.nan, -5, 0]])
    assert ranks.tolist() == [[2.5, 4, 1, 2.5], [3.5, 3.5, 2, 1]]


@pytest.mark.parametrize("seed", range(3))
def test_friedman_equals_scipy_with_ties(seed):
    values = np.random.default_rng(seed).integers(0, 4, (12, 5)) + np.arange(5) // 2
    theirs = stats.friedmanchisquare(*values.T)
    assert statistics.friedman(statistics.ranks(values)) == pytest.approx(tuple(theirs))


def test_friedman_finds_nothing_where_all_is_tied():
    assert statistics.friedman(statistics.ranks(np.ones((4, 3)))) == (0, 1)


@pytest.mark.parametrize(("methods", "q"), [(2, 1.960), (4, 2.569), (10, 3.164)])
def test_the_critical_difference_follows_the_table_of_nemenyis_test(methods, q):
    expected = q * math.sqrt(methods * (methods + 1) / (6 * 14))
    assert statistics.critical_difference(14, methods) == pytest.approx(expected, rel=3e-4)
