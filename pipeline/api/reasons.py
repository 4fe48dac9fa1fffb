"""Why a row has its score: what each column adds, as a table and in words."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa

from smolab.pipeline.core.dataset import RandomStream, Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import listing
from smolab.pipeline.data.columns.convert import match
from smolab.pipeline.data.frames import reading_schema
from smolab.pipeline.data.table import Column, Matrix, Table
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.shapley import (
    BACKGROUND_ROWS,
    STEPS,
    Explainer,
    compared_width,
    drawn_background,
)
from smolab.pipeline.model.summary import Distribution

FEWEST_ROWS = 20
"""So many of the given rows can stand in for a training summary."""
MOST_WORDS, MOST_REASONS, MOST_LISTED = 3, 1000, 10_000
NEGLIGIBLE = 0.0005
EXTREME = 0.75
"""A value is called high or low if it is beyond this share of the background."""

Effects = dict[str | None, float]
"""What a column adds to a score: under None, or by word if it is a text."""


def explainer_of(
    model: Model, given: Rows, say: Callable[[str], None], steps: int = STEPS
) -> Explainer:
    """Draw a background from the model's training summary or, without one, from the given rows."""
    schema, table = model.preprocessor.schema, model.preprocessor.table
    columns: dict[int, Distribution] = model.summary.columns if model.summary else {}
    if not columns and (width := compared_width(schema)):
        if model.summary and table:  # It has too many columns to summarise.
            return Explainer(model, table.medians[None], steps)
        lacks = "This model holds no summary of its training columns"
        if given.shape[0] < FEWEST_ROWS:
            raise UserError(f"{lacks} to compare a row with. Give {FEWEST_ROWS} rows or more.")
        say(f"{lacks}, so reasons compare a row with the other rows that you gave.")
        cells = schema.values(given).T
        columns = {p: Distribution.of(cells[p], p in schema.categories) for p in range(width)}
    return Explainer(model, drawn_background(columns, schema, steps), steps)


def explainer_against(model: Model, rows: Rows) -> Explainer:
    """Take the background from these raw rows as they are, or a sample of them."""
    schema = model.preprocessor.schema
    if not compared_width(schema):
        raise UserError("A text or a sparse row is compared with an empty one: give no background.")
    taken = RandomStream.SHUFFLE.generator().permutation(rows.shape[0])[: BACKGROUND_ROWS[1]]
    return Explainer(model, schema.values(rows[taken]))


def column_name(schema: Schema, place: int) -> str:
    if schema.as_text and schema.letters:
        return "sequence"
    return "unseen" if schema.kind == "matrix" and place >= schema.width else schema.name_of(place)


def column_names(schema: Schema) -> list[str]:
    """Return the names of the features, but none of a sparse matrix that is too wide to list."""
    width = 1 if schema.as_text else len(schema.columns) or schema.width
    is_too_wide = schema.sparse and width > MOST_LISTED
    return [] if is_too_wide else [column_name(schema, place) for place in range(width)]


