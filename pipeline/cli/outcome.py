"""What `run` and `sweep` say when they are done."""

import re
import shlex
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from textwrap import TextWrapper

from rich.console import Console

from smolab.pipeline.api.runner import Finished, Summary
from smolab.pipeline.cli import tables
from smolab.pipeline.config.study import Study
from smolab.pipeline.core.words import count
from smolab.pipeline.report.published import published_rows
from smolab.pipeline.work import Point

MOST_REASONS = 15
MOST_NAMES = 3


def print_run(console: Console, study: Study, summary: Summary) -> None:
    run = summary.finished[0]
    console.print(f"{run.point.name}\n", style="bold")
    console.print(tables.run_table(run))
    lines = [f"Warning: {warning}" for warning in run.warnings]
    if not run.is_new:
        lines.append("This run was finished earlier; force=true trains it again.")
    lines.append(f"Run id: {run.run_id}")
    console.print(
        "", *lines, _whereabouts(study, summary), "Next: smolab ui", sep="\n", soft_wrap=True
    )


def print_sweep(console: Console, study: Study, summary: Summary) -> None:
    _print_results(console, study, summary.finished)
    warnings = [(run.point, warning) for run in summary.finished for warning in run.warnings]
    _print_reasons(console, "Warnings", warnings, alike=True)
    _print_reasons(console, "Skipped", [(each.point, each.reason) for each in summary.skips])
    _print_reasons(console, "Failed", [(each.point, each.reason) for each in summary.failures])
    console.print(_tally(summary))
    if summary.failures:
        console.print("The same command tries the failed runs again, and keeps the finished ones.")
    if summary.finished or summary.failures:
        name = study.options.name
        report = shlex.join(["smolab", "report", *["--"] * name.startswith("-"), name])
        lines = [_whereabouts(study, summary), f"Next: {report}", "  or: smolab ui"]
        console.print(*lines, sep="\n", soft_wrap=True)


def _print_results(console: Console, study: Study, finished: Sequence[Finished]) -> None:
    rows = published_rows() if study.experiment == "published" else []
    pairs = [(row, run) for row in rows for run in finished if row.is_repeated_by(run.point.params)]
    others = [run for run in finished if not any(run is paired for _, paired in pairs)]
    if pairs:
        console.print(*tables.beside_published(pairs), "", sep="\n")
    if others:
        console.print(*tables.results(others), "", sep="\n")


def _print_reasons(
    console: Console, heading: str, entries: Iterable[tuple[Point, str]], alike: bool = False
) -> None:
    """With `alike`, reasons that differ only in their numbers count as one, shown by the first."""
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
    """Paths and addresses stay whole, so that they can be copied."""
    width = console.width if console.is_terminal else sys.maxsize
    wrapper = TextWrapper(width, indent, indent, break_long_words=False, break_on_hyphens=False)
    console.print(*map(wrapper.fill, text.splitlines()), sep="\n", soft_wrap=True)


def _who(points: Sequence[Point]) -> str:
    if len(points) <= MOST_NAMES:
        return ", ".join(point.name for point in points)
    datasets = list(dict.fromkeys(point.params["dataset"] for point in points))
    where = ", ".join(datasets) if len(datasets) <= MOST_NAMES else f"{len(datasets)} data sets"
    return f"{count(len(points), 'run')} on {where}"


def _tally(summary: Summary) -> str:
    new = sum(run.is_new for run in summary.finished)
    parts = {
        "trained": new,
        "finished earlier": len(summary.finished) - new,
        "skipped": len(summary.skips),
        "failed": len(summary.failures),
    }
    parts["left undone by fail_fast"] = summary.size - sum(parts.values())
    counts = ", ".join(f"{number:,} {what}" for what, number in parts.items() if number)
    return f"{count(summary.size, 'run')}: {counts}."


def _whereabouts(study: Study, summary: Summary) -> str:
    return f"Store: {summary.store} (experiment {study.options.name})"
