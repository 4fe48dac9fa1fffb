"""Sweeps on real workers."""

import os
import signal
import socketserver
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from distributed import Client

from smolab.pipeline import fit_sharded
from smolab.pipeline.api.runner import work_on
from smolab.pipeline.cli.main import main
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar, statuses
from smolab.pipeline.execute.dask import cluster as connection
from smolab.pipeline.execute.dask import sweep
from smolab.pipeline.execute.dask.launcher import DaskLauncher
from smolab.pipeline.execute.local import LocalLauncher
from smolab.pipeline.study.work import Failure, RunResult, Skip
from smolab.solver import SVC
from support import jobs
from support.cluster import cluster_in
from support.jobs import grid, identities
from support.processes import descendants, hosts_of, living, started, wait_for
from support.svm import blobs
from support.tracking import free_port
from support.training import dataset_of, group_of, logged_scores

pytestmark = pytest.mark.system

X, y = blobs(600)


def launch(cluster, *groups, job=None):
    return closing(DaskLauncher(cluster.address).launch(job or jobs.job(), groups, 1))


def with_notes(group, *notes):
    """Its data set carries these objects to the workers."""
    return replace(group, dataset=replace(group.dataset, notes=notes))


def on_scheduler(cluster, question):
    return cluster.client.run_on_scheduler(lambda dask_scheduler: question(dask_scheduler))


def leftovers(cluster):
    held = cluster.client.run(lambda dask_worker: list(dask_worker.plugins)).values()
    names = [name for some in held for name in some if name.startswith("smolab")]
    return names + on_scheduler(cluster, lambda scheduler: list(scheduler.tasks))


class Footprint:
    """Leaves a folder in the working folder of each process that unpickles it."""

    def __reduce__(self):
        return tempfile.mkdtemp, ("", "arrived", ".")


def test_agrees_with_the_local_launcher(cluster):
    odd = [{"kernel": "poly", "gamma": 1e200}, {"decision": "neyman_rank", "max_fpr": 1e-4}]
    data = dataset_of(X[:400], y[:400], X[400:], y[400:])
    points = [{"gamma": gamma, "C": C} for gamma in (0.01, 0.02, 0.03) for C in (1, 2)]
    groups = [group_of(data, points), group_of(data, odd)]
    sharded = group_of(data, points[:2], cv=2, solver={"shards": 2})
    with launch(cluster, *groups, sharded, job=partial(work_on, for_store=True)) as outcomes:
        far = list(outcomes)
    groups.append(group_of(data, points[:2], cv=2))
    near = {
        each.point.identity: each
        for each in LocalLauncher().launch(partial(work_on, for_store=True), groups, 1)
    }
    assert identities(far) == identities(near.values())
    assert Counter(map(type, far)) == {RunResult: 8, Failure: 1, Skip: 1}
    for one in far:
        other = near[one.point.identity]
        if isinstance(one, RunResult):
            objective = other.metrics["solver/objective"]
            assert one.metrics["solver/objective"] == pytest.approx(objective, rel=1e-5)
            assert one.artifacts.keys() == other.artifacts.keys()
            scores = [logged_scores(result)["score"] for result in (one, other)]
            np.testing.assert_allclose(*scores, atol=0.03)
        else:
            assert one.reason == other.reason
    wait_for(lambda: not leftovers(cluster))


@pytest.mark.parametrize(("gammas", "costs"), [(16, 1), (1, 8)])
def test_one_group_busies_all_workers_and_its_data_travels_once(cluster, gammas, costs, tmp_path):
    def meet(point):
        """Say whether all workers are at work at once. Until then, this one stays busy."""
        (tmp_path / str(os.getpid())).touch()
        deadline = time.monotonic() + 20
        while (present := len(list(tmp_path.iterdir()))) < workers and time.monotonic() < deadline:
            time.sleep(0.01)
        return present == workers

    workers, earlier = len(cluster.workers), set(cluster.folder.glob("*/arrived*"))
    group = with_notes(grid(gammas, costs), Footprint())
    with launch(cluster, group, job=jobs.job(meet)) as outcomes:
        done = list(outcomes)
    assert identities(done) == identities(group.points)
    assert all(each.tags["answer"] for each in done)
    arrivals = Counter(path.parent for path in set(cluster.folder.glob("*/arrived*")) - earlier)
    assert list(arrivals.values()) == [1] * workers


def test_a_run_and_its_workers_status_come_back_while_its_task_goes_on(cluster, tmp_path):
    def act(point):
        with progress_bar(f"At {point.name}"):
            while point.name in ("0.1", "1.1") and not (tmp_path / "gate").exists():
                time.sleep(0.01)

    def watch():
        try:
            wait_for(lambda: len(done) == 2)
            wait_for(lambda: {each.label for each in statuses()} == {"At 0.1", "At 1.1"})
        finally:
            (tmp_path / "gate").touch()

    group, done = grid(2), []
    with launch(cluster, group, job=jobs.job(act)) as outcomes, ThreadPoolExecutor(1) as thread:
        watching = thread.submit(watch)
        for outcome in outcomes:
            done.append(outcome)
        watching.result()
    assert identities(done) == identities(group.points)
    assert statuses() == []


