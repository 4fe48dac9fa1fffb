"""Routines on upper triangular matrices, in place, called so that other threads can run meanwhile.

SciPy's Python wrappers hold the GIL, so these go to its interface for Cython.
"""

import ctypes

import numpy as np
from numba.extending import get_cython_function_address

WHOLE = 512
"""LAPACK inverts up to this many rows at once."""


def cholesky(M: np.ndarray) -> bool:
    """Overwrite a symmetric M = U'U with U, and return whether there is such a factor."""
    failed = ctypes.c_int()
    _call("lapack", "potrf", b"L", len(M), M, ctypes.byref(failed))
    for row in range(len(M)):
        M[row, :row] = 0
    return not failed.value and bool(np.isfinite(M.diagonal()).all())


def inverted(U: np.ndarray) -> np.ndarray:
    """Overwrite a Cholesky factor with its inverse, and return it.

    A large one goes by halves: triangular products are a quarter faster than OpenBLAS inverts.
    """
    size, half = len(U), len(U) // 2
    if size <= WHOLE:
        _call("lapack", "trtri", b"L", b"N", size, U, ctypes.byref(ctypes.c_int()))
        return U
    corner = U[:half, half:]
    for side, sign, part in (b"R", -1, U[:half, :half]), (b"L", 1, U[half:, half:]):
        factors = np.full(1, sign, U.dtype), inverted(part), corner
        _call("blas", "trmm", side, b"L", b"N", b"N", size - half, half, *factors)
    return U


def times_triangle(A: np.ndarray, U: np.ndarray) -> np.ndarray:
    """Overwrite A with A U, in half the time of a full product, and return it."""
    _call("blas", "trmm", b"L", b"L", b"N", b"N", len(U), len(A), np.ones(1, U.dtype), U, A)
    return A


def _call(library: str, name: str, *arguments: object) -> None:
    """Call a routine of Fortran, which sees each matrix as its transpose, with its row stride."""
    arrays = [each for each in arguments if isinstance(each, np.ndarray)]
    assert all(each.dtype == arrays[0].dtype for each in arrays)
    assert all(each[:1].flags.c_contiguous for each in arrays)
    prefix = {"f": "s", "d": "d"}[arrays[0].dtype.char]
    address = get_cython_function_address(f"scipy.linalg.cython_{library}", prefix + name)
    pointers = [pointer for each in arguments for pointer in _pointers(each)]
    ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(pointers))(address)(*pointers)


def _pointers(value: object) -> list[object]:
    if isinstance(value, int):
        return [ctypes.byref(ctypes.c_int(value))]
    if not isinstance(value, np.ndarray):
        return [value]
    if value.ndim == 1:
        return [value.ctypes.data]
    # The stride of a single row may be anything.
    return [value.ctypes.data, *_pointers(max(value.strides[0] // value.itemsize, value.shape[1]))]
