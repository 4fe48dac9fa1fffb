"""The data of a stored run, as the release that trained it read and encoded it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.study.plan import results_version


def dataset_of_run(run: Run, source: DatasetSpec, as_text: bool) -> Dataset:
    """Return the first reading of the files that has the run's digest, or else today's."""
    may_be_0_1 = run.tags.get("results_version", "1") in ("1", "2")

    def readings() -> Iterator[Dataset]:
        with suppress(UserError):
            yield load(source, as_text)
        from smolab.pipeline.data.old_readings import old_readings

        yield from old_readings(source, as_text, may_be_0_1)

    found = (each for each in readings() if each.digest == run.tags["data_digest"])
    dataset = next(found, None) or load(source, as_text)
    if may_be_0_1 and results_version(dataset) == 3:
        schema = dataset.schema.model_copy(update={"scales_indicators": True})
        return replace(dataset, schema=schema)
    return dataset
