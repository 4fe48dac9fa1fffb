"""What a run logs: its outcome and provenance, under MLflow's names and within its limits."""

import getpass
import json
import math
import platform
import re
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version

from smolab.pipeline.analysis.question import Question
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.runs import MODEL_LEFT_OUT, SOURCE, Run
from smolab.pipeline.study.plan import results_version
from smolab.pipeline.study.work import Failure, RunResult
from smolab.pipeline.track.connection import without_credentials
from smolab.pipeline.track.view import gallery, run_tags

# The most characters that each of MLflow's databases accepts.
NAME_LIMIT = 250
VALUE_LIMIT = 5000

PACKAGES = ("smolab", "numpy", "scipy", "numba", "scikit-learn", "imbalanced-learn", "mlflow")
MODEL = "model"
"""The name of a run's logged model, and the folder of its files in `runs:/ID/model`."""
_MODEL_PARAMS = ("dataset", "method")
_NOTE = "mlflow.note.content"
_TOO_LARGE = "This run's model was too large to be saved by a sweep."
_FROM_FILES = (
    " `smolab predict {0} FILE` fits it again and adds it here, and `smolab finalize {0}` fits "
    "these settings on all rows."
)
_FROM_PYTHON = " To keep it, repeat the call with `save_model=True, force=True`."


@dataclass(frozen=True)
class Experiment:
    id: str
    name: str
    location: str
    """Where its artifacts go."""
    is_deleted: bool
    tags: dict[str, str]


@dataclass(frozen=True)
class DatasetRecord:
    """A data set, with the fields of MLflow's `Dataset` entity."""

    name: str
    digest: str
    source_type: str
    source: str
    profile: str


@dataclass(frozen=True)
class Record:
    """A run that is ready to be written."""

    name: str
    status: str
    start: int
    end: int
    """Milliseconds since 1970."""
    params: dict[str, str]
    metrics: dict[str, float]
    tags: dict[str, str]
    dataset: DatasetRecord
    artifacts: dict[str, bytes]
    is_repeatable: bool
    """Its rows came from files, not from Python, so it can be trained again from the store."""

    def as_run(self, run_id: str) -> Run:
        """Return the run as it is stored. The note on a missing model quotes its id."""
        tags = self.tags
        if MODEL_LEFT_OUT in tags:
            advice = _FROM_FILES.format(run_id) if self.is_repeatable else _FROM_PYTHON
            tags = tags | {_NOTE: _TOO_LARGE + advice}
        return Run(run_id, self.name, self.status, self.start, self.params, self.metrics, tags)


@dataclass(frozen=True)
class Step:
    """One check of a model on new rows. A model's checks are the steps of one run."""

    model: str
    model_name: str
    digest: str
    """Of the rows. The same rows, as when their labels have come, are the same step."""
    file: str
    metrics: dict[str, float]
    artifacts: dict[str, bytes]


def now() -> int:
    """Return the time in milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def left_out_tags(run: Run) -> list[str]:
    """Return the tags that say why the run has no model, except a note that the user edited."""
    if MODEL_LEFT_OUT not in run.tags:
        return []
    is_ours = run.tags.get(_NOTE) == _TOO_LARGE + _FROM_FILES.format(run.run_id)
    return [MODEL_LEFT_OUT, _NOTE] if is_ours else [MODEL_LEFT_OUT]


def model_params(run: Run) -> dict[str, str]:
    """Return the few params that tell models apart in their list. The run has them all."""
    return {key: run.params[key] for key in _MODEL_PARAMS if key in run.params}


def model_metrics(run: Run) -> dict[str, float]:
    """Return the few metrics for the list of models, with that of the run's study."""
    metric = Question.of(run).metric_for([run])
    if f"test/{metric}" not in run.metrics and f"cv/{metric}" not in run.metrics:
        metric = "aucb"  # smolab 0.1 logged no `balanced_accuracy`.
    keys = (f"cv/{metric}", f"test/{metric}", "test/f1")
    values = {key: run.metrics.get(key, math.nan) for key in keys}
    return {key: value for key, value in values.items() if math.isfinite(value)}


def split_model(files: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Split artifacts into the run's own and its model's, which lose their `model/` prefix."""
    prefix = f"{MODEL}/"
    own = {path: file for path, file in files.items() if not path.startswith(prefix)}
    return own, {path.removeprefix(prefix): files[path] for path in files if path not in own}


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
        if not dataset.error:
            tags["data_digest"] = dataset.digest
    point = outcome.point
    name = storable(point.name, NAME_LIMIT)
    tags = sweep_tags | tags | {"identity": point.identity, "mlflow.runName": name}
    tags |= run_tags(point.params)
    tags["results_version"] = str(results_version(dataset))
    if source := dataset.config.get("source"):
        tags[SOURCE] = source
    end = now()
    seconds = outcome.seconds if isinstance(outcome, RunResult) else 0
    return Record(
        name=name,
        status=status,
        start=end - math.ceil(1000 * seconds),
        end=end,
        params={_key(key): storable(value) for key, value in point.params.items()},
        metrics={_key(key): float(value) for key, value in metrics.items()},
        tags={_key(key): storable(value) for key, value in tags.items()},
        dataset=_dataset_record(dataset),
        artifacts=artifacts,
        is_repeatable=bool(dataset.config),
    )


def _key(key: str) -> str:
    return re.sub(r"[^\w./ -]", "_", key)[:NAME_LIMIT]


def _dataset_record(dataset: Dataset) -> DatasetRecord:
    rows = len(dataset.train.y) + (len(dataset.test.y) if dataset.test else 0)
    return DatasetRecord(
        name=storable(dataset.name, NAME_LIMIT),
        digest=dataset.digest,
        source_type="local",
        source=json.dumps({"uri": storable(dataset.source)}),
        profile=json.dumps({"num_rows": rows}),
    )


@cache
def versions() -> dict[str, str]:
    return {
        "version.python": platform.python_version(),
        **{f"version.{package}": version(package) for package in PACKAGES},
    }


def sweep_tags(command: str) -> dict[str, str]:
    """Return the tags that all runs of a sweep share: who ran what, with which code."""
    tags = {
        "sweep": uuid.uuid4().hex,
        "command": command,
        **versions(),
        "mlflow.source.name": "smolab",
        "mlflow.source.type": "LOCAL",
        "mlflow.user": "unknown",
    }
    with suppress(KeyError, OSError):  # A container's user may have no name.
        tags["mlflow.user"] = getpass.getuser()
    with suppress(OSError, subprocess.CalledProcessError):  # No git, or no repository.
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], stderr=subprocess.DEVNULL)
        tags["mlflow.source.git.commit"] = commit.decode().strip()
    return tags
