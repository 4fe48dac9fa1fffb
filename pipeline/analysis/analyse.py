"""From the runs of an experiment to its finding."""

from collections.abc import Sequence
from dataclasses import replace

from smolab.metrics.probabilities import PROBABILITY_METRICS
from smolab.pipeline.analysis.advice import advise
from smolab.pipeline.analysis.benchmark import benchmarks_of
from smolab.pipeline.analysis.caveats import caveats
from smolab.pipeline.analysis.comparison import ReadScores, compare
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import NEEDS, check_metric, with_balanced_accuracy
from smolab.pipeline.analysis.published import find_repeats
from smolab.pipeline.analysis.recommendation import recommend
from smolab.pipeline.analysis.selection import (
    DATA_TAGS,
    Scenario,
    full_params,
    naturally,
    scenarios_of,
)
from smolab.pipeline.analysis.sentences import summarise
from smolab.pipeline.analysis.survey import surveys_of
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.runs import FINAL_OF, Run, newest_finished
from smolab.pipeline.core.words import hint
from smolab.pipeline.model.registry import IMBALANCE_KEYS
from smolab.pipeline.model.spec import without_idle_costs


def analyse(
    name: str,
    runs: Sequence[Run],
    scores: ReadScores,
    metric: str = "balanced_accuracy",
    baseline: str | None = None,
    description: str = "",
) -> Finding:
    """Return what an experiment shows. `runs` are all attempts at its points, oldest first.

    The tag `identity` tells a run's point, and a run without it is left out. The default baseline
    is plain, which need not have been run.
    """
    check_metric(metric)
    finished, unfinished = _latest(runs)
    _check_logged(metric, finished, name)
    scenarios = scenarios_of(_distinct_fits(finished), metric)
    scenarios.sort(key=lambda each: naturally(each.label))
    unbounded = [each for each in scenarios if each.bound is None]
    if baseline is not None:
        _check_baseline(baseline, unbounded, name)
    baseline = baseline or "plain"

    comparisons = []
    with progress_bar("Computing the intervals") as set_share:
        for scenario in scenarios:
            comparisons.append(compare(scenario, scores, metric, baseline))
            set_share(len(comparisons) / len(scenarios))
    benchmarks = benchmarks_of(unbounded, metric, baseline)

    examples = {m: own.runs[0] for each in scenarios for m, own in each.methods.items()}
    methods = sorted(examples, key=lambda method: _method_order(examples[method]))
    is_asked = any("experiment=published" in run.tags.get("command", "") for run in finished)
    repeats = find_repeats(finished) if is_asked or name == "published" else []
    facts = Finding(
        name, metric, baseline, finished, unfinished, methods, comparisons, benchmarks, repeats
    )
    picks = {each: recommend(each, baseline) for each in facts.unbounded}
    worded = [replace(pick, sentences=advise(pick, each, facts)) for each, pick in picks.items()]
    surveys = surveys_of(benchmarks, facts.unbounded, metric, baseline)
    facts = replace(facts, recommendations=worded, description=description, surveys=surveys)
    return replace(facts, sentences=summarise(facts), warnings=caveats(facts))


def _latest(runs: Sequence[Run]) -> tuple[list[Run], list[Run]]:
    """Return each point's run, finished or not, in an order that owes nothing to their times."""
    runs = [with_balanced_accuracy(run) for run in runs if FINAL_OF not in run.tags]
    newest = newest_finished(runs)
    attempts = {run.tags["identity"]: run for run in runs if "identity" in run.tags}
    # A run that was cut short on its way to a server may have a name and no params.
    latest = [run for _, run in sorted((attempts | newest).items())]
    latest.sort(key=lambda run: naturally(run.name))
    finished = [run for run in latest if run.status == "FINISHED"]
    finished.sort(key=lambda run: (run.params["dataset"], _method_order(run)))
    return finished, [run for run in latest if run.status != "FINISHED"]


def _distinct_fits(runs: list[Run]) -> list[Run]:
    """Leave out a `smote+cost` that is the same fit as a `smote`, which another command logged.

    The runs of smolab 0.1, which name no learner, report as they did.
    """

    def fit_of(run: Run, params: dict[str, str]) -> tuple:
        return frozenset(params.items()), *map(run.tags.get, DATA_TAGS)

    fits = {fit_of(run, run.params) for run in runs if "learner" in run.params}
    same = {run: without_idle_costs(run.params) for run in runs}
    return [run for run, params in same.items() if not params or fit_of(run, params) not in fits]


def _method_order(run: Run) -> tuple:
    """Return a sort key: the SVM first, and in each learner plain, costs, samplers, decisions."""
    params, known = full_params(run), list(IMBALANCE_KEYS)
    learner, imbalance, decision = params["learner"], params["imbalance"], params["decision"]
    place = known.index(imbalance) if imbalance in known else len(known)
    return (
        (learner != "svm", "." in learner, learner, params.get("learner.source", "")),
        (decision != "sign", decision),
        (place, imbalance, params.get("imbalance.source", "")),
        "cost" in params["method"].split("+"),
        [float(params.get(key, 0)) for key in ("sampling_ratio", "delta", "min_recall")],
        (params["calibration"] != "none", params["calibration"]),
    )


def _check_logged(metric: str, runs: list[Run], name: str) -> None:
    if runs and not any(f"test/{metric}" in run.metrics for run in runs):
        keys = NEEDS.get(metric, "force=true")
        if metric not in PROBABILITY_METRICS and "dataset.positive" not in runs[0].params:
            keys = "one positive class, set by dataset.positive"
        raise UserError(f"No run of {name!r} has the metric {metric}. Sweep again with {keys}.")


def _check_baseline(baseline: str, scenarios: list[Scenario], name: str) -> None:
    methods = list(dict.fromkeys(method for each in scenarios for method in each.methods))
    if baseline in methods:
        return
    if "neyman" in baseline or not methods:
        advice = "Neyman-Pearson runs are held to their bound instead. Leave --baseline out."
    else:
        advice = hint(baseline, methods, "summary.csv of a report without --baseline names them.")
    raise UserError(
        f"The experiment {name!r} has no method {baseline!r} to be the baseline.\n{advice}"
    )
