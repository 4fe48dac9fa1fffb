import numpy as np
import pytest
from scipy import sparse
from sklearn.model_selection import StratifiedKFold

from smolab.pipeline.core.dataset import Split
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.study.splits import StratifiedSplitter
from support.plugins import Spy
from support.training import dataset_of, logged_scores, run, train, train_all

ROWS, Y = np.arange(300.0)[:, None], np.arange(300) % 5 < 2


def test_three_seeds_test_every_row_once_and_the_next_three_differ():
    splits = [StratifiedSplitter(dataset_of(ROWS, Y), seed).split() for seed in range(6)]
    for three in (splits[:3], splits[3:]):
        assert sorted(np.concatenate([split.test for split in three])) == list(range(300))
    assert all(sorted([*split.train, *split.test]) == list(range(300)) for split in splits)
    assert {Y[split.test].sum() for split in splits} == {40}
    assert set(splits[0].test) != set(splits[3].test)


@pytest.mark.parametrize("seed", [*range(8), 2**40 + 1])
def test_the_folds_are_those_of_scikit_learn(seed):
    chance = np.random.default_rng(seed)
    y, count = chance.integers(2 + seed % 4, size=300), 2 + seed % 7
    rows = np.sort(chance.choice(300, 250, replace=False))
    found = StratifiedSplitter(dataset_of(ROWS, y), seed).folds(rows, count)
    oracle = StratifiedKFold(count, shuffle=True, random_state=seed % 2**32)
    for fold, (fitted, tested) in zip(found, oracle.split(rows, y[rows]), strict=True):
        np.testing.assert_array_equal(fold.train, rows[fitted])
        np.testing.assert_array_equal(fold.test, rows[tested])


@pytest.mark.parametrize(("skew", "positives"), [(10, [12, 6]), (1, [80, 40]), (1e6, [1, 1])])
def test_skew_thins_the_positives_of_both_parts(skew, positives):
    split = StratifiedSplitter(dataset_of(ROWS, Y), 0, skew).split()
    assert [Y[rows].sum() for rows in (split.train, split.test)] == positives
    assert [(~Y[rows]).sum() for rows in (split.train, split.test)] == [120, 60]


def test_the_test_labels_do_not_change_which_training_rows_skew_keeps():
    one, other = (StratifiedSplitter(dataset_of(ROWS, Y, ROWS, z), 0, 10).split() for z in (Y, ~Y))
    np.testing.assert_array_equal(one.train, other.train)


@pytest.mark.parametrize("test", [(), (ROWS[::-1], Y[::-1])], ids=["one file", "two"])
def test_the_logged_rows_are_places_in_the_file_that_was_tested_on(test):
    logged = logged_scores(run(dataset_of(ROWS, Y, *test), skew=10))
    np.testing.assert_array_equal(logged["y_true"], (Y[::-1] if test else Y)[logged["row"]])


def test_a_positive_among_more_classes_stands_against_the_rest():
    y = np.arange(300) % 3
    dataset = dataset_of(ROWS, y, ROWS, y, positive=2).against_rest()
    assert (dataset.classes, dataset.positive) == (("not c", "c"), 1)
    np.testing.assert_array_equal(dataset.labels(np.arange(600)), np.tile(y == 2, 2))


def test_folds_are_stratified_and_hold_out_each_row_once():
    rows = np.arange(100, 300)
    folds = StratifiedSplitter(dataset_of(ROWS, Y), 0).folds(rows, 4)
    assert sorted(np.concatenate([fold.test for fold in folds])) == list(rows)
    assert all(sorted([*fold.train, *fold.test]) == list(rows) for fold in folds)
    assert {Y[fold.test].sum() for fold in folds} == {20}


def test_more_folds_than_minority_rows_is_refused_with_both_numbers():
    with pytest.raises(NotApplicable, match=r"'b' has 4 training rows.* 5 folds"):
        train(dataset_of(ROWS, np.arange(300) < 4, ROWS, Y), cv=5)


class Forward(StratifiedSplitter):
    """Trains on the past alone, and leaves ten rows between the past and the future."""

    def __init__(self, dataset, seed, skew, duplicates):
        super().__init__(dataset, seed, skew)

    def split(self):
        return Split(np.arange(20, 200), np.arange(210, 300))

    def folds(self, rows, count):
        return [Split(rows[:end], rows[end + 10 : end + 40]) for end in (80, 120)]

    def hold_out(self, rows, positives, negatives):
        return Split(rows[:-30], rows[-20:])


@pytest.mark.parametrize("learner", ["svm", "logistic"])
@pytest.mark.parametrize(("decision", "held"), [("best_f1", 0), ("neyman_cost", 30)])
def test_another_splitter_decides_all_that_a_fit_sees(learner, decision, held):
    """A fold need not be all rows but its own, which is what a split by time needs."""
    spy, keys = Spy(), {"learner": learner, "decision": decision, "cv": 2, "scale": "none"}
    (trained,) = train_all(dataset_of(ROWS, Y), [{"imbalance": spy}], Forward, **keys)
    seen = {tuple(X[:, 0]) for X, _ in spy.calls}
    assert seen == {tuple(range(20, end - held)) for end in (100, 140, 200)}
    assert [len(each.y) for each in (*trained.folds, trained.test)] == [30, 30, 90]


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("constant", [False, True])
def test_unit_gamma_is_one_over_the_summed_variances(form, constant):
    generator = np.random.default_rng(0)
    X = generator.integers(0, 2, (300, 4)) * [1, 2, 30, 0] + [0, 0, 0, 1e7]
    X = np.full((300, 4), 0.1) if constant else X
    gamma = train(dataset_of(form(X), Y, form(X), Y), scale="none").fit.metrics()["param/gamma"]
    assert gamma == pytest.approx(1 if constant else 1 / X.var(axis=0).sum())
