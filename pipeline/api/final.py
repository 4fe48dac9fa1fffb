"""Final models: a setting refitted on all rows, and what a store keeps of it."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

import numpy as np

from smolab.pipeline.analysis.finding import Final
from smolab.pipeline.analysis.recommendation import Recommendation
from smolab.pipeline.api.importance import MOST_COLUMNS, importance_of
from smolab.pipeline.api.job import own_resources, setup_files, with_duration
from smolab.pipeline.api.runner import Summary
from smolab.pipeline.api.stored import model_of
from smolab.pipeline.api.stored_finals import final_file, stored_final
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.runs import FINAL_OF, Run, newest_finished
from smolab.pipeline.model.model import Model
from smolab.pipeline.study.final import final_point, fit_final
from smolab.pipeline.track.store import MemoryStore, Store
from smolab.pipeline.work import Point


@dataclass(frozen=True)
class Destination:
    """Where a final run is logged."""

    store: Store | MemoryStore
    experiment: str
    command: str
    force: bool = False


def finalize(point: Point, dataset: Dataset, source: Run, to: Destination) -> tuple[Run, Model]:
    """Return the run and the model of a final point. One that the store has is not fitted again."""
    store = to.store
    if isinstance(store, Store) and not to.force:
        run = newest_finished(store.runs(to.experiment)).get(point.identity)
        with suppress(UserError):  # Its files are lost, or they name code that is not trusted.
            if run:
                return run, model_of(store, run, trust=False, say=lambda line: None)
    start = time.perf_counter()
    with progress_bar("Fitting on all rows"):
        result, model = fit_final(point, dataset, own_resources())
    tags = {FINAL_OF: source.run_id} | {k: v for k, v in source.tags.items() if k == "risks"}
    result = with_duration(replace(result, tags=result.tags | tags), start)
    if isinstance(store, Store):
        result = setup_files(dataset, result, model)
    with store.sweep(to.experiment, "", to.command) as writer:
        return writer.log(result, dataset), model


def conclude(
    advice: Recommendation, metric: str, summary: Summary, threshold: Settings
) -> tuple[Final, Model]:
    """Refit the recommendation on all rows, and measure which columns it relies on.

    `threshold` is the decision for a method that has none of its own.
    """
    assert advice.run
    to = Destination(summary.store, summary.options.name, summary.command, summary.options.force)
    point, dataset = summary.planned[advice.run.tags["identity"]]
    changes = threshold if point.spec.decision == "sign" else {}
    run, model = finalize(final_point(point.spec, dataset, changes), dataset, advice.run, to)
    known = stored_final(to.store, run, metric) if isinstance(to.store, Store) else None
    if known and known.run_ids == advice.run_ids:
        return known, model

    chosen = [run for run in summary.finished if run.run_id in advice.run_ids]
    points = [summary.planned[run.tags["identity"]][0] for run in chosen]
    importance = importance_of(points, dataset, metric)
    notes = [f"The final fit has a warning: {warning}." for warning in run.warnings]
    if model.calibration and model.positive is not None:
        at, above = model.calibration(model.threshold + np.array([0, 1e-6]))
        if above > at:
            notes.append(f"It flags a row whose probability is above {at:.3g}.")
    if changes:
        notes.append(
            f"{metric} does not depend on a threshold, so the final model's is set by "
            f"{changes['decision']}."
        )
    if not importance:
        notes.append(
            f"Importance is measured only for tables and arrays, of up to {MOST_COLUMNS} columns."
        )
    final = Final("", run.params["method"], advice.run_ids, importance, notes)
    if isinstance(to.store, Store):
        final = replace(final, run_id=run.run_id)
        to.store.attach(run, {final_file(metric): json.dumps(asdict(final), indent=1).encode()})
    return final, model
