"""One replication: a fresh table, and a whole study of it through the real pipeline."""

import pickle
import warnings
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from kinds import KINDS, Table
from sklearn.metrics import balanced_accuracy_score

from smolab.pipeline import sweep
from smolab.pipeline.api.classifier import Classifier
from smolab.pipeline.api.job import own_resources
from smolab.pipeline.api.runner import Summary
from smolab.pipeline.core.runs import Run
from smolab.pipeline.study.final import final_point, fit_final

METHODS = [
    {},
    {"decision": "best_aucb"},
    {"npRatio": "balanced"},
    {"imbalance": "under"},
    {"imbalance": "smote"},
    {"learner": "logistic", "npRatio": "balanced"},
]
GRID = {"C": [1, 10], "seed": [0, 1, 2]}
FRESH_POSITIVES, FRESH_ROWS = 500, 5000

Trained = dict[Run, bytes | None]
"""Each finished run, with its scores.npz."""


def table(kind: str, positives: int, number: int) -> Table:
    random = np.random.default_rng([zlib.crc32(kind.encode()), positives, number])
    return KINDS[kind].draw(random, positives)


def train(kind: str, positives: int, number: int) -> Trained:
    summary = _swept(kind, table(kind, positives, number), points=METHODS, grid=GRID)
    return {run: summary.store.scores(run) for run in summary.finished}


def final_aucb(kind: str, positives: int, number: int, run: Run, tested: list[Run]) -> float:
    """Return what a run's setting, refitted on all rows, reaches on many fresh ones."""
    setting = {key: run.params[key] for key in ("decision", "imbalance", "learner", "npRatio", "C")}
    summary = _swept(kind, table(kind, positives, number), **setting)
    ((point, dataset),) = summary.planned.values()
    last, tests = final_point(point.spec, dataset, {}), [each.metrics for each in tested]
    model = Classifier.of(fit_final(last, dataset, tests, own_resources())[1])
    fresh = table(kind, FRESH_POSITIVES, number)
    rows = np.random.default_rng(number).permutation(len(fresh["y"]))[:FRESH_ROWS]
    y, predicted = fresh["y"][rows], model.predict(fresh["X"][rows])
    # With many classes, aucb is the mean over each class against the rest.
    return np.mean([balanced_accuracy_score(y == c, predicted == c) for c in np.unique(y)])


def _swept(kind: str, rows: Table, **keys: Any) -> Summary:
    with warnings.catch_warnings(action="ignore"):
        return sweep(**rows, cv=3, scale="standard", workers=1, **KINDS[kind].keys, **keys)._summary


def kept(folder: Path | None, kind: str, positives: int, number: int) -> Trained:
    """Return a replication, which is trained unless the folder has it."""
    if folder is None:
        return train(kind, positives, number)
    file = folder / f"{kind}-{positives}-{number}.pickle"
    if not file.exists():
        file.with_suffix(".part").write_bytes(pickle.dumps(train(kind, positives, number)))
        file.with_suffix(".part").rename(file)
    return pickle.loads(file.read_bytes())
