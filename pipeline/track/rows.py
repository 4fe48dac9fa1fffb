"""The rows that MLflow's client would write to its tables, by table."""

import math
import sys
import uuid
from pathlib import Path
from typing import Any

from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.folder import model_id
from smolab.pipeline.track.record import MODEL, Input, Record, model_metrics, model_params

COLUMNS = {
    "experiments": "experiment_id name artifact_location lifecycle_stage creation_time "
    "last_update_time workspace",
    "experiment_tags": "key value experiment_id",
    "runs": "run_uuid name source_type source_name entry_point_name user_id status start_time "
    "end_time source_version lifecycle_stage artifact_uri experiment_id deleted_time",
    "params": "key value run_uuid",
    "tags": "key value run_uuid",
    "metrics": "key value timestamp step is_nan run_uuid",
    "latest_metrics": "key value timestamp step is_nan run_uuid",
    "datasets": "dataset_uuid experiment_id name digest dataset_source_type dataset_source "
    "dataset_schema dataset_profile",
    "inputs": "input_uuid source_type source_id destination_type destination_id step",
    "input_tags": "input_uuid name value",
    "logged_models": "model_id experiment_id name artifact_location creation_timestamp_ms "
    "last_updated_timestamp_ms status lifecycle_stage model_type source_run_id status_message",
    "logged_model_params": "model_id experiment_id param_key param_value",
    "logged_model_metrics": "model_id metric_name metric_timestamp_ms metric_step metric_value "
    "experiment_id run_id dataset_uuid dataset_name dataset_digest",
}
"""A row has its values in this order."""
_READY = 2

Rows = dict[str, list[tuple[Any, ...]]]


def dataset_rows(dataset: Input, dataset_id: str, experiment_id: int) -> Rows:
    source = dataset.source_type, dataset.source, None, dataset.profile
    return {"datasets": [(dataset_id, experiment_id, dataset.name, dataset.digest, *source)]}


def run_rows(record: Record, run: Run, experiment_id: int, dataset_id: str, folder: Path) -> Rows:
    run_id, input_id = run.run_id, uuid.uuid4().hex
    metrics = [
        (key, _finite(value), record.end, 0, math.isnan(value), run_id)
        for key, value in run.metrics.items()
    ]
    who = run_id, run.name, "UNKNOWN", "", "", run.tags["mlflow.user"]
    state = run.status, record.start, record.end, "", "active"
    return {
        "runs": [(*who, *state, folder.as_uri(), experiment_id, None)],
        "params": [(key, value, run_id) for key, value in run.params.items()],
        "tags": [(key, value, run_id) for key, value in run.tags.items()],
        "metrics": metrics,
        "latest_metrics": metrics,
        "inputs": [(input_id, "DATASET", dataset_id, "RUN", run_id, 0)],
        "input_tags": [(input_id, "mlflow.data.context", "training")],
    }


def model_rows(run: Run, experiment_id: int, folder: Path, time: int) -> Rows:
    """Return a logged model whose files are in `folder`."""
    model, run_id, uri = model_id(run.run_id), run.run_id, folder.as_uri()
    return {
        "logged_models": [
            (model, experiment_id, MODEL, uri, time, time, _READY, "active", None, run_id, None)
        ],
        "logged_model_params": [
            (model, experiment_id, key, value) for key, value in model_params(run).items()
        ],
        "logged_model_metrics": [
            (model, key, time, 0, value, experiment_id, run_id, None, None, None)
            for key, value in model_metrics(run).items()
        ],
        "inputs": [(uuid.uuid4().hex, "RUN_OUTPUT", run_id, "MODEL_OUTPUT", model, 0)],
    }


def _finite(value: float) -> float:
    if math.isfinite(value):
        return value
    return 0.0 if math.isnan(value) else math.copysign(sys.float_info.max, value)
