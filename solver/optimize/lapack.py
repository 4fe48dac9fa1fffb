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
    _call("lapack", "potrf", b"L", len(M), M, len(M), ctypes.byref(failed))
    for row in range(len(M)):
        M[row, :row] = 0
    return not failed.value and bool(np.isfinite(M.diagonal()).all())


def inverted(U: np.ndarray) -> np.ndarray:
    """Overwrite a Cholesky factor with its inverse, and return it.

    A large one goes by halves: triangular products are a quarter faster than OpenBLAS inverts.
    """
    size, half, step = len(U), len(U) // 2, U.strides[0] // U.itemsize
    if size <= WHOLE:
        _call("lapack", "trtri", b"L", b"N", size, U, step, ctypes.byref(ctypes.c_int()))
        return U
    corner = U[:half, half:]
    for side, sign, part in (b"R", -1, U[:half, :half]), (b"L", 1, U[half:, half:]):
        factors = np.full(1, sign, U.dtype), inverted(part), step, corner, step
        _call("blas", "trmm", side, b"L", b"N", b"N", size - half, half, *factors)
    return U


def times_triangle(A: np.ndarray, U: np.ndarray) -> np.ndarray:
    """Overwrite A with A U, in half the time of a full product, and return it."""
    rank, one = len(U), np.ones(1, U.dtype)
    _call("blas", "trmm", b"L", b"L", b"N", b"N", rank, len(A), one, U, rank, A, rank)
    return A


def _call(library: str, name: str, *arguments: object) -> None:
    """Call a routine of Fortran, which sees each array as its transpose."""
    arrays = [each for each in arguments if isinstance(each, np.ndarray)]
    assert all(each.dtype == arrays[0].dtype for each in arrays)
    assert all(each[:1].flags.c_contiguous for each in arrays)
    prefix = {"f": "s", "d": "d"}[arrays[0].dtype.char]
    address = get_cython_function_address(f"scipy.linalg.cython_{library}", prefix + name)
    ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(arguments))(address)(*map(_pointer, arguments))


def _pointer(value: object) -> object:
    if isinstance(value, int):
        return ctypes.byref(ctypes.c_int(value))
    return value.ctypes.data if isinstance(value, np.ndarray) else value
