"""The study that `compare` runs: its methods, grids, folds and seeds, from the data's size."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from smolab.metrics.probabilities import PROBABILITY_METRICS
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, spelt
from smolab.pipeline.core.words import capital, count, hint, listing
from smolab.pipeline.model.components import Plugin
from smolab.pipeline.model.registry import DECISION_KEYS, KERNEL_KEYS, TABLES
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.splits import StratifiedSplitter, make_splitter, most_folds

Axes = dict[str, list[Any]]

THRESHOLDS = {
    "balanced_accuracy": "best_aucb",
    "aucb": "best_aucb",
    "gmean": "best_gmean",
    "f1": "best_f1",
    "f2": "best_f2",
    "mcc": "best_mcc",
    "accuracy": "best_accuracy",
    "error_rate": "best_accuracy",
    "expected_cost": "min_cost",
}
"""The decision that tunes the threshold for each metric that has a best one."""
BALANCED = ("balanced_accuracy", "aucb", "gmean")
"""These weigh the classes equally, as class costs and samplers do."""
ONE_SIDED = ("recall", "precision", "specificity", "fpr")
"""These depend on the threshold too, but are best where all or next to none is flagged."""
SMALL, LARGE = 3_000, 20_000
"""Up to so many rows get the finest grid, and from so many the coarsest."""
MANY_POSITIVES = 2_000
"""From so many, one third of the rows is test enough."""
WIDE = 500
"""Trees take seconds on more columns, so they get one setting."""
SVMS = ("svm", "auc_svm", "one_class")
NARROW, HUGE = 100, 100_000
"""A low rank loses accuracy on more columns, so it waits for so many rows, and is then higher."""


@dataclass(frozen=True)
class Design:
    methods: dict[str, Axes]
    """The values that each method is tried with. The first method is the baseline."""
    threshold: Settings
    """Where the metric is blind to the threshold, the decision that sets the final model's."""
    description: str


def design(
    dataset: Dataset, metric: str, given: Axes, wanted: Mapping[str, Axes] | None = None
) -> Design:
    """Return the study. The user's `given` keys beat its choices, and `wanted` its methods."""
    given = {"duplicates": ["together"]} | given
    others: Axes = {key: given.pop(key) for key in ("learner", "imbalance") if key in given}
    ratios = given.pop("npRatio", None)
    if "min_recall" in given:
        given.setdefault("decision", ["min_recall"])
    if metric in PROBABILITY_METRICS:
        given.setdefault("calibration", ["sigmoid"])
    tuned = THRESHOLDS.get(metric) or ("top_share" if "budget" in given else "best_aucb")
    if dataset.positive is None or "decision" in given:
        tuned = "sign"

    needs_threshold = metric in THRESHOLDS or metric in ONE_SIDED
    methods = dict(wanted or _standard(metric, tuned))
    methods |= _further(others, tuned if needs_threshold else "sign")
    for key in ("decision", "calibration"):
        if any(
            key in given and keys.get(key, given[key]) != given[key] for keys in methods.values()
        ):
            raise UserError(f"{key}={given[key][0]} holds for every method, but one names another.")
    if ratios and not any(keys.get("npRatio") == ["balanced"] for keys in methods.values()):
        raise UserError("npRatio sets the costs of the methods with +cost, and there is none.")
    ratios = ratios or _ratios(metric, given)
    fair = {"decision": [tuned]} if metric in THRESHOLDS and tuned != "sign" else {}
    order = sorted(methods, key=lambda name: [_steps(methods[name]) != e for e in (fair, {})])
    shared, rank = _splits(dataset, given), _rank(dataset, given, methods.values())
    full = {}
    for name in order:
        own = methods[name]
        own = own | {"npRatio": ratios} if own.get("npRatio") == ["balanced"] else own
        solver = rank if _learner(own) in SVMS else {}
        full[name] = _grid(dataset, given | own) | solver | shared | given | own
        if any("max_fpr" in DECISION_KEYS[each] for each in full[name].get("decision", ())):
            raise UserError(
                "compare does not hold methods to a bound on the FPR. Use the metric "
                "recall_at_max_fpr, or `smolab sweep` with a neyman decision."
            )
    is_blind = not needs_threshold and tuned != "sign"
    description = _description(dataset, full) + _about_rank(rank)
    return Design(full, {"decision": tuned} if is_blind else {}, description)


def keys_of(method: Any) -> Axes:
    """Return the keys that a name such as `smote+cost` stands for, or a sampler or classifier."""
    keys: Axes = {}
    for part in method.split("+") if isinstance(method, str) else [method]:
        if part is None or isinstance(part, int | float | list):
            raise UserError(f"{part!r} is no method. Give a name, a sampler or a classifier.")
        if not isinstance(part, str) or "." in part:
            key = "imbalance" if hasattr(Plugin.of(part).kind, "fit_resample") else "learner"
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


def _standard(metric: str, tuned: str) -> dict[str, Axes]:
    """Return the usual methods. All but a balanced metric need a tuned threshold after each."""
    moved = "" if tuned == "sign" else f"+{tuned}"
    names = ["plain", f"plain{moved}", "cost", "under", "smote"]
    if metric in THRESHOLDS and metric not in BALANCED:
        names += [f"{name}{moved}" for name in ("cost", "under", "smote")]
    ending = moved if metric in THRESHOLDS or metric in ONE_SIDED else ""
    ending = ending or ("+cost" if metric in BALANCED else "")
    names += [f"logistic{ending}", f"boosting{ending}"]
    return {name.removeprefix("plain+"): keys_of(name) for name in names}


