import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from threadpoolctl import threadpool_info

from smolab.pipeline.core import forks
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.execute import local, tasks
from smolab.pipeline.execute.dask.launcher import DaskLauncher
from smolab.pipeline.execute.local import LocalLauncher
from smolab.pipeline.study.work import Failure
from support.jobs import grid, identities, job
from support.processes import descendants, living, wait_for


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setattr(tasks, "cpu_count", lambda: 2)


@pytest.fixture(params=[False, True] if sys.platform == "linux" else [False])
def _both_kinds_of_worker(request, monkeypatch):
    monkeypatch.setattr(forks, "_is_allowed", request.param)


def launch(job, group, workers=2):
    return closing(LocalLauncher().launch(job, [group], workers))


def run(job, group, workers=2):
    with launch(job, group, workers) as outcomes:
        done = list(outcomes)
    assert identities(done) == identities(group.points)
    return done


def tags(outcomes, name):
    return {each.tags[name] for each in outcomes}


@pytest.mark.parametrize(("size", "workers", "threads"), [(3, 1, 1), (1, 4, 2), (1, None, 2)])
def test_a_single_core_or_point_runs_in_this_process(size, workers, threads):
    blas = job(lambda _: max(pool["num_threads"] for pool in threadpool_info()))
    done = run(blas, grid(1, size), workers)
    assert tags(done, "pid") == {os.getpid()}
    assert tags(done, "threads") == tags(done, "answer") == {threads}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_the_commands_workers_have_its_imports_unless_it_has_trained_itself(monkeypatch):
    monkeypatch.setattr(forks, "_is_allowed", True)
    monkeypatch.setitem(sys.modules, "imported_before", os)
    launcher, ask = LocalLauncher(), job(lambda _: "imported_before" in sys.modules)
    answers = [tags(launcher.launch(ask, [grid(3)], workers), "answer") for workers in (2, 1, 2)]
    assert answers == [{True}, {True}, {False}]


def test_there_are_no_more_workers_than_cores_and_each_keeps_to_its_own():
    def limits(_):
        from joblib import cpu_count

        names = "NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"
        return cpu_count(), *(os.environ[name] for name in names)

    done = run(job(limits), grid(9), workers=10_000)
    assert len(tags(done, "pid") - {os.getpid()}) == 2
    assert tags(done, "answer") == {(1, "1", "1", "1")}
    assert not living(tags(done, "pid"))


@pytest.mark.usefixtures("_both_kinds_of_worker")
def test_workers_start_unasked_and_give_each_outcome_at_once_and_end_on_closing(tmp_path):
    def act(point):
        if point.name == "0.1":
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
            (tmp_path / str(child.pid)).touch()
            child.wait()

    before = descendants(os.getpid())
    with launch(job(act), grid(1)) as outcomes:
        (child,) = wait_for(lambda: [int(path.name) for path in tmp_path.iterdir()])
        assert next(outcomes).point.name == "0.0"
    assert descendants(os.getpid()) <= before
    wait_for(lambda: not living([child]), 30)


@pytest.mark.system
@pytest.mark.parametrize("ending", ["os.kill(os.getpid(), 9)", "sys.exit()", "ctrl_c()"])
@pytest.mark.parametrize("start", ["", "allow_forks()"])
def test_busy_workers_end_with_their_caller_and_say_nothing(start, ending):
    code = f"""
import os, signal, sys, time
from smolab.pipeline.core.forks import allow_forks
from smolab.pipeline.execute.local import LocalLauncher
from support.jobs import grid, job

def ctrl_c():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        os.killpg(0, signal.SIGINT)
        next(outcomes)
    except KeyboardInterrupt:
        pass

{start}
outcomes = LocalLauncher().launch(job(lambda p: p.name == "0.0" or time.sleep(600)), [grid(1)], 2)
next(outcomes)
{ending}
"""
    # The pipe stays open for as long as any of its processes lives.
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        process_group=0,
        capture_output=True,
        timeout=60,
    )
    assert done.stderr == b""


