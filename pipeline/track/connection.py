"""How MLflow is reached: the store's address, shown without its password, and a quiet import."""

import gc
import importlib
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.process import default_environment, silenced

NO_TELEMETRY = {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_MODEL_CATALOG_URI": ""}
"""These stay set after smolab's calls, because MLflow reads them again on every call."""
QUIET = {
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    # MLflow's own defaults keep retrying for over four minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "3",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "60",
}
_CREDENTIALS = re.compile(r"(?<=://)[^/\s]\S*@")
_QUERY = re.compile(r"\?\w+=.*")


@dataclass(frozen=True)
class Address:
    """A tracking URI."""

    uri: str = field(repr=False)
    """As MLflow takes it, with any credentials."""
    database: Path | None
    """The file, if the store is SQLite."""

    @property
    def is_server(self) -> bool:
        return self.uri.startswith(("http://", "https://"))

    @property
    def exists(self) -> bool:
        """False if the store is a SQLite file that has not been created yet."""
        return self.database is None or database_exists(self.database)

    @property
    def shown(self) -> str:
        """The URI without credentials, and without the query, which may hold more of them."""
        if self.database:
            return self.uri
        scheme, separator, rest = _QUERY.sub("", self.uri).rpartition("://")
        if ":" in rest and "@" in "".join(_QUERY.findall(self.uri)):
            return f"{scheme}{separator}***"  # The query may be the end of a password.
        return scheme + separator + rest.rpartition("@")[2]

    def scrub(self, message: str) -> str:
        """Remove this address's password and query from a library's message."""
        if self.database:
            return message
        userinfo = _QUERY.sub("", self.uri).rpartition("://")[2].rpartition("@")[0]
        password = userinfo.partition(":")[2] or userinfo
        message = without_credentials(message.replace(self.uri, self.shown))
        for secret in filter(None, [*_QUERY.findall(self.uri), password, unquote(password)]):
            message = message.replace(secret, "***")
        return message


def current_address(uri: str | None = None) -> Address:
    """Return `uri`, or else MLFLOW_TRACKING_URI, or else mlflow.db in the working folder."""
    uri = uri or os.environ.get("MLFLOW_TRACKING_URI") or "sqlite:///mlflow.db"
    if uri.startswith("sqlite:///"):
        return _sqlite_address(uri)
    address = Address(uri, None)
    if re.fullmatch(r"[^/]*:\d+/?", uri):
        raise UserError(f"MLFLOW_TRACKING_URI lacks a scheme. Did you mean http://{address.shown}?")
    if address.is_server and re.search(r"[][/?#\\].*@", uri.partition("://")[2]):
        # Part of the password would be taken for the host, and sent to the name servers.
        raise UserError(
            "The password in MLFLOW_TRACKING_URI holds one of / \\ ? # [ ]. Percent-encode it, "
            "or put it in MLFLOW_TRACKING_PASSWORD."
        )
    return address


def _sqlite_address(uri: str) -> Address:
    path, mark, query = uri.removeprefix("sqlite:///").partition("?")
    if unquote(path) in ("", ":memory:"):
        raise UserError("MLFLOW_TRACKING_URI names no file. Set it to sqlite:///PATH, or unset it.")
    database = Path(unquote(path)).resolve()
    return Address(sqlite_uri(database) + mark + query, database)


def sqlite_uri(database: Path) -> str:
    """Return the file's URI, escaped as SQLAlchemy does it."""
    return f"sqlite:///{quote(str(database), safe=' +/')}"


def database_exists(database: Path) -> bool:
    """Return whether the file has content. Connecting to a missing database leaves an empty one."""
    return database.is_file() and database.stat().st_size > 0


def without_credentials(text: str) -> str:
    """Remove the `user:password@` of every URI in `text`."""
    return _CREDENTIALS.sub("", text)


def import_mlflow() -> None:
    """Import MLflow with its telemetry off. Call this before any other import of it."""
    for name, value in NO_TELEMETRY.items():
        os.environ.setdefault(name, value)
    if "mlflow" in sys.modules:
        return
    # The import only makes long-lived objects, so garbage collection would be wasted time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with default_environment(QUIET), warnings.catch_warnings():
            importlib.import_module("mlflow")
    finally:
        if was_collecting:
            gc.enable()


@contextmanager
def quiet_mlflow() -> Iterator[None]:
    """Import MLflow, which sets its loggers' levels, and then silence it for the block."""
    import_mlflow()
    # Their errors reach the user as our messages; their logs may quote a password.
    with default_environment(QUIET), silenced("mlflow", "alembic", "urllib3", "sqlalchemy"):
        yield