def _further(others: Axes, tuned: str) -> dict[str, Axes]:
    """Return a method for each of the user's learners with each of the user's samplers."""
    methods = {}
    for learner in others.get("learner", ["svm"]):
        for sampler in others.get("imbalance", ["none"]):
            steps = {"learner": [learner], "imbalance": [sampler]}
            steps |= {"decision": [tuned]} if sampler == "none" and tuned != "sign" else {}
            if (learner, sampler) != ("svm", "none"):
                methods[f"{learner}+{sampler}"] = steps
    return methods


def _steps(keys: Axes) -> Axes:
    """Return the keys that make a method what it is, without those at their defaults."""
    unchanged = {key: RunSpec.model_fields[key].default for key in (*TABLES, "npRatio")}
    return {key: keys[key] for key, value in unchanged.items() if keys.get(key, [value]) != [value]}


def _ratios(metric: str, given: Axes) -> list[Any]:
    """Return the costs to try: balanced, and those that the user's prices imply."""
    misses, alarms = (given.get(key, [None])[0] for key in ("cost.fn", "cost.fp"))
    is_priced = metric == "expected_cost" and misses and alarms and misses != alarms
    return ["balanced", misses / alarms] if is_priced else ["balanced"]


def _splits(dataset: Dataset, given: Axes) -> Axes:
    rows, rarest = _size(dataset)
    has_one_split = dataset.train.times is not None or (dataset.test and rows > SMALL)
    seeds = given.get("seed") or ([0] if has_one_split or rarest >= MANY_POSITIVES else [0, 1, 2])
    folds = given.get("cv", [5 if rows <= SMALL or rarest < 100 else 3])[0]
    if folds == 0:
        raise UserError("compare tunes each method by folds, so cv should be at least 2.")
    for seed in seeds if "cv" not in given else ():
        splitter = _splitter(dataset, given, seed)
        folds = most_folds(splitter, splitter.split().train, folds)
    return {"seed": seeds, "cv": [folds]}


def _splitter(dataset: Dataset, keys: Axes, seed: int) -> StratifiedSplitter:
    skew, duplicates = keys.get("skew", [None])[0], keys["duplicates"][0]
    return make_splitter(dataset.against_rest(), seed, skew, duplicates)


def _grid(dataset: Dataset, keys: Axes) -> Axes:
    rows, learner = _size(dataset)[0], _learner(keys)
    if learner in SVMS:
        gammas = ["0.0625x"] * (rows <= SMALL) + ["0.25x", "1x"] + ["4x"] * (rows < LARGE)
        if learner == "one_class":
            return {"gamma": gammas, "learner_args.nu": [0.02, 0.1, 0.3]}
        costs: Axes = {"C": [1.0, 10.0, 100.0] if rows <= SMALL else [1.0, 10.0]}
        has_gamma = any("gamma" in KERNEL_KEYS[kernel] for kernel in keys.get("kernel", ["rbf"]))
        return {"gamma": gammas} | costs if has_gamma else costs
    if learner == "logistic":
        return {"C": [0.01, 0.1, 1.0, 10.0]}
    if learner == "boosting":
        depths = [1, 3] if rows <= SMALL else [2, 5]
        return {"learner_args.max_depth": [2] if dataset.schema.width > WIDE else depths}
    return {}


def _rank(dataset: Dataset, given: Axes, methods: Iterable[Axes]) -> Axes:
    """Return the rank for many rows: one for all the SVMs, or they could not be compared."""
    svms = [given | own for own in methods if _learner(own) in SVMS]
    kernels = {kernel for keys in svms for kernel in keys.get("kernel", ["rbf"])}
    is_convex = "sigmoid" not in kernels and all(min(k.get("coef0", [0])) >= 0 for k in svms)
    is_sharded = given.get("solver.shards", [1]) != [1]
    # The linear kernel has an exact solver for many rows.
    if "solver.rank" in given or kernels <= {"linear"} or not is_convex or is_sharded:
        return {}
    rank, rows = (256, LARGE) if dataset.schema.width <= NARROW else (1024, HUGE)
    return {"solver.rank": [rank]} if _size(dataset)[0] >= rows else {}


def _about_rank(rank: Axes) -> str:
    if not rank:
        return ""
    return (
        " For so many rows the exact SVM can take hours, so it is solved with "
        f"solver.rank={rank['solver.rank'][0]}; solver.rank=null turns that off."
    )


def _learner(keys: Axes) -> Any:
    return keys.get("learner", ["svm"])[0]


def _size(dataset: Dataset) -> tuple[int, int]:
    """Return the rows, and those of the rarest class."""
    y = np.concatenate([part.y for part in dataset.against_rest().parts])
    return len(y), int(np.bincount(y).min())


def _description(dataset: Dataset, methods: dict[str, Axes]) -> str:
    first, (rows, rarest) = next(iter(methods.values())), _size(dataset)
    grids: dict[str, str] = {}
    for axes in methods.values():
        learner = _learner(axes)
        if keys := _grid(dataset, axes):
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
    return (
        f"There are {rows:,} rows, {rarest:,} of them in the rarest class{thinned}. "
        f"Each method is tuned by the same {first['cv'][0]} folds{tuning}. It is then tested "
        f"on {tested}, with {count(len(first['seed']), 'seed')}.{together}{left_out}"
    )


def _joined(values: Sequence[Any]) -> str:
    return ",".join(map(spelt, values))
