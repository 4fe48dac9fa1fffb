"""Kernel values, distances, gradients and default widths, against SciPy and scikit-learn."""

import subprocess
import sys
from dataclasses import dataclass

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn import svm
from sklearn.base import clone

from smolab.solver import SVC, SVR, NuSVC, NuSVR, OneClassSVM, fit_grid
from smolab.solver.estimators.classifiers import fit_on_shards
from smolab.solver.kernels import (
    KERNELS,
    RBF,
    Exponential,
    Kernel,
    Laplacian,
    Tile,
    distances,
    make_kernel,
)
from smolab.solver.kernels.expansion import Expansion
from smolab.solver.kernels.matrices import kernel_gradient, kernel_matrix
from smolab.solver.threads import thread_pool
from support.shards import Workers
from support.svm import assert_agree, blobs, gram, kkt_gap

METRICS = {Laplacian: "cityblock", Exponential: "euclidean"}
ON_VECTORS = [name for name, kernel in KERNELS.items() if not kernel.reads_strings]
PARAMS = {"gamma": 0.05, "degree": 2, "coef0": 0.5}
FORMS = [np.asarray, sparse.csr_array]
DENSITIES = {
    "one column": np.ones(1),
    "dense": np.ones(30),
    "mixed": np.repeat([1, 0.05], [5, 60]),
    "sparse": np.full(70, 0.05),
}


@pytest.fixture(autouse=True)
def split_columns(monkeypatch):
    """Lay these few rows out as many would be, with their sparse columns apart."""
    monkeypatch.setattr("smolab.solver.kernels.vectors.SMALL_SHAPE", (0, 0))


def rows(n, layout="mixed", seed=0):
    rng, density = np.random.default_rng(seed), DENSITIES[layout]
    return rng.normal(1, 1, (n, len(density))) * (rng.random((n, len(density))) < density)


def scores(model, X):
    return getattr(model, "decision_function", model.predict)(X)


@pytest.fixture(scope="module")
def threads():
    with thread_pool(2) as pool:
        yield pool


@pytest.mark.parametrize(("dtype", "tol"), [(np.float32, 3e-6), (np.float64, 1e-13)])
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ON_VECTORS)
def test_the_kernel_matrix_is_scikit_learns(name, form, dtype, tol, threads):
    X, Z = rows(301), rows(1100, seed=1)
    found = kernel_matrix(make_kernel(name, **PARAMS), form(X), form(Z), dtype, threads)
    expected = gram(X, Z, name, **PARAMS)
    assert found.dtype == dtype
    np.testing.assert_allclose(found, expected, rtol=0, atol=tol * np.abs(expected).max())


@pytest.mark.parametrize("columns", [4, 5, 24, 25, 64, 65])
def test_rbf_values_are_right_by_each_way_to_compute_them(columns):
    X = np.random.default_rng(0).normal(size=(203, columns))
    expected = gram(X, X, "rbf", gamma=1 / columns)
    for scale in 1e-30, 1, 1e15:
        rows, kernel = scale * X, RBF(1 / columns / scale**2)
        dtype = np.float32 if scale == 1 or columns <= 24 else np.float64
        np.testing.assert_allclose(kernel_matrix(kernel, rows, rows, dtype), expected, atol=1e-6)


def test_narrow_rows_in_a_far_cluster_keep_their_digits_in_float32():
    X = np.random.default_rng(0).normal(size=(100, 8))
    X[:10] += 1e4
    expected = np.exp(-0.1 * cdist(X, X, "sqeuclidean"))
    np.testing.assert_allclose(kernel_matrix(RBF(0.1), X, X, np.float32), expected, atol=1e-6)


@pytest.mark.parametrize(("dtype", "tol"), [(np.float32, 1e-6), (np.float64, 1e-12)])
@pytest.mark.parametrize("layout", DENSITIES)
@pytest.mark.parametrize("kind", METRICS)
def test_distances_are_scipys_and_serve_any_width(kind, layout, dtype, tol, threads):
    X, Z = rows(1101, layout), rows(45, layout, seed=1)
    for left, right in [(X, X), (sparse.csr_array(Z), X), (X, sparse.csr_array(Z))]:
        basis = kind().basis(right, dtype)
        found = basis.pairwise(basis.embed(left), np.arange(left.shape[0]))
        expected = cdist(*(X if side is X else Z for side in (left, right)), METRICS[kind])
        np.testing.assert_allclose(found, expected, rtol=tol, atol=tol)
    for gamma in 1e-3, 0.3:
        values = kernel_matrix(kind(gamma), left, right, dtype, threads)
        np.testing.assert_allclose(values, np.exp(-gamma * expected), rtol=0, atol=tol)


