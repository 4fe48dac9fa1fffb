"""Parsed data sets on disk: an entry of joblib's for each source."""

import hashlib
import pickle
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
from joblib import Memory

from smolab.pipeline.core.dataset import Content
from smolab.pipeline.core.files import cache_folder
from smolab.pipeline.data.sources import labels_file, parts, paths
from smolab.pipeline.data.spec import Files

MAX_BYTES = 4 * 10**9
MAX_ENTRIES = 200
MAP_ABOVE = 2**22
"""Bytes. A map holds a file open, so small arrays are read instead."""
READERS = ("data/**/*.py", "core/dataset.py")


def cached(name: str, files: Files, as_text: bool, read: Callable[[], Content]) -> Content:
    """Return `read()`, or what it gave earlier if neither the files nor the readers have changed.

    A cache that is damaged, or cannot be written, is emptied and only costs time.
    """
    named = list(paths(files).values())
    source = repr((name, files.model_dump(), [path.resolve() for path in named], as_text))
    every = [file for path in named for file in (*parts(path), labels_file(path)) if file]
    state = [_reader_code(), *map(_state, every)]
    folder = cache_folder() / "parsed" / "smolab"  # It is emptied, so it must be nobody else's.

    def entry(source: str) -> tuple[list[object], list[int], list[np.ndarray]]:
        return state, _checksums(blocks), blocks

    try:
        stored = _memory(folder).cache(entry)
        if stored.check_call_in_cache(source):
            old_state, checksums, blocks = stored.call_and_shelve(source).get()
            if old_state == state and checksums == _checksums(blocks):
                return _from_blocks(blocks)
    except Exception:  # A damaged pickle can raise anything.
        shutil.rmtree(folder, ignore_errors=True)
    content = read()
    blocks = _to_blocks(content)
    try:
        memory = _memory(folder)
        memory.reduce_size(MAX_BYTES - sum(map(len, blocks)), MAX_ENTRIES - 1)
        stored = memory.cache(entry)
        stored.check_call_in_cache(source)  # joblib trusts no entry made before its first look.
        stored.call(source)
    except Exception:
        shutil.rmtree(folder, ignore_errors=True)
    return content


def _memory(folder: Path) -> Memory:
    """Return the cache. Whoever could write a pickle there could run code, so it is private."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.stat().st_mode & 0o077:
        folder.chmod(0o700)
    # Copy-on-write, so that the arrays are writable as freshly parsed ones are.
    return Memory(folder, mmap_mode="c", verbose=0)


def _state(path: Path) -> object:
    stat, start = path.stat(), ""
    # A small file can be read and written again within one tick of the file system's clock.
    with suppress(OSError), path.open("rb") as file:
        start = hashlib.sha256(file.read(2**16)).hexdigest()
    return str(path.resolve()), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino, start


@cache
def _reader_code() -> str:
    modules = sorted(path for each in READERS for path in Path(__file__).parents[1].glob(each))
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).hexdigest()


def _to_blocks(content: Content) -> list[np.ndarray]:
    """Return the bytes of the content's pickle, and those of each of its arrays, uncopied."""
    buffers: list[pickle.PickleBuffer] = []
    pickled = pickle.dumps(content, protocol=5, buffer_callback=buffers.append)
    views = [memoryview(pickled), *(buffer.raw() for buffer in buffers)]
    return [np.frombuffer(view, np.uint8) for view in views]


def _from_blocks(blocks: list[np.ndarray]) -> Content:
    buffers = [block if len(block) > MAP_ABOVE else np.array(block) for block in blocks[1:]]
    return pickle.loads(blocks[0].data, buffers=buffers)


def _checksums(blocks: list[np.ndarray]) -> list[int]:
    return [zlib.crc32(block.data) for block in blocks]
