"""`hydra/sweeper=optuna`, with the real Optuna."""

import math
import re
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import optuna
import pytest
import yaml

from smolab.pipeline.api import search as searching
from smolab.pipeline.config.command import TrainingFlags, configure
from smolab.pipeline.track.store import existing_store
from support.commands import call

SEARCH = ["sweep", "hydra/sweeper=optuna", "cv=3", "workers=1", "save_plots=false"]
SPACE = ["C=tag(log,interval(0.01,100))", "npRatio=1,3"]


@pytest.fixture
def studies(monkeypatch):
    """Optuna's own records of the searches."""
    made, create = [], optuna.create_study

    def creating(**arguments):
        made.append(create(**arguments))
        return made[-1]

    monkeypatch.setattr(optuna, "create_study", creating)
    return made


def search(folder, trials, *words, status=0):
    return call(folder, *SEARCH, f"hydra.sweeper.n_trials={trials}", *words, status=status)


def runs_in(folder):
    return existing_store(f"sqlite:///{folder}/mlflow.db").runs("smolab")


def test_optuna_sees_the_folds_alone_and_its_trials_resume_and_report(tmp_path, studies):
    done = search(tmp_path, 12, *SPACE, "--metric", "f1")
    runs = runs_in(tmp_path)
    by_C = {run.metrics["param/C"]: run for run in runs}
    assert len(by_C) == len(studies[0].trials) == 12
    for trial in studies[0].trials:
        assert trial.value == by_C[trial.params["C"]].metrics["cv/f1"]
    assert any(run.metrics["cv/f1"] != run.metrics["test/f1"] for run in runs)
    assert by_C[studies[0].best_params["C"]].name in done.stdout
    (saved,) = (yaml.safe_load(path.read_text()) for path in tmp_path.rglob("optimization_*.yaml"))
    assert saved["best_value"] == max(run.metrics["cv/f1"] for run in runs)
    assert saved["best_params"]["C"] == studies[0].best_params["C"]

    search(tmp_path, 14, *SPACE, "--metric", "f1")
    again = runs_in(tmp_path)
    assert len(again) == 14
    assert {run.run_id for run in runs} < {run.run_id for run in again}
    assert "its F1 to be" in call(tmp_path, "report", "--out", "report").stdout
    assert len((tmp_path / "report/runs.csv").read_text().splitlines()) == 1 + 14


def test_the_best_trial_may_be_a_run_of_0_2_which_logged_no_balanced_accuracy(tmp_path):
    first = search(tmp_path, 1, *SPACE)
    with closing(sqlite3.connect(tmp_path / "mlflow.db")) as connection, connection:
        connection.execute("DELETE FROM latest_metrics WHERE key LIKE '%/balanced_accuracy'")
    again = search(tmp_path, 1, *SPACE)
    assert "1 finished earlier" in again.stdout
    best = r"Best trials by cv/balanced_accuracy:\n.*"
    assert re.search(best, again.stdout)[0] == re.search(best, first.stdout)[0]


def test_each_seed_has_a_search_of_its_own_and_a_loss_is_minimised(tmp_path, studies):
    search(tmp_path, 2, *SPACE, "seed=0,1", "calibration=sigmoid", "--metric", "brier")
    assert [study.direction.name for study in studies] == ["MINIMIZE"] * 2
    assert sorted(run.params["seed"] for run in runs_in(tmp_path)) == ["0", "0", "1", "1"]
    saved = [yaml.safe_load(path.read_text()) for path in sorted(tmp_path.rglob("optimization_*"))]
    assert [each["best_value"] for each in saved] == [study.best_value for study in studies]


def test_a_trial_that_does_not_converge_has_no_value(tmp_path, studies):
    done = search(tmp_path, 2, *SPACE, "solver.max_iter=1")
    assert [trial.value for trial in studies[0].trials] == [-math.inf] * 2
    assert "No trial has a value" in done.stdout


@pytest.fixture
def proposals(tmp_path, monkeypatch):
    """Returns the specs that a search tries, with `objective(spec)` in place of training."""

    def propose(objective, *words, metric=None):
        overrides = ["hydra/sweeper=optuna", "cv=3", f"hydra.sweep.dir={tmp_path}", *words]
        config, specs = configure(overrides, flags=TrainingFlags(metric=metric)), []

        def plan(source, spec, corners):
            specs.append(spec)
            sweep.runs[len(specs)] = spec
            return SimpleNamespace(identity=len(specs)), None

        summary = SimpleNamespace(options=config.options)
        sweep = SimpleNamespace(runs={}, summary=summary, finish=lambda planned: None)
        monkeypatch.setattr(searching, "_plan", plan)
        monkeypatch.setattr(searching, "_objective", lambda spec, metric: objective(spec))
        searching.run_search(config.search, [], sweep, print)
        return specs

    return propose


