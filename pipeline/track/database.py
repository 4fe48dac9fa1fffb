"""Makes the SQLite file, and connects to it."""

import gzip
import os
import re
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from sqlite3 import Connection, OperationalError

from filelock import FileLock

from smolab.pipeline.core.files import cache_folder, replace_file
from smolab.pipeline.track.connection import is_made, sqlite_uri
from smolab.pipeline.track.errors import quiet_mlflow
from smolab.pipeline.track.record import now

BUSY_SECONDS = 60
_VALUES_OF_RUNS = ("metrics", "latest_metrics", "params", "tags")


def connect(database: Path) -> "closing[sqlite3.Connection]":
    """Return a connection that begins no transaction by itself."""
    return closing(sqlite3.connect(database, timeout=BUSY_SECONDS, isolation_level=None))


def create_database(database: Path) -> None:
    """Put a whole, empty store at `database`, unless one is there."""
    if is_made(database):
        return
    database.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{database}.lock"), tempfile.TemporaryDirectory() as scratch:
        if is_made(database):
            return
        # SQLite would play the journal of a database that was removed into the new one.
        for suffix in ("-journal", "-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        draft = Path(scratch) / "draft.db"
        draft.write_bytes(empty_store())
        with connect(draft) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute("BEGIN")
            connection.execute(
                "UPDATE experiments "
                "SET artifact_location = :uri, creation_time = :now, last_update_time = :now",
                {"uri": (database.parent / "mlruns" / "0").as_uri(), "now": now()},
            )
            for table in _VALUES_OF_RUNS:
                _order_by_run(connection, table)
            connection.commit()
        replace_file(database, draft.read_bytes())


def _order_by_run(connection: sqlite3.Connection, table: str) -> None:
    """Make an empty table again, with the same columns and key, but stored in the order of runs.

    MLflow's layout holds each metric seven times, in two tables and five indexes, and scatters a
    run over a page for each name. Here a table is its own index by run. The indexes that this makes
    needless stay, with no rows, for any migration that names them.
    """
    schema = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL ORDER BY type DESC"
    definition, *indexes = (sql for (sql,) in connection.execute(schema, [table]).fetchall())
    keyed = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY name != 'run_uuid', pk"
    key = [name for (name,) in connection.execute(keyed, [table]).fetchall()]
    connection.execute(f"DROP TABLE {table}")
    connection.execute(f"{_keyed_by(key, definition)} WITHOUT ROWID")
    for index in indexes:
        is_needless = re.fullmatch(r"CREATE INDEX \w+ ON \w+ \(run_uuid[^()]*\)", index)
        connection.execute(f"{index} WHERE 0" if is_needless else index)


def _keyed_by(key: list[str], definition: str) -> str:
    """Return a table's definition with this primary key, whose columns come first.

    In any other order, the `integrity_check` of SQLite 3.40 reports NULLs that are not there.
    """
    quoted = ", ".join(f'"{name}"' for name in key)
    definition = re.sub(r"PRIMARY KEY \(.*?\)", f"PRIMARY KEY ({quoted})", definition)
    opening, *lines = definition.splitlines()
    by_name = {line.split()[0].strip('"'): line for line in lines}
    first = [by_name[name] for name in key]
    return "\n".join([opening, *first, *(line for line in lines if line not in first)])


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


LOCAL_FILE_SYSTEMS = {"btrfs", "ext2", "ext3", "ext4", "f2fs", "overlay", "tmpfs", "xfs", "zfs"}


@contextmanager
def write_ahead(connection: Connection, database: Path) -> Iterator[None]:
    """Use the write-ahead log in this block, unless others' use of the database prevents it."""
    with suppress(OSError, OperationalError):
        if is_local(database, Path("/proc/self/mounts").read_text(errors="replace")):
            (mode,) = connection.execute("PRAGMA journal_mode = WAL").fetchone()
            if mode == "wal":
                # In this mode alone, a power cut then costs the last runs and not the database.
                connection.execute("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        with suppress(OperationalError):
            connection.rollback()
            connection.execute("PRAGMA busy_timeout = 0")
            connection.execute("PRAGMA journal_mode = DELETE")


def is_local(path: Path, mounts: str) -> bool:
    """Return whether `path` lies on a disk of this machine, by Linux's table of mounts."""
    kinds = {}
    for line in mounts.splitlines():
        _, point, kind, *_ = line.split(" ")
        kinds[Path(point.replace(r"\040", " "))] = kind
    kind = next((kinds[folder] for folder in (path, *path.parents) if folder in kinds), "")
    return kind in LOCAL_FILE_SYSTEMS


ROOT = "mlruns/smolab"


def artifact_root(database: Path) -> Path:
    return database.parent / ROOT


def run_folder(database: Path, run_id: str) -> Path:
    return artifact_root(database) / run_id / "artifacts"


def model_id(run_id: str) -> str:
    return f"m-{run_id}"


def model_folder(database: Path, run_id: str) -> Path:
    """Return where a run's model lies: as MLflow's own do, apart, so that it outlives the run."""
    return artifact_root(database) / "models" / model_id(run_id) / "artifacts"


def fill(folder: Path, files: dict[str, bytes]) -> None:
    """Fill a folder that nobody reads yet. Its files that are alike are links to one.

    No link crosses folders, since MLflow edits a model's files in place.
    """
    for subfolder in sorted({path.rpartition("/")[0] for path in files}):
        (folder / subfolder).mkdir(parents=True, exist_ok=True)
    written: dict[bytes, str] = {}
    for path, content in files.items():
        _write(f"{folder}/{path}", content, written)


def _write(path: str, content: bytes, written: dict[bytes, str]) -> None:
    if content in written:
        with suppress(OSError):  # Not every file system has links, and a file has only so many.
            os.link(written[content], path)
            return
    Path(path).write_bytes(content)
    written[content] = path
