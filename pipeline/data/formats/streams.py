"""Files as text, whatever their compression, encoding and line ends."""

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
from zipfile import BadZipFile, ZipFile

import pyarrow as pa
from bs4.dammit import UnicodeDammit

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.data.spec import setting

MAX_TABLE_BYTES = 10**9
MAX_STREAM_BYTES = 8 * 10**9
MAX_LINE = 10**8
BLOCK = 2**21


def _only_member(raw: Any) -> Any:
    archive = ZipFile(raw)
    names = [n for n in archive.namelist() if not n.endswith("/") and "__MACOSX" not in n]
    if len(names) != 1:
        raise UserError(f"{raw.name} is an archive of {len(names)} files. Unpack it, and name one.")
    return archive.open(names[0])


_OPENERS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": lambda raw: io.BufferedReader(pa.CompressedInputStream(raw, "zstd")),
    b"PK\x03\x04": _only_member,
    **{b"BZh%d" % level: bz2.open for level in range(1, 10)},
}


@contextmanager
def opened(path: Path) -> Iterator[tuple[Any, Any]]:
    """Yield the decompressed stream, and the file under it."""
    try:
        with path.open("rb") as raw:
            start = raw.peek(8)
            opener = next((o for magic, o in _OPENERS.items() if start.startswith(magic)), None)
            yield opener(raw) if opener else raw, raw
    except (OSError, EOFError, zlib.error, lzma.LZMAError, BadZipFile, RuntimeError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise UserError(f"{path} cannot be read: {error.strerror}.") from error
        raise UserError(f"{path} is cut off or damaged ({error}). Copy it again.") from error


def refuse_above(limit: int, size: int, path: Path) -> None:
    if size > limit:
        raise UserError(
            f"{path} is too large: the limit for its format is {limit / 1e9:g} GB of text. "
            "Use a sample of its rows."
        )


def _decode(data: bytes, path: Path, encoding: str | None) -> tuple[str, tuple[str, ...]]:
    """Return the text with plain line ends, and a note if its encoding is a guess."""
    if len(data) < 5 and not data.strip(b"\xef\xbb\xbf\xff\xfe\0"):  # a byte-order mark at most
        return "", ()
    found = UnicodeDammit(data, user_encodings=[encoding] if encoding else ["utf-8", "cp1252"])
    is_guess = len(found.tried_encodings) > 1
    if is_guess and encoding:
        raise UserError(f"{path} is not in {encoding}. Correct {setting('encoding')}.")
    note = f"{path.name} is read as {found.original_encoding}; {setting('encoding')} sets another."
    text = (found.unicode_markup or "").replace("\0", "")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix("\x1a"), (note,) if is_guess else ()  # DOS ends a file so.


def read_text(path: Path, encoding: str | None) -> tuple[str, tuple[str, ...]]:
    """Return the whole text, and any note on its encoding."""
    data = io.BytesIO()
    with opened(path) as (stream, _):
        refuse_above(MAX_TABLE_BYTES, path.stat().st_size, path)
        while data.write(stream.read(BLOCK)):
            refuse_above(MAX_TABLE_BYTES, data.tell(), path)
    return _decode(data.getvalue(), path, encoding)


def read_lines(path: Path, encoding: str | None = None) -> list[str]:
    return read_text(path, encoding)[0].removesuffix("\n").split("\n")


def read_blocks(path: Path, encoding: str | None) -> Iterator[str]:
    """Yield the text in blocks of whole lines. A thread decompresses the next one meanwhile."""
    with opened(path) as (stream, raw), progress_bar(f"Reading {path.name}") as show:
        refuse_above(MAX_STREAM_BYTES, size := path.stat().st_size, path)
        if b"\0" in stream.peek(8)[:8]:  # The lines of UTF-16 do not end at a byte.
            yield read_text(path, encoding)[0]
            return

        def read() -> bytes:
            block, rest = stream.read(BLOCK), stream.readline(MAX_LINE)
            if len(rest) == MAX_LINE:
                raise UserError(f"{path} has a line above the limit of {MAX_LINE:,} characters.")
            return block + rest

        with ThreadPoolExecutor(1) as thread:
            ahead = thread.submit(read)
            while block := ahead.result():
                show(raw.tell() / size)
                ahead = thread.submit(read)
                yield _decode(block, path, encoding)[0]
