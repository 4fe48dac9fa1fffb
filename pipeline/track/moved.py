"""Points a SQLite store that was moved or copied at the artifacts beside it.

MLflow records absolute paths, and has no call that changes them.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from smolab.pipeline.track.database import connect
from smolab.pipeline.track.folder import ROOT, artifact_root

_PLACES = (
    ("runs", "artifact_uri"),
    ("logged_models", "artifact_location"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
)


def follow_move(database: Path) -> None:
    """Rewrite the paths whose files are here now. A read-only store is left as it is."""
    root = artifact_root(database)
    with suppress(sqlite3.OperationalError), connect(database) as connection:
        changes = [
            (f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (path.as_uri(), row))
            for table, column in _PLACES
            for row, old in _elsewhere(connection, table, column, f"*/{ROOT}/*", root)
            if (path := root / old.rpartition(f"/{ROOT}/")[2]).is_dir()
        ]
        changes += [
            ("UPDATE experiments SET artifact_location = ? WHERE rowid = ?", (root.as_uri(), row))
            for row, _ in _elsewhere(
                connection, "experiments", "artifact_location", f"*/{ROOT}", root
            )
        ]
        if changes:
            connection.execute("BEGIN IMMEDIATE")
            for statement, values in changes:
                connection.execute(statement, values)
            connection.commit()


def _elsewhere(
    connection: sqlite3.Connection, table: str, column: str, pattern: str, root: Path
) -> list[tuple[int, str]]:
    """Return the rows whose path is like `pattern`, and is not `root` or under it."""
    query = (
        f"SELECT rowid, {column} FROM {table} "
        f"WHERE {column} GLOB ? AND instr({column} || '/', ?) != 1"
    )
    return connection.execute(query, (f"file:{pattern}", f"{root.as_uri()}/")).fetchall()
