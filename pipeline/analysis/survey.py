"""What many data sets show beyond one metric: other kinds of metric, trends, and time."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median

import numpy as np

from smolab.pipeline.analysis.benchmark import Benchmark, benchmarks_of, by_source, defined, student
from smolab.pipeline.analysis.comparison import Comparison, Difference
from smolab.pipeline.analysis.selection import OF_LEARNER, OF_SAMPLER, Scenario

KINDS = ("balanced_accuracy", "roc_auc", "brier")
"""A metric of the threshold, one of the ranking, and one of the probabilities."""
TRAITS = ("skew", "number of positives")
_SECONDS = "solver/cpu_seconds"
_OF_FIT = (*OF_LEARNER, *OF_SAMPLER, "npRatio")

Sizes = Mapping[str, dict[str, float]]
"""By a scenario's label: the logarithm of each trait."""


@dataclass(frozen=True)
class Survey:
    by_metric: dict[str, Benchmark]
    """The study's own metric first. Each has the runs that this metric's folds choose."""
    trends: dict[tuple[str, str], dict[str, Difference]]
    """By metric and trait: how each method's difference changes where the trait is tenfold."""
    seconds: dict[str, float]
    """The CPU time for all of a method's settings on one seed, as the median over sources."""


def surveys_of(
    benchmarks: Sequence[Benchmark], comparisons: Sequence[Comparison], metric: str, baseline: str
) -> dict[Benchmark, Survey]:
    """Return a survey for each benchmark that has enough sources for intervals."""
    found = {each: {metric: each} for each in benchmarks if each.has_intervals}
    same = "balanced_accuracy" if metric == "aucb" else metric
    for kind in (each for each in KINDS if found and each != same):
        chosen = [each.scenario.chosen_by(kind) for each in comparisons]
        others = {b.label: b for b in benchmarks_of(chosen, kind, baseline) if b.has_intervals}
        for benchmark, by_metric in found.items():
            if benchmark.label in others:
                by_metric[kind] = others[benchmark.label]
    sizes = {
        each.scenario.label: dict(zip(TRAITS, np.log10([n[0] / n[1], n[1]]), strict=True))
        for each in comparisons
        if len(n := each.class_sizes) == 2 and all(n)
    }
    return {b: Survey(own, _trends(own, sizes), _seconds(b.scenarios)) for b, own in found.items()}


def _trends(by_metric: dict[str, Benchmark], sizes: Sizes) -> dict:
    trends: dict[tuple[str, str], dict[str, Difference]] = {}
    for metric, benchmark in by_metric.items():
        family = len(TRAITS) * benchmark.family_size
        for method, test in benchmark.tests.items():
            known = {s: value for s, value in defined(test.differences).items() if s.label in sizes}
            y = np.array(by_source(known))
            for trait in TRAITS:
                x = np.array(by_source({each: sizes[each.label][trait] for each in known}))
                if len(x) >= benchmark.sources_needed and _varies(x):
                    slope = student(metric, *_slope(x, y), len(x) - 2, family)
                    trends.setdefault((metric, trait), {})[method] = slope
    return trends


def _varies(logarithms: np.ndarray) -> bool:
    """Tell whether a trait at least doubles, also without its smallest and its largest value."""
    return bool(np.ptp(np.sort(logarithms)[1:-1]) >= math.log10(2))


def _slope(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """Return the least-squares slope, and its HC3 error (MacKinnon and White 1985).

    That error allows for unequal noise: sets with few positives have far more.
    """
    x, y = x - x.mean(), y - y.mean()
    weights = x / (x @ x)
    slope, leverage = float(weights @ y), 1 / len(x) + weights * x
    return slope, float(np.linalg.norm(weights * (y - slope * x) / (1 - leverage)))


def _seconds(scenarios: list[Scenario]) -> dict[str, float]:
    """Give methods that share their fits the time of the one that paid for those.

    The runs of older versions logged no such time, and are left out.
    """
    times: dict[str, dict[Scenario, float]] = defaultdict(dict)
    for scenario in scenarios:
        fits, paid = {}, defaultdict[tuple, float](float)
        for method, own in scenario.methods.items():
            if all(_SECONDS in run.metrics for run in own.runs):
                fit = fits[method] = tuple(map(own.runs[0].params.get, _OF_FIT))
                seeds = (sum(r.metrics[_SECONDS] for r in runs) for runs in own.candidates.values())
                paid[fit] = max(paid[fit], fmean(seeds))
        for method, fit in fits.items():
            times[method][scenario] = paid[fit]
    return {method: median(by_source(own)) for method, own in times.items()}
