"""Studies through Python."""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
from imblearn.under_sampling import TomekLinks
from scipy import sparse

from smolab.pipeline import sweep
from smolab.pipeline.cli.main import main
from support.datasets import payments
from support.plugins import Jitter
from support.svm import blobs

X, Y = blobs(240, positives=0.2)
TABLE = payments(0, 400)
BACKWARDS = pd.Series(Y, index=np.arange(240)[::-1])
POLARS = pl.DataFrame(X).with_columns(label=Y)


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def of_arrays():
    return results(sweep(X, Y, scale="standard"))


def results(study):
    return study.runs.filter(regex="^(test|cv)/")


def test_python_and_the_command_give_the_same_tables_and_share_a_store(capsys):
    TABLE.to_csv("fraud.csv", index=False)
    axes = {"learner": ["svm", "logistic"], "C": [1, 10], "seed": [0, 1]}
    words = [f"{key}={','.join(map(str, values))}" for key, values in axes.items()]
    words += ["imbalance=none,imblearn.under_sampling.TomekLinks", "cv=3", "workers=1"]
    assert main(["sweep", "dataset.train=fraud.csv", *words]) == 0
    assert main(["report", "--out", "command"]) == 0

    keys = {"grid": axes | {"imbalance": ["none", TomekLinks()]}, "cv": 3, "workers": 1}
    study = sweep(pd.read_csv("fraud.csv"), "Class", dataset="fraud", **keys)
    page = study.report("python")
    assert set(study.summary["method"]) == {
        "plain",
        "TomekLinks",
        "logistic",
        "logistic+TomekLinks",
    }
    assert "\n".join(study.finding.sentences) in capsys.readouterr().out
    assert {path.name for path in page.parent.rglob("*")} == {
        path.name for path in page.parent.with_name("command").rglob("*")
    }
    for name, frame in (("runs", study.runs), ("summary", study.summary)):
        theirs = pd.read_csv(f"command/{name}.csv")
        assert list(frame) == list(theirs)
        numbers = theirs.select_dtypes("number").dropna(axis=1, how="all").columns
        numbers = numbers[~numbers.str.endswith("_seconds")]
        np.testing.assert_allclose(frame[numbers].astype(float), theirs[numbers], rtol=1e-12)

    resumed = sweep(TABLE, "Class", dataset="fraud", store="sqlite:///mlflow.db", **keys)
    assert set(resumed.runs["run_id"]) == set(pd.read_csv("command/runs.csv")["run_id"])
    pd.testing.assert_series_equal(resumed.summary["low"], study.summary["low"])


@pytest.mark.parametrize(
    ("rows", "labels"),
    [
        (X.tolist(), Y.tolist()),
        (sparse.coo_matrix(X), Y[:, None]),
        (pd.DataFrame(X), pd.Series(Y == 1, index=np.arange(240)[::-1] * 2)),
        (pd.DataFrame(X, index=BACKWARDS.index), BACKWARDS),
        (pd.DataFrame(X, index=Y), pd.Series(Y, index=Y)),
        (X, BACKWARDS),
        (POLARS, POLARS["label"]),
        (POLARS.lazy(), POLARS.lazy().select("label")),
        (POLARS.drop("label"), pl.Series(Y)),
        (pd.DataFrame(np.column_stack([Y, X])), 0),
        (pd.DataFrame(X).add_prefix("x").assign(y=Y), "y"),
        (pd.DataFrame(X, columns=list("abcdefgy")), pd.Categorical(np.where(Y, "fraud", "ok"))),
        (pd.DataFrame(X).add_prefix("x").assign(label=Y), pd.Series(Y, name="label")),
        (pd.DataFrame(X).assign(label=Y), pd.Series(Y, name="label") == 1),
        (pd.DataFrame(X).assign(label=Y), pd.DataFrame({"label": Y})),
        (pd.DataFrame(X), pd.cut(pd.Series(Y), 2)),
    ],
)
def test_every_form_of_the_data_gives_the_same_results(rows, labels, of_arrays):
    pd.testing.assert_frame_equal(results(sweep(rows, labels, scale="standard")), of_arrays)


