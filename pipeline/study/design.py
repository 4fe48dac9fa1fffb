"""The study that `compare` runs: its methods, grids, folds and seeds, from the data's size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from smolab.metrics.probabilities import PROBABILITY_METRICS
from smolab.pipeline.core.dataset import Dataset, most_folds
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, spelt
from smolab.pipeline.core.words import capital, count, hint, listing
from smolab.pipeline.model.components import Axes, class_of
from smolab.pipeline.model.registry import (
    DEFAULTS,
    STUDY_CALIBRATION,
    STUDY_LEARNERS,
    STUDY_METHODS,
    TABLES,
    bounds_fpr,
    component_type,
    decision_for,
    decision_taking,
)
from smolab.pipeline.model.training import DataSize, Learner
from smolab.pipeline.study.splits import StratifiedSplitter, make_splitter

BALANCED = ("balanced_accuracy", "aucb", "gmean")
"""These metrics weigh the classes equally, as class costs and samplers do."""
ONE_SIDED = ("recall", "precision", "specificity", "fpr")
"""These depend on the threshold too, but are best where all or next to none is flagged."""
MANY_POSITIVES = 2_000
"""With so many positives, one seed tests enough of them."""


@dataclass(frozen=True)
class Design:
    methods: dict[str, Axes]
    """The values that each method is tried with. The first method is the baseline."""
    threshold: Settings
    """Where the metric ignores the threshold, the decision that sets the final model's."""
    description: str


def design(
    dataset: Dataset, metric: str, given: Axes, wanted: Mapping[str, Axes] | None = None
) -> Design:
    """Return the study. The user's `given` keys override its choices, and `wanted` its methods."""
    given = {"duplicates": ["together"]} | given
    others: Axes = {key: given.pop(key) for key in ("learner", "imbalance") if key in given}
    ratios = given.pop("npRatio", None)
    if "min_recall" in given:
        given.setdefault("decision", [decision_taking("min_recall")])
    if metric == "expected_cost" and given.get("budget", [None]) != [None]:
        given.setdefault("decision", [decision_taking("cost", "budget")])  # All must keep to it.
    if metric in PROBABILITY_METRICS:
        given.setdefault("calibration", [STUDY_CALIBRATION])
    tuned = _tuned_decision(dataset, metric, given)
    needs_threshold = bool(decision_for(metric)) or metric in ONE_SIDED
    methods = dict(wanted or _default_methods(metric, tuned))
    methods |= _added_methods(others, tuned if needs_threshold else None)
    _check_methods(methods, given, ratios)
    has_ratios, ratios = bool(ratios), ratios or _cost_ratios(metric, given)

    baseline = {"decision": [tuned]} if tuned and decision_for(metric) else {}
    order = sorted(methods, key=lambda name: [_steps(methods[name]) != e for e in (baseline, {})])
    size, splits = _size(dataset), _split_keys(dataset, given)
    peers = [(_learner(own), given | own) for own in methods.values()]
    full, remarks = {}, []
    for name in order:
        own, learner = methods[name], _learner(methods[name])
        own = own | {"npRatio": ratios} if own.get("npRatio") == ["balanced"] else own
        shared, remark = learner.study_keys(size, peers)
        full[name] = learner.default_grid(size, given | own) | shared | splits | given | own
        if learner.cross_validates:
            full[name] = _without_folds(full[name], has_ratios)
        remarks.append(remark)
    description = " ".join([_description(dataset, full), *filter(None, dict.fromkeys(remarks))])
    return Design(full, {"decision": tuned} if tuned and not needs_threshold else {}, description)


