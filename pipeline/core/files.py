"""The cache's folder, and a safe way to write a file."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("SMOLAB_CACHE") or user_cache_path("smolab")).expanduser()


def replace_file(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that a reader, or a crash, finds all of it or none. It keeps its rights."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name[:50]}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