def test_a_model_takes_a_lazy_frame():
    model = sweep(POLARS, "label", workers=1).model
    np.testing.assert_array_equal(model.predict(POLARS.lazy()), model.predict(POLARS.to_pandas()))


def test_the_callers_data_is_left_as_it_is():
    rows, frame = sparse.csr_matrix(X), TABLE.copy()
    sweep(rows, Y, imbalance="smote", scale="maxabs")
    sweep(frame, "Class", imbalance=Jitter())
    np.testing.assert_array_equal(rows.toarray(), X)
    pd.testing.assert_frame_equal(frame, TABLE)


def test_texts_go_to_word_counts_or_to_the_string_kernel():
    texts = [f"{'a bad' if label else 'one good'} film, number {n}" for n, label in enumerate(Y)]
    keys = {"dataset": {"types": {"1": "text"}}, "workers": 1}  # or such words are left out
    study = sweep(texts, Y, grid={"kernel": ["linear", "string"]}, **keys)
    assert list(study.runs["test/f1"]) == [1, 1]


def test_a_categorical_column_of_numbers_holds_categories():
    y = np.arange(240) < 24  # Of more positives, such a column would be left out as a copy.
    codes = pd.Categorical(np.where(y, 2, 1 + 2 * (np.arange(240) % 2)))
    assert sweep(pd.DataFrame({"code": codes}), y, kernel="linear").runs["test/f1"][0] == 1


def test_points_grid_and_nested_keys_combine():
    study = sweep(
        TABLE,
        "Class",
        grid={"C": np.logspace(0, 1, 2), "solver": {"tol": (0.01,)}},
        points=[{}, {"learner": "forest", "learner_args": {"n_estimators": 5}}],
        positive="ok",
        metric="f1",
        dataset={"drop": ["age"]},
        workers=1,
    )
    assert list(study.runs["name"].str.split().str[1]) == ["rbf", "rbf", "forest"]
    assert list(study.runs["C"][:2]) == [1, 10]
    assert set(study.runs["solver.tol"].dropna()) == {0.01}
    assert {*study.runs["dataset.positive"], *study.runs["dataset.drop"]} == {"ok", "age"}
    assert list(study.summary["value"]) == list(study.summary["test/f1"])


def test_a_samplers_arguments_are_tuned_by_the_folds():
    grid = {"imbalance": ["none", Jitter(0.01), Jitter(50.0)]}
    study = sweep(X, Y, grid=grid, cv=3, workers=1)
    assert list(study.summary["method"]) == ["plain", "Jitter"]
    jittered = study.runs[study.runs["method"] == "Jitter"].sort_values("cv/aucb")
    assert list(jittered["chosen"]) == [False, True]


class Broken:
    def fit_resample(self, X, y):
        raise KeyError("my mistake")


def test_failed_and_skipped_runs_are_warned_of_and_stop_no_others():
    grid = {"imbalance": ["none", Broken(), "conformal"], "learner": ["svm", "logistic"]}
    with pytest.warns(UserWarning, match="of 6 runs") as caught:
        study = sweep(X, Y, grid=grid, workers=1)
    assert "my mistake" in str(caught[0].message)
    assert "learner=svm" in str(caught[1].message)
    failed = study.runs[study.runs["status"] == "FAILED"]
    assert set(failed["method"]) == {"Broken", "logistic+Broken"}
    assert set(failed["error"]) == {"KeyError: 'my mistake'"}
    assert set(study.summary["method"]) == {"plain", "conformal", "logistic"}
    assert list(study.skipped) == ["data logistic C=1 conformal"]


