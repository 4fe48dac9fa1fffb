"""How far a step is, as a value that a worker can send and a display can show."""

import itertools
import sys
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, TypeVar


class StepStatus(NamedTuple):
    label: str
    share: float | None
    """What is done of it, from 0 to 1, if it can tell."""
    seconds: float
    """The time since it began."""
    work: float = 0.0
    """From a worker: the effort that it has put behind it since its last status."""


if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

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

    def status(self) -> StepStatus:
        return StepStatus(self.label, self.share, monotonic() - self.started)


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


def own_status() -> StepStatus | None:
    """Return this process's steps as one, for a worker to send to the process that shows them."""
    steps = [step.status() for step in list(_open)]
    steps[1:] = [each for each in steps[1:] if each.seconds >= BRIEF_SECONDS]
    if not steps:
        return None
    with _work.lock:
        work, _work.told = _work.done - _work.told, _work.done
    return steps[-1]._replace(label=": ".join(each.label for each in steps), work=work)


def relay(worker: Hashable, status: StepStatus | None) -> None:
    """Show what a worker does. Its time runs on until the next call, and None ends it."""
    if status:
        _add_work(status.work)
        _relayed[worker] = Step(status.label, status.share, monotonic() - status.seconds)
    else:
        _relayed.pop(worker, None)


def statuses() -> list[StepStatus]:
    """Return this process's steps, outermost first, and then the workers'."""
    own = [step.status() for step in list(_open)]
    relayed = [step.status() for step in list(_relayed.values())]
    return [each for each in own if each.seconds >= BRIEF_SECONDS] + relayed


@contextmanager
def showing_progress(console: "Console | None" = None) -> Iterator[None]:
    """Show the steps of this block on `console` or else on stderr, unless another block does."""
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


SECONDS_BETWEEN_LINES = 5
UNNAMED_SECONDS = 2
"""After so long without a step, a terminal says that the command is at work."""
MOST_BARS = 10
MOST_IN_A_LINE = 5

Statuses = Callable[[], Sequence[StepStatus]]


def on_stderr() -> "Console":
    """Return a console for a program's calls. A notebook gets lines, as a log does."""
    from rich.console import Console

    return Console(stderr=True, markup=False, force_jupyter=False)


@contextmanager
def displaying(console: "Console", statuses: Statuses) -> Iterator[None]:
    """Show the statuses from another thread, until the block ends."""
    from rich.live import Live

    if console.is_interactive:
        # What is printed to the terminal goes above the bars. A pipe gets its output untouched.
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


class Bars:
    """Each call returns the table that a terminal shows at that moment."""

    def __init__(self, statuses: Statuses) -> None:
        self._statuses, self._named_at = statuses, monotonic()

    def __call__(self) -> "Table":
        from rich.progress_bar import ProgressBar
        from rich.table import Column, Table
        from rich.text import Text

        statuses = self._statuses()
        if statuses:
            self._named_at = monotonic()
        elif (seconds := monotonic() - self._named_at) >= UNNAMED_SECONDS:
            statuses = [StepStatus("Working", None, seconds)]
        table = Table.grid(
            Column(), Column(width=20), Column(width=4, justify="right"), padding=(0, 1)
        )
        table.add_column(justify="right", no_wrap=True)
        for label, share, seconds, _ in statuses[:MOST_BARS]:
            bar = ProgressBar(total=1, completed=share or 0, pulse=share is None)
            name = Text(label, no_wrap=True, overflow="ellipsis")
            table.add_row(name, bar, "" if share is None else f"{share:.0%}", _clock(seconds))
        if len(statuses) > MOST_BARS:
            table.add_row(f"and {len(statuses) - MOST_BARS:,} more")
        return table


def write_log(console: "Console", statuses: Statuses, has_ended: Callable[[float], bool]) -> None:
    """Write one line for all steps, each time that `has_ended` has waited in vain."""
    from rich.text import Text

    started = monotonic()
    while not has_ended(SECONDS_BETWEEN_LINES):
        parts = [_in_words(each) for each in statuses()] or ["Working"]
        if len(parts) > MOST_IN_A_LINE:
            parts[MOST_IN_A_LINE:] = [f"and {len(parts) - MOST_IN_A_LINE:,} more"]
        with suppress(OSError):  # The work goes on where its log cannot.
            line = f"[{_clock(monotonic() - started)}] {' | '.join(parts)}"
            console.print(Text(line), soft_wrap=True)


def _in_words(status: StepStatus) -> str:
    done = "" if status.share is None else f"{status.share:.0%}, "
    return f"{status.label} ({done}{_clock(status.seconds)})"


def _clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
