"""Where the store is, and how to speak of it without giving away a password."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote

from smolab.pipeline.core.errors import UserError

_CREDENTIALS = re.compile(r"(?<=://)[^/\s]\S*@")
_QUERY = re.compile(r"\?\w+=.*")


def without_credentials(text: str) -> str:
    """Return `text` with the `user:password@` of every address in it left out."""
    return _CREDENTIALS.sub("", text)


@dataclass(frozen=True)
class Address:
    uri: str = field(repr=False)
    """As MLflow takes it, credentials and all."""
    database: Path | None
    """The file, where the store is SQLite."""

    @property
    def is_server(self) -> bool:
        return self.uri.startswith(("http://", "https://"))

    @property
    def exists(self) -> bool:
        """False if the store is a file that is yet to be made."""
        return self.database is None or is_made(self.database)

    @property
    def shown(self) -> str:
        """The address without credentials, and without the query, which may hold more of them."""
        if self.database:
            return self.uri
        scheme, separator, rest = _QUERY.sub("", self.uri).rpartition("://")
        if ":" in rest and "@" in "".join(_QUERY.findall(self.uri)):
            return f"{scheme}{separator}***"  # The query may be the end of a password.
        return scheme + separator + rest.rpartition("@")[2]

    def scrub(self, message: str) -> str:
        """Return a library's message, without this address's secrets, whole or in pieces."""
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


def is_made(database: Path) -> bool:
    """Return whether the database has content. Merely opening one leaves an empty file."""
    return database.is_file() and database.stat().st_size > 0


def sqlite_uri(database: Path) -> str:
    """Return the file's address, escaped as SQLAlchemy does it."""
    return f"sqlite:///{quote(str(database), safe=' +/')}"


def _sqlite_address(uri: str) -> Address:
    path, mark, query = uri.removeprefix("sqlite:///").partition("?")
    if unquote(path) in ("", ":memory:"):
        raise UserError("MLFLOW_TRACKING_URI names no file. Set it to sqlite:///PATH, or unset it.")
    database = Path(unquote(path)).resolve()
    return Address(sqlite_uri(database) + mark + query, database)
