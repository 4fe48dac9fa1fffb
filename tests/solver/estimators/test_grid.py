import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.datasets import load_svmlight_file, load_wine
from sklearn.preprocessing import scale

from smolab.solver import fit_grid
from support.data import data_file
from support.svm import assert_agree, blobs

AXES = {"gamma": [0.002, 0.03], "C": [10, 0.1, 1], "np_ratio": [1, 3, "balanced"]}

pytestmark = pytest.mark.filterwarnings("ignore:The model predicts one class")


@pytest.mark.parametrize(
    ("form", "options"),
    [
        (np.asarray, {}),
        (np.asarray, {"n_jobs": 1, "kernel": "poly", "coef0": 1}),
        (np.asarray, {"cache_size": 0.5}),
        (sparse.csr_array, {"selection": "max_violating_pair"}),
    ],
)
def test_every_point_agrees_with_a_fit_of_its_own(form, options):
    X, y = blobs(700, 60)
    X, weights = form(X), np.linspace(0, 2, 700)
    grid = fit_grid(X, y, **AXES, sample_weight=weights, **options)
    scores = grid.decision_function(X)
    assert scores.shape == (700, 18)
    for params, model, own in zip(grid.params, grid.models, scores.T, strict=True):
        assert params.items() <= model.get_params().items()
        assert_agree(model, clone(model).fit(X, y, weights), X)
        np.testing.assert_allclose(own, model.decision_function(X), atol=1e-4)


def test_warm_starts_save_iterations():
    X, y = blobs(700, 60)
    models = fit_grid(X, y, **AXES).models
    assert sum(m.n_iter_ for m in models) < 0.8 * sum(clone(m).fit(X, y).n_iter_ for m in models)


def test_a_kernel_with_local_optima_is_never_started_warm():
    X, y = blobs(500)
    for model in fit_grid(X, y, kernel="sigmoid", gamma=0.5, C=[0.1, 1, 10]).models:
        assert model.objective_ == clone(model).fit(X, y).objective_


def test_more_classes_add_an_axis():
    X, y = load_wine(return_X_y=True)
    X = pd.DataFrame(scale(X)).add_prefix("x")
    grid = fit_grid(X, y, C=np.array([1, 10]))
    assert grid.params == [{"gamma": "scale", "C": C, "np_ratio": 1} for C in (1, 10)]
    for point, model in enumerate(grid.models):
        np.testing.assert_allclose(grid.decision_function(X)[:, point], model.decision_function(X))
        assert list(model.feature_names_in_) == list(X)


@pytest.mark.parametrize(
    ("axes", "message"), [({"C": []}, "at least one"), ({"C": [1, -1]}, "C must")]
)
def test_a_bad_axis_is_named(axes, message):
    with pytest.raises(ValueError, match=message):
        fit_grid(*blobs(), **axes)


@pytest.mark.parametrize("seed", range(8))
def test_a_warm_start_does_not_move_the_midpoint_bias(seed):
    """Every example ends at its bound, and rounding must not leave one of them looking free."""
    X, y = np.random.default_rng(seed).normal(size=(1000, 50)), np.arange(1000) % 2
    model = fit_grid(X, y, gamma=0.08, C=0.1, np_ratio=[10, 3, 1]).models[-1]
    np.testing.assert_array_equal(np.abs(model.dual_coef_), np.full((1, 1000), 0.1))
    assert_agree(model, clone(model).fit(X, y), X)


def test_separable_data_agrees_although_every_support_vector_is_free():
    X, y = load_svmlight_file(data_file("mushrooms/mushrooms"))
    X, y = scale(X[::2].toarray()), y[::2]
    for model in fit_grid(X, y, gamma=[0.01, 0.04], C=[1, 10], np_ratio=[1, 10]).models:
        assert_agree(model, clone(model).fit(X, y), X)
