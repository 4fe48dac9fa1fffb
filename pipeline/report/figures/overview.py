"""The figures with a row for each method: intervals, differences and mean ranks."""

from itertools import accumulate

import numpy as np

from smolab.pipeline.core.words import count
from smolab.pipeline.report.across import Ranking, Suite
from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.figures.panel import Axis, Panel
from smolab.pipeline.report.figures.sheet import (
    BLACK,
    CENTRE,
    GREY,
    MARGIN,
    RIGHT,
    WIDTH,
    Sheet,
    text_width,
)
from smolab.pipeline.report.within import Comparison, Estimate
from smolab.pipeline.report.words import METRICS

_ROW, _TOP, _GAP, _LONGEST_LABEL = 15, 26, 18, 150


def intervals(comparison: Comparison, baseline: str, inks: dict[str, Ink]) -> Sheet:
    """Beside the metric, the difference from the baseline, or the FPR against its bound."""
    case = comparison.case
    columns: list[tuple[str, dict[str, Estimate], float | None]]
    columns = [(f"Test {METRICS[comparison.metric]}", comparison.estimates, None)]
    if case.bound is not None:
        columns.append(
            ("Test false positive rate (dashed: the bound)", comparison.fprs, case.bound)
        )
    elif comparison.contrasts:
        differences = {method: each.difference for method, each in comparison.contrasts.items()}
        columns.append((f"Difference from {baseline}", differences, 0.0))
    chosen = ", chosen on the test set" * case.is_optimistic
    sheet = Sheet(f"{case.label}: means with 95% intervals{chosen}")
    methods = list(comparison.estimates)
    left = _left(methods)
    width = (WIDTH - MARGIN - left + _GAP) / len(columns) - _GAP
    for index, (title, estimates, rule) in enumerate(columns):
        is_fpr = estimates is comparison.fprs
        runs = {m: case.entries[m].chosen.values() if is_fpr else [] for m in estimates}
        seeds = {m: [run.metrics["test/fpr"] for run in own] for m, own in runs.items()}
        values = [x for m, e in estimates.items() for x in (e.value, e.low, e.high, *seeds[m])]
        x = Axis.covering(values + ([] if rule is None else [0.0, rule]), title)
        y = Axis.of_rows([""] * len(methods) if index else methods)
        panel = Panel(left + index * (width + _GAP), _TOP, width, _ROW * len(methods), x, y)
        panel.draw(sheet, _LONGEST_LABEL)
        if rule is not None:
            panel.rule(sheet, rule)
        for method, estimate in estimates.items():
            row, ink = methods.index(method), inks[method]
            sheet.line(panel.at([estimate.low, estimate.high], row), ink.colour, 1.4)
            for value in seeds[method]:
                sheet.line(panel.at(value, [row + 0.16, row + 0.42]), ink.colour, 0.8)
            sheet.mark(panel.at(estimate.value, row), ink, 6.5)
    return sheet


def differences(suite: Suite, metric: str, baseline: str, inks: dict[str, Ink]) -> Sheet:
    sheet = Sheet(_titled(f"Each method against {baseline}, a mark for each data set", suite))
    methods = list(suite.duels)
    values = [value for duel in suite.duels.values() for value in duel.differences.values()]
    x = Axis.covering([*values, 0.0], f"Difference in test {METRICS[metric]} (bar: the mean)", 8)
    left = _left(methods)
    panel = Panel(left, _TOP, WIDTH - MARGIN - left, 22 * len(methods), x, Axis.of_rows(methods))
    panel.draw(sheet, _LONGEST_LABEL).rule(sheet, 0)
    for row, (method, duel) in enumerate(suite.duels.items()):
        # Neighbours take turns at five heights, so that equal values do not hide each other.
        for index, value in enumerate(np.sort(list(duel.differences.values()))):
            sheet.mark(panel.at(value, row + 0.13 * ((2 * index + 2) % 5 - 2)), inks[method], 4.5)
        sheet.line(panel.at(duel.mean, [row - 0.4, row + 0.4]), BLACK, 1.3)
    return sheet


def critical_difference(suite: Suite, ranking: Ranking, inks: dict[str, Ink]) -> Sheet:
    """Demšar's diagram: the best rank on the left, and a bar under methods that are too close."""
    order = sorted(ranking.mean_ranks, key=ranking.mean_ranks.__getitem__)
    ranks, reach = [ranking.mean_ranks[method] for method in order], ranking.critical_difference
    sheet = Sheet(_titled(f"Mean ranks over {count(len(ranking.cases), 'data set')}", suite))
    left, top = _left(order) + 42, 58
    places = range(1, len(order) + 1)
    unit = (WIDTH - 2 * left) / (len(order) - 1)
    xs = [left + (rank - 1) * unit for rank in ranks]

    end = left + min(reach, len(order) - 1) * unit
    beyond = ", longer than the axis" * (reach > len(order) - 1)
    sheet.line([(left, 33), (left, 39), (left, 36), (end, 36), (end, 33), (end, 39)], BLACK, 0.9)
    sheet.text(f"Critical difference {reach:.2f}{beyond}", left, 28, 7, colour=GREY)
    sheet.line([(left, top), (WIDTH - left, top)], BLACK, 0.8)
    for place in places:
        x = left + (place - 1) * unit
        sheet.line([(x, top - 4), (x, top)], BLACK, 0.8)
        if (place - 1) % np.ceil(12 / unit) == 0:
            sheet.text(str(place), x, top - 10, 7, CENTRE, GREY)

    bars = _too_close(ranks, reach)
    for index, (method, rank, x) in enumerate(zip(order, ranks, xs, strict=True)):
        is_left = index < len(order) / 2
        y = top + 18 + 5 * len(bars) + 14 * (index if is_left else len(order) - 1 - index)
        side, outwards = (left - 10, -1) if is_left else (WIDTH - left + 10, 1)
        sheet.line([(x, top), (x, y), (side, y)], inks[method].colour, 1, inks[method].dashed)
        sheet.mark((side, y), inks[method])
        sheet.text(f"{rank:.2f}", side + 15 * outwards, y, 7, CENTRE, GREY)
        sheet.text(method, side + 28 * outwards, y, 7, RIGHT * is_left, room=_LONGEST_LABEL)
    for index, (first, last) in enumerate(bars):
        y = top + 8 + 5 * index
        sheet.line([(xs[first] - 3, y), (xs[last] + 3, y)], BLACK, 2.2)
    return sheet


def _too_close(ranks: list[float], reach: float) -> list[tuple[int, int]]:
    """The first and last index of each longest stretch of rising ranks that spans under `reach`."""
    lasts = [int(np.searchsorted(ranks, rank + reach)) - 1 for rank in ranks]
    covered = accumulate(lasts, max, initial=0)
    stretches = zip(enumerate(lasts), covered, strict=False)
    return [(first, last) for (first, last), before in stretches if last > max(first, before)]


def _left(labels: list[str]) -> float:
    return MARGIN + 4 + min(max(text_width(label, 7) for label in labels), _LONGEST_LABEL)


def _titled(title: str, suite: Suite) -> str:
    parts = [title, suite.label, "chosen on the test set" * suite.is_optimistic]
    return ", ".join(filter(None, parts))