def test_a_notebook_shows_the_finding_with_the_users_text_as_text():
    study = sweep(X, Y, grid={"npRatio": [1, 3]}, dataset="<b>mine", workers=1)
    assert f"{study.summary['value'][1]:.3f}" in study._repr_html_()
    assert "&lt;b&gt;mine" in study._repr_html_()
    assert "<b>mine" not in study._repr_html_()
    assert study.finding.sentences[0] in repr(study)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"y": Y[1:]}, "240 rows"),
        ({"y": "fraud"}, "'fraud' is not a column"),
        ({"y": np.where(np.arange(240) == 7, np.nan, Y)}, "row 8"),
        ({"X": pd.DataFrame(X), "y": BACKWARDS}, r"y.loc\[X.index\]"),
        ({"X": pd.DataFrame(X), "y": BACKWARDS.to_frame()}, "index of y"),
        ({"X": pd.DataFrame(X), "time": BACKWARDS}, "index of time"),
        ({"y": pd.Series(Y), "groups": BACKWARDS}, "index of groups differs from that of y"),
        ({"X": pd.DataFrame(X, index=Y), "y": pd.Series(Y, index=Y[::-1])}, "index of y"),
        ({"X": pd.DataFrame(X, index=range(240, 480)), "y": BACKWARDS}, "index of y"),
        ({"y": np.ones(240)}, "two classes"),
        ({"y": X[:, 0]}, "too many"),
        ({"X": "fraud.csv"}, "read_csv"),
        ({"X": np.where(np.arange(8) == 2, np.inf, X)}, "column '3'"),
        ({"positive": "fraud"}, "'0', '1'"),
        ({"metric": "auc"}, "aucb|roc_auc"),
        ({"npratio": 3}, "npRatio"),
        ({"C": [1, 10]}, "grid"),
        ({"grid": [{"C": 1}]}, "points"),
        ({"grid": {"C": 1}}, "list of values"),
        ({"grid": {"C": range(1, 9)}, "max_runs": 5}, "8 runs"),
        ({"imbalance": object()}, "fit_resample"),
        ({"imbalance": Jitter, "imbalance_args": {"nose": 1}}, "imbalance_args.noise"),
        ({"dataset": {"test": "new.csv"}}, "dataset.test"),
        ({"groups": Y}, "groups"),
        ({"kernel": "string"}, "needs texts"),
        ({"cv": 100}, "100 folds"),
    ],
)
def test_a_mistake_names_its_cause_and_writes_nothing(arguments, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        sweep(**{"X": X, "y": Y} | arguments)
    assert not list(tmp_path.iterdir())


SCRIPT = """
import sys
import numpy as np
from sklearn.datasets import make_classification
from smolab.pipeline import sweep

print("started")

class Halve:
    def fit_resample(self, X, y):
        kept = (y == 1) | (np.arange(len(y)) % 2 == 0)
        return X[kept], y[kept]

X, y = make_classification(200, weights=[0.8], random_state=0)
grid = {"imbalance": ["none", Halve()], "learner": ["svm", "logistic"], "seed": [0, 1]}
launcher = {"hydra/launcher": "dask"} if sys.argv[1] == "dask" else {}
alone = sweep(X, y, grid=grid, workers=1)
parallel = sweep(X, y, grid=grid, workers=2, **launcher)
np.testing.assert_allclose(parallel.summary["value"], alone.summary["value"])
print(*alone.summary["method"], "mlflow" in sys.modules)
"""


@pytest.mark.parametrize("launcher", ["local", pytest.param("dask", marks=pytest.mark.system)])
def test_a_scripts_own_sampler_runs_on_workers_and_nothing_is_written(launcher, tmp_path):
    """The script has no guard for `__main__`, as a notebook has none."""
    (tmp_path / "script.py").write_text(SCRIPT)
    done = subprocess.run(
        [sys.executable, "script.py", launcher],
        env=os.environ | {"SMOLAB_CACHE": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
    )
    assert done.stdout == "started\nplain Halve logistic logistic+Halve False\n", done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["script.py"]


def test_a_masked_value_is_a_missing_one():
    masked = sweep(np.ma.masked_greater(X, 1), Y)
    pd.testing.assert_frame_equal(results(masked), results(sweep(np.where(X > 1, np.nan, X), Y)))
