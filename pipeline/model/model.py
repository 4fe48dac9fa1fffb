"""A fitted model: everything between a raw row and a label."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.errors import UserError, warn
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.model.calibrators import Calibration
from smolab.pipeline.model.preprocessor import Preprocessor
from smolab.pipeline.model.training import Scorer


@dataclass(frozen=True, eq=False)
class Model:
    """`X` is a DataFrame, an array, a sparse matrix or a list of texts, like the training rows."""

    preprocessor: Preprocessor = field(repr=False)
    scorer: Scorer = field(repr=False)
    classes: tuple[str, ...]
    positive: int | None
    threshold: float
    calibration: Calibration | None = field(default=None, repr=False)

    def decision_function(self, X: Any) -> np.ndarray:
        """Return the scores: one for each row, or a column for each of more than two classes.

        A row is positive where its score is above `threshold`.
        """
        return self.scores(self.rows_of(X))

    def predict(self, X: Any) -> np.ndarray:
        """Return the labels, as numbers or booleans where the training labels were."""
        return self.typed_classes()[self.decide(self.decision_function(X))]

    def predict_proba(self, X: Any) -> np.ndarray:
        """Return each row's probability of each class, in the order of `classes_`."""
        p = self.answers(self.rows_of(X))[1]
        if p is None:
            raise UserError(
                "This model has scores, and no probabilities. Train it with calibration=sigmoid."
            )
        return np.column_stack([1 - p, p]) if p.ndim == 1 else p

    @property
    def classes_(self) -> np.ndarray:
        """The labels, as in scikit-learn: by column of the scores, or with the positive last."""
        return self.typed_classes()[self.logged_order()]

    def rows_of(self, X: Any) -> Rows:
        from smolab.pipeline.data.frames import rows_from  # Workers are spared pandas.

        return rows_from(X, self.preprocessor.schema, warn)

    def scores(self, rows: Rows) -> np.ndarray:
        Z = self.preprocessor.transform(rows)
        return self.scorer.score_all([self.scorer], Z, None, no_progress)[0]

    def answers(
        self, rows: Rows, progress: Progress = no_progress
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """Return the scores of raw rows, and their probabilities if the model has any."""
        Z = self.preprocessor.transform(rows)
        (scores,) = self.scorer.score_all([self.scorer], Z, None, progress)
        if self.calibration:
            return scores, self.calibration(scores)
        return scores, self.scorer.probabilities(Z)

    def decide(self, scores: np.ndarray) -> np.ndarray:
        """Return class indices: by the threshold or, with no positive class, by the top score."""
        if self.positive is None:
            return scores.argmax(axis=1)
        return np.where(scores > self.threshold, self.positive, 1 - self.positive)

    def columns(
        self, rows: Rows, labels: np.ndarray, progress: Progress = no_progress
    ) -> dict[str, np.ndarray]:
        """Return `prediction`, from these labels of the classes, `score` and any `probability`.

        With more than two classes, those are `score_<class>` and `probability_<class>`.
        """
        scores, probabilities = self.answers(rows, progress)
        columns = {"prediction": labels[self.decide(scores)]}
        for kind, values in (("score", scores), ("probability", probabilities)):
            if values is not None:
                names = [kind] if values.ndim == 1 else [f"{kind}_{c}" for c in self.classes]
                columns |= dict(zip(names, np.atleast_2d(values.T), strict=True))
        return columns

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
        """Return the user's labels, with all others as one where a class stood against the rest."""
        if self.positive is None or self.classes == self.preprocessor.schema.classes:
            return labels
        kept = (labels == self.classes[self.positive]) | (labels == "")
        return np.where(kept, labels, self.classes[1 - self.positive])
