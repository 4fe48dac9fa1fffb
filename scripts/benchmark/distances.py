"""L1 and L2 distances and their kernels, beside SciPy's `cdist` and the processor's peak."""

from functools import partial

import numpy as np
from measure import figure, header, require, row, timed
from numba import njit
from numba.core.codegen import get_host_cpu_features
from scipy.spatial.distance import cdist

from smolab.solver.kernels import Exponential, Laplacian
from smolab.solver.kernels.distances import DistanceBasis
from smolab.solver.kernels.matrices import kernel_matrix
from smolab.solver.threads import spans, thread_pool

GAMMA, ROWS, COLUMNS = 0.02, 8000, 60
VECTOR_BYTES, PIPES = 64 if "+avx512f" in get_host_cpu_features() else 32, 4
"""On AMD's Zen, four floating-point operations start in each cycle."""


@njit
def _wait(rounds: int) -> int:
    """Take four cycles a round: an integer multiplication takes three, and the XOR waits for it."""
    x = rounds
    for i in range(rounds):
        x = (x * x) ^ i
    return x


def cycles_per_second() -> float:
    _wait(1)
    return 4 * 10**8 / timed(partial(_wait, 10**8))[0]


def all_distances(X: np.ndarray, Z: np.ndarray, dtype: type, norm: int) -> np.ndarray:
    """The whole matrix on all cores, with the time to lay out the rows and to get the memory."""
    basis, out = DistanceBasis(Z, dtype, norm), np.empty((len(X), len(Z)), dtype)
    queries = basis.embed(X)

    def fill(span: slice) -> None:
        out[span] = basis.pairwise(queries, np.r_[span])

    with thread_pool(None) as threads:
        threads.map(fill, spans(len(X), basis.tile_height))
    return out


def share_of_peak(X: np.ndarray, Z: np.ndarray, dtype: type, norm: int, hertz: float) -> float:
    """On one core, tile by tile as fits and scores read them. A term takes two operations."""
    basis = DistanceBasis(Z, dtype, norm)
    queries, tiles = basis.embed(X), spans(len(X), basis.tile_height)
    seconds, _ = timed(lambda: sum(len(basis.pairwise(queries, np.r_[span])) for span in tiles))
    peak = hertz * PIPES * VECTOR_BYTES / np.dtype(dtype).itemsize
    return 2 * len(X) * Z.size / seconds / peak


def beside_scipy() -> None:
    """Between two sets of 8,000 rows of 60 columns. `cdist` has one thread."""
    X, Z = np.random.default_rng(0).normal(size=(2, ROWS, COLUMNS))
    figure("GHz", (hertz := cycles_per_second()) / 1e9)
    header(
        *("Norm", "Precision", "Distances, SciPy", "smolab", "Times as fast", "Share of peak"),
        *("Kernel, SciPy and NumPy", "smolab", "Times as fast"),
    )
    for kernel, metric in (Laplacian(GAMMA), "cityblock"), (Exponential(GAMMA), "euclidean"):
        theirs, lengths = timed(partial(cdist, X, Z, metric), repeats=3)
        more, values = timed(lambda lengths=lengths: np.exp(-GAMMA * lengths), repeats=3)
        for dtype, tol in (np.float32, 3e-6), (np.float64, 1e-13):
            with thread_pool(None) as threads:
                kernel_matrix(kernel, X[:9], Z[:9], dtype)  # compiled code is warm
                whole, found = timed(partial(kernel_matrix, kernel, X, Z, dtype, threads))
            require(np.allclose(found[::7], values[::7], 0, tol), f"the {kernel.name} kernel")
            ours, found = timed(partial(all_distances, X, Z, dtype, kernel.norm))
            require(np.allclose(found[::7], lengths[::7], tol, 0), f"the {metric} distances")
            share = f"{share_of_peak(X, Z, dtype, kernel.norm, hertz):.0%}"
            of_kernel = theirs + more, whole, (theirs + more) / whole
            row(f"L{kernel.norm}", dtype.__name__, theirs, ours, theirs / ours, share, *of_kernel)
