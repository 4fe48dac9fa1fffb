"""Nearest neighbours by a kernel's own distance."""

import numpy as np

from smolab.solver.gram import KernelGram
from smolab.solver.kernels import Kernel, Tile
from smolab.solver.threads import spans


def nearest_neighbours(
    gram: KernelGram, members: np.ndarray, kernel: Kernel, count: int
) -> np.ndarray:
    """For each of these examples, the places in `members` of its `count` nearest, ascending."""
    if kernel.name == "string":  # these values are dear, and the cache has them in float64
        distinct, back = np.unique(members, return_inverse=True)
        rows = [gram.rows.store[np.ix_(slots, members)] for _, slots in gram.rows.batches(distinct)]
        K = np.vstack(rows)[back]
        return _nearest(K, K.diagonal(), np.arange(len(members)), count)

    basis = kernel.basis(gram.examples.X[members], np.float64)
    tiles = [np.arange(span.start, span.stop) for span in spans(len(members), basis.tile_height)]

    def values(places: np.ndarray) -> np.ndarray:
        return kernel.values(Tile.of(basis, basis.rows, places), np.float64)

    diagonal = np.concatenate(gram.team.map(lambda at: values(at)[:, at].diagonal(), tiles))
    return np.vstack(gram.team.map(lambda at: _nearest(values(at), diagonal, at, count), tiles))


def _nearest(rows: np.ndarray, diagonal: np.ndarray, places: np.ndarray, count: int) -> np.ndarray:
    distances = diagonal - 2 * rows  # less K_ii, which is the same for all of i's neighbours
    distances[np.arange(len(places)), places] = np.inf
    return np.sort(np.argpartition(distances, count - 1)[:, :count])
