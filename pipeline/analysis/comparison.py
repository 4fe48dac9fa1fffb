"""The comparison of the methods on one data set: their values and differences, with intervals."""

import io
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations
from statistics import fmean
from typing import Literal, NamedTuple
from zipfile import BadZipFile

import numpy as np
from scipy.special import ndtr

from smolab.metrics.bootstrap import Scored, baseline_values, group_sizes_by_class, guess
from smolab.metrics.evaluation import MetricOptions
from smolab.metrics.statistics import DIGITS, LEVEL, quantile
from smolab.metrics.uncertainty import Tested, Uncertainty
from smolab.pipeline.analysis.metrics import IDEALS, RANGES, difference_of, gain, merit, number
from smolab.pipeline.analysis.selection import MethodRuns, Scenario
from smolab.pipeline.core.runs import Run

WITHOUT_CHANCE = ("recall", "specificity", "fpr", "mse", "rmse", *IDEALS)
"""Blind answers can be perfect in these, or have no one level. ROC AUC is tested instead."""
LOSSES = ("expected_cost", "brier", "log_loss", "error_rate", "accuracy")
"""In these a blind answer is a real alternative, and must be beaten. In others, ROC AUC will do."""

Verdict = Literal["better", "worse", ""]
ReadScores = Callable[[Run], bytes | None]
"""Returns the content of a run's scores.npz, or None if it is lost."""
MANY_COPIES = 20
"""Fewer rows in one unit are no reason for a wide interval, whatever their share."""


@dataclass(frozen=True)
class Estimate:
    """A mean over seeds, with its 95% interval. Whatever cannot be had is NaN."""

    value: float
    low: float = math.nan
    high: float = math.nan

    def interval_text(self, signed: bool = False) -> str:
        if math.isnan(self.low):
            return ""
        return f"[{number(self.low, 3, signed)}, {number(self.high, 3, signed)}]"


@dataclass(frozen=True)
class Difference(Estimate):
    """A method less the baseline, on the seeds that both have.

    The intervals of all the methods' differences hold together.
    """

    p: float = math.nan
    """NaN where there is no test, or where it would mislead."""
    p_holm: float = math.nan
    """`p` times the number of differences: under 0.05 exactly where the interval excludes 0."""
    verdict: Verdict = ""


class Lead(NamedTuple):
    """By how much one method is better than another, or than chance."""

    gap: float
    error: float


@dataclass(frozen=True)
class Chance:
    """What answers that know nothing of the rows reach, and how far ahead each method is."""

    metric: str
    value: float
    leads: dict[str, Lead]
    beaten_by: list[str]
    floor: float
    """What they reach in the metric of the comparison, which may be another. NaN if it has none."""


@dataclass(frozen=True, eq=False)
class Comparison:
    scenario: Scenario
    metric: str
    estimates: dict[str, Estimate]
    """For each method that has a chosen run."""
    class_sizes: list[int]
    """The distinct test rows of each class, over all seeds."""
    group_sizes_by_class: list[int] | None
    """The groups that those rows are in, where rows have groups or equal rows stay together."""
    lost: list[Run]
    """The chosen runs whose scores cannot be read."""
    differences: dict[str, Difference] = field(default_factory=dict)
    fprs: dict[str, Estimate] = field(default_factory=dict)
    """Only under a bound."""
    leads: dict[str, dict[str, Lead]] = field(default_factory=dict)
    """Of each method that can be tested, over each other one with which it shares a seed."""
    chance: Chance | None = None
    """None where no method can be tested."""
    largest_unit: float = 0
    """The largest share of a class's test rows that one group, or one repeated row, makes up."""

    @property
    def rarest(self) -> int:
        """The fewest units that a class has."""
        return min(filter(None, self.group_sizes_by_class or self.class_sizes), default=0)

    @property
    def positives(self) -> int:
        """The distinct test rows of the positive class or, of many classes, of the rarest."""
        sizes = self.class_sizes
        return sizes[1] if len(sizes) == 2 else min(filter(None, sizes))

    @property
    def unit(self) -> str:
        """What is resampled."""
        if self.group_sizes_by_class is None:
            return "row"
        return "group" if "dataset.group" in self.scenario.setting else "distinct row"

    @property
    def tested(self) -> list[str]:
        """The methods whose difference from the baseline has a p-value."""
        return [method for method, each in self.differences.items() if not math.isnan(each.p)]

    def keeps_bound(self, method: str) -> bool:
        """Tell whether a method's mean test FPR is within the bound."""
        return round(self.fprs[method].value, DIGITS) <= float(self.scenario.setting["max_fpr"])


