"""What a group keeps for its other points, and what it lets go."""

import tracemalloc
import weakref

import numpy as np
import pytest

from smolab.pipeline.model import splitdata
from smolab.pipeline.model.spec import RunSpec
from smolab.solver.kernels.vectors import VectorBasis
from support.svm import blobs
from support.training import dataset_of, run, split_data, train_all

X, Y = blobs(500, 1000)


def peak_over_data(data, **keys):
    train_all(data, [keys])  # compiling takes memory too
    tracemalloc.start()
    train_all(data, [{"gamma": "1x"}, {"gamma": "2x"}], **keys)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / X.nbytes


def test_memory_does_not_grow_with_the_folds_beyond_the_cache():
    data, solver = dataset_of(X, Y, X[:9], Y[:9]), {"cache_mb": 4}
    few, many = (peak_over_data(data, cv=cv, solver=solver, scale="standard") for cv in (2, 10))
    assert many < few + 1


def test_the_folds_ranks_are_kept_within_a_budget_and_the_latest_too(monkeypatch):
    monkeypatch.setattr(splitdata, "CACHE_BYTES", 3.5 * 90 * 4 * 16)  # a knot takes 16 bytes
    data = split_data(dataset_of(X[:100, :4], Y[:100], X[:9, :4], Y[:9]), RunSpec(scale="rank"))
    made = [weakref.ref(data.preprocessor_of(fold.train)) for fold, _ in data.folds(10)]
    assert [number for number, each in enumerate(made) if each()] == [0, 1, 2, 9]


def test_folds_whose_preprocessors_are_not_kept_give_the_same_scores(monkeypatch):
    data, keys = dataset_of(X[:90, :4], Y[:90]), {"cv": 3, "column_weights": "learned"}
    points = [{"gamma": "1x"}, {"gamma": "2x"}, {"imbalance": "smote_tomek"}, {"learner": "lssvm"}]
    kept = train_all(data, points, **keys)
    monkeypatch.setattr(splitdata, "CACHE_BYTES", 0)
    for one, other in zip(kept, train_all(data, points, **keys), strict=True):
        np.testing.assert_allclose(one.out_of_fold.scores, other.out_of_fold.scores, atol=1e-9)


def test_smote_keeps_no_copy_of_the_rows_for_each_class_beyond_the_cache():
    y = np.arange(500) % 10
    rows = X / 100 + np.eye(10, 1000)[y]  # far apart, so that few rows are support vectors
    data = dataset_of(rows, y, rows[:10], y[:10], positive=None)
    assert peak_over_data(data, imbalance="smote", scale="none", solver={"cache_mb": 10}) < 25


@pytest.mark.parametrize(("scale", "matrices"), [("none", 1), ("standard", 4)])
def test_dot_products_are_computed_once_for_all_gammas(scale, matrices, monkeypatch):
    counted, dots = [], VectorBasis.pairwise

    def counting(basis, queries, indices):
        counted.append(len(indices))
        return dots(basis, queries, indices)

    monkeypatch.setattr(VectorBasis, "pairwise", counting)
    points = [{"gamma": f"{k}x", "C": C} for k in (1, 2, 3, 4) for C in (1, 10)]
    train_all(dataset_of(X, Y, X[:9], Y[:9]), points, cv=3, scale=scale)
    assert matrices <= sum(counted) / len(Y) < 1.4 * matrices  # the rest measure the rounding


def test_an_overlong_test_text_is_named_before_any_training():
    texts = np.array(["ab", "ba", "a" * 5001], object)
    outcome = run(dataset_of(texts[:2], [0, 1], texts[1:], [0, 1]), kernel="string")
    assert "test row 2 has 5001" in outcome.reason


def test_points_of_one_group_keep_their_own_solver_settings():
    points = [{"solver": {"tol": tol}} for tol in (0.5, 1e-6)]
    loose, tight = train_all(dataset_of(X, Y), points)
    assert tight.fit.metrics()["solver/kkt_gap"] < 1e-6 < loose.fit.metrics()["solver/kkt_gap"]


def test_each_fit_starts_from_one_with_lower_costs_whatever_the_order_given():
    """Nothing reaches a bound of 100 here, so the later fits have nothing left to do."""
    points = [{"C": 1000}, {"C": 100}, {"C": 100, "npRatio": 2}]
    pairs = [each.effort["solver/n_iter"] for each in train_all(dataset_of(X, Y), points)]
    assert pairs[0] == pairs[1] == 0 < pairs[2]
