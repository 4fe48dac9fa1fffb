"""The `cost` keys, and the prices that they give each row.

Two numbers, two columns and a matrix all become one table for each row: true classes down, and
predicted ones across. The classes are in a run's logged order, in which 1 is the positive of two.
"""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field, PositiveFloat, TypeAdapter

from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.costs import expected_savings
from smolab.pipeline.core.dataset import Dataset, Rows
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Frozen, Settings
from smolab.pipeline.data.labels import class_indices, is_number, quoted_list

_LONGEST_PARAM = 120
"""A longer matrix is logged as its hash. The run's config has the whole."""
_MOST_ODDS = 1000
"""In a calibration, one of a row's prices counts as at most this many times the other."""


def _number_or_column(value: Any) -> float | str | None:
    if value is None or (isinstance(value, str) and value and not is_number(value)):
        return value
    if not np.isscalar(value) or value == "":
        raise ValueError("should be a number, or the name of a column.")
    return TypeAdapter(PositiveFloat).validate_python(value)


Price = Annotated[float | str | None, BeforeValidator(_number_or_column)]


class Prices(Frozen):
    """The prices of a false negative and of a false positive, or else of every kind of error."""

    fn: Price = Field(default=None, description="the price of a miss: a number, or a column")
    fp: Price = Field(default=None, description="the price of a false alarm: a number, or a column")
    matrix: str | None = Field(
        default=None, description="a file of prices: true classes down, predicted ones across"
    )
    """The file's content as JSON, so that no run depends on a path: the classes, then each row."""

    @property
    def given(self) -> Settings:
        """The keys that are set, as a run logs them. It raises unless they go together."""
        keys = {f"cost.{name}": value for name, value in self if value is not None}
        if self.matrix and len(keys) > 1:
            raise UserError("cost.matrix holds all the prices. Leave out cost.fn and cost.fp.")
        if (self.fn is None) != (self.fp is None):
            given, lacking = ("fn", "fp") if self.fp is None else ("fp", "fn")
            raise UserError(f"cost.{given} needs cost.{lacking}: the two prices go together.")
        if self.matrix and len(self.matrix) > _LONGEST_PARAM:
            return {
                "cost.matrix": f"sha256:{hashlib.sha256(self.matrix.encode()).hexdigest()[:16]}"
            }
        return keys

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(each for each in (self.fn, self.fp) if isinstance(each, str))

    def cells(self, classes: list[str], columns: Sequence[str]) -> list[list[Any]]:
        """Return the cells of a `Pricing` for these classes, and for rows with these columns."""
        if not self.matrix:
            given = self.fn, self.fp
            fn, fp = ({"column": columns.index(p)} if isinstance(p, str) else p for p in given)
            return [[0.0, fp], [fn, 0.0]]
        names, *prices = json.loads(self.matrix)
        order = class_indices(classes, names)
        if len(names) != len(classes) or (order < 0).any():
            raise UserError(
                f"cost.matrix has the classes {quoted_list(names)}, but the data has "
                f"{quoted_list(classes)}. Give a row and a column for each."
            )
        return np.array(prices)[np.ix_(order, order)].tolist()


@dataclass(frozen=True)
class Pricing:
    """The prices of one data set's rows, as a model holds them."""

    cells: list[list[Any]]
    """Each is a price, or `{"column": index}` for one that stands in the raw rows."""
    usual: int = 0
    """The class that savings are counted from: the negative, or else the commonest."""
    decides: bool = False
    """Whether the model's threshold is on a row's expected saving, and not on its score."""
    tilt: list[float] | None = None
    """The factors of log(fn / fp), fn and fp that, added to a score, undo prices as weights."""

    @classmethod
    def of(cls, prices: Prices, dataset: Dataset, rows: np.ndarray) -> "Pricing | None":
        """Return the pricing for these training rows, or None if no price applies to them."""
        positive, schema = dataset.positive, dataset.schema
        if not prices.given or (positive is None and not prices.matrix):
            return None
        order = range(len(dataset.classes)) if positive is None else (1 - positive, positive)
        found = prices.model_copy(update={k: schema.prices.get(v, v) for k, v in prices})
        usual = 0 if positive is not None else int(np.bincount(dataset.labels(rows)).argmax())
        return cls(found.cells([dataset.classes[index] for index in order], schema.columns), usual)

    @property
    def varies(self) -> bool:
        return any(isinstance(cell, dict) for row in self.cells for cell in row)

    def tables(self, X: Rows) -> np.ndarray:
        """Return the prices of raw rows, in shape (n, true classes, predicted classes)."""
        shape = X.shape[0], len(self.cells), len(self.cells)
        if not self.varies:
            return np.broadcast_to(np.array(self.cells), shape)
        tables = np.empty(shape)
        for true, predicted in np.ndindex(shape[1:]):
            if isinstance(cell := self.cells[true][predicted], dict):
                cell = X[:, [cell["column"]]] @ np.ones(1)  # Dense, also from sparse rows.
            tables[:, true, predicted] = cell
        return tables

    def given_labels(self, X: Rows, y: np.ndarray) -> np.ndarray:
        """Return what each prediction costs on rows of these classes, in shape (n, classes)."""
        return self.tables(X)[np.arange(len(y)), y]

    def priced(self, output: ModelOutput, X: Rows) -> ModelOutput:
        """Return a model's output on these raw rows with their prices."""
        other = self.given_labels(X, 1 - output.y_true) if self.varies else None
        return output._replace(prices=self.given_labels(X, output.y_true), other_prices=other)

    def savings(self, X: Rows, probabilities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return what each row is expected to save by its best unusual class, and that class."""
        return expected_savings(self.tables(X), probabilities, self.usual)

    def choose(self, X: Rows, probabilities: np.ndarray, threshold: float) -> np.ndarray:
        savings, best = self.savings(X, probabilities)
        return np.where(savings > threshold, best, self.usual)

    def averaged(self, X: Rows, y: np.ndarray, weights: np.ndarray | None) -> "Pricing":
        """Return it with constant prices: the means over these rows of each true class."""
        prices, weights = self.given_labels(X, y), np.ones(len(y)) if weights is None else weights
        means = (np.average(prices, 0, weights * (y == c)) for c in range(len(self.cells)))
        return replace(self, cells=[each.tolist() for each in means])

    def with_tilt(self, X: Rows, y: np.ndarray, scores: np.ndarray) -> "Pricing":
        """Return it with the tilt that best tells the classes apart (Fisher's discriminant).

        A learner that weighs rows by their prices scores a costly row higher than its risk alone.
        """
        terms = np.column_stack([scores, self._terms(X)])
        spans = np.where(np.ptp(terms, axis=0), np.ptp(terms, axis=0), np.inf)
        slopes = np.linalg.lstsq((terms - terms.mean(axis=0)) / spans, y - y.mean())[0] / spans
        return replace(self, tilt=(slopes[1:] / slopes[0]).tolist()) if slopes[0] > 0 else self

    def untilted(self, X: Rows, scores: np.ndarray) -> np.ndarray:
        return scores + self._terms(X) @ self.tilt if self.tilt else scores

    def _terms(self, X: Rows) -> np.ndarray:
        fn, fp = self.tables(X)[:, [1, 0], [0, 1]].T + np.finfo(float).tiny
        odds = (np.log(fn) - np.log(fp)).clip(-np.log(_MOST_ODDS), np.log(_MOST_ODDS))
        return np.column_stack([odds, fn, fp])
