"""Kernel matrices, distance matrices and gradients, computed tile by tile on several threads."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from smolab.solver.kernels import Basis, DistanceKernel, Kernel, Matrix, Tile
from smolab.solver.kernels.exponentials import write_decay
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


def distance_matrix(
    kernel: DistanceKernel,
    X: Matrix,
    Z: Matrix,
    dtype: type = np.float64,
    threads: Threads = SERIAL,
) -> np.ndarray:
    """Return the distances in the kernel's norm, which serve any gamma: (len(X), len(Z)).

    If X and Z are the same object, only one triangle is computed.

    Examples
    --------
    >>> from smolab.solver.kernels import Exponential
    >>> distances = distance_matrix(Exponential(), np.array([[3.0, 4.0]]), np.zeros((1, 2)))
    >>> distances, kernel_from_distances(Exponential(gamma=0.2), distances).round(3)
    (array([[5.]]), array([[0.368]]))
    """
    basis: Any = kernel.basis(Z, dtype)
    queries = basis.rows if X is Z else basis.embed(X)
    distances: np.ndarray = np.empty((X.shape[0], Z.shape[0]), dtype)

    def write(span: slice) -> None:
        width = span.stop if X is Z else Z.shape[0]
        basis.write(queries, np.arange(span.start, span.stop), distances[span], width)
        if X is Z:
            distances[: span.start, span] = distances[span, : span.start].T

    threads = threads.for_work(distances.size * basis.cost)
    threads.map(write, spans(len(distances), basis.tile_height, threads.size))
    return distances


def kernel_from_distances(
    kernel: DistanceKernel,
    distances: np.ndarray,
    threads: Threads = SERIAL,
    out: np.ndarray | None = None,
) -> np.ndarray:
    """Return the kernel matrix for a `distance_matrix`. `out` may be `distances` itself."""
    values = np.empty(distances.shape, distances.dtype) if out is None else out

    def write(span: slice) -> None:
        rows = np.arange(span.start, span.stop)
        write_decay(distances, rows, kernel.gamma, 0.0, values, rows)

    threads = threads.for_work(values.size)
    threads.map(write, spans(len(values), 1 + 2**16 // values.shape[1], threads.size))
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
