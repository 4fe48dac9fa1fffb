"""The distances under the laplacian and exponential kernels, beside SciPy's `cdist`."""

from functools import partial

import numpy as np
from measure import header, require, row, timed
from scipy.spatial.distance import cdist

from smolab.solver.kernels import Exponential, Laplacian
from smolab.solver.kernels.matrices import distance_matrix
from smolab.solver.threads import thread_pool


def beside_scipy() -> None:
    """Among 8,000 rows of 60 columns, and to as many other rows. `cdist` has one thread."""
    header("Distance", "To", "Precision", "SciPy", "smolab", "Times as fast")
    X, other = np.random.default_rng(0).normal(size=(2, 8000, 60))
    for kernel, metric in (Laplacian(), "cityblock"), (Exponential(), "euclidean"):
        for to, Z in ("themselves", X), ("other rows", other):
            theirs, expected = timed(partial(cdist, X, Z, metric), repeats=3)
            for dtype, tol in (np.float32, 1e-6), (np.float64, 1e-13):
                with thread_pool(None) as threads:
                    distance_matrix(kernel, X[:9], Z[:9], dtype)  # compiled code is warm
                    ours, found = timed(partial(distance_matrix, kernel, X, Z, dtype, threads))
                require(np.allclose(found[::7], expected[::7], tol, 0), f"the {metric} distances")
                row(metric, to, dtype.__name__, theirs, ours, theirs / ours)
