"""A data set in memory: its rows, schema, risks and splits. Nothing in it has been fitted."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np

from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.params import Frozen

SAFEGUARDS = "safeguards"
"""The logged param that says what was done about a data set's risks."""

Rows: TypeAlias = Any
"""Rows before preprocessing: a 2-D float array, a CSR array, or a 1-D object array of texts."""

ColumnType = Literal[
    "number", "duration", "category", "date", "text", "identifier",
    "label", "group", "time", "weight", "dropped",
]  # fmt: skip

MAX_VALUES = 250_000_000
"""The most numbers that are held in memory at once, dense or sparse: 2 to 3 GB."""

MAX_DENSE_COLUMNS = 300
"""With more columns than this, features that are mostly zero are kept sparse."""

Scale = Literal["auto", "hybrid", "rank", "standard", "minmax", "maxabs", "none"]

NO_STRINGS = (
    "kernel=string needs texts or sequences, and this data set holds features. "
    "Use kernel=rbf, or a data set such as pymining or splice."
)


@dataclass(frozen=True)
class Risk:
    """A problem in the data, such as leakage, that could make a study's results misleading."""

    code: str
    column: str | None
    message: str
    """What was found, what was done about it, and the config key that overrides this."""

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


@dataclass(frozen=True)
class Evidence:
    """A risk as the checks found it, before anything is done about it."""

    code: str
    columns: tuple[str, ...]
    text: str
    """The first half of the risk's message."""
    words: tuple[str, ...] = ()
    """The words that leak the label, if the only feature is a text."""

    def so(self, consequence: str) -> Risk:
        """Return the risk, whose message ends with the consequence."""
        return Risk(self.code, next(iter(self.columns), None), f"{self.text}, so {consequence}")


SAME_ROWS = Evidence("train_test_overlap", (), "The test rows are the training rows")


def to_tag(risks: Iterable[Risk]) -> str:
    """Serialise risks for a run's tag, with one line of JSON for each."""
    return "\n".join(json.dumps(asdict(risk), ensure_ascii=False) for risk in risks)


def from_tag(tag: str) -> list[Risk]:
    """Parse the result of `to_tag`. A last line that the store has truncated is skipped."""
    risks = []
    for line in tag.split("\n"):
        with suppress(ValueError, TypeError):
            risks.append(Risk(**json.loads(line)))
    return risks


class ColumnFormat(Frozen):
    """How a column is written in the training file. A field that is None is inferred per file."""

    decimal: str | None = None
    thousands: str | None = None
    guessed: bool = False
    """No cell showed whether a mark is decimal or thousands, so convention decided."""
    unit: str | None = None
    """Such as `$` or `%`. Unless it is None, an amount in parentheses is negative."""
    fraction: bool = False
    """63.7% is stored as 0.637, as in a workbook, and not as 63.7."""
    typical: float | None = None
    """The median absolute value, which helps to tell 7.25 from 7250."""
    short: bool = False
    """Durations are written as 12:30, which is read as hours but could mean minutes."""

    pattern: str | None = None
    """The dates' format for `strptime`, if the user or the file states one."""
    order: str | None = None
    """The order of day, month and year in a date such as 01/02/03, as in `dmy`."""
    marks: str | None = None
    """The separators, such as `/`, of the dates to which `order` applies."""
    first_year: int = 1969
    """A two-digit year lies in the hundred years that start with this one."""
    clock: Literal["none", "local", "utc"] | None = None
    """Whether the dates have no time of day, one without a time zone, or one with a zone."""
    timezone: str | None = None
    """The time zone of times that are written without one, if the user states it."""
    blanks: tuple[str, ...] = ()
    """The words that stand for a missing date, such as `never`."""

    ordered: bool = False
    """The categories have an order, in which the schema lists them."""
    literal: bool = False
    """Categories are kept as written, and similar spellings are not merged."""
    gap: str | None = None
    """The category, such as `None`, that a missing value maps to if training had none."""

    @property
    def mark(self) -> str | None:
        """The decimal mark, which may be implied by the thousands separator."""
        return self.decimal or (self.thousands and ".,".replace(self.thousands, ""))


