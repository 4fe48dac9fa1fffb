"""A risk to a study's results, and how a run's tag keeps it."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Frozen

SAFEGUARDS = "safeguards"
"""The param that says what was done about a data set's risks."""


@dataclass(frozen=True)
class Risk:
    code: str
    column: str | None
    message: str
    """What was found, what was done about it, and the key that overrules that."""

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


@dataclass(frozen=True)
class Evidence:
    """What the checks found, before anything is done about it."""

    code: str
    columns: tuple[str, ...]
    text: str
    """The start of a sentence."""
    words: tuple[str, ...] = ()
    """Those that give the label, where a text is the only column."""

    def so(self, consequence: str) -> Risk:
        return Risk(self.code, next(iter(self.columns), None), f"{self.text}, so {consequence}")


SAME_ROWS = Evidence("train_test_overlap", (), "The test rows are the training rows")


def to_tag(risks: Iterable[Risk]) -> str:
    """Return a line of JSON for each risk."""
    return "\n".join(json.dumps(asdict(risk), ensure_ascii=False) for risk in risks)


def from_tag(tag: str) -> list[Risk]:
    """Return the risks, but for a last one that a store's limit on tags has cut short."""
    risks = []
    for line in tag.split("\n"):
        with suppress(ValueError, TypeError):
            risks.append(Risk(**json.loads(line)))
    return risks


Rows: TypeAlias = Any
"""Raw rows: a 2-D float array, a CSR array, or a 1-D object array of texts."""

ColumnType = Literal[
    "number", "duration", "category", "date", "text", "identifier",
    "label", "group", "time", "dropped",
]  # fmt: skip

MAX_VALUES = 250_000_000
"""The most numbers that are held at once, dense or sparse: 2 to 3 GB."""

NO_STRINGS = (
    "kernel=string needs texts or sequences, and this data set holds features. "
    "Use kernel=rbf, or a data set such as pymining or splice."
)


class ColumnFormat(Frozen):
    """How the training file writes a column. What is None here, each file has to show itself."""

    decimal: str | None = None
    thousands: str | None = None
    guessed: bool = False
    """No cell showed which of the two a mark is, and custom decided."""
    unit: str | None = None
    """Such as `$` or `%`. Even if it is "", an amount in brackets is negative."""
    fraction: bool = False
    """63.7% is held as 0.637, as in a workbook, and not as 63.7."""
    typical: float | None = None
    """The median size, which tells 7.25 from 7250."""
    short: bool = False
    """Durations are written as 12:30, which is taken for hours but may have been minutes."""

    pattern: str | None = None
    """A date's format for `strptime`, where one is stated."""
    order: str | None = None
    marks: str | None = None
    """What a date such as 01/02/03 means, as in `dmy`, if one of these marks parts its numbers."""
    first_year: int = 1969
    """A year of two digits is among the hundred from this one on."""
    clock: Literal["none", "local", "utc"] | None = None
    """The dates have no time of day, one without a zone, or one with a zone."""
    timezone: str | None = None
    """The zone of times without one, where it is stated."""
    blanks: tuple[str, ...] = ()
    """The words that stand for no date, such as `never`."""

    literal: bool = False
    """Categories are kept as written."""
    gap: str | None = None
    """The category that a missing value stands for, such as `None`, where training has no gaps."""

    @property
    def mark(self) -> str | None:
        """The decimal mark, even if only the thousands show it."""
        return self.decimal or (self.thousands and ".,".replace(self.thousands, ""))