def test_a_slow_reader_holds_up_the_workers(cluster, monkeypatch):
    monkeypatch.setattr(sweep, "MAX_POINTS", 2)
    with launch(cluster, grid(1, 60)) as outcomes:
        next(outcomes)
        states = lambda s: [task.state for task in s.tasks.values()]  # noqa: E731
        wait_for(lambda: on_scheduler(cluster, states) == ["memory"] * 2 * len(cluster.workers))
        sizes = cluster.client.run(lambda dask_worker: list(map(len, dask_worker.data.values())))
        assert {size for some in sizes.values() for size in some} == {2}
    wait_for(lambda: not leftovers(cluster))


def test_a_killed_worker_loses_and_doubles_no_run(cluster):
    group = grid(20)
    with launch(cluster, group) as outcomes:
        done = [next(outcomes)]
        for worker in cluster.workers:  # Each has tasks, or results that have not been taken.
            cluster.kill(worker)
        cluster.grow_to(1)  # The newcomer has yet to see the data.
        done += outcomes
    assert identities(done) == identities(group.points)
    assert all(isinstance(outcome, RunResult) for outcome in done)


def test_a_run_that_kills_its_workers_fails_alone(cluster, tmp_path):
    """Dask blames a death on the task that waits behind it too. The gate sees that there is one."""

    def allow(failures):
        on_scheduler(cluster, lambda scheduler: setattr(scheduler, "allowed_failures", failures))

    def loads(scheduler):
        return {len(worker.processing) for worker in scheduler.workers.values()}

    def act(point):
        while not (tmp_path / "gate").exists():
            time.sleep(0.01)
        if point.identity == killer.identity:
            os._exit(1)

    fatal, sound = grid(1, 4, "fatal", rows=5000), grid(12, 1)
    killer = fatal.points[2]
    cluster.grow_to(3)
    before = len(cluster.workers)
    allow(0)  # Dask's default would cost eight workers.
    try:
        with launch(cluster, fatal, sound, job=jobs.job(act)) as outcomes:
            wait_for(lambda: on_scheduler(cluster, loads) == {2})
            (tmp_path / "gate").touch()
            done = list(outcomes)
    finally:
        allow(3)
    assert identities(done) == identities(fatal.points + sound.points)
    (failure,) = [each for each in done if not isinstance(each, RunResult)]
    assert failure.point is killer
    assert failure.reason.startswith("Every worker that was given it died")
    assert len(cluster.workers) == before - 2


def test_a_worker_that_dies_as_the_data_arrives_loses_no_run(cluster):
    victim = cluster.process_of(cluster.workers[0]).pid

    def arrive():
        if os.getpid() == victim:
            os._exit(1)

    class Fatal:
        def __reduce__(self):
            return arrive, ()

    group = with_notes(grid(4), Fatal())
    with launch(cluster, group) as outcomes:
        finished = [each for each in outcomes if isinstance(each, RunResult)]
    assert identities(finished) == identities(group.points)
    assert not living([victim])


def test_a_job_that_raises_fails_only_the_run_at_fault(cluster):
    divide = jobs.job(lambda point: 1 / (point.name != "0.1"))
    with launch(cluster, grid(1, 6), job=divide) as outcomes:
        failed = [each for each in outcomes if isinstance(each, Failure)]
    assert [(each.point.name, each.reason) for each in failed] == [
        ("0.1", "ZeroDivisionError: division by zero")
    ]


def test_a_worker_with_another_version(cluster, tmp_path, request):
    (info := tmp_path / "smolab-0.0.1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: smolab\nVersion: 0.0.1\n")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    with launch(cluster, grid(40, 1)) as outcomes:
        for worker in cluster.workers:  # Or Dask may give them all the tasks.
            cluster.kill(worker)
        cluster.grow_to(1, PYTHONPATH=path)
        (odd,) = cluster.workers
        request.addfinalizer(partial(cluster.kill, odd))
        message = f"The worker at {odd} has smolab 0.0.1, and this machine has smolab"
        with pytest.raises(UserError, match=message):
            list(outcomes)
    cluster.grow_to(2)  # A sound worker beside it does not hide it.
    with pytest.raises(UserError, match=message):
        launch(cluster, grid(1))
    with pytest.raises(UserError, match=message):
        fit_sharded(SVC(), X, y, client=cluster.client)


def test_a_killed_sweeps_data_is_cleared_by_the_next(cluster, tmp_path):
    words = ["hydra/launcher=dask", f"hydra.launcher.address={cluster.address}", "seed=range(500)"]
    with started(tmp_path, "sweep", *words):
        wait_for(lambda: leftovers(cluster))
    wait_for(lambda: not on_scheduler(cluster, lambda scheduler: len(scheduler.tasks)))
    assert leftovers(cluster)
    with launch(cluster, grid(1)) as outcomes:
        list(outcomes)
    wait_for(lambda: not leftovers(cluster))


