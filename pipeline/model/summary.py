"""What a model remembers of its training: a few quantiles of each column, and how well it did.

It holds no rows. `monitor` compares new rows with it, and reasons draw their background from it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Part, Schema
from smolab.pipeline.model.preprocessor import packed, unpacked

QUANTILES = np.r_[0, 1, 5:100:5, 99, 100] / 100
MOST_COLUMNS = 1000
"""The columns of wider data are not summarised, which keeps a model small."""
FAR_RANGES = 3
"""A value is far if it lies this many times the training range outside that range."""


@dataclass(frozen=True, eq=False)
class Distribution:
    """Some of a column's values, ascending, with the numbers of rows below and at each.

    Of numbers they are quantiles, from the least value to the greatest. Of categories, all codes.
    """

    values: np.ndarray
    below: np.ndarray
    equal: np.ndarray
    missing: int
    design_effect: float = 1.0
    """How many rows tell as much as one independent row. It is above 1 where groups differ."""

    @classmethod
    def of(
        cls, cells: np.ndarray, is_category: bool = False, groups: np.ndarray | None = None
    ) -> "Distribution":
        """Summarise the cells of one column, in which NaN is a missing value.

        Examples
        --------
        >>> found = Distribution.of(np.array([1, 1, 1, 4, np.nan]))
        >>> found.values.tolist(), found.equal.tolist(), found.missing
        ([1.0, 4.0], [3, 1], 1)
        """
        known = np.sort(cells[~np.isnan(cells)])
        places = (QUANTILES * (len(known) - 1)).round().astype(int)
        values = np.unique(known if is_category or not len(known) else known[places])
        below, at_most = (known.searchsorted(values, side) for side in ("left", "right"))
        effect = 1.0 if groups is None else _design_effect(values.searchsorted(cells), groups)
        return cls(values, below, at_most - below, len(cells) - len(known), effect)

    @property
    def known(self) -> int:
        """The number of rows that have a value."""
        return int(self.below[-1] + self.equal[-1]) if len(self.values) else 0

    def quantile(self, shares: Any) -> np.ndarray:
        """Return for each share of the known cells the stored value that is nearest in rank."""
        borders = (self.below[1:] + (self.below + self.equal)[:-1]) / 2
        return np.append(self.values, np.nan)[borders.searchsorted(np.multiply(shares, self.known))]

    def at(self, shares: np.ndarray) -> np.ndarray:
        """Return cells like the column's, missing ones too, for uniform numbers in (0, 1)."""
        of_known = shares * (self.known + self.missing) / max(self.known, 1)
        return np.where(of_known > 1, np.nan, self.quantile(of_known))

    def limits(self, is_date: bool) -> list[float]:
        """Return the limits of far values, that of tiny ones, and the outer percentiles.

        A tiny value is a tenth of the least, in a positive column that does not run down to 0.
        """
        least, first, fifth, last, most = self.quantile([0, 0.01, 0.05, 0.99, 1])
        margin = FAR_RANGES * (most - least)
        if is_date:  # New rows are expected to be later.
            return [least - margin, most + max(margin, 366), *[np.nan] * 3]
        return [least - margin, most + margin, least / 10 * (least > fifth / 5), first, last]

    def export(self) -> list[Any]:
        steps = np.diff(self.below, prepend=0)  # They repeat, and so compress well.
        return [self.values.tolist(), steps.tolist(), self.equal.tolist(), *self._scalars]

    @classmethod
    def restore(cls, exported: Sequence[Any]) -> "Distribution":
        values, steps, equal, *scalars = exported
        return cls(np.array(values), np.cumsum(steps, dtype=int), np.array(equal, int), *scalars)

    @property
    def _scalars(self) -> tuple[int, float]:
        return self.missing, round(self.design_effect, 2)


def _design_effect(ranks: np.ndarray, groups: np.ndarray) -> float:
    """Return the variance of a mean over groups, relative to that over independent rows (Kish)."""
    centred = ranks - ranks.mean()
    return max(float(np.sum(np.bincount(groups, centred) ** 2) / (centred @ centred or 1)), 1.0)


class ColumnSummary(dict[int, Distribution]):
    """The training columns, by their index in a raw row. Texts and sparse matrices have none."""

    _limits: np.ndarray | None = None

    @classmethod
    def of(cls, rows: Part, schema: Schema) -> "ColumnSummary":
        X = schema.values(rows.X)
        if sparse.issparse(X) or X.dtype == object or X.shape[1] > MOST_COLUMNS:
            return cls()
        places = (place for place in range(X.shape[1]) if place not in schema.vocabularies)
        return cls(
            {p: Distribution.of(X[:, p], p in schema.categories, rows.groups) for p in places}
        )

    def limits(self, schema: Schema) -> np.ndarray:
        """Return the columns' limits, in shape (5, columns). Categories and constants have NaN."""
        if self._limits is None:
            dates, limits = set(schema.places("date")), np.full((5, len(self)), np.nan)
            for index, (place, column) in enumerate(self.items()):
                if place not in schema.categories and len(column.values) > 1:
                    limits[:, index] = column.limits(place in dates)
            self._limits = limits
        return self._limits

    @cached_property
    def packed(self) -> np.ndarray:
        """All the models of a split save the same bytes."""
        return packed({str(place): each.export() for place, each in self.items()})


@dataclass(frozen=True)
class Promise:
    """The metrics that a model's recipe had on held-out rows, and the number of those rows."""

    metrics: dict[str, float] = field(default_factory=dict)
    rows: int = 0

    @classmethod
    def of(cls, runs: Sequence[Mapping[str, float]], prefix: str = "test/") -> "Promise":
        """Return the mean of the runs' metrics whose names start with the prefix."""
        shared = [name for name in (runs[0] if runs else ()) if all(name in run for run in runs)]
        means = {
            name.removeprefix(prefix): fmean(run[name] for run in runs)
            for name in shared
            if name.startswith(prefix)
        }
        one_class = "class_0/" if "class_0/tp" in means else ""
        rows = sum(means.get(one_class + name, 0) for name in ("tp", "fp", "fn", "tn"))
        overall = {name: float(f"{value:.6g}") for name, value in means.items() if "/" not in name}
        return cls(overall, round(rows))


@dataclass(frozen=True, eq=False)
class TrainingSummary:
    columns: ColumnSummary
    scores: Distribution | None = None
    """Of rows that the model was not fitted on: out-of-fold ones, or else the test rows."""
    decisions: Sequence[int] = ()
    """How many of those rows were given each class."""
    promise: Promise = field(default_factory=Promise)

    def export(self) -> dict[str, np.ndarray]:
        held_out = {"scores": self.scores and self.scores.export(), "decisions": self.decisions}
        return {"columns": self.columns.packed, "held_out": packed(held_out | vars(self.promise))}

    @classmethod
    def restore(cls, arrays: Mapping[str, np.ndarray]) -> "TrainingSummary":
        columns, rest = unpacked(arrays["columns"]), unpacked(arrays["held_out"])
        return cls(
            ColumnSummary({int(key): Distribution.restore(each) for key, each in columns.items()}),
            rest["scores"] and Distribution.restore(rest["scores"]),
            rest["decisions"],
            Promise(rest["metrics"], rest["rows"]),
        )
