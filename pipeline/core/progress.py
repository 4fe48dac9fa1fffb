"""Progress bars that any stage may open. They show only inside `showing_progress`."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

from rich import progress as bars
from rich.console import Console

from smolab.pipeline.core.words import count

SECONDS_BETWEEN_LINES = 30

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told the share of the work that is done, from 0 to 1."""

_displays: list[bars.Progress] = []


def no_progress(share: float) -> None:
    pass


@contextmanager
def showing_progress(console: Console) -> Iterator[None]:
    """Draw on `console` the bars that are opened inside this block."""
    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    )
    _displays.append(display)
    try:
        with display:
            yield
    finally:
        _displays.pop()


@contextmanager
def progress_bar(label: str, is_wanted: bool = True) -> Iterator[Progress]:
    """Open a bar, and yield the function that moves it."""
    if not _displays or not is_wanted:
        yield no_progress
        return
    display = _displays[-1]
    task = display.add_task(label, total=1)
    try:
        yield lambda share: display.update(task, completed=share)
    finally:
        display.remove_task(task)


def watched(runs: Iterable[T], total: int) -> Generator[T, None, None]:
    """Pass the runs on, with a bar in a terminal and an occasional line in a log."""
    log = _displays[-1].console if _displays and _displays[-1].disable else None
    started = reported = monotonic()
    with progress_bar(count(total, "run")) as progress:
        for done, run in enumerate(runs, start=1):
            yield run
            progress(done / total)
            now = monotonic()
            # The first few runs bear the start, and the folds of many others.
            if log and total / 20 <= done < total and now - reported > SECONDS_BETWEEN_LINES:
                minutes = math.ceil((now - started) * (total - done) / done / 60)
                log.print(f"{done:,} of {total:,} runs done; about {minutes} min left")
                reported = now
