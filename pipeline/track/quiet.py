"""Uses MLflow so that it prints nothing, calls nobody, and soon gives up on a lost server."""

import gc
import importlib
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from smolab.pipeline.core.host import default_environment, silenced

NO_TELEMETRY = {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_MODEL_CATALOG_URI": ""}
"""These stay set, because MLflow reads them again whoever calls it."""
SETTINGS = NO_TELEMETRY | {
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    # MLflow's own defaults keep trying for over four minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "3",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "60",
}


@contextmanager
def quietly() -> Iterator[None]:
    """Apply our settings to MLflow until the block ends, except where the user has made one."""
    # Their errors reach the user as our messages; their logs may quote an address with a password.
    with default_environment(SETTINGS), silenced("mlflow", "alembic", "urllib3", "sqlalchemy"):
        yield


def import_mlflow(sql: bool) -> None:
    """Import MLflow with its telemetry off. Call this before any other import of it."""
    for name, value in NO_TELEMETRY.items():
        os.environ.setdefault(name, value)
    if "mlflow" in sys.modules:
        return
    # The import makes objects that live for good, so collecting garbage among them is waste.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with default_environment(SETTINGS), warnings.catch_warnings():
            importlib.import_module("mlflow.store.tracking.sqlalchemy_store" if sql else "mlflow")
    finally:
        if was_collecting:
            gc.enable()