@pytest.mark.parametrize(("dtype", "tol"), [(np.float32, 3e-6), (np.float64, 1e-13)])
@pytest.mark.parametrize("kind", METRICS)
def test_distances_are_right_where_rows_do_not_fill_a_block(kind, dtype, tol):
    random = np.random.default_rng(0)
    for count, columns in (1, 1), (3, 2), (15, 7), (16, 3), (17, 60), (513, 5), (37, 2100):
        X, Z = np.asfortranarray(random.normal(size=(9, columns))), random.random((count, columns))
        basis, chosen = kind().basis(Z, dtype), random.integers(9, size=1 + count % 7)
        found = basis.pairwise(basis.embed(X), chosen)
        np.testing.assert_allclose(found, cdist(X[chosen], Z, METRICS[kind]), rtol=tol)


@pytest.mark.parametrize("kind", [Laplacian, Exponential, RBF])
def test_the_gradient_of_very_sparse_rows_is_the_dense_one_without_dense_rows(kind, monkeypatch):
    random = np.random.default_rng(0)
    Z = random.integers(-2, 3, (300, 400)) * (random.random((300, 400)) < 0.015) * 1.0
    Z[:, 0], coef = random.normal(size=300), random.normal(size=300)
    expected = kernel_gradient(kind(0.1), Z[:40], Z, coef)
    monkeypatch.delattr(distances, "_sum_differences")
    found = kernel_gradient(kind(0.1), sparse.csr_array(Z[:40]), sparse.csr_array(Z), coef)
    np.testing.assert_allclose(found, expected, atol=1e-12)


@pytest.mark.parametrize("form", FORMS)
def test_ties_that_differ_in_their_last_digit_give_the_same_gradient(form):
    """As the sines of two weekdays do. Their order would depend on the machine."""
    random = np.random.default_rng(0)
    Z = random.integers(-2, 3, (300, 400)) * (random.random((300, 400)) < 0.015) / 3
    rounded, coef = Z * (1 + 4e-16 * random.integers(-1, 2, Z.shape)), random.normal(size=300)
    found = kernel_gradient(Laplacian(0.1), form(rounded), form(rounded), coef)
    slopes = -0.1 * coef * np.exp(-0.1 * cdist(Z, Z, "cityblock"))
    expected = [own @ np.sign(x - Z) for x, own in zip(Z, slopes, strict=True)]
    np.testing.assert_allclose(found, expected, atol=1e-12)


@pytest.mark.parametrize("layout", DENSITIES)
@pytest.mark.parametrize("kind", METRICS)
def test_equal_rows_give_exactly_1_and_close_ones_keep_their_digits(kind, layout):
    X = 1e3 * rows(50, layout)
    close = X * (1 + 1e-12 * np.random.default_rng(0).normal(size=X.shape))
    found = distances.distances(close, X, kind.norm).diagonal()
    np.testing.assert_allclose(found, cdist(close, X, METRICS[kind]).diagonal(), rtol=1e-12)
    for dtype in np.float32, np.float64:
        for gamma in 1e-7, 1.0:  # with an offset and without
            assert (kernel_matrix(kind(gamma), sparse.csr_array(X), X, dtype).diagonal() == 1).all()


@pytest.mark.parametrize(("gamma", "exact"), [(1e-9, np.expm1), (0.1, np.expm1), (12.0, np.exp)])
@pytest.mark.parametrize(
    ("kind", "power", "x", "count"),
    [(RBF, 2, 1.1, 20_001), (Laplacian, 1, 1.125, 2**14 + 1)],  # rows that float32 holds exactly
)
def test_the_fast_exponential_keeps_float32s_digits(kind, power, x, count, gamma, exact):
    kernel, Z = kind(gamma), np.linspace(-1, 1, count)[:, None]
    basis = kernel.basis(Z, np.float32)
    fast = kernel.values(Tile(basis, basis.embed(np.array([[x]])), np.arange(1)), np.float32)
    exponents = -gamma * (x - Z[:, 0]) ** power
    assert kernel.offset(basis) == (exact is np.expm1)
    assert (np.abs(fast[0] / exact(exponents) - 1) < 2e-7 * np.maximum(1, -exponents)).all()


