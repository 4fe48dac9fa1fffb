"""Kernel matrices and gradients, computed tile by tile on several threads."""

from collections.abc import Callable
from functools import partial

import numpy as np

from smolab.solver.kernels import Basis, Kernel, Matrix, Tile
from smolab.solver.threads import SERIAL, Threads, spans


def write_rows(
    kernel: Kernel,
    basis: Basis,
    tile_of: Callable[[np.ndarray], Tile],
    indices: np.ndarray,
    store: np.ndarray,
    slots: np.ndarray,
    threads: Threads,
) -> None:
    """Write the kernel of query `indices[k]` with the basis to `store[slots[k]]`, minus offset."""

    def write(span: slice) -> None:
        kernel.write(tile_of(indices[span]), store, slots[span])

    work = len(slots) * store.shape[1] * (1 + basis.cost)
    threads = threads.for_work(work) if kernel.thread_safe else SERIAL
    threads.map(write, spans(len(slots), basis.tile_height, threads.size))


def kernel_matrix(
    kernel: Kernel, X: Matrix, Z: Matrix, dtype: type = np.float64, threads: Threads = SERIAL
) -> np.ndarray:
    """Return K(X, Z), in float32 or float64: (len(X), len(Z)). The caller checks for overflow.

    Examples
    --------
    >>> from smolab.solver.kernels import Laplacian
    >>> X = np.array([[0.0, 0.0], [1.0, 1.0]])
    >>> kernel_matrix(Laplacian(gamma=0.5), X, X).round(3)
    array([[1.   , 0.368],
           [0.368, 1.   ]])
    """
    basis, rows = kernel.basis(Z, dtype), np.arange(X.shape[0])
    tile_of = partial(Tile, basis, basis.rows if X is Z else basis.embed(X))
    values: np.ndarray = np.empty((X.shape[0], Z.shape[0]), dtype)
    write_rows(kernel, basis, tile_of, rows, values, rows, threads)
    if offset := kernel.offset(basis):
        values += offset
    return values


def kernel_gradient(
    kernel: Kernel, X: Matrix, Z: Matrix, coef: np.ndarray, threads: Threads = SERIAL
) -> np.ndarray:
    """Return `kernel.gradient(X, Z, coef)`, computed in blocks of rows to bound the memory.

    Examples
    --------
    >>> from smolab.solver.kernels import Laplacian
    >>> Z = np.array([[0.0, 0.0], [1.0, 0.0]])
    >>> kernel_gradient(Laplacian(), Z[:1], Z, np.ones(2)).round(3)
    array([[0.368, 0.   ]])
    """
    blocks = spans(X.shape[0], max(64, 2**21 // Z.shape[0]), threads.size)
    return np.vstack(threads.map(lambda span: kernel.gradient(X[span], Z, coef), blocks))
