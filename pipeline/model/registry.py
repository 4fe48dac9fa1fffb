"""The values of `learner`, `imbalance`, `decision` and `calibration`. A new one is a line here.

No other module knows them by name: it asks the functions here, or the classes' attributes.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.fingerprint import plain
from smolab.pipeline.core.params import Settings, flatten
from smolab.pipeline.core.words import listing, nearest
from smolab.pipeline.model import calibrators, decisions, samplers
from smolab.pipeline.model.components import Change, Component, class_of
from smolab.pipeline.model.learners import estimators
from smolab.pipeline.model.learners.blend import Blend
from smolab.pipeline.model.learners.cat_boost import CatBoost
from smolab.pipeline.model.learners.gam import Gam
from smolab.pipeline.model.learners.svm import methods
from smolab.pipeline.model.learners.svm.learner import AucSvm, OneClass, Svm
from smolab.pipeline.model.learners.svm.least_squares import LsSvm
from smolab.pipeline.model.learners.svm.parameters import logged_kernel
from smolab.pipeline.model.learners.trees import Trees
from smolab.pipeline.model.training import Learner

LEARNERS: dict[str, type[Learner]] = {
    "svm": Svm,
    "auc_svm": AucSvm,
    "one_class": OneClass,
    "lssvm": LsSvm,
    "blend": Blend,
    "trees": Trees,
    "gam": Gam,
    "logistic": estimators.Logistic,
    "boosting": estimators.Boosting,
    "catboost": CatBoost,
    "forest": estimators.Forest,
    "balanced_forest": estimators.BalancedForest,
    "easy_ensemble": estimators.EasyEnsemble,
    "rus_boost": estimators.RusBoost,
}
SAMPLERS: dict[str, type[samplers.Sampler]] = {
    "none": samplers.NoSampling,
    "over": samplers.Oversampling,
    "under": samplers.Undersampling,
    "smote": samplers.Smote,
    "kernel_smote": methods.KernelSmote,
    "conformal": methods.ConformalKernel,
    "borderline_smote": samplers.BorderlineSmote,
    "adasyn": samplers.Adasyn,
    "svm_smote": samplers.SvmSmote,
    "kmeans_smote": samplers.KMeansSmote,
    "smote_nc": samplers.SmoteNc,
    "tomek": samplers.Tomek,
    "enn": samplers.Enn,
    "near_miss": samplers.NearMiss,
    "one_sided": samplers.OneSided,
    "smote_enn": samplers.SmoteEnn,
    "smote_tomek": samplers.SmoteTomek,
    "under_bagging": methods.UnderBagging,
    "gsvm_ru": methods.GsvmRu,
    "fuzzy": methods.Fuzzy,
}
DECISIONS: dict[str, type[decisions.Decision]] = {
    "sign": decisions.Sign,
    "best_f1": decisions.BestF1,
    "best_f2": decisions.BestF2,
    "best_aucb": decisions.BestAucb,
    "best_gmean": decisions.BestGmean,
    "best_mcc": decisions.BestMcc,
    "best_accuracy": decisions.BestAccuracy,
    "min_cost": decisions.MinCost,
    "top_share": decisions.TopShare,
    "top_saving": decisions.TopSaving,
    "min_recall": decisions.MinRecall,
    "neyman_rank": decisions.NeymanRank,
    "neyman_cost": decisions.NeymanCost,
    "neyman_lagrange": decisions.NeymanLagrange,
}
CALIBRATORS: dict[str, type[calibrators.Calibrator]] = {
    "none": calibrators.Calibrator,
    "sigmoid": calibrators.Sigmoid,
    "isotonic": calibrators.Isotonic,
}
TABLES: dict[str, Mapping[str, type[Component]]] = {
    "learner": LEARNERS,
    "imbalance": SAMPLERS,
    "decision": DECISIONS,
    "calibration": CALIBRATORS,
}
ADAPTERS: dict[str, Any] = {"learner": estimators.Estimator, "imbalance": samplers.CustomSampler}
"""For the keys that also take a user's class, what wraps that class."""

DEFAULTS = {"learner": "svm", "imbalance": "none", "decision": "sign", "calibration": "none"}
STUDY_METHODS = ("cost", "under", "smote")
"""What `compare` tries on the default learner, beside doing nothing and moving the threshold."""
STUDY_LEARNERS = {"gam": (), "trees": (), "blend": ("cost", "under")}
"""The other learners that `compare` tries, each with what it tries on them beside a threshold."""
STUDY_CALIBRATION = "sigmoid"
"""What gives probabilities to a study or a final model that needs them."""

