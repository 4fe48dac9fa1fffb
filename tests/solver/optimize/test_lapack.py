import numpy as np
import pytest

from smolab.solver.optimize.lapack import cholesky, inverted, times_triangle


@pytest.mark.parametrize("size", [1, 5, 513, 1101])
@pytest.mark.parametrize(("dtype", "tol"), [(np.float32, 1e-5), (np.float64, 1e-13)])
def test_a_corner_of_a_matrix_is_factorised_and_inverted_as_numpy_does(size, dtype, tol):
    X = np.random.default_rng(0).normal(size=(size + 3, 4))
    whole = (X @ X.T / size + np.eye(size + 3)).astype(dtype)
    before, M = whole.astype(float), whole[:size, :size]
    expected = np.linalg.inv(np.linalg.cholesky(before[:size, :size], upper=True))
    assert cholesky(M)
    np.testing.assert_allclose(inverted(M), expected, atol=tol)
    np.testing.assert_array_equal(whole[:, size:], before[:, size:])
    found = times_triangle(whole[size:, :size], M)
    np.testing.assert_allclose(found, before[size:, :size] @ expected, atol=tol)
