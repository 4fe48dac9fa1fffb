"""Consoles, tables and progress that print users' text as it is, in a terminal or a pipe."""

import math
from collections.abc import Generator, Iterable, Sequence
from time import monotonic
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.table import Column, Table

from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import count

PIPED_WIDTH = 100
SECONDS_BETWEEN_LINES = 30

T = TypeVar("T")


def make_console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
        console.soft_wrap = True  # a sentence stays on one line, for grep
    return console


def table(labels: Sequence[str], numbers: Sequence[str]) -> Table:
    """Where it is too wide, the labels wrap and the numbers stay whole."""
    return Table(
        *(Column(label, overflow="fold") for label in labels),
        *(Column(label, justify="right", no_wrap=True) for label in numbers),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )


def figure(value: float, places: int = 3) -> str:
    return "undefined" if math.isnan(value) else f"{value:.{places}f}"


def watch(console: Console, items: Iterable[T], total: int) -> Generator[T, None, None]:
    """Pass `items` on, with a bar in a terminal and an occasional line in a log."""
    started = reported = monotonic()
    with progress_bar(count(total, "run")) as set_share:
        for done, item in enumerate(items, start=1):
            yield item
            set_share(done / total)
            now = monotonic()
            if not console.is_terminal and done < total and now - reported > SECONDS_BETWEEN_LINES:
                minutes = math.ceil((now - started) * (total - done) / done / 60)
                console.print(f"{done:,} of {total:,} runs done; about {minutes} min left")
                reported = now
