"""A component declares its parameters once, and all else follows from that."""

import numpy as np
import pytest
from imblearn.over_sampling import ADASYN, SMOTE
from pydantic import PositiveInt
from sklearn.neighbors import NearestNeighbors

from smolab.pipeline import choices
from smolab.pipeline.cli.keys import keys_help
from smolab.pipeline.config.command import configure
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.methods.samplers import Resampled, Sampler
from smolab.pipeline.spec import RunSpec
from support.plugins import Jitter
from support.svm import blobs
from support.training import dataset_of, group_of, logged_scores, run, run_all

DATA = dataset_of(*blobs())


class Repeat(Sampler):
    """Count each minority row several times."""

    times: PositiveInt = 2

    def resample(self, rows):
        return Resampled(np.append(rows.majority, rows.minority.repeat(self.times)))


def point(**keys):
    return group_of(DATA, [keys]).points[0]


@pytest.mark.parametrize("learner", ["svm", "logistic"])
def test_a_new_sampler_is_a_class_and_one_line(learner, monkeypatch):
    monkeypatch.setitem(choices.SAMPLERS, "repeat", Repeat)
    assert "Count each minority row several times. imbalance_args.times=2" in keys_help()
    with pytest.raises(UserError, match=r"imbalance_args.times=0 .* greater than 0"):
        configure(["imbalance=repeat", "imbalance_args.times=0"])

    points = [{"imbalance": "repeat", "imbalance_args": {"times": n}} for n in (2, 3)]
    twice, thrice, costs = run_all(DATA, [*points, {"C": 3, "npRatio": 3}], learner=learner)
    assert thrice.point.params["method"].endswith("repeat")
    assert [each.point.params["imbalance_args.times"] for each in (twice, thrice)] == ["2", "3"]
    assert thrice.point.name.endswith("repeat times=3")
    assert twice.point.identity == point(imbalance="repeat", learner=learner).identity
    assert twice.point.identity != thrice.point.identity
    scores = [logged_scores(each)["score"] for each in (thrice, costs)]
    np.testing.assert_allclose(*scores, atol=0.01)


@pytest.mark.parametrize(
    ("keys", "method"),
    [
        ({}, "plain"),
        ({"learner": "logistic"}, "logistic"),
        ({"learner": "boosting", "decision": "best_aucb"}, "boosting+best_aucb"),
        ({"learner": "sklearn.naive_bayes.GaussianNB", "npRatio": 2}, "GaussianNB+cost"),
        ({"imbalance": Jitter(0.5), "npRatio": "balanced"}, "Jitter+cost"),
        ({"decision": "neyman_cost", "npRatio": 2}, "neyman_cost"),
    ],
)
def test_the_methods_name(keys, method):
    assert RunSpec(**keys).method == method


def test_an_object_a_class_and_a_path_with_the_same_arguments_are_one_point():
    args = {"imbalance_args": {"n_neighbors": 3}}
    ways = [{"imbalance": ADASYN(n_neighbors=3)}, {"imbalance": ADASYN, **args}]
    ways += [
        {"imbalance": ADASYN(), **args},
        {"imbalance": "imblearn.over_sampling.ADASYN", **args},
    ]
    assert len({point(**keys).identity for keys in ways}) == 1
    assert len({logged_scores(run(DATA, **keys))["score"].tobytes() for keys in ways}) == 1
    assert point(**ways[0]).params["imbalance"] == "imblearn.over_sampling.ADASYN"


class Secretive:
    def __init__(self, amount):
        self._amount = amount

    def fit_resample(self, X, y):
        return X * self._amount, y


@pytest.mark.parametrize(
    "make",
    [
        Jitter,
        Secretive,
        lambda n: Secretive(np.append(np.zeros(5000), [n, *np.zeros(5000)])),
        lambda n: Secretive(lambda: n),
        lambda n: SMOTE(k_neighbors=NearestNeighbors(n_neighbors=n)),
    ],
)
def test_objects_are_told_apart_by_what_they_hold(make):
    one, same, other = (point(imbalance=make(n)).identity for n in (2, 2, 3))
    assert one == same != other


def test_objects_that_differ_are_each_trained_with_their_own_settings():
    made = [Secretive(np.append(np.ones(7), n)) for n in (1, 1 + 1e-12, 9)]
    for learner in ("svm", "logistic"):
        results = run_all(DATA, [{"imbalance": each} for each in made], learner=learner)
        assert len({logged_scores(result)["score"].tobytes() for result in results}) == 3


def test_an_edit_to_a_users_class_makes_another_point():
    def defined(body):
        source = f"class Mine:\n    def fit_resample(self, X, y):\n        return {body}"
        exec(source, names := {"__name__": "__main__"})
        return point(imbalance=names["Mine"]()).identity

    assert defined("X, y") == defined("(X, y)  # as it is") != defined("X[1:], y[1:]")
