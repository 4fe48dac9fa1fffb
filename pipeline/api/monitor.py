"""Checks a file of new rows against what a model remembers of its training."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy import sparse

from smolab.metrics.bootstrap import ModelOutput
from smolab.pipeline.analysis import drift
from smolab.pipeline.analysis.comparison import Estimate
from smolab.pipeline.analysis.drift import Check
from smolab.pipeline.analysis.estimates import estimates_of
from smolab.pipeline.analysis.metrics import default_metric, with_balanced_accuracy
from smolab.pipeline.analysis.question import Question
from smolab.pipeline.api.stored_runs import OpenedModel
from smolab.pipeline.core.dataset import Dataset, Rows, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.runs import FINAL_OF, Run
from smolab.pipeline.data.columns.convert import amounts
from smolab.pipeline.data.columns.describe import column_finder, named_label
from smolab.pipeline.data.labels import class_indices, class_key, quoted, quoted_list
from smolab.pipeline.data.new_rows import NewRows, cells_of, labels_of, with_training_options
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import ReadingOptions
from smolab.pipeline.data.table import Column, Matrix, Table
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.spec import metric_options_of
from smolab.pipeline.model.summary import ColumnSummary, Promise, TrainingSummary

METRICS = ("recall", "precision", "f1", "balanced_accuracy", "roc_auc", "average_precision")


@dataclass(frozen=True)
class NewFile:
    """All the rows of a file, as a model reads them."""

    X: Rows
    labels: np.ndarray
    """Spelled as in training, with "" for a missing one."""
    chunks: tuple[Table | Matrix, ...]

    @classmethod
    def read(
        cls, path: Path, opened: OpenedModel, keys: ReadingOptions, say: Callable[[str], None]
    ) -> "NewFile":
        path, schema = existing_file(path), opened.model.preprocessor.schema
        keys = with_training_options(path, keys, opened.reading, len(schema.columns))
        with progress_bar("Reading"):
            parts, labels, chunks = zip(*NewRows(path, schema, say, keys), strict=True)
        if labels[0] is None:
            labels = tuple(_other_labels(each, schema) for each in chunks)
        return cls(_stacked(parts), np.concatenate(labels), chunks)

    @property
    def names(self) -> list[str]:
        return list(self.chunks[0].columns) if isinstance(self.chunks[0], Table) else []

    def cells(self, name: str) -> np.ndarray:
        """Return a column as it is written. Unless the file has one, `row` numbers the rows."""
        if name == "row" and name not in self.names:
            return np.arange(1, len(self.labels) + 1).astype(str)
        parts = (part for each in self.chunks for part in cells_of(each, [name], "--id").values())
        return np.concatenate(list(parts))

    def class_indices(self, model: Model) -> np.ndarray:
        """Return each label's index in the model's classes, or -1 where it is missing."""
        indices = {label: index for index, label in enumerate(model.classes)} | {"": -1}
        labels = model.as_trained(self.labels).tolist()
        if unknown := sorted(set(labels) - indices.keys()):
            raise UserError(
                f"Row {labels.index(unknown[0]) + 1:,} has the label {quoted(unknown[0])}, and the "
                f"model knows {quoted_list(model.classes)}. Spell it as one of those, or empty it."
            )
        return np.array([indices[label] for label in labels])


def _other_labels(chunk: Table | Matrix, schema: Schema) -> np.ndarray:
    """Return a new column with a usual name for labels. Those from Python may have had no name."""
    if isinstance(chunk, Table) and (
        name := named_label(chunk, chunk.columns.keys() - schema.header)
    ):
        return labels_of(Column(chunk, name), schema.classes)
    return np.full(chunk.height, "", object)


def check_columns(model: Model, X: Rows, run: Run | None = None) -> Check:
    summary, far = model.summary or _logged_summary(model, run), model.far_rows()
    far.add(X)
    drifted = drift.drifted_columns(summary, model.preprocessor.schema, X)
    named = {model.preprocessor.schema.name_of(each.place) for each in drifted}
    notes = {name: note for name, note in far.notes().items() if name not in named}
    return Check(model, summary, X, drifted, notes)


def check_rows(model: Model, new: NewFile, run: Run | None) -> Check:
    """Compare the columns, the decisions and, as far as there are labels, the metrics."""
    y, classes = new.class_indices(model), len(model.classes)
    with progress_bar("Scoring"):
        check, output = check_columns(model, new.X, run), model.tested(new.X, y.clip(0))
    predicted = np.array(model.logged_order())[output.y_pred]
    decisions = np.bincount(predicted, minlength=classes).tolist()
    changed = drift.changed_decisions(check.summary, decisions).tolist()
    labels = np.bincount(y[y >= 0], minlength=classes).tolist()
    check = replace(check, scores=output.score, decisions=decisions, changed=changed, labels=labels)
    if not sum(labels):
        return check
    asked = Question.of(run).metric if run else None
    judged = {asked or default_metric(output.prices is not None), "roc_auc"}
    with progress_bar("Measuring"):
        labelled = _with_roles(output, model, new).take(np.flatnonzero(y >= 0))
        estimates = _estimates(model, labelled, judged)
    if drift.is_selective(predicted, y):
        return replace(check, metrics=estimates, is_selective=True)
    broken = drift.broken_promises(estimates, sum(labels), check.summary.promise, sorted(judged))
    return replace(check, metrics=estimates, broken=broken)


def decision_counts(old: OpenedModel, new: Model, dataset: Dataset) -> tuple[np.ndarray, bool]:
    """Count the new model's training rows by the old decision, the new one, and the label.

    A row's new decision is that of the fold that did not see it. Also return whether the old
    model's training rows were found among them, and left out.
    """
    rows, model = dataset.against_rest().pooled().train, old.model
    paths = [Path(path) for key in ("train", "test") if (path := dataset.config.get(key))]
    keys = ReadingOptions(**{key: dataset.config.get(key) for key in ReadingOptions.model_fields})
    files = [NewFile.read(path, old, keys, lambda note: None) for path in paths]
    y = np.concatenate([file.class_indices(model) for file in files])
    X = _stacked([file.X for file in files])[np.flatnonzero(y >= 0)]
    # The two may spell their classes differently, and so order them differently.
    own, scores = class_indices(new.classes, model.classes), new.out_of_fold_scores
    if scores is None or not np.array_equal(y[y >= 0], own[rows.y]):
        raise UserError("The two do not read the same rows, or the new one had no folds.")
    is_kept = ~np.isnan(scores.reshape(len(rows.y), -1)[:, 0])
    if seen := model.summary and drift.training_rows(model.summary, model.preprocessor.schema, X):
        is_kept[seen] = False
    kept, counts = np.flatnonzero(is_kept), np.zeros((len(model.classes),) * 3, int)
    if not len(kept):
        raise UserError("No fold tested any of the newer rows.")
    before, after = (
        model.decide(model.scores(X[kept]), X[kept]),
        new.decide(scores[kept], rows.X[kept]),
    )
    np.add.at(counts, (before, own[after], own[rows.y[kept]]), 1)
    return counts, bool(seen)


def _stacked(parts: Sequence[Rows]) -> Rows:
    for part in filter(sparse.issparse, parts):  # Some may have a column of unseen features.
        part.resize(part.shape[0], max(each.shape[1] for each in parts))
    return sparse.vstack(parts, "csr") if sparse.issparse(parts[0]) else np.concatenate(parts)


def _estimates(model: Model, output: ModelOutput, judged: set[str]) -> dict[str, Estimate]:
    options = metric_options_of({k: str(v) for k, v in model.keys.items() if v is not None})
    names = ["expected_cost", "saving"] * (output.prices is not None) + list(METRICS)
    names += ["precision_at_budget"] * bool(options.budget)
    names += ["brier"] * (output.probability is not None)
    return estimates_of(output, list(dict.fromkeys([*names, *sorted(judged)])), options)


def _with_roles(output: ModelOutput, model: Model, new: NewFile) -> ModelOutput:
    """Add the rows' weights and groups, if training had such columns and the file has them too."""
    find, schema = column_finder(new.names), model.preprocessor.schema
    for name in filter(find, schema.names("weight")):
        columns = [Column(each, find(name)) for each in new.chunks if isinstance(each, Table)]
        output = output._replace(weight=np.concatenate(amounts(columns, "weight")))
    for name in filter(find, schema.names("group")):
        keys = [class_key(cell) or f" {row}" for row, cell in enumerate(new.cells(name))]
        output = output._replace(group=np.unique(keys, return_inverse=True)[1])
    return output


def _logged_summary(model: Model, run: Run | None) -> TrainingSummary:
    """Return what the run of an earlier release's model knows: its metrics, and how it decided."""
    if not run:
        return TrainingSummary(ColumnSummary())
    prefix = "cv/" if FINAL_OF in run.tags else "test/"
    promise, decisions = Promise.of([with_balanced_accuracy(run).metrics], prefix), []
    if model.positive is not None and promise.rows:
        flagged = round(promise.metrics["tp"] + promise.metrics["fp"])
        decisions = [[promise.rows - flagged, flagged][index] for index in model.logged_order()]
    return TrainingSummary(ColumnSummary(), None, decisions, promise)
