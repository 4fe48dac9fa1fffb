"""Train points on arrays, through the same code as a sweep but with no store."""

import io
from dataclasses import replace

import numpy as np
from scipy import sparse

from smolab.pipeline.api.job import work_on
from smolab.pipeline.core.dataset import Dataset, Part, Schema
from smolab.pipeline.model import training
from smolab.pipeline.model.saved import FILES, read_model
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.model.splitdata import Resources, SplitData
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.study.splits import make_splitter
from smolab.pipeline.study.work import Group


def dataset_of(X, y, Z=None, truth=None, positive=1):
    """The classes are named a, b, c, ..."""
    classes = tuple("abcdefghij"[: np.max(y) + 1])
    schema = Schema(classes=classes, width=X.shape[-1], sparse=sparse.issparse(X))
    test = None if Z is None else Part(Z, np.asarray(truth, int))
    train = Part(X, np.asarray(y, int))
    return Dataset(
        "toy", "0" * 32, "toy", classes, positive, train, test, (), {"dataset": "toy"}, schema
    )


def with_categories(dataset, counts):
    """The data set as a table. `counts` says how many categories some columns hold, as codes."""
    columns = tuple(f"x{place}" for place in range(dataset.schema.width))
    categories = {p % len(columns): tuple(map(str, range(n))) for p, n in counts.items()}
    table = {"kind": "table", "columns": columns, "categories": categories}
    return replace(dataset, schema=dataset.schema.model_copy(update=table))


def group_of(dataset, points, **shared):
    specs = [RunSpec(**(shared | point)) for point in points]
    return Group(dataset, tuple(point for point, _ in plan_points((s, dataset) for s in specs)))


def split_data(dataset, spec, splitter=make_splitter):
    dataset = dataset.against_rest()
    made = splitter(dataset, spec.seed, spec.skew, spec.duplicates)
    return SplitData(dataset, made, spec.scale, spec.cv, Resources())


def train_all(dataset, points, splitter=make_splitter, **shared):
    points = group_of(dataset, points, **shared).points
    data = split_data(dataset, points[0].spec, splitter)
    results = dict(training.train(data, [point.spec.recipe for point in points]))
    for result in results.values():
        if isinstance(result, Exception):
            raise result
    return [results[point.spec.recipe] for point in points]


def train(dataset, **keys):
    return train_all(dataset, [{}], **keys)[0]


def run_all(dataset, points, **shared):
    group = group_of(dataset, points, **{"save_plots": False} | shared)
    outcomes = {each.point.identity: each for each in work_on(group, 1, for_store=True)}
    return [outcomes[point.identity] for point in group.points]


def run(dataset, **keys):
    return run_all(dataset, [keys])[0]


def logged_scores(result):
    return np.load(io.BytesIO(result.artifacts["scores.npz"]))


class LoggedModel:
    """A run's saved model, whose `predict` takes raw rows and gives the columns of the command."""

    def __init__(self, result, trust=False):
        files = {name: result.artifacts[f"model/{name}"] for name in FILES}
        self.model = read_model(files, trust)

    @property
    def classifier(self):
        from smolab.pipeline.api.classifier import Classifier

        return Classifier.of(self.model)

    def predict(self, rows):
        return self.model.columns(rows, np.array(self.model.classes, object))


logged_model = LoggedModel
