import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from smolab.solver.interface import (
    Examples,
    KernelGram,
    Linear,
    Path,
    Settings,
    nearest_neighbours,
    thread_pool,
)
from smolab.solver.kernels import RBF
from smolab.solver.optimize import feature_space


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("digits", [0, 9])
@pytest.mark.parametrize("count", [1, 5, 299])
def test_no_row_is_nearer_than_the_neighbours_even_among_ties(form, digits, count, monkeypatch):
    monkeypatch.setattr(feature_space, "BLOCK", 128)
    X = np.random.default_rng(0).normal(size=(300, 3)).round(digits)
    examples, kernel = Examples(form(X), np.ones(300)), Linear()
    with thread_pool(2) as threads:
        gram = KernelGram(examples, kernel, 1e6, threads)
        found = nearest_neighbours(gram, examples.index, kernel, count)
    distances = cdist(X, X) + np.diag(np.full(300, np.inf))
    assert (np.diff(found) > 0).all()
    own = np.take_along_axis(distances, found, axis=1)
    np.testing.assert_allclose(np.sort(own), np.sort(distances)[:, :count])


@pytest.mark.parametrize("gamma", [1e-4, 0.3])  # with an offset and without
@pytest.mark.parametrize("C", [1, 100, 10**4])
@pytest.mark.parametrize("are_means", [True, False])
def test_a_mixed_fit_has_the_gap_and_the_scores_that_it_reports(gamma, C, are_means):
    random = np.random.default_rng(0)
    y = np.arange(900) % 6 == 0
    X, parents = random.normal(y[:, None], size=(900, 5)), 6 * random.integers(150, size=(2, 600))
    share, A = random.random((600, 1)), np.eye(900)
    A = np.vstack([A, share * A[parents[0]] + (1 - share) * A[parents[1]]])
    A *= 1 if are_means else random.uniform(0.5, 1, (1500, 1))
    positive = np.append(y, np.ones(600, bool))
    with thread_pool(1) as threads:
        base = KernelGram(Examples(X, y), RBF(gamma), 1e8, threads)
        mixed = feature_space.MixedGram(base, sparse.csr_array(A), 1e8)
        found = Path(mixed, positive, Settings()).solve(np.full(1500, float(C)))
    outputs = A @ (np.exp(-gamma * cdist(X, X, "sqeuclidean")) @ (found.beta @ A))
    np.testing.assert_allclose(found.outputs, outputs, atol=5e-4)
    slopes = np.where(positive, 1, -1) - outputs
    up, low = found.beta < found.dual.upper, found.beta > found.dual.lower
    assert slopes[up].max() - slopes[low].min() < 1e-3
