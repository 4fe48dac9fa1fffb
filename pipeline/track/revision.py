"""Keeps MLflow from a database whose schema is that of another of its versions.

Left to itself, MLflow migrates a database that lacks one of its tables, without asking. That cannot
be undone, and locks out everyone who has an older MLflow.
"""

from importlib.resources import files

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.address import Address


def require_same_schema(address: Address) -> None:
    """Raise `UserError` for a database of another schema. A server looks after its own."""
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory
    from mlflow import __version__
    from mlflow.store.db.db_types import DATABASE_ENGINES
    from mlflow.store.db.utils import create_sqlalchemy_engine

    if address.uri.partition(":")[0].partition("+")[0] not in DATABASE_ENGINES:
        return
    engine = create_sqlalchemy_engine(address.uri)
    try:
        with engine.connect() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
    finally:
        engine.dispose()
    scripts = ScriptDirectory(str(files("mlflow.store.db_migrations")))
    if found in (None, scripts.get_current_head()):
        return
    if found in {script.revision for script in scripts.walk_revisions()}:
        raise UserError(
            f"The store at {address.shown} has the schema of an older MLflow than your "
            f"{__version__}, and was not migrated.\n"
            f'Back it up and run `mlflow db upgrade "{address.shown}"`. All who use it then need '
            "your version of MLflow."
        )
    raise UserError(
        f"The store at {address.shown} has the schema of a newer MLflow than your {__version__}.\n"
        "Install the version that made or migrated it, or try `pip install --upgrade mlflow`."
    )
