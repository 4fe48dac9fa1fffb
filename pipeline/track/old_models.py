"""Gives the models of 0.1.0 and 0.2.0 a place outside the run's folder, which `mlflow gc` erases.

The files are linked first and the rows changed after, so a command that is cut short leaves all in
order, and the next one goes on. The run keeps its own files, for whatever reads them by their path.
"""

import os
import re
import sqlite3
from contextlib import suppress
from pathlib import Path

from smolab.pipeline.core.files import replace_file
from smolab.pipeline.track.database import connect
from smolab.pipeline.track.folder import ROOT, model_folder, run_folder
from smolab.pipeline.track.moved import MODEL_PLACES, update
from smolab.pipeline.track.record import MODEL
from smolab.pipeline.track.tables import Tables

_IN_RUN = re.compile(rf"(?:runs:|.*/{ROOT})/([0-9a-f]{{32}})(?:/artifacts)?/{MODEL}/?")


def separate_models(database: Path, tables: Tables | None) -> None:
    """Point logged models and registered versions at that place. A read-only store is left."""
    if not os.access(database, os.W_OK):
        return
    with suppress(sqlite3.OperationalError), connect(database) as connection:
        changes = []
        for table, column in MODEL_PLACES:
            query = f"SELECT rowid, {column} FROM {table} WHERE rtrim({column}, '/') GLOB ?"
            for row, old in connection.execute(query, [f"*/{MODEL}"]).fetchall():
                if (found := _IN_RUN.fullmatch(old)) and _separate(database, found[1]):
                    changes.append((table, column, row, old, model_folder(database, found[1])))
        update(connection, changes)
        if tables and (ids := [each for each in tables.unlisted() if _separate(database, each)]):
            tables.list_models(list(filter(None, map(tables.run, ids))))


def _separate(database: Path, run_id: str) -> bool:
    """Link the run's model into its own folder, and return whether it is whole there."""
    old, new = run_folder(database, run_id) / MODEL, model_folder(database, run_id)
    try:
        if not (new / "MLmodel").is_file() and (old / "MLmodel").is_file():
            files = (path.relative_to(old) for path in old.rglob("*") if path.is_file())
            for path in sorted(files, key=lambda path: path == Path("MLmodel")):
                _link(old / path, new / path)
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
