from dataclasses import replace

import numpy as np
import pytest

from smolab.pipeline.config.study import configure
from smolab.pipeline.core.dataset import Dataset, Part
from smolab.pipeline.plan import points
from smolab.pipeline.plan.groups import plan_groups
from smolab.pipeline.plan.points import plan_points


def dataset_of(name, rows=10):
    part = Part(np.zeros((rows, 1)), np.arange(rows) % 2)
    return Dataset(name, name, "", ("0", "1"), 1, part, part, params={"dataset": name})


DATASETS = {
    "adult": dataset_of("adult"),
    "splice": dataset_of("splice", rows=100),
    "wine": replace(dataset_of("wine"), test=None),
}


def plan(command, datasets=DATASETS):
    specs = configure(command.split()).specs
    return plan_points((spec, datasets[spec.dataset.name]) for spec in specs)


def identities(command, **arguments):
    return [each.point.identity for each in plan(command, **arguments)]


@pytest.mark.parametrize(
    ("command", "count"),
    [
        ("dataset=adult kernel=rbf,linear gamma=1,2,3", 4),
        ("dataset=adult C=1,1.0,1e0 gamma=0.5x,.50x", 1),
        ("dataset=adult seed=0,1,2", 1),
        ("dataset=adult seed=0,1,2 imbalance=none,smote", 4),
        ("dataset=wine seed=0,1,2", 3),
        ("dataset=adult decision=neyman_cost npRatio=1,3", 1),
        ("experiment=grid dataset=adult", 120),
    ],
)
def test_points_that_differ_in_nothing_that_matters_are_one(command, count):
    assert len(set(identities(command))) == len(plan(command)) == count


def test_identity_follows_what_affects_the_result(monkeypatch):
    before = identities("dataset=adult")
    assert identities("dataset=adult solver.cache_mb=5 save_model=false degree=9") == before
    assert identities("dataset=adult C=1,2")[:1] == before
    assert identities("dataset=adult solver.tol=0.1") != before
    changed = {"adult": replace(DATASETS["adult"], digest="other")}
    assert identities("dataset=adult", datasets=changed) != before
    monkeypatch.setattr(points, "RESULTS_VERSION", points.RESULTS_VERSION + 1)
    assert identities("dataset=adult") != before


@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("dataset=adult", ["adult rbf gamma=1x C=1"]),
        ("dataset=wine seed=2 imbalance=smote", ["wine rbf gamma=1x C=1 smote seed=2"]),
        (
            "dataset=adult gamma=0.25x C=10 npRatio=1,3 cv=5",
            ["adult rbf gamma=0.25x C=10", "adult rbf gamma=0.25x C=10 npRatio=3"],
        ),
        ("dataset=adult kernel=linear,poly", ["adult linear C=1", "adult poly gamma=1x C=1"]),
        (
            "dataset=adult kernel=linear skew=null,5",
            ["adult linear C=1", "adult linear C=1 skew=5"],
        ),
    ],
)
def test_names_say_what_differs(command, names):
    assert [each.point.name for each in plan(command)] == names


def test_names_tell_all_points_apart():
    planned = plan("experiment=imbalance dataset=adult,wine kernel=rbf,poly degree=2,3 C=1,2")
    assert len({each.point.name for each in planned}) == len(planned)


def test_groups_share_their_rows_and_come_largest_first():
    planned = plan("dataset=adult,splice cv=3,5 scale=none,minmax kernel=rbf,linear C=1,2")
    groups = plan_groups(planned)
    assert [(g.dataset.name, g.points[0].spec.cv, g.points[0].spec.scale) for g in groups] == [
        (name, cv, scale)
        for name in ("splice", "adult")
        for cv in (5, 3)
        for scale in ("none", "minmax")
    ]
    for group in groups:
        assert len(group.points) == 4
        assert len({(point.spec.cv, point.spec.scale) for point in group.points}) == 1