def load_scores(scenario: Scenario, read: ReadScores) -> dict[Run, Scored]:
    """Return the scores of the chosen runs, apart from those whose file is lost or damaged."""
    return {run: model.answers for run, model in _load(scenario, read).items()}


def _load(scenario: Scenario, read: ReadScores) -> dict[Run, Tested]:
    models = {}
    for run in scenario.chosen:
        content = io.BytesIO(read(run) or b"")
        with suppress(BadZipFile, EOFError, KeyError, ValueError), np.load(content) as file:
            y_true = file["y_true"]
            rows = file["row"] if "row" in file else np.arange(len(y_true))
            optional = file.get("group"), file.get("probability")
            models[run] = Tested(
                Scored(rows, y_true, file["score"], file["y_pred"], *optional),
                int(file.get("training_rows", 0)) or None,
                run.metrics.get("param/threshold", 0.0),
                run.params["decision"] != "sign",
            )
    return models


def compare(scenario: Scenario, read: ReadScores, metric: str, baseline: str) -> Comparison:
    """Compare the methods. Neyman-Pearson runs go by recall and FPR, and have no baseline."""
    models = _load(scenario, read)
    metric = metric if scenario.bound is None else "recall"
    measured = _Measured(metric, scenario, models)
    groups = group_sizes_by_class([model.answers for model in models.values()]) if models else []
    has_groups = any(model.answers.group is not None for model in models.values())
    comparison = Comparison(
        scenario,
        metric,
        measured.estimates(),
        [int(sizes.sum()) for sizes in groups],
        [len(sizes) for sizes in groups] if has_groups else None,
        [run for run in scenario.chosen if run not in models],
        largest_unit=max(map(_largest_share, groups), default=0),
    )
    if scenario.bound is not None:
        return replace(comparison, fprs=_Measured("fpr", scenario, models).estimates())

    leads, chance = {}, None
    if measured.methods and not scenario.is_optimistic:
        leads, chance = measured.leads(), _chance(measured)
    errors = {method: lead.error for method, lead in leads.get(baseline, {}).items()}
    base = scenario.methods.get(baseline)
    differences = {
        method: _difference(metric, own.difference(base, metric), errors.get(method), len(errors))
        for method, own in scenario.methods.items()
        if base and own is not base and own.shared_seeds(base)
    }
    return replace(comparison, differences=differences, leads=leads, chance=chance)


def _largest_share(sizes: np.ndarray) -> float:
    """Return the largest unit's share of a class's rows, if it has many."""
    return float(sizes.max() / sizes.sum()) if sizes.max(initial=0) >= MANY_COPIES else 0.0


def paired_difference(
    metric: str, metric_options: MetricOptions, pairs: Sequence[tuple[Scored, Scored]]
) -> Difference:
    """Return the mean of the first answers' metric less the second's, as a test of its own."""
    firsts, seconds = zip(*pairs, strict=True)
    means = (
        fmean(each.value(metric, metric_options) for each in side) for side in (firsts, seconds)
    )
    if math.isnan(value := difference_of(metric, *means)):
        return Difference(value)
    distinct = {id(each): Tested(each) for each in firsts + seconds}
    places = ([list(distinct).index(id(each)) for each in side] for side in (firsts, seconds))
    uncertainty = Uncertainty(metric, list(distinct.values()), metric_options)
    return _difference(metric, value, _error(uncertainty, metric, *places), 1)


def verdict(gained: float, adjusted_p: float) -> Verdict:
    if adjusted_p < LEVEL:
        return "better" if gained > 0 else "worse"
    return ""


def within_range(metric: str, value: float, low: float, high: float) -> Estimate:
    """Return an estimate whose interval holds its value, and only what the metric can reach."""
    least, most = RANGES.get(metric, (0, 1))
    return Estimate(value, max(min(low, value), least), min(max(high, value), most))


def _chance(measured: "_Measured") -> Chance | None:
    """Test against chance in the metric itself and, where that is allowed, then in ROC AUC."""
    own = None if measured.metric in WITHOUT_CHANCE else measured.chance()
    if own and (own.beaten_by or measured.metric in (*LOSSES, "roc_auc")):
        return own
    ranking = _Measured("roc_auc", measured.scenario, measured.models)
    if not ranking.methods:
        return own
    other = ranking.chance()
    # A good ranking with a bad threshold is of no use.
    ahead = [m for m, (gap, error) in own.leads.items() if gap > error] if own else measured.methods
    beaten_by = [method for method in other.beaten_by if method in ahead]
    if own and not beaten_by:
        return own
    return replace(other, beaten_by=beaten_by, floor=own.value if own else math.nan)


