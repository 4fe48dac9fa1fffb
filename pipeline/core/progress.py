"""Progress reporting: bars in a terminal, or a line every few seconds in a log.

Any code may open a step and record its progress, at almost no cost. Inside `showing_progress`, a
thread displays the open steps of this process and of its workers. A step that cannot measure its
progress still shows its name and elapsed time.

rich is imported inside functions, since workers record steps but never display them.
"""

import os
import sys
import threading
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

MIN_SECONDS_SHOWN = 0.5
"""A step is shown only once it has lasted this long."""

Progress = Callable[[float], None]
"""A callback that takes the fraction of the work that is done, from 0 to 1."""

SECONDS_BETWEEN_LINES = 5
IDLE_SECONDS = 2
"""After this long without any step, a terminal shows "Working"."""
MAX_BARS = 10
MAX_STEPS_PER_LINE = 5


class StepStatus(NamedTuple):
    """A snapshot of a step, which a worker can send and the display can show."""

    label: str
    share: float | None
    """The fraction that is done, from 0 to 1, or None if unknown."""
    seconds: float
    """The elapsed time."""
    work: float = 0.0
    """From a worker: the work that it has completed since its last status."""


@dataclass(eq=False)
class Step:
    """An open step. It is a `Progress` callback, and its label may change."""

    label: str
    share: float | None = None
    started: float = field(default_factory=lambda: monotonic())

    def __call__(self, share: float) -> None:
        self.share = share

    def status(self) -> StepStatus:
        return StepStatus(self.label, self.share, monotonic() - self.started)


@dataclass
class _WorkCounter:
    """The estimated cost of the finished fits, in this process and in its workers."""

    done: float = 0.0
    reported: float = 0.0
    """The part that `own_status` has already reported."""
    lock: threading.Lock = field(default_factory=threading.Lock)


S = TypeVar("S", bound=Step)
T = TypeVar("T")

_work = _WorkCounter()
_open: list[Step] = []
_relayed: dict[Hashable, Step] = {}
_consoles: list["Console"] = []


def _forget_steps() -> None:
    """Start afresh in a forked process, whose parent goes on showing its own steps."""
    global _work
    _work = _WorkCounter()
    _open.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_steps)


def no_progress(share: float) -> None:
    pass


@contextmanager
def progress_bar(label: str) -> Iterator[Step]:
    """Open a step, and yield the callback that moves its bar. Calling it is optional."""
    with opened(Step(label)) as step:
        yield step


@contextmanager
def opened(step: S) -> Iterator[S]:
    """Display a custom step within the block."""
    _open.append(step)
    try:
        yield step
    finally:
        _open.remove(step)


def advance(share: float) -> None:
    """Set the progress of the innermost open step."""
    for step in _open[-1:]:
        step(share)


class _Count(Step):
    """A step through items. It passes its progress on to the `outer` count, whose item it is."""

    def __init__(self, noun: str, total: int, work: float, outer: "_Count | None") -> None:
        super().__init__(noun)
        self._noun, self._total, self._work, self._outer = noun, total, work, outer
        self._number, self._done = 0, 0.0

    def begin(self) -> None:
        self._number += 1
        self.label = f"{self._noun} {self._number:,} of {self._total:,}"
        self.move_within_item(0)

    def move_within_item(self, share: float) -> None:
        self.move_to((self._number - 1 + share) / self._total)

    def move_to(self, share: float) -> None:
        self.share = max(share, self._done)  # An item may hold several counts in turn.
        _add_work(self._work * (self.share - self._done))
        self._done = self.share
        if self._outer:
            self._outer.move_within_item(self.share)


@contextmanager
def counting(noun: str, total: int, work: float = 0) -> Iterator[Callable[[], None]]:
    """Open a step such as `Fit 3 of 36`, and yield a function to call as each item begins.

    `work` is the estimated cost of all items, and is added to `work_done` as they finish. Without
    it, they are the parts of the current item of the count around this one.
    """
    counts = [step for step in list(_open) if isinstance(step, _Count) and not work]
    with opened(_Count(noun, total, work, counts[-1] if counts else None)) as step:
        yield step.begin
        step.move_to(1)


def counted(noun: str, items: Collection[T]) -> Iterator[T]:
    """Yield the items, within a `counting` if they are several."""
    with counting(noun, len(items)) if len(items) > 1 else nullcontext(lambda: None) as begin:
        for item in items:
            begin()
            yield item


