import pytest

from smolab.pipeline.analysis.published import published_rows
from smolab.pipeline.config.command import configure
from smolab.pipeline.report.text import worded

ROWS = {row.label: row for row in published_rows()}


def params_of(*overrides):
    return [
        {"dataset": dataset.name, "dataset.positive": dataset.positive} | spec.params(False)
        for dataset, spec in configure(["experiment=published", *overrides]).runs
    ]


def test_the_experiment_repeats_each_row_once():
    runs = params_of()
    assert len(runs) == len(ROWS) == 18
    for row in ROWS.values():
        assert sum(map(row.is_repeated_by, runs)) == 1
        assert worded("article", "known_cause", row.standing)


@pytest.mark.parametrize(
    "override",
    [
        *("C=10", "scale=standard", "skew=5", "imbalance=over", "solver.max_iter=5"),
        *("solver.rank=50", "column_weights=learned"),
    ],
)
def test_another_set_up_is_not_compared_with_the_article(override):
    assert not any(row.is_repeated_by(run) for run in params_of(override) for row in ROWS.values())


def splice_metrics(tp, fp):
    fn, tn = 1131 - tp, 1044 - fp
    return {
        "test/recall": tp / (tp + fn),
        "test/precision": tp / (tp + fp),
        "test/accuracy": (tp + tn) / 2175,
        "test/aucb": (tp / (tp + fn) + tn / (tn + fp)) / 2,
    }


def test_one_more_false_positive_is_a_difference():
    assert ROWS["splice"].is_met_by(splice_metrics(tp=1001, fp=96))
    assert not ROWS["splice"].is_met_by(splice_metrics(tp=1001, fp=97))


def test_the_f_scores_are_the_standard_ones():
    tp, fp, fn = 1001, 96, 130
    assert ROWS["splice"].metrics["f1"] == pytest.approx(2 * tp / (2 * tp + fn + fp))
    assert ROWS["splice"].metrics["f2"] == pytest.approx(5 * tp / (5 * tp + 4 * fn + fp))
