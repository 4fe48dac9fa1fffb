"""What `compare` chooses to run."""

import numpy as np
import pytest
from scipy import sparse

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.study.design import design, keys_of
from support.plugins import Jitter, NearestMean
from support.training import dataset_of


def data(rows=600, positives=60, classes=2):
    X = np.random.default_rng(0).normal(size=(rows, 3))
    y = np.arange(rows) % classes if classes > 2 else np.arange(rows) < positives
    return dataset_of(X, y * 1, positive=1 if classes == 2 else None)


@pytest.mark.parametrize(
    ("metric", "baseline"),
    [
        ("aucb", "best_aucb"),
        ("f1", "best_f1"),
        ("mcc", "best_mcc"),
        ("expected_cost", "min_cost"),
        ("roc_auc", "plain"),
        ("brier", "plain"),
    ],
)
def test_the_baseline_has_its_threshold_tuned_where_that_matters(metric, baseline):
    plan = design(data(), metric, {})
    assert next(iter(plan.methods)) == baseline
    assert {"plain", "cost", "under", "smote"} < plan.methods.keys()
    learners = {axes.get("learner", ["svm"])[0] for axes in plan.methods.values()}
    assert learners == {"svm", "gam", "trees", "blend"}
    assert len({repr(axes["seed"]) for axes in plan.methods.values()}) == 1
    for axes in plan.methods.values():
        assert axes["cv"] == ([0] if "learner" in axes else [5])
    grids = {repr([a["gamma"], a["C"]]) for a in plan.methods.values() if "learner" not in a}
    assert len(grids) == 1
    assert bool(plan.threshold) == (baseline == "plain")


@pytest.mark.parametrize(("positives", "folds"), [(3, 2), (5, 3), (6, 4), (8, 5), (60, 5)])
def test_there_are_as_many_folds_as_the_positives_allow(positives, folds):
    plan = design(data(positives=positives), "aucb", {})
    assert plan.methods["plain"]["cv"] == [folds]
    assert f"{folds} folds" in plan.description


def test_two_positives_are_too_few():
    with pytest.raises(UserError, match="'b' has 2 training rows"):
        design(data(positives=2), "aucb", {})


def test_a_larger_table_gets_fewer_fits():
    def fits(rows):
        axes = design(data(rows, rows // 10), "aucb", {}).methods["plain"]
        return np.prod([len(values) for values in axes.values()]) * (axes["cv"][0] + 1)

    assert fits(1000) > fits(10_000) > fits(30_000)


def test_the_users_keys_beat_its_choices_and_add_methods():
    given = {"C": [3], "cv": [2], "npRatio": [2, 5], "imbalance": ["over"], "duplicates": ["keep"]}
    methods = design(data(), "aucb", given).methods
    assert all(axes["C"] == [3] for axes in methods.values())
    # A learner that tunes itself needs folds only where it has settings to choose from.
    without = {name for name, axes in methods.items() if axes["cv"] != [2]}
    assert without == {
        "gam+best_aucb",
        "trees+best_aucb",
        "blend",
        "blend+best_aucb",
        "blend+under",
    }
    assert [name for name, axes in methods.items() if "npRatio" in axes] == ["cost", "blend+cost"]
    assert methods["cost"]["npRatio"] == [2, 5]
    samplers = [axes["imbalance"][0] for axes in methods.values() if "imbalance" in axes]
    assert samplers == ["under", "smote", "under", "over"]


def test_a_recall_to_keep_binds_every_method():
    methods = design(data(), "precision", {"min_recall": [0.9]}).methods
    assert all(axes["decision"] == ["min_recall"] for axes in methods.values())


def test_many_classes_have_no_threshold_to_tune():
    methods = design(data(classes=3), "aucb", {}).methods
    assert next(iter(methods)) == "plain"
    assert not any("decision" in axes for axes in methods.values())


def test_a_name_stands_for_keys():
    assert keys_of("logistic+smote+cost+best_f1+sigmoid") == {
        "learner": ["logistic"],
        "imbalance": ["smote"],
        "npRatio": ["balanced"],
        "decision": ["best_f1"],
        "calibration": ["sigmoid"],
    }
    assert (
        list(keys_of("imblearn.over_sampling.ADASYN")) == list(keys_of(Jitter())) == ["imbalance"]
    )
    assert list(keys_of(NearestMean)) == ["learner"]
    for name, cause in (("smot", "Did you mean smote"), ("under+smote", "two values of imbalance")):
        with pytest.raises(UserError, match=cause):
            keys_of(name)


@pytest.mark.parametrize(("columns", "narrowest"), [(5, "4x"), (6, "1x")])
def test_only_few_columns_get_a_narrow_kernel(columns, narrowest):
    X = np.random.default_rng(0).normal(size=(100, columns))
    plan = design(dataset_of(X, (np.arange(100) < 20) * 1), "aucb", {})
    assert plan.methods["plain"]["gamma"][-1] == narrowest


def test_a_kernel_without_gamma_is_not_tuned_over_it():
    plan = design(data(), "aucb", {"kernel": ["linear"]})
    assert "gamma" not in plan.methods["plain"]
    assert "gamma" not in plan.description


def ranks(dataset, given, wanted=None):
    methods = design(dataset, "roc_auc", given, wanted).methods
    return {name: axes.get("solver.rank", [None])[0] for name, axes in methods.items()}


def test_many_rows_turn_a_rank_on_for_every_svm_and_the_description_says_so():
    large = data(12_000, 2000)
    found = ranks(large, {})
    for name in ("gam", "trees", "blend", "blend+cost", "blend+under"):
        assert found.pop(name) is None
    assert set(found.values()) == {256}
    assert "solver.rank=256" in design(large, "aucb", {}).description
    assert "rank" not in design(data(11_999, 2000), "aucb", {}).description


@pytest.mark.parametrize(
    ("given", "rank"),
    [
        ({"solver.rank": [None]}, None),
        ({"solver.rank": [64]}, 64),
        ({"solver.shards": [2]}, None),
        ({"kernel": ["linear"]}, None),
        ({"kernel": ["rbf", "sigmoid"]}, None),
        ({"kernel": ["poly"], "coef0": [-1.0, 1.0]}, None),
        ({"kernel": ["linear", "poly"]}, 256),
    ],
)
def test_the_users_keys_beat_the_rank(given, rank):
    assert ranks(data(20_000, 2000), given)["plain"] == rank


def test_one_method_that_can_have_no_rank_leaves_all_exact():
    wanted = {"a": {}, "b": {"kernel": ["sigmoid"]}}
    assert ranks(data(20_000, 2000), {}, wanted) == {"a": None, "b": None}


@pytest.mark.parametrize(("rows", "rank"), [(20_000, None), (100_000, 1024)])
def test_wide_rows_stay_exact_for_longer(rows, rank):
    X = sparse.csr_array((np.arange(1.0, rows + 1), (range(rows), np.arange(rows) % 101)))
    assert ranks(dataset_of(X, (np.arange(rows) < 3000) * 1), {})["plain"] == rank
