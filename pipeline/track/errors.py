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
from importlib.resources import files
from importlib.util import find_spec

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.process import default_environment, silenced
from smolab.pipeline.track.connection import Address

NO_TELEMETRY = {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_MODEL_CATALOG_URI": ""}
"""These stay set, because MLflow reads them again whoever calls it."""
_QUIET = {
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    # MLflow's own defaults keep trying for over four minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "3",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "60",
}
SETTINGS = NO_TELEMETRY | _QUIET
_CLOUDS = {"azure", "boto3", "botocore", "google", "s3transfer"}
_LIBRARIES = {"alembic", "mlflow", "sqlalchemy", "sqlite3", *_CLOUDS}
_REFUSALS = {"INVALID_PARAMETER_VALUE", "RESOURCE_ALREADY_EXISTS", "RESOURCE_DOES_NOT_EXIST"}
"""MLflow's codes for a request that it has understood."""
_OF_THE_DISK = {
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


def import_mlflow() -> None:
    """Import MLflow with its telemetry off. Call this before any other import of it."""
    for name, value in NO_TELEMETRY.items():
        os.environ.setdefault(name, value)
    if "mlflow" in sys.modules:
        return
    # The import makes objects that live for good, so collecting garbage among them is waste.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with default_environment(_QUIET), warnings.catch_warnings():
            importlib.import_module("mlflow")
    finally:
        if was_collecting:
            gc.enable()


@contextmanager
def quiet_mlflow() -> Iterator[None]:
    """Import MLflow, which sets its loggers' levels, and then silence it for the block."""
    import_mlflow()
    # Their errors reach the user as our messages; their logs may quote a password.
    with default_environment(_QUIET), silenced("mlflow", "alembic", "urllib3", "sqlalchemy"):
        yield


@contextmanager
def explaining(address: Address, action: str) -> Iterator[None]:
    """Turn a fault into a message. `action` is what is done to the store, such as "write to"."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, OSError | ImportError) and not _packages(error) & _LIBRARIES:
            raise
        root = _root(error)
        cause = textwrap.shorten(address.scrub(str(root) or type(root).__name__), 400).rstrip(".")
        message = f"Cannot {action} the store at {address.shown}: {cause}."
        if advice := _advice(error, address, action):
            message += f"\n{advice}, then repeat the command. Finished runs are kept."
        # The chain of causes is dropped, since it may quote the address with its password.
        raise UserError(message) from None


def _advice(error: BaseException, address: Address, action: str) -> str | None:
    """Return what to do about the error, or None if the cause says all that is known."""
    if any(_packages(cause) & _CLOUDS for cause in _chain(error)):
        return "Its artifacts are in cloud storage: check your credentials for that"
    for cause in _chain(error):
        if isinstance(cause, ModuleNotFoundError) and cause.name:
            return _installing(cause.name.partition(".")[0])
        status = getattr(getattr(cause, "response", None), "status_code", None)
        code = getattr(cause, "error_code", None)
        if status == 401 or code == "UNAUTHENTICATED":
            return (
                "The server wants a valid login: set MLFLOW_TRACKING_USERNAME and "
                "MLFLOW_TRACKING_PASSWORD, or MLFLOW_TRACKING_TOKEN"
            )
        if status == 403 or code == "PERMISSION_DENIED":
            return "The server does not allow this: ask its administrator for permission"
        if "workspace" in str(cause).lower() and "mlflow" in _packages(cause):
            return "Check that MLFLOW_WORKSPACE names one of the server's workspaces, if it has any"
    if address.database:
        return _about_file(_root(error))
    if getattr(error, "error_code", None) in _REFUSALS and action != "open":
        return None
    return "Check that it is running, and that MLFLOW_TRACKING_URI is right"


def _about_file(error: BaseException) -> str | None:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The higher bits only refine it.
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "Another program holds it: wait for that or end it"
    if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return "Check that MLFLOW_TRACKING_URI names the right file, or restore a backup of it"
    if code in _OF_THE_DISK or isinstance(error, OSError):
        return "Check that its disk has room and that you may write there"
    return None


def _installing(module: str) -> str:
    if module == "psycopg" and find_spec("psycopg2"):
        return "Begin the address with postgresql+psycopg2://, the driver that is installed"
    packages = {
        "psycopg": "'psycopg[binary]'",
        "psycopg2": "psycopg2-binary",
        "MySQLdb": "mysqlclient",
    }
    return f"Install its driver with `pip install {packages.get(module, module)}`"


def _packages(error: BaseException) -> set[str]:
    """Return where the error's class and its bases come from, so that none has to be imported."""
    return {kind.__module__.partition(".")[0] for kind in type(error).__mro__}


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _root(error: BaseException) -> BaseException:
    """Return the plain cause, such as "disk is full", from under the libraries' wrappers."""
    plain = [cause for cause in _chain(error) if isinstance(cause, OSError | sqlite3.Error)]
    return plain[-1] if plain else error


def require_same_schema(address: Address) -> None:
    """Raise `UserError` for a database of another schema. A server looks after its own."""
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory
    from mlflow import __version__
    from mlflow.store.db.db_types import DATABASE_ENGINES
    from mlflow.store.db.utils import create_sqlalchemy_engine

    if address.uri.partition(":")[0].partition("+")[0] not in DATABASE_ENGINES:
        return
    engine = create_sqlalchemy_engine(address.uri)
    try:
        with engine.connect() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
    finally:
        engine.dispose()
    scripts = ScriptDirectory(str(files("mlflow.store.db_migrations")))
    if found in (None, scripts.get_current_head()):
        return
    if found in {script.revision for script in scripts.walk_revisions()}:
        raise UserError(
            f"The store at {address.shown} has the schema of an older MLflow than your "
            f"{__version__}, and was not migrated.\n"
            f'Back it up and run `mlflow db upgrade "{address.shown}"`. All who use it then need '
            "your version of MLflow."
        )
    raise UserError(
        f"The store at {address.shown} has the schema of a newer MLflow than your {__version__}.\n"
        "Install the version that made or migrated it, or try `pip install --upgrade mlflow`."
    )