def work_done() -> float:
    """Return the estimated cost of all finished items, in this process and in its workers."""
    return _work.done


def _add_work(work: float) -> None:
    with _work.lock:
        _work.done += work


def own_status() -> StepStatus | None:
    """Merge this process's steps into one status, for a worker to send to the display."""
    steps = [step.status() for step in list(_open)]
    steps[1:] = [each for each in steps[1:] if each.seconds >= MIN_SECONDS_SHOWN]
    if not steps:
        return None
    with _work.lock:
        work, _work.reported = _work.done - _work.reported, _work.done
    return steps[-1]._replace(label=": ".join(each.label for each in steps), work=work)


def relay(worker: Hashable, status: StepStatus | None) -> None:
    """Display a worker's status until the next call. None removes it."""
    if status:
        _add_work(status.work)
        _relayed[worker] = Step(status.label, status.share, monotonic() - status.seconds)
    else:
        _relayed.pop(worker, None)


def statuses() -> list[StepStatus]:
    """Return this process's steps, outermost first, and then the workers'."""
    own = [step.status() for step in list(_open)]
    relayed = [step.status() for step in list(_relayed.values())]
    return [each for each in own if each.seconds >= MIN_SECONDS_SHOWN] + relayed


@contextmanager
def showing_progress(console: "Console | None" = None) -> Iterator[None]:
    """Display the steps of this block on `console` or stderr, unless an outer block does."""
    if _consoles:
        yield
        return
    from rich.console import Console

    # A notebook gets log lines, not bars.
    console = console or Console(stderr=True, markup=False, force_jupyter=False)
    _consoles.append(console)
    try:
        with _displaying(console):
            yield
    finally:
        _consoles.pop()


@contextmanager
def _displaying(console: "Console") -> Iterator[None]:
    """Display the steps from a background thread, until the block ends."""
    from rich.live import Live

    if console.is_interactive:
        # Output to the terminal appears above the bars. Output to a pipe is left alone.
        bars, to_screen = Bars(statuses), sys.stdout.isatty()
        with Live(console=console, get_renderable=bars, transient=True, redirect_stdout=to_screen):
            yield
        return
    ended = threading.Event()
    thread = threading.Thread(target=write_log, args=(console, statuses, ended.wait), daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


Statuses = Callable[[], Sequence[StepStatus]]


class Bars:
    """A callable that renders the current progress bars as a table."""

    def __init__(self, statuses: Statuses) -> None:
        self._statuses, self._last_step_time = statuses, monotonic()

    def __call__(self) -> "Table":
        from rich.progress_bar import ProgressBar
        from rich.table import Column, Table
        from rich.text import Text

        statuses = self._statuses()
        if statuses:
            self._last_step_time = monotonic()
        elif (seconds := monotonic() - self._last_step_time) >= IDLE_SECONDS:
            statuses = [StepStatus("Working", None, seconds)]
        table = Table.grid(
            Column(), Column(width=20), Column(width=4, justify="right"), padding=(0, 1)
        )
        table.add_column(justify="right", no_wrap=True)
        for label, share, seconds, _ in statuses[:MAX_BARS]:
            bar = ProgressBar(total=1, completed=share or 0, pulse=share is None)
            name = Text(label, no_wrap=True, overflow="ellipsis")
            table.add_row(name, bar, "" if share is None else f"{share:.0%}", _format_time(seconds))
        if len(statuses) > MAX_BARS:
            table.add_row(f"and {len(statuses) - MAX_BARS:,} more")
        return table


def write_log(console: "Console", statuses: Statuses, has_ended: Callable[[float], bool]) -> None:
    """Print a line for all steps each time that `has_ended` times out."""
    from rich.text import Text

    started = monotonic()
    while not has_ended(SECONDS_BETWEEN_LINES):
        parts = [_format_status(each) for each in statuses()] or ["Working"]
        if len(parts) > MAX_STEPS_PER_LINE:
            parts[MAX_STEPS_PER_LINE:] = [f"and {len(parts) - MAX_STEPS_PER_LINE:,} more"]
        with suppress(OSError):  # A log that cannot be written must not stop the work.
            line = f"[{_format_time(monotonic() - started)}] {' | '.join(parts)}"
            console.print(Text(line), soft_wrap=True)


def _format_status(status: StepStatus) -> str:
    done = "" if status.share is None else f"{status.share:.0%}, "
    return f"{status.label} ({done}{_format_time(status.seconds)})"


def _format_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
