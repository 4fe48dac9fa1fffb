"""Imports MLflow so that it prints nothing, calls nobody, and soon gives up on a lost server."""

import gc
import importlib
import logging
import os
import sys

SETTINGS = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    # MLflow's own defaults keep trying for over four minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "3",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "60",
}


def import_mlflow(sql: bool) -> None:
    """Call this before any other import of MLflow. A setting that the user has made is kept."""
    for name, value in SETTINGS.items():
        os.environ.setdefault(name, value)
    if "mlflow" not in sys.modules:
        # The import makes objects that live for good, so collecting garbage among them is waste.
        gc.disable()
        try:
            importlib.import_module("mlflow.store.tracking.sqlalchemy_store" if sql else "mlflow")
        finally:
            gc.freeze()
            gc.enable()
    # Their errors reach the user as our messages; their logs may quote an address with a password.
    for name in ("mlflow", "alembic", "urllib3", "sqlalchemy"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
