"""From specs and their data to distinct, named points, in groups that share work."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from smolab.pipeline.core.dataset import PUBLISHED_ENCODING, SAFEGUARDS, Dataset, Encoding
from smolab.pipeline.core.params import flatten, spelt
from smolab.pipeline.model.registry import DEFAULTS, TABLES
from smolab.pipeline.model.spec import RunSpec, unweighted_equivalent
from smolab.pipeline.study.work import Group, Point

Params = dict[str, str]

_ALWAYS_NAMED = ("dataset", "kernel", "gamma", "C")
_NAMED_UNLESS = DEFAULTS | {"npRatio": "1"}
_NAMED_BY_VALUE = ("dataset", "kernel", *TABLES)


def results_version(dataset: Dataset) -> int:
    """Return a number that is raised for the runs whose results a fix or a new default changes.

    It is part of a run's identity, so a sweep does not resume runs of an earlier version.
    Version 2 corrected the words that `chi2` keeps if the positive class is beyond the second.
    Version 3 added the column types other than numbers, and stopped scaling indicators.
    Version 4 is today's encoding of a user's tables and matrices.
    """
    if dataset.encoding == Encoding():
        return 4
    schema = dataset.schema
    is_plain = schema.kind != "table" or len(schema.places("number")) == len(schema.columns)
    is_plain &= all(each.unit is None for each in schema.formats.values())
    if (not is_plain or schema.names("identifier")) and not dataset.encoding.scales_indicators:
        return 3
    return 2 if dataset.chi2 and (dataset.positive or 0) > 1 else 1


def encoded_as(version: int, dataset: Dataset) -> Dataset:
    """Return the data set with the encoding that a run of this results version had."""
    if version >= 4:
        return dataset
    dataset = replace(dataset, encoding=PUBLISHED_ENCODING)
    if version < results_version(dataset) == 3:
        encoding = replace(PUBLISHED_ENCODING, rare_share=0, scales_indicators=True)
        return replace(dataset, encoding=encoding)
    return dataset


def plan_points(runs: Iterable[tuple[RunSpec, Dataset]]) -> list[tuple[Point, Dataset]]:
    """Return the points. Of specs that differ only in keys that they do not use, the first.

    Balanced class weights after a sampler that balances the classes are left out, if that sampler
    also runs without them.
    """
    distinct: dict[str, tuple[RunSpec, Params, Dataset]] = {}
    for spec, dataset in runs:
        params = dataset.params | spec.params(seed_splits=dataset.test is None)
        distinct.setdefault(_identity(spec, params, dataset), (spec, params, dataset))
    for identity, (spec, params, dataset) in list(distinct.items()):
        same = unweighted_equivalent(params) if dataset.train.weights is None else None
        if same and _identity(spec, same, dataset) in distinct:
            del distinct[identity]
    peers = defaultdict(list)
    for spec, params, dataset in distinct.values():
        peers[dataset.name].append((spec, params, dataset))
    varying = {name: _varying(own) for name, own in peers.items()}
    return [
        (Point(spec, params, identity, _name(spec, params, varying[dataset.name])), dataset)
        for identity, (spec, params, dataset) in distinct.items()
    ]


def plan_groups(planned: Iterable[tuple[Point, Dataset]]) -> list[Group]:
    groups: dict[tuple, list[Point]] = defaultdict(list)
    for point, dataset in planned:
        spec = point.spec
        shards = spec.recipe.learner.shards
        split = spec.seed, spec.skew, spec.duplicates
        groups[dataset, split, spec.scale, spec.cv, shards].append(point)
    return [Group(key[0], tuple(points)) for key, points in groups.items()]


def _identifying(spec: RunSpec, params: Params) -> Params:
    optional = spec.optional
    return {key: value for key, value in params.items() if key not in optional}


def _identity(spec: RunSpec, params: Params, dataset: Dataset) -> str:
    identifying = _identifying(spec, params)
    text = json.dumps([identifying, dataset.digest, results_version(dataset)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _varying(peers: list[tuple[RunSpec, Params, Dataset]]) -> set[str]:
    """Return the keys that have several values. A lone point is compared with the defaults."""
    dataset = peers[0][2]
    blank = flatten(RunSpec(scale=dataset.config.get("scale", "auto")).config())
    defaults = {key: spelt(value) for key, value in blank.items() if value is not None}
    rows = [_identifying(spec, params) for spec, params, _ in peers]
    if len(rows) == 1:
        rows.append(dataset.params)
    keys = {key for row in rows for key in row if not key.endswith(("method", ".source"))}
    keys.discard(SAFEGUARDS)
    varying = {key for key in keys if len({row.get(key, defaults.get(key)) for row in rows}) > 1}
    # An argument that only one learner or sampler has, with one value, tells no points apart.
    logged = [params for _, params, _ in peers]
    return {
        key for key in varying if "_args." not in key or len(peers) == 1 or _is_tuned(key, logged)
    }


def _is_tuned(key: str, logged: list[Params]) -> bool:
    owner = key.partition("_args.")[0]
    values = {(params[owner], params.get(key)) for params in logged}
    return len(values) > len({params[owner] for params in logged})


def _name(spec: RunSpec, params: Params, varying: set[str]) -> str:
    """Return a name such as `adult rbf gamma=0.25x C=10 npRatio=3`."""
    words = []
    for key, value in params.items():
        if (
            value != _NAMED_UNLESS[key]
            if key in _NAMED_UNLESS
            else key in _ALWAYS_NAMED or key in varying
        ):
            bare = spec.name_of(key) if key in TABLES else value
            words.append(
                bare if key in _NAMED_BY_VALUE else f"{key.rpartition('_args.')[2]}={value}"
            )
    return " ".join(words)
