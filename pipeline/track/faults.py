"""Turns a fault of the store into a message for the user."""

import sqlite3
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.address import Address
from smolab.pipeline.track.quiet import quietly


@contextmanager
def explaining(address: Address, action: str) -> Iterator[None]:
    """Turn a fault into a message. `action` is what is done to the store, such as "write to"."""
    from mlflow import MlflowException
    from sqlalchemy.exc import SQLAlchemyError

    try:
        with quietly():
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
