"""Parsed data sets on disk: a folder of arrays for each source, named after its state."""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from smolab.pipeline.core.dataset import Content, Part, Rows, Schema
from smolab.pipeline.core.files import cache_folder
from smolab.pipeline.data.sources import labels_file, paths
from smolab.pipeline.data.spec import Files

MAX_BYTES = 4 * 10**9
MAX_ENTRIES = 200
MAP_ABOVE = 2**22
"""Bytes. A map holds a file open, so small arrays are read instead."""


def entry_for(name: str, files: Files, as_text: bool) -> Path:
    """The folder for the files as they are now: `<source>-<state>`."""
    named = list(paths(files).values())
    source = name, files.model_dump(), [str(path.resolve()) for path in named], as_text
    states = [_state(path) for path in [*named, *map(labels_file, named)] if path]
    return cache_folder() / "parsed" / f"{_hash(source)}-{_hash([_reader_code(), states])}"


def _hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:20]


def _state(path: Path) -> object:
    stat, start = path.stat(), ""
    # A small file can be read and written again within one tick of the file system's clock.
    with suppress(OSError), path.open("rb") as file:
        start = hashlib.sha256(file.read(2**16)).hexdigest()
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino, start


@cache
def _reader_code() -> str:
    modules = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).hexdigest()


def recall(entry: Path) -> Content | None:
    """None where the entry is absent or damaged."""
    try:
        about = json.loads((entry / "about.json").read_bytes())
        schema = Schema.model_validate(about["schema"])
        parts = tuple(_read_part(entry / str(n), schema) for n in range(about["parts"]))
    except (OSError, ValueError, EOFError):
        return None
    with suppress(OSError):
        os.utime(entry)  # the entries that were used longest ago go first
    return Content(parts, schema, tuple(about["notes"]), about["digest"])


def _read_part(prefix: Path, schema: Schema) -> Part:
    def array(name: str) -> np.ndarray:
        path = prefix.with_suffix(f".{name}.npy")
        # Copy-on-write, so that the arrays are writable as freshly parsed ones are.
        return np.asarray(np.load(path, mmap_mode="c" if path.stat().st_size > MAP_ABOVE else None))

    X, y = array("data"), array("y")
    if schema.as_text:
        X = np.array(X.tobytes().decode().split("\n"), dtype=object)
    elif schema.sparse:
        from scipy.sparse import csr_array

        X = csr_array((X, array("indices"), array("indptr")), shape=(len(y), schema.width))
    return Part(X, y)


def _arrays(X: Rows, schema: Schema) -> dict[str, np.ndarray]:
    if schema.as_text:
        return {"data": np.frombuffer("\n".join(X).encode(), dtype=np.uint8)}
    if schema.sparse:
        return {"data": X.data, "indices": X.indices, "indptr": X.indptr}
    return {"data": X}


def keep(entry: Path, content: Content) -> None:
    """Store the whole entry or none of it. A cache that cannot be written only costs time."""
    about = {
        "schema": content.schema.model_dump(),
        "parts": len(content.parts),
        "notes": content.notes,
        "digest": content.digest,
    }
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        for outdated in entry.parent.glob(entry.name.partition("-")[0] + "-*"):
            shutil.rmtree(outdated, ignore_errors=True)
        with TemporaryDirectory(dir=entry.parent) as folder:
            for n, part in enumerate(content.parts):
                for name, array in {"y": part.y, **_arrays(part.X, content.schema)}.items():
                    np.save(Path(folder, f"{n}.{name}.npy"), array, allow_pickle=False)
            Path(folder, "about.json").write_text(json.dumps(about))
            Path(folder).rename(entry)
        _evict(entry.parent)


def _evict(folder: Path) -> None:
    size = 0
    entries = sorted(folder.iterdir(), key=lambda entry: entry.stat().st_mtime_ns, reverse=True)
    for rank, entry in enumerate(entries):
        size += sum(file.stat().st_size for file in entry.iterdir())
        if rank >= MAX_ENTRIES or (rank and size > MAX_BYTES):
            shutil.rmtree(entry, ignore_errors=True)
