"""Specs with their data become distinct points, each with its params, identity and name."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.plan.names import run_names
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.work import Point

RESULTS_VERSION = 1
"""Raise it when a fix changes results, so that sweeps do not resume from the old ones."""


@dataclass(frozen=True)
class Planned:
    point: Point
    dataset: Dataset


def identity(params: dict[str, str], digest: str) -> str:
    text = json.dumps([params, digest, RESULTS_VERSION], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def plan_points(runs: Iterable[tuple[RunSpec, Dataset]]) -> list[Planned]:
    """Of specs that differ only in keys that do not apply to them, the first is kept."""
    distinct: dict[str, tuple[RunSpec, dict[str, str], Dataset]] = {}
    for spec, dataset in runs:
        params = dataset.params | spec.params(seed_splits=dataset.test is None)
        key = identity(params, dataset.digest)
        distinct.setdefault(key, (spec, params, dataset))
    names = run_names([(spec, params) for spec, params, _ in distinct.values()])
    return [
        Planned(Point(spec, params, key, name), dataset)
        for (key, (spec, params, dataset)), name in zip(distinct.items(), names, strict=True)
    ]
