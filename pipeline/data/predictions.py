"""Read a file of any model's predictions, for `smolab score`.

The columns determine the task. For classification, the values also determine the classes, the
positive class and the direction of the scores.
"""

import math
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.evaluation import MetricOptions
from smolab.pipeline.core.dataset import ColumnFormat
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns.convert import amounts
from smolab.pipeline.data.columns.describe import column_finder
from smolab.pipeline.data.columns.numbers import DecimalMarks, to_numbers
from smolab.pipeline.data.formats.detect import read_table
from smolab.pipeline.data.formats.layout import ExpectedLayout
from smolab.pipeline.data.labels import (
    choose_positive,
    class_indices,
    class_key,
    conventional_positive,
    find_classes,
    quoted,
    quoted_list,
)
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import INFERRED, ReadingOptions
from smolab.pipeline.data.table import Column, Table, columns_of, first_true, is_missing

_AMOUNT = re.compile(r"\W*\d[\d\W]*")  # With any separators and units: 1,234.5 or 12 %
_ALIASES = {"label": "y_true", "prediction": "y_pred", "score": "y_score"}
_EXPECTED = ExpectedLayout((*_ALIASES, *_ALIASES.values(), "probability", "candidate", "reference"))
_NEEDS = {
    "classification": "label, and one or more of prediction, score, probability and score_<class>",
    "regression": "label and prediction",
    "bleu": "candidate and reference",
}

MAX_SCORED_CLASSES = 2000
_USUAL_LABELS = ("1", "0", "true", "false", "yes", "no", "positive", "negative")


@dataclass(frozen=True)
class ScoredFile:
    """A table of predictions. Columns are matched ignoring case, and unknown ones are ignored."""

    path: Path
    table: Table

    @classmethod
    def read(cls, path: Path, options: ReadingOptions = INFERRED) -> "ScoredFile":
        path = existing_file(path)
        return cls(path, read_table(path, _EXPECTED, options))

    def starting(self, prefix: str) -> list[str]:
        """Return the columns whose names start with a prefix."""
        return [column for column in self.table.columns if _key(column).startswith(prefix)]

    def column(self, name: str) -> str | None:
        """Return a column's name as the file spells it, or None if it is absent."""
        found = [column for column in self.table.columns if column == name or _key(column) == name]
        if len(found) > 1:
            raise UserError(f"{self.path} has the columns {quoted_list(found)}. Keep one of them.")
        if not found and name in _ALIASES:
            return self.column(_ALIASES[name])
        return found[0] if found else None

    def by_class(self, kind: str) -> list[str]:
        """Return the `<kind>_<class>` columns, unless there is a single column `<kind>`."""
        return [] if self.column(kind) else self.starting(f"{kind}_")

    def probabilities(self, name: str) -> np.ndarray:
        values, column = self.numbers(name), self.column(name) or name
        if (outside := (values < 0) | (values > 1)).any():
            problem = "a probability lies from 0 to 1. Call a column of other numbers score."
            raise self.table.error(first_true(outside), column, problem)
        return values

    def numbers(self, name: str) -> np.ndarray:
        column = self.column(name) or name
        columns, unknown = columns_of(self.table), ColumnFormat()
        mark = DecimalMarks(dict.fromkeys(columns.values(), unknown)).of(columns[column])
        values = to_numbers(columns[column], unknown, mark, "Fix or delete the row.")
        if np.isnan(values).any():
            raise self._empty(first_true(np.isnan(values)), column, "value")
        return values

    def amounts(self, name: str, noun: str) -> np.ndarray:
        """Return a column of prices or weights."""
        if not (column := column_finder(self.table.columns)(name)):
            raise UserError(
                f"{self.path} has no column {quoted(name)} for the {noun}s, only "
                f"{quoted_list(list(self.table.columns))}. `smolab predict --keep` carries one."
            )
        return amounts([Column(self.table, column)], noun)[0]

    def labels(self, name: str) -> list[str]:
        column = self.column(name) or name
        cells = self.table.text(column)
        if (missing := is_missing(cells)).any():
            raise self._empty(first_true(missing), column, name)
        return cells.to_pylist()

    def sentences(self) -> list[tuple[list[str], list[list[str]]]]:
        """Return each row's candidate and references, split at white space."""
        rows = []
        columns = [self.column("candidate") or "candidate", *self.starting("reference")]
        cells = zip(*(self.table.text(column).to_pylist() for column in columns), strict=True)
        for row, (candidate, *texts) in enumerate(cells):
            references = [tokens for text in texts if (tokens := _tokens(text))]
            if not references:
                raise self._empty(row, columns[1], "reference")
            rows.append((_tokens(candidate), references))
        return rows

    def task(self, wanted: str | None) -> str:
        """Return `wanted` if the file has its columns, or else the only task that fits the file."""
        label, prediction = self.column("label"), self.column("prediction")
        scores = any(self.column(kind) or self.by_class(kind) for kind in ("score", "probability"))
        fits = {
            "classification": label and (prediction or scores),
            "regression": label and prediction and (wanted or not scores),
            "bleu": self.column("candidate") and self.starting("reference"),
        }
        tasks = [task for task, fit in fits.items() if fit and wanted in (None, task)]
        if not tasks:
            needs = "; ".join(
                f"{task} needs {need}" for task, need in _NEEDS.items() if wanted in (None, task)
            )
            raise UserError(
                f"{self.path} has the columns {quoted_list(list(self.table.columns))}, but {needs}."
            )
        if tasks == ["classification", "regression"]:
            tasks = self._by_values() or tasks
        if len(tasks) > 1:
            options = " or ".join(f"--task {task}" for task in tasks)
            raise UserError(f"{self.path} fits more than one task. Add {options}.")
        return tasks[0]

    def _empty(self, row: int, column: str, what: str) -> UserError:
        problem = f"the {what} is missing. Fill it in, or delete the row."
        return self.table.error(row, column, problem)

    def _by_values(self) -> list[str]:
        """Tell classification from regression by the values. Whole numbers may be either."""
        labels = {class_key(text) for text in set(self.labels("label"))}
        values = labels | {class_key(text) for text in set(self.labels("prediction"))}
        numeric = [value for value in values if _AMOUNT.fullmatch(value)]
        if len(values) <= 2 or len(numeric) < len(values) / 2 or labels.isdisjoint(numeric):
            return ["classification"]
        # Fractions beside two labels are more likely probabilities in the wrong column.
        fractions = any("." in value or "," in value for value in numeric)
        return ["regression"] if fractions and len(labels) > 2 else []


