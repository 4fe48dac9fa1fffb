"""Loads each data set of a sweep once, and settles the points of those that cannot be had."""

from collections.abc import Callable, Sequence

import numpy as np

from smolab.pipeline.core.dataset import Dataset, Part
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.data.download import DownloadFailed
from smolab.pipeline.data.load import load
from smolab.pipeline.data.sources import dataset_name
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.plan.points import Planned, plan_points
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.work import Failure, Skip

Source = tuple[DatasetSpec, bool]


def load_points(
    specs: Sequence[RunSpec], say: Callable[[str], None]
) -> tuple[list[Planned], dict[str, Skip | Failure]]:
    """Every distinct point, and by identity the outcomes of those that have no data.

    `say` gets what the readers understood, for the user to check.
    """
    datasets: dict[Source, Dataset] = {}
    causes: dict[Dataset, NotApplicable | DownloadFailed] = {}
    said = set()
    for source in dict.fromkeys(map(_source, specs)):
        try:
            dataset = load(source[0], as_text=source[1])
        except (NotApplicable, DownloadFailed) as error:
            dataset = _without_rows(source[0])
            causes[dataset] = error
        datasets[source] = dataset
        if dataset.notes and dataset.notes not in said:
            said.add(dataset.notes)
            say("\n".join(dataset.notes))
    planned = plan_points((spec, datasets[_source(spec)]) for spec in specs)
    unloaded: dict[str, Skip | Failure] = {}
    for each in planned:
        if cause := causes.get(each.dataset):
            outcome = Failure if isinstance(cause, DownloadFailed) else Skip
            unloaded[each.point.identity] = outcome(each.point, str(cause))
    return planned, unloaded


def _source(spec: RunSpec) -> Source:
    return spec.dataset, spec.kernel == "string"


def _without_rows(spec: DatasetSpec) -> Dataset:
    """As much as is known of a data set that was not read: enough to name and log its points."""
    name = dataset_name(spec)
    params = {"dataset": name} | ({"dataset.positive": spec.positive} if spec.positive else {})
    nothing = Part(np.empty((0, 0)), np.empty(0, dtype=int))
    return Dataset(name, "unread", name, (), None, nothing, nothing, params=params)