class Schema(Frozen):
    """The meaning of each column of the rows. It is all that is needed to read new rows.

    A `matrix` holds finite numbers, and a `text` holds word counts. In a `table`, NaN is a missing
    value, a category is an index into the column's categories, a date is days since 1970, and a
    duration is seconds. A text column of a table is 0, and its word counts follow the last column,
    in a CSR array.

    The field names are part of saved models and of the `schema_digest` tag.
    """

    kind: Literal["matrix", "table", "text"] = "matrix"
    as_text: bool = False
    """The rows are strings, for the string kernel."""
    classes: tuple[str, ...] = ()
    width: int = 0
    sparse: bool = False
    base: int = 1
    """The index of the first feature in a LIBSVM file."""
    letters: str | None = None
    """The characters that the values 1, 2, ... stand for."""

    header: tuple[str, ...] = ()
    """Every column of the training file; numbered from 1 unless `named`."""
    named: bool = False
    label: str | None = None
    text_labels: bool = False
    """The labels were strings, and are predicted as strings even if they look like numbers."""
    types: dict[str, ColumnType] = {}  # noqa: RUF012 (pydantic copies it)
    """The type or role of each column of the training file."""
    given: dict[str, str] = {}  # noqa: RUF012
    """The types that `dataset.types` sets, by column."""
    columns: tuple[str, ...] = ()
    """The columns that hold the features or the text."""
    categories: dict[int, tuple[str, ...]] = {}  # noqa: RUF012 (pydantic copies it)
    vocabularies: dict[int, tuple[str, ...]] = {}  # noqa: RUF012
    """The words of each text column of a table, by column index."""
    formats: dict[str, ColumnFormat] = {}  # noqa: RUF012
    keeps_quotes: bool = False
    """Single quotes around a cell are part of it."""
    gaps: bool = False
    """The data has missing values."""
    prices: dict[str, str] = {}  # noqa: RUF012
    """The columns that hold prices, by the name that a `cost` key gives. They are in `columns`."""
    price_only: tuple[str, ...] = ()
    """Those of them that were dropped. They price a row, and the learner never sees them."""

    words: tuple[str, ...] = ()
    dictionary: str | None = None
    """The words for segmenting a text, one per line."""

    def places(self, kind: ColumnType) -> list[int]:
        """Return the indices of a table's feature columns of this type."""
        if kind == "category":
            return list(self.categories)
        kinds = (self.types.get(n, "number").replace("duration", "number") for n in self.columns)
        return [i for i, found in enumerate(kinds) if found == kind and i not in self.categories]

    def ordered_places(self) -> list[int]:
        """Return the indices of the category columns whose categories have an order."""
        formats = (self.formats.get(self.columns[place]) for place in self.categories)
        return [p for p, own in zip(self.categories, formats, strict=True) if own and own.ordered]

    def names(self, kind: ColumnType) -> list[str]:
        """Return the names of the training file's columns of this type."""
        return [name for name, found in self.types.items() if found == kind]

    def compared(self) -> list[str]:
        """Return the names of the columns of `Part.identifiers`."""
        texts = self.names("text") if self.kind == "table" else []
        return self.names("identifier") + self.names("dropped") + texts

    def place_of(self, feature: str) -> int:
        """Return the column index of a word (in a `text`) or a feature number (in a `matrix`)."""
        if feature in self.words:
            return self.words.index(feature)
        place = int(feature) - self.base if feature.isdecimal() else -1
        if self.kind == "matrix" and 0 <= place < self.width:
            return place
        raise UserError(f"The data has no feature {feature!r} any more.")

    def name_of(self, place: int) -> str:
        """Return the name of a raw column of a table, or the feature number in a `matrix`."""
        return self.columns[place] if self.columns else str(self.base + place)

    def text_of(self, place: int, value: float, digits: int = 8) -> str:
        """Return a value of a raw column as a reader would write it."""
        kind = self.types.get(self.name_of(place))
        if np.isnan(value):
            return "missing"
        if place in self.categories:
            return (*self.categories[place], "other")[int(value)]
        if kind == "date" and abs(value) < 1e9:
            moment = str(np.datetime64(round(value * 86400), "s"))
            return moment.replace("T", " ").removesuffix(" 00:00:00")
        if kind == "duration" and 0 <= value < 1e12:
            return str(timedelta(seconds=float(value)))
        return f"{float(f'{value:.{digits}g}'):.12g}"

    def values(self, X: Rows) -> np.ndarray:
        """Return a table's rows without the word counts, in shape (n, columns)."""
        return X[:, : len(self.columns)].toarray() if self.vocabularies else X


