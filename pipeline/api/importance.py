"""Permutation importance: what a method loses on held-out rows when a column is shuffled."""

from collections.abc import Callable, Sequence

import numpy as np

from smolab.metrics.evaluation import MetricOptions
from smolab.pipeline.analysis.comparison import paired_difference
from smolab.pipeline.analysis.finding import Importance
from smolab.pipeline.analysis.metrics import gain
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.study.shuffling import HeldOut, original_columns

MOST_COLUMNS = 500
MOST_REPEATS = 5
ROWS_TO_SCORE = 200_000
"""A column is shuffled more than once as far as the rows that are scored stay under this."""


def importance_of(
    refit: Callable[[], Sequence[HeldOut]],
    dataset: Dataset,
    metric: str,
    metric_options: MetricOptions,
) -> list[Importance]:
    """Return each column's, the largest first, from a method's tested model on each seed."""
    columns = original_columns(dataset.schema)
    if not 0 < len(columns) <= MOST_COLUMNS:
        return []
    found = []
    with progress_bar("Shuffling columns") as progress:
        fits = refit()
        whole = [each.scored(each.X) for each in fits]
        rows = len(columns) * sum(len(each.y) for each in fits)
        repeats = min(max(ROWS_TO_SCORE // rows, 1), MOST_REPEATS)
        for column, places in columns.items():
            pairs = [
                (before, after)
                for each, before in zip(fits, whole, strict=True)
                for after in each.shuffled(places, repeats)
            ]
            loss = paired_difference(metric, metric_options, pairs)
            ends = sorted(gain(metric, end) for end in (loss.low, loss.high))
            found.append(Importance(column, gain(metric, loss.value), *ends))
            progress(len(found) / len(columns))
    return sorted(found, key=lambda each: -np.nan_to_num(each.importance, nan=-np.inf))
