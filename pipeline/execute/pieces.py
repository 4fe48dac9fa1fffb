"""Cuts groups into pieces, so that all workers stay busy to the end and little sharing is lost."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from smolab.pipeline.choices import KERNEL_KEYS
from smolab.pipeline.plan.groups import work_of
from smolab.pipeline.work import Group, Point

_SETTING = ("kernel", *dict.fromkeys(key for keys in KERNEL_KEYS.values() for key in keys))


@dataclass(frozen=True)
class Piece:
    group: Group
    threads: int


def split(groups: Sequence[Group], workers: int) -> list[Piece]:
    """The pieces, in the order in which to start them. Nothing but the arguments decides them.

    Points of one kernel setting stay together. Beyond that, a piece grows up to half of one
    worker's share of the work that is left (guided self-scheduling, Polychronopoulos and Kuck
    1987). So most groups of a long sweep stay whole, and small pieces even out its end.
    """
    groups = sorted((group for group in groups if group.points), key=work_of, reverse=True)
    parts = groups if workers == 1 else sorted(_cut(groups, workers), key=work_of, reverse=True)
    threads = [1] * len(parts)
    costs = [work_of(part) for part in parts]
    for _ in range(workers - len(parts) if parts else 0):
        slowest = max(range(len(parts)), key=lambda index: costs[index] / threads[index])
        threads[slowest] += 1
    return [Piece(part, count) for part, count in zip(parts, threads, strict=True)]


def subdivide(piece: Piece, most: int) -> list[Group]:
    """Even parts of up to `most` points, for workers that cannot lend each other their threads.

    There is a part for each of the piece's threads, even if that cuts through a kernel setting.
    """
    points = tuple(point for setting in _kernel_settings(piece.group) for point in setting)
    count = min(len(points), max(piece.threads, ceil(len(points) / most)))
    ends = [len(points) * k // count for k in range(count + 1)]
    return [Group(piece.group.dataset, points[start:stop]) for start, stop in pairwise(ends)]


def _cut(groups: list[Group], workers: int) -> list[Group]:
    left = sum(map(work_of, groups))
    parts = []
    for group in groups:
        points: tuple[Point, ...] = ()
        for setting in _kernel_settings(group):
            if points and work_of(Group(group.dataset, points + setting)) > left / (2 * workers):
                parts.append(Group(group.dataset, points))
                left -= work_of(parts[-1])
                points = ()
            points += setting
        parts.append(Group(group.dataset, points))
        left -= work_of(parts[-1])
    return parts


def _kernel_settings(group: Group) -> list[tuple[Point, ...]]:
    settings: dict[tuple[str | None, ...], list[Point]] = {}
    for point in group.points:
        settings.setdefault(tuple(map(point.params.get, _SETTING)), []).append(point)
    return [tuple(points) for points in settings.values()]
