"""imbalanced-learn's samplers by name, against the classes themselves; and others by path."""

import numpy as np
import pytest
from imblearn import combine, over_sampling, under_sampling
from scipy import sparse
from sklearn.svm import SVC

from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.model.splitdata import Resources, SplitData
from smolab.pipeline.study.splits import StratifiedSplitter
from smolab.pipeline.study.work import Failure, Skip
from support.svm import blobs, dense
from support.training import dataset_of, group_of, run, train, train_all, with_categories

X, Y = blobs(400, 6, positives=0.2)
X, Y, Z, TRUTH = X[:300], Y[:300], X[300:], Y[300:]
DATA = dataset_of(X, Y, Z, TRUTH)
EXACT = {"gamma": 0.2, "scale": "none", "solver": {"tol": 1e-9}}
HALF = {"sampling_strategy": {1: round((Y == 0).sum() / 2)}, "random_state": 3}
CLASSES = {
    "borderline_smote": over_sampling.BorderlineSMOTE(**HALF),
    "adasyn": over_sampling.ADASYN(**HALF),
    "svm_smote": over_sampling.SVMSMOTE(**HALF),
    "kmeans_smote": over_sampling.KMeansSMOTE(**HALF),
    "tomek": under_sampling.TomekLinks(),
    "enn": under_sampling.EditedNearestNeighbours(),
    "near_miss": under_sampling.NearMiss(sampling_strategy=0.5),
    "one_sided": under_sampling.OneSidedSelection(random_state=3),
    "smote_enn": combine.SMOTEENN(**HALF),
    "smote_tomek": combine.SMOTETomek(**HALF),
}


def resampled(dataset, **keys):
    """What the sampler is given, and what it makes of that."""
    data = SplitData(dataset, StratifiedSplitter(dataset, 0), "none", 0, Resources())
    rows = data.binary_rows(data.split.train, dataset.positive, neighbours=None)
    return rows, RunSpec(**keys).recipe.sampler.resample(rows)


def assert_trained_on(trained, rows, y):
    expected = SVC(gamma=0.2, tol=1e-9).fit(rows, y).decision_function(Z)
    np.testing.assert_allclose(trained.test.scores, expected, atol=1e-4)


@pytest.mark.parametrize("name", CLASSES)
def test_the_svm_is_trained_on_what_the_class_makes(name):
    keys = {"imbalance": name, "sampling_ratio": 0.5, "seed": 3}
    rows, y = CLASSES[name].fit_resample(X, Y)
    assert_trained_on(train(DATA, **keys, **EXACT), rows, y)
    given = {*map(tuple, X)}
    assert len(resampled(DATA, **keys)[1].kept) == sum(tuple(row) in given for row in rows)


@pytest.mark.parametrize("name", ["adasyn", "enn"])
def test_a_fold_is_resampled_once_for_all_kernels_costs_and_learners(name, monkeypatch):
    kind, calls = type(CLASSES[name]), []
    own = kind.fit_resample
    monkeypatch.setattr(kind, "fit_resample", lambda *args: calls.append(1) or own(*args))
    points = [{"gamma": gamma, "C": C} for gamma in (0.1, 1) for C in (1, 10)]
    train_all(DATA, [*points, {"learner": "logistic"}], imbalance=name, cv=3)
    assert len(calls) == 3 + 1


@pytest.mark.parametrize("name", ["borderline_smote", "near_miss", "smote_tomek"])
def test_the_minority_may_be_the_negative_class(name):
    rows, made = resampled(dataset_of(X, Y, Z, TRUTH, positive=0), imbalance=name)
    assert np.append(rows.positive[made.kept], made.added_positive).mean() == 0.5


@pytest.mark.parametrize("towns", [3, 320])
def test_smote_nc_gives_a_new_row_one_category_of_each_column(towns):
    """With many categories the features are sparse. The last town is rare, and so pooled."""
    place = np.arange(towns * 10 + 1)
    y, random = place % 7 == 0, np.random.default_rng(0)
    table = np.c_[place // 10, random.normal(size=len(y)), np.where(y, 2, place % 2)]
    dataset = with_categories(dataset_of(table, y, table, y), {0: towns + 1, 2: 3})
    rows, made = resampled(dataset, imbalance="smote_nc")
    assert sparse.issparse(rows.X) == (towns > 300)
    assert (len(made.kept), made.added.shape[0]) == (len(y), (~y).sum() - y.sum())
    added, (town, colour) = dense(made.added), rows.categories()
    assert (len(town), len(colour)) == (towns + 1, 3)
    assert set(np.unique(added[:, town])) == {0, 1}
    assert (added[:, town].sum(axis=1) == 1).all()
    assert (added[:, colour] == [0, 0, 1]).all()
    assert table[y, 1].min() <= added[:, 0].min() < added[:, 0].max() <= table[y, 1].max()


CODES = (X > 0).astype(float)
APART = dataset_of(X + 100 * Y[:, None], Y, Z, TRUTH)


@pytest.mark.parametrize(
    ("name", "dataset", "cause"),
    [
        ("smote_nc", DATA, "no categories"),
        ("smote_nc", with_categories(dataset_of(CODES, Y), dict.fromkeys(range(6), 2)), "only cat"),
        ("borderline_smote", APART, "no minority row"),
        ("adasyn", APART, "majority"),
        ("kmeans_smote", dataset_of(X, np.arange(300) % 20 == 0), "No clusters"),
        ("smote_enn", dataset_of(X, np.arange(300) == 0, Z, TRUTH), "two minority rows"),
        (
            "enn",
            dataset_of(np.arange(99.0)[:, None], np.arange(99) % 2, Z[:, :1], TRUTH),
            "one class",
        ),
    ],
)
def test_rows_that_do_not_suit_give_a_skip(name, dataset, cause):
    outcome = run(dataset, imbalance=name)
    assert isinstance(outcome, Skip)
    assert cause in outcome.reason


@pytest.mark.parametrize(("name", "used"), [("adasyn", 1), ("smote_tomek", 1), ("near_miss", 2)])
def test_a_small_minority_gives_fewer_neighbours_and_a_warning(name, used):
    (warning,) = train(dataset_of(X, np.arange(300) < 2, Z, TRUTH), imbalance=name).warnings
    assert f"used {used} neighbours" in warning


def test_a_wrong_argument_is_a_failure_and_no_skip():
    outcome = run(DATA, imbalance="borderline_smote", imbalance_args={"kind": "third"})
    assert isinstance(outcome, Failure)
    assert "kind" in outcome.reason


@pytest.mark.parametrize(("name", "runs"), [("smote", 1), ("smote_enn", 2), ("adasyn", 2)])
def test_balanced_costs_are_left_out_only_where_the_classes_are_even(name, runs):
    group = group_of(DATA, [{"npRatio": 1}, {"npRatio": "balanced"}], imbalance=name)
    assert len(group.points) == runs


@pytest.mark.parametrize("name", ["ProWSyn", "polynom_fit_SMOTE_star"])
def test_a_sampler_of_smote_variants_works_by_its_path(name):
    smote_variants = pytest.importorskip("smote_variants")
    keys = {"imbalance": f"smote_variants.{name}", "imbalance_args": {"proportion": 0.7}}
    rows, y = getattr(smote_variants, name)(proportion=0.7, random_state=3).sample(X, Y)
    assert len(y) > len(Y)
    assert_trained_on(train(DATA, **keys, seed=3, **EXACT), rows, y)
