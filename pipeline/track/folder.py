"""The artifacts that lie beside a SQLite database."""

import os
from contextlib import suppress
from pathlib import Path

ROOT = "mlruns/smolab"
_RESULTS = ("model/arrays.npz",)
_REMEMBERED = 256


def artifact_root(database: Path) -> Path:
    return database.parent / ROOT


def run_folder(database: Path, run_id: str) -> Path:
    return artifact_root(database) / run_id / "artifacts"


class Folders:
    """Fills folders that nobody reads yet. Files that are alike are links to one.

    That holds within a folder, and across folders for the files that only describe a model: each
    would take a block of the disk, and a sweep's are mostly the same.
    """

    def __init__(self) -> None:
        self._descriptions: dict[bytes, str] = {}

    def fill(self, folder: Path, files: dict[str, bytes]) -> None:
        for subfolder in sorted({path.rpartition("/")[0] for path in files}):
            (folder / subfolder).mkdir(parents=True, exist_ok=True)
        if len(self._descriptions) > _REMEMBERED:
            self._descriptions.clear()
        own: dict[bytes, str] = {}
        for path, content in files.items():
            describes = path.startswith("model/") and path not in _RESULTS
            _write(f"{folder}/{path}", content, self._descriptions if describes else own)


def _write(path: str, content: bytes, written: dict[bytes, str]) -> None:
    if content in written:
        with suppress(OSError):  # Not every file system has links, and a file has only so many.
            os.link(written[content], path)
            return
    Path(path).write_bytes(content)
    written[content] = path
