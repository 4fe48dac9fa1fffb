"""Run names, such as `adult rbf gamma=0.25x C=10 npRatio=3`."""

from collections import defaultdict
from collections.abc import Sequence

from smolab.pipeline.spec import RunSpec

Params = dict[str, str]

_ALWAYS = ("dataset", "kernel", "gamma", "C")
_UNLESS = {"npRatio": "1", "imbalance": "none", "decision": "sign"}
_BARE = ("dataset", "kernel", "imbalance", "decision")


def run_names(points: Sequence[tuple[RunSpec, Params]]) -> list[str]:
    """Each name gives the data set, the model, and whatever else varies on that data set."""
    by_dataset = defaultdict(list)
    for spec, params in points:
        by_dataset[params["dataset"]].append((spec, params))
    varying = {name: _varying(rivals) for name, rivals in by_dataset.items()}
    return [_name(params, varying[params["dataset"]]) for _, params in points]


def _varying(points: list[tuple[RunSpec, Params]]) -> set[str]:
    """The keys with two values or more. A lone point is compared with the defaults."""
    spec, first = points[0]
    defaults = RunSpec(dataset=spec.dataset, scale=spec.dataset.scale).every_param()
    rows = [params for _, params in points]
    if len(rows) == 1:
        rows.append({key: first[key] for key in first if key.startswith("dataset")})
    keys = {key for params in rows for key in params}
    return {key for key in keys if len({row.get(key, defaults.get(key)) for row in rows}) > 1}


def _name(params: Params, varying: set[str]) -> str:
    def is_shown(key: str) -> bool:
        if key in _UNLESS:
            return params[key] != _UNLESS[key]
        return key in _ALWAYS or (key in varying and key != "method")

    shown = filter(is_shown, params)
    return " ".join(params[key] if key in _BARE else f"{key}={params[key]}" for key in shown)
