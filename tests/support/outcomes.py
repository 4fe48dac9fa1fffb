"""Points and outcomes made by hand, for the tests of what carries and stores them."""

import hashlib

import numpy as np

from smolab.pipeline.core.dataset import Dataset, Part
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.work import Point, RunResult


def blobs(rows=60, name="blobs"):
    """Two overlapping classes, one in three rows positive."""
    rng = np.random.default_rng(rows)
    y = (np.arange(2 * rows) % 3 == 0).astype(int)
    X = rng.normal(size=(2 * rows, 4)) + y[:, None]
    digest = hashlib.md5(X.tobytes()).hexdigest()
    train, test = Part(X[:rows], y[:rows]), Part(X[rows:], y[rows:])
    return Dataset(
        name=name,
        digest=digest,
        source="generated",
        classes=("no", "yes"),
        positive=1,
        train=train,
        test=test,
    )


def point(dataset="blobs", **settings):
    spec = RunSpec(**settings)
    params = {"dataset": dataset} | spec.params(seed_splits=False)
    identity = hashlib.md5(repr(params).encode()).hexdigest()
    return Point(spec, params, identity, f"{dataset} C={spec.C:g}")


def result(**settings):
    made = point(**settings)
    return RunResult(
        made,
        metrics={"test/f1": 0.1 + 0.2, "param/C": made.spec.C},
        artifacts={"roc.png": b"\x89PNG", "model/MLmodel": b"flavors: {}\n"},
        tags={"positive": "yes"},
        warnings=(),
    )
