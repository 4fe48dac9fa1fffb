"""The tags that all runs of a sweep share: who ran what, with which code."""

import getpass
import platform
import subprocess
import uuid
from contextlib import suppress
from importlib.metadata import version

PACKAGES = ("smolab", "numpy", "scipy", "numba", "scikit-learn", "imbalanced-learn", "mlflow")


def versions() -> dict[str, str]:
    return {
        "version.python": platform.python_version(),
        **{f"version.{package}": version(package) for package in PACKAGES},
    }


def sweep_tags(command: str) -> dict[str, str]:
    tags = {
        "sweep": uuid.uuid4().hex,
        "command": command,
        **versions(),
        "mlflow.source.name": "smolab",
        "mlflow.source.type": "LOCAL",
        "mlflow.user": "unknown",
    }
    with suppress(KeyError, OSError):  # A container's user may have no name.
        tags["mlflow.user"] = getpass.getuser()
    with suppress(OSError, subprocess.CalledProcessError):  # No git, or no repository.
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], stderr=subprocess.DEVNULL)
        tags["mlflow.source.git.commit"] = commit.decode().strip()
    return tags
