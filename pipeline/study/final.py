"""The final fit: one setting, trained on all rows and calibrated. It has no test metrics."""

from dataclasses import replace
from typing import Any

import numpy as np

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.split import Split, Splitter
from smolab.pipeline.learners.data import Resources, SplitData
from smolab.pipeline.model.model import Model
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.study.memory import require_room
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.study.run import fit_result, model_of, train_point
from smolab.pipeline.study.splits import make_splitter, most_folds
from smolab.pipeline.work import Point, RunResult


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


def fit_final(point: Point, dataset: Dataset, resources: Resources) -> tuple[RunResult, Model]:
    require_room([point.spec], dataset, on_all_rows=True)
    spec, rows = point.spec, dataset.against_rest().pooled()
    data = SplitData(rows, _AllRows(rows, spec), spec.scale, spec.cv, resources)
    trained = train_point(data, point)
    model = model_of(trained, rows)
    return fit_result(point, trained, model, rows), model
