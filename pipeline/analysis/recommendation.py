"""Which method to use on one data set: the simplest of those that are as good as the best."""

import math
from collections import defaultdict
from dataclasses import dataclass, field, replace
from statistics import NormalDist, fmean, median

from smolab.metrics.bootstrap import THRESHOLD_FREE_METRICS
from smolab.metrics.statistics import DIGITS, quantile
from smolab.pipeline.analysis.comparison import (
    LOSSES,
    Chance,
    Comparison,
    Difference,
    Estimate,
    Lead,
    within_range,
)
from smolab.pipeline.analysis.metrics import IDEALS, RANGES, gain, merit
from smolab.pipeline.analysis.selection import MethodRuns, Scenario, cv_score, full_params, tuned
from smolab.pipeline.core.params import Change
from smolab.pipeline.core.runs import Run
from smolab.pipeline.model.registry import TABLES

PRICED = ("recall", "precision", "roc_auc", "brier")
"""The metrics in which a gain may have been paid for."""
NOTABLE = 0.01
"""A smaller change in one of those is not mentioned."""
POWER = NormalDist().inv_cdf(0.8)
"""The further standard errors by which a lead is found four times in five."""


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
    scenario, metric, chance = comparison.scenario, comparison.metric, comparison.chance
    if chance is None:
        return Recommendation(scenario)
    methods = sorted(comparison.leads, key=lambda m: complexity(scenario.methods[m].runs[0]))
    leads = {method: comparison.leads[method] for method in methods}
    standing = {m: min((lead.gap for lead in leads[m].values()), default=0) for m in methods}
    leader = max(methods, key=standing.__getitem__)
    z = quantile(len(methods) - 1)  # Hsu's comparison with the best
    best = [m for m in methods if m == leader or all(_is_within(e, z) for e in leads[m].values())]
    max_loss = {m: max([0.0, *(z * e - gap for gap, e in leads[m].values())]) for m in methods}
    found = Recommendation(scenario, best_set=best, max_loss=max_loss)

    if not chance.beaten_by:
        top = max(chance.leads.values())
        margin = (quantile(len(chance.leads)) + POWER) * top.error
        needed = _needed(comparison, margin, max(top.gap, resolution(chance)))
        return replace(found, positives_needed=needed)

    # Where the best set has none that beats chance, its leader has beaten one that does.
    eligible = [m for m in best if m in chance.beaten_by] or [leader]
    leader = max(eligible, key=standing.__getitem__)
    near = (m for m in eligible if leader in leads[m] and _is_within(leads[m][leader], 1))
    method = min([leader, *near], key=methods.index)
    own, difference = scenario.methods[method], comparison.differences.get(method)
    run = _best_setting(own, metric)
    errors = [lead.error for rival, lead in leads[method].items() if rival in best]
    # A metric without bounds has no scale by which to call a difference small.
    has_scale = metric in (*LOSSES, "mcc") or metric not in RANGES
    is_open = errors and has_scale and max_loss[method] > resolution(chance)
    margin = z * median(errors) if is_open else 0
    return replace(
        found,
        method=method,
        run=run,
        params=tuned(run.params),
        run_ids=list(dict.fromkeys(each.run_id for each in own.chosen.values())),
        expected=_expected(comparison, method, chance.floor),
        gain=difference,
        prices=_prices(own, scenario.methods[baseline], metric) if difference else [],
        positives_needed=_needed(comparison, margin, resolution(chance)),
    )


def resolution(chance: Chance) -> float:
    """Return the smallest difference that is worth knowing: 0.05, or a tenth of a blind loss."""
    if chance.metric not in LOSSES:
        return 0.05
    return (1 - chance.value if chance.metric == "accuracy" else chance.value) / 10


def _is_within(lead: Lead, errors: float) -> bool:
    return round(lead.gap + errors * lead.error, DIGITS) >= 0


def _needed(comparison: Comparison, margin: float, wanted: float) -> int | None:
    """Return the test rows of the rarest class that would bring a margin down to what is wanted."""
    if not 0 < wanted < margin:
        return None
    needed = comparison.positives * (margin / wanted) ** 2
    step = 10 ** max(len(str(int(needed))) - 2, 1)
    return math.ceil(needed / step) * step


def _expected(comparison: Comparison, method: str, floor: float) -> Estimate:
    """Return the method's estimate, less the luck that may have put it ahead of its nearest rival.

    The better of two normal estimates errs upwards by e phi(gap / e) on average, where e is the
    error of their gap. No more is taken off than half of the lead over `floor`, which is chance.
    """
    metric, own = comparison.metric, comparison.estimates[method]
    leads = (lead for lead in comparison.leads[method].values() if lead.error)
    luck = max((error * NormalDist().pdf(gap / error) for gap, error in leads), default=0.0)
    if not math.isnan(floor):
        luck = min(luck, abs(own.value - floor) / 2)
    worse = own.value - IDEALS[metric] if metric in IDEALS else -gain(metric, 1)
    shift = math.copysign(luck, worse)
    low, high = own.low + min(shift, 0), own.high + max(shift, 0)
    return within_range(metric, min(max(own.value + shift, own.low), own.high), low, high)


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
    """Return what got worse. Where no threshold matters, one's recall and precision do not."""
    seeds = own.shared_seeds(base)
    others = (
        m
        for m in PRICED
        if m != metric and (m in THRESHOLD_FREE_METRICS or metric not in THRESHOLD_FREE_METRICS)
    )
    every = (Price(m, base.mean(f"test/{m}", seeds), own.mean(f"test/{m}", seeds)) for m in others)
    return [each for each in every if gain(each.metric, each.value - each.baseline) <= -NOTABLE]


def complexity(run: Run) -> tuple:
    """Return a sort key, simplest first: the SVM before other learners, then by what is changed."""
    params = full_params(run)
    changes = [_change(key, params[key]) for key in ("learner", "imbalance")]
    if params["decision"] != "sign":
        changes.append(_change("decision", params["decision"]))
    if params.get("npRatio", "1") != "1":
        changes.append(Change.COSTS)
    is_calibrated = params.get("calibration", "none") != "none"
    return params["learner"] != "svm", sorted(filter(None, changes), reverse=True), is_calibrated


def _change(key: str, name: str) -> Change:
    """Return what a part declares. Another's code is judged by its path, and is not imported."""
    if name in TABLES[key]:
        return TABLES[key][name].alters
    if key == "imbalance":
        return Change.DROPPED_ROWS if ".under_sampling." in name else Change.ADDED_ROWS
    return Change.NOTHING if ".linear_model." in name else Change.ENSEMBLE
