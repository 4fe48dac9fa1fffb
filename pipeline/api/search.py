"""Run a search through Optuna's ask and tell. Each trial is trained and logged as a normal run."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from smolab.pipeline.analysis.metrics import IDEALS, NEEDS, with_balanced_accuracy
from smolab.pipeline.api.risks import resolve_duplicates
from smolab.pipeline.api.runner import Sweep
from smolab.pipeline.config.grid import Axes
from smolab.pipeline.config.search import RESULTS_FILE, Search
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.process import silenced
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.study.work import Point

Corner = tuple[DatasetSpec, RunSpec, Dataset]
"""A run at the ends of the searched ranges, with its data. It is validated, but not trained."""

_LOG = logging.getLogger("smolab")


@dataclass(frozen=True)
class _ScoredTrial:
    run: Run
    params: Settings
    value: float


def run_search(
    search: Search, corners: Sequence[Corner], sweep: Sweep, warn: Callable[[str], None]
) -> list[Run]:
    """Run each study of the search, and return the best run of each."""
    studies, best_runs = search.studies(), []
    for number, (fixed, space) in enumerate(studies):
        trials, has_stopped = _optimize(search, fixed, space, corners, sweep, warn)
        if trials:
            pick = min if search.direction == "minimize" else max
            best = pick(trials, key=lambda trial: trial.value)
            best_runs.append(best.run)
            _save(best, search.folder / (f"search-{number}" if len(studies) > 1 else ""))
        if has_stopped:
            break
    return best_runs


def _optimize(
    search: Search,
    fixed: Settings,
    space: Axes,
    corners: Sequence[Corner],
    sweep: Sweep,
    warn: Callable[[str], None],
) -> tuple[list[_ScoredTrial], bool]:
    """Run one study. Return its trials that have a value, and whether failures stopped it."""
    with progress_bar("Starting Optuna"):
        import optuna

        optuna.logging.get_verbosity()  # Optuna sets up its logger on first use.
    settings, scored = search.settings, []
    # Samplers ignore a trial that is told as failed, and would propose its neighbours again.
    worst = math.inf if search.direction == "minimize" else -math.inf
    with silenced("optuna"):
        study = optuna.create_study(
            sampler=search.sampler(), direction=search.direction, study_name=settings.study_name
        )
        for done in range(0, settings.n_trials, settings.n_jobs):
            trials = [study.ask() for _ in range(min(settings.n_jobs, settings.n_trials - done))]
            chosen = [search.suggest(trial, space) for trial in trials]
            planned = [_plan(*search.run_of(fixed, params), corners) for params in chosen]
            sweep.finish(planned)
            failures = 0
            for trial, params, (point, _) in zip(trials, chosen, planned, strict=True):
                run = sweep.runs.get(point.identity)
                if run and (value := _objective(run, search.metric)) is not None:
                    study.tell(trial, value)
                    scored.append(_ScoredTrial(run, params, value))
                else:
                    study.tell(trial, worst)
                    failures += 1
            if sweep.summary.options.fail_fast and sweep.summary.failures:
                return scored, True
            if failures / len(trials) > settings.max_failure_rate:
                warn("Warning: the search stopped, as hydra.sweeper.max_failure_rate asks.")
                return scored, True
    return scored, False


def _objective(run: Run, metric: str) -> float | None:
    """Return a run's cross-validated metric, or None if it has none or did not converge."""
    if not run.converged:
        return None
    key, run = f"cv/{metric}", with_balanced_accuracy(run)
    if key not in run.metrics and metric in NEEDS:
        raise UserError(f"{run.name} has no {key} to search by. Set {NEEDS[metric]}.")
    value = run.metrics.get(key, math.nan)
    if not math.isfinite(value):
        return None
    return abs(value - IDEALS[metric]) if metric in IDEALS else value


def _plan(source: DatasetSpec, spec: RunSpec, corners: Sequence[Corner]) -> tuple[Point, Dataset]:
    """Plan a trial together with the corners, so that its name shows the searched keys."""
    as_text = spec.recipe.learner.reads_strings
    peers = [
        (resolve_duplicates(corner, dataset), dataset)
        for own, corner, dataset in corners
        if (own, corner.duplicates) == (source, spec.duplicates)
        and corner.recipe.learner.reads_strings == as_text
    ]
    if not peers:
        raise UserError("hydra.sweeper.custom_search_space cannot change how data is read.")
    trial = resolve_duplicates(spec, peers[0][1]), peers[0][1]
    first = plan_points([trial, *peers])[0]
    return first if first[0].spec is trial[0] else plan_points([trial])[0]


def _save(best: _ScoredTrial, folder: Path) -> None:
    """Write the best trial in the format of Hydra's Optuna plugin."""
    _LOG.info("Best parameters: %s, with the value %s", best.params, best.value)
    results = {"name": "optuna", "best_params": best.params, "best_value": float(best.value)}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RESULTS_FILE).write_text(yaml.safe_dump(results, sort_keys=False), encoding="utf-8")
