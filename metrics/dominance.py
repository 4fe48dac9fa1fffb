"""Whether one ROC curve lies above another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from smolab.metrics.checks import finite, same_length

_ROUNDING = 1e-13


class Dominance(NamedTuple):
    verdict: Literal["first", "second", "equal", "crossing"]
    """The curve that is nowhere below the other and somewhere above it, if there is one."""
    crossings: tuple[tuple[float, float], ...]
    """(fpr, tpr) wherever the lead changes. Of a shared stretch, its start is given."""


def roc_dominance(first: Sequence[ArrayLike], second: Sequence[ArrayLike]) -> Dominance:
    """Compare two curves, each from `roc_curve` or a pair (fpr, tpr)."""
    curves = _turned(first, "first"), _turned(second, "second")
    along = np.union1d(curves[0][0], curves[1][0])
    gap = np.interp(along, *curves[0]) - np.interp(along, *curves[1])
    gap[np.abs(gap) < _ROUNDING] = 0
    apart = np.flatnonzero(gap)
    if not len(apart):
        return Dominance("equal", ())
    leads = gap[apart] > 0
    last = apart[:-1][leads[:-1] != leads[1:]]
    if not len(last):
        return Dominance("first" if leads[0] else "second", ())
    met = along[last] + np.diff(along)[last] * gap[last] / (gap[last] - gap[last + 1])
    tpr = np.interp(met, *curves[0])
    return Dominance("crossing", tuple(zip((met - tpr).tolist(), tpr.tolist(), strict=True)))


def _turned(curve: Sequence[ArrayLike], name: str) -> tuple[np.ndarray, np.ndarray]:
    """Return tpr against fpr + tpr, which is a function even where the curve rises vertically."""
    fpr, tpr = finite(curve[0], f"the {name} fpr"), finite(curve[1], f"the {name} tpr")
    same_length(fpr=fpr, tpr=tpr)
    if any(rate[0] != 0 or rate[-1] != 1 or (np.diff(rate) < 0).any() for rate in (fpr, tpr)):
        raise ValueError(f"the {name} curve must rise from (0, 0) to (1, 1)")
    return fpr + tpr, tpr