@dataclass(frozen=True)
class Encoding:
    """The rules by which columns become features. The defaults are those for a user's data."""

    dense_scale: Scale = "hybrid"
    """What `scale=auto` means, unless the data should stay sparse."""
    marks_missing: bool = True
    """A numeric column with missing values gets an indicator."""
    ignores_constants: bool = True
    """A column that is constant or empty in training has no effect on later rows."""
    uses_order: bool = True
    """An ordered category counts as its code, in place of indicators."""
    min_rows: int = 2
    rare_share: float = 0.0005
    """A category with under `min_rows` rows is pooled, and so is a small one under this share.

    The share limits a column to 2,000 indicators of small categories.
    """
    scales_indicators: bool = False


PUBLISHED_ENCODING = Encoding(
    dense_scale="standard",
    marks_missing=False,
    ignores_constants=False,
    uses_order=False,
    min_rows=1,
    rare_share=0.02,
)
"""That of the shipped data sets, whose results are published, and of smolab 0.2's runs."""


@dataclass(frozen=True)
class Part:
    """The training rows or the test rows. Every array has one entry per row."""

    X: Rows
    y: np.ndarray
    """Indices into `Dataset.classes`."""
    groups: np.ndarray | None = None
    """Group codes, shared by the training and the test rows."""
    times: np.ndarray | None = None
    """Numbers that increase with time."""
    weights: np.ndarray | None = None
    identifiers: np.ndarray | None = None
    """The text columns and the unused columns, for the leakage checks, in shape (n, columns).

    Each holds numbers, seconds since 1970, or negative codes for its distinct values.
    """

    def take(self, indices: np.ndarray) -> "Part":
        taken = {name: values[indices] for name, values in vars(self).items() if values is not None}
        return Part(**taken)


@dataclass(frozen=True)
class Content:
    """The parsed files of a data set, before a positive class is chosen."""

    parts: tuple[Part, ...]
    """The training rows, and the test rows if there are any."""
    schema: Schema
    notes: tuple[str, ...] = ()
    digest: str = ""


