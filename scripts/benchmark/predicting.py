"""`smolab predict` on a large CSV, and a model's `predict` on one row in Python."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from measure import SMOLAB, Done, command, figure, header, require, row, timed
from reading import write_table
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC

from smolab.pipeline import load_model

ROWS, TRAINING_ROWS, REPEATS = 1_000_000, 2000, 3
COPIES = 3
"""The larger file has the same rows, that many times."""
EVERY = 499
"""Rows that far apart are the run's test rows, so their scores are known."""


def large_file() -> None:
    """Time a linear model, whose cost is all in the file, and an RBF one, which adds its kernel."""
    with TemporaryDirectory() as scratch:
        _write_files(Path(scratch))
        for kernel in "linear", "rbf":
            _measure(Path(scratch), kernel)
            print()


def one_row() -> None:
    """Time an RBF model on a DataFrame of one row, beside a scikit-learn pipeline of its kind."""
    with TemporaryDirectory() as scratch:
        _write_files(Path(scratch), rows=100 * EVERY)
        run = _Run(Path(scratch), "rbf")
        ours = load_model(next(run.folder.glob("mlruns/*/models/*/artifacts")))
        train, test = (pd.read_csv(Path(scratch, f"{name}.csv")) for name in ("train", "test"))
    y, test = train.pop("label"), test.drop(columns="label")
    numbers = list(train.select_dtypes("number"))
    features = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers), remainder=OneHotEncoder()
    )
    theirs = make_pipeline(features, SVC(class_weight="balanced")).fit(train, y)
    rows = [test[index : index + 1] for index in range(len(test))]
    change = np.abs(np.concatenate([*map(ours.decision_function, rows)]) - run.logged["score"])
    require(change.max() < 1e-5, f"scores differ from the run's by {change.max()}")
    header("Model", "Milliseconds")
    for name, model in ("scikit-learn", theirs), ("smolab", ours):
        seconds, _ = timed(lambda model=model: [*map(model.predict, rows)])
        row(name, 1000 * seconds / len(rows))


def _measure(folder: Path, kernel: str) -> None:
    header("Rows", "MB", "Kernel", "Seconds", "Memory, MB")
    run = _Run(folder, kernel)
    trials = [run.predict(copies=1) for _ in range(REPEATS)]
    larger = run.predict(COPIES)
    print()
    seconds, memory = median(t.seconds for t in trials), median(t.megabytes for t in trials)
    figure(f"Memory for {COPIES} times the rows", larger.megabytes / memory)
    figure(f"Time for {COPIES} times the rows", larger.seconds / seconds)


def _write_files(folder: Path, rows: int = ROWS) -> None:
    write_table(folder / "all.csv", TRAINING_ROWS + rows)
    names, *lines = (folder / "all.csv").read_bytes().splitlines(keepends=True)
    training, new = lines[:TRAINING_ROWS], lines[TRAINING_ROWS:]
    files = {"train": training, "test": new[::EVERY], "1": new, str(COPIES): new * COPIES}
    for name, own in files.items():
        (folder / f"{name}.csv").write_bytes(names + b"".join(own))


class _Run:
    """A trained model, in a store of its own."""

    def __init__(self, folder: Path, kernel: str) -> None:
        self.kernel, self.folder = kernel, folder / kernel
        self.folder.mkdir()
        files = "dataset=file", "dataset.train=../train.csv", "dataset.test=../test.csv"
        command([SMOLAB, "run", *files, f"kernel={kernel}", "npRatio=balanced"], self.folder)
        (scores,) = self.folder.glob("mlruns/*/*/artifacts/scores.npz")
        self.id, self.logged = scores.parents[1].name, dict(np.load(scores))

    def predict(self, copies: int) -> Done:
        file = self.folder.with_name(f"{copies}.csv")
        words = [SMOLAB, "predict", self.id, str(file), "--out", "out.csv"]
        done = command(words, self.folder)
        found = pd.read_csv(self.folder / "out.csv")
        is_whole = found["label"].equals(pd.read_csv(file, usecols=["label"])["label"])
        require(is_whole, "rows are lost, or out of order")
        scores = found["score"].to_numpy().reshape(copies, ROWS)
        change = np.abs(scores[:, ::EVERY] - self.logged["score"]).max()
        require(change < 1e-5, f"scores differ from the run's by {change}")
        agree = (found["prediction"] == "yes") == (found["score"] > 0)
        require(agree.all(), "a prediction does not follow its score")
        size = copies * ROWS, file.stat().st_size / 1e6
        row(*size, self.kernel, done.seconds, done.megabytes)
        return done
