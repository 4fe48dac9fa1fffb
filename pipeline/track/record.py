"""What a run logs: an outcome, in the names and within the limits of an MLflow store."""

import json
import re
import sys
import time
from dataclasses import dataclass

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.runs import SOURCE
from smolab.pipeline.study.plan import results_version
from smolab.pipeline.track.address import without_credentials
from smolab.pipeline.track.view import gallery
from smolab.pipeline.work import Failure, RunResult

# The most characters that each of MLflow's databases accepts.
NAME_LIMIT = 250
VALUE_LIMIT = 5000


@dataclass(frozen=True)
class Input:
    """A data set, with the fields of MLflow's `Dataset` entity."""

    name: str
    digest: str
    source_type: str
    source: str
    profile: str


@dataclass(frozen=True)
class Record:
    name: str
    status: str
    time: int
    """Milliseconds since 1970."""
    params: dict[str, str]
    metrics: dict[str, float]
    tags: dict[str, str]
    input: Input
    artifacts: dict[str, bytes]


def storable(text: str, limit: int = VALUE_LIMIT) -> str:
    """Return text that any database takes: valid UTF-8 within `limit`, with no NUL or password."""
    text = without_credentials(text).replace("\0", "\\0").encode(errors="backslashreplace").decode()
    return text if len(text) <= limit else text[: limit - 1] + "…"


def record_of(outcome: RunResult | Failure, dataset: Dataset, sweep_tags: dict[str, str]) -> Record:
    if isinstance(outcome, RunResult):
        status, metrics, artifacts = "FINISHED", outcome.metrics, outcome.artifacts
        artifacts = artifacts | gallery(artifacts)
        tags = outcome.tags | {"warnings": "\n".join(outcome.warnings)}
        tags["mlflow.loggedImages"] = "True"
    else:
        report = storable(outcome.traceback or outcome.reason, sys.maxsize)
        status, metrics, artifacts = "FAILED", {}, {"traceback.txt": report.encode()}
        tags = {"error": outcome.reason}
    point = outcome.point
    name = storable(point.name, NAME_LIMIT)
    tags = sweep_tags | tags | {"identity": point.identity, "mlflow.runName": name}
    tags["results_version"] = str(results_version(dataset))
    if source := dataset.config.get("source"):
        tags[SOURCE] = source
    return Record(
        name=name,
        status=status,
        time=time.time_ns() // 1_000_000,
        params={_key(key): storable(value) for key, value in point.params.items()},
        metrics={_key(key): float(value) for key, value in metrics.items()},
        tags={_key(key): storable(value) for key, value in tags.items()},
        input=_input(dataset),
        artifacts=artifacts,
    )


def _key(key: str) -> str:
    return re.sub(r"[^\w./ -]", "_", key)[:NAME_LIMIT]


def _input(dataset: Dataset) -> Input:
    rows = len(dataset.train.y) + (len(dataset.test.y) if dataset.test else 0)
    return Input(
        name=storable(dataset.name, NAME_LIMIT),
        digest=dataset.digest,
        source_type="local",
        source=json.dumps({"uri": storable(dataset.source)}),
        profile=json.dumps({"num_rows": rows}),
    )
