"""Points a SQLite store that was moved or copied at the artifacts beside it.

MLflow records absolute paths, and has no call that changes them.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from smolab.pipeline.track.database import connect
from smolab.pipeline.track.folder import ROOT, artifact_root

MODEL_PLACES = (
    ("logged_models", "artifact_location"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
)
Change = tuple[str, str, int, str, Path]
"""A table, a column, a rowid, the address that is there, and the folder to put in its place."""


def follow_move(database: Path) -> None:
    """Rewrite the paths whose files are here now. A read-only store is left as it is."""
    root = artifact_root(database)
    with suppress(sqlite3.OperationalError), connect(database) as connection:
        changes = [
            (table, column, row, old, path)
            for table, column in (("runs", "artifact_uri"), *MODEL_PLACES)
            for row, old in _elsewhere(connection, table, column, f"*/{ROOT}/*", root)
            if (path := root / old.rpartition(f"/{ROOT}/")[2]).is_dir()
        ]
        changes += [
            ("experiments", "artifact_location", row, old, root)
            for row, old in _elsewhere(
                connection, "experiments", "artifact_location", f"*/{ROOT}", root
            )
        ]
        update(connection, changes)


def update(connection: sqlite3.Connection, changes: list[Change]) -> None:
    """Make the changes in one transaction, but for rows that another command has changed since."""
    if changes:
        connection.execute("BEGIN IMMEDIATE")
        for table, column, row, old, new in changes:
            statement = f"UPDATE {table} SET {column} = ? WHERE rowid = ? AND {column} = ?"
            connection.execute(statement, (new.as_uri(), row, old))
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
