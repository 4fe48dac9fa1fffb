"""Train points on arrays, through the same code as a sweep but with no store."""

import io

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Dataset, Part, Schema
from smolab.pipeline.evaluate.group import run_group
from smolab.pipeline.model.saved import FILES, Model
from smolab.pipeline.plan.points import plan_points
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.train.group import Untrained, train_group
from smolab.pipeline.work import Group
from smolab.solver.threads import Team


def dataset_of(X, y, Z=None, truth=None, positive=1):
    """The classes are named a, b, c, ..."""
    classes = tuple("abcdefghij"[: np.max(y) + 1])
    schema = Schema(classes=classes, width=X.shape[-1], sparse=sparse.issparse(X))
    test = None if Z is None else Part(Z, np.asarray(truth, int))
    train = Part(X, np.asarray(y, int))
    return Dataset(
        "toy", "0" * 32, "toy", classes, positive, train, test, (), {"dataset": "toy"}, schema
    )


def group_of(dataset, points, **shared):
    specs = [RunSpec(dataset={"name": "toy"}, **(shared | point)) for point in points]
    return Group(dataset, tuple(each.point for each in plan_points((s, dataset) for s in specs)))


def _in_order(group, results):
    by_identity = {result.point.identity: result for result in results}
    return [by_identity[point.identity] for point in group.points]


def train_all(dataset, points, **shared):
    group = group_of(dataset, points, **shared)
    results = _in_order(group, train_group(group, Team()))
    for result in results:
        if isinstance(result, Untrained):
            raise result.error
    return results


def train(dataset, **keys):
    return train_all(dataset, [keys])[0]


def run_all(dataset, points, **shared):
    group = group_of(dataset, points, **shared)
    return _in_order(group, run_group(group, 1))


def run(dataset, **keys):
    return run_all(dataset, [keys])[0]


def logged_scores(result):
    return np.load(io.BytesIO(result.artifacts["scores.npz"]))


def logged_model(result):
    return Model.read({name: result.artifacts[f"model/{name}"] for name in FILES})
