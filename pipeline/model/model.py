"""A fitted model: everything between a raw row and a label."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.learners.base import Scorer
from smolab.pipeline.methods.preprocessor import Preprocessor


@dataclass(frozen=True, eq=False)
class Model:
    """`X` is a DataFrame, an array, a sparse matrix or a list of texts, like the training rows."""

    preprocessor: Preprocessor = field(repr=False)
    scorer: Scorer = field(repr=False)
    classes: tuple[str, ...]
    positive: int | None
    threshold: float

    def decision_function(self, X: Any) -> np.ndarray:
        """Return the scores: one for each row, or a column for each of more than two classes.

        A row is positive where its score is above `threshold`.
        """
        from smolab.pipeline.schema.frames import rows_from  # Workers are spared pandas.

        return self.scores(rows_from(X, self.preprocessor.schema))

    def predict(self, X: Any) -> np.ndarray:
        """Return the labels, as numbers or booleans where the training labels were."""
        return self.typed_classes()[self.decide(self.decision_function(X))]

    @property
    def classes_(self) -> np.ndarray:
        """The labels, as in scikit-learn: by column of the scores, or with the positive last."""
        return self.typed_classes()[self.logged_order()]

    def scores(self, rows: Rows, progress: Progress = no_progress) -> np.ndarray:
        Z = self.preprocessor.transform(rows)
        return self.scorer.score_all([self.scorer], Z, None, progress)[0]

    def decide(self, scores: np.ndarray) -> np.ndarray:
        """Return class indices: by the threshold or, with no positive class, by the top score."""
        if self.positive is None:
            return scores.argmax(axis=1)
        return np.where(scores > self.threshold, self.positive, 1 - self.positive)

    def columns(self, scores: np.ndarray, labels: np.ndarray) -> dict[str, np.ndarray]:
        """Return `prediction`, from these labels of the classes, and `score` or `score_<class>`."""
        columns = {"prediction": labels[self.decide(scores)]}
        if self.positive is not None:
            return columns | {"score": scores}
        return columns | {f"score_{name}": scores[:, c] for c, name in enumerate(self.classes)}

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
