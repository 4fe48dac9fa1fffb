"""The steps that a process is in. Any stage may open one, at next to no cost.

A stage only notes how far it is. A thread shows that, inside `showing_progress`, so a step that
cannot measure itself still has its name and the time gone.
"""

import itertools
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING

from smolab.pipeline.core.status import Status

if TYPE_CHECKING:
    from rich.console import Console

BRIEF_SECONDS = 0.5
"""A step is not shown until it has lasted so long."""

Progress = Callable[[float], None]
"""Is told the share of the work that is done, from 0 to 1."""


@dataclass(eq=False)
class Step:
    """A `Progress` whose label may change."""

    label: str
    share: float | None = None
    started: float = field(default_factory=lambda: monotonic())

    def __call__(self, share: float) -> None:
        self.share = share

    def status(self) -> Status:
        return Status(self.label, self.share, monotonic() - self.started)


_open: list[Step] = []
_relayed: dict[Hashable, Step] = {}
_consoles: list["Console"] = []


def no_progress(share: float) -> None:
    pass


@contextmanager
def progress_bar(label: str) -> Iterator[Step]:
    """Open a step, and yield the function that moves its bar. It need not be called."""
    step = Step(label)
    _open.append(step)
    try:
        yield step
    finally:
        _open.remove(step)


def advance(share: float) -> None:
    """Move the innermost step, from code that is called inside it."""
    for step in _open[-1:]:
        step(share)


@contextmanager
def counting(noun: str, total: int) -> Iterator[Callable[[], None]]:
    """Open a step such as `Fit 3 of 36`, and yield the function to call as each one begins."""
    numbers = itertools.count(1)

    def begin() -> None:
        number = next(numbers)
        step.label, step.share = f"{noun} {number:,} of {total:,}", (number - 1) / total

    with progress_bar(noun) as step:
        yield begin


def own_status() -> Status | None:
    """Return this process's steps as one, for a worker to send to the process that shows them."""
    steps = [step.status() for step in list(_open)]
    steps[1:] = [each for each in steps[1:] if each.seconds >= BRIEF_SECONDS]
    if not steps:
        return None
    return steps[-1]._replace(label=": ".join(each.label for each in steps))


def relay(worker: Hashable, status: Status | None) -> None:
    """Show what a worker does. Its time runs on until the next call, and None ends it."""
    if status:
        _relayed[worker] = Step(status.label, status.share, monotonic() - status.seconds)
    else:
        _relayed.pop(worker, None)


def statuses() -> list[Status]:
    """Return this process's steps, outermost first, and then the workers'."""
    own = [step.status() for step in list(_open)]
    relayed = [step.status() for step in list(_relayed.values())]
    return [each for each in own if each.seconds >= BRIEF_SECONDS] + relayed


@contextmanager
def showing_progress(console: "Console") -> Iterator[None]:
    """Show on `console` the steps that are opened inside this block, unless another block does."""
    from smolab.pipeline.core.display import displaying  # A worker is spared rich's import.

    if _consoles:
        yield
        return
    _consoles.append(console)
    try:
        with displaying(console, statuses):
            yield
    finally:
        _consoles.pop()
