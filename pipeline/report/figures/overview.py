"""The figures with a row for each method: intervals, differences and mean ranks."""

from collections.abc import Mapping
from itertools import accumulate

import numpy as np
from matplotlib.figure import Figure

from smolab.pipeline.analysis.benchmark import Benchmark, Ranking
from smolab.pipeline.analysis.comparison import Comparison
from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.core.words import count
from smolab.pipeline.report.figures import style
from smolab.pipeline.report.figures.style import BLACK, DASHES, GREY, MARGIN, WIDTH, Styles

_GAP, _LONGEST_LABEL = 18, 150


def intervals(comparison: Comparison, baseline: str, styles: Styles) -> Figure:
    """Draw the metric, and beside it the difference from the baseline or the FPR and its bound."""
    scenario, methods = comparison.scenario, list(comparison.estimates)
    panels: dict[str, Mapping] = {f"Test {METRICS[comparison.metric]}": comparison.estimates}
    if comparison.fprs:
        panels["Test false positive rate (dashed: the bound)"] = comparison.fprs
    elif comparison.differences:
        panels[f"Difference from {baseline}"] = comparison.differences
    title = _title(f"{scenario.label}: means with 95% intervals", "", scenario.is_optimistic)
    figure = _rows(title, methods, 15, list(panels))
    for axes, estimates in zip(figure.axes, panels.values(), strict=True):
        for method, each in estimates.items():
            row = methods.index(method)
            axes.plot([each.low, each.high], [row, row], color=styles[method].colour, lw=1.4)
            axes.plot(each.value, row, **styles[method].points())
    if len(panels) > 1:
        figure.axes[1].axvline(scenario.bound or 0, color=GREY, lw=0.7, ls=DASHES)
        figure.axes[1].update_datalim([(0, 0)])
    for row, method in enumerate(comparison.fprs):
        seeds = [run.metrics["test/fpr"] for run in scenario.methods[method].chosen.values()]
        figure.axes[1].vlines(seeds, row + 0.16, row + 0.42, styles[method].colour, lw=0.8)
    return figure


def differences(benchmark: Benchmark, metric: str, baseline: str, styles: Styles) -> Figure:
    title = f"Each method against {baseline}, a mark for each data set"
    title = _title(title, benchmark.label, benchmark.is_optimistic)
    label = f"Difference in test {METRICS[metric]} (bar: the mean)"
    figure = _rows(title, list(benchmark.tests), 22, [label])
    (axes,) = figure.axes
    axes.axvline(0, color=GREY, lw=0.7, ls=DASHES)
    for row, (method, test) in enumerate(benchmark.tests.items()):
        values = np.sort(list(test.differences.values()))
        # Neighbours take turns at five heights, so that equal values do not hide each other.
        heights = row + 0.13 * np.resize([0, 2, -1, 1, -2], len(values))
        axes.plot(values, heights, **styles[method].points(4.8))
        axes.plot([test.mean] * 2, [row - 0.4, row + 0.4], color=BLACK, lw=1.3, zorder=4)
    return figure


def critical_difference(benchmark: Benchmark, ranking: Ranking, styles: Styles) -> Figure:
    """Draw Demšar's diagram: the best rank on the left, and a bar under ranks too close."""
    order = sorted(ranking.mean_ranks, key=ranking.mean_ranks.__getitem__)
    ranks, reach = [ranking.mean_ranks[method] for method in order], ranking.critical_difference
    bars, last = _too_close(ranks, reach), len(order) - 1
    labels, left = _labels(order)
    left, top, first_row = left + 42, 58, 76 + 5 * len(bars)
    title = f"Mean ranks over {count(len(ranking.scenarios), 'data set')}"
    title = _title(title, benchmark.label, benchmark.is_optimistic)
    figure = style.new_figure(title, first_row + 14 * (last // 2) + 12)
    axes, unit = style.blank_axes(figure), (WIDTH - 2 * left) / last
    xs = [left + (rank - 1) * unit for rank in ranks]

    beyond = ", longer than the axis" if reach > last else ""
    axes.text(left, 30, f"Critical difference {reach:.2f}{beyond}", size=7, color=GREY)
    axes.plot([left, left + min(reach, last) * unit], [36, 36], "k|-", lw=0.9, mec="k", mew=0.9)
    axes.plot([left, WIDTH - left], [top, top], color=BLACK, lw=0.8)
    axes.vlines(left + unit * np.arange(len(order)), top - 4, top, color=BLACK, lw=0.8)
    for place in range(0, len(order), int(np.ceil(12 / unit))):
        axes.text(left + place * unit, top - 7, str(place + 1), size=7, color=GREY, ha="center")
    for index, method in enumerate(order):
        if index < len(order) / 2:
            y, side, outwards, align = first_row + 14 * index, left - 10, -1, "right"
        else:
            y, side, outwards, align = first_row + 14 * (last - index), WIDTH - left + 10, 1, "left"
        axes.plot([xs[index], xs[index], side], [top, y, y], **styles[method].line(1))
        axes.plot(side, y, **styles[method].points())
        axes.text(side + 6 * outwards, y + 2.5, f"{ranks[index]:.2f}", size=7, c=GREY, ha=align)
        axes.text(side + 29 * outwards, y + 2.5, labels[index], size=7, ha=align)
    for index, (start, end) in enumerate(bars):
        axes.plot([xs[start] - 3, xs[end] + 3], [top + 8 + 5 * index] * 2, color=BLACK, lw=2.2)
    return figure


def _too_close(ranks: list[float], reach: float) -> list[tuple[int, int]]:
    """Return the first and last index of each longest stretch of ranks that spans under `reach`."""
    lasts = [int(np.searchsorted(ranks, rank + reach)) - 1 for rank in ranks]
    covered = accumulate(lasts, max, initial=0)
    stretches = zip(enumerate(lasts), covered, strict=False)
    return [(first, last) for (first, last), before in stretches if last > max(first, before)]


def _rows(title: str, methods: list[str], pitch: int, names: list[str]) -> Figure:
    """Return a figure with one axes for each name, side by side, and a row for each method."""
    height, (labels, left) = pitch * len(methods), _labels(methods)
    figure = style.new_figure(title, height + 58)
    width = (WIDTH - 2 * MARGIN - left + _GAP) / len(names) - _GAP
    for index, name in enumerate(names):
        axes = style.add_axes(figure, left + index * (width + _GAP), 26, width, height)
        axes.set(xlabel=style.fitted(name, width + 14), ylim=(len(methods) - 0.5, -0.5))
        axes.set_yticks(range(len(methods)), [] if index else labels)
        axes.locator_params(axis="x", nbins=min(int(width / 36), 8))
    return figure


def _labels(methods: list[str]) -> tuple[list[str], float]:
    """Return the methods' labels, and the margin that they need."""
    labels = [style.fitted(method, _LONGEST_LABEL, 7) for method in methods]
    return labels, MARGIN + 4 + max(style.text_width(label, 7) for label in labels)


def _title(title: str, setting: str, is_optimistic: bool) -> str:
    parts = [title, setting, "chosen on the test set" if is_optimistic else ""]
    return ", ".join(filter(None, parts))
