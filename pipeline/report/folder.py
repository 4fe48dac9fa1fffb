"""Writes a report into a folder, and replaces or removes only what an earlier report wrote."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import replace_file
from smolab.pipeline.core.words import listing

MANIFEST = ".smolab-report"
"""A line for each file that the report wrote, as sha256sum prints it."""
FIGURES = "figures"


def slug(text: str) -> str:
    """Return a file name that is safe on any system and in LaTeX. It may be empty."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9_]+", "-", letters.lower())[:80].strip("-")


def default_folder(experiment: str) -> Path:
    """Return reports/NAME. A name that had to be changed gets a hash, so that none collide."""
    if re.fullmatch(r"\w[\w-]{0,59}", experiment):
        return Path("reports", experiment)
    digest = hashlib.sha256(experiment.encode()).hexdigest()[:6]
    return Path("reports", f"{slug(experiment) or 'report'}-{digest}")


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """Write contents by their relative paths. A file that was edited since is the user's."""
    try:
        _write(folder, files)
    except OSError as error:
        raise UserError(
            f"Cannot write the report to {folder}: {error.strerror}. Choose another with --out."
        ) from error


def _write(folder: Path, files: dict[str, bytes]) -> None:
    manifest = folder / MANIFEST
    before = manifest.read_text("ascii", "replace").splitlines() if manifest.exists() else []
    after = [_line(name, content) for name, content in files.items()]
    # Names come from the folder and never from the manifest, which anyone may have written.
    paths = [*folder.glob("table.*"), *folder.glob(f"{FIGURES}/*")]
    names = {*files, *(path.relative_to(folder).as_posix() for path in paths)}
    present = sorted(n for n in names if (folder / n).exists() or (folder / n).is_symlink())
    known = {*before, *after}
    ours = [name for name in present if _is_known(folder, name, known)]
    if foreign := [name for name in present if name in files and name not in ours]:
        raise UserError(
            f"The report would replace {listing(foreign, 4)} in {folder}, which it did not write "
            "or which changed since.\nMove what you want to keep, or choose another --out."
        )
    # Until all is written the manifest covers both reports, so that a crash blocks nothing.
    replace_file(manifest, _text(known))
    for name, content in files.items():
        replace_file(folder / name, content)
    for name in ours:
        if name not in files:
            (folder / name).unlink()
    replace_file(manifest, _text(after))


def _is_known(folder: Path, name: str, lines: set[str]) -> bool:
    path = folder / name
    return path.is_file() and not path.is_symlink() and _line(name, path.read_bytes()) in lines


def _line(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"


def _text(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in sorted(lines)).encode()
