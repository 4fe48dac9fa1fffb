"""How far a step is, as a value that a worker can send and a display can show."""

from typing import NamedTuple


class Status(NamedTuple):
    label: str
    share: float | None
    """What is done of it, from 0 to 1, if it can tell."""
    seconds: float
    """The time since it began."""
    work: float = 0.0
    """From a worker: the effort that it has put behind it since its last status."""
