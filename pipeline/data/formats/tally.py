"""Counts over all the rows of a file, which take no more memory for more rows."""

from collections import Counter, defaultdict

import numpy as np
import pyarrow.compute as pc

from smolab.pipeline.data.formats.cells import Cells, stacked
from smolab.pipeline.data.formats.header import SAMPLE


class Tally:
    def __init__(self) -> None:
        self.height = 0
        self.filled = np.zeros(0, int)
        """For each column, the cells that are not empty."""
        self.lengths: Counter[int] = Counter()
        self.counts: Counter[int] = Counter()
        self.reaches: Counter[int] = Counter()
        """Rows by their cells: all of them, the filled ones, and those up to the last filled."""
        self.endings: dict[int, Counter[str]] = defaultdict(Counter)
        """For each reach, the values that rows end in; only some, where they are many."""
        self.last_filled = np.zeros(0, int)
        """For each column, the last row that has a cell there, or -1."""
        self.tail = Cells([], np.zeros(0, int))

    def add(self, cells: Cells) -> None:
        more = max(len(cells.columns) - len(self.filled), 0)
        self.filled = np.r_[self.filled, np.zeros(more, int)]
        self.last_filled = np.r_[self.last_filled, np.full(more, -1)]
        used = np.flatnonzero(cells.filled.any(axis=1))
        ends = cells.height - 1 - cells.filled[:, ::-1].argmax(axis=1)
        self.last_filled[used] = self.height + ends[used]
        self.tail = stacked([self.tail, cells[-SAMPLE:]])[-SAMPLE:]
        self._count(cells, 1)

    def remove(self, cells: Cells) -> None:
        """Take some rows out of the counts."""
        if cells.height:
            self._count(cells, -1)

    def _count(self, cells: Cells, sign: int) -> None:
        filled = cells.filled[: len(self.filled)]
        self.height += sign * cells.height
        self.filled[: len(filled)] += sign * np.count_nonzero(filled, axis=1)
        reaches = len(filled) - filled[::-1].argmax(axis=0)
        for counter, values in (
            (self.lengths, cells.lengths),
            (self.counts, filled.sum(axis=0, dtype=np.int32)),
            (self.reaches, reaches),
        ):
            rows = np.bincount(values)
            counter.update({int(value): sign * int(rows[value]) for value in np.flatnonzero(rows)})
        for reach in np.unique(reaches).tolist():
            if len(endings := self.endings[reach]) < 2 * SAMPLE:
                found = pc.value_counts(cells.columns[reach - 1].filter(reaches == reach))
                for each in found[: 2 * SAMPLE].to_pylist():
                    endings[each["values"]] += sign * each["counts"]


def median(counter: Counter[int]) -> float:
    values = sorted(+counter)
    ends = np.cumsum([counter[value] for value in values])
    middle = np.searchsorted(ends, [(ends[-1] - 1) // 2, ends[-1] // 2], side="right")
    return float(np.take(values, middle).mean())
