from dataclasses import replace

import numpy as np
import pytest

from smolab.pipeline.config.command import configure
from smolab.pipeline.core.dataset import PUBLISHED_ENCODING, Dataset, Part
from smolab.pipeline.study import plan as planning
from smolab.pipeline.study.plan import plan_groups, plan_points


def dataset_of(name, rows=10, scale="none"):
    part = Part(np.zeros((rows, 1)), np.arange(rows) % 2)
    keys = {"params": {"dataset": name}, "config": {"scale": scale}, "encoding": PUBLISHED_ENCODING}
    return Dataset(name, name, "", ("0", "1"), 1, part, part, **keys)


DATASETS = {
    "adult": dataset_of("adult"),
    "splice": dataset_of("splice", rows=100),
    "wine": replace(dataset_of("wine", scale="auto"), test=None),
}


def plan(command, datasets=DATASETS):
    runs = configure(command.split()).runs
    return plan_points((spec, datasets[source.name]) for source, spec in runs)


def identities(command, **arguments):
    return [point.identity for point, _ in plan(command, **arguments)]


@pytest.mark.parametrize(
    ("command", "count"),
    [
        ("dataset=adult kernel=rbf,linear gamma=1,2,3", 4),
        ("dataset=adult C=1,1.0,1e0 gamma=0.5x,.50x", 1),
        ("dataset=adult seed=0,1,2", 1),
        ("dataset=adult seed=0,1,2 imbalance=none,smote", 4),
        ("dataset=wine seed=0,1,2", 3),
        ("dataset=adult seed=0,1 skew=5", 2),
        ("dataset=adult seed=0,1 cv=2", 2),
        ("dataset=adult decision=neyman_cost npRatio=1,3", 1),
        ("experiment=grid dataset=adult", 120),
        ("dataset=adult learner=svm,logistic,forest gamma=1,2 C=1,2", 4 + 2 + 1),
        ("dataset=adult learner=svm,forest learner_args.max_depth=2,3", 3),
        ("dataset=adult imbalance=none,smote imbalance_args.k_neighbors=3,5", 3),
        ("dataset=adult learner=forest seed=0,1", 2),
        ("dataset=adult learner=forest learner_args.max_features=1,1.0", 2),
        ("dataset=adult learner=logistic learner_args.C=1,2 C=3,4,5", 2),
    ],
)
def test_points_that_differ_in_nothing_that_matters_are_one(command, count):
    assert len(set(identities(command))) == len(plan(command)) == count


def test_identity_follows_what_affects_the_result(monkeypatch):
    before = identities("dataset=adult")
    assert identities("dataset=adult solver.cache_mb=5 save_model=false degree=9") == before
    assert identities("dataset=adult save_plots=false") == before
    assert identities("dataset=adult C=1,2")[:1] == before
    assert identities("dataset=adult solver.tol=0.1") != before
    changed = {"adult": replace(DATASETS["adult"], digest="other")}
    assert identities("dataset=adult", datasets=changed) != before
    monkeypatch.setattr(planning, "results_version", lambda dataset: 2)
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
        ("dataset=adult learner=logistic,forest", ["adult logistic C=1", "adult forest"]),
        (
            "dataset=adult kernel=linear imbalance=imblearn.over_sampling.ADASYN,smote "
            "imbalance_args.k_neighbors=3,5",
            [
                f"adult linear C=1 {end}"
                for end in ("ADASYN", "smote k_neighbors=3", "smote k_neighbors=5")
            ],
        ),
        ("dataset=adult learner=forest learner_args.max_depth=3", ["adult forest max_depth=3"]),
        ("dataset=adult kernel=linear,poly", ["adult linear C=1", "adult poly gamma=1x C=1"]),
        (
            "dataset=adult kernel=linear skew=null,5",
            ["adult linear C=1", "adult linear C=1 skew=5"],
        ),
    ],
)
def test_names_say_what_differs(command, names):
    assert [point.name for point, _ in plan(command)] == names


def test_names_tell_all_points_apart():
    planned = plan("experiment=imbalance dataset=adult,wine kernel=rbf,poly degree=2,3 C=1,2")
    assert len({point.name for point, _ in planned}) == len(planned)


def test_groups_share_their_rows():
    planned = plan("dataset=adult,splice cv=3,5 scale=none,minmax kernel=rbf,linear C=1,2")
    groups = plan_groups(planned)
    assert [(g.dataset.name, g.points[0].spec.cv, g.points[0].spec.scale) for g in groups] == [
        (name, cv, scale)
        for name in ("adult", "splice")
        for cv in (3, 5)
        for scale in ("none", "minmax")
    ]
    for group in groups:
        assert len(group.points) == 4
        assert len({(point.spec.cv, point.spec.scale) for point in group.points}) == 1


def test_new_keys_at_their_defaults_are_logged_and_leave_the_identity_as_released():
    ((point, _),) = plan("dataset=adult imbalance=smote")
    assert (point.params["learner"], point.params["imbalance_args.k_neighbors"]) == ("svm", "5")
    assert point.identity == "778f58a6932d8d665756c44e43ce072c"


def test_another_learner_is_never_grouped_with_sharded_fits():
    groups = plan_groups(plan("dataset=adult learner=svm,logistic solver.shards=2"))
    assert [group.shards for group in groups] == [2, 1]


@pytest.mark.parametrize(("sampler", "points"), [("smote", 1), ("adasyn", 2), ("smote_enn", 2)])
def test_balanced_weights_are_left_out_only_after_a_sampler_that_balances_exactly(sampler, points):
    assert len(plan(f"dataset=adult imbalance={sampler} npRatio=1,balanced")) == points
