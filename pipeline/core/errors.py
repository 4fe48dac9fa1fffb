"""The errors and warnings that a user is meant to read."""

import traceback
import warnings
from itertools import takewhile
from pathlib import Path


class UserError(ValueError):
    """A mistake in a call, command, config or file. The message gives the cause and the fix."""


class NotApplicable(UserError):
    """A run that is impossible on this data, such as SMOTE on strings. A sweep skips it."""


class Notice(UserWarning):
    """A warning that the commands show, although they hide those of libraries."""


def warn(message: str) -> None:
    """Issue a warning that points to the caller's line outside smolab."""
    files = (Path(frame.filename) for frame in reversed(traceback.extract_stack()))
    package = Path(__file__).parents[1]  # Its decorators run in contextlib.
    ours = takewhile(lambda file: package in file.parents or file.name == "contextlib.py", files)
    warnings.warn(message, stacklevel=len(list(ours)) + 1)
