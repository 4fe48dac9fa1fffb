"""A command's notes, as warnings in Python."""

import traceback
import warnings
from itertools import takewhile
from pathlib import Path


def warn(message: str) -> None:
    """Warn at the user's own line."""
    callers = reversed(traceback.extract_stack())
    ours = takewhile(lambda frame: _is_ours(Path(frame.filename)), callers)
    warnings.warn(message, stacklevel=len(list(ours)) + 1)


def warn_if_marked(note: str) -> None:
    if note.startswith("Warning: "):
        warn(note.removeprefix("Warning: "))


def _is_ours(file: Path) -> bool:
    return file.parent == Path(__file__).parent or file.name == "contextlib.py"  # a decorator
