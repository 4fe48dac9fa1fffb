"""The files of a SQLite store: the database, and the artifact folders beside it."""

import gzip
import os
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from filelock import FileLock

from smolab.pipeline.core.files import cache_folder, replace_file
from smolab.pipeline.core.forks import Fork, can_fork
from smolab.pipeline.track.connection import Address, database_exists, quiet_mlflow, sqlite_uri
from smolab.pipeline.track.record import now

BUSY_SECONDS = 60
ROOT = "mlruns/smolab"
SHIPPED = Path(__file__).parent
UNEDITED = ("input_example.json", "python_env.yaml")
LOCAL_FILE_SYSTEMS = {"btrfs", "ext2", "ext3", "ext4", "f2fs", "overlay", "tmpfs", "xfs", "zfs"}


def connect(database: Path) -> "closing[sqlite3.Connection]":
    """Return a connection in autocommit mode, which threads may use in turn."""
    return closing(
        sqlite3.connect(database, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    )


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    # Taking the write lock at once waits for another writer; upgrading to it may not.
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def create_database(database: Path) -> None:
    """Create an empty store at `database` atomically, unless one is there."""
    if database_exists(database):
        return
    database.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{database}.lock"), tempfile.TemporaryDirectory() as scratch:
        if database_exists(database):
            return
        # SQLite would replay the journal of a removed database into the new one.
        for suffix in ("-journal", "-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        draft = Path(scratch) / "draft.db"
        draft.write_bytes(empty_store())
        with connect(draft) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute(
                "UPDATE experiments "
                "SET artifact_location = :uri, creation_time = :now, last_update_time = :now",
                {"uri": (database.parent / "mlruns" / "0").as_uri(), "now": now()},
            )
        replace_file(database, draft.read_bytes())


def empty_store() -> bytes:
    """Return an empty database, as the installed MLflow creates it.

    Importing MLflow and running its migrations takes seconds. So smolab ships the result for one
    set of migrations, and caches it for any other. Gzip's checksum detects a damaged copy.
    """
    if (shipped := SHIPPED / empty_store_name()).is_file():
        return gzip.decompress(shipped.read_bytes())
    cached = cache_folder() / empty_store_name()
    with ExitStack() as stack:
        with suppress(OSError):  # Wait for a process that is creating it, but not for ever.
            stack.enter_context(FileLock(f"{cached}.lock", BUSY_SECONDS))
        with suppress(OSError, EOFError, zlib.error):
            if content := gzip.decompress(cached.read_bytes()):
                return content
        content = _created_by_mlflow()
        with suppress(OSError):
            replace_file(cached, gzip.compress(content))
        return content


@contextmanager
def preparing_store(address: Address) -> Iterator[None]:
    """If a machine's first store will be needed, let another core create the empty one."""
    copies = (folder / empty_store_name() for folder in (SHIPPED, cache_folder()))
    with ExitStack() as stack:
        if can_fork() and not address.exists and not any(map(os.path.exists, copies)):
            with suppress(OSError):
                stack.callback(Fork(empty_store, 1).kill)
        yield


@cache
def empty_store_name() -> str:
    """Return a file name that stands for the installed MLflow's migrations, and so its schema."""
    folder = Path(str(distribution("mlflow").locate_file("mlflow/store/db_migrations/versions")))
    scripts = b"".join(file.read_bytes() for file in sorted(folder.glob("*.py")))
    return f"empty-mlflow-{zlib.crc32(scripts):08x}.db.gz"


@quiet_mlflow()
def _created_by_mlflow() -> bytes:
    from mlflow import MlflowClient

    # The client keeps the file open, and Windows cannot delete an open file.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        database = Path(scratch) / "empty.db"
        MlflowClient(sqlite_uri(database))
        return database.read_bytes()


@contextmanager
def write_ahead(connection: sqlite3.Connection, database: Path) -> Iterator[None]:
    """Use SQLite's write-ahead log in this block, if the disk is local and others allow it.

    With it a commit does not wait for the disk, and readers never block the writer. But it corrupts
    a database that two hosts share, and one left in that mode cannot be read in a read-only folder.
    """
    with suppress(OSError, sqlite3.OperationalError):
        if is_local(database, Path("/proc/self/mounts").read_text(errors="replace")):
            (mode,) = connection.execute("PRAGMA journal_mode = WAL").fetchone()
            if mode == "wal":
                # Only in this mode does a power cut then lose the last runs, and not the database.
                connection.execute("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        with suppress(sqlite3.OperationalError):
            connection.rollback()
            connection.execute("PRAGMA busy_timeout = 0")
            connection.execute("PRAGMA journal_mode = DELETE")


def is_local(path: Path, mounts: str) -> bool:
    """Return whether `path` is on a disk of this machine, by Linux's table of mounts."""
    kinds = {}
    for line in mounts.splitlines():
        _, point, kind, *_ = line.split(" ")
        kinds[Path(point.replace(r"\040", " "))] = kind
    kind = next((kinds[folder] for folder in (path, *path.parents) if folder in kinds), "")
    return kind in LOCAL_FILE_SYSTEMS


def artifact_root(database: Path) -> Path:
    return database.parent / ROOT


def run_folder(database: Path, run_id: str) -> Path:
    return artifact_root(database) / run_id / "artifacts"


def model_id(run_id: str) -> str:
    return f"m-{run_id}"


def model_folder(database: Path, run_id: str) -> Path:
    """Return the folder of a run's model. As in MLflow it is outside the run's, to outlive it."""
    return artifact_root(database) / "models" / model_id(run_id) / "artifacts"


def write_files(
    folder: Path, files: dict[str, bytes], shared: dict[bytes, Path] | None = None
) -> None:
    """Fill a folder that nobody reads yet. Files with the same content become hard links.

    MLflow edits a model's files in place, so only the `UNEDITED` link to other folders. `shared`
    keeps where those were written.
    """
    for subfolder in sorted({path.rpartition("/")[0] for path in files}):
        (folder / subfolder).mkdir(parents=True, exist_ok=True)
    own: dict[bytes, Path] = {}
    for path, content in files.items():
        written = shared if shared is not None and path in UNEDITED else own
        if content in written:
            with suppress(OSError):  # Not every file system has hard links, or so many.
                os.link(written[content], folder / path)
                continue
        written[content] = folder / path
        written[content].write_bytes(content)