@pytest.mark.parametrize(("gamma", "exact"), [(1e-9, np.expm1), (0.1, np.expm1), (28.0, np.exp)])
def test_the_fast_exponential_keeps_float64s_digits(gamma, exact):
    kernel, Z = Laplacian(gamma), np.linspace(-1, 1, 20_001)[:, None]
    basis = kernel.basis(Z, np.float64)
    fast = kernel.values(Tile(basis, basis.embed(np.array([[1.1]])), np.arange(1)), np.float64)
    exponents = -gamma * (1.1 - Z[:, 0])
    assert (np.abs(fast[0] / exact(exponents) - 1) < 1e-15 * np.maximum(1, -exponents)).all()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ON_VECTORS)
def test_the_gradient_is_the_slope_without_the_terms_at_distance_0(name, form, threads):
    Z, coef = rows(600)[:, :30], np.random.default_rng(0).normal(size=600)
    Z[7] = Z[0]
    X = np.vstack([Z[:3], rows(2, seed=1)[:, :30]])
    found = kernel_gradient(make_kernel(name, **PARAMS), form(X), form(Z), coef, threads)
    for x, gradient in zip(X, found, strict=True):
        others, steps = (x != Z).any(axis=1), 1e-6 * np.eye(len(x))
        up, down = (gram(x + sign * steps, Z[others], name, **PARAMS) for sign in (1, -1))
        np.testing.assert_allclose(gradient, (up - down) @ coef[others] / 2e-6, atol=1e-6)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("kind", "tol"), [(Laplacian, 1e-9), (Exponential, 0.03)])
def test_the_default_width_is_the_mean_distance(kind, tol, form):
    X, weights = rows(200), np.arange(200) % 4
    X[:, 0] += 1e6
    X[0] = 1e200  # without weight
    repeated = np.repeat(X, weights, axis=0)
    gamma = kind.scale_gamma(form(X), weights)
    assert 1 / gamma == pytest.approx(cdist(repeated, repeated, METRICS[kind]).mean(), rel=tol)
    assert gamma == pytest.approx(kind.unit_gamma(repeated, np.ones(300)), rel=1e-9)
    assert kind.scale_gamma(form(np.full((9, 3), 0.1)), np.ones(9)) == 1
    y = np.arange(199) % 2
    default, explicit = SVC(kernel=kind.name), SVC(kernel=kind.name, gamma=gamma)
    assert_agree(*(each.fit(form(X[1:]), y, weights[1:]) for each in (default, explicit)), X[1:])


@dataclass(frozen=True)
class RationalQuadratic(Kernel):
    name = "rational"
    gamma: float = 1.0
    power: float = 2.0

    def evaluate(self, X, Z):
        return (1 + self.gamma * cdist(X, Z, "sqeuclidean")) ** -self.power


@pytest.fixture(params=["laplacian", "exponential", "rational"])
def case(request, monkeypatch):
    """A kernel's name, enough rows for float32, their labels and their matrix at gamma=0.1."""
    monkeypatch.setitem(KERNELS, "rational", RationalQuadratic)
    name, X = request.param, rows(600)
    y = X[:, 0] + X[:, 5:].sum(axis=1) / 2 + np.random.default_rng(1).normal(size=600) > 2.5
    K = RationalQuadratic(0.1).evaluate(X, X) if name == "rational" else gram(X, X, name, 0.1)
    return name, X, y, K


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("estimator", [SVC, NuSVC, SVR, NuSVR, OneClassSVM])
def test_every_estimator_reaches_libsvms_optimum(estimator, form, case):
    name, X, y, K = case
    weights = np.random.default_rng(0).uniform(0.2, 3, len(y))
    ours = estimator(kernel=name, gamma=0.1, cache_size=0.5).fit(form(X), y, weights)
    theirs = getattr(svm, estimator.__name__)(kernel="precomputed", tol=1e-8).fit(K, y, weights)
    assert ours.converged_
    np.testing.assert_allclose(scores(ours, form(X)), scores(theirs, K), atol=0.01)


