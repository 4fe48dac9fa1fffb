"""The warnings, and the captions that keep a number from passing for more than it is."""

from types import SimpleNamespace

import numpy as np

from smolab.pipeline.core.runs import Run as StoredRun
from smolab.pipeline.report.build import analyse
from smolab.pipeline.report.cautions import cautions
from smolab.pipeline.report.logged import read_experiment
from smolab.pipeline.report.paper import paper_tables
from smolab.pipeline.report.results import rows_tested
from support.reporting import UNCONVERGED, Y, analysed, made, warned


def test_a_run_that_was_cut_short_before_its_params_is_listed():
    cut = StoredRun("1" * 32, "a rbf C=1", "KILLED", 0, {}, {}, {"identity": "x"})
    store = SimpleNamespace(runs=lambda name: [cut])
    analysis = analyse(store, read_experiment(store, "study"), "aucb", None)
    assert warned(analysis) == {"Not finished": ["a rbf C=1"]}


def test_a_method_with_a_grid_of_its_own_is_flagged_but_not_for_its_np_ratios():
    pairs = [made(), made(npRatio=2), made(npRatio=3)]
    assert "Unequal grids" not in warned(analysed(pairs))
    pairs += [made(imbalance="over", C=C) for C in (1, 10)]
    assert warned(analysed(pairs))["Unequal grids"] == ["a: over against plain"]


def test_more_seeds_are_asked_for_only_where_they_would_change_something():
    assert "Few seeds" not in warned(analysed([made(cv=0), made(cv=0, npRatio=2)]))
    with_chance = [made(cv=0), made(cv=0, imbalance="under")]
    assert warned(analysed(with_chance))["Few seeds"] == ["a: 1 seed"]


def test_a_choice_without_a_seed_is_on_the_edge_once_and_names_no_seed():
    pairs = [made(cv=0, C=C) for C in (1, 2)]
    pairs += [made(cv=0, imbalance="under", seed=seed) for seed in range(3)]
    assert warned(analysed(pairs))["Best on the edge of the grid"] == [
        "a, plain: C=1 is the lowest"
    ]


def test_a_runs_warning_becomes_whole_sentences():
    few = ("SMOTE used 3 neighbours, not 5: the minority has 4 rows",)
    found = cautions(analysed([made(warnings=few), made(C=2, warnings=UNCONVERGED)]))
    assert [(each.title, each.advice) for each in found[:2]] == [
        ("SMOTE used 3 neighbours, not 5", "The minority has 4 rows. 1 of these is chosen."),
        ("Did not converge", "Lower C. None of these is chosen."),
    ]


def test_the_table_for_a_paper_says_what_the_data_was():
    (table,) = paper_tables(analysed([made(skew=10), made(skew=10, npRatio=2)]))
    assert "a skew=10: 300 test rows, 100 of them positive (label “yes”)." in table.caption


def test_a_table_of_many_classes_says_that_its_metrics_are_means():
    pair = made()
    assert "against the rest" not in paper_tables(analysed([pair]))[0].caption
    del pair[0].params["dataset.positive"]
    assert "means over each class against the rest" in paper_tables(analysed([pair]))[0].caption


def test_test_rows_without_a_positive_are_counted_as_such():
    (comparison,) = analysed([made(y=0 * Y)]).free
    assert rows_tested(comparison).startswith("300 test rows, 0 of them positive")


def test_a_table_says_where_the_lack_of_a_star_means_nothing():
    labels = {"large": Y, "small": (np.arange(300) < 5) * 1}
    pairs = [made(dataset=name, y=y, npRatio=r) for name, y in labels.items() for r in (1, 2)]
    assert paper_tables(analysed(pairs))[0].caption.endswith("No test can be made on small.")
