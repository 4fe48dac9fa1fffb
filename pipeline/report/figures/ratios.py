"""Precision, recall and FPR against npRatio."""

from collections import defaultdict

import numpy as np

from smolab.pipeline.report.choice import Case, Run
from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.figures.panel import Axis, Panel
from smolab.pipeline.report.figures.sheet import Sheet, text_width
from smolab.pipeline.report.tuning import size

_SHOWN = {"precision": "Precision", "recall": "Recall", "fpr": "False positive rate"}
_WIDTH = 122


def ratio_series(case: Case, seed: int) -> dict[str, list[tuple[str, Run]]]:
    """For each method with costs: its chosen run, and the converged runs that differ from that in
    npRatio alone, each with its own method, by rising ratio."""

    def rest(run: Run) -> frozenset:
        return frozenset(p for p in run.params.items() if p[0] not in ("npRatio", "method", "seed"))

    alike = defaultdict(list)
    for method, entry in case.entries.items():
        for run in entry.rivals.get(seed, ()):
            if run.converged:
                alike[rest(run)].append((method, run))
    series = {}
    for method, entry in case.entries.items():
        chosen = entry.chosen.get(seed)
        if chosen and chosen.params.get("npRatio", "1") != "1" and len(alike[rest(chosen)]) > 1:
            series[method] = sorted(alike[rest(chosen)], key=lambda pair: size(pair[1], "npRatio"))
    return series


def ratios(title: str, series: dict[str, list[tuple[str, Run]]], inks: dict[str, Ink]) -> Sheet:
    sheet = Sheet(title)
    every = [pair for pairs in series.values() for pair in pairs]
    x = _ratio_axis([size(run, "npRatio") for _, run in every])
    for index, (metric, name) in enumerate(_SHOWN.items()):
        least = [0, 0.1 if metric == "fpr" else 1]  # A narrower axis would get negative ticks.
        y = Axis.covering([*least, *(run.metrics[f"test/{metric}"] for _, run in every)], name, 6)
        panel = Panel(42 + 166 * index, 26, _WIDTH, 100, x, y).draw(sheet)
        for method, pairs in series.items():
            across = np.log([size(run, "npRatio") for _, run in pairs])
            points = panel.at(across, [run.metrics[f"test/{metric}"] for _, run in pairs])
            sheet.line(points, inks[method].colour, 1.1, inks[method].dashed)
            for (own, _), point in zip(pairs, points, strict=True):
                sheet.mark(point, inks[own])
    sheet.legend({method: inks[method] for method, _ in every}, sheet.bottom + 13)
    return sheet


def _ratio_axis(values: list[float]) -> Axis:
    """Logarithmic, with a tick at each ratio whose label has room."""
    low, high = np.log([min(values), max(values)])
    room = max(0.07 * (high - low), 0.01)
    axis = Axis(low - room, high + room, {}, "npRatio (log scale)")
    free = -np.inf
    for value in sorted(set(values)):
        label = f"{float(f'{value:.3g}'):g}"
        at, half = _WIDTH * axis.share(np.log(value)), text_width(label, 7) / 2
        if at - half > free:
            axis.ticks[np.log(value)] = label
            free = at + half + 3
    return axis
