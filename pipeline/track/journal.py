"""SQLite's write-ahead log, for the time of a sweep and where it is safe.

With it a run costs a third less CPU and no wait for the disk, and readers never hold up the writer.
But it corrupts a database that two hosts share, and a database that is left in that mode cannot be
read from a read-only folder.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection, OperationalError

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
