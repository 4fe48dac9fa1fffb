"""Runs one group: splits the rows, trains every point, and measures it. It touches no file."""

import json
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from smolab import metrics
from smolab.metrics.evaluation import MetricOptions, evaluate_with_options
from smolab.metrics.probabilities import class_probability_metrics
from smolab.pipeline.core.dataset import Dataset, to_tag
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.saved import npz
from smolab.pipeline.model.splitdata import Resources, SplitData
from smolab.pipeline.model.training import Learner, Scored, Trained
from smolab.pipeline.study.memory import require_room
from smolab.pipeline.study.splits import make_splitter
from smolab.pipeline.study.work import Failure, Group, Outcome, Point, RunResult, Skip

AddFiles = Callable[[RunResult, Model, Scored], RunResult]
"""Adds what a store keeps of a run, from its model and its scored test rows."""


def run_group(group: Group, resources: Resources, add_files: AddFiles | None) -> Iterator[Outcome]:
    """Yield one outcome for each point. One point's error does not stop the others."""
    shared, dataset = group.points[0].spec, group.dataset.against_rest()
    try:
        require_room([point.spec for point in group.points], dataset)
        with progress_bar("Splitting"):
            splitter = make_splitter(dataset, shared.seed, shared.skew, shared.duplicates)
            data = SplitData(dataset, splitter, shared.scale, shared.cv, resources)
            left_out = splitter.left_out()
    except Exception as error:
        yield from (_outcome_of(point, error) for point in group.points)
        return
    for point, trained in train_points(data, group.points):
        try:
            if isinstance(trained, Exception):
                raise trained
            with progress_bar("Measuring and drawing"):
                model = model_of(trained, dataset)
                result = _result(point, trained, model, data)
                result = replace(result, warnings=result.warnings + left_out)
                result = add_files(result, model, trained.test) if add_files else result
            yield result
        except Exception as error:
            yield _outcome_of(point, error)


def train_points(
    data: SplitData, points: Sequence[Point]
) -> Iterator[tuple[Point, Trained | Exception]]:
    """Give each kind of learner all its candidates at once."""
    by_kind: dict[type[Learner], dict] = defaultdict(dict)
    for point in points:
        by_kind[type(point.spec.candidate.learner)][point.spec.candidate] = point
    for kind, waiting in by_kind.items():
        try:
            for candidate, trained in kind.fit_many(data, list(waiting)):
                yield waiting.pop(candidate), trained
        except Exception as error:
            yield from ((point, error) for point in waiting.values())


def train_point(data: SplitData, point: Point) -> Trained:
    """Train one point, whose failure ends the caller's work too."""
    ((_, trained),) = train_points(data, [point])
    if isinstance(trained, Exception):
        reason = _outcome_of(point, trained).reason
        raise UserError(f"{point.name} cannot be trained: {reason}") from trained
    return trained


def model_of(trained: Trained, dataset: Dataset) -> Model:
    fit, test = trained.fit, trained.test
    parts = fit.preprocessor, fit.scorer, dataset.classes, dataset.positive
    return Model(*parts, test.threshold, test.calibration)


def _outcome_of(point: Point, error: Exception) -> Failure | Skip:
    if isinstance(error, NotApplicable):
        return Skip(point, str(error))
    explains_itself = isinstance(error, ValueError) and str(error)
    reason = str(error) if explains_itself else f"{type(error).__name__}: {error}"
    return Failure(point, reason, "".join(traceback.format_exception(error)))


def fit_result(point: Point, trained: Trained, model: Model, dataset: Dataset) -> RunResult:
    """Return all that a run logs but for its test rows."""
    # `param/` has the params as numbers, because MLflow sorts and filters params as text.
    values = trained.fit.metrics() | trained.effort
    if model.positive is not None:
        values["param/threshold"] = model.threshold
    if trained.folds:
        metric_options = point.spec.metric_options
        folds = [measured(fold, model.positive, metric_options) for fold in trained.folds]
        table = np.array([list(fold.values()) for fold in folds])
        values |= _named("cv", dict(zip(folds[0], table.mean(axis=0), strict=True)))
        values |= _named("cv_std", dict(zip(folds[0], table.std(axis=0, ddof=1), strict=True)))
    labels = {index: model.classes[own] for index, own in enumerate(model.logged_order())}
    tags = {"classes": json.dumps(labels, ensure_ascii=False), "data_digest": dataset.digest}
    tags["risks"] = to_tag(dataset.risks)
    numbers = {name: float(value) for name, value in values.items()}
    warnings = trained.warnings
    if model.calibration and model.calibration.is_flat:
        warnings += ("one probability for all rows: the folds' scores rank no better than chance",)
    return RunResult(point, numbers, {}, tags, warnings)


def _result(point: Point, trained: Trained, model: Model, data: SplitData) -> RunResult:
    result = fit_result(point, trained, model, data.dataset)
    tested = _named("test", measured(trained.test, model.positive, point.spec.metric_options))
    predicted, order = model.decide(trained.test.scores), model.logged_order()
    logged_index = np.argsort(order).astype(np.min_scalar_type(-len(order)))
    scores = {
        "y_true": logged_index[trained.test.y],
        "score": trained.test.scores,
        "y_pred": logged_index[predicted],
        "training_rows": np.array(len(data.split.train)),
        **_test_rows(data),
    }
    if trained.test.probabilities is not None:
        scores["probability"] = trained.test.probabilities
    warnings = result.warnings
    if np.ptp(predicted) == 0:
        warnings += ("predicts one class",)
    files = {"scores.npz": npz(scores)}
    return RunResult(point, tested | result.metrics, files, result.tags, warnings)


def _test_rows(data: SplitData) -> dict[str, np.ndarray]:
    """Return the test rows' places in their file, by which seeds are paired, and their groups.

    The places are left out where they are the whole file, and the groups where there are none.
    """
    rows, dataset = data.split.test, data.dataset
    arrays = {}
    if not dataset.test:
        arrays["row"] = rows
    elif len(rows) < len(dataset.test.y):
        arrays["row"] = rows - len(dataset.train.y)
    if data.splitter.noun != "row":
        arrays["group"] = data.splitter.units(rows)
    return {name: each.astype(np.min_scalar_type(each.max())) for name, each in arrays.items()}


def _named(prefix: str, values: dict[str, float]) -> dict[str, float]:
    return {f"{prefix}/{name}": float(value) for name, value in values.items()}


def measured(
    scored: Scored, positive: int | None, metric_options: MetricOptions
) -> dict[str, float]:
    """Return every metric that applies to these rows."""
    scores, p = scored.scores, scored.probabilities
    if positive is None:
        values = metrics.evaluate_classes(scored.y, scores)
        return values if p is None else values | class_probability_metrics(scored.y, p)
    is_positive = scored.y == positive
    values = evaluate_with_options(is_positive, scores, scored.threshold, metric_options)
    return values if p is None else values | metrics.evaluate_probabilities(is_positive, p)
