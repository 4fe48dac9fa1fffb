"""Makes the SQLite file, and keeps it pointing at its own folder."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import mlflow
from filelock import FileLock
from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore
from sqlalchemy import URL

from smolab.pipeline.core.files import cache_folder, replace_file
from smolab.pipeline.track.address import is_made
from smolab.pipeline.track.folder import artifact_root

BUSY_SECONDS = 60
_MOVE = "UPDATE experiments SET artifact_location = ? WHERE experiment_id = ?"


def create_database(database: Path) -> None:
    """Put a whole, empty store at `database`, unless one is there."""
    if is_made(database):
        return
    database.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{database}.lock"):
        if is_made(database):
            return
        # SQLite would play the journal of a database that was removed into the new one.
        for suffix in ("-journal", "-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as draft:
            draft.deserialize(_empty_store())
            draft.execute(_MOVE, ((database.parent / "mlruns" / "0").as_uri(), 0))
            replace_file(database, draft.serialize())


def follow_move(database: Path, experiment_id: str) -> None:
    """Send an experiment's new artifacts beside the database. No client call can do this."""
    connection = sqlite3.connect(database, timeout=BUSY_SECONDS, isolation_level=None)
    with closing(connection):
        connection.execute(_MOVE, (artifact_root(database).as_uri(), int(experiment_id)))


def disconnect_mlflow(uri: str, database: Path) -> None:
    """Close the idle connections of MLflow's engine, which all its stores of `uri` share.

    One that has read from the write-ahead log keeps the database in that mode.
    """
    if Path(f"{database}-wal").exists():
        SqlAlchemyStore(uri, database.parent.as_uri()).engine.dispose()


def _empty_store() -> bytes:
    """Return an empty database. It is kept on disk, since MLflow's migrations take seconds."""
    kept = cache_folder() / f"empty-mlflow-{mlflow.__version__}.db"
    with suppress(OSError):
        return kept.read_bytes()
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / "empty.db"
        uri = URL.create("sqlite", database=str(database)).render_as_string()
        SqlAlchemyStore(uri, Path(scratch).as_uri()).engine.dispose()
        content = database.read_bytes()
    with suppress(OSError):
        replace_file(kept, content)
    return content
