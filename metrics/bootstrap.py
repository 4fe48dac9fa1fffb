"""The metrics under many weightings of the rows at once, which is what a bootstrap asks for."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from smolab.metrics.evaluation import MetricOptions
from smolab.metrics.probabilities import (
    EDGE,
    PROBABILITY_METRICS,
    expit,
    logistic_line,
    logistic_offset,
    logit,
)

Measure = Callable[[np.ndarray], np.ndarray]
"""From weights of shape (rows, draws) to values of shape (draws,). 0/0 is NaN."""

_OF_RANKS = (
    *("roc_auc", "average_precision"),
    *("precision_at_budget", "recall_at_max_fpr", "partial_auc"),
)
THRESHOLD_FREE_METRICS = (*_OF_RANKS, "mse", "rmse", *PROBABILITY_METRICS)
"""The metrics that no threshold affects."""


def weighted_metric(
    name: str,
    y_true: np.ndarray,
    score: np.ndarray,
    y_pred: np.ndarray,
    metric_options: MetricOptions,
) -> Measure:
    """Return the metric as it is when each row stands as often as its weight.

    For a metric of probabilities, `score` holds those.
    """
    if name == "balanced_accuracy":
        name = "aucb" if score.ndim == 1 else "recall"
    if name in ("accuracy", "error_rate"):
        return _mean((y_true == y_pred) == (name == "accuracy"))
    if name == "log_loss":
        table = np.column_stack([1 - score, score]) if score.ndim == 1 else score
        return _mean(-np.log(table[np.arange(len(y_true)), y_true].clip(EDGE, 1 - EDGE)))
    if score.ndim == 1:
        return _binary(name, y_true == 1, score, y_pred == 1, metric_options)
    present = range(score.shape[1]) if name in PROBABILITY_METRICS else np.union1d(y_true, y_pred)
    classes = [
        _binary(name, y_true == c, score[:, c], y_pred == c, metric_options) for c in present
    ]
    return lambda weights: mean_of_defined(np.array([each(weights) for each in classes]))


def mean_of_defined(values: np.ndarray) -> np.ndarray:
    """Return the mean over the first axis; NaN, with no warning, where nothing is defined."""
    counts = (~np.isnan(values)).sum(axis=0)
    return np.nansum(values, axis=0) / np.where(counts, counts, np.nan)


def _mean(values: np.ndarray) -> Measure:
    return lambda weights: values @ weights / weights.sum(axis=0)


def _binary(
    name: str,
    positive: np.ndarray,
    score: np.ndarray,
    predicted: np.ndarray,
    metric_options: MetricOptions,
) -> Measure:
    if name in ("mse", "rmse"):
        mse = _mean((score - (2.0 * positive - 1.0)) ** 2)
        return mse if name == "mse" else lambda weights: np.sqrt(mse(weights))
    if name == "brier":
        return _mean((score - positive) ** 2)
    if name == "expected_cost":
        prices = np.where(
            positive, np.array(metric_options.cost_fn), np.array(metric_options.cost_fp)
        )
        return _mean(prices * (positive != predicted))
    if name in PROBABILITY_METRICS:
        return _calibration(name, positive, logit(score))
    if name in _OF_RANKS:
        return _of_ranks(name, positive, score, metric_options)
    kinds = np.array(
        [truth & call for call in (predicted, ~predicted) for truth in (positive, ~positive)], float
    )
    return lambda weights: _OF_COUNTS[name](*(kinds @ weights))


def _mcc(tp: np.ndarray, fp: np.ndarray, fn: np.ndarray, tn: np.ndarray) -> np.ndarray:
    return _share(tp * tn - fp * fn, np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))


_OF_COUNTS: dict[str, Callable[..., np.ndarray]] = {
    "precision": lambda tp, fp, fn, tn: tp / (tp + fp),
    "recall": lambda tp, fp, fn, tn: tp / (tp + fn),
    "specificity": lambda tp, fp, fn, tn: tn / (tn + fp),
    "fpr": lambda tp, fp, fn, tn: fp / (tn + fp),
    "f1": lambda tp, fp, fn, tn: 2 * tp / (2 * tp + fn + fp),
    "f2": lambda tp, fp, fn, tn: 5 * tp / (5 * tp + 4 * fn + fp),
    "aucb": lambda tp, fp, fn, tn: (tp / (tp + fn) + tn / (tn + fp)) / 2,
    "gmean": lambda tp, fp, fn, tn: np.sqrt(tp / (tp + fn) * tn / (tn + fp)),
    "mcc": _mcc,
}


def _calibration(name: str, positive: np.ndarray, logits: np.ndarray) -> Measure:
    """Return the slope or the intercept, one Newton step away from the fit to equal weights.

    That is right to the first order, and finite also where the weights part the classes.
    """
    if name == "calibration_slope":
        value, intercept = logistic_line(logits, positive)
        design, p = np.array([logits, np.ones(len(logits))]), expit(value * logits + intercept)
    else:
        value = logistic_offset(logits, int(positive.sum())) if positive.any() else np.nan
        design, p = np.ones((1, len(logits))), expit(np.nan_to_num(value) + logits)
    influence = np.linalg.pinv((design * p * (1 - p)) @ design.T)[0] @ design * (positive - p)
    return lambda weights: value + influence @ weights


def _of_ranks(
    name: str, positive: np.ndarray, score: np.ndarray, metric_options: MetricOptions
) -> Measure:
    """Return a metric of the ranking. Each is a sum over the positives, whose scores are steps."""
    steps = np.unique(-score[positive])
    reached, passed = steps.searchsorted(-score, "left"), steps.searchsorted(-score, "right")
    # A row's bin is the first step that reaches it, or the last for none. There are bins for the
    # positives, for the negatives that tie with their step, and for the other negatives.
    kinds, size = np.where(positive, 0, 1 + (reached == passed)), len(steps) + 1
    entries = np.ones(len(score)), kinds * size + reached, np.arange(len(score) + 1)
    bins = sparse.csc_array(entries, (3 * size, len(score)))

    def measure(weights: np.ndarray) -> np.ndarray:
        found, tied, others = (bins @ weights).reshape(3, size, -1)
        fp = (tied + others).cumsum(axis=0)
        return np.einsum("ij,ij->j", found, _worth(name, found, fp - tied, fp, metric_options))

    return measure


def _worth(
    name: str, found: np.ndarray, above: np.ndarray, fp: np.ndarray, metric_options: MetricOptions
) -> np.ndarray:
    """Return what a positive at each step adds. `above` is `fp` without the negatives that tie."""
    tp = found.cumsum(axis=0)
    positives, negatives = tp[-1], fp[-1]
    if name == "roc_auc":
        return (1 - (above + fp) / (2 * negatives)) / positives
    if name == "average_precision":
        return _share(tp, tp + fp) / positives
    if name == "precision_at_budget":
        flagged = np.array(metric_options.budget) * (positives + negatives)
        return _share(flagged - (tp - found + above), found + fp - above).clip(0, 1) / flagged
    bound, start, end = np.array(metric_options.max_fpr), above / negatives, fp / negatives
    if name == "recall_at_max_fpr":
        return (end <= bound) / positives
    run, chance = (np.minimum(end, bound) - start).clip(0), bound**2 / 2
    area = _share(run**2 / 2, end - start) + (bound - end).clip(0)
    return (1 + (area - chance) / (bound - chance)) / 2 / positives


def _share(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.divide(part, whole, out=np.zeros(whole.shape), where=whole > 0)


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

    def measure(self, metric: str, metric_options: MetricOptions) -> Measure:
        """Return a metric of these rows, as a function of their weights."""
        score = self.probability if metric in PROBABILITY_METRICS else self.score
        return weighted_metric(metric, self.y_true, np.asarray(score), self.y_pred, metric_options)

    def value(self, metric: str, metric_options: MetricOptions) -> float:
        with np.errstate(divide="ignore", invalid="ignore"):
            return self.measure(metric, metric_options)(np.ones((len(self.row), 1))).item()


def resample(metric: str, models: Sequence[Scored], metric_options: MetricOptions) -> np.ndarray:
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
        _on_own_cells(metric, model, cell_of[own], metric_options)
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


def group_sizes_by_class(models: Sequence[Scored]) -> list[np.ndarray]:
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
    if metric in THRESHOLD_FREE_METRICS:
        return np.argsort(np.argsort(classes, kind="stable"))
    cells = classes
    for model, own in zip(models, places, strict=True):
        answers = np.zeros(len(classes), int)
        answers[own] = model.y_pred.astype(int) + 1
        cells = np.unique(cells * (answers.max() + 1) + answers, return_inverse=True)[1]
    return cells


def _on_own_cells(
    metric: str, model: Scored, cells: np.ndarray, metric_options: MetricOptions
) -> Measure:
    own, first = np.unique(cells, return_index=True)
    measure = model.take(first).measure(metric, metric_options)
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


_GUESSES, _ROWS = 12, 20_000
"""So many guesses are averaged, or as many as it takes to answer so many rows."""
_LIKE_CONSTANT = (
    *("balanced_accuracy", "aucb", "mcc"),
    *("roc_auc", "partial_auc", "precision_at_budget"),
)
"""In these, guesses have exactly the mean of a constant answer."""


def baseline_values(metric: str, answers: Scored, metric_options: MetricOptions) -> list[float]:
    """Return the metric of always naming the commonest class, always the rarest, and of guessing.

    All three give each class its prevalence as a probability.
    """
    blind, sizes = _blind(answers)
    constant = [
        blind._replace(y_pred=np.full(len(blind.row), label)).value(metric, metric_options)
        for label in np.argsort(-sizes, kind="stable")[[0, -1]]
    ]
    if metric in _LIKE_CONSTANT:
        return constant
    count = min(_GUESSES, math.ceil(_ROWS / len(blind.row)))
    guessed = [
        guess(answers, (turn + 0.5) / count).value(metric, metric_options) for turn in range(count)
    ]
    return [*constant, float(np.mean(guessed))]


def guess(answers: Scored, offset: float = 0.5) -> Scored:
    """Return answers that spread each class evenly. `offset`, from 0 to 1, lifts the rarer ones.

    Over the offsets they are random answers without the noise. With few positives, those have a
    higher average precision than constant ones.
    """
    (blind, sizes), y = _blind(answers), answers.y_true
    places = np.argsort(np.argsort(y, kind="stable")) - (sizes.cumsum() - sizes)[y]
    spread = (places + np.where(y == sizes.argmax(), 0.5, offset)) / sizes[y]
    return blind._replace(
        score=(blind.score.T + spread).T, y_pred=(spread * len(sizes)).astype(int)
    )


def _blind(answers: Scored) -> tuple[Scored, np.ndarray]:
    """Return the rows with constant scores and probabilities, and the size of each class."""
    shape = answers.score.shape
    sizes = np.bincount(answers.y_true, minlength=shape[1] if len(shape) == 2 else 2)
    shares = (sizes if len(shape) == 2 else sizes[1]) / sizes.sum()
    return answers._replace(score=np.zeros(shape), probability=np.full(shape, shares)), sizes