def keys_of(method: Any) -> Axes:
    """Return the keys that a name such as `smote+cost` stands for, or a sampler or classifier."""
    keys: Axes = {}
    for part in method.split("+") if isinstance(method, str) else [method]:
        if part is None or isinstance(part, int | float | list):
            raise UserError(f"{part!r} is no method. Give a name, a sampler or a classifier.")
        if not isinstance(part, str) or "." in part:
            key = "imbalance" if hasattr(class_of(part), "fit_resample") else "learner"
        elif part in ("plain", "cost"):
            keys |= {"npRatio": ["balanced"]} if part == "cost" else {}
            continue
        elif not (key := next((key for key, table in TABLES.items() if part in table), "")):
            known = ["plain", "cost", *(n for t in TABLES.values() for n in t if n != "none")]
            advice = hint(part, known, f"Join some of {', '.join(known)} with +.")
            raise UserError(f"There is no method {part!r}. {advice}")
        if key in keys:
            raise UserError(f"The method {method} has two values of {key}, and can take one.")
        keys[key] = [part]
    return keys


def _tuned_decision(dataset: Dataset, metric: str, given: Axes) -> str | None:
    """Return the decision that tunes the threshold, unless there is none to tune."""
    if "decision" in given or (dataset.positive is None and metric != "expected_cost"):
        return None
    return decision_for(metric) or (
        decision_taking("budget") if "budget" in given else decision_for("balanced_accuracy")
    )


def _default_methods(metric: str, tuned: str | None) -> dict[str, Axes]:
    """Return the usual methods. All but a balanced metric need a tuned threshold after each."""
    moved = f"+{tuned}" if tuned else ""
    names = ["plain", f"plain{moved}", *STUDY_METHODS]
    if retuned := decision_for(metric) and metric not in BALANCED:
        names += [name + moved for name in STUDY_METHODS]
    ending = moved if decision_for(metric) or metric in ONE_SIDED else ""
    ending = ending or ("+cost" if metric in BALANCED else "")
    for learner, others in STUDY_LEARNERS.items():
        names += [learner] * bool(others) + [learner + ending]
        names += [f"{learner}+{each}{moved if retuned else ''}" for each in others]
    return {name.removeprefix("plain+"): keys_of(name) for name in names}


def _added_methods(others: Axes, tuned: str | None) -> dict[str, Axes]:
    """Return a method for each of the user's learners with each of the user's samplers."""
    methods, plain = {}, (DEFAULTS["learner"], DEFAULTS["imbalance"])
    for learner in others.get("learner", plain[:1]):
        for sampler in others.get("imbalance", plain[1:]):
            steps = {"learner": [learner], "imbalance": [sampler]}
            steps |= {"decision": [tuned]} if tuned and sampler == DEFAULTS["imbalance"] else {}
            if (learner, sampler) != plain:
                methods[f"{learner}+{sampler}"] = steps
    return methods


def _check_methods(methods: dict[str, Axes], given: Axes, ratios: list[Any] | None) -> None:
    for key in ("decision", "calibration"):
        if key in given and any(own.get(key, given[key]) != given[key] for own in methods.values()):
            raise UserError(f"{key}={given[key][0]} holds for every method, but one names another.")
    if ratios and not any(own.get("npRatio") == ["balanced"] for own in methods.values()):
        raise UserError("npRatio sets the costs of the methods with +cost, and there is none.")
    if any(
        bounds_fpr(each) for own in (given, *methods.values()) for each in own.get("decision", ())
    ):
        raise UserError(
            "compare does not hold methods to a bound on the FPR. Use the metric "
            "recall_at_max_fpr, or `smolab sweep` with a neyman decision."
        )


def _without_folds(axes: Axes, given_ratios: bool) -> Axes:
    """Return the axes of a learner that tunes itself. Only a user's grid leaves folds a choice."""
    if "npRatio" in axes and not given_ratios:
        axes = axes | {"npRatio": axes["npRatio"][-1:]}
    has_grid = any(len(v) > 1 for k, v in axes.items() if k == "npRatio" or "_args." in k)
    return axes if has_grid else axes | {"cv": [0]}


def _steps(keys: Axes) -> Axes:
    """Return the keys that define a method, without those at their defaults."""
    defaults = DEFAULTS | {"npRatio": 1}
    return {key: keys[key] for key, value in defaults.items() if keys.get(key, [value]) != [value]}


