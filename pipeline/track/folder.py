"""The artifacts that lie beside a SQLite database."""

import os
from contextlib import suppress
from pathlib import Path

ROOT = "mlruns/smolab"


def artifact_root(database: Path) -> Path:
    return database.parent / ROOT


def run_folder(database: Path, run_id: str) -> Path:
    return artifact_root(database) / run_id / "artifacts"


def model_id(run_id: str) -> str:
    return f"m-{run_id}"


def model_folder(database: Path, run_id: str) -> Path:
    """Return where a run's model lies: as MLflow's own do, apart, so that it outlives the run."""
    return artifact_root(database) / "models" / model_id(run_id) / "artifacts"


def fill(folder: Path, files: dict[str, bytes]) -> None:
    """Fill a folder that nobody reads yet. Its files that are alike are links to one.

    No link crosses folders, since MLflow edits a model's files in place.
    """
    for subfolder in sorted({path.rpartition("/")[0] for path in files}):
        (folder / subfolder).mkdir(parents=True, exist_ok=True)
    written: dict[bytes, str] = {}
    for path, content in files.items():
        _write(f"{folder}/{path}", content, written)


def _write(path: str, content: bytes, written: dict[bytes, str]) -> None:
    if content in written:
        with suppress(OSError):  # Not every file system has links, and a file has only so many.
            os.link(written[content], path)
            return
    Path(path).write_bytes(content)
    written[content] = path