def _difference(metric: str, value: float, error: float | None, count: int) -> Difference:
    """Return one of `count` differences, by Bonferroni's rule."""
    if error is None:
        return Difference(value)
    size = round(abs(value), DIGITS)
    p = float(2 * ndtr(-size / error)) if error else float(not size)
    adjusted, reach = min(p * count, 1), quantile(2 * count) * error
    centre = math.copysign(size, value)
    said = verdict(gain(metric, value), adjusted)
    least, most = RANGES.get(metric, (0, 1))
    low, high = max(centre - reach, least - most), min(centre + reach, most - least)
    return Difference(value, low, high, p, adjusted, said)


def _error(uncertainty: Uncertainty, metric: str, method: list[int], other: list[int]) -> float:
    # Two values may truly lie on one side of an ideal, or on both.
    signs = (1, -1) if metric in IDEALS else (1,)
    return max(uncertainty.error_of_difference(method, other, sign) for sign in signs)


class _Measured:
    """One metric of a scenario's methods."""

    def __init__(self, metric: str, scenario: Scenario, models: dict[Run, Tested]) -> None:
        self.metric, self.scenario, self.models = metric, scenario, models
        self.values = {
            m: own.mean(f"test/{metric}") for m, own in scenario.methods.items() if own.chosen
        }
        self.methods = {
            method: scenario.methods[method]
            for method, value in self.values.items()
            if math.isfinite(value) and models.keys() >= {*scenario.methods[method].chosen.values()}
        }
        """Those that have a value, and the scores behind it."""
        runs = dict.fromkeys(run for own in self.methods.values() for run in own.chosen.values())
        self.place = {run: place for place, run in enumerate(runs)}
        if runs:
            self.uncertainty = Uncertainty(
                metric, [models[run] for run in runs], scenario.metric_options
            )

    def estimates(self) -> dict[str, Estimate]:
        found = {method: Estimate(value) for method, value in self.values.items()}
        for method in self.methods:
            ends = self.uncertainty.interval(*self._level(method), quantile(2))
            found[method] = within_range(self.metric, self.values[method], *ends)
        return found

    def leads(self) -> dict[str, dict[str, Lead]]:
        found: dict[str, dict[str, Lead]] = {method: {} for method in self.methods}
        for (method, own), (rival, other) in combinations(self.methods.items(), 2):
            if seeds := own.shared_seeds(other):
                gap = gain(self.metric, own.difference(other, self.metric))
                places = self._places(own, seeds), self._places(other, seeds)
                error = _error(self.uncertainty, self.metric, *places)
                found[method][rival], found[rival][method] = Lead(gap, error), Lead(-gap, error)
        return found

    def chance(self) -> Chance:
        """Hold each method to the best of the blind answers, on the seeds that it has."""
        metric, metric_options, leads, levels = self.metric, self.scenario.metric_options, {}, {}
        runs = {seed: run for own in self.methods.values() for seed, run in own.chosen.items()}
        answers = {seed: self.models[run].answers for seed, run in runs.items()}
        blind = {
            seed: baseline_values(metric, each, metric_options) for seed, each in answers.items()
        }
        guesses = Uncertainty(
            metric, [Tested(guess(each)) for each in answers.values()], metric_options
        )
        for method, own in self.methods.items():
            means = np.mean([blind[seed] for seed in own.chosen], axis=0)
            level = max(means[~np.isnan(means)].tolist(), key=lambda value: merit(metric, value))
            centre, error = self._level(method)
            if metric not in LOSSES:
                # A lucky result near the end of the range has a smaller error than a guess has.
                of_guess = guesses.offset_and_error(
                    [list(runs).index(seed) for seed in own.chosen]
                )[1]
                error = max(error, (error + of_guess) / 2)
            gap = min(gain(metric, each - level) for each in (centre, self.values[method]))
            leads[method], levels[len(own.chosen)] = Lead(gap, error), level
        z, level = quantile(len(leads)), levels[max(levels)]
        beaten_by = [method for method, (gap, error) in leads.items() if gap > z * error]
        return Chance(metric, level, leads, beaten_by, floor=level)

    def _level(self, method: str) -> tuple[float, float]:
        own = self.methods[method]
        shift, error = self.uncertainty.offset_and_error(self._places(own, list(own.chosen)))
        return self.values[method] + shift, error

    def _places(self, own: MethodRuns, seeds: list[int]) -> list[int]:
        return [self.place[own.chosen[seed]] for seed in seeds]