def _key(column: str) -> str:
    return column.lower().replace(" ", "_")


def _tokens(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).split()


@dataclass(frozen=True)
class Predictions:
    """A classifier's output, with the classes as indices.

    With a positive class there are two classes, and scores and probabilities have the shape (n,).
    Otherwise they have the shape (n, classes).
    """

    classes: tuple[str, ...]
    positive: int | None
    y_true: np.ndarray
    scores: np.ndarray | None
    y_pred: np.ndarray
    threshold: float
    """The threshold on the scores, or NaN if the predictions do not come from one."""
    probabilities: np.ndarray | None

    @property
    def order(self) -> list[int]:
        """The classes as the metrics number them, with 1 for a positive class."""
        positive = self.positive
        return list(range(len(self.classes))) if positive is None else [1 - positive, positive]

    def output(self) -> ModelOutput:
        """Return it for the metrics. Without scores, they are all 0."""
        y_true, y_pred = np.argsort(self.order)[np.array([self.y_true, self.y_pred])]
        shape = (len(y_true), len(self.classes)) if self.positive is None else (len(y_true),)
        scores = np.broadcast_to(0.0, shape) if self.scores is None else self.scores
        return ModelOutput(np.arange(len(y_true)), y_true, scores, y_pred, None, self.probabilities)

    def metrics(self, output: ModelOutput, options: MetricOptions) -> dict[str, float]:
        """Return the metrics of its `output`, which may have been given prices and weights."""
        values, p = output.metrics(options, self.scores is not None), self.probabilities
        if p is not None and np.array_equal(p, self.scores):  # type: ignore[arg-type]
            # The target of a probability is 0 or 1, and that of a score is -1 or 1.
            for name in [name for name in values if name.endswith("brier")]:
                stem = name.removesuffix("brier")
                values |= {f"{stem}mse": values[name], f"{stem}rmse": math.sqrt(values[name])}
        return values


