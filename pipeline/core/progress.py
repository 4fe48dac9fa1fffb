"""Progress bars that any stage may open. They show only where the command line turns them on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

_displays: list[Progress] = []


@contextmanager
def showing_progress(console: Console) -> Iterator[None]:
    """Draw on `console` the bars that are opened inside this block."""
    display = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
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
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Open a bar, and give the function that sets the share done, from 0 to 1."""
    if not _displays:
        yield lambda share: None
        return
    display = _displays[-1]
    task = display.add_task(label, total=1)
    try:
        yield lambda share: display.update(task, completed=share)
    finally:
        display.remove_task(task)
