"""Uses MLflow so that it prints nothing and calls nobody, and its faults become messages."""

import gc
import importlib
import os
import sqlite3
import sys
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.host import default_environment, silenced
from smolab.pipeline.track.address import Address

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


@contextmanager
def explaining(address: Address, action: str) -> Iterator[None]:
    """Turn a fault into a message. `action` is what is done to the store, such as "write to"."""
    from mlflow import MlflowException
    from sqlalchemy.exc import SQLAlchemyError

    try:
        # Their errors reach the user as our messages; their logs may quote a password.
        with default_environment(SETTINGS), silenced("mlflow", "alembic", "urllib3", "sqlalchemy"):
            yield
    except (MlflowException, SQLAlchemyError, sqlite3.Error, OSError, ImportError) as error:
        cause = textwrap.shorten(address.scrub(_root_cause(error)), 400).rstrip(".")
        check = (
            "that its disk has room and that you may write there"
            if address.database
            else "that it is running, and that MLFLOW_TRACKING_URI is right"
        )
        # The chain of causes is dropped, since it may quote the address with its password.
        raise UserError(
            f"Cannot {action} the store at {address.shown}: {cause}.\n"
            f"Check {check}, then repeat the command. Finished runs are kept."
        ) from None


def _root_cause(error: BaseException) -> str:
    """Return the plain cause, such as "disk is full", from under the libraries' wrappers."""
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, OSError | sqlite3.Error):
            error = cause
        cause = cause.__cause__ or cause.__context__
    return str(error) or type(error).__name__
