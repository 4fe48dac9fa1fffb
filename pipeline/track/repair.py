"""Repairs the artifact paths in a SQLite store, after a move and for earlier releases' models.

MLflow records absolute paths, and has no call that changes them.
"""

import os
import re
import sqlite3
from contextlib import suppress
from pathlib import Path

from smolab.pipeline.core.files import replace_file
from smolab.pipeline.track.database import (
    ROOT,
    artifact_root,
    connect,
    model_folder,
    run_folder,
    transaction,
)
from smolab.pipeline.track.record import MODEL
from smolab.pipeline.track.tables import Tables

_MODEL_PATHS = (
    ("logged_models", "artifact_location"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
)
_IN_RUN = re.compile(rf"(?:runs:|.*/{ROOT})/([0-9a-f]{{32}})(?:/artifacts)?/{MODEL}/?")
_PathUpdate = tuple[str, str, int, str, Path]
"""A table, a column, a rowid, the address that is there, and the folder to put in its place."""


def follow_move(database: Path) -> None:
    """Point a moved or copied store at the artifacts beside it, unless it is read-only."""
    root = artifact_root(database)
    with suppress(sqlite3.OperationalError), connect(database) as connection:
        changes = [
            (table, column, row, old, path)
            for table, column in (("runs", "artifact_uri"), *_MODEL_PATHS)
            for row, old in _elsewhere(connection, table, column, f"*/{ROOT}/*", root)
            if (path := root / old.rpartition(f"/{ROOT}/")[2]).is_dir()
        ]
        changes += [
            ("experiments", "artifact_location", row, old, root)
            for row, old in _elsewhere(
                connection, "experiments", "artifact_location", f"*/{ROOT}", root
            )
        ]
        _update(connection, changes)


def _update(connection: sqlite3.Connection, changes: list[_PathUpdate]) -> None:
    """Make the changes in one transaction, except in rows that another command has changed."""
    if changes:
        with transaction(connection):
            for table, column, row, old, new in changes:
                statement = f"UPDATE {table} SET {column} = ? WHERE rowid = ? AND {column} = ?"
                connection.execute(statement, (new.as_uri(), row, old))


def _elsewhere(
    connection: sqlite3.Connection, table: str, column: str, pattern: str, root: Path
) -> list[tuple[int, str]]:
    """Return the rows whose path is like `pattern`, and is not `root` or under it."""
    query = (
        f"SELECT rowid, {column} FROM {table} "
        f"WHERE {column} GLOB ? AND instr({column} || '/', ?) != 1"
    )
    return connection.execute(query, (f"file:{pattern}", f"{root.as_uri()}/")).fetchall()


def separate_models(database: Path, tables: Tables | None) -> None:
    """Give the models of 0.1.0 and 0.2.0 a folder outside their run's, which `mlflow gc` erases.

    The files are linked before the rows change, so an interrupted command leaves a working store,
    and the next one continues. The run keeps its files too. A read-only store is left as it is.
    """
    if not os.access(database, os.W_OK):
        return
    with suppress(sqlite3.OperationalError), connect(database) as connection:
        changes = []
        for table, column in _MODEL_PATHS:
            query = f"SELECT rowid, {column} FROM {table} WHERE rtrim({column}, '/') GLOB ?"
            for row, old in connection.execute(query, [f"*/{MODEL}"]).fetchall():
                if (found := _IN_RUN.fullmatch(old)) and _separate(database, found[1]):
                    changes.append((table, column, row, old, model_folder(database, found[1])))
        _update(connection, changes)
        if tables and (
            ids := [
                each for each in tables.runs_without_logged_model() if _separate(database, each)
            ]
        ):
            tables.log_models(list(filter(None, map(tables.run, ids))))


def _separate(database: Path, run_id: str) -> bool:
    """Link the run's model into its own folder, and return whether it is complete there."""
    old, new = run_folder(database, run_id) / MODEL, model_folder(database, run_id)
    try:
        if not (new / "MLmodel").is_file() and (old / "MLmodel").is_file():
            from smolab.pipeline.model.saved import upgraded_mlmodel  # It is slow to import.

            for file in old.rglob("*"):
                if file.is_file() and file != old / "MLmodel":
                    _link(file, new / file.relative_to(old))
            replace_file(new / "MLmodel", upgraded_mlmodel(old))  # Last: it marks a complete model.
        return (new / "MLmodel").is_file()
    except OSError:
        return False


def _link(old: Path, new: Path) -> None:
    new.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(old, new)
    except FileExistsError:  # Another command was quicker, or was cut short.
        pass
    except OSError:  # Not every file system has links.
        replace_file(new, old.read_bytes())
