"""Runs from before results version 3, whose tables were encoded as in smolab 0.1.0."""

from contextlib import suppress

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec


def dataset_of_run(run: Run, source: DatasetSpec, as_text: bool) -> Dataset:
    """Return the data set as it is today, in the encoding that the run was trained with."""
    if run.tags.get("results_version", "1") not in ("1", "2"):
        return load(source, as_text)
    with suppress(UserError):  # as for an ambiguous date, which then was a category
        dataset = load(source, as_text)
        if not dataset.schema.revised and dataset.digest == run.tags["data_digest"]:
            return dataset
    return load(source, as_text, legacy=True)
