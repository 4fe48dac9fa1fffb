"""A fitted model: everything between a raw row and a label. It does not import scikit-learn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from smolab.metrics.bootstrap import ModelOutput
from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.errors import warn
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.model.calibrators import Calibration
from smolab.pipeline.model.far_rows import FarRows
from smolab.pipeline.model.preprocessor import Preprocessor
from smolab.pipeline.model.prices import Pricing
from smolab.pipeline.model.summary import ColumnSummary, TrainingSummary

Arrays = dict[str, np.ndarray]
PREPROCESSOR, SUMMARY = "preprocessor.", "summary."


class Scorer(ABC):
    """A fitted learner, which scores preprocessed rows. It may hold whole models."""

    @abstractmethod
    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        """Return scores of shape (rows,), or (rows, classes). Above 0 speaks for the class."""

    @classmethod
    def score_all(
        cls, scorers: Sequence[Self], Z: Rows, threads: int | None, progress: Progress
    ) -> list[np.ndarray]:
        """Return the scores of each scorer. A subclass may compute them in one pass."""
        scores = {each: each.scores(Z, threads, progress) for each in dict.fromkeys(scorers)}
        return [scores[each] for each in scorers]

    @property
    def has_probabilities(self) -> bool:
        return False

    def probabilities(self, Z: Rows, scores: np.ndarray) -> np.ndarray | None:
        """Return the learner's own probabilities of rows with these scores, if it has any."""
        return None

    @abstractmethod
    def export(self) -> tuple[dict[str, Any], Arrays]:
        """Return values for JSON, and numeric arrays, which its learner's `restore` takes."""

    def modules(self) -> set[str]:
        """Return the modules that it needs beyond smolab's own requirements."""
        return set()

    def known_keys(self) -> Settings:
        """Return the config keys that can be read from it, for a model that was saved without."""
        return {}


