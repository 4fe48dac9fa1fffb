"""A database that another version of MLflow made."""

import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy
from alembic import command
from alembic.script import ScriptDirectory
from mlflow.store.db import utils

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.database import connect
from smolab.pipeline.track.store import open_store
from support.outcomes import blobs, result


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
def test_an_older_one_is_migrated_only_by_the_command_that_the_message_gives(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    uri = f"sqlite:///{tmp_path}/mlflow.db"
    engine, config = sqlalchemy.create_engine(uri), utils._get_alembic_config(uri)
    utils.InitialBase.metadata.create_all(engine)
    command.upgrade(config, list(ScriptDirectory.from_config(config).walk_revisions())[20].revision)
    assert not utils._all_tables_exist(engine)  # So MLflow's client would migrate it.
    before = Path("mlflow.db").read_bytes()
    with pytest.raises(UserError, match="older MLflow") as raised:
        open_store().download("models:/fraud/1", "copy")
    assert Path("mlflow.db").read_bytes() == before
    advice = str(raised.value).split("`")[1]
    subprocess.run(f"{sys.executable} -m {advice}", shell=True, check=True)
    with open_store().sweep("study", "", "") as writer:
        assert open_store().register(writer.log(result(), blobs()), "fraud") == "models:/fraud/1"


def test_a_newer_one_serves_as_far_as_its_tables_are_known_and_then_says_so(store):
    with connect(Path("mlflow.db")) as connection:
        connection.execute("UPDATE alembic_version SET version_num = 'yet_to_come'")
    with open_store().sweep("study", "", "") as writer:
        run = writer.log(result(), blobs())
    with pytest.raises(UserError, match=r"newer MLflow .*\n.*--upgrade mlflow"):
        store.register(run, "fraud")
