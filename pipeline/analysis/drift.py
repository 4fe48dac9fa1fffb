"""Whether new rows are like a model's training rows, and whether it does as well as promised.

A change counts where it is both beyond chance and large enough to matter. The three levels add up
to 5%, which bounds the false alarms on one file of any size. scripts/simulate-drift measures them.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.special import ndtri
from scipy.stats import hypergeom

from smolab.pipeline.analysis.comparison import Estimate
from smolab.pipeline.analysis.metrics import merit
from smolab.pipeline.core.dataset import Rows, Schema
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.summary import Distribution, Promise, TrainingSummary

COLUMN_LEVEL, DECISION_LEVEL, METRIC_LEVEL = 0.03, 0.01, 0.01
LEAST_SHIFT = 0.2
"""In Cohen's h: a share that goes from 50% to 60%, from 10% to 17%, or from 0 to 1%."""
LEAST_ODDS_RATIO = 1.5
"""A refitted model's threshold is not exactly that of its folds, so smaller changes are usual."""
LEAST_LOSS = 0.05
"""As a fraction of a metric's promised value."""


@dataclass(frozen=True)
class Drift:
    """The share of a column's rows that changed most."""

    place: int
    event: str
    """The rows are `missing`, `unseen`, or `below`, `above` or `equal` to the value."""
    value: float
    before: float
    now: float


@dataclass(frozen=True)
class Check:
    """What a file of new rows shows. Lists of counts have an entry for each class of the model."""

    model: Model
    summary: TrainingSummary
    X: Rows
    drift: list[Drift]
    far: dict[str, str]
    """Warnings about far values in the other columns. A few of those raise no alarm."""
    scores: np.ndarray = field(default_factory=lambda: np.empty(0))
    decisions: Sequence[int] = ()
    changed: Sequence[bool] = ()
    """Whether the class is predicted more or less often than expected."""
    labels: Sequence[int] = ()
    metrics: dict[str, Estimate] = field(default_factory=dict)
    broken: Sequence[str] = ()
    """The metrics that are worse than promised."""
    is_selective: bool = False
    """The labelled rows are no fair sample, so the metrics are not judged."""

    @property
    def has_alarm(self) -> bool:
        return bool(self.drift or any(self.changed) or self.broken)


def drifted_columns(summary: TrainingSummary, schema: Schema, X: Rows) -> list[Drift]:
    """Return the columns of these raw rows that have drifted, the most changed first."""
    if not summary.columns:
        return []
    cells, dates, found = schema.values(X), set(schema.places("date")), []
    for place, column in summary.columns.items():
        # New rows are always later, so of a date only the gaps are compared.
        kind = "category" if place in schema.categories else "date" if place in dates else "number"
        events, counts = _events(column, cells[:, place], kind)
        before, now = counts[0] / counts[1], counts[2] / counts[3]
        level = COLUMN_LEVEL / len(summary.columns) / len(events)
        sizes = _cohens_h(before, now)
        large = np.flatnonzero(sizes >= LEAST_SHIFT)
        if len(sure := large[p_values(counts[:, large], column.design_effect) < level]):
            # A renamed category is both gone and new, and the new one says more.
            most = max(sure, key=lambda index: (events[index][0] == "unseen", sizes[index]))
            event, value = events[most]
            found.append(Drift(place, event, value, float(before[most]), float(now[most])))
    return sorted(found, key=lambda each: -_cohens_h(each.before, each.now))


def counts_at(column: Distribution, cells: np.ndarray) -> Distribution:
    """Return new cells, counted at the values of a training column. Its `known` does not apply."""
    known = np.sort(cells[~np.isnan(cells)])
    below, at_most = (known.searchsorted(column.values, side) for side in ("left", "right"))
    return Distribution(column.values, below, at_most - below, len(cells) - len(known))


def training_rows(summary: TrainingSummary, schema: Schema, X: Rows) -> slice | None:
    """Return the first or the last of these rows, if they have exactly the training columns."""
    columns = summary.columns
    size = max((each.known + each.missing for each in columns.values()), default=0)
    for rows in (slice(size), slice(-size, None)) if 0 < size < X.shape[0] else ():
        cells = schema.values(X[rows])
        pairs = ((each, counts_at(each, cells[:, place])) for place, each in columns.items())
        if all(np.array_equal([a.below, a.equal], [b.below, b.equal]) for a, b in pairs):
            return rows
    return None


