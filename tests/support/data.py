import os
from pathlib import Path

import pytest


def data_file(relative):
    """The path of a file under SMOLAB_DATA. The test is skipped where it is absent."""
    folder = os.environ.get("SMOLAB_DATA")
    if not folder or not (Path(folder) / relative).exists():
        pytest.skip(f"needs {relative} under SMOLAB_DATA")
    return Path(folder) / relative
