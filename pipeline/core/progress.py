"""The steps that a process is in. Any stage may open one, at next to no cost.

A stage only notes how far it is. A thread shows that, inside `showing_progress`, so a step that
cannot measure itself still has its name and the time gone.
"""

import itertools
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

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


@dataclass
class _Work:
    """The effort of the fits that have ended, in this process and in its workers."""

    done: float = 0.0
    told: float = 0.0
    """The part that `own_status` has passed on."""
    lock: threading.Lock = field(default_factory=threading.Lock)


S = TypeVar("S", bound=Step)

_work = _Work()
_open: list[Step] = []
_relayed: dict[Hashable, Step] = {}
_consoles: list["Console"] = []


def no_progress(share: float) -> None:
    pass


@contextmanager
def progress_bar(label: str) -> Iterator[Step]:
    """Open a step, and yield the function that moves its bar. It need not be called."""
    with opened(Step(label)) as step:
        yield step


@contextmanager
def opened(step: S) -> Iterator[S]:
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
def counting(noun: str, total: int, work: float = 0) -> Iterator[Callable[[], None]]:
    """Open a step such as `Fit 3 of 36`, and yield the function to call as each one begins.

    `work` is the effort of them all, which goes to `work_done` part by part.
    """
    numbers = itertools.count(1)

    def begin() -> None:
        number = next(numbers)
        step.label = f"{noun} {number:,} of {total:,}"
        reach((number - 1) / total)

    def reach(share: float) -> None:
        _add_work(work * (share - (step.share or 0)))
        step(share)

    with progress_bar(noun) as step:
        yield begin
        reach(1)


def work_done() -> float:
    """Return the effort of all that has been counted so far, here and by workers."""
    return _work.done


def _add_work(work: float) -> None:
    with _work.lock:
        _work.done += work


def own_status() -> Status | None:
    """Return this process's steps as one, for a worker to send to the process that shows them."""
    steps = [step.status() for step in list(_open)]
    steps[1:] = [each for each in steps[1:] if each.seconds >= BRIEF_SECONDS]
    if not steps:
        return None
    with _work.lock:
        work, _work.told = _work.done - _work.told, _work.done
    return steps[-1]._replace(label=": ".join(each.label for each in steps), work=work)


def relay(worker: Hashable, status: Status | None) -> None:
    """Show what a worker does. Its time runs on until the next call, and None ends it."""
    if status:
        _add_work(status.work)
        _relayed[worker] = Step(status.label, status.share, monotonic() - status.seconds)
    else:
        _relayed.pop(worker, None)


def statuses() -> list[Status]:
    """Return this process's steps, outermost first, and then the workers'."""
    own = [step.status() for step in list(_open)]
    relayed = [step.status() for step in list(_relayed.values())]
    return [each for each in own if each.seconds >= BRIEF_SECONDS] + relayed


@contextmanager
def showing_progress(console: "Console | None" = None) -> Iterator[None]:
    """Show the steps of this block on `console` or else on stderr, unless another block does."""
    from smolab.pipeline.core.display import displaying, on_stderr  # A worker is spared rich.

    if _consoles:
        yield
        return
    console = console or on_stderr()
    _consoles.append(console)
    try:
        with displaying(console, statuses):
            yield
    finally:
        _consoles.pop()