class Schema(Frozen):
    """What the columns of raw rows mean, which is all it takes to read further rows alike.

    A `matrix` holds finite numbers, and `text` the count of each word. In a `table`, NaN is a
    missing value, a category is an index into the column's list of them, and a date is days since
    1970. A column of text is 0 there, and its words' counts follow the last column, in a CSR array.
    A duration is a number of seconds.
    """

    kind: Literal["matrix", "table", "text"] = "matrix"
    as_text: bool = False
    """Rows are strings instead, for the string kernel."""
    classes: tuple[str, ...] = ()
    width: int = 0
    sparse: bool = False
    base: int = 1
    """The index that an index:value file gives to the first feature."""
    letters: str | None = None
    """The characters that the values 1, 2, ... stand for."""

    header: tuple[str, ...] = ()
    """Every column of the training file; numbered from 1 unless `named`."""
    named: bool = False
    label: str | None = None
    text_labels: bool = False
    """The labels came as texts, and are predicted as texts even if they look like numbers."""
    types: dict[str, ColumnType] = {}  # noqa: RUF012 (pydantic copies it)
    """What each column of the training file is."""
    given: dict[str, str] = {}  # noqa: RUF012
    """The types that `dataset.types` sets, by column."""
    columns: tuple[str, ...] = ()
    """The columns that hold the features or the text."""
    categories: dict[int, tuple[str, ...]] = {}  # noqa: RUF012 (pydantic copies it)
    vocabularies: dict[int, tuple[str, ...]] = {}  # noqa: RUF012
    """The words of each column of text in a table."""
    formats: dict[str, ColumnFormat] = {}  # noqa: RUF012
    keeps_quotes: bool = False
    """Single quotes around a cell are part of it."""
    gaps: bool = False
    """Some value is missing."""
    scales_indicators: bool = False
    """Every category has an indicator, scaled as the numbers are: the features of smolab 0.1.0."""

    words: tuple[str, ...] = ()
    dictionary: str | None = None
    """The words to segment by, one to a line."""

    def places(self, kind: ColumnType) -> list[int]:
        """Return where the columns of this type stand in a table's rows."""
        if kind == "category":
            return list(self.categories)
        kinds = (self.types.get(n, "number").replace("duration", "number") for n in self.columns)
        return [i for i, its in enumerate(kinds) if its == kind and i not in self.categories]

    def names(self, kind: ColumnType) -> list[str]:
        return [name for name, its in self.types.items() if its == kind]

    def compared(self) -> list[str]:
        """Return the columns of which `Part.identifiers` tells the equal cells."""
        texts = self.names("text") if self.kind == "table" else []
        return self.names("identifier") + self.names("dropped") + texts

    def place_of(self, feature: str) -> int:
        """Return where a lone text's word stands in a row, or a matrix's column, by its number."""
        if feature in self.words:
            return self.words.index(feature)
        place = int(feature) - self.base if feature.isdecimal() else -1
        if self.kind == "matrix" and 0 <= place < self.width:
            return place
        raise UserError(f"The data has no feature {feature!r} any more.")

    def values(self, X: Rows) -> np.ndarray:
        """Return a table's rows without the counts of words."""
        return X[:, : len(self.columns)].toarray() if self.vocabularies else X


@dataclass(frozen=True)
class Part:
    """Rows with their classes, as indices into `Dataset.classes`."""

    X: Rows
    y: np.ndarray
    groups: np.ndarray | None = None
    """A code for each row's group, which means the same in the training and the test rows."""
    times: np.ndarray | None = None
    """Numbers in the order of time."""
    weights: np.ndarray | None = None
    identifiers: np.ndarray | None = None
    """For each column of text or that is left out: numbers, seconds, or else negative codes."""

    def take(self, indices: np.ndarray) -> "Part":
        taken = {name: values[indices] for name, values in vars(self).items() if values is not None}
        return Part(**taken)


