"""What all launchers share: splitting groups into tasks, and pickling outcomes."""

import pickle
from collections import defaultdict
from collections.abc import Generator, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from math import ceil
from typing import Any, cast

import cloudpickle
from joblib import cpu_count

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.process import threaded_libraries
from smolab.pipeline.study.work import Group, Job, Outcome, Point


@dataclass(frozen=True)
class Task:
    """The points that a worker is given at one time."""

    group: Group
    threads: int = 1
    is_retry: bool = False

    def run(self, job: Job) -> Iterator[Outcome]:
        """Yield the outcomes, computed in this process."""
        with threaded_libraries().limit(limits=self.threads):
            yield from job(self.group, self.threads)

    def retries(self, points: Iterable[Point]) -> list["Task"]:
        """Return one task for each point, so that only the point at fault fails again."""
        return [Task(replace(self.group, points=(point,)), self.threads, True) for point in points]


def usable_cores(workers: int | None) -> int:
    """Return `workers`, but no more than the cores that this process may use. None means all.

    Examples
    --------
    >>> usable_cores(1)
    1
    """
    cores = cpu_count()
    return min(workers or cores, cores)


def split(groups: Sequence[Group], workers: int) -> list[Task]:
    """Return the groups as tasks, largest first, so that all workers stay busy to the end.

    The points of a batch stay together. Beyond that, a task grows up to half of one worker's
    share of the work that is left (guided self-scheduling, Polychronopoulos and Kuck 1987). So
    most groups of a long sweep stay whole, and small tasks even out its end. Where there are fewer
    tasks than workers, the slowest get the spare cores as threads.
    """
    parts = _largest_first(group for group in groups if group.points)
    if workers > 1:
        parts = _largest_first(_cut(parts, workers))
    threads = [1] * len(parts)
    while parts and sum(threads) < workers:
        slowest = max(range(len(parts)), key=lambda index: parts[index].work / threads[index])
        threads[slowest] += 1
    return [Task(part, count) for part, count in zip(parts, threads, strict=True)]


def subdivide(task: Task, most: int) -> list[Task]:
    """Return even parts of up to `most` points, for workers that cannot share their threads.

    There is a part for each of the task's threads, even if that cuts through a batch.
    """
    points = tuple(chain.from_iterable(_batches(task.group)))
    count = min(len(points), max(task.threads, ceil(len(points) / most)))
    ends = [len(points) * k // count for k in range(count + 1)]
    return [Task(replace(task.group, points=points[start:stop])) for start, stop in pairwise(ends)]


def _largest_first(groups: Iterable[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: group.work, reverse=True)


def _cut(groups: list[Group], workers: int) -> Iterator[Group]:
    left = sum(group.work for group in groups)
    for group in groups:
        points: list[Point] = []
        work = 0.0
        for batch in _batches(group):
            more = replace(group, points=batch).work
            if points and work + more > left / (2 * workers):
                yield replace(group, points=tuple(points))
                left -= work
                points, work = [], 0.0
            points += batch
            work += more
        yield replace(group, points=tuple(points))
        left -= work


def _batches(group: Group) -> list[tuple[Point, ...]]:
    batches: dict[Hashable, list[Point]] = defaultdict(list)
    for point in group.points:
        batches[point.batch].append(point)
    return [tuple(points) for points in batches.values()]


def check_picklable(job: Job, groups: Sequence[Group]) -> None:
    """Raise `UserError` if the job or a point cannot be sent to another process."""
    try:
        cloudpickle.dumps((job, [group.points for group in groups]))
    except Exception as error:
        raise UserError(
            f"An object of this study cannot be sent to a worker: {error}.\n"
            "Make it picklable, or run in this process, with workers=1 and the local launcher."
        ) from error


def pack(outcome: Outcome) -> bytes:
    """Return the outcome pickled, with only the identity of its point.

    A class from the user's script is pickled by value. If it came back, cloudpickle would overwrite
    the original's methods with copies that no longer see the script's variables.
    """
    return cloudpickle.dumps(replace(outcome, point=cast(Any, outcome.point.identity)))


def unpack(message: bytes, unfinished: dict[str, Point]) -> Outcome:
    """Return a packed outcome with the caller's own point, which is taken out of `unfinished`."""
    outcome = pickle.loads(message)
    return replace(outcome, point=unfinished.pop(outcome.point))


def started(outcomes: Generator[Outcome | None, None, None]) -> Generator[Outcome, None, None]:
    """Advance a generator past the None that it yields once its workers are at work.

    They then train while the caller opens the store, and closing the generator stops them.
    """
    next(outcomes)
    return cast("Generator[Outcome, None, None]", outcomes)