def _events(
    old: Distribution, cells: np.ndarray, kind: str
) -> tuple[list[tuple[str, float]], np.ndarray]:
    """Return sets of cells, and for each: its training rows, out of, its new rows, and out of."""
    new = counts_at(old, cells)
    n, m = old.known, len(cells) - new.missing
    counts = {("missing", math.nan): (old.missing, n + old.missing, new.missing, len(cells))}
    if kind == "date" or not n or not m:
        sides = {}
    elif kind == "category":
        sides = {"equal": (old.equal, new.equal)}
        # Fresh rows bring new categories about as often as training had single ones (Good 1953).
        counts["unseen", math.nan] = np.sum(old.equal == 1), n, m - new.equal.sum(), m
    else:
        sides = {
            "below": (old.below, new.below),
            "above": (n - old.below - old.equal, m - new.below - new.equal),
        }
    for event, (before, now) in sides.items():
        rows = zip(old.values.tolist(), before, now, strict=True)
        counts |= {(event, value): (a, n, b, m) for value, a, b in rows}
    return list(counts), np.array(list(counts.values())).T


def _cohens_h(before: np.ndarray | float, now: np.ndarray | float) -> np.ndarray:
    return 2 * np.abs(np.arcsin(np.sqrt(now)) - np.arcsin(np.sqrt(before)))


def p_values(counts: np.ndarray, design_effect: float = 1.0) -> np.ndarray:
    """Return Fisher's exact two-sided test that `a` of `n` and `b` of `m` have the same rate.

    Examples
    --------
    >>> p_values(np.array([0, 4, 4, 4])).round(4).item()
    0.0286
    """
    a, n, b, m = np.round(counts / design_effect)
    return 2 * np.minimum(hypergeom.cdf(b, n + m, a + b, m), hypergeom.sf(b - 1, n + m, a + b, m))


def changed_decisions(summary: TrainingSummary, decisions: Sequence[int]) -> np.ndarray:
    """Return for each class whether it is predicted clearly more or less often than expected."""
    if not (n := sum(summary.decisions)):
        return np.zeros(len(decisions), bool)
    a, b, m = np.array(summary.decisions), np.array(decisions), sum(decisions)
    odds_ratio = (b + 0.5) / (m - b + 0.5) / ((a + 0.5) / (n - a + 0.5))
    effect = summary.scores.design_effect if summary.scores else 1.0
    p = p_values(np.array(np.broadcast_arrays(a, n, b, m)), effect)
    level = DECISION_LEVEL / (len(a) if len(a) > 2 else 1)
    return (p < level) & (np.abs(np.log(odds_ratio)) >= math.log(LEAST_ODDS_RATIO))


def is_selective(predicted: np.ndarray, y: np.ndarray) -> bool:
    """Tell whether all labels are of one class, or having one (y >= 0) goes with the prediction."""
    is_class, known = predicted[:, None] == np.unique(predicted), y >= 0
    if known.all():
        return False
    counts = is_class[known].sum(axis=0), known.sum(), is_class[~known].sum(axis=0), (~known).sum()
    p = p_values(np.array(np.broadcast_arrays(*counts)))
    return len(np.unique(y[known])) < 2 or bool(p.min() * len(p) < DECISION_LEVEL)


def broken_promises(
    estimates: Mapping[str, Estimate], rows: int, promise: Promise, judged: Collection[str]
) -> list[str]:
    """Return the judged metrics that are clearly worse on so many rows than was promised.

    The promise was measured too. Its variance is taken to be the new one, scaled to its rows.
    """
    found = []
    for name in (name for name in judged if name in estimates and name in promise.metrics):
        estimate, promised = estimates[name], promise.metrics[name]
        value = merit(name, estimate.value)
        error = (max(merit(name, estimate.low), merit(name, estimate.high)) - value) / ndtri(0.975)
        margin = ndtri(1 - METRIC_LEVEL / len(judged)) * error * math.sqrt(1 + rows / promise.rows)
        if merit(name, promised) - value > np.maximum(margin, LEAST_LOSS * abs(promised)):
            found.append(name)
    return found
