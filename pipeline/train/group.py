"""Train a group's points in the order that shares the most: kernel, then fold, then method."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np

from smolab.pipeline.choices import KERNEL_KEYS
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.execute.dask.trainer import sharded_trainer
from smolab.pipeline.model.classifier import score_all
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.train.job import Job, Trained
from smolab.pipeline.train.splits import Task, folds, make_task
from smolab.pipeline.train.stage import Stage, Stages
from smolab.pipeline.train.trainer import Trainer
from smolab.pipeline.work import Group, Point
from smolab.solver.kernels import Kernel
from smolab.solver.solve import Settings
from smolab.solver.strings import check_lengths
from smolab.solver.threads import Team

ONLY_WEIGHTS = ("none", "over", "under")
"""The methods that need no Gram matrix of their own beside the kernel's."""


@dataclass(frozen=True)
class Untrained:
    point: Point
    error: Exception


def train_group(group: Group, team: Team) -> Iterator[Trained | Untrained]:
    """One result for each point, kernel by kernel. One point's error does not stop the others."""
    shared = group.points[0].spec
    try:
        task = make_task(group.dataset, shared.seed, shared.skew)
        if shared.kernel == "string":
            check_lengths(task.train.X, "training row")
            check_lengths(task.test.X, "test row")
        stages = Stages(task, shared.scale)
        batches: dict[Kernel, list[Job]] = defaultdict(list)
        for point in sorted(group.points, key=lambda point: _order(point.spec)):
            batches[_kernel(point.spec, stages.full)].append(Job(point, task))
        budget = shared.solver.cache_mb * 2**20
        trainer: Callable[..., Trainer] = Trainer
        if shared.solver.shards > 1:
            trainer = sharded_trainer(shared.solver.shards, team.size)
        elif len(batches) > 1 and shared.kernel != "string":
            stages.room = budget / 3
            budget -= stages.room
    except Exception as error:
        yield from (Untrained(point, error) for point in group.points)
        return

    settings = Settings(shared.solver.selection, shared.solver.tol, shared.solver.max_iter)
    bar = progress_bar if len(group.points) == 1 else _no_bar
    while batches:
        kernel = next(iter(batches))
        jobs = batches.pop(kernel)
        own_grams = any(job.point.spec.imbalance not in ONLY_WEIGHTS for job in jobs)
        grams = 1 + len(task.targets) * own_grams
        with bar("Fitting") as progress:
            _fit(jobs, trainer(task, stages, kernel, settings, budget / grams, team, progress))
        with bar("Scoring") as progress:
            trained = _score(jobs, task, team, progress)
        yield from trained
        yield from (Untrained(job.point, job.error) for job in jobs if job.error)


def _fit(jobs: list[Job], trainer: Trainer) -> None:
    def fit_each(some: list[Job], rows: np.ndarray) -> None:
        for job in some:
            if job.error is None:
                with _blaming([job]):
                    job.fit_on(trainer, rows)

    if folded := [job for job in jobs if job.fold_count]:
        with _blaming(folded):
            for rows in folds(trainer.task, folded[0].fold_count, folded[0].point.spec.seed):
                fit_each(folded, rows)
    fit_each(jobs, np.ones(len(trainer.task.train.y), bool))


def _score(
    jobs: list[Job], task: Task, team: Team, progress: Callable[[float], None]
) -> list[Trained]:
    by_stage: dict[Stage, list[Job]] = defaultdict(list)
    for job in jobs:
        if job.error is None:
            by_stage[job.fit.stage].append(job)
    trained = []
    for stage, some in by_stage.items():
        with _blaming(some):
            Z = stage.preprocessor.transform(task.test.X)
            scores = score_all([job.fit.classifier for job in some], Z, team, progress)
            trained += [job.finish(own) for job, own in zip(some, scores, strict=True)]
    return trained


@contextmanager
def _blaming(jobs: list[Job]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        for job in jobs:
            job.error = error


def _no_bar(label: str) -> AbstractContextManager[Callable[[float], None]]:
    return nullcontext(lambda share: None)


def _kernel(spec: RunSpec, stage: Stage) -> Kernel:
    """The spec's kernel, with the settings that do not apply left at their defaults."""
    gamma = spec.gamma if spec.uses("gamma") else 1.0
    settings: dict[str, Any] = {
        "gamma": float(gamma[:-1]) * stage.unit_gamma if isinstance(gamma, str) else gamma,
        "degree": spec.degree,
        "coef0": spec.coef0,
        "string.length": spec.string.length,
        "string.decay": spec.string.decay,
    }
    used = {key.replace(".", "_"): settings[key] for key in KERNEL_KEYS[spec.kernel]}
    return Kernel(spec.kernel, **used)


def _order(spec: RunSpec) -> tuple[object, ...]:
    """Points with the same rows and method together, and within them, growing bounds."""
    hold_out = spec.decision if spec.uses("max_fpr") else ""
    ratio = np.inf if isinstance(spec.npRatio, str) else spec.npRatio
    needs_float64 = spec.imbalance == "conformal"  # which would slow down those after it
    return hold_out, needs_float64, spec.imbalance, spec.sampling_ratio, spec.C, -ratio
