"""Files as text, whether or not they are compressed."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bs4.dammit import EncodingDetector, UnicodeDammit

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar

MAX_TABLE_BYTES = 10**9
MAX_STREAM_BYTES = 8 * 10**9
MAX_LINE = 10**8
BLOCK = 2**21

_OPENERS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    **{b"BZh%d" % level: bz2.open for level in range(1, 10)},
}


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, Callable[[], float]]]:
    """The decompressed bytes, and a function that gives the share of the file that is read."""
    try:
        with path.open("rb") as raw:
            start, size = raw.peek(8), max(path.stat().st_size, 1)
            opener = next((o for magic, o in _OPENERS.items() if start.startswith(magic)), None)
            yield opener(raw) if opener else raw, lambda: raw.tell() / size
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise UserError(f"{path} cannot be read: {error.strerror}.") from error
        raise UserError(f"{path} is cut off or damaged ({error}). Copy it again.") from error


def _refuse_above(limit: int, size: int, path: Path) -> None:
    if size > limit:
        raise UserError(
            f"{path} is too large: the limit for its format is {limit / 1e9:g} GB of text. "
            "Use a sample of its rows."
        )


def head(path: Path) -> str:
    """The start of the file, enough to tell its format."""
    with _opened(path) as (stream, _):
        data, encoding = EncodingDetector.strip_byte_order_mark(stream.read(2**16))
    return data.decode(encoding or "utf-8", errors="replace")


def read_lines(path: Path) -> list[str]:
    """Every line, without its ending."""
    if not head(path):
        return []
    with _opened(path) as (stream, _):
        _refuse_above(MAX_TABLE_BYTES, path.stat().st_size, path)
        data = b"".join(_bounded(stream, path))
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")


def _bounded(stream: Any, path: Path) -> Iterator[bytes]:
    size = 0
    while block := stream.read(BLOCK):
        size += len(block)
        _refuse_above(MAX_TABLE_BYTES, size, path)
        yield block


def read_blocks(path: Path) -> Iterator[str]:
    """A file of numbers in blocks of whole lines, under a progress bar.

    The next block is decompressed on a thread while the caller parses this one.
    """
    with _opened(path) as (stream, share), progress_bar(f"Reading {path.name}") as show:
        _refuse_above(MAX_STREAM_BYTES, path.stat().st_size, path)
        start = stream.read(4)
        unmarked, encoding = EncodingDetector.strip_byte_order_mark(start)
        stream.seek(len(start) - len(unmarked))
        text = io.TextIOWrapper(stream, encoding or "utf-8", errors="replace")

        def read() -> tuple[str, float]:
            block, rest = text.read(BLOCK), text.readline(MAX_LINE)
            if len(rest) == MAX_LINE:
                raise UserError(f"{path} has a line above the limit of {MAX_LINE:,} characters.")
            return block + rest, share()

        with text, ThreadPoolExecutor(1) as thread:
            block, done = read()
            while block:
                ahead = thread.submit(read)
                yield block
                show(done)
                block, done = ahead.result()