def test_a_cluster_that_goes_away(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 2)
    with cluster_in(tmp_path, 1) as cluster, launch(cluster, grid(9)) as first:
        with launch(cluster, grid(9)) as second:
            cluster.kill(cluster.workers[0])
            with pytest.raises(UserError, match="has had no worker for 2 s"):
                list(second)
        cluster.client.close()
        cluster.scheduler.kill()
        with pytest.raises(UserError, match="connection to the Dask scheduler is lost"):
            list(first)


def test_an_unreachable_scheduler(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 1)
    monkeypatch.chdir(tmp_path)
    address = f"tcp://127.0.0.1:{free_port()}"
    assert main(["sweep", "hydra/launcher=dask", f"hydra.launcher.address={address}"]) == 2
    assert f"Cannot reach a Dask scheduler at {address}" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("greeting", [b"", b"HTTP/1.1 400 Bad Request\r\n\r\n"])
def test_a_port_that_is_not_a_schedulers(greeting, monkeypatch):
    """The dashboard's says nothing, nor does a scheduler that is frozen."""
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 1)

    class Stranger(socketserver.StreamRequestHandler):
        def handle(self):
            self.wfile.write(greeting)
            self.rfile.read()

    with socketserver.TCPServer(("127.0.0.1", 0), Stranger) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        with pytest.raises(UserError, match="what listens there does not answer as one"):
            DaskLauncher(f"tcp://127.0.0.1:{server.server_address[1]}").launch(
                jobs.job(), [grid(1)], 1
            )


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:port", "tpc://127.0.0.1:1"])
def test_a_malformed_address(address):
    with pytest.raises(UserError, match="is its tcp://HOST:PORT"):
        DaskLauncher(address).launch(jobs.job(), [grid(1)], 1)


def test_without_dask(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(UserError, match="dask extra: pip install"):
        DaskLauncher().launch(jobs.job(), [grid(1)], 1)
    (outcome,) = LocalLauncher().launch(
        partial(work_on, for_store=True),
        [group_of(dataset_of(X, y), [{"solver": {"shards": 2}}])],
        1,
    )
    assert "solver.shards=2 needs the dask extra" in outcome.reason


def test_a_local_cluster_has_no_more_workers_than_cores():
    with closing(DaskLauncher().launch(jobs.job(), [grid(1, 1, solver={"shards": 3})], 1)):
        assert list(Client.current().nthreads().values()) == [1]


def test_the_cluster_of_a_sharded_fit_is_shared_and_ends_with_the_program():
    code = """
from smolab.pipeline.execute.dask.cluster import current_client
client = current_client(1, 1)
assert current_client(2, 2) is client
assert list(client.nthreads().values()) == [1]
"""
    # The pipes stay open for as long as any of its processes lives.
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_local_worker_that_cannot_start_is_an_error(tmp_path, monkeypatch, capfd):
    (tmp_path / "tornado.py").write_text("raise ImportError('A broken install')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(UserError, match="did not start"):
        DaskLauncher().launch(jobs.job(), [grid(1, 1)], 1)
    assert "A broken install" in capfd.readouterr().err


def test_a_local_cluster_replaces_a_dead_worker_without_running_the_script_again(tmp_path):
    def act(point):
        if not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return hasattr(sys.modules["__main__"], "__file__")

    (outcome,) = DaskLauncher().launch(jobs.job(act), [grid(1, 1)], 1)
    assert outcome.tags["answer"] is False


@pytest.mark.parametrize("moment", ["starting", "logging"])
def test_a_local_cluster_keeps_to_loopback_and_ends_with_ctrl_c(moment, tmp_path):
    for name in ("random", "metrics", "pipeline", "solver"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('The wrong module was imported.')")
    with started(
        tmp_path, "sweep", "hydra/launcher=dask", "workers=2", "seed=range(500)"
    ) as command:
        wait_for(lambda: len(descendants(command.pid)) > 1 or command.poll() is not None)
        if moment == "logging":
            wait_for(lambda: any(tmp_path.rglob("roc.png")) or command.poll() is not None)
        workers = descendants(command.pid)
        assert len(workers) == 2
        assert hosts_of({command.pid, *workers}) == {"127.0.0.1"}
        os.killpg(command.pid, signal.SIGINT)  # as a terminal does
        _, said = command.communicate(timeout=120)
    assert command.returncode == 130
    assert "Traceback" not in said, said
    wait_for(lambda: not living(workers))


def test_a_worker_that_does_not_close_is_killed():
    with connection.connected(None, 1, 1) as client:
        (pid,) = client.run(os.getpid).values()
        os.kill(pid, signal.SIGSTOP)
    assert not living([pid])
