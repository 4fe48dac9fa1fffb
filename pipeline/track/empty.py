"""An empty store for the installed MLflow.

Importing MLflow and running its migrations takes seconds, so their result is kept in the cache.
"""

import gzip
import tempfile
import zlib
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from smolab.pipeline.core.files import cache_folder, replace_file
from smolab.pipeline.track.address import sqlite_uri
from smolab.pipeline.track.quiet import quiet_mlflow


def empty_store() -> bytes:
    """Return the database's content. Gzip's checksum tells when the kept one is damaged."""
    kept = cache_folder() / f"empty-mlflow-{version('mlflow')}.db.gz"
    with suppress(OSError, EOFError, zlib.error):
        if content := gzip.decompress(kept.read_bytes()):
            return content
    content = _migrated()
    with suppress(OSError):
        replace_file(kept, gzip.compress(content))
    return content


@quiet_mlflow()
def _migrated() -> bytes:
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / "empty.db"
        SqlAlchemyStore(sqlite_uri(database), Path(scratch).as_uri()).engine.dispose()
        return database.read_bytes()