RUN_KEYS: dict[str, Any] = {
    key: kind.model_fields[name]
    for table in TABLES.values()
    for kind in table.values()
    for key, name in kind.config_keys().items()
    if key == name
}
"""The field of each top-level key that some component declares."""
TUNED = tuple(
    flatten(
        {
            key: dict(field.default) if isinstance(field.default, BaseModel) else field.default
            for key, field in RUN_KEYS.items()
            if field.json_schema_extra["tuned"]
        }
    )
)
"""The top-level keys that cross-validation tunes within a method."""


def check_choice(role: str, value: Any) -> Any:
    """Return the value of one of the keys in `TABLES`, or say what is wrong with it."""
    if is_built_in(role, value):
        return value
    is_code = "." in value if isinstance(value, str) else plain(value) != value
    if role not in ADAPTERS or not is_code:
        others = ", or the import path of a class" if role in ADAPTERS else ""
        near = nearest(str(value), TABLES[role])
        advice = f" Did you mean {near}?" if near else ""
        raise ValueError(f"should be one of {', '.join(TABLES[role])}{others}.{advice}")
    ADAPTERS[role].check_class(class_of(value))
    return value


def is_built_in(role: str, value: Any) -> bool:
    return isinstance(value, str) and value in TABLES[role]


def component_type(role: str, value: Any) -> Any:
    """Return the class of the component for `role=value`. A user's code is not imported."""
    return TABLES[role][value] if is_built_in(role, value) else ADAPTERS[role]


def build(role: str, value: Any, run_keys: Settings, arguments: Mapping[str, Any]) -> Any:
    """Return the component for `role=value`, with those of the keys and arguments that it takes."""
    kind = component_type(role, value)
    settings = {key: run_keys[key] for key in kind.config_keys() if key in RUN_KEYS}
    settings |= {f"{role}_args.{name}": each for name, each in arguments.items()}
    if not is_built_in(role, value):
        return kind(custom=value).configured(settings)
    is_hashable = all(isinstance(each, str | float | int | None) for each in arguments.values())
    return (_built_in if is_hashable else _built_in.__wrapped__)(kind, value, **settings)


@lru_cache(maxsize=4096, typed=True)  # A large grid has few distinct components.
def _built_in(kind: Any, name: str, /, **settings: Any) -> Component:
    component = kind().configured(settings)
    if unset := [k for k, value in component.params.items() if value is None and "_args." not in k]:
        raise UserError(
            f"{kind.role}={name} needs {listing(unset)}. `smolab run --help` says more."
        )
    return component


def decision_for(metric: str) -> str | None:
    """Return the decision that tunes the threshold for this metric, if it has a best one."""
    return next((name for name, kind in DECISIONS.items() if metric in kind.optimizes), None)


def decision_taking(*keys: str) -> str:
    """Return the first decision that has these parameters, such as `budget`."""
    return next(name for name, kind in DECISIONS.items() if kind.config_keys().keys() >= set(keys))


def keeps_budget(decision: str) -> bool:
    """Tell whether a decision flags no more rows than `budget` allows."""
    return decision in DECISIONS and "budget" in DECISIONS[decision].config_keys()


def bounds_fpr(decision: str) -> bool:
    """Tell whether a decision holds the false positive rate under `max_fpr`."""
    return decision in DECISIONS and "max_fpr" in DECISIONS[decision].config_keys()


def change_of(role: str, name: str) -> Change:
    """Return what a logged component changes. A user's class is judged by its path alone."""
    if name in TABLES[role]:
        return TABLES[role][name].alters
    if role == "imbalance":
        return Change.DROPPED_ROWS if ".under_sampling." in name else Change.ADDED_ROWS
    return Change.NOTHING if ".linear_model." in name else Change.ENSEMBLE


def reads_text(params: Mapping[str, str]) -> bool:
    """Tell whether the run with these logged params read its rows as strings."""
    kernel = logged_kernel(params)
    return kernel is not None and kernel.reads_strings


def with_unlogged_defaults(params: dict[str, str]) -> dict[str, str]:
    """Return a run's logged params, with those that smolab 0.1 used and did not log."""
    unlogged = {key: DEFAULTS[key] for key in ("learner", "calibration")}
    if params["imbalance"] in ("smote", "kernel_smote"):
        unlogged["imbalance_args.k_neighbors"] = "5"
    return unlogged | params
