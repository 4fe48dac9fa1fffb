"""The table of what each method costs in time."""

import math
from statistics import geometric_mean, median

from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.table import Cell, Table

_SECONDS = "solver/fit_seconds"


def times(analysis: Analysis) -> Table:
    cases, baseline = [each.case for each in analysis.comparisons], analysis.baseline
    rows = []
    for method in analysis.methods:
        own = [case for case in cases if method in case.entries]
        runs = list(dict.fromkeys(run for case in own for run in case.entries[method].runs))
        chosen = [run for case in own for run in case.entries[method].chosen.values()]
        pairs = (
            (case.entries[method].mean(_SECONDS), case.entries[baseline].mean(_SECONDS))
            for case in own
            if baseline in case.entries
        )
        ratios = [ours / theirs for ours, theirs in pairs if ours > 0 and theirs > 0]
        typical = median(run.metrics[_SECONDS] for run in chosen) if chosen else math.nan
        cells = [
            _duration(typical),
            f"{_rounded(geometric_mean(ratios))}\N{MULTIPLICATION SIGN}" if ratios else "",
            f"{len(runs):,}",
            _duration(math.fsum(run.metrics[_SECONDS] for run in runs)),
        ]
        rows.append([Cell(method, kind="method"), *map(Cell, cells)])
    heads = ["Median chosen run", f"Against {baseline}", "Runs", "All runs together"]
    caption = (
        "The solver's time for each run's final fit, without resampling, or the folds that a tuned "
        "threshold needs. It is a rough guide: runs share kernels and warm starts, so one that "
        "follows another is quicker than it would be alone. runs.csv has each run's time."
    )
    if any(row[2].text for row in rows):
        caption += " A ratio is the geometric mean over the data sets."
    else:
        heads, rows = heads[:1] + heads[2:], [row[:2] + row[3:] for row in rows]
    return Table(caption, ["Method"], heads, rows)


def _duration(seconds: float) -> str:
    if math.isnan(seconds):
        return ""
    amount, unit = (1000 * seconds, "ms") if seconds < 1 else (seconds, "s")
    return f"{_rounded(amount)} {unit}"


def _rounded(value: float) -> str:
    """To two digits, which is all that a timing is good for."""
    return f"{float(f'{value:.2g}'):,g}"
