"""A pair of linear axes on a sheet."""

import math
from dataclasses import dataclass

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from smolab.pipeline.report.figures.sheet import (
    CENTRE,
    FAINT,
    GREY,
    RIGHT,
    SILVER,
    WIDTH,
    Sheet,
    text_width,
)
from smolab.pipeline.report.words import number

Ticks = dict[float, str]


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: Ticks
    title: str = ""

    @classmethod
    def covering(cls, values: ArrayLike, title: str, steps: int = 5) -> "Axis":
        """Round ticks, and a little room beyond the values that are defined."""
        finite = np.extract(np.isfinite(values), values)
        low, high = (finite.min(), finite.max()) if len(finite) else (0, 1)
        room = max(0.04 * (high - low), 0.002)
        low, high = low - room, high + room
        places = MaxNLocator(steps, steps=[1, 2, 5, 10]).tick_values(low, high)
        digits = max(0, -math.floor(math.log10(places[1] - places[0]) + 1e-9))
        return cls(low, high, {x: number(x, digits) for x in places if low <= x <= high}, title)

    @classmethod
    def of_rows(cls, labels: list[str]) -> "Axis":
        """Row 0 is at the top."""
        return cls(len(labels) - 0.5, -0.5, dict(enumerate(labels)))

    def share(self, values: ArrayLike) -> np.ndarray:
        return (np.asarray(values, float) - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Panel:
    left: float
    top: float
    width: float
    height: float
    x: Axis
    y: Axis

    def at(self, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        """From data to points on the sheet, of shape (..., 2)."""
        across = self.left + self.width * self.x.share(x)
        down = self.top + self.height * (1 - self.y.share(y))
        return np.stack(np.broadcast_arrays(across, down), axis=-1)

    def draw(self, sheet: Sheet, room: float = 40) -> "Panel":
        """`room` is for the labels on the left."""
        bottom = self.top + self.height
        for place, label in self.x.ticks.items():
            ends = self.at(place, [self.y.low, self.y.high])
            sheet.line(ends, FAINT, 0.5)
            x = min(ends[0, 0], WIDTH - 1 - text_width(label, 7) / 2)
            sheet.text(label, x, bottom + 7, 7, CENTRE, GREY)
        for place, label in self.y.ticks.items():
            ends = self.at([self.x.low, self.x.high], place)
            sheet.line(ends, FAINT, 0.5)
            sheet.text(label, self.left - 4, ends[0, 1], 7, RIGHT, GREY, room)
        sheet.box(self.left, self.top, self.width, self.height, SILVER, rim=0.6)
        middle = self.left + self.width / 2
        sheet.text(self.x.title, middle, bottom + 19, align=CENTRE, room=self.width + 10)
        sheet.text(
            self.y.title, self.left - 28, self.top + self.height / 2, align=CENTRE, upright=True
        )
        return self

    def rule(self, sheet: Sheet, x: float) -> None:
        sheet.line(self.at(x, [self.y.low, self.y.high]), GREY, 0.7, dashed=True)
