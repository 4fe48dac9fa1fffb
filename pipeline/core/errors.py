"""The errors and warnings that a user is meant to read."""

import traceback
import warnings
from itertools import takewhile
from pathlib import Path


class UserError(ValueError):
    """A mistake in a call, command, config or file. The message names the cause and the way out."""


class NotApplicable(UserError):
    """A point that cannot run here, such as SMOTE on strings. A sweep skips it."""


class Notice(UserWarning):
    """A warning that the commands show, though they hide those of libraries."""


def warn(message: str) -> None:
    """Warn at the user's own line."""
    files = (Path(frame.filename) for frame in reversed(traceback.extract_stack()))
    package = Path(__file__).parents[1]  # Its decorators run in contextlib.
    ours = takewhile(lambda file: package in file.parents or file.name == "contextlib.py", files)
    warnings.warn(message, stacklevel=len(list(ours)) + 1)
