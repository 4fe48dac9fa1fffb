"""`compare`, for the command and for Python alike: from rows to a recommendation and a model."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from smolab.pipeline.analysis.metrics import NEEDS, check_metric
from smolab.pipeline.analysis.selection import ARGUMENTS, OF_METHOD, TUNED
from smolab.pipeline.api.runner import Summary, run_sweep, with_data
from smolab.pipeline.api.study import Study
from smolab.pipeline.config.grid import DatasetNodes, Grid, expand
from smolab.pipeline.config.keys import Options, checked, is_dataset_key, unused_keys
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, flatten
from smolab.pipeline.core.words import listing
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.study.design import ONE_SIDED, Axes, design, keys_of
from smolab.pipeline.study.memory import require_room
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.track.address import Address
from smolab.pipeline.work import Launcher

Methods = Iterable[Any] | Mapping[str, Mapping[str, Any]]

_OF_TWO_CLASSES = (
    *("expected_cost", "precision_at_budget", "recall_at_max_fpr", "partial_auc"),
    *("cost.fn", "budget", "min_recall"),
)
"""The metrics, and the keys, that need one positive class."""


@dataclass(frozen=True)
class Request:
    given: Axes
    """The keys that the user set, the data set's among them."""
    nodes: DatasetNodes
    load: Callable[[DatasetSpec, bool], Dataset]
    metric: str
    methods: Methods | None
    options: Options
    launcher: Launcher
    address: Address | None
    command: str


def run_comparison(
    request: Request,
    say: Callable[[str], None],
    warn: Callable[[str], None],
    before_training: Callable[[str], object] = lambda name: None,
) -> tuple[Study, Summary]:
    """Design the study, run what is not finished of it, and refit its recommendation.

    `before_training` gets the study's name, and may still refuse it.
    """
    metric, given, load = request.metric, request.given, cache(request.load)
    check_metric(metric)
    _check_keys(given, metric)
    wanted = None if request.methods is None else _wanted(request.methods)

    def specs(axes: Mapping[str, Any]) -> list[tuple[DatasetSpec, RunSpec]]:
        return expand(Grid({}, dict(axes), ({},)), request.nodes)

    ((source, _),) = specs({k: v for k, v in given.items() if k == "dataset" or is_dataset_key(k)})
    dataset = load(source, False)
    needy = [name for name in (metric, *given) if name in _OF_TWO_CLASSES]
    if dataset.positive is None and needy:
        raise UserError(f"{needy[0]} needs one positive class. Name it with --positive.")
    plan = design(dataset, metric, given, wanted)
    by_method = [specs(axes) for axes in plan.methods.values()]
    every = [each for own in by_method for each in own]
    notes = [*unused_keys([spec for _, spec in every]), *dataset.notes]
    if metric in ONE_SIDED and not {"decision", "min_recall"} & given.keys():
        notes.append(
            f"Warning: {metric} alone is best where all rows are flagged, or next to none. "
            "recall_at_max_fpr, precision_at_budget and f1 weigh both kinds of error."
        )
    require_room([spec for _, spec in every], dataset, on_all_rows=True)
    runs = with_data(every, load)
    methods = dict.fromkeys(point.spec.method for point, _ in plan_points(runs))
    description = f"It compares {listing(methods, len(methods))}. {plan.description}"
    for note in [*notes, description]:
        say(note)

    names: Settings = {"name": f"compare-{dataset.name}"[:200], "description": description}
    options = Options(**names | request.options.model_dump(exclude_unset=True))
    before_training(options.name)
    summary = run_sweep(runs, options, request.launcher, request.address, request.command, warn)
    if not summary.finished:
        raise UserError(f"No method could run. {(summary.failures or summary.skips)[0].reason}")
    finished = {run.params["method"] for run in summary.finished}
    baseline = next(own[0][1].method for own in by_method if own[0][1].method in finished)
    study = Study(metric, summary, notes, baseline, plan.threshold)
    _ = study.model
    return study, summary


def axes_of(keys: Mapping[str, Any]) -> Axes:
    """Return keys from Python as checked axes. A list is several values, where a key takes that."""
    return {
        key: [checked(key, each) for each in (value if _is_several(key, value) else [value])]
        for key, value in flatten(keys).items()
    }


def _is_several(key: str, value: Any) -> bool:
    return isinstance(value, list | tuple | range) and bool(value) and not is_dataset_key(key)


def _check_keys(given: Axes, metric: str) -> None:
    for key, values in given.items():
        if len(values) > 1 and not _is_tuned(key) and key not in ("seed", "learner", "imbalance"):
            raise UserError(f"compare takes one value of {key}. A sweep takes several.")
    needed = {"expected_cost": "cost.fn", "precision_at_budget": "budget"}.get(metric)
    if needed and given.get(needed, [None]) == [None]:
        raise UserError(f"The metric {metric} needs {NEEDS[metric]}.")


def _is_tuned(key: str) -> bool:
    return key in TUNED or key.startswith(ARGUMENTS)


def _wanted(methods: Methods) -> dict[str, Axes]:
    if isinstance(methods, Mapping):
        wanted = {str(name): _named(str(name), keys) for name, keys in methods.items()}
    else:
        listed = [methods] if isinstance(methods, str) else list(methods)
        if any(isinstance(method, Mapping) for method in listed):
            raise UserError('Give keys a name, as in methods={"mine": {"imbalance": "smote"}}.')
        wanted = {repr(method): keys_of(method) for method in listed}
    if not wanted:
        raise UserError("methods is empty. Leave it out for the usual ones.")
    return wanted


def _named(name: str, keys: Any) -> Axes:
    axes = axes_of(keys) if isinstance(keys, Mapping) else keys_of(keys)
    for key, values in axes.items():
        if not _is_tuned(key) and key not in OF_METHOD:
            raise UserError(f"{key} holds for the whole study, so {name!r} cannot have its own.")
        if not _is_tuned(key) and len(values) > 1:
            raise UserError(f"{name!r} has several values of {key}. Give each a name of its own.")
    return axes | {"label": [name]}
