import os
import signal
from contextlib import closing

import pytest

from smolab.pipeline.execute.local import LocalLauncher
from smolab.pipeline.work import Failure, Group, RunResult
from support.outcomes import blobs, point
from support.processes import descendants, living

pytestmark = pytest.mark.slow

GROUP = Group(blobs(), tuple(point(C=C, gamma=gamma) for gamma in (0.1, 0.3, 1) for C in (1, 10)))


def launched(groups, workers):
    """The outcomes, and the processes that are there before the first is asked for."""
    before = descendants(os.getpid())
    outcomes = LocalLauncher().launch(groups, workers)
    return outcomes, descendants(os.getpid()) - before


def objectives(outcomes):
    return {each.point.identity: each.metrics["solver/objective"] for each in outcomes}


def test_two_workers_agree_with_one_and_import_neither_mlflow_nor_the_users_files(
    tmp_path, monkeypatch
):
    alone, processes = launched([GROUP], 1)
    assert not processes
    expected = objectives(alone)
    assert set(expected) == {each.identity for each in GROUP.points}

    trap = "raise SystemExit('The wrong module was imported.')"
    (tmp_path / "path").mkdir()
    for name in ("path/mlflow", "numpy", "pickle", "smolab", "metrics", "pipeline", "solver"):
        (tmp_path / f"{name}.py").write_text(trap)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "path"))
    outcomes, processes = launched([GROUP], 2)
    assert len(processes) == 2
    assert objectives(outcomes) == pytest.approx(expected, rel=1e-5)
    assert not living(processes)


def test_a_single_point_runs_in_this_process():
    outcomes, processes = launched([Group(GROUP.dataset, GROUP.points[:1])], 4)
    assert not processes
    assert [type(each) for each in outcomes] == [RunResult]


def test_closing_stops_the_workers_even_before_the_first_outcome():
    outcomes, processes = launched([GROUP], 2)
    assert len(living(processes)) == 2
    outcomes.close()
    assert not living(processes)


def test_dead_workers_fail_their_own_points_and_another_does_the_rest():
    outcomes, processes = launched([GROUP], 2)
    with closing(outcomes):
        for process in processes:
            os.kill(process, signal.SIGKILL)
        outcomes = list(outcomes)
    assert {each.point.identity for each in outcomes} == {each.identity for each in GROUP.points}
    assert [type(each) for each in outcomes] == [Failure] * 4 + [RunResult] * 2
    assert "died of signal 9" in outcomes[0].reason
    assert "lower workers or solver.cache_mb" in outcomes[0].reason


def test_workers_that_cannot_start_say_why(tmp_path, monkeypatch):
    (tmp_path / "threadpoolctl.py").write_text("raise ImportError('A broken install')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    outcomes = list(LocalLauncher().launch([GROUP], 2))
    assert [each.reason for each in outcomes] == [
        "Its worker process ended with status 1. ImportError: A broken install"
    ] * 6
    assert "Traceback" in outcomes[0].traceback
