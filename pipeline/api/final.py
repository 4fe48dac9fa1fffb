"""Final models: a setting refitted on all rows, and what a store keeps of it."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import asdict, dataclass, replace
from functools import cache, partial

import numpy as np

from smolab.pipeline.analysis.finding import Final
from smolab.pipeline.analysis.question import Question
from smolab.pipeline.analysis.recommendation import Recommendation
from smolab.pipeline.api.behaviour import behaviour_of
from smolab.pipeline.api.importance import RefittedRun, importance_of, original_columns
from smolab.pipeline.api.job import own_resources, setup_files, with_duration
from smolab.pipeline.api.reuse import is_reusable
from smolab.pipeline.api.runner import Summary
from smolab.pipeline.api.stored_runs import model_of
from smolab.pipeline.api.stored_studies import final_file, stored_final
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.forks import in_background
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.runs import FINAL_OF, Run, newest_finished
from smolab.pipeline.execute.tasks import usable_cores
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.spec import refit_keys
from smolab.pipeline.report.text import value_text
from smolab.pipeline.study.final import Tests, final_point, fit_final
from smolab.pipeline.study.plan import results_version
from smolab.pipeline.study.work import Point
from smolab.pipeline.track.store import MemoryStore, Store

TESTED_RUNS = "tested_runs"
"""The tag of a final run that lists the runs whose decisions it follows."""
CHOSEN_BY = "chosen_by"
"""The tag of the final run of a `compare`: its metric, and the figure to expect."""
FEW_CELLS = 30_000
"""A fit on so small a table keeps one core busy, so the others measure the importance meanwhile."""


@dataclass(frozen=True)
class Destination:
    """Where a final run is logged."""

    store: Store | MemoryStore
    experiment: str
    command: str
    force: bool = False
    reuse_own_code: bool = False


def finalize(
    point: Point,
    dataset: Dataset,
    source: Run,
    tested_ids: Sequence[str],
    tests: Callable[[], Tests],
    to: Destination,
    chosen_by: str = "",
) -> tuple[Run, Model]:
    """Return the run and the model of a final point. One that the store has is not fitted again.

    It has the settings of `source`, and decides as the tested runs did, whose `tests` may be slow.
    """
    store, tags = to.store, {FINAL_OF: source.run_id, TESTED_RUNS: " ".join(tested_ids)}
    tags |= {CHOSEN_BY: chosen_by} if chosen_by else {}
    question = Question.of(source)
    metric = question.metric_for([source])
    point = _named(point, dataset, source, metric, chosen_by)
    # Unlike the saved keys, these hold a user's objects themselves.
    keys = refit_keys(point.spec.values(), point.params, results_version(dataset))
    if isinstance(store, Store) and not to.force:
        finals = (run for run in store.runs(to.experiment) if tags.items() <= run.tags.items())
        run = newest_finished(finals).get(point.identity)
        with suppress(UserError):  # Its files are lost, or they name code that is not trusted.
            if run and is_reusable(run, point.spec, dataset, to.reuse_own_code):
                return run, replace(model_of(store, run, False, say=lambda line: None), keys=keys)
    start = time.perf_counter()
    with progress_bar("Fitting on all rows"):
        result, model = fit_final(point, dataset, tests(), own_resources())
    tags |= {k: v for k, v in source.tags.items() if k == "risks" and not dataset.risks}
    tags |= replace(question, metric=metric).tags  # The UI lists its model with that metric.
    result = with_duration(replace(result, tags=result.tags | tags), start)
    if isinstance(store, Store):
        result = setup_files(dataset, result, model)
    with store.sweep(to.experiment, "", to.command) as writer:
        return writer.log(result, dataset), replace(model, keys=keys)


def _named(point: Point, dataset: Dataset, source: Run, metric: str, chosen_by: str) -> Point:
    """Name a final point after the method that was tested, not after what the refit adds to it."""
    method, learner = source.params["method"], point.spec.name_of("learner")
    full = method if learner in method.split("+") else f"{learner} {method}"
    name = f"final: {dataset.name} {full}"
    if chosen_by:
        name += f", by {chosen_by}"
    elif source.tags.get("data_digest") == dataset.digest and f"test/{metric}" in source.metrics:
        name += f", tested at {metric} {value_text(source.metrics[f'test/{metric}'], metric)}"
    return replace(point, name=name, params=point.params | {"method": method})


def conclude(
    advice: Recommendation, metric: str, summary: Summary, threshold: Settings
) -> tuple[Final, Model]:
    """Refit the recommendation on all rows, and measure which columns it relies on.

    `threshold` is the decision for a method that has none of its own.
    """
    assert advice.run
    options = summary.options
    to = Destination(
        summary.store, options.name, summary.command, options.force, options.reuse_own_code
    )
    point, dataset = summary.planned[advice.run.tags["identity"]]
    changes = threshold if point.spec.is_default("decision") else {}
    chosen = [run for run in summary.finished if run.run_id in advice.run_ids]

    @cache
    def refits() -> list[RefittedRun]:
        points = (summary.planned[run.tags["identity"]][0] for run in chosen)
        changed = (replace(each, spec=each.spec.changed(changes)) for each in points)
        kept = {} if changes else summary.models
        return [RefittedRun.of(p, dataset, own_resources(), kept.get(p.identity)) for p in changed]

    def tests() -> Tests:
        """A decision that the study did not have is tested first, on the same rows.

        The finding's figures, which allow for the selection, are what the model promises.
        """
        found = {advice.comparison.metric: advice.expected, "saving": advice.saving}
        expected = {f"test/{name}": each.value for name, each in found.items() if each}
        tested: Sequence[RefittedRun | Run] = refits() if changes else chosen
        return [{**each.metrics, **expected} for each in tested]

    last = final_point(point.spec, dataset, changes)
    chosen_by = f"{metric}: expect {value_text(advice.expected.value, metric)}"
    measure = partial(importance_of, refits, dataset, metric, point.spec.metric_options)
    are_kept = not changes and all(run.tags["identity"] in summary.models for run in chosen)
    cells = len(dataset.train.y) * len(original_columns(dataset.schema))
    cores = usable_cores(options.workers)
    is_beside = are_kept and 0 < cells <= FEW_CELLS and cores > 1
    beside = in_background(measure, cores) if is_beside else nullcontext(measure)
    with beside as measured:
        run, model = finalize(last, dataset, advice.run, advice.run_ids, tests, to, chosen_by)
        known = stored_final(to.store, run, metric) if isinstance(to.store, Store) else None
        if known and known.run_ids == advice.run_ids:
            return known, model
        importance = measured()
    final = Final(
        "",
        run.params["method"],
        advice.run_ids,
        importance,
        flag_rate=run.metrics.get("cv/flag_rate"),
        tested_flag_rate=run.metrics.get("tested/flag_rate"),
        tested_recall=run.metrics.get("tested/recall"),
        probability_threshold=_probability_threshold(model),
        decision=changes.get("decision"),
        warnings=run.warnings,
        behaviour=behaviour_of(model, dataset, importance),
    )
    if isinstance(to.store, Store):
        final = replace(final, run_id=run.run_id)
        to.store.attach(run, {final_file(metric): json.dumps(asdict(final), indent=1).encode()})
    return final, model


def _probability_threshold(model: Model) -> float | None:
    """Return the probability at the threshold, if all rows have one and it is not flat there."""
    is_by_price = model.pricing and (model.pricing.decides or model.pricing.tilt)
    if not model.calibration or model.positive is None or is_by_price:
        return None
    at, above = model.calibration(model.threshold + np.array([0, 1e-6]))
    return float(at) if above > at else None
