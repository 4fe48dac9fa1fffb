"""The units of a study's work: groups of points go to workers, and outcomes come back."""

from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.model.spec import RunSpec


@dataclass(frozen=True)
class Point:
    """One point of a sweep, which becomes one run."""

    spec: RunSpec
    params: dict[str, str]
    """Every key that affects the result, the data set's included."""
    identity: str
    """A hash of the params, the data's digest and the results version."""
    name: str
    """The data set, and what tells this point from the others of its sweep."""

    @property
    def batch(self) -> Hashable:
        """Points with an equal value share most of their work."""
        return self.spec.recipe.learner.batch

    def work(self, dataset: Dataset) -> float:
        return self.spec.recipe.work(dataset, self.spec.cv)


@dataclass(frozen=True)
class Group:
    """Points with the same data set, split, scale, folds and shards."""

    dataset: Dataset
    points: tuple[Point, ...]

    @property
    def shards(self) -> int:
        return self.points[0].spec.recipe.learner.shards

    @property
    def work(self) -> float:
        return sum(point.work(self.dataset) for point in self.points)


@dataclass(frozen=True)
class RunResult:
    point: Point
    metrics: dict[str, float]
    artifacts: dict[str, bytes]
    """File contents by path, such as `roc.png` and `model/MLmodel`."""
    tags: dict[str, str]
    warnings: tuple[str, ...]
    seconds: float = 0.0
    """The wall time of its training."""
    model: bytes | None = None
    """The pickled model, if the caller may need it, and would be slow to fit it again."""


@dataclass(frozen=True)
class Failure:
    """Logged as FAILED, and tried again by the next sweep."""

    point: Point
    reason: str
    traceback: str = ""


@dataclass(frozen=True)
class Skip:
    """A point that cannot apply: listed with its reason, and not logged."""

    point: Point
    reason: str


Outcome = RunResult | Failure | Skip
Job = Callable[[Group, int], Iterator[Outcome]]
"""Gives an outcome for each point of a group, with so many threads. It can be pickled."""


class Launcher(Protocol):
    def launch(
        self, job: Job, groups: Sequence[Group], workers: int | None
    ) -> Generator[Outcome, None, None]:
        """Start the work, and yield each point's outcome. Closing the generator stops the work."""
