"""A program that uses smolab finds its process as it left it."""

import subprocess
import sys

SNAPSHOT = """
import csv, gc, logging, os, signal, sys, warnings

def state(loggers):
    matplotlib = sys.modules.get("matplotlib")
    return {
        "csv": csv.field_size_limit(),
        "gc": (gc.isenabled(), gc.get_freeze_count(), gc.get_threshold()),
        "logging": logging.root.manager.disable,
        "warnings": list(warnings.filters),
        "signals": [signal.getsignal(number) for number in signal.valid_signals()],
        "blocked": signal.pthread_sigmask(signal.SIG_BLOCK, []),
        "matplotlib": matplotlib and dict(dict.items(matplotlib.rcParams)),
        **{each.name: (each.level, each.disabled, list(each.handlers)) for each in loggers},
        **os.environ,
    }

def changes(action):
    names = ["", "urllib3", "asyncio", *logging.root.manager.loggerDict]
    loggers = list(map(logging.getLogger, names))
    before = state(loggers)
    action()
    after = state(loggers)
    return sorted(key for key in before | after if before.get(key) != after.get(key))
"""


def printed(code, folder):
    done = subprocess.run(
        [sys.executable, "-c", SNAPSHOT + code], cwd=folder, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_importing_every_module_and_reading_a_long_cell_change_nothing(tmp_path):
    (tmp_path / "long.csv").write_text(f"text,label\n{'word ' * 50_000},a\nother words,b\n")
    code = """
import ast, importlib, pathlib
import smolab.metrics, smolab.pipeline, smolab.solver

files = {
    ".".join([package.__name__, *path.relative_to(package.__path__[0]).with_suffix("").parts]): path
    for package in (smolab.metrics, smolab.pipeline, smolab.solver)
    for path in pathlib.Path(package.__path__[0]).rglob("*.py")
}
# What a library does on its own import is not smolab's doing, so the libraries go first.
for path in files.values():
    for node in ast.parse(path.read_text()).body:
        if isinstance(node, ast.Import | ast.ImportFrom) and "smolab" not in ast.unparse(node):
            exec(ast.unparse(node), {})
for name in [name for name in sys.modules if name.startswith("smolab.")]:
    del sys.modules[name]
print(changes(lambda: [importlib.import_module(name.removesuffix(".__init__")) for name in files]))

from smolab.pipeline.cli.main import main
from smolab.pipeline.data.load import DatasetSpec, load
print(changes(lambda: print(len(load(DatasetSpec(train="long.csv")).train.y))))
print(changes(lambda: main(["run", "--cfg", "job"])))
"""
    lines = printed(code, tmp_path)
    assert lines[:3] == ["[]", "2", "[]"]
    assert lines[-1] == "[]"


def test_a_store_only_turns_telemetry_off_and_keeps_the_users_settings(tmp_path):
    code = """
from smolab.pipeline.track.store import open_store
import pandas, polars, sqlalchemy, urllib3

del os.environ["MLFLOW_DISABLE_TELEMETRY"]
os.environ["MLFLOW_HTTP_REQUEST_TIMEOUT"] = "7"
os.environ["SMOLAB_CACHE"] = "empty"
os.environ["MLFLOW_WORKSPACE"] = "ours"  # so that MLflow's client serves
print(changes(lambda: open_store().runs("study")))
print(changes(lambda: open_store().runs("study")), os.environ["MLFLOW_DISABLE_TELEMETRY"])
"""
    assert printed(code, tmp_path) == ["['MLFLOW_DISABLE_TELEMETRY']", "[] true"]


def test_one_worker_is_one_thread_in_every_step_and_none_is_missing_afterwards(tmp_path):
    """The learner is fitted for the sweep, the final model and the importance, and then scores."""
    (tmp_path / "mine.py").write_text("""
import joblib, pyarrow, threadpoolctl
from smolab.solver.threads import thread_pool

seen = []

def threads():
    from sklearn.utils._openmp_helpers import _openmp_effective_n_threads
    counts = {joblib.cpu_count(), pyarrow.cpu_count(), _openmp_effective_n_threads()}
    with thread_pool(None) as solver:
        counts.add(solver.size)
    return counts | {each["num_threads"] for each in threadpoolctl.threadpool_info()}

class First:
    def fit(self, X, y):
        seen.append(threads())
    def decision_function(self, X):
        seen.append(threads())
        return X[:, 0]
""")
    code = """
import numpy as np, pandas as pd, mine
from smolab.pipeline.cli.main import main

usual = mine.joblib.cpu_count(), mine.pyarrow.cpu_count()
y = np.arange(150) % 3 == 0
table = pd.DataFrame({"a": np.random.default_rng(0).normal(2 * y), "y": y})
table.to_csv("d.csv", index=False)
sys.stderr = sys.stdout

def python():
    from smolab.pipeline import compare, sweep
    compare(table, "y", methods=[mine.First], seed=0, cv=2, workers=1)
    sweep(table, "y", learner=mine.First, cv=2, workers=1).importance

def command():
    assert not main("compare d.csv --methods mine.First seed=0 cv=2 workers=1 --out out".split())
    (run_id,) = pd.read_csv("out/runs.csv")["run_id"]
    assert not main(["finalize", run_id, "workers=1", "--trust"])

found, physical = [], mine.joblib.cpu_count(only_physical_cores=True)
for use in (command, python):
    mine.seen.clear()
    use()
    found.append((
        set().union(*mine.seen),
        len(mine.seen) > 20,
        (mine.joblib.cpu_count(), mine.pyarrow.cpu_count()) == usual,
        "OMP_NUM_THREADS" in os.environ,
        min(mine.threads()) >= min(*usual, physical),
    ))
print(*found, sep="\\n")
"""
    assert printed(code, tmp_path)[-2:] == ["({1}, True, True, False, True)"] * 2