@dataclass(frozen=True)
class Case:
    """One raw row to explain."""

    explainer: Explainer
    row: Rows
    target: int
    """The index of the score: 0 where there is one, or else its class."""
    cells: dict[str, str] = field(default_factory=dict)
    """As they were written, by column."""
    withheld: Collection[int] = ()
    """The places of the columns whose cell, or words, a reason must not quote."""

    def effects(self, by_word: bool) -> dict[str, float]:
        """Return what each column adds to the score or, with `by_word`, each `column: word`."""
        found: dict[str, float] = defaultdict(float)
        for place, word, effects in self.explainer.terms(self.row):
            name = column_name(self.explainer.schema, place)
            found[f"{name}: {word}" if by_word and word else name] += effects[self.target]
        return found

    def reasons(self, most: int, with_negligible: bool = True) -> list[str]:
        """Return `most` reasons, with "" for those that the row lacks.

        The strongest in the direction in which the score stands out come first, then the others.
        """
        model, schema = self.explainer.model, self.explainer.schema
        by_place: dict[int, Effects] = defaultdict(lambda: defaultdict(float))
        for place, word, effects in self.explainer.terms(self.row):
            by_place[place][word] += effects[self.target]
        found = list(by_place.items())
        if schema.kind == "text" or schema.as_text:  # Each word is a reason.
            found = [(0, dict([each])) for each in (by_place[0] or {None: 0.0}).items()]
        totals = np.array([sum(own.values()) for _, own in found])
        order = np.lexsort(
            (-np.abs(totals), totals * totals.sum() <= 0, np.abs(totals) < NEGLIGIBLE)
        )[:most]
        order = order[with_negligible | (np.abs(totals[order]) >= NEGLIGIBLE)]
        score = "the score" + (
            f" of {model.classes[self.target]}" if model.positive is None else ""
        )
        reasons = [f"{self._subject(*found[k])} {_predicate(totals[k], score)}" for k in order]
        return reasons + [""] * (most - len(reasons))

    def _subject(self, place: int, effects: Effects) -> str:
        """Return a column's name with its value, or with the words that do most of its work."""
        schema, background = self.explainer.schema, self.explainer.background
        column = column_name(schema, place)
        name = column if schema.named or not column.isdecimal() else f"column {column}"
        if schema.kind == "text" or schema.as_text or place in schema.vocabularies:
            if place in self.withheld:
                return name
            side = np.sign(sum(effects.values()))
            words = {word: side * own for word, own in effects.items() if word and side * own >= 0}
            first = sorted(words, key=words.__getitem__, reverse=True)[:MOST_WORDS]
            return f"{name} with {listing(map('“{}”'.format, first)) or 'no known word'}"
        if np.isnan(value := self.row[0, place]):
            return f"{name} (missing)"
        cell = self.cells.get(column) or schema.text_of(place, value)
        subject = name if place in self.withheld else f"{name} = {cell}"
        if place in schema.categories or place >= background.shape[1] or len(background) == 1:
            return subject
        others = background[:, place]
        low, high = ("early", "late") if schema.types.get(column) == "date" else ("low", "high")
        for word, beyond in ((low, others > value), (high, others < value)):
            if beyond.sum() > EXTREME * np.isfinite(others).sum():
                return f"{subject} ({word})"
        return subject


def _predicate(effect: float, score: str) -> str:
    if abs(effect) < NEGLIGIBLE:
        return f"hardly moves {score}"
    amount = f"{abs(effect):.{2 if abs(effect) >= 0.1 else 3}f}"
    return f"{'raises' if effect > 0 else 'lowers'} {score} by {amount}"


def cases_of(
    explainer: Explainer, X: Rows, source: Table | Matrix, classes: np.ndarray, rows: np.ndarray
) -> list[Case]:
    """Return some of the raw rows that were read from `source`. They keep no hold on the others.

    Where each class has a score, `classes` has the one to explain in each row of X.
    """
    schema, columns = explainer.schema, {}
    if isinstance(source, Table):
        taken = {name: cells.take(rows) for name, cells in source.columns.items()}
        table = replace(source, columns=taken, lines=source.lines[rows])
        columns = match(table, reading_schema(table, schema))
    names = columns.keys() & (schema.columns or columns)
    targets = classes[rows] * (explainer.model.positive is None)
    return [
        Case(explainer, X[[row]], target, {name: _written(columns[name], k) for name in names})
        for k, (row, target) in enumerate(zip(rows, targets, strict=True))
    ]


def _written(column: Column, row: int) -> str:
    """Return a cell as its file shows it, or "" for a date that the file does not hold as text."""
    with suppress(ValueError):
        if column.declared == "percent":
            return f"{100 * float(column.cell(row)):.8g}%"
    return "" if pa.types.is_temporal(column.cells.type) else column.cell(row)


def with_progress(cases: Sequence[Case]) -> Iterator[Case]:
    with progress_bar("Explaining") as progress:
        for done, case in enumerate(cases, 1):
            yield case
            progress(done / len(cases))


def reason_names(most: int) -> list[str]:
    if not 1 <= most <= MOST_REASONS:
        raise UserError(f"The number of reasons should be from 1 to {MOST_REASONS:,}, not {most}.")
    return [f"reason_{number}" for number in range(1, most + 1)]


def reason_columns(cases: Sequence[Case], most: int) -> dict[str, np.ndarray]:
    names, reasons = reason_names(most), [case.reasons(most) for case in with_progress(cases)]
    return dict(zip(names, np.array(reasons, object).T, strict=True))
