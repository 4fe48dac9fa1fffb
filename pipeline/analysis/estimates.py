"""The metrics of one fitted model on labelled rows, with their intervals."""

import math
from collections.abc import Iterable

import numpy as np

from smolab.metrics.bootstrap import THRESHOLD_FREE_METRICS, ModelOutput
from smolab.metrics.evaluation import NO_OPTIONS, MetricOptions
from smolab.metrics.statistics import bonferroni_z
from smolab.metrics.uncertainty import EvaluatedModel, Uncertainty
from smolab.pipeline.analysis.comparison import Estimate, as_saving, within_range

ENOUGH_ROWS, ENOUGH_OF_A_CLASS = 20_000, 1_000
"""Beyond both, a ranking's standard error is scaled down from that of a sample of the rows."""


def estimates_of(
    output: ModelOutput, names: Iterable[str], options: MetricOptions = NO_OPTIONS
) -> dict[str, Estimate]:
    """Return these metrics, with 95% intervals for the model's value on all rows of this kind.

    `saving` is the cost per row of the best blind rule, less the model's.

    Examples
    --------
    >>> y = np.arange(1000) % 2
    >>> output = ModelOutput(np.arange(1000), y, y - 0.5, np.where(np.arange(1000) < 800, y, 0))
    >>> recall = estimates_of(output, ["recall"])["recall"]
    >>> recall.value, round(recall.low, 2), round(recall.high, 2)
    (0.8, 0.76, 0.83)
    """
    return {
        name: _saving(output, options) if name == "saving" else _estimate(name, output, options)
        for name in names
    }


def _saving(output: ModelOutput, options: MetricOptions) -> Estimate:
    relative = output.against(output.best_blind(options))
    return as_saving(*_interval("expected_cost", relative, options))


def _estimate(name: str, output: ModelOutput, options: MetricOptions) -> Estimate:
    value, low, high = _interval(name, output, options)
    return within_range(name, value, low, high) if math.isfinite(value) else Estimate(value)


def _interval(name: str, output: ModelOutput, options: MetricOptions) -> tuple[float, float, float]:
    value, step, sizes = output.value(name, options), 1, np.bincount(output.y_true)
    if name in THRESHOLD_FREE_METRICS and output.group is None:
        step = max(min(sizes.sum() // ENOUGH_ROWS, sizes[sizes > 0].min() // ENOUGH_OF_A_CLASS), 1)
    if step > 1:
        output = output.take(np.random.default_rng(0).permutation(len(output.row))[::step])
    uncertainty = Uncertainty(name, [EvaluatedModel(output)], options)
    offset, error = uncertainty.of_fixed_model(0)
    low, high = uncertainty.interval([0], value + offset / step**0.5, error, bonferroni_z(2))
    return value, value + (low - value) / step**0.5, value + (high - value) / step**0.5
