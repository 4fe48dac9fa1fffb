"""Understand a classifier's output: the classes, the positive one, and which way scores point."""

import math
from dataclasses import dataclass

import numpy as np

from smolab.metrics.classification import binary_metrics, multiclass_metrics
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.scored_file import ScoredFile
from smolab.pipeline.schema.labels import (
    choose_positive,
    class_indices,
    class_key,
    conventional_positive,
    find_classes,
    listing,
    quoted,
)

MOST_CLASSES = 2000
_USUAL_LABELS = ("1", "0", "true", "false", "yes", "no", "positive", "negative")


@dataclass(frozen=True)
class Predictions:
    """The fields are those that `draw_plots` takes. With a positive class there are two."""

    classes: tuple[str, ...]
    positive: int | None
    y_true: np.ndarray
    scores: np.ndarray | None
    y_pred: np.ndarray
    threshold: float

    def metrics(self) -> dict[str, float]:
        if self.positive is None:
            return multiclass_metrics(self.y_true, self.y_pred, self.scores, len(self.classes))
        positive, predicted = self.y_true == self.positive, self.y_pred == self.positive
        return binary_metrics(positive, predicted, self.scores)


def read_predictions(file: ScoredFile, wanted: str | None) -> tuple[Predictions, list[str]]:
    """Also gives notes on what was assumed. `wanted` is the user's positive class, if any."""
    labels = file.labels("label")
    predicted = file.labels("prediction") if file.column("prediction") else []
    score_columns = [] if file.column("score") else file.starting("score_")
    scored = [column[len("score_") :] for column in score_columns]
    classes = _classes(file, labels, predicted, scored, wanted)
    y_true = class_indices(labels, classes)
    y_pred = class_indices(predicted, classes) if predicted else None
    positive = choose_positive(classes, y_true, wanted)
    threshold, scores = math.nan, None
    notes: list[str] = []

    if file.column("score"):
        scores = file.numbers("score")
        if y_pred is not None:
            positive, scores, notes = _oriented(classes, positive, wanted, scores, y_pred)
        if positive is None:
            raise UserError(
                f"{file.path} has one score column but {len(classes)} classes: {listing(classes)}. "
                "Name the class that it scores with --positive, or give a score_<class> for each."
            )
        if y_pred is None:
            threshold, y_pred = 0.0, np.where(scores > 0, positive, int(positive == 0))
            if wanted is None and conventional_positive(classes) is None:
                notes.append(
                    f"Higher scores are taken to mean the rarer class, {quoted(classes[positive])}"
                    ". If they mean the other, name it with --positive."
                )
            if scores.min() >= 0:
                notes.append(
                    "No score is below the threshold of 0. For counts at another threshold, "
                    "such as 0.5 for probabilities, add a prediction column."
                )
    elif scored:
        scores = np.column_stack([file.numbers(column) for column in score_columns])
        y_pred = scores.argmax(axis=1) if y_pred is None else y_pred
        scores = scores if positive is None else scores[:, positive]
    assert y_pred is not None

    if len(classes) > 2 and positive is not None:
        notes.append(
            f"Counted as the rest: {listing(classes[:positive] + classes[positive + 1 :])}."
        )
        y_true, y_pred = ((y == positive).astype(int) for y in (y_true, y_pred))
        classes, positive = ("rest", classes[positive]), 1
    elif len(classes) > 2 and (strays := [classes[c] for c in np.setdiff1d(y_pred, y_true)]):
        notes.append(f"Predicted, but never a label: {listing(strays)}.")
    return Predictions(classes, positive, y_true, scores, y_pred, threshold), notes


def _classes(
    file: ScoredFile, labels: list[str], predicted: list[str], scored: list[str], wanted: str | None
) -> tuple[str, ...]:
    """At least two classes; in the order of their score columns, if they have any."""
    classes = find_classes(labels + predicted)
    if len(classes) > MOST_CLASSES:
        raise UserError(
            f"{file.path} has {len(classes):,} classes, and the limit is {MOST_CLASSES:,}. "
            "Scores belong in a column called score, and amounts need --task regression."
        )
    if scored:
        unscored = [classes[c] for c in np.flatnonzero(class_indices(classes, scored) < 0)]
        if unscored or not 2 <= len(scored) == len(find_classes(scored)):
            lacking = f", but none for {listing(unscored)}" if unscored else ""
            raise UserError(
                f"{file.path} has scores for {listing(scored)}{lacking}. "
                "Give each class one score_<class> column, or for two classes one called score."
            )
        places = zip(scored, class_indices(scored, classes), strict=True)
        return tuple(name if index < 0 else classes[index] for name, index in places)
    if len(classes) == 1:
        return classes[0], _absent_class(classes[0], wanted)
    true, guessed = find_classes(labels), find_classes(predicted)
    if len(true) + len(guessed) == len(classes) and len(true) > 1 and guessed:
        raise UserError(
            f"{file.path}: no prediction ({listing(guessed, 4)}) is one of the labels "
            f"({listing(true, 4)}). Spell the classes alike; scores go in a column called score."
        )
    return classes


def _absent_class(present: str, wanted: str | None) -> str:
    if wanted is not None and class_key(wanted) != class_key(present):
        return wanted
    others = (name for name in _USUAL_LABELS if name != class_key(present))
    usual = (name for name in others if conventional_positive((present, name)) is not None)
    return next(usual, f"not {present}")


def _oriented(
    classes: tuple[str, ...],
    positive: int | None,
    wanted: str | None,
    scores: np.ndarray,
    y_pred: np.ndarray,
) -> tuple[int | None, np.ndarray, list[str]]:
    """The positive class, scores that rise towards it, and notes, as the predictions tell them.

    `positive` is the class that the user named, or else the one that the labels suggest.
    """
    sides = np.unique(y_pred).tolist()
    if len(sides) == 1 and len(classes) == 2 and wanted is None:
        # Both decision values and probabilities are positive above 0.5, and negative up to 0.
        if scores.min() > 0.5 or scores.max() <= 0:
            positive = sides[0] if scores.min() > 0.5 else 1 - sides[0]
        note = "All predictions are the same, so the positive class is a guess: see --positive."
        return positive, scores, [note]
    if len(sides) != 2:
        return positive, scores, []
    low, high = sorted(sides, key=lambda side: (scores[y_pred == side].mean(), side == positive))
    notes = []
    if scores[y_pred == low].max() > scores[y_pred == high].min():
        notes.append(
            "No threshold on the scores gives these predictions. "
            f"Higher scores are taken to mean {quoted(classes[high])}."
        )
    if wanted is None or positive == high:
        return high, scores, notes
    if len(classes) > 2:
        raise UserError(
            f"The scores are for {quoted(classes[high])} against the rest, and say nothing about "
            f"{quoted(wanted)}. Leave out --positive."
        )
    return positive, -scores, [*notes, f"The scores rise towards {quoted(classes[high])}: negated."]