@dataclass(frozen=True, eq=False)
class Dataset:
    """Labelled rows, with all that a study needs to know about them."""

    name: str
    digest: str
    """A hash of the content, in 32 hex digits. It does not depend on `Schema.as_text`."""
    source: str
    classes: tuple[str, ...]
    """The labels, as the user spells them."""
    positive: int | None
    """An index into `classes`; None for one-vs-rest over more than two classes."""
    train: Part
    test: Part | None
    """If None, a third of `train` is held out, chosen by the seed."""
    notes: tuple[str, ...] = ()
    """What the reader inferred or assumed, for the user to check."""
    params: dict[str, str] = field(default_factory=dict)
    """The `dataset` keys that affect a result, spelled as in the config. Never a path."""
    schema: Schema = field(default_factory=Schema)
    encoding: Encoding = Encoding()
    chi2: float | None = None
    """The fraction of the words that chi-square selection keeps."""
    ignored: tuple[int, ...] = ()
    """The indices of the words of a text, or of the columns of a matrix, that are left out."""
    risks: tuple[Risk, ...] = ()
    """What the leakage checks found, and what was done about it."""
    config: dict[str, Any] = field(default_factory=dict)
    """The `dataset` node of a config that loads it again; empty for rows from Python."""
    error: Exception | None = None
    """Why the data could not be loaded, if so. Its runs are then skipped, or fail."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.train, self.test) if self.test else (self.train,)

    def take(self, rows: np.ndarray) -> Part:
        """Return rows of one part. Row numbers count through `train` and continue in `test`."""
        part = self.train
        if self.test and len(rows) and rows[0] >= len(part.y):
            part, rows = self.test, rows - len(part.y)
        is_whole = len(rows) == len(part.y) and (np.diff(rows) > 0).all()
        return part if is_whole else part.take(rows)

    def metric_weights(self, rows: np.ndarray) -> np.ndarray | None:
        """Return the weights of `dataset.weight`. Those of an ARFF file count in training alone."""
        if not self.schema.names("weight"):
            return None
        return np.concatenate([np.asarray(part.weights) for part in self.parts])[rows]

    def labels(self, rows: np.ndarray) -> np.ndarray:
        return self._labels[rows]

    @cached_property
    def _labels(self) -> np.ndarray:
        return np.concatenate([part.y for part in self.parts])

    def columns(self) -> dict[str, np.ndarray]:
        """Return the training rows' feature columns and unused columns by name, each of shape (n,).

        A category, text or identifier is a code, a date is days since 1970, and NaN is missing.
        """
        schema, train = self.schema, self.train
        found = {}
        if schema.kind == "table" and not schema.as_text:
            found = dict(zip(schema.columns, schema.values(train.X).T, strict=True))
        if train.identifiers is not None:
            found |= dict(zip(schema.compared(), train.identifiers.T, strict=True))
        return found

    def pooled(self) -> "Dataset":
        """Return a copy with the test rows appended to the training rows."""
        if not self.test:
            return self
        from scipy import sparse

        def concatenated(name: str) -> Any:
            arrays = [getattr(part, name) for part in self.parts]
            if arrays[0] is None:
                return None
            if arrays[1] is None:  # Only the training file gave weights.
                arrays[1] = np.ones(len(self.parts[1].y))
            is_sparse = sparse.issparse(arrays[0])
            return sparse.vstack(arrays, format="csr") if is_sparse else np.concatenate(arrays)

        names = ("X", "y", "groups", "times", "weights")
        return replace(self, train=Part(*map(concatenated, names)), test=None)

    def against_rest(self) -> "Dataset":
        """Return the two-class data set of the positive class against the rest, if one is set."""
        if self.positive is None or len(self.classes) == 2:
            return self
        name = self.classes[self.positive]
        train = replace(self.train, y=(self.train.y == self.positive).astype(int))
        test = self.test and replace(self.test, y=(self.test.y == self.positive).astype(int))
        return replace(self, classes=(f"not {name}", name), positive=1, train=train, test=test)


@dataclass(frozen=True, eq=False)
class Split:
    """Ascending row numbers to train and to test on. Folds and hold-outs are splits too."""

    train: np.ndarray
    test: np.ndarray


class Splitter(Protocol):
    """Makes every split of a study. A split may leave some rows unused.

    Rows are moved in units: single rows, groups, or sets of duplicates.
    """

    @property
    def noun(self) -> str:
        """The name of a unit in messages: row, group or distinct row."""

    def units(self, rows: np.ndarray) -> np.ndarray:
        """Return each row's unit, as a code. A unit is never on both sides of a split."""

    def split(self) -> Split:
        """Return the rows to train on, and the rows to test on."""

    def folds(self, rows: np.ndarray, count: int) -> list[Split]:
        """Return `count` cross-validation folds of these rows."""

    def hold_out(self, rows: np.ndarray, positives: int, negatives: int) -> Split:
        """Split these rows so that the test side has these numbers of units with each class."""


def dense(X: Rows) -> np.ndarray:
    return X if isinstance(X, np.ndarray) else X.toarray()


def bytes_of(X: Rows) -> int:
    """Return the size of a sparse matrix, or of anything with `nbytes`."""
    return X.nbytes if hasattr(X, "nbytes") else X.data.nbytes + X.indices.nbytes


def most_folds(splitter: Splitter, rows: np.ndarray, wanted: int) -> int:
    """Return the largest feasible number of folds, up to `wanted`. Raise if even 2 is not."""
    for count in range(wanted, 2, -1):
        with suppress(NotApplicable):
            return len(splitter.folds(rows, count))
    return len(splitter.folds(rows, 2))


class RandomStream(IntEnum):
    """Independent random number generators, so that one use never affects another."""

    SKEW_TRAIN = 0
    SKEW_TEST = 1
    HOLD_OUT = 2
    RESAMPLE = 3
    GROUPS = 4
    SHUFFLE = 5

    def generator(self, *keys: int) -> np.random.Generator:
        return np.random.default_rng([self.value, *keys])
