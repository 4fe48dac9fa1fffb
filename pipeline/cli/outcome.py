"""What `run` and `sweep` print when they are done."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from textwrap import TextWrapper

from rich.console import Console

from smolab.pipeline.analysis.published import find_repeats
from smolab.pipeline.api.runner import Summary
from smolab.pipeline.cli import terminal
from smolab.pipeline.config.command import SweepConfig
from smolab.pipeline.core.runs import MODEL_LEFT_OUT, Run
from smolab.pipeline.core.words import count
from smolab.pipeline.report import run_tables
from smolab.pipeline.report.table import ReportTable
from smolab.pipeline.report.text import as_argument, plain
from smolab.pipeline.study.work import Point

ROOMY_COLUMNS = 7
MOST_REASONS = 15
MOST_NAMES = 3


def print_run(console: Console, config: SweepConfig, summary: Summary) -> None:
    run = summary.finished[0]
    console.print(f"{run.name}\n", style="bold")
    print_table(console, run_tables.run_table(run))
    lines = [f"Warning: {warning}" for warning in run.warnings]
    if not summary.trained:
        lines.append("This run was finished earlier; force=true trains it again.")
    if MODEL_LEFT_OUT in run.tags:
        lines.append(f"No model: it is too large. `smolab predict {run.run_id} FILE` makes it.")
    lines.append(f"Run id: {run.run_id}")
    lines += [_whereabouts(config, summary), f"Next: smolab ui {as_argument(config.options.name)}"]
    console.print("", *lines, sep="\n", soft_wrap=True)


def print_sweep(console: Console, config: SweepConfig, summary: Summary) -> None:
    repeats = find_repeats(summary.finished) if config.experiment == "published" else []
    if repeats:
        print_table(console, run_tables.beside_article(repeats).without("Run id"))
        console.print()
    if others := [run for run in summary.finished if all(run is not r.run for r in repeats)]:
        print_table(console, run_tables.sweep_table(others, summary.metric))
        console.print()
    warnings = [(run, warning) for run in summary.finished for warning in run.warnings]
    print_reasons(console, "Warnings", warnings, alike=True)
    print_reasons(console, "Skipped", [(each.point, each.reason) for each in summary.skips])
    print_reasons(console, "Failed", [(each.point, each.reason) for each in summary.failures])
    console.print(_tally(summary))
    if left_out := sum(MODEL_LEFT_OUT in run.tags for run in summary.finished):
        console.print(
            f"{count(left_out, 'run')} had a model too large to save. "
            "`smolab predict RUN_ID FILE` makes one, and save_model=true saves all."
        )
    if summary.failures:
        console.print("The same command tries the failed runs again, and keeps the finished ones.")
    if summary.finished or summary.failures:
        name = as_argument(config.options.name)
        lines = [f"Next: smolab report {name}", f"  or: smolab ui {name}"]
        console.print(_whereabouts(config, summary), *lines, sep="\n", soft_wrap=True)


def print_table(console: Console, table: ReportTable) -> None:
    """Print a table. Long heads break after _ and +, so that the numbers fit in 80 columns."""
    is_crowded = len(table.heads) > ROOMY_COLUMNS
    heads = [
        re.sub("[_+ ]", r"\g<0>\n", head) if is_crowded or len(head) > 15 else head
        for head in table.heads
    ]
    grid = terminal.table(table.labels, heads)
    if is_crowded:
        grid.padding = 0
    for row in table.cells:
        # A hyphen for the minus sign, so that other programs can read the numbers.
        grid.add_row(*("\n".join([c.text, *c.notes]).replace("\N{MINUS SIGN}", "-") for c in row))
    if table.title:
        console.print(f"{table.title}:")
    console.print(grid)
    if table.caption:
        console.print(f"\n{plain(table.caption)}")


def print_reasons(
    console: Console, heading: str, entries: Iterable[tuple[Point | Run, str]], alike: bool = False
) -> None:
    """Print each reason once. With `alike`, those that differ only in numbers count as one."""
    groups = defaultdict(list)
    for point, reason in entries:
        groups[re.sub(r"\d[\d.,e+-]*", "", reason) if alike else reason].append((point, reason))
    if not groups:
        return
    console.print(f"{heading}:", style="bold")
    for group in list(groups.values())[:MOST_REASONS]:
        points, reasons = zip(*group, strict=True)
        opening = "such as: " if len(set(reasons)) > 1 else ""
        _print_indented(console, f"{_who(points)}:", "  ")
        _print_indented(console, opening + reasons[0], "    ")
    if len(groups) > MOST_REASONS:
        console.print(f"  and {count(len(groups) - MOST_REASONS, 'more reason')}")
    console.print()


def _print_indented(console: Console, text: str, indent: str) -> None:
    """Wrap and print text. Paths and addresses stay whole, so that they can be copied."""
    width = console.width if console.is_terminal else sys.maxsize
    wrapper = TextWrapper(width, indent, indent, break_long_words=False, break_on_hyphens=False)
    console.print(*map(wrapper.fill, text.splitlines()), sep="\n", soft_wrap=True)


def _who(points: Sequence[Point | Run]) -> str:
    if len(points) <= MOST_NAMES:
        return ", ".join(point.name for point in points)
    datasets = list(dict.fromkeys(point.params["dataset"] for point in points))
    where = ", ".join(datasets) if len(datasets) <= MOST_NAMES else f"{len(datasets)} data sets"
    return f"{count(len(points), 'run')} on {where}"


def _tally(summary: Summary) -> str:
    parts = {
        "trained": summary.trained,
        "finished earlier": len(summary.finished) - summary.trained,
        "skipped": len(summary.skips),
        "failed": len(summary.failures),
    }
    parts["left undone by fail_fast"] = summary.size - sum(parts.values())
    counts = ", ".join(f"{number:,} {what}" for what, number in parts.items() if number)
    return f"{count(summary.size, 'run')}: {counts}."


def _whereabouts(config: SweepConfig, summary: Summary) -> str:
    return f"Store: {summary.store.uri} (experiment {config.options.name})"