def test_shards_low_rank_and_grids_agree_with_a_plain_fit(case):
    name, X, y, K = case
    plain, exact = SVC(kernel=name, gamma=0.1, C=3).fit(X, y), SVC(kernel="precomputed", C=3)
    assert plain.objective_ == pytest.approx(exact.fit(K, y).objective_, rel=1e-5)
    assert_agree(fit_on_shards(clone(plain), X, y, None, 3, Workers(3).start), plain, X)
    low, exact = clone(plain).set_params(rank=40).fit(X, y), exact.set_params(rank=40).fit(K, y)
    np.testing.assert_allclose(low.decision_function(X), exact.decision_function(K), atol=0.01)
    grid = fit_grid(X, y, kernel=name, gamma=[0.01, 0.1], C=3)
    assert_agree(grid.models[0], clone(grid.models[0]).fit(X, y), X)
    np.testing.assert_allclose(grid.decision_function(X)[:, 1], scores(plain, X), atol=0.03)


@pytest.mark.parametrize(
    ("scale", "shift"), [(1, 1e7), (1e25, 0), (1e-25, 0)], ids=["two far clusters", "huge", "tiny"]
)
@pytest.mark.parametrize("name", ["laplacian", "exponential"])
def test_rows_that_float32_cannot_hold_still_reach_the_optimum(name, scale, shift):
    X, y = blobs(500)
    X = scale * X + shift * (np.arange(500) % 7 == 3)[:, None]
    model = SVC(kernel=name, gamma=0.3 / scale, C=10).fit(X, y)
    assert kkt_gap(model, X, y, np.full(500, 10)) < 1.3e-3


@pytest.mark.parametrize("kind", METRICS)
def test_a_far_cluster_that_the_rounding_probes_miss_still_reaches_the_optimum(kind):
    X, y = blobs(500, 30)
    X[1:40] += 1e7  # between two of the evenly spaced probes
    X[50:62] *= 1e9  # the longest rows, which are probed instead
    model = SVC(kernel=kind.name, gamma=0.03, C=10).fit(X, y)
    distances = cdist(X, X, METRICS[kind])
    outputs = np.exp(-0.03 * distances[:, model.support_]) @ model.dual_coef_[0]
    assert kkt_gap(model, X, y, np.full(500, 10), outputs) < 1.3e-3


@pytest.mark.parametrize("coef0", [-1, 0, 1])
@pytest.mark.parametrize("name", ON_VECTORS)
def test_convex_means_positive_semi_definite(name, coef0):
    kernel, X = make_kernel(name, gamma=0.2, coef0=coef0), rows(80, "dense") - 1
    assert kernel.convex == (np.linalg.eigvalsh(kernel_matrix(kernel, X, X))[0] > -1e-9)


def test_a_kernel_object_brings_its_own_parameters():
    X, y = blobs()
    kernel = RationalQuadratic(gamma=0.2, power=0.5)
    ours = clone(SVC(kernel=kernel, gamma=9)).fit(X, y)
    assert_agree(ours, SVC(kernel=kernel.evaluate).fit(X, y), X)
    with pytest.raises(ValueError, match="gamma must be above 0"):
        SVC(kernel=Laplacian(gamma=-1)).fit(X, y)


def test_models_on_different_kernels_are_scored_together(threads):
    X, coef = rows(40), np.random.default_rng(0).normal(size=(40, len(ON_VECTORS)))
    kernels = [make_kernel(name, **PARAMS) for name in ON_VECTORS]
    found = Expansion(X, coef, np.zeros(len(kernels)), kernels, np.float64).scores(X, threads)
    for name, column, own in zip(ON_VECTORS, found.T, coef.T, strict=True):
        np.testing.assert_allclose(column, gram(X, X, name, **PARAMS) @ own, atol=1e-10)


@pytest.mark.parametrize("name", KERNELS)
def test_a_kernel_is_made_again_from_its_description(name):
    kernel = make_kernel(name, string_length=2, **PARAMS)
    assert make_kernel(**kernel.description()) == kernel


def test_the_declarations_load_no_compiler():
    code = "import sys, smolab.solver.kernels; print({'numba', 'scipy'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
