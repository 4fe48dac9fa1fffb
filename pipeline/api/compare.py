"""The work of `compare`, shared by the command and the function: from data to a final model."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from smolab.pipeline.analysis.metrics import NEEDS, check_metric, default_metric
from smolab.pipeline.analysis.question import Question
from smolab.pipeline.analysis.selection import ARGUMENTS, OF_METHOD, TUNED
from smolab.pipeline.api.risks import load_checked
from smolab.pipeline.api.runner import Summary, Sweep, with_datasets
from smolab.pipeline.api.stored_studies import free_name, source_of
from smolab.pipeline.api.study import Study
from smolab.pipeline.config.grid import DatasetNodes, SweepGrid, expand
from smolab.pipeline.config.keys import Options, checked, is_dataset_key, unused_keys
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, flatten
from smolab.pipeline.core.words import listing
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.prices import Pricing
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.design import ONE_SIDED, Axes, design, keys_of
from smolab.pipeline.study.memory import require_room
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.study.work import Launcher
from smolab.pipeline.track.connection import Address

Methods = Iterable[Any] | Mapping[str, Mapping[str, Any]]

_NEEDS_POSITIVE_CLASS = (
    *("precision_at_budget", "recall_at_max_fpr", "partial_auc"),
    *("cost.fn", "budget", "min_recall"),
)
"""The metrics and config keys that need a positive class."""
_AUTO = "duplicates", ["auto"]
MAJORITY = 0.6
"""Below this fraction the classes count as balanced, as in KEEL, and 1 or yes stays positive."""


@dataclass(frozen=True)
class Request:
    """What the user asks of `compare`."""

    given: Axes
    """The config keys that the user set, including those of the data set."""
    nodes: DatasetNodes
    load: Callable[[DatasetSpec, bool], Dataset]
    metric: str | None
    methods: Methods | None
    options: Options
    launcher: Launcher
    address: Address | None
    command: str


def run_comparison(
    request: Request,
    say: Callable[[str], None],
    warn: Callable[[str], None],
    before_training: Callable[[str, str], object] = lambda name, metric: None,
) -> tuple[Study, Summary]:
    """Design the study, run its unfinished points, and refit the recommended method.

    `before_training` is called with the study's name and metric, and may raise to stop it.
    """
    # With duplicates=auto, the design always keeps duplicates together, and the checks report them
    # if they are many.
    given = {key: values for key, values in request.given.items() if (key, values) != _AUTO}
    read, (asked, *_) = cache(request.load), given.get("duplicates", ["auto"])
    load = cache(partial(load_checked, read, duplicates=asked))
    is_priced = any(given.get(key, [None]) != [None] for key in ("cost.fn", "cost.matrix"))
    metric = request.metric or default_metric(is_priced)
    check_metric(metric)
    _check_keys(given, metric, is_priced)
    wanted = None if request.methods is None else _method_axes(request.methods)

    def specs(axes: Mapping[str, Any]) -> list[tuple[DatasetSpec, RunSpec]]:
        return expand(SweepGrid({}, dict(axes), ({},)), request.nodes)

    of_data = (k for k in given if k == "dataset" or is_dataset_key(k) or k.startswith("cost."))
    ((source, priced),) = specs({key: given[key] for key in of_data})
    dataset, positive_notes = read(source, False), []
    if rare := _rare_negative(source, dataset):
        positive_notes = [_rare_class_note(dataset, rare)]
        given = given | {"dataset.positive": [rare]}
        source = source.model_copy(update={"positive": rare})
    dataset = load(source, False)
    binary_only = [name for name in (metric, *given) if name in _NEEDS_POSITIVE_CLASS]
    if dataset.positive is None and binary_only:
        raise UserError(f"{binary_only[0]} needs one positive class. Name it with --positive.")
    Pricing.of(priced.cost, dataset.against_rest(), np.arange(len(dataset.train.y)))  # It checks.
    plan = design(dataset, metric, given, wanted)
    by_method = [specs(axes) for axes in plan.methods.values()]
    every = [each for own in by_method for each in own]
    notes = [*unused_keys([spec for _, spec in every]), *dataset.notes]
    notes += [f"Warning: {sentence}" for sentence in positive_notes]
    if metric in ONE_SIDED and not {"decision", "min_recall"} & given.keys():
        notes.append(
            f"Warning: {metric} alone is best where all rows are flagged, or next to none. "
            "recall_at_max_fpr, precision_at_budget and f1 weigh both kinds of error."
        )
    require_room([spec for _, spec in every], dataset, on_all_rows=True)
    runs = with_datasets(every, lambda source, as_text, _: load(source, as_text))
    methods = dict.fromkeys(point.spec.method for point, _ in plan_points(runs))
    description = f"It compares {listing(methods, len(methods))}. {plan.description}"
    for note in [*notes, description]:
        say(note)

    address, chosen = request.address, request.options.model_dump(exclude_unset=True)
    question = Question(metric, [own[0][1].method for own in by_method], source_of(source, address))
    name = chosen.get("name") or free_name(dataset.name, question.source, address)
    names: Settings = {"name": name, "description": " ".join([*positive_notes, description])}
    options = Options(**names | chosen)
    before_training(name, metric)
    sweep = Sweep(
        options, request.launcher, address, request.command, warn, question, concludes=True
    )
    summary = sweep.run(runs)
    if not summary.finished:
        raise UserError(f"No method could run. {(summary.failures or summary.skips)[0].reason}")
    study = Study(summary, notes, plan.threshold)
    _ = study.final_model
    return study, summary


def _rare_negative(source: DatasetSpec, dataset: Dataset) -> str | None:
    """Return the rare class if it is negative only because it is spelled 0, false or no."""
    if not source.is_own or source.positive is not None or dataset.positive is None:
        return None
    is_common = (dataset.train.y == dataset.positive).mean() > MAJORITY
    return dataset.classes[1 - dataset.positive] if is_common else None


def _rare_class_note(dataset: Dataset, rare: str) -> str:
    assert dataset.positive is not None
    common, share = dataset.classes[dataset.positive], (dataset.train.y == dataset.positive).mean()
    return (
        f"{common!r} is {share:.0%} of the rows, so the class to find is the rare one, {rare!r}: "
        f"scores, probabilities and the price of a miss are of that. To find {common!r}, name it "
        "with --positive, or positive= in Python."
    )


def axes_of(keys: Mapping[str, Any]) -> Axes:
    """Validate config keys from Python. A list means several values, if the key allows that."""
    return {
        key: [checked(key, each) for each in (value if _is_several(key, value) else [value])]
        for key, value in flatten(keys).items()
    }


def _is_several(key: str, value: Any) -> bool:
    return isinstance(value, list | tuple | range) and bool(value) and not is_dataset_key(key)


def _check_keys(given: Axes, metric: str, is_priced: bool) -> None:
    for key, values in given.items():
        if len(values) > 1 and not _is_tuned(key) and key not in ("seed", "learner", "imbalance"):
            raise UserError(f"compare takes one value of {key}. A sweep takes several.")
    has_budget = given.get("budget", [None]) != [None]
    if not {"expected_cost": is_priced, "precision_at_budget": has_budget}.get(metric, True):
        raise UserError(f"The metric {metric} needs {NEEDS[metric]}.")


def _is_tuned(key: str) -> bool:
    return key in TUNED or key.startswith(ARGUMENTS)


def _method_axes(methods: Methods) -> dict[str, Axes]:
    if isinstance(methods, Mapping):
        wanted = {str(name): _named_method_axes(str(name), keys) for name, keys in methods.items()}
    else:
        listed = [methods] if isinstance(methods, str) else list(methods)
        if any(isinstance(method, Mapping) for method in listed):
            raise UserError('Give keys a name, as in methods={"mine": {"imbalance": "smote"}}.')
        wanted = {repr(method): keys_of(method) for method in listed}
    if not wanted:
        raise UserError("methods is empty. Leave it out for the usual ones.")
    return wanted


def _named_method_axes(name: str, keys: Any) -> Axes:
    axes = axes_of(keys) if isinstance(keys, Mapping) else keys_of(keys)
    for key, values in axes.items():
        if not _is_tuned(key) and key not in OF_METHOD:
            raise UserError(f"{key} holds for the whole study, so {name!r} cannot have its own.")
        if not _is_tuned(key) and len(values) > 1:
            raise UserError(f"{name!r} has several values of {key}. Give each a name of its own.")
    return axes | {"label": [name]}
