"""What a run logs, from its scores."""

import json

import numpy as np
import yaml

from smolab import metrics
from smolab.pipeline.model.classifier import decide
from smolab.pipeline.model.saved import Model, npz
from smolab.pipeline.report.plots.run_plots import draw_plots
from smolab.pipeline.train.job import Scored, Trained
from smolab.pipeline.train.splits import Task
from smolab.pipeline.train.trainer import Fit
from smolab.pipeline.work import RunResult

MODEL_LIMITS = {"auto": 1e6, True: np.inf}
"""The bytes from which a model is left out, by `save_model`."""

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def result_of(trained: Trained) -> RunResult:
    point, task, fit, test = trained.point, trained.task, trained.fit, trained.test
    predicted = decide(test.scores, test.threshold, task.positive)
    values = _named("test", _measured(test, task.positive))
    if trained.folds:
        folds = [_measured(fold, task.positive) for fold in trained.folds]
        table = np.array([list(fold.values()) for fold in folds])
        values |= _named("cv", dict(zip(folds[0], table.mean(axis=0), strict=True)))
        values |= _named("cv_std", dict(zip(folds[0], table.std(axis=0, ddof=1), strict=True)))
    values |= _named("solver", _solver_figures(fit)) | _named("param", _in_force(trained))

    artifacts = draw_plots(
        point.name, task.classes, task.positive, test.y, test.scores, predicted, test.threshold
    )
    artifacts["scores.npz"] = _scores_file(test, predicted, task)
    config = point.spec.model_dump(mode="json")
    artifacts["config.yaml"] = yaml.dump(config, Dumper=_Dumper, sort_keys=False, encoding="utf-8")
    if point.spec.save_model:
        model = Model(
            fit.stage.preprocessor, fit.classifier, task.classes, task.positive, fit.threshold
        )
        files = model.files(MODEL_LIMITS[point.spec.save_model])
        artifacts |= {f"model/{name}": content for name, content in files.items()}

    labels = task.classes if task.positive is None else _negative_first(task.classes, task.positive)
    tags = {"classes": json.dumps(dict(enumerate(labels)), ensure_ascii=False)}
    tags["data_digest"] = task.dataset.digest
    one_class = ("predicts one class",) if np.ptp(predicted) == 0 else ()
    return RunResult(point, values, artifacts, tags, trained.warnings + one_class)


def _named(prefix: str, values: dict[str, float]) -> dict[str, float]:
    return {f"{prefix}/{name}": float(value) for name, value in values.items()}


def _measured(scored: Scored, positive: int | None) -> dict[str, float]:
    if positive is None:
        return metrics.evaluate_classes(scored.y, scored.scores)
    return metrics.evaluate(scored.y == positive, scored.scores, scored.threshold)


def _solver_figures(fit: Fit) -> dict[str, float]:
    """Sums over the machines, and their largest gap. The work counts every fit on the way."""
    own, every = [machine.solutions[-1] for machine in fit.machines], fit.solutions + fit.tried
    supports: dict[int, np.ndarray] = {}
    for machine in fit.machines:
        expansion = machine.expansions[-1]
        used = supports.setdefault(id(expansion.vectors), np.zeros(len(expansion.coef), bool))
        used |= expansion.coef.any(axis=1)
    return {
        "objective": sum(solution.objective for solution in own),
        "kkt_gap": max(solution.kkt_gap for solution in own),
        "n_iter": sum(solution.n_iter for solution in every),
        "n_support": sum(used.sum() for used in supports.values()),
        "fit_seconds": sum(solution.seconds for solution in every),
    }


def _in_force(trained: Trained) -> dict[str, float]:
    """The params as numbers, because MLflow sorts and filters params as text."""
    fit = trained.fit
    values = {"C": fit.C, "npRatio": float(np.median([m.np_ratio for m in fit.machines]))}
    if "gamma" in trained.point.params:
        values["gamma"] = fit.machines[0].expansions[0].kernels[0].gamma
    if trained.task.positive is not None:
        values["threshold"] = fit.threshold
    return values


def _negative_first(classes: tuple[str, ...], positive: int) -> tuple[str, str]:
    return classes[1 - positive], classes[positive]


def _scores_file(test: Scored, predicted: np.ndarray, task: Task) -> bytes:
    """Classes are indices into the `classes` tag, so 1 is the positive one."""
    y, positive, rows = np.array([test.y, predicted]), task.positive, task.test_rows
    y = (y if positive is None else y == positive).astype(np.min_scalar_type(-1 - y.max()))
    arrays = {"y_true": y[0], "score": test.scores, "y_pred": y[1]}
    if rows is not None:  # The report pairs the seeds by these.
        arrays["row"] = rows.astype(np.min_scalar_type(rows.max()))
    return npz(arrays)
