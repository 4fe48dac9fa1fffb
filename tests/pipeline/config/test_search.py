"""`hydra/sweeper=optuna`, with the real plugin."""

import optuna
import pytest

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

    search(tmp_path, 14, *SPACE, "--metric", "f1")
    again = runs_in(tmp_path)
    assert len(again) == 14
    assert {run.run_id for run in runs} < {run.run_id for run in again}
    assert "its F1 to be" in call(tmp_path, "report", "--out", "report").stdout
    assert len((tmp_path / "report/runs.csv").read_text().splitlines()) == 1 + 14


def test_each_seed_has_a_search_of_its_own_and_a_loss_is_minimised(tmp_path, studies):
    search(tmp_path, 2, *SPACE, "seed=0,1", "calibration=sigmoid", "--metric", "brier")
    assert [study.direction.name for study in studies] == ["MINIMIZE"] * 2
    assert sorted(run.params["seed"] for run in runs_in(tmp_path)) == ["0", "0", "1", "1"]


def test_a_trial_that_does_not_converge_has_no_value(tmp_path, studies):
    done = search(tmp_path, 2, *SPACE, "solver.max_iter=1")
    assert [trial.value for trial in studies[0].trials] == [None, None]
    assert "No trial has a value" in done.stdout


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
        ([*SPACE, "max_runs=2"], "max_runs"),
        (["C=interval(-1,1)"], "C"),
    ],
)
def test_a_search_that_cannot_work_is_refused_at_once(tmp_path, words, cause):
    assert cause in search(tmp_path, 3, *words, status=2).stderr
    assert not list(tmp_path.iterdir())


def test_an_interval_needs_the_sweeper(tmp_path):
    assert "hydra/sweeper=optuna" in call(tmp_path, "sweep", SPACE[0], status=2).stderr
