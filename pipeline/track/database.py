"""Makes the SQLite file, and connects to it."""

import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from smolab.pipeline.core.files import replace_file
from smolab.pipeline.track.address import is_made
from smolab.pipeline.track.empty import empty_store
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
