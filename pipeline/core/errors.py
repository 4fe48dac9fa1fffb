"""The errors that a user is meant to read."""


class UserError(ValueError):
    """A mistake in a call, command, config or file. The message names the cause and the way out."""


class NotApplicable(UserError):
    """A point that cannot run here, such as SMOTE on strings. A sweep skips it."""


class Notice(UserWarning):
    """A warning that the commands show, though they hide those of libraries."""
