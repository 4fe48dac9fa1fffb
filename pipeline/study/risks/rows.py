"""Tells copied rows from rows that are equal by chance, as they often are in discrete data."""

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Part, Rows

SURE = 4
"""The standard errors by which a count must exceed what chance gives."""
MANY, SOME = 0.25, 0.04
"""Shares of a class that are copies: enough to matter always, and if they also give labels away."""
GAIN = 0.03
"""The balanced accuracy that copies must add to a nearest-neighbour rule."""
OVERLAP = 0.02
"""The share of the test rows, beyond chance, that must be in the training rows."""
MOST_COLUMNS = 100
MOST_COMPARED = 5 * 10**7
"""The values that are compared with one class's repeated rows."""


def has_copies(train: Part, codes: np.ndarray) -> bool:
    """Tell whether enough rows are copies to flatter a result. `codes` marks the equal rows."""
    _, firsts, codes, sizes = np.unique(codes, True, True, True)
    by_class = {
        c: np.bincount(codes[train.y == c], minlength=len(sizes)) for c in np.unique(train.y)
    }
    shares = {label: 1 - np.count_nonzero(own) / own.sum() for label, own in by_class.items()}
    if max(shares.values()) < SOME:
        return False
    is_multiplied, rarest = _is_multiplied(sizes), min(by_class.values(), key=np.sum)
    # A copy keeps its label, while a row that is equal by chance is mostly of a commoner class.
    if not is_multiplied and rarest[rarest < sizes].sum() > rarest[sizes > 1].sum() / 2:
        return False
    X, labels, gain = _dense(train.X[firsts]), train.y[firsts], 0.0
    probes = int(np.clip(MOST_COMPARED / max(X.size, 1), 15, 150))
    for label, own in by_class.items():
        drawn = np.random.default_rng(0).permutation(np.flatnonzero(own > 1))[:probes]
        if shares[label] < SOME or len(drawn) < 5:
            continue
        is_alone, nearest = zip(*(_surroundings(X, row) for row in drawn), strict=True)
        if is_multiplied or np.mean(is_alone) >= 0.5:
            if shares[label] >= MANY:
                return True
            gain += own[own > 1].sum() / own.sum() * np.mean(labels[list(nearest)] != label)
    return gain / len(by_class) >= GAIN


def has_overlap(train: np.ndarray, test: np.ndarray) -> bool:
    """Tell whether test rows equal training rows more often than training rows equal each other."""
    sizes = np.bincount(train, minlength=test.max() + 1)
    found, expected = np.mean(sizes[test] > 0), np.mean(sizes[train] > 1)
    pooled = np.average([found, expected], weights=[len(test), len(train)])
    error = np.sqrt(pooled * (1 - pooled) * (1 / len(test) + 2 / len(train)))
    return bool(found - expected > max(OVERLAP, SURE * error))


def _is_multiplied(sizes: np.ndarray) -> bool:
    """Tell whether some number of repeats is commoner than independent rows could make it.

    Their counts are a mixture of Poisson counts, so that with f(k) rows that occur k times,
    k f(k)^2 <= (k + 1) f(k - 1) f(k + 1) by the Cauchy-Schwarz inequality.
    """
    roots = np.sqrt(np.append(np.bincount(sizes), [0, 0]))  # each has an error of about 1/2
    k = np.arange(2, len(roots) - 1)
    low, high = np.maximum(roots - 1.5, 0) ** 2, (roots + 1.5) ** 2
    return bool((k * low[k] ** 2 > (k + 1) * high[k - 1] * high[k + 1]).any())


def _surroundings(X: np.ndarray, row: int) -> tuple[bool, int]:
    """Return whether chance would hardly repeat this row, and the nearest other row.

    Where chance repeats a row, it also makes rows that differ from it in just a few columns. Of
    those, few would hit a value that hardly any row has.
    """
    gaps = np.abs(X - X[row])
    differing, distances = np.count_nonzero(gaps, axis=1), gaps.sum(axis=1)
    differing[row], distances[row] = X.shape[1], np.inf
    rarest = np.mean(gaps == 0, axis=0).min()
    has_rare_value = rarest < 0.01 and rarest * np.sum(differing <= 2) < 0.1
    return has_rare_value or differing.min() > max(X.shape[1] // 2, 1), int(distances.argmin())


def _dense(X: Rows) -> np.ndarray:
    """Return the columns that vary most often, each scaled. A text gives its first characters."""
    if X.dtype == object:
        X = np.array(X, f"U{MOST_COLUMNS}").view(np.uint32).reshape(len(X), -1)
    elif sparse.issparse(X):
        X = X[:, np.argsort(-np.bincount(X.indices))[:MOST_COLUMNS]].toarray()
    varying = np.argsort(-(X[1:1000] != X[: min(len(X), 1000) - 1]).sum(axis=0), kind="stable")
    X = X[:, varying[:MOST_COLUMNS]].astype(float)
    X = np.arcsinh(np.nan_to_num(X, copy=False), out=X)  # so that no square overflows
    spread = X.std(axis=0)
    if spread.any():
        X = (X - X.mean(axis=0))[:, spread > 0] / spread[spread > 0]
    return X.astype(np.float32)
