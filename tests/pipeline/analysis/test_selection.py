"""Which runs compete, and which is chosen."""

import itertools
import math

import pytest

from smolab.pipeline.analysis.selection import choose, scenarios_of
from support.reporting import UNCONVERGED, made


def run(cv=None, **settings):
    return made(logged={} if cv is None else {"cv/balanced_accuracy": cv}, **settings)[0]


def test_the_folds_choose_whatever_the_test_rows_say():
    by_folds = made(C=2, logged={"cv/balanced_accuracy": 0.8, "test/balanced_accuracy": 0.1})[0]
    by_test = made(C=1, logged={"cv/balanced_accuracy": 0.7, "test/balanced_accuracy": 0.9})[0]
    assert choose([by_test, by_folds], "balanced_accuracy") is by_folds


@pytest.mark.parametrize("metric", ["fpr", "error_rate", "mse", "rmse"])
def test_of_errors_the_lowest_wins_and_undefined_still_loses(metric):
    runs = [
        made(C=C, logged={f"cv/{metric}": v})[0] for C, v in ((1, math.nan), (2, 0.3), (3, 0.2))
    ]
    assert choose(runs, metric) is runs[2]


def test_an_unconverged_run_is_never_chosen_even_alone():
    unconverged, poor = run(0.99, warnings=UNCONVERGED), run(math.nan, C=2)
    assert choose([unconverged, poor], "balanced_accuracy") is poor
    assert choose([unconverged], "balanced_accuracy") is None


def test_ties_go_to_the_smaller_c_then_the_smaller_gamma_in_any_order():
    runs = [run(0.3, C=2, gamma=3), run(0.3, C=2, gamma=10), run(0.1 + 0.2, C=10, gamma=1)]
    assert {choose(order, "balanced_accuracy") for order in itertools.permutations(runs)} == {
        runs[0]
    }


def test_where_no_run_keeps_the_bound_the_nearest_is_chosen():
    runs = [
        made(C=C, decision="neyman_cost", logged={"cv/fpr": fpr, "cv/recall": recall})[0]
        for C, fpr, recall in ((1, 0.2, 0.9), (2, 0.06, 0.5))
    ]
    assert choose(runs, "balanced_accuracy") is runs[1]


@pytest.mark.parametrize(
    ("change", "label"),
    [
        ({"digest": "0123456789"}, "a data_digest=01234567"),
        ({"skew": 5}, "a skew=5"),
        ({"scale": "minmax"}, "a scale=minmax"),
        ({"solver": {"tol": 0.1}}, "a solver.tol=0.1"),
    ],
)
def test_other_data_or_settings_make_another_scenario(change, label):
    first, second = scenarios_of([run(), run(C=2), run(**change)], "balanced_accuracy")
    assert second.label == label
    assert [len(scenario.methods["plain"].runs) for scenario in (first, second)] == [2, 1]


def test_another_positive_class_or_results_version_makes_another_scenario():
    runs = [run(), run(), run()]
    runs[1].params["dataset.positive"] = "no"
    runs[2].tags["results_version"] = "2"
    assert len(scenarios_of(runs, "balanced_accuracy")) == 3


def test_two_sampling_ratios_are_two_methods():
    runs = [run(), *(run(imbalance="smote", sampling_ratio=ratio) for ratio in (0.5, 1))]
    (scenario,) = scenarios_of(runs, "balanced_accuracy")
    assert list(scenario.methods) == ["plain", "smote sampling_ratio=0.5", "smote sampling_ratio=1"]


def test_the_string_kernel_competes_with_kernels_that_are_scaled():
    strings = run(0.9, kernel="string")
    (scenario,) = scenarios_of([run(0.8), strings], "balanced_accuracy")
    assert scenario.methods["plain"].chosen == {0: strings}


def test_a_run_without_chance_in_it_stands_for_every_seed():
    runs = [made(cv=0)[0], *(made(cv=0, imbalance="under", seed=seed)[0] for seed in (4, 5))]
    (scenario,) = scenarios_of(runs, "balanced_accuracy")
    assert scenario.methods["plain"].chosen == {4: runs[0], 5: runs[0]}
    assert not scenario.is_optimistic


def test_edges_are_those_of_the_chosen_kernels_own_grid():
    grid = [run(0.9 * ((C, g) == (10, 2)), C=C, gamma=g) for C in (1, 5, 10) for g in (1, 2, 3)]
    (scenario,) = scenarios_of([*grid, run(0, kernel="linear", C=100)], "balanced_accuracy")
    assert scenario.methods["plain"].edges(0) == {"C": "highest"}
