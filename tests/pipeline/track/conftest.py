import pytest

from smolab.pipeline.track.store import open_store


@pytest.fixture
def store(tmp_path, monkeypatch):
    """A new SQLite store in the working folder."""
    monkeypatch.chdir(tmp_path)
    return open_store()