@dataclass(frozen=True, eq=False)
class Model:
    """Its methods take raw rows. `api.classifier.Classifier` is its scikit-learn interface."""

    preprocessor: Preprocessor = field(repr=False)
    scorer: Scorer = field(repr=False)
    classes: tuple[str, ...]
    positive: int | None
    threshold: float
    """On the score or, if its pricing decides, on the expected saving."""
    calibration: Calibration | None = field(default=None, repr=False)
    keys: Settings = field(default_factory=dict, repr=False)
    """The config keys that fit it again. Models that were saved before 0.3 have none."""
    out_of_fold_scores: np.ndarray | None = field(default=None, repr=False)
    """Of a model that was fitted on all rows, one for each. NaN where no fold tested the row."""
    pricing: Pricing | None = field(default=None, repr=False, kw_only=True)
    summary: TrainingSummary | None = field(default=None, repr=False, kw_only=True)
    """Models that were saved before 0.3 have none."""
    identity: str | None = field(default=None, repr=False, kw_only=True)
    """That of the run that saved it, by which a model's folder leads back to the run."""

    def rows_of(self, X: Any) -> Rows:
        """Return a DataFrame, an array, a sparse matrix or a list of texts as raw rows."""
        from smolab.pipeline.data.frames import rows_from  # Workers do not import pandas.

        rows, far = rows_from(X, self.preprocessor.schema, warn), self.far_rows()
        if far.add(rows).any():
            warn(" ".join(far.notes().values()))
        return rows

    def far_rows(self) -> FarRows:
        """Return a counter of the values that are far outside training, for one input."""
        columns = self.summary.columns if self.summary else ColumnSummary()
        return FarRows(columns, self.preprocessor.schema)

    def scores(self, rows: Rows) -> np.ndarray:
        return self.scorer.scores(self.preprocessor.transform(rows))

    def scores_and_probabilities(
        self, rows: Rows, progress: Progress = no_progress
    ) -> tuple[np.ndarray, np.ndarray | None]:
        Z = self.preprocessor.transform(rows)
        scores = self.scorer.scores(Z, None, progress)
        if self.calibration:
            return scores, self.calibrated(scores, rows)
        return scores, self.scorer.probabilities(Z, scores)

    def calibrated(self, scores: np.ndarray, rows: Rows) -> np.ndarray:
        """Return the probabilities that its calibration gives to the scores of these rows."""
        assert self.calibration
        return self.calibration(self.pricing.untilted(rows, scores) if self.pricing else scores)

    def decide(self, scores: np.ndarray, rows: Rows) -> np.ndarray:
        """Return class indices: by the prices, by the threshold, or else by the top score."""
        if self.pricing and self.pricing.decides:
            chosen = self.pricing.choose(rows, self.calibrated(scores, rows), self.threshold)
            return np.array(self.logged_order())[chosen]
        if self.positive is None:
            return scores.argmax(axis=1)
        return np.where(scores > self.threshold, self.positive, 1 - self.positive)

    def columns(self, rows: Rows, labels: np.ndarray, progress: Progress = no_progress) -> Arrays:
        """Return `prediction`, from these labels of the classes, `score` and any `probability`.

        With more than two classes, those are `score_<class>` and `probability_<class>`. With prices
        and probabilities, there is also `saving`.
        """
        scores, probabilities = self.scores_and_probabilities(rows, progress)
        columns = {"prediction": labels[self.decide(scores, rows)]}
        for kind, values in (("score", scores), ("probability", probabilities)):
            if values is not None:
                names = [kind] if values.ndim == 1 else [f"{kind}_{c}" for c in self.classes]
                columns |= dict(zip(names, np.atleast_2d(values.T), strict=True))
        if self.pricing and probabilities is not None:
            columns["saving"] = self.pricing.savings(rows, probabilities)[0]
        return columns

    @property
    def shows_savings(self) -> bool:
        return bool(self.pricing and (self.calibration or self.scorer.has_probabilities))

    @property
    def ranked_by(self) -> list[str]:
        """Those of `columns` that tell which rows to look at first. The second breaks ties."""
        return ["saving"] * self.shows_savings + ["score"] * (self.positive is not None)

    def tested(self, rows: Rows, y: np.ndarray) -> ModelOutput:
        """Return what the metrics need of labelled rows. `y` holds indices into `classes`."""
        scores, p = self.scores_and_probabilities(rows)
        y_true, y_pred = np.argsort(self.logged_order())[np.array([y, self.decide(scores, rows)])]
        output = ModelOutput(np.arange(len(y)), y_true, scores, y_pred, None, p)
        return self.pricing.priced(output, rows) if self.pricing else output

    def logged_order(self) -> list[int]:
        """Return the classes in the order of a run's `classes` tag, where 1 is the positive one."""
        if self.positive is None:
            return list(range(len(self.classes)))
        return [1 - self.positive, self.positive]

    def typed_classes(self) -> np.ndarray:
        """Return the labels as pandas reads them: numbers or booleans where all of them are."""
        import pandas as pd

        if not self.preprocessor.schema.text_labels:
            if {label.lower() for label in self.classes} == {"true", "false"}:
                return np.array([label.lower() == "true" for label in self.classes])
            numbers = np.asarray(pd.to_numeric(list(self.classes), errors="coerce"))
            if not np.isnan(numbers).any():
                return numbers
        return np.array(self.classes, object)

    def as_trained(self, labels: np.ndarray) -> np.ndarray:
        """Return the user's labels, with the others merged if one class stood against the rest."""
        if self.positive is None or self.classes == self.preprocessor.schema.classes:
            return labels
        kept = (labels == self.classes[self.positive]) | (labels == "")
        return np.where(kept, labels, self.classes[1 - self.positive])

    def export(self) -> tuple[dict[str, Any], Arrays]:
        """Return values for JSON, and numeric arrays, which `restore` takes."""
        description, arrays = self.scorer.export()
        preprocessor, fitted = self.preprocessor.export()
        arrays |= {PREPROCESSOR + name: array for name, array in fitted.items()}
        if self.out_of_fold_scores is not None:
            arrays["out_of_fold_scores"] = self.out_of_fold_scores
        if self.summary:
            arrays |= {SUMMARY + name: array for name, array in self.summary.export().items()}
        if self.pricing:
            description["pricing"] = vars(self.pricing)
        if self.calibration:
            description["calibration"] = self.calibration.export()
        description |= {"classes": self.classes, "positive": self.positive}
        description |= {"threshold": self.threshold, "preprocessor": preprocessor}
        return description | {"keys": self.keys, "identity": self.identity}, arrays

    @classmethod
    def restore(
        cls, description: Mapping[str, Any], arrays: Arrays, scorer: Callable[..., Scorer]
    ) -> "Model":
        """Return an exported model. `scorer` makes its scorer from the same two values."""
        curves, summary = description.get("calibration"), prefixed(arrays, SUMMARY)
        return cls(
            Preprocessor.restore(description["preprocessor"], prefixed(arrays, PREPROCESSOR)),
            scorer(description, arrays),
            tuple(description["classes"]),
            description["positive"],
            description["threshold"],
            Calibration.restore(curves) if curves else None,
            description.get("keys", {}),
            arrays.get("out_of_fold_scores"),
            pricing=Pricing(**description["pricing"]) if "pricing" in description else None,
            summary=TrainingSummary.restore(summary) if summary else None,
            identity=description.get("identity"),
        )


def by_class(columns: Sequence[np.ndarray]) -> np.ndarray:
    """Return the scores of the positive class as they are, or those of each class side by side."""
    return columns[0] if len(columns) == 1 else np.column_stack(columns)


def export_parts(parts: Sequence[tuple[dict[str, Any], Arrays]]) -> tuple[dict[str, Any], Arrays]:
    """Join the exports of the scorers that another one holds."""
    arrays = {f"{k}.{name}": own[name] for k, (_, own) in enumerate(parts) for name in own}
    return {"parts": [description for description, _ in parts]}, arrays


def restore_parts(description: Mapping[str, Any], arrays: Arrays) -> list[tuple[Any, Arrays]]:
    """Undo `export_parts`."""
    return [(part, prefixed(arrays, f"{k}.")) for k, part in enumerate(description["parts"])]


def prefixed(arrays: Mapping[str, np.ndarray], prefix: str) -> Arrays:
    """Return the arrays of one part of a model, whose names start with the prefix."""
    return {name.removeprefix(prefix): arrays[name] for name in arrays if name.startswith(prefix)}
