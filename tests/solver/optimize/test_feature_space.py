import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from smolab.solver.interface import Examples, KernelGram, Linear, nearest_neighbours, thread_pool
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
