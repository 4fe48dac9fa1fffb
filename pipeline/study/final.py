"""The final fit: one setting, trained on all rows and calibrated. It has no test metrics."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from smolab.metrics.thresholds import matching_threshold
from smolab.pipeline.core.dataset import Dataset, Split, Splitter
from smolab.pipeline.core.params import Settings
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.model.splitdata import Resources, SplitData
from smolab.pipeline.model.training import Scored
from smolab.pipeline.study.memory import require_room
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.study.run import fit_result, model_of, train_point
from smolab.pipeline.study.splits import make_splitter, most_folds
from smolab.pipeline.study.work import Point, RunResult

Rates = dict[str, float]
"""`recall`, `fpr` and `flag_rate` on test rows; empty where they are not known."""


class _AllRows:
    """A splitter that trains on every row. A learner wants a row to score, and gets the first."""

    def __init__(self, dataset: Dataset, spec: RunSpec) -> None:
        self._rows = np.arange(len(dataset.train.y))
        self._splitter = make_splitter(dataset, spec.seed, None, spec.duplicates)

    def split(self) -> Split:
        return Split(self._rows, self._rows[:1])

    def __getattr__(self, name: str) -> Any:
        return getattr(self._splitter, name)


def final_point(spec: RunSpec, dataset: Dataset, changes: Settings) -> Point:
    """Return the point that refits a run's settings, with these changes, and calibrates them."""
    splitter: Splitter = _AllRows(dataset.against_rest().pooled(), spec)
    keys: Settings = {"cv": most_folds(splitter, splitter.split().train, spec.cv or 5)}
    keys |= {"skew": None, "on_all_rows": True, "label": None, "save_model": True}
    if spec.calibration == "none":
        keys["calibration"] = "sigmoid"
    ((point, _),) = plan_points([(spec.changed(keys | changes), dataset)])
    return replace(point, name=f"final: {dataset.name} {point.spec.method}")


def pooled_rates(tests: Iterable[Mapping[str, float]]) -> Rates:
    """Return the rates of some tests together, from the counts that each logs."""
    counts = [[each.get(f"test/{name}", 0) for name in ("tp", "fn", "fp", "tn")] for each in tests]
    tp, fn, fp, tn = np.reshape(counts, (-1, 4)).sum(axis=0).tolist()
    if not tp + fn or not fp + tn:
        return {}
    flag_rate = (tp + fp) / (tp + fn + fp + tn)
    return {"recall": tp / (tp + fn), "fpr": fp / (fp + tn), "flag_rate": flag_rate}


def fit_final(
    point: Point, dataset: Dataset, tested: Rates, resources: Resources
) -> tuple[RunResult, Model]:
    """Fit on all rows. A threshold that is a metric's optimum is set to flag as many as `tested`.

    With few positives the metric is nearly flat, so a second search would end at another
    threshold, no better and never tested. A decision that keeps a bound is applied anew.
    """
    require_room([point.spec], dataset, on_all_rows=True)
    spec, rows = point.spec, dataset.against_rest().pooled()
    data = SplitData(rows, _AllRows(rows, spec), spec.scale, spec.cv, resources)
    trained, decision = train_point(data, point), spec.candidate.decision
    model, folds = model_of(trained, rows), trained.folds
    if tested and decision.optimizes:
        positive = np.concatenate([fold.y for fold in folds]) == rows.positive
        scores = np.concatenate([fold.scores for fold in folds])
        threshold = matching_threshold(positive, scores, tested["recall"], tested["fpr"])
        model = replace(model, threshold=threshold)
    if decision.folds:
        folds = tuple(replace(fold, threshold=model.threshold) for fold in folds)
    result = fit_result(point, replace(trained, folds=folds), model, rows)
    rates = {f"tested/{name}": rate for name, rate in tested.items()}
    if rows.positive is not None:
        rates["cv/flag_rate"] = _flag_rate(folds)
    return replace(result, metrics=result.metrics | rates), model


def _flag_rate(folds: Iterable[Scored]) -> float:
    return float(np.concatenate([fold.scores > fold.threshold for fold in folds]).mean())
