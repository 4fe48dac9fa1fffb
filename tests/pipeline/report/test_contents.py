"""The numbers that tables and figures show are those of the runs."""

import numpy as np

from smolab.pipeline.analysis.comparison import load_scores
from smolab.pipeline.report import results
from smolab.pipeline.report.figures import curves, grids, overview
from smolab.pipeline.report.figures.drawing import styles_of
from smolab.pipeline.report.table import MOST_LETTERS, Cell, ReportTable
from support.reporting import UNCONVERGED, analysed, made, scores

STYLES = styles_of(["plain", "cost"])
PAIRS = [made(scores(1)), made(scores(2) + 0.5, npRatio=2)]
COST = PAIRS[1][0]


def texts(table):
    return [[cell.text for cell in row] for row in table.cells]


def points(axes):
    """Return the data of each line and marker."""
    return [line.get_xydata().tolist() for line in axes.lines]


def scored_cost():
    (comparison,) = analysed(PAIRS).comparisons
    return COST, load_scores(comparison.scenario.chosen, dict(PAIRS).get)[COST]


def test_a_methods_time_is_given_as_a_multiple_of_the_baselines():
    slow = [
        made(learner="forest", learner_args={"n": n}, logged={"solver/fit_seconds": n})
        for n in (2, 3)
    ]
    assert texts(results.times(analysed([made(), *slow]))) == [
        ["plain", "100 ms", "1\N{MULTIPLICATION SIGN}", "1", "100 ms"],
        ["forest", "2 s", "20\N{MULTIPLICATION SIGN}", "2", "5 s"],
    ]


def test_a_table_too_wide_to_print_is_cut_into_parts_that_keep_its_row_names():
    heads = [f"method_{n}" for n in range(30)]
    rows = [[Cell(name), *(Cell(name + head) for head in heads)] for name in "ab"]
    parts = ReportTable(["Data set"], heads, rows, "caption").parts
    assert max(part.letters for part in parts) <= MOST_LETTERS
    assert [head for part in parts for head in part.heads] == heads
    for part in parts:
        assert texts(part) == [[name, *(name + head for head in part.heads)] for name in "ab"]


def test_a_heat_map_marks_the_cell_that_lacks_a_seed():
    lost = {(2, 1): UNCONVERGED}
    grid = [(C, seed) for C in (1, 2) for seed in (0, 1)]
    pairs = [
        made(
            C=C,
            seed=seed,
            logged={"cv/balanced_accuracy": C / 10},
            warnings=lost.get((C, seed), ()),
        )
        for C, seed in grid
    ]
    drawing = grids.heat_maps(
        "", analysed(pairs).comparisons[0].scenario, "balanced_accuracy", STYLES
    )
    assert {"0.100", "0.200‡"} < {each.get_text() for each in drawing.figure.axes[0].texts}


def test_a_baseline_that_never_converged_has_a_row_with_the_cause():
    finding = analysed([made(warnings=UNCONVERGED), PAIRS[1]])
    (table,) = results.main_tables(finding, finding.comparisons)
    assert [row[0] for row in texts(table)] == ["plain", "cost"]
    assert table.rows[0][1].notes == ("did not converge",)


def test_a_method_over_the_bound_is_marked_and_comes_last_whatever_its_recall():
    rates = {"neyman_cost": (0.9, 0.06), "neyman_rank": (0.5, 0.04)}
    pairs = [
        made(decision=name, logged={"test/recall": recall, "test/fpr": fpr})
        for name, (recall, fpr) in rates.items()
    ]
    finding = analysed(pairs)
    (table,) = results.main_tables(finding, finding.comparisons)
    assert [row[1:5] for row in texts(table)] == [
        ["neyman_rank", "0.500", "0.040", "1 of 1"],
        ["neyman_cost", "0.900", "0.060 (over)", "0 of 1"],
    ]


def test_the_operating_point_is_marked_where_the_run_logged_it():
    roc, pr = curves.roc_and_pr("", {"cost": curves.curves_of(*scored_cost())}, STYLES).figure.axes
    fpr, recall, precision = (COST.metrics[f"test/{m}"] for m in ("fpr", "recall", "precision"))
    assert [[fpr, recall]] in points(roc)
    assert [[recall, precision]] in points(pr)


def test_a_confusion_matrix_has_a_row_for_each_true_class():
    (axes,) = grids.confusions("", {"cost": scored_cost()}, STYLES).figure.axes
    counts = [each for each in axes.texts if each.get_text().isdigit()]
    counts.sort(key=lambda each: each.get_position()[::-1])
    expected = [COST.metrics[f"test/{name}"] for name in ("tn", "fp", "fn", "tp")]
    assert [int(each.get_text()) for each in counts] == expected


def test_an_interval_is_drawn_in_its_methods_row_and_within_the_axes():
    (comparison,) = analysed(PAIRS).comparisons
    left, right = overview.intervals(comparison, STYLES).figure.axes
    assert [each.get_text() for each in left.get_yticklabels()] == ["plain", "cost"]
    for axes, shown in ((left, comparison.estimates), (right, comparison.differences)):
        ends = shown["cost"].low, shown["cost"].high
        assert [[end, 1] for end in ends] in points(axes)
        assert np.searchsorted(axes.get_xlim(), ends).tolist() == [1, 1]
    assert right.get_xlim()[0] < 0


def test_a_ratio_of_times_is_that_of_the_medians_beside_it():
    seconds = {1: (1, 2, 30), 2: (4, 6, 8)}
    pairs = [
        made(npRatio=ratio, seed=seed, logged={"solver/fit_seconds": time})
        for ratio, own in seconds.items()
        for seed, time in enumerate(own)
    ]
    assert [row[1:3] for row in texts(results.times(analysed(pairs)))] == [
        ["2 s", "1\N{MULTIPLICATION SIGN}"],
        ["6 s", "3\N{MULTIPLICATION SIGN}"],
    ]


def test_times_on_different_data_sets_have_no_ratio():
    finding = analysed([made(), made(dataset="b"), made(npRatio=2)])
    assert [row[2] for row in texts(results.times(finding))] == ["1\N{MULTIPLICATION SIGN}", ""]
