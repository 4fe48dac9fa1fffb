"""Write files safely: atomically, without overwriting the user's, and without CSV injection."""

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

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_FORMULA = re.compile(r"\s*[-+=@].", re.DOTALL)


def cache_folder() -> Path:
    return Path(os.environ.get("SMOLAB_CACHE") or user_cache_path("smolab")).expanduser()


def replace_file(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file for an atomic write: it is replaced whole, or not at all. Its mode is kept."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name[:50]}.{secrets.token_hex(4)}.part")
    try:
        with temporary.open("wb") as file:
            with suppress(OSError):
                shutil.copymode(path, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


@dataclass(frozen=True)
class OutputFolder:
    """A folder in which a command may replace only the files that it wrote itself.

    A manifest in the folder lists the hash and relative path of everything that the command wrote,
    in the format of sha256sum. Lines are only appended, and before their file is written, so
    neither a crash nor a concurrent process can leave a file without its line.
    """

    folder: Path
    command: str
    overwrite: bool = False
    flag: str = "--overwrite"
    """The flag that sets `overwrite`, for messages."""

    def check(self, names: Iterable[str]) -> None:
        """Raise a UserError unless all these files can be written without losing the user's."""
        recorded, conflicts = self._manifest_lines(), []
        with self._as_user_error():
            for name in sorted(set(names)):
                path = self.folder / name
                parent = next(each for each in path.absolute().parents if os.path.lexists(each))
                if not parent.is_dir() or not os.access(parent, os.W_OK):
                    raise UserError(f"Cannot write {path}: {parent} is not a writable folder.")
                if path.is_dir():
                    raise UserError(f"Cannot write {path}: it is a folder.")
                is_at_risk = not self.overwrite and os.path.lexists(path)
                if is_at_risk and not self._is_replaceable(name, recorded):
                    conflicts.append(str(path))
        if conflicts:
            raise UserError(
                f"That would replace {listing(conflicts, 4)}, which this command has no record of "
                "writing, or which changed since.\n"
                f"Move what you want to keep, write elsewhere, or add {self.flag}."
            )

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write all the files or none, and delete the command's earlier files unless edited."""
        self.check(files)
        with self._as_user_error():
            self.folder.mkdir(parents=True, exist_ok=True)
            self._append({f"{hashlib.sha256(files[name]).hexdigest()}  {name}" for name in files})
            for name, content in files.items():
                replace_file(self.folder / name, content)
            recorded = self._manifest_lines()
            for name in self.written() - files.keys():
                if self._is_replaceable(name, recorded):
                    (self.folder / name).unlink()

    @contextmanager
    def open(self, name: str) -> Iterator[BinaryIO]:
        """Open one file for an atomic write."""
        self.check([name])
        with self._as_user_error(), replacing(self.folder / name) as temporary:
            yield temporary
            temporary.flush()
            self._append({_manifest_line(Path(temporary.name), name)})

    def record(self, names: Iterable[str]) -> None:
        """Add files that a library wrote for the command to the manifest."""
        self._append({_manifest_line(self.folder / name, name) for name in names})

    def written(self) -> set[str]:
        """Return the manifest's files. It is untrusted, so paths outside the folder are ignored."""
        root = self.folder.resolve()
        names = {line.partition("  ")[2] for line in self._manifest_lines()}
        files = (name for name in names if os.path.isfile(root / name))  # noqa: PTH113
        return {name for name in files if (root / name).resolve().is_relative_to(root)}

    @property
    def _manifest(self) -> Path:
        return self.folder / f".smolab-{self.command}"

    def _manifest_lines(self) -> set[str]:
        with suppress(OSError):
            return set(os.fsdecode(self._manifest.read_bytes()).splitlines())
        return set()

    def _append(self, lines: set[str]) -> None:
        new = "".join(f"{line}\n" for line in sorted(lines - self._manifest_lines()))
        # In a folder such as /tmp, the manifest may belong to another user. The files then count as
        # the user's next time, which is safe.
        if new and not self._manifest.is_symlink():
            with suppress(PermissionError), self._manifest.open("ab") as manifest:
                manifest.write(os.fsencode(new))

    def _is_replaceable(self, name: str, recorded: set[str]) -> bool:
        """Tell whether a file is unchanged since it was written, or is empty, as from mktemp.

        A symbolic link or a read-only file never counts.
        """
        path = self.folder / name
        if path.is_symlink() or not path.is_file() or not os.access(path, os.W_OK):
            return False
        return not path.stat().st_size or _manifest_line(path, name) in recorded

    @contextmanager
    def _as_user_error(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(f"Cannot write to {self.folder}: {error.strerror}.") from error


def _manifest_line(path: Path, name: str) -> str:
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {name}"


def escape_formula(text: str) -> str:
    """Prefix an apostrophe if a spreadsheet would run this CSV cell as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unescape_formula(cell: str) -> str:
    """Undo `escape_formula`."""
    return cell[1:] if cell.startswith("'") and escape_formula(cell[1:]) == cell else cell
