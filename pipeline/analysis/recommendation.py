"""Which method to use on one data set: the simplest of those that are as good as the best."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean

from scipy.special import ndtri

from smolab.metrics.statistics import LEVEL
from smolab.pipeline.analysis.comparison import Comparison, Difference, Estimate
from smolab.pipeline.analysis.metrics import merit
from smolab.pipeline.analysis.selection import MethodRuns, Scenario, cv_score, tuned
from smolab.pipeline.analysis.simplicity import complexity
from smolab.pipeline.core.runs import Run

PRICED = ("recall", "precision", "roc_auc")
"""The metrics in which a gain may have been paid for."""
NOTABLE = 0.01
"""A smaller change in one of those is not mentioned."""


@dataclass(frozen=True)
class Price:
    """Another metric, in which the recommended method did worse than the baseline."""

    metric: str
    baseline: float
    value: float


@dataclass(frozen=True, eq=False, repr=False)
class Recommendation:
    """What to use on one data set, and how surely."""

    scenario: Scenario
    method: str | None = None
    """None where no method beats chance, or where none can be tested."""
    run: Run | None = None
    """The setting to refit on all rows: the one whose folds did best, over the seeds."""
    params: dict[str, str] = field(default_factory=dict)
    """Those of its params that the folds chose."""
    run_ids: list[str] = field(default_factory=list)
    """The method's chosen run on each seed."""
    best_set: list[str] = field(default_factory=list)
    """The methods that may be the best, the simplest first."""
    max_loss: dict[str, float] = field(default_factory=dict)
    """The most that each method may lose to the best."""
    expected: Estimate = field(default=Estimate(math.nan))
    """The figure to quote for the final model. It allows for the method's having been picked."""
    gain: Difference | None = None
    """The method less the baseline. None if it is the baseline, or has no seed with it."""
    prices: list[Price] = field(default_factory=list)
    positives_needed: int | None = None
    """About how many positives would tell the methods apart, where there are too few."""
    sentences: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def __repr__(self) -> str:
        return f"<Recommendation for {self.scenario.label}: {self.text}>"


def recommend(comparison: Comparison, baseline: str) -> Recommendation:
    """Return the recommendation, as yet without its sentences."""
    scenario, metric, leads = comparison.scenario, comparison.metric, comparison.leads
    methods = sorted(leads, key=lambda method: complexity(scenario.methods[method].runs[0]))
    if not methods or scenario.is_optimistic:
        return Recommendation(scenario)
    z = ndtri(1 - LEVEL / max(len(methods) - 1, 1))
    best = [m for m in methods if all(gap + z * error >= 0 for gap, error in leads[m].values())]
    max_loss = {
        m: max([0.0, *(z * error - gap for gap, error in leads[m].values())]) for m in leads
    }
    leader = max(methods, key=lambda m: merit(metric, comparison.estimates[m].value))
    near = (m for m in best if m == leader or sum(leads[m].get(leader, [-1])) >= 0)
    method = next(near, leader)
    own = scenario.methods[method]
    run = _best_setting(own, metric)
    gain = comparison.differences.get(method)
    return Recommendation(
        scenario,
        method,
        run,
        tuned(run.params),
        [each.run_id for each in own.chosen.values()],
        best,
        max_loss,
        comparison.estimates[method],
        gain,
        _prices(own, scenario.methods[baseline], metric) if gain else [],
    )


def _best_setting(own: MethodRuns, metric: str) -> Run:
    """Return a run of the setting that converged on the most seeds, and did best in their folds."""
    settings = defaultdict(list)
    for run in own.runs:
        if run.converged:
            settings[tuple(tuned(run.params).items())].append(run)

    def quality(runs: list[Run]) -> tuple[int, float]:
        mean = merit(metric, fmean(cv_score(run, metric) for run in runs))
        return len(runs), -math.inf if math.isnan(mean) else mean

    return max(settings.values(), key=quality)[0]


def _prices(own: MethodRuns, base: MethodRuns, metric: str) -> list[Price]:
    seeds = own.shared_seeds(base)
    every = (Price(m, base.mean(f"test/{m}", seeds), own.mean(f"test/{m}", seeds)) for m in PRICED)
    return [p for p in every if p.metric != metric and p.baseline - p.value >= NOTABLE]
