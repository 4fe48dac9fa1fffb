"""A component declares its parameters once, and all else follows from that."""

import numpy as np
import pytest
from imblearn.over_sampling import ADASYN, SMOTE
from imblearn.pipeline import Pipeline
from pydantic import PositiveInt
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import NearestNeighbors
from sklearn.pipeline import make_pipeline

from smolab.pipeline.cli.keys import command_keys, data_keys, keys_help, run_keys
from smolab.pipeline.config.command import configure
from smolab.pipeline.config.keys import KEYS
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model import registry as choices
from smolab.pipeline.model.samplers import Resampled, Sampler
from smolab.pipeline.model.spec import RunSpec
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
        lambda n: Secretive((SMOTE, ADASYN)[n - 2]),
        lambda n: Secretive((lambda kind: lambda: kind)((SMOTE, ADASYN)[n - 2])),
        lambda n: type("Mine", (Secretive,), {"settings": {"k": n}})(1),
        lambda n: Pipeline([("mine", type("Mine", (Secretive,), {"k": n})(1))]),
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


def test_an_argument_reaches_an_object_however_it_keeps_it():
    def made(key, value, **args):
        spec = RunSpec(**{key: value, f"{key}_args": args})
        return spec.recipe.components[key].make(seed=7)

    assert made("imbalance", Secretive(1), amount=9)._amount == 9
    assert vars(made("imbalance", Jitter(0.3), random_state=1)) == {"noise": 0.3, "random_state": 1}
    assert made("imbalance", Jitter(0.3)).random_state == 7
    assert made("learner", make_pipeline(LogisticRegression()), logisticregression__C=3)[0].C == 3
    assert RunSpec(learner="logistic", learner_args={"C": 3}).recipe.learner.make(0).C == 3


def test_an_object_that_cannot_be_made_again_takes_no_arguments():
    class Two(Secretive):
        def __init__(self, amount, other=0):
            super().__init__(amount)

    assert "no attribute amount" in run(DATA, imbalance=Two(2), imbalance_args={"other": 1}).reason


def test_every_key_says_what_it_means():
    described = {key.name for key in (*command_keys(), *data_keys(), *run_keys()) if key.meaning}
    assert not set(KEYS) - described - set(choices.TABLES)


def test_points_share_a_choice_only_where_its_arguments_are_spelt_alike():
    shares, counts, again = (
        RunSpec(learner="forest", learner_args={"max_features": each}) for each in (1.0, 1, 1.0)
    )
    assert shares.recipe.learner is again.recipe.learner
    logged = [spec.params(True)["learner_args.max_features"] for spec in (shares, counts)]
    assert logged == ["1.0", "1"]
