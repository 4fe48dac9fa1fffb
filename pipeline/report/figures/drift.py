"""Pictures of new rows beside the training rows: the share of each in a few ranges of a column."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from smolab.pipeline.analysis.drift import Check, counts_at
from smolab.pipeline.model.summary import Distribution
from smolab.pipeline.report.figures.drawing import (
    ABOVE,
    BELOW,
    SILVER,
    SMALL,
    Drawing,
    Style,
    default_settings,
    fitted,
    render,
)

MOST_COLUMNS, MOST_CATEGORIES = 11, 6
CUTS = (0.05, 0.25, 0.5, 0.75, 0.95, 1)
LEGEND = {"training": Style(SILVER, "s"), "new rows": Style("#332288", "s")}

Bars = list[tuple[str, int, int]]
"""A label, and its numbers of training rows and of new rows."""


def drift_picture(check: Check) -> bytes | None:
    """Return a PNG with a panel for each drifted column and for the scores, if any."""
    schema, panels = check.model.preprocessor.schema, []
    cells = schema.values(check.X)
    for place in (each.place for each in check.drift[:MOST_COLUMNS]):
        text, column = partial(schema.text_of, place, digits=5), check.summary.columns[place]
        bars = _bars(column, cells[:, place], text, place in schema.categories)
        panels.append((schema.name_of(place), bars))
    if check.summary.scores:
        top = check.scores.reshape(len(check.scores), -1).max(axis=1).round(6)
        panels.append(("the score", _bars(check.summary.scores, top, "{:.3g}".format, False)))
    if not panels:
        return None
    with default_settings():
        title = "The columns that drifted, and the score" if check.drift else "The score"
        drawing = Drawing(title, [ABOVE + BELOW + 15 * len(bars) for _, bars in panels], LEGEND)
        for index, (name, bars) in enumerate(panels):
            labels, *sides = zip(*bars, strict=True)
            axes = drawing.axes(index, f"% of the rows, by {name}", indent=100)
            for counts, look, shift in zip(sides, LEGEND.values(), (-0.19, 0.19), strict=True):
                places = np.arange(len(bars)) + shift
                axes.barh(places, 100 * np.divide(counts, sum(counts)), 0.38, color=look.colour)
            axes.set_yticks(range(len(bars)), [fitted(label, 94, SMALL) for label in labels])
            axes.invert_yaxis()
            axes.grid(axis="y", visible=False)
        return render(drawing).png


def _bars(
    old: Distribution, cells: np.ndarray, text: Callable[[float], str], is_category: bool
) -> Bars:
    new = counts_at(old, cells)
    known = len(cells) - new.missing
    bars = list((_categories if is_category else _ranges)(old, new, text)) if old.known else []
    rest = "other" if is_category or not bars else f"above {text(old.values[-1])}"
    bars.append((rest, old.known - sum(b[1] for b in bars), known - sum(b[2] for b in bars)))
    return [bar for bar in [*bars, ("missing", old.missing, new.missing)] if bar[1] or bar[2]]


def _categories(old: Distribution, new: Distribution, text: Callable[[float], str]) -> Iterator:
    changes = np.abs(new.equal / max(new.equal.sum(), 1) - old.equal / old.known)
    for k in np.sort(np.argsort(-changes)[:MOST_CATEGORIES]):
        yield text(old.values[k]), old.equal[k], new.equal[k]


def _ranges(old: Distribution, new: Distribution, text: Callable[[float], str]) -> Iterator:
    yield f"below {text(old.values[0])}", 0, new.below[0]
    cuts = np.unique(old.values.searchsorted(old.quantile(CUTS)))
    sizes = [np.diff((each.below + each.equal)[cuts], prepend=each.below[0]) for each in (old, new)]
    ends = [text(value) for value in old.values[[0, *cuts]]]
    for index, (low, high) in enumerate(pairwise(ends)):
        start = f"{low} to " if not index else f">{low} to "
        yield high if low == high else start + high, sizes[0][index], sizes[1][index]
