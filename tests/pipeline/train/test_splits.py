import numpy as np
import pytest
from scipy import sparse

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.train.splits import folds, make_task
from smolab.pipeline.train.stage import Stages
from support.training import dataset_of

ROWS, Y = np.arange(300.0)[:, None], np.arange(300) % 5 < 2


def test_three_seeds_test_every_row_once_and_the_next_three_differ():
    tests = [make_task(dataset_of(ROWS, Y), seed, None).test for seed in range(6)]
    for three in (tests[:3], tests[3:]):
        assert sorted(np.concatenate([test.X[:, 0] for test in three])) == list(range(300))
    assert {test.y.sum() for test in tests} == {40}
    assert set(tests[0].X[:, 0]) != set(tests[3].X[:, 0])


@pytest.mark.parametrize(("skew", "positives"), [(10, [12, 6]), (1, [80, 40]), (1e6, [1, 1])])
def test_skew_thins_the_positives_of_both_parts(skew, positives):
    task = make_task(dataset_of(ROWS, Y), 0, skew)
    assert [part.y.sum() for part in (task.train, task.test)] == positives
    assert [(part.y == 0).sum() for part in (task.train, task.test)] == [120, 60]


def test_the_test_labels_do_not_change_which_training_rows_skew_keeps():
    one, other = (make_task(dataset_of(ROWS, Y, ROWS, truth), 0, 10) for truth in (Y, ~Y))
    np.testing.assert_array_equal(one.train.X, other.train.X)


def test_a_positive_among_more_classes_stands_against_the_rest():
    task = make_task(dataset_of(ROWS, np.arange(300) % 3, positive=2), 0, None)
    assert task.classes == ("not c", "c")
    np.testing.assert_array_equal(task.test.y, task.test.X[:, 0] % 3 == 2)


def test_folds_are_stratified_and_hold_out_each_row_once():
    masks = folds(make_task(dataset_of(ROWS, Y, ROWS, Y), 0, None), 4, 0)
    assert (np.sum(masks, axis=0) == 3).all()
    assert {Y[~mask].sum() for mask in masks} == {30}


def test_more_folds_than_minority_rows_is_refused_with_both_numbers():
    task = make_task(dataset_of(ROWS, np.arange(300) < 4, ROWS, Y), 0, None)
    with pytest.raises(NotApplicable, match=r"'b' has 4 training rows.* 5 folds"):
        folds(task, 5, 0)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("constant", [False, True])
def test_unit_gamma_is_one_over_the_summed_variances(form, constant):
    generator = np.random.default_rng(0)
    X = generator.integers(0, 2, (300, 4)) * [1, 2, 30, 0] + [0, 0, 0, 1e7]
    X = np.full((300, 4), 0.1) if constant else X
    stage = Stages(make_task(dataset_of(form(X), Y, form(X), Y), 0, None), "none").full
    assert stage.unit_gamma == pytest.approx(1 if constant else 1 / X.var(axis=0).sum())
