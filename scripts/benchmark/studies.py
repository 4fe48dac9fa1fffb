"""`smolab compare` on mammography, beside the same study in scikit-learn and imbalanced-learn."""

import json
import pickle
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from measure import SMOLAB, command, figure, header, require, row
from problems import data_path

from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.study.splits import make_splitter

METHODS = "best_aucb,plain,cost,under,smote,logistic+best_aucb,boosting+best_aucb"
"""The SVM's default methods, and two learners that scikit-learn has."""
SETTINGS = {"gamma": "gamma", "C": "C", "max_depth": "learner_args.max_depth"}
BY_CHANCE = ("smote",)
"""It makes other rows in the two programs, so its results are further apart."""


def compare_mammography() -> None:
    path = data_path("adbench/mammography.npz")
    with TemporaryDirectory() as scratch:
        theirs, warm_up, *ours = folders = [Path(scratch, str(index)) for index in range(5)]
        for folder in folders:
            folder.mkdir()
        words = [SMOLAB, "compare", str(path), "--out", "report", "--methods", METHODS]
        words += ["scale=standard", "gamma=0.25x,1x,4x"]  # The script scales so.
        command(words, warm_up)
        runs = pd.read_csv(warm_up / "report/runs.csv")
        (theirs / "study.pickle").write_bytes(pickle.dumps(_study(path, runs)))
        usual = command([sys.executable, str(Path(__file__).with_name("usual_study.py"))], theirs)
        seconds = median(command(words, folder).seconds for folder in ours)
        _check(runs, json.loads((theirs / "chosen.json").read_text()))
    header("Program", "Seconds")
    row("scikit-learn and imbalanced-learn", usual.seconds)
    row(f"`smolab compare`: {len(runs)} runs, the final model and the report", seconds)
    print()
    figure("compare, times as fast as the same study by hand", usual.seconds / seconds)


def _study(path: Path, runs: pd.DataFrame) -> tuple:
    """Return the rows, each seed's split and folds, and each method's settings, as in the runs."""
    dataset, seeds = load(DatasetSpec(train=str(path))), {}
    for seed in runs["seed"].unique().tolist():
        splitter = make_splitter(dataset, seed, None, "together")
        split = splitter.split()
        folds = splitter.folds(split.train, int(runs["cv"].iloc[0]))
        generator = RandomStream.RESAMPLE.generator(seed, 1)
        whole, *parts = [(each.train, each.test, generator) for each in (split, *folds)]
        seeds[seed] = whole, parts
    grids = {
        method: [_setting(run) for run in own[own["seed"] == 0].to_dict("records")]
        for method, own in runs.groupby("method")
    }
    with np.load(path) as arrays:
        return arrays["X"], arrays["y"].astype(int), seeds, grids


def _setting(run: dict) -> dict:
    values = {name: run[key] for name, key in SETTINGS.items() if pd.notna(run[key])}
    return {name: int(value) if name == "max_depth" else value for name, value in values.items()}


def _check(runs: pd.DataFrame, chosen: list[dict]) -> None:
    """Hold our run at each setting that the other program chose to its results.

    By our folds, that setting must also be all but the best.
    """
    ours = {(r["seed"], r["method"], str(_setting(r))): r for r in runs.to_dict("records")}
    best = runs.groupby(["seed", "method"])["cv/aucb"].max()
    for each in chosen:
        run = ours[each["seed"], each["method"], str(each["setting"])]
        change = abs(run["test/roc_auc"] - each["roc_auc"])
        most = 0.03 if each["method"] in BY_CHANCE else 0.003
        require(change <= most, f"{each}: smolab's ROC AUC is {run['test/roc_auc']}")
        # One of a test part's 87 positives is worth 0.006.
        change = abs(run["test/aucb"] - each["aucb"])
        require(change <= 0.03, f"{each}: smolab's balanced accuracy is {run['test/aucb']}")
        behind = best[each["seed"], each["method"]] - run["cv/aucb"]
        require(behind <= 0.03, f"{each}: by smolab's folds it is {behind} behind the best")
