"""The artifacts that lie beside a SQLite database."""

from contextlib import suppress
from pathlib import Path

ROOT = "mlruns/smolab"


def artifact_root(database: Path) -> Path:
    return database.parent / ROOT


def run_folder(database: Path, run_id: str) -> Path:
    return artifact_root(database) / run_id / "artifacts"


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """Fill a folder that nobody reads yet. Files that are alike share their room on the disk."""
    for subfolder in sorted({path.rpartition("/")[0] for path in files}):
        (folder / subfolder).mkdir(parents=True, exist_ok=True)
    first: dict[bytes, str] = {}
    for path, content in files.items():
        if first.setdefault(content, path) != path:
            with suppress(OSError):  # Not every file system has links.
                (folder / path).hardlink_to(folder / first[content])
                continue
        (folder / path).write_bytes(content)
