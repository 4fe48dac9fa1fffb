"""Data sets that are drawn from a known distribution."""

import hashlib

import numpy as np

from smolab.pipeline.core.dataset import Content, Part, Schema
from smolab.pipeline.core.errors import UserError


def generate(name: str, draw: int) -> Content:
    """Return scenario 6 of Carriero et al. (2025), with ten times as many rows to test on.

    Negatives are N(0, S), where S has 1 on its diagonal and 0.2 among the first six of eight
    columns. Positives, 2% of the rows, are N(0.6043, 0.7 S).
    """
    if name != "carriero":
        raise UserError(f"smolab generates the data set carriero, but not {name!r}.")
    covariance = np.zeros((8, 8))
    covariance[:6, :6] = 0.2
    np.fill_diagonal(covariance, 1)
    generator, parts = np.random.default_rng(draw), []
    for rows in (1797, 17970):
        y = generator.permutation(np.arange(rows) < round(0.02 * rows)).astype(int)
        X = generator.multivariate_normal(np.zeros(8), covariance, rows, method="cholesky")
        parts.append(Part(np.where(y[:, None], 0.6043 + np.sqrt(0.7) * X, X), y))
    digest = hashlib.sha256(repr((name, draw)).encode()).hexdigest()[:32]
    return Content(tuple(parts), Schema(classes=("0", "1"), width=8), digest=digest)
