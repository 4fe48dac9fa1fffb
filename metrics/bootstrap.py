"""A stratified bootstrap over test rows, paired across all the models that scored them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from smolab.metrics.probabilities import OF_PROBABILITIES
from smolab.metrics.stakes import Stakes
from smolab.metrics.weighted import OF_SCORES, Measure, weighted_metric

MOST_DRAWS, FEWEST_DRAWS = 1000, 200
"""They give a standard error to 2% and to 5%."""
_WEIGHTS = 10_000_000
"""As far as those limits allow, no more weights than this are drawn."""
BLOCK = 1_000_000
"""The weights that are held at once."""


class Scored(NamedTuple):
    """One model's answers. Classes are indices; of two, 1 is the positive one."""

    row: np.ndarray
    """Which rows, shape (n,). A number means the same row for every model."""
    y_true: np.ndarray
    score: np.ndarray
    """Shape (n,), or (n, classes)."""
    y_pred: np.ndarray
    group: np.ndarray | None = None
    """A code for each row's group, the same for every model. None where rows are independent."""
    probability: np.ndarray | None = None
    """In the shape of `score`, where the model gives any."""

    def take(self, places: np.ndarray) -> "Scored":
        return Scored._make(None if each is None else each[places] for each in self)

    def measure(self, metric: str, stakes: Stakes) -> Measure:
        """Return a metric of these rows, as a function of their weights."""
        score = self.probability if metric in OF_PROBABILITIES else self.score
        return weighted_metric(metric, self.y_true, np.asarray(score), self.y_pred, stakes)

    def value(self, metric: str, stakes: Stakes) -> float:
        with np.errstate(divide="ignore", invalid="ignore"):
            return self.measure(metric, stakes)(np.ones((len(self.row), 1))).item()


def resample(metric: str, models: Sequence[Scored], stakes: Stakes) -> np.ndarray:
    """Return each model's metric on the same resamples, of shape (models, draws). It is seeded.

    Rows are drawn, class by class, from all that any model scored, and a model is measured on the
    drawn rows that are its own. So models vary together as far as they share rows, and no further.
    A value is NaN where it is undefined, or where the model was left no row of some class.
    Where the rows have groups, whole groups are drawn.
    """
    places, classes = pooled_rows(models)
    cell_of = _cells(metric, models, places, classes)
    groups, contents = pooled_groups(models), None
    if groups is None:
        _, first, sizes = np.unique(cell_of, return_index=True, return_counts=True)
        stratum_of = classes[first]
    else:
        contents, sizes, stratum_of = _kinds_of_group(groups, cell_of, classes)
    strata = [np.flatnonzero(stratum_of == label) for label in np.unique(stratum_of)]
    measures = [
        _on_own_cells(metric, model, cell_of[own], stakes)
        for model, own in zip(models, places, strict=True)
    ]
    generator = np.random.default_rng(0)
    width = max(len(sizes), cell_of.max() + 1)
    draws, step = np.clip(_WEIGHTS // width, FEWEST_DRAWS, MOST_DRAWS), max(1, BLOCK // width)
    values = np.empty((len(models), draws))
    for start in range(0, draws, step):
        count = min(step, draws - start)
        weights = np.empty((len(sizes), count))
        for cells in strata:
            weights[cells] = _drawn(sizes[cells], count, generator).T
        if contents is not None:
            weights = contents @ weights
        with np.errstate(divide="ignore", invalid="ignore"):
            values[:, start : start + count] = [measure(weights) for measure in measures]
    return values


def pooled_rows(models: Sequence[Scored]) -> tuple[list[np.ndarray], np.ndarray]:
    """Return where each model's rows lie among all the distinct rows, and the class of those."""
    rows = np.unique(np.concatenate([model.row for model in models]))
    places = [rows.searchsorted(model.row) for model in models]
    classes = np.empty(len(rows), int)
    for model, own in zip(models, places, strict=True):
        classes[own] = model.y_true
    return places, classes


def pooled_groups(models: Sequence[Scored]) -> np.ndarray | None:
    """Return the group of each row of `pooled_rows`, counted from 0, if the rows have groups."""
    if any(model.group is None for model in models):
        return None
    first = np.unique(np.concatenate([model.row for model in models]), return_index=True)[1]
    groups = np.concatenate([np.asarray(model.group) for model in models])[first]
    return np.unique(groups, return_inverse=True)[1]


def class_groups(models: Sequence[Scored]) -> list[np.ndarray]:
    """Return, for each class, how many of its rows each group has. Without groups, each has one."""
    classes, groups = pooled_rows(models)[1], pooled_groups(models)
    sizes = np.bincount(classes)
    if groups is None:
        return [np.ones(size, int) for size in sizes]
    return [np.unique(groups[classes == c], return_counts=True)[1] for c in range(len(sizes))]


def _kinds_of_group(
    groups: np.ndarray, cell_of: np.ndarray, classes: np.ndarray
) -> tuple[sparse.csr_array, np.ndarray, np.ndarray]:
    """Return each kind's rows by cell, how many groups are of it, and its stratum.

    Groups of one kind have as many rows in each cell. A group is drawn among those with the same
    rarest class, so that no resample lacks a class.
    """
    contents = sparse.csr_array((np.ones(len(groups)), (cell_of, groups)))
    marks = np.random.default_rng(0).random(contents.shape[0]) @ contents
    _, first, sizes = np.unique(marks, return_index=True, return_counts=True)
    rarity = np.argsort(np.argsort(-np.bincount(classes), kind="stable"))
    strata = np.zeros(len(marks), int)
    np.maximum.at(strata, groups, rarity[classes])
    return contents[:, first], sizes, strata[first]


def _drawn(sizes: np.ndarray, count: int, generator: np.random.Generator) -> np.ndarray:
    """Return how many of the drawn rows fall in each cell, of shape (count, cells)."""
    rows = sizes.sum()
    if rows > len(sizes):
        return generator.multinomial(rows, sizes / rows, count)
    # With one row in each cell, drawing the rows themselves is several times as fast.
    picks = generator.integers(0, rows, (count, rows))
    return np.array([np.bincount(each, minlength=rows) for each in picks])


def _cells(
    metric: str, models: Sequence[Scored], places: list[np.ndarray], classes: np.ndarray
) -> np.ndarray:
    """Return a number for each row, equal for rows that the metric cannot tell apart.

    Drawing a count for each cell is the same as drawing rows, and there are far fewer cells.
    The numbers rise with the class.
    """
    if metric in OF_SCORES:
        return np.argsort(np.argsort(classes, kind="stable"))
    cells = classes
    for model, own in zip(models, places, strict=True):
        answers = np.zeros(len(classes), int)
        answers[own] = model.y_pred.astype(int) + 1
        cells = np.unique(cells * (answers.max() + 1) + answers, return_inverse=True)[1]
    return cells


def _on_own_cells(metric: str, model: Scored, cells: np.ndarray, stakes: Stakes) -> Measure:
    own, first = np.unique(cells, return_index=True)
    measure = model.take(first).measure(metric, stakes)
    labels, totals = np.unique(model.y_true, return_counts=True)
    starts = model.y_true[first].searchsorted(labels)

    def on_own(weights: np.ndarray) -> np.ndarray:
        if len(own) == len(weights):
            return measure(weights)
        # A model with part of the rows gets more or fewer of a class than it had. Scaling them
        # back keeps its own balance of classes, on which precision depends.
        drawn = weights[own]
        for stratum, total in zip(np.split(drawn, starts[1:]), totals, strict=True):
            stratum *= total / stratum.sum(axis=0)
        return measure(drawn)

    return on_own