@dataclass(frozen=True)
class Content:
    """What a data set's files hold, whichever class is positive."""

    parts: tuple[Part, ...]
    """The training rows, and the test rows if there are any."""
    schema: Schema
    notes: tuple[str, ...] = ()
    digest: str = ""


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    digest: str
    """32 hex digits of the content; the same whether or not it is read as text."""
    source: str
    classes: tuple[str, ...]
    """The labels, as the user spells them."""
    positive: int | None
    """An index into `classes`; None for one-vs-rest over more than two classes."""
    train: Part
    test: Part | None
    """None where the seed holds out a third of `train`."""
    notes: tuple[str, ...] = ()
    """What the reader understood or assumed, for the user to check."""
    params: dict[str, str] = field(default_factory=dict)
    """The `dataset` keys that affect a result, spelled as in the config. Never a path."""
    schema: Schema = field(default_factory=Schema)
    chi2: float | None = None
    """The share of the words to keep."""
    ignored: tuple[int, ...] = ()
    """The places of the words of a lone text, or of a matrix's columns, that are no features."""
    risks: tuple[Risk, ...] = ()
    """What the checks found in it, and what was done about that."""
    config: dict[str, Any] = field(default_factory=dict)
    """The `dataset` node of a config that loads it again; empty for rows from Python."""
    error: Exception | None = None
    """Why it has no rows, if it could not be had. Its points are then skipped, or fail."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.train, self.test) if self.test else (self.train,)

    def take(self, rows: np.ndarray) -> Part:
        """Return some rows of one part. Row numbers run through `train`, and on through `test`."""
        part = self.train
        if self.test and len(rows) and rows[0] >= len(part.y):
            part, rows = self.test, rows - len(part.y)
        return part if len(rows) == len(part.y) else part.take(rows)

    def labels(self, rows: np.ndarray) -> np.ndarray:
        return self._labels[rows]

    @cached_property
    def _labels(self) -> np.ndarray:
        return np.concatenate([part.y for part in self.parts])

    def columns(self) -> dict[str, np.ndarray]:
        """Return the training rows' features, and the columns that are left out, by name.

        A category, a text or an identifier is a code, a date is days since 1970, and a gap is NaN.
        """
        schema, train = self.schema, self.train
        found = {}
        if schema.kind == "table" and not schema.as_text:
            found = dict(zip(schema.columns, schema.values(train.X).T, strict=True))
        if train.identifiers is not None:
            found |= dict(zip(schema.compared(), train.identifiers.T, strict=True))
        return found

    def pooled(self) -> "Dataset":
        """Return it with the test rows, if it has any, among the training rows."""
        if not self.test:
            return self
        from scipy import sparse

        def joined(name: str) -> Any:
            arrays = [getattr(part, name) for part in self.parts]
            if arrays[0] is None:
                return None
            if arrays[1] is None:  # Only the training file gave weights.
                arrays[1] = np.ones(len(self.parts[1].y))
            is_sparse = sparse.issparse(arrays[0])
            return sparse.vstack(arrays, format="csr") if is_sparse else np.concatenate(arrays)

        names = ("X", "y", "groups", "times", "weights")
        return replace(self, train=Part(*map(joined, names)), test=None)

    def against_rest(self) -> "Dataset":
        """Return it with two classes, where one of more is positive."""
        if self.positive is None or len(self.classes) == 2:
            return self
        name = self.classes[self.positive]
        train = replace(self.train, y=(self.train.y == self.positive).astype(int))
        test = self.test and replace(self.test, y=(self.test.y == self.positive).astype(int))
        return replace(self, classes=(f"not {name}", name), positive=1, train=train, test=test)


@dataclass(frozen=True, eq=False)
class Split:
    """Row numbers of a data set, ascending. A fold and a hold-out are splits too."""

    train: np.ndarray
    test: np.ndarray


class Splitter(Protocol):
    """Makes every split of a study. A split may leave rows on neither side."""

    @property
    def noun(self) -> str:
        """What a message calls a unit: row, group or distinct row."""

    def units(self, rows: np.ndarray) -> np.ndarray:
        """Return a code for each row. Rows with one code are never on both sides of a split."""

    def split(self) -> Split:
        """Return the rows to train on, and the rows to test on."""

    def folds(self, rows: np.ndarray, count: int) -> list[Split]:
        """Return `count` folds of these rows."""

    def hold_out(self, rows: np.ndarray, positives: int, negatives: int) -> Split:
        """Return a split of these rows whose test side has so many units with each class."""


class RandomStream(IntEnum):
    """Each use of chance has a stream of its own, so that one never shifts another."""

    SKEW_TRAIN = 0
    SKEW_TEST = 1
    HOLD_OUT = 2
    RESAMPLE = 3
    GROUPS = 4
    SHUFFLE = 5

    def generator(self, *keys: int) -> np.random.Generator:
        return np.random.default_rng([self.value, *keys])
