from unittest import mock

import pytest

from smolab.pipeline.data import load


@pytest.fixture(scope="module")
def no_cache():
    """Parse on every load. For a tiny file, keeping the cache costs more than parsing does."""
    with mock.patch.object(load, "cached", lambda name, files, as_text, read: read()):
        yield