def read_predictions(
    file: ScoredFile, wanted: str | None, threshold: float | None
) -> tuple[Predictions, list[str]]:
    """Return the predictions, and notes on what was assumed. `wanted` is the positive class."""
    labels = file.labels("label")
    predicted = file.labels("prediction") if file.column("prediction") else []
    by_class = file.by_class("score")
    if not by_class and not file.column("score"):
        by_class = file.by_class("probability")
    scored = [_class_of(column) for column in by_class]
    classes = _classes(file, labels, predicted, scored, wanted)
    y_true = class_indices(labels, classes)
    y_pred = class_indices(predicted, classes) if predicted else None
    positive = choose_positive(classes, y_true, wanted)
    scores, p, notes = _scores(file, by_class)

    if scores is not None and scores.ndim == 2:
        y_pred = scores.argmax(axis=1) if y_pred is None else y_pred
        if positive is not None:
            scores, p = scores[:, positive], None if p is None else p[:, positive]
    elif scores is not None:
        if y_pred is not None:
            positive, is_reversed, more_notes = _orient_scores(
                classes, positive, wanted, _deciding(file, scores, y_pred), y_pred
            )
            notes += more_notes
            if is_reversed:
                scores, p = 1 - scores if scores is p else -scores, None if p is None else 1 - p
        if positive is None:
            raise UserError(
                f"{file.path} has one score column but {len(classes)} classes: "
                f"{quoted_list(classes)}. Name the class that it scores with --positive, "
                "or give a score_<class> for each."
            )
        if y_pred is None and wanted is None and conventional_positive(classes) is None:
            notes.append(
                f"Higher scores are taken to mean the rarer class, {quoted(classes[positive])}"
                ". If they mean the other, name it with --positive."
            )

    score_threshold = math.nan
    if threshold is not None or y_pred is None:
        if scores is None or positive is None:
            raise UserError(
                "--threshold needs a column of scores or probabilities, and one positive class."
            )
        is_flagged, score_threshold, note = _flagged(scores, p, threshold)
        y_pred = np.where(is_flagged, positive, int(positive == 0))
        notes += [note] if note else []

    if len(classes) > 2 and positive is not None:
        notes.append(
            f"Counted as the rest: {quoted_list(classes[:positive] + classes[positive + 1 :])}."
        )
        y_true, y_pred = ((y == positive).astype(int) for y in (y_true, y_pred))
        classes, positive = ("rest", classes[positive]), 1
    elif len(classes) > 2 and (extra := [classes[c] for c in np.setdiff1d(y_pred, y_true)]):
        notes.append(f"Predicted, but never a label: {quoted_list(extra)}.")
    return Predictions(classes, positive, y_true, scores, y_pred, score_threshold, p), notes


def _scores(
    file: ScoredFile, by_class: list[str]
) -> tuple[np.ndarray | None, np.ndarray | None, list[str]]:
    """Return the scores, the probabilities and notes. One column may serve as both."""
    if by_class:
        scores = np.column_stack([file.numbers(column) for column in by_class])
        own = {_class_of(column): column for column in file.by_class("probability")}
        names = [own.get(_class_of(column), "") for column in by_class]
        p = np.column_stack([file.probabilities(name) for name in names]) if all(names) else None
    else:
        p = file.probabilities("probability") if file.column("probability") else None
        if not file.column("score"):
            return p, p, []
        scores = file.numbers("score")
    sum_to_one = scores.ndim == 1 or np.allclose(scores.sum(axis=1), 1, atol=0.02)
    if p is None and sum_to_one and 0 <= scores.min() <= scores.max() <= 1:
        return scores, scores, ["The scores lie from 0 to 1, and are read as probabilities."]
    return scores, p, []


