"""The cache's folder, and a safe way to write a file."""

import hashlib
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import listing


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


@dataclass(frozen=True)
class OutputFolder:
    """One command's files in a folder, by their relative paths.

    The folder's manifest has a line for each content that the command wrote, as sha256sum prints
    it. Lines are only added, and ahead of the file, so neither a crash nor a second process can
    leave a file of ours without its line.
    """

    folder: Path
    command: str
    overwrite: bool = False
    flag: str = "--overwrite"
    """How the user sets `overwrite`."""

    def check(self, names: Iterable[str]) -> None:
        """Refuse unless all these files can be written, with nothing of the user's lost."""
        known, foreign = self._lines(), []
        with self._explaining():
            for name in sorted(set(names)):
                path = self.folder / name
                parent = next(each for each in path.absolute().parents if os.path.lexists(each))
                if not parent.is_dir() or not os.access(parent, os.W_OK):
                    raise UserError(f"Cannot write {path}: {parent} is not a writable folder.")
                if path.is_dir():
                    raise UserError(f"Cannot write {path}: it is a folder.")
                if not self.overwrite and os.path.lexists(path) and not self._is_ours(name, known):
                    foreign.append(str(path))
        if foreign:
            raise UserError(
                f"That would replace {listing(foreign, 4)}, which this command has no record of "
                "writing, or which changed since.\n"
                f"Move what you want to keep, write elsewhere, or add {self.flag}."
            )

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write all the files or refuse, and remove the command's earlier ones unless edited."""
        self.check(files)
        with self._explaining():
            self.folder.mkdir(parents=True, exist_ok=True)
            self._add({f"{hashlib.sha256(files[name]).hexdigest()}  {name}" for name in files})
            for name, content in files.items():
                replace_file(self.folder / name, content)
            known = self._lines()
            for name in self.written() - files.keys():
                if self._is_ours(name, known):
                    (self.folder / name).unlink()

    @contextmanager
    def open(self, name: str) -> Iterator[BinaryIO]:
        """Write one file piece by piece. It appears whole or not at all."""
        self.check([name])
        with self._explaining(), replacing(self.folder / name) as draft:
            yield draft
            draft.flush()
            self._add({_line(Path(draft.name), name)})

    def record(self, names: Iterable[str]) -> None:
        """Add files that a library wrote for the command to the manifest."""
        self._add({_line(self.folder / name, name) for name in names})

    def written(self) -> set[str]:
        """Return the manifest's names. Anyone may have written it, so none leads outside."""
        names, root = {line.partition("  ")[2] for line in self._lines()}, self.folder.resolve()
        files = (name for name in names if os.path.isfile(root / name))  # noqa: PTH113
        return {name for name in files if (root / name).resolve().is_relative_to(root)}

    @property
    def _manifest(self) -> Path:
        return self.folder / f".smolab-{self.command}"

    def _lines(self) -> set[str]:
        with suppress(OSError):
            return set(os.fsdecode(self._manifest.read_bytes()).splitlines())
        return set()

    def _add(self, lines: set[str]) -> None:
        new = "".join(f"{line}\n" for line in sorted(lines - self._lines()))
        # In a folder such as /tmp the manifest may be another user's. Then the files count as
        # foreign next time, which loses nothing.
        if new and not self._manifest.is_symlink():
            with suppress(PermissionError), self._manifest.open("ab") as manifest:
                manifest.write(os.fsencode(new))

    def _is_ours(self, name: str, known: set[str]) -> bool:
        """An empty file, as mktemp makes, has nothing to lose. A link or a read-only one has."""
        path = self.folder / name
        if path.is_symlink() or not path.is_file() or not os.access(path, os.W_OK):
            return False
        return not path.stat().st_size or _line(path, name) in known

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(f"Cannot write to {self.folder}: {error.strerror}.") from error


def _line(path: Path, name: str) -> str:
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {name}"


_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_FORMULA = re.compile(r"\s*[-+=@].", re.DOTALL)


def escape_formula(text: str) -> str:
    """Return the text with the apostrophe that marks it as one, where that is needed."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unescape_formula(cell: str) -> str:
    """Return the cell without the apostrophe of `escape_formula`."""
    return cell[1:] if cell.startswith("'") and escape_formula(cell[1:]) == cell else cell
