"""The job that a worker runs on a group: train it, and add each run's artifacts."""

import pickle
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np
import yaml
from joblib import cpu_count

from smolab.pipeline.api.reuse import reuse_tags
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.runs import MODEL_LEFT_OUT
from smolab.pipeline.execute.dask.launcher import require_dask
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.saved import model_files
from smolab.pipeline.model.spec import refit_keys
from smolab.pipeline.model.splitdata import Resources
from smolab.pipeline.model.training import ScoredRows
from smolab.pipeline.study.plan import results_version
from smolab.pipeline.study.run import run_group
from smolab.pipeline.study.work import Group, Outcome, RunResult

MODEL_LIMITS = {"auto": 1e6, True: np.inf}
"""For each value of `save_model`, the size in bytes from which a model is not saved."""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        """Entries are written apart, so their anchors would collide."""
        return True


def work_on(
    group: Group, threads: int, for_store: bool, keep_models: bool = False
) -> Iterator[Outcome]:
    """Yield each point's outcome. With `for_store`, a result has its plots, config and model."""
    actors = cache(partial(_actors, threads))
    resources = Resources(threads, actors)
    add_files = partial(_add_files, group.dataset) if for_store else None
    start = time.perf_counter()
    for outcome in run_group(group, resources, add_files, keep_models):
        yield with_duration(outcome, start) if isinstance(outcome, RunResult) else outcome


def with_duration(result: RunResult, start: float) -> RunResult:
    """Set the duration of a run whose work began at `start` or later.

    Runs are trained together, so each gets its CPU time, capped by the elapsed time.
    """
    seconds = min(result.metrics.get("solver/cpu_seconds", np.inf), time.perf_counter() - start)
    return replace(result, seconds=seconds)


def own_resources() -> Resources:
    """Return the threads and the Dask actors for a single fit in this process."""
    threads = cpu_count()
    return Resources(threads, cache(partial(_actors, threads)))


def _actors(threads: int, shards: int) -> Any:
    require_dask(f"solver.shards={shards}")
    from smolab.pipeline.execute.dask.actors import actors_on
    from smolab.pipeline.execute.dask.cluster import current_client

    workers = min(shards, threads)
    return actors_on(current_client(workers, threads // workers))


def _add_files(dataset: Dataset, result: RunResult, model: Model, test: ScoredRows) -> RunResult:
    if not result.point.spec.save_plots:
        return setup_files(dataset, result, model)
    from smolab.pipeline.report.run_plots import draw_plots

    files = draw_plots(
        result.point.name,
        model.classes,
        model.positive,
        test.y,
        test.scores,
        np.array(model.logged_order())[test.output(model.positive).y_pred],
        test.threshold if test.chosen is None else np.nan,
    )
    return setup_files(dataset, replace(result, artifacts=result.artifacts | files), model)


@lru_cache(maxsize=1024)
def _as_yaml(pickled: bytes) -> bytes:
    """Return one entry of a config. PyYAML is slow, and most entries repeat from run to run."""
    return yaml.dump(pickle.loads(pickled), Dumper=_Dumper, sort_keys=False, encoding="utf-8")


def setup_files(dataset: Dataset, result: RunResult, model: Model) -> RunResult:
    """Add the run's config.yaml, its tags for reuse, and its model as `save_model` allows."""
    spec, warnings = result.point.spec, result.warnings
    tags = result.tags | reuse_tags(spec, dataset)
    config = {"dataset": dataset.config or None} | spec.config()
    files = {"config.yaml": b"".join(_as_yaml(pickle.dumps({key: config[key]})) for key in config)}
    if spec.save_model:
        try:
            keys = refit_keys(config, result.point.params, results_version(dataset))
            model = replace(model, keys=keys, identity=result.point.identity)
            saved = model_files(model, MODEL_LIMITS[spec.save_model])
        except Exception as error:  # A user's estimator may hold anything.
            saved, warnings = {}, (*warnings, f"the model cannot be saved: {error}")
        else:
            if not saved:
                tags = tags | {MODEL_LEFT_OUT: "too large"}
        files |= {f"model/{name}": content for name, content in saved.items()}
    return replace(result, artifacts=result.artifacts | files, warnings=warnings, tags=tags)