def _cost_ratios(metric: str, given: Axes) -> list[Any]:
    """Return the costs to try: balanced, and those that the user's prices imply."""
    misses, alarms = (given.get(key, [None])[0] for key in ("cost.fn", "cost.fp"))
    if metric != "expected_cost":
        return ["balanced"]
    if not isinstance(misses, float | int) or not isinstance(alarms, float | int):
        return ["balanced", "prices"]
    return ["balanced", misses / alarms] if misses != alarms else ["balanced"]


def _split_keys(dataset: Dataset, given: Axes) -> Axes:
    """Return the seeds and the number of folds."""
    is_small, rarest = _size(dataset).is_small, _rarest(dataset)
    has_one_split = dataset.train.times is not None or (dataset.test and not is_small)
    seeds = given.get("seed") or ([0] if has_one_split or rarest >= MANY_POSITIVES else [0, 1, 2])
    folds = given.get("cv", [5 if is_small or rarest < 100 else 3])[0]
    if folds == 0:
        raise UserError("compare tunes each method by folds, so cv should be at least 2.")
    for seed in seeds if "cv" not in given else ():
        splitter = _splitter(dataset, given, seed)
        folds = most_folds(splitter, splitter.split().train, folds)
    return {"seed": seeds, "cv": [folds]}


def _splitter(dataset: Dataset, keys: Axes, seed: int) -> StratifiedSplitter:
    skew, duplicates = keys.get("skew", [None])[0], keys["duplicates"][0]
    return make_splitter(dataset.against_rest(), seed, skew, duplicates)


def _learner_name(keys: Axes) -> Any:
    return keys.get("learner", [DEFAULTS["learner"]])[0]


def _learner(keys: Axes) -> type[Learner]:
    return component_type("learner", _learner_name(keys))


def _size(dataset: Dataset) -> DataSize:
    return DataSize(sum(len(part.y) for part in dataset.parts), dataset.schema.width)


def _rarest(dataset: Dataset) -> int:
    """Return the number of rows in the rarest class."""
    return int(np.bincount(np.concatenate([part.y for part in dataset.against_rest().parts])).min())


def _description(dataset: Dataset, methods: dict[str, Axes]) -> str:
    first, size = next(iter(methods.values())), _size(dataset)
    grids: dict[str, str] = {}
    for axes in methods.values():
        learner = _learner_name(axes)
        if keys := _learner(axes).default_grid(size, axes):
            values = (f"{key.rpartition('.')[2]}={_joined(axes[key])}" for key in keys)
            grids.setdefault(learner, f"{' and '.join(values)} for {learner}")
    if dataset.test:
        tested = "the test file"
    elif dataset.train.times is not None:
        tested = "the latest third of the rows"
    else:
        tested = "a third of the rows that it never saw"
    thinned = " before skew thins it" if first.get("skew", [None])[0] else ""
    tuning = f", over {listing(grids.values())}" if grids else ""
    together = " Equal rows stay on one side." if first["duplicates"] == ["together"] else ""
    splitter = _splitter(dataset, first, first["seed"][0])
    left_out = "".join(f" {capital(warning)}." for warning in splitter.left_out())
    folds = max(axes["cv"][0] for axes in methods.values())
    tuned = f"is tuned by the same {folds} folds{tuning}" if folds else "tunes itself"
    selves = dict.fromkeys(_learner_name(a) for a in methods.values() if folds and a["cv"] == [0])
    if selves:
        tuned += f"; {listing(selves)} {'tune themselves' if len(selves) > 1 else 'tunes itself'}"
    return (
        f"There are {size.rows:,} rows, {_rarest(dataset):,} of them in the rarest class{thinned}. "
        f"Each method {tuned}. It is then tested "
        f"on {tested}, with {count(len(first['seed']), 'seed')}.{together}{left_out}"
    )


def _joined(values: Sequence[Any]) -> str:
    return ",".join(map(spelt, values))
