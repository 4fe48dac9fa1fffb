"""A command's notes, as warnings in Python."""

from smolab.pipeline.core.errors import warn


def warn_if_marked(note: str) -> None:
    if note.startswith("Warning: "):
        warn(note.removeprefix("Warning: "))
