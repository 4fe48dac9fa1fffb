"""The tables at the end of a sweep, from runs whose metrics are made up."""

import io
import math
from itertools import product

import pytest

from smolab.pipeline.cli import terminal
from smolab.pipeline.cli.outcome import print_table
from smolab.pipeline.config.command import configure
from smolab.pipeline.core.runs import Run
from smolab.pipeline.report import run_tables
from support.reporting import UNCONVERGED, params_of

METRIC = "balanced_accuracy"


def finished(metrics_of=lambda point: {}, warnings_of=lambda point: (), **grid):
    runs = []
    for values in product(*grid.values()):
        point = {"cv": 0} | dict(zip(grid, values, strict=True))
        params = params_of(**point)
        words = [params["dataset"], *(f"{k}={point[k]}" for k in grid if k != "dataset")]
        parts = ["test", "cv"] if point["cv"] else ["test"]
        metrics = {f"{part}/{name}": 0.5 for part in parts for name in run_tables.SHOWN}
        tags = {"warnings": "\n".join(warnings_of(point)), "data_digest": str(point.get("skew"))}
        runs.append(
            Run("id", " ".join(words), "FINISHED", 0, params, metrics | metrics_of(point), tags)
        )
    return runs


def best_runs(runs, metric):
    return run_tables.best_runs(run_tables.sweep_scenarios(runs, metric))


def shown(runs, width=80):
    console = terminal.make_console()
    console.file, console.width = io.StringIO(), width
    print_table(console, run_tables.sweep_table(runs, METRIC))
    return console.file.getvalue()


def test_the_folds_choose_for_each_seed_and_the_test_rows_are_averaged():
    values = {(0, 1): (0.9, 0.2), (0, 2): (0.8, 1.0), (1, 1): (0.6, 1.0), (1, 2): (0.7, 0.4)}

    def metrics_of(point):
        return dict(
            zip(
                ("cv/balanced_accuracy", "test/balanced_accuracy"),
                values[point["seed"], point["C"]],
                strict=True,
            )
        )

    runs = finished(metrics_of, cv=[3], seed=[0, 1], C=[1, 2])
    assert best_runs(runs, METRIC)["a"]["plain"].mean("test/balanced_accuracy") == pytest.approx(
        0.3
    )


def test_undefined_and_unconverged_runs_lose_and_ties_go_to_the_smaller_c():
    scores = {0.5: math.nan, 1: 0.99, 2: 0.7, 3: 0.7}
    runs = finished(
        lambda point: {"test/balanced_accuracy": scores[point["C"]]},
        lambda point: UNCONVERGED if point["C"] == 1 else (),
        C=[0.5, 3, 2, 1],
    )
    assert best_runs(runs, METRIC)["a"]["plain"].chosen[0].params["C"] == "2"


def test_neyman_pearson_runs_are_chosen_by_recall_within_the_bound():
    rates = {1: (0.01, 0.5), 2: (0.04, 0.6), 3: (0.08, 0.9)}
    runs = finished(
        lambda point: dict(zip(("cv/fpr", "cv/recall"), rates[point["C"]], strict=True)),
        decision=["neyman_cost"],
        max_fpr=[0.05, 0.1],
        cv=[3],
        C=[1, 2, 3],
    )
    assert {
        row: own.chosen[0].params["C"] for row, own in best_runs(runs, METRIC)["a"].items()
    } == {
        "neyman_cost max_fpr=0.05": "2",
        "neyman_cost max_fpr=0.1": "3",
    }


def test_runs_on_other_data_do_not_compete():
    rows = best_runs(finished(skew=[None, 5], npRatio=[1, 2, 3], kernel=["rbf", "linear"]), METRIC)
    assert list(rows["a"]) == ["plain", "cost", "plain skew=5", "cost skew=5"]


def test_each_learner_has_a_row_and_no_setting_of_the_solver_in_its_name():
    runs = finished(learner=["svm", "logistic", "forest"], npRatio=[1, 2], seed=range(4))
    assert list(best_runs(runs, METRIC)["a"])[1:4] == ["cost", "logistic", "logistic+cost"]
    assert shown(runs).count("0.500") == 6 * 6


def test_a_choice_without_folds_is_called_optimistic():
    assert "optimistic" in shown(finished(C=range(1, 30)))
    text = shown(finished(C=range(1, 30), cv=[3], seed=[0, 1]))
    assert "optimistic" not in text
    assert "the mean over 2 seeds" in text


def test_a_method_with_no_converged_run_shows_no_figures():
    text = shown(finished(warnings_of=lambda point: UNCONVERGED, C=range(1, 30)))
    assert "none converged" in text
    assert "0.500" not in text


def test_few_points_are_all_listed_and_names_stay_text():
    runs = finished(lambda point: {"test/precision": math.nan}, dataset=["[bold]:smile:"], C=[1, 2])
    assert "[bold]:smile:" in shown(runs)
    assert shown(runs).count("undefined") == 2


def experiment(name):
    """Return made-up runs of a shipped experiment's data sets and methods."""
    runs = []
    for dataset, spec in configure([f"experiment={name}", "C=1", "gamma=1x", "seed=0"]).runs:
        params = spec.params(False)
        grid = {key: [params[key]] for key in ("imbalance", "decision", "max_fpr") if key in params}
        runs += finished(dataset=[dataset.name], npRatio=[spec.npRatio], cv=[3], **grid)
    return runs


@pytest.mark.parametrize(("name", "figures"), [("keel", 25 * 9), ("neyman_pearson", 5 * 6 * 6)])
def test_no_figure_of_an_experiment_is_cut_in_80_columns(name, figures):
    text = shown(experiment(name))
    assert text.count("0.500") == figures
    assert "…" not in text


def test_no_figure_of_runs_with_long_names_is_cut_in_80_columns():
    grid = {"kernel": ["rbf", "poly"], "gamma": ["0.25x", "1x"], "npRatio": [1, "balanced"]}
    text = shown(finished(dataset=["wine", "adult"], cv=[2], **grid))
    assert text.count("0.500") == 16 * 7
    assert "…" not in text
