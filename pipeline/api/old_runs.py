"""Runs from before results version 3, whose tables were encoded as in smolab 0.1.0."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.work import Point


def dataset_of_run(run: Run, source: DatasetSpec, as_text: bool) -> Dataset:
    """Return the data set as it is today, in the encoding that the run was trained with."""
    if not _is_old(run):
        return load(source, as_text)
    with suppress(UserError):  # as for an ambiguous date, which then was a category
        dataset = load(source, as_text)
        if not dataset.schema.revised and dataset.digest == run.tags["data_digest"]:
            return dataset
    return load(source, as_text, legacy=True)


def finished_under_old_encoding(
    planned: list[tuple[Point, Dataset]], stored: Mapping[str, Run], warn: Callable[[str], None]
) -> dict[str, Run]:
    """Return the old runs that stand in for points, by the identities of those.

    They do so only for all the points of a data set at once, so that no study mixes the encodings.
    """
    have_old_runs = {run.params.get("dataset") for run in stored.values() if _is_old(run)}
    by_name = defaultdict(list)
    for point, dataset in planned:
        if dataset.schema.revised and dataset.config and dataset.name in have_old_runs:
            by_name[dataset.name].append((point, dataset))
    found: dict[str, Run] = {}
    for name, points in by_name.items():
        if all(point.identity in stored for point, _ in points):
            continue
        identities = _old_identities(points)
        if identities and all(identity in stored for identity in identities.values()):
            found |= {new: stored[old] for new, old in identities.items()}
            warn(
                f"Warning: the finished results on {name} come from the old encoding of its "
                "columns. force=true, or another name, trains them with the new one."
            )
    return found


def _old_identities(planned: list[tuple[Point, Dataset]]) -> dict[str, str]:
    """Return each point's identity under the old encoding; none if that cannot read the files."""
    try:
        old = {
            dataset: load(DatasetSpec(**dataset.config), dataset.schema.as_text, legacy=True)
            for dataset in {dataset for _, dataset in planned}
        }
    except UserError:
        return {}
    return {
        point.identity: plan_points([(point.spec, old[dataset])])[0][0].identity
        for point, dataset in planned
    }


def _is_old(run: Run) -> bool:
    return run.tags.get("results_version", "1") in ("1", "2")
