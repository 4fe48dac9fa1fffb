"""Consoles and tables that print users' text without markup, to a terminal or a pipe."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table

from smolab.pipeline.core.process import redirect_to_devnull

PIPED_WIDTH = 100


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Keep working when the pipe is closed. By default, rich would exit."""
        redirect_to_devnull(self.file)


def make_console(stderr: bool = False) -> Console:
    console = _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
        console.soft_wrap = True  # a sentence stays on one line, for grep
    return console


def table(labels: Sequence[str], numbers: Sequence[str]) -> Table:
    """Return a table in which, if it is too wide, the labels wrap and the numbers do not."""
    return Table(
        *(Column(label, overflow="fold") for label in labels),
        *(Column(label, justify="right", no_wrap=True) for label in numbers),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
