"""A file of any model's predictions: its columns, and the task that they stand for."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from smolab.pipeline.core.dataset import ColumnFormat
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns.numbers import DecimalMarks, to_numbers
from smolab.pipeline.data.formats.detect import detect_format, read_file
from smolab.pipeline.data.formats.header import Expected
from smolab.pipeline.data.labels import class_key, listing
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import INFERRED, Reading
from smolab.pipeline.data.table import Table, columns_of, first, is_missing

_AMOUNT = re.compile(r"\W*\d[\d\W]*")  # With any separators and units: 1,234.5 or 12 %
_ALIASES = {"label": "y_true", "prediction": "y_pred", "score": "y_score"}
_EXPECTED = Expected((*_ALIASES, *_ALIASES.values(), "probability", "candidate", "reference"))
_NEEDS = {
    "classification": "label, and one or more of prediction, score, probability and score_<class>",
    "regression": "label and prediction",
    "bleu": "candidate and reference",
}


@dataclass(frozen=True)
class ScoredFile:
    """Columns are found by name, in any case. Those that no task uses are ignored."""

    path: Path
    table: Table

    @classmethod
    def read(cls, path: Path, keys: Reading = INFERRED) -> "ScoredFile":
        path = existing_file(path)
        found = detect_format(path, keys.encoding)
        format = found if found in ("parquet", "workbook", "arff") else "csv"
        table = read_file(path, _EXPECTED, keys.model_copy(update={"format": format}))
        assert isinstance(table, Table)
        return cls(path, table)

    def starting(self, prefix: str) -> list[str]:
        return [column for column in self.table.columns if _key(column).startswith(prefix)]

    def column(self, name: str) -> str | None:
        """The file's own spelling of a column, or None where it has none."""
        found = [column for column in self.table.columns if column == name or _key(column) == name]
        if len(found) > 1:
            raise UserError(f"{self.path} has the columns {listing(found)}. Keep one of them.")
        if not found and name in _ALIASES:
            return self.column(_ALIASES[name])
        return found[0] if found else None

    def by_class(self, kind: str) -> list[str]:
        """The columns such as `score_<class>`, unless there is a single one for all."""
        return [] if self.column(kind) else self.starting(f"{kind}_")

    def probabilities(self, name: str) -> np.ndarray:
        values, column = self.numbers(name), self.column(name) or name
        if (outside := (values < 0) | (values > 1)).any():
            problem = "a probability lies from 0 to 1. Call a column of other numbers score."
            raise self.table.error(first(outside), column, problem)
        return values

    def numbers(self, name: str) -> np.ndarray:
        column = self.column(name) or name
        columns, unknown = columns_of(self.table), ColumnFormat()
        mark = DecimalMarks(dict.fromkeys(columns.values(), unknown)).of(columns[column])
        values = to_numbers(columns[column], unknown, mark, "Mend or delete the row.")
        if np.isnan(values).any():
            raise self._empty(first(np.isnan(values)), column, "value")
        return values

    def labels(self, name: str) -> list[str]:
        column = self.column(name) or name
        cells = self.table.text(column)
        if (missing := is_missing(cells)).any():
            raise self._empty(first(missing), column, name)
        return cells.to_pylist()

    def sentences(self) -> list[tuple[list[str], list[list[str]]]]:
        """Each row's candidate and references, split at white space."""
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
        """`wanted`, if the file has its columns; for None, the one task that fits the file."""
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
                f"{self.path} has the columns {listing(list(self.table.columns))}, but {needs}."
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
        """Whole numbers may be classes or amounts, unless there are only two of them."""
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
