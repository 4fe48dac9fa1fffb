"""Shows the open steps: as bars in a terminal, and as a line every few seconds in a log."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from smolab.pipeline.core.status import Status

SECONDS_BETWEEN_LINES = 5
UNNAMED_SECONDS = 2
"""After so long without a step, a terminal says that the command is at work."""
MOST_BARS = 10
MOST_IN_A_LINE = 5

Statuses = Callable[[], Sequence[Status]]


def on_stderr() -> Console:
    """Return a console for a program's calls. A notebook gets lines, as a log does."""
    return Console(stderr=True, markup=False, force_jupyter=False)


@contextmanager
def displaying(console: Console, statuses: Statuses) -> Iterator[None]:
    """Show the statuses from another thread, until the block ends."""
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

    def __call__(self) -> Table:
        statuses = self._statuses()
        if statuses:
            self._named_at = monotonic()
        elif (seconds := monotonic() - self._named_at) >= UNNAMED_SECONDS:
            statuses = [Status("Working", None, seconds)]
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


def write_log(console: Console, statuses: Statuses, has_ended: Callable[[float], bool]) -> None:
    """Write one line for all steps, each time that `has_ended` has waited in vain."""
    started = monotonic()
    while not has_ended(SECONDS_BETWEEN_LINES):
        parts = [_in_words(each) for each in statuses()] or ["Working"]
        if len(parts) > MOST_IN_A_LINE:
            parts[MOST_IN_A_LINE:] = [f"and {len(parts) - MOST_IN_A_LINE:,} more"]
        with suppress(OSError):  # The work goes on where its log cannot.
            line = f"[{_clock(monotonic() - started)}] {' | '.join(parts)}"
            console.print(Text(line), soft_wrap=True)


def _in_words(status: Status) -> str:
    done = "" if status.share is None else f"{status.share:.0%}, "
    return f"{status.label} ({done}{_clock(status.seconds)})"


def _clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
