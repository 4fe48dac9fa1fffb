"""The cache's folder, and a safe way to write a file."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("SMOLAB_CACHE") or user_cache_path("smolab")).expanduser()


def replace_file(path: Path, content: bytes) -> None:
    """Write a file so that a reader, or a crash, finds all of it or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
