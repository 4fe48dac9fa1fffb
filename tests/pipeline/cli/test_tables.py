"""The tables at the end of a sweep, from runs whose metrics are made up."""

import io
import math

import numpy as np
import pytest
from rich.console import Console

from smolab.pipeline.api.runner import Finished
from smolab.pipeline.cli import tables, terminal
from smolab.pipeline.cli.best import best_runs
from smolab.pipeline.config.study import configure
from smolab.pipeline.core.dataset import Dataset, Part
from smolab.pipeline.plan.points import plan_points

UNCONVERGED = "did not converge: lower C"


def finished(command, metrics_of=lambda spec: {}, warnings_of=lambda spec: ()):
    part = Part(np.zeros((2, 1)), np.arange(2))
    pairs = []
    for spec in configure(command.split()).specs:
        name = spec.dataset.name if spec.dataset.name != "file" else spec.dataset.train
        pairs.append(
            (spec, Dataset(name, "", "", ("0", "1"), 1, part, None, params={"dataset": name}))
        )
    runs = []
    for each in plan_points(pairs):
        spec = each.point.spec
        parts = ["test", "cv"] if spec.cv else ["test"]
        metrics = {f"{part}/{name}": 0.5 for part in parts for name in tables.SHOWN}
        runs.append(Finished(each.point, "id", metrics | metrics_of(spec), warnings_of(spec), True))
    return runs


def shown(runs, width=80):
    console = terminal.make_console()
    console.file, console.width = io.StringIO(), width
    console.print(*tables.results(runs), sep="\n")
    return console.file.getvalue()


def test_the_folds_choose_for_each_seed_and_the_test_rows_are_averaged():
    cv = {(0, 1): 0.9, (0, 2): 0.8, (1, 1): 0.6, (1, 2): 0.7}
    test = {(0, 1): 0.2, (0, 2): 1.0, (1, 1): 1.0, (1, 2): 0.4}
    runs = finished(
        "cv=3 seed=0,1 C=1,2",
        lambda spec: {"cv/aucb": cv[spec.seed, spec.C], "test/aucb": test[spec.seed, spec.C]},
    )
    (best,) = best_runs(runs)
    assert best.mean("test/aucb") == pytest.approx(0.3)


def test_undefined_and_unconverged_runs_lose_and_ties_go_to_the_smaller_c():
    scores = {0.5: math.nan, 1: 0.99, 2: 0.7, 3: 0.7}
    runs = finished(
        "C=0.5,3,2,1",
        lambda spec: {"test/aucb": scores[spec.C]},
        lambda spec: (UNCONVERGED,) * (spec.C == 1),
    )
    assert [run.params["C"] for run in best_runs(runs)[0].runs] == ["2"]


def test_neyman_pearson_runs_are_chosen_by_recall_within_the_bound():
    rates = {1: (0.01, 0.5), 2: (0.04, 0.6), 3: (0.08, 0.9)}
    runs = finished(
        "decision=neyman_cost max_fpr=0.05,0.1 cv=3 C=1,2,3",
        lambda spec: dict(zip(("cv/fpr", "cv/recall"), rates[spec.C], strict=True)),
    )
    assert [(row.method, float(row.runs[0].params["C"])) for row in best_runs(runs)] == [
        ("neyman_cost max_fpr=0.05", 2),
        ("neyman_cost max_fpr=0.1", 3),
    ]


def test_runs_on_other_data_do_not_compete():
    rows = best_runs(finished("skew=null,5 npRatio=1,2,3 kernel=rbf,linear"))
    assert [row.method for row in rows] == ["plain", "cost", "plain skew=5", "cost skew=5"]


def test_a_choice_without_folds_is_called_optimistic():
    assert "optimistic" in shown(finished("C=range(1,30)"))
    text = shown(finished("C=range(1,30) cv=3 seed=0,1"))
    assert "optimistic" not in text
    assert "Averaged over 2 seeds" in text


def test_a_method_with_no_converged_run_shows_no_figures():
    text = shown(finished("C=range(1,30)", warnings_of=lambda spec: (UNCONVERGED,)))
    assert "none converged" in text
    assert "0.500" not in text


def test_few_points_are_all_listed_and_names_stay_text():
    command = "dataset.train=[bold]:smile: C=1,2"
    text = shown(finished(command, lambda spec: {"test/precision": math.nan}))
    assert "[bold]:smile:" in text
    assert text.count("undefined") == 2


@pytest.mark.parametrize(
    ("command", "figures"),
    [
        ("experiment=keel C=1 gamma=1x seed=0", 25 * 9),
        ("experiment=neyman_pearson C=1 gamma=1x seed=0", 5 * 6 * 6),
        ("dataset=wine,adult kernel=rbf,poly gamma=0.25x,1x npRatio=1,balanced cv=2", 16 * 7),
    ],
)
def test_no_figure_is_cut_in_80_columns(command, figures):
    text = shown(finished(command))
    assert text.count("0.500") == figures
    assert "…" not in text


def test_a_log_gets_a_progress_line_now_and_then(monkeypatch):
    clock = iter(range(0, 1000, 20))
    monkeypatch.setattr(terminal, "monotonic", lambda: next(clock))
    console = Console(file=io.StringIO())
    assert list(terminal.watch(console, range(6), 6)) == list(range(6))
    assert console.file.getvalue().splitlines() == [
        "2 of 6 runs done; about 2 min left",
        "4 of 6 runs done; about 1 min left",
    ]