def _deciding(file: ScoredFile, scores: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
    """Return the column `saving` if a threshold on it gave the predictions, or else the scores."""
    if file.column("saving") and file.column("probability"):
        with suppress(UserError):
            savings = file.numbers("saving")
            if np.count_nonzero(np.diff(y_pred[savings.argsort()])) == 1:
                return savings
    return scores


def _class_of(column: str) -> str:
    return re.split("[_ ]", column, maxsplit=1)[1]


def _flagged(
    scores: np.ndarray, p: np.ndarray | None, threshold: float | None
) -> tuple[np.ndarray, float, str]:
    """Return the mask of rows above the threshold, the threshold as a score, and a note."""
    if p is None:
        flags_all = threshold is None and scores.min() >= 0
        note = (
            "No score is below the threshold of 0. --threshold sets another." if flags_all else ""
        )
        return scores > (threshold or 0), threshold or 0.0, note
    advice = " --threshold sets another." if threshold is None else ""
    threshold = 0.5 if threshold is None else threshold
    if not 0 <= threshold <= 1:
        raise UserError("--threshold applies to the probabilities here, so it lies from 0 to 1.")
    note = f"A probability above {threshold:g} counts as positive.{advice}"
    return p > threshold, threshold if np.array_equal(scores, p) else math.nan, note


def _classes(
    file: ScoredFile, labels: list[str], predicted: list[str], scored: list[str], wanted: str | None
) -> tuple[str, ...]:
    """Return at least two classes, in the order of their score columns if they have any."""
    classes = find_classes(labels + predicted)
    if len(classes) > MAX_SCORED_CLASSES:
        raise UserError(
            f"{file.path} has {len(classes):,} classes, and the limit is {MAX_SCORED_CLASSES:,}. "
            "Scores belong in a column called score, and amounts need --task regression."
        )
    if scored:
        unscored = [classes[c] for c in np.flatnonzero(class_indices(classes, scored) < 0)]
        if unscored or not 2 <= len(scored) == len(find_classes(scored)):
            lacking = f", but none for {quoted_list(unscored)}" if unscored else ""
            raise UserError(
                f"{file.path} has scores for {quoted_list(scored)}{lacking}. "
                "Give each class one score_<class> column, or for two classes one called score."
            )
        places = zip(scored, class_indices(scored, classes), strict=True)
        return tuple(name if index < 0 else classes[index] for name, index in places)
    if len(classes) == 1:
        return classes[0], _absent_class(classes[0], wanted)
    true, output = find_classes(labels), find_classes(predicted)
    if len(true) + len(output) == len(classes) and len(true) > 1 and output:
        raise UserError(
            f"{file.path}: no prediction ({quoted_list(output, 4)}) is one of the labels "
            f"({quoted_list(true, 4)}). Spell the classes alike; "
            "scores go in a column called score."
        )
    return classes


def _absent_class(present: str, wanted: str | None) -> str:
    """Name the second class of a file that has only one."""
    if wanted is not None and class_key(wanted) != class_key(present):
        return wanted
    others = (name for name in _USUAL_LABELS if name != class_key(present))
    usual = (name for name in others if conventional_positive((present, name)) is not None)
    return next(usual, f"not {present}")


def _orient_scores(
    classes: tuple[str, ...],
    positive: int | None,
    wanted: str | None,
    scores: np.ndarray,
    y_pred: np.ndarray,
) -> tuple[int | None, bool, list[str]]:
    """Infer the positive class from the predictions, and whether the scores must be negated.

    `positive` is the class that the user named, or else the one that the labels suggest. The third
    result is a list of notes.
    """
    sides = np.unique(y_pred).tolist()
    if len(sides) == 1 and len(classes) == 2 and wanted is None:
        # Both decision values and probabilities are positive above 0.5, and negative up to 0.
        if scores.min() > 0.5 or scores.max() <= 0:
            positive = sides[0] if scores.min() > 0.5 else 1 - sides[0]
        note = "All predictions are the same, so the positive class is a guess: see --positive."
        return positive, False, [note]
    if len(sides) != 2:
        return positive, False, []
    low, high = sorted(sides, key=lambda side: (scores[y_pred == side].mean(), side == positive))
    notes = []
    if scores[y_pred == low].max() > scores[y_pred == high].min():
        notes.append(
            "No threshold on the scores gives these predictions. "
            f"Higher scores are taken to mean {quoted(classes[high])}."
        )
    if wanted is None or positive == high:
        return high, False, notes
    if len(classes) > 2:
        raise UserError(
            f"The scores are for {quoted(classes[high])} against the rest, and say nothing about "
            f"{quoted(wanted)}. Leave out --positive."
        )
    return positive, True, [*notes, f"The scores rise towards {quoted(classes[high])}: negated."]