@pytest.mark.parametrize(("metric", "sign"), [("f1", -1), ("brier", 1)])
@pytest.mark.parametrize(("best", "most_failures"), [(0.2, 7), (1, 15)], ids=["inside", "edge"])
def test_the_search_moves_away_from_failed_trials(proposals, metric, sign, best, most_failures):
    """Every trial from C = 1 on fails. If Optuna is only told so, the last 30 trials all fail."""

    def objective(spec):
        return sign * abs(math.log(spec.C / best)) if spec.C < 1 else None

    specs = proposals(objective, SPACE[0], "hydra.sweeper.n_trials=60", metric=metric)
    assert sum(spec.C >= 1 for spec in specs[30:]) <= most_failures
    assert any(0.8 * best < spec.C < best for spec in specs)


def test_real_fits_that_do_not_converge_become_rare(tmp_path, studies):
    search(tmp_path, 30, "solver.max_iter=1,2,3,100000", SPACE[0], "dataset=wine", "cv=2")
    has_failed = [trial.value == -math.inf for trial in studies[0].trials]
    assert sum(has_failed) == sum(not run.converged for run in runs_in(tmp_path))
    assert sum(has_failed[10:]) <= 10  # At random, 15 of these 20 would fail.


def test_the_guides_example_is_long_enough_to_adapt(proposals):
    guide = (Path(__file__).parents[3] / "docs/guides/hydra.md").read_text()
    words = shlex.split(re.search(r"smolab sweep hydra/sweeper=optuna .*", guide)[0])

    def distance(spec):
        return abs(math.log10(spec.C) - 1)

    specs = proposals(lambda spec: -distance(spec), *(word for word in words if "=" in word))
    assert len(specs) >= 20
    assert median(map(distance, specs[10:])) < median(map(distance, specs[:10])) / 2


@pytest.mark.parametrize(
    ("words", "key", "values"),
    [
        ("C=range(1,3)", "C", {1, 2, 3}),
        ("C=range(1,2)", "C", {1, 2}),
        ("C=range(0.1,0.35,0.1)", "C", {0.1, 0.2, 0.3}),
        ("kernel=poly degree=int(interval(2,4))", "degree", {2, 3, 4}),
        ("npRatio=2,balanced hydra.sweeper.n_jobs=7", "npRatio", {2, "balanced"}),
        ("+hydra.sweeper.params.C='4,5'", "C", {4, 5}),
    ],
)
def test_the_values_that_a_search_can_choose(proposals, words, key, values):
    specs = proposals(lambda spec: 0, "hydra/sweeper/sampler=random", *words.split())
    assert len(specs) == 20
    assert {getattr(spec, key) for spec in specs} == values


@pytest.mark.parametrize("sampler", ["tpe", "random", "cmaes", "nsgaii"])
def test_each_sampler_repeats_its_trials_and_survives_failures(proposals, sampler):
    words = SPACE[0], "gamma=interval(0.1,1)", f"hydra/sweeper/sampler={sampler}"
    first, again = (proposals(lambda s: s.C if s.C < 1 else None, *words) for _ in range(2))
    assert first == again
    assert len({spec.C for spec in first}) == 20


def test_a_function_of_ones_own_extends_the_space(proposals, tmp_path, monkeypatch):
    (tmp_path / "my_space.py").write_text("def add(config, trial): trial.suggest_int('C', 7, 8)")
    monkeypatch.syspath_prepend(tmp_path)
    specs = proposals(lambda spec: 0, "hydra.sweeper.custom_search_space=my_space.add")
    assert {spec.C for spec in specs} == {7, 8}


def test_too_many_failures_stop_the_search(proposals, capsys):
    assert len(proposals(lambda spec: None, *SPACE, "hydra.sweeper.max_failure_rate=0.5")) == 1
    assert "max_failure_rate" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "nothing to search"),
        ([*SPACE, "cv=0"], "cv=5"),
        ([*SPACE, "--metric", "test/f1"], "test/f1"),
        ([*SPACE, "seed=interval(0,9)"], "No search may choose it"),
        ([*SPACE, "hydra.sweeper.direction=minimize"], "maximize"),
        ([*SPACE, "hydra.sweeper.storage=sqlite:///o.db"], "hydra.sweeper.storage"),
        (["C=1,2", "hydra/sweeper/sampler=grid"], "a plain sweep"),
        ([*SPACE, "+hydra.sweeper.search_space.C.type=float"], "search_space"),
        ([*SPACE, "max_runs=2"], "max_runs"),
        (["C=interval(-1,1)"], "C"),
        (["coef0=tag(log,interval(0,1))"], "above 0"),
    ],
)
def test_a_search_that_cannot_work_is_refused_at_once(tmp_path, words, cause):
    assert cause in search(tmp_path, 3, *words, status=2).stderr
    assert not list(tmp_path.iterdir())


def test_an_interval_needs_the_sweeper(tmp_path):
    assert "hydra/sweeper=optuna" in call(tmp_path, "sweep", SPACE[0], status=2).stderr
