import tomllib
from pathlib import Path

import smolab


def test_the_package_has_the_projects_version():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert smolab.__version__ == project["version"]
    assert not hasattr(smolab, "version")
