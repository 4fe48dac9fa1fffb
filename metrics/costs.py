"""The prices of predictions, and what a model saves.

`prices` has the shape (n, classes): what each prediction would cost on each row, given the row's
true class. Of two classes, 1 is the positive one.
"""

import numpy as np
from numpy.typing import ArrayLike


def binary_prices(positive: np.ndarray, cost_fn: ArrayLike, cost_fp: ArrayLike) -> np.ndarray:
    """Return `prices` from those of a miss and a false alarm, each a number or of shape (n,)."""
    return np.column_stack([np.where(positive, cost_fn, 0.0), np.where(positive, 0.0, cost_fp)])


def blind_rules(classes: int, budget: float | None = None) -> np.ndarray:
    """Return each rule that ignores the rows, as its share of each prediction, in a row of its own.

    Such a rule always predicts one class (Bahnsen et al. 2014). Where a budget forbids flagging
    all rows, it flags that share of them at random.
    """
    return np.array([[1, 0], [1 - budget, budget]]) if budget else np.eye(classes)


def expected_savings(
    tables: np.ndarray, probabilities: np.ndarray, usual: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return what each row's cheapest other prediction saves against `usual`, and that prediction.

    `tables` has the shape (n, true classes, predicted classes). With two classes, flagging a row
    saves p fn - (1 - p) fp (Elkan 2001).

    Examples
    --------
    >>> expected_savings(np.array([[[0, 10], [100, 0]]]), np.array([0.25]), usual=0)
    (array([17.5]), array([1]))
    """
    p = probabilities
    expected = np.einsum("nt,ntp->np", np.column_stack([1 - p, p]) if p.ndim == 1 else p, tables)
    savings = expected[:, [usual]] - expected
    savings[:, usual] = -np.inf
    return savings.max(axis=1), savings.argmax(axis=1)