def test_ctrl_c_cannot_reach_a_worker_that_is_still_starting(tmp_path, monkeypatch):
    """A terminal signals one process group, and a worker has its own before Python starts in it."""
    (tmp_path / "sitecustomize.py").write_text(
        "import os; os.environ['LEADS'] = str(os.getpgrp() == os.getpid()); print('Hello', end='')"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")  # Nor does what it prints then garble a message.
    assert tags(run(job(lambda _: os.environ["LEADS"]), grid(1)), "answer") == {"True"}


def test_closing_stops_the_workers_even_before_the_first_outcome():
    before = descendants(os.getpid())
    with launch(job(), grid(3)):
        pass
    assert descendants(os.getpid()) <= before


@pytest.mark.parametrize("relief", [list, lambda outcomes: outcomes.close()])
def test_a_slow_reader_holds_up_the_workers(relief, tmp_path, monkeypatch):
    def act(point):
        (tmp_path / point.name).touch()
        return bytes(2**22)

    monkeypatch.setattr(local, "MAX_BACKLOG_BYTES", 2**23)
    with launch(job(act), grid(1, 12)) as outcomes:
        wait_for(lambda: (tmp_path / "0.2").exists())
        time.sleep(0.3)  # Time for a worker that is not held up to show it.
        assert len(list(tmp_path.iterdir())) == 3  # Two wait, and one is on its way.
        relief(outcomes)


@pytest.mark.system
@pytest.mark.usefixtures("_both_kinds_of_worker")
def test_a_run_that_ends_its_worker_fails_alone_and_with_the_cause(tmp_path):
    def act(point):
        if point.name == "0.1":
            os.kill(os.getpid(), signal.SIGKILL)
        if point.name == "1.0":
            os._exit(3)
        if point.name == "1.1":
            sys.exit("No rows")

    group = grid(2, 3)
    failed = {each.point.name: each for each in run(job(act), group) if isinstance(each, Failure)}
    assert failed.keys() == {"0.1", "1.0", "1.1"}
    assert "died of signal 9" in failed["0.1"].reason
    assert "lower workers or solver.cache_mb" in failed["0.1"].reason
    assert "status 3" in failed["1.0"].reason
    assert failed["1.1"].reason == "SystemExit: No rows"
    assert "Traceback" in failed["1.1"].traceback


@pytest.mark.system
def test_a_worker_that_is_killed_halfway_through_an_outcome_loses_no_run(tmp_path, monkeypatch):
    def act(point):
        (tmp_path / point.name).touch()
        return bytes(2**22)

    monkeypatch.setattr(local, "MAX_BACKLOG_BYTES", 1)
    with launch(job(act), grid(1, 3)) as outcomes:
        first = next(outcomes)
        wait_for(lambda: (tmp_path / "0.2").exists())
        time.sleep(0.1)
        os.kill(first.tags["pid"], signal.SIGKILL)
        rest = list(outcomes)
    assert [each.point.name for each in rest] == ["0.1", "0.2"]
    assert rest[1].tags["pid"] != first.tags["pid"]


@pytest.mark.system
def test_workers_that_cannot_start_say_why(tmp_path, monkeypatch, capfd):
    (tmp_path / "joblib.py").write_text("raise ImportError('A broken install')")
    monkeypatch.syspath_prepend(tmp_path)
    reasons = [each.reason for each in run(job(), grid(2, 1))]
    assert reasons == ["Its worker process ended with status 1."] * 2
    assert "ImportError: A broken install" in capfd.readouterr().err


def test_a_fault_in_the_launcher_reaches_the_caller(monkeypatch):
    def refuse(*_, **__):
        raise MemoryError

    monkeypatch.setattr(subprocess, "Popen", refuse)
    with pytest.raises(MemoryError):
        run(job(), grid(2))


@pytest.mark.parametrize("launcher", [LocalLauncher(), DaskLauncher()])
def test_an_object_that_cannot_be_pickled_needs_one_worker(launcher):
    group = grid(2)
    group = replace(
        group, points=(*group.points, replace(grid(3).points[2], name=threading.Lock()))
    )
    with pytest.raises(UserError, match=r"(?s)_thread\.lock.*workers=1"):
        launcher.launch(job(), [group], 2)
    run(job(), group, workers=1)
