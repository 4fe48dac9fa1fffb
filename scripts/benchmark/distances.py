"""The laplacian and exponential kernel matrices, beside NumPy's `exp` of SciPy's `cdist`."""

from functools import partial

import numpy as np
from measure import header, require, row, timed
from scipy.spatial.distance import cdist

from smolab.solver.kernels import Exponential, Laplacian
from smolab.solver.kernels.matrices import kernel_matrix
from smolab.solver.threads import thread_pool

GAMMA = 0.02


def by_scipy(X: np.ndarray, Z: np.ndarray, metric: str) -> np.ndarray:
    return np.exp(-GAMMA * cdist(X, Z, metric))


def beside_scipy() -> None:
    """Between two sets of 8,000 rows of 60 columns. `cdist` has one thread."""
    header("Kernel", "Precision", "SciPy", "smolab", "Times as fast")
    X, Z = np.random.default_rng(0).normal(size=(2, 8000, 60))
    for kernel, metric in (Laplacian(GAMMA), "cityblock"), (Exponential(GAMMA), "euclidean"):
        theirs, expected = timed(partial(by_scipy, X, Z, metric), repeats=3)
        for dtype, tol in (np.float32, 3e-6), (np.float64, 1e-13):
            with thread_pool(None) as threads:
                kernel_matrix(kernel, X[:9], Z[:9], dtype)  # compiled code is warm
                ours, found = timed(partial(kernel_matrix, kernel, X, Z, dtype, threads))
            require(np.allclose(found[::7], expected[::7], 0, tol), f"the {kernel.name} kernel")
            row(kernel.name, dtype.__name__, theirs, ours, theirs / ours)
