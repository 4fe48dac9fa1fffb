"""One column of a table. Its distinct values are found once, and the work is done on them."""

from collections.abc import Callable, Sequence
from functools import cached_property, wraps
from itertools import product
from typing import Any, TypeVar, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.labels import MISSING, quoted
from smolab.pipeline.schema.table import Table, first

SAMPLE = 300

_MISSING_IN_ANY_CASE = pa.array(
    ["".join(way) for word in MISSING for way in product(*({c, c.upper()} for c in word))]
)
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Cells:
    """Every mask that goes in or out has a place for each of `distinct`, not for each row."""

    def __init__(self, table: Table, name: str, repeats: np.ndarray | None = None) -> None:
        """With `repeats`, each row stands for that many of a file."""
        self.table, self.name, self.type = table, name, table.columns[name].type
        self.repeats = repeats
        self.results: dict[tuple[Any, ...], Any] = {}

    @cached_property
    def _encoded(self) -> pa.DictionaryArray:
        return self.table.text(self.name).dictionary_encode()

    @property
    def distinct(self) -> pa.Array:
        return self._encoded.dictionary

    @property
    def places(self) -> np.ndarray:
        """Each row's place in `distinct`."""
        return np.asarray(self._encoded.indices)

    @cached_property
    def counts(self) -> np.ndarray:
        return np.bincount(self.places, self.repeats, len(self.distinct)).astype(int, copy=False)

    @property
    def height(self) -> int:
        return self.table.height if self.repeats is None else int(self.repeats.sum())

    @cached_property
    def missing(self) -> np.ndarray:
        return is_missing(self.distinct)

    def codes(self) -> np.ndarray:
        """Return a number for each row's value, and NaN where it is missing."""
        return np.where(self.missing, np.nan, np.arange(len(self.distinct)))[self.places]

    def sample(self, mask: np.ndarray) -> pa.Array:
        """Return some of these values, from all over the column."""
        places = np.flatnonzero(mask)
        return self.distinct.take(places[:: len(places) // SAMPLE + 1])

    def error(self, mask: np.ndarray, problem: str) -> UserError:
        """Return an error about the first row with one of these values, which `problem` follows."""
        row = first(mask[self.places])
        cell = self.distinct[self.places[row]].as_py()
        return self.table.error(row, self.name, f"{quoted(cell)} {problem}")


Columns = dict[str, Cells]


def columns_of(table: Table) -> Columns:
    return {name: Cells(table, name) for name in table.columns}


def remembered(function: _Function) -> _Function:
    """Keep a function's result with the cells, so that inferring and converting parse them once."""

    @wraps(function)
    def remembering(cells: Cells, *arguments: Any) -> Any:
        key = (function, *arguments)
        if key not in cells.results:
            cells.results[key] = function(cells, *arguments)
        return cells.results[key]

    return cast(_Function, remembering)


def kinds(signs: Sequence[np.ndarray], are_apart: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """Return `codes` for the cells that are apart, and for the rest one below 0, by their signs."""
    return np.where(are_apart, codes, -1 - 2 ** np.arange(len(signs)) @ np.array(signs))


def is_missing(texts: pa.Array) -> np.ndarray:
    return np.asarray(pc.is_in(texts, _MISSING_IN_ANY_CASE))


def matching(texts: pa.Array, pattern: str) -> np.ndarray:
    return np.asarray(pc.match_substring_regex(texts, pattern))


def share_matching(texts: pa.Array, pattern: str) -> float:
    return float(matching(texts, pattern).mean()) if len(texts) else 0.0
