"""Nearest neighbours by a kernel's own distance."""

import numpy as np

from smolab.solver.kernels import Kernel, Tile
from smolab.solver.threads import Team, spans
from smolab.solver.vectors import Matrix


def nearest_neighbours(X: Matrix, kernel: Kernel, count: int, team: Team) -> np.ndarray:
    """For each row, the indices of the `count` nearest other rows, in the order of the rows."""
    basis = kernel.basis(X, np.float64)
    tiles = [np.arange(span.start, span.stop) for span in spans(X.shape[0], basis.tile_height)]

    def values(indices: np.ndarray) -> np.ndarray:
        return kernel.values(Tile.of(basis, basis.rows, indices), np.float64)

    diagonal = np.concatenate(team.map(lambda rows: values(rows)[:, rows].diagonal(), tiles))

    def nearest(indices: np.ndarray) -> np.ndarray:
        distances = diagonal - 2 * values(indices)  # less K_ii, the same for all of i's neighbours
        distances[np.arange(len(indices)), indices] = np.inf
        return np.sort(np.argpartition(distances, count - 1)[:, :count])

    return np.concatenate(team.map(nearest, tiles))
