"""What passes between the stages: groups of points go to workers, and outcomes come back."""

from dataclasses import dataclass

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.spec import RunSpec


@dataclass(frozen=True)
class Point:
    """One point of a sweep, which becomes one MLflow run."""

    spec: RunSpec
    params: dict[str, str]
    """Every key that affects the result, the data set's included."""
    identity: str
    """A hash of the params, the data's digest and the results version."""
    name: str
    """The data set, and what tells this point from the others of its sweep."""


@dataclass(frozen=True)
class Group:
    """Points with the same data set, seed, skew, scale, folds and solver settings."""

    dataset: Dataset
    points: tuple[Point, ...]


@dataclass(frozen=True)
class RunResult:
    point: Point
    metrics: dict[str, float]
    artifacts: dict[str, bytes]
    """File contents by path, such as `roc.png` and `model/MLmodel`."""
    tags: dict[str, str]
    warnings: tuple[str, ...]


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
